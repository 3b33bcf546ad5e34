//! A list of rows with a focus, worked by keyboard, mouse, pad or finger.

mod layout;
mod picture;
mod working;

use std::time::Duration;

use glam::Vec2;

use super::TextField;
use super::row::{Focus, Row, Widget};
use crate::scene::Rect;
use crate::scene::form::fit;
pub(super) use picture::draw_scroll_bar;

/// How long the highlight takes to reach a row.
const GLIDE: Duration = Duration::from_millis(110);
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
        self.arrange();
        self.reveal_focus();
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

    pub fn is_scrolled(&self) -> bool {
        self.scroll > 0.0
    }

    pub fn is_moving(&self) -> bool {
        !self.glide.1.is_zero() || matches!(self.grip, Some(Grip::Arrow { .. }))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::input::{Button, Key, Signal};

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
        let mut menu = menu([Widget::Slider { share: 0.0, text: String::new(), digits: 3 }, Widget::Button]);
        // The track runs from 288 to 416.
        assert_eq!(menu.handle(Signal::Click(Button::Left, vec2(320.0, 20.0))), Some((0, Act::Slide(0.25))));
        assert_eq!(menu.handle(Signal::Pointer(vec2(900.0, 60.0))), Some((0, Act::Slide(1.0))));
        menu.handle(Signal::Release(Button::Left));
        assert_eq!(menu.handle(Signal::Pointer(vec2(300.0, 20.0))), None);
    }
}
