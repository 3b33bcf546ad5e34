//! The course of a match in a room: getting it ready, sending it out, running it and ending it.

use std::time::Duration;

use super::Host;
use super::peer::{Parcel, Peer};
use super::referee::{Attendance, Referee};
use crate::game::Start;
use crate::online::wire::{Ending, ToGuest};
use crate::online::{Failure, Local, MemberId, News, Occupant, Room, Timeline};
use crate::replay::Recording;
use crate::runner::Job;
use crate::sim::Rng;
use crate::text::phrase;

impl Host {
    /// Stops the match where it is, for everyone.
    pub fn end_match(&mut self) {
        if let Some(referee) = self.referee.as_mut().filter(|referee| referee.ending().is_none()) {
            referee.end(&mut ());
            self.announce_end();
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.referee.as_ref()?.ending()
    }

    /// Whether the match has ended, and every guest has all of it.
    pub fn is_delivered(&self) -> bool {
        self.ending().is_some_and(|ending| self.peers.iter().all(|peer| peer.has_all(ending.ticks)))
    }

    fn start(&mut self) {
        let own = self.lobby.roster.seats_of(MemberId::HOST);
        let (workers, scheduler) = (self.means.workers.clone(), self.means.scheduler);
        self.lobby.roster.is_playing = true;
        if let Some(recording) = self.resumed.take() {
            self.starting =
                Some(scheduler.start(async move |progress| Timeline::load(*recording, own, workers, progress).await));
            return;
        }
        let (rules, places) = (self.lobby.rules.clone(), self.lobby.roster.seats.clone());
        let start = Start {
            store: self.store.clone(),
            progress: self.progress.clone(),
            is_online: true,
            ..Start::new(rules.game, self.seed, Vec::new())
        };
        self.seed = Rng::new(self.seed).next_u64();
        self.starting = Some(scheduler.start(async move |_| {
            let (options, plan) = rules.plan(&places)?;
            let seats = plan.seats.iter().enumerate().map(|(index, seat)| seat.seen(own.contains(index))).collect();
            let running = rules.game.begin(&options, &Start { seats, ..start })?;
            let recording = Recording::new(rules.game, &options, plan, running.as_ref());
            Ok(Timeline::new(recording, running.fork(), running, workers))
        }));
    }

    fn begin(&mut self, mut timeline: Timeline) {
        if let Some(skill) = self.unattended {
            timeline.leave_to_computer(self.lobby.roster.seats_of(MemberId::HOST), skill);
        }
        self.matches = self.matches.wrapping_add(1);
        self.referee = Some(Referee::new(self.matches, timeline, self.last_tick));
        self.packed = None;
        self.publish();
        let parcel = self.parcel(0);
        for peer in &mut self.peers {
            peer.send_match(self.endpoint.as_mut(), parcel.clone());
        }
        self.news.push(News::Began);
    }

    /// The match for sending, as it was at most `age` ticks ago.
    pub(super) fn parcel(&mut self, age: u32) -> Parcel {
        self.sendings = self.sendings.wrapping_add(1);
        if let Some(Referee { timeline, .. }) = &mut self.referee {
            let now = timeline.recording.ticks();
            if self.packed.as_ref().is_none_or(|(ticks, _)| ticks + age < now) {
                self.packed = Some((now, timeline.replay().to_bytes().into()));
            }
        }
        let replay = self.packed.as_ref().map(|(_, bytes)| bytes.clone()).unwrap_or_default();
        Parcel { number: self.matches, sending: self.sendings, replay }
    }

    fn attendance(&self, referee: &Referee) -> Attendance {
        let roster = &self.lobby.roster;
        let seats_of = |peer: &Peer| roster.seats_of(peer.member).seats();
        Attendance {
            taken: roster.seats_where(|occupant| matches!(occupant, Occupant::Member(_))),
            present: self.peers.iter().flat_map(seats_of).collect(),
            in_step: self.peers.iter().filter(|peer| peer.is_in_step(referee)).flat_map(seats_of).collect(),
            stands_in: roster.stands_in,
        }
    }

    pub(super) fn follow_start(&mut self) {
        let lacks_player = self.lobby.lacks_player();
        let roster = &mut self.lobby.roster;
        if self.unattended.is_some() {
            roster.members[0].is_ready = roster.open_seats().is_empty() && self.matches == 0;
        }
        if !roster.is_playing && !lacks_player && roster.unready().next().is_none() {
            self.start();
        }
        let Some(started) = self.starting.as_mut().and_then(Job::poll) else { return };
        self.starting = None;
        match started {
            Ok(timeline) => self.begin(timeline),
            // With nobody to change anything, another try would go the same way.
            Err(error) if self.unattended.is_some() => self.fail(Failure::BadMatch(error.to_string())),
            Err(error) => {
                self.lobby.reopen();
                let problem =
                    phrase!("cannot-start.game", game = self.lobby.rules.game.title, error = error.to_string());
                self.news.push(News::Problem(problem.into()));
            }
        }
    }

    pub(super) fn follow_match(&mut self, elapsed: Duration, local: &mut dyn Local) {
        let Some(attendance) = self.referee.as_ref().map(|referee| self.attendance(referee)) else { return };
        let Some(referee) = &mut self.referee else { return };
        let was_over = referee.ending().is_some();
        referee.update(elapsed, attendance, local);
        if referee.ending().is_none() {
            self.lobby.roster.covered = referee.covered;
            self.lobby.roster.awaited = referee.awaited();
            self.hand_out(false);
        } else if !was_over {
            self.announce_end();
        }
    }

    pub(super) fn hand_out(&mut self, is_last: bool) {
        let unsaved = self.timeline_mut().and_then(|timeline| timeline.take_unsaved(is_last));
        self.news.extend(unsaved.map(|replay| News::Recorded(replay.into())));
    }

    fn announce_end(&mut self) {
        if let Some(ending) = self.ending() {
            self.broadcast(&ToGuest::End(ending));
        }
        self.lobby.reopen();
        self.hand_out(true);
        self.news.push(News::Ended);
    }
}
