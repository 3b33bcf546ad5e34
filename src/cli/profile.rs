//! `carom profile`: all of a player's files as one, which a browser reads and writes too.

use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;

use crate::games;
use crate::profile::{Profile, bundle};
use crate::runner::{Progress, Scheduler};
use crate::storage::Store;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Write the settings, scores, levels and matches to a zip file
    Export { file: PathBuf },
    /// Add those of such a file to the player's own
    Import { file: PathBuf },
}

pub fn run(command: &Command, store: &Store, out: &mut impl Write) -> anyhow::Result<()> {
    let progress = Progress::default();
    match command {
        Command::Export { file } => pollster::block_on(bundle::export(store, file, &progress)),
        Command::Import { file } => {
            let brought = pollster::block_on(bundle::import(store, file, &progress))?;
            let (files, mut profile) = (brought.files, Profile::open(&games::ALL, store.clone(), Scheduler::Threads));
            profile.take_in(brought);
            profile.flush();
            for problem in &profile.problems {
                log::warn!("{problem}");
            }
            if profile.next_try().is_some() {
                bail!("not all of {} could be saved", file.display());
            }
            Ok(writeln!(out, r#"{{"event":"imported","files":{files}}}"#)?)
        }
    }
}
