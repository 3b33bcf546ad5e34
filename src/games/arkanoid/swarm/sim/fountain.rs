//! Serving balls from the paddle.

use glam::{Vec2, vec2};

use super::RADIUS;
use crate::games::arkanoid::common::sim::{PADDLE_HALF_HEIGHT, PADDLE_Y, UP};
use crate::sim::Rng;
use crate::sim::flight::Ball;

/// How many numbers a serve draws.
const DRAWS: usize = 4;

pub struct Fountain {
    spout: Vec2,
    /// In radians. It gives the swarm a shape that can be followed.
    sway: f32,
    speed: f32,
}

impl Fountain {
    pub fn new(paddle_x: f32, clock: u32, speed: f32) -> Self {
        let spout = vec2(paddle_x, PADDLE_Y - PADDLE_HALF_HEIGHT - RADIUS);
        Self { spout, sway: 0.42 * libm::sinf(clock as f32 * 0.013), speed }
    }

    pub fn serve(&self, rng: &mut Rng) -> Ball {
        let heading = Vec2::from_angle(self.sway + 0.16 * (rng.unit() - rng.unit())).rotate(UP);
        let velocity = heading * self.speed * rng.between(0.85, 1.15);
        Ball::new(self.spout + velocity * rng.unit(), velocity, RADIUS)
    }

    /// Leaves `rng` as so many serves would.
    pub fn pass_over(serves: u16, rng: &mut Rng) {
        for _ in 0..usize::from(serves) * DRAWS {
            rng.next_u64();
        }
    }
}
