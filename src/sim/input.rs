//! What one seat asks for in one tick.

use serde::{Deserialize, Serialize};

/// A player's intent, quantised so that people, computer players and recordings supply exactly the same thing.
/// Each game gives the buttons and axes their meaning, and must accept any value of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub buttons: u16,
    pub axes: [i16; 4],
}

impl Input {
    /// Whether any of the buttons in `mask` is held.
    pub fn holds(self, mask: u16) -> bool {
        self.buttons & mask != 0
    }

    /// This input, with the buttons in `mask` also held if `held`.
    #[must_use]
    pub fn with(mut self, mask: u16, held: bool) -> Self {
        if held {
            self.buttons |= mask;
        }
        self
    }
}
