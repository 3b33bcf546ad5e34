//! What a room is opened with.

use crate::game::{Player, Skill, StartError};
use crate::online::link::Relay;
use crate::online::{Occupant, Rules, Seating};
use crate::replay::Recording;
use crate::replay::file::Summary;
use crate::sim::Side;
use crate::storage::Store;
use crate::text::msg;

/// What a room first plays.
pub enum Opening {
    /// With who has each seat. Any that is left out is open.
    New(Rules, Vec<Occupant>),
    /// The rest of a recording, in which the host has these seats.
    Resume(Box<Recording>, Side),
}

impl Opening {
    /// The host gets the seats that it had, if this was its `last` match, or else the one that has its `name`, or the
    /// first person's.
    pub fn resume(recording: Recording, name: &str, last: Option<Seating>) -> Result<Self, StartError> {
        if !Self::can_resume(&recording.summary) {
            return Err(StartError::refused(msg("room-cannot-resume")));
        }
        let named = recording.plan.humans().find(|&seat| recording.plan.seats[seat].name == name);
        let had = last.filter(|last| last.seed == recording.summary.seed).map(|last| last.seats);
        let own = had.unwrap_or_else(|| named.or(recording.plan.humans().next()).into_iter().collect());
        Ok(Self::Resume(recording.into(), own))
    }

    /// Whether a match is unfinished, did not crash, and has more than one person.
    pub fn can_resume(summary: &Summary) -> bool {
        let people = summary.seats.iter().filter(|seat| Player::CHOICES.meaning(&seat.player) == Some(Player::Human));
        !summary.finished && summary.checksum.is_some() && people.count() > 1
    }
}

pub struct Hosting {
    pub name: String,
    pub opening: Opening,
    pub relay: Relay,
    /// The first match has this, and later ones follow from it.
    pub seed: u64,
    /// Where the host's own levels are.
    pub store: Store,
    /// The computer plays the host's seats with this skill, and it is ready whenever every seat is taken.
    pub unattended: Option<Skill>,
    /// The tick at which a match ends, if it has not.
    pub last_tick: Option<u32>,
}
