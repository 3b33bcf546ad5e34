//! What a level with a par adds: the combo, Pulse, and the lance that ends the hunt for the last bricks.

use glam::{Vec2, vec2};

use super::{Campaign, Event, PULSE};
use crate::games::arkanoid::common::sim::PADDLE_Y;
use crate::sim::Input;
use crate::sim::flight::Ball;

pub const TOP_COMBO: u32 = 12;
/// What a Pulse takes. A brick gives one, and so does a return.
pub const PULSE_COST: u32 = 6;
pub const FULL_CHARGE: u32 = 3 * PULSE_COST;
pub const PULSE_TICKS: u32 = 50;
/// In degrees a tick.
const PULSE_TURN: f32 = 3.5;
/// How far ahead of a ball, at least, the place is that it is drawn to.
const PULSE_LEAD: f32 = 130.0;
pub const LANCE_HALF_WIDTH: f32 = 20.0;
pub const LANCE_RELOAD: u32 = 45;
/// The lance comes when this many percent of the bricks are left, but within these counts.
const FINISHER_PERCENT: u32 = 20;
const FINISHER_BRICKS: (u32, u32) = (2, 18);

/// Turns a ball toward `way`, by at most `degrees`.
pub(super) fn bend(ball: &mut Ball, way: Vec2, degrees: f32) {
    let (heading, most) = (ball.velocity, degrees.to_radians());
    let angle = libm::atan2f(heading.perp_dot(way), heading.dot(way));
    ball.velocity = Vec2::from_angle(angle.clamp(-most, most)).rotate(heading);
}

impl Campaign {
    /// Whether this level has Pulse, the combo and the lance.
    pub fn has_pulse(&self) -> bool {
        self.current().par.is_some()
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.combo).min(TOP_COMBO)
    }

    /// Gives points by the combo, and raises that. Returns what was given.
    pub(super) fn reward(&mut self, points: u32) -> u32 {
        let points = points * self.multiplier();
        self.score = self.score.saturating_add(points);
        if self.has_pulse() {
            self.combo += 1;
            self.gain_charge();
        }
        points
    }

    pub(super) fn gain_charge(&mut self) {
        self.charge = (self.charge + 1).min(FULL_CHARGE);
    }

    pub(super) fn arm_lance(&mut self, events: &mut Vec<Event>) {
        let few = (self.bricks_at_start * FINISHER_PERCENT / 100).clamp(FINISHER_BRICKS.0, FINISHER_BRICKS.1);
        let is_hunt = (1..=few).contains(&self.bricks_left) && self.bricks_left < self.bricks_at_start;
        if is_hunt && self.has_pulse() && self.boss.is_none() && !self.has_lance {
            self.has_lance = true;
            events.push(Event::Finisher);
        }
    }

    pub(super) fn use_pulses(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (seat, input) in inputs.iter().enumerate() {
            let is_wanted = input.holds(PULSE) && self.has_pulse() && !self.is_waiting();
            let paddle = &mut self.paddles[seat];
            paddle.pulsing = paddle.pulsing.saturating_sub(1);
            paddle.reloading = paddle.reloading.saturating_sub(1);
            if is_wanted && self.has_lance && paddle.reloading == 0 {
                paddle.reloading = LANCE_RELOAD;
                self.fire_lance(seat, events);
            } else if is_wanted && !self.has_lance && paddle.pulsing == 0 && self.charge >= PULSE_COST {
                paddle.pulsing = PULSE_TICKS;
                self.charge -= PULSE_COST;
                events.push(Event::Pulse { seat: seat + 1 });
            }
        }
    }

    /// Draws a ball into the beam over each paddle that pulses: up along it, or down onto the paddle.
    pub(super) fn follow_pulses(&self, ball: &mut Ball) {
        for paddle in self.paddles.iter().filter(|paddle| paddle.pulsing > 0) {
            let across = paddle.x[1] - ball.position.x;
            let lead = PULSE_LEAD.max(across.abs() * 0.5);
            let ahead = if ball.velocity.y < 0.0 { -lead } else { lead.min(PADDLE_Y - ball.position.y) };
            if ball.position.y < PADDLE_Y - ball.radius {
                bend(ball, vec2(across, ahead), PULSE_TURN);
            }
        }
    }

    /// The cells whose bricks a lance at `x` would break.
    pub fn in_lance(&self, x: f32) -> impl Iterator<Item = usize> {
        self.wall.breakable().filter(move |&index| {
            let bounds = self.wall.cells[index].body.bounds().grown(LANCE_HALF_WIDTH);
            (bounds.min.x..bounds.max.x).contains(&x)
        })
    }

    /// It goes through everything, and breaks all that can be broken.
    fn fire_lance(&mut self, seat: usize, events: &mut Vec<Event>) {
        events.push(Event::Lance { seat: seat + 1 });
        let struck: arrayvec::ArrayVec<usize, 32> = self.in_lance(self.paddles[seat].x[1]).take(32).collect();
        for index in struck {
            self.destroy(index, false, events);
        }
    }
}
