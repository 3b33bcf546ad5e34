//! The campaign: a set of levels, one after another. This file is the order of a tick, lives, and the way between levels.

mod balls;
pub mod brick;
pub mod capsule;
pub mod level;
pub mod wall;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::course::PADDLE;
use super::tuning::{BALL_RADIUS, BALLS_PER_RUN, PADDLE_HALF_HEIGHT, PADDLE_Y};
use super::{Hit, LAUNCH};
use crate::sim::paddle::Steer;
use crate::sim::{
    Body, BodyId, Checksum, Flaw, Input, Outcome, Probe, Rng, SetupError, Simulation, Touch, Workers, ticks,
};
pub use balls::{FLOOR_Y, Flyer, SHOT_SPEED};
use brick::Brick;
use capsule::{Capsule, Falling, first_capsules};
use level::{COURT, Level};
use wall::Wall;

/// The button that skips a level.
pub const SKIP: u16 = 2;
/// A level can be skipped once this many percent of it are cleared, or after this many ticks in which no brick broke.
pub const SKIP_AFTER: (u32, u32) = (80, ticks(45));
/// The ticks between two levels.
pub const INTERLUDE: u32 = 90;
/// A ghost paddle is not there once it has stood still this long, which is 0.2 s.
const GHOST_TICKS: u32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// A ball's lowest speed, its speed at launch, the most that it gains by itself, and its top speed.
    pub speeds: [f32; 4],
    /// The ticks of flight in which it gains that.
    pub ramp: u32,
    /// The paddle starts at the third.
    pub widths: [f32; 6],
    pub paddle_speed: f32,
    pub tip_angle: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            speeds: [5.0, 7.0, 11.0, 12.5],
            ramp: ticks(90),
            widths: [76.0, 104.0, 136.0, 172.0, 212.0, 256.0],
            paddle_speed: 14.0,
            tip_angle: 62.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename = "campaign")]
pub struct Setup {
    /// What the set is called, on the screen and among the player's progress.
    pub name: String,
    pub levels: Arc<[Level]>,
    /// The index of the level to start at.
    pub first: usize,
    pub tuning: Tuning,
    /// Those that its levels drop, and that a mystery draws from.
    #[serde(default = "first_capsules", skip_serializing_if = "are_first_capsules")]
    pub capsules: Vec<Capsule>,
}

fn are_first_capsules(capsules: &[Capsule]) -> bool {
    capsules == first_capsules()
}

/// The skipped fields are for the view; the rest are printed, and so are promised to scripts. Levels count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Launch,
    PaddleHit {
        #[serde(skip)]
        hit: Hit,
    },
    /// A ball has bounced off something that it did not harm.
    WallHit {
        #[serde(skip)]
        hit: Hit,
    },
    BrickHit {
        #[serde(skip)]
        hit: Hit,
    },
    BrickDamaged {
        #[serde(skip)]
        cell: usize,
    },
    BrickDestroyed {
        points: u32,
        #[serde(skip)]
        cell: usize,
        #[serde(skip)]
        brick: Brick,
    },
    BrickGrown {
        #[serde(skip)]
        cell: usize,
    },
    Explosion {
        #[serde(skip)]
        cell: usize,
    },
    Capsule {
        kind: Capsule,
    },
    Shot,
    /// A trapped ball has been brought back to the paddle.
    BallReturned {
        #[serde(skip)]
        from: Vec2,
    },
    BallLost {
        in_play: u32,
        #[serde(skip)]
        x: f32,
    },
    LevelCleared {
        level: usize,
    },
    LevelSkipped {
        level: usize,
    },
    LevelStarted {
        level: usize,
    },
}

impl crate::sim::Event for Event {}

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
    /// How many breakable bricks the level began with, and how many it has.
    pub bricks: [u32; 2],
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

impl Setup {
    /// Today's rules, from the level at the index `first`.
    pub fn new(name: String, levels: Arc<[Level]>, first: usize) -> Self {
        Self { name, levels, first, tuning: Tuning::default(), capsules: first_capsules() }
    }

    fn playable_from(&self, index: usize) -> Option<usize> {
        (index..self.levels.len()).find(|&index| self.levels[index].is_playable())
    }

    fn check(&self) -> Result<(), SetupError> {
        let Tuning { speeds, ramp, widths, paddle_speed, tip_angle } = self.tuning;
        speeds
            .into_iter()
            .chain([paddle_speed])
            .try_for_each(|speed| SetupError::check("speeds", speed, 1.0..=30.0))?;
        widths.into_iter().try_for_each(|width| SetupError::check("widths", width, 20.0..=600.0))?;
        SetupError::check("ramp", ramp, 1..=ticks(3600)).and(SetupError::check("tip_angle", tip_angle, 10.0..=75.0))?;
        SetupError::check("level", self.first.saturating_add(1), 1..=self.levels.len())?;
        SetupError::check_count("capsules", self.capsules.len(), 0..=usize::from(u8::MAX))?;
        self.levels.iter().try_for_each(Level::check)
    }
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
            bricks: [0; 2],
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
        self.timers.iter_mut().for_each(|left| *left = left.saturating_sub(1));
        self.move_capsules(events);
        (self.lull, self.bricks[1]) = (self.lull + 1, self.wall.left());
        self.flown += u32::from(!self.is_waiting());
        if self.bricks[1] == 0 || (inputs[0].holds(SKIP) && self.may_skip()) {
            let level = self.level + 1;
            events.push(if self.bricks[1] == 0 {
                Event::LevelCleared { level }
            } else {
                Event::LevelSkipped { level }
            });
            self.interlude = Some(INTERLUDE);
            // Points and lives that are still falling are given, so that winning loses no reward.
            while let Some(Falling { capsule, .. }) = self.falling.pop() {
                if capsule.points().is_some() || capsule == Capsule::Life {
                    self.apply(capsule, events);
                }
            }
            self.clear_court();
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
        self.balls
            .iter()
            .for_each(|flyer| _ = sum.point(flyer.ball.position).point(flyer.ball.velocity).int(flyer.idle));
        self.falling.iter().for_each(|falling| _ = sum.int(falling.capsule as u8).point(falling.position));
        for &capsule in &self.setup.capsules {
            sum.int(self.timers[capsule as usize]);
        }
        self.wall.cells.iter().for_each(|cell| _ = sum.int(cell.brick.map_or(0, |brick| brick.hits)));
        sum.finish()
    }

    fn probe(&self, probe: &mut Probe) {
        probe.bodies.extend(&balls::walls()[..3 + usize::from(self.has(Capsule::Floor))]);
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
        let [from, to] = self.paddle.map(|x| vec2(x, PADDLE_Y));
        Body::capsule(PADDLE, from, to, vec2(self.setup.tuning.widths[self.width] / 2.0, PADDLE_HALF_HEIGHT))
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
        100 * self.bricks[0].saturating_sub(self.bricks[1]) / self.bricks[0]
    }

    pub fn may_skip(&self) -> bool {
        self.interlude.is_none() && (self.cleared() >= SKIP_AFTER.0 || self.lull >= SKIP_AFTER.1)
    }

    fn open(&mut self, level: usize) {
        self.wall = Wall::new(&self.setup.levels[level], &self.setup.capsules, &mut self.rng);
        (self.level, self.interlude, self.bricks, self.lull) = (level, None, [self.wall.left(); 2], 0);
        self.ready_ball();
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
        let (from, half) = (self.paddle[1], self.paddle_body().half.x);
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
