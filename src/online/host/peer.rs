//! A guest's link, and how far the host has got with sending it the match.

use std::sync::Arc;
use std::time::Duration;

use super::referee::Referee;
use crate::online::MemberId;
use crate::online::line::{BRISK, IDLE, Line, STEADY};
use crate::online::link::{Endpoint, MAX_DATAGRAM};
use crate::online::timeline::GUEST_LEAD;
use crate::online::wire::{Fault, Report, Run, ToGuest, Update};
use crate::runner::TICK;

/// The bytes of a replay in one message.
const PART: usize = 8 << 10;
/// Nothing more of a match is sent while this many bytes wait, and a guest with this many waiting is let go.
const BUSY: usize = 16 << 10;
const CLOGGED: usize = 256 << 10;
/// The most ticks of a seat in one message. Eight such runs fit, however they change.
const LONGEST_RUN: u8 = 100;
/// A guest is sent no inputs further beyond what it shows.
pub const HORIZON: u32 = 4096;
/// A guest that shows a tick this near to the host's, and has been heard from this lately, can play its seat.
const IN_STEP: (u32, Duration) = (32, Duration::from_millis(500));
const LONGEST_TRIP: Duration = Duration::from_millis(600);

/// A match, ready to be sent.
#[derive(Clone)]
pub struct Parcel {
    pub number: u16,
    pub sending: u16,
    pub replay: Arc<[u8]>,
}

enum Feed {
    Nothing,
    /// With how much of the replay has been sent.
    Replay(Arc<[u8]>, usize),
    /// It has yet to say that it has the match.
    Loading,
    Inputs(Progress),
}

struct Progress {
    present: u32,
    checked: u32,
    /// For each seat, the inputs that it has confirmed, and those that it has or surely will.
    heard: Vec<u32>,
    sent: Vec<u32>,
}

pub struct Peer {
    pub line: Line,
    pub member: MemberId,
    feed: Feed,
    /// The last that this link has had. A report of any earlier one is of a match that the guest no longer has.
    sending: Option<u16>,
}

impl Peer {
    pub fn new(line: Line, member: MemberId) -> Self {
        Self { line, member, feed: Feed::Nothing, sending: None }
    }

    pub fn send_match(&mut self, endpoint: &mut dyn Endpoint, Parcel { number, sending, replay }: Parcel) {
        self.line.send(endpoint, &ToGuest::Begin { number, sending, bytes: replay.len() as u32 });
        self.sending = Some(sending);
        self.feed = Feed::Replay(replay, 0);
    }

    /// It still has the match from its last link.
    pub fn go_on(&mut self) {
        self.feed = Feed::Loading;
    }

    pub fn has_match(&self) -> bool {
        !matches!(self.feed, Feed::Nothing)
    }

    pub fn is_lost(&self, endpoint: &dyn Endpoint) -> bool {
        self.line.is_dead() || endpoint.backlog(self.line.link) > CLOGGED
    }

    pub fn is_in_step(&self, referee: &Referee) -> bool {
        let Feed::Inputs(progress) = &self.feed else { return false };
        // Word of the tick that it follows has to get there, and back.
        let trip = self.line.round_trip().unwrap_or_default().min(LONGEST_TRIP).div_duration_f32(TICK) as u32;
        progress.present + IN_STEP.0 + trip >= referee.timeline.shown.ticks() && self.line.silence() < IN_STEP.1
    }

    /// Whether it is owed nothing more of a match that has ended at `ticks`.
    pub fn has_all(&self, ticks: u32) -> bool {
        match &self.feed {
            Feed::Nothing => true,
            Feed::Replay(..) | Feed::Loading => false,
            Feed::Inputs(progress) => progress.heard.iter().all(|&heard| heard >= ticks),
        }
    }

    /// Notes how far it is. Returns whether the report is of the match as it was last sent.
    pub fn take_report(&mut self, report: &Report, referee: &Referee) -> Result<bool, Fault> {
        let is_stale = report.number != referee.number || self.sending.is_some_and(|last| last != report.sending);
        if is_stale || matches!(self.feed, Feed::Nothing | Feed::Replay(..)) {
            return Ok(false);
        }
        let tracks = &referee.timeline.tracks;
        let is_possible = report.heard.len() == tracks.len()
            && report.heard.iter().zip(tracks).all(|(&heard, track)| heard <= track.ticks())
            && report.present <= referee.timeline.known() + GUEST_LEAD;
        if !is_possible {
            return Err(Fault::FalseTick);
        }
        let Report { present, checked, ref heard, .. } = *report;
        match &mut self.feed {
            // Datagrams overtake each other.
            Feed::Inputs(progress) => {
                progress.present = progress.present.max(present);
                progress.checked = progress.checked.max(checked);
                for (seat, &heard) in heard.iter().enumerate() {
                    progress.heard[seat] = progress.heard[seat].max(heard);
                    progress.sent[seat] = progress.sent[seat].max(heard);
                }
            }
            feed => *feed = Feed::Inputs(Progress { present, checked, heard: heard.clone(), sent: heard.clone() }),
        }
        Ok(true)
    }

    /// Sends what is due.
    pub fn tend(&mut self, endpoint: &mut dyn Endpoint, referee: Option<&Referee>, has_seat: bool) {
        self.send_parts(endpoint);
        let interval = match (referee, &self.feed) {
            (Some(referee), _) if referee.ending().is_some_and(|ending| self.has_all(ending.ticks)) => IDLE,
            (Some(referee), Feed::Inputs(_)) if has_seat && !referee.timeline.takes_turns() => BRISK,
            (Some(_), Feed::Inputs(_)) => STEADY,
            _ => IDLE,
        };
        if !self.line.is_due(interval) {
            return;
        }
        let (Some(referee), Feed::Inputs(progress)) = (referee, &mut self.feed) else {
            return self.line.send_datagram(endpoint, self.line.datagram::<Update>(None));
        };
        let mut update = Update {
            number: referee.number,
            present: referee.timeline.shown.ticks(),
            fraction: (referee.pace.blend() * 255.0) as u8,
            starts_in: referee.starts_in().map(|left| left.as_millis() as u16),
            check: referee
                .timeline
                .recording
                .checksums()
                .get(progress.checked as usize)
                .map(|&sum| (progress.checked, sum)),
            runs: progress.runs(referee),
        };
        while update.runs.iter().any(|run| run.ticks == LONGEST_RUN)
            || self.line.datagram(Some(&update)).len() > MAX_DATAGRAM
        {
            let runs = std::mem::take(&mut update.runs);
            if endpoint.backlog(self.line.link) >= BUSY {
                break;
            }
            for run in &runs {
                progress.sent[usize::from(run.seat)] = run.end();
            }
            self.line.send(endpoint, &ToGuest::Inputs { number: referee.number, runs });
            update.runs = progress.runs(referee);
        }
        self.line.send_datagram(endpoint, self.line.datagram(Some(&update)));
    }

    fn send_parts(&mut self, endpoint: &mut dyn Endpoint) {
        while let Feed::Replay(replay, sent) = &mut self.feed
            && endpoint.backlog(self.line.link) < BUSY
        {
            let end = (*sent + PART).min(replay.len());
            self.line.send(endpoint, &ToGuest::Part(replay[*sent..end].into()));
            *sent = end;
            if end == replay.len() {
                self.feed = Feed::Loading;
            }
        }
    }
}

impl Progress {
    fn runs(&self, referee: &Referee) -> Vec<Run> {
        let tracks = referee.timeline.tracks.iter().enumerate();
        let wanted = tracks.filter(|&(seat, _)| self.sent[seat] < self.present + HORIZON);
        wanted.filter_map(|(seat, track)| track.run(seat, self.sent[seat], LONGEST_RUN)).collect()
    }
}
