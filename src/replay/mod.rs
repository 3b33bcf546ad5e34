//! Recording matches, keeping them in files, and playing them again.

pub mod archive;
mod archivist;
pub mod file;
mod playback;
mod recording;
mod tape;

pub use archivist::Archivist;
pub use playback::{Footage, Mismatch, Playback, Reel};
pub use recording::Recording;
pub use tape::{Head, Tape};
