//! The ways into the brick editor: a list of sets, a file, and a draft that was left behind.

use std::path::{Path, PathBuf};

use super::Editor;
use super::document::{Collection, blank_level};
use crate::editor::Origin;
use crate::editor::recovery::Recovered;
use crate::game::Game;
use crate::games::arkanoid::campaign::sets::{self, BUILT_IN, Format, Set};
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::level::Level;
use crate::games::arkanoid::campaign::{adventure, draw_level};
use crate::games::arkanoid::{AREA, GAME};
use crate::profile::Profile;
use crate::runner::Job;
use crate::scene::{Frame, Rect};
use crate::storage::{StorageError, Store};
use crate::text::{msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row, Screen, Widget};

/// A set that has been read.
pub struct Opened(Collection, Origin<Collection>);

impl Opened {
    pub fn blank() -> Self {
        Self(Collection::new("", vec![blank_level()]), Origin::NOWHERE)
    }

    fn copy_of(name: &str, levels: Vec<Level>) -> Self {
        Self(Collection::new(&phrase!("bricks-copy-of", name = name).to_string(), levels), Origin::NOWHERE)
    }

    /// A file in LBreakout's format is never saved over, since ours holds more.
    pub fn of_file(store: &Store, path: &Path) -> Result<Self, StorageError> {
        let set = Set::read(store, path)?;
        let (is_ours, collection) = (set.format == Format::Campaign, Collection::of(set, path));
        let origin = if is_ours { Origin::of_file(store, path, &collection) } else { Origin::NOWHERE };
        Ok(Self(collection, origin))
    }

    pub fn into_editor(self) -> Editor {
        Editor::new(self.0, self.1)
    }
}

/// A draft, with a picture of its first level.
pub struct Draft(Opened, Campaign);

impl Recovered for Draft {
    type Work = Collection;
    const AREA: Rect = AREA;

    fn new(set: Collection, origin: Origin<Collection>) -> Self {
        let picture = Campaign::showing(Level::clone(&set.levels[0]));
        Self(Opened(set, origin), picture)
    }

    fn draw(&self, frame: &mut Frame, _: &Profile) {
        draw_level(frame, &self.1, None, 0.0);
    }

    fn into_editor(self, _: u64) -> Box<dyn Screen> {
        Box::new(self.0.into_editor())
    }
}

/// Asks which set to edit.
#[derive(Default)]
pub struct Opener {
    sets: Vec<(String, PathBuf)>,
    listing: Option<Job<Vec<(String, PathBuf)>>>,
    reading: Option<Job<Opened>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    New,
    Adventure,
    Campaign,
    Set(usize),
    Back,
}

impl Page for Opener {
    type Id = Id;
    const NAME: &'static str = "brick_sets";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        msg("brick-editor").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let own = [
            Row::button(Id::New, msg("bricks-open-new")),
            Row::button(Id::Adventure, msg("bricks-open-adventure")),
            Row::button(Id::Campaign, msg("bricks-open-campaign")),
        ];
        let set = |(n, (name, _)): (usize, &(String, PathBuf))| {
            Row::entry(Id::Set(n), name.clone(), Widget::Button).explained(msg("bricks-open-set"))
        };
        own.into_iter()
            .chain(self.sets.iter().enumerate().map(set))
            .chain([Row::button(Id::Back, msg("back"))])
            .collect()
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let (store, scheduler) = (profile.store.clone(), profile.scheduler);
        self.reading =
            Some(match id {
                Id::Back => return self.back(out),
                Id::New => return out.open(Opened::blank().into_editor()),
                Id::Adventure => scheduler
                    .start(async |_| Ok(Opened::copy_of(msg("adventure").text(), adventure::levels().to_vec()))),
                Id::Campaign => scheduler
                    .start(async move |_| Ok(Opened::copy_of(BUILT_IN, sets::find(BUILT_IN, &store)?.set.levels))),
                Id::Set(index) => {
                    let path = self.sets[index].1.clone();
                    scheduler.start(async move |_| Ok(Opened::of_file(&store, &path)?))
                }
            });
    }

    fn poll(&mut self, _: &mut Profile, out: &mut Outbox) {
        if let Some(sets) = self.listing.as_mut().and_then(Job::poll) {
            self.listing = None;
            self.sets = sets.unwrap_or_default();
        }
        if let Some(read) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            match read {
                Ok(opened) => out.open(opened.into_editor()),
                Err(error) => out.fail(error),
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.listing.is_some() || self.reading.is_some()
    }

    fn refresh(&mut self, profile: &Profile) {
        let store = profile.store.clone();
        self.listing = Some(profile.scheduler.start(async move |_| Ok(sets::installed(&store))));
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(&GAME)
    }
}
