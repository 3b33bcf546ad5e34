//! The ground as a quadtree of pieces, in which a square is split in four only where a cut's edge crosses it.

use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::{COLUMNS, DEPTH, SURFACE, TILE, Terrain, Tile};

/// What a square holds, as bits.
const GROUND: u8 = 1;
const AIR: u8 = 2;
const CHANGED: u8 = 4;

/// The corner and the side of a square.
pub type Piece = (IVec2, i32);

impl Terrain {
    /// Each piece that holds ground, given the ground before any cut.
    pub fn pieces(&self, original: &Self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (index, (now, before)) in (0..).zip(self.tiles.iter().zip(original.tiles.iter())) {
            let corner = ivec2(index % COLUMNS, index / COLUMNS) * TILE;
            if !Arc::ptr_eq(now, before) {
                survey([now, before], corner, TILE, &mut pieces);
            } else if now[DEPTH].iter().any(|&depth| depth >= SURFACE) {
                pieces.push((corner, TILE));
            }
        }
        pieces
    }
}

/// Adds the pieces of one square, and returns what it holds.
fn survey(tiles: [&Tile; 2], corner: IVec2, side: i32, pieces: &mut Vec<Piece>) -> u8 {
    let first = pieces.len();
    let holds = if side == 1 {
        let [now, before] =
            tiles.map(|tile| tile[DEPTH][(corner.y % TILE * TILE + corner.x % TILE) as usize] >= SURFACE);
        (if now { GROUND } else { AIR }) | if now == before { 0 } else { CHANGED }
    } else {
        let quarters = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        quarters
            .into_iter()
            .fold(0, |holds, quarter| holds | survey(tiles, corner + quarter * (side / 2), side / 2, pieces))
    };
    if holds != GROUND | AIR | CHANGED {
        pieces.truncate(first);
        if holds & GROUND != 0 {
            pieces.push((corner, side));
        }
    }
    holds
}
