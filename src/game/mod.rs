//! The contract for playing: how a game describes itself, what it supplies, and what a match offers.

mod description;
mod matches;
mod options;
mod parts;
mod seat;

pub use description::{Advance, Game, Plan, PointerUse, ScoreTable, Start, StartError, Started, encode};
pub use matches::{Match, Origin};
pub use options::{Choice, Condition, Kind, OptionError, OptionSpec, Options, Span, Stored};
pub use parts::{Bot, Hud, Human, Mark, TOP_HURRY, View};
pub use seat::{Player, Seat, Skill};
