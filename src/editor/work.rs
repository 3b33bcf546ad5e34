//! What an editor makes, as far as keeping it safe goes.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use crate::storage::{StorageError, Store, file_stem};
use crate::text::Message;

pub trait Work: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// What the names of its drafts begin with, and those of its files end with.
    const PREFIX: &'static str;
    const EXTENSION: &'static str;
    /// They say where the player will find it, once it is saved under a `name`, or rescued.
    const SAVED: Message;
    const RESCUED: Message;

    fn name(&self) -> &str;
    #[must_use]
    fn renamed(&self, name: &str) -> Self;
    fn read(store: &Store, path: &Path) -> Result<Self, StorageError>;
    fn text(&self) -> String;
    /// For a file that is not named after it.
    fn draft_text(&self) -> String {
        self.text()
    }
}

/// The file that work of this name is saved in.
pub fn path_for<W: Work>(name: &str, store: &Store) -> PathBuf {
    store.folders.levels().join(format!("{}.{}", file_stem(name), W::EXTENSION))
}

/// Whether a file holds this very work.
pub fn holds<W: Work>(store: &Store, path: &Path, work: &W) -> bool {
    W::read(store, path).is_ok_and(|there| there.text() == work.text())
}

pub fn save_as(path: &Path, work: &impl Work, store: &Store) -> Result<(), StorageError> {
    store.make_folder(&store.folders.levels())?;
    store.write(path, work.text().as_bytes())
}

/// Saves work beside any other of the same name, unless the folder has it already. Returns its file.
pub fn add<W: Work>(work: &W, store: &Store) -> Result<PathBuf, StorageError> {
    let names = (1..).map(|n| if n == 1 { work.name().into() } else { format!("{} ({n})", work.name()) });
    let mut paths = names.map(|name| path_for::<W>(&name, store));
    let home = paths.find(|path| !store.exists(path) || holds(store, path, work)).expect("the names never run out");
    if !store.exists(&home) {
        save_as(&home, work, store)?;
    }
    Ok(home)
}

/// What the screen calls the work in a file. The second of a name is in a file such as `Name (2).lvl`.
pub fn title(name: &str, path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    format!("{name}{}", stem.strip_prefix(&file_stem(name)).unwrap_or_default())
}

/// A file in the levels folder, with what it held when the editor last read or wrote it.
#[derive(Clone, Debug)]
pub struct Home<W> {
    pub path: PathBuf,
    pub work: W,
}

/// Where the work that an editor opens has come from.
#[derive(Clone, Debug)]
pub struct Origin<W> {
    pub(super) home: Option<Home<W>>,
    /// The draft that it was recovered from.
    pub(super) draft: Option<PathBuf>,
}

impl<W: Work> Origin<W> {
    pub const NOWHERE: Self = Self { home: None, draft: None };

    /// Only a file in the levels folder is saved over. Its `path` may be another way there.
    pub fn of_file(store: &Store, path: &Path, work: &W) -> Self {
        let own = store.folders.levels().join(path.file_name().unwrap_or_default());
        let is_own = own == path || holds(store, &own, work);
        Self { home: is_own.then(|| Home { path: own, work: work.clone() }), draft: None }
    }

    pub fn of_draft(store: &Store, path: &Path) -> Self {
        let home = |path: PathBuf| Some(Home { work: W::read(store, &path).ok()?, path });
        Self { home: super::drafts::origin(path, store).and_then(home), draft: Some(path.into()) }
    }

    pub fn title(&self, work: &W) -> String {
        self.home.as_ref().map_or_else(|| work.name().into(), |home| title(work.name(), &home.path))
    }
}
