//! What a tank can carry: the weapons and the items of `assets/tanks/weapons.toml`.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::design::Design;

/// The file also says how each weapon looks and what the computer does with it, which no rule reads.
pub const SOURCE: &str = include_str!("../../../../assets/tanks/weapons.toml");
/// No weapon has a number as high as this.
pub const MAX_WEAPONS: usize = 100;
/// The weapons of version 1 come first in the file, in the order that its deals drew from.
const FIRST_COUNT: u8 = 20;

#[derive(Deserialize)]
struct Catalogue {
    weapon: Vec<Listing>,
    item: Vec<ItemDesign>,
}

#[derive(Deserialize)]
struct Listing {
    id: String,
    #[serde(default)]
    reshapes: bool,
    #[serde(flatten)]
    design: Design,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| toml::from_str(SOURCE).expect("the weapons are valid"));

/// Inputs and checksums know a weapon by its place in the file, which is therefore its own for ever.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weapon(u8);

impl Weapon {
    /// The one that never runs out.
    pub const SHELL: Self = Self(0);

    /// Every weapon of any match. No rule may depend on this: a match has those of its setup.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUE.weapon.len() as u8).map(Self)
    }

    /// The weapons of version 1. These never change.
    pub fn first_arsenal() -> Vec<Self> {
        (0..FIRST_COUNT).map(Self).collect()
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|weapon| weapon.id() == id)
    }

    pub fn numbered(number: i16) -> Option<Self> {
        u8::try_from(number).ok().filter(|&number| usize::from(number) < CATALOGUE.weapon.len()).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// What files and events call it.
    pub fn id(self) -> &'static str {
        &self.listing().id
    }

    /// As it is today. A match keeps the designs that it began with.
    pub fn design(self) -> &'static Design {
        &self.listing().design
    }

    /// Whether it is of no use on ground that never changes.
    pub fn reshapes(self) -> bool {
        self.listing().reshapes
    }

    fn listing(self) -> &'static Listing {
        &CATALOGUE.weapon[usize::from(self.0)]
    }
}

impl fmt::Debug for Weapon {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id())
    }
}

impl Serialize for Weapon {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Weapon {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let id = String::deserialize(input)?;
        Self::named(&id).ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&id), &"a weapon"))
    }
}

/// Inputs and checksums know an item by its number. Using one does not end a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// Takes `strength` points of damage in the tank's place.
    Shield = 0,
    /// Turns back `strength` rounds.
    Deflector = 1,
    /// Opens by itself in a fall that would hurt.
    Parachute = 2,
    /// Takes a sinking tank back to dry land by itself. It does not help in lava.
    Lifebuoy = 3,
    /// Gives back `strength` in a hundred of full health.
    Repair = 4,
    /// Adds `strength` units of fuel.
    Fuel = 5,
    /// Fires a harmless shell along the aim.
    Tracer = 6,
    /// The next shot does `strength` in a hundred more damage.
    Booster = 7,
}

impl Item {
    pub const ALL: [Self; 8] = [
        Self::Shield,
        Self::Deflector,
        Self::Parachute,
        Self::Lifebuoy,
        Self::Repair,
        Self::Fuel,
        Self::Tracer,
        Self::Booster,
    ];

    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Parachute | Self::Lifebuoy)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemDesign {
    pub id: Item,
    pub price: u32,
    #[serde(default)]
    pub strength: u32,
}

impl ItemDesign {
    /// As they are today.
    pub fn all() -> &'static [Self] {
        &CATALOGUE.item
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Ware {
    Item(Item),
    Weapon(Weapon),
}

impl Ware {
    /// Items count on from the last number that a weapon could have.
    pub fn number(self) -> i16 {
        match self {
            Self::Weapon(weapon) => weapon.0.into(),
            Self::Item(item) => MAX_WEAPONS as i16 + item as i16,
        }
    }

    pub fn numbered(number: i16) -> Option<Self> {
        let mut items = Item::ALL.into_iter().map(Self::Item);
        Weapon::numbered(number).map(Self::Weapon).or_else(|| items.find(|item| item.number() == number))
    }
}

impl From<Weapon> for Ware {
    fn from(weapon: Weapon) -> Self {
        Self::Weapon(weapon)
    }
}

impl From<Item> for Ware {
    fn from(item: Item) -> Self {
        Self::Item(item)
    }
}

/// How many there are of each weapon and item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock([u8; MAX_WEAPONS + Item::ALL.len()]);

impl Stock {
    pub const EMPTY: Self = Self([0; _]);

    pub fn add(&mut self, ware: impl Into<Ware>, count: u8) {
        let held = &mut self[ware];
        *held = held.saturating_add(count);
    }

    /// Takes one out. Returns whether there was one.
    pub fn take(&mut self, ware: impl Into<Ware>) -> bool {
        let held = &mut self[ware];
        let had_one = *held > 0;
        *held = held.saturating_sub(1);
        had_one
    }

    /// Those that there are any of, in the order of their numbers.
    pub fn wares(&self) -> impl Iterator<Item = Ware> + Clone {
        (0..).zip(&self.0).filter(|&(_, &count)| count > 0).filter_map(|(number, _)| Ware::numbered(number))
    }
}

impl<W: Into<Ware>> Index<W> for Stock {
    type Output = u8;

    fn index(&self, ware: W) -> &u8 {
        &self.0[ware.into().number() as usize]
    }
}

impl<W: Into<Ware>> IndexMut<W> for Stock {
    fn index_mut(&mut self, ware: W) -> &mut u8 {
        &mut self.0[ware.into().number() as usize]
    }
}
