//! `carom levels`: validates level files, and turns them into share codes and back.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail, ensure};
use serde::Serialize;

use crate::catalog::LevelReport;
use crate::games;
use crate::platform::console;
use crate::share::{ShareError, Shared};
use crate::storage::Store;
use crate::text::phrase;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print a JSON line for each valid file, and say what is wrong with the others
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the share code of a level or a set
    Share {
        file: PathBuf,
        /// Make it a link to the browser build at this address
        #[arg(long, value_name = "URL")]
        page: Option<String>,
    },
    /// Store the level of a share code in the levels folder, and print its line as `check` does
    Import {
        #[arg(required = true, value_name = "CODE")]
        code: Vec<String>,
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

fn import(code: &str, store: &Store) -> anyhow::Result<Report> {
    let Shared::Levels { game, name, text } = code.parse()? else {
        bail!("that code holds no level; paste it on Carom's home screen");
    };
    let (_, files) = games::ALL.level_files().find(|(known, _)| known.id == game).ok_or(ShareError::Newer)?;
    check(&(files.adopt)(store, &name, &text)?.file)
}

pub fn run(
    command: &Command,
    store: impl FnOnce() -> anyhow::Result<Store>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let line = match command {
        Command::Check { files } => return check_all(files, out),
        Command::Share { file, page } => games::ALL.share(&Store::disk(), file)?.code(page.as_deref())?,
        Command::Import { code } => serde_json::to_string(&import(&code.concat(), &store()?)?)?,
    };
    writeln!(out, "{line}")?;
    Ok(out.flush()?)
}

fn check_all(files: &[PathBuf], out: &mut impl Write) -> anyhow::Result<()> {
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
