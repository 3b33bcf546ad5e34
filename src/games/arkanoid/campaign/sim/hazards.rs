//! What falls and drifts through the court: stones, drones, and a boss's thorns. Each dazes a paddle that it reaches.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::part::{BOSS_RADIUS, Breed};
use super::{COURT, Campaign, Event};
use crate::games::arkanoid::common::sim::{BALL_RADIUS, PADDLE_HALF_HEIGHT, PADDLE_Y};
use crate::sim::Aabb;

pub const MAX_HAZARDS: usize = 64;
const MAX_DRONES: usize = 6;
/// A stone trembles for this long before it falls.
pub const TREMBLE_TICKS: u32 = 24;
const GRAVITY: f32 = 0.1;
const TOP_FALL: f32 = 5.0;
const DRONE_SINK: f32 = 0.55;
const DRONE_SWAY: f32 = 1.3;
const DRONE_POINTS: u32 = 150;
const KNOCKED_SPEED: f32 = 8.0;
/// How far from a drone that bursts bricks are broken.
pub const BLAST_RADIUS: f32 = 56.0;
/// A drone that is knocked upward curves toward its queen by this share of its speed a tick.
const HOMING: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// It breaks the bricks in its way.
    Stone = 0,
    /// It floats over the bricks, until a ball knocks it.
    Drone = 1,
    /// Then it flies as the ball did, and bursts on the first thing that it meets.
    Knocked = 2,
    Thorn = 3,
}

impl Threat {
    pub fn radius(self) -> f32 {
        match self {
            Self::Stone | Self::Knocked => 14.0,
            Self::Drone => 20.0,
            Self::Thorn => 8.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub threat: Threat,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    /// Where a drone is in its sway, in radians.
    phase: f32,
}

impl Hazard {
    pub(super) fn new(threat: Threat, position: Vec2, velocity: Vec2) -> Self {
        Self { threat, position, previous: position, velocity, age: 0, phase: 0.0 }
    }

    fn fly(&mut self, queen: Option<Vec2>) {
        match (self.threat, queen) {
            (Threat::Stone, _) if self.age >= TREMBLE_TICKS => {
                self.velocity.y = (self.velocity.y + GRAVITY).min(TOP_FALL)
            }
            (Threat::Drone, _) => {
                let inward = (COURT.center().x - self.position.x) / COURT.size().x;
                let sway = libm::sinf(self.phase + self.age as f32 * 0.016);
                self.velocity = vec2(DRONE_SWAY * (sway + inward * inward.abs() * 4.0), DRONE_SINK);
            }
            (Threat::Knocked, Some(queen)) if self.velocity.y < 0.0 => {
                let toward = (queen - self.position).normalize_or_zero() * KNOCKED_SPEED * HOMING;
                self.velocity = (self.velocity + toward).normalize_or_zero() * KNOCKED_SPEED;
            }
            _ => {}
        }
        self.previous = self.position;
        self.position += self.velocity;
        self.age += 1;
    }
}

impl Campaign {
    /// Lets go of a stone or a drone, if there is room for another.
    pub(super) fn release(&mut self, threat: Threat, place: Vec2, events: &mut Vec<Event>) {
        let drones = self.hazards.iter().filter(|hazard| hazard.threat == Threat::Drone).count();
        if self.hazards.is_full() || (threat == Threat::Drone && drones >= MAX_DRONES) {
            return;
        }
        let phase = self.rng.between(0.0, std::f32::consts::TAU);
        self.hazards.push(Hazard { phase, ..Hazard::new(threat, place, Vec2::ZERO) });
        events.push(if threat == Threat::Drone { Event::DroneHatched { place } } else { Event::StoneLoosed { place } });
    }

    pub(super) fn move_hazards(&mut self, events: &mut Vec<Event>) {
        let queen = self.boss.as_ref().filter(|boss| boss.breed == Breed::Queen).map(|boss| boss.place[1]);
        // One may loose another, which is added at the end.
        let mut index = 0;
        while let Some(mut hazard) = self.hazards.get(index).copied() {
            hazard.fly(queen);
            if self.meet(&mut hazard, events) {
                self.hazards[index] = hazard;
                index += 1;
            } else {
                self.hazards.remove(index);
            }
        }
    }

    /// Returns whether it goes on.
    fn meet(&mut self, hazard: &mut Hazard, events: &mut Vec<Event>) -> bool {
        let (place, radius) = (hazard.position, hazard.threat.radius());
        let is_level = (place.y - PADDLE_Y).abs() < PADDLE_HALF_HEIGHT + radius;
        if is_level && self.daze_at(place.x, radius, events) {
            events.push(Event::Shattered { place });
            return false;
        }
        let boss = self.boss.as_ref().filter(|boss| boss.place[1].distance(place) < BOSS_RADIUS + radius);
        let struck_boss = boss.map(|boss| boss.breed);
        match hazard.threat {
            Threat::Stone if !self.crush(place, radius, events) || struck_boss.is_some() => {
                events.push(Event::Shattered { place });
                if struck_boss == Some(Breed::Golem) {
                    self.hurt_boss(events);
                }
                return false;
            }
            Threat::Knocked => {
                let is_at_wall = !COURT.grown(-radius).contains(place) && place.y < PADDLE_Y;
                if is_at_wall || struck_boss.is_some() || !self.bricks_near(place, radius).is_empty() {
                    events.push(Event::DroneBurst { place });
                    self.crush(place, BLAST_RADIUS, events);
                    if struck_boss == Some(Breed::Queen) {
                        self.hurt_boss(events);
                    }
                    return false;
                }
            }
            Threat::Drone => self.knock(hazard, events),
            Threat::Stone | Threat::Thorn => {}
        }
        place.y < COURT.max.y + radius
    }

    /// A ball that touches a drone sends it on its own way, and glances off.
    fn knock(&mut self, drone: &mut Hazard, events: &mut Vec<Event>) {
        let reach = drone.threat.radius() + BALL_RADIUS;
        let mut flying = self.balls.iter_mut().filter(|flyer| flyer.held.is_none());
        let Some(flyer) = flying.find(|flyer| flyer.ball.position.distance(drone.position) < reach) else { return };
        drone.threat = Threat::Knocked;
        drone.velocity = flyer.ball.velocity.normalize_or(Vec2::NEG_Y) * KNOCKED_SPEED;
        flyer.ball.velocity.x += (flyer.ball.position.x - drone.position.x) * 0.2;
        flyer.idle = 0;
        self.reward(DRONE_POINTS);
        events.push(Event::DroneKnocked { place: drone.position });
    }

    /// The cells with a brick within `reach` of `place`, in order.
    fn bricks_near(&self, place: Vec2, reach: f32) -> ArrayVec<usize, 32> {
        let area = Aabb::around(place, Vec2::splat(reach));
        let is_near = |index: &usize| {
            let cell = &self.wall.cells[*index];
            cell.brick.is_some() && cell.body.bounds().overlaps(area) && cell.body.distance(place, 1.0).0 < reach
        };
        self.wall.solid.iter().copied().filter(is_near).take(32).collect()
    }

    /// Breaks the bricks within `reach` of `place`. Returns whether all of them could be.
    fn crush(&mut self, place: Vec2, reach: f32, events: &mut Vec<Event>) -> bool {
        let mut is_through = true;
        for index in self.bricks_near(place, reach) {
            if self.wall.cells[index].brick.is_some_and(|brick| brick.is_breakable()) {
                self.destroy(index, false, events);
            } else {
                is_through = false;
            }
        }
        is_through
    }
}
