//! The rules of the campaign. This file is the order of a tick, lives, and the way between levels.

mod balls;
pub mod brick;
pub mod capsule;
mod event;
pub mod level;
mod setup;
pub mod wall;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::games::arkanoid::common::sim::{BALL_RADIUS, BALLS_PER_RUN, LAUNCH, paddle_body};
use crate::sim::paddle::Steer;
use crate::sim::{
    Body, BodyId, Checksum, Flaw, Input, Outcome, Probe, Rng, SetupError, Simulation, Touch, Workers, ticks,
};
pub use balls::{FLOOR_Y, Flyer, SHOT_SPEED};
use capsule::{Capsule, Falling};
pub use event::Event;
use level::COURT;
pub use setup::{Setup, Tuning};
use wall::Wall;

/// The button that skips a level.
pub const SKIP: u16 = 2;
/// A level can be skipped once this many percent of it are cleared.
const SKIP_AFTER_PERCENT: u32 = 80;
/// It can also be skipped after this many ticks in which no brick broke.
pub const SKIP_AFTER_LULL: u32 = ticks(45);
/// The ticks between two levels.
pub const INTERLUDE: u32 = 90;
/// A ghost paddle is not there once it has stood still this long, which is 0.2 s.
const GHOST_TICKS: u32 = 13;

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
    /// The x of the paddle's centre before the last tick, and after it.
    pub paddle: [f32; 2],
    pub balls: ArrayVec<Flyer, { balls::MAX_BALLS }>,
    pub falling: Vec<Falling>,
    pub shots: ArrayVec<Vec2, 16>,
    /// The ticks that each capsule's effect has left.
    pub timers: [u32; Capsule::ALL.len()],
    /// Which of the paddle's widths it has.
    width: usize,
    /// The ticks for which the paddle has stood still, and for which this life's balls have flown.
    still: u32,
    flown: u32,
    balls_made: u32,
    rng: Rng,
}

impl Simulation for Campaign {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check()?;
        let level = setup
            .playable_from(setup.first)
            .ok_or_else(|| SetupError::new("levels", Flaw::Unplayable { from: setup.first + 1 }))?;
        let mut game = Self {
            setup: Arc::new(setup.clone()),
            score: 0,
            lives: BALLS_PER_RUN,
            level,
            interlude: None,
            wall: Wall::default(),
            bricks_at_start: 0,
            bricks_left: 0,
            lull: 0,
            paddle: [COURT.center().x; 2],
            balls: ArrayVec::new(),
            falling: Vec::with_capacity(64),
            shots: ArrayVec::new(),
            timers: [0; Capsule::ALL.len()],
            width: 0,
            still: 0,
            flown: 0,
            balls_made: 0,
            rng: Rng::new(seed),
        };
        game.open(level);
        Ok(game)
    }

    fn step(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        self.move_paddle(inputs[0].into());
        self.wall.advance();
        if let Some(left) = self.interlude {
            return self.pass_interlude(left, events);
        }
        self.burn_fuses(events);
        self.move_balls(inputs[0].holds(LAUNCH), events);
        self.move_shots(events);
        self.run_timers();
        self.move_capsules(events);
        self.lull += 1;
        self.bricks_left = self.wall.left();
        if !self.is_waiting() {
            self.flown += 1;
        }
        if self.bricks_left == 0 {
            self.leave_level(Event::LevelCleared { level: self.level + 1 }, events);
        } else if inputs[0].holds(SKIP) && self.may_skip() {
            self.leave_level(Event::LevelSkipped { level: self.level + 1 }, events);
        } else {
            self.drop_lost_balls(events);
        }
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.score]
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.lives == 0 || self.is_complete()).then_some(Outcome::Over)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.int(self.score)
            .int(self.lives)
            .int(self.level as u64)
            .int(self.lull)
            .int(self.flown)
            .int(self.width as u64)
            .float(self.paddle[1]);
        for flyer in &self.balls {
            sum.point(flyer.ball.position).point(flyer.ball.velocity).int(flyer.idle);
        }
        for falling in &self.falling {
            sum.int(falling.capsule as u8).point(falling.position);
        }
        for &capsule in &self.setup.capsules {
            sum.int(self.timers[capsule as usize]);
        }
        for cell in &self.wall.cells {
            sum.int(cell.brick.map_or(0, |brick| brick.hits));
        }
        sum.finish()
    }

    fn probe(&self, probe: &mut Probe) {
        let walls = balls::walls();
        probe.bodies.extend(if self.has(Capsule::Floor) { &walls[..] } else { &walls[..3] });
        probe
            .bodies
            .extend(self.wall.solid.iter().map(|&index| self.wall.cells[index].body).chain([self.paddle_body()]));
        probe.cells.extend(self.wall.tree.cells());
        for flyer in &self.balls {
            let id = BodyId(u32::MAX - flyer.id);
            probe.bodies.push(flyer.ball.body(id));
            probe.touches.extend(flyer.hits.iter().map(|hit| Touch { bodies: [id, hit.body], point: hit.point }));
        }
    }
}

impl Campaign {
    pub fn paddle_body(&self) -> Body {
        paddle_body(self.paddle, self.setup.tuning.widths[self.width])
    }

    /// Whether the paddle is not there just now.
    pub fn is_ghost(&self) -> bool {
        self.has(Capsule::Ghost) && self.still >= GHOST_TICKS
    }

    /// Whether every ball is on the paddle.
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
        match (self.has(Capsule::Slow), self.has(Capsule::Fast)) {
            (true, _) => lowest,
            (_, true) => top,
            _ => launch + (most - launch) * (self.flown as f32 / ramp as f32).min(1.0),
        }
    }

    /// How much of the level is cleared, in whole percent.
    pub fn cleared(&self) -> u32 {
        100 * self.bricks_at_start.saturating_sub(self.bricks_left) / self.bricks_at_start
    }

    pub fn may_skip(&self) -> bool {
        self.interlude.is_none() && (self.cleared() >= SKIP_AFTER_PERCENT || self.lull >= SKIP_AFTER_LULL)
    }

    fn open(&mut self, level: usize) {
        self.wall = Wall::new(&self.setup.levels[level], &self.setup.capsules, &mut self.rng);
        self.level = level;
        self.interlude = None;
        self.bricks_at_start = self.wall.left();
        self.bricks_left = self.bricks_at_start;
        self.lull = 0;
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
    }

    fn clear_court(&mut self) {
        self.balls.clear();
        self.shots.clear();
        self.timers.fill(0);
    }

    /// A new life starts with a plain paddle and nothing running.
    fn ready_ball(&mut self) {
        self.clear_court();
        self.flown = 0;
        self.falling.clear();
        self.width = 2;
        self.serve(true);
    }

    fn pass_interlude(&mut self, left: u32, events: &mut Vec<Event>) {
        match self.next_level().filter(|_| left == 1) {
            Some(next) => {
                self.open(next);
                events.push(Event::LevelStarted { level: next + 1 });
            }
            None => self.interlude = Some(left - 1),
        }
    }

    fn move_paddle(&mut self, steer: Steer) {
        let from = self.paddle[1];
        let half = self.paddle_body().half.x;
        let to = if self.has(Capsule::Frozen) { from } else { steer.apply(from, self.setup.tuning.paddle_speed) };
        self.paddle = [from, to.clamp(COURT.min.x + half, COURT.max.x - half)];
        self.still = if self.paddle[1] == from { self.still + 1 } else { 0 };
    }

    fn drop_lost_balls(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.balls.iter().position(|flyer| flyer.ball.position.y > COURT.max.y + BALL_RADIUS) {
            let x = self.balls.remove(index).ball.position.x;
            events.push(Event::BallLost { in_play: self.balls.len() as u32, x });
        }
        if self.balls.is_empty() {
            self.lives -= 1;
            if self.lives > 0 {
                self.ready_ball();
            }
        }
    }
}

#[cfg(test)]
mod tests;
