//! The entries of Level Select. The player's files are listed, and read as they come into view, in the background.

use std::ops::Range;
use std::path::PathBuf;

use crate::editor::work;
use crate::games::tanks::levels::{self, ANY, BUILT_IN, RANDOM, format};
use crate::games::tanks::sim::level::{Floor, Level};
use crate::profile::Profile;
use crate::runner::Job;
use crate::sim::MAX_SEATS;
use crate::storage::{StorageError, file_name};
use crate::text::{Message, msg, phrase, sentence};

pub enum Content {
    /// It is not known until the match starts.
    Lot,
    Ours(Level),
    File(PathBuf, Reading),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    NotYet,
    Sound,
    Unreadable,
}

pub struct Entry {
    /// The value of the `level` option that means it.
    pub choice: String,
    pub title: String,
    pub about: String,
    pub content: Content,
}

impl Entry {
    fn ours(choice: &str, title: Message, content: Content) -> Self {
        Self { choice: choice.into(), title: title.into(), about: title.help().into(), content }
    }

    /// It goes by its file's name until it is read.
    fn unread(path: PathBuf) -> Self {
        Self {
            choice: levels::choice_of(&path),
            title: path.file_stem().unwrap_or_default().display().to_string(),
            about: phrase!("level-own.about", file = file_name(&path)).into(),
            content: Content::File(path, Reading::NotYet),
        }
    }

    pub fn file(&self) -> Option<&PathBuf> {
        if let Content::File(path, _) = &self.content { Some(path) } else { None }
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.content, Content::File(_, Reading::Unreadable))
    }

    /// Takes the name of the level in its file, or why there is none.
    pub fn learn(&mut self, name: Result<&str, &StorageError>) {
        let Content::File(path, reading) = &mut self.content else { return };
        *reading = if name.is_ok() { Reading::Sound } else { Reading::Unreadable };
        match name {
            Ok(name) => {
                let title = work::title(name, path);
                let is_twin = BUILT_IN.iter().any(|it| it.level.name.eq_ignore_ascii_case(&title));
                self.title = if is_twin { phrase!("level-own.twin", name = name).into() } else { title };
            }
            Err(error) => {
                self.title = phrase!("level-own.unreadable", file = file_name(path)).into();
                self.about = sentence(error.briefly());
            }
        }
    }
}

/// The files in the folder after a change, and how the change went.
type Listing = (Vec<PathBuf>, Result<(), StorageError>);
type Name = (PathBuf, Result<String, StorageError>);

pub struct LevelList {
    pub entries: Vec<Entry>,
    listing: Option<Job<Listing>>,
    naming: Option<Job<Vec<Name>>>,
}

impl Default for LevelList {
    fn default() -> Self {
        let chances = [
            Entry::ours(ANY, msg("level-any"), Content::Lot),
            Entry::ours(RANDOM, msg("level-random"), Content::Ours(levels::random(2, MAX_SEATS, Floor::Solid))),
        ];
        let built_in = BUILT_IN.iter().map(|it| Entry::ours(&it.level.name, it.title, Content::Ours(it.level.clone())));
        Self { entries: chances.into_iter().chain(built_in).collect(), listing: None, naming: None }
    }
}

impl LevelList {
    /// Starts listing the folder again, without the file that is `doomed`.
    pub fn relist(&mut self, doomed: Option<PathBuf>, profile: &Profile) {
        let store = profile.store.clone();
        self.naming = None;
        self.listing = Some(profile.scheduler.start(async move |_| {
            let removed = doomed.map_or(Ok(()), |path| store.remove_file(&path));
            Ok((levels::own_files(&store), removed))
        }));
    }

    /// Once the folder has been listed, returns the entries that it had before and how any deleting went.
    pub fn poll_listing(&mut self) -> Option<(Vec<Entry>, Result<(), StorageError>)> {
        let listed = self.listing.as_mut()?.poll()?;
        self.listing = None;
        let (files, removed) = listed.ok()?;
        let old = self.entries.split_off(self.entries.partition_point(|entry| entry.file().is_none()));
        self.entries.extend(files.into_iter().map(Entry::unread));
        Some((old, removed))
    }

    /// Goes on reading the files among the entries `in_view`. Returns whether any has been read.
    pub fn poll_names(&mut self, in_view: Range<usize>, profile: &Profile) -> bool {
        if self.naming.is_none() && self.listing.is_none() {
            let near = self.entries.iter().take(in_view.end).skip(in_view.start);
            let unread = near.filter(|entry| matches!(entry.content, Content::File(_, Reading::NotYet)));
            let (paths, store): (Vec<PathBuf>, _) =
                (unread.filter_map(Entry::file).cloned().collect(), profile.store.clone());
            self.naming = (!paths.is_empty()).then(|| {
                profile.scheduler.start(async move |progress| {
                    let mut names = Vec::new();
                    for path in paths {
                        let name = format::read(&store, &path).map(|level| level.name);
                        names.push((path, name));
                        progress.report(0, 1).await?;
                    }
                    Ok(names)
                })
            });
        }
        let Some(names) = self.naming.as_mut().and_then(Job::poll) else { return false };
        self.naming = None;
        for (path, name) in names.unwrap_or_default() {
            if let Some(entry) = self.entries.iter_mut().find(|entry| entry.file() == Some(&path)) {
                entry.learn(name.as_deref());
            }
        }
        true
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.listing.is_some() || self.naming.is_some()
    }
}
