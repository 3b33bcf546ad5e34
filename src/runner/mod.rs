//! Running a match: the clock, the parts that a match is made of, its log, and work in the background.

mod clock;
mod job;
mod journal;
mod running;

pub use clock::{Clock, Due, TICK};
pub use job::{Job, Progress};
pub use journal::Journal;
pub use running::Running;
