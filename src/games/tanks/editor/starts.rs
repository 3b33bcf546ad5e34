//! Adding, removing and moving the starts.

use super::Editor;
use crate::games::tanks::levels::another_start;
use crate::games::tanks::sim::Tank;
use crate::games::tanks::sim::level::{Point, Symmetry, place};
use crate::sim::MAX_SEATS;

/// Moves the start of a `seat`. Under a symmetry the other of its pair mirrors it, and is added if there is none.
pub fn set(starts: &mut Vec<Point>, seat: usize, point: Point, symmetry: Symmetry) {
    starts[seat] = point;
    let Some(mirrored) = symmetry.mirror(point) else { return };
    match starts.get_mut(seat ^ 1) {
        Some(other) => *other = mirrored,
        None => starts.push(mirrored),
    }
}

impl Editor {
    pub(super) fn start_count(&self) -> usize {
        self.document.level().starts.len()
    }

    /// Removes the last starts, or adds some where there is most room, as one change.
    pub(super) fn set_start_count(&mut self, count: usize) {
        let (level, terrain) = (self.document.level(), self.document.terrain());
        let count = count.clamp(2, MAX_SEATS);
        let mut starts = level.starts.clone();
        starts.truncate(count);
        let mut taken: Vec<_> = Tank::deploy(&mut terrain.clone(), &starts).iter().map(|tank| tank.position).collect();
        while starts.len() < count {
            let mirrored = starts.get(starts.len() ^ 1).and_then(|&other| self.symmetry.mirror(other));
            let is_free = |start: &Point| taken.iter().all(|tank| (tank.x - place(*start).x).abs() >= 40.0);
            let start = mirrored.filter(is_free).unwrap_or_else(|| another_start(terrain, level.floor, &taken));
            starts.push(start);
            taken.push(place(start));
        }
        self.document.change(false, |header| header.starts = starts);
    }
}
