//! Saving in the background. Work is known by its file, so it goes back to the one that it came from.

use std::path::PathBuf;

use super::question::Way;
use super::work::{Home, Work, holds, path_for, save_as};
use crate::profile::Profile;
use crate::runner::Job;

#[derive(Debug)]
pub enum Saved<W> {
    In(Home<W>),
    /// This file holds something else, and was left alone.
    Taken(PathBuf),
}

#[derive(Debug)]
pub struct Saving<W> {
    pub job: Job<Saved<W>>,
    pub way: Way,
}

impl<W: Work> Saving<W> {
    /// Work that has been renamed is saved as new, beside its `home`.
    pub fn start(work: W, home: Option<&Home<W>>, overwrites: bool, way: Way, profile: &Profile) -> Self {
        let store = profile.store.clone();
        let home = home.filter(|home| home.work.name() == work.name()).cloned();
        let job = profile.scheduler.start(async move |_| {
            let path = home.as_ref().map_or_else(|| path_for::<W>(work.name(), &store), |home| home.path.clone());
            // Another copy of the game may have changed it.
            let is_own = || home.is_some_and(|home| holds(&store, &path, &home.work));
            if !overwrites && store.is_file(&path) && !is_own() {
                return Ok(Saved::Taken(path));
            }
            save_as(&path, &work, &store)?;
            Ok(Saved::In(Home { path, work }))
        });
        Self { job, way }
    }
}
