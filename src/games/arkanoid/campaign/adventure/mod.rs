//! The adventure: six worlds of eight levels, each played by itself for stars. Its rules are the campaign's.

mod map;
pub mod record;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::sets::{Set, shown_title};
use super::sim::Setup;
use super::sim::level::Level;
use super::sim::part::Part;
use super::{art, fitted};
use crate::catalog::{Outset, Poster};
use crate::game::{Advance, Options, Start, StartError, Stored, encode};
use crate::games::arkanoid::{GAME, LEVEL, MODE, Mode, PACE};
use crate::profile::{Profile, Scope};
use crate::replay::archive::Save;
use crate::scene::{Color, Rect, stars};
use crate::sim::SetupError;
use crate::storage::Store;
use crate::text::{Message, msg, phrase};
use crate::ui::Request;
pub use map::Map;
use record::Record;

pub const PER_WORLD: u32 = 8;
pub const COUNT: u32 = PER_WORLD * World::ALL.len() as u32;
pub const TEXT: &str = include_str!("../../../../../assets/arkanoid/adventure.bricks");
const NAME: &str = "Adventure";

/// The boss of the third world.
pub const POSTER: Poster = Poster {
    is_large: true,
    opening: |game| {
        let mut options = Options::defaults(game.options);
        options.put(&MODE, MODE.value_for(Mode::Adventure));
        options.put(&LEVEL, Stored::Number((3 * PER_WORLD).into()));
        game.unattended(&options, 1, &Store::memory())
    },
    seen: Rect::new(150.0, 36.0, 660.0, 540.0),
    caption: |profile| {
        let number = Some(Record::of(profile).next()).filter(|&number| number > 1)?;
        Some(phrase!("adventure-ahead", level = title(number, numbered(number).ok()?.1)).into())
    },
    stars: |profile| [Record::of(profile).total(), COUNT * u32::from(stars::MOST)],
    ..Poster::PLAIN
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Garden,
    Clockwork,
    Orbit,
    Rift,
    Quarry,
    Hive,
}

impl World {
    pub const ALL: [Self; 6] = [Self::Garden, Self::Clockwork, Self::Orbit, Self::Rift, Self::Quarry, Self::Hive];

    /// That of a level, by its number from 1.
    pub fn of(number: u32) -> Option<Self> {
        Self::ALL.get((number.checked_sub(1)? / PER_WORLD) as usize).copied()
    }

    /// With its idea as its help.
    pub fn name(self) -> Message {
        match self {
            Self::Garden => msg("world-garden"),
            Self::Clockwork => msg("world-clockwork"),
            Self::Orbit => msg("world-orbit"),
            Self::Rift => msg("world-rift"),
            Self::Quarry => msg("world-quarry"),
            Self::Hive => msg("world-hive"),
        }
    }

    pub fn color(self) -> Color {
        Color::hex([0x4be3ac, 0xf0b45c, 0x6f9dff, 0xc78bff, 0xff8f6b, 0xffd84a][self as usize])
    }
}

pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> =
        LazyLock::new(|| Set::parse(Path::new(NAME), TEXT).expect("the adventure's levels are valid").levels);
    &LEVELS
}

fn numbered(number: u32) -> Result<(World, &'static Level), SetupError> {
    SetupError::check("level", number, 1..=COUNT)?;
    Ok((World::ALL[((number - 1) / PER_WORLD) as usize], &levels()[number as usize - 1]))
}

/// Such as "3-2 Slingshot".
fn title(number: u32, level: &Level) -> String {
    let (world, place) = ((number - 1) / PER_WORLD + 1, (number - 1) % PER_WORLD + 1);
    phrase!("adventure-level", world = world, level = place, title = shown_title(level)).into()
}

/// The one line that a player needs: how its boss is beaten, or its world's idea.
fn advice(world: World, level: &Level) -> Message {
    let boss =
        level.parts.iter().find_map(|part| if let Part::Boss { breed, .. } = part { Some(*breed) } else { None });
    let has_idea = !level.parts.is_empty() || world == World::Quarry;
    boss.map_or(if has_idea { world.name().help() } else { msg("arkanoid-goal.adventure") }, |it| {
        art::boss::name(it).help()
    })
}

pub fn goal(options: &Options) -> Result<String, StartError> {
    let Some(number) = options.get(&LEVEL) else { return Ok(msg("arkanoid-goal.adventure").into()) };
    let (world, level) = numbered(number)?;
    Ok(format!("{}\n{}", title(number, level), advice(world, level)))
}

fn chosen(options: &Options, records: &[Advance]) -> u32 {
    options.get(&LEVEL).unwrap_or_else(|| Record::among(records, options.get(&PACE)).next())
}

pub fn outset(options: &Options, records: &[Advance]) -> Option<Outset> {
    let number = chosen(options, records);
    let (_, level) = numbered(number).ok()?;
    Some(Outset { brief: phrase!("campaign-outset", level = number).into(), help: title(number, level) })
}

pub fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    let number = chosen(options, &start.progress);
    let alone = Setup::new(NAME.into(), [numbered(number)?.1.clone()].into(), 0);
    encode(&Setup { stage: Some(number), ..fitted(alone, options) })
}

fn request(number: u32, profile: &Profile) -> Request {
    let mut options = profile.options(Scope::Game(&GAME)).clone();
    options.put(&MODE, MODE.value_for(Mode::Adventure));
    options.put(&LEVEL, Stored::Number(number.into()));
    Request::PlayWith(&GAME, options)
}

/// Continues a level that is suspended, or else starts the one that the player has come to.
pub fn play_on(profile: &Profile) -> Request {
    let is_ours =
        |save: &&Save| save.summary.occasion.is_none() && save.summary.options(&GAME).get(&MODE) == Mode::Adventure;
    match profile.archivist.suspended(GAME.id).filter(is_ours) {
        Some(save) => Request::Resume(save.clone().into()),
        None => request(Record::of(profile).next(), profile),
    }
}
