//! What the computer settles before it looks for a shot: whom to shoot at, where to drive, and which items to use.

use std::cmp::Reverse;

use glam::{IVec2, Vec2, ivec2};

use super::Computer;
use super::habits::craft;
use crate::games::tanks::sim::design::Role;
use crate::games::tanks::sim::setup::{Character, Goal};
use crate::games::tanks::sim::{Battle, Item};

/// How far ahead it looks before it drives on, and the deepest drop that it will take where falling hurts.
const LOOKAHEAD: (i32, i32) = (16, 56);
/// The distance that a brawler likes.
const CLOSE: f32 = 170.0;

impl Computer {
    pub(super) fn choose_target(&mut self, battle: &Battle) -> usize {
        let (foes, place) = (battle.foes(self.seat), battle.tanks[self.seat].position);
        let distance = |foe: &usize| battle.tanks[*foe].position.distance(place) as u32;
        // Mirrored starts are equally low, and the order of the seats must not settle that.
        let depth = |foe: &usize| battle.tanks[*foe].position.y as u32;
        let kept = Some(self.target).filter(|&target| foes.contains(target) && self.has_fired);
        let chosen = match self.character {
            Character::Grudge => self.grudge.filter(|&foe| foes.contains(foe)).or(kept),
            Character::Vulture => foes.seats().min_by_key(|foe| (battle.tanks[*foe].health, distance(foe))),
            Character::Showoff => kept.or(foes.seats().max_by_key(distance)),
            Character::Digger => kept.or(foes.seats().max_by_key(|foe| (depth(foe), Reverse(distance(foe))))),
            Character::Brawler => None,
            Character::Turtle | Character::Plain => kept,
        };
        chosen.or(battle.nearest(foes, place)).unwrap_or(self.seat)
    }

    /// Notes who hurt it last. Returns whether anybody has since its last turn.
    pub(super) fn take_stock(&mut self, battle: &Battle) -> bool {
        let tank = &battle.tanks[self.seat];
        self.grudge = tank.attacker.map(usize::from).or(self.grudge);
        std::mem::replace(&mut self.health, tank.health + tank.shield) > tank.health + tank.shield
    }

    /// The way to drive as its turn begins, and for how many ticks.
    pub(super) fn choose_drive(&mut self, battle: &Battle, was_hit: bool) -> (i16, u32) {
        let place = battle.tanks[self.seat].position;
        let toward = |goal: Vec2| ((goal.x - place.x).signum() as i16, (goal.x - place.x).abs() as u32);
        if battle.liquid.flood.is_some_and(|flood| place.y > flood.line - 10.0) {
            let height = |way: &i16| {
                let columns = (1..=9).map(|step| place.as_ivec2() + ivec2(i32::from(*way) * step * 20, -90));
                columns
                    .filter_map(|top| battle.terrain.drop_from(top, 200))
                    .filter(|&drop| drop > 0)
                    .min()
                    .unwrap_or(200)
            };
            return ([-1, 1].into_iter().min_by_key(height).unwrap_or(1), 170);
        }
        let threat = battle.devices.iter().find(|device| {
            let harms = matches!(device.role, Role::Fuse | Role::Cloud);
            harms && device.position.distance(place) < device.round(&battle.setup).radius() + 20.0
        });
        if let Some(device) = threat.filter(|_| self.rng.chance(craft(self.skill).wariness)) {
            return (-toward(device.position).0, 130);
        }
        if let Some(flag) = battle.flag().filter(|_| self.seat == 0) {
            return toward(flag);
        }
        let collects = battle.setup.mission.as_ref().is_some_and(|mission| mission.goal == Goal::Collect);
        let reach = match self.character {
            _ if collects && self.seat == 0 => 1280.0,
            Character::Vulture => 260.0,
            Character::Turtle => 0.0,
            _ => 110.0,
        };
        let landed = battle.crates.iter().filter(|found| !found.is_falling);
        if let Some(found) = landed.clone().find(|found| found.position.distance(place) < reach) {
            return toward(found.position);
        }
        let (way, distance) = toward(battle.tanks[self.target].position);
        match self.character {
            Character::Turtle => (0, 0),
            Character::Brawler => (way, distance.saturating_sub(CLOSE as u32)),
            _ if self.rng.chance(if was_hit { craft(self.skill).wariness } else { 0.15 }) => {
                (self.rng.sign() as i16, self.rng.whole(30, 80))
            }
            _ => (0, 0),
        }
    }

    /// Whether driving on would take it into the water, onto a mine, or over a drop that hurts.
    pub(super) fn is_unsafe(&self, battle: &Battle, direction: i16) -> bool {
        let ahead = battle.tanks[self.seat].position.as_ivec2() + IVec2::X * LOOKAHEAD.0 * i32::from(direction);
        let drop = battle.terrain.drop_from(ahead, 640).unwrap_or(640);
        let is_mined = battle.devices.iter().any(|device| match device.role {
            Role::Mine { reach } => device.position.distance(ahead.as_vec2()) < reach + 30.0,
            _ => false,
        });
        let is_wet = !battle.liquid.kind.is_solid() && (ahead.y + drop) as f32 > battle.liquid.goal - 30.0;
        is_mined || is_wet || (battle.setup.fall_damage && drop > LOOKAHEAD.1)
    }

    /// An item that is worth using before it drives.
    pub(super) fn choose_defence(&self, battle: &Battle) -> Option<Item> {
        let (tank, full) = (&battle.tanks[self.seat], battle.setup.full_health(self.seat));
        let is_under_fire = self.character == Character::Turtle || battle.round > 1;
        let is_wanted = |item: &Item| match item {
            Item::Repair => tank.health * 4 <= full * 3,
            Item::Shield => tank.shield == 0 && is_under_fire,
            Item::Deflector => is_under_fire,
            _ => false,
        };
        Item::ALL.into_iter().filter(is_wanted).find(|&item| battle.can_use(self.seat, item))
    }
}
