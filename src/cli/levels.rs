//! `carom levels check`: validates level files.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use serde::Serialize;

use crate::games::tanks;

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
    warnings: Vec<String>,
}

pub fn run(Command::Check { files }: &Command, out: &mut impl Write) -> anyhow::Result<()> {
    let mut invalid = 0;
    for file in files {
        match tanks::check_file(file) {
            Ok(warnings) => {
                let report = Report { file: file.display().to_string(), format: "tanks", levels: 1, warnings };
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
