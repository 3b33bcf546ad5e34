//! What a round's payloads do to the ground and the tanks.

use glam::{Vec2, vec2};

use super::shell::Shell;
use super::tank::{self, fits, room_near};
use super::terrain::Brush;
use super::weapons::{Payload, Round};
use super::{Battle, Event, FIELD};

/// A scattered fan reaches this many radians to each side of straight up.
const FAN: f32 = 0.6;
/// Where the rounds of a strike appear, how fast they fall, and the ticks between them.
const STRIKE: (f32, f32, u16) = (-120.0, 9.0, 6);
/// However many pushes a tank takes at once, it flies no faster than this.
const TOP_PUSH: f32 = 12.0;

impl Battle {
    pub(super) fn burst(&mut self, shell: &Shell, round: &Round, struck: Option<usize>, events: &mut Vec<Event>) {
        let place @ Vec2 { x, y } = shell.position;
        let stage = shell.stage + 1;
        let pace = self.setup.pace();
        // From -(count - 1) / 2 to (count - 1) / 2.
        let offsets = |count: u8| (0..count).map(move |n| f32::from(n) - f32::from(count - 1) / 2.0);
        if !round.payloads.iter().any(|payload| matches!(payload, Payload::Blast { .. } | Payload::Shock { .. })) {
            events.push(Event::Popped { x, y });
        }
        for payload in &round.payloads {
            match *payload {
                Payload::Blast { radius, damage, push } => {
                    events.push(Event::Blast { x, y, radius });
                    if self.destructible {
                        self.excavate(Brush::disc(place, radius, self.setup.terrain_quality));
                    }
                    self.shake_tanks(place, struck, [radius, damage, push], events);
                }
                Payload::Shock { radius, damage, push } => {
                    events.push(Event::Shock { x, y, radius });
                    self.shake_tanks(place, struck, [radius, damage, push], events);
                }
                Payload::Pierce { damage, gain } => {
                    if let Some(seat) = struck {
                        self.hurt(seat, damage + gain * shell.flown.min(1500.0) / 100.0, events);
                    }
                }
                Payload::Scatter { count, speed, .. } => {
                    // The fan opens the way that the round came, so that the two sides mirror.
                    for offset in offsets(count).map(|offset| offset * shell.velocity.x.signum()) {
                        let way = Vec2::from_angle(2.0 * FAN * offset / f32::from(count)).rotate(Vec2::NEG_Y);
                        let velocity = way * speed * pace * self.rng.between(0.75, 1.15);
                        self.launch(stage, place, velocity, 0);
                    }
                }
                Payload::Split { count, speed, .. } => {
                    for offset in offsets(count) {
                        self.launch(stage, place, shell.velocity + Vec2::X * offset * speed * pace, 0);
                    }
                }
                Payload::Strike { count, gap, .. } => {
                    for (n, offset) in (0..).zip(offsets(count)) {
                        let x = (x + offset * gap * shell.velocity.x.signum()).clamp(1.0, FIELD.max.x - 1.0);
                        self.launch(stage, vec2(x, STRIKE.0), Vec2::Y * STRIKE.1 * pace, n * STRIKE.2);
                    }
                }
                Payload::Build { radius, height } => {
                    events.push(Event::Built { x, y, radius, height });
                    if self.destructible {
                        self.build(Brush {
                            from: place,
                            to: place - Vec2::Y * height,
                            radius,
                            quality: self.setup.terrain_quality,
                        });
                    }
                }
                Payload::Teleport => self.teleport(place, events),
            }
        }
    }

    pub(super) fn excavate(&mut self, brush: Brush) {
        self.terrain.carve(brush);
        if brush.quality > 1 {
            self.terrain.mend(brush.area());
        }
        self.terrain.crumble(brush.area());
        self.terrain.scorch(brush);
        for tank in &mut self.tanks {
            tank.shove(Vec2::ZERO);
        }
    }

    /// Adds ground, leaving a pocket around any tank that it buries.
    fn build(&mut self, brush: Brush) {
        self.terrain.fill(brush);
        self.terrain.unscorch(brush);
        for tank in &mut self.tanks {
            if !fits(&self.terrain, tank.position.round().as_ivec2()) {
                self.terrain.carve(Brush::disc(tank.position - Vec2::Y * 12.0, tank::RADIUS as f32 + 14.0, 1));
            }
            tank.shove(Vec2::ZERO);
        }
        self.terrain.mend(brush.area());
    }

    fn shake_tanks(
        &mut self,
        place: Vec2,
        struck: Option<usize>,
        [radius, damage, push]: [f32; 3],
        events: &mut Vec<Event>,
    ) {
        for seat in 0..2 {
            let distance = if struck == Some(seat) { 0.0 } else { self.tanks[seat].body(seat).distance(place, 0.0).0 };
            let share = 1.0 - distance.max(0.0) / radius;
            if share > 0.0 {
                self.hurt(seat, damage * share, events);
                // A push always lifts, or the ground would soak it up.
                let (tank, pace) = (&mut self.tanks[seat], self.setup.pace());
                let way = vec2((tank.position - place).normalize_or_zero().x, -0.9).normalize();
                tank.shove(way * push * share * pace);
                tank.flight = tank.flight.map(|velocity| velocity.clamp_length_max(TOP_PUSH * pace));
            }
        }
    }

    pub(super) fn hurt(&mut self, seat: usize, damage: f32, events: &mut Vec<Event>) {
        let health = &mut self.tanks[seat].health;
        let amount = (damage.ceil() as u32).min(*health);
        if amount > 0 {
            *health -= amount;
            events.push(Event::Damage { seat: seat + 1, amount });
            if *health == 0 {
                events.push(Event::Destroyed { seat: seat + 1 });
            }
        }
    }

    /// Moves the tank on turn to `place`, unless there is no room near it.
    fn teleport(&mut self, mut place: Vec2, events: &mut Vec<Event>) {
        let (other, home) = (self.tanks[1 - self.seat].position, self.tanks[self.seat].position);
        if place.distance(other) < 2.5 * tank::HULL.x {
            place = other + vec2(2.5 * tank::HULL.x * (home.x - other.x).signum(), -10.0);
        }
        if let Some(room) = room_near(&self.terrain, place, 48) {
            let tank = &mut self.tanks[self.seat];
            tank.position = room.as_vec2();
            tank.previous = room.as_vec2();
            tank.flight = Some(Vec2::ZERO);
            events.push(Event::Teleported { seat: self.seat + 1, x: tank.position.x, y: tank.position.y });
        }
    }
}
