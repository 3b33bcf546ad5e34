//! What each payload does when its round bursts.

use glam::{Vec2, vec2};

use super::design::{Ailment, Payload, Round};
use super::harm::Blow;
use super::terrain::Brush;
use super::{Battle, Event, FIELD, MAX_WIND, Shell, Source};
use crate::sim::Side;

/// A scattered fan reaches this many radians to each side of straight up.
const FAN: f32 = 0.6;
/// Where the rounds of a strike appear, how fast they fall, and the ticks between them.
const STRIKE: (f32, f32, u16) = (-120.0, 9.0, 6);
/// The share of its damage that lightning keeps at each leap.
const ARC_KEEPS: f32 = 0.8;

/// From -(count - 1) / 2 to (count - 1) / 2.
fn offsets(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |n| f32::from(n) - f32::from(count - 1) / 2.0)
}

impl Battle {
    pub(super) fn burst(&mut self, shell: &Shell, round: &Round, struck: Option<usize>, events: &mut Vec<Event>) {
        let is_loud =
            |payload: &Payload| matches!(payload, Payload::Blast { .. } | Payload::Shock { .. } | Payload::Wave { .. });
        if shell.source.is_tracer || !round.payloads.iter().any(is_loud) {
            events.push(Event::Popped { x: shell.position.x, y: shell.position.y, weapon: shell.source.weapon });
        }
        for payload in round.payloads.iter().filter(|_| !shell.source.is_tracer) {
            self.deliver(shell, payload, struck, events);
        }
    }

    /// `struck` is the tank that the round has hit squarely.
    pub(super) fn deliver(&mut self, shell: &Shell, payload: &Payload, struck: Option<usize>, events: &mut Vec<Event>) {
        let (source, place @ Vec2 { x, y }) = (shell.source, shell.position);
        let (gunner, weapon, pace) = (source.gunner(), source.weapon, self.setup.pace());
        let blow = |radius, damage, push| Blow { source, place, struck, radius, damage, push, spares: Side::default() };
        match *payload {
            Payload::Blast { radius, damage, push } => {
                events.push(Event::Blast { x, y, radius, weapon });
                if self.destructible {
                    self.excavate(Brush::disc(place, radius, self.setup.terrain_quality), Some(gunner));
                }
                self.strike(blow(radius, damage, push), events);
                self.wreck_devices(place, radius);
                self.open_crates(place, radius, gunner, events);
            }
            Payload::Shock { radius, damage, push } => {
                events.push(Event::Shock { x, y, radius, weapon });
                self.strike(blow(radius, damage, push), events);
            }
            Payload::Wave { radius, damage, push } => {
                events.push(Event::Shock { x, y, radius, weapon });
                self.strike(Blow { spares: self.standings[gunner].side, ..blow(radius, damage, push) }, events);
            }
            Payload::Leech { radius, damage } => {
                let before = self.standings[gunner].damage;
                self.strike(Blow { spares: self.standings[gunner].side, ..blow(radius, damage, 0.0) }, events);
                self.heal(gunner, self.standings[gunner].damage - before, events);
            }
            Payload::Pierce { damage, gain } => {
                if let Some(seat) = struck {
                    self.wound(seat, damage + gain * shell.flown.min(1500.0) / 100.0, source, events);
                }
            }
            Payload::Arc { radius, damage, leaps } => self.arc(source, place, radius, damage, leaps, events),
            Payload::Column { radius, damage } => {
                events.push(Event::Bolt { x, y: 0.0, to_x: x, to_y: FIELD.max.y, weapon });
                for seat in self.living().seats() {
                    if (self.tanks[seat].position.x - x).abs() < radius {
                        self.wound(seat, damage, source, events);
                    }
                }
            }
            Payload::Quake { radius, damage } => self.quake(source, place, radius, damage, events),
            Payload::Heal { radius, health } => {
                events.push(Event::Shock { x, y, radius, weapon });
                for seat in self.within(place, radius).seats() {
                    self.heal(seat, health as u32, events);
                }
            }
            Payload::Afflict { radius, ailment, turns } => {
                for seat in self.within(place, radius).seats() {
                    self.afflict(seat, ailment, turns, source, events);
                }
            }
            Payload::Steal { radius } => {
                for seat in self.within(place, radius).without(self.standings[gunner].side).seats() {
                    self.steal(gunner, seat, events);
                }
            }
            Payload::Attract { radius, push } => {
                self.throw_all(place, radius, gunner, |tank| {
                    vec2((x - tank.x).clamp(-40.0, 40.0) / 40.0, if tank.y > y - 20.0 { -0.9 } else { 0.0 }) * push
                });
            }
            Payload::Fling { radius, push } => {
                self.throw_all(place, radius, gunner, |_| vec2(0.25 * shell.velocity.x.signum(), -1.0) * push);
            }
            Payload::Yank { radius, push } => {
                let home = self.tanks[gunner].position;
                self.throw_all(place, radius, gunner, |tank| vec2(0.7 * (home.x - tank.x).signum(), -0.7) * push);
            }
            Payload::Teleport => self.teleport(gunner, place, events),
            Payload::Swap { radius } => {
                if let Some(other) = self.nearest(self.within(place, radius).without(Side::of(gunner)), place) {
                    self.swap(gunner, other, events);
                }
            }
            Payload::Flood { rise } => self.call_flood(gunner, rise, events),
            Payload::Gale => {
                self.wind = MAX_WIND * source.way as i32;
                self.gale = 1;
            }
            Payload::Build { radius, height } => self.raise(place, radius, height, events),
            Payload::Uplift { radius, height } => self.uplift(place, radius, height, events),
            Payload::Span { radius, length } => self.span(gunner, place, radius, length, events),
            Payload::Dome { radius } => self.dome(place, radius, events),
            Payload::Dissolve { radius } => {
                if self.destructible {
                    self.excavate(Brush::disc(place, radius, self.setup.terrain_quality), Some(gunner));
                }
            }
            Payload::Scatter { count, speed, .. } => {
                // The fan opens the way that the round came, so that the two sides mirror.
                for offset in offsets(count).map(|offset| offset * shell.velocity.x.signum()) {
                    let way = Vec2::from_angle(2.0 * FAN * offset / f32::from(count)).rotate(Vec2::NEG_Y);
                    let velocity = way * speed * pace * self.rng.between(0.75, 1.15);
                    self.let_go(shell, place, velocity, 0);
                }
            }
            Payload::Split { count, speed, .. } => {
                for offset in offsets(count) {
                    self.let_go(shell, place, shell.velocity + Vec2::X * offset * speed * pace, 0);
                }
            }
            Payload::Strike { count, gap, .. } => {
                for (n, offset) in (0..).zip(offsets(count)) {
                    let x = (x + offset * gap * shell.velocity.x.signum()).clamp(1.0, FIELD.max.x - 1.0);
                    self.let_go(shell, vec2(x, STRIKE.0), Vec2::Y * STRIKE.1 * pace, n * STRIKE.2);
                }
            }
            Payload::Hop { speed, .. } => {
                self.let_go(shell, place, vec2(0.3 * shell.velocity.x.signum(), -1.0) * speed * pace, 0);
            }
            Payload::Drop { .. } => self.let_go(shell, place, Vec2::X * shell.velocity.x * 0.2, 0),
            Payload::Plant { role, rounds, .. } => self.plant(shell, role, rounds, events),
        }
    }

    fn let_go(&mut self, parent: &Shell, place: Vec2, velocity: Vec2, delay: u16) {
        self.launch(parent.source, parent.stage + 1, place, velocity, delay);
    }

    /// It spares the gunner, but not the gunner's team.
    fn arc(&mut self, source: Source, start: Vec2, radius: f32, damage: f32, leaps: u8, events: &mut Vec<Event>) {
        let (mut from, mut damage, mut spared) = (start, damage, Side::of(source.gunner()));
        for leap in 0..leaps {
            // It takes a near miss to start it.
            let reach = if leap == 0 { radius * 0.3 } else { radius };
            let Some(seat) = self.nearest(self.within(from, reach).without(spared), from) else { return };
            let to = self.tanks[seat].position;
            events.push(Event::Bolt { x: from.x, y: from.y, to_x: to.x, to_y: to.y, weapon: source.weapon });
            self.wound(seat, damage, source, events);
            spared = spared.with(Side::of(seat));
            damage *= ARC_KEEPS;
            from = to;
        }
    }

    fn afflict(&mut self, seat: usize, ailment: Ailment, turns: u8, source: Source, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        if std::mem::replace(&mut tank.ailments[ailment as usize], turns) < turns {
            events.push(Event::Afflicted { seat: seat + 1, ailment });
        }
        match ailment {
            Ailment::Jammed => {
                tank.shield = 0;
                tank.deflector = 0;
                tank.weapon = tank.staple;
            }
            Ailment::Corroded => tank.poisoner = Some(source.seat),
            Ailment::Glued | Ailment::Frozen | Ailment::Marked => {}
        }
    }

    fn steal(&mut self, thief: usize, victim: usize, events: &mut Vec<Event>) {
        let dearest = self.tanks[victim].weapons().skip(1).max_by_key(|&weapon| self.setup.design(weapon).price);
        let Some(weapon) = dearest else { return };
        let tank = &mut self.tanks[victim];
        tank.stock.take(weapon);
        if !tank.has(tank.weapon) {
            tank.weapon = tank.staple;
        }
        self.tanks[thief].stock.add(weapon, 1);
        events.push(Event::Stole { seat: thief + 1, weapon, from: victim + 1 });
    }
}
