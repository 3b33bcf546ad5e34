//! The classic mode's numbers. Lengths are in stage units, times in ticks and speeds in units a tick.

use serde::{Deserialize, Serialize};

use crate::sim::{SetupError, ticks};

pub const BALL_DAMAGE: u32 = 100;
/// How far to each side the balls of a split go, in degrees.
pub const SPLIT_ANGLE: f32 = 30.0;

/// The numbers that decide how the game feels. They travel in the setup, so that retuning changes no recorded match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub launch_speed: f32,
    /// What each speed-up multiplies the speed by.
    pub speed_gain: f32,
    pub speed_up_every: u32,
    /// The top speed, as a multiple of the launch speed.
    pub speed_cap: f32,
    pub multiball_every: u32,
    pub paddle_width: f32,
    /// With keys or a stick. The mouse has no limit.
    pub paddle_speed: f32,
    /// How far from straight up a ball leaves the paddle's tip, in degrees.
    pub tip_angle: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            launch_speed: 6.0,
            speed_gain: 1.1,
            speed_up_every: ticks(20),
            speed_cap: 3.0,
            multiball_every: ticks(60),
            paddle_width: 140.0,
            paddle_speed: 14.0,
            tip_angle: 62.0,
        }
    }
}

impl Tuning {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        SetupError::check("launch_speed", self.launch_speed, 1.0..=100.0)?;
        SetupError::check("speed_gain", self.speed_gain, 1.0..=2.0)?;
        SetupError::check("speed_up_every", self.speed_up_every, 1..=ticks(3600))?;
        SetupError::check("speed_cap", self.speed_cap, 1.0..=5.0)?;
        SetupError::check("multiball_every", self.multiball_every, ticks(5)..=ticks(3600))?;
        SetupError::check("paddle_width", self.paddle_width, 20.0..=600.0)?;
        SetupError::check("paddle_speed", self.paddle_speed, 1.0..=100.0)?;
        SetupError::check("tip_angle", self.tip_angle, 10.0..=75.0)
    }
}
