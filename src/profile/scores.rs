//! `scores.toml`: the best ten of each table and the progress in each set of levels, merged under a lock so that two running copies lose nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::game::Advance;
use crate::replay::file::Summary;
use crate::storage::{self, StorageError};

const VERSION: i64 = 1;
pub const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub score: u32,
    /// As 2026-12-25, in the player's time zone.
    #[serde(deserialize_with = "date_text")]
    pub date: String,
}

/// Takes a date with or without its quotes.
fn date_text<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    })
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    version: i64,
    #[serde(default)]
    tables: BTreeMap<String, Vec<Entry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    progress: Vec<Advance>,
}

/// A change to a table starts with its name.
#[derive(Clone, Debug)]
enum Change {
    Add(String, Entry),
    Rename(String, Entry, String),
    Advance(Advance),
}

impl Book {
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Add(table, entry) => {
                let entries = self.tables.entry(table.clone()).or_default();
                entries.insert(entries.partition_point(|known| known.score >= entry.score), entry.clone());
                entries.truncate(TABLE_LENGTH);
            }
            Change::Rename(table, entry, name) => {
                if let Some(found) =
                    self.tables.get_mut(table).and_then(|entries| entries.iter_mut().rfind(|known| *known == entry))
                {
                    found.name.clone_from(name);
                }
            }
            Change::Advance(new) => match self.progress.iter_mut().find(|old| old.set == new.set) {
                Some(old) => {
                    *old = Advance {
                        passed: old.passed.max(new.passed).min(new.levels),
                        best: old.best.max(new.best),
                        ..new.clone()
                    }
                }
                None => self.progress.push(new.clone()),
            },
        }
    }
}

#[derive(Debug)]
pub struct Scores {
    path: PathBuf,
    /// The file as it was last read.
    stored: Book,
    /// Changes that could not be saved yet.
    unsaved: Vec<Change>,
    /// The two together.
    current: Book,
}

impl Scores {
    pub fn open(path: PathBuf, notices: &mut Vec<String>) -> Self {
        let stored = storage::load(&path, parse, notices).unwrap_or_else(|error| {
            notices.push(format!("{error}."));
            None
        });
        let stored = stored.unwrap_or_default();
        Self { path, current: stored.clone(), stored, unsaved: Vec::new() }
    }

    /// Counts the scores in a file without changing anything on disk.
    pub fn inspect(path: &Path) -> Result<Option<usize>, StorageError> {
        let book = storage::read_text(path)?.map(|text| parse(path, &text)).transpose()?;
        Ok(book.map(|book| book.tables.values().map(Vec::len).sum()))
    }

    /// Best first; of equal scores, the earlier first.
    pub fn table(&self, table: &str) -> &[Entry] {
        self.current.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// Whether a match has a place in one of the tables.
    pub fn lists(&self, summary: &Summary) -> bool {
        let entries = summary.table.iter().filter(|_| summary.finished).flat_map(|table| self.table(table));
        entries.into_iter().any(|entry| Some(&entry.score) == summary.scores.first())
    }

    /// The scores as they are in the file now, for the archive.
    pub const RECORDS: crate::replay::archive::Records = |folders| {
        let mut problems = Vec::new();
        let scores = Self::open(folders.scores(), &mut problems);
        problems.is_empty().then(|| Box::new(move |summary: &Summary| scores.lists(summary)) as _)
    };

    pub fn best(&self, table: &str) -> Option<u32> {
        self.table(table).first().map(|entry| entry.score)
    }

    /// Saves a score, and returns its place, from 0, if it is good enough to have one.
    pub fn add(&mut self, table: &str, entry: &Entry, notices: &mut Vec<String>) -> Option<usize> {
        self.change(Change::Add(table.into(), entry.clone()), notices);
        self.table(table).iter().rposition(|known| known == entry)
    }

    /// Puts a name to a score that is already saved.
    pub fn rename(&mut self, table: &str, entry: &Entry, name: &str, notices: &mut Vec<String>) {
        self.change(Change::Rename(table.into(), entry.clone(), name.to_owned()), notices);
    }

    pub fn progress(&self) -> &[Advance] {
        &self.current.progress
    }

    /// Moves the player's place in a set. What was passed and the best score only ever rise.
    pub fn advance(&mut self, progress: &Advance, notices: &mut Vec<String>) {
        self.change(Change::Advance(progress.clone()), notices);
    }

    fn change(&mut self, change: Change, notices: &mut Vec<String>) {
        self.unsaved.push(change);
        if let Err(error) = self.save(notices) {
            notices.push(format!("{error}. The score will be kept until you quit."));
            self.current = self.merged();
        }
    }

    fn merged(&self) -> Book {
        let mut book = Book { version: VERSION, ..self.stored.clone() };
        self.unsaved.iter().for_each(|change| book.apply(change));
        book
    }

    fn save(&mut self, notices: &mut Vec<String>) -> Result<(), StorageError> {
        let _lock = storage::lock(&self.path)?;
        if let Some(book) = storage::load(&self.path, parse, notices)? {
            self.stored = book;
        }
        let book = self.merged();
        storage::write_safely(&self.path, toml::to_string(&book).expect("scores are plain data").as_bytes())?;
        (self.current, self.stored) = (book.clone(), book);
        self.unsaved.clear();
        Ok(())
    }
}

fn parse(path: &Path, text: &str) -> Result<Book, StorageError> {
    let mut book: Book = storage::parse_toml(path, text, VERSION, &[])?;
    book.tables.values_mut().for_each(|entries| entries.sort_by_key(|entry| Reverse(entry.score)));
    Ok(book)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn entry(name: &str, score: u32) -> Entry {
        Entry { name: name.into(), score, date: "2026-01-31".into() }
    }

    fn open(path: &Path) -> Scores {
        Scores::open(path.into(), &mut Vec::new())
    }

    #[test]
    fn the_best_ten_are_kept_in_order_and_a_tie_goes_to_the_earlier() {
        let folder = tempfile::tempdir().unwrap();
        let (path, notices) = (folder.path().join("scores.toml"), &mut Vec::new());
        let mut scores = open(&path);
        for score in [30, 110, 50, 20, 90, 10, 70, 100, 40, 80, 60] {
            scores.add("t", &entry("old", score), notices);
        }
        assert_eq!(scores.add("t", &entry("new", 20), notices), None);
        assert_eq!(scores.add("t", &entry("new", 100), notices), Some(2));
        scores.rename("t", &entry("new", 100), "\"Юля\" <b>\\", notices);
        let reopened = open(&path);
        assert_eq!(
            reopened.table("t").iter().map(|e| e.score).collect::<Vec<_>>(),
            [110, 100, 100, 90, 80, 70, 60, 50, 40, 30]
        );
        assert_eq!(reopened.table("t")[2].name, "\"Юля\" <b>\\");
        assert!(notices.is_empty() && reopened.table("other").is_empty());
    }

    #[test]
    fn copies_that_save_at_once_all_keep_their_scores() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.toml");
        std::thread::scope(|scope| {
            for (score, mut copy) in (1..=6).map(|score| (score, open(&path))).collect::<Vec<_>>() {
                scope.spawn(move || copy.add("t", &entry("x", score), &mut Vec::new()));
            }
        });
        assert_eq!(open(&path).table("t").len(), 6);
    }

    #[test]
    fn a_score_that_cannot_be_saved_is_shown_and_saved_later() {
        let folder = tempfile::tempdir().unwrap();
        let (path, notices) = (folder.path().join("scores.toml"), &mut Vec::new());
        fs::create_dir(&path).unwrap();
        let mut scores = open(&path);
        assert_eq!((scores.add("t", &entry("a", 5), notices), notices.len()), (Some(0), 1));
        fs::remove_dir(&path).unwrap();
        scores.add("t", &entry("b", 9), notices);
        assert_eq!(open(&path).table("t"), [entry("b", 9), entry("a", 5)]);
    }

    #[test]
    fn a_retyped_file_reads_the_same_and_a_cut_off_one_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let (path, notices) = (folder.path().join("scores.toml"), &mut Vec::new());
        let typed = "\u{feff}VERSION = 1\r\n\r\n[[Tables.T]]\r\nName = 'a'\r\nScore = 5\r\nDate = 2026-01-31\r\n";
        fs::write(&path, typed).unwrap();
        assert_eq!(open(&path).table("t"), [entry("a", 5)]);
        fs::write(&path, &typed[..typed.find("Score").unwrap()]).unwrap();
        assert!(Scores::open(path.clone(), notices).table("t").is_empty());
        assert!(notices[0].contains("score") && path.with_added_extension("damaged-1").exists(), "{notices:?}");
    }
}
