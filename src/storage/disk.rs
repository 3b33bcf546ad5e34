//! Files on a disk, written so that a crash never loses one.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::store::folder_of;
use super::{Draft, Medium, held};
use crate::text::msg;

/// How many times, 5 ms apart, a lock is asked for. Its holder may be suspended, and must not stop us for ever.
const LOCK_TRIES: u32 = 400;
const TEMPORARY: &str = ".carom-";

#[derive(Clone, Copy, Debug)]
pub struct Disk;

/// A temporary file beside the one that it will replace.
struct Replacement {
    file: NamedTempFile,
    target: PathBuf,
}

impl io::Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file_mut().flush()
    }
}

impl Draft for Replacement {
    fn commit(self: Box<Self>) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        let (file, mut written) = self.file.into_parts();
        // On Windows the lock would also keep readers out.
        let _locked = cfg!(unix).then_some(file);
        held::rename(&written, &self.target)?;
        written.disable_cleanup(true);
        Ok(())
    }
}

/// A device or a pipe, which renaming over would destroy.
impl Draft for File {
    fn commit(self: Box<Self>) -> io::Result<()> {
        Ok(())
    }
}

impl Medium for Disk {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        Ok((Box::new(file), length))
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Draft>> {
        // A link keeps pointing at its file.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if target.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(Box::new(File::create(&target)?));
        }
        let file =
            tempfile::Builder::new().prefix(TEMPORARY).make_in(folder_of(&target), |name| File::create_new(name))?;
        // The lock tells a sweep that its writer is alive. A file system that has no locks is never swept.
        file.as_file().try_lock().ok();
        Ok(Box::new(Replacement { file, target }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        held::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        held::remove(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn sweep(&self, folder: &Path) {
        let is_temporary = |path: &PathBuf| {
            let salt = path.file_name().and_then(|name| name.to_str()?.strip_prefix(TEMPORARY));
            salt.is_some_and(|salt| salt.len() == 6 && salt.bytes().all(|letter| letter.is_ascii_alphanumeric()))
        };
        for path in self.list(folder).into_iter().filter(is_temporary) {
            if File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
                fs::remove_file(path).ok();
            }
        }
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::Error::other(msg("file-locked").text()))
    }
}

impl Disk {
    /// Finds out whether `path` could be saved, leaving nothing behind.
    pub fn check_writable(path: &Path) -> io::Result<()> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let nearest = folder_of(path).ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(nearest).map(drop)
    }
}
