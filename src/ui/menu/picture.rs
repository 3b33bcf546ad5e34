//! How a menu is drawn.

use glam::Vec2;

use super::Menu;
use crate::scene::form::{self, fit};
use crate::scene::{Frame, Layer, Rect, Sprite, theme, widgets};
use crate::ui::row::Attention;
use crate::ui::{Row, Widget, card};

impl<Id: Copy + PartialEq> Menu<Id> {
    pub fn draw(&self, frame: &mut Frame) {
        let is_card = |row: &Row<Id>| matches!(row.widget, Widget::Card { .. } | Widget::Square);
        let is_on_card = self.focused().is_some_and(is_card);
        if form::is_compact() {
            let plain = self.places.iter().zip(&self.rows).filter(|(_, row)| !is_card(row));
            for place in plain.map(|(&place, _)| self.clipped(self.scrolled(place)).grown(-3.0)) {
                if place.size().y > 0.0 {
                    let corner = (place.size().y / 2.0).min(12.0);
                    frame.add(Layer::Page, Sprite::rect(place, theme::LINE.faded(0.45)).rounded(corner));
                }
            }
        }
        if self.place(self.focus).is_some() && !is_on_card {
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
        if is_on_card {
            card::draw_focus(frame, self.highlight());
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
pub fn draw_scroll_bar(frame: &mut Frame, area: Rect, scroll: f32, overflow: f32) {
    if overflow > 0.0 {
        let scale = area.size().y / (area.size().y + overflow);
        let bar = |top: f32, height: f32| Rect::new(area.max.x + 8.0, area.min.y + top, fit(4.0, 7.0), height);
        frame.add(Layer::Page, Sprite::rect(bar(0.0, area.size().y), theme::LINE).capped());
        frame.add(Layer::Page, Sprite::rect(bar(scroll * scale, area.size().y * scale), theme::QUIET).capped());
    }
}
