//! The ground: a grid of cells one unit square, in copy-on-write tiles, so that a copy of it costs next to nothing.
//!
//! A cell holds its depth under the surface, which is negative in the air. The sign is the mask that everything collides
//! with. The rest places the edge within the cell, which is what keeps it smooth at any magnification.

mod batch;
mod brush;
mod digest;
mod mend;
mod pieces;
mod settle;
mod slide;

use std::ops::Range;
use std::sync::Arc;

use glam::{IVec2, Vec2, ivec2};

use crate::sim::Checksum;
pub use brush::{Brush, Cut};
use digest::Digest;
pub use pieces::Piece;
pub use slide::Slide;

pub const SIZE: IVec2 = ivec2(1280, 640);
/// Above the ground's top edge there is only air, up to here.
pub const CEILING: i32 = -1200;
/// The sides of the smallest piece that a blast or a brush may take.
pub const QUALITIES: [u32; 6] = [1, 2, 4, 8, 16, 32];

const TILE: i32 = 64;
const COLUMNS: i32 = SIZE.x / TILE;
const TILES: usize = (COLUMNS * SIZE.y / TILE) as usize;
const DEPTH: usize = 0;
const SCORCH: usize = 1;
/// A cell's depth is in sixteenths of a unit, from this value at the surface. Lower values are air.
const SURFACE: u8 = 32;
/// Depth is only kept this many units into the ground.
const BAND: f32 = 10.0;
const DEEP: u8 = encode(BAND);

/// A depth plane and a scorch plane, each row by row.
pub type Tile = [[u8; (TILE * TILE) as usize]; 2];
/// Row by row.
pub type Tiles = Arc<[Arc<Tile>; TILES]>;

/// Rounds down as `as u8` would, but in a way that the compiler can do for a whole row of cells at once.
const fn encode(depth: f32) -> u8 {
    /// Adding this rounds a number to the nearest whole one, and leaves that in the lowest bits.
    const SHIFT: f32 = (1 << 23) as f32;
    let exact = (depth.min(BAND) * 16.0 + SURFACE as f32).max(0.0);
    let nearest = exact + SHIFT;
    let rounded_up = nearest - SHIFT > exact;
    (nearest.to_bits() - rounded_up as u32) as u8
}

/// The tile that holds a cell of the field, and the cell's place in it.
fn locate(cell: IVec2) -> (usize, usize) {
    let (x, y, side) = (cell.x as usize, cell.y as usize, TILE as usize);
    (y / side * COLUMNS as usize + x / side, y % side * side + x % side)
}

/// The cells from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub const FIELD: Self = Self { min: IVec2::ZERO, max: SIZE };

    fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    fn clipped(self) -> Self {
        Self { min: self.min.clamp(IVec2::ZERO, SIZE), max: self.max.clamp(IVec2::ZERO, SIZE) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn count(self) -> i32 {
        (self.max - self.min).element_product()
    }

    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..self.max.y).flat_map(move |y| (self.min.x..self.max.x).map(move |x| ivec2(x, y)))
    }
}

#[derive(Clone, Debug)]
pub struct Terrain {
    tiles: Tiles,
    /// A hash of the first shape and of every change since.
    history: Checksum,
    digest: Digest,
}

impl Terrain {
    /// Ground under a smooth curve through `heights` above the floor, which are spread evenly from wall to wall.
    pub fn under(heights: &[u16]) -> Self {
        let height = |x: f32| {
            let along = x / SIZE.x as f32 * (heights.len() - 1) as f32;
            let (index, t) = (along as usize, along - along.floor());
            let [a, b, c, d] =
                [0, 1, 2, 3].map(|n| f32::from(heights[(index + n).saturating_sub(1).min(heights.len() - 1)]));
            // A cubic that is level at every peak, hollow and plateau, so that it never overshoots them.
            let slope = |before: f32, after: f32| {
                if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
            };
            let (rise, start, end) = (c - b, slope(b - a, c - b), slope(c - b, d - c));
            b + t * (start + t * (3.0 * rise - 2.0 * start - end + t * (start + end - 2.0 * rise)))
        };
        let column = |x: i32| {
            let (x, slope) = (x as f32, height(x as f32 + 1.0) - height(x as f32));
            (SIZE.y as f32 - height(x + 0.5), 1.0 / (1.0 + slope * slope).sqrt())
        };
        let columns: Vec<(f32, f32)> = (0..SIZE.x).map(column).collect();
        let tiles = std::array::from_fn(|index| {
            let corner = ivec2(index as i32 % COLUMNS, index as i32 / COLUMNS) * TILE;
            let mut tile = [[0; _]; 2];
            for (y, row) in (corner.y..).zip(Tile::as_mut_slice(&mut tile)[DEPTH].chunks_exact_mut(TILE as usize)) {
                for (cell, (surface, across)) in row.iter_mut().zip(&columns[corner.x as usize..]) {
                    *cell = encode((y as f32 + 0.5 - surface) * across);
                }
            }
            Arc::new(tile)
        });
        let mut history = Checksum::default();
        for &height in heights {
            history.int(height);
        }
        Self { tiles: Arc::new(tiles), history, digest: Digest::new() }
    }

    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub fn checksum(&self) -> u64 {
        self.history.finish()
    }

    /// Whether a cell is in one of the four walls.
    #[inline]
    pub fn is_wall(cell: IVec2) -> bool {
        cell.x < 0 || cell.x >= SIZE.x || cell.y < CEILING || cell.y >= SIZE.y
    }

    #[inline]
    fn depth(&self, cell: IVec2) -> u8 {
        if Self::is_wall(cell) {
            DEEP
        } else if cell.y < 0 {
            0
        } else {
            let (tile, place) = locate(cell);
            self.tiles[tile][DEPTH][place]
        }
    }

    /// Whether a cell is ground or wall.
    #[inline]
    pub fn is_solid(&self, cell: IVec2) -> bool {
        self.depth(cell) >= SURFACE
    }

    pub fn is_solid_at(&self, point: Vec2) -> bool {
        self.is_solid(point.floor().as_ivec2())
    }

    /// Whether a run of cells in one row is all air.
    pub fn is_clear(&self, columns: Range<i32>, y: i32) -> bool {
        if Self::is_wall(ivec2(columns.start, y)) || Self::is_wall(ivec2(columns.end - 1, y)) {
            return false;
        }
        let mut x = columns.start;
        while x < columns.end && y >= 0 {
            let (tile, place) = locate(ivec2(x, y));
            let length = (columns.end - x).min(TILE - x % TILE);
            if self.tiles[tile][DEPTH][place..place + length as usize].iter().any(|&depth| depth >= SURFACE) {
                return false;
            }
            x += length;
        }
        true
    }

    fn tile_mut(&mut self, tile: usize) -> &mut Tile {
        self.digest.spoil(tile);
        Arc::make_mut(&mut Arc::make_mut(&mut self.tiles)[tile])
    }

    /// Changes one cell of the field. A tile is only copied if that makes it differ.
    #[inline]
    fn put(&mut self, plane: usize, cell: IVec2, value: u8) {
        let (tile, place) = locate(cell);
        if self.tiles[tile][plane][place] != value {
            self.tile_mut(tile)[plane][place] = value;
        }
    }

    /// The first solid cell on a line, and the share of the line that lies before it. It visits every cell on the way.
    pub fn trace(&self, from: Vec2, to: Vec2) -> Option<(f32, IVec2)> {
        let (min, max) = (from.min(to).as_ivec2() - 3, from.max(to).as_ivec2() + 3);
        if self.is_open_air(Area { min, max }) {
            return None;
        }
        Self::first_on_line(from, to, |cell| self.is_solid(cell))
    }

    /// The same for the walls alone.
    pub fn trace_walls(from: Vec2, to: Vec2) -> Option<(f32, IVec2)> {
        Self::first_on_line(from, to, Self::is_wall)
    }

    #[inline]
    fn first_on_line(from: Vec2, to: Vec2, stops: impl Fn(IVec2) -> bool) -> Option<(f32, IVec2)> {
        let (way, mut cell) = (to - from, from.floor().as_ivec2());
        let step = ivec2(if way.x < 0.0 { -1 } else { 1 }, if way.y < 0.0 { -1 } else { 1 });
        let stride = way.abs().max(Vec2::splat(1e-9)).recip();
        let mut next = ((cell + step.max(IVec2::ZERO)).as_vec2() - from).abs() * stride;
        let mut share = 0.0;
        while share <= 1.0 {
            if stops(cell) {
                return Some((share, cell));
            }
            if next.x < next.y {
                share = next.x;
                cell.x += step.x;
                next.x += stride.x;
            } else {
                share = next.y;
                cell.y += step.y;
                next.y += stride.y;
            }
        }
        None
    }

    /// The way out of the ground near a cell, or zero where there is none.
    pub fn normal(&self, cell: IVec2) -> Vec2 {
        let offsets = (-2..=2).flat_map(|y| (-2..=2).map(move |x| ivec2(x, y) * 2));
        (-offsets.filter(|&offset| self.is_solid(cell + offset)).sum::<IVec2>()).as_vec2().normalize_or_zero()
    }

    /// How many cells down from `cell` the first solid one is, if it is within `reach`.
    pub fn drop_from(&self, cell: IVec2, reach: i32) -> Option<i32> {
        (0..=reach).find(|&down| self.is_solid(cell + IVec2::Y * down))
    }

    /// Whether the two have ground in exactly the same cells.
    pub fn has_mask_of(&self, other: &Self) -> bool {
        let alike =
            |a: &Tile, b: &Tile| a[DEPTH].iter().zip(&b[DEPTH]).all(|(a, b)| (*a >= SURFACE) == (*b >= SURFACE));
        self.tiles.iter().zip(other.tiles.iter()).all(|(a, b)| Arc::ptr_eq(a, b) || alike(a, b))
    }
}

#[cfg(test)]
mod tests;
