//! Tidying ground that has fallen: its seams and slivers, and the small pieces that a blast has left hanging.

use glam::IVec2;

use super::{Area, DEEP, DEPTH, SCORCH, SIZE, SURFACE, Terrain};

/// A piece of fewer cells than this does not stay in the air.
const SMALLEST_ISLAND: usize = 2400;
const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y];

/// A bit for each cell of the field.
struct Marks(Vec<u64>);

impl Marks {
    fn new() -> Self {
        Self(vec![0; (SIZE.x * SIZE.y) as usize / 64])
    }

    fn has(&self, cell: IVec2) -> bool {
        let index = (cell.y * SIZE.x + cell.x) as usize;
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn set(&mut self, cell: IVec2) {
        let index = (cell.y * SIZE.x + cell.x) as usize;
        self.0[index / 64] |= 1 << (index % 64);
    }
}

impl Terrain {
    pub(super) fn tidy(&mut self, area: Area) {
        self.mend(area);
        self.crumble(area);
        for cell in area.cells() {
            match self.depth(cell) {
                // Scorch belongs to a surface, and this one has been buried.
                DEEP => self.put(SCORCH, cell, 0),
                // The ground that this air was at the edge of has gone.
                1..SURFACE if !(Area { min: cell - 2, max: cell + 3 }).cells().any(|near| self.is_solid(near)) => {
                    self.put(DEPTH, cell, 0);
                }
                _ => {}
            }
        }
    }

    /// The cells of each small piece that has an underside in `area`, and touches no wall or floor.
    pub(super) fn hanging_pieces(&self, area: Area) -> Vec<IVec2> {
        let (mut seen, mut held) = (Marks::new(), Marks::new());
        let mut hanging = Vec::new();
        for start in area.cells() {
            if !self.is_solid(start) || self.is_solid(start + IVec2::Y) || seen.has(start) {
                continue;
            }
            let mut piece = vec![start];
            seen.set(start);
            if self.is_held(&mut piece, &mut seen, &held) {
                for cell in piece {
                    held.set(cell);
                }
            } else {
                hanging.append(&mut piece);
            }
        }
        hanging
    }

    /// Grows `piece` until it is whole, or is found to be large or joined to something that is held.
    fn is_held(&self, piece: &mut Vec<IVec2>, seen: &mut Marks, held: &Marks) -> bool {
        let mut next = 0;
        while let Some(&cell) = piece.get(next) {
            next += 1;
            for near in SIDES.map(|side| cell + side).into_iter().filter(|&near| self.is_solid(near)) {
                if Self::is_wall(near) || held.has(near) || piece.len() >= SMALLEST_ISLAND {
                    return true;
                }
                if !seen.has(near) {
                    seen.set(near);
                    piece.push(near);
                }
            }
        }
        false
    }
}
