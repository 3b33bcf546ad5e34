//! Sound: synthesised from recipes at start-up, and mixed by kira. This is the only module that knows kira.

mod mixer;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;

pub use mixer::{Bank, Mixer};
#[cfg(not(target_family = "wasm"))]
pub use speaker::{Speaker, probe_device};
pub use synth::SAMPLE_RATE;
