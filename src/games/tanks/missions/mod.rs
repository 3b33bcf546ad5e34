//! The missions: lessons, puzzles and battles, each with its own ground and rules. This file reads them from
//! `assets/tanks/missions`, which `docs/missions.md` describes.

pub mod lesson;
pub mod record;
mod start;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, de};

use super::levels::format;
use super::sim::Ware;
use super::sim::level::{Level, Point};
use super::sim::setup::{Character, DEFAULT_GRAVITY, Goal, Turns, Walls};
use crate::game::{Player, Skill};
use crate::text::{Message, msg};
use lesson::Lesson;
pub use start::{chosen, request};

pub const COUNT: u32 = 18;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/tanks/missions");
static ALL: LazyLock<Vec<Mission>> = LazyLock::new(|| {
    let text = |name: &str| Some(FILES.get_file(name)?.contents_utf8()?.to_owned());
    read(text).expect("the built-in missions are valid")
});

type Kit = BTreeMap<Ware, u8>;

/// A tank besides the player's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Other {
    /// A dummy has none.
    #[serde(default, deserialize_with = "skill")]
    skill: Option<Skill>,
    #[serde(default)]
    character: Character,
    #[serde(default)]
    ally: bool,
    health: u32,
    #[serde(default)]
    kit: Kit,
}

fn skill<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Skill>, D::Error> {
    let word = String::deserialize(input)?;
    match Player::CHOICES.meaning(&word) {
        Some(Player::Computer(skill)) => Ok(Some(skill)),
        _ => Err(de::Error::invalid_value(de::Unexpected::Str(&word), &"a skill")),
    }
}

/// A mission as the list has it.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Listing {
    id: String,
    lesson: Option<Lesson>,
    goal: Goal,
    crates: Vec<Point>,
    rounds: u32,
    par: [u32; 2],
    health: u32,
    fuel: u32,
    gravity: f32,
    wind: Option<i32>,
    gusts: bool,
    walls: Walls,
    turns: Turns,
    destructible: bool,
    ground_falls: bool,
    fall_damage: bool,
    kit: Kit,
    others: Vec<Other>,
}

impl Default for Listing {
    fn default() -> Self {
        Self {
            id: String::new(),
            lesson: None,
            goal: Goal::Destroy,
            crates: Vec::new(),
            rounds: 10,
            par: [0; 2],
            health: 100,
            fuel: 100,
            gravity: DEFAULT_GRAVITY,
            wind: None,
            gusts: false,
            walls: Walls::Solid,
            turns: Turns::Alternate,
            destructible: true,
            ground_falls: false,
            fall_damage: false,
            kit: Kit::new(),
            others: Vec::new(),
        }
    }
}

#[derive(Debug)]
pub struct Mission {
    /// From 1.
    pub number: u32,
    /// The id of its message.
    message: String,
    level: Level,
    listing: Listing,
}

impl Mission {
    /// What its files are called.
    pub fn id(&self) -> &str {
        &self.listing.id
    }

    /// With the brief as its help.
    pub fn title(&'static self) -> Message {
        msg(&self.message)
    }
}

/// Reads the list and its levels. `text` gives a file of their folder by its name.
pub fn read(text: impl Fn(&str) -> Option<String>) -> anyhow::Result<Vec<Mission>> {
    #[derive(Deserialize)]
    struct List {
        mission: Vec<Listing>,
    }
    let text = |name: &str| text(name).ok_or_else(|| anyhow::anyhow!("{name} is missing"));
    let list: List = toml::from_str(&text("missions.toml")?)?;
    let mut missions = Vec::new();
    for (number, listing) in (1..).zip(list.mission) {
        let file = format!("{}.{}", listing.id, format::EXTENSION);
        let level = format::parse(Path::new(&file), &text(&file)?)?;
        missions.push(Mission { number, message: format!("mission-{}", listing.id), level, listing });
    }
    Ok(missions)
}

pub fn all() -> &'static [Mission] {
    &ALL
}

/// A replay may have a number that no mission has.
pub fn numbered(number: u32) -> Option<&'static Mission> {
    all().iter().find(|mission| mission.number == number)
}
