//! The on-screen keyboard, with which a pad types in a field.

use glam::{Vec2, vec2};

use super::TextField;
use super::line::{Line, Reach, Way};
use crate::input::{Button, Nav, PadControl as Pad, Signal};
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sprite, Style, props, theme, widgets};
use crate::text::{Message, msg, phrase};
use crate::ui::Focus;

const LAYER: Layer = Layer::Top;
const COLUMNS: usize = 12;
const LETTER_ROWS: usize = 4;
const KEY: Vec2 = vec2(64.0, 52.0);
/// It runs off the foot of the stage, so that it covers the hints of the screen behind it.
const PANEL: Rect = Rect::new(24.0, 258.0, 1232.0, 490.0);
const FIELD: Rect = Rect::new(259.0, 320.0, 762.0, 44.0);
const CORNER: Vec2 = vec2(256.0, 376.0);

/// Each with a short name, and its keys as rows of twelve.
const PAGES: [(Message, Message); 4] = [
    (msg("keyboard-latin"), msg("keyboard-latin.keys")),
    (msg("keyboard-accents"), msg("keyboard-accents.keys")),
    (msg("keyboard-cyrillic"), msg("keyboard-cyrillic.keys")),
    (msg("keyboard-greek"), msg("keyboard-greek.keys")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cap {
    Letter(char),
    Shift,
    NextPage,
    Space,
    Caret(Way),
    Delete,
    Done,
}

/// The last row: each key with its width in columns, its name, and the control that works it from anywhere.
const TOOLS: [(Cap, usize, Message, Pad); 7] = [
    (Cap::Shift, 2, msg("keyboard-shift"), Pad::LeftTrigger),
    (Cap::NextPage, 2, msg("keyboard-page"), Pad::RightTrigger),
    (Cap::Space, 2, msg("keyboard-space"), Pad::North),
    (Cap::Caret(Way::Back), 1, msg("keyboard-left"), Pad::LeftBumper),
    (Cap::Caret(Way::Forward), 1, msg("keyboard-right"), Pad::RightBumper),
    (Cap::Delete, 2, msg("keyboard-delete"), Pad::West),
    (Cap::Done, 2, msg("keyboard-done"), Pad::Start),
];

#[derive(Clone, Debug)]
pub struct ScreenKeyboard {
    page: usize,
    row: usize,
    column: usize,
    /// Whether the next letter is a capital.
    shifted: bool,
    /// What cancelling goes back to.
    before: Line,
}

/// The index in `TOOLS` of the key over `column`.
fn tool_at(column: usize) -> usize {
    (0..TOOLS.len()).rfind(|&tool| first_column(tool) <= column).unwrap_or(0)
}

fn first_column(tool: usize) -> usize {
    TOOLS[..tool].iter().map(|&(_, width, ..)| width).sum()
}

fn key_area(row: usize, column: usize, width: usize) -> Rect {
    let corner = CORNER + vec2(column as f32, row as f32) * KEY;
    Rect::new(corner.x, corner.y, KEY.x * width as f32, KEY.y).grown(-3.0)
}

impl ScreenKeyboard {
    /// A name starts with a capital.
    pub fn new(field: &TextField) -> Self {
        Self { page: 0, row: 1, column: 0, shifted: field.line.selection().start == 0, before: field.line.clone() }
    }

    /// What is on a key without Shift. The last row has nothing.
    fn letter(&self, row: usize, column: usize) -> &'static str {
        let keys = PAGES[self.page].1.text().split_whitespace().nth(row).unwrap_or_default();
        keys.matches(|_| true).nth(column).unwrap_or_default()
    }

    fn cap(&self, row: usize, column: usize) -> Cap {
        let Ok(letter) = self.letter(row, column).parse::<char>() else { return TOOLS[tool_at(column)].0 };
        let capital = letter.to_uppercase().to_string().parse().ok();
        Cap::Letter(capital.filter(|_| self.shifted).unwrap_or(letter))
    }

    pub fn focus(&self) -> Focus<'static> {
        if self.row < LETTER_ROWS {
            return Focus { name: PAGES[self.page].0.id(), label: self.letter(self.row, self.column) };
        }
        let (_, _, name, _) = TOOLS[tool_at(self.column)];
        Focus { name: name.id(), label: name.text() }
    }

    /// Whether a control goes on working while it is held.
    pub fn repeats(control: Pad) -> bool {
        matches!(control, Pad::West | Pad::LeftBumper | Pad::RightBumper)
    }

    /// Returns whether it stays open.
    pub fn handle(&mut self, signal: Signal, field: &mut TextField) -> bool {
        let shortcut = TOOLS.iter().find(|tool| matches!(signal, Signal::Pad { control, .. } if control == tool.3));
        let cap = match (shortcut, signal, signal.nav()) {
            (Some(&(cap, ..)), ..) => cap,
            (_, Signal::Pointer(place), _) => {
                self.point(place);
                return true;
            }
            (_, Signal::Click(Button::Left, place), _) if self.point(place) => self.cap(self.row, self.column),
            (_, Signal::Click(Button::Left, place), _) => return PANEL.contains(place),
            (.., Some(Nav::Accept)) => self.cap(self.row, self.column),
            (.., Some(Nav::Back)) => {
                field.line = self.before.clone();
                return false;
            }
            (.., Some(way)) => {
                self.step(way);
                return true;
            }
            _ => return true,
        };
        self.press(cap, field);
        cap != Cap::Done
    }

    /// Moves to the key under the pointer, and returns whether there is one.
    fn point(&mut self, place: Vec2) -> bool {
        let cell = ((place - CORNER) / KEY).floor();
        let is_key = Rect::new(0.0, 0.0, COLUMNS as f32, LETTER_ROWS as f32 + 1.0).contains(cell);
        if is_key {
            self.column = cell.x as usize;
            self.row = cell.y as usize;
        }
        is_key
    }

    fn step(&mut self, way: Nav) {
        let round = |at: usize, forward: bool, count: usize| (at + if forward { 1 } else { count - 1 }) % count;
        match way {
            Nav::Up | Nav::Down => self.row = round(self.row, way == Nav::Down, LETTER_ROWS + 1),
            _ if self.row < LETTER_ROWS => self.column = round(self.column, way == Nav::Right, COLUMNS),
            _ => self.column = first_column(round(tool_at(self.column), way == Nav::Right, TOOLS.len())),
        }
    }

    fn press(&mut self, cap: Cap, field: &mut TextField) {
        match cap {
            Cap::Letter(letter) => {
                field.insert(letter.encode_utf8(&mut [0; 4]));
                self.shifted = false;
            }
            Cap::Shift => self.shifted = !self.shifted,
            Cap::NextPage => self.page = (self.page + 1) % PAGES.len(),
            Cap::Space => _ = field.insert(" "),
            Cap::Caret(way) => field.line.step(way, Reach::Letter, false),
            Cap::Delete => {
                field.line.erase(Way::Back, Reach::Letter);
                self.shifted |= field.text().is_empty();
            }
            Cap::Done => field.finished = true,
        }
    }

    pub fn draw(&self, frame: &mut Frame, field: &TextField) {
        frame.add(LAYER, Sprite::rect(STAGE, theme::BACKGROUND.faded(0.6)));
        widgets::panel(frame, LAYER, PANEL, theme::LINE);
        field.draw_in(frame, LAYER, FIELD);
        let heading = FIELD.min + vec2(2.0, -28.0);
        frame.text(LAYER, heading, Style::bold(22.0, theme::TEXT), &field.label);
        let (length, limit) = (field.text().chars().count(), field.line.limit());
        let count = Style::regular(17.0, if length < limit { theme::QUIET } else { theme::GOLD }).right();
        frame.text(
            LAYER,
            heading.with_x(FIELD.max.x - 2.0),
            count,
            phrase!("keyboard-count", length = length, limit = limit),
        );
        widgets::hint(frame, LAYER, vec2(72.0, 663.0), Pad::East.label(), msg("cancel").text());
        for row in 0..LETTER_ROWS {
            for column in 0..COLUMNS {
                let area = key_area(row, column, 1);
                let ink = draw_key(frame, area, (row, column) == (self.row, self.column), false);
                if let Cap::Letter(letter) = self.cap(row, column) {
                    frame.text(LAYER, area.center(), Style::bold(22.0, ink).centered(), letter);
                }
            }
        }
        for (tool, &(cap, width, name, control)) in TOOLS.iter().enumerate() {
            let area = key_area(LETTER_ROWS, first_column(tool), width);
            let chosen = self.row == LETTER_ROWS && tool_at(self.column) == tool;
            let ink = draw_key(frame, area, chosen, cap == Cap::Shift && self.shifted);
            let label = Style::bold(18.0, ink).centered().within(area.size().x - 12.0);
            match cap {
                Cap::Caret(way) => {
                    let direction = if way == Way::Back { Vec2::NEG_X } else { Vec2::X };
                    props::chevron(frame, LAYER, area.center() + direction * 4.0, direction, 7.0, ink);
                }
                Cap::NextPage => frame.text(LAYER, area.center(), label, PAGES[(self.page + 1) % PAGES.len()].0),
                _ => frame.text(LAYER, area.center(), label, name),
            }
            let left = vec2(area.center().x - widgets::cap_width(control.label()) / 2.0, area.max.y + 30.0);
            widgets::key_cap(frame, LAYER, left, control.label());
        }
    }
}

/// Returns the colour for what is on it.
fn draw_key(frame: &mut Frame, area: Rect, chosen: bool, lit: bool) -> Color {
    let fill = if chosen { theme::BLUE } else { theme::LINE.mix(theme::BLUE, if lit { 0.35 } else { 0.0 }) };
    frame.add(LAYER, Sprite::rect(area, fill).rounded(9.0));
    if chosen { theme::BACKGROUND } else { theme::TEXT }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::shaping::can_draw;

    #[test]
    fn every_page_fills_the_board_with_letters_that_the_font_has() {
        assert_eq!(first_column(TOOLS.len()), COLUMNS);
        for (_, keys) in PAGES {
            let rows: Vec<usize> = keys.text().split_whitespace().map(|row| row.chars().count()).collect();
            assert_eq!(rows, [COLUMNS; LETTER_ROWS]);
            assert!(keys.text().to_uppercase().chars().chain(keys.text().chars()).all(can_draw));
        }
    }
}
