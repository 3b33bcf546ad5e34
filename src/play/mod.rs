//! What stands between a game and the app: how a game describes itself, a match in progress, the player's stored
//! choices, and screens.

mod bindings;
mod context;
mod controls;
mod game;
mod journal;
mod options;
mod page;
pub mod preferences;
mod profile;
mod running;
mod screen;

pub use bindings::{Action, Bindings, Command, Role, SLOTS, Source};
pub use context::{Context, Notice, Request};
pub use controls::Controls;
pub use game::{Extras, Game, Level, OwnPage, Plan, Player, PointerUse, ScoreTable, Seat, Start, StartError, Started};
pub use journal::Journal;
pub use options::{Choice, Condition, Kind, OptionError, OptionSpec, Options, Span};
pub use page::{Look, Page, PageScreen};
pub use profile::{Profile, Scope};
pub use running::{Bot, Hud, Human, Match, Running, View};
pub use screen::Screen;
