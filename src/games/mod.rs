//! The games. The rest of the app knows them only through [`ALL`].

pub mod arkanoid;
pub mod paddle;
pub mod tanks;

use std::sync::LazyLock;

use crate::catalog::{Catalog, Entry};

/// In the order of the home screen.
static ENTRIES: &[&Entry] = &[&arkanoid::ENTRY, &paddle::PONG, &paddle::DUEL, &paddle::SURVIVAL, &tanks::ENTRY];

pub static ALL: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(ENTRIES));
