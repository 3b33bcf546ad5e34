//! A guest's side of a match: it keeps to the host's clock, proposes its own inputs, and compares every second.

use std::time::Duration;

use crate::game::Match;
use crate::online::host::HORIZON;
use crate::online::pace::Pace;
use crate::online::timeline::GUEST_LEAD;
use crate::online::wire::{Ending, Fault, Report, Run, Update};
use crate::online::{Local, Timeline};
use crate::replay::file::MAX_TICKS;
use crate::runner::TICK;
use crate::sim::{Side, ticks};

/// With more final ticks than this still to show, it runs through them unseen, this many at each update.
const FAR_BEHIND: u32 = ticks(2);
const STRIDE: u32 = 150;
/// The share of the gap to the host's clock that each tick closes, and the most that the speed changes by.
const PULL: f32 = 0.06;
const MOST_PULL: f32 = 0.2;
/// The same for learning that one of the two clocks always runs fast.
const LEARNING: f32 = 0.0005;
const MOST_TRIM: f32 = 0.1;
/// Behind the host by more ticks than the first it leaps, and ahead by more than the second it stands still.
const LEAP: f32 = 14.0;
const HALT: f32 = 8.0;

/// The match has gone another way here than at the host.
#[derive(Debug)]
pub struct Divergence;

/// Passes final ticks on, and nothing of what is shown.
struct Unseen<'a>(&'a mut dyn Local);

impl Local for Unseen<'_> {
    fn on_settled(&mut self, settled: &dyn Match) {
        self.0.on_settled(settled);
    }
}

pub struct Follower {
    pub number: u16,
    sending: u16,
    pub timeline: Timeline,
    pub pace: Pace,
    own: Side,
    /// Nothing until the host has begun to count.
    pub starts_in: Option<Duration>,
    /// The latest tick that the host has said it shows, and the same with the time that it took to say so.
    hosts_tick: u32,
    fresh_reading: Option<f32>,
    /// By how many ticks the host's present is ahead of this one, smoothed.
    gap: f32,
    /// How much faster the host's clock runs than this one.
    trim: f32,
    /// The tick from which it has been running through what it missed.
    catching_up_from: Option<u32>,
    checked: u32,
    /// The host's checksum for the next second.
    check: Option<u64>,
    pub has_ended: bool,
}

impl Follower {
    pub fn new(number: u16, sending: u16, timeline: Timeline, own: Side) -> Self {
        Self {
            number,
            sending,
            pace: Pace::default(),
            own: own.among(timeline.seats()),
            starts_in: None,
            hosts_tick: 0,
            fresh_reading: None,
            gap: 0.0,
            trim: 0.0,
            catching_up_from: None,
            checked: timeline.recording.checksums().len() as u32,
            check: None,
            has_ended: false,
            timeline,
        }
    }

    /// Whether others are guessing at its inputs, and so want them at once.
    pub fn is_real_time(&self) -> bool {
        !self.own.is_empty() && !self.timeline.takes_turns()
    }

    /// How much of what it missed it has run through, while it is doing that.
    pub fn catching_up(&self) -> Option<f32> {
        let done = self.timeline.shown.ticks().saturating_sub(self.catching_up_from?);
        Some(done as f32 / (done + self.timeline.backlog()).max(1) as f32)
    }

    pub fn take_runs(&mut self, runs: &[Run]) -> Result<(), Fault> {
        let horizon = self.timeline.shown.ticks() + 2 * HORIZON;
        for run in runs {
            if run.end() > horizon {
                return Err(Fault::FalseTick);
            }
            self.timeline.tracks.get_mut(usize::from(run.seat)).ok_or(Fault::ForeignSeat)?.take(run, MAX_TICKS)?;
        }
        Ok(())
    }

    /// `delay` is about how long it took to come.
    pub fn take_update(&mut self, update: &Update, delay: Duration) -> Result<(), Fault> {
        if let Some(millis) = update.starts_in {
            let left = Duration::from_millis(millis.into()).saturating_sub(delay);
            self.starts_in = Some(self.starts_in.map_or(left, |own| own.min(left)));
        }
        if update.starts_in == Some(0) && update.present >= self.hosts_tick {
            self.hosts_tick = update.present;
            self.fresh_reading = Some(f32::from(update.fraction) / 255.0 + delay.div_duration_f32(TICK));
        }
        if let Some((_, checksum)) = update.check.filter(|&(second, _)| second == self.checked) {
            self.check = Some(checksum);
        }
        self.take_runs(&update.runs)
    }

    pub fn report(&self) -> Report {
        Report {
            number: self.number,
            sending: self.sending,
            present: self.timeline.shown.ticks(),
            checked: self.checked,
            heard: self.timeline.tracks.iter().map(|track| track.ticks()).collect(),
            runs: self.own.seats().filter_map(|seat| self.timeline.proposal(seat)).collect(),
        }
    }

    pub fn update(
        &mut self,
        elapsed: Duration,
        ending: Option<Ending>,
        local: &mut dyn Local,
    ) -> Result<(), Divergence> {
        let left = if ending.is_some() { Some(Duration::ZERO) } else { self.starts_in };
        let Some(left) = left else { return Ok(()) };
        self.starts_in = Some(left.saturating_sub(elapsed));
        self.timeline.settle(self.own, Side::default(), local);
        if self.is_far_behind() {
            self.catch_up(STRIDE, local);
        } else {
            self.keep_time(elapsed.saturating_sub(left), ending.is_some());
            self.run(ending.is_some(), local);
        }
        self.compare(ending)
    }

    fn is_far_behind(&mut self) -> bool {
        let backlog = if self.timeline.shown.outcome().is_some() { 0 } else { self.timeline.backlog() };
        if backlog > FAR_BEHIND {
            self.catching_up_from.get_or_insert(self.timeline.shown.ticks());
        } else if backlog == 0 {
            self.catching_up_from = None;
        }
        self.catching_up_from.is_some()
    }

    /// Runs through all that is final, when no more will come.
    pub fn run_out(&mut self, local: &mut dyn Local) {
        self.catch_up(u32::MAX, local);
    }

    fn catch_up(&mut self, most: u32, local: &mut dyn Local) {
        let mut unseen = Unseen(local);
        self.timeline.settle(self.own, Side::default(), &mut unseen);
        for _ in 0..self.timeline.backlog().min(most) {
            self.timeline.show(Side::default(), &mut unseen);
            self.timeline.settle(self.own, Side::default(), &mut unseen);
        }
        self.catching_up_from.take_if(|_| self.timeline.backlog() == 0);
    }

    /// In real time it shows the same tick as the host at the same moment, so that each guesses as much as the other.
    fn keep_time(&mut self, elapsed: Duration, is_ending: bool) {
        if !self.is_real_time() || is_ending {
            let backlog = if self.has_ended { 0 } else { self.timeline.backlog() };
            return self.pace.advance(elapsed, Pace::following(backlog));
        }
        let pull = if self.gap < -HALT { -1.0 } else { (self.gap * PULL).clamp(-MOST_PULL, MOST_PULL) };
        let passed = elapsed.div_duration_f32(TICK).min(LEAP);
        self.pace.advance(elapsed, (1.0 + self.trim + pull).max(0.0));
        // A wide gap comes from a stall, and says nothing about the clocks.
        if self.gap.abs() < HALT / 2.0 {
            self.trim = (self.trim + self.gap * LEARNING * passed).clamp(-MOST_TRIM, MOST_TRIM);
        }
        self.gap -= pull * passed;
        let Some(since) = self.fresh_reading.take() else { return };
        let whole = i64::from(self.hosts_tick) - i64::from(self.timeline.shown.ticks());
        let reading = whole as f32 + since - self.pace.owed();
        if reading > LEAP {
            self.pace.add(reading);
            self.gap = 0.0;
        } else {
            self.gap += (reading - self.gap) * 0.15;
        }
    }

    fn run(&mut self, is_ending: bool, local: &mut dyn Local) {
        let lead = if self.own.is_empty() || is_ending { 0 } else { GUEST_LEAD };
        while self.pace.is_due() {
            if !self.timeline.can_show(self.own, lead) {
                return self.pace.wait();
            }
            self.pace.tick();
            self.timeline.show(self.own, local);
            self.timeline.settle(self.own, Side::default(), local);
        }
    }

    fn compare(&mut self, ending: Option<Ending>) -> Result<(), Divergence> {
        let own = self.timeline.recording.checksums().get(self.checked as usize);
        if let (Some(&own), Some(hosts)) = (own, self.check) {
            if own != hosts {
                return Err(Divergence);
            }
            self.checked += 1;
            self.check = None;
        }
        let settled = &self.timeline.settled;
        let is_over = settled.outcome().is_some();
        match ending {
            Some(ending) if settled.ticks() >= ending.ticks || is_over => {
                self.has_ended = (settled.ticks(), settled.checksum()) == (ending.ticks, ending.checksum);
                if self.has_ended { Ok(()) } else { Err(Divergence) }
            }
            // The host's match has gone on for a second past the end of this one.
            None if is_over && self.check.is_some() => Err(Divergence),
            _ => Ok(()),
        }
    }
}
