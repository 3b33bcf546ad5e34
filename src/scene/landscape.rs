//! A sky, and ground cut by a mask.

use std::sync::Arc;

use super::{Color, Painting, Rect};

/// The side of a tile, in cells of one unit.
pub const TILE: usize = 64;
pub const COLUMNS: usize = 20;
pub const ROWS: usize = 10;
/// The part of the world that it fills.
pub const AREA: Rect = Rect::new(0.0, 0.0, (COLUMNS * TILE) as f32, (ROWS * TILE) as f32);

/// Two planes, row by row. The first is each cell's depth under the surface, in sixteenths of a unit from 32 at the
/// surface, and the second how scorched it is.
pub type Tile = [[u8; TILE * TILE]; 2];

/// Row by row.
pub type Tiles = Arc<[Arc<Tile>; COLUMNS * ROWS]>;

#[derive(Clone, Debug)]
pub struct Landscape {
    /// The renderer bakes only those that are not the very ones that it last saw.
    pub tiles: Tiles,
    /// The ground as it began. Only its surface is covered, and where it has gone there is a dark wall.
    pub first: Tiles,
    pub sky: Painting,
    pub sky_brightness: f32,
    pub ground: Painting,
    pub cover: Cover,
}

/// What lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    pub color: Color,
    /// In units, and under 9.
    pub thickness: f32,
    /// The height of the blades that grow from it.
    pub blades: f32,
    /// The share of its colour that the ground under it takes.
    pub dye: f32,
}
