//! `carom simulate`: matches with no window, as fast as they go.

use std::io::{IsTerminal, Write};

use indicatif::ProgressBar;
use serde::Serialize;

use super::flags::{GameFlags, LogFlag, RunFlags};
use super::refusal;
use crate::play::{Game, Match, Options};
use crate::sim::Outcome;
use crate::storage::Folders;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// How many matches to play; their seeds count up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Stop a match unfinished after this many ticks of 16 ms
    #[arg(long, value_name = "N", default_value_t = 225_000)]
    ticks: u32,
    /// Print each match's events before its result
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    log: LogFlag,
}

/// The line that is printed for a match.
#[derive(Serialize)]
struct Report {
    game: &'static str,
    seed: u64,
    ticks: u32,
    finished: bool,
    /// Counted from 1.
    winner: Option<usize>,
    scores: Vec<u32>,
    checksum: String,
}

impl Report {
    fn new(game: &Game, seed: u64, running: &dyn Match) -> Self {
        Self {
            game: game.id,
            seed,
            ticks: running.ticks(),
            finished: running.outcome().is_some(),
            winner: if let Some(Outcome::Won(seat)) = running.outcome() { Some(seat + 1) } else { None },
            scores: running.scores(),
            checksum: format!("{:016x}", running.checksum()),
        }
    }
}

pub fn run(args: &Args, folders: Option<&Folders>, out: &mut impl Write) -> anyhow::Result<()> {
    let game = args.game.game;
    let mut options = Options::defaults(game.options);
    args.game.set.apply(game, &mut options)?;
    let (workers, mut journal) = (args.run.workers()?, args.log.journal()?);
    // On a terminal the results themselves show the progress.
    let quiet = args.matches == 1 || std::io::stdout().is_terminal();
    let progress = if quiet { ProgressBar::hidden() } else { ProgressBar::new(args.matches.into()) };
    for seed in (0..args.matches).map(|n| args.run.fixed_seed().wrapping_add(n.into())) {
        let mut running = game.unattended(&options, seed, folders).map_err(refusal)?;
        while running.ticks() < args.ticks && running.outcome().is_none() {
            running.step(&[], &workers);
            journal.events(running.as_ref());
            if args.events {
                running.write_events(out)?;
            }
        }
        writeln!(out, "{}", serde_json::to_string(&Report::new(game, seed, running.as_ref()))?)?;
        out.flush()?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}
