//! A TOML file that is changed by edits. They are merged under a lock, so that two running copies lose nothing.

use std::fmt::Debug;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::runner::{Backlog, Change, Scheduler};
use crate::storage::{self, Folders, Form, StorageError, Store};
use crate::text::{Message, sentence};

/// What such a file holds. It reads its `version`, and leaves writing that to the ledger.
pub trait Document: Clone + Debug + Default + Serialize + DeserializeOwned + Send + 'static {
    type Edit: Clone + Debug + Send;
    const FORM: Form;
    /// What the player is told when it cannot be saved, with an `error`.
    const UNSAVED: Message;

    fn path(folders: &Folders) -> PathBuf;
    fn apply(&mut self, edit: &Self::Edit);
    /// What is wrong with it, beyond what its types rule out.
    fn flaw(&self) -> Option<Message> {
        None
    }

    /// `path` is only for messages.
    fn parse(path: &Path, text: &str) -> Result<Self, StorageError> {
        let document: Self = storage::parse_toml(path, text, Self::FORM)?;
        document.flaw().map_or(Ok(document), |flaw| Err(StorageError::damaged(path, flaw)))
    }

    /// Reads the file without changing anything. One that is missing is empty.
    fn read(store: &Store) -> Result<Self, StorageError> {
        let path = Self::path(&store.folders);
        store.read_text(&path)?.map_or_else(|| Ok(Self::default()), |text| Self::parse(&path, &text))
    }
}

#[derive(Clone, Debug)]
struct Amendment<D: Document>(D::Edit);

impl<D: Document> Change for Amendment<D> {
    type Receipt = D;

    fn write(amendments: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<D, StorageError> {
        let path = D::path(&store.folders);
        let _lock = store.lock(&path)?;
        let mut document = store.load(&path, D::parse, notices)?.unwrap_or_default();
        for Self(edit) in amendments {
            document.apply(edit);
        }
        let body = toml::to_string(&document).expect("a document is plain data");
        store.write(&path, format!("version = {}\n\n{body}", D::FORM.version).as_bytes())?;
        Ok(document)
    }

    fn lament(error: &StorageError) -> String {
        D::UNSAVED.with("error", error.to_string()).into()
    }
}

/// It reads as the file as it was last seen, with the edits that are still on their way to it.
#[derive(Debug)]
pub struct Ledger<D: Document> {
    current: D,
    backlog: Backlog<Amendment<D>>,
}

impl<D: Document> Deref for Ledger<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.current
    }
}

impl<D: Document> Ledger<D> {
    pub fn open(store: &Store, scheduler: Scheduler, notices: &mut Vec<String>) -> Self {
        let stored = store.load(&D::path(&store.folders), D::parse, notices);
        let current = stored.map_err(|error| notices.push(sentence(error))).ok().flatten().unwrap_or_default();
        Self { current, backlog: Backlog::new(store.clone(), scheduler) }
    }

    pub fn edit(&mut self, edit: D::Edit) {
        self.current.apply(&edit);
        self.backlog.push(Amendment(edit));
    }

    /// Goes on with saving, which also brings in what another copy has saved.
    pub(super) fn update(&mut self, elapsed: Duration, notices: &mut Vec<String>) {
        let Some(saved) = self.backlog.update(elapsed, notices) else { return };
        self.current = saved;
        for Amendment(waiting) in self.backlog.changes() {
            self.current.apply(waiting);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.backlog.is_busy()
    }

    pub(super) fn next_try(&self) -> Option<Duration> {
        self.backlog.next_try()
    }

    pub(super) fn flush(&mut self, notices: &mut Vec<String>) {
        self.backlog.flush(notices);
    }
}
