//! What can be selected in a level, and moving, copying, mirroring and deleting it.

use glam::{IVec2, Vec2, vec2};

use super::grid::{self, Area, Block};
use crate::games::arkanoid::campaign::sim::figures::{Figure, Figured};
use crate::games::arkanoid::campaign::sim::level::{CELL, COURT, Form, Group, Level};
use crate::games::arkanoid::campaign::sim::part::Part;

/// Groups and parts move by this many units at a time.
const SNAP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Cells(Area),
    /// By its index in the level.
    Group(usize),
    Part(usize),
    /// The second end of a portal.
    Exit(usize),
}

/// Something that has been copied, or is about to be placed.
#[derive(Clone, Debug)]
pub enum Piece {
    Block(Block),
    Group(Group),
    Part(Part),
}

/// Changes the figures of a `thing` that `change` gives a value for, within their ranges.
fn alter(thing: &mut impl Figured, change: impl Fn(&str, f32) -> Option<f32>) {
    for (Figure { key, min, max, .. }, value) in thing.figures() {
        // Adding zero turns -0 into 0.
        *value = change(key, *value).map_or(*value, |new| new.clamp(min, max) + 0.0);
    }
}

fn shift(thing: &mut impl Figured, keys: [&str; 2], by: Vec2) {
    let by = (by / SNAP).round() * SNAP;
    alter(thing, |key, value| keys.iter().position(|known| *known == key).map(|axis| value + by[axis]));
}

fn mirror(thing: &mut impl Figured) {
    let is_slider = thing.keyword() == "slider";
    alter(thing, |key, value| match key {
        "x" | "to_x" => Some(2.0 * COURT.center().x - value),
        "turn" | "angle" => Some(-value),
        "dx" if is_slider => Some(-value),
        _ => None,
    });
}

pub fn step_figure(thing: &mut impl Figured, index: usize, steps: i32) {
    if let Some((figure, value)) = thing.figures().pop_at(index) {
        *value = (*value + figure.step * steps as f32).clamp(figure.min, figure.max);
    }
}

impl Piece {
    /// A new group has a few bricks of the letter `brick`.
    pub fn of_form(form: Form, brick: u8) -> Self {
        let mut group = Group::new(form);
        grid::resize(&mut group, [if matches!(form, Form::Ring { .. }) { 10 } else { 3 }, 1], brick);
        Self::Group(group)
    }

    /// The middle of a group or a part, or of a block's first cell.
    pub fn place(&self) -> Vec2 {
        match self {
            Self::Block(block) => COURT.min + (block.area.min.as_vec2() + 0.5) * CELL,
            Self::Group(group) => group.form.pose(0).0,
            Self::Part(part) => part.place(),
        }
    }

    #[must_use]
    pub fn mirrored(mut self) -> Self {
        match &mut self {
            Self::Block(block) => *block = block.clone().mirrored(),
            Self::Group(group) => {
                mirror(&mut group.form);
                grid::flip(group);
            }
            Self::Part(part) => mirror(part),
        }
        self
    }

    /// Adds it to a level, `by` so far from where it was, and returns it as it is there.
    pub fn add(mut self, level: &mut Level, by: Vec2) -> Selection {
        match &mut self {
            Self::Block(block) => {
                let area = block.area.shifted((by / CELL).round().as_ivec2());
                block.stamp(level, area);
                Selection::Cells(area)
            }
            Self::Group(group) => {
                shift(&mut group.form, ["x", "y"], by);
                level.groups.push(group.clone());
                Selection::Group(level.groups.len() - 1)
            }
            Self::Part(part) => {
                shift(part, ["x", "y"], by);
                shift(part, ["to_x", "to_y"], by);
                level.parts.push(*part);
                Selection::Part(level.parts.len() - 1)
            }
        }
    }
}

impl Selection {
    pub fn copy(self, level: &Level) -> Piece {
        match self {
            Self::Cells(area) => Piece::Block(Block::of(level, area)),
            Self::Group(index) => Piece::Group(level.groups[index].clone()),
            Self::Part(index) | Self::Exit(index) => Piece::Part(level.parts[index]),
        }
    }

    pub fn delete(self, level: &mut Level) {
        match self {
            Self::Cells(area) => grid::clear(level, area),
            Self::Group(index) => _ = level.groups.remove(index),
            Self::Part(index) | Self::Exit(index) => _ = level.parts.remove(index),
        }
    }

    /// Returns it as it is afterwards. A boss takes the groups that it carries along.
    pub fn shift(self, level: &mut Level, by: Vec2) -> Self {
        match self {
            Self::Cells(area) if (by / CELL).round().as_ivec2() != IVec2::ZERO => {
                let piece = self.copy(level);
                grid::clear(level, area);
                return piece.add(level, by);
            }
            Self::Cells(_) => {}
            Self::Group(index) => shift(&mut level.groups[index].form, ["x", "y"], by),
            Self::Exit(index) => shift(&mut level.parts[index], ["to_x", "to_y"], by),
            Self::Part(index) => {
                let part = &mut level.parts[index];
                let from = part.place();
                shift(part, ["x", "y"], by);
                for group in level.groups.iter_mut().filter(|_| part.is_boss()) {
                    if let Form::Rotor { x, y, .. } | Form::Ring { x, y, .. } = &mut group.form
                        && vec2(*x, *y) == from
                    {
                        [*x, *y] = part.place().to_array();
                    }
                }
            }
        }
        self
    }
}
