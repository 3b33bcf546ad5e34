//! What every simulation is made of. Nothing here knows a game, a clock or a screen.
//!
//! The same setup, seed and inputs give the same result on every machine, build profile and thread count. To keep
//! that, simulations use only `f32` arithmetic, `sqrt` and libm, draw chance from [`Rng`], and never depend on the
//! order in which a search finds things.

mod body;
mod checksum;
pub mod flight;
mod input;
pub mod paddle;
mod probe;
mod quadtree;
mod rng;
mod sweep;
mod workers;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use body::{Aabb, Body, BodyId, Motion};
pub use checksum::Checksum;
pub use input::Input;
pub use probe::{Probe, Touch};
pub use quadtree::Quadtree;
pub use rng::Rng;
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

/// The rules of a game, as a value that advances one tick at a time. A clone is a complete snapshot.
pub trait Simulation: Clone + Send {
    /// Options, tuning and level: all that a match needs besides its seed.
    type Setup: Serialize + DeserializeOwned;
    /// A fact that a tick reports. It serialises as an object with an `event` field.
    type Event: Serialize + Send;

    /// Starts a match. A setup may come from a file, so this checks it.
    fn new(setup: &Self::Setup, seed: u64) -> Result<Self, SetupError>;
    /// Runs one tick with one input for each seat. A finished match no longer changes.
    fn step(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<Self::Event>);
    /// The score of each seat so far.
    fn scores(&self) -> Vec<u32>;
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

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solo run is over.
    Over,
    /// The seat with this index, counted from 0, won.
    Won(usize),
    Draw,
}

/// Why a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub String);

impl SetupError {
    /// Refuses a `value` outside `range`, which takes care of NaN too.
    pub fn check<T>(name: &str, value: T, range: std::ops::RangeInclusive<T>) -> Result<(), Self>
    where
        T: PartialOrd + std::fmt::Display,
    {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Self(format!("{name} is {value}, but must be from {} to {}", range.start(), range.end())))
    }
}
