//! Changing the letters of a level: painting, filling, and blocks of the still grid.

use glam::{IVec2, Vec2, ivec2};

use crate::games::arkanoid::campaign::sim::level::{CELL, COLUMNS, COURT, Form, Group, Level, ROWS};

pub const EMPTY: u8 = b'.';
const SIZE: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);

/// What goes into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Brick(u8),
    /// It goes only where there is a brick to drop it.
    Capsule(u8),
    /// Takes the capsule, and leaves the brick.
    NoCapsule,
    Nothing,
}

/// A cell, in a group or else in the still grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub group: Option<usize>,
    pub at: IVec2,
}

/// The cell of the still grid that a place is in, or would be if the grid went on.
pub fn cell_at(place: Vec2) -> IVec2 {
    ((place - COURT.min) / CELL).floor().as_ivec2()
}

pub fn is_on_grid(at: IVec2) -> bool {
    at == on_grid(at)
}

pub fn on_grid(at: IVec2) -> IVec2 {
    at.clamp(IVec2::ZERO, SIZE - 1)
}

fn letter(rows: &[String], at: IVec2) -> u8 {
    rows.get(at.y as usize).and_then(|row| row.as_bytes().get(at.x as usize)).copied().unwrap_or(EMPTY)
}

/// Rows grow only as far as they must.
fn write(rows: &mut Vec<String>, at: IVec2, new: u8) {
    if letter(rows, at) == new {
        return;
    }
    let (column, row) = (at.x as usize, at.y as usize);
    rows.resize(rows.len().max(row + 1), String::new());
    rows[row] = format!("{:.<width$}", rows[row], width = column + 1);
    rows[row].replace_range(column..=column, &char::from(new).to_string());
}

fn put(group: &mut Group, at: IVec2, ink: Ink) {
    match ink {
        Ink::Brick(brick) => write(&mut group.bricks, at, brick),
        Ink::Capsule(_) if letter(&group.bricks, at) == EMPTY => {}
        Ink::Capsule(capsule) => write(&mut group.capsules, at, capsule),
        Ink::NoCapsule => write(&mut group.capsules, at, EMPTY),
        Ink::Nothing => {
            write(&mut group.bricks, at, EMPTY);
            write(&mut group.capsules, at, EMPTY);
        }
    }
}

/// Changes a group, or the still grid, which is added if the level has none and the change leaves something in it.
fn with_group(level: &mut Level, group: Option<usize>, change: impl FnOnce(&mut Group)) {
    if let Some(index) = group.or_else(|| level.groups.iter().position(|group| group.form == Form::Still)) {
        return change(&mut level.groups[index]);
    }
    let mut still = Group::new(Form::Still);
    change(&mut still);
    level.groups.extend((!still.bricks.is_empty()).then_some(still));
}

pub fn paint(level: &mut Level, spot: Spot, ink: Ink) {
    with_group(level, spot.group, |group| put(group, spot.at, ink));
}

/// Paints the cells that join `spot` by their sides and have the same brick, or likewise none.
pub fn fill(level: &mut Level, spot: Spot, ink: Ink) {
    with_group(level, spot.group, |group| {
        let (size, wanted) = (IVec2::from(group.size().map(|count| count as i32)), letter(&group.bricks, spot.at));
        let (mut found, mut done) = (vec![spot.at], 0);
        while let Some(&at) = found.get(done) {
            done += 1;
            for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| at + step) {
                let is_inside = next.cmpge(IVec2::ZERO).all() && next.cmplt(size).all();
                if is_inside && letter(&group.bricks, next) == wanted && !found.contains(&next) {
                    found.push(next);
                }
            }
        }
        for at in found {
            put(group, at, ink);
        }
    });
}

/// Gives a group that moves so many columns and rows, within its room. New cells get the brick `filler`.
pub fn resize(group: &mut Group, [columns, rows]: [usize; 2], filler: u8) {
    let ([most_columns, most_rows], old) = (group.room(), group.size()[0]);
    let (columns, rows) = (columns.clamp(1, most_columns), rows.clamp(1, most_rows));
    let filler = char::from(filler).to_string();
    group.bricks.resize(rows, filler.repeat(old));
    for row in &mut group.bricks {
        *row = format!("{row:.<old$}{}", filler.repeat(columns))[..columns].into();
    }
    group.capsules.truncate(rows);
    for row in &mut group.capsules {
        row.truncate(columns);
    }
}

/// Turns a group's letters left to right. A ring's first cell is at its top, and stays there.
pub fn flip(group: &mut Group) {
    let (columns, is_ring) = (group.size()[0], matches!(group.form, Form::Ring { .. }));
    for row in group.bricks.iter_mut().chain(&mut group.capsules) {
        let mut letters: Vec<char> = format!("{row:.<columns$}").chars().take(columns).collect();
        letters[usize::from(is_ring).min(columns)..].reverse();
        *row = letters.into_iter().collect();
    }
}

/// A rectangle of the still grid, with both corners in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub const LEFT_HALF: Self = Self { min: IVec2::ZERO, max: ivec2(SIZE.x / 2 - 1, SIZE.y - 1) };

    pub fn spanning(one: IVec2, other: IVec2) -> Self {
        Self { min: on_grid(one.min(other)), max: on_grid(one.max(other)) }
    }

    pub fn contains(self, at: IVec2) -> bool {
        at == at.clamp(self.min, self.max)
    }

    /// As far as it can go that way and stay on the grid.
    #[must_use]
    pub fn shifted(self, by: IVec2) -> Self {
        let by = by.clamp(-self.min, SIZE - 1 - self.max);
        Self { min: self.min + by, max: self.max + by }
    }

    /// On the other side of the court.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self { min: self.min.with_x(SIZE.x - 1 - self.max.x), max: self.max.with_x(SIZE.x - 1 - self.min.x) }
    }

    fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| ivec2(x, y)))
    }
}

/// What was in an area: each brick with its capsule, by its place from the upper left corner.
#[derive(Clone, Debug)]
pub struct Block {
    pub area: Area,
    bricks: Vec<(IVec2, u8, u8)>,
}

impl Block {
    pub fn of(level: &Level, area: Area) -> Self {
        let still = level.groups.iter().filter(|group| group.form == Form::Still);
        let cells = still.flat_map(|group| {
            area.cells().map(move |at| (at - area.min, letter(&group.bricks, at), letter(&group.capsules, at)))
        });
        Self { area, bricks: cells.filter(|&(_, brick, _)| brick != EMPTY).collect() }
    }

    /// Turned left to right, and on the other side of the court.
    #[must_use]
    pub fn mirrored(mut self) -> Self {
        for (at, ..) in &mut self.bricks {
            at.x = self.area.max.x - self.area.min.x - at.x;
        }
        Self { area: self.area.mirrored(), ..self }
    }

    /// Puts its bricks into an area of the same size. What is under its empty cells stays.
    pub fn stamp(&self, level: &mut Level, area: Area) {
        with_group(level, None, |group| {
            for &(at, brick, capsule) in &self.bricks {
                write(&mut group.bricks, area.min + at, brick);
                write(&mut group.capsules, area.min + at, capsule);
            }
        });
    }
}

pub fn clear(level: &mut Level, area: Area) {
    for group in level.groups.iter_mut().filter(|group| group.form == Form::Still) {
        for at in area.cells() {
            put(group, at, Ink::Nothing);
        }
    }
}
