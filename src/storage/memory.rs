//! Files in memory, which last until the process ends.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Draft, Medium};

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    folders: BTreeSet<PathBuf>,
}

/// Its clones share its files.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

struct Unsaved {
    memory: Memory,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Write for Unsaved {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for Unsaved {
    fn commit(self: Box<Self>) -> io::Result<()> {
        self.memory.contents().files.insert(self.path, self.bytes.into());
        Ok(())
    }
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.contents().files.get(path).cloned()
    }

    /// Puts a file there, with its folder, or takes it away.
    pub(super) fn set(&self, path: &Path, bytes: Option<Arc<[u8]>>) {
        let mut contents = self.contents();
        contents.folders.extend(path.ancestors().skip(1).map(PathBuf::from));
        match bytes {
            Some(bytes) => contents.files.insert(path.into(), bytes),
            None => contents.files.remove(path),
        };
    }
}

impl Medium for Memory {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
        let bytes = self.get(path).ok_or(ErrorKind::NotFound)?;
        let length = bytes.len() as u64;
        Ok((Box::new(Cursor::new(bytes)), length))
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Draft>> {
        Ok(Box::new(Unsaved { memory: self.clone(), path: path.into(), bytes: Vec::new() }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = &mut self.contents().files;
        let bytes = files.remove(from).ok_or(ErrorKind::NotFound)?;
        files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(path).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.contents().folders.extend(folder.ancestors().map(PathBuf::from));
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.contents().files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path) || self.contents().folders.contains(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.contents().files.contains_key(path)
    }

    /// No other copy of the game can reach it.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
