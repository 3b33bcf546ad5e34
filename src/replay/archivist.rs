//! Saves matches in the background, and knows which are suspended.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::archive::{self, Records, Save, Shelf};
use super::file::Replay;
use super::{Occasion, Snapshot, Suspended};
use crate::runner::{Backlog, Change, Scheduler};
use crate::storage::{StorageError, Store};
use crate::text::phrase;

/// A match to be saved as it stands.
#[derive(Clone, Debug)]
pub struct Deposit {
    replay: Arc<Replay>,
    is_suspended: bool,
    replaces: Option<Save>,
    records: Records,
}

impl Change for Deposit {
    /// The id that each was handed in under, and where it went.
    type Receipt = Vec<(String, Save)>;

    fn write(deposits: &[Self], store: &Store, _: &mut Vec<String>) -> Result<Self::Receipt, StorageError> {
        let keep = |Self { replay, is_suspended, replaces, records }: &Self| {
            Ok((replay.summary.id.clone(), archive::keep(replay, *is_suspended, replaces.as_ref(), store, *records)?))
        };
        deposits.iter().map(keep).collect()
    }

    fn lament(error: &StorageError) -> String {
        phrase!("match-unsaved", error = error.to_string()).into()
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.replay.summary.id == earlier.replay.summary.id
    }
}

#[derive(Debug)]
pub struct Archivist {
    store: Store,
    records: Records,
    pub backlog: Backlog<Deposit>,
    pub snapshots: Backlog<Snapshot>,
    /// Each under the id that it is played by, the newest first. A game has several when two copies have played it.
    suspended: Vec<(String, Save)>,
}

impl Archivist {
    pub fn open(store: &Store, scheduler: Scheduler, records: Records, notices: &mut Vec<String>) -> Self {
        let mut archivist = Self {
            store: store.clone(),
            records,
            backlog: Backlog::new(store.clone(), scheduler),
            snapshots: Backlog::new(store.clone(), scheduler),
            suspended: Vec::new(),
        };
        archivist.suspended_too(archive::suspended(store, notices));
        archivist
    }

    /// Also offers matches that have come from elsewhere, after those that it knows.
    pub fn suspended_too(&mut self, saves: Vec<Save>) {
        for save in saves {
            if self.suspended.iter().all(|(_, known)| known.path != save.path) {
                self.suspended.push((save.summary.id.clone(), save));
            }
        }
    }

    /// Saves a match in place of the suspended one that it `replaces`.
    pub fn store(&mut self, replay: Replay, replaces: Option<Save>) {
        let summary = &replay.summary;
        let is_replaced = |save: &Save| {
            replaces.as_ref().is_some_and(|old| old.path == save.path && old.summary.id == save.summary.id)
        };
        self.suspended.retain(|(id, save)| *id != summary.id && !is_replaced(save));
        let is_suspended = !summary.finished;
        if is_suspended {
            let save = Save { path: Shelf::Suspended.path_of(&summary.id, &self.store), summary: summary.clone() };
            self.suspended.insert(0, (summary.id.clone(), save));
        }
        self.backlog.push(Deposit { replay: replay.into(), is_suspended, replaces, records: self.records });
    }

    /// Saves a match among the replays even if it is unfinished, so that Continue does not offer it.
    pub fn shelve(&mut self, replay: Replay) {
        self.backlog.push(Deposit {
            replay: replay.into(),
            is_suspended: false,
            replaces: None,
            records: self.records,
        });
    }

    pub fn update(&mut self, elapsed: Duration, notices: &mut Vec<String>) {
        for (id, stored) in self.backlog.update(elapsed, notices).unwrap_or_default() {
            let is_it =
                |(known, save): &&mut (String, Save)| *known == id && save.summary.ticks == stored.summary.ticks;
            if let Some(entry) = self.suspended.iter_mut().find(is_it) {
                *entry = (id, stored);
            }
        }
    }

    /// The match that a game's Continue goes on with.
    pub fn suspended(&self, game: &str) -> Option<&Save> {
        self.suspended.iter().map(|(_, save)| save).find(|save| save.summary.game == game)
    }

    /// The suspended match that is played for an occasion which `is_it` knows.
    pub fn suspended_for(&self, is_it: impl Fn(&Occasion) -> bool) -> Option<&Save> {
        self.suspended.iter().map(|(_, save)| save).find(|save| save.summary.occasion.as_ref().is_some_and(&is_it))
    }

    /// All that it takes to go on with a match, whose files may be behind what was last handed in.
    pub fn fetch(&self, save: Save) -> Suspended {
        let last = self.backlog.changes().iter().rfind(|deposit| deposit.replay.summary.id == save.summary.id);
        let snapshot = self.snapshots.changes().last().cloned();
        Suspended { unsaved: last.map(|deposit| deposit.replay.clone()), snapshot, save }
    }

    /// Stops offering a suspended match that has turned out to be unreadable.
    pub fn forget(&mut self, path: &Path) {
        self.suspended.retain(|(_, save)| save.path != path);
    }
}
