//! `carom levels check`: validates level files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde::Serialize;

use crate::games::arkanoid::sets::{Format, Set};
use crate::games::tanks;
use crate::storage::{StorageError, read_text};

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
    format: &'static str,
    levels: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    bricks: Option<usize>,
    warnings: Vec<String>,
}

/// A file goes by how it begins. One that begins as no set does is a tank level if it is named or written like one.
fn check(path: &Path) -> Result<Report, StorageError> {
    let (file, text) = (path.display().to_string(), read_text(path)?.unwrap_or_default());
    let like_tanks =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lvl")) || text.contains('=');
    if Format::of(&text).is_none() && like_tanks {
        return Ok(Report { file, format: "tanks", levels: 1, bricks: None, warnings: tanks::check_file(path)? });
    }
    let set = Set::read(path)?;
    let format = if set.format == Format::Campaign { "campaign" } else { "lbreakout" };
    Ok(Report { file, format, levels: set.levels.len(), bricks: Some(set.bricks()), warnings: set.warnings })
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
                eprintln!("error: {error}");
                invalid += 1;
            }
        }
    }
    ensure!(invalid == 0, "{invalid} of {} files did not pass", files.len());
    Ok(())
}
