//! Firing: how the rounds of a weapon leave the barrel.

use glam::Vec2;

use super::design::{Flight, Launch};
use super::tank::{BARREL, heading};
use super::{Battle, Shell, Source, State, Weapon};

impl Battle {
    /// Where a round leaves a gun: at the muzzle, or where the barrel is stuck in the ground.
    pub fn muzzle(&self, seat: usize) -> Vec2 {
        let (pivot, way) = (self.tanks[seat].pivot(), heading(self.tanks[seat].angle));
        pivot + way * self.terrain.trace(pivot, pivot + way * BARREL).map_or(BARREL, |(share, _)| share * BARREL - 0.5)
    }

    pub(super) fn source(&self, seat: usize, weapon: Weapon) -> Source {
        let tank = &self.tanks[seat];
        Source {
            seat: seat as u8,
            weapon,
            slot: self.setup.slot(weapon) as u8,
            origin: tank.position,
            way: heading(tank.angle).x.signum(),
            strength: 1.0 + tank.boost as f32 / 100.0,
            is_tracer: false,
        }
    }

    pub(super) fn fire(&mut self, seat: usize) {
        let (aim, muzzle, setup) = (self.tanks[seat].aim(), self.muzzle(seat), self.setup.clone());
        let (source, design) = (self.source(seat, aim.weapon), setup.design(aim.weapon));
        let speed = match design.round.flight {
            Flight::Beam { speed } => speed,
            _ => setup.full_speed() * f32::from(aim.power) / 100.0 * design.speed,
        };
        let count = design.launch.count();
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
                Launch::Here => {
                    self.set_off(source, 0, source.origin);
                    continue;
                }
            };
            self.launch(source, 0, muzzle, velocity * speed, delay);
        }
        let tank = &mut self.tanks[seat];
        tank.boost = 0;
        if !setup.practice {
            tank.stock.take(aim.weapon);
        }
        tank.weapon = if tank.has(aim.weapon) { aim.weapon } else { tank.staple };
    }

    pub(super) fn launch(&mut self, source: Source, stage: u8, position: Vec2, velocity: Vec2, delay: u16) {
        let state = if delay > 0 { State::Waiting(delay) } else { State::Flying };
        self.add_shell(Shell::new(source, stage, position, velocity, state));
    }

    /// Has a round burst at `place` in the next tick.
    pub(super) fn set_off(&mut self, source: Source, stage: u8, place: Vec2) {
        self.add_shell(Shell::new(source, stage, place, Vec2::X * source.way, State::Due(None)));
    }

    fn add_shell(&mut self, mut shell: Shell) {
        if !self.shells.is_full() {
            shell.id = self.new_id();
            self.shells.push(shell);
        }
    }
}
