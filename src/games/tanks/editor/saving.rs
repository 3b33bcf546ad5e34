//! Saving the level in the background. A level is known by its file, so it goes back to the one that it came from.

use std::path::PathBuf;

use super::question::Way;
use crate::games::tanks::levels::{self, format};
use crate::games::tanks::sim::level::Level;
use crate::profile::Profile;
use crate::runner::Job;

/// A file in the levels folder, with what it held when the editor last read or wrote it.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: PathBuf,
    pub level: Level,
}

#[derive(Debug)]
pub enum Saved {
    In(Home),
    /// This file holds another level, and was left alone.
    Taken(PathBuf),
}

#[derive(Debug)]
pub struct Saving {
    pub job: Job<Saved>,
    pub way: Way,
}

impl Saving {
    /// A level that has been renamed is saved as a new one, beside its `home`.
    pub fn start(level: Level, home: Option<&Home>, overwrites: bool, way: Way, profile: &Profile) -> Self {
        let store = profile.store.clone();
        let home = home.filter(|home| home.level.name == level.name).cloned();
        let job = profile.scheduler.start(async move |_| {
            let path = home.as_ref().map_or_else(|| levels::path_for(&level.name, &store), |home| home.path.clone());
            // Another copy of the game may have changed it.
            let is_own = || home.is_some_and(|home| format::read(&store, &path).is_ok_and(|old| old == home.level));
            if !overwrites && store.is_file(&path) && !is_own() {
                return Ok(Saved::Taken(path));
            }
            levels::save_as(&path, &level, &store)?;
            Ok(Saved::In(Home { path, level }))
        });
        Self { job, way }
    }
}
