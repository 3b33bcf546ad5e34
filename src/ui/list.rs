//! A long list beside a row of buttons. Up, Down and the wheel move its selection, and the pointer must click to.

use super::{Layout, Menu, Row};
use crate::input::{Button, Key, Nav, Signal};
use crate::scene::{Frame, Rect};

const ROW_HEIGHT: f32 = 40.0;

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
    area: Rect,
    length: usize,
}

impl List {
    pub fn new(area: Rect) -> Self {
        Self { menu: Menu::new(Layout { area, row_height: ROW_HEIGHT }), area, length: 0 }
    }

    pub fn fill(&mut self, rows: impl IntoIterator<Item = Row<()>>) {
        let number = |(id, row): (usize, Row<()>)| Row::entry(id, row.label, row.widget);
        let rows: Vec<_> = rows.into_iter().enumerate().map(number).collect();
        self.length = rows.len();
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
        let page = (self.area.size().y / ROW_HEIGHT) as usize;
        let mut is_pressed = false;
        match signal {
            Signal::Key { meaning: Key::PageUp, .. } => self.select(before.saturating_sub(page)),
            Signal::Key { meaning: Key::PageDown, .. } => self.select(before + page),
            Signal::Key { meaning: Key::Home, .. } => self.select(0),
            Signal::Key { meaning: Key::End, .. } => self.select(self.length),
            Signal::Click(Button::Left, place) if self.area.contains(place) => {
                is_pressed = self.menu.handle(signal).is_some();
            }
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
