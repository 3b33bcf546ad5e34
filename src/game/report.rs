//! The line that `simulate` and `replay --verify` print for a match.

use std::io::Write;

use serde::Serialize;

use super::{Game, Match};
use crate::sim::Outcome;

#[derive(Serialize)]
struct Report {
    game: &'static str,
    seed: u64,
    ticks: u32,
    finished: bool,
    /// The first of the winners.
    winner: Option<usize>,
    /// Counted from 1.
    winners: Vec<usize>,
    scores: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    battles_won: Option<Vec<u32>>,
    checksum: String,
}

pub fn print(game: &Game, running: &dyn Match, out: &mut impl Write) -> anyhow::Result<()> {
    let winners = Outcome::winners(running.outcome());
    let report = Report {
        game: game.id,
        seed: running.origin().seed,
        ticks: running.ticks(),
        finished: running.outcome().is_some(),
        winner: winners.first().copied(),
        winners,
        scores: running.scores(),
        battles_won: running.battles_won(),
        checksum: format!("{:016x}", running.checksum()),
    };
    writeln!(out, "{}", serde_json::to_string(&report)?)?;
    Ok(out.flush()?)
}
