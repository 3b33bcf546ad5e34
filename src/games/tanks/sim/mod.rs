//! The rules of Tanks. This file is the state of a match, and the phases of one tick.

mod burst;
mod checksum;
pub mod crates;
pub mod design;
pub mod devices;
mod earthworks;
mod event;
mod flight;
mod flood;
pub mod generator;
mod gun;
mod harm;
mod items;
pub mod level;
mod market;
mod motion;
pub mod orders;
mod series;
pub mod setup;
mod shell;
mod surface;
pub mod tank;
pub mod terrain;
mod turns;
pub mod weapons;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::sim::{
    Aabb, Body, BodyId, Input, MAX_SEATS, Outcome, Probe, Rng, SetupError, Side, Simulation, Touch, Workers,
};
use crates::{Crate, MAX_CRATES};
use design::Role;
use devices::{Device, MAX_DEVICES};
pub use event::Event;
pub use items::DEFLECTOR_REACH;
use level::{Floor, Level};
pub use orders::{AIM, Aim, FIRE, JUMP};
use series::Arena;
pub use series::{Earnings, Standing};
pub use setup::Setup;
pub use shell::{Shell, Source, State};
pub use tank::Tank;
use tank::Tanks;
use terrain::{CEILING, SIZE, Slide, Terrain};
pub use weapons::{Item, Stock, Ware, Weapon};

pub const FIELD: Aabb = Aabb::new(vec2(0.0, CEILING as f32), vec2(SIZE.x as f32, SIZE.y as f32));
/// The version of the rules that new matches are played by.
pub const RULES: u32 = 4;
/// In half units, like a tank's fuel.
pub const JUMP_FUEL: u32 = 2 * 20;
pub const MAX_WIND: i32 = 10;
const MAX_SHELLS: usize = 160;

/// Every phase has a limit to its length, which `left` counts down in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Shop {
        left: u32,
    },
    /// `picks` weapons have been taken from the table so far.
    Draft {
        left: u32,
        picks: u32,
    },
    /// The seats that are awaited drive and aim.
    Aiming {
        left: u32,
    },
    /// Shells fly, fires burn, and ground and tanks fall.
    Shot {
        age: u32,
    },
    Rest {
        left: u32,
    },
    /// The scoreboard after a battle.
    Scores {
        left: u32,
    },
    Over(Outcome),
}

/// The water or the lava.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Liquid {
    /// Solid while there is none.
    pub kind: Floor,
    /// The y of its surface, and the y that it is rising to.
    pub surface: f32,
    pub goal: f32,
    pub flood: Option<Flood>,
}

/// A flood that has been called, and comes once every other gunner has had a turn in which to climb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flood {
    /// The y that it will reach.
    pub line: f32,
    turns: u8,
    caller: u8,
}

impl Liquid {
    pub fn covers(&self, place: Vec2) -> bool {
        !self.kind.is_solid() && place.y > self.surface
    }
}

/// A match, at some moment of one of its battles.
#[derive(Clone, Debug)]
pub struct Battle {
    pub setup: Arc<Setup>,
    pub terrain: Terrain,
    pub liquid: Liquid,
    pub tanks: Tanks,
    pub standings: ArrayVec<Standing, MAX_SEATS>,
    pub shells: ArrayVec<Shell, MAX_SHELLS>,
    pub devices: ArrayVec<Device, MAX_DEVICES>,
    pub crates: ArrayVec<Crate, MAX_CRATES>,
    /// What is left to draft.
    pub table: Stock,
    pub phase: Phase,
    /// The index of the seat on turn. When all act at once, it is the one that the battle began with.
    pub seat: usize,
    /// The seats that have yet to act in this phase.
    pub awaited: Side,
    /// From 1, like the round.
    pub number: u32,
    pub round: u32,
    /// Positive blows to the right.
    pub wind: i32,
    /// Who won the last battle.
    pub victors: Option<Side>,
    rules: u32,
    /// The seat that began the first battle.
    opener: usize,
    arenas: Arc<[Arena]>,
    slide: Slide,
    /// The seats that fire when all have aimed.
    loaded: Side,
    /// The changes of round that the wind will outlast.
    gale: u8,
    /// Whether the shot of this turn has come to rest once.
    is_settled: bool,
    /// Whether a rehearsal has left the ground as it is, or the setup does.
    destructible: bool,
    /// The cells that have been dug or built on in this tick.
    worked: i32,
    /// Whether it has had a tick.
    pub begun: bool,
    /// How many shells, devices and crates there have been.
    made: u32,
    touches: ArrayVec<Touch, 16>,
    rng: Rng,
}

impl Simulation for Battle {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        Self::under(RULES, setup, seed)
    }

    fn under(rules: u32, setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check()?;
        let seats = setup.seats.len();
        let arenas: Arc<[Arena]> = setup.levels().map(|level| Arena::new(level, seats)).collect();
        let mut battle = Self {
            setup: Arc::new(setup.clone()),
            terrain: arenas[0].terrain.clone(),
            liquid: arenas[0].liquid(),
            tanks: arenas[0].tanks.clone(),
            standings: setup.seats.iter().map(|_| Standing::new(setup)).collect(),
            shells: ArrayVec::new(),
            devices: ArrayVec::new(),
            crates: ArrayVec::new(),
            table: Stock::EMPTY,
            phase: Phase::Rest { left: 0 },
            seat: 0,
            awaited: Side::default(),
            number: 0,
            round: 1,
            wind: 0,
            victors: None,
            rules,
            // A series seldom has a battle for each of many to begin, so who is left out goes by lot.
            opener: if setup.shuffled && seats > 2 { Rng::keyed(&[seed, 1]).below(seats as u32) as usize } else { 0 },
            arenas,
            slide: Slide::default(),
            loaded: Side::default(),
            gale: 0,
            is_settled: false,
            destructible: setup.destructible,
            worked: 0,
            begun: false,
            made: 0,
            touches: ArrayVec::new(),
            rng: Rng::new(seed),
        };
        // What this reports is told with the first tick.
        battle.phase = battle.next_battle(&mut Vec::new());
        Ok(battle)
    }

    fn step(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        if !std::mem::replace(&mut self.begun, true) && matches!(self.phase, Phase::Aiming { .. }) {
            events.push(Event::BattleStarted { battle: self.number });
            self.announce_turn(events);
        }
        self.touches.clear();
        self.worked = 0;
        for tank in &mut self.tanks {
            tank.previous = tank.position;
        }
        self.phase = match self.phase {
            Phase::Shop { left } => self.shop(inputs, left, events),
            Phase::Draft { left, picks } => self.draft(inputs, left, picks, events),
            Phase::Aiming { left } => self.aiming(inputs, left, events),
            Phase::Shot { age } => self.shot(age, events),
            Phase::Rest { left: 0 } => self.end_turn(events),
            Phase::Rest { left } => Phase::Rest { left: left - 1 },
            Phase::Scores { left } => self.scoreboard(inputs, left, events),
            over @ Phase::Over(_) => over,
        };
        self.move_ground();
        self.part_tanks();
        self.move_tanks(events);
        self.move_devices();
        self.move_crates(events);
        self.terrain.digest();
    }

    fn turn(&self) -> Option<Side> {
        Some(match self.phase {
            Phase::Shop { .. } | Phase::Draft { .. } | Phase::Aiming { .. } => self.awaited,
            Phase::Scores { .. } if !self.setup.one_clock => (0..self.tanks.len()).collect(),
            _ => Side::default(),
        })
    }

    fn scores(&self) -> Vec<u32> {
        self.tanks.iter().map(|tank| tank.health).collect()
    }

    fn battles_won(&self) -> Option<Vec<u32>> {
        (self.setup.battles > 1).then(|| self.standings.iter().map(|standing| standing.won).collect())
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    fn checksum(&self) -> u64 {
        self.sum()
    }

    fn probe(&self, probe: &mut Probe) {
        let disc = |id: u32, place: Vec2, radius: f32| Body::capsule(BodyId(id), place, place, Vec2::splat(radius));
        let seats = MAX_SEATS as u32;
        for (seat, tank) in self.present() {
            let id = seat as u32;
            let wheel =
                Body::capsule(BodyId(seats + id), tank.previous, tank.position, Vec2::splat(tank::RADIUS as f32));
            probe.bodies.extend([tank.body(seat), wheel]);
            probe.bodies.extend((tank.deflector > 0).then(|| disc(2 * seats + id, tank.position, DEFLECTOR_REACH)));
        }
        let walls = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
        probe.bodies.extend((3 * seats..).zip(walls).map(|(id, outward)| Body::wall(BodyId(id), FIELD, outward)));
        if !self.liquid.kind.is_solid() {
            let pool = Aabb::new(vec2(0.0, self.liquid.surface), FIELD.max);
            probe.bodies.push(Body::block(BodyId(3 * seats + 4), pool.center(), pool.size() * 0.5));
        }
        probe.bodies.extend(self.shells.iter().filter(|shell| shell.is_out()).map(Shell::body));
        for device in &self.devices {
            let reach = match device.role {
                Role::Mine { reach: radius } | Role::Magnet { radius, .. } | Role::Barrier { radius } => radius,
                _ => device.round(&self.setup).radius(),
            };
            probe.bodies.push(disc(shell::FIRST_ID + device.id, device.position, reach));
        }
        probe
            .bodies
            .extend(self.crates.iter().map(|found| disc(shell::FIRST_ID + found.id, found.position, crates::HALF)));
        // The smallest pieces would only blur into the edge that they trace.
        let pieces = self.terrain.pieces(self.original()).into_iter().filter(|&(_, side)| side >= 4);
        probe.cells.extend(pieces.map(|(corner, side)| Aabb::new(corner.as_vec2(), (corner + side).as_vec2())));
        probe.touches.extend(self.touches.iter().copied());
    }
}

impl Battle {
    fn arena(&self) -> &Arena {
        &self.arenas[(self.number as usize - 1) % self.arenas.len()]
    }

    pub fn level(&self) -> &Level {
        &self.arena().level
    }

    /// The ground as the battle began.
    pub fn original(&self) -> &Terrain {
        &self.arena().terrain
    }

    /// Whether `seat` may drive and aim.
    pub fn awaits(&self, seat: usize) -> bool {
        self.awaited.contains(seat) && matches!(self.phase, Phase::Aiming { .. })
    }

    /// What gravity and the wind add to a shell's velocity in a tick.
    pub fn pull(&self) -> Vec2 {
        vec2(self.wind as f32 * 0.01, 1.0) * self.setup.gravity
    }

    /// The tanks and the wrecks that are on the field, with their seats.
    pub fn present(&self) -> impl Iterator<Item = (usize, &Tank)> + Clone {
        self.tanks.iter().enumerate().filter(|(_, tank)| !tank.is_lost)
    }

    pub fn living(&self) -> Side {
        (0..self.tanks.len()).filter(|&seat| self.tanks[seat].health > 0).collect()
    }

    /// The living tanks of the other sides.
    pub fn foes(&self, seat: usize) -> Side {
        self.living().without(self.standings[seat].side)
    }

    pub fn nearest(&self, among: Side, place: Vec2) -> Option<usize> {
        let distance = |seat: &usize| self.tanks[*seat].position.distance_squared(place);
        among.seats().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A copy in which `seat` has fired `aim`, for trying a shot. Its ground does not change and its chance is `rng`'s,
    /// so it is cheap and gives away nothing that a player could not know.
    pub fn rehearsal(&self, seat: usize, aim: Aim, rng: Rng) -> Self {
        let mut copy = Self { destructible: false, rng, ..self.clone() };
        copy.shells.clear();
        let tank = &mut copy.tanks[seat];
        tank.angle = aim.angle;
        tank.power = aim.power;
        tank.weapon = aim.weapon;
        copy.fire(seat);
        copy
    }

    fn new_id(&mut self) -> u32 {
        self.made += 1;
        self.made - 1
    }
}

#[cfg(test)]
mod tests;
