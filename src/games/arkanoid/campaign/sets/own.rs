//! Carom's own format for a set of levels, which `docs/files.md` describes.

use std::path::Path;

use super::{Fault, Set, after};
use crate::games::arkanoid::campaign::sim::brick::Brick;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::level::{Form, Group, Level, MAX_GROUPS};
use crate::sim::SetupError;
use crate::storage::{self, StorageError};
use crate::text::{msg, phrase};

pub const MAGIC: &str = "carom-campaign:";
const VERSION: i64 = 1;

/// The lines that say anything, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

pub fn check_version(path: &Path, text: &str) -> Result<(), StorageError> {
    let (line, first) = lines(text).next().unwrap_or_default();
    let version = after(first, MAGIC).and_then(|version| version.parse().ok()).filter(|&version| version > 0);
    let version = version.ok_or_else(|| StorageError::on_line(path, line, phrase!("file-version", known = VERSION)))?;
    storage::check_version(path, Some(version), VERSION)
}

/// The figures of a line like `x=480 y=300`, in the order of `keys`, each of which comes with its default if it has one.
fn figures<const N: usize>(text: &str, keys: [(&str, Option<f32>); N]) -> Result<[f32; N], String> {
    let mut given = [None; N];
    let text = text.to_lowercase().replace('=', " ");
    let mut words = text.split_whitespace();
    while let Some(key) = words.next() {
        let index = keys
            .iter()
            .position(|(known, _)| *known == key)
            .ok_or_else(|| phrase!("set-fault.unknown-key", keys = keys.map(|(key, _)| key).join(", ")))?;
        let value = words
            .next()
            .and_then(|value| value.parse().ok())
            .ok_or_else(|| phrase!("set-fault.not-a-number", key = key))?;
        if given[index].replace(value).is_some() {
            return Err(phrase!("set-fault.twice", key = key).into());
        }
    }
    let mut values = [0.0; N];
    for ((value, given), (key, default)) in values.iter_mut().zip(given).zip(keys) {
        *value = given.or(default).ok_or_else(|| phrase!("set-fault.missing", key = key))?;
    }
    Ok(values)
}

fn form(keyword: &str, text: &str) -> Result<Form, String> {
    let x = ("x", None);
    let y = ("y", None);
    let turn = ("turn", None);
    let angle = ("angle", Some(0.0));
    let form = match keyword {
        "bricks" => figures(text, []).map(|[]| Form::Still).map_err(|_| msg("set-fault.rows-follow"))?,
        "rotor" => figures(text, [x, y, turn, angle]).map(|[x, y, turn, angle]| Form::Rotor { x, y, turn, angle })?,
        "ring" => figures(text, [x, y, turn, angle, ("radius", None)])
            .map(|[x, y, turn, angle, radius]| Form::Ring { x, y, turn, angle, radius })?,
        "slider" => figures(text, [x, y, ("dx", Some(0.0)), ("dy", Some(0.0)), ("seconds", None)])
            .map(|[x, y, dx, dy, seconds]| Form::Slider { x, y, dx, dy, seconds })?,
        _ => {
            return Err(msg("set-fault.unknown-line").into());
        }
    };
    form.check().map(|()| form).map_err(|error| error.to_string())
}

fn letters(text: &str, capsules: bool) -> Result<String, String> {
    let is_known = |letter: u8| {
        letter == b'.' || if capsules { Capsule::of(letter).is_some() } else { Brick::of(letter).is_some() }
    };
    match text.chars().find(|&letter| !letter.is_ascii() || !is_known(letter as u8)) {
        Some(letter) => {
            let message = if capsules { msg("set-fault.not-a-capsule") } else { msg("set-fault.not-a-brick") };
            Err(message.with("letter", letter.escape_debug().to_string()).into())
        }
        None => Ok(text.into()),
    }
}

fn add_row(level: &mut Level, row: &str, capsules: bool) -> Result<(), String> {
    let group = level.groups.last_mut().ok_or(msg("set-fault.stray-row"))?;
    let [columns, most] = group.room();
    let row = letters(row, capsules)?;
    let rows = if capsules { &mut group.capsules } else { &mut group.bricks };
    if row.len() > columns || rows.len() == most {
        return Err(phrase!("set-fault.no-room", rows = most, columns = columns).into());
    }
    rows.push(row);
    Ok(())
}

pub fn read(text: &str, set: &mut Set) -> Result<(), Fault> {
    let mut lines = lines(text).skip(1);
    let mut author = String::new();
    let mut capsules = false;
    let mut open: Option<(usize, Level)> = None;
    while let Some((number, line)) = lines.next() {
        let (keyword, rest) =
            line.strip_prefix('|').map(|row| ("|", row)).or(line.split_once(':')).unwrap_or((line, ""));
        let keyword = keyword.trim().to_lowercase();
        let rest = rest.trim();
        if (keyword == "level" || keyword == "end")
            && let Some((start, level)) = open.take()
        {
            set.add(start, level)?;
        }
        let here = |why: String| (number, why);
        match (&*keyword, &mut open) {
            ("end", _) => {
                return lines.next().map_or(Ok(()), |(number, _)| Err((number, msg("set-fault.after-end").into())));
            }
            ("level", _) => {
                let title = set.caption(number, rest);
                open = Some((number, Level { title, author: author.clone(), ..Level::default() }));
            }
            ("author", None) => author = set.caption(number, rest),
            ("author", Some((_, level))) => level.author = set.caption(number, rest),
            (_, None) => return Err(here(phrase!("set-fault.keyword", keyword = "level:").into())),
            ("drops", Some((_, level))) => level.drops += &letters(&rest.replace(' ', ""), true).map_err(here)?,
            ("capsules", _) if rest.is_empty() => capsules = true,
            ("|", Some((_, level))) => add_row(level, rest, capsules).map_err(here)?,
            (keyword, Some((_, level))) => {
                level.groups.push(Group::new(form(keyword, rest).map_err(here)?));
                // Checked at once, since a file has room for a million of them.
                SetupError::check_count("groups", level.groups.len(), 0..=MAX_GROUPS)
                    .map_err(|error| here(error.to_string()))?;
                capsules = false;
            }
        }
    }
    Err((text.lines().count(), msg("set-fault.cut-off").into()))
}
