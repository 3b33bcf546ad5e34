//! A copy of unsaved work on the disk, so that a kill or a power cut loses only the last moments.
//!
//! A draft is a file of the work's own format in the drafts folder. After a `~`, its name has that of the file that it is a change of.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::work::Work;
use crate::profile::Profile;
use crate::runner::{Backlog, Change};
use crate::storage::{StorageError, Store, dated_stem, file_name};
use crate::text::phrase;

/// How long after a change the draft is written.
const DELAY: Duration = Duration::from_secs(2);
/// How often a draft is looked for, since another copy of the game may offer it, and be told to discard it.
const WATCH: Duration = Duration::from_secs(3);
/// What work with no name is called in a file.
pub const UNNAMED: &str = "Recovered";

/// The new draft, if there is unsaved work, and the files of the old ones.
#[derive(Clone, Debug)]
struct Revision<W> {
    new: Option<(PathBuf, Arc<W>)>,
    old: Vec<PathBuf>,
    /// It has been written before, and needs writing only if its file has gone.
    is_repeat: bool,
}

impl<W: Work> Change for Revision<W> {
    type Receipt = ();

    fn write(revisions: &[Self], store: &Store, _: &mut Vec<String>) -> Result<(), StorageError> {
        for Self { new, old, is_repeat } in revisions {
            if let Some((path, work)) = new
                && !(*is_repeat && store.exists(path))
            {
                store.make_folder(&store.folders.drafts())?;
                store.write(path, work.draft_text().as_bytes())?;
            }
            for path in old.iter().filter(|old| new.as_ref().is_none_or(|(path, _)| path != *old) && store.exists(old))
            {
                store.remove_file(path)?;
            }
        }
        Ok(())
    }

    fn lament(error: &StorageError) -> String {
        phrase!("editor-draft-unsaved", error = error.to_string()).into()
    }

    fn replaces(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Debug)]
pub struct Drafts<W: Work> {
    stem: String,
    /// Every file that may hold a draft of this work.
    written: Vec<PathBuf>,
    /// The time until a change is written.
    due: Option<Duration>,
    /// The draft that should be on the disk, and the time until it is looked for.
    watched: Option<(Revision<W>, Duration)>,
    backlog: Option<Backlog<Revision<W>>>,
}

impl<W: Work> Drafts<W> {
    /// `inherited` is the draft that the work was recovered from.
    pub fn new(inherited: Option<PathBuf>) -> Self {
        let due = inherited.is_some().then_some(DELAY);
        Self {
            stem: dated_stem(W::PREFIX),
            written: inherited.into_iter().collect(),
            due,
            watched: None,
            backlog: None,
        }
    }

    pub fn note_change(&mut self) {
        self.due.get_or_insert(DELAY);
    }

    /// Goes on with writing. Returns whether it is time for [`Self::revise`].
    pub fn update(&mut self, elapsed: Duration, profile: &mut Profile) -> bool {
        if let Some(backlog) = &mut self.backlog {
            if let Some((revision, wait)) = &mut self.watched {
                *wait = wait.saturating_sub(elapsed);
                if wait.is_zero() {
                    *wait = WATCH;
                    // It must not take the place of a change that is still to be written.
                    if backlog.changes().is_empty() {
                        backlog.push(revision.clone());
                    }
                }
            }
            backlog.update(elapsed, &mut profile.problems);
        }
        self.due = self.due.map(|due| due.saturating_sub(elapsed));
        self.due == Some(Duration::ZERO)
    }

    /// Makes the draft the `unsaved` work, which came from the file `home`. If there is none, it removes the draft.
    pub fn revise(&mut self, unsaved: Option<&W>, home: Option<&Path>, profile: &mut Profile) {
        self.due = None;
        let new = unsaved.map(|work| {
            let name = match home {
                Some(home) => format!("{}~{}", self.stem, file_name(home)),
                None => format!("{}.{}", self.stem, W::EXTENSION),
            };
            let own_name = if work.name().trim().is_empty() { UNNAMED } else { work.name() };
            (profile.store.folders.drafts().join(name), Arc::new(work.renamed(own_name)))
        });
        if let Some((path, _)) = new.as_ref().filter(|(path, _)| !self.written.contains(path)) {
            self.written.push(path.clone());
        }
        self.watched = new.clone().map(|new| (Revision { new: Some(new), old: Vec::new(), is_repeat: true }, WATCH));
        if !self.written.is_empty() {
            let backlog = self.backlog.get_or_insert_with(|| Backlog::new(profile.store.clone(), profile.scheduler));
            backlog.push(Revision { new, old: self.written.clone(), is_repeat: false });
            backlog.update(Duration::ZERO, &mut profile.problems);
        }
    }

    /// Blocks until it is written, as the app ends.
    pub fn flush(&mut self, profile: &mut Profile) {
        if let Some(backlog) = &mut self.backlog {
            backlog.flush(&mut profile.problems);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.backlog.as_ref().is_some_and(Backlog::is_busy)
    }

    pub fn next_wake(&self) -> Option<Duration> {
        let watch = self.watched.as_ref().map(|&(_, wait)| wait);
        [self.due, watch, self.backlog.as_ref().and_then(Backlog::next_try)].into_iter().flatten().min()
    }
}

/// The drafts that are in the player's folder.
pub fn left_behind<W: Work>(store: &Store) -> Vec<PathBuf> {
    store.files_in(&store.folders.drafts(), |path| file_name(path).starts_with(W::PREFIX))
}

/// The file in the levels folder that a draft is a change of.
pub fn origin(draft: &Path, store: &Store) -> Option<PathBuf> {
    Some(store.folders.levels().join(file_name(draft).split_once('~')?.1))
}
