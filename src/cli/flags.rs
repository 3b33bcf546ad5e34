//! The arguments that more than one command takes.

use std::path::PathBuf;

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::UVec2;

use super::WrongCall;
use crate::game::{Game, Options};
use crate::games;
use crate::profile::preferences::{DEBUG, LANGUAGE, QUALITY};
use crate::profile::{Profile, Scope};
use crate::runner::Journal;
use crate::sim::Workers;
use crate::text::Language;

/// The smallest and the largest side of a window or a picture.
const SIDES: std::ops::RangeInclusive<u32> = 16..=8192;

#[derive(Debug, clap::Args)]
pub struct GameFlags {
    /// Which game
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(games::ALL.iter().map(|game| game.id)).try_map(|id| games::ALL.find(&id).ok_or("unknown game")))]
    pub game: &'static Game,
    #[command(flatten)]
    pub set: SetFlags,
}

#[derive(Debug, clap::Args)]
pub struct SetFlags {
    /// Set a game option for this run; may be repeated. `carom games` lists them
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub pairs: Vec<String>,
}

impl SetFlags {
    /// Changes `options`, and checks that a match of `game` can be made from them.
    pub fn apply(&self, game: &Game, options: &mut Options) -> Result<(), WrongCall> {
        let mut changed = Vec::new();
        for pair in &self.pairs {
            let (key, value) = pair
                .split_once('=')
                .ok_or_else(|| WrongCall(format!("--set takes KEY=VALUE, and '{pair}' has no '='")))?;
            changed.push(options.set(key, value).map_err(|error| WrongCall(format!("in {}, {error}", game.id)))?);
        }
        for spec in changed.into_iter().filter(|&spec| options.applying().all(|(applying, _)| applying != spec)) {
            if let Some(condition) = spec.applies {
                eprintln!("warning: {} has no effect unless {condition}", spec.key);
            }
        }
        (game.plan)(options).map(drop).map_err(WrongCall::new)
    }
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct RunFlags {
    /// The random seed [default: 1 with no window, and otherwise a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many threads the simulation uses; results are the same for any number [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl RunFlags {
    /// The seed of a command with no window.
    pub fn fixed_seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    pub fn workers(&self) -> anyhow::Result<Workers> {
        Workers::new(self.threads.unwrap_or(1).into())
            .map_err(|error| anyhow!("the threads could not be started: {error}"))
    }
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct LogFlag {
    /// Write what happens to this file, as JSON lines
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

impl LogFlag {
    pub fn journal(&self) -> anyhow::Result<Journal> {
        let create = |path: &PathBuf| {
            std::fs::File::create(path)
                .map(Journal::new)
                .map_err(|error| anyhow!("the log {} could not be made: {error}", path.display()))
        };
        self.log.as_ref().map_or_else(|| Ok(Journal::default()), create)
    }
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct PictureFlags {
    /// The size of the window or picture, in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,
    /// The graphics quality for this run: auto, low, high or very-high
    #[arg(long, value_parser = |text: &str| QUALITY.parse(text).map(|value| value.to_string()))]
    quality: Option<String>,
    /// The language for this run
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Language::tags()))]
    language: Option<String>,
    /// Show the debug overlay in this run
    #[arg(long)]
    debug: bool,
}

impl PictureFlags {
    pub fn apply(&self, profile: &mut Profile) -> Result<(), WrongCall> {
        let chosen = [
            (LANGUAGE.key, self.language.as_deref()),
            (QUALITY.key, self.quality.as_deref()),
            (DEBUG.key, self.debug.then_some("on")),
        ];
        let options = profile.options_mut(Scope::App);
        chosen
            .into_iter()
            .try_for_each(|(key, value)| value.map_or(Ok(()), |value| options.set(key, value).map(drop)))
            .map_err(WrongCall::new)
    }
}

pub fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("it takes a width and a height from {} to {}, such as 1280x720", SIDES.start(), SIDES.end())
    })
}
