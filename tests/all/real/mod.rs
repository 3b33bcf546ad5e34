//! The real binary in a real window, with real libraries under it. `scripts/test` provides the display.

mod drivers;
mod keys;
mod online;
mod pads;
mod session;
mod sound;
mod window;
#[cfg(feature = "wine")]
mod wine;
