//! A boss: its phases, the attacks that it announces, and what hurts it.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::brick::Kind;
use super::hazards::{Hazard, Threat};
use super::part::{BOSS_RADIUS, Breed, Part};
use super::{COURT, Campaign, Event, Flyer, machines};
use crate::games::arkanoid::common::sim::{Hit, PADDLE_Y};
use crate::sim::{Body, BodyId, ticks};

pub const PHASES: u32 = 3;
pub const ID: BodyId = BodyId(machines::FIRST_ID - 1);
/// An attack is shown for this long before it comes.
pub const WARNING_TICKS: u32 = 70;
pub const BEAM_TICKS: u32 = 20;
pub const BEAM_HALF_WIDTH: f32 = 26.0;
/// From one attack to the warning of the next, in each phase.
const RESTS: [u32; PHASES as usize] = [ticks(6), ticks(5), ticks(4)];
const THORN_SPEED: f32 = 5.5;
/// Between two marks of one attack, which leaves room for a paddle.
const MARK_GAP: f32 = 250.0;
/// After a hit it cannot be hurt for this long.
pub const GUARD_TICKS: u32 = 45;
const HIT_POINTS: u32 = 1000;
/// With each phase its rotors turn the other way, this much faster.
const FURY: f32 = -1.25;
/// How far it sways in a tick of each phase, in radians.
const SWAYS: [f32; PHASES as usize] = [0.005, 0.007, 0.009];
/// The Warden's back is where its surface faces further up than this.
pub const BACK: f32 = -0.3;
/// How far from the Keeper a ball holds its doors open.
const CAGE: f32 = 130.0;
const NEW_STONES: u32 = ticks(7);
const NEW_DRONE: u32 = ticks(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    /// Thorns fly from the boss to the marks.
    Volley,
    /// Thorns fall on them from the ceiling.
    Rain,
    /// A beam strikes each at once.
    Beam,
}

#[derive(Clone, Debug)]
pub struct Attack {
    pub weapon: Weapon,
    /// Where it will meet the paddles' track.
    pub marks: ArrayVec<f32, 4>,
    /// The ticks since it was announced.
    pub age: u32,
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub breed: Breed,
    /// Before the last tick, and after it.
    pub place: [Vec2; 2],
    pub health: u32,
    pub full_health: u32,
    /// The ticks for which it cannot be hurt.
    pub guard: u32,
    pub attack: Option<Attack>,
    home: Vec2,
    reach: f32,
    sway: f32,
    /// The ticks for which a ball has been in play, in all and since the last attack.
    age: u32,
    pub(super) rest: u32,
    attacks: u32,
}

impl Boss {
    pub(super) fn of(part: Part) -> Option<Self> {
        let Part::Boss { breed, hits, dx, .. } = part else { return None };
        let (home, health) = (part.place(), hits as u32 * PHASES);
        Some(Self {
            breed,
            place: [home; 2],
            health,
            full_health: health,
            guard: 0,
            attack: None,
            home,
            reach: dx,
            sway: 0.0,
            age: 0,
            rest: 0,
            attacks: 0,
        })
    }

    /// From 0.
    pub fn phase(&self) -> u32 {
        ((self.full_health - self.health) * PHASES / self.full_health).min(PHASES - 1)
    }

    pub fn body(&self) -> Body {
        Body::capsule(ID, self.place[0], self.place[1], Vec2::splat(BOSS_RADIUS))
    }

    pub(super) fn pose_at(&mut self, ticks: u32) {
        self.place = [self.home + Vec2::X * self.reach * libm::sinf(ticks as f32 * SWAYS[0]); 2];
    }

    pub(super) fn cages(&self, flyer: &Flyer) -> bool {
        flyer.ball.position.distance(self.place[1]) < CAGE
    }

    /// Its next attack, on a paddle at `x`.
    fn plan(&self, x: f32) -> Attack {
        let phase = self.phase() as usize;
        let (weapon, counts) = match (self.breed, self.attacks % 3) {
            (Breed::Thistle, _) => (Weapon::Volley, [1, 1, 2]),
            (Breed::Keeper, _) => (Weapon::Beam, [1, 1, 2]),
            (Breed::Warden, _) | (Breed::Queen, 0) => (Weapon::Volley, [2, 3, 4]),
            (Breed::Mirage, _) | (Breed::Queen, 1) => (Weapon::Beam, [1, 2, 3]),
            (Breed::Golem, _) | (Breed::Queen, _) => (Weapon::Rain, [2, 3, 4]),
        };
        let inward = (COURT.center().x - x).signum();
        let places = [0.0, 1.0, -1.0, 2.0].map(|gaps| x + inward * gaps * MARK_GAP);
        let marks = places.into_iter().filter(|x| (COURT.min.x..COURT.max.x).contains(x)).take(counts[phase]).collect();
        Attack { weapon, marks, age: 0 }
    }
}

impl Campaign {
    /// Comes before the bricks move, since it carries some of them.
    pub(super) fn sway_boss(&mut self) {
        let Some(boss) = &mut self.boss else { return };
        if boss.health > 0 {
            boss.sway = (boss.sway + SWAYS[boss.phase() as usize]) % std::f32::consts::TAU;
        }
        boss.place = [boss.place[1], boss.home + Vec2::X * boss.reach * libm::sinf(boss.sway)];
        self.wall.carry_to(boss.place[1]);
    }

    pub(super) fn run_boss(&mut self, events: &mut Vec<Event>) {
        let is_waiting = self.is_waiting();
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.health > 0 && !is_waiting) else { return };
        boss.guard = boss.guard.saturating_sub(1);
        boss.age += 1;
        let (breed, age, place) = (boss.breed, boss.age, boss.place[1]);
        if breed == Breed::Queen && age.is_multiple_of(NEW_DRONE) {
            self.release(Threat::Drone, place + Vec2::Y * BOSS_RADIUS, events);
        }
        if breed == Breed::Golem && age.is_multiple_of(NEW_STONES) {
            for index in 0..self.wall.cells.len() {
                if self.wall.cells[index].first.is_some_and(|brick| brick.kind == Kind::Stone) {
                    self.regrow(index);
                }
            }
        }
        self.run_attack(events);
    }

    fn run_attack(&mut self, events: &mut Vec<Event>) {
        let Some(mut boss) = self.boss.take() else { return };
        if let Some(attack) = &mut boss.attack {
            attack.age += 1;
            if attack.age == WARNING_TICKS {
                self.strike(attack, boss.place[1], events);
            }
            boss.attack.take_if(|attack| attack.age >= WARNING_TICKS + BEAM_TICKS);
        } else if boss.rest < self.paced(RESTS[boss.phase() as usize]) {
            boss.rest += 1;
        } else {
            boss.attack = Some(boss.plan(self.paddles[boss.attacks as usize % self.paddles.len()].x[1]));
            boss.attacks += 1;
            boss.rest = 0;
            events.push(Event::BossWarning);
        }
        self.boss = Some(boss);
    }

    fn strike(&mut self, attack: &Attack, from: Vec2, events: &mut Vec<Event>) {
        events.push(Event::BossAttack);
        for &x in &attack.marks {
            let start = match attack.weapon {
                Weapon::Volley => from,
                Weapon::Rain => vec2(x, COURT.min.y),
                Weapon::Beam => {
                    self.daze_at(x, BEAM_HALF_WIDTH, events);
                    continue;
                }
            };
            let velocity = (vec2(x, PADDLE_Y) - start).normalize_or(Vec2::Y) * THORN_SPEED;
            if !self.hazards.is_full() {
                self.hazards.push(Hazard::new(Threat::Thorn, start, velocity));
            }
        }
    }

    /// Whether its eye is open. Where it is hit, and by what, may still matter.
    pub fn is_boss_open(&self) -> bool {
        self.boss.as_ref().is_some_and(|boss| match boss.breed {
            _ if boss.guard > 0 => false,
            Breed::Thistle => self.balls.iter().any(|flyer| flyer.is_sparked),
            Breed::Keeper => self.doors.iter().any(|&left| left > 0),
            Breed::Warden | Breed::Mirage | Breed::Golem | Breed::Queen => true,
        })
    }

    pub(super) fn strike_boss(&mut self, flyer: &mut Flyer, hit: Hit, events: &mut Vec<Event>) {
        let Some(breed) = self.boss.as_ref().map(|boss| boss.breed) else { return };
        let is_weak = match breed {
            Breed::Thistle => flyer.is_sparked,
            Breed::Keeper | Breed::Mirage => true,
            Breed::Warden => hit.contact.normal.y < BACK,
            Breed::Golem | Breed::Queen => false,
        };
        if !(is_weak && self.is_boss_open()) {
            return events.push(Event::BossBlocked { hit });
        }
        flyer.idle = 0;
        self.hurt_boss(events);
        match breed {
            Breed::Thistle => flyer.is_sparked = false,
            Breed::Keeper => {
                self.doors.fill(0);
                self.wake_switch();
            }
            Breed::Mirage => self.throw_out(flyer, events),
            Breed::Warden | Breed::Golem | Breed::Queen => {}
        }
    }

    /// Leaves one of the Keeper's switches awake: the next after each hit.
    pub(super) fn wake_switch(&mut self) {
        let Some(boss) = self.boss.as_ref().filter(|boss| boss.breed == Breed::Keeper) else { return };
        let count = self.machines.iter().filter(|machine| machine.door().is_some()).count();
        for (n, switch) in self.machines.iter_mut().filter(|machine| machine.door().is_some()).enumerate() {
            switch.is_awake = n == (boss.full_health - boss.health) as usize % count;
        }
    }

    /// Sends the ball up out of the first portal's mouth, which then goes to the other side of the court.
    fn throw_out(&mut self, flyer: &mut Flyer, events: &mut Vec<Event>) {
        let Some(Part::Portal { x, y, .. }) =
            self.machines.iter_mut().map(|it| &mut it.part).find(|it| it.ends().is_some())
        else {
            return;
        };
        let outward = (*x - COURT.center().x).signum();
        flyer.warp(vec2(*x, *y), events);
        flyer.ball.velocity = vec2(0.5 * outward, -1.0).normalize() * flyer.ball.velocity.length();
        *x = COURT.center().x - outward * self.rng.between(140.0, 340.0);
    }

    pub(super) fn hurt_boss(&mut self, events: &mut Vec<Event>) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.guard == 0 && boss.health > 0) else { return };
        let before = boss.phase();
        boss.health -= 1;
        boss.guard = GUARD_TICKS;
        let (health, phase) = (boss.health, boss.phase());
        self.reward(HIT_POINTS);
        self.lull = 0;
        events.push(Event::BossHit { health });
        if phase != before {
            events.push(Event::BossPhase { phase: phase + 1 });
            self.wall.hasten_carried(FURY);
            for index in 0..self.wall.cells.len() {
                if self.wall.is_carried(index) && self.wall.cells[index].first.is_some_and(|brick| brick.is_breakable())
                {
                    self.regrow(index);
                }
            }
        }
    }
}
