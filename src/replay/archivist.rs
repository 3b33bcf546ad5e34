//! Saves matches in the background, and knows which are suspended.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Records, Shelf};
use super::file::{Replay, Summary};
use crate::runner::{Backlog, Change, Scheduler};
use crate::storage::{StorageError, Store};
use crate::text::phrase;

/// A match to be saved as it stands.
#[derive(Clone, Debug)]
pub struct Deposit(Arc<Replay>, Records);

impl Change for Deposit {
    type Receipt = ();

    fn write(deposits: &[Self], store: &Store, _: &mut Vec<String>) -> Result<(), StorageError> {
        deposits.iter().try_for_each(|Self(replay, records)| archive::keep(replay, store, *records))
    }

    fn lament(error: &StorageError) -> String {
        phrase!("match-unsaved", error = error.to_string()).into()
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.0.summary.id == earlier.0.summary.id
    }
}

#[derive(Debug)]
pub struct Archivist {
    store: Store,
    records: Records,
    pub backlog: Backlog<Deposit>,
    /// At most one for each game counts: the first.
    suspended: Vec<(PathBuf, Summary)>,
}

impl Archivist {
    pub fn open(store: &Store, scheduler: Scheduler, records: Records, notices: &mut Vec<String>) -> Self {
        let backlog = Backlog::new(store.clone(), scheduler);
        Self { store: store.clone(), records, backlog, suspended: archive::suspended(store, notices) }
    }

    pub fn store(&mut self, replay: Replay) {
        let summary = &replay.summary;
        self.suspended.retain(|(_, other)| other.game != summary.game);
        if !summary.finished {
            self.suspended.push((Shelf::Suspended.path_of(summary, &self.store), summary.clone()));
        }
        self.backlog.push(Deposit(replay.into(), self.records));
    }

    pub fn suspended(&self, game: &str) -> Option<(&Path, &Summary)> {
        self.suspended.iter().find(|(_, summary)| summary.game == game).map(|(path, summary)| (&**path, summary))
    }

    /// The match of this id as it was last handed in, if its file may still be behind that.
    pub fn unsaved(&self, id: &str) -> Option<Arc<Replay>> {
        self.backlog.changes().iter().rfind(|deposit| deposit.0.summary.id == id).map(|deposit| deposit.0.clone())
    }

    /// Stops offering a suspended match that has turned out to be unreadable.
    pub fn forget(&mut self, path: &Path) {
        self.suspended.retain(|(known, _)| known != path);
    }
}
