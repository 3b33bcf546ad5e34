//! `carom simulate`: matches with no window, as fast as they go.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::flags::{GameFlags, LogFlag, RunFlags};
use super::{WrongCall, refusal};
use crate::game::Options;
use crate::game::report;
use crate::replay::Recording;
use crate::replay::file::MAX_TICKS;
use crate::storage::Store;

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
    /// Save the match as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print each match's events before its result
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    log: LogFlag,
}

pub fn run(args: &Args, store: &Store, out: &mut impl Write) -> anyhow::Result<()> {
    let game = args.game.game;
    let mut options = Options::defaults(game.options);
    args.game.set.apply(game, &mut options)?;
    if args.record.is_some() && (args.matches > 1 || args.ticks > MAX_TICKS) {
        return Err(
            WrongCall::new(format!("--record takes a single match, of at most {MAX_TICKS} ticks (24 hours)")).into()
        );
    }
    let plan = (game.plan)(&options)?;
    let (workers, mut journal) = (args.run.workers()?, args.log.journal()?);
    // On a terminal the results themselves show the progress.
    let quiet = args.matches == 1 || std::io::stdout().is_terminal();
    let progress = if quiet { ProgressBar::hidden() } else { ProgressBar::new(args.matches.into()) };
    for seed in (0..args.matches).map(|n| args.run.fixed_seed().wrapping_add(n.into())) {
        let mut running = game.unattended(&options, seed, store).map_err(refusal)?;
        let mut record =
            args.record.as_ref().map(|path| (path, Recording::new(game, &options, plan.clone(), running.as_ref())));
        while running.ticks() < args.ticks && running.outcome().is_none() {
            running.step(&[], &workers);
            if let Some((_, recording)) = &mut record {
                recording.follow(running.as_ref());
            }
            journal.events(running.as_ref());
            if args.events {
                running.write_events(out)?;
            }
        }
        if let Some((path, mut recording)) = record {
            recording.sum_up(running.as_ref());
            recording.to_replay().write(store, path)?;
        }
        report::print(game, running.as_ref(), out)?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}
