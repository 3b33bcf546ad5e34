//! The rules that every mode has: the field, the paddle's place, and what keeps a ball from going nowhere.
//! Lengths are in stage units.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::sim::flight::Ball;
use crate::sim::{Aabb, Body, BodyId, Contact, Rng, ticks};

/// The button that launches a ball.
pub const LAUNCH: u16 = 1;
pub const FIELD: Aabb = Aabb::new(Vec2::ZERO, vec2(960.0, 720.0));
pub const UP: Vec2 = Vec2::NEG_Y;
pub const BALL_RADIUS: f32 = 9.0;
pub const BALLS_PER_RUN: u32 = 3;
/// Lower ids are the walls.
pub const PADDLE: BodyId = BodyId(3);
pub const PADDLE_Y: f32 = 681.0;
pub const PADDLE_HALF_HEIGHT: f32 = 9.0;
/// A ball flatter than this (the sine of 15°) is slowly steepened.
const FLATTEST: f32 = 0.26;
/// After this long without touching the paddle or a brick, a ball curves down toward the paddle.
const PATIENCE: u32 = ticks(7);

/// A ball's contact with something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub ball: u32,
    pub contact: Contact,
}

/// The left, right and top walls.
pub fn walls() -> [Body; 3] {
    [(0, Vec2::NEG_X), (1, Vec2::X), (2, UP)].map(|(id, side)| Body::wall(BodyId(id), FIELD, side))
}

/// The paddle, whose centre goes from the first of `xs` to the second in the tick.
pub fn paddle_body(xs: [f32; 2], width: f32) -> Body {
    let [from, to] = xs.map(|x| vec2(x, PADDLE_Y));
    Body::capsule(PADDLE, from, to, vec2(width / 2.0, PADDLE_HALF_HEIGHT))
}

/// Where a ball rests on the paddle at `x`.
pub fn perch(x: f32) -> Vec2 {
    vec2(x, PADDLE_Y - PADDLE_HALF_HEIGHT - BALL_RADIUS)
}

/// Bends the path of a ball that is going nowhere. `key` tells this ball's chance from any other's.
pub fn nudge(ball: &mut Ball, idle: u32, key: [u64; 2]) {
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

/// How hard a match is. Each has its own records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Gentle,
    #[default]
    Normal,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Normal, Self::Fast];

    /// What the ball's speed is multiplied by.
    pub fn speed(self) -> f32 {
        match self {
            Self::Gentle => 0.7,
            Self::Normal => 1.0,
            Self::Fast => 1.25,
        }
    }

    /// The same for the paddle's width.
    pub fn width(self) -> f32 {
        if self == Self::Gentle { 1.25 } else { 1.0 }
    }
}
