//! All that a run through a set needs besides its seed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::capsule::{Capsule, first_capsules};
use super::level::Level;
use super::paddles::MAX_PADDLES;
use crate::games::arkanoid::common::sim::{BALLS_PER_RUN, Pace};
use crate::sim::{SetupError, ticks};

const GENTLE_LIVES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// A ball's lowest speed, its speed at launch, the most that it gains by itself, and its top speed.
    pub speeds: [f32; 4],
    /// The ticks of flight in which it gains that.
    pub ramp: u32,
    /// The paddle starts at the third.
    pub widths: [f32; 6],
    pub paddle_speed: f32,
    pub tip_angle: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            speeds: [5.0, 7.0, 11.0, 12.5],
            ramp: ticks(90),
            widths: [76.0, 104.0, 136.0, 172.0, 212.0, 256.0],
            paddle_speed: 14.0,
            tip_angle: 62.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename = "campaign")]
pub struct Setup {
    /// What the set is called, on the screen and among the player's progress.
    pub name: String,
    /// A hash of where its file is, which tells it from another set of that name. No rule depends on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<u32>,
    pub levels: Arc<[Level]>,
    /// The index of the level to start at.
    pub first: usize,
    pub tuning: Tuning,
    /// Those that its levels drop, and that a mystery draws from.
    #[serde(default = "first_capsules", skip_serializing_if = "are_first_capsules")]
    pub capsules: Vec<Capsule>,
    #[serde(default = "one")]
    pub paddles: usize,
    #[serde(default = "three")]
    pub lives: u32,
    /// It stretches a par and a boss's rests, and names the records. The tuning has its speeds and widths already.
    #[serde(default)]
    pub pace: Pace,
    /// Which level of the adventure this is, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u32>,
}

fn one() -> usize {
    1
}

fn three() -> u32 {
    BALLS_PER_RUN
}

fn are_first_capsules(capsules: &[Capsule]) -> bool {
    capsules == first_capsules()
}

impl Setup {
    /// Today's rules, from the level at the index `first`.
    pub fn new(name: String, levels: Arc<[Level]>, first: usize) -> Self {
        Self {
            name,
            file: None,
            levels,
            first,
            tuning: Tuning::default(),
            capsules: first_capsules(),
            paddles: 1,
            lives: BALLS_PER_RUN,
            pace: Pace::Normal,
            stage: None,
        }
    }

    #[must_use]
    pub fn at(mut self, pace: Pace) -> Self {
        self.tuning.speeds = self.tuning.speeds.map(|speed| speed * pace.speed());
        self.tuning.widths = self.tuning.widths.map(|width| width * pace.width());
        Self { pace, lives: if pace == Pace::Gentle { GENTLE_LIVES } else { self.lives }, ..self }
    }

    pub(super) fn playable_from(&self, index: usize) -> Option<usize> {
        (index..self.levels.len()).find(|&index| self.levels[index].is_playable())
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let Tuning { speeds, ramp, widths, paddle_speed, tip_angle } = self.tuning;
        speeds
            .into_iter()
            .chain([paddle_speed])
            .try_for_each(|speed| SetupError::check("speeds", speed, 1.0..=30.0))?;
        widths.into_iter().try_for_each(|width| SetupError::check("widths", width, 20.0..=600.0))?;
        SetupError::check("ramp", ramp, 1..=ticks(3600)).and(SetupError::check("tip_angle", tip_angle, 10.0..=75.0))?;
        SetupError::check("level", self.first.saturating_add(1), 1..=self.levels.len())?;
        SetupError::check_count("capsules", self.capsules.len(), 0..=usize::from(u8::MAX))?;
        SetupError::check("paddles", self.paddles, 1..=MAX_PADDLES).and(SetupError::check(
            "lives",
            self.lives,
            1..=9,
        ))?;
        self.stage.iter().try_for_each(|&stage| SetupError::check("stage", stage, 1..=999))?;
        self.levels.iter().try_for_each(Level::check)
    }
}
