//! `carom`, `carom play` and `carom edit`: the app in its window.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::flags::{GameFlags, LogFlag, PictureFlags, RunFlags};
use super::{WrongCall, refusal};
use crate::app::{App, Opening};
use crate::games::{self, tanks::Editor};
use crate::platform::{self, WindowOptions};
use crate::play::preferences::FULLSCREEN;
use crate::play::{Context, Notice, Options, Profile, Recording, Request, Scope};
use crate::render::STUDIO;
use crate::storage::{Folders, Placement};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub window: WindowFlags,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct WindowFlags {
    /// Fill the screen in this run
    #[arg(long, conflicts_with = "windowed")]
    fullscreen: bool,
    /// Use a window in this run
    #[arg(long)]
    windowed: bool,
    #[command(flatten)]
    pub picture: PictureFlags,
    #[command(flatten)]
    pub run: RunFlags,
    #[command(flatten)]
    pub log: LogFlag,
}

#[derive(Debug, clap::Args)]
pub struct EditArgs {
    /// The level to open; without one, it starts from solid ground
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub window: WindowFlags,
}

/// What the window opens on.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Home,
    Match(&'a GameFlags),
    Editor(Option<&'a Path>),
    /// With the ticks to start at and to offer as a GIF.
    Replay(&'a Recording, Option<(u32, u32)>),
}

pub fn open(subject: Subject<'_>, flags: &WindowFlags, folders: &Folders, mute: bool) -> anyhow::Result<()> {
    // A wrong call is refused before any file is touched.
    let mut editor = None;
    match subject {
        Subject::Home | Subject::Replay(..) => {}
        Subject::Match(GameFlags { game, set }) => {
            let mut options = Options::defaults(game.options);
            set.apply(game, &mut options)?;
            game.unattended(&options, 1, Some(folders)).map_err(refusal)?;
        }
        Subject::Editor(file) => editor = Some(Editor::of_file(file)?),
    }
    let mut problems = Vec::new();
    let mut cx = Context::new(games::ALL, Profile::open(games::ALL, folders, &mut problems));
    let placement = Placement::read(&folders.window(), &mut problems);
    cx.notices.extend(problems.into_iter().map(Notice::Problem));
    (cx.workers, cx.journal) = (flags.run.workers()?, flags.log.journal()?);
    flags.picture.apply(&mut cx)?;
    cx.captures.workshop = Some((STUDIO, folders.captures()));

    let settled = flags.fullscreen || flags.windowed || flags.picture.size.is_some();
    if settled {
        cx.profile
            .options_mut(Scope::App)
            .set(FULLSCREEN.key, &flags.fullscreen.to_string())
            .map_err(WrongCall::new)?;
    }
    let opening = match subject {
        Subject::Match(GameFlags { game, set }) => {
            set.apply(game, cx.profile.options_mut(Scope::Game(game)))?;
            Opening::Game(game)
        }
        Subject::Editor(_) => Opening::Menu(&games::tanks::GAME),
        Subject::Home if cx.profile.is_new() && !settled => Opening::Ask,
        Subject::Home | Subject::Replay(..) => Opening::Home,
    };
    let seed = flags.run.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut app = App::new(cx, opening, seed);
    editor.into_iter().for_each(|editor| app.request(Request::Open(Box::new(editor))));
    if let Subject::Replay(recording, range) = subject {
        app.watch(recording.clone(), range.map(|(from, to)| from..to));
    }
    Ok(app.guard(|app| platform::run(app, WindowOptions { size: flags.picture.size, placement, mute }))??)
}
