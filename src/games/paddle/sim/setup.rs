//! What makes one paddle game differ from another: its serve, its bounce, its scoring and its extras.
//! Lengths are in stage units, times in ticks and speeds in units a tick.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::sim::{Aabb, Rng, SetupError};

pub const FIELD: Aabb = Aabb::new(Vec2::ZERO, vec2(1280.0, 720.0));
pub const BALL_RADIUS: f32 = 9.0;
pub const PADDLE_X: [f32; 2] = [48.0, 1232.0];
pub const PADDLE_HALF_WIDTH: f32 = 8.0;
/// The way that each paddle faces.
pub const FRONTS: [Vec2; 2] = [Vec2::X, Vec2::NEG_X];
/// At top speed, at least this share of `|vx| + |vy|` is vertical, so that no flat rally goes on for ever.
const LEAST_SHARE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServeAngle {
    /// 45°, up or down.
    Diagonal,
    /// From level to this many degrees, up or down.
    UpTo(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServeTo {
    /// Whoever lost the point, and at first either.
    Loser,
    Either,
    Left,
}

/// How a return's direction follows from where the ball meets the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bounce {
    /// The pace is `|vx| + |vy|`, and the vertical share of it rises to this at the tips.
    Share(f32),
    /// The pace is the speed, and the angle rises to this many degrees at the tips.
    Angle(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    /// Each return adds this to the pace.
    Add(f32),
    /// Every so many hits multiply the pace.
    Multiply { by: f32, every: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// The first to this many points wins; with none, the match never ends.
    Points(Option<u32>),
    /// Each return scores, and each miss costs one of these lives.
    Lives(u32),
}

/// Survival's computer, against which the left seat plays a solo run. It has no lives to lose and no score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    /// The share of balls that it lets by.
    pub miss_rate: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Extras {
    None,
    /// Power-ups for the ball to touch.
    PowerUps,
    /// Bricks, and bonuses for the left paddle to catch.
    Ninja,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaddleSetup {
    pub length: f32,
    pub speed: f32,
    /// Whether it may go to a place at once, as under a mouse.
    pub leaps: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub serve_pace: f32,
    pub serve_angle: ServeAngle,
    pub serve_to: ServeTo,
    pub bounce: Bounce,
    pub gain: Gain,
    pub top_pace: f32,
    pub scoring: Scoring,
    pub house: Option<House>,
    pub paddles: [PaddleSetup; 2],
    pub extras: Extras,
}

impl Setup {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        SetupError::check("serve_pace", self.serve_pace, 2.0..=1000.0)?;
        SetupError::check("top_pace", self.top_pace, self.serve_pace..=1000.0)?;
        if let ServeAngle::UpTo(degrees) = self.serve_angle {
            SetupError::check("serve_angle", degrees, 0.0..=70.0)?;
        }
        match self.bounce {
            Bounce::Share(share) => SetupError::check("bounce", share, 0.0..=0.8),
            Bounce::Angle(degrees) => SetupError::check("bounce", degrees, 0.0..=70.0),
        }?;
        match self.gain {
            Gain::Add(step) => SetupError::check("gain", step, 0.0..=100.0),
            Gain::Multiply { by, every } => {
                SetupError::check("gain", by, 1.0..=2.0).and(SetupError::check("every", every, 1..=100))
            }
        }?;
        match self.scoring {
            Scoring::Points(target) => SetupError::check("target", target.unwrap_or(1), 1..=999),
            Scoring::Lives(lives) => SetupError::check("lives", lives, 1..=super::MAX_LIVES),
        }?;
        self.house.map_or(Ok(()), |house| SetupError::check("miss_rate", house.miss_rate, 0.0..=1.0))?;
        self.paddles.iter().try_for_each(|paddle| {
            SetupError::check("length", paddle.length, 40.0..=400.0).and(SetupError::check(
                "speed",
                paddle.speed,
                1.0..=100.0,
            ))
        })
    }

    /// The velocity along `direction` that has this `pace`.
    pub(super) fn velocity(&self, direction: Vec2, pace: f32) -> Vec2 {
        match self.bounce {
            Bounce::Share(_) => direction * (pace / direction.abs().element_sum()),
            Bounce::Angle(_) => direction.normalize() * pace,
        }
    }

    /// The direction of a serve to the right.
    pub(super) fn serve(&self, rng: &mut Rng) -> Vec2 {
        let rightward = match self.serve_angle {
            ServeAngle::Diagonal => Vec2::ONE,
            ServeAngle::UpTo(degrees) => Vec2::from_angle(rng.between(0.0, degrees).to_radians()),
        };
        rightward * vec2(1.0, rng.sign())
    }

    /// The pace after the rally's hit number `hits`.
    pub(super) fn quicken(&self, pace: f32, hits: u32) -> f32 {
        let faster = match self.gain {
            Gain::Add(step) => pace + step,
            Gain::Multiply { by, every } if hits.is_multiple_of(every) => pace * by,
            Gain::Multiply { .. } => pace,
        };
        faster.min(self.top_pace)
    }

    /// The velocity of a return to the right from `place` on the paddle, which is -1 at its top and 1 at its bottom.
    pub fn rebound(&self, place: f32, pace: f32) -> Vec2 {
        let mut direction = match self.bounce {
            Bounce::Share(tip) => vec2(1.0 - tip * place.abs(), tip * place.abs()),
            Bounce::Angle(degrees) => Vec2::from_angle((degrees * place.abs()).to_radians()),
        };
        if pace >= self.top_pace && direction.y < LEAST_SHARE * direction.element_sum() {
            direction = vec2(1.0 - LEAST_SHARE, LEAST_SHARE);
        }
        self.velocity(direction, pace) * vec2(1.0, if place < 0.0 { -1.0 } else { 1.0 })
    }
}
