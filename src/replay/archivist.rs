//! Saves matches on a thread of its own, so that no frame waits for a disk, and knows which are suspended.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use super::archive::{self, Shelf};
use super::file::{Replay, Summary};
use crate::storage::{Folders, StorageError};

#[derive(Debug)]
struct Desk {
    folders: Folders,
    orders: Sender<Replay>,
    receipts: Receiver<Result<(), StorageError>>,
}

/// The default keeps nothing.
#[derive(Debug, Default)]
pub struct Archivist {
    desk: Option<Desk>,
    /// At most one for each game counts: the first.
    suspended: Vec<(PathBuf, Summary)>,
    pending: usize,
    /// Whether the last save failed, so that a run of failures is told once.
    failing: bool,
    problems: Vec<String>,
}

impl Archivist {
    pub fn open(folders: &Folders, records: archive::Records, notices: &mut Vec<String>) -> Self {
        let ((orders, inbox), (outbox, receipts), own) = (mpsc::channel::<Replay>(), mpsc::channel(), folders.clone());
        std::thread::spawn(move || {
            inbox.iter().try_for_each(|replay| outbox.send(archive::store(&replay, &own, records)))
        });
        let desk = Some(Desk { folders: folders.clone(), orders, receipts });
        Self { desk, suspended: archive::suspended(folders, notices), ..Self::default() }
    }

    pub fn store(&mut self, replay: Replay) {
        let Some(desk) = &self.desk else { return };
        let summary = &replay.summary;
        self.suspended.retain(|(_, other)| other.game != summary.game);
        self.suspended
            .extend((!summary.finished).then(|| (Shelf::Suspended.path_of(summary, &desk.folders), summary.clone())));
        self.pending += usize::from(desk.orders.send(replay).is_ok());
    }

    pub fn suspended(&self, game: &str) -> Option<(&Path, &Summary)> {
        self.suspended.iter().find(|(_, summary)| summary.game == game).map(|(path, summary)| (&**path, summary))
    }

    /// Stops offering a suspended match that has turned out to be unreadable.
    pub fn forget(&mut self, path: &Path) {
        self.suspended.retain(|(known, _)| known != path);
    }

    pub fn is_busy(&self) -> bool {
        self.pending > 0
    }

    /// Returns what has gone wrong since the last call.
    pub fn problems(&mut self) -> Vec<String> {
        self.collect(|receipts| receipts.try_recv().ok());
        std::mem::take(&mut self.problems)
    }

    /// Waits until everything is on the disk.
    pub fn wait(&mut self) {
        self.collect(|receipts| receipts.recv().ok());
    }

    fn collect(&mut self, next: impl Fn(&Receiver<Result<(), StorageError>>) -> Option<Result<(), StorageError>>) {
        while let Some(receipt) = self.desk.as_ref().filter(|_| self.pending > 0).and_then(|desk| next(&desk.receipts))
        {
            self.pending -= 1;
            let was_failing = std::mem::replace(&mut self.failing, receipt.is_err());
            self.problems.extend(
                receipt.err().filter(|_| !was_failing).map(|error| format!("{error}. The match is not being kept.")),
            );
        }
    }
}
