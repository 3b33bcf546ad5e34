//! Where in the field a ball is far from everything. Most balls are, and one bit tells them from the rest.

use std::ops::Range;

use glam::Vec2;

use super::RADIUS;
use super::wall::{AREA, BRICK, GRID, Wall};
use crate::sim::Aabb;
use crate::sim::flight::Ball;

/// The wall's grid is carried on over the whole field, and beyond it to a power of two.
const SIDE: usize = 128;
const WALL_TOP: usize = (AREA.min.y / BRICK.y) as usize;
/// A ball no faster than this on either axis stays within a cell of the cell that the middle of its move is in.
const SLOW: f32 = 2.0 * (BRICK.y - RADIUS - 0.1);

/// For each row, a bit for each cell that is empty, with all eight around it.
pub struct Clearing([[u32; SIDE / 32]; SIDE]);

/// The rows and the columns that `area` reaches into.
fn cells(area: Aabb) -> (Range<usize>, u128) {
    let [min, max] = [area.min, area.max].map(|corner| (corner / BRICK).as_uvec2());
    (min.y as usize..max.y as usize + 1, (2 << max.x) - (1 << min.x))
}

impl Clearing {
    /// Nothing but the `wall` may be inside `open`.
    pub fn new(wall: &Wall, open: Aabb) -> Self {
        let mut taken = [u128::MAX; SIDE];
        let (rows, columns) = cells(Aabb::new(open.min + BRICK, open.max - BRICK));
        taken[rows].fill(!columns);
        for row in 0..GRID.y as usize {
            taken[WALL_TOP + row] |= wall.row(row);
        }
        for (rows, columns) in wall.rotors.iter().map(|rotor| cells(rotor.bounds())) {
            for row in &mut taken[rows] {
                *row |= columns;
            }
        }
        Self(std::array::from_fn(|row| {
            let near = taken[row.saturating_sub(1)] | taken[row] | taken[(row + 1) % SIDE];
            std::array::from_fn(|word| (!(near << 1 | near | near >> 1) >> (32 * word)) as u32)
        }))
    }

    /// Whether `ball` is sure to meet nothing in the tick.
    #[inline]
    pub fn holds(&self, ball: &Ball) -> bool {
        let cell = (ball.position + ball.velocity * 0.5) * const { Vec2::new(1.0 / BRICK.x, 1.0 / BRICK.y) };
        let [column, row] = cell.to_array().map(|place| usize::from(place as u8) % SIDE);
        (self.0[row][column / 32] >> (column % 32) & 1 == 1) & (ball.velocity.abs().max_element() <= SLOW)
    }
}
