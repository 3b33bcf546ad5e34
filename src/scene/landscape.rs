//! A sky, and ground cut by a mask.

use std::sync::Arc;

use super::{Color, Rect};

/// The side of a tile, in cells of one unit.
pub const TILE: usize = 64;
pub const COLUMNS: usize = 20;
pub const ROWS: usize = 10;
/// The part of the world that it fills.
pub const AREA: Rect = Rect::new(0.0, 0.0, (COLUMNS * TILE) as f32, (ROWS * TILE) as f32);

/// Two planes, row by row. The first is each cell's depth under the surface, in sixteenths of a unit from 32 at the
/// surface, and the second how scorched it is.
pub type Tile = [[u8; TILE * TILE]; 2];

#[derive(Clone, Debug)]
pub struct Landscape {
    /// Row by row. The renderer uploads only those that are not the very ones that it last saw.
    pub tiles: Arc<[Arc<Tile>; COLUMNS * ROWS]>,
    /// The top layer of the ground, and what lies under it.
    pub surface: Color,
    pub earth: Color,
    /// From the zenith down to the horizon.
    pub sky: [Color; 3],
    /// The far and the near line of hills.
    pub ridges: [Color; 2],
}
