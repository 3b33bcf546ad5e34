//! The list of a tank's weapons, or of its items, that opens upward from the bar.

use glam::{Vec2, vec2};

use super::bar::{self, BAR, Layout};
use super::shelves::{draw_tab, in_grid};
use crate::games::tanks::art::weapons::{Damage, Group, card, describe, draw_icon, listed_weapons};
use crate::games::tanks::sim::{Battle, Ware};
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, STAGE, Sprite, Style, text, theme, widgets};
use crate::text::msg;

/// It goes on the layer of menus, where it covers the bar's own text.
const LAYER: Layer = Layer::Page;
/// A column has at most this many lines, headings included. With fewer columns than the most, rows have more room.
const LINES: usize = 20;
const MOST_COLUMNS: usize = 4;
const ROOMY: Vec2 = vec2(400.0, 32.0);
const CLOSE: Vec2 = vec2(314.0, 27.0);
/// What a ware does, under the list.
const CAPTION: Style = Style::regular(15.0, theme::QUIET);
const CAPTION_MARGIN: f32 = 18.0;
/// From the right of a row to the right of its damage, of its radius and of its count.
const FIGURES: [f32; 3] = [68.0, 37.0, 6.0];

/// The compact list has three columns, and a tab for each group if it has more wares than this.
const MOST_AT_ONCE: usize = 12;

#[derive(Clone, Copy)]
enum Line {
    Heading(Group),
    /// The first ware of a group, and whether that is the group in view.
    Tab(Ware, bool),
    Ware(Ware),
}

pub struct List {
    pub panel: Rect,
    /// The height of the room for the longest caption.
    caption: f32,
    lines: Vec<(Line, Rect)>,
}

/// Whole groups, in as many columns as it takes to keep each to `most` lines.
fn columns(wares: &[Ware], most: usize) -> Vec<Vec<Line>> {
    let mut columns: Vec<Vec<Line>> = Vec::new();
    for group in wares.chunk_by(|a, b| card(*a).group == card(*b).group) {
        let lines = [Line::Heading(card(group[0]).group)].into_iter().chain(group.iter().copied().map(Line::Ware));
        match columns.last_mut().filter(|column| column.len() + group.len() < most) {
            Some(column) => column.extend(lines),
            None => columns.push(lines.collect()),
        }
    }
    columns
}

impl List {
    pub fn of_weapons(battle: &Battle, seat: usize) -> Self {
        let held = listed_weapons().filter(|&weapon| battle.tanks[seat].has(weapon));
        let (wares, chosen): (Vec<_>, _) = (held.map(Ware::Weapon).collect(), battle.tanks[seat].weapon.into());
        if is_compact() { Self::compact(&wares, chosen) } else { Self::new(&wares, Layout::of(battle).selector) }
    }

    pub fn of_items(battle: &Battle, seat: usize) -> Option<Self> {
        let held: Vec<Ware> = bar::items(&battle.tanks[seat]).map(Ware::Item).collect();
        let (button, &first) = Layout::of(battle).item.zip(held.first())?;
        Some(if is_compact() { Self::compact(&held, first) } else { Self::new(&held, button) })
    }

    fn new(wares: &[Ware], button: Rect) -> Self {
        let roomy = columns(wares, 14);
        let (columns, row) = if roomy.len() < MOST_COLUMNS { (roomy, ROOMY) } else { (columns(wares, LINES), CLOSE) };
        let width = row.x * columns.len() as f32 + 16.0;
        let lines = |&ware| text::wrap(card(ware).name.help().text(), CAPTION, width - 2.0 * CAPTION_MARGIN).count();
        let caption = wares.iter().map(lines).fold(1, usize::max) as f32 * CAPTION.line_height() + CAPTION_MARGIN;
        let size = vec2(width, row.y * columns.iter().map(Vec::len).max().unwrap_or(0) as f32 + 8.0 + caption);
        let max = vec2((button.max.x + 4.0).max(width + 8.0).min(STAGE.max.x - 4.0), BAR.min.y + 8.0);
        let mut lines = Vec::new();
        for (x, column) in columns.into_iter().enumerate() {
            for (y, line) in column.into_iter().enumerate() {
                let min = max - size + 8.0 + row * vec2(x as f32, y as f32);
                lines.push((line, Rect { min, max: min + row }));
            }
        }
        Self { panel: Rect { min: max - size, max }, caption, lines }
    }

    fn compact(wares: &[Ware], chosen: Ware) -> Self {
        let groups: Vec<&[Ware]> = wares.chunk_by(|a, b| card(*a).group == card(*b).group).collect();
        let open = groups.iter().find(|group| group.contains(&chosen)).filter(|_| wares.len() > MOST_AT_ONCE);
        // With tabs it keeps its height, so that they stay under the finger.
        let (shown, rows) = open.map_or((wares, wares.len().div_ceil(3)), |group| (group, 1 + MOST_AT_ONCE / 3));
        let caption = 2.0 * CAPTION.line_height() + CAPTION_MARGIN;
        let height = THUMB * rows as f32 + 8.0 + caption;
        let panel = Rect::new(4.0, BAR.max.y - THUMB - height, STAGE.max.x - 8.0, height);
        let cell = |columns: usize, line: f32| {
            let corner = panel.min + vec2(8.0, 8.0 + THUMB * line);
            (Rect::new(corner.x, corner.y, (panel.size().x - 16.0) / columns as f32, THUMB), columns)
        };
        let tab = |(index, group): (usize, &&[Ware])| {
            (Line::Tab(group[0], group.contains(&chosen)), in_grid(cell(groups.len(), 0.0), index))
        };
        let mut lines: Vec<_> = groups.iter().enumerate().filter(|_| open.is_some()).map(tab).collect();
        let grid = cell(3, if open.is_some() { 1.0 } else { 0.0 });
        lines.extend(shown.iter().enumerate().map(|(index, &ware)| (Line::Ware(ware), in_grid(grid, index))));
        Self { panel, caption, lines }
    }

    /// The first ware behind the tab at `place`.
    pub fn behind_tab(&self, place: Vec2) -> Option<Ware> {
        self.lines.iter().find_map(|&(line, row)| match line {
            Line::Tab(ware, _) if row.contains(place) => Some(ware),
            _ => None,
        })
    }

    pub fn at(&self, place: Vec2) -> Option<Ware> {
        self.lines.iter().find_map(|&(line, row)| match line {
            Line::Ware(ware) if row.contains(place) => Some(ware),
            _ => None,
        })
    }

    pub fn draw(&self, frame: &mut Frame, battle: &Battle, seat: usize, chosen: Ware, hovered: Option<Ware>) {
        let panel = self.panel;
        widgets::panel(frame, LAYER, panel, theme::LINE);
        frame.target(panel, Gesture::Tap);
        for &(line, row) in &self.lines {
            match line {
                Line::Heading(group) => draw_heading(frame, row, group, row.min.y < panel.min.y + 10.0),
                Line::Tab(ware, is_open) => draw_tab(frame, LAYER, row, card(ware).group.label(), is_open),
                Line::Ware(ware) => {
                    frame.target(row, Gesture::Tap);
                    if ware == chosen || hovered == Some(ware) {
                        frame.add(LAYER, Sprite::rect(row, theme::LINE).rounded(9.0));
                    }
                    if ware == chosen {
                        widgets::outline(frame, LAYER, row, 9.0, theme::BLUE);
                    }
                    draw_row(frame, row, battle, seat, ware, ware == chosen);
                }
            }
        }
        let top = panel.max.y - self.caption + 5.0;
        frame.add(LAYER, Sprite::rect(Rect::new(panel.min.x + 2.0, top, panel.size().x - 4.0, 1.0), theme::LINE));
        let (corner, help) =
            (vec2(panel.min.x + CAPTION_MARGIN, top + fit(17.0, 20.0)), card(hovered.unwrap_or(chosen)).name.help());
        frame.paragraph(LAYER, corner, CAPTION, panel.size().x - 2.0 * CAPTION_MARGIN, help.text());
    }
}

/// The first of a column also names the figures.
fn draw_heading(frame: &mut Frame, row: Rect, group: Group, is_first: bool) {
    let y = row.center().y + 1.0;
    frame.text(
        LAYER,
        vec2(row.min.x + 10.0, y),
        Style::CAPTION.colored(theme::BLUE.mix(theme::QUIET, 0.5)),
        group.label(),
    );
    if is_first && group != Group::Items {
        let style = Style::regular(15.0, theme::QUIET);
        frame.text(LAYER, vec2(row.max.x - FIGURES[0], y), style.right(), msg("ware-figures.damage-column"));
        frame.text(LAYER, vec2(row.max.x - FIGURES[0] + 8.0, y), style, msg("ware-figures.radius-column"));
    }
}

fn draw_row(frame: &mut Frame, row: Rect, battle: &Battle, seat: usize, ware: Ware, is_chosen: bool) {
    let (tank, y, is_roomy) = (&battle.tanks[seat], row.center().y, row.size().x > CLOSE.x);
    let is_usable = match ware {
        Ware::Weapon(weapon) => tank.can_fire(weapon),
        Ware::Item(item) => battle.can_use(seat, item),
    };
    if is_compact() {
        let (ink, room) = (if is_usable { theme::TEXT } else { theme::QUIET }, row.size().x - 70.0);
        draw_icon(frame, LAYER, vec2(row.min.x + 32.0, y), 1.4, ware);
        frame.text(
            LAYER,
            vec2(row.min.x + 64.0, y - 15.0),
            Style::bold(26.0, ink).within(room - 60.0),
            card(ware).name,
        );
        if let Ware::Weapon(weapon) = ware {
            let figures = describe(battle.setup.design(weapon).figures());
            frame.text(LAYER, vec2(row.min.x + 64.0, y + 17.0), CAPTION.within(room), figures);
        }
        return bar::draw_count(frame, LAYER, vec2(row.max.x - 14.0, y - 15.0), battle, tank, ware);
    }
    draw_icon(frame, LAYER, vec2(row.min.x + 16.0, y), if is_roomy { 0.95 } else { 0.8 }, ware);
    let ink = if is_usable { theme::TEXT } else { theme::QUIET };
    let name = Style { bold: is_chosen, ..Style::regular(if is_roomy { 18.0 } else { 16.0 }, ink) };
    let mut end = row.max.x - FIGURES[1];
    if let Ware::Weapon(weapon) = ware {
        let (figures, style) = (battle.setup.design(weapon).figures(), Style::regular(15.0, theme::GOLD).right());
        let damage = Damage(figures).to_string();
        end = row.max.x - FIGURES[0] - style.measure(&damage) - 2.0;
        frame.text(LAYER, vec2(row.max.x - FIGURES[0], y), style, damage);
        if figures.radius > 0 {
            frame.text(LAYER, vec2(row.max.x - FIGURES[1], y), style.colored(theme::QUIET), figures.radius);
        }
    }
    frame.text(LAYER, vec2(row.min.x + 31.0, y), name.within(end - row.min.x - 31.0), card(ware).name);
    bar::draw_count(frame, LAYER, vec2(row.max.x - FIGURES[2], y), battle, tank, ware);
}
