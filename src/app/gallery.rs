//! A picture of each game: on Home's cards, and out of focus behind the other menus. They are made one after another
//! in the background, so the first frame waits for none.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use crate::catalog::Catalog;
use crate::game::{Game, Match, Options};
use crate::profile::Profile;
use crate::runner::{Clock, Due, Job};
use crate::scene::{Camera, Frame, Quality, Rect};
use crate::sim::Workers;
use crate::storage::Store;

/// A picture is drawn as one that is too small for words, which an inset does not show.
const SCALE: f32 = 0.5;
/// A card plays for this many ticks after it gets the focus, so that a forgotten menu costs nothing.
const PLAY_TICKS: u32 = 1500;

struct Exhibit {
    running: Box<dyn Match>,
    seen: Rect,
    picture: Arc<Frame>,
}

impl Exhibit {
    fn of(running: Box<dyn Match>, seen: Rect, blend: f32) -> Self {
        let mut frame = Frame::default();
        frame.begin(Quality::High, false);
        frame.camera = Camera::framing(seen, Rect { min: Vec2::ZERO, max: seen.size() * SCALE }, 0.0);
        running.draw(&mut frame, blend);
        Self { running, seen, picture: Arc::new(frame) }
    }
}

/// The copy of an exhibit that is playing on.
struct Live {
    game: &'static Game,
    exhibit: Exhibit,
    clock: Clock,
    ticks_left: u32,
}

/// What the first game shows in place of its poster, for a screenshot.
pub struct Request {
    pub ticks: u32,
    /// With the store that has any level which they name.
    pub options: Option<(Options, Store)>,
}

pub struct Gallery {
    catalog: &'static Catalog,
    /// In the catalog's order, as far as they are made. A match that cannot start has none.
    exhibits: Vec<Option<Exhibit>>,
    making: Option<Job<Exhibit>>,
    live: Option<Live>,
}

impl Gallery {
    pub fn new(catalog: &'static Catalog) -> Self {
        Self { catalog, exhibits: Vec::new(), making: None, live: None }
    }

    /// Starts again, with another picture of the first game.
    pub fn open_with(&mut self, request: Request, seed: u64, profile: &Profile) {
        *self = Self::new(self.catalog);
        self.make_next(Some((request, seed)), profile);
    }

    fn make_next(&mut self, request: Option<(Request, u64)>, profile: &Profile) {
        let Some(&entry) = self.catalog.entries.get(self.exhibits.len()) else { return };
        let (game, poster) = (entry.game, &entry.poster);
        self.making = Some(profile.scheduler.start(async move |progress| {
            let ticks = request.as_ref().map_or(poster.ticks, |(request, _)| request.ticks);
            let (mut running, seen) = match request {
                Some((Request { options: Some((options, store)), .. }, seed)) => {
                    (game.unattended(&options, seed, &store)?, game.field)
                }
                _ => ((poster.opening)(game)?, poster.seen),
            };
            for tick in 0..ticks {
                if running.outcome().is_some() {
                    break;
                }
                running.step(&[], &Workers::default());
                progress.report(tick, ticks).await?;
            }
            Ok(Exhibit::of(running, seen, 1.0))
        }));
    }

    /// Goes on making pictures. Returns whether there is a new one.
    pub fn poll(&mut self, profile: &Profile) -> bool {
        let made = self.making.as_mut().and_then(Job::poll);
        let is_new = made.is_some();
        if let Some(made) = made {
            self.making = None;
            self.exhibits.push(made.ok());
        }
        if self.making.is_none() {
            self.make_next(None, profile);
        }
        is_new
    }

    pub fn is_complete(&self) -> bool {
        self.exhibits.len() == self.catalog.len()
    }

    fn exhibit(&self, game: &Game) -> Option<&Exhibit> {
        self.exhibits.get(self.catalog.iter().position(|&known| known == game)?)?.as_ref()
    }

    pub fn still(&self, game: &Game) -> Option<Arc<Frame>> {
        self.exhibit(game).map(|exhibit| exhibit.picture.clone())
    }

    pub fn picture(&self, game: &Game) -> Option<Arc<Frame>> {
        let live = self.live.as_ref().filter(|live| live.game == game);
        live.map(|live| live.exhibit.picture.clone()).or_else(|| self.still(game))
    }

    /// Lets the picture of one game play on, and puts back any other.
    pub fn play(&mut self, game: Option<&'static Game>, elapsed: Duration) {
        let Some(mut live) = self.live.take().filter(|live| Some(live.game) == game) else {
            self.live = game.and_then(|game| {
                let Exhibit { running, seen, picture } = self.exhibit(game)?;
                let exhibit = Exhibit { running: running.fork(), seen: *seen, picture: picture.clone() };
                Some(Live { game, exhibit, clock: Clock::default(), ticks_left: PLAY_TICKS })
            });
            return;
        };
        if let (Due::Ticks(ticks), true) = (live.clock.advance(elapsed), live.ticks_left > 0 && !elapsed.is_zero()) {
            for _ in 0..ticks {
                live.exhibit.running.step(&[], &Workers::default());
            }
            live.ticks_left = live.ticks_left.saturating_sub(ticks);
            live.exhibit = Exhibit::of(live.exhibit.running, live.exhibit.seen, live.clock.blend());
        }
        self.live = Some(live);
    }

    pub fn is_playing(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.ticks_left > 0)
    }
}
