//! The contract for playing: how a game describes itself, what it supplies, and what a match offers.

mod description;
mod feats;
mod matches;
mod options;
mod parts;
mod progress;
mod refusal;
pub mod report;
mod seat;
pub mod tournament;
mod typed;

pub use description::{Game, Plan, PointerUse, ScoreTable, Start, Started, decode, encode};
pub use feats::{Feats, Tally};
pub use matches::{MAX_REWIND, Match, Origin, Snapshot};
pub use options::{Choice, Condition, Kind, OptionError, OptionSpec, Options, PRESET, Span, Stored, Unit};
pub use parts::{Bot, Hud, Human, Mark, TOP_HURRY, View};
pub use progress::{Advance, Grade, Identity, Onward};
pub use refusal::StartError;
pub use seat::{Player, Seat, Skill};
pub use typed::{Choices, Typed, choices};
