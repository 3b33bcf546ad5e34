//! Recording matches, keeping them in files, and playing them again.

pub mod archive;
mod archivist;
pub mod file;
mod moment;
mod occasion;
mod order;
mod playback;
mod prepared;
mod recording;
mod snapshot;
mod tape;

pub use archivist::Archivist;
pub use occasion::Occasion;
pub use playback::{Footage, Mismatch, Playback, Reel};
pub use prepared::{Prepared, Suspended, Terms};
pub use recording::Recording;
pub use snapshot::Snapshot;
pub use tape::{Head, Tape};
