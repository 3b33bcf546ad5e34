//! Where replays are kept. An unfinished match is in `saves`, any other in `replays`, and a marked one in `replays/kept`.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::file::{EXTENSION, Replay, Summary, is_replay};
use super::order::Order;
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

/// The file of a match, as it was when it was last seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub path: PathBuf,
    pub summary: Summary,
}

impl Save {
    fn is_unchanged(&self, store: &Store) -> bool {
        Summary::read(store, &self.path).is_ok_and(|summary| summary == self.summary)
    }
}

impl Shelf {
    fn folder(self, store: &Store) -> PathBuf {
        let folders = &store.folders;
        match self {
            Self::Suspended => folders.saves(),
            Self::Recent => folders.replays(),
            Self::Kept => folders.kept_replays(),
        }
    }

    pub fn path_of(self, id: &str, store: &Store) -> PathBuf {
        self.folder(store).join(format!("{}.{EXTENSION}", file_stem(id)))
    }

    /// Moves a file here.
    pub fn take(self, path: &Path, store: &Store) -> Result<(), StorageError> {
        store.make_folder(&self.folder(store))?;
        let to = self.folder(store).join(path.file_name().unwrap_or_default());
        store.move_file(path, &to)
    }
}

/// The files on some shelves: the suspended matches, the replays from the newest, and those that cannot be read.
pub fn list(shelves: &[Shelf], store: &Store) -> Vec<Listed> {
    let on = |&shelf: &Shelf| {
        store.files_in(&shelf.folder(store), is_replay).into_iter().map(move |path| Listed {
            summary: Summary::read(store, &path),
            path,
            shelf,
        })
    };
    let mut listed: Vec<Listed> = shelves.iter().flat_map(on).collect();
    let order = Order::read(store).unwrap_or_default();
    listed.sort_by_cached_key(|listed| {
        let is_suspended = listed.shelf == Shelf::Suspended;
        let rank = |summary: &Summary| order.rank(&summary.id).filter(|_| !is_suspended);
        Reverse(listed.summary.as_ref().ok().map(|summary| (is_suspended, rank(summary), summary.saved)))
    });
    listed
}

/// The suspended matches, newest first. A damaged one is set aside, and one that cannot be read is left alone.
pub fn suspended(store: &Store, notices: &mut Vec<String>) -> Vec<Save> {
    let sorted = list(&[Shelf::Suspended], store).into_iter().filter_map(|Listed { path, summary, .. }| {
        let note = |error: &StorageError| {
            if error.is_damage() { store.set_aside(&path, error).unwrap_or_else(sentence) } else { sentence(error) }
        };
        let summary = summary.inspect_err(|error| notices.push(note(error))).ok()?;
        Some(Save { path, summary })
    });
    sorted.collect()
}

/// Reads the high scores and the records, and gives a test of whether a match holds one.
pub type Records = fn(&Store) -> Option<Box<dyn Fn(&Summary) -> bool>>;

/// The id under which a match can be saved with no loss. Its own may hold what another copy of the game has made of it.
fn free_id(replay: &Replay, store: &Store) -> String {
    let is_earlier = |path: &Path| {
        let leads_to_it =
            |old: Replay| old.summary.ticks <= replay.summary.ticks && replay.checksums.starts_with(&old.checksums);
        !store.exists(path) || Replay::read(store, path).is_ok_and(leads_to_it)
    };
    let own = &replay.summary.id;
    let mut ids = (1..).map(|n| if n == 1 { own.clone() } else { format!("{own}-{n}") });
    let is_free =
        |id: &String| [Shelf::Suspended, Shelf::Recent].iter().all(|shelf| is_earlier(&shelf.path_of(id, store)));
    ids.find(is_free).expect("the ids never run out")
}

/// Saves a match as it stands, among the replays unless it `is_suspended`, and returns its file. The suspended match
/// that it `replaces` joins the replays, unless another copy of the game has gone on with it.
pub fn keep(
    replay: &Replay,
    is_suspended: bool,
    replaces: Option<&Save>,
    store: &Store,
    records: Records,
) -> Result<Save, StorageError> {
    let _lock = store.lock(&store.folders.replay_order())?;
    let summary = Summary { id: free_id(replay, store), ..replay.summary.clone() };
    let (shelf, other) =
        if is_suspended { (Shelf::Suspended, Shelf::Recent) } else { (Shelf::Recent, Shelf::Suspended) };
    let (path, outdated) = (shelf.path_of(&summary.id, store), other.path_of(&summary.id, store));
    store.make_folder(&shelf.folder(store))?;
    Replay { summary: summary.clone(), ..replay.clone() }.write(store, &path)?;
    if store.exists(&outdated) {
        store.remove_file(&outdated)?;
    }
    let mut arrivals = Vec::new();
    if let Some(old) = replaces.filter(|old| old.path != path && old.is_unchanged(store)) {
        if old.summary.id == summary.id {
            // The player had renamed its file.
            store.remove_file(&old.path)?;
        } else {
            Shelf::Recent.take(&old.path, store)?;
            arrivals.push(&*old.summary.id);
        }
    }
    if !is_suspended {
        arrivals.push(&summary.id);
    }
    if !arrivals.is_empty() {
        admit(&arrivals, store, records)?;
    }
    Ok(Save { path, summary })
}

/// Makes some replays the newest, and removes the oldest. One that the player has renamed, or that cannot be read, is
/// not ours to remove.
fn admit(ids: &[&str], store: &Store, records: Records) -> Result<(), StorageError> {
    // Without the order nothing is known to be old.
    let Ok(mut order) = Order::read(store) else { return Ok(()) };
    for id in ids {
        order.make_newest(id);
    }
    order
        .write(store, |id| [Shelf::Recent, Shelf::Kept].iter().any(|shelf| store.exists(&shelf.path_of(id, store))))?;
    // Scores that cannot be read may be held by any of them.
    let Some(holds_high_score) = records(store) else { return Ok(()) };
    let listed =
        list(&[Shelf::Recent], store).into_iter().filter_map(|listed| Some((listed.path, listed.summary.ok()?)));
    let old = listed.filter(|(path, summary)| *path == Shelf::Recent.path_of(&summary.id, store)).skip(RECENT);
    old.filter(|(_, summary)| !holds_high_score(summary)).try_for_each(|(path, _)| store.remove_file(&path))
}
