//! What a match is played for. Its replay keeps that, so that it still counts when it is continued.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Occasion {
    /// The challenge of a day. It is `on_time` if it was begun on that day.
    Daily { date: Date, on_time: bool },
    /// A friend's score to beat.
    Dare { name: String, score: u32, assisted: bool },
    /// The match with this index, in the tournament with this id.
    Tournament { id: u32, index: usize },
}
