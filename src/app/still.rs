//! A single picture of a game or of home, for `carom screenshot`.

use super::instruments::Instruments;
use super::overlay::Overlay;
use super::{App, Launch, gallery};
use crate::game::{Game, Hud, Match, Options, StartError};
use crate::input::Devices;
use crate::profile::preferences::DEBUG;
use crate::profile::{Profile, Scope};
use crate::scene::Frame;
use crate::storage::Store;

struct Moment {
    game: &'static Game,
    running: Box<dyn Match>,
    profile: Profile,
    instruments: Instruments,
    overlay: Overlay,
}

enum Subject {
    Home(Box<App>),
    Game(Box<Moment>),
}

/// A match that the computer has played up to some tick.
pub struct Still(Subject);

impl Still {
    /// Home, with the first game's card at `ticks`. That is of its options, if they are not the defaults.
    pub fn home(mut launch: Launch, ticks: u32) -> Self {
        // The picture may show one of the player's levels, but nothing is written to their folders.
        let store = std::mem::replace(&mut launch.profile.store, Store::memory());
        let (game, seed) = (launch.catalog[0], launch.seed);
        let options = launch.profile.options(Scope::Game(game)).clone();
        let options = (options != Options::defaults(game.options)).then_some((options, store));
        let mut app = App::new(launch);
        app.gallery.borrow_mut().open_with(gallery::Request { ticks, options }, seed, &app.profile);
        while app.wants_gallery() {
            app.settle();
        }
        Self(Subject::Home(Box::new(app)))
    }

    /// `game` at `ticks`, or at its last if it ends sooner.
    pub fn game(launch: Launch, game: &'static Game, ticks: u32) -> Result<Self, StartError> {
        let Launch { profile, seed, workers, journal, .. } = launch;
        profile.language().speak();
        let mut running = game.unattended(profile.options(Scope::Game(game)), seed, &profile.store)?;
        let mut overlay = Overlay::default();
        while running.ticks() < ticks && running.outcome().is_none() {
            overlay.step(running.as_mut(), &profile, |running| running.step(&[], &workers));
        }
        let instruments = Instruments::new(workers, journal);
        Ok(Self(Subject::Game(Box::new(Moment { game, running, profile, instruments, overlay }))))
    }

    /// Tells the overlay what a frame of this took.
    pub fn shown(&mut self, sprites: u32, draw_calls: u32) {
        if let Subject::Game(moment) = &self.0 {
            moment.instruments.last_frame.set([sprites, draw_calls]);
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let Moment { game, running, profile, instruments, overlay } = match &self.0 {
            Subject::Home(app) => return app.draw(frame),
            Subject::Game(moment) => &**moment,
        };
        let devices = Devices::default();
        let hud = Hud { live: true, ..profile.hud(Scope::Game(game), &devices) };
        frame.begin(profile.quality(), false);
        running.draw(frame, 1.0);
        running.draw_hud(frame, &hud);
        if profile.preferences().get(&DEBUG) {
            overlay.draw(running.as_ref(), frame, 1.0);
            overlay.draw_figures(frame, profile.quality(), instruments, &hud, running.ticks(), false);
        }
    }
}
