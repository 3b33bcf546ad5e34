//! A match as what started it and the inputs since, and the way from that to a file and back.

use std::path::Path;
use std::sync::Arc;

use super::Tape;
use super::file::{Entrant, MAX_BYTES, MAX_TICKS, Replay, Summary};
use crate::game::{Game, Kind, Match, Options, Plan, Player, Seat, Start, Started};
use crate::scene::Color;
use crate::sim::{Outcome, Side, seconds};
use crate::storage::{StorageError, Store, Trouble, dated_stem};
use crate::text::{Language, excerpt, msg, phrase};

/// What a file needs besides the setup and the inputs: its summary and a day of checksums.
const OVERHEAD: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Recording {
    pub game: &'static Game,
    pub plan: Plan,
    /// Those that it was started with. One from a file has the default in place of any level's name.
    pub options: Options,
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
        let seats: Vec<Seat> = origin.seats.iter().map(|seat| seat.seen(true)).collect();
        let entrant = |(index, seat): (usize, &Seat)| Entrant {
            name: Language::english().speaking(|| seat.clone().translated(index).name),
            player: Player::CHOICES.choice(seat.player).value.into(),
            color: seat.color.0,
            team: seat.team,
        };
        // The level itself is in the setup, and its path is nobody else's business.
        let public = options.iter().filter(|(spec, _)| spec.kind != Kind::Level);
        let summary = Summary {
            id: dated_stem(game.id),
            game: game.id.into(),
            rules: game.rules_version,
            saved: 0,
            seed: origin.seed,
            seats: seats.iter().enumerate().map(entrant).collect(),
            options: public.map(|(spec, value)| (spec.key.into(), value.to_string())).collect(),
            ticks: 0,
            finished: false,
            winner: None,
            allies: Vec::new(),
            scores: running.scores(),
            table: plan.table.filter(|_| origin.seats[0].is_human()).map(|table| table.key.into()),
            checksum: Some(running.checksum()),
            assisted: false,
            occasion: None,
        };
        let (plan, tape) = (Plan { seats, ..plan }, Tape::new(origin.seats.len()));
        let (options, setup) = (options.clone(), origin.setup.clone());
        Self { game, plan, options, summary, setup, tape, checksums: Vec::with_capacity(4096) }
    }

    pub fn ticks(&self) -> u32 {
        self.tape.ticks()
    }

    pub fn setup(&self) -> &str {
        &self.setup
    }

    /// One for each whole second.
    pub fn checksums(&self) -> &[u64] {
        &self.checksums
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
        summary.saved = jiff::Timestamp::now().as_millisecond();
        summary.ticks = self.tape.ticks();
        if running.ticks() == summary.ticks {
            let mut winners = Outcome::winners(running.outcome()).into_iter();
            summary.winner = winners.next();
            summary.allies = winners.collect();
            summary.finished = running.outcome().is_some();
            summary.scores = running.scores();
            summary.checksum = Some(running.checksum());
        }
    }

    /// The same for a match that has panicked, whose state cannot be trusted. A tick that it died in is kept.
    pub fn sum_up_crash(&mut self, running: &dyn Match) {
        if running.ticks() == self.ticks() + 1 {
            self.tape.push(running.inputs());
        }
        self.summary.ticks = self.ticks();
        self.summary.checksum = None;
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
    pub fn read(store: &Store, path: &Path, games: &[&'static Game]) -> Result<Self, StorageError> {
        Self::from_replay(Replay::read(store, path)?, path, games)
    }

    /// The same for one that has been read. `path` is only for messages.
    pub fn from_replay(replay: Replay, path: &Path, games: &[&'static Game]) -> Result<Self, StorageError> {
        let Replay { summary, setup, checksums, inputs } = replay;
        let damage = |why: &dyn ToString| StorageError::damaged(path, why.to_string());
        let newer = |what: String| StorageError::new(path, Trouble::Unknown(what));
        let game = *games
            .iter()
            .find(|game| game.id == summary.game)
            .ok_or_else(|| newer(phrase!("replay-needs-game", game = excerpt(&summary.game)).into()))?;
        if summary.rules > game.rules_version {
            return Err(newer(phrase!("replay-needs-rules", version = summary.rules, game = game.title).into()));
        }
        let seats: Result<_, _> = (0..summary.seats.len()).map(|index| seat_of(&summary, index)).collect();
        let options = summary.options(game);
        let plan = plan_of(game, &options, &summary, seats.map_err(|why| damage(&why))?);
        let tape = Tape::from_bytes(inputs, plan.seats.len(), summary.ticks)
            .ok_or_else(|| damage(&msg("replay-inputs-garbled")))?;
        // A crash may have come before the checksum of its last tick.
        let least = seconds(summary.ticks.saturating_sub(summary.checksum.is_none().into()));
        if !(least as usize..=seconds(summary.ticks) as usize).contains(&checksums.len()) {
            return Err(damage(&msg("replay-checksums")));
        }
        let recording = Self { game, plan, options, summary, setup, tape, checksums };
        recording.begin().map_err(|error| damage(&error))?;
        Ok(recording)
    }

    /// The match before its first tick.
    pub fn begin(&self) -> Started {
        self.begin_with((0..self.plan.seats.len()).collect())
    }

    /// The same, at a machine that has only the people of the seats that are `here`.
    pub fn begin_with(&self, here: Side) -> Started {
        let seats = self.plan.seats.iter().enumerate().map(|(index, seat)| seat.seen(here.contains(index)));
        let start = Start::new(self.game, self.summary.seed, seats.collect());
        (self.game.start)(&self.setup, &Start { rules: self.summary.rules, ..start })
    }
}

impl Summary {
    /// What the screen calls the seat at `index`.
    pub fn name_of(&self, index: usize) -> String {
        seat_of(self, index).map_or_else(|_| self.seats[index].name.clone(), |seat| seat.name)
    }
}

/// A file has a seat's usual name in English.
fn seat_of(summary: &Summary, index: usize) -> Result<Seat, String> {
    let entrant = &summary.seats[index];
    let player = Player::CHOICES.meaning(&entrant.player);
    let player = player.ok_or_else(|| phrase!("replay-unknown-player", word = excerpt(&entrant.player)))?;
    Ok(Seat { player, name: entrant.name.clone(), color: Color(entrant.color), team: entrant.team }.translated(index))
}

impl Summary {
    /// The setup alone decides the rules. The options only say how the match is worded and steered, so one that today's
    /// menus no longer offer is passed over.
    pub fn options(&self, game: &Game) -> Options {
        let mut options = Options::defaults(game.options);
        for (key, value) in &self.options {
            options.set(key, value).ok();
        }
        options
    }
}

fn plan_of(game: &Game, options: &Options, summary: &Summary, seats: Vec<Seat>) -> Plan {
    let (goal, pointer) = (game.plan)(options).map(|plan| (plan.goal, plan.pointer)).unwrap_or_default();
    let table = game.tables.iter().copied().find(|table| summary.table.as_deref() == Some(table.key));
    Plan { seats, goal, pointer, table }
}
