//! Files that are dropped on the window, and levels that come as codes.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::App;
use crate::catalog::{Imported, LevelFiles};
use crate::game::Game;
use crate::input::Signal;
use crate::profile::Scope;
use crate::profile::bundle::{self, Brought};
use crate::replay::file::is_replay;
use crate::runner::Job;
use crate::text::phrase;
use crate::ui::Request;

pub(super) enum Arrival {
    File(PathBuf),
    Code { game: &'static Game, files: &'static LevelFiles, name: String, text: String },
}

pub(super) enum Arrived {
    /// With whether its game's menu is to open.
    Levels(&'static Game, Imported, bool),
    Profile(Box<Brought>),
}

pub(super) type Import = Job<Arrived>;

impl App {
    /// Shows a replay, takes in a profile, and hands any other file to the game that it belongs to.
    pub fn import(&mut self, path: &Path) {
        if is_replay(path) {
            self.signal(Signal::FocusLost);
            self.out.request(Request::WatchFile(path.into()));
        } else {
            self.arrivals.push_back(Arrival::File(path.into()));
        }
        self.settle();
    }

    /// They are taken one at a time, so that two of one name do not race for a file.
    pub(super) fn poll_imports(&mut self) {
        if self.importing.is_none() {
            self.importing = self.arrivals.pop_front().map(|arrival| self.start_import(arrival));
        }
        let Some(result) = self.importing.as_mut().and_then(Job::poll) else { return };
        self.importing = None;
        match result {
            Ok(Arrived::Levels(game, Imported { notice, choices, .. }, is_shown)) => {
                if is_shown && self.is_at_leisure() {
                    self.show_menu(game);
                }
                self.out.tell(notice);
                for (spec, value) in choices {
                    self.profile.choose(Scope::Game(game), &spec, value);
                }
            }
            Ok(Arrived::Profile(brought)) => {
                self.out.tell(phrase!("profile-imported", files = brought.files));
                self.profile.take_in(*brought);
            }
            Err(error) => return self.out.fail(error),
        }
        self.with_top(|top, profile, _, _| top.refresh(profile));
    }

    fn start_import(&self, arrival: Arrival) -> Import {
        let (catalog, store) = (self.catalog, self.profile.store.clone());
        self.profile.scheduler.start(async move |progress| {
            let path = match arrival {
                Arrival::File(path) => path,
                Arrival::Code { game, files, name, text } => {
                    return Ok(Arrived::Levels(game, (files.adopt)(&store, &name, &text)?, true));
                }
            };
            if bundle::is_bundle(&path) {
                return Ok(Arrived::Profile(bundle::import(&store, &path, progress).await?.into()));
            }
            for (game, files) in catalog.level_files() {
                if let Some(imported) = (files.import)(&store, &path)? {
                    return Ok(Arrived::Levels(game, imported, false));
                }
            }
            bail!(phrase!("file-foreign", file = path.as_path()).to_string())
        })
    }
}
