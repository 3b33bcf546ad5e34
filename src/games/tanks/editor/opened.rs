//! A level that has been read and painted, which is the slow part of opening one.

use std::path::{Path, PathBuf};

use super::drafts;
use super::saving::Home;
use crate::games::tanks::levels::{self, format};
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::terrain::Terrain;
use crate::storage::{StorageError, Store};

#[derive(Clone, Debug)]
pub struct Opened {
    pub level: Level,
    pub terrain: Terrain,
    pub(super) home: Option<Home>,
    /// The draft that it was recovered from.
    pub(super) draft: Option<PathBuf>,
}

impl Opened {
    /// A level that has no file.
    pub fn new(level: Level) -> Self {
        Self { terrain: level.terrain(), level, home: None, draft: None }
    }

    pub fn of_file(store: &Store, path: &Path) -> Result<Self, StorageError> {
        let level = format::read(store, path)?;
        // Its path may be another way to the levels folder.
        let own = store.folders.levels().join(path.file_name().unwrap_or_default());
        let is_own = own == path || format::read(store, &own).is_ok_and(|there| there == level);
        Ok(Self { home: is_own.then(|| Home { path: own, level: level.clone() }), ..Self::new(level) })
    }

    pub(super) fn title(&self) -> String {
        let name = &self.level.name;
        self.home.as_ref().map_or_else(|| name.clone(), |home| levels::title(name, &home.path))
    }

    pub(super) fn of_draft(store: &Store, path: &Path) -> Result<Self, StorageError> {
        let home = |path: PathBuf| Some(Home { level: format::read(store, &path).ok()?, path });
        let level = format::read(store, path)?;
        Ok(Self { home: drafts::origin(path, store).and_then(home), draft: Some(path.into()), ..Self::new(level) })
    }
}
