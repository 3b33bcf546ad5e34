//! Hurting, pushing and healing tanks, and keeping count of who did it.

use glam::{Vec2, vec2};

use super::design::Ailment;
use super::{Battle, Event, Source};
use crate::sim::Side;

/// However many pushes a tank takes at once, it flies no faster than this.
const TOP_PUSH: f32 = 12.0;
/// What the damage to a marked tank is multiplied by.
const MARKED: f32 = 1.5;

/// Damage and a push that fall from full at its centre to nothing at its edge.
pub(super) struct Blow {
    pub source: Source,
    pub place: Vec2,
    /// A tank that is hit squarely takes all of it.
    pub struck: Option<usize>,
    pub radius: f32,
    pub damage: f32,
    pub push: f32,
    pub spares: Side,
}

impl Battle {
    /// The living tanks whose hulls are within `reach` of `place`.
    pub(super) fn within(&self, place: Vec2, reach: f32) -> Side {
        self.living().seats().filter(|&seat| self.tanks[seat].body(seat).distance(place, 0.0).0 < reach).collect()
    }

    pub(super) fn strike(&mut self, blow: Blow, events: &mut Vec<Event>) {
        for seat in (0..self.tanks.len()).filter(|&seat| !blow.spares.contains(seat)) {
            let tank = &self.tanks[seat];
            let distance = if blow.struck == Some(seat) { 0.0 } else { tank.body(seat).distance(blow.place, 0.0).0 };
            let share = 1.0 - distance.max(0.0) / blow.radius;
            if share > 0.0 && !tank.is_lost {
                // A push always lifts, or the ground would soak it up.
                let way = vec2((tank.position - blow.place).normalize_or_zero().x, -0.9).normalize();
                self.wound(seat, blow.damage * share, blow.source, events);
                self.throw(seat, way * blow.push * share, blow.source.gunner());
            }
        }
    }

    /// `velocity` is for the default gravity.
    pub(super) fn throw(&mut self, seat: usize, velocity: Vec2, by: usize) {
        let (tank, pace) = (&mut self.tanks[seat], self.setup.pace());
        tank.shove(velocity * pace);
        tank.flight = tank.flight.map(|velocity| velocity.clamp_length_max(TOP_PUSH * pace));
        tank.has_jumped = false;
        tank.blame = Some(by as u8);
    }

    /// Throws each living tank within `reach` of `place`, at the velocity that its position gives.
    pub(super) fn throw_all(&mut self, place: Vec2, reach: f32, by: usize, velocity: impl Fn(Vec2) -> Vec2) {
        for seat in self.within(place, reach).seats() {
            self.throw(seat, velocity(self.tanks[seat].position), by);
        }
    }

    /// Damage from a shot.
    pub(super) fn wound(&mut self, seat: usize, damage: f32, source: Source, events: &mut Vec<Event>) {
        let (gunner, before) = (source.gunner(), self.standings[source.gunner()].damage);
        self.hurt(seat, damage * source.strength, Some(gunner), events);
        let standing = &mut self.standings[gunner];
        if standing.damage > before {
            standing.longest_hit = standing.longest_hit.max(source.origin.distance(self.tanks[seat].position) as u32);
        }
    }

    /// Damage that a mark adds to, and that a shield takes first.
    pub(super) fn hurt(&mut self, seat: usize, damage: f32, by: Option<usize>, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        let damage = (if tank.suffers(Ailment::Marked) { damage * MARKED } else { damage }).ceil() as u32;
        let absorbed = damage.min(tank.shield);
        if absorbed > 0 {
            tank.shield -= absorbed;
            events.push(Event::Absorbed { seat: seat + 1, amount: absorbed });
        }
        self.take_health(seat, damage - absorbed, by, events);
    }

    pub(super) fn take_health(&mut self, seat: usize, most: u32, by: Option<usize>, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        let amount = most.min(tank.health);
        if amount == 0 {
            return;
        }
        tank.health -= amount;
        let is_kill = tank.health == 0;
        events.push(Event::Damage { seat: seat + 1, amount, by: by.map(|by| by + 1) });
        if is_kill {
            tank.shield = 0;
            tank.deflector = 0;
            tank.ailments.fill(0);
            events.push(Event::Destroyed { seat: seat + 1, by: by.map(|by| by + 1) });
        }
        let Some(standing) = by.map(|by| &mut self.standings[by]) else { return };
        if standing.side.contains(seat) {
            standing.battle.harm += amount;
            standing.own_goal += amount;
            standing.worst_own_goal = standing.worst_own_goal.max(standing.own_goal);
        } else {
            self.tanks[seat].attacker = by.map(|by| by as u8);
            standing.battle.damage += amount;
            standing.battle.kills += u32::from(is_kill);
            standing.damage += amount;
            standing.kills += u32::from(is_kill);
            standing.shot += amount;
            standing.best_shot = standing.best_shot.max(standing.shot);
        }
    }

    /// Nothing brings a wreck back.
    pub(super) fn heal(&mut self, seat: usize, most: u32, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        let amount = most.min(self.setup.full_health(seat).saturating_sub(tank.health));
        if amount > 0 && tank.health > 0 {
            tank.health += amount;
            events.push(Event::Healed { seat: seat + 1, amount });
        }
    }
}
