//! `carom`, `carom play`, `carom open` and `carom edit`: the app in its window.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Context as _;

use super::flags::{GameFlags, LogFlag, PictureFlags, RunFlags};
use super::{WrongCall, refusal};
use crate::app::{App, Launch, Opening};
use crate::game::Options;
use crate::games;
use crate::online::link::Internet;
use crate::platform::{self, EarlyDrivers, WindowOptions};
use crate::profile::preferences::FULLSCREEN;
use crate::profile::{Placement, Profile, Scope, bundle};
use crate::render::STUDIO;
use crate::replay::Recording;
use crate::replay::file::is_replay;
use crate::runner::Scheduler;
use crate::storage::Store;
use crate::text::phrase;
use crate::ui::Request;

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

impl WindowFlags {
    pub fn seed(&self) -> u64 {
        self.run.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    fn settles_window(&self) -> bool {
        self.fullscreen || self.windowed || self.picture.size.is_some()
    }
}

#[derive(Debug, clap::Args)]
pub struct EditArgs {
    /// A tank level or a set of Arkanoid's; without one, a tank level starts from solid ground
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub window: WindowFlags,
}

#[derive(Debug, clap::Args)]
pub struct OpenArgs {
    pub file: PathBuf,
    #[command(flatten)]
    pub window: WindowFlags,
}

/// What the window opens on.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Home,
    Match(&'a GameFlags),
    Editor(Option<&'a Path>),
    /// It is taken as if it had been dropped on the window.
    File(&'a Path),
    /// With the ticks to start at and to offer as a GIF.
    Replay(&'a Recording, Option<(u32, u32)>),
}

pub fn open(subject: Subject<'_>, flags: &WindowFlags, store: &Store, mute: bool) -> anyhow::Result<()> {
    let drivers = EarlyDrivers::load();
    let seed = flags.seed();
    // A wrong call is refused before any file is touched.
    let (mut opening, request) = match subject {
        Subject::Home => (Opening::Home, None),
        Subject::Match(GameFlags { game, set }) => {
            let mut options = Options::defaults(game.options);
            set.apply(game, &mut options)?;
            game.unattended(&options, 1, store).map_err(refusal)?;
            (Opening::Game(game), None)
        }
        Subject::Editor(file) => {
            let owner = file.and_then(|file| games::ALL.owner_of(file, &store.text(file).ok()?));
            let usual = || games::ALL.level_files().find(|(_, files)| files.is_usual);
            let (game, files) = owner.or_else(usual).expect("some game has the usual editor");
            (Opening::Menu(game), Some(Request::Open((files.edit)(store, file, seed)?)))
        }
        Subject::File(file) if is_replay(file) => {
            (Opening::Home, Some(Request::Watch(Recording::read(store, file, &games::ALL)?.into(), None)))
        }
        Subject::File(file) if bundle::is_bundle(file) => (Opening::Home, None),
        Subject::File(file) => {
            let owner = games::ALL.owner_of(file, &store.text(file)?);
            let (game, files) = owner.with_context(|| phrase!("file-foreign", file = file).to_string())?;
            (files.check)(store, file)?;
            (Opening::Menu(game), None)
        }
        Subject::Replay(recording, range) => {
            (Opening::Home, Some(Request::Watch(recording.clone().into(), range.map(|(from, to)| from..to))))
        }
    };
    let mut profile = Profile::open_for_player(&games::ALL, store.clone(), Scheduler::Threads);
    match subject {
        Subject::Match(GameFlags { game, set }) => set.apply(game, profile.options_mut(Scope::Game(game)))?,
        Subject::Home if profile.is_new && !flags.settles_window() => opening = Opening::Ask,
        _ => {}
    }
    let launch = Launch { opening, seed, network: Rc::new(Internet::new(None)), ..Launch::new(&games::ALL, profile) };
    run(launch, flags, mute, drivers, |app| {
        if let Some(request) = request {
            app.request(request);
        }
        match subject {
            Subject::Editor(_) => app.offer_recovery(),
            Subject::File(file) if !is_replay(file) => app.import(file),
            _ => {}
        }
    })
}

/// Runs the app in a window as the `flags` have it, once `prepare` has had it.
pub fn run(
    mut launch: Launch,
    flags: &WindowFlags,
    mute: bool,
    drivers: EarlyDrivers,
    prepare: impl FnOnce(&mut App),
) -> anyhow::Result<()> {
    let profile = &mut launch.profile;
    flags.picture.apply(profile)?;
    let placement = profile.language().speaking(|| Placement::read(&profile.store, &mut profile.problems));
    if flags.settles_window() {
        profile.options_mut(Scope::App).set(FULLSCREEN.key, &flags.fullscreen.to_string()).map_err(WrongCall::new)?;
    }
    launch.captures.studio = Some(STUDIO);
    let mut app = App::new(Launch { workers: flags.run.workers()?, journal: flags.log.journal()?, ..launch });
    prepare(&mut app);
    let options = WindowOptions { size: flags.picture.size, placement, mute };
    Ok(app.guard(|app| platform::run(app, options, drivers))??)
}
