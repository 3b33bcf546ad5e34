//! Sound: effects synthesised from recipes, and music from scores, mixed by kira.
//! This is the only module that knows kira.

#[cfg(target_family = "wasm")]
mod browser;
mod mixer;
pub mod music;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;

#[cfg(target_family = "wasm")]
pub use browser::Speaker;
pub use mixer::Mixer;
#[cfg(not(target_family = "wasm"))]
pub use speaker::{Speaker, probe_device};
pub use synth::SAMPLE_RATE;
