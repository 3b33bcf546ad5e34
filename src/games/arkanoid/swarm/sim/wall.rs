//! The wall of a swarm: a grid of small bricks, which is its own broad phase, and the rotors in it.

use glam::{IVec2, Vec2, ivec2, vec2};
use wide::{f32x4, f32x8, i32x8};

use super::bits;
use crate::sim::{Aabb, Body, BodyId, Motion};

pub const GRID: IVec2 = ivec2(96, 57);
pub const BRICK: Vec2 = vec2(10.0, 7.0);
pub const AREA: Aabb = Aabb::new(vec2(0.0, 28.0), vec2(960.0, 28.0 + 57.0 * 7.0));
/// The side, in cells, of a square whose bricks are found at one look. A ball's tick nearly always fits in one.
const WINDOW: usize = 4;
/// Lower ids belong to the walls, the paddle and the rotors.
const FIRST_ID: u32 = 16;
pub const ROTOR_HALF: Vec2 = vec2(50.0, 4.0);
/// A rotor keeps within this of its pivot.
pub const ROTOR_REACH: f32 = ROTOR_HALF.x + 1.0;
/// No point of a rotor moves this far in a tick.
pub const ROTOR_SPEED: f32 = 2.0;
/// The hole that a rotor turns in has this radius.
const HOLE: f32 = 58.0;
/// The rotors of each wall in turn.
const PIVOTS: [[[f32; 2]; 3]; 3] = [
    [[200.0, 300.0], [480.0, 170.0], [760.0, 300.0]],
    [[170.0, 150.0], [480.0, 340.0], [790.0, 150.0]],
    [[300.0, 230.0], [480.0, 230.0], [660.0, 230.0]],
];

#[derive(Clone, Debug)]
pub struct Wall {
    /// The hits that each brick can still take, row by row.
    pub health: Vec<u16>,
    /// For each cell, a bit for each brick in the window that it is the upper left corner of, row by row.
    windows: Vec<u16>,
    pub rotors: [Body; 3],
    pub bricks_at_start: u32,
    pub bricks_left: u32,
}

pub fn center(index: usize) -> Vec2 {
    body(index % GRID.x as usize, index / GRID.x as usize).center
}

#[inline(always)]
fn body(column: usize, row: usize) -> Body {
    let center = AREA.min + (ivec2(column as i32, row as i32).as_vec2() + 0.5) * BRICK;
    Body::block(BodyId(FIRST_ID + (row * GRID.x as usize + column) as u32), center, BRICK / 2.0)
}

/// Adds a brick to every window that it is in, or takes it out.
fn flip(windows: &mut [u16], index: usize) {
    let (column, row) = (index % GRID.x as usize, index / GRID.x as usize);
    for up in 0..WINDOW.min(row + 1) {
        for back in 0..WINDOW.min(column + 1) {
            windows[index - up * GRID.x as usize - back] ^= 1 << (up * WINDOW + back);
        }
    }
}

/// The index of the brick that a body is.
pub fn index_of(body: BodyId) -> Option<u16> {
    body.0.checked_sub(FIRST_ID).map(|index| index as u16)
}

impl Wall {
    pub fn new(number: u32, toughness: u16) -> Self {
        let pivots = PIVOTS[number as usize % PIVOTS.len()].map(Vec2::from);
        let is_there = |index| pivots.iter().all(|pivot| pivot.distance(center(index)) > HOLE + 4.0);
        let health: Vec<u16> =
            (0..GRID.element_product() as usize).map(|index| if is_there(index) { toughness } else { 0 }).collect();
        let bricks = health.iter().filter(|&&health| health > 0).count() as u32;
        let rotor =
            |n: usize| Body { corner: ROTOR_HALF.y, ..Body::block(BodyId(4 + n as u32), pivots[n], ROTOR_HALF) };
        let mut windows = vec![0; health.len()];
        for index in (0..health.len()).filter(|&index| health[index] > 0) {
            flip(&mut windows, index);
        }
        Self { health, bricks_at_start: bricks, bricks_left: bricks, windows, rotors: std::array::from_fn(rotor) }
    }

    /// Sets the rotors' motion for the tick after `ticks`. They turn 2° a tick, the middle one the other way.
    pub fn advance(&mut self, ticks: u32) {
        for (rotor, way) in self.rotors.iter_mut().zip([2.0f32, -2.0, 2.0]) {
            rotor.axis = Vec2::from_angle(((ticks % 180) as f32 * way).to_radians());
            rotor.motion = Motion::Spin { pivot: rotor.center, rate: way.to_radians() };
        }
    }

    /// The first column and row that `area` reaches into, and how many more. It must overlap the wall.
    #[inline(always)]
    fn cells(area: Aabb) -> [[usize; 2]; 2] {
        let twice = |of: Vec2| f32x4::from([of.x, of.y, of.x, of.y]);
        let corners = f32x4::from([area.min.x, area.min.y, area.max.x, area.max.y]);
        let cells = (corners - twice(AREA.min)) * twice(BRICK.recip());
        let [left, top, right, bottom] =
            cells.fast_max(f32x4::ZERO).fast_min(twice((GRID - 1).as_vec2())).fast_trunc_int().to_array();
        [[left as usize, top as usize], [(right - left) as usize, (bottom - top) as usize]]
    }

    /// The bricks in the window at a cell, as far as `more` columns and rows beyond it.
    #[inline(always)]
    fn window(&self, [column, row]: [usize; 2], more: [usize; 2]) -> u16 {
        const COLUMNS: [u16; WINDOW] = [0x1111, 0x3333, 0x7777, 0xffff];
        const ROWS: [u16; WINDOW] = [0x000f, 0x00ff, 0x0fff, 0xffff];
        self.windows[row * GRID.x as usize + column] & COLUMNS[more[0].min(WINDOW - 1)] & ROWS[more[1].min(WINDOW - 1)]
    }

    /// For eight areas, given by their least and greatest corners, a mask of those that surely reach no brick.
    #[inline(always)]
    pub fn is_bare_each(&self, min: [f32x8; 2], max: [f32x8; 2]) -> f32x8 {
        let cell = |place: f32x8, axis: usize| {
            let cell = (place - AREA.min[axis]) * BRICK[axis].recip();
            cell.fast_max(f32x8::ZERO).fast_min(f32x8::splat((GRID[axis] - 1) as f32)).fast_trunc_int()
        };
        let (left, top) = (cell(min[0], 0), cell(min[1], 1));
        let (wide, high) = (cell(max[0], 0) - left, cell(max[1], 1) - top);
        let mut bricks = [0; 8];
        for (n, bricks) in bricks.iter_mut().enumerate() {
            let of = |each: &i32x8| each.as_array()[n] as usize;
            *bricks = i32::from(self.window([of(&left), of(&top)], [of(&wide), of(&high)]));
        }
        bytemuck::cast(i32x8::from(bricks).simd_eq(0) & (wide | high).simd_lt(WINDOW as i32))
    }

    /// Visits the bricks whose cells overlap `area`.
    #[inline(always)]
    pub fn bricks(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        if !area.overlaps(AREA) {
            return;
        }
        let [[left, top], [wide, high]] = Self::cells(area);
        for down in (0..high / WINDOW + 1).map(|n| n * WINDOW) {
            for across in (0..wide / WINDOW + 1).map(|n| n * WINDOW) {
                for bit in bits(self.window([left + across, top + down], [wide - across, high - down]).into()) {
                    visit(&body(left + across + bit % WINDOW, top + down + bit / WINDOW));
                }
            }
        }
    }

    /// Those that may reach into `area` in the tick.
    #[inline]
    pub fn rotors_near(&self, area: Aabb) -> impl Iterator<Item = &Body> {
        let reach = Vec2::splat(ROTOR_REACH);
        self.rotors.iter().filter(move |rotor| {
            let near = || {
                (area.center() - rotor.center).perp_dot(rotor.axis).abs()
                    < area.size().element_sum() / 2.0 + ROTOR_HALF.y + ROTOR_SPEED
            };
            Aabb::around(rotor.center, reach).overlaps(area) && near()
        })
    }

    /// Returns whether this is what broke it.
    pub fn damage(&mut self, index: usize, hits: u16) -> bool {
        let breaks = (1..=hits).contains(&self.health[index]);
        self.health[index] = self.health[index].saturating_sub(hits);
        if breaks {
            flip(&mut self.windows, index);
            self.bricks_left -= 1;
        }
        breaks
    }
}
