//! The card that a match opens on: the goal, and the controls of the people playing.

use std::time::Duration;

use glam::vec2;

use super::legend::{Legend, takes_turns};
use crate::game::{Game, Plan, Player, Seat};
use crate::input::{Button, Devices, Nav, Signal};
use crate::profile::{Profile, Scope};
use crate::scene::form::{self, fit};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, buttons, text, theme, widgets};
use crate::text::msg;
use crate::ui::{Outbox, Request, Screen, sounds};

const COLUMN: f32 = 340.0;
const MARGIN: f32 = 48.0;
/// With more people than this their controls go on a second line.
const MOST_COLUMNS: usize = 4;
const MOST_WIDTH: f32 = 1200.0;

pub struct Card {
    pub game: &'static Game,
    pub plan: Plan,
}

impl Card {
    /// Draws it with `prompt` along its foot.
    pub fn draw_with(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, prompt: &str) {
        let (bindings, pad) = (profile.bindings(Scope::Game(self.game)), devices.pad_was_last());
        let (mouse, alone) = (self.plan.pointer.plays(), self.plan.humans().count() == 1 || takes_turns(bindings));
        let legend = |seat| {
            let has_mouse = mouse && self.plan.humans().next() == Some(seat);
            let has_pad = if alone { pad } else { devices.has_pad(seat) };
            let mut legend = Legend::of_seat(bindings, &devices.keymap, seat, has_mouse, has_pad);
            let is_named = |(index, seat): (usize, &Seat)| seat.player == Player::Remote || !seat.has_usual_name(index);
            if !takes_turns(bindings) && self.plan.seats.iter().enumerate().any(is_named) {
                legend.heading = self.plan.seats[seat].name.to_uppercase();
            }
            legend
        };
        let by_touch = devices.touch_was_last() && self.plan.humans().next().is_some();
        let count = if by_touch {
            0
        } else if alone {
            1
        } else {
            usize::MAX
        };
        let legends: Vec<Legend> = self.plan.humans().take(count).map(legend).collect();

        let columns = legends.len().clamp(1, MOST_COLUMNS);
        let line = legends.iter().map(Legend::height).fold(0.0, f32::max);
        let widest = legends.iter().map(Legend::least_width).fold(COLUMN, f32::max);
        let width = (columns as f32 * (widest + MARGIN) + MARGIN).clamp(fit(520.0, 880.0), MOST_WIDTH);
        let (title, aim) = self.plan.goal.split_once('\n').unwrap_or((self.game.title.text(), &self.plan.goal));
        let goal = Style::regular(fit(18.0, 26.0), theme::QUIET).centered();
        let how = if by_touch { self.game.by_touch.text() } else { "" };
        let height_of = |words| text::wrap(words, goal, width - 2.0 * MARGIN).count() as f32 * goal.line_height();
        let goal_height = height_of(aim) + height_of(how);
        let height = 190.0 + goal_height + line * legends.len().div_ceil(columns) as f32;
        let panel = Rect::centered(self.game.field.center(), vec2(width, (height / 2.0).round() * 2.0));
        let middle = panel.center().x;

        frame.add(Layer::PageFill, Sprite::rect(STAGE, theme::BACKGROUND.faded(0.45)));
        widgets::panel(frame, Layer::Page, panel, theme::LINE);
        frame.text(
            Layer::Page,
            vec2(middle, panel.min.y + 50.0),
            Style::display(34.0, theme::TEXT).centered().within(width - 40.0),
            title,
        );
        let top = frame.paragraph(Layer::Page, vec2(middle, panel.min.y + 94.0), goal, width - 2.0 * MARGIN, aim) + 8.0;
        frame.paragraph(Layer::Page, vec2(middle, top), goal.colored(theme::TEXT), width - 2.0 * MARGIN, how);
        let column = (width - MARGIN) / columns as f32;
        for (n, legend) in legends.iter().enumerate() {
            let corner = vec2(panel.min.x + MARGIN + column * (n % columns) as f32, top + line * (n / columns) as f32);
            legend.draw(frame, corner, column - MARGIN);
        }
        frame.add(
            Layer::Page,
            Sprite::rect(Rect::new(panel.min.x + 2.0, panel.max.y - 68.0, width - 4.0, 1.0), theme::LINE),
        );
        frame.text(
            Layer::Page,
            vec2(middle, panel.max.y - 35.0),
            Style::bold(fit(19.0, 28.0), theme::BLUE).centered().within(width - 40.0),
            prompt,
        );
    }
}

impl Screen for Card {
    fn name(&self) -> &'static str {
        "ready"
    }

    fn handle(&mut self, signal: Signal, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        if signal.nav() == Some(Nav::Back) {
            out.cue(sounds::BACK.cue());
            return out.request(Request::LeaveMatch);
        }
        if signal.nav() == Some(Nav::Accept) || matches!(signal, Signal::Click(Button::Left, _)) {
            out.cue(sounds::ACCEPT.cue());
            out.close();
        }
    }

    fn update(&mut self, _: Duration, _: &mut Profile, _: &Devices, _: &mut Outbox) {}

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices, _: bool) {
        let prompt = match (devices.touch_was_last(), devices.pad_was_last()) {
            (true, _) => msg("touch-to-start"),
            (_, true) => msg("start.by-pad"),
            _ => msg("start.by-keys"),
        };
        self.draw_with(frame, profile, devices, prompt.text());
        if form::is_compact() {
            buttons::back(frame);
        }
    }

    fn is_moving(&self) -> bool {
        false
    }

    fn waits_for_seats(&self) -> bool {
        true
    }

    fn claims(&self, signal: Signal) -> bool {
        signal.nav().is_some()
    }
}
