//! A match as what started it and the inputs since, and the way from that to a file and back.

use std::path::Path;
use std::sync::Arc;

use super::Tape;
use super::file::{Entrant, MAX_BYTES, MAX_TICKS, Replay, Summary};
use crate::game::{Game, Kind, Match, Options, Plan, Seat, Start, Started};
use crate::scene::Color;
use crate::sim::{Outcome, seconds};
use crate::storage::{StorageError, dated_stem};

/// What a file needs besides the setup and the inputs: its summary and a day of checksums.
const OVERHEAD: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Recording {
    pub game: &'static Game,
    pub plan: Plan,
    /// As it was last brought up to date.
    pub summary: Summary,
    setup: Arc<str>,
    pub(super) tape: Tape,
    pub(super) checksums: Vec<u64>,
}

impl Recording {
    /// Starts recording a match that has had no tick yet. `plan` is what its `options` make.
    pub fn new(game: &'static Game, options: &Options, plan: Plan, running: &dyn Match) -> Self {
        let origin = running.origin();
        let entrant =
            |seat: &Seat| Entrant { name: seat.name.clone(), player: seat.player.word().into(), color: seat.color.0 };
        // The level itself is in the setup, and its path is nobody else's business.
        let options = options.iter().filter(|(spec, _)| spec.kind != Kind::Level);
        let summary = Summary {
            id: dated_stem(game.id),
            game: game.id.into(),
            rules: game.rules_version,
            saved: 0,
            seed: origin.seed,
            seats: origin.seats.iter().map(entrant).collect(),
            options: options.map(|(spec, value)| (spec.key.into(), value.to_string())).collect(),
            ticks: 0,
            finished: false,
            winner: None,
            scores: running.scores(),
            table: plan.table.filter(|_| origin.seats[0].is_human()).map(|table| table.key.into()),
            checksum: Some(running.checksum()),
        };
        let (plan, tape) = (Plan { seats: origin.seats.clone(), ..plan }, Tape::new(origin.seats.len()));
        Self { game, plan, summary, setup: origin.setup.clone(), tape, checksums: Vec::with_capacity(4096) }
    }

    pub fn ticks(&self) -> u32 {
        self.tape.ticks()
    }

    /// Whether it is as long as a replay may be.
    pub fn is_full(&self) -> bool {
        self.ticks() >= MAX_TICKS || (self.tape.bytes().len() + self.setup.len() + OVERHEAD) as u64 >= MAX_BYTES
    }

    /// Adds the tick that `running` has just had, if it has had one.
    pub fn follow(&mut self, running: &dyn Match) {
        if running.ticks() == self.ticks() + 1 && !self.is_full() {
            self.tape.push(running.inputs());
            if seconds(self.ticks()) as usize > self.checksums.len() {
                self.checksums.push(running.checksum());
            }
            if self.is_full() {
                self.sum_up(running);
            }
        }
    }

    /// Brings the summary up to date.
    pub fn sum_up(&mut self, running: &dyn Match) {
        let summary = &mut self.summary;
        (summary.saved, summary.ticks) = (jiff::Timestamp::now().as_millisecond(), self.tape.ticks());
        if running.ticks() == summary.ticks {
            (summary.finished, summary.scores, summary.checksum) =
                (running.outcome().is_some(), running.scores(), Some(running.checksum()));
            summary.winner = if let Some(Outcome::Won(seat)) = running.outcome() { Some(seat + 1) } else { None };
        }
    }

    /// The same for a match that has panicked, whose state cannot be trusted. A tick that it died in is kept.
    pub fn sum_up_crash(&mut self, running: &dyn Match) {
        if running.ticks() == self.ticks() + 1 {
            self.tape.push(running.inputs());
        }
        (self.summary.ticks, self.summary.checksum) = (self.ticks(), None);
    }

    pub fn to_replay(&self) -> Replay {
        Replay {
            summary: self.summary.clone(),
            setup: self.setup.clone(),
            checksums: self.checksums.clone(),
            inputs: self.tape.bytes().into(),
        }
    }

    /// Reads a replay of one of `games`, and checks all that can be checked without playing it.
    pub fn read(path: &Path, games: &[&'static Game]) -> Result<Self, StorageError> {
        let Replay { summary, setup, checksums, inputs } = Replay::read(path)?;
        let damage = |why: &dyn ToString| StorageError::damaged(path, why.to_string());
        let newer = |what: String| StorageError::Unknown { path: path.into(), what };
        let game = *games
            .iter()
            .find(|game| game.id == summary.game)
            .ok_or_else(|| newer(format!("the game '{}'", summary.game)))?;
        if summary.rules > game.rules_version {
            return Err(newer(format!("version {} of the rules of {}", summary.rules, game.title)));
        }
        let mut options = Options::defaults(game.options);
        summary
            .options
            .iter()
            .try_for_each(|(key, value)| options.set(key, value).map(drop))
            .map_err(|error| damage(&error))?;
        let plan = (game.plan)(&options).map_err(|error| damage(&error))?;
        if summary.seats.len() != plan.seats.len() {
            return Err(damage(&format!(
                "it has {} seats, and {} has {}",
                summary.seats.len(),
                game.title,
                plan.seats.len()
            )));
        }
        let seat = |(index, entrant): (usize, &Entrant)| Seat {
            name: entrant.name.clone(),
            color: Color(entrant.color),
            ..Seat::new(index, &entrant.player)
        };
        let plan = Plan { seats: summary.seats.iter().enumerate().map(seat).collect(), ..plan };
        let tape = Tape::from_bytes(inputs, plan.seats.len(), summary.ticks)
            .ok_or_else(|| damage(&"its inputs are garbled"))?;
        // A crash may have come before the checksum of its last tick.
        let least = seconds(summary.ticks.saturating_sub(summary.checksum.is_none().into()));
        if !(least as usize..=seconds(summary.ticks) as usize).contains(&checksums.len()) {
            return Err(damage(&"it does not have a checksum for each second"));
        }
        let recording = Self { game, plan, summary, setup, tape, checksums };
        recording.begin().map_err(|error| damage(&error))?;
        Ok(recording)
    }

    /// The match before its first tick.
    pub fn begin(&self) -> Started {
        (self.game.start)(&self.setup, &Start::new(self.summary.seed, self.plan.seats.clone()))
    }
}
