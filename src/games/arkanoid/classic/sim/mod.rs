//! The rules of the classic mode.

pub mod bricks;
mod course;
pub mod tuning;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::games::arkanoid::common::sim::{
    BALL_RADIUS, BALLS_PER_RUN, FIELD, Hit, LAUNCH, PADDLE, paddle_body, perch, walls,
};
use crate::sim::flight::Ball;
use crate::sim::paddle::Steer;
use crate::sim::{
    Body, BodyId, Checksum, Input, Outcome, Probe, Quadtree, Rng, SetupError, Simulation, Touch, Workers,
};
use bricks::{Brick, Bricks};
use course::{Field, Flyer};
use tuning::{SPLIT_ANGLE, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Balls {
    /// Three launches.
    #[default]
    Lives,
    /// One launch that splits in three.
    Together,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub balls: Balls,
    pub tuning: Tuning,
}

/// The skipped fields are for the view; the rest are printed, and so are promised to scripts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Launch,
    PaddleHit {
        #[serde(skip)]
        hit: Hit,
    },
    WallHit {
        #[serde(skip)]
        hit: Hit,
    },
    BrickDamaged {
        #[serde(skip)]
        hit: Hit,
        #[serde(skip)]
        brick: Brick,
    },
    BrickDestroyed {
        points: u32,
        #[serde(skip)]
        hit: Hit,
        #[serde(skip)]
        brick: Brick,
    },
    RowAdded {
        #[serde(skip)]
        cleared_y: f32,
    },
    RotorCleared,
    SpeedUp {
        speed: f32,
    },
    Multiball {
        #[serde(skip)]
        place: Vec2,
    },
    BallLost {
        /// How many are still in play.
        in_play: u32,
        #[serde(skip)]
        x: f32,
    },
}

impl crate::sim::Event for Event {}

#[derive(Clone, Debug)]
pub struct Classic {
    pub setup: Setup,
    pub score: u32,
    /// The launches that are not spent, counting the one in play.
    pub lives: u32,
    /// Ticks for which a ball has been in flight, over the whole run. Speed-ups and multiball both count from it.
    pub flight_ticks: u32,
    pub speed: f32,
    /// The x of the paddle's centre before the last tick, and after it.
    pub paddle: [f32; 2],
    /// Which way the ball that waits on the paddle will go.
    pub aim: Vec2,
    pub balls: Vec<Flyer>,
    pub bricks: Bricks,
    /// The solid bricks of the last tick, and the broad phase over them.
    bodies: Vec<Body>,
    tree: Quadtree,
    balls_made: u32,
    seed: u64,
    rng: Rng,
}

impl Simulation for Classic {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.tuning.check()?;
        let mut game = Self {
            setup: setup.clone(),
            score: 0,
            lives: if setup.balls == Balls::Lives { BALLS_PER_RUN } else { 1 },
            flight_ticks: 0,
            speed: 0.0,
            paddle: [FIELD.center().x; 2],
            aim: Vec2::ZERO,
            balls: Vec::with_capacity(16),
            bricks: Bricks::new(),
            bodies: Vec::new(),
            tree: Quadtree::default(),
            balls_made: 0,
            seed,
            rng: Rng::new(seed),
        };
        game.ready_launch();
        game.index_bricks();
        Ok(game)
    }

    fn step(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        let input = inputs.first().copied().unwrap_or_default();
        self.move_paddle(input.into());
        self.bricks.advance(self.balls.iter().map(|flyer| &flyer.ball));
        self.index_bricks();
        if self.balls.is_empty() {
            if input.holds(LAUNCH) {
                self.launch(events);
            }
            return;
        }
        self.fly_balls(workers);
        self.apply_hits(events);
        self.bricks.renew(&mut self.rng, events);
        self.drop_lost_balls(events);
        self.run_clocks(events);
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.score]
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.lives == 0).then_some(Outcome::Over)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.int(self.score)
            .int(self.lives)
            .int(self.flight_ticks)
            .float(self.speed)
            .float(self.paddle[1])
            .point(self.aim);
        for Flyer { id, ball, idle, .. } in &self.balls {
            sum.int(*id).point(ball.position).point(ball.velocity).int(*idle);
        }
        self.bricks.add_to(&mut sum);
        sum.finish()
    }

    fn probe(&self, probe: &mut Probe) {
        probe.bodies.extend(walls().iter().chain(&self.bodies).chain([&self.paddle_body()]));
        probe.cells.extend(self.tree.cells());
        for flyer in &self.balls {
            let id = BodyId(u32::MAX - flyer.id);
            probe.bodies.push(flyer.ball.body(id));
            probe.touches.extend(flyer.hits.iter().map(|hit| Touch { bodies: [id, hit.body], point: hit.point }));
        }
    }
}

impl Classic {
    pub fn paddle_body(&self) -> Body {
        paddle_body(self.paddle, self.setup.tuning.paddle_width)
    }

    pub fn is_waiting(&self) -> bool {
        self.balls.is_empty() && self.lives > 0
    }

    pub fn ticks_to_multiball(&self) -> u32 {
        self.setup.tuning.multiball_every - self.flight_ticks % self.setup.tuning.multiball_every
    }

    fn move_paddle(&mut self, steer: Steer) {
        let Tuning { paddle_width, paddle_speed, .. } = self.setup.tuning;
        let x = steer.apply(self.paddle[1], paddle_speed);
        self.paddle = [self.paddle[1], x.clamp(paddle_width / 2.0, FIELD.max.x - paddle_width / 2.0)];
    }

    fn index_bricks(&mut self) {
        self.bodies.clear();
        self.bodies.extend(self.bricks.iter().filter(|brick| brick.age.is_some()).map(|brick| brick.body));
        self.tree.rebuild(FIELD, self.bodies.iter().map(Body::bounds));
    }

    fn ready_launch(&mut self) {
        self.speed = self.setup.tuning.launch_speed;
        self.aim = Vec2::from_angle((self.rng.sign() * self.rng.between(10.0, 25.0)).to_radians()).rotate(Vec2::NEG_Y);
    }

    fn launch(&mut self, events: &mut Vec<Event>) {
        let mut ball = Ball::new(perch(self.paddle[1]), self.aim * self.speed, BALL_RADIUS);
        ball.previous = perch(self.paddle[0]);
        self.add_ball(ball);
        if self.setup.balls == Balls::Together {
            self.split(self.balls[0].ball);
        }
        events.push(Event::Launch);
    }

    fn add_ball(&mut self, ball: Ball) {
        self.balls.push(Flyer { id: self.balls_made, ball, idle: 0, hits: Default::default() });
        self.balls_made += 1;
    }

    fn split(&mut self, parent: Ball) {
        for degrees in [-SPLIT_ANGLE, SPLIT_ANGLE] {
            let mut ball = parent;
            ball.velocity = Vec2::from_angle(degrees.to_radians()).rotate(parent.velocity);
            self.add_ball(ball);
        }
    }

    fn fly_balls(&mut self, workers: &Workers) {
        let field = Field {
            walls: walls(),
            bricks: &self.bodies,
            tree: &self.tree,
            paddle: self.paddle_body(),
            tip_angle: self.setup.tuning.tip_angle.to_radians(),
            seed: self.seed,
        };
        workers.for_each(&mut self.balls, |flyer| field.fly(flyer));
    }

    /// In ball order, so that threads make no difference and a brick scores once.
    fn apply_hits(&mut self, events: &mut Vec<Event>) {
        for flyer in &mut self.balls {
            for &contact in &flyer.hits {
                let hit = Hit { ball: flyer.id, contact };
                let event = match self.bricks.damage(contact.body) {
                    Some(brick) if brick.health > 0 => Event::BrickDamaged { hit, brick },
                    Some(brick) => {
                        self.score = self.score.saturating_add(brick.shape.points());
                        Event::BrickDestroyed { points: brick.shape.points(), hit, brick }
                    }
                    None if contact.body == PADDLE => Event::PaddleHit { hit },
                    None if contact.body < PADDLE => Event::WallHit { hit },
                    None => continue,
                };
                if !matches!(event, Event::WallHit { .. }) {
                    flyer.idle = 0;
                }
                events.push(event);
            }
        }
    }

    fn drop_lost_balls(&mut self, events: &mut Vec<Event>) {
        let mut in_play = self.balls.len() as u32;
        for lost in self.balls.extract_if(.., |flyer| flyer.ball.position.y > FIELD.max.y + BALL_RADIUS) {
            in_play -= 1;
            events.push(Event::BallLost { in_play, x: lost.ball.position.x });
        }
        if in_play == 0 {
            self.lives -= 1;
            if self.lives > 0 {
                self.ready_launch();
            }
        }
    }

    fn run_clocks(&mut self, events: &mut Vec<Event>) {
        // The highest ball is the one that splits, which leaves the most time to meet all three.
        let balls = self.balls.iter().enumerate();
        let Some((highest, _)) = balls.min_by(|(_, a), (_, b)| a.ball.position.y.total_cmp(&b.ball.position.y)) else {
            return;
        };
        let tuning = self.setup.tuning;
        self.flight_ticks += 1;
        let faster = (self.speed * tuning.speed_gain).min(tuning.launch_speed * tuning.speed_cap);
        if self.flight_ticks.is_multiple_of(tuning.speed_up_every) && faster > self.speed {
            self.speed = faster;
            events.push(Event::SpeedUp { speed: faster });
        }
        // Setting the speed every tick also keeps rounding from building up in it.
        for flyer in &mut self.balls {
            flyer.ball.velocity = flyer.ball.velocity.normalize_or(Vec2::Y) * self.speed;
        }
        if self.flight_ticks.is_multiple_of(tuning.multiball_every) {
            let parent = self.balls[highest].ball;
            self.split(parent);
            events.push(Event::Multiball { place: parent.position });
        }
    }
}

#[cfg(test)]
mod tests;
