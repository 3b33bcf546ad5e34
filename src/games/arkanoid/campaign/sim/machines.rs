//! The parts of a level at work: bumpers, switches and their doors, wells, portals and nests.

use glam::Vec2;

use super::brick::Kind;
use super::hazards::Threat;
use super::part::{PORTAL_RADIUS, Part, SWITCH_RADIUS};
use super::pulse::bend;
use super::{Campaign, Event, Flyer};
use crate::games::arkanoid::common::sim::{BALL_RADIUS, Hit};
use crate::sim::{Body, BodyId, ticks};

/// Lower ids belong to bricks.
pub(super) const FIRST_ID: u32 = 1 << 20;
const BUMPER_POINTS: u32 = 25;
/// A bumper's kick adds this share to a ball's speed, which wears off over these ticks.
const KICK: f32 = 0.25;
const KICK_TICKS: u32 = 30;
/// Wells let go of a ball, and bumpers stop paying for it, once it has gone this long without a brick or a paddle.
const IDLE: u32 = ticks(4);
/// The ticks that are left to a door that is open for good.
pub const FOR_GOOD: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub part: Part,
    /// The ticks since it last worked.
    pub rest: u32,
    /// A boss may put a switch to sleep.
    pub is_awake: bool,
}

impl Machine {
    pub(super) fn new(part: Part) -> Self {
        // A nest lets out its first drone soon.
        let rest = if let Part::Nest { seconds, .. } = part { ticks(seconds as u32 - 1) } else { ticks(60) };
        Self { part, rest, is_awake: true }
    }

    /// What a ball bounces off, for the machine at `index`.
    pub fn body(&self, index: usize) -> Option<Body> {
        let radius = match self.part {
            Part::Bumper { radius, .. } => radius,
            Part::Switch { .. } => SWITCH_RADIUS,
            _ => return None,
        };
        let round = Body::block(BodyId(FIRST_ID + index as u32), self.part.place(), Vec2::splat(radius));
        Some(Body { corner: radius, ..round })
    }

    pub fn index_of(body: BodyId) -> Option<usize> {
        body.0.checked_sub(FIRST_ID).map(|index| index as usize)
    }

    /// The index of the doors that it opens, if it is a switch.
    pub fn door(&self) -> Option<usize> {
        if let Part::Switch { door, .. } = self.part { Some(door as usize - 1) } else { None }
    }
}

impl Flyer {
    pub(super) fn kick_factor(&self) -> f32 {
        1.0 + KICK * self.kick as f32 / KICK_TICKS as f32
    }
}

impl Campaign {
    pub(super) fn run_machines(&mut self, events: &mut Vec<Event>) {
        let is_running = !self.is_waiting();
        for index in 0..self.machines.len() {
            let machine = &mut self.machines[index];
            match machine.part {
                Part::Nest { seconds, .. } if machine.rest >= ticks(seconds as u32) => {
                    machine.rest = 0;
                    let place = machine.part.place();
                    self.release(Threat::Drone, place, events);
                }
                Part::Nest { .. } if !is_running => {}
                _ => machine.rest = machine.rest.saturating_add(1),
            }
        }
        for left in self.doors.iter_mut().filter(|left| (1..FOR_GOOD).contains(left) && is_running) {
            *left -= 1;
        }
        if self.machines.iter().any(|machine| machine.door().is_some()) {
            self.move_doors();
        }
    }

    /// A door waits for a ball to be out of its way, and a boss's for the ball to be out of its cage.
    fn move_doors(&mut self) {
        let is_caged = self.boss.as_ref().is_some_and(|boss| self.balls.iter().any(|flyer| boss.cages(flyer)));
        for index in 0..self.wall.cells.len() {
            let cell = self.wall.cells[index];
            let Some(Kind::Door(door)) = cell.first.map(|brick| brick.kind) else { continue };
            let is_open = self.doors[usize::from(door)] > 0;
            if is_open && cell.brick.is_some_and(|brick| brick.kind == Kind::Door(door)) {
                self.wall.set(index, None);
            } else if !is_open && !is_caged {
                self.regrow(index);
            }
        }
    }

    /// Puts back the brick that a cell began with, if the cell is empty and no ball is there.
    pub(super) fn regrow(&mut self, index: usize) {
        let cell = self.wall.cells[index];
        let is_clear = || self.balls.iter().all(|flyer| cell.body.distance(flyer.ball.position, 1.0).0 > BALL_RADIUS);
        if cell.brick.is_none() && cell.first.is_some() && is_clear() {
            self.wall.set(index, cell.first);
        }
    }

    pub(super) fn follow_wells(&self, flyer: &mut Flyer) {
        for part in self.machines.iter().map(|machine| machine.part).filter(|_| flyer.idle < IDLE) {
            let Part::Well { radius, pull, .. } = part else { continue };
            let inward = part.place() - flyer.ball.position;
            let depth = 1.0 - inward.length() / radius;
            if depth > 0.0 {
                bend(&mut flyer.ball, inward * pull.signum(), pull.abs() * depth.sqrt());
            }
        }
    }

    /// A ball must leave a portal before one takes it again.
    pub(super) fn pass_portals(&mut self, flyer: &mut Flyer, events: &mut Vec<Event>) {
        let from = flyer.ball.position;
        let exit = |(index, machine): (usize, &Machine)| {
            let ends = machine.part.ends()?;
            let entered = ends.iter().position(|end| end.distance(from) < PORTAL_RADIUS + BALL_RADIUS)?;
            Some((index, ends[1 - entered]))
        };
        let found = self.machines.iter().enumerate().find_map(exit);
        let was_inside = std::mem::replace(&mut flyer.is_in_portal, found.is_some());
        if let Some((index, to)) = found.filter(|_| !was_inside) {
            self.machines[index].rest = 0;
            flyer.warp(to, events);
        }
    }

    pub(super) fn strike_machine(&mut self, index: usize, flyer: &mut Flyer, hit: Hit, events: &mut Vec<Event>) {
        let machine = &mut self.machines[index];
        match (machine.part, machine.door()) {
            (Part::Switch { seconds, .. }, Some(door)) if machine.is_awake && self.doors[door] != FOR_GOOD => {
                machine.rest = 0;
                flyer.idle = 0;
                self.doors[door] = if seconds == 0.0 { FOR_GOOD } else { self.paced(ticks(seconds as u32)) };
                events.push(Event::Switched { door: door + 1, hit });
            }
            (Part::Bumper { .. }, _) => {
                machine.rest = 0;
                flyer.kick = KICK_TICKS;
                flyer.is_sparked = true;
                if flyer.idle < IDLE {
                    self.reward(BUMPER_POINTS);
                }
                events.push(Event::Bumped { hit });
            }
            _ => events.push(Event::WallHit { hit }),
        }
    }
}
