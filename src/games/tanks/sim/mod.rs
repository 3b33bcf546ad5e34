//! The rules of Tanks. This file is the order of turns; every state of a turn has a limit to its length.

mod burst;
pub mod generator;
pub mod level;
pub mod setup;
mod shell;
pub mod tank;
pub mod terrain;
pub mod weapons;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::Serialize;

use crate::sim::{
    Aabb, Body, BodyId, Checksum, Input, Outcome, Probe, Rng, SetupError, Simulation, Touch, Workers, ticks,
};
pub use setup::Setup;
pub use shell::{Shell, State};
pub use tank::Tank;
use terrain::{CEILING, SIZE, Terrain};
pub use weapons::Weapon;

pub const FIELD: Aabb = Aabb::new(vec2(0.0, CEILING as f32), vec2(SIZE.x as f32, SIZE.y as f32));
/// The buttons of an [`Input`]. Its axes are the way to drive, and with `AIM` the angle, the power and the weapon.
pub const AIM: u16 = 1;
pub const FIRE: u16 = 2;
pub const JUMP: u16 = 4;
/// In half units, like a tank's fuel.
pub const JUMP_FUEL: u32 = 2 * 20;
pub const MAX_WIND: i32 = 10;
const MAX_SHELLS: usize = 40;
/// After this many ticks of a shot whatever is left of it bursts, and after this many more nothing is waited for.
const SHOT_LIMIT: u32 = 1300;
const SETTLE_LIMIT: u32 = 450;
/// The ticks between a shot settling and the next turn, in which to see what it did.
const REST: u32 = 45;

/// What an [`Input`] asks of the gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub angle: i16,
    pub power: i16,
    pub weapon: Weapon,
}

impl From<Aim> for Input {
    fn from(aim: Aim) -> Self {
        Self { buttons: AIM, axes: [0, aim.angle, aim.power, aim.weapon as i16] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The seat on turn drives and aims, for this many more ticks.
    Aiming {
        left: u32,
    },
    /// Shells fly, fires burn and tanks fall.
    Shot {
        age: u32,
    },
    Rest {
        left: u32,
    },
    Over(Outcome),
}

/// Seats count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Turn {
        seat: usize,
        round: u32,
        wind: i32,
    },
    Fired {
        seat: usize,
        weapon: Weapon,
    },
    Blast {
        x: f32,
        y: f32,
        radius: f32,
    },
    /// A blast that spares the ground.
    Shock {
        x: f32,
        y: f32,
        radius: f32,
    },
    Damage {
        seat: usize,
        amount: u32,
    },
    Destroyed {
        seat: usize,
    },
    TimeUp {
        seat: usize,
    },
    Jumped {
        seat: usize,
    },
    Landed {
        seat: usize,
        speed: f32,
    },
    /// A round has met the ground, and goes on.
    Touched {
        x: f32,
        y: f32,
    },
    /// A round has ended with no blast.
    Popped {
        x: f32,
        y: f32,
    },
    Built {
        x: f32,
        y: f32,
        radius: f32,
        height: f32,
    },
    Teleported {
        seat: usize,
        x: f32,
        y: f32,
    },
}

impl crate::sim::Event for Event {
    fn seat(&self) -> Option<usize> {
        match *self {
            Self::Turn { seat, .. }
            | Self::Fired { seat, .. }
            | Self::Damage { seat, .. }
            | Self::Destroyed { seat, .. }
            | Self::TimeUp { seat, .. }
            | Self::Jumped { seat, .. }
            | Self::Landed { seat, .. }
            | Self::Teleported { seat, .. } => Some(seat),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub setup: Arc<Setup>,
    pub terrain: Terrain,
    /// The ground as the match began.
    pub original: Terrain,
    pub tanks: [Tank; 2],
    pub shells: ArrayVec<Shell, MAX_SHELLS>,
    pub phase: Phase,
    /// The index of the seat on turn.
    pub seat: usize,
    /// From 1.
    pub round: u32,
    /// Positive blows to the right.
    pub wind: i32,
    /// The weapon that was fired last.
    pub fired: Weapon,
    destructible: bool,
    begun: bool,
    shells_made: u32,
    touches: ArrayVec<Touch, 16>,
    rng: Rng,
}

impl Simulation for Battle {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check()?;
        let (mut terrain, mut rng) = (setup.level.terrain(), Rng::new(seed));
        let deployed = Tank::deploy(&mut terrain, &setup.level.starts[..2]);
        let mut tanks = [deployed[0], deployed[1]];
        let first_deal = deal(setup, &mut rng);
        let second_deal = if setup.same_weapons { first_deal } else { deal(setup, &mut rng) };
        for (tank, stock) in tanks.iter_mut().zip([first_deal, second_deal]) {
            tank.health = setup.health;
            tank.fuel = 2 * setup.fuel;
            tank.stock = stock;
        }
        let mut battle = Self {
            setup: Arc::new(setup.clone()),
            original: terrain.clone(),
            terrain,
            tanks,
            shells: ArrayVec::new(),
            phase: Phase::Aiming { left: ticks(setup.turn_seconds) },
            seat: 0,
            round: 1,
            wind: 0,
            fired: Weapon::Shell,
            destructible: setup.destructible,
            begun: false,
            shells_made: 0,
            touches: ArrayVec::new(),
            rng,
        };
        battle.change_wind();
        Ok(battle)
    }

    fn step(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        if !std::mem::replace(&mut self.begun, true) {
            events.push(self.turn_event());
        }
        self.touches.clear();
        for tank in &mut self.tanks {
            tank.previous = tank.position;
        }
        self.phase = match self.phase {
            Phase::Aiming { left } => self.obey(inputs[self.seat], left, events),
            Phase::Shot { age } => {
                self.move_shells(age >= SHOT_LIMIT, events);
                let standing = self.tanks.iter().all(|tank| tank.flight.is_none());
                let settled = self.shells.is_empty() && (standing || age >= SHOT_LIMIT + SETTLE_LIMIT);
                if settled { Phase::Rest { left: REST } } else { Phase::Shot { age: age + 1 } }
            }
            Phase::Rest { left: 0 } => self.end_turn(events),
            Phase::Rest { left } => Phase::Rest { left: left - 1 },
            over @ Phase::Over(_) => over,
        };
        for (seat, tank) in (1..).zip(&mut self.tanks) {
            let landing =
                tank.fall(&self.terrain, self.setup.gravity).filter(|&speed| speed > 2.5 * self.setup.pace().max(1.0));
            if let Some(speed) = landing {
                events.push(Event::Landed { seat, speed });
            }
        }
    }

    fn scores(&self) -> Vec<u32> {
        self.tanks.iter().map(|tank| tank.health).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        let (phase, count) = match self.phase {
            Phase::Aiming { left } => (0u8, left),
            Phase::Shot { age } => (1, age),
            Phase::Rest { left } => (2, left),
            Phase::Over(_) => (3, 0),
        };
        sum.int(phase)
            .int(count)
            .int(self.seat as u64)
            .int(self.round)
            .int(self.wind as u32)
            .int(self.terrain.checksum());
        for tank in &self.tanks {
            sum.point(tank.position).point(tank.flight.unwrap_or_default()).int(tank.health).int(tank.fuel);
            sum.int(tank.angle as u16).int(tank.power as u16).int(tank.weapon as u8);
            for weapon in tank.weapons() {
                sum.int(weapon as u8).int(tank.stock[weapon as usize]);
            }
        }
        for shell in &self.shells {
            sum.point(shell.position).point(shell.velocity);
        }
        sum.finish()
    }

    fn probe(&self, probe: &mut Probe) {
        for (seat, tank) in self.tanks.iter().enumerate() {
            let disc =
                Body::capsule(BodyId(2 + seat as u32), tank.previous, tank.position, Vec2::splat(tank::RADIUS as f32));
            probe.bodies.extend([tank.body(seat), disc]);
        }
        let walls = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
        probe.bodies.extend((4..).zip(walls).map(|(id, outward)| Body::wall(BodyId(id), FIELD, outward)));
        probe.bodies.extend(self.shells.iter().filter(|shell| shell.is_out()).map(Shell::body));
        // The smallest pieces would only blur into the edge that they trace.
        let pieces = self.terrain.pieces(&self.original).into_iter().filter(|&(_, side)| side >= 4);
        probe.cells.extend(pieces.map(|(corner, side)| Aabb::new(corner.as_vec2(), (corner + side).as_vec2())));
        probe.touches.extend(self.touches.iter().copied());
    }
}

/// As many weapons as there are rounds. Each is drawn afresh, but none comes up twice in a row.
fn deal(setup: &Setup, rng: &mut Rng) -> [u8; Weapon::ALL.len()] {
    let mut pool = setup.pool();
    let mut stock = [0; Weapon::ALL.len()];
    for dealt in 0..setup.rounds {
        let drawn = rng.whole(dealt.min(1), pool.len() as u32 - 1);
        pool.swap(0, drawn as usize);
        stock[pool[0] as usize] += 1;
    }
    stock
}

impl Battle {
    /// The aim of the tank on turn.
    pub fn aim(&self) -> Aim {
        let Tank { angle, power, weapon, .. } = self.tanks[self.seat];
        Aim { angle, power, weapon }
    }

    /// Whether `seat` may drive and aim.
    pub fn awaits(&self, seat: usize) -> bool {
        self.seat == seat && matches!(self.phase, Phase::Aiming { .. })
    }

    /// What gravity and the wind add to a shell's velocity in a tick.
    pub fn pull(&self) -> Vec2 {
        vec2(self.wind as f32 * 0.01, 1.0) * self.setup.gravity
    }

    /// A copy in which `aim` has been fired, for trying a shot. Its ground does not change and its chance is `rng`'s, so
    /// it is cheap and gives away nothing that a player could not know.
    pub fn rehearsal(&self, aim: Aim, rng: Rng) -> Self {
        let mut copy = Self { destructible: false, rng, ..self.clone() };
        let tank = &mut copy.tanks[self.seat];
        tank.angle = aim.angle;
        tank.power = aim.power;
        tank.weapon = aim.weapon;
        copy.fire();
        copy
    }

    fn obey(&mut self, input: Input, left: u32, events: &mut Vec<Event>) -> Phase {
        let (other, seat) = (self.tanks[1 - self.seat].position, self.seat + 1);
        let (tank, [drive, angle, power, weapon]) = (&mut self.tanks[self.seat], input.axes);
        if input.holds(AIM) {
            tank.angle = angle.rem_euclid(360);
            tank.power = power.clamp(1, 100);
            tank.weapon = Weapon::numbered(weapon).filter(|&weapon| tank.has(weapon)).unwrap_or(tank.weapon);
        }
        if input.holds(FIRE) {
            events.push(Event::Fired { seat, weapon: tank.weapon });
            self.fire();
            return Phase::Shot { age: 0 };
        }
        if let Some(speed) =
            self.setup.jump_speed.filter(|_| input.holds(JUMP) && tank.flight.is_none() && tank.fuel >= JUMP_FUEL)
        {
            tank.fuel -= JUMP_FUEL;
            tank.shove(Vec2::NEG_Y * speed);
            events.push(Event::Jumped { seat });
        }
        let (direction, apart) = (i32::from(drive.signum()), other - tank.position);
        let rams = apart.abs().cmplt(2.0 * tank::HULL).all() && apart.x * direction as f32 > 0.0;
        if direction != 0 && tank.fuel > 0 && !rams && tank.drive(&self.terrain, direction) {
            tank.fuel -= 1;
        }
        if left > 1 {
            return Phase::Aiming { left: left - 1 };
        }
        events.push(Event::TimeUp { seat });
        Phase::Shot { age: 0 }
    }

    fn end_turn(&mut self, events: &mut Vec<Event>) -> Phase {
        let [first, second] = self.tanks.map(|tank| tank.health);
        if first == 0 || second == 0 || (self.seat == 1 && self.round == self.setup.rounds) {
            return Phase::Over(if first == second {
                Outcome::Draw
            } else {
                Outcome::won_by(usize::from(second > first))
            });
        }
        self.seat = 1 - self.seat;
        if self.seat == 0 {
            self.round += 1;
            self.change_wind();
        }
        self.tanks[self.seat].fuel = 2 * self.setup.fuel;
        events.push(self.turn_event());
        Phase::Aiming { left: ticks(self.setup.turn_seconds) }
    }

    fn turn_event(&self) -> Event {
        Event::Turn { seat: self.seat + 1, round: self.round, wind: self.wind }
    }

    fn change_wind(&mut self) {
        if self.setup.wind {
            let other = self.rng.below(2 * MAX_WIND as u32) as i32 - MAX_WIND;
            self.wind = other + i32::from(other >= self.wind);
        }
    }
}

#[cfg(test)]
mod tests;
