//! `carom` and `carom play`: the app in its window.

use std::hash::{BuildHasher, RandomState};

use super::WrongCall;
use super::flags::{GameFlags, LogFlag, PictureFlags, RunFlags};
use crate::app::{App, Opening};
use crate::games;
use crate::platform::{self, WindowOptions};
use crate::play::preferences::FULLSCREEN;
use crate::play::{Context, Notice, Options, Profile, Scope};
use crate::storage::Folders;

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
    picture: PictureFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    log: LogFlag,
}

pub fn open(game: Option<&GameFlags>, flags: &WindowFlags, folders: &Folders, mute: bool) -> anyhow::Result<()> {
    // A wrong call is refused before any file is touched.
    if let Some(GameFlags { game, set }) = game {
        set.apply(game, &mut Options::defaults(game.options))?;
    }
    let mut problems = Vec::new();
    let mut cx = Context::new(games::ALL, Profile::open(games::ALL, folders, &mut problems));
    cx.notices.extend(problems.into_iter().map(Notice::Problem));
    (cx.workers, cx.journal) = (flags.run.workers()?, flags.log.journal()?);
    flags.picture.apply(&mut cx)?;

    let settled = flags.fullscreen || flags.windowed || flags.picture.size.is_some();
    if settled {
        cx.profile
            .options_mut(Scope::App)
            .set(FULLSCREEN.key, &flags.fullscreen.to_string())
            .map_err(WrongCall::new)?;
    }
    let opening = match game {
        Some(GameFlags { game, set }) => {
            set.apply(game, cx.profile.options_mut(Scope::Game(game)))?;
            Opening::Game(game)
        }
        None if cx.profile.is_new() && !settled => Opening::Ask,
        None => Opening::Home,
    };
    let seed = flags.run.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    Ok(platform::run(App::new(cx, opening, seed), WindowOptions { size: flags.picture.size, mute })?)
}
