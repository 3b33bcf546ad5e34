//! The wall of a swarm: a grid of small bricks, which is its own broad phase, and the rotors in it.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::sim::{Aabb, Body, BodyId, Motion};

pub const GRID: IVec2 = ivec2(96, 57);
pub const BRICK: Vec2 = vec2(10.0, 7.0);
pub const AREA: Aabb = Aabb::new(vec2(0.0, 28.0), vec2(960.0, 28.0 + 57.0 * 7.0));
/// Lower ids belong to the walls, the paddle and the rotors.
const FIRST_ID: u32 = 16;
pub const ROTOR_HALF: Vec2 = vec2(50.0, 4.0);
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
    /// For each row, a bit for each column that has a brick.
    rows: [u128; GRID.y as usize],
    pub rotors: [Body; 3],
    pub bricks_at_start: u32,
    pub bricks_left: u32,
}

pub fn center(index: usize) -> Vec2 {
    AREA.min + (ivec2(index as i32 % GRID.x, index as i32 / GRID.x).as_vec2() + 0.5) * BRICK
}

pub fn body(index: usize) -> Body {
    Body::block(BodyId(FIRST_ID + index as u32), center(index), BRICK / 2.0)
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
        let rows: [u128; _] = std::array::from_fn(|row| {
            (0..GRID.x as usize).map(|column| u128::from(health[row * GRID.x as usize + column] > 0) << column).sum()
        });
        let bricks = rows.iter().map(|row| row.count_ones()).sum();
        let rotor =
            |n: usize| Body { corner: ROTOR_HALF.y, ..Body::block(BodyId(4 + n as u32), pivots[n], ROTOR_HALF) };
        Self { health, bricks_at_start: bricks, bricks_left: bricks, rows, rotors: std::array::from_fn(rotor) }
    }

    /// Sets the rotors' motion for the tick after `ticks`. They turn 2° a tick, the middle one the other way.
    pub fn advance(&mut self, ticks: u32) {
        for (rotor, way) in self.rotors.iter_mut().zip([2.0f32, -2.0, 2.0]) {
            rotor.axis = Vec2::from_angle(((ticks % 180) as f32 * way).to_radians());
            rotor.motion = Motion::Spin { pivot: rotor.center, rate: way.to_radians() };
        }
    }

    /// A bit for each column of the row that has a brick.
    pub fn row(&self, row: usize) -> u128 {
        self.rows[row]
    }

    /// Calls `visit` with the bricks of each row that overlap `area`, as bits, until it says that it has found one.
    #[inline]
    fn any_row(&self, area: Aabb, mut visit: impl FnMut(usize, u128) -> bool) -> bool {
        if !area.overlaps(AREA) {
            return false;
        }
        let [min, max] = [area.min, area.max]
            .map(|corner| ((corner - AREA.min) * BRICK.recip()).as_ivec2().clamp(IVec2::ZERO, GRID - 1));
        let columns = (2u128 << max.x) - (1 << min.x);
        (min.y as usize..max.y as usize + 1).any(|row| visit(row, self.rows[row] & columns))
    }

    #[inline]
    fn rotors_near(&self, area: Aabb) -> impl Iterator<Item = &Body> {
        let reach = Vec2::splat(ROTOR_HALF.x + 1.0);
        self.rotors.iter().filter(move |rotor| {
            // A point of a rotor moves under 2 units in a tick.
            let near = || {
                (area.center() - rotor.center).perp_dot(rotor.axis).abs()
                    < area.size().element_sum() / 2.0 + ROTOR_HALF.y + 2.0
            };
            Aabb::around(rotor.center, reach).overlaps(area) && near()
        })
    }

    /// Whether anything may reach into `area` in the tick.
    #[inline]
    pub fn is_near(&self, area: Aabb) -> bool {
        area.overlaps(AREA) && (self.any_row(area, |_, bricks| bricks != 0) || self.rotors_near(area).next().is_some())
    }

    /// Visits all that may.
    pub fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        for rotor in self.rotors_near(area) {
            visit(rotor);
        }
        self.any_row(area, |row, mut bricks| {
            while bricks != 0 {
                visit(&body(row * GRID.x as usize + bricks.trailing_zeros() as usize));
                bricks &= bricks - 1;
            }
            false
        });
    }

    /// Returns whether this is what broke it.
    pub fn damage(&mut self, index: usize, hits: u16) -> bool {
        let breaks = (1..=hits).contains(&self.health[index]);
        self.health[index] = self.health[index].saturating_sub(hits);
        if breaks {
            self.rows[index / GRID.x as usize] &= !(1 << (index % GRID.x as usize));
            self.bricks_left -= 1;
        }
        breaks
    }
}
