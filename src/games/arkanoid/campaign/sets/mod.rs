//! Sets of campaign levels: their two formats, and where they are found.

mod lbreakout;
mod library;
mod own;
mod sealed;
mod writing;

use std::path::Path;

use super::sim::level::Level;
use crate::storage::{StorageError, Store};
use crate::text::{msg, phrase};
pub use library::{
    BUILT_IN, Found, adopt, check, content_mark, find, import, installed, progress_of, recognise, record_name,
    records_at,
};
pub use sealed::Sealed;
pub use writing::{as_lbreakout, write};

/// After this many warnings a file gets no more.
const MAX_WARNINGS: usize = 50;
/// Names and titles are cut to this many characters.
pub const MAX_TITLE: usize = 60;

/// A level's title as a player reads it. Those of our own levels are translated.
pub fn shown_title(level: &Level) -> &str {
    msg("brick-level").member_reading(&level.title).map_or(&level.title, |title| title.text())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Lbreakout,
    Campaign,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub format: Format,
    /// That which a draft gives. Any other set is named after its file.
    pub name: Option<String>,
    pub levels: Vec<Level>,
    pub warnings: Vec<String>,
}

/// The number of a line, and what is wrong with it.
type Fault = (usize, String);

/// What follows `keyword`, if the line starts with it in any letter case.
fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    line.trim_start()
        .split_at_checked(keyword.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(keyword))
        .map(|(_, rest)| rest.trim())
}

impl Format {
    /// The format that a text sets out to be in.
    pub fn of(text: &str) -> Option<Self> {
        let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'))?;
        let starts = [(own::MAGIC, Self::Campaign), ("version:", Self::Lbreakout), ("level:", Self::Lbreakout)];
        starts.into_iter().find(|(keyword, _)| after(first, keyword).is_some()).map(|(_, format)| format)
    }
}

impl Set {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, StorageError> {
        let mut set = Self {
            format: Format::of(text).unwrap_or(Format::Lbreakout),
            name: None,
            levels: Vec::new(),
            warnings: Vec::new(),
        };
        let read = match set.format {
            Format::Lbreakout => lbreakout::read(text, &mut set),
            Format::Campaign => {
                own::check_version(path, text)?;
                own::read(text, &mut set)
            }
        };
        read.map_err(|(line, why)| StorageError::on_line(path, line, why))?;
        if set.levels.is_empty() {
            return Err(StorageError::on_line(path, text.lines().count(), msg("set-fault.no-level")));
        }
        Ok(set)
    }

    pub fn read(store: &Store, path: &Path) -> Result<Self, StorageError> {
        Self::parse(path, &store.text(path)?)
    }

    /// Its warnings, and one for each level with bricks that no ball can reach, which takes longer to find out.
    pub fn all_warnings(&self) -> Vec<String> {
        let sealed = self.levels.iter().zip(1..).filter_map(|(level, number): (_, usize)| {
            let Sealed { cells, yields_to_energy, lacks } = Sealed::of(level);
            if let Some(lack) = lacks {
                return Some(phrase!("set-warning.unbeatable", level = number, lack = lack).into());
            }
            let warning = if yields_to_energy { msg("set-warning.shielded") } else { msg("set-warning.sealed") };
            (!cells.is_empty()).then(|| warning.with("level", number).with("count", cells.len()).into())
        });
        self.warnings.iter().cloned().chain(sealed).collect()
    }

    /// How many cells hold a brick of any kind.
    pub fn bricks(&self) -> usize {
        self.levels.iter().map(|level| level.bricks().count()).sum()
    }

    fn warn(&mut self, line: usize, text: impl Into<String>) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(phrase!("on-line", line = line, text = text.into()).into());
        }
    }

    /// A title or an author, fit to show.
    fn caption(&mut self, line: usize, text: &str) -> String {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.warn(line, msg("set-warning.encoding"));
        }
        text.trim().chars().filter(|letter| !letter.is_control()).take(MAX_TITLE).collect()
    }

    /// Takes the level that began at `line`.
    fn add(&mut self, line: usize, level: Level) -> Result<(), Fault> {
        level.check().map_err(|error| (line, error.to_string()))?;
        if !level.is_playable() {
            self.warn(line, phrase!("set-warning.unplayable", level = self.levels.len() + 1));
        }
        self.levels.push(level);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
