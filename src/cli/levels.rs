//! `carom levels check`: validates level files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use serde::Serialize;

use crate::catalog::LevelReport;
use crate::games;
use crate::platform::console;
use crate::storage::Store;
use crate::text::phrase;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print a JSON line for each valid file, and say what is wrong with the others
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

#[derive(Serialize)]
struct Report {
    file: String,
    #[serde(flatten)]
    found: LevelReport,
}

fn check(path: &Path) -> anyhow::Result<Report> {
    let store = Store::disk();
    let text = store.text(path)?;
    let (_, files) =
        games::ALL.owner_of(path, &text).with_context(|| phrase!("file-no-level", file = path).to_string())?;
    Ok(Report { file: path.display().to_string(), found: (files.check)(&store, path)? })
}

pub fn run(Command::Check { files }: &Command, out: &mut impl Write) -> anyhow::Result<()> {
    let mut invalid = 0;
    for file in files {
        match check(file) {
            Ok(report) => {
                writeln!(out, "{}", serde_json::to_string(&report)?)?;
                out.flush()?;
            }
            Err(error) => {
                console::complain(format_args!("error: {error}"));
                invalid += 1;
            }
        }
    }
    ensure!(invalid == 0, "{invalid} of {} files did not pass", files.len());
    Ok(())
}
