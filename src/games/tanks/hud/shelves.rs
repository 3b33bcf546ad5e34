//! Wares on shelves, a group to each, beside a window and words for one of them. The shop, the draft and the list of
//! weapons are all made of this.

use glam::{IVec2, Vec2, vec2};

use crate::games::tanks::art::weapons::{card, describe, draw_icon, listed};
use crate::games::tanks::sim::Ware;
use crate::games::tanks::sim::design::Figures;
use crate::scene::{Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::text::msg;

const CORNER: Vec2 = vec2(146.0, 108.0);
const CELL: Vec2 = vec2(70.0, 65.0);
/// Where a weapon is shown firing.
pub const WINDOW: Rect = Rect::new(800.0, 110.0, 460.0, 230.0);

pub struct Shelves(Vec<Vec<Ware>>);

impl Shelves {
    pub fn of(is_there: impl Fn(Ware) -> bool) -> Self {
        let wares: Vec<Ware> = listed().filter(|&ware| is_there(ware)).collect();
        Self(wares.chunk_by(|a, b| card(*a).group == card(*b).group).map(Vec::from).collect())
    }

    pub fn cells(&self) -> impl Iterator<Item = (Ware, Rect)> {
        self.0.iter().enumerate().flat_map(|(y, shelf)| {
            shelf.iter().enumerate().map(move |(x, &ware)| {
                let min = CORNER + CELL * vec2(x as f32, y as f32);
                (ware, Rect { min, max: min + CELL }.grown(-2.0))
            })
        })
    }

    pub fn cell(&self, ware: Ware) -> Option<Rect> {
        self.cells().find(|&(known, _)| known == ware).map(|(_, cell)| cell)
    }

    pub fn at(&self, place: Vec2) -> Option<Ware> {
        self.cells().find(|(_, cell)| cell.grown(2.0).contains(place)).map(|(ware, _)| ware)
    }

    /// The ware that is a `step` from another, going round at the edges.
    pub fn beside(&self, ware: Ware, step: IVec2) -> Ware {
        let place_in = |(y, shelf): (usize, &Vec<Ware>)| Some((shelf.iter().position(|&known| known == ware)?, y));
        let Some((x, y)) = self.0.iter().enumerate().find_map(place_in) else { return ware };
        let shelf = &self.0[(y as i32 + step.y).rem_euclid(self.0.len() as i32) as usize];
        shelf[(x.min(shelf.len() - 1) as i32 + step.x).rem_euclid(shelf.len() as i32) as usize]
    }

    /// Draws the name of each shelf, and an empty box for each ware.
    pub fn draw(&self, frame: &mut Frame, layer: Layer) {
        for (y, shelf) in self.0.iter().enumerate() {
            let at = vec2(20.0, CORNER.y + CELL.y * (y as f32 + 0.5));
            frame.text(layer, at, Style::CAPTION.within(CORNER.x - 22.0), card(shelf[0]).group.label());
        }
        for (_, cell) in self.cells() {
            frame.add(layer, Sprite::rect(cell, theme::PANEL).rounded(9.0));
        }
    }
}

/// Draws the frame of the window, with the ware's icon in it unless it `is_shown` firing, and the words under that.
pub fn draw_details(frame: &mut Frame, layer: Layer, ware: Ware, figures: Figures, is_shown: bool) {
    let (card, left, width) = (card(ware), WINDOW.min.x + 4.0, WINDOW.size().x - 8.0);
    if !is_shown {
        frame.add(layer, Sprite::rect(WINDOW, theme::PANEL).rounded(12.0));
        draw_icon(frame, layer, WINDOW.center(), 5.0, ware);
    }
    widgets::outline(frame, layer, WINDOW.grown(1.0), 13.0, theme::LINE);
    frame.text(layer, vec2(left, WINDOW.max.y + 32.0), Style::bold(28.0, card.color).within(width), card.name);
    let summary = match ware {
        Ware::Weapon(_) => describe(figures),
        Ware::Item(item) if item.is_automatic() => msg("ware-figures.automatic").into(),
        Ware::Item(_) => msg("ware-figures.free").into(),
    };
    let line = if summary.is_empty() { 68.0 } else { 98.0 };
    frame.text(layer, vec2(left, WINDOW.max.y + 66.0), Style::bold(17.0, theme::GOLD).within(width), summary);
    frame.paragraph(
        layer,
        vec2(left, WINDOW.max.y + line),
        Style::regular(18.0, theme::TEXT),
        width,
        card.name.help().text(),
    );
}
