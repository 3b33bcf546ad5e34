//! One ball's tick. It reads the field as it was at the start of the tick and changes only the ball, so any number can
//! run at once.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::tuning::{BALL_RADIUS, FIELD};
use crate::sim::flight::{self, Ball, Course, MAX_CONTACTS, Response};
use crate::sim::{Aabb, Body, BodyId, Contact, Quadtree, Rng, paddle, ticks};

pub const PADDLE: BodyId = BodyId(3);
const UP: Vec2 = Vec2::NEG_Y;
/// A ball flatter than this (the sine of 15°) is slowly steepened.
const FLATTEST: f32 = 0.26;
/// After this long without touching the paddle or a brick, a ball curves down toward the paddle.
const PATIENCE: u32 = ticks(7);

/// The left, right and top walls.
pub fn walls() -> [Body; 3] {
    [(0, Vec2::NEG_X), (1, Vec2::X), (2, UP)].map(|(id, side)| Body::wall(BodyId(id), FIELD, side))
}

/// A ball in play.
#[derive(Clone, Debug)]
pub struct Flyer {
    pub id: u32,
    pub ball: Ball,
    /// Ticks since it touched the paddle or damaged a brick.
    pub idle: u32,
    /// What it hit in the last tick, in order.
    pub hits: ArrayVec<Contact, MAX_CONTACTS>,
}

/// Everything that a ball can hit.
pub struct Field<'a> {
    pub walls: [Body; 3],
    pub bricks: &'a [Body],
    pub tree: &'a Quadtree,
    pub paddle: Body,
    /// In radians.
    pub tip_angle: f32,
    pub seed: u64,
}

impl Field<'_> {
    pub fn fly(&self, flyer: &mut Flyer) {
        flyer.hits.clear();
        flyer.idle += 1;
        nudge(&mut flyer.ball, flyer.idle, [self.seed, flyer.id.into()]);
        flight::fly(&mut flyer.ball, &mut Flight { field: self, hits: &mut flyer.hits });
        paddle::clear(&mut flyer.ball, &self.paddle, UP);
    }
}

/// Bends the path of a ball that is going nowhere. `key` tells this ball's chance from any other's.
pub(super) fn nudge(ball: &mut Ball, idle: u32, key: [u64; 2]) {
    let heading = ball.velocity.normalize_or(Vec2::Y);
    let (goal, degrees) = if idle > PATIENCE {
        // Straight down could bounce on top of one brick for ever, so it slants, to a side that may change.
        let side = Rng::keyed(&[key[0], key[1], (idle / ticks(3)).into()]).sign();
        (vec2(0.6 * side, 0.8), 1.5f32)
    } else if heading.y.abs() < FLATTEST {
        (if heading.y < 0.0 { UP } else { Vec2::Y }, 0.3)
    } else {
        return;
    };
    let most = degrees.to_radians();
    ball.velocity = Vec2::from_angle(libm::atan2f(heading.perp_dot(goal), heading.dot(goal)).clamp(-most, most))
        .rotate(ball.velocity);
}

struct Flight<'a> {
    field: &'a Field<'a>,
    hits: &'a mut ArrayVec<Contact, MAX_CONTACTS>,
}

impl Course for Flight<'_> {
    fn limits(&self) -> Aabb {
        let inside = FIELD.grown(-BALL_RADIUS);
        Aabb { max: inside.max.with_y(f32::MAX), ..inside }
    }

    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        self.field.walls.iter().filter(|wall| wall.bounds().overlaps(area)).for_each(&mut *visit);
        self.field.tree.query(area, &mut |index| visit(&self.field.bricks[index]));
    }

    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body)) {
        if ball.velocity.y > 0.0 {
            visit(&self.field.paddle);
        }
    }

    fn strike(&mut self, ball: &mut Ball, contact: &Contact, fresh: bool) -> Response {
        if contact.body != PADDLE {
            self.hits.extend(fresh.then_some(*contact));
            return Response::Reflect;
        }
        self.hits.extend(paddle::send(ball, contact, &self.field.paddle, UP, self.field.tip_angle).then_some(*contact));
        Response::Sent
    }
}
