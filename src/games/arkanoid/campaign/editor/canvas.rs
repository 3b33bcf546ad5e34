//! What a press and a drag do on the canvas.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::grid::{self, Area, Ink, Spot};
use super::palette::Brush;
use super::selection::{Piece, Selection};
use super::tools::{Use, camera};
use super::{Editor, Mode};
use crate::editor::{Hand, Trigger};
use crate::games::arkanoid::campaign::sim::level::{CELL, Form, Level};
use crate::games::arkanoid::campaign::sim::part::{BOSS_RADIUS, Part};
use crate::input::Devices;
use crate::text::msg;
use crate::ui::Outbox;

/// How near to the middle of a part a press takes it, at least.
const GRIP: f32 = 28.0;
/// A quick stroke paints at every this many units of its way.
const STROKE_STEP: f32 = 10.0;

#[derive(Debug)]
enum Deed {
    /// With where it last painted.
    Paints(Ink, Vec2),
    /// Selects the cells from this one.
    Spans(IVec2),
    /// Moves what was selected in the level as it was, from where it was taken hold of.
    Moves { selection: Selection, level: Arc<Level>, from: Vec2 },
}

#[derive(Debug)]
pub struct Drag {
    trigger: Trigger,
    deed: Deed,
    /// Whether it has changed anything yet. All that it changes is undone together.
    has_changed: bool,
}

impl Editor {
    /// The cursor's place in the court.
    pub(super) fn point(&self) -> Vec2 {
        camera().to_world(self.cursor.place)
    }

    /// A brick is found first, then an empty cell of the selected group, and then the still grid.
    pub(super) fn cell_at(&self, place: Vec2) -> Option<usize> {
        let wall = &self.picture.wall;
        let rank = |index: usize| {
            let (has_brick, is_still) = (wall.cells[index].brick.is_some(), wall.form_of(index) == Form::Still);
            let is_selected = self.selection == Some(Selection::Group(wall.address_of(index).0));
            (has_brick || is_selected).then_some((is_still, !is_selected))
        };
        let under = (0..wall.cells.len()).filter(|&index| wall.cells[index].body.distance(place, 0.0).0 <= 0.0);
        under.filter_map(|index| Some((rank(index)?, index))).min().map(|(_, index)| index)
    }

    fn spot_at(&self, place: Vec2) -> Option<Spot> {
        let Some(index) = self.cell_at(place) else {
            return Some(Spot { group: None, at: grid::cell_at(place) }).filter(|spot| grid::is_on_grid(spot.at));
        };
        let (group, at) = self.picture.wall.address_of(index);
        Some(Spot { group: Some(group), at: at.map(|n| n as i32).into() })
    }

    /// The middle of a part as it is shown, and how far from that it can be taken.
    pub(super) fn grip_of(&self, part: Part) -> (Vec2, f32) {
        match (part, &self.picture.boss) {
            (Part::Boss { .. }, Some(boss)) => (boss.place[1], BOSS_RADIUS),
            (Part::Bumper { radius, .. }, _) => (part.place(), radius.max(GRIP)),
            _ => (part.place(), GRIP),
        }
    }

    fn part_at(&self, place: Vec2) -> Option<Selection> {
        self.document.level().parts.iter().enumerate().rev().find_map(|(index, &part)| {
            let (middle, reach) = self.grip_of(part);
            let is_exit = part.ends().is_some_and(|[_, exit]| exit.distance(place) < GRIP);
            (middle.distance(place) < reach)
                .then_some(Selection::Part(index))
                .or(is_exit.then_some(Selection::Exit(index)))
        })
    }

    /// A group is taken by any of its bricks, or by its middle.
    fn group_at(&self, place: Vec2) -> Option<Selection> {
        let (wall, groups) = (&self.picture.wall, &self.document.level().groups);
        let by_cell = self.cell_at(place).map(|index| wall.address_of(index).0);
        let by_middle = || {
            groups.iter().rposition(|group| group.form != Form::Still && group.form.pose(0).0.distance(place) < GRIP)
        };
        by_cell.filter(|&index| groups[index].form != Form::Still).or_else(by_middle).map(Selection::Group)
    }

    fn take_hold(&mut self, place: Vec2) -> Deed {
        let cells =
            self.selection.filter(|it| matches!(it, Selection::Cells(area) if area.contains(grid::cell_at(place))));
        self.selection = cells.or_else(|| self.part_at(place)).or_else(|| self.group_at(place));
        match self.selection {
            Some(selection) => Deed::Moves { selection, level: self.document.level().clone(), from: place },
            None => Deed::Spans(grid::cell_at(place)),
        }
    }

    /// Adds a piece `by` so far from where it was, and selects it. Returns whether there was room.
    pub(super) fn add(&mut self, piece: Piece, by: Vec2, out: &mut Outbox) -> bool {
        let mut added = None;
        let outcome = self.document.edit(false, |level| added = Some(piece.add(level, by)));
        if let Err(error) = outcome {
            out.fail(error);
            return false;
        }
        self.selection = added;
        self.using = Use::Select;
        true
    }

    /// Puts a copy at the cursor if that is on the canvas, and else beside where it was.
    pub(super) fn paste(&mut self, out: &mut Outbox) {
        let Some(piece) = self.copied.clone() else { return };
        let by = if self.is_on_canvas() { self.point() - piece.place() } else { CELL };
        self.add(piece, by, out);
    }

    pub(super) fn mirror(&mut self, out: &mut Outbox) {
        let (using, selection) = (self.using, self.selection);
        let piece = selection.unwrap_or(Selection::Cells(Area::LEFT_HALF)).copy(self.document.level());
        self.add(piece.mirrored(), Vec2::ZERO, out);
        if selection.is_none() {
            self.using = using;
            self.selection = None;
        }
    }

    pub(super) fn press_canvas(&mut self, trigger: Trigger, hand: Hand, devices: &Devices, out: &mut Outbox) {
        let place = self.point();
        let using = if hand == Hand::Other { Use::Erase } else { self.using };
        let eraser = if matches!(self.brush, Brush::Capsule(_)) { Ink::NoCapsule } else { Ink::Nothing };
        let mut has_changed = false;
        let deed = match (using, self.brush.ink()) {
            (Use::Select, _) => self.take_hold(place),
            (Use::Erase, _) => match self.part_at(place) {
                Some(part) => return self.delete(part, out),
                None => Deed::Paints(eraser, place),
            },
            (Use::Paint, Some(ink)) => Deed::Paints(ink, place),
            (Use::Fill, Some(ink)) => {
                if let Some(spot) = self.spot_at(place) {
                    self.edit(out, |level| grid::fill(level, spot, ink));
                }
                return;
            }
            (Use::Paint | Use::Fill, None) => {
                let piece = match self.brush {
                    Brush::Group(form) => Piece::of_form(form, self.brick),
                    Brush::Part(part) => Piece::Part(part),
                    Brush::Brick(_) | Brush::Capsule(_) => return,
                };
                let by = place - piece.place();
                has_changed = self.add(piece, by, out);
                let Some(selection) = self.selection.filter(|_| has_changed) else { return };
                Deed::Moves { selection, level: self.document.level().clone(), from: place }
            }
        };
        if matches!(deed, Deed::Paints(Ink::Capsule(_), _)) && self.cell_at(place).is_none() {
            out.tell(msg("bricks-needs-brick"));
        }
        self.mode = Mode::Dragging(Drag { trigger, deed, has_changed });
        self.drag_on(out);
        self.follow_cursor(devices, out);
    }

    pub(super) fn delete(&mut self, selection: Selection, out: &mut Outbox) {
        self.selection = None;
        self.edit(out, |level| selection.delete(level));
    }

    fn drag_on(&mut self, out: &mut Outbox) {
        let Mode::Dragging(mut drag) = std::mem::take(&mut self.mode) else { return };
        let place = self.point();
        let changed = match &mut drag.deed {
            Deed::Paints(ink, last) => {
                let from = std::mem::replace(last, place);
                let steps = (from.distance(place) / STROKE_STEP) as u32 + 1;
                let spots: Vec<Spot> =
                    (1..=steps).filter_map(|n| self.spot_at(from.lerp(place, n as f32 / steps as f32))).collect();
                self.document.edit(drag.has_changed, |level| {
                    for spot in spots {
                        grid::paint(level, spot, *ink);
                    }
                })
            }
            Deed::Spans(from) => {
                let is_on_grid = grid::is_on_grid(*from) || grid::is_on_grid(grid::cell_at(place));
                self.selection = is_on_grid.then(|| Selection::Cells(Area::spanning(*from, grid::cell_at(place))));
                Ok(false)
            }
            Deed::Moves { selection, level: before, from } => self.document.edit(drag.has_changed, |level| {
                level.clone_from(before);
                self.selection = Some(selection.shift(level, place - *from));
            }),
        };
        match changed {
            Ok(has_changed) => self.mode = Mode::Dragging(Drag { has_changed, ..drag }),
            Err(error) => out.fail(error),
        }
        self.follow_document();
    }

    pub(super) fn follow_cursor(&mut self, devices: &Devices, out: &mut Outbox) {
        match &self.mode {
            Mode::Dragging(drag) if drag.trigger.is_held(devices) => self.drag_on(out),
            Mode::Dragging(_) => self.mode = Mode::Ready,
            _ => {}
        }
    }
}
