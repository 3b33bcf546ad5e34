//! The rules of the campaign and the adventure. This file is the order of a tick, lives, and the way between levels.

mod balls;
pub mod boss;
pub mod brick;
pub mod capsule;
mod checksum;
mod event;
pub mod figures;
pub mod hammer;
pub mod hazards;
pub mod level;
pub mod machines;
pub mod paddles;
pub mod part;
pub mod pulse;
pub mod reach;
mod setup;
pub mod wall;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::games::arkanoid::common::sim::BALL_RADIUS;
use crate::sim::{BodyId, Flaw, Input, Outcome, Probe, Rng, SetupError, Simulation, Touch, Workers, ticks};
pub use balls::{FLOOR_Y, Flyer, SHOT_SPEED};
use boss::Boss;
use capsule::{Capsule, Falling};
pub use event::Event;
use hazards::{Hazard, MAX_HAZARDS};
use level::{COURT, Level};
use machines::Machine;
use paddles::{MAX_PADDLES, Paddle};
use part::{DOORS, MAX_PARTS};
use reach::Reach;
pub use setup::{Setup, Tuning};
use wall::Wall;

/// Version 2 adds the hammer, and its checksum covers all that the adventure has.
pub const RULES: u32 = 2;
/// The buttons besides the launch.
pub const SKIP: u16 = 2;
pub const PULSE: u16 = 4;
pub const HAMMER: u16 = 8;
/// A level can be skipped once this many percent of it are cleared.
const SKIP_AFTER_PERCENT: u32 = 80;
/// It can also be skipped after this many ticks in which no brick broke.
pub const SKIP_AFTER_LULL: u32 = ticks(45);
/// The ticks between two levels.
pub const INTERLUDE: u32 = 90;
/// After the last brick of a level with a par, the balls go on at this share of their speed.
const SLOW_MOTION: f32 = 0.08;

#[derive(Clone, Debug)]
pub struct Campaign {
    pub setup: Arc<Setup>,
    pub score: u32,
    pub lives: u32,
    /// The index of the level.
    pub level: usize,
    /// The ticks until the next level, once this one is behind.
    pub interlude: Option<u32>,
    pub wall: Wall,
    /// How many breakable bricks the level began with.
    bricks_at_start: u32,
    pub bricks_left: u32,
    /// The ticks since a brick broke.
    pub lull: u32,
    pub paddles: ArrayVec<Paddle, MAX_PADDLES>,
    pub balls: ArrayVec<Flyer, { balls::MAX_BALLS }>,
    pub falling: Vec<Falling>,
    pub shots: ArrayVec<Vec2, 16>,
    /// The ticks that each capsule's effect has left.
    pub timers: [u32; Capsule::ALL.len()],
    pub machines: ArrayVec<Machine, MAX_PARTS>,
    /// The ticks for which the doors of each number stay open.
    pub doors: [u32; DOORS],
    pub hazards: ArrayVec<Hazard, MAX_HAZARDS>,
    pub boss: Option<Boss>,
    /// What has scored since a ball last touched a paddle.
    pub combo: u32,
    /// For Pulse. Two paddles share it.
    pub charge: u32,
    pub has_lance: bool,
    /// The ticks of this level in which a ball has been in play.
    pub clock: u32,
    /// Whether this level has cost a life.
    pub has_missed: bool,
    /// Where the hammer is, while play stands still for it.
    pub hammer: Option<Vec2>,
    holds_hammer: bool,
    /// Which of their widths the paddles have.
    width: usize,
    /// The ticks for which this life's balls have flown.
    flown: u32,
    balls_made: u32,
    rules: u32,
    rng: Rng,
}

impl Simulation for Campaign {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        Self::under(RULES, setup, seed)
    }

    fn under(rules: u32, setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check()?;
        let level = setup
            .playable_from(setup.first)
            .ok_or_else(|| SetupError::new("levels", Flaw::Unplayable { from: setup.first + 1 }))?;
        let mut game = Self::empty(rules, setup.clone(), seed);
        game.open(level);
        Ok(game)
    }

    fn step(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) {
        if self.play(inputs, events) {
            self.settle(inputs[0], events);
        }
    }

    /// The end of a life or of a level is held back.
    fn guess(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) -> bool {
        if !self.play(inputs, events) {
            return false;
        }
        let is_decisive = self.is_won() || self.is_skipped(inputs[0]) || self.balls.iter().all(is_lost);
        if !is_decisive {
            self.settle(inputs[0], events);
        }
        is_decisive
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.score; self.paddles.len()]
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.lives == 0 || self.is_complete()).then_some(Outcome::Over)
    }

    fn checksum(&self) -> u64 {
        checksum::of(self)
    }

    fn probe(&self, probe: &mut Probe) {
        let walls = balls::walls();
        probe.bodies.extend(if self.has(Capsule::Floor) { &walls[..] } else { &walls[..3] });
        probe.bodies.extend(self.wall.solid.iter().map(|&index| self.wall.cells[index].body));
        probe.bodies.extend((0..self.paddles.len()).map(|seat| self.paddle_body(seat)).chain(self.round_bodies()));
        probe.cells.extend(self.wall.tree.cells());
        for flyer in &self.balls {
            let id = BodyId(u32::MAX - flyer.id);
            probe.bodies.push(flyer.ball.body(id));
            probe.touches.extend(flyer.hits.iter().map(|hit| Touch { bodies: [id, hit.body], point: hit.point }));
        }
    }
}

fn is_lost(flyer: &Flyer) -> bool {
    flyer.ball.position.y > COURT.max.y + BALL_RADIUS
}

impl Campaign {
    fn empty(rules: u32, setup: Setup, seed: u64) -> Self {
        Self {
            score: 0,
            lives: setup.lives,
            level: 0,
            interlude: None,
            wall: Wall::default(),
            bricks_at_start: 0,
            bricks_left: 0,
            lull: 0,
            paddles: (0..setup.paddles).map(|seat| Paddle::new(seat, setup.paddles)).collect(),
            balls: ArrayVec::new(),
            falling: Vec::with_capacity(64),
            shots: ArrayVec::new(),
            timers: [0; Capsule::ALL.len()],
            machines: ArrayVec::new(),
            doors: [0; DOORS],
            hazards: ArrayVec::new(),
            boss: None,
            combo: 0,
            charge: 0,
            has_lance: false,
            clock: 0,
            has_missed: false,
            hammer: None,
            holds_hammer: false,
            width: 0,
            flown: 0,
            balls_made: 0,
            rules,
            rng: Rng::new(seed),
            setup: Arc::new(setup),
        }
    }

    /// A level as it begins, to look at. It must have been checked, but need not be playable.
    pub fn showing(level: Level) -> Self {
        let mut game = Self::empty(RULES, Setup::new(String::new(), [level].into(), 0), 0);
        game.open(0);
        game
    }

    /// Shows what moves by itself as it is after so many ticks. Nothing else changes, so it is not for play.
    pub fn pose_at(&mut self, ticks: u32) {
        if let Some(boss) = &mut self.boss {
            boss.pose_at(ticks);
            self.wall.carry_to(boss.place[1]);
        }
        self.wall.pose_at(ticks);
    }

    /// All of a tick but its consequences. Returns whether it can have any.
    fn play(&mut self, inputs: &[Input], events: &mut Vec<Event>) -> bool {
        if self.outcome().is_some() || self.use_hammer(inputs[0], events) {
            return false;
        }
        for (seat, &input) in inputs.iter().enumerate() {
            self.move_paddle(seat, input.into());
        }
        self.sway_boss();
        self.wall.advance();
        if let Some(left) = self.interlude {
            self.pass_interlude(left, events);
            return false;
        }
        self.burn_fuses(events);
        self.run_machines(events);
        self.use_pulses(inputs, events);
        self.move_balls(inputs, events);
        self.move_shots(events);
        self.move_hazards(events);
        self.run_boss(events);
        self.run_timers();
        self.move_capsules(events);
        self.lull += 1;
        self.bricks_left = self.wall.left();
        self.arm_lance(events);
        if !self.is_waiting() {
            self.flown += 1;
            self.clock += 1;
        }
        true
    }

    fn settle(&mut self, input: Input, events: &mut Vec<Event>) {
        let level = self.setup.stage.map_or(self.level + 1, |stage| stage as usize);
        if self.is_won() {
            self.leave_level(Event::LevelCleared { level, stars: self.stars() }, events);
        } else if self.is_skipped(input) {
            self.leave_level(Event::LevelSkipped { level }, events);
        } else {
            self.drop_lost_balls(events);
        }
    }

    pub fn current(&self) -> &Level {
        &self.setup.levels[self.level]
    }

    /// Whether its boss is beaten, or if it has none whether its bricks are gone.
    pub fn is_won(&self) -> bool {
        self.boss.as_ref().map_or(self.bricks_left == 0, |boss| boss.health == 0)
    }

    fn is_skipped(&self, input: Input) -> bool {
        input.holds(SKIP) && self.may_skip()
    }

    /// A time in ticks, stretched or shortened by the pace.
    fn paced(&self, ticks: u32) -> u32 {
        (ticks as f32 / self.setup.pace.speed()) as u32
    }

    /// In ticks.
    pub fn par(&self) -> Option<u32> {
        self.current().par.map(|seconds| self.paced(ticks(seconds)))
    }

    /// What a level with a par has earned: one for winning, one for losing no life, and one for being within the par.
    pub fn stars(&self) -> Option<u8> {
        let earned = 1 + u8::from(!self.has_missed) + u8::from(self.clock <= self.par()?);
        Some(if self.is_won() { earned } else { 0 })
    }

    pub fn reach(&self) -> Reach<'_> {
        Reach::new(&self.wall, &self.machines, self.has(Capsule::EnergyBall))
    }

    /// Whether every ball is on a paddle.
    pub fn is_waiting(&self) -> bool {
        self.interlude.is_none() && self.lives > 0 && self.balls.iter().all(|flyer| flyer.held.is_some())
    }

    /// Whether the last level is behind.
    pub fn is_complete(&self) -> bool {
        self.interlude == Some(0)
    }

    /// The index of the level that comes after this one, if any does.
    pub fn next_level(&self) -> Option<usize> {
        self.setup.playable_from(self.level + 1)
    }

    pub fn speed(&self) -> f32 {
        let Tuning { speeds: [lowest, launch, most, top], ramp, .. } = self.setup.tuning;
        let speed = match (self.has(Capsule::Slow), self.has(Capsule::Fast)) {
            (true, _) => lowest,
            (_, true) => top,
            _ => launch + (most - launch) * (self.flown as f32 / ramp as f32).min(1.0),
        };
        self.current().speed.map_or(speed, |percent| speed * percent as f32 / 100.0)
    }

    /// How much of the level is cleared, in whole percent.
    pub fn cleared(&self) -> u32 {
        match &self.boss {
            Some(boss) => 100 * (boss.full_health - boss.health) / boss.full_health,
            None => 100 * self.bricks_at_start.saturating_sub(self.bricks_left) / self.bricks_at_start,
        }
    }

    pub fn may_skip(&self) -> bool {
        let is_stale = self.cleared() >= SKIP_AFTER_PERCENT || self.lull >= SKIP_AFTER_LULL;
        self.interlude.is_none() && self.setup.stage.is_none() && is_stale
    }

    fn open(&mut self, index: usize) {
        let level = &self.setup.levels[index];
        self.wall = Wall::new(level, &self.setup.capsules, &mut self.rng);
        self.machines = level.parts.iter().copied().filter(|part| !part.is_boss()).map(Machine::new).collect();
        self.boss = level.parts.iter().copied().find_map(Boss::of);
        self.doors.fill(0);
        self.level = index;
        self.interlude = None;
        self.bricks_at_start = self.wall.left();
        self.bricks_left = self.bricks_at_start;
        self.lull = 0;
        self.clock = 0;
        self.charge = 0;
        self.has_lance = false;
        self.has_missed = false;
        self.wake_switch();
        self.ready_ball();
    }

    fn run_timers(&mut self) {
        for left in &mut self.timers {
            *left = left.saturating_sub(1);
        }
    }

    /// `how` says whether it was cleared or skipped.
    fn leave_level(&mut self, how: Event, events: &mut Vec<Event>) {
        events.push(how);
        self.interlude = Some(INTERLUDE);
        // Points and lives that are still falling are given, so that winning loses no reward.
        while let Some(Falling { capsule, .. }) = self.falling.pop() {
            if capsule.points().is_some() || capsule == Capsule::Life {
                self.apply(capsule, events);
            }
        }
        self.clear_court();
        if !self.has_pulse() {
            self.balls.clear();
        }
    }

    fn clear_court(&mut self) {
        self.shots.clear();
        self.hazards.clear();
        self.timers.fill(0);
        self.combo = 0;
        for paddle in &mut self.paddles {
            paddle.dazed = 0;
            paddle.pulsing = 0;
            paddle.reloading = 0;
        }
        if let Some(boss) = &mut self.boss {
            boss.attack = None;
            boss.rest = 0;
        }
    }

    /// A new life starts with a plain paddle and nothing running.
    fn ready_ball(&mut self) {
        self.clear_court();
        self.balls.clear();
        self.flown = 0;
        self.falling.clear();
        self.width = 2;
        self.serve(true);
    }

    fn pass_interlude(&mut self, left: u32, events: &mut Vec<Event>) {
        for ball in self.balls.iter_mut().map(|flyer| &mut flyer.ball) {
            let inside = COURT.grown(-BALL_RADIUS);
            ball.previous = ball.position;
            ball.position = (ball.position + ball.velocity * SLOW_MOTION).clamp(inside.min, inside.max);
        }
        match self.next_level().filter(|_| left == 1) {
            Some(next) => {
                self.open(next);
                events.push(Event::LevelStarted { level: next + 1 });
            }
            None => self.interlude = Some(left - 1),
        }
    }

    fn drop_lost_balls(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.balls.iter().position(is_lost) {
            let x = self.balls.remove(index).ball.position.x;
            events.push(Event::BallLost { in_play: self.balls.len() as u32, x });
        }
        if self.balls.is_empty() {
            self.lives -= 1;
            self.has_missed = true;
            if self.lives > 0 {
                self.ready_ball();
            }
        }
    }
}

#[cfg(test)]
mod adventure_tests;
#[cfg(test)]
mod tests;
