//! Making many cuts at once. They are taken from the last to the first, so that what a later one covers is not painted.
//!
//! A cut raises each cell to a depth or lowers it to one, so any run of cuts clamps it between two. Where those two
//! have met, no earlier cut matters.

use std::collections::BTreeSet;

use glam::{IVec2, ivec2};

use super::brush::{BLOCK, Block, Cut};
use super::{Area, DEEP, DEPTH, SIZE, TILE, Terrain};

/// How many blocks a tile has each way.
const SIDE: i32 = TILE / BLOCK as i32;
/// No block's middle is further than this from its tile's.
const TILE_REACH: f32 = 41.0;

/// What some cuts do to a block: they leave each cell between two depths.
#[derive(Clone, Copy)]
struct Clamp {
    least: Block,
    most: Block,
}

impl Clamp {
    const NONE: Self = Self { least: [[0; BLOCK]; BLOCK], most: [[DEEP; BLOCK]; BLOCK] };

    fn apply(&self, block: &mut Block) {
        let bounds = self.least.as_flattened().iter().zip(self.most.as_flattened());
        for (cell, (&least, &most)) in block.as_flattened_mut().iter_mut().zip(bounds) {
            *cell = (*cell).max(least).min(most);
        }
    }

    /// Takes in a cut that comes before all that it has.
    fn precede(&mut self, cut: &Cut, mut stamp: Block) {
        self.apply(&mut stamp);
        if cut.adds {
            self.least = stamp;
        } else {
            self.most = stamp;
        }
    }
}

/// The place of a block among its tile's, row by row.
fn slot(block: IVec2) -> usize {
    (block.y * SIDE + block.x) as usize
}

/// The cuts from the last to the first, each with its area. One that is made again later has no effect of its own.
fn backwards(cuts: &[Cut]) -> Vec<(&Cut, Area)> {
    let mut seen = BTreeSet::new();
    let is_last = |cut: &&Cut| {
        let figures = [cut.brush.from.x, cut.brush.from.y, cut.brush.to.x, cut.brush.to.y, cut.brush.radius];
        seen.insert((figures.map(f32::to_bits), cut.brush.quality, cut.adds))
    };
    cuts.iter().rev().filter(is_last).map(|cut| (cut, cut.brush.area())).collect()
}

/// What `cuts`, which run backwards, do to each block of the tile at `corner`. Nothing, if none of them reaches it.
fn clamps(cuts: &[(&Cut, Area)], corner: IVec2) -> Option<[Clamp; (SIDE * SIDE) as usize]> {
    let mut clamps = [Clamp::NONE; _];
    let mut is_touched = false;
    // A bit for each block that an earlier cut could still change.
    let mut open = u64::MAX;
    let middle = (corner + TILE / 2).as_vec2();
    for (cut, area) in cuts {
        if area.max.cmple(corner).any() || area.min.cmpge(corner + TILE).any() {
            continue;
        }
        let gauge = cut.brush.gauge();
        if gauge(middle.x, middle.y) > cut.doubt().outside + TILE_REACH {
            continue;
        }
        is_touched = true;
        let mut left = open;
        while left != 0 {
            let index = left.trailing_zeros() as i32;
            left &= left - 1;
            let block = corner + ivec2(index % SIDE, index / SIDE) * BLOCK as i32;
            if area.max.cmple(block).any() || area.min.cmpge(block + BLOCK as i32).any() {
                continue;
            }
            let Some(stamp) = cut.stamp(gauge, block) else { continue };
            let clamp = &mut clamps[index as usize];
            clamp.precede(cut, stamp);
            if clamp.least == clamp.most {
                open &= !(1 << index);
            }
        }
        if open == 0 {
            break;
        }
    }
    is_touched.then_some(clamps)
}

impl Terrain {
    /// The same as making each cut in turn.
    pub fn cut_all(&mut self, cuts: &[Cut]) {
        for cut in cuts {
            self.note(cut);
        }
        let cuts = backwards(cuts);
        for corner in (Area { min: IVec2::ZERO, max: SIZE / TILE }).cells().map(|tile| tile * TILE) {
            let Some(clamps) = clamps(&cuts, corner) else { continue };
            self.each_block(DEPTH, Area { min: corner, max: corner + TILE }, |at, block| {
                clamps[slot((at - corner) / BLOCK as i32)].apply(block);
            });
        }
    }
}
