//! What machines say to each other, in postcard. Any change here raises [`PROTOCOL`].
//!
//! Three things never change, so that any two versions can tell which is older: [`Edition`], [`Knock`], and the first
//! variant of [`ToGuest`].

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::invite::Secret;
use super::{MemberId, Remark, Roster, Seating, Wish};
use crate::game::Game;

pub const PROTOCOL: u32 = 2;
/// The most bytes of a message from a guest.
pub const MAX_FROM_GUEST: usize = 1024;

/// Two machines play together only if they have the same protocol and the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edition {
    pub protocol: u32,
    /// The sum of the versions of every game's rules, which only grows.
    pub rules: u32,
}

impl Edition {
    pub fn of(games: &[&Game]) -> Self {
        Self { protocol: PROTOCOL, rules: games.iter().map(|game| game.rules_version).sum() }
    }
}

/// How a guest's first message starts. A [`Hello`] follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knock {
    pub edition: Edition,
    pub secret: Secret,
}

/// By which a host knows a player again. It is different in every room.
pub type Token = [u8; 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub token: Token,
    pub name: String,
    pub wants_seat: bool,
    pub has: Holding,
    pub last_seating: Option<Seating>,
}

/// What a guest that is coming back has of a match that has not ended for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holding {
    Nothing,
    /// With its number.
    Match(u16),
    Diverged,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    Wish(Wish),
    /// Its match has diverged, and it wants the host's.
    Reload,
    Leave,
}

/// Why a guest is not let in, or is sent away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OldInvite,
    Full,
    Locked,
    Removed,
    /// The same player has come in from another copy of the game.
    Replaced,
    Closed,
    Misbehaved,
}

/// Where a match stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub number: u16,
    pub ticks: u32,
    pub checksum: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    OtherEdition(Edition),
    Refused(Refusal),
    Welcome(MemberId),
    Roster(Roster),
    Said(MemberId, Remark),
    /// The room's matches are numbered, and so is each sending of one. Its replay so far follows in parts.
    Begin {
        number: u16,
        sending: u16,
        bytes: u32,
    },
    Part(Vec<u8>),
    /// More than a datagram holds, for a guest that is behind.
    Inputs {
        number: u16,
        runs: Vec<Run>,
    },
    End(Ending),
    /// That of the invite, which has changed.
    Secret(Secret),
}

/// Both ends send these all the time. Each says all that the other has not confirmed, so a lost one is never missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Datagram<T> {
    /// The sender's clock, in milliseconds.
    pub stamp: u16,
    /// The last stamp that it received, plus the time that it has held it.
    pub echo: Option<u16>,
    pub play: Option<T>,
}

/// One seat's inputs for the ticks after `from`, as a tape has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seat: u8,
    pub from: u32,
    pub ticks: u8,
    pub changes: Vec<u8>,
}

/// From a guest that has a match loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub number: u16,
    pub sending: u16,
    /// The tick that it shows.
    pub present: u32,
    /// How many seconds' checksums it has compared.
    pub checked: u32,
    /// How many of the host's inputs it has, for each seat.
    pub heard: Vec<u32>,
    /// What its own seats have done beyond those.
    pub runs: Vec<Run>,
}

/// From the host, in answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub number: u16,
    /// The tick that it shows, and the 255ths of the next that have passed.
    pub present: u32,
    pub fraction: u8,
    /// The milliseconds until the first tick, or nothing while some are still loading.
    pub starts_in: Option<u16>,
    /// The next second to compare, counted from 0, and its checksum.
    pub check: Option<(u32, u64)>,
    pub runs: Vec<Run>,
}

/// What no Carom of this version would have sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    Oversized,
    Flood,
    FalseTick,
    ForeignSeat,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Fault::Malformed),
    }
}
