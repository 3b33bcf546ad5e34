//! Where replays are kept. An unfinished match is in `saves`, any other in `replays`, and a marked one in `replays/kept`.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::file::{EXTENSION, Replay, Summary, is_replay};
use crate::storage::{StorageError, Store, file_stem};
use crate::text::sentence;

/// How many replays are kept for no other reason than being recent.
pub const RECENT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Suspended,
    Recent,
    Kept,
}

#[derive(Debug)]
pub struct Listed {
    pub path: PathBuf,
    pub shelf: Shelf,
    pub summary: Result<Summary, StorageError>,
}

impl Shelf {
    fn folder(self, store: &Store) -> PathBuf {
        let folders = &store.folders;
        match self {
            Self::Suspended => folders.saves(),
            Self::Recent => folders.replays(),
            Self::Kept => folders.replays().join("kept"),
        }
    }

    pub fn path_of(self, summary: &Summary, store: &Store) -> PathBuf {
        self.folder(store).join(format!("{}.{EXTENSION}", file_stem(&summary.id)))
    }

    /// Moves a file here.
    pub fn take(self, path: &Path, store: &Store) -> Result<(), StorageError> {
        store.make_folder(&self.folder(store))?;
        let to = self.folder(store).join(path.file_name().unwrap_or_default());
        store.move_file(path, &to)
    }
}

/// The files on some shelves, newest first, and then those that cannot be read.
pub fn list(shelves: &[Shelf], store: &Store) -> Vec<Listed> {
    let on = |&shelf: &Shelf| {
        store.files_in(&shelf.folder(store), is_replay).into_iter().map(move |path| Listed {
            summary: Summary::read(store, &path),
            path,
            shelf,
        })
    };
    let mut listed: Vec<Listed> = shelves.iter().flat_map(on).collect();
    listed.sort_by_key(|listed| Reverse(listed.summary.as_ref().ok().map(|summary| summary.saved)));
    listed
}

/// The suspended matches, newest first. A damaged one is set aside, and one that cannot be read is left alone.
pub fn suspended(store: &Store, notices: &mut Vec<String>) -> Vec<(PathBuf, Summary)> {
    let sorted = list(&[Shelf::Suspended], store).into_iter().filter_map(|Listed { path, summary, .. }| {
        let note = |error: &StorageError| {
            if error.is_damage() { store.set_aside(&path, error).unwrap_or_else(sentence) } else { sentence(error) }
        };
        let summary = summary.inspect_err(|error| notices.push(note(error))).ok()?;
        Some((path, summary))
    });
    sorted.collect()
}

/// Reads the high scores, and gives a test of whether a match holds one.
pub type Records = fn(&Store) -> Option<Box<dyn Fn(&Summary) -> bool>>;

/// Saves a match as it stands. It takes the place of its game's suspended match, which joins the replays.
pub fn keep(replay: &Replay, store: &Store, records: Records) -> Result<(), StorageError> {
    let shelf = if replay.summary.finished { Shelf::Recent } else { Shelf::Suspended };
    store.make_folder(&shelf.folder(store))?;
    replay.write(store, &shelf.path_of(&replay.summary, store))?;
    let mut grown = replay.summary.finished;
    for Listed { path, summary, .. } in list(&[Shelf::Suspended], store) {
        match summary {
            Ok(other) if other.id == replay.summary.id && !replay.summary.finished => {}
            Ok(other) if other.id == replay.summary.id => store.remove_file(&path)?,
            Ok(other) if other.game == replay.summary.game && other.rules <= replay.summary.rules => {
                Shelf::Recent.take(&path, store)?;
                grown = true;
            }
            _ => {}
        }
    }
    if grown { prune(store, records) } else { Ok(()) }
}

/// Removes old replays. One that the player has renamed, or that cannot be read, is not ours to remove.
fn prune(store: &Store, records: Records) -> Result<(), StorageError> {
    // Scores that cannot be read may be held by any of them.
    let Some(holds_high_score) = records(store) else { return Ok(()) };
    let listed =
        list(&[Shelf::Recent], store).into_iter().filter_map(|listed| Some((listed.path, listed.summary.ok()?)));
    let old = listed.filter(|(path, summary)| *path == Shelf::Recent.path_of(summary, store)).skip(RECENT);
    old.filter(|(_, summary)| !holds_high_score(summary)).try_for_each(|(path, _)| store.remove_file(&path))
}
