//! Who is in a room and what it will play, as every machine sees it.

use serde::{Deserialize, Serialize};

use super::Remark;
use crate::game::Skill;
use crate::game::tournament::Tournament;
use crate::sim::{MAX_SEATS, Side};

pub const MAX_WATCHERS: usize = 16;
/// The host may have no seat.
pub const MAX_MEMBERS: usize = MAX_SEATS + MAX_WATCHERS + 1;
/// The most characters of a name.
pub const MAX_NAME: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

/// A machine, which has any number of seats. With none it watches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub is_ready: bool,
    /// One whose link has gone is waited for.
    pub is_present: bool,
    /// To the host, in milliseconds.
    pub round_trip: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// The computer plays it if nobody comes.
    Open,
    Computer(Skill),
    Member(MemberId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub occupant: Occupant,
    /// That of its person. An open seat has one only in a match that is hosted on, where it waits for them.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// Its id.
    pub game: String,
    /// Those that are not at their defaults.
    pub options: Vec<(String, String)>,
    pub seats: Vec<Place>,
    /// The host is the first.
    pub members: Vec<Member>,
    pub is_locked: bool,
    /// Whether everybody on the host's local network can see it, and come in.
    pub is_listed: bool,
    /// Whether the computer plays for somebody who drops out. If not, the match waits.
    pub stands_in: bool,
    pub is_playing: bool,
    /// Whether the next match goes on from a recording, whose options cannot change.
    pub is_resuming: bool,
    /// The seats that the computer is standing in for, and those that the match is waiting for.
    pub covered: Side,
    pub awaited: Side,
    /// While it has matches left, it decides who has the seats.
    pub tournament: Option<Tournament>,
}

/// The seats that a machine had in a match, so that it gets the same when that match is hosted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// That of the match.
    pub seed: u64,
    pub seats: Side,
}

/// What any member may ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// The match starts when the host and all who have a seat are ready.
    Ready(bool),
    /// Move to an open seat.
    Sit(u8),
    /// Take one more, for another person at the same machine.
    Add(u8),
    Stand(u8),
    /// Put a seat in the next team, or the one before. The host may do so with any.
    Team {
        seat: u8,
        is_next: bool,
    },
    Say(Remark),
}

impl Roster {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn seats_of(&self, id: MemberId) -> Side {
        self.seats_where(|occupant| occupant == Occupant::Member(id))
    }

    pub fn seats_where(&self, holds: impl Fn(Occupant) -> bool) -> Side {
        (0..self.seats.len()).filter(|&seat| holds(self.seats[seat].occupant)).collect()
    }

    pub fn open_seats(&self) -> Side {
        self.seats_where(|occupant| occupant == Occupant::Open)
    }

    pub fn watchers(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.seats_of(member.id).is_empty())
    }

    /// The names of those who play the next match of its tournament.
    pub fn fixture(&self) -> Option<[&str; 2]> {
        self.tournament.as_ref()?.next()
    }

    /// Those whom the next match waits for.
    pub fn unready(&self) -> impl Iterator<Item = &Member> {
        let counts = |member: &Member| member.id == MemberId::HOST || !self.seats_of(member.id).is_empty();
        self.members.iter().filter(move |member| member.is_present && !member.is_ready && counts(member))
    }

    /// Whether one from a stranger keeps to the limits, and names only whom it lists.
    pub fn is_sound(&self) -> bool {
        let names = self.members.iter().map(|member| &member.name).chain(self.seats.iter().map(|place| &place.name));
        let is_listed = |place: &Place| !matches!(place.occupant, Occupant::Member(id) if self.member(id).is_none());
        let is_seat = |seat: usize| seat < self.seats.len();
        self.seats.len() <= MAX_SEATS
            && self.members.len() <= MAX_MEMBERS
            && self.members.first().is_some_and(|first| first.id == MemberId::HOST)
            && self.seats.iter().all(is_listed)
            && self.tournament.iter().all(Tournament::is_sound)
            && self.covered.with(self.awaited).seats().all(is_seat)
            && names.into_iter().all(|name| name.chars().count() <= MAX_NAME)
    }
}
