//! What stands between a game and the app: how a game describes itself, a match in progress, the player's stored
//! choices, and screens.

mod bindings;
mod captures;
mod context;
mod controls;
mod game;
mod job;
mod journal;
mod options;
mod page;
mod playback;
pub mod preferences;
mod profile;
mod recording;
mod running;
mod screen;

pub use bindings::{Action, Bindings, Command, Role, SLOTS, Source};
pub use captures::{Captures, Footage, GifStyle};
pub use context::{Context, Notice, Request};
pub use controls::Controls;
pub use game::{
    Extras, Game, Level, OwnPage, Plan, Player, PointerUse, ScoreTable, Seat, Start, StartError, Started, encode,
};
pub use job::{Job, Progress};
pub use journal::Journal;
pub use options::{Choice, Condition, Kind, OptionError, OptionSpec, Options, Span};
pub use page::{Look, Page, PageScreen};
pub use playback::{Mismatch, Playback, Reel};
pub use profile::{Profile, Scope};
pub use recording::Recording;
pub use running::{Bot, Hud, Human, Mark, Match, Running, TOP_HURRY, View};
pub use screen::Screen;
