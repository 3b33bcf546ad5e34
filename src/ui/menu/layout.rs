//! Where a menu's rows go.

use glam::{Vec2, vec2};

use super::{EDGE, Menu};
use crate::scene::form::{self, THUMB, fit};
use crate::scene::{Rect, STAGE};
use crate::ui::{Look, Row, Widget};

const TILE_HEIGHT: f32 = 68.0;
/// The least height that rows are brought down to.
const CLOSEST: f32 = 40.0;

impl<Id: Copy + PartialEq> Menu<Id> {
    pub(super) fn arrange(&mut self) {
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
    }

    /// The first of the nearest rows that lie straight along `way` from the focus, which is a unit axis.
    pub(super) fn neighbour(&self, way: Vec2) -> Option<usize> {
        let from = self.places[self.focus];
        let gap = |place: &Rect| {
            let apart = (place.center() - from.center()).abs() - 0.5 * (place.size() + from.size());
            let is_ahead = (place.center() - from.center()).dot(way) > 0.0 && apart.dot(way.abs()) > -0.5;
            // Up and down, a row that is not straight ahead will do, by how far aside it is.
            let aside = apart.dot(way.perp().abs()).max(-1.0) + 1.0;
            (is_ahead && (aside == 0.0 || way.x == 0.0))
                .then(|| (8.0 * apart.dot(way.abs()) + 0.1 * aside).round() as i32)
        };
        self.places
            .iter()
            .enumerate()
            .filter_map(|(index, place)| Some((gap(place)?, index)))
            .min()
            .map(|(_, index)| index)
    }

    fn lay_out(&mut self, row_height: f32) {
        self.places.clear();
        let area = self.layout.area;
        let (mut last, mut left) = (Rect::new(area.min.x, area.min.y, 0.0, 0.0), area.min.x);
        // A menu that is one line of buttons is squeezed to stay on the stage.
        let is_one_line = self.is_one_line();
        let length: f32 =
            self.rows.iter().filter(|row| is_one_line && row.place.is_none()).map(Row::natural_width).sum();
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
            last = row.place.unwrap_or(Rect::new(corner.x, corner.y, width, height));
            self.places.push(last);
        }
    }
}
