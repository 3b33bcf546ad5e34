//! What keys, pads, the mouse and fingers do to a menu.

use std::time::Duration;

use glam::Vec2;

use super::{Act, EDGE, Grip, Menu, Typed};
use crate::input::{Button, Key, Nav, PadControl, Signal};
use crate::scene::Rect;
use crate::scene::form::{self, fit};
use crate::ui::{TextField, Widget};

/// How long an arrow is held with the mouse before it repeats, and the time between repeats.
const REPEAT: [Duration; 2] = [Duration::from_millis(380), Duration::from_millis(60)];

impl<Id: Copy + PartialEq> Menu<Id> {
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
            _ if self.rows[self.focus].place.is_some() && signal.shortcut() != Some(Key::Tab) => {
                self.roam(signal.nav()?, signal.repeats())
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

    /// Moves among rows that their page has laid out. Where there is none that way, it takes the next in order.
    fn roam(&mut self, nav: Nav, repeats: u32) -> Option<Act> {
        let way = match nav {
            Nav::Up => Vec2::NEG_Y,
            Nav::Down => Vec2::Y,
            Nav::Left => Vec2::NEG_X,
            Nav::Right => Vec2::X,
            _ => return self.navigate(nav, repeats),
        };
        match self.neighbour(way) {
            Some(index) => self.move_focus(index),
            None => self.step_focus(way.element_sum() as isize, repeats == 0),
        }
        None
    }

    fn navigate(&mut self, nav: Nav, repeats: u32) -> Option<Act> {
        let direction = if matches!(nav, Nav::Up | Nav::Left) { -1 } else { 1 };
        match (nav, &self.rows[self.focus].widget) {
            (Nav::Up | Nav::Down, _) | (Nav::Accept, Widget::Field { .. }) => {
                self.step_focus(direction as isize, repeats == 0)
            }
            (
                Nav::Accept,
                Widget::Button
                | Widget::Tile
                | Widget::Square
                | Widget::Card { .. }
                | Widget::Columns(_)
                | Widget::Stars(_),
            ) => {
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
}

fn stride(direction: i32, repeats: u32) -> Act {
    Act::Step(direction * if repeats > 20 { 10 } else { 1 })
}
