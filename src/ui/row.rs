//! One row of a menu: what it holds, where its parts are, and how it looks.

use std::borrow::Cow;

use glam::{Vec2, vec2};

use super::{card, draw_idle_field};
use crate::scene::form::{Gesture, fit};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, stars, text, theme, widgets};
use crate::text::{Message, msg};

const LAYER: Layer = Layer::Page;
const PADDING: f32 = 24.0;

fn text_size() -> f32 {
    fit(20.0, 28.0)
}

fn stepper_width() -> f32 {
    fit(204.0, 270.0)
}

/// What a stepper's arrows take of that.
fn arrows() -> f32 {
    fit(44.0, 64.0)
}

/// One of the boxes in a [`Widget::Cells`] row.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    /// Whether it is marked as a problem.
    pub alarm: bool,
    pub width: f32,
}

impl Cell {
    pub fn width() -> f32 {
        fit(176.0, 204.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Button,
    /// A tall button with its help as a subtitle.
    Tile,
    /// A large button with its label at its foot, over a `caption` that may be empty. Its page draws what is behind them.
    Card {
        ink: Color,
        caption: String,
    },
    /// A square of a grid, which its page draws. Its label is only for the log.
    Square,
    Switch(bool),
    /// A value between two arrows.
    Stepper(String),
    /// A stepper that also takes typed digits.
    Number(String),
    Slider {
        share: f32,
        text: String,
        /// How many digits and marks its greatest number has.
        digits: usize,
    },
    /// Text of at most `limit` characters.
    Field {
        text: String,
        limit: usize,
    },
    Cells(Vec<Cell>),
    /// A button with more texts after its label, each with its width.
    Columns(Vec<(String, f32)>),
    /// A button for a level, with the stars that it has earned, or with none at all while it is locked.
    Stars(Option<u8>),
}

#[derive(Clone, Debug)]
pub struct Row<Id> {
    pub id: Id,
    /// What the log calls it. An entry of a list has none.
    pub name: Option<&'static str>,
    pub label: Cow<'static, str>,
    /// One line that explains it.
    pub help: Cow<'static, str>,
    pub widget: Widget,
    /// Its value as it would be typed.
    pub value: String,
    /// Whether it shares its line with the row before.
    pub beside: bool,
    /// Room left above it.
    pub gap: f32,
    /// Where it starts a new column, in a menu that does not scroll.
    pub corner: Option<Vec2>,
    /// Where it is, if its page has laid it out. The focus then goes to it by direction, and not in order.
    pub place: Option<Rect>,
}

/// The row that has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus<'a> {
    /// The id of its message.
    pub name: &'static str,
    pub label: &'a str,
}

/// How a row stands with the focus.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attention<'a> {
    pub focused: bool,
    pub column: usize,
    /// The digits that are shown in place of its number.
    pub typed: Option<&'a str>,
}

impl<Id> Row<Id> {
    /// A row with the label and the help of `message`.
    pub fn new(id: Id, message: Message, widget: Widget) -> Self {
        Self { name: Some(message.id()), ..Self::entry(id, message.label(), widget) }.explained(message.help())
    }

    /// A row of a list, which is named after what it stands for.
    pub fn entry(id: Id, label: impl Into<Cow<'static, str>>, widget: Widget) -> Self {
        Self {
            id,
            name: None,
            label: label.into(),
            help: "".into(),
            widget,
            value: String::new(),
            beside: false,
            gap: 0.0,
            corner: None,
            place: None,
        }
    }

    pub fn button(id: Id, message: Message) -> Self {
        Self::new(id, message, Widget::Button)
    }

    #[must_use]
    pub fn explained(self, help: impl Into<Cow<'static, str>>) -> Self {
        Self { help: help.into(), ..self }
    }

    #[must_use]
    pub fn beside(self) -> Self {
        Self { beside: true, ..self }
    }

    #[must_use]
    pub fn after_gap(self, gap: f32) -> Self {
        Self { gap, ..self }
    }

    #[must_use]
    pub fn starting_at(self, corner: Vec2) -> Self {
        Self { corner: Some(corner), ..self }
    }

    #[must_use]
    pub fn at(self, place: Rect) -> Self {
        Self { place: Some(place), ..self }
    }

    /// A line of the buttons that are `offered`.
    pub fn line_of(buttons: impl IntoIterator<Item = (bool, Id, Message)>) -> Vec<Self> {
        let offered = buttons.into_iter().filter(|&(offered, ..)| offered).enumerate();
        offered.map(|(n, (_, id, message))| Self { beside: n > 0, ..Self::button(id, message) }).collect()
    }

    /// The width that it takes on a line that it shares.
    pub fn natural_width(&self) -> f32 {
        (Style::bold(text_size(), theme::TEXT).measure(&self.label) + 2.0 * PADDING).round()
    }

    /// The part of the row's `area` that holds its value.
    pub(super) fn control(&self, area: Rect) -> Rect {
        let width = match &self.widget {
            Widget::Button | Widget::Tile | Widget::Square | Widget::Card { .. } => 0.0,
            Widget::Switch(_) => fit(92.0, 130.0),
            Widget::Stars(_) => fit(64.0, 100.0),
            Widget::Stepper(text) | Widget::Number(text) => {
                // A long value takes what the label can spare.
                let least = |text: &str| Style::bold(text::SMALLEST, theme::TEXT).measure(text).ceil();
                (least(text) + arrows()).min(area.size().x - PADDING - 20.0 - least(&self.label)).max(stepper_width())
            }
            Widget::Slider { .. } => stepper_width() * fit(1.0, 1.4),
            Widget::Field { .. } => (area.size().x * 0.56).round(),
            Widget::Cells(cells) => cells.iter().map(|cell| cell.width).sum(),
            Widget::Columns(columns) => columns.iter().map(|(_, width)| width).sum(),
        };
        Rect { min: vec2(area.max.x - 16.0 - width, area.min.y), max: vec2(area.max.x - 16.0, area.max.y) }
    }

    /// The bar of a slider.
    pub(super) fn track(&self, area: Rect) -> Rect {
        let control = self.control(area);
        let digits = if let Widget::Slider { digits, .. } = self.widget { digits } else { 0 };
        let figure = fit(76.0, 100.0) + fit(11.0, 16.0) * digits.saturating_sub(4) as f32;
        Rect::new(control.min.x + 8.0, control.center().y - 3.0, control.size().x - figure, 6.0)
    }

    /// The box of a text field.
    pub(super) fn field(&self, area: Rect) -> Rect {
        let control = self.control(area);
        Rect { min: control.min + Vec2::Y * fit(6.0, 16.0), max: control.max - Vec2::Y * fit(6.0, 16.0) }
    }

    pub(super) fn cell(&self, area: Rect, column: usize) -> Rect {
        let Widget::Cells(cells) = &self.widget else { return area };
        let before: f32 = cells[..column].iter().map(|cell| cell.width).sum();
        Rect::new(self.control(area).min.x + before, area.min.y, cells[column].width, area.size().y)
    }

    pub(super) fn mark_targets(&self, frame: &mut Frame, area: Rect) {
        let control = self.control(area);
        match &self.widget {
            Widget::Stepper(_) | Widget::Number(_) => {
                frame.target(Rect { max: control.max.with_x(control.center().x), ..control }, Gesture::Tap);
                frame.target(Rect { min: control.min.with_x(control.center().x), ..control }, Gesture::Tap);
            }
            Widget::Slider { .. } => frame.target(control, Gesture::Slide),
            Widget::Cells(cells) => {
                for column in 0..cells.len() {
                    frame.target(self.cell(area, column), Gesture::Tap);
                }
            }
            _ => frame.target(area, Gesture::Tap),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect, attention: Attention<'_>) {
        if let Widget::Card { ink, caption } = &self.widget {
            return card::draw(frame, area, &self.label, *ink, caption);
        }
        if self.widget == Widget::Square {
            return;
        }
        let control = self.control(area);
        let (left, middle) = (area.min.x + PADDING, area.center().y);
        let idle = if self.widget == Widget::Stars(None) { theme::QUIET } else { theme::TEXT };
        let ink = if attention.focused { theme::BLUE } else { idle };
        let room = control.min.x - left;
        if self.widget == Widget::Tile {
            frame.text(
                LAYER,
                vec2(left, middle - fit(13.0, 16.0)),
                Style::bold(fit(26.0, 30.0), ink).within(room),
                &self.label,
            );
            frame.text(
                LAYER,
                vec2(left, middle + fit(16.0, 19.0)),
                Style::regular(16.0, theme::QUIET).within(room),
                &self.help,
            );
            return;
        }
        let label = Style { bold: attention.focused, ..Style::regular(text_size(), ink) };
        frame.text(LAYER, vec2(left, middle), label.within(room), &self.label);

        let value = Style::regular(fit(19.0, 26.0), if attention.focused { theme::TEXT } else { theme::QUIET });
        let accent = if attention.focused { theme::BLUE } else { theme::QUIET.faded(0.6) };
        match &self.widget {
            Widget::Button | Widget::Tile | Widget::Square | Widget::Card { .. } => {}
            Widget::Stars(Some(earned)) => stars::draw_row(frame, LAYER, control.center(), fit(9.0, 14.0), *earned),
            Widget::Stars(None) => stars::draw_lock(frame, LAYER, control.center()),
            Widget::Columns(columns) => {
                let mut x = control.min.x;
                for (text, width) in columns {
                    frame.text(LAYER, vec2(x, middle), Style { size: 18.0, ..value }.within(width - 14.0), text);
                    x += width;
                }
            }
            Widget::Switch(on) => {
                let scale = fit(1.0, 1.6);
                let pill = Rect::centered(vec2(control.max.x - 6.0 - 21.0 * scale, middle), vec2(42.0, 22.0) * scale);
                frame.text(
                    LAYER,
                    vec2(pill.min.x - 12.0, middle),
                    value.right(),
                    if *on { msg("on") } else { msg("off") },
                );
                frame.add(LAYER, Sprite::rect(pill, if *on { theme::MINT } else { theme::LINE }).capped());
                let (shift, color) = if *on { (10.0, theme::BACKGROUND) } else { (-10.0, theme::QUIET) };
                frame.add(LAYER, Sprite::circle(pill.center() + Vec2::X * shift * scale, 7.5 * scale, color));
            }
            Widget::Stepper(text) | Widget::Number(text) => {
                let text = attention.typed.unwrap_or(text);
                frame.text(LAYER, control.center(), value.centered().within(control.size().x - arrows()), text);
                props::chevron(frame, LAYER, vec2(control.min.x + 4.0, middle), Vec2::NEG_X, fit(6.0, 11.0), accent);
                props::chevron(frame, LAYER, vec2(control.max.x - 4.0, middle), Vec2::X, fit(6.0, 11.0), accent);
            }
            Widget::Slider { share, text, .. } => {
                let text = attention.typed.unwrap_or(text);
                let track = self.track(area);
                props::meter(frame, LAYER, track, *share, if attention.focused { theme::BLUE } else { theme::QUIET });
                frame.add(
                    LAYER,
                    Sprite::circle(vec2(track.min.x + track.size().x * share, middle), fit(8.0, 14.0), theme::TEXT),
                );
                frame.text(LAYER, vec2(control.max.x - 6.0, middle), value.right(), text);
            }
            // The menu draws the one that is being typed in.
            Widget::Field { .. } if attention.focused => {}
            Widget::Field { text, .. } => draw_idle_field(frame, LAYER, self.field(area), text),
            Widget::Cells(cells) => {
                for (column, cell) in cells.iter().enumerate() {
                    let chosen = attention.focused && attention.column == column;
                    draw_cell(frame, self.cell(area, column).grown(fit(-5.0, -8.0)), cell, chosen);
                }
            }
        }
    }
}

fn draw_cell(frame: &mut Frame, area: Rect, cell: &Cell, chosen: bool) {
    let (fill, ink) = match (chosen, cell.alarm) {
        (true, alarm) => (if alarm { theme::RED } else { theme::BLUE }, theme::BACKGROUND),
        (false, alarm) => (
            theme::LINE.faded(if cell.text.is_empty() { 0.3 } else { 1.0 }),
            if alarm { theme::RED } else { theme::TEXT },
        ),
    };
    frame.add(LAYER, Sprite::rect(area, fill).rounded(7.0));
    if cell.alarm {
        widgets::outline(frame, LAYER, area, 7.0, theme::RED);
        frame.text(LAYER, vec2(area.min.x + 9.0, area.center().y), Style::bold(18.0, ink), "!");
    }
    frame.text(
        LAYER,
        area.center(),
        Style::bold(16.0, ink).centered().within(area.size().x - if cell.alarm { 36.0 } else { 8.0 }),
        &cell.text,
    );
}
