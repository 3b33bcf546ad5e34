//! All that a match of Tanks needs besides its seed. Where a field may be absent, that means the rules of version 1.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::MAX_WIND;
use super::design::Design;
use super::level::{Level, MAX_POINTS, Point, check_quality};
use super::terrain::SIZE;
use super::weapons::{Item, ItemDesign, MAX_WEAPONS, Ware, Weapon};
use crate::sim::{MAX_SEATS, SetupError, Side, Team};

pub const DEFAULT_GRAVITY: f32 = 0.4;
pub const MAX_BATTLES: u32 = 20;
/// Version 1 left these out of a deal on ground that never changes: the digger, the dirt ball and the wall. Later
/// setups do not list such weapons at all.
const FIRST_RESHAPERS: [u8; 3] = [11, 16, 17];

/// What changes only the picture. Colours are sRGB, as 0xRRGGBB.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub models: Vec<Model>,
    pub ground: u32,
    pub indicators: bool,
    pub debug_terrain: bool,
    /// Whether the computer's characters speak.
    #[serde(default)]
    pub remarks: bool,
}

impl Look {
    pub fn model(&self, seat: usize) -> Model {
        self.models.get(seat).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Model {
    #[default]
    Classic,
    Heavy,
    Scout,
    Dome,
    Hover,
}

/// How the computer plays a seat. No rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    #[default]
    Plain,
    Turtle,
    Grudge,
    Showoff,
    Digger,
    Vulture,
    Brawler,
}

/// What is particular to one seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub team: Option<Team>,
    /// A dummy never has a turn.
    pub dummy: bool,
    /// In place of the match's.
    pub health: Option<u32>,
    /// What it has in every battle, besides any other arms.
    pub kit: Vec<(Ware, u8)>,
    pub character: Character,
    /// The only thing that the computer buys for it, which is a way to test prices. No rule reads it.
    pub buys: Option<Weapon>,
}

/// Where the weapons come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arms {
    #[default]
    Deal,
    Draft,
    Shop,
    /// Each has only its own kit.
    Kit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turns {
    #[default]
    Alternate,
    /// Everyone aims, and then all fire at once.
    Together,
}

/// What the left and the right edge of the field do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Walls {
    #[default]
    Solid,
    Bounce,
    Wrap,
    Open,
}

/// What the shop's money is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pay {
    pub start: u32,
    /// For everyone, after each battle.
    pub wage: u32,
    /// For taking a foe's whole health. Harm to one's own side costs as much.
    pub damage: u32,
    pub kill: u32,
    pub survival: u32,
    /// For whoever is last in the series.
    pub help: u32,
    /// The most of one thing that a tank may buy up to.
    pub limit: u8,
}

impl Default for Pay {
    fn default() -> Self {
        Self { start: 1000, wage: 500, damage: 250, kill: 100, survival: 100, help: 250, limit: 3 }
    }
}

/// What the first seat must do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Destroy every foe.
    #[default]
    Destroy,
    /// Bring the tank to a flag at this point.
    Reach(Point),
    /// Take every crate.
    Collect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    /// From 1.
    pub number: u32,
    pub goal: Goal,
    /// The last round in which it earns two stars, and three.
    pub par: [u32; 2],
    /// A wind that never changes.
    pub wind: Option<i32>,
    pub crates: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub look: Look,
    /// With a start for each seat, and the floor.
    pub level: Arc<Level>,
    /// Those of the second battle and on. When they run out, the series goes round again from the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later_levels: Vec<Arc<Level>>,
    pub terrain_quality: u32,
    pub destructible: bool,
    pub turn_seconds: u32,
    pub rounds: u32,
    pub health: u32,
    pub fuel: u32,
    pub same_weapons: bool,
    /// Missing when tanks cannot jump.
    pub jump_speed: Option<f32>,
    pub gravity: f32,
    pub wind: bool,
    /// The plain shell, and then the pool that deals, drafts, shops and crates draw from.
    #[serde(default = "Weapon::first_arsenal")]
    pub weapons: Vec<Weapon>,
    /// One design for each of those.
    pub arsenal: Vec<Design>,
    #[serde(default)]
    pub items: Vec<ItemDesign>,
    #[serde(default = "two_seats")]
    pub seats: Vec<Entrant>,
    /// Whether the starts are given out by lot in each battle, and among more than two the first turn of all.
    #[serde(default)]
    pub shuffled: bool,
    #[serde(default = "one_battle")]
    pub battles: u32,
    #[serde(default)]
    pub arms: Arms,
    /// Only a shop needs it.
    #[serde(default)]
    pub pay: Option<Pay>,
    #[serde(default)]
    pub turns: Turns,
    #[serde(default)]
    pub ground_falls: bool,
    #[serde(default)]
    pub walls: Walls,
    #[serde(default)]
    pub fall_damage: bool,
    #[serde(default)]
    pub crates: bool,
    /// On the range kits never run out, and the field is set up again whenever a tank is destroyed.
    #[serde(default)]
    pub practice: bool,
    #[serde(default)]
    pub mission: Option<Mission>,
    /// For people at several machines: those who act at once share one clock, and nobody can cut a scoreboard short.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_clock: bool,
    /// The weapon that never runs out, if it is not the shell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staple: Option<Weapon>,
}

fn two_seats() -> Vec<Entrant> {
    vec![Entrant::default(); 2]
}

fn one_battle() -> u32 {
    1
}

impl Setup {
    /// The default rules, on `level`.
    pub fn on(level: Level) -> Self {
        let setup = Self {
            look: Look::default(),
            level: Arc::new(level),
            later_levels: Vec::new(),
            terrain_quality: 1,
            destructible: true,
            turn_seconds: 30,
            rounds: 10,
            health: 100,
            fuel: 100,
            same_weapons: true,
            jump_speed: Some(7.0),
            gravity: DEFAULT_GRAVITY,
            wind: false,
            weapons: Vec::new(),
            arsenal: Vec::new(),
            items: Vec::new(),
            seats: two_seats(),
            shuffled: false,
            battles: one_battle(),
            arms: Arms::Deal,
            pay: None,
            turns: Turns::Alternate,
            ground_falls: false,
            walls: Walls::Solid,
            fall_damage: false,
            crates: false,
            practice: false,
            mission: None,
            one_clock: false,
            staple: None,
        };
        setup.armed_with(Weapon::first_arsenal())
    }

    /// With today's designs of `weapons`, the first of which is the plain shell.
    #[must_use]
    pub fn armed_with(self, weapons: Vec<Weapon>) -> Self {
        Self { arsenal: weapons.iter().map(|weapon| weapon.design().clone()).collect(), weapons, ..self }
    }

    /// With every weapon and item that is of use on its ground.
    #[must_use]
    pub fn fully_armed(self) -> Self {
        let weapons = Weapon::all().filter(|weapon| self.destructible || !weapon.reshapes()).collect();
        Self { items: ItemDesign::all().into(), ..self.armed_with(weapons) }
    }

    /// The place in the arsenal of a weapon that the match has.
    pub fn slot(&self, weapon: Weapon) -> usize {
        self.weapons.iter().position(|&known| known == weapon).expect("only its own weapons are given out")
    }

    pub fn design(&self, weapon: Weapon) -> &Design {
        &self.arsenal[self.slot(weapon)]
    }

    pub fn item(&self, item: Item) -> Option<&ItemDesign> {
        self.items.iter().find(|design| design.id == item)
    }

    /// The weapons that can be given out.
    pub fn pool(&self) -> impl Iterator<Item = Weapon> + Clone {
        let is_of_use = |weapon: &Weapon| self.destructible || !FIRST_RESHAPERS.contains(&weapon.number());
        self.weapons.iter().skip(1).copied().filter(is_of_use)
    }

    /// Those, and then the items that are of any use under its rules.
    pub fn wares(&self) -> impl Iterator<Item = Ware> + Clone {
        let is_of_use = |item: &Item| *item != Item::Parachute || self.fall_damage;
        let items = self.items.iter().map(|design| design.id).filter(is_of_use);
        self.pool().map(Ware::Weapon).chain(items.map(Ware::Item))
    }

    /// Nothing for what the match does not have.
    pub fn price(&self, ware: Ware) -> Option<u32> {
        match ware {
            Ware::Weapon(weapon) => self.weapons.contains(&weapon).then(|| self.design(weapon).price),
            Ware::Item(item) => self.item(item).map(|design| design.price),
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Arc<Level>> {
        [&self.level].into_iter().chain(&self.later_levels)
    }

    /// A seat with its team-mates.
    pub fn side(&self, seat: usize) -> Side {
        let teams: Vec<Option<Team>> = self.seats.iter().map(|seat| seat.team).collect();
        Side::around(seat, &teams)
    }

    pub fn full_health(&self, seat: usize) -> u32 {
        self.seats[seat].health.unwrap_or(self.health)
    }

    /// Whether it has scoreboards, which one battle between two seats does without.
    pub fn is_series(&self) -> bool {
        self.mission.is_none() && !self.practice && (self.battles > 1 || self.seats.len() > 2)
    }

    /// A shell's speed at full power, which carries it across the field.
    pub fn full_speed(&self) -> f32 {
        1.1 * (1280.0 * self.gravity).sqrt()
    }

    /// What a speed that suits the default gravity is multiplied by to carry as far at this one.
    pub fn pace(&self) -> f32 {
        (self.gravity / DEFAULT_GRAVITY).sqrt()
    }

    pub fn check(&self) -> Result<(), SetupError> {
        check_quality("terrain_quality", self.terrain_quality)?;
        SetupError::check("turn_seconds", self.turn_seconds, 5..=300)?;
        SetupError::check("rounds", self.rounds, 1..=99)?;
        SetupError::check("health", self.health, 1..=1000)?;
        SetupError::check("fuel", self.fuel, 0..=1000)?;
        SetupError::check("jump_speed", self.jump_speed.unwrap_or(1.0), 1.0..=20.0)?;
        SetupError::check("gravity", self.gravity, 0.05..=2.0)?;
        SetupError::check("battles", self.battles, 1..=MAX_BATTLES)?;
        self.check_arms()?;
        self.check_seats()?;
        self.mission.iter().try_for_each(Mission::check)?;
        SetupError::check_count("later_levels", self.later_levels.len(), 0..=self.battles as usize - 1)?;
        SetupError::check_count("points", self.levels().map(|level| level.points()).sum(), 0..=MAX_POINTS)?;
        self.levels().try_for_each(|level| {
            level.check()?;
            SetupError::check_count("starts", level.starts.len(), self.seats.len()..=MAX_SEATS)
        })
    }

    fn check_arms(&self) -> Result<(), SetupError> {
        SetupError::check_count("arsenal", self.arsenal.len(), self.weapons.len()..=self.weapons.len())?;
        SetupError::check_count("weapons", self.pool().count(), 2..=MAX_WEAPONS)?;
        SetupError::check("weapons[0]", self.weapons[0].number(), 0..=0)?;
        let known = self.staple.iter().filter(|weapon| self.weapons.contains(weapon)).count();
        SetupError::check_count("staple", self.staple.iter().count(), 0..=known)?;
        self.arsenal.iter().try_for_each(Design::check)?;
        SetupError::check_count("items", self.items.len(), 0..=Item::ALL.len())?;
        for item in &self.items {
            SetupError::check("price", item.price, 0..=100_000)?;
            SetupError::check("strength", item.strength, 0..=1000)?;
        }
        SetupError::check_count("pay", self.pay.iter().count(), usize::from(self.arms == Arms::Shop)..=1)?;
        let mut sums =
            self.pay.iter().flat_map(|pay| [pay.start, pay.wage, pay.damage, pay.kill, pay.survival, pay.help]);
        sums.try_for_each(|sum| SetupError::check("pay", sum, 0..=100_000))
    }

    fn check_seats(&self) -> Result<(), SetupError> {
        let fewest = if self.mission.is_some() { 1 } else { 2 };
        SetupError::check_count("seats", self.seats.len(), fewest..=MAX_SEATS)?;
        SetupError::check_count("team", self.side(0).seats().count(), 1..=self.seats.len() + 1 - fewest)?;
        SetupError::check("seats[0].dummy", self.seats[0].dummy, false..=false)?;
        for (number, seat) in (1..).zip(&self.seats) {
            let known = seat.kit.iter().filter(|&&(ware, _)| self.price(ware).is_some()).count();
            SetupError::check("health", seat.health.unwrap_or(1), 1..=1000)
                .and(SetupError::check_count("kit", seat.kit.len(), 0..=known))
                .map_err(|error| error.within("seats", number))?;
        }
        Ok(())
    }
}

impl Mission {
    fn check(&self) -> Result<(), SetupError> {
        SetupError::check("mission", self.number, 1..=99)?;
        SetupError::check("wind", self.wind.unwrap_or(0), -MAX_WIND..=MAX_WIND)?;
        SetupError::check_count("crates", self.crates.len(), 0..=super::crates::MAX_CRATES)?;
        self.crates.iter().try_for_each(|&[x, y]| {
            SetupError::check("crates", x, 0..=SIZE.x as u16).and(SetupError::check("crates", y, 0..=SIZE.y as u16))
        })
    }
}
