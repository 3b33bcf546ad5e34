//! How each weapon and item is named, grouped, pictured and heard, as `assets/tanks/weapons.toml` has it.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use crate::games::tanks::sim::design::Figures;
use crate::games::tanks::sim::weapons::SOURCE;
use crate::games::tanks::sim::{Item, Ware, Weapon};
use crate::scene::icon::{self, Mark};
use crate::scene::{Color, Frame, Layer, Sound, Tone};
use crate::text::{Message, msg, phrase};

/// What a round leaves in the air, with its size.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trail {
    Streak(f32),
    /// A streak that lingers.
    Beam(f32),
    Smoke(f32),
    Flame(f32),
    Sparks(f32),
    Dots(f32),
    Rings(f32),
    Blocks(f32),
}

/// The shape of a round, with its radius.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Ball(f32),
    Missile(f32),
    Wheel(f32),
    Drill(f32),
    Block(f32),
    Ring(f32),
}

/// In the order that lists have them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Shells,
    Volleys,
    Seekers,
    Elements,
    Tricks,
    Devices,
    Ground,
    #[default]
    Items,
}

impl Group {
    pub fn label(self) -> Message {
        match self {
            Self::Shells => msg("ware-group.shells"),
            Self::Volleys => msg("ware-group.volleys"),
            Self::Seekers => msg("ware-group.seekers"),
            Self::Elements => msg("ware-group.elements"),
            Self::Tricks => msg("ware-group.tricks"),
            Self::Devices => msg("ware-group.devices"),
            Self::Ground => msg("ware-group.ground"),
            Self::Items => msg("ware-group.items"),
        }
    }
}

#[derive(Deserialize)]
struct File {
    weapon: Vec<WeaponEntry>,
    item: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: String,
    #[serde(default)]
    group: Group,
    color: u32,
    icon: Vec<Mark>,
}

#[derive(Deserialize)]
struct WeaponEntry {
    #[serde(flatten)]
    entry: Entry,
    trail: Trail,
    shape: Shape,
    sound: Vec<Tone>,
    demo: Option<[i16; 2]>,
}

/// How a weapon or an item is listed.
#[derive(Debug)]
pub struct Card {
    /// With what it does as its help.
    pub name: Message,
    pub group: Group,
    pub color: Color,
    icon: Vec<Mark>,
}

/// How a weapon's shot looks and sounds.
#[derive(Debug)]
pub struct Shot {
    pub trail: Trail,
    pub shape: Shape,
    pub sound: Sound,
    /// The angle and the power that show it best on the range, where a square hit would not.
    pub demo: Option<[i16; 2]>,
}

struct Cards {
    weapons: Vec<(Card, Shot)>,
    items: Vec<Card>,
    listed: Vec<Ware>,
}

impl Entry {
    /// Its message is named after its id.
    fn card(self, family: &str) -> Card {
        let name = msg(format!("{family}-{}", self.id.replace('_', "-")).leak());
        Card { name, group: self.group, color: Color::hex(self.color), icon: self.icon }
    }
}

static CARDS: LazyLock<Cards> = LazyLock::new(|| {
    let file: File = toml::from_str(SOURCE).expect("the looks of the weapons are valid");
    let weapon = |WeaponEntry { entry, trail, shape, sound, demo }| {
        let sound = Sound { name: format!("tanks/fire/{}", entry.id).leak(), tones: sound.leak() };
        (entry.card("weapon"), Shot { trail, shape, sound, demo })
    };
    let weapons: Vec<(Card, Shot)> = file.weapon.into_iter().map(weapon).collect();
    let mut listed: Vec<Weapon> = Weapon::all().collect();
    listed.sort_by_key(|weapon| weapons[usize::from(weapon.number())].0.group);
    Cards {
        listed: listed.into_iter().map(Ware::Weapon).chain(Item::ALL.map(Ware::Item)).collect(),
        items: file.item.into_iter().map(|entry| entry.card("item")).collect(),
        weapons,
    }
});

pub fn card(ware: impl Into<Ware>) -> &'static Card {
    match ware.into() {
        Ware::Weapon(weapon) => &CARDS.weapons[usize::from(weapon.number())].0,
        Ware::Item(item) => &CARDS.items[item as usize],
    }
}

pub fn shot(weapon: Weapon) -> &'static Shot {
    &CARDS.weapons[usize::from(weapon.number())].1
}

/// Every weapon and item, group by group.
pub fn listed() -> impl Iterator<Item = Ware> + Clone {
    CARDS.listed.iter().copied()
}

/// The weapons alone, in the same order.
pub fn listed_weapons() -> impl Iterator<Item = Weapon> + Clone {
    listed().filter_map(|ware| if let Ware::Weapon(weapon) = ware { Some(weapon) } else { None })
}

pub fn draw_icon(frame: &mut Frame, layer: Layer, center: Vec2, scale: f32, ware: impl Into<Ware>) {
    let card = card(ware);
    card.draw_icon(frame, layer, center, scale, card.color);
}

impl Card {
    pub fn draw_icon(&self, frame: &mut Frame, layer: Layer, center: Vec2, scale: f32, color: Color) {
        icon::draw(frame, layer, center, Vec2::X * scale, &self.icon, color);
    }
}

/// A weapon's damage, with the number of its rounds if there are several. It is empty if it does none.
pub struct Damage(pub Figures);

impl Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Figures { damage: 0, .. } => Ok(()),
            Figures { damage, rounds: ..=1, .. } => damage.fmt(out),
            Figures { damage, rounds, .. } => phrase!("ware-figures.several", count = rounds, damage = damage).fmt(out),
        }
    }
}

/// A weapon's damage and radius in words.
pub fn describe(figures: Figures) -> String {
    let (damage, radius) = (Damage(figures).to_string(), figures.radius);
    match (figures.damage, radius) {
        (0, 0) => String::new(),
        (0, _) => phrase!("ware-figures.radius", radius = radius).into(),
        (_, 0) => phrase!("ware-figures.damage", damage = damage).into(),
        _ => phrase!("ware-figures.both", damage = damage, radius = radius).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tanks::sim::weapons::ItemDesign;

    #[test]
    fn no_two_wares_share_a_name_description_or_icon_and_no_two_weapons_a_trail_or_a_sound() {
        let cards: Vec<&Card> = listed().map(card).collect();
        assert_eq!(cards.len(), Weapon::all().count() + 8);
        for (n, one) in cards.iter().enumerate() {
            assert!(!one.name.text().is_empty() && !one.name.help().text().is_empty(), "{:?}", one.name);
            for other in &cards[..n] {
                let words_differ =
                    one.name.text() != other.name.text() && one.name.help().text() != other.name.help().text();
                assert!(words_differ && one.icon != other.icon, "{}", one.name);
            }
        }
        for one in Weapon::all() {
            for other in Weapon::all().filter(|&other| other < one) {
                assert!(shot(one).trail != shot(other).trail, "{one:?} and {other:?}");
                assert!(shot(one).sound.tones != shot(other).sound.tones, "{one:?} and {other:?}");
            }
        }
    }

    #[test]
    fn the_items_are_in_the_order_of_their_numbers_and_their_words_give_their_strength() {
        assert!(ItemDesign::all().iter().map(|design| design.id).eq(Item::ALL));
        for design in ItemDesign::all().iter().filter(|design| matches!(design.id, Item::Shield | Item::Fuel)) {
            assert!(card(design.id).name.help().text().contains(&design.strength.to_string()));
        }
    }

    #[test]
    fn the_figures_are_those_of_the_stage_that_does_the_most_harm() {
        let words = ["shell", "cluster_bomb", "sniper", "dirt_ball", "teleport"]
            .map(|id| describe(Weapon::named(id).unwrap().design().figures()));
        assert_eq!(words, ["Damage 20 · radius 34", "Damage 7×7 · radius 24", "Damage 22", "Radius 58", ""]);
    }
}
