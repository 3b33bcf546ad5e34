//! A copy in memory of files whose real home answers only later, as a browser's database does.
//!
//! Reading and writing are immediate. Whoever keeps the home brings in what other copies of the game have stored, runs
//! the work that waits for its turn, and stores what has changed, all in one transaction.

use std::any::Any;
use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Draft, Folders, Medium, Memory, Turn};

#[derive(Default)]
struct Pending {
    changed: BTreeSet<PathBuf>,
    turns: Vec<Turn>,
}

/// Its clones share its files.
#[derive(Clone)]
pub struct Mirror {
    memory: Memory,
    folders: Folders,
    pending: Arc<Mutex<Pending>>,
}

/// A file with its new contents, or with none if it has been removed.
pub type Revision = (PathBuf, Option<Arc<[u8]>>);

impl Mirror {
    pub fn new(folders: Folders) -> Self {
        Self { memory: Memory::default(), folders, pending: Arc::default() }
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is only passing through, on its way in or out, is not stored.
    fn note(&self, path: &Path) {
        if path
            .parent()
            .is_some_and(|folder| folder.starts_with(&self.folders.data) && folder != self.folders.captures())
        {
            self.pending().changed.insert(path.into());
        }
    }

    pub fn has_turns(&self) -> bool {
        !self.pending().turns.is_empty()
    }

    pub fn has_changes(&self) -> bool {
        !self.pending().changed.is_empty()
    }

    /// Takes a file that is new at the home, unless this copy has a change of its own to store. Settings and scores are
    /// taken even then: that change was made while the home was out of reach, and knows nothing of all that they hold.
    pub fn receive(&self, (path, contents): Revision) {
        let changed = &mut self.pending().changed;
        if path.parent() == Some(&self.folders.data) && contents.is_some() {
            changed.remove(&path);
        }
        if !changed.contains(&path) {
            self.memory.set(&path, contents);
        }
    }

    pub fn run_turns(&self) {
        let turns = std::mem::take(&mut self.pending().turns);
        for turn in turns {
            turn();
        }
    }

    pub fn take_changes(&self) -> Vec<Revision> {
        let changed = std::mem::take(&mut self.pending().changed);
        changed.into_iter().map(|path| (path.clone(), self.memory.get(&path))).collect()
    }

    /// Takes back changes that could not be stored.
    pub fn put_back(&self, changes: Vec<Revision>) {
        self.pending().changed.extend(changes.into_iter().map(|(path, _)| path));
    }
}

impl fmt::Debug for Mirror {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Mirror").field(&self.folders).finish()
    }
}

struct Noted {
    draft: Box<dyn Draft>,
    mirror: Mirror,
    path: PathBuf,
}

impl Write for Noted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

impl Draft for Noted {
    fn commit(self: Box<Self>) -> io::Result<()> {
        self.draft.commit()?;
        self.mirror.note(&self.path);
        Ok(())
    }
}

impl Medium for Mirror {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
        self.memory.open(path)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Draft>> {
        Ok(Box::new(Noted { draft: self.memory.create(path)?, mirror: self.clone(), path: path.into() }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.memory.rename(from, to)?;
        self.note(from);
        self.note(to);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.memory.remove(path)?;
        self.note(path);
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.memory.make_folder(folder)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.memory.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.memory.exists(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.memory.is_file(path)
    }

    /// Whatever locks runs in its turn, when no other copy can write.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        self.memory.lock(folder)
    }

    fn take_turn(&self, turn: Turn) {
        self.pending().turns.push(turn);
    }
}
