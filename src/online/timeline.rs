//! A match at one machine of a room, twice over: as far as it is final, and as far as it is shown.
//!
//! The settled match takes only the host's inputs, and is what is recorded, logged and compared. The shown one runs
//! ahead on this machine's own inputs and on guesses at the others'. When a guess proves wrong it is put back to the
//! settled one and run again.

use std::collections::VecDeque;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::Seating;
use super::track::Track;
use super::wire::Run;
use crate::game::{MAX_REWIND, Match, Origin, Player, Skill, Snapshot};
use crate::input::Controls;
use crate::replay::file::Replay;
use crate::replay::{Footage, Playback, Recording};
use crate::runner::Progress;
use crate::sim::{Input, MAX_SEATS, Side, Workers, ticks};
use crate::storage::dated_stem;

/// The most ticks that a guest shows beyond what is final. Its own inputs become final a round trip after it sends them.
pub const GUEST_LEAD: u32 = 48;
const _: () = assert!(GUEST_LEAD < MAX_REWIND);
/// How often the recording is handed out to be saved, and so the most that a crash can lose.
const SAVE_INTERVAL: u32 = ticks(5);

type Row = ArrayVec<Input, MAX_SEATS>;

/// This machine's part in each tick: what its people do, and what they see and hear.
pub trait Local {
    /// The controls of each seat for the next tick. A seat that is left out has none.
    fn controls(&mut self, _shown: &dyn Match) -> &[Controls] {
        &[]
    }
    /// A tick has been shown for the first time.
    fn on_shown(&mut self, _shown: &dyn Match) {}
    /// A tick has become final.
    fn on_settled(&mut self, _settled: &dyn Match) {}
}

/// Nobody is looking.
impl Local for () {}

/// A tick that has been shown, and is not final.
struct Guess {
    inputs: Row,
    has_held_back: bool,
}

pub struct Timeline {
    pub recording: Recording,
    pub settled: Box<dyn Match>,
    pub shown: Box<dyn Match>,
    /// The match before its first tick.
    opening: Box<dyn Match>,
    pub(super) tracks: Vec<Track>,
    guesses: VecDeque<Guess>,
    /// The ticks of the recording when it was last handed out.
    saved: u32,
    workers: Workers,
}

impl Timeline {
    /// `running` is the match at the end of the recording.
    pub fn new(recording: Recording, opening: Box<dyn Match>, running: Box<dyn Match>, workers: Workers) -> Self {
        let tracks = vec![Track::after(recording.ticks()); recording.plan.seats.len()];
        Self {
            recording,
            shown: running.fork(),
            settled: running,
            opening,
            tracks,
            guesses: VecDeque::new(),
            saved: 0,
            workers,
        }
    }

    /// Plays a recording through its checksums, for a machine that has the people of the seats that are `here`.
    pub async fn load(
        mut recording: Recording,
        here: Side,
        workers: Workers,
        progress: &Progress,
    ) -> anyhow::Result<Self> {
        // It is this machine's own from here on: its name is not another's to choose, and it holds no high score.
        recording.summary.id = dated_stem(recording.game.id);
        recording.summary.table = None;
        let (opening, recording) = (recording.begin_with(here)?, Arc::new(recording));
        let mut playback = Playback::from(opening.fork(), recording.clone());
        playback.verify(&workers, progress, |_| {}).await?;
        Ok(Self::new(Arc::unwrap_or_clone(recording), opening, playback.running, workers))
    }

    pub fn seats(&self) -> Side {
        (0..self.tracks.len()).collect()
    }

    /// The seats of this machine's people.
    pub fn seating(&self) -> Seating {
        let Origin { seed, seats, .. } = self.shown.origin();
        Seating { seed: *seed, seats: (0..seats.len()).filter(|&seat| seats[seat].is_human()).collect() }
    }

    /// The last tick for which it has every seat's input.
    pub fn known(&self) -> u32 {
        self.tracks.iter().map(Track::ticks).min().unwrap_or(0)
    }

    /// The final ticks that it has yet to show.
    pub fn backlog(&self) -> u32 {
        self.known().saturating_sub(self.shown.ticks())
    }

    /// For how many of the ticks that are shown some seat that is not its `own` has been guessed at.
    pub fn guessed(&self, own: Side) -> u32 {
        let heard = self.seats().without(own).seats().map(|seat| self.tracks[seat].ticks()).min();
        heard.map_or(0, |heard| self.shown.ticks().saturating_sub(heard))
    }

    pub fn takes_turns(&self) -> bool {
        self.shown.turn().is_some()
    }

    /// The seats without which the next tick cannot be final.
    pub fn holdouts(&self) -> Side {
        let heeded = self.settled.turn().unwrap_or(self.seats());
        heeded.seats().filter(|&seat| self.tracks[seat].ticks() == self.settled.ticks()).collect()
    }

    /// Whether another tick can be shown, no more than `lead` beyond what is final. Another's turn is never guessed at.
    pub fn can_show(&self, own: Side, lead: u32) -> bool {
        let next = self.shown.ticks() + 1;
        let followed = self.shown.turn().filter(|turn| turn.among(own).is_empty()).unwrap_or_default();
        self.shown.outcome().is_some()
            || (next <= self.known() + lead && followed.seats().all(|seat| self.tracks[seat].ticks() >= next))
    }

    /// The inputs of a tick, as far as they are known. Where they are not, this machine's `own` seats keep what they
    /// `decided`, and any other goes on as it was or, in a game of turns, does nothing.
    fn row(&self, tick: u32, own: Side, decided: &[Input]) -> Row {
        let input = |(seat, track): (usize, &Track)| match tick <= track.ticks() {
            false if own.contains(seat) => decided[seat],
            false if self.takes_turns() => Input::default(),
            _ => track.at(tick),
        };
        self.tracks.iter().enumerate().map(input).collect()
    }

    /// Shows the next tick, in which this machine decides for its `own` seats. After the end only the effects go on.
    pub fn show(&mut self, own: Side, local: &mut dyn Local) {
        let (controls, idle) = (local.controls(self.shown.as_ref()), Controls::default());
        let mut decided = [Input::default(); MAX_SEATS];
        for seat in own.seats() {
            decided[seat] = self.shown.decide(seat, controls.get(seat).unwrap_or(&idle));
        }
        let (inputs, is_over) = (self.row(self.shown.ticks() + 1, own, &decided), self.shown.outcome().is_some());
        let has_held_back = self.shown.guess(&inputs, &self.workers);
        if !is_over {
            self.guesses.push_back(Guess { inputs, has_held_back });
        }
        local.on_shown(self.shown.as_ref());
    }

    /// What has been shown for a seat beyond its track.
    fn unconfirmed(&self, seat: usize) -> impl Iterator<Item = Input> {
        let confirmed = self.tracks[seat].ticks() - self.settled.ticks();
        self.guesses.iter().skip(confirmed as usize).map(move |guess| guess.inputs[seat])
    }

    /// That, for a guest to send.
    pub fn proposal(&self, seat: usize) -> Option<Run> {
        Run::of(seat, self.tracks[seat].ticks(), self.unconfirmed(seat))
    }

    /// Makes what has been shown for some seats their track, which only the host may do.
    pub fn commit(&mut self, seats: Side) {
        for seat in seats.seats() {
            for input in self.unconfirmed(seat).collect::<Vec<_>>() {
                self.tracks[seat].push(input);
            }
        }
    }

    /// Makes final every shown tick whose inputs are all known, and corrects what is shown. The host gives the seats
    /// that it `fills`, for which it does not wait when it is not their turn.
    pub fn settle(&mut self, own: Side, fills: Side, local: &mut dyn Local) {
        let mut sound: Option<Snapshot> = None;
        while let Some(guess) = self.guesses.front().filter(|_| self.settled.outcome().is_none()) {
            let tick = self.settled.ticks() + 1;
            let idle = self.settled.turn().map_or_else(Side::default, |turn| fills.without(turn));
            for seat in idle.seats() {
                if self.tracks[seat].ticks() < tick {
                    self.tracks[seat].push(Input::default());
                }
            }
            if self.known() < tick {
                break;
            }
            let inputs = self.row(tick, own, &[]);
            if guess.inputs != inputs || guess.has_held_back {
                sound.get_or_insert_with(|| self.settled.save());
            }
            self.guesses.pop_front();
            self.settled.step_with(&inputs, &self.workers);
            self.recording.follow(self.settled.as_ref());
            local.on_settled(self.settled.as_ref());
        }
        for index in 0..self.guesses.len() {
            let inputs = self.row(self.settled.ticks() + 1 + index as u32, own, &self.guesses[index].inputs);
            if self.guesses[index].inputs != inputs {
                self.guesses[index].inputs = inputs;
                sound.get_or_insert_with(|| self.settled.save());
            }
        }
        if let Some(sound) = sound {
            self.correct(&sound);
        }
    }

    /// Runs the shown match again from its last `sound` tick.
    fn correct(&mut self, sound: &Snapshot) {
        let before = self.shown.save();
        self.shown.restore(sound);
        for tick in self.shown.ticks() + 1..=self.settled.ticks() {
            let inputs = self.row(tick, Side::default(), &[]);
            self.shown.step_with(&inputs, &self.workers);
        }
        for guess in &mut self.guesses {
            if self.shown.outcome().is_none() {
                guess.has_held_back = self.shown.guess(&guess.inputs, &self.workers);
            }
        }
        self.guesses.truncate((self.shown.ticks() - self.settled.ticks()) as usize);
        self.shown.smooth(&before);
    }

    /// Has the computer play `seats` of this machine, which nobody attends.
    pub fn leave_to_computer(&mut self, seats: Side, skill: Skill) {
        for seat in seats.seats() {
            self.shown.hand_over(seat, Player::Computer(skill));
        }
    }

    /// The recording, brought up to date.
    pub fn replay(&mut self) -> Replay {
        self.recording.sum_up(self.settled.as_ref());
        self.recording.to_replay()
    }

    /// The same, if it has grown enough since it was last handed out, or at all when this `is_last`.
    pub fn take_unsaved(&mut self, is_last: bool) -> Option<Replay> {
        if self.recording.ticks() < self.saved + if is_last { 1 } else { SAVE_INTERVAL } {
            return None;
        }
        self.saved = self.recording.ticks();
        Some(self.replay())
    }

    /// Its last moments.
    pub fn footage(&mut self) -> Option<Footage> {
        let end = Some(self.recording.ticks()).filter(|&end| end > 0)?;
        self.recording.sum_up(self.settled.as_ref());
        let playback = Playback::from(self.opening.fork(), Arc::new(self.recording.clone()));
        Some(Footage { playback, ticks: end.saturating_sub(Footage::CLIP)..end })
    }
}
