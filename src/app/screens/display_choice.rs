//! The question at the first start.

use crate::play::preferences::FULLSCREEN;
use crate::play::{Context, Look, Page, Request, Scope};
use crate::scene::{Frame, Rect};
use crate::storage::Stored;
use crate::text::msg;
use crate::ui::{Act, Menu, Row};

pub struct DisplayChoice;

impl Page for DisplayChoice {
    /// Whether the row means full screen.
    type Id = bool;
    const NAME: &'static str = "display_choice";

    fn look(&self) -> Look {
        Look::Dialog { panel: Rect::new(380.0, 270.0, 520.0, 250.0), rows: Rect::new(420.0, 366.0, 440.0, 88.0) }
    }

    fn title(&self) -> &str {
        "Where will you play?"
    }

    fn rows(&self, _: &Context) -> Vec<Row<bool>> {
        vec![Row::button(true, msg("fullscreen.at-first")), Row::button(false, msg("window"))]
    }

    fn act(&mut self, fullscreen: bool, _: Act, cx: &mut Context) {
        cx.profile.choose(Scope::App, &FULLSCREEN, Stored::Switch(fullscreen));
        cx.request(Request::Close);
    }

    fn back(&mut self, cx: &mut Context) {
        self.act(cx.preferences().is_on(&FULLSCREEN), Act::Press, cx);
    }

    fn draw(&self, frame: &mut Frame, _: &Context, _: &Menu<bool>) {
        super::home::draw_logo(frame, glam::vec2(498.0, 184.0));
    }
}
