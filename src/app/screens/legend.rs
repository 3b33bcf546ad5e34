//! A list of actions with the keys that they are now bound to.

use glam::{Vec2, vec2};

use crate::input::{Action, Bindings, Keymap, Role};
use crate::scene::{Color, Frame, Layer, Style, text, theme, widgets};
use crate::text::{Message, msg, phrase};

const LINE: f32 = 36.0;

pub struct Legend {
    pub heading: String,
    color: Color,
    lines: Vec<(&'static str, Vec<String>)>,
}

/// Whether the players share one set of controls, so that one legend does for all.
pub fn takes_turns(bindings: &Bindings) -> bool {
    bindings.iter().any(|(action, _)| action.role == Role::Turn)
}

fn room_for(caps: &[String]) -> f32 {
    caps.iter().map(|cap| widgets::cap_width(cap) + 6.0).sum()
}

impl Legend {
    pub fn new(heading: impl Into<String>, color: Color) -> Self {
        Self { heading: heading.into(), color, lines: Vec::new() }
    }

    /// What the player in `seat` can do.
    pub fn of_seat(bindings: &Bindings, keymap: &Keymap, seat: usize, mouse: bool, pad: bool) -> Self {
        let heading = if takes_turns(bindings) {
            msg("legend.in-turn").to_string()
        } else {
            phrase!("legend.seat", number = seat + 1).into()
        };
        let mut legend = Self::new(heading, theme::SEATS[seat]);
        for (action, _) in bindings.iter().filter(|(action, _)| action.serves(seat) && !action.hinted) {
            legend.add(action, bindings, keymap, mouse, pad);
        }
        legend
    }

    /// Lists an action, on the line of any other with the same label.
    pub fn add(&mut self, action: &Action, bindings: &Bindings, keymap: &Keymap, mouse: bool, pad: bool) {
        // A pair of actions has room for only the first binding of each.
        let (name, most) = action.pair.map_or((action.label, usize::MAX), |pair| (pair, 1));
        let name = name.text();
        let caps = action
            .mouse
            .filter(|_| mouse && !pad)
            .map(Message::text)
            .into_iter()
            .chain(bindings.sources(action, pad).take(most).map(|source| action.name_of(source, keymap)))
            .map(str::to_owned);
        match self.lines.iter_mut().find(|(label, _)| *label == name) {
            Some((_, known)) => known.extend(caps),
            None => self.lines.push((name, caps.collect())),
        }
        if matches!(action.role, Role::Command(_)) {
            self.lines.retain(|(_, caps)| !caps.is_empty());
        }
    }

    /// Takes off its second half, for a column with no heading.
    pub fn split(&mut self) -> Self {
        Self { heading: String::new(), color: self.color, lines: self.lines.split_off(self.lines.len().div_ceil(2)) }
    }

    /// The least width that shows every line whole.
    pub fn least_width(&self) -> f32 {
        let label = Style::regular(text::SMALLEST, theme::TEXT);
        self.lines.iter().map(|(name, caps)| label.measure(name).ceil() + room_for(caps)).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { 28.0 + LINE * self.lines.len() as f32 }
    }

    pub fn draw(&self, frame: &mut Frame, corner: Vec2, width: f32) {
        if !self.lines.is_empty() {
            frame.text(Layer::Page, corner + Vec2::Y * 8.0, Style::CAPTION.colored(self.color), &self.heading);
        }
        for (n, (label, caps)) in self.lines.iter().enumerate() {
            let y = corner.y + 44.0 + LINE * n as f32;
            let room = room_for(caps);
            widgets::line_or_two(
                frame,
                Layer::Page,
                vec2(corner.x, y),
                Style::regular(18.0, theme::TEXT),
                width - room,
                label,
            );
            let mut x = corner.x + width - room;
            for cap in caps {
                x = widgets::key_cap(frame, Layer::Page, vec2(x + 6.0, y), cap);
            }
            if caps.is_empty() {
                frame.text(
                    Layer::Page,
                    vec2(corner.x + width, y),
                    Style::regular(16.0, theme::RED).right(),
                    msg("legend.unbound"),
                );
            }
        }
    }
}
