//! The question at the first start.

use crate::game::Stored;
use crate::input::{Devices, Nav, Signal};
use crate::profile::preferences::FULLSCREEN;
use crate::profile::{Profile, Scope};
use crate::scene::{Frame, Rect};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row};

pub struct DisplayChoice;

impl Page for DisplayChoice {
    /// Whether the row means full screen.
    type Id = bool;
    const NAME: &'static str = "display_choice";

    fn look(&self) -> Look {
        Look::Dialog { panel: Rect::new(380.0, 270.0, 520.0, 250.0), rows: Rect::new(420.0, 366.0, 440.0, 88.0) }
    }

    fn title(&self) -> &str {
        msg("display-choice").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<bool>> {
        vec![Row::button(true, msg("fullscreen.at-first")), Row::button(false, msg("window"))]
    }

    fn act(&mut self, fullscreen: bool, _: Act, profile: &mut Profile, out: &mut Outbox) {
        profile.choose(Scope::App, &FULLSCREEN, Stored::Switch(fullscreen));
        out.close();
    }

    /// Going back keeps things as they are, and counts as the answer.
    fn intercept(&mut self, signal: Signal, profile: &mut Profile, out: &mut Outbox) -> bool {
        let goes_back = signal.nav() == Some(Nav::Back);
        if goes_back {
            self.act(profile.preferences().get(&FULLSCREEN), Act::Press, profile, out);
        }
        goes_back
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        super::home::draw_logo(frame, glam::vec2(505.0, 184.0));
    }
}
