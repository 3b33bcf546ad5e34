//! The paddles. There may be two, which share one track and pass through each other.

use super::capsule::Capsule;
use super::{COURT, Campaign, Event};
use crate::games::arkanoid::common::sim::{PADDLE, paddle_body};
use crate::sim::paddle::Steer;
use crate::sim::{Body, BodyId};

pub const MAX_PADDLES: usize = 2;
const IDS: [BodyId; MAX_PADDLES] = [PADDLE, BodyId(5)];
/// A ghost paddle is not there once it has stood still this long, which is 0.2 s.
const GHOST_TICKS: u32 = 13;
/// A paddle that has been struck crawls for this long, at this speed.
pub const DAZE_TICKS: u32 = 50;
pub const DAZED_SPEED: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Paddle {
    /// Of its centre before the last tick, and after it.
    pub x: [f32; 2],
    /// The ticks for which it has stood still.
    still: u32,
    /// The ticks that are left of its daze, of its Pulse, and until its lance is ready.
    pub dazed: u32,
    pub pulsing: u32,
    pub reloading: u32,
}

impl Paddle {
    /// The one of a `seat`, where it starts among so many `seats`.
    pub(super) fn new(seat: usize, seats: usize) -> Self {
        let x = COURT.min.x + COURT.size().x * (seat as f32 + 0.5) / seats as f32;
        Self { x: [x; 2], ..Self::default() }
    }

    pub fn seat_of(body: BodyId) -> Option<usize> {
        IDS.iter().position(|&id| id == body)
    }
}

impl Campaign {
    pub fn paddle_body(&self, seat: usize) -> Body {
        Body { id: IDS[seat], ..paddle_body(self.paddles[seat].x, self.setup.tuning.widths[self.width]) }
    }

    /// Whether a paddle is not there just now.
    pub fn is_ghost(&self, seat: usize) -> bool {
        self.has(Capsule::Ghost) && self.paddles[seat].still >= GHOST_TICKS
    }

    /// The seats whose paddles are there.
    pub(super) fn solid_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.paddles.len()).filter(|&seat| !self.is_ghost(seat))
    }

    pub(super) fn move_paddle(&mut self, seat: usize, steer: Steer) {
        let from = self.paddles[seat].x[1];
        let half = self.paddle_body(seat).half.x;
        let mut to = if self.has(Capsule::Frozen) { from } else { steer.apply(from, self.setup.tuning.paddle_speed) };
        let paddle = &mut self.paddles[seat];
        if paddle.dazed > 0 {
            paddle.dazed -= 1;
            to = to.clamp(from - DAZED_SPEED, from + DAZED_SPEED);
        }
        paddle.x = [from, to.clamp(COURT.min.x + half, COURT.max.x - half)];
        paddle.still = if paddle.x[1] == from { paddle.still + 1 } else { 0 };
    }

    /// Dazes each paddle that is within `reach` of `x`. Returns whether any is.
    pub(super) fn daze_at(&mut self, x: f32, reach: f32, events: &mut Vec<Event>) -> bool {
        let reach = reach + self.paddle_body(0).half.x;
        let mut has_struck = false;
        for (seat, paddle) in self.paddles.iter_mut().enumerate().filter(|(_, it)| (it.x[1] - x).abs() < reach) {
            has_struck = true;
            if paddle.dazed == 0 {
                paddle.dazed = DAZE_TICKS;
                events.push(Event::Dazed { seat: seat + 1 });
            }
        }
        has_struck
    }
}
