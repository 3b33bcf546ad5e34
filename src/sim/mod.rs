//! What every simulation is made of. Nothing here knows a game, a clock or a screen.
//!
//! The same setup, seed and inputs give the same result on every machine, build profile and thread count. To keep
//! that, simulations use only IEEE arithmetic, `sqrt` and libm, draw chance from [`Rng`], and never depend on the
//! order in which a search finds things.

mod body;
mod checksum;
mod flaw;
pub mod flight;
mod input;
pub mod paddle;
mod probe;
mod quadtree;
mod rng;
mod seats;
mod sweep;
mod workers;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use body::{Aabb, Body, BodyId, Motion};
pub use checksum::Checksum;
pub use flaw::{Flaw, SetupError};
pub use input::Input;
pub use probe::{Probe, Touch};
pub use quadtree::Quadtree;
pub use rng::Rng;
pub use seats::{MAX_SEATS, Outcome, Side, Team};
pub use sweep::{Contact, Path, sweep};
pub use workers::Workers;

/// The length of one tick in milliseconds.
pub const TICK_MS: u32 = 16;

/// The whole number of ticks that fit in `seconds`.
pub const fn ticks(seconds: u32) -> u32 {
    seconds * 1000 / TICK_MS
}

/// The whole seconds in `ticks`.
pub const fn seconds(ticks: u32) -> u32 {
    (ticks as u64 * TICK_MS as u64 / 1000) as u32
}

/// A fact that a tick reports: an enum, which serialises as an object with an `event` field. It is known by its tick,
/// its variant and its seat, so that it is still the same event when a correction has moved it a little.
pub trait Event: Clone + Serialize + Send {
    /// The seat that it is about, in a game of several.
    fn seat(&self) -> Option<usize> {
        None
    }
}

/// A simulation that is slow to play through, and so can give its state for keeping.
pub trait Portable: Simulation {
    /// All that changes in a match.
    type State: Serialize + DeserializeOwned;

    fn state(&self) -> Self::State;
    /// It is called on a match that has just been started.
    fn set_state(&mut self, state: Self::State);
}

/// The rules of a game, as a value that advances one tick at a time. A clone is a complete snapshot.
pub trait Simulation: Clone + Send {
    /// Options, tuning and level: all that a match needs besides its seed.
    type Setup: Serialize + DeserializeOwned;
    type Event: Event;

    /// Starts a match. A setup may come from a file, so this checks it.
    fn new(setup: &Self::Setup, seed: u64) -> Result<Self, SetupError>;
    /// The same under a version of its game's rules, which is an old one for an old recording. Only a simulation that
    /// has changed in a way that its setup cannot say needs to look at it.
    fn under(_rules: u32, setup: &Self::Setup, seed: u64) -> Result<Self, SetupError> {
        Self::new(setup, seed)
    }
    /// Runs one tick with one input for each seat. A finished match no longer changes.
    fn step(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<Self::Event>);
    /// Runs a tick on inputs that may yet be corrected. It holds back what must not be seen until it is certain, such
    /// as a point, and returns whether it did.
    fn guess(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<Self::Event>) -> bool {
        self.step(inputs, workers, events);
        false
    }
    /// In a game of turns, the only seats whose inputs the next tick heeds. An idle seat's input is the default.
    fn turn(&self) -> Option<Side> {
        None
    }
    /// How many inputs a tick takes.
    fn seats(&self) -> usize {
        self.scores().len()
    }
    /// The score of each seat so far. An opponent that is part of the rules has none.
    fn scores(&self) -> Vec<u32>;
    /// How many each seat has won, in a match of several battles.
    fn battles_won(&self) -> Option<Vec<u32>> {
        None
    }
    /// How the match ended, once it has.
    fn outcome(&self) -> Option<Outcome>;
    /// A hash of the named gameplay values.
    fn checksum(&self) -> u64;
    /// Reports the collision data of the last tick, for the debug overlay.
    fn probe(&self, probe: &mut Probe);
    /// About how many bytes a clone takes, if that can be many.
    fn footprint(&self) -> usize {
        0
    }
}
