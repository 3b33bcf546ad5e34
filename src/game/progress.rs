//! How far the player is in a set of levels.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub set: String,
    /// The level that the next run starts at, from 1.
    pub level: u32,
    /// The furthest level that is behind, and how many there are.
    pub passed: u32,
    pub levels: u32,
    pub best: u32,
}
