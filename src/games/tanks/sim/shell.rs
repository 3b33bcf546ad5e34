//! Rounds in motion: leaving the barrel, flying, bouncing, rolling, boring and burning.

use glam::{IVec2, Vec2, vec2};

use super::tank::{BARREL, heading};
use super::terrain::{Brush, Terrain};
use super::weapons::{Flight, Landing, Launch, Round};
use super::{Battle, Event, Setup, Weapon};
use crate::sim::{Body, BodyId, Path, Touch, sweep};

/// How near a round's centre comes to a tank when they touch. Against the ground it is a point.
const RADIUS: f32 = 3.0;
/// The share of its speed into the ground, and along it, that a bounce keeps.
const BOUNCE: (f32, f32) = (0.55, 0.7);
/// The same for a roller or a flame that meets something too steep to run on.
const GLANCE: (f32, f32) = (0.15, 0.8);
/// How far from a tank a flame hurts it.
const FLAME_REACH: f32 = 14.0;
/// How far toward its target a homing round turns in a tick, in radians or so, and its speed.
const HOMING: (f32, f32) = (0.22, 11.0);
/// Rounds are bodies from this id up.
const FIRST_ID: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It appears after this many ticks.
    Waiting(u16),
    Flying,
    /// It has a target, and makes for it.
    Locked,
    Rolling,
    Boring,
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shell {
    pub id: u32,
    /// 0 for what the gun fires, and one more for each round that lets go another.
    pub stage: u8,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub state: State,
    /// The ticks since it first touched the ground.
    pub landed: Option<u16>,
    pub flown: f32,
    bored: f32,
}

/// How a round's tick ended.
enum Fate {
    GoesOn,
    /// On the tank with this index, or elsewhere.
    Bursts(Option<usize>),
    Fades,
}

impl Shell {
    pub fn is_out(&self) -> bool {
        !matches!(self.state, State::Waiting(_))
    }

    pub(super) fn body(&self) -> Body {
        Body::capsule(BodyId(FIRST_ID + self.id), self.previous, self.position, Vec2::splat(RADIUS))
    }

    /// Its design, given the weapon that it came from.
    pub fn round<'a>(&self, setup: &'a Setup, weapon: Weapon) -> &'a Round {
        (0..self.stage).fold(&setup.design(weapon).round, |round, _| round.child().unwrap_or(round))
    }

    fn move_to(&mut self, place: Vec2) {
        self.flown += self.position.distance(place);
        self.position = place;
    }
}

impl Battle {
    /// Where a round leaves the gun on turn: at the muzzle, or where the barrel is stuck in the ground.
    pub fn muzzle(&self) -> Vec2 {
        let (pivot, way) = (self.tanks[self.seat].pivot(), heading(self.tanks[self.seat].angle));
        pivot + way * self.terrain.trace(pivot, pivot + way * BARREL).map_or(BARREL, |(share, _)| share * BARREL - 0.5)
    }

    pub(super) fn fire(&mut self) {
        let (aim, muzzle, setup) = (self.aim(), self.muzzle(), self.setup.clone());
        let design = setup.design(aim.weapon);
        let speed = match design.round.flight {
            Flight::Beam { speed } => speed,
            _ => setup.full_speed() * f32::from(aim.power) / 100.0 * design.speed,
        };
        let count = match design.launch {
            Launch::Single => 1,
            Launch::Fan { count, .. } | Launch::Walk { count, .. } | Launch::Spray { count, .. } => count,
        };
        for n in 0..count {
            let (way, off_middle) = (heading(aim.angle), i16::from(n) - i16::from(count / 2));
            let (velocity, delay) = match design.launch {
                Launch::Single => (way, 0),
                Launch::Fan { degrees, .. } => (heading(aim.angle + off_middle * i16::from(degrees) % 360), 0),
                Launch::Walk { ticks, share, .. } => {
                    (way * (1.0 + f32::from(off_middle) * share), u16::from(n) * u16::from(ticks))
                }
                Launch::Spray { degrees, .. } => {
                    let turn = self.rng.between(-degrees, degrees).to_radians() * way.x.signum();
                    (Vec2::from_angle(turn).rotate(way) * self.rng.between(0.9, 1.1), 0)
                }
            };
            self.launch(0, muzzle, velocity * speed, delay);
        }
        let tank = &mut self.tanks[self.seat];
        tank.stock[aim.weapon as usize] = tank.stock[aim.weapon as usize].saturating_sub(1);
        self.fired = aim.weapon;
        tank.weapon = if tank.has(aim.weapon) { aim.weapon } else { Weapon::Shell };
    }

    pub(super) fn launch(&mut self, stage: u8, position: Vec2, velocity: Vec2, delay: u16) {
        let state = if delay > 0 { State::Waiting(delay) } else { State::Flying };
        let shell = Shell {
            id: self.shells_made,
            stage,
            position,
            previous: position,
            velocity,
            state,
            landed: None,
            flown: 0.0,
            bored: 0.0,
        };
        if !self.shells.is_full() {
            self.shells.push(shell);
            self.shells_made += 1;
        }
    }

    /// Moves every round by a tick. If the shot is `overdue`, each bursts where it is.
    pub fn move_shells(&mut self, overdue: bool, events: &mut Vec<Event>) {
        let (setup, mut index) = (self.setup.clone(), 0);
        // Rounds that others let go join the end of the list, and first move in the next tick.
        for _ in 0..self.shells.len() {
            let mut shell = self.shells[index];
            let round = shell.round(&setup, self.fired);
            let fate = if overdue { Fate::Bursts(None) } else { self.advance(&mut shell, round, events) };
            if let Fate::GoesOn = fate {
                self.shells[index] = shell;
                index += 1;
                continue;
            }
            self.shells.remove(index);
            if let Fate::Bursts(struck) = fate {
                self.burst(&shell, round, struck, events);
            }
        }
    }

    fn advance(&mut self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) -> Fate {
        shell.previous = shell.position;
        if let Some(landed) = &mut shell.landed {
            *landed += 1;
            match round.landing {
                Landing::Stick { ticks } | Landing::Bounce { ticks } | Landing::Roll { ticks } if *landed >= ticks => {
                    return Fate::Bursts(None);
                }
                Landing::Burn { ticks, .. } if *landed >= ticks => return Fate::Fades,
                Landing::Burn { every, .. } if (u32::from(*landed) + 7 * shell.id).is_multiple_of(every.into()) => {
                    self.burn(shell.position, events)
                }
                _ => {}
            }
        }
        match (shell.state, round.landing) {
            (State::Waiting(left), _) => shell.state = if left > 1 { State::Waiting(left - 1) } else { State::Flying },
            (State::Stuck, _) => {}
            (State::Rolling, _) => return self.roll(shell, round),
            (State::Boring, Landing::Bore { length, speed, radius }) => {
                return self.bore(shell, round, length, speed, radius);
            }
            _ => return self.fly(shell, round, events),
        }
        Fate::GoesOn
    }

    /// Moves a round to the first tank in its way to `to`, if there is one that stops it.
    fn meet_tank(&mut self, shell: &mut Shell, round: &Round, to: Vec2) -> Option<Fate> {
        let path = Path { origin: shell.position, velocity: to - shell.position, radius: RADIUS, start: 0.0 };
        let near = |seat: &usize| path.bounds().grown(30.0).contains(self.tanks[*seat].position);
        let contacts = (0..2).filter(near).filter_map(|seat| sweep(&path, &self.tanks[seat].body(seat)));
        let contact = contacts
            .min_by(|a, b| a.time.total_cmp(&b.time))
            .filter(|_| !matches!(round.landing, Landing::Burn { .. }))?;
        shell.move_to(path.at(contact.time));
        self.note_touch(shell, contact.body, contact.point);
        Some(Fate::Bursts(Some(contact.body.0 as usize)))
    }

    fn note_touch(&mut self, shell: &Shell, other: BodyId, point: Vec2) {
        // The overlay has enough to show with the first few.
        self.touches.try_push(Touch { bodies: [shell.body().id, other], point }).ok();
    }

    fn fly(&mut self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) -> Fate {
        let to_target = self.tanks[1 - self.seat].position - shell.position;
        let pull = match round.flight {
            Flight::Beam { .. } => Vec2::ZERO,
            Flight::Heavy => self.pull().with_x(0.0),
            Flight::ToApex if shell.velocity.y >= 0.0 && shell.flown > 80.0 => return Fate::Bursts(None),
            Flight::Short { range } if shell.flown > range => return Fate::Fades,
            Flight::Homing { range } if shell.state == State::Locked || to_target.length() < range => {
                let way = shell.velocity.normalize_or_zero() + to_target.normalize_or_zero() * HOMING.0;
                shell.state = State::Locked;
                way.normalize_or_zero() * (shell.velocity.length() * 0.8 + HOMING.1 * 0.2) - shell.velocity
            }
            _ => self.pull(),
        };
        // Half the tick's pull makes each step land exactly on the parabola.
        let (from, step) = (shell.position, shell.velocity + pull * 0.5);
        let ground = self.terrain.trace(from, from + step);
        let share = ground.map_or(1.0, |(share, _)| share);
        if let Some(fate) = self.meet_tank(shell, round, from + step * share) {
            return fate;
        }
        shell.velocity += pull * share;
        let Some((_, cell)) = ground else {
            shell.move_to(from + step);
            return Fate::GoesOn;
        };
        shell.move_to(from + step * (share - 0.1 / step.length().max(0.1)).max(0.0));
        self.note_touch(shell, shell.body().id, shell.position);
        self.land(shell, round, cell, events)
    }

    fn land(&mut self, shell: &mut Shell, round: &Round, cell: IVec2, events: &mut Vec<Event>) -> Fate {
        let normal = self.terrain.normal(cell).try_normalize().unwrap_or(-shell.velocity.normalize_or(Vec2::Y));
        let into = normal * shell.velocity.dot(normal);
        let along = shell.velocity - into;
        let rebound = |(out, on): (f32, f32)| normal * (into.length() * out).max(0.3) + along * on;
        match round.landing {
            Landing::Burst => return Fate::Bursts(None),
            Landing::Bore { .. } if Terrain::is_wall(cell) => return Fate::Bursts(None),
            Landing::Bore { .. } => shell.state = State::Boring,
            Landing::Stick { .. } => shell.state = State::Stuck,
            Landing::Bounce { .. } => shell.velocity = rebound(BOUNCE),
            Landing::Roll { .. } | Landing::Burn { .. } if normal.y > -0.4 => shell.velocity = rebound(GLANCE),
            Landing::Roll { .. } | Landing::Burn { .. } => {
                shell.state = State::Rolling;
                shell.velocity = Vec2::X * along.x * 0.4 / self.setup.pace();
            }
        }
        if shell.landed.is_none() || (into.length() > 2.0 && matches!(round.landing, Landing::Bounce { .. })) {
            events.push(Event::Touched { x: shell.position.x, y: shell.position.y });
        }
        shell.landed.get_or_insert(0);
        Fate::GoesOn
    }

    /// Follows the surface a unit at a time, gathering speed downhill. A flame is slower, like a thick liquid.
    fn roll(&mut self, shell: &mut Shell, round: &Round) -> Fate {
        let (pull, keep) = if matches!(round.landing, Landing::Burn { .. }) { (0.12, 0.9) } else { (0.25, 0.99) };
        let slope = self.terrain.normal(shell.position.floor().as_ivec2()).x;
        shell.velocity.x = ((shell.velocity.x + slope * pull) * keep).clamp(-7.0, 7.0);
        let steps = shell.velocity.x.abs().ceil().max(1.0);
        for _ in 0..steps as u32 {
            let ahead = shell.position + Vec2::X * shell.velocity.x / steps;
            let cell = ahead.floor().as_ivec2();
            let Some(up) = (0..=3).find(|&up| !self.terrain.is_solid(cell - IVec2::Y * up)) else {
                shell.velocity.x *= -0.4;
                break;
            };
            let drop = self.terrain.drop_from(cell - IVec2::Y * up, 5);
            let to = vec2(ahead.x, (cell.y - up + drop.unwrap_or(1)) as f32 - 0.5);
            if let Some(fate) = self.meet_tank(shell, round, to) {
                return fate;
            }
            shell.move_to(to);
            if drop.is_none() {
                shell.state = State::Flying;
                shell.velocity *= self.setup.pace();
                break;
            }
        }
        Fate::GoesOn
    }

    fn bore(&mut self, shell: &mut Shell, round: &Round, length: f32, speed: f32, radius: f32) -> Fate {
        let (from, way) = (shell.position, shell.velocity.normalize_or(Vec2::Y));
        let wanted = from + way * speed.min(length - shell.bored);
        let to = wanted.clamp(super::FIELD.min + 0.1, super::FIELD.max - 0.1);
        let struck = self.meet_tank(shell, round, to);
        if struck.is_none() {
            shell.move_to(to);
        }
        shell.bored += speed;
        let (tunnels, quality) = (self.destructible && radius > 0.0, self.setup.terrain_quality);
        if tunnels {
            self.excavate(Brush { from, to: shell.position, radius, quality });
        }
        // Its own tunnel is no reason to start falling again.
        let beyond = shell.position + way * if tunnels { radius + quality as f32 * 1.5 + 1.0 } else { 0.0 };
        if !self.terrain.is_solid_at(beyond) {
            shell.state = State::Flying;
        }
        struck.unwrap_or(if shell.bored >= length || to != wanted { Fate::Bursts(None) } else { Fate::GoesOn })
    }

    fn burn(&mut self, place: Vec2, events: &mut Vec<Event>) {
        if self.destructible {
            self.terrain.scorch(Brush::disc(place, 2.0, 1));
        }
        for seat in 0..2 {
            if self.tanks[seat].body(seat).distance(place, 0.0).0 < FLAME_REACH {
                self.hurt(seat, 1.0, events);
            }
        }
    }
}
