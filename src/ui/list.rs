//! A long list beside a row of buttons. Up, Down and the wheel move its selection, and the pointer must click to.

use super::{Layout, Menu, Row};
use crate::input::{Button, Key, Nav, Signal};
use crate::scene::form::{THUMB, fit};
use crate::scene::{Frame, Rect};

fn layout(areas: [Rect; 2]) -> Layout {
    Layout { area: fit(areas[0], areas[1]), row_height: fit(40.0, THUMB), columns: 1 }
}

/// What a signal did to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browsed {
    Moved,
    Stayed,
    /// A click on the row that was already selected.
    Opened,
}

#[derive(Clone, Debug)]
pub struct List {
    menu: Menu<usize>,
    /// In the full form, and in the compact one.
    areas: [Rect; 2],
    length: usize,
}

impl List {
    pub fn new(full: Rect, compact: Rect) -> Self {
        let areas = [full, compact];
        Self { menu: Menu::new(layout(areas)), areas, length: 0 }
    }

    /// Whether the form has changed since it was filled, so that it must be filled again.
    pub fn is_outdated(&self) -> bool {
        self.menu.layout != layout(self.areas)
    }

    pub fn fill(&mut self, rows: impl IntoIterator<Item = Row<()>>) {
        let number = |(id, row): (usize, Row<()>)| Row::entry(id, row.label, row.widget);
        let rows: Vec<_> = rows.into_iter().enumerate().map(number).collect();
        self.length = rows.len();
        self.menu.layout = layout(self.areas);
        self.menu.set_rows(rows);
    }

    /// Which row is selected. An empty list says 0.
    pub fn index(&self) -> usize {
        self.menu.focused().map_or(0, |row| row.id)
    }

    pub fn select(&mut self, index: usize) {
        self.menu.focus_on(index.min(self.length.saturating_sub(1)));
    }

    /// Returns nothing for a signal that is not meant for a list.
    pub fn handle(&mut self, signal: Signal) -> Option<Browsed> {
        let before = self.index();
        let Layout { area, row_height, .. } = self.menu.layout;
        let page = (area.size().y / row_height) as usize;
        let mut is_pressed = false;
        match signal {
            Signal::Key { meaning: Key::PageUp, .. } => self.select(before.saturating_sub(page)),
            Signal::Key { meaning: Key::PageDown, .. } => self.select(before + page),
            Signal::Key { meaning: Key::Home, .. } => self.select(0),
            Signal::Key { meaning: Key::End, .. } => self.select(self.length),
            Signal::Click(Button::Left, place) if area.contains(place) => {
                is_pressed = self.menu.handle(signal).is_some();
            }
            Signal::Scroll { at, .. } if area.contains(at) => _ = self.menu.handle(signal),
            _ if matches!(signal, Signal::Wheel(_)) || matches!(signal.nav(), Some(Nav::Up | Nav::Down)) => {
                self.menu.handle(signal);
            }
            _ => return None,
        }
        // A list gets no time, so its highlight must not set out on a glide.
        self.select(self.index());
        Some(if self.index() != before {
            Browsed::Moved
        } else if is_pressed {
            Browsed::Opened
        } else {
            Browsed::Stayed
        })
    }

    pub fn draw(&self, frame: &mut Frame) {
        if self.length > 0 {
            self.menu.draw(frame);
        }
    }
}
