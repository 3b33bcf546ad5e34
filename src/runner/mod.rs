//! Running a match: the clock, the parts that a match is made of, its log, and work in the background.

mod backlog;
mod clock;
mod job;
mod journal;
mod players;
mod presenter;
mod running;
mod world;

pub use backlog::{Backlog, Change};
pub use clock::{Clock, Due, TICK};
pub use job::{Job, Progress, Scheduler};
pub use journal::Journal;
use players::Players;
use presenter::Presenter;
pub use running::Running;
use world::World;
