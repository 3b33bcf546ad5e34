//! The rules of a swarm.

mod balls;
mod clearing;
mod course;
mod flock;
mod fountain;
pub mod hoop;
mod lanes;
mod state;
pub mod wall;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::arkanoid::common::sim::{FIELD, LAUNCH, paddle_body, walls};
use crate::sim::paddle::Steer;
use crate::sim::{Body, BodyId, Checksum, Input, Outcome, Probe, Rng, SetupError, Simulation, Touch, Workers, ticks};
use balls::Balls;
use clearing::{Clearing, PADDLE_PACE};
use course::Field;
pub use flock::Mote;
use flock::Tally;
use fountain::Fountain;
use hoop::{Hoop, Hoops};
use wall::Wall;

pub const RADIUS: f32 = 2.0;
pub const LENGTH: u32 = ticks(120);
pub const TOP_MULTIPLIER: u32 = 10;
/// A wall is cleared when no more than this many bricks are left, since hunting the last few is dull. They all score.
pub const REMNANT: u32 = 250;
pub const SIZES: RangeInclusive<u32> = 100..=1_000_000;
/// How often the room that broken bricks have left is measured, in ticks.
const SURVEY_EVERY: u32 = 32;
const SERVE_AGAIN: u16 = ticks(1) as u16;
/// How many hits a ball that the paddle has returned counts for.
const CHARGED_HITS: u16 = 3;
/// The overlay is given no more than these in a tick.
const PROBED_BALLS: usize = 400;
const PROBED_CONTACTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename = "swarm")]
pub struct Setup {
    pub size: u32,
    /// The hits that a brick takes. It grows with the size, so that any swarm gets through about as many walls.
    pub toughness: u16,
    pub speed: f32,
    pub paddle_width: f32,
    pub paddle_speed: f32,
    pub tip_angle: f32,
    /// What the multiplier gains when the whole swarm has been returned once, and loses when it has all been lost once.
    pub gain: f32,
    pub loss: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hoops: Option<Hoops>,
}

impl Setup {
    pub fn of(size: u32) -> Self {
        Self {
            size,
            toughness: (size / 140).max(2) as u16,
            speed: 5.5,
            paddle_width: 260.0,
            paddle_speed: 14.0,
            tip_angle: 50.0,
            gain: 2.0,
            loss: 1.0,
            hoops: None,
        }
    }

    fn check(&self) -> Result<(), SetupError> {
        SetupError::check("swarm_size", self.size, SIZES)?;
        SetupError::check("toughness", self.toughness, 1..=10_000)?;
        SetupError::check("speed", self.speed, 1.0..=20.0)?;
        SetupError::check("paddle_width", self.paddle_width, 20.0..=600.0)?;
        SetupError::check("paddle_speed", self.paddle_speed, 1.0..=100.0)?;
        SetupError::check("tip_angle", self.tip_angle, 10.0..=75.0)?;
        self.hoops.map_or(Ok(()), Hoops::check)?;
        SetupError::check("gain", self.gain, 0.0..=100.0).and(SetupError::check("loss", self.loss, 0.0..=100.0))
    }
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// What happens to many balls in one tick is one event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Launch,
    PaddleHit {
        count: u32,
        #[serde(skip)]
        x: f32,
    },
    BallLost {
        count: u32,
        #[serde(skip)]
        x: f32,
    },
    BrickDestroyed {
        points: u32,
        #[serde(skip)]
        index: u16,
    },
    WallCleared {
        points: u32,
    },
    HoopFilled {
        points: u32,
        #[serde(skip)]
        x: f32,
    },
    HoopMissed {
        #[serde(skip)]
        x: f32,
    },
}

impl crate::sim::Event for Event {}

#[derive(Clone, Debug)]
pub struct Swarm {
    pub setup: Setup,
    pub score: u32,
    /// The ticks since the launch, once there has been one.
    pub clock: Option<u32>,
    /// The multiplier, with how far it is toward the next.
    pub charge: f32,
    pub walls_cleared: u32,
    pub wall: Wall,
    clearing: Clearing,
    pub balls: Balls,
    pub hoop: Hoop,
    /// The x of the paddle's centre before the last tick, and after it.
    pub paddle: [f32; 2],
    rng: Rng,
}

impl Simulation for Swarm {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check()?;
        let wall = Wall::new(0, setup.toughness);
        let paddle = [FIELD.center().x; 2];
        let mut swarm = Self {
            setup: *setup,
            score: 0,
            clock: None,
            charge: 1.0,
            walls_cleared: 0,
            clearing: Clearing::new(&wall),
            wall,
            balls: Balls::new(setup.size as usize),
            hoop: Hoop::default(),
            paddle,
            rng: Rng::new(seed),
        };
        swarm.hang_hoop();
        Ok(swarm)
    }

    fn step(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        let x = Steer::from(inputs[0]).apply(self.paddle[1], self.setup.paddle_speed);
        let half = self.setup.paddle_width / 2.0;
        self.paddle = [self.paddle[1], x.clamp(half, FIELD.max.x - half)];
        let Some(clock) = self.clock else {
            if inputs[0].holds(LAUNCH) {
                self.clock = Some(0);
                events.push(Event::Launch);
            }
            return;
        };
        self.wall.advance(clock);
        self.fly(clock, workers);
        self.settle(events);
        self.tend_hoop(events);
        if self.wall.bricks_left <= REMNANT {
            let points = (1000 + self.wall.bricks_left) * self.multiplier();
            self.score = self.score.saturating_add(points);
            self.walls_cleared += 1;
            self.wall = Wall::new(self.walls_cleared, self.setup.toughness);
            self.clearing.survey(&self.wall);
            self.balls.recall();
            events.push(Event::WallCleared { points });
        } else if clock.is_multiple_of(SURVEY_EVERY) {
            self.clearing.survey(&self.wall);
        }
        self.clock = Some(clock + 1);
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.score]
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.clock == Some(LENGTH)).then_some(Outcome::Over)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.int(self.score)
            .int(self.clock.map_or(0, |clock| clock + 1))
            .float(self.charge)
            .float(self.paddle[1])
            .int(self.wall.bricks_left);
        for mote in self.balls.iter() {
            sum.point(mote.ball.position).int(mote.wait);
        }
        if self.setup.hoops.is_some() {
            sum.float(self.hoop.x).int(self.hoop.count).int(self.rng.clone().next_u64());
            for mote in self.balls.iter() {
                sum.point(mote.ball.velocity);
            }
        }
        sum.finish()
    }

    fn probe(&self, probe: &mut Probe) {
        probe.bodies.extend(walls().into_iter().chain([self.paddle_body()]));
        probe.bodies.extend(self.wall.rotors);
        self.wall.bricks(FIELD, &mut |body| probe.bodies.push(*body));
        probe.cells.push(wall::AREA);
        for (n, mote) in self.balls.iter().enumerate().take(PROBED_BALLS).filter(|(_, mote)| mote.wait == 0) {
            let id = BodyId(u32::MAX - n as u32);
            probe.bodies.push(mote.ball.body(id));
            if let Some(body) = mote.touched
                && probe.touches.len() < PROBED_CONTACTS
            {
                probe.touches.push(Touch { bodies: [id, body], point: mote.ball.position });
            }
        }
    }

    fn footprint(&self) -> usize {
        self.balls.footprint()
    }
}

impl Swarm {
    pub fn paddle_body(&self) -> Body {
        paddle_body(self.paddle, self.setup.paddle_width)
    }

    pub fn multiplier(&self) -> u32 {
        self.charge as u32
    }

    fn set_charge(&mut self, charge: f32) {
        self.charge = charge.clamp(1.0, TOP_MULTIPLIER as f32 + 0.99);
    }

    fn field(&self, clock: u32) -> Field<'_> {
        Field {
            now: clock as u16,
            walls: walls(),
            wall: &self.wall,
            paddle: self.paddle_body(),
            paddle_bounds: self.paddle_body().bounds(),
            has_paddle_leapt: (self.paddle[1] - self.paddle[0]).abs() > PADDLE_PACE,
            tip_angle: self.setup.tip_angle.to_radians(),
            clearing: &self.clearing,
            fountain: Fountain::new(self.paddle[1], clock, self.setup.speed),
            mouth: self.mouth(),
        }
    }

    /// Flies every ball against the wall as it was at the start of the tick, and takes and serves balls.
    fn fly(&mut self, clock: u32, workers: &Workers) {
        let (mut balls, mut rng) = (std::mem::take(&mut self.balls), self.rng.clone());
        balls.fly(&self.field(clock), &mut rng, workers);
        self.balls = balls;
        self.rng = rng;
    }

    /// Deals the damage and moves the multiplier. It goes in ball order, so that threads make no difference.
    fn settle(&mut self, events: &mut Vec<Event>) {
        let points = self.multiplier();
        let Setup { size, gain, loss, .. } = self.setup;
        let mut returned = Tally::default();
        let mut lost = Tally::default();
        for report in self.balls.reports() {
            for &(index, hits) in &report.damage {
                if self.wall.damage(index.into(), hits) {
                    self.score = self.score.saturating_add(points);
                    events.push(Event::BrickDestroyed { points, index });
                }
            }
            returned.add(report.returned);
            lost.add(report.lost);
        }
        let change = (returned.count as f32 * gain - lost.count as f32 * loss) / size as f32;
        self.set_charge(self.charge + change);
        if returned.count > 0 {
            events.push(Event::PaddleHit { count: returned.count, x: returned.last_x });
        }
        if lost.count > 0 {
            events.push(Event::BallLost { count: lost.count, x: lost.last_x });
        }
    }
}

#[cfg(test)]
mod tests;
