//! The command line. Each command has a file; this one reads the arguments and turns failures into exit statuses.

pub mod bench;
mod doctor;
mod flags;
mod headless;
mod levels;
mod listing;
mod play;
mod profile;
mod replay;
mod rooms;
mod screenshot;
mod serve;
mod simulate;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context as _;
use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

use crate::game::StartError;
use crate::platform::console;
use crate::storage::{Disk, Folders, Store};
use play::Subject;

#[derive(Debug, Parser)]
#[command(name = "carom", version, about = "An arcade of five games. With no command, it opens the app.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: play::WindowFlags,
    /// Keep all of the player's files in this folder
    #[arg(long, global = true, env = "CAROM_DATA_DIR", value_name = "DIR")]
    data_dir: Option<OsString>,
    /// Play no sound in this run
    #[arg(long, global = true)]
    mute: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open a match at its controls card
    Play(play::Args),
    /// Open a replay, a level, a set or a profile; `carom FILE` does the same
    Open(play::OpenArgs),
    /// Open a room for friends, and print its invite as a JSON line
    Host(rooms::HostArgs),
    /// Join a friend's room
    Join(rooms::JoinArgs),
    /// Run a relay, for rooms across the internet, and serve the browser build
    Serve(serve::Args),
    /// Open the tank Level Creator
    Edit(play::EditArgs),
    /// List the games with their options, ranges and defaults
    Games(listing::Args),
    /// Let the computer play with no window, GPU or sound, and print a JSON line for each match
    Simulate(simulate::Args),
    /// Draw a computer-played match, or the home screen, to a PNG file; needs no display
    Screenshot(screenshot::Args),
    /// Watch a replay, check it, or export it as a GIF
    Replay(replay::Args),
    /// Work with level files
    #[command(subcommand)]
    Levels(levels::Command),
    /// Take all of the player's files to or from a browser or another machine
    #[command(subcommand)]
    Profile(profile::Command),
    /// Measure how fast this machine draws and simulates, and recommend a quality
    Bench(bench::Args),
    /// Report on the display, adapter, sound, pads and folders
    Doctor,
}

/// A wrong call, as opposed to a failure.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

impl WrongCall {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A match that its options do not allow is a wrong call, and one with a bad file a failure.
fn refusal(error: StartError) -> anyhow::Error {
    match error {
        StartError::Setup(_) | StartError::Refused(_) => WrongCall::new(error).into(),
        StartError::File(error) => error.into(),
    }
}

impl Cli {
    fn folders(&self) -> anyhow::Result<Folders> {
        match self.data_dir.as_ref().filter(|folder| !folder.is_empty()) {
            Some(folder) => Ok(Folders { with_neighbours: true, ..Folders::all_in(Path::new(folder)) }),
            None => Folders::usual()
                .context("there is no home folder to keep settings and scores in; name one with --data-dir"),
        }
    }

    fn store(&self) -> anyhow::Result<Store> {
        Ok(Store::new(Disk, self.folders()?))
    }

    fn opens_a_window(&self) -> bool {
        match &self.command {
            None | Some(Command::Play(_) | Command::Open(_) | Command::Edit(_)) => true,
            Some(Command::Replay(args)) => args.watches(),
            Some(Command::Host(args)) => !args.room.headless,
            Some(Command::Join(args)) => !args.room.headless,
            Some(_) => false,
        }
    }

    fn run(&self) -> anyhow::Result<()> {
        if self.command.is_some() && self.window != play::WindowFlags::default() {
            return Err(WrongCall::new("flags go after the command, as in: carom play arkanoid --windowed").into());
        }
        // A command that only looks for levels can do without the player's folders.
        let lenient = self.store().unwrap_or_else(|_| Store::new(Disk, Folders::homeless()));
        let out = &mut io::BufWriter::new(io::stdout().lock());
        match &self.command {
            None => play::open(Subject::Home, &self.window, &self.store()?, self.mute),
            Some(Command::Edit(args)) => {
                play::open(Subject::Editor(args.file.as_deref()), &args.window, &self.store()?, self.mute)
            }
            Some(Command::Open(args)) => play::open(Subject::File(&args.file), &args.window, &self.store()?, self.mute),
            Some(Command::Replay(args)) => replay::run(args, || self.store(), self.mute, out),
            Some(Command::Levels(command)) => levels::run(command, || self.store(), out),
            Some(Command::Profile(command)) => profile::run(command, &self.store()?, out),
            Some(Command::Play(args)) => {
                play::open(Subject::Match(&args.game), &args.window, &self.store()?, self.mute)
            }
            Some(Command::Host(args)) => rooms::host(args, &self.store()?, self.mute, out),
            Some(Command::Join(args)) => rooms::join(args, &self.store()?, self.mute, out),
            Some(Command::Serve(args)) => serve::run(args, out),
            Some(Command::Games(args)) => listing::run(args, out),
            Some(Command::Simulate(args)) => simulate::run(args, &lenient, out),
            Some(Command::Screenshot(args)) => screenshot::run(args, lenient),
            Some(Command::Bench(args)) => bench::run(args, out),
            Some(Command::Doctor) => doctor::run(self.store(), out),
        }?;
        Ok(out.flush()?)
    }
}

/// A file in place of a command is opened. A word there that does not look like one is a mistyped command.
fn parse() -> Result<Cli, clap::Error> {
    Cli::try_parse().or_else(|error| {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let unknown = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
        let word = words.iter().find(|word| unknown.as_deref() == Some(&word.to_string_lossy()));
        match word.map(Path::new) {
            Some(path) if path.is_file() => {
                words.insert(1, "open".into());
                Cli::try_parse_from(words)
            }
            Some(path) if path.extension().is_some() || path.components().count() > 1 => {
                Err(clap::Error::raw(ErrorKind::Io, format!("there is no file {}\n", path.display())))
            }
            _ => Err(error),
        }
    })
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    console::attach();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off,carom=warn"))
        .format(|out, record| {
            writeln!(
                out,
                "{}: {}",
                record.target().split("::").next().unwrap_or_default(),
                console::tamed(record.args())
            )
        })
        .init();
    let cli = match parse() {
        Ok(cli) => cli,
        // Its message quotes the argument.
        Err(error) if error.use_stderr() => {
            console::complain(error.render());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    match cli.run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whatever was reading, such as `head`, has had enough.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            console::complain(format_args!("error: {error}"));
            if cli.opens_a_window() {
                console::explain_unseen(&error.to_string());
            }
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}
