//! The text of the settings, as people type it: in any letter case, with comments, and with slips.
//!
//! TOML refuses a whole file for one bad line. So such a line gives way to a stand-in that is valid, and is put back
//! when the text is written.

use std::fmt::{self, Display};
use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use crate::game::Stored;
use crate::storage::{StorageError, check_size};
use crate::text::msg;

/// A stand-in is a key or a section: the name that the line seems to give, this mark, and the line's number.
const MARK: &str = " \u{f8ff}";
const MOST_VALUES: u32 = 5000;
/// A file with more bad lines than this is not one with slips in it.
const MOST_SLIPS: usize = 20;
/// How many lines after a bracket or a quote that is left open the parser may notice it.
const REACH: usize = 40;

#[derive(Debug)]
struct Slip {
    /// From 1.
    line: usize,
    typed: String,
    /// Whether the player has since chosen a value for its key.
    is_outdated: bool,
}

#[derive(Debug, Default)]
pub struct SettingsText {
    document: DocumentMut,
    slips: Vec<Slip>,
}

/// People type `quality = high` or `vsync = On`, which TOML refuses. Quoting such a value lets it be judged by itself.
fn quote_bare_value(line: &str) -> String {
    let (content, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    match content.split_once('=').map(|(key, value)| (key, value.trim())) {
        Some((key, value)) if !value.contains(['"', '\'', '[', '{', '\\']) && value.parse::<Value>().is_err() => {
            format!("{key}= \"{value}\" {comment}").trim_end().to_owned() + "\n"
        }
        _ => format!("{line}\n"),
    }
}

/// A bad heading still heads the lines under it, which must not fall to the section before.
fn stand_in(line: &str, number: usize) -> String {
    let content = line.split('#').next().unwrap_or_default().trim();
    let is_heading = content.starts_with('[') || (content.ends_with(']') && !content.contains(['=', '"', '\'']));
    let words = content.split(|letter: char| !letter.is_ascii_alphanumeric() && !"_-".contains(letter));
    let name = words.into_iter().find(|word| !word.is_empty()).unwrap_or_default();
    if is_heading { format!("[\"{name}{MARK}{number}\"]\n") } else { format!("\"{name}{MARK}{number}\" = 0\n") }
}

/// The name that a stand-in was given, and its line.
fn stood_for(key: &str) -> Option<(&str, usize)> {
    let (name, rest) = key.split_once(MARK)?;
    Some((name, rest.split('"').next()?.parse().ok()?))
}

fn find<'a>(table: &'a dyn TableLike, key: &str) -> Option<(&'a str, &'a Item)> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(key))
}

fn text_of(item: &Item) -> String {
    fn of_value(value: &Value) -> String {
        match value {
            Value::String(text) => text.value().clone(),
            Value::Integer(number) => number.value().to_string(),
            Value::Array(values) => values.iter().map(of_value).collect::<Vec<_>>().join(", "),
            other => other.clone().decorated("", "").to_string(),
        }
    }
    item.as_value().map_or_else(|| msg("settings-section").into(), of_value)
}

impl SettingsText {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, StorageError> {
        check_size(path, text, MOST_VALUES)?;
        let typed: Vec<&str> = text.lines().collect();
        let (mut lines, mut slips) = (typed.iter().copied().map(quote_bare_value).collect::<Vec<_>>(), Vec::new());
        let mut first_error = None;
        loop {
            let whole = lines.concat();
            let error = match whole.parse::<DocumentMut>() {
                Ok(document)
                    if slips.is_empty() || document.len() > 1 || document.iter().any(|(_, item)| item.is_table()) =>
                {
                    return Ok(Self { document, slips });
                }
                // Nothing is left of it.
                Ok(_) => break,
                Err(error) => error,
            };
            let at = error.span().map_or(0, |span| span.start);
            let noticed = whole.bytes().take(at).filter(|&byte| byte == b'\n').count().min(lines.len() - 1);
            first_error.get_or_insert_with(|| StorageError::syntax(path, &whole, error.span(), error.message()));
            // The fault is in the line after the longest beginning that is sound.
            let mut suspects = (noticed.saturating_sub(REACH)..=noticed).rev();
            let culprit = suspects.find(|&index| lines[..index].concat().parse::<DocumentMut>().is_ok());
            let Some(index) = culprit.filter(|_| slips.len() < MOST_SLIPS) else { break };
            lines[index] = stand_in(typed[index], index + 1);
            slips.push(Slip { line: index + 1, typed: typed[index].into(), is_outdated: false });
        }
        Err(first_error.expect("it gives up only after an error"))
    }

    /// The lines that could not be read, each with its number.
    pub fn unread_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.slips.iter().map(|slip| (slip.line, &*slip.typed))
    }

    pub fn version(&self) -> Option<String> {
        find(self.document.as_table(), "version").map(|(_, item)| text_of(item))
    }

    /// Says which version it is, unless it does.
    pub fn give_version(&mut self, version: i64) {
        if self.version().is_none() {
            self.document.insert("version", toml_edit::value(version));
        }
    }

    /// The sections of a name, each with its key in the document. There are several only after a slip.
    fn sections(&self, name: &str) -> impl Iterator<Item = (&str, &dyn TableLike)> {
        let is_named = move |key: &str| stood_for(key).map_or(key, |(name, _)| name).eq_ignore_ascii_case(name);
        self.document
            .iter()
            .filter(move |(key, _)| is_named(key))
            .filter_map(|(key, item)| Some((key, item.as_table_like()?)))
    }

    /// A value as text, whatever its type in the file.
    pub fn get(&self, section: &str, key: &str) -> Option<String> {
        self.sections(section).find_map(|(_, table)| find(table, key)).map(|(_, item)| text_of(item))
    }

    pub fn keys(&self, section: &str) -> impl Iterator<Item = &str> {
        let keys = self.sections(section).flat_map(|(_, table)| table.iter().map(|(key, _)| key));
        keys.filter(|key| stood_for(key).is_none())
    }

    pub fn put(&mut self, section: &str, key: &str, value: &Stored) {
        let stand_ins =
            self.sections(section).flat_map(|(_, table)| table.iter().filter_map(|(key, _)| stood_for(key)));
        let outdated: Vec<usize> =
            stand_ins.filter(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, line)| line).collect();
        for slip in self.slips.iter_mut().filter(|slip| outdated.contains(&slip.line)) {
            slip.is_outdated = true;
        }

        // It goes where the key is now, or else in the first section of the name, both as they are spelt there.
        let holder = self.sections(section).find_map(|(name, table)| Some((name, find(table, key)?.0)));
        let first = || (self.sections(section).next().map_or(section, |(name, _)| name), key);
        let (section, key) = holder.unwrap_or_else(first);
        let (section, key) = (section.to_owned(), key.to_owned());
        let section = &mut self.document[&section];
        if !section.is_table_like() {
            *section = toml_edit::table();
        }
        let mut value = match value {
            Stored::Switch(on) => Value::from(*on),
            Stored::Number(number) if number.fract() == 0.0 => Value::from(*number as i64),
            Stored::Number(number) => Value::from(*number),
            Stored::Word(word) => Value::from(*word),
            Stored::Text(text) => Value::from(text),
        };
        if let Some(old) = section.get(&key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        section[&key] = Item::Value(value);
    }
}

impl Display for SettingsText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.document.to_string().lines() {
            let number = stood_for(line).map(|(_, number)| number);
            match self.slips.iter().find(|slip| Some(slip.line) == number) {
                Some(slip) if slip.is_outdated && !slip.typed.contains(char::is_control) => {
                    writeln!(out, "# {}", slip.typed)?
                }
                Some(slip) => writeln!(out, "{}", slip.typed)?,
                None => writeln!(out, "{line}")?,
            }
        }
        Ok(())
    }
}
