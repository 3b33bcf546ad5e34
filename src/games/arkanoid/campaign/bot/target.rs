//! What the computer aims a return at.

use glam::{Vec2, vec2};

use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::boss::Boss;
use crate::games::arkanoid::campaign::sim::brick::Kind;
use crate::games::arkanoid::campaign::sim::hazards::Threat;
use crate::games::arkanoid::campaign::sim::level::COURT;
use crate::games::arkanoid::campaign::sim::part::{BOSS_RADIUS, Breed, Part};
use crate::sim::Rng;

/// About how many ticks pass between choosing a target and the ball getting there.
const FLIGHT_TICKS: u32 = 90;

fn any_of(mut places: impl Iterator<Item = Vec2> + Clone, rng: &mut Rng) -> Option<Vec2> {
    let count = places.clone().count() as u32;
    places.nth(rng.below(count) as usize)
}

fn shut_switch(game: &Campaign, rng: &mut Rng) -> Option<Vec2> {
    let switches = game.machines.iter().filter(|it| it.is_awake && it.door().is_some_and(|door| game.doors[door] == 0));
    // One that is higher up is likely to be behind the doors of another.
    let places = switches.map(|switch| switch.part.place());
    let lowest = places.clone().map(|place| place.y).fold(0.0, f32::max);
    any_of(places.filter(|place| place.y > lowest - 60.0), rng)
}

fn portal_mouth(game: &Campaign, rng: &mut Rng) -> Option<Vec2> {
    let mouths = game.machines.iter().filter_map(|machine| machine.part.ends());
    any_of(mouths.map(|[one, other]| if one.y > other.y { one } else { other }), rng)
}

fn weak_point(game: &Campaign, boss: &Boss, x: f32, rng: &mut Rng) -> Option<Vec2> {
    let core = boss.place[1];
    match boss.breed {
        Breed::Thistle => {
            let bumpers = game.machines.iter().map(|it| it.part).filter(|part| matches!(part, Part::Bumper { .. }));
            // A glancing blow on a bumper's inner side sends the ball on toward the middle.
            any_of(bumpers.map(|part| part.place() + Vec2::X * 26.0 * (core.x - part.place().x).signum()), rng)
        }
        Breed::Keeper if game.is_boss_open() => None,
        Breed::Keeper => shut_switch(game, rng),
        Breed::Warden => Some(core + vec2((x - core.x).signum() * rng.between(1.5, 4.5), -1.0) * BOSS_RADIUS),
        Breed::Mirage => portal_mouth(game, rng),
        Breed::Golem => {
            let stones =
                game.wall.cells.iter().filter(|cell| cell.brick.is_some_and(|brick| brick.kind == Kind::Stone));
            any_of(stones.map(|cell| cell.body.center), rng)
        }
        Breed::Queen => {
            let drones = game.hazards.iter().filter(|it| it.threat == Threat::Drone && it.position.y < 520.0);
            drones.map(|it| it.position + it.velocity * FLIGHT_TICKS as f32).max_by(|a, b| a.y.total_cmp(&b.y))
        }
    }
}

/// For a ball that will be returned at `x`.
pub fn choose(game: &Campaign, x: f32, rng: &mut Rng) -> Vec2 {
    if let Some(boss) = &game.boss {
        return weak_point(game, boss, x, rng).unwrap_or(boss.place[1]);
    }
    let eagerness = if game.lull > 200 { 0.8 } else { 0.35 };
    let way_in = shut_switch(game, rng).or_else(|| portal_mouth(game, rng)).filter(|_| rng.chance(eagerness));
    let bricks = game.wall.breakable().map(|index| game.wall.place_after(index, FLIGHT_TICKS));
    way_in.or_else(|| any_of(bricks, rng)).unwrap_or(COURT.center())
}
