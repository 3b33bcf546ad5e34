//! Wares on shelves, a group to each, beside a window and words for one of them. The shop, the draft and the list of
//! weapons are all made of this. The compact form has a tab for each shelf, and shows only the one that is open.

use glam::{IVec2, Vec2, vec2};

use crate::games::tanks::art::weapons::{card, describe, draw_icon, listed};
use crate::games::tanks::sim::Ware;
use crate::games::tanks::sim::design::Figures;
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, Style, buttons, theme, widgets};
use crate::text::{Message, msg};

const CORNER: Vec2 = vec2(146.0, 108.0);
const CELL: Vec2 = vec2(70.0, 65.0);
/// Where a weapon is shown firing.
pub const WINDOW: Rect = Rect::new(800.0, 110.0, 460.0, 230.0);

/// The first tab and the first cell of the compact form, and how many of each are in a line.
const TABS: (Rect, usize) = (Rect::new(12.0, 112.0, 194.0, THUMB), 4);
const LARGE_CELLS: (Rect, usize) = (Rect::new(12.0, 296.0, 258.0, 110.0), 3);

/// The place at `index` of a grid.
pub fn in_grid((first, columns): (Rect, usize), index: usize) -> Rect {
    let shift = first.size() * vec2((index % columns) as f32, (index / columns) as f32);
    Rect { min: first.min + shift, max: first.max + shift }
}

pub struct Shelves {
    shelves: Vec<Vec<Ware>>,
    /// The index of the one that the compact form shows.
    open: usize,
}

impl Shelves {
    pub fn of(is_there: impl Fn(Ware) -> bool, chosen: Option<Ware>) -> Self {
        let wares: Vec<Ware> = listed().filter(|&ware| is_there(ware)).collect();
        let shelves: Vec<Vec<Ware>> = wares.chunk_by(|a, b| card(*a).group == card(*b).group).map(Vec::from).collect();
        let open = shelves.iter().position(|shelf| chosen.is_some_and(|ware| shelf.contains(&ware))).unwrap_or(0);
        Self { shelves, open }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Ware, Rect)> {
        let shown = self.shelves.iter().enumerate().filter(|&(y, _)| !is_compact() || y == self.open);
        shown.flat_map(|(y, shelf)| {
            shelf.iter().enumerate().map(move |(x, &ware)| {
                let min = CORNER + CELL * vec2(x as f32, y as f32);
                (ware, fit(Rect { min, max: min + CELL }, in_grid(LARGE_CELLS, x)).grown(-2.0))
            })
        })
    }

    /// The first ware of the shelf whose tab is at `place`, unless that is open already.
    pub fn behind_tab(&self, place: Vec2) -> Option<Ware> {
        let index = (0..self.shelves.len()).find(|&index| is_compact() && in_grid(TABS, index).contains(place))?;
        (index != self.open).then(|| self.shelves[index][0])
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
        let Some((x, y)) = self.shelves.iter().enumerate().find_map(place_in) else { return ware };
        let shelf = &self.shelves[(y as i32 + step.y).rem_euclid(self.shelves.len() as i32) as usize];
        shelf[(x.min(shelf.len() - 1) as i32 + step.x).rem_euclid(shelf.len() as i32) as usize]
    }

    /// Draws the name of each shelf, and an empty box for each ware.
    pub fn draw(&self, frame: &mut Frame, layer: Layer) {
        for (y, shelf) in self.shelves.iter().enumerate() {
            let name = card(shelf[0]).group.label();
            if is_compact() {
                draw_tab(frame, layer, in_grid(TABS, y), name, y == self.open);
            } else {
                let at = vec2(20.0, CORNER.y + CELL.y * (y as f32 + 0.5));
                frame.text(layer, at, Style::CAPTION.within(CORNER.x - 22.0), name);
            }
        }
        for (ware, cell) in self.cells() {
            frame.add(layer, Sprite::rect(cell, theme::PANEL.mix(card(ware).color, 0.13)).rounded(9.0));
            frame.target(cell, Gesture::Tap);
        }
    }
}

pub fn draw_tab(frame: &mut Frame, layer: Layer, area: Rect, name: Message, is_open: bool) {
    buttons::face(frame, layer, area, Gesture::Tap, if is_open { theme::BLUE } else { theme::LINE });
    let ink = if is_open { theme::BACKGROUND } else { theme::TEXT };
    frame.text(layer, area.center(), Style::bold(22.0, ink).centered().within(area.size().x - 14.0), name);
}

/// Where the icon goes in a cell. A compact cell has room for the ware's name too, which this draws, `raised`
/// above the middle.
pub fn label_cell(frame: &mut Frame, layer: Layer, cell: Rect, ware: Ware, raised: f32) -> Vec2 {
    if !is_compact() {
        return cell.center();
    }
    let (style, left) = (Style::bold(24.0, theme::TEXT), vec2(cell.min.x + 66.0, cell.center().y - raised));
    widgets::line_or_two(frame, layer, left, style, cell.size().x - 80.0, card(ware).name.text());
    vec2(cell.min.x + 34.0, cell.center().y)
}

/// Draws the frame of the window, with the ware's icon in it unless it `is_shown` firing, and the words under that.
pub fn draw_details(frame: &mut Frame, layer: Layer, ware: Ware, figures: Figures, is_shown: bool) {
    let (card, left, width) = (card(ware), WINDOW.min.x + 4.0, WINDOW.size().x - 8.0);
    if !is_shown {
        frame.add(layer, Sprite::rect(WINDOW, theme::PANEL).rounded(12.0));
        draw_icon(frame, layer, WINDOW.center(), 5.0, ware);
    }
    widgets::outline(frame, layer, WINDOW.grown(1.0), 13.0, theme::LINE);
    frame.text(layer, vec2(left, WINDOW.max.y + 32.0), Style::display(30.0, card.color).within(width), card.name);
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
