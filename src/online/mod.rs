//! Rooms: one player's Carom is the host, and the others dial it. `docs/online.md` has the design and the limits.
//!
//! The host keeps the input of every seat for every tick. Each machine plays those through, and shows a little more
//! than is final by guessing the rest. Nothing here reads a clock, so tests run a room in time of their own.

mod allowance;
mod evidence;
mod failure;
mod guest;
mod host;
mod invite;
mod line;
pub mod link;
mod pace;
mod remark;
mod room;
mod roster;
mod rules;
mod timeline;
mod track;
pub mod wire;

pub use allowance::Allowance;
pub use evidence::save_divergence;
pub use failure::Failure;
pub use guest::{Guest, Joining};
pub use host::{Host, Hosting, Opening};
pub use invite::{Invite, InviteError};
pub use remark::{PHRASES, Remark};
pub use room::{Means, News, Room, Status};
pub use roster::{MAX_NAME, MAX_WATCHERS, Member, MemberId, Occupant, Place, Roster, Seating, Wish};
pub use rules::Rules;
pub use timeline::{Local, Timeline};
