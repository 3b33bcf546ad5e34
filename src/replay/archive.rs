//! Where replays are kept. An unfinished match is in `saves`, any other in `replays`, and a marked one in `replays/kept`.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::file::{EXTENSION, Replay, Summary, is_replay};
use crate::storage::{Folders, StorageError, file_stem, files_in, make_folder, move_file, remove_file, set_aside};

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
    fn folder(self, folders: &Folders) -> PathBuf {
        match self {
            Self::Suspended => folders.saves(),
            Self::Recent => folders.replays(),
            Self::Kept => folders.replays().join("kept"),
        }
    }

    pub fn path_of(self, summary: &Summary, folders: &Folders) -> PathBuf {
        self.folder(folders).join(format!("{}.{EXTENSION}", file_stem(&summary.id)))
    }

    /// Moves a file here.
    pub fn take(self, path: &Path, folders: &Folders) -> Result<(), StorageError> {
        make_folder(&self.folder(folders))?;
        let to = self.folder(folders).join(path.file_name().unwrap_or_default());
        move_file(path, &to)
    }
}

/// The files on some shelves, newest first, and then those that cannot be read.
pub fn list(shelves: &[Shelf], folders: &Folders) -> Vec<Listed> {
    let on = |&shelf: &Shelf| {
        files_in(&shelf.folder(folders), is_replay).into_iter().map(move |path| Listed {
            summary: Summary::read(&path),
            path,
            shelf,
        })
    };
    let mut listed: Vec<Listed> = shelves.iter().flat_map(on).collect();
    listed.sort_by_key(|listed| Reverse(listed.summary.as_ref().ok().map(|summary| summary.saved)));
    listed
}

/// The suspended matches, newest first. A damaged one is set aside, and one that cannot be read is left alone.
pub fn suspended(folders: &Folders, notices: &mut Vec<String>) -> Vec<(PathBuf, Summary)> {
    let sorted = list(&[Shelf::Suspended], folders).into_iter().filter_map(|Listed { path, summary, .. }| {
        let note = |error: &StorageError| match error {
            StorageError::Damaged { .. } => set_aside(&path, error).unwrap_or_else(|error| format!("{error}.")),
            _ => format!("{error}."),
        };
        let summary = summary.inspect_err(|error| notices.push(note(error))).ok()?;
        Some((path, summary))
    });
    sorted.collect()
}

/// Reads the high scores, and gives a test of whether a match holds one.
pub type Records = fn(&Folders) -> Option<Box<dyn Fn(&Summary) -> bool>>;

/// Saves a match as it stands. It takes the place of its game's suspended match, which joins the replays.
pub fn store(replay: &Replay, folders: &Folders, records: Records) -> Result<(), StorageError> {
    let shelf = if replay.summary.finished { Shelf::Recent } else { Shelf::Suspended };
    make_folder(&shelf.folder(folders))?;
    replay.write(&shelf.path_of(&replay.summary, folders))?;
    let mut grown = replay.summary.finished;
    for Listed { path, summary, .. } in list(&[Shelf::Suspended], folders) {
        match summary {
            Ok(other) if other.id == replay.summary.id && !replay.summary.finished => {}
            Ok(other) if other.id == replay.summary.id => remove_file(&path)?,
            Ok(other) if other.game == replay.summary.game && other.rules <= replay.summary.rules => {
                Shelf::Recent.take(&path, folders)?;
                grown = true;
            }
            _ => {}
        }
    }
    if grown { prune(folders, records) } else { Ok(()) }
}

/// Removes old replays. One that the player has renamed, or that cannot be read, is not ours to remove.
fn prune(folders: &Folders, records: Records) -> Result<(), StorageError> {
    // Scores that cannot be read may be held by any of them.
    let Some(holds_high_score) = records(folders) else { return Ok(()) };
    let listed =
        list(&[Shelf::Recent], folders).into_iter().filter_map(|listed| Some((listed.path, listed.summary.ok()?)));
    let old = listed.filter(|(path, summary)| *path == Shelf::Recent.path_of(summary, folders)).skip(RECENT);
    old.filter(|(_, summary)| !holds_high_score(summary)).try_for_each(|(path, _)| remove_file(&path))
}
