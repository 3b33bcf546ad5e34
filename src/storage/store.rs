//! The way to every file: reading and writing whole ones without ever losing one.

use std::any::Any;
use std::fmt::Display;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::task::Poll;

use super::{Draft, Folders, Medium, Memory, StorageError, Trouble};
use crate::text::{msg, phrase};

/// The largest text file that is read.
pub const MAX_BYTES: u64 = 8 << 20;

/// A medium, and where the player's files are on it. Any call may be slow, so the app makes them in jobs.
#[derive(Clone, Debug)]
pub struct Store {
    medium: Arc<dyn Medium>,
    pub folders: Folders,
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritten(path: &Path) -> impl Fn(io::Error) -> StorageError {
    |cause| StorageError::new(path, Trouble::Write(cause))
}

impl Store {
    pub fn new(medium: impl Medium + 'static, folders: Folders) -> Self {
        Self { medium: Arc::new(medium), folders }
    }

    /// An empty one, in memory.
    pub fn memory() -> Self {
        Self::new(Memory::default(), Folders::all_in(Path::new("carom")))
    }

    /// The disk, for files that are named by their paths. It has none of the player's folders.
    #[cfg(not(target_family = "wasm"))]
    pub fn disk() -> Self {
        Self::new(super::Disk, Folders::default())
    }

    /// A file of at most `limit` bytes, which the caller must still not read past: a pipe has no length.
    pub fn open(&self, path: &Path, limit: u64) -> Result<Box<dyn Read>, StorageError> {
        let (file, length) = self.medium.open(path).map_err(|cause| StorageError::new(path, Trouble::Read(cause)))?;
        if length > limit { Err(too_large(path, limit)) } else { Ok(file) }
    }

    /// The whole of a file of at most `limit` bytes.
    pub fn bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>, StorageError> {
        let (mut file, mut bytes) = (self.open(path, limit)?.take(limit + 1), Vec::new());
        file.read_to_end(&mut bytes).map_err(|cause| StorageError::new(path, Trouble::Read(cause)))?;
        if bytes.len() as u64 > limit { Err(too_large(path, limit)) } else { Ok(bytes) }
    }

    /// The text of a file, or `None` if there is no such file.
    pub fn read_text(&self, path: &Path) -> Result<Option<String>, StorageError> {
        let bytes = match self.bytes(path, MAX_BYTES) {
            Err(StorageError { trouble: Trouble::Read(cause), .. }) if cause.kind() == io::ErrorKind::NotFound => {
                return Ok(None);
            }
            other => other?,
        };
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        if text.trim().is_empty() {
            return Err(StorageError::damaged(path, msg("file-empty")));
        }
        if text.trim_end().contains('\r') && !text.trim_end().contains(['\n', '\0']) {
            return Err(StorageError::damaged(path, msg("file-cr-only")));
        }
        Ok(Some(text.into_owned()))
    }

    /// The text of a file that must be there.
    pub fn text(&self, path: &Path) -> Result<String, StorageError> {
        self.read_text(path)?.ok_or_else(|| StorageError::missing(path))
    }

    /// Reads and parses a file that the game keeps for itself. A damaged one is moved aside, with a word in `notices`,
    /// and counts as missing.
    pub fn load<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&Path, &str) -> Result<T, StorageError>,
        notices: &mut Vec<String>,
    ) -> Result<Option<T>, StorageError> {
        match self.read_text(path).and_then(|text| text.map(|text| parse(path, &text)).transpose()) {
            Err(damage) if damage.is_damage() => {
                notices.push(self.set_aside(path, &damage)?);
                Ok(None)
            }
            other => other,
        }
    }

    /// Moves a damaged file out of the way, under a name that nothing else has. Returns what to tell the player.
    pub fn set_aside(&self, path: &Path, damage: &dyn Display) -> Result<String, StorageError> {
        let mut names = (1..).map(|n| path.with_added_extension(format!("damaged-{n}")));
        let aside = names.find(|name| !self.exists(name)).expect("the names never run out");
        self.move_file(path, &aside)?;
        let name = Path::new(aside.file_name().unwrap_or_default());
        Ok(phrase!("file-set-aside", damage = damage.to_string(), name = name).into())
    }

    pub fn move_file(&self, from: &Path, to: &Path) -> Result<(), StorageError> {
        self.medium.rename(from, to).map_err(unwritten(to))
    }

    pub fn remove_file(&self, path: &Path) -> Result<(), StorageError> {
        self.medium.remove(path).map_err(|cause| StorageError::new(path, Trouble::Remove(cause)))
    }

    pub fn make_folder(&self, folder: &Path) -> Result<(), StorageError> {
        self.medium.make_folder(folder).map_err(unwritten(folder))
    }

    /// Whether anything has this name, even a folder or a broken link.
    pub fn exists(&self, path: &Path) -> bool {
        self.medium.exists(path)
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.medium.is_file(path)
    }

    /// The plain files in a folder that are `wanted`, in the order of their names. A missing folder has none.
    pub fn files_in(&self, folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        let mut paths = self.medium.list(folder);
        paths.retain(|path| wanted(path));
        paths.sort_by_cached_key(|path| path.with_extension("").to_string_lossy().to_lowercase());
        paths
    }

    /// Replaces a file in one step, so that a crash leaves either the old contents or the new.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        let mut draft = self.draft(path)?;
        draft.write_all(bytes).map_err(unwritten(path))?;
        self.commit(path, draft)
    }

    /// Begins such a replacement, for contents that come bit by bit.
    pub fn draft(&self, path: &Path) -> Result<Box<dyn Draft>, StorageError> {
        self.medium.create(path).map_err(unwritten(path))
    }

    pub fn commit(&self, path: &Path, draft: Box<dyn Draft>) -> Result<(), StorageError> {
        draft.commit().map_err(unwritten(path))
    }

    /// Removes the temporary files that a process which was killed has left in the player's folders.
    pub fn sweep(&self) {
        for folder in self.folders.all() {
            self.medium.sweep(&folder);
        }
    }

    /// The same, beside one file.
    pub fn sweep_beside(&self, path: &Path) {
        self.medium.sweep(folder_of(path));
    }

    /// Does work that [locks](Self::lock) files. Where it has to wait, as in a browser, it is for a job in slices.
    pub async fn in_turn<T: Send + 'static>(&self, work: impl FnOnce(&Self) -> T + Send + 'static) -> T {
        let (store, (sender, result)) = (self.clone(), mpsc::channel());
        self.medium.take_turn(Box::new(move || _ = sender.send(work(&store))));
        std::future::poll_fn(move |_| result.try_recv().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Keeps other copies of the game from changing `path` until the result is dropped. Makes its folder if need be.
    pub fn lock(&self, path: &Path) -> Result<Box<dyn Any>, StorageError> {
        let folder = folder_of(path);
        self.medium.make_folder(folder).and_then(|()| self.medium.lock(folder)).map_err(unwritten(path))
    }
}

pub fn too_large(path: &Path, limit: u64) -> StorageError {
    StorageError::damaged(path, phrase!("file-too-large", mebibytes = limit >> 20))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Disk;

    #[test]
    fn disk_and_memory_behave_alike() {
        let folder = tempfile::tempdir().unwrap();
        for store in [Store::new(Disk, Folders::all_in(folder.path())), Store::memory()] {
            let levels = store.folders.levels();
            let [a, b] = ["a.lvl", "B.lvl"].map(|name| levels.join(name));
            assert!(!store.exists(&levels) && store.read_text(&a).unwrap().is_none());
            store.make_folder(&levels).unwrap();
            store.write(&b, b"old").unwrap();
            store.draft(&b).unwrap().write_all(b"given up").unwrap();
            store.write(&a, b"new").unwrap();
            assert_eq!(store.files_in(&levels, |_| true), [a.clone(), b.clone()]);
            assert!(store.exists(&levels) && !store.is_file(&levels) && store.text(&b).unwrap() == "old");
            store.move_file(&a, &b).unwrap();
            assert_eq!(store.text(&b).unwrap(), "new");
            assert!(store.remove_file(&a).is_err() && store.remove_file(&b).is_ok() && !store.exists(&b));
        }
    }
}
