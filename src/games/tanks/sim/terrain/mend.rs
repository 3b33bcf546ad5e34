//! Puts depths right where brushes leave them wrong: along the seam where added ground meets old, and beside a blocky
//! edge. The surface layer is drawn from the depth, so it would run through the seam and be missing at the edge.

use super::{Area, BAND, DEEP, DEPTH, SURFACE, Terrain};

/// The steps to a cell's side and to its corner, in sixteenths of a unit.
const STEPS: (u8, u8) = (16, 23);

impl Terrain {
    /// Never changes the mask.
    pub fn mend(&mut self, area: Area) {
        let around = area.grown(BAND as i32 + 1);
        let width = (around.max.x - around.min.x) as usize;
        let old: Vec<u8> = around.cells().map(|cell| self.depth(cell)).collect();
        // A sweep down and a sweep up find each cell's distance from the air, too long by at most a twelfth.
        let mut most: Vec<u8> =
            old.iter().map(|&depth| if depth < SURFACE { depth.max(SURFACE - 8) } else { DEEP + 32 }).collect();
        for _ in 0..2 {
            for at in width + 1..most.len() {
                if most[at] >= SURFACE {
                    let beside = most[at - 1].min(most[at - width]) + STEPS.0;
                    most[at] = most[at].min(beside).min(most[at - width - 1].min(most[at - width + 1]) + STEPS.1);
                }
            }
            most.reverse();
        }
        for cell in area.cells() {
            let at = (cell.y - around.min.y) as usize * width + (cell.x - around.min.x) as usize;
            if old[at] >= SURFACE {
                // A depth that agrees with that is exact, and is kept.
                let least = (most[at] - (most[at] - SURFACE) / 10 - 12).min(DEEP);
                let depth = old[at].clamp(least, most[at]);
                if depth != old[at] {
                    self.put(DEPTH, cell, depth);
                }
            }
        }
    }
}
