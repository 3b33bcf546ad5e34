//! A control that is tapped for a step, and held for many.

use crate::input::{Action, Controls};

/// A held control waits this many ticks after its first step, and takes this many more to reach its top rate.
const DIAL_TICKS: (f32, f32) = (14.0, 60.0);
/// Its least and its top rate, in steps a tick.
const DIAL_RATES: (f32, f32) = (0.2, 1.3);

/// Turns a held control into whole steps: one for a tap, and ever more while it is held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dial {
    held: f32,
    /// The part of a step that is owed.
    owed: f32,
}

impl Dial {
    pub fn turn(&mut self, controls: &Controls, down: &Action, up: &Action) -> i16 {
        let tap = i16::from(controls.was_pressed(up)) - i16::from(controls.was_pressed(down));
        let push = controls.axis(down, up);
        if tap != 0 || push == 0.0 {
            *self = Self::default();
            return tap;
        }
        self.held += 1.0;
        let ramp = (self.held - DIAL_TICKS.0) / DIAL_TICKS.1;
        if ramp >= 0.0 {
            self.owed += push * (DIAL_RATES.0 + (DIAL_RATES.1 - DIAL_RATES.0) * ramp.min(1.0));
        }
        let steps = self.owed.trunc();
        self.owed -= steps;
        steps as i16
    }
}
