//! The clock of a match in a room, which runs a little fast or slow to keep with the others.

use std::time::Duration;

use crate::runner::TICK;

/// The most ticks that are owed. Any more time is dropped.
const MOST_OWED: f32 = 40.0;
/// How many final ticks a machine that follows may have in hand. They hide an uneven link.
const CUSHION: u32 = 10;

#[derive(Debug, Default)]
pub struct Pace {
    owed: f32,
}

impl Pace {
    /// The speed of a machine that has `backlog` final ticks still to show.
    pub fn following(backlog: u32) -> f32 {
        (1.0 + backlog.saturating_sub(CUSHION) as f32 / 30.0).min(4.0)
    }

    pub fn advance(&mut self, elapsed: Duration, speed: f32) {
        self.add(elapsed.div_duration_f32(TICK) * speed);
    }

    pub fn add(&mut self, ticks: f32) {
        self.owed = (self.owed + ticks).min(MOST_OWED);
    }

    pub fn is_due(&self) -> bool {
        self.owed >= 1.0
    }

    pub fn tick(&mut self) {
        self.owed -= 1.0;
    }

    /// The tick that is due cannot be had yet. It stays due, and the time after it is dropped.
    pub fn wait(&mut self) {
        self.owed = 1.0;
    }

    /// The ticks that are owed, with their fraction.
    pub fn owed(&self) -> f32 {
        self.owed
    }

    /// How far the present is from the last tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.min(1.0)
    }
}
