//! The hoop, which gives the player something to aim the swarm at.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use wide::f32x8;

use super::{Event, Swarm};
use crate::games::arkanoid::common::sim::FIELD;
use crate::sim::SetupError;

/// It hangs between the wall and the paddle.
pub const Y: f32 = 520.0;
/// The next is at least this far from the paddle, and this far from the sides.
const LEAP: f32 = 300.0;
const MARGIN: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hoops {
    pub half_width: f32,
    /// The share of the swarm that must rise through one, and the ticks that it has for that.
    pub share: f32,
    pub ticks: u32,
    /// What one is worth, before the multiplier.
    pub points: u32,
}

impl Hoops {
    pub const USUAL: Self = Self { half_width: 80.0, share: 0.5, ticks: crate::sim::ticks(9), points: 400 };

    pub(super) fn check(self) -> Result<(), SetupError> {
        SetupError::check("half_width", self.half_width, 10.0..=300.0)?;
        SetupError::check("share", self.share, 0.01..=10.0)?;
        SetupError::check("ticks", self.ticks, 1..=super::LENGTH).and(SetupError::check(
            "points",
            self.points,
            0..=100_000,
        ))
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hoop {
    pub x: f32,
    /// The balls that have risen through it, and the ticks that it has left.
    pub count: u32,
    pub left: u32,
}

/// Where a ball counts as rising through the hoop.
#[derive(Clone, Copy)]
pub(super) struct Mouth {
    x: f32,
    half_width: f32,
}

impl Mouth {
    #[inline]
    pub fn is_open(self) -> bool {
        self.half_width > 0.0
    }

    #[inline]
    pub fn takes(self, from: Vec2, to: Vec2) -> bool {
        (to.y <= Y) & (from.y > Y) & ((to.x - self.x).abs() < self.half_width)
    }

    /// The same for eight, as a mask.
    #[inline]
    pub fn takes_each(self, to_x: f32x8, from_y: f32x8, to_y: f32x8) -> f32x8 {
        to_y.simd_le(Y) & from_y.simd_gt(Y) & (to_x - self.x).abs().simd_lt(self.half_width)
    }
}

impl Swarm {
    /// How full the hoop is, from 0 to 1.
    pub fn hoop_share(&self) -> f32 {
        self.setup.hoops.map_or(0.0, |rules| self.hoop.count as f32 / (rules.share * self.setup.size as f32))
    }

    pub(super) fn mouth(&self) -> Mouth {
        Mouth { x: self.hoop.x, half_width: self.setup.hoops.map_or(0.0, |rules| rules.half_width) }
    }

    pub(super) fn hang_hoop(&mut self) {
        let Some(rules) = self.setup.hoops else { return };
        let paddle = self.paddle[1];
        let sides = [(MARGIN, paddle - LEAP), (paddle + LEAP, FIELD.max.x - MARGIN)];
        let [left, right] = sides.map(|(from, to)| (to - from).max(0.0));
        let (from, to) = sides[usize::from(self.rng.between(0.0, left + right) >= left && right > 0.0)];
        self.hoop = Hoop { x: self.rng.between(from, to), count: 0, left: rules.ticks };
    }

    /// A full hoop scores and raises the multiplier by one. One that runs out of time halves it.
    pub(super) fn tend_hoop(&mut self, events: &mut Vec<Event>) {
        let Some(rules) = self.setup.hoops else { return };
        self.hoop.count += self.balls.reports().map(|report| report.through_hoop).sum::<u32>();
        self.hoop.left -= 1;
        let x = self.hoop.x;
        if self.hoop_share() >= 1.0 {
            let points = rules.points * self.multiplier();
            self.score = self.score.saturating_add(points);
            self.set_charge(self.charge + 1.0);
            events.push(Event::HoopFilled { points, x });
        } else if self.hoop.left == 0 {
            self.set_charge(self.charge / 2.0);
            events.push(Event::HoopMissed { x });
        } else {
            return;
        }
        self.hang_hoop();
    }
}
