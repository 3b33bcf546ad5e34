//! The bricks: four rows that slide forward as they are emptied, and a rotor.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::Event;
use super::tuning::BALL_DAMAGE;
use crate::games::arkanoid::common::sim::{BALL_RADIUS, FIELD};
use crate::sim::flight::Ball;
use crate::sim::{Body, BodyId, Checksum, Motion, Rng, ticks};

pub const ROWS: usize = 4;
pub const TOP_ROW_Y: f32 = 59.0;
pub const ROW_PITCH: f32 = 40.0;
const ROW_WIDTH: f32 = 900.0;
const SLIDE_SPEED: f32 = 2.0;
/// The chance of each mirrored pair of bricks being left out of a fresh row.
const GAP_CHANCE: f32 = 0.2;

pub const ROTOR_CENTER: Vec2 = vec2(480.0, 365.0);
/// How far the centres of the outer and the inner bricks are from the rotor's.
pub const ROTOR_RADII: [f32; 2] = [120.0, 56.0];
/// How long a cleared rotor stays away.
pub const ROTOR_REST: u32 = ticks(4);
/// A brick waits to appear until every ball is this far from it.
const ELBOW_ROOM: f32 = 6.0;
/// Lower ids belong to the walls and the paddle.
const FIRST_ID: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Long,
    Square,
}

impl Shape {
    pub fn half(self) -> Vec2 {
        [vec2(42.0, 15.0), vec2(15.0, 15.0)][self as usize]
    }

    pub fn health(self) -> u32 {
        [200, 100][self as usize]
    }

    pub fn points(self) -> u32 {
        [20, 10][self as usize]
    }
}

/// What a brick is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// The row that was the nth to come in, counting from 0.
    Row(u32),
    Rotor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub shape: Shape,
    pub home: Home,
    pub health: u32,
    /// For how many ticks it has been solid, the first wall having always been. Until its place is free it is only an outline.
    pub age: Option<u32>,
    /// Its pose and motion in the last tick.
    pub body: Body,
    /// Its centre and its x axis, from the middle of its row or the rotor.
    mount: (Vec2, Vec2),
}

impl Brick {
    /// Follows its row or the rotor, whose pose and motion are given, and turns solid once `may_appear` and no ball is near.
    fn follow(
        &mut self,
        (origin, turn, motion): (Vec2, Vec2, Motion),
        may_appear: bool,
        balls: &mut dyn Iterator<Item = &Ball>,
    ) {
        self.body =
            Body { center: origin + turn.rotate(self.mount.0), axis: turn.rotate(self.mount.1), motion, ..self.body };
        let mut distances = balls.map(|ball| self.body.distance(ball.position, 0.0).0);
        self.age = match self.age {
            Some(age) => Some(age.saturating_add(1)),
            None => (may_appear && distances.all(|distance| distance > BALL_RADIUS + ELBOW_ROOM)).then_some(0),
        };
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub y: f32,
    pub bricks: ArrayVec<Brick, 20>,
}

#[derive(Clone, Debug)]
pub struct Bricks {
    /// From the top, which is the back, to the front.
    pub rows: [Row; ROWS],
    pub rotor: ArrayVec<Brick, 12>,
    /// The rotor's angle at the end of the last tick, in whole degrees.
    pub degrees: u32,
    /// Ticks until a cleared rotor may turn solid again.
    pub rotor_wait: u32,
    rows_made: u32,
    next_id: u32,
}

impl Bricks {
    pub fn new() -> Self {
        let rows = std::array::from_fn(|_| Row { y: 0.0, bricks: ArrayVec::new() });
        // The first `advance`, below, turns the rotor to 0.
        let mut bricks =
            Self { rows, rotor: ArrayVec::new(), degrees: 359, rotor_wait: 0, rows_made: 0, next_id: FIRST_ID };
        for index in (0..ROWS).rev() {
            bricks.rows[index] = Row { y: TOP_ROW_Y + ROW_PITCH * index as f32, ..bricks.make_row(0) };
        }
        bricks.make_rotor();
        bricks.advance([].iter());
        for brick in bricks.iter_mut() {
            brick.age = Some(u32::MAX);
        }
        bricks
    }

    fn make_brick(&mut self, shape: Shape, home: Home, mount: (Vec2, Vec2)) -> Brick {
        self.next_id += 1;
        let origin = if home == Home::Rotor { ROTOR_CENTER } else { vec2(FIELD.center().x, TOP_ROW_Y) };
        let body = Body { axis: mount.1, ..Body::block(BodyId(self.next_id), origin + mount.0, shape.half()) };
        Brick { shape, home, health: shape.health(), age: None, body, mount }
    }

    /// A row for the top. Each bit of `gaps` leaves out a pair of bricks, counting from the middle.
    fn make_row(&mut self, gaps: u32) -> Row {
        let home = Home::Row(self.rows_made);
        let (shape, count) = if self.rows_made.is_multiple_of(2) { (Shape::Square, 20) } else { (Shape::Long, 10) };
        self.rows_made += 1;
        let places = (0..count).map(|column| column as f32 - (count - 1) as f32 / 2.0);
        let kept = places.filter(|place| gaps & (1 << place.abs() as u32) == 0);
        let bricks =
            kept.map(|place| self.make_brick(shape, home, (Vec2::X * (place * ROW_WIDTH / count as f32), Vec2::X)));
        Row { y: TOP_ROW_Y, bricks: bricks.collect() }
    }

    fn make_rotor(&mut self) {
        for (shape, count, radius) in [(Shape::Long, 8, ROTOR_RADII[0]), (Shape::Square, 4, ROTOR_RADII[1])] {
            for n in 0..count {
                let outward = Vec2::from_angle((n as f32 * 360.0 / count as f32).to_radians());
                let brick = self.make_brick(shape, Home::Rotor, (outward * radius, outward.perp()));
                self.rotor.push(brick);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Brick> {
        self.rows.iter().flat_map(|row| &row.bricks).chain(&self.rotor)
    }

    fn iter_mut(&mut self) -> impl Iterator<Item = &mut Brick> {
        self.rows.iter_mut().flat_map(|row| &mut row.bricks).chain(&mut self.rotor)
    }

    /// Sets every brick's motion for the coming tick, and lets waiting ones appear.
    pub fn advance<'a>(&mut self, balls: impl Iterator<Item = &'a Ball> + Clone) {
        // The row in front, and whether it is sliding.
        let mut ahead: Option<(f32, bool)> = None;
        for (index, row) in self.rows.iter_mut().enumerate().rev() {
            // A row never closes on the one in front while a ball is, or could get, between them.
            let would_pinch = |(front, sliding): (f32, bool)| {
                let between = |ball: &Ball| {
                    (row.y - ball.velocity.y.abs()..front + ball.velocity.y.abs()).contains(&ball.position.y)
                };
                !sliding && (front - row.y <= ROW_PITCH || balls.clone().any(between))
            };
            let slides = row.y < TOP_ROW_Y + ROW_PITCH * index as f32 && !ahead.is_some_and(would_pinch);
            let motion = if slides { Motion::Slide(Vec2::Y * SLIDE_SPEED) } else { Motion::Still };
            let has_room = ahead.is_none_or(|(front, _)| front - row.y >= ROW_PITCH);
            for brick in &mut row.bricks {
                brick.follow((vec2(FIELD.center().x, row.y), Vec2::X, motion), has_room, &mut balls.clone());
            }
            ahead = Some((row.y, slides));
            if slides {
                row.y += SLIDE_SPEED;
            }
        }

        let turn = Vec2::from_angle((self.degrees as f32).to_radians());
        let motion = Motion::Spin { pivot: ROTOR_CENTER, rate: 1f32.to_radians() };
        self.rotor_wait = self.rotor_wait.saturating_sub(1);
        for brick in &mut self.rotor {
            brick.follow((ROTOR_CENTER, turn, motion), self.rotor_wait == 0, &mut balls.clone());
        }
        self.degrees = (self.degrees + 1) % 360;
    }

    /// Deals a ball's damage, and returns the brick as that leaves it. One that is already broken takes none.
    pub fn damage(&mut self, id: BodyId) -> Option<Brick> {
        let brick = self.iter_mut().find(|brick| brick.body.id == id && brick.health > 0)?;
        brick.health = brick.health.saturating_sub(BALL_DAMAGE);
        Some(*brick)
    }

    /// Takes away the broken bricks, and replaces any row or rotor that they leave empty.
    pub fn renew(&mut self, rng: &mut Rng, events: &mut Vec<Event>) {
        for index in 0..ROWS {
            self.rows[index].bricks.retain(|brick| brick.health > 0);
            if self.rows[index].bricks.is_empty() {
                events.push(Event::RowAdded { cleared_y: self.rows[index].y });
                // The third pair is always there, so that no row comes in empty.
                let mut gaps = 0;
                for pair in 0..10 {
                    let is_gap = rng.chance(GAP_CHANCE);
                    if is_gap && pair != 2 {
                        gaps |= 1 << pair;
                    }
                }
                self.rows[index] = self.make_row(gaps);
                self.rows[..=index].rotate_right(1);
            }
        }
        self.rotor.retain(|brick| brick.health > 0);
        if self.rotor.is_empty() {
            events.push(Event::RotorCleared);
            self.rotor_wait = ROTOR_REST;
            self.make_rotor();
        }
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.int(self.degrees).int(self.rotor_wait).int(self.rows_made);
        for row in &self.rows {
            sum.float(row.y);
        }
        for brick in self.iter() {
            sum.int(brick.body.id.0).int(brick.health).int(brick.age.is_some()).point(brick.mount.0);
        }
    }
}

impl Default for Bricks {
    fn default() -> Self {
        Self::new()
    }
}
