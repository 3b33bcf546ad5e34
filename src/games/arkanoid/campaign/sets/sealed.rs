//! What keeps a level from being won: bricks that no ball can reach as it begins, or a boss that nothing can hurt.

use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::brick::Kind;
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::level::Level;
use crate::games::arkanoid::campaign::sim::part::{Breed, Part};
use crate::games::arkanoid::campaign::sim::reach::Reach;
use crate::text::{Message, msg};

#[derive(Debug, Default)]
pub struct Sealed {
    /// By their indices in the level's wall.
    pub cells: Vec<usize>,
    /// Whether a brick outside drops an energy ball that could get to all of them. A player may still miss that.
    pub yields_to_energy: bool,
    /// What its boss is hurt by, if the level has none of that.
    pub lacks: Option<Message>,
}

fn lacking(level: &Level, breed: Breed) -> Option<Message> {
    let has = |is_it: fn(&Part) -> bool| level.parts.iter().any(is_it);
    match breed {
        Breed::Thistle if !has(|part| matches!(part, Part::Bumper { .. })) => Some(msg("boss-lacks.bumper")),
        Breed::Keeper if !has(|part| matches!(part, Part::Switch { .. })) => Some(msg("boss-lacks.switch")),
        Breed::Golem if level.bricks().all(|brick| brick.kind != Kind::Stone) => Some(msg("boss-lacks.stone")),
        _ => None,
    }
}

impl Sealed {
    /// A level with a boss is won without its bricks.
    pub fn of(level: &Level) -> Self {
        let game = Campaign::showing(level.clone());
        if let Some(boss) = &game.boss {
            return Self { lacks: lacking(level, boss.breed), ..Self::default() };
        }
        let cells: Vec<usize> = game.reach().sealed().collect();
        let mut outside = game.wall.breakable().filter(|index| !cells.contains(index));
        let has_energy = outside.any(|index| game.wall.cells[index].capsule == Some(Capsule::EnergyBall));
        let yields_to_energy = has_energy && Reach::new(&game.wall, &game.machines, true).sealed().next().is_none();
        Self { cells, yields_to_energy, lacks: None }
    }
}
