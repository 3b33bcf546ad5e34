//! Puts depths right where brushes leave them wrong: along the seam where added ground meets old, and beside a blocky
//! edge. The surface layer is drawn from the depth, so it would run through the seam and be missing at the edge.

use super::{Area, BAND, DEEP, DEPTH, SURFACE, Terrain};

/// The steps to a cell's side and to its corner, in sixteenths of a unit.
const STEPS: (u8, u8) = (16, 23);

/// Lowers each cell, in order, to one step more than the cell before it and the three above it. Air is never lowered,
/// since it is within a step of the least value that a cell starts with.
fn sweep(cells: &mut [u8], width: usize) {
    // In a run one short of a row, every cell above is already settled, so they can all be taken at once.
    for start in (width + 1..cells.len()).step_by(width - 1) {
        let (settled, rest) = cells.split_at_mut(start);
        let length = rest.len().min(width - 1);
        let run = &mut rest[..length];
        let above = &settled[start - width - 1..][..length + 2];
        for at in 0..length {
            let corner = above[at].min(above[at + 2]);
            run[at] = run[at].min(above[at + 1] + STEPS.0).min(corner + STEPS.1);
        }
        let mut before = settled[start - 1];
        for cell in run {
            *cell = (*cell).min(before + STEPS.0);
            before = *cell;
        }
    }
}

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
            sweep(&mut most, width);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Rng;

    #[test]
    fn a_sweep_by_runs_leaves_every_cell_as_one_cell_by_cell_does() {
        let mut rng = Rng::new(1);
        for width in 22..90 {
            let mut cell = |_| if rng.whole(0, 60) == 0 { SURFACE - 1 - rng.whole(0, 7) as u8 } else { DEEP + 32 };
            let mut by_runs: Vec<u8> = (0..width * 30).map(&mut cell).collect();
            let mut by_cells = by_runs.clone();
            for at in width + 1..by_cells.len() {
                if by_cells[at] >= SURFACE {
                    let beside = by_cells[at - 1].min(by_cells[at - width]) + 16;
                    let corner = by_cells[at - width - 1].min(by_cells[at - width + 1]) + 23;
                    by_cells[at] = by_cells[at].min(beside).min(corner);
                }
            }
            sweep(&mut by_runs, width);
            assert_eq!(by_runs, by_cells, "{width} wide");
        }
    }
}
