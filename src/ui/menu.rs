//! A list of rows with a focus, worked by keyboard, mouse, pad or finger.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::row::{Attention, Focus, Row, Widget};
use super::{Look, TextField};
use crate::input::{Button, Nav, PadControl, Signal};
use crate::scene::form::{self, THUMB, fit};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, theme, widgets};

/// How long the highlight takes to reach a row.
const GLIDE: Duration = Duration::from_millis(110);
/// How long an arrow is held with the mouse before it repeats, and the time between repeats.
const REPEAT: [Duration; 2] = [Duration::from_millis(380), Duration::from_millis(60)];
const TILE_HEIGHT: f32 = 68.0;
/// The least height that rows are brought down to.
const CLOSEST: f32 = 40.0;
/// What a line of buttons leaves free at the right of the stage.
const EDGE: f32 = 16.0;
/// How much of a row may be scrolled out of the area while its words are still shown.
const OVERHANG: f32 = 26.0;

/// What the player did to a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Press,
    /// Move its value by this many steps. A direction that is held long takes ten at a time.
    Step(i32),
    /// Put its slider at this share.
    Slide(f32),
    /// Give it this text.
    Type(String),
    PressCell(usize),
    ClearCell(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Rows that do not fit are scrolled.
    pub area: Rect,
    pub row_height: f32,
    /// How many rows stand side by side.
    pub columns: usize,
}

/// What the left button took hold of, on the focused row.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Slider,
    Arrow { direction: i32, repeats: u32, due: Duration },
}

/// The number that has been typed since the focus came to its row.
#[derive(Clone, Debug)]
struct Typed {
    digits: String,
    /// What the row goes back to when they are all erased.
    before: String,
}

#[derive(Clone, Debug)]
pub struct Menu<Id> {
    /// It takes effect with the next rows.
    pub layout: Layout,
    rows: Vec<Row<Id>>,
    /// Where each row is before scrolling.
    places: Vec<Rect>,
    focus: usize,
    column: usize,
    scroll: f32,
    /// Whether a finger has scrolled since the focus last moved, which may then be out of view.
    is_dragged: bool,
    /// Where the highlight set out from, and the time that it has left.
    glide: (Rect, Duration),
    grip: Option<Grip>,
    typed: Option<Typed>,
    /// That of the focused row, if it has one.
    field: Option<TextField>,
}

impl<Id: Copy + PartialEq> Menu<Id> {
    pub fn new(layout: Layout) -> Self {
        let (rows, places, glide) = Default::default();
        Self {
            layout,
            rows,
            places,
            focus: 0,
            column: 0,
            scroll: 0.0,
            is_dragged: false,
            glide,
            grip: None,
            typed: None,
            field: None,
        }
    }

    /// Replaces the rows, keeping the focus on the same one if it is still there.
    pub fn set_rows(&mut self, rows: Vec<Row<Id>>) {
        let same = self.focused().and_then(|old| rows.iter().position(|row| row.id == old.id));
        self.field.take_if(|_| same.is_none());
        self.focus = same.unwrap_or(self.focus.min(rows.len().saturating_sub(1)));
        self.rows = rows;
        // Rows that nearly fit are set closer, to spare a scroll.
        let usual = self.layout.row_height;
        let fits = [usual, usual - 2.0, usual - 4.0].into_iter().filter(|&height| height >= fit(CLOSEST, THUMB)).any(
            |height| {
                self.lay_out(height);
                self.overflow() == 0.0
            },
        );
        if !fits {
            self.lay_out(usual);
        }
        self.reveal_focus();
    }

    fn lay_out(&mut self, row_height: f32) {
        self.places.clear();
        let area = self.layout.area;
        let (mut last, mut left) = (Rect::new(area.min.x, area.min.y, 0.0, 0.0), area.min.x);
        // A menu that is one line of buttons is squeezed to stay on the stage.
        let is_one_line = self.is_one_line();
        let length: f32 = self.rows.iter().filter(|_| is_one_line).map(Row::natural_width).sum();
        let squeeze = ((STAGE.max.x - EDGE - left) / length.max(1.0)).min(1.0);
        for (index, row) in self.rows.iter().enumerate() {
            let shares_line = row.beside || self.rows.get(index + 1).is_some_and(|next| next.beside);
            let is_footer = area == Look::FOOT;
            let width = match shares_line || is_footer {
                true => (row.natural_width() * squeeze).floor().max(fit(0.0, THUMB)),
                false => area.size().x / self.layout.columns as f32,
            };
            let height = if row.widget == Widget::Tile { TILE_HEIGHT.max(row_height) } else { row_height };
            let corner = if form::is_compact() {
                // Rows follow each other, in as many lines as they take.
                let may_follow = row.beside || (self.layout.columns > 1 && index > 0);
                let fits = is_one_line || last.max.x + width <= area.max.x + 0.5;
                if may_follow && fits { vec2(last.max.x, last.min.y) } else { vec2(left, last.max.y) }
            } else {
                left = row.corner.map_or(left, |corner| corner.x);
                let next = if row.beside { vec2(last.max.x, last.min.y) } else { vec2(left, last.max.y) };
                row.corner.unwrap_or(next) + Vec2::Y * row.gap
            };
            last = Rect::new(corner.x, corner.y, width, height);
            self.places.push(last);
        }
    }

    pub(super) fn is_one_line(&self) -> bool {
        self.rows.iter().skip(1).all(|row| row.beside)
    }

    /// Where a row is on the stage, if it is in view.
    pub fn place_of(&self, id: Id) -> Option<Rect> {
        self.place(self.rows.iter().position(|row| row.id == id)?)
    }

    pub fn focused(&self) -> Option<&Row<Id>> {
        self.rows.get(self.focus)
    }

    pub fn focus(&self) -> Option<Focus<'_>> {
        let row = self.focused()?;
        Some(Focus { name: row.name?, label: &row.label })
    }

    /// The chosen cell, in a row of cells.
    pub fn column(&self) -> usize {
        self.column
    }

    pub fn field(&self) -> Option<&TextField> {
        self.field.as_ref()
    }

    pub fn field_mut(&mut self) -> Option<&mut TextField> {
        self.field.as_mut()
    }

    pub fn focus_on(&mut self, id: Id) {
        if let Some(index) = self.rows.iter().position(|row| row.id == id) {
            self.move_focus(index);
            self.glide.1 = Duration::ZERO;
        }
    }

    fn move_focus(&mut self, index: usize) {
        if index != self.focus {
            self.glide = (self.highlight(), GLIDE);
            self.focus = index;
            self.typed = None;
            self.grip = None;
            self.field = None;
            self.is_dragged = false;
            self.reveal_focus();
        }
    }

    fn step_focus(&mut self, by: isize, wraps: bool) {
        let (to, count) = (self.focus as isize + by, self.rows.len() as isize);
        self.move_focus(if wraps { to.rem_euclid(count) } else { to.clamp(0, count - 1) } as usize);
    }

    /// How far the rows reach below the area.
    fn overflow(&self) -> f32 {
        self.places.last().map_or(0.0, |last| (last.max.y - self.layout.area.max.y).max(0.0))
    }

    fn reveal_focus(&mut self) {
        let (area, Some(place)) = (self.layout.area, self.places.get(self.focus)) else { return };
        if !self.is_dragged {
            self.scroll = self.scroll.max(place.max.y - area.max.y).min(place.min.y - area.min.y);
        }
        self.scroll = self.scroll.clamp(0.0, self.overflow());
        let row = &self.rows[self.focus];
        if let (Widget::Field { text, limit }, Some(place)) = (&row.widget, self.place(self.focus)) {
            let area = row.field(place);
            self.field.get_or_insert_with(|| TextField::new(&row.label, text, *limit, area)).area = area;
        }
    }

    fn scrolled(&self, place: Rect) -> Rect {
        Rect { min: place.min - Vec2::Y * self.scroll, max: place.max - Vec2::Y * self.scroll }
    }

    fn place(&self, index: usize) -> Option<Rect> {
        let (place, area) = (self.scrolled(*self.places.get(index)?), self.layout.area.grown(fit(0.5, OVERHANG)));
        (place.min.y >= area.min.y && place.max.y <= area.max.y).then_some(place)
    }

    /// The part of a place that is not scrolled out of the area.
    fn clipped(&self, place: Rect) -> Rect {
        let within = |corner: Vec2| corner.with_y(corner.y.clamp(self.layout.area.min.y, self.layout.area.max.y));
        Rect { min: within(place.min), max: within(place.max) }
    }

    fn row_at(&self, point: Vec2) -> Option<(usize, Rect)> {
        let is_hit = |place: &Rect| self.clipped(*place).contains(point);
        (0..self.rows.len()).find_map(|index| Some((index, self.place(index).filter(is_hit)?)))
    }

    fn highlight(&self) -> Rect {
        let (from, left) = self.glide;
        let to = self.place(self.focus).unwrap_or_default();
        let behind = left.div_duration_f32(GLIDE) * left.div_duration_f32(GLIDE);
        Rect { min: to.min.lerp(from.min, behind), max: to.max.lerp(from.max, behind) }
    }

    /// Moves the focus or reports what was done to the focused row. Going back is the screen's business.
    pub fn handle(&mut self, signal: Signal) -> Option<(Id, Act)> {
        self.focused()?;
        let act = match signal {
            Signal::Pointer(point) => self.point(point),
            Signal::Click(Button::Left, point) => self.click(point),
            Signal::Release(Button::Left) | Signal::FocusLost => {
                self.grip = None;
                None
            }
            Signal::Wheel(notches) => {
                self.step_focus(-(notches as isize), false);
                None
            }
            Signal::Scroll { at, by } => {
                if self.layout.area.grown(EDGE).contains(at) {
                    self.is_dragged = true;
                    self.scroll -= by;
                    self.reveal_focus();
                }
                None
            }
            Signal::Text(letter) => self.type_digit(letter),
            Signal::Pad { control: PadControl::South, .. } if self.field.is_some() => {
                self.field.as_mut()?.wants_keyboard = true;
                None
            }
            _ => self.navigate(signal.nav()?, signal.repeats()),
        };
        Some((self.rows[self.focus].id, act?))
    }

    fn point(&mut self, point: Vec2) -> Option<Act> {
        match self.grip {
            Some(Grip::Slider) => {
                let track = self.rows[self.focus].track(self.place(self.focus)?);
                return Some(Act::Slide(((point.x - track.min.x) / track.size().x).clamp(0.0, 1.0)));
            }
            Some(Grip::Arrow { .. }) => return None,
            // A nudged mouse must not take the keys away from a name that is being typed.
            None if self.field.is_some() => return None,
            None => {}
        }
        self.hover(point);
        None
    }

    /// Focuses the row and the cell under the pointer. Returns the row's place.
    fn hover(&mut self, point: Vec2) -> Option<Rect> {
        let (index, place) = self.row_at(point)?;
        let scroll = self.scroll;
        self.move_focus(index);
        // A row that is half in view must not slide from under the pointer.
        if self.scroll != scroll {
            self.is_dragged = true;
            self.scroll = scroll;
            self.reveal_focus();
        }
        let row = &self.rows[index];
        if let Widget::Cells(cells) = &row.widget {
            self.column = (0..cells.len()).rfind(|&column| row.cell(place, column).min.x <= point.x).unwrap_or(0);
        }
        Some(place)
    }

    fn click(&mut self, point: Vec2) -> Option<Act> {
        let place = self.hover(point)?;
        let row = &self.rows[self.focus];
        let control = row.control(place).grown(10.0);
        match row.widget {
            Widget::Stepper(_) | Widget::Number(_) if control.contains(point) => {
                let direction = if point.x < control.min.x + fit(54.0, control.size().x / 2.0) { -1 } else { 1 };
                if matches!(row.widget, Widget::Number(_)) {
                    self.grip = Some(Grip::Arrow { direction, repeats: 0, due: REPEAT[0] });
                }
                self.typed = None;
                Some(Act::Step(direction))
            }
            Widget::Slider { .. } if control.contains(point) => {
                self.grip = Some(Grip::Slider);
                self.typed = None;
                self.point(point)
            }
            Widget::Field { .. } => None,
            // A finger cannot hover, so this is how it asks for a row's help.
            Widget::Stepper(_) | Widget::Number(_) if form::is_compact() => None,
            Widget::Cells(_) if form::is_compact() && !control.contains(point) => None,
            _ => self.navigate(Nav::Accept, 0),
        }
    }

    fn navigate(&mut self, nav: Nav, repeats: u32) -> Option<Act> {
        let direction = if matches!(nav, Nav::Up | Nav::Left) { -1 } else { 1 };
        match (nav, &self.rows[self.focus].widget) {
            (Nav::Up | Nav::Down, _) | (Nav::Accept, Widget::Field { .. }) => {
                self.step_focus(direction as isize, repeats == 0)
            }
            (Nav::Accept, Widget::Button | Widget::Tile | Widget::Columns(_) | Widget::Stars(_)) => {
                return Some(Act::Press);
            }
            (Nav::Accept, Widget::Cells(_)) => return Some(Act::PressCell(self.column)),
            (Nav::Clear, Widget::Cells(_)) => return Some(Act::ClearCell(self.column)),
            (Nav::Left | Nav::Right, Widget::Cells(cells)) => {
                self.column = self.column.saturating_add_signed(direction as isize).min(cells.len() - 1);
            }
            (Nav::Left | Nav::Right, Widget::Button) => {
                let later = if direction < 0 { self.focus } else { self.focus + 1 };
                if self.rows.get(later).is_some_and(|row| row.beside) {
                    self.step_focus(direction as isize, false);
                }
            }
            (Nav::Accept, Widget::Number(_)) if self.typed.is_some() => self.typed = None,
            (Nav::Left | Nav::Right, Widget::Number(_) | Widget::Slider { .. }) => {
                self.typed = None;
                return Some(stride(direction, repeats));
            }
            (Nav::Accept | Nav::Left | Nav::Right, Widget::Switch(_) | Widget::Stepper(_) | Widget::Number(_))
                if repeats == 0 =>
            {
                return Some(Act::Step(direction));
            }
            (Nav::Clear, Widget::Number(_) | Widget::Slider { .. }) => {
                let typed = self.typed.as_mut()?;
                typed.digits.pop();
                return Some(Act::Type(if typed.digits.is_empty() { &typed.before } else { &typed.digits }.clone()));
            }
            _ => {}
        }
        None
    }

    fn type_digit(&mut self, letter: char) -> Option<Act> {
        let length = self.typed.as_ref().map_or(0, |typed| typed.digits.len());
        let accepted = match self.rows[self.focus].widget {
            Widget::Number(_) | Widget::Slider { .. } => length < 8 && (letter.is_ascii_digit() || letter == '.'),
            _ => false,
        };
        if !accepted {
            return None;
        }
        let before = self.rows[self.focus].value.clone();
        let typed = self.typed.get_or_insert(Typed { digits: String::new(), before });
        typed.digits.push(letter);
        Some(Act::Type(typed.digits.clone()))
    }

    /// Moves the highlight, reports what was typed in a field, and repeats an arrow that the mouse holds.
    pub fn update(&mut self, elapsed: Duration) -> Option<(Id, Act)> {
        self.glide.1 = self.glide.1.saturating_sub(elapsed);
        if let Some(text) = self.field.as_mut().and_then(TextField::take_change) {
            return Some((self.rows[self.focus].id, Act::Type(text)));
        }
        if self.field.as_mut().is_some_and(TextField::take_finished) {
            self.step_focus(1, true);
        }
        let Some(Grip::Arrow { direction, repeats, due }) = &mut self.grip else { return None };
        *due = due.saturating_sub(elapsed);
        if !due.is_zero() {
            return None;
        }
        *due = REPEAT[1];
        *repeats += 1;
        Some((self.rows[self.focus].id, stride(*direction, *repeats)))
    }

    pub fn is_scrolled(&self) -> bool {
        self.scroll > 0.0
    }

    pub fn is_moving(&self) -> bool {
        !self.glide.1.is_zero() || matches!(self.grip, Some(Grip::Arrow { .. }))
    }

    pub fn draw(&self, frame: &mut Frame) {
        if form::is_compact() {
            for place in self.places.iter().map(|&place| self.clipped(self.scrolled(place)).grown(-3.0)) {
                if place.size().y > 0.0 {
                    let corner = (place.size().y / 2.0).min(12.0);
                    frame.add(Layer::Page, Sprite::rect(place, theme::LINE.faded(0.45)).rounded(corner));
                }
            }
        }
        if self.place(self.focus).is_some() {
            self.draw_highlight(frame);
        }
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(place) = self.place(index) {
                let focused = index == self.focus;
                let typed =
                    self.typed.as_ref().map(|typed| &*typed.digits).filter(|digits| focused && !digits.is_empty());
                row.draw(frame, place, Attention { focused, column: self.column, typed });
                row.mark_targets(frame, place);
            }
        }
        if let Some(field) = self.field.as_ref().filter(|_| self.place(self.focus).is_some()) {
            field.draw(frame, Layer::Page);
        }
        draw_scroll_bar(frame, self.layout.area, self.scroll, self.overflow());
    }

    fn draw_highlight(&self, frame: &mut Frame) {
        let inset = fit(Vec2::Y, Vec2::splat(3.0));
        let Rect { min, max } = self.clipped(self.highlight());
        let highlight = Rect { min: min + inset, max: max - inset };
        let shape = Sprite::rect(highlight, theme::PANEL.mix(theme::BLUE, 0.07)).rounded(12.0);
        if frame.is_rich() {
            frame.add(Layer::Page, shape.halo(18.0, theme::BLUE.faded(0.28)));
        }
        frame.add(Layer::Page, shape);
        widgets::outline(frame, Layer::Page, highlight, 12.0, theme::BLUE);
    }
}

/// Draws it to the right of `area`, if anything overflows that.
pub(super) fn draw_scroll_bar(frame: &mut Frame, area: Rect, scroll: f32, overflow: f32) {
    if overflow > 0.0 {
        let scale = area.size().y / (area.size().y + overflow);
        let bar = |top: f32, height: f32| Rect::new(area.max.x + 8.0, area.min.y + top, fit(4.0, 7.0), height);
        frame.add(Layer::Page, Sprite::rect(bar(0.0, area.size().y), theme::LINE).capped());
        frame.add(Layer::Page, Sprite::rect(bar(scroll * scale, area.size().y * scale), theme::QUIET).capped());
    }
}

fn stride(direction: i32, repeats: u32) -> Act {
    Act::Step(direction * if repeats > 20 { 10 } else { 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Key;

    fn menu(widgets: impl IntoIterator<Item = Widget>) -> Menu<usize> {
        let mut menu = Menu::new(Layout { area: Rect::new(0.0, 0.0, 500.0, 120.0), row_height: 40.0, columns: 1 });
        menu.set_rows(widgets.into_iter().enumerate().map(|(id, widget)| Row::entry(id, "Row", widget)).collect());
        menu
    }

    fn key(key: Key) -> Signal {
        Signal::press(key)
    }

    #[test]
    fn the_focus_wraps_and_scrolls_and_clicks_follow_the_scroll() {
        let mut menu = menu(vec![Widget::Button; 5]);
        menu.handle(key(Key::ArrowUp));
        assert_eq!(menu.handle(key(Key::Enter)), Some((4, Act::Press)));
        assert_eq!(menu.handle(Signal::Click(Button::Left, vec2(50.0, 10.0))), Some((2, Act::Press)));
        assert_eq!(menu.handle(Signal::Click(Button::Left, vec2(50.0, 130.0))), None);
        let held = Signal::Key { key: Key::Enter, meaning: Key::Enter, held: Default::default(), repeats: 1 };
        assert_eq!(menu.handle(held), None);
    }

    #[test]
    fn the_highlight_comes_to_rest_within_150_ms() {
        let mut menu = menu(vec![Widget::Button; 2]);
        menu.handle(key(Key::ArrowDown));
        assert!(menu.is_moving());
        menu.update(Duration::from_millis(149));
        assert!(!menu.is_moving() && menu.highlight() == Rect::new(0.0, 40.0, 500.0, 40.0));
    }

    #[test]
    fn a_slider_follows_a_drag_even_off_its_row() {
        let mut menu = menu([Widget::Slider { share: 0.0, text: String::new() }, Widget::Button]);
        // The track runs from 288 to 416.
        assert_eq!(menu.handle(Signal::Click(Button::Left, vec2(320.0, 20.0))), Some((0, Act::Slide(0.25))));
        assert_eq!(menu.handle(Signal::Pointer(vec2(900.0, 60.0))), Some((0, Act::Slide(1.0))));
        menu.handle(Signal::Release(Button::Left));
        assert_eq!(menu.handle(Signal::Pointer(vec2(300.0, 20.0))), None);
    }
}
