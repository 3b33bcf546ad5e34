//! A room from the inside, which is the same for its host and its guests.

use std::rc::Rc;
use std::time::Duration;

use super::link::Network;
use super::{Failure, Host, Invite, Local, MemberId, Remark, Roster, Rules, Timeline, Wish};
use crate::game::Game;
use crate::replay::file::Replay;
use crate::runner::Scheduler;
use crate::sim::Workers;

/// What a room is run with.
#[derive(Clone)]
pub struct Means {
    pub network: Rc<dyn Network>,
    pub games: &'static [&'static Game],
    pub scheduler: Scheduler,
    pub workers: Workers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Connecting,
    /// Between matches.
    Open,
    /// A match is being fetched or played through, and this share of that is done.
    Loading(f32),
    /// With the time to the first tick, once everyone has the match.
    Starting(Option<Duration>),
    Playing,
    /// The host has not been heard from for this long.
    Reconnecting(Duration),
    Gone,
}

#[derive(Debug)]
pub enum News {
    /// There is now a roster and an invite.
    Entered,
    /// A watcher has no seat.
    Presence {
        is_present: bool,
        id: MemberId,
        seat: Option<usize>,
        name: String,
    },
    Said {
        from: MemberId,
        name: String,
        remark: Remark,
    },
    /// There is a new timeline.
    Began,
    /// Its last tick is final.
    Ended,
    /// The match so far, to be saved.
    Recorded(Box<Replay>),
    /// This machine's match went another way than the host's.
    Diverged {
        own: Box<Replay>,
        hosts: Vec<u8>,
    },
    /// Something that the player should know.
    Problem(String),
    Failed(Failure),
}

pub trait Room {
    /// Takes in what has arrived, runs the ticks that are due, and sends what is owed.
    fn update(&mut self, elapsed: Duration, local: &mut dyn Local);
    fn take_news(&mut self) -> Vec<News>;
    fn wish(&mut self, wish: Wish);
    /// Tells the others, and hands out what is unsaved. Nothing happens in it afterwards.
    fn leave(&mut self);
    fn status(&self) -> Status;
    /// Whether it has a job in the background.
    fn is_busy(&self) -> bool;
    fn me(&self) -> Option<MemberId>;
    fn invite(&self) -> Option<&Invite>;
    fn roster(&self) -> Option<&Roster>;
    fn rules(&self) -> Option<&Rules>;
    /// The match that is being played, or the last one.
    fn timeline(&self) -> Option<&Timeline>;
    fn timeline_mut(&mut self) -> Option<&mut Timeline>;
    /// How far the present is from the last tick to the next, from 0 to 1.
    fn blend(&self) -> f32;
    fn as_host(&mut self) -> Option<&mut Host> {
        None
    }
}

/// Who has come and gone between two rosters.
pub(super) fn comings_and_goings(before: Option<&Roster>, after: &Roster) -> Vec<News> {
    let mut news = Vec::new();
    for (roster, other, is_present) in [(before, Some(after), false), (Some(after), before, true)] {
        let Some(roster) = roster else { continue };
        let is_in_other = |id| other.and_then(|other| other.member(id)).is_some_and(|member| member.is_present);
        for member in roster.members.iter().filter(|member| member.is_present && !is_in_other(member.id)) {
            let seats = roster.seats_of(member.id);
            let id = member.id;
            news.push(News::Presence { is_present, id, seat: seats.seats().next(), name: member.name.clone() });
            for seat in seats.seats().skip(1) {
                news.push(News::Presence { is_present, id, seat: Some(seat), name: roster.seats[seat].name.clone() });
            }
        }
    }
    news
}
