//! What sets one computer player apart from another: its skill, its character, and its notions of each weapon.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::Skill;
use crate::games::tanks::sim::setup::Character;
use crate::games::tanks::sim::weapons::SOURCE;
use crate::games::tanks::sim::{Item, Ware, Weapon};

pub struct Craft {
    /// The ticks for which it searches.
    pub patience: u32,
    /// By about how many units its first shot at a tank is long or short.
    pub first_error: f32,
    /// The share of that error which is left after each shot.
    pub learning: f32,
    /// The most that its hand adds to the angle and to the power, however well it knows the range.
    pub shake: [f32; 2],
    /// The chance that it takes whichever weapon comes to hand.
    pub whim: f32,
    /// The chance that it moves off when another gun has found its range.
    pub wariness: f32,
    /// The share of its error and its shake that is left when it is losing, and takes more care.
    pub nerve: f32,
}

pub fn craft(skill: Skill) -> Craft {
    match skill {
        Skill::Easy => Craft {
            patience: 16,
            first_error: 250.0,
            learning: 0.85,
            shake: [9.0, 16.0],
            whim: 1.0,
            wariness: 0.25,
            nerve: 1.0,
        },
        Skill::Medium => Craft {
            patience: 26,
            first_error: 160.0,
            learning: 0.5,
            shake: [3.0, 5.0],
            whim: 0.5,
            wariness: 0.6,
            nerve: 0.9,
        },
        Skill::Hard => Craft {
            patience: 40,
            first_error: 130.0,
            learning: 0.38,
            shake: [1.5, 2.3],
            whim: 0.15,
            wariness: 0.8,
            nerve: 0.7,
        },
        Skill::Expert => Craft {
            patience: 56,
            first_error: 115.0,
            learning: 0.33,
            shake: [1.2, 1.8],
            whim: 0.0,
            wariness: 0.9,
            nerve: 0.5,
        },
    }
}

/// The weapons that a character buys and fires before others.
fn favourites(character: Character) -> &'static [&'static str] {
    match character {
        Character::Plain => &[],
        Character::Turtle => &["bunker", "force_field", "sentry", "medic", "magnet", "wall", "mines", "leech"],
        Character::Grudge => &["acid", "marker", "time_bomb", "glue", "frost", "napalm", "crawler", "gas"],
        Character::Showoff => &["nuke", "boomerang", "pinball", "mirv", "black_hole", "tornado", "bomber", "sunbeam"],
        Character::Digger => &["drill", "digger", "mole", "earthquake", "dirt_ball", "uplift", "flood", "ghost"],
        Character::Vulture => &["pickpocket", "sniper", "homing_missile", "leech", "dive_bomb", "hornets", "swap"],
        Character::Brawler => &["stomp", "shotgun", "shockwave", "harpoon", "laser", "repulsor", "glider", "bridge"],
    }
}

pub fn is_fond_of(character: Character, ware: Ware) -> bool {
    match (character, ware) {
        (_, Ware::Weapon(weapon)) => favourites(character).contains(&weapon.id()),
        (Character::Turtle, Ware::Item(Item::Shield | Item::Deflector))
        | (Character::Grudge, Ware::Item(Item::Booster))
        | (Character::Showoff, Ware::Item(Item::Tracer))
        | (Character::Digger, Ware::Item(Item::Parachute | Item::Lifebuoy))
        | (Character::Vulture, Ware::Item(Item::Repair))
        | (Character::Brawler, Ware::Item(Item::Fuel)) => true,
        _ => false,
    }
}

/// Where a weapon should land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    Foe,
    /// Just before the foe.
    Short,
    /// Well away from the foe, on this side of it.
    Apart,
    /// A little way out, toward the foe.
    Cover,
    /// At its own tank.
    Own,
    Anywhere,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Tactic {
    pub mark: Mark,
    /// What landing there is worth, in points of damage, besides any that it does at once.
    pub worth: f32,
}

pub fn tactic(weapon: Weapon) -> Tactic {
    #[derive(Deserialize)]
    struct File {
        weapon: Vec<Tactic>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| toml::from_str(SOURCE).expect("the tactics are valid"));
    FILE.weapon[usize::from(weapon.number())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_favourite_is_a_weapon() {
        for character in crate::games::tanks::options::CAST {
            assert!(favourites(character).iter().all(|id| Weapon::named(id).is_some()), "{character:?}");
        }
    }
}
