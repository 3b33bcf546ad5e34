//! The picture of a game beside the menus: a match played by the computer, live at High and above.

use std::time::Duration;

use glam::vec2;

use crate::game::{Game, Match, Options, ScoreTable};
use crate::profile::{Profile, Scope};
use crate::runner::{Clock, Due, Job};
use crate::scene::form::fit;
use crate::scene::{Camera, Frame, Layer, Quality, Rect, Sprite, Style, theme, widgets};
use crate::sim::Workers;
use crate::storage::Store;
use crate::text::{Grouped, phrase};

/// The picture is as large as fits in here.
const ROOM: Rect = Rect::new(540.0, 76.0, 684.0, 513.0);
const COMPACT_ROOM: Rect = Rect::new(744.0, 110.0, 512.0, 490.0);
const CORNER: f32 = 16.0;
/// The picture opens on a match that is under way.
const OPENING_TICK: u32 = 600;
/// A match that takes more bytes than this would hold the menu up, so it opens earlier and stands still.
const LIGHT: usize = 200_000;
/// After this long without input it stops, so that a forgotten menu costs nothing.
const PATIENCE: Duration = Duration::from_secs(30);
/// One game's picture stays this long beside another's menu, while that one's is made.
const LATE: Duration = Duration::from_millis(150);

struct Exhibit {
    game: &'static Game,
    table: Option<ScoreTable>,
    running: Box<dyn Match>,
}

pub struct Showcase {
    /// What it was last asked to show. If that cannot start, there is no exhibit.
    subject: Option<(&'static Game, Options)>,
    exhibit: Option<Exhibit>,
    /// The next exhibit, and how long it has been on its way.
    opening: Option<Job<Exhibit>>,
    waited: Duration,
    /// Whether the exhibit has played to its end.
    is_over: bool,
    store: Store,
    seed: u64,
    visible: bool,
    rich: bool,
    clock: Clock,
    idle: Duration,
}

impl Showcase {
    pub fn new(seed: u64, store: Store) -> Self {
        Self {
            store,
            subject: None,
            exhibit: None,
            opening: None,
            waited: Duration::ZERO,
            is_over: false,
            seed,
            visible: false,
            rich: false,
            clock: Clock::default(),
            idle: Duration::ZERO,
        }
    }

    /// Shows `game` with its current options, or nothing. Returns whether the picture has changed.
    pub fn show(&mut self, game: Option<&'static Game>, profile: &Profile) -> bool {
        self.visible = game.is_some();
        self.rich = profile.quality() >= Quality::High;
        // One is made at a time, however fast the options change, since making one cannot be interrupted.
        if let Some(game) = game.filter(|_| self.opening.is_none()) {
            let options = profile.options(Scope::Game(game));
            if self.subject.as_ref().is_none_or(|subject| (subject.0, &subject.1) != (game, options)) {
                self.open(game, options.clone(), OPENING_TICK, profile);
            } else if self.is_over {
                self.seed = self.seed.wrapping_add(1);
                self.open(game, options.clone(), 0, profile);
            }
        }
        let Some(exhibit) = self.opening.as_mut().and_then(Job::poll) else {
            let is_of_another = |exhibit: &mut Exhibit| self.waited > LATE && Some(exhibit.game) != game;
            return self.opening.is_some() && self.exhibit.take_if(is_of_another).is_some();
        };
        self.opening = None;
        self.exhibit = exhibit.ok();
        self.show(game, profile);
        true
    }

    fn open(&mut self, game: &'static Game, options: Options, tick: u32, profile: &Profile) {
        let (seed, store) = (self.seed, self.store.clone());
        self.subject = Some((game, options.clone()));
        self.waited = Duration::ZERO;
        self.is_over = false;
        self.opening = Some(profile.scheduler.start(async move |progress| {
            let mut running = game.unattended(&options, seed, &store)?;
            // However heavy it is, it goes far enough for something to have happened.
            let last = (tick / (1 + running.footprint() / LIGHT) as u32).max(tick / 5);
            while running.ticks() < last && running.outcome().is_none() {
                running.step(&[], &Workers::default());
                progress.report(running.ticks(), last).await?;
            }
            Ok(Exhibit { game, table: (game.plan)(&options)?.table, running })
        }));
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some()
    }

    pub fn linger(&self) {
        if let Some(job) = &self.opening {
            job.linger();
        }
    }

    pub fn wake(&mut self) {
        self.idle = Duration::ZERO;
    }

    pub fn is_live(&self) -> bool {
        self.visible
            && self.rich
            && self.exhibit.as_ref().is_some_and(|exhibit| exhibit.running.footprint() < LIGHT)
            && self.idle < PATIENCE
    }

    pub fn update(&mut self, elapsed: Duration) {
        let live = self.is_live();
        self.waited = self.waited.saturating_add(elapsed);
        self.idle = self.idle.saturating_add(elapsed);
        let (true, Some(exhibit)) = (live, &mut self.exhibit) else { return };
        if let Due::Ticks(ticks) = self.clock.advance(elapsed) {
            for _ in 0..ticks {
                exhibit.running.step(&[], &Workers::default());
            }
            self.is_over = ticks > 0 && exhibit.running.outcome().is_some() && self.opening.is_none();
        }
    }

    pub fn draw(&self, frame: &mut Frame, profile: &Profile) {
        let Some(exhibit) = self.exhibit.as_ref().filter(|_| self.visible) else { return };
        let (field, room) = (exhibit.game.field, fit(ROOM, COMPACT_ROOM));
        let size = (field.size() * (room.size() / field.size()).min_element()).round();
        let min = (room.center() - size * 0.5).round();
        let window = Rect { min, max: min + size };
        frame.camera = Camera::framing(field, window, CORNER);
        exhibit.running.draw(frame, self.clock.blend());
        if frame.is_rich() {
            let rim = Sprite::rect(window.grown(5.0), theme::BLUE.faded(0.1));
            frame.add(Layer::Hud, rim.rounded(CORNER + 5.0).outlined(8.0).blurred(14.0).additive());
        }
        widgets::outline(frame, Layer::Hud, window.grown(1.0), CORNER + 1.0, theme::LINE);
        if let Some(best) = profile.best(exhibit.table) {
            let style = Style::regular(16.0, theme::QUIET).right();
            frame.text(Layer::Hud, window.max + vec2(-2.0, 22.0), style, phrase!("best", score = Grouped(best)));
        }
    }
}
