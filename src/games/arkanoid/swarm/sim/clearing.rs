//! For how long a ball is sure to meet nothing. Most balls are far from everything, and are not looked at meanwhile.
//!
//! Bricks only ever vanish, so an answer holds until the wall is replaced, and an old survey errs only by being too
//! careful. No result depends on how careful an answer is.

use wide::{f32x8, i32x8};

use super::RADIUS;
use super::flock::GONE;
use super::lanes::{Batch, WIDTH};
use super::wall::{AREA, BRICK, GRID, ROTOR_HALF, ROTOR_SPEED, Wall};
use crate::games::arkanoid::common::sim::FIELD;
use crate::sim::{Aabb, Body};

/// The wall's grid is carried on over the whole field.
const COLUMNS: usize = GRID.x as usize;
const ROWS: usize = (GONE / BRICK.y) as usize + 1;
const WALL_TOP: usize = (AREA.min.y / BRICK.y) as usize;
/// The most ticks that are foreseen, and more units than rounding adds up to in that many.
const LONGEST: f32 = 200.0;
const SLACK: f32 = 0.05;
/// How far a ball's centre keeps from things.
const REACH: f32 = RADIUS + SLACK;
/// The most that a paddle is expected to move in a tick. A mouse can move it further.
pub const PADDLE_PACE: f32 = 14.0;
const FAR_BELOW: f32 = 2.0 * GONE;
/// Added to a speed, so that it can be divided by.
const CREEP: f32 = 1e-6;

/// For each cell, the side in cells of the largest empty square that has it as a corner and lies one way from it.
/// Beyond the grid all is empty.
type Squares = [[u8; COLUMNS]; ROWS];

/// The squares that lie up and left, up and right, down and left, and down and right.
#[derive(Clone, Debug)]
pub struct Clearing(Box<[Squares; 4]>);

fn measure(squares: &mut Squares, wall: &Wall, is_right: bool, is_down: bool) {
    // Each cell is reached after those that lie its way.
    let mut ahead = [u8::MAX; COLUMNS];
    for row in (0..ROWS).map(|n| if is_down { ROWS - 1 - n } else { n }) {
        let health = row.checked_sub(WALL_TOP).and_then(|row| wall.health.as_chunks::<COLUMNS>().0.get(row));
        let (mut beside, mut across) = (u8::MAX, u8::MAX);
        for column in (0..COLUMNS).map(|n| if is_right { COLUMNS - 1 - n } else { n }) {
            let is_taken = health.is_some_and(|health| health[column] > 0);
            beside = if is_taken { 0 } else { beside.min(across.min(ahead[column])).saturating_add(1) };
            across = std::mem::replace(&mut ahead[column], beside);
        }
        squares[row] = ahead;
    }
}

impl Clearing {
    pub fn new(wall: &Wall) -> Self {
        let mut clearing = Self(Box::new([[[0; COLUMNS]; ROWS]; 4]));
        clearing.survey(wall);
        clearing
    }

    pub fn survey(&mut self, wall: &Wall) {
        for (way, squares) in self.0.iter_mut().enumerate() {
            measure(squares, wall, way & 1 != 0, way & 2 != 0);
        }
    }

    /// For each ball, how many ticks it has until it may reach a brick.
    #[inline(always)]
    fn until_bricks(&self, [across, down]: [Axis; 2]) -> f32x8 {
        // A ball's square starts at the cell of its hindmost corner.
        let cell = |axis: Axis, size: f32, count: usize| {
            let place = (axis.place - axis.way * REACH) * (1.0 / size);
            place.fast_max(f32x8::ZERO).fast_min(f32x8::splat(count as f32 - 1.0)).fast_trunc_int().round_float()
        };
        let (column, row) = (cell(across, BRICK.x, COLUMNS), cell(down, BRICK.y, ROWS));
        let way = across.way * 0.5 + down.way + 1.5;
        let index = ((way * ROWS as f32 + row) * COLUMNS as f32 + column).fast_trunc_int();
        let sides = self.0.as_flattened().as_flattened();
        let mut side = [0; WIDTH];
        for (side, &index) in side.iter_mut().zip(index.as_array()) {
            *side = i32::from(sides[index as usize]);
        }
        let side = i32x8::from(side).round_float();
        let until = |axis: Axis, cell: f32x8, size: f32| {
            let far_edge = (cell + 0.5 + axis.way * (side - 0.5)) * size;
            axis.until(far_edge - axis.way * REACH)
        };
        until(across, column, BRICK.x).fast_min(until(down, row, BRICK.y))
    }

    /// For each ball, how many ticks from now on it is sure to fly straight. If it is lost in one, that is the only one.
    #[inline(always)]
    pub fn free_ticks(&self, batch: &Batch, wall: &Wall, paddle: Aabb) -> i32x8 {
        let axes = [Axis::new(batch.x.into(), batch.speed_x.into()), Axis::new(batch.y.into(), batch.speed_y.into())];
        let [across, down] = axes;
        let until_sides = across.until_outside(f32x8::splat(REACH), f32x8::splat(FIELD.max.x - REACH));
        // The tick in which a ball is lost is a free one too, and the last.
        let until_ends = down.until_outside(f32x8::splat(REACH), f32x8::splat(GONE - SLACK));
        let until_ends = until_ends.fast_max(f32x8::ONE & down.place.simd_gt(FIELD.center().y));
        // Among bricks the squares are too small to tell anything, so the coming tick is looked at as well.
        let is_bare = wall.is_bare_each([across.least(), down.least()], [across.most(), down.most()]);
        let mut ticks =
            self.until_bricks(axes).fast_max(f32x8::ONE & is_bare).fast_min(until_sides).fast_min(until_ends);
        ticks = ticks.fast_min(until_paddle(axes, paddle));
        let speed = (across.speed * across.speed + down.speed * down.speed).sqrt() + CREEP;
        let ticks_a_unit = 1.0 / speed;
        for rotor in &wall.rotors {
            ticks = ticks.fast_min(until_rotor(axes, speed, ticks_a_unit, rotor));
        }
        ticks.fast_max(f32x8::ZERO).fast_min(f32x8::splat(LONGEST)).fast_trunc_int()
    }
}

/// The motion of eight balls along x, or along y.
#[derive(Clone, Copy)]
struct Axis {
    place: f32x8,
    speed: f32x8,
    /// 1 or -1.
    way: f32x8,
    ticks_a_unit: f32x8,
}

impl Axis {
    #[inline(always)]
    fn new(place: f32x8, speed: f32x8) -> Self {
        let way = speed.simd_gt(0.0).select(f32x8::ONE, -f32x8::ONE);
        Self { place, speed, way, ticks_a_unit: way / (speed.abs() + CREEP) }
    }

    /// The span that a ball covers in the coming tick starts here.
    #[inline(always)]
    fn least(self) -> f32x8 {
        self.place.fast_min(self.place + self.speed) - REACH
    }

    #[inline(always)]
    fn most(self) -> f32x8 {
        self.place.fast_max(self.place + self.speed) + REACH
    }

    #[inline(always)]
    fn until(self, goal: f32x8) -> f32x8 {
        (goal - self.place) * self.ticks_a_unit
    }

    /// It is 0 for a ball that is outside already.
    #[inline(always)]
    fn until_outside(self, min: f32x8, max: f32x8) -> f32x8 {
        self.until(min).fast_max(self.until(max)) & self.place.simd_ge(min) & self.place.simd_le(max)
    }
}

/// A ball that is at the paddle's height in this tick counts on its keeping to [`PADDLE_PACE`], and is looked at again if
/// it does not.
#[inline(always)]
fn until_paddle([across, down]: [Axis; 2], paddle: Aabb) -> f32x8 {
    let Aabb { min, max } = paddle.grown(REACH);
    let above = down.until_outside(f32x8::ZERO, f32x8::splat(min.y));
    let below = down.until_outside(f32x8::splat(max.y), f32x8::splat(FAR_BELOW));
    // The bounds already hold the paddle's move in this tick.
    let gap = (min.x - across.place).fast_max(across.place - max.x);
    let beside = ((gap + PADDLE_PACE) / (across.speed.abs() + PADDLE_PACE)) & gap.simd_gt(0.0);
    let is_level = down.place.fast_max(down.place + down.speed).simd_ge(min.y) & down.place.simd_le(max.y);
    let is_past = beside.simd_gt(down.until(f32x8::splat(max.y)) + 1.0) & down.speed.simd_gt(0.0);
    above.fast_max(below).fast_max(is_past.select(f32x8::splat(LONGEST), beside) & is_level)
}

/// A ball is safe while it is outside the circle that the rotor turns in, and until its gap to the rotor's present line
/// can close.
#[inline(always)]
fn until_rotor([across, down]: [Axis; 2], speed: f32x8, ticks_a_unit: f32x8, rotor: &Body) -> f32x8 {
    const CIRCLE: f32 = ROTOR_HALF.x + REACH;
    let (x, y) = (across.place - rotor.center.x, down.place - rotor.center.y);
    let outside = (x * x + y * y).sqrt() - CIRCLE;
    let is_leaving = (x * across.speed + y * down.speed).simd_gt(0.0) & outside.simd_gt(0.0);
    let is_passing = (x * down.speed - y * across.speed).abs().simd_gt(speed * CIRCLE);
    let aside = x * rotor.axis.y - y * rotor.axis.x;
    let gap = aside.abs() - (ROTOR_HALF.y + REACH);
    let closing = -(across.speed * rotor.axis.y - down.speed * rotor.axis.x).flipsign(aside);
    let ticks = (outside * ticks_a_unit).fast_max(gap / (closing.fast_max(f32x8::ZERO) + ROTOR_SPEED));
    ticks.fast_max(f32x8::splat(LONGEST) & (is_leaving | is_passing))
}
