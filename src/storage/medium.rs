//! What a store keeps its files on.

use std::any::Any;
use std::fmt::Debug;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A file that is being written. If it is dropped, any old file of its name stays as it was.
pub trait Draft: Write {
    /// Puts it in the old one's place, in one step.
    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// Work that reads files and writes them anew.
pub type Turn = Box<dyn FnOnce() + Send>;

pub trait Medium: Debug + Send + Sync {
    /// A file, with its length.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)>;
    fn create(&self, path: &Path) -> io::Result<Box<dyn Draft>>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// The plain files in a folder, in any order. A missing folder has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// Whether anything has this name, even a folder or a broken link.
    fn exists(&self, path: &Path) -> bool;
    fn is_file(&self, path: &Path) -> bool;
    /// Removes what a process that was killed while writing has left in `folder`.
    fn sweep(&self, _folder: &Path) {}
    /// Keeps other copies of the game from changing the files in `folder` until the result is dropped.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>>;
    /// Runs `turn` as soon as it would see all that other copies of the game have written.
    fn take_turn(&self, turn: Turn) {
        turn();
    }
}
