//! The host's side of a match. It owns the clock, takes each seat's inputs, and decides whom to wait for.

use std::time::Duration;

use crate::game::{MAX_REWIND, Player};
use crate::online::allowance::Allowance;
use crate::online::pace::Pace;
use crate::online::timeline::GUEST_LEAD;
use crate::online::wire::{Ending, Fault, Run};
use crate::online::{Local, Rules, Timeline};
use crate::replay::file::MAX_TICKS;
use crate::sim::Side;

/// The most ticks that the host shows beyond what is final, before it waits. Guests start a turn later than
/// it does, and no guess can cost anybody a point there, so then it may be further ahead.
const HOST_LEAD: u32 = 32;
const LEAD_IN_TURNS: u32 = MAX_REWIND - 4;
/// How long the start waits for those who are loading, and how long the countdown is.
const GATHERING: Duration = Duration::from_secs(10);
const COUNTDOWN: Duration = Duration::from_secs(3);
/// The seconds for which a seat may hold up the match: three at once, and a tenth of the time in the long run.
const PATIENCE: Allowance = Allowance::new(3.0, 0.1);
/// How often a seat is given back, and the seconds of patience that come with it.
const RETURNS: Allowance = Allowance::new(5.0, 0.1);
const FRESH_PATIENCE: f32 = 1.0;
/// A shorter wait is not shown to anybody.
const NOTICEABLE: Duration = Duration::from_millis(800);

/// The seats of the guests, by how they are doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attendance {
    /// Those that somebody has.
    pub taken: Side,
    /// Those of them whose link is open.
    pub present: Side,
    /// Those of them that have the match, and are at its present.
    pub in_step: Side,
    pub stands_in: bool,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Gathering(Duration),
    Countdown(Duration),
    Running,
    Over(Ending),
}

pub struct Referee {
    pub number: u16,
    pub timeline: Timeline,
    pub pace: Pace,
    stage: Stage,
    /// The tick at which it ends, if it has not.
    last: u32,
    /// The seats of people at other machines, and those of them that the computer is playing.
    remote: Side,
    pub covered: Side,
    /// For each seat.
    patience: Vec<Allowance>,
    returns: Vec<Allowance>,
    /// For how long the next tick has been overdue.
    waited: Option<Duration>,
}

impl Referee {
    pub fn new(number: u16, timeline: Timeline, last: Option<u32>) -> Self {
        let seats = &timeline.shown.origin().seats;
        Self {
            number,
            pace: Pace::default(),
            stage: Stage::Gathering(GATHERING),
            last: last.unwrap_or(MAX_TICKS).min(MAX_TICKS),
            remote: (0..seats.len()).filter(|&seat| seats[seat].player == Player::Remote).collect(),
            covered: Side::default(),
            patience: vec![PATIENCE; seats.len()],
            returns: vec![RETURNS; seats.len()],
            waited: None,
            timeline,
        }
    }

    /// Nothing while some are still loading.
    pub fn starts_in(&self) -> Option<Duration> {
        match self.stage {
            Stage::Gathering(_) => None,
            Stage::Countdown(left) => Some(left),
            Stage::Running | Stage::Over(_) => Some(Duration::ZERO),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Stage::Over(ending) = self.stage { Some(ending) } else { None }
    }

    /// The seats that have held it up for long enough to be named.
    pub fn awaited(&self) -> Side {
        let is_long = self.waited.is_some_and(|waited| waited > NOTICEABLE);
        if is_long { self.timeline.holdouts().among(self.streamed()) } else { Side::default() }
    }

    /// The seats whose inputs come over a link.
    fn streamed(&self) -> Side {
        self.remote.without(self.covered)
    }

    fn own(&self) -> Side {
        self.timeline.seats().without(self.streamed())
    }

    /// Takes the inputs of a guest that has these `seats`.
    pub fn take(&mut self, seats: Side, runs: &[Run]) -> Result<(), Fault> {
        for run in runs {
            let seat = seats.among(self.remote).seats().find(|&seat| seat == usize::from(run.seat));
            let seat = seat.ok_or(Fault::ForeignSeat)?;
            if run.from > self.timeline.tracks[seat].ticks() || run.end() > self.timeline.known() + GUEST_LEAD {
                return Err(Fault::FalseTick);
            }
            if self.streamed().contains(seat) {
                self.timeline.tracks[seat].take(run, self.last)?;
            }
        }
        Ok(())
    }

    pub fn update(&mut self, elapsed: Duration, attendance: Attendance, local: &mut dyn Local) {
        match self.stage {
            Stage::Gathering(left) if left > elapsed && attendance.in_step != attendance.present => {
                self.stage = Stage::Gathering(left - elapsed);
            }
            Stage::Gathering(_) => self.stage = Stage::Countdown(COUNTDOWN),
            Stage::Countdown(left) if left > elapsed => self.stage = Stage::Countdown(left - elapsed),
            Stage::Countdown(left) => {
                self.stage = Stage::Running;
                self.run(elapsed - left, attendance, local);
            }
            Stage::Running => self.run(elapsed, attendance, local),
            Stage::Over(_) => {
                self.pace.advance(elapsed, 1.0);
                while self.pace.is_due() {
                    self.pace.tick();
                    if self.timeline.shown.outcome().is_some() {
                        self.timeline.show(Side::default(), local);
                    }
                }
            }
        }
    }

    fn run(&mut self, elapsed: Duration, attendance: Attendance, local: &mut dyn Local) {
        self.timeline.settle(self.own(), self.streamed(), local);
        self.weigh_seats(elapsed, attendance);
        // In real time the guests keep to this clock, so it must not follow theirs.
        let (speed, lead) = match self.timeline.takes_turns() {
            true => (Pace::following(self.timeline.backlog()), LEAD_IN_TURNS),
            false => (1.0, HOST_LEAD),
        };
        self.pace.advance(elapsed, speed);
        while self.pace.is_due() && !self.is_done() {
            if self.timeline.shown.ticks() >= self.last || !self.timeline.can_show(self.own(), lead) {
                self.pace.wait();
                self.waited = Some(self.waited.map_or(Duration::ZERO, |waited| waited + elapsed));
                break;
            }
            self.pace.tick();
            self.waited = None;
            self.tick(local);
        }
        if self.is_done() {
            self.end(local);
        }
    }

    fn tick(&mut self, local: &mut dyn Local) {
        self.timeline.show(self.own(), local);
        self.timeline.commit(self.own());
        self.timeline.settle(self.own(), self.streamed(), local);
    }

    fn is_done(&self) -> bool {
        let Timeline { settled, recording, .. } = &self.timeline;
        settled.outcome().is_some() || settled.ticks() >= self.last || recording.is_full()
    }

    /// Has the computer take the seats that have held the match up for too long, and gives back those that are ready.
    fn weigh_seats(&mut self, elapsed: Duration, attendance: Attendance) {
        let holdouts = if self.waited.is_some() { self.timeline.holdouts() } else { Side::default() };
        for seat in self.remote.seats() {
            let (patience, returns) = (&mut self.patience[seat], &mut self.returns[seat]);
            patience.refill(elapsed);
            returns.refill(elapsed);
            if holdouts.contains(seat) && !patience.is_spent() {
                // A stall of the host's own is not held against anybody.
                patience.spend(elapsed.as_secs_f32().min(0.1));
            }
            let is_waited_for = !attendance.stands_in && attendance.taken.contains(seat);
            if !self.covered.contains(seat) {
                if !is_waited_for && (patience.is_spent() || !attendance.present.contains(seat)) {
                    self.covered = self.covered.with(Side::of(seat));
                    self.timeline.shown.hand_over(seat, Player::Computer(Rules::STAND_IN));
                    self.timeline.commit(Side::of(seat));
                }
            } else if is_waited_for || (attendance.in_step.contains(seat) && returns.take()) {
                patience.top_up_to(FRESH_PATIENCE);
                self.covered = self.covered.without(Side::of(seat));
                self.timeline.shown.hand_over(seat, Player::Remote);
            }
        }
    }

    /// Stops it after the last tick that any guest can know to be final.
    pub fn end(&mut self, local: &mut dyn Local) {
        self.timeline.settle(self.own(), Side::default(), local);
        while self.timeline.backlog() > 0 && self.timeline.settled.outcome().is_none() {
            self.timeline.show(Side::default(), local);
            self.timeline.settle(Side::default(), Side::default(), local);
        }
        let settled = &self.timeline.settled;
        self.stage = Stage::Over(Ending { number: self.number, ticks: settled.ticks(), checksum: settled.checksum() });
        self.waited = None;
    }
}
