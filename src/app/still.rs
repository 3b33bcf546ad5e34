//! A single picture of a game or of home, for `carom screenshot`.

use super::overlay::Overlay;
use super::{App, Opening};
use crate::play::preferences::DEBUG;
use crate::play::{Context, Game, Hud, Match, Scope, StartError};
use crate::scene::Frame;

enum Subject {
    Home(Box<App>),
    Game(Box<Context>, &'static Game, Box<dyn Match>, Box<Overlay>),
}

/// A match that the computer has played up to some tick.
pub struct Still(Subject);

impl Still {
    /// Home, with its picture at `ticks`.
    pub fn home(cx: Context, seed: u64, ticks: u32) -> Self {
        let mut app = App::new(cx, Opening::Home, seed);
        app.showcase.opening_tick = ticks;
        app.showcase.reopen();
        Self(Subject::Home(Box::new(app)))
    }

    /// `game` at `ticks`, or at its last if it ends sooner.
    pub fn game(cx: Context, game: &'static Game, seed: u64, ticks: u32) -> Result<Self, StartError> {
        let mut running = game.unattended(cx.profile.options(Scope::Game(game)), seed, cx.profile.folders.as_ref())?;
        let mut overlay = Box::<Overlay>::default();
        while running.ticks() < ticks && running.outcome().is_none() {
            overlay.step(running.as_mut(), &cx, |running| running.step(&[], &cx.workers));
        }
        Ok(Self(Subject::Game(Box::new(cx), game, running, overlay)))
    }

    /// Tells the overlay what a frame of this took.
    pub fn shown(&mut self, sprites: u32, draw_calls: u32) {
        if let Subject::Game(cx, ..) = &mut self.0 {
            cx.last_frame = [sprites, draw_calls];
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        match &self.0 {
            Subject::Home(app) => app.draw(frame),
            Subject::Game(cx, game, running, overlay) => {
                let hud = Hud { live: true, ..cx.hud(Scope::Game(game)) };
                frame.begin(cx.quality(), false);
                running.draw(frame, 1.0);
                running.draw_hud(frame, &hud);
                if cx.preferences().is_on(&DEBUG) {
                    overlay.draw(running.as_ref(), frame, 1.0);
                    overlay.draw_figures(frame, cx, &hud, running.ticks(), false);
                }
            }
        }
    }
}
