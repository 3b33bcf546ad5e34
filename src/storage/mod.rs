//! The player's files: where they live, how they are read, and the one safe way to write them.

mod code;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod document;
mod error;
mod folders;
#[cfg(not(target_family = "wasm"))]
mod held;
mod medium;
mod memory;
mod mirror;
mod names;
mod store;

pub use code::{Code, CodeFault};
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use document::{Form, check_size, parse_toml};
pub use error::{StorageError, Trouble, check_version};
pub use folders::Folders;
pub use medium::{Draft, Medium, Turn};
pub use memory::Memory;
pub use mirror::{Mirror, Revision};
pub use names::{dated_stem, file_name, file_stem};
pub use store::{MAX_BYTES, Store, too_large};
