//! The limits of a design, which may come from a file.

use super::{Design, Flight, Landing, Launch, Payload, Role, Round};
use crate::sim::SetupError;

fn figure(value: f32, most: f32) -> Result<(), SetupError> {
    SetupError::check("arsenal", value, 0.0..=most)
}

impl Payload {
    fn check(&self) -> Result<(), SetupError> {
        let least_radius = if matches!(self, Self::Build { .. }) { 0.0 } else { 1.0 };
        SetupError::check("radius", self.radius().unwrap_or(1.0), least_radius..=250.0)?;
        figure(self.damage(), 1000.0)?;
        match *self {
            Self::Blast { push, .. }
            | Self::Shock { push, .. }
            | Self::Wave { push, .. }
            | Self::Attract { push, .. }
            | Self::Fling { push, .. }
            | Self::Yank { push, .. }
            | Self::Plant { role: Role::Magnet { pull: push, .. }, .. } => figure(push, 30.0),
            Self::Pierce { gain, .. } => figure(gain, 100.0),
            Self::Heal { health, .. } => figure(health, 1000.0),
            Self::Scatter { speed, .. } | Self::Split { speed, .. } | Self::Hop { speed, .. } => figure(speed, 30.0),
            Self::Strike { gap: reach, .. } | Self::Plant { role: Role::Mine { reach }, .. } => figure(reach, 200.0),
            Self::Build { height, .. } | Self::Uplift { height, .. } => figure(height, 640.0),
            Self::Span { length, .. } | Self::Flood { rise: length } => figure(length, 640.0),
            _ => Ok(()),
        }
    }
}

impl Round {
    fn check(&self) -> Result<(), SetupError> {
        match self.flight {
            Flight::Short { range }
            | Flight::Homing { range }
            | Flight::Proximity { range }
            | Flight::Gliding { range } => figure(range, 5000.0)?,
            Flight::Beam { speed } | Flight::Diving { speed } => figure(speed, 100.0)?,
            Flight::Returning { pull } => figure(pull, 4.0)?,
            Flight::Ballistic | Flight::Heavy | Flight::ToApex | Flight::Ghostly => {}
        }
        match self.landing {
            Landing::Bore { length, speed, radius } | Landing::Drill { length, speed, radius } => {
                figure(length, 2000.0).and(figure(speed, 100.0)).and(figure(radius, 50.0))?;
            }
            Landing::Burrow { speed, .. } | Landing::Crawl { speed, .. } | Landing::Sweep { speed, .. } => {
                figure(speed, 10.0)?;
            }
            _ => {}
        }
        SetupError::check_count("payloads", self.all_payloads().count(), 0..=4)?;
        self.all_payloads().try_for_each(|(payload, _)| payload.check())
    }
}

impl Design {
    /// Keeps a design from a file to figures with which a tick stays short and finite.
    pub fn check(&self) -> Result<(), SetupError> {
        figure(self.speed, 4.0)?;
        SetupError::check("price", self.price, 0..=100_000)?;
        match self.launch {
            Launch::Walk { share, .. } => figure(share, 0.1)?,
            Launch::Spray { degrees, .. } => figure(degrees, 180.0)?,
            Launch::Single | Launch::Fan { .. } | Launch::Here => {}
        }
        let mut rounds = std::iter::successors(Some(&self.round), |round| round.child());
        SetupError::check_count("rounds", rounds.clone().count(), 1..=4)?;
        rounds.try_for_each(Round::check)
    }
}
