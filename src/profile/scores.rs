//! `scores.toml`: the best ten of each table and the progress in each set of levels, merged under a lock so that two running copies lose nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Chronicle, Document};
use crate::game::Advance;
use crate::replay::file::Summary;
use crate::runner::{Backlog, Change, Scheduler};
use crate::storage::{self, Form, StorageError, Store};
use crate::text::{phrase, sentence};

const VERSION: i64 = 5;
const FORM: Form = Form { version: VERSION, words: &[], most_values: 100_000 };
/// More levels than a set of either format has ever had.
const MOST_PASSED: u32 = 10_000;
pub const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub score: u32,
    /// As 2026-12-25, in the player's time zone.
    #[serde(deserialize_with = "date_text")]
    pub date: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
}

/// Takes a date with or without its quotes.
pub(super) fn date_text<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    })
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book<P = Advance> {
    version: i64,
    #[serde(default)]
    tables: BTreeMap<String, Vec<Entry>>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    progress: Vec<P>,
}

/// Progress as version 1 has it, with the furthest level that is behind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FirstAdvance {
    set: String,
    level: u32,
    passed: u32,
    levels: u32,
    best: u32,
}

impl From<FirstAdvance> for Advance {
    fn from(FirstAdvance { set, level, passed, levels, best }: FirstAdvance) -> Self {
        Self {
            set,
            level,
            levels,
            cleared: (1..=passed.min(levels).min(MOST_PASSED)).collect(),
            best,
            ..Self::default()
        }
    }
}

/// A change to a table starts with its name.
#[derive(Clone, Debug)]
pub enum Edit {
    Add(String, Entry),
    Rename(String, Entry, String),
    Advance(Advance),
}

impl Book {
    fn apply(&mut self, change: &Edit) {
        match change {
            Edit::Add(table, entry) => {
                let entries = self.tables.entry(table.clone()).or_default();
                entries.insert(entries.partition_point(|known| known.score >= entry.score), entry.clone());
                entries.truncate(TABLE_LENGTH);
            }
            Edit::Rename(table, entry, name) => {
                if let Some(found) =
                    self.tables.get_mut(table).and_then(|entries| entries.iter_mut().rfind(|known| *known == entry))
                {
                    found.name.clone_from(name);
                }
            }
            Edit::Advance(new) => match Advance::find(&self.progress, &new.set, new.identity, Some(new.levels)) {
                Some(index) => self.progress[index].merge(new),
                None => self.progress.push(new.clone()),
            },
        }
    }
}

/// A file is written in the oldest version that can hold it, so that older releases open it for as long as they can.
fn least_version(set: &Advance) -> i64 {
    match (set.stars.is_empty(), set.bests.is_empty()) {
        (true, true) => 2,
        (false, true) => 3,
        (_, false) => 4,
    }
}

impl Change for Edit {
    type Receipt = Book;

    fn write(edits: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<Book, StorageError> {
        let path = store.folders.scores();
        let _lock = store.lock(&path)?;
        let mut book = store.load(&path, parse, notices)?.unwrap_or_default();
        for edit in edits {
            book.apply(edit);
        }
        let least = if book.tables.values().flatten().any(|entry| entry.assisted) { VERSION } else { 2 };
        book.version = book.progress.iter().map(least_version).fold(least, i64::max);
        store.write(&path, toml::to_string(&book).expect("scores are plain data").as_bytes())?;
        Ok(book)
    }

    fn lament(error: &StorageError) -> String {
        phrase!("scores-unsaved", error = error.to_string()).into()
    }
}

#[derive(Debug)]
pub struct Scores {
    /// The file as it was last seen, with the backlog.
    current: Book,
    pub(super) backlog: Backlog<Edit>,
}

impl Scores {
    pub fn open(store: &Store, scheduler: Scheduler, notices: &mut Vec<String>) -> Self {
        let stored = store.load(&store.folders.scores(), parse, notices).unwrap_or_else(|error| {
            notices.push(sentence(error));
            None
        });
        Self { current: stored.unwrap_or_default(), backlog: Backlog::new(store.clone(), scheduler) }
    }

    /// Counts the scores in the file without changing anything.
    pub fn inspect(store: &Store) -> Result<Option<usize>, StorageError> {
        Ok(Self::read(store)?.map(|book| book.tables.values().map(Vec::len).sum()))
    }

    pub(super) fn read(store: &Store) -> Result<Option<Book>, StorageError> {
        let path = store.folders.scores();
        store.read_text(&path)?.map(|text| parse(&path, &text)).transpose()
    }

    /// Adds the scores and the progress of another book. Doing so again adds nothing.
    pub(super) fn take_in(&mut self, book: &Book) {
        for (table, entries) in &book.tables {
            let mut known = self.table(table).to_vec();
            for entry in entries.iter().take(TABLE_LENGTH) {
                match known.iter().position(|known| known == entry) {
                    Some(index) => _ = known.swap_remove(index),
                    None => _ = self.add(table, entry),
                }
            }
        }
        for progress in &book.progress {
            self.advance_elsewhere(progress);
        }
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

    /// The scores and the records as they are in their files now, for the archive.
    pub const RECORDS: crate::replay::archive::Records = |store| {
        let mut problems = Vec::new();
        let scores = Self::open(store, Scheduler::Slices, &mut problems);
        let cited = Chronicle::read(store).ok()?.cited();
        let holds = move |summary: &Summary| scores.lists(summary) || cited.contains(&summary.id);
        problems.is_empty().then(|| Box::new(holds) as _)
    };

    pub fn best(&self, table: &str) -> Option<u32> {
        self.table(table).first().map(|entry| entry.score)
    }

    /// Saves a score, and returns its place, from 0, if it is good enough to have one.
    pub fn add(&mut self, table: &str, entry: &Entry) -> Option<usize> {
        self.change(Edit::Add(table.into(), entry.clone()));
        self.table(table).iter().rposition(|known| known == entry)
    }

    /// Puts a name to a score that is already saved.
    pub fn rename(&mut self, table: &str, entry: &Entry, name: &str) {
        self.change(Edit::Rename(table.into(), entry.clone(), name.to_owned()));
    }

    pub fn progress(&self) -> &[Advance] {
        &self.current.progress
    }

    /// Moves the player's place in a set, and adds to what they have cleared there.
    pub fn advance(&mut self, progress: &Advance) {
        self.change(Edit::Advance(progress.clone()));
    }

    /// The same for what was played in somebody else's room or on another machine, which never sets the player back.
    pub fn advance_elsewhere(&mut self, progress: &Advance) {
        let own = Advance::find(self.progress(), &progress.set, progress.identity, Some(progress.levels));
        let level = own.map_or(0, |index| self.progress()[index].level).max(progress.level);
        self.advance(&Advance { level, ..progress.clone() });
    }

    fn change(&mut self, edit: Edit) {
        self.current.apply(&edit);
        self.backlog.push(edit);
    }

    /// Goes on with saving, which also brings in what another copy has saved.
    pub(super) fn update(&mut self, elapsed: Duration, notices: &mut Vec<String>) {
        if let Some(saved) = self.backlog.update(elapsed, notices) {
            self.current = saved;
            for edit in self.backlog.changes() {
                self.current.apply(edit);
            }
        }
    }
}

fn parse(path: &Path, text: &str) -> Result<Book, StorageError> {
    #[derive(Deserialize)]
    struct Head {
        version: i64,
    }
    let Head { version } = storage::parse_toml(path, text, FORM)?;
    let mut book = if version == 1 {
        let Book { tables, progress, .. }: Book<FirstAdvance> = storage::parse_toml(path, text, FORM)?;
        Book { version, tables, progress: progress.into_iter().map(Advance::from).collect() }
    } else {
        storage::parse_toml(path, text, FORM)?
    };
    for entries in book.tables.values_mut() {
        entries.sort_by_key(|entry| Reverse(entry.score));
    }
    Ok(book)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::storage::{Disk, Folders};

    fn entry(name: &str, score: u32) -> Entry {
        Entry { name: name.into(), score, date: "2026-01-31".into(), assisted: false }
    }

    fn beside(path: &Path) -> Store {
        Store::new(Disk, Folders::all_in(path.parent().unwrap()))
    }

    fn open(path: &Path) -> Scores {
        Scores::open(&beside(path), Scheduler::Slices, &mut Vec::new())
    }

    #[test]
    fn the_best_ten_are_kept_in_order_and_a_tie_goes_to_the_earlier() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.toml");
        let notices = &mut Vec::new();
        let mut scores = open(&path);
        for score in [30, 110, 50, 20, 90, 10, 70, 100, 40, 80, 60] {
            scores.add("t", &entry("old", score));
        }
        assert_eq!(scores.add("t", &entry("new", 20)), None);
        assert_eq!(scores.add("t", &entry("new", 100)), Some(2));
        scores.rename("t", &entry("new", 100), "\"Юля\" <b>\\");
        scores.backlog.flush(notices);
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
            for score in 1..=6 {
                let path = &path;
                scope.spawn(move || {
                    let mut copy = open(path);
                    copy.add("t", &entry("x", score));
                    copy.backlog.flush(&mut Vec::new());
                });
            }
        });
        assert_eq!(open(&path).table("t").len(), 6);
    }

    #[test]
    fn a_score_that_cannot_be_saved_is_shown_and_saved_later() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.toml");
        let notices = &mut Vec::new();
        fs::create_dir(&path).unwrap();
        let mut scores = open(&path);
        assert_eq!(scores.add("t", &entry("a", 5)), Some(0));
        scores.update(Duration::ZERO, notices);
        scores.update(Duration::from_secs(5), notices);
        assert_eq!((scores.table("t").len(), notices.len()), (1, 1));
        fs::remove_dir(&path).unwrap();
        scores.update(Duration::from_secs(5), notices);
        assert_eq!(open(&path).table("t"), [entry("a", 5)]);
    }

    #[test]
    fn a_retyped_file_reads_the_same_and_a_cut_off_one_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.toml");
        let notices = &mut Vec::new();
        let typed = "\u{feff}VERSION = 1\r\n\r\n[[Tables.T]]\r\nName = 'a'\r\nScore = 5\r\nDate = 2026-01-31\r\n";
        fs::write(&path, typed).unwrap();
        assert_eq!(open(&path).table("t"), [entry("a", 5)]);
        fs::write(&path, &typed[..typed.find("Score").unwrap()]).unwrap();
        assert!(Scores::open(&beside(&path), Scheduler::Slices, notices).table("t").is_empty());
        assert!(notices[0].contains("score") && path.with_added_extension("damaged-1").exists(), "{notices:?}");
    }
}
