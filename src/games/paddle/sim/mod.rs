//! The rules of the paddle games.

pub mod extras;
pub mod setup;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::Serialize;

use crate::sim::flight::{self, Ball, Course, MAX_CONTACTS, Response};
use crate::sim::paddle::{self, Steer};
use crate::sim::{
    Aabb, Body, BodyId, Checksum, Contact, Input, Outcome, Probe, Rng, SetupError, Simulation, Touch, Workers,
};
use extras::{Brick, Gift, MAX_BRICKS, Pickup, counts_down};
pub use setup::Setup;
use setup::{BALL_RADIUS, FIELD, FRONTS, PADDLE_HALF_WIDTH, PADDLE_X, Scoring, ServeTo};

/// The button by which a computer player shows that it is in two minds. It changes nothing but the picture.
pub const HESITATE: u16 = 1;
/// The countdown before a serve: three beats of this many ticks.
pub const BEAT: u32 = 30;
pub const MAX_LIVES: u32 = 9;
pub const POINTS_PER_RETURN: u32 = 10;
/// The paddles are bodies 0 and 1, and the walls 2 and 3.
const BALL: BodyId = BodyId(4);

/// Seats count from 1 here, as they are printed. The skipped fields are for the view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Serve {
        vx: f32,
        vy: f32,
    },
    PaddleHit {
        seat: usize,
        vx: f32,
        vy: f32,
        #[serde(skip)]
        contact: Contact,
    },
    WallHit {
        #[serde(skip)]
        contact: Contact,
    },
    /// `seat` got the ball past the other.
    Point {
        seat: usize,
        #[serde(skip)]
        place: Vec2,
    },
    LifeLost {
        seat: usize,
    },
    PowerUp {
        seat: usize,
        kind: Gift,
        #[serde(skip)]
        place: Vec2,
    },
    BricksSpawned {
        count: usize,
    },
    BrickDestroyed {
        #[serde(skip)]
        place: Vec2,
    },
}

impl crate::sim::Event for Event {
    fn seat(&self) -> Option<usize> {
        match *self {
            Self::PaddleHit { seat, .. }
            | Self::Point { seat, .. }
            | Self::LifeLost { seat, .. }
            | Self::PowerUp { seat, .. } => Some(seat),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// The y of its centre before the last tick, and after it.
    pub y: [f32; 2],
    pub length: f32,
    pub hesitating: bool,
}

#[derive(Clone, Debug)]
pub struct Rally {
    pub setup: Setup,
    pub paddles: [Paddle; 2],
    pub ball: Ball,
    /// The ball's speed, as the setup's bounce measures it.
    pub pace: f32,
    /// Ticks until the serve; 0 while the ball is in play.
    pub serve_in: u32,
    /// The direction of the coming serve.
    pub serve: Vec2,
    /// Paddle hits since the serve.
    pub hits: u32,
    pub last_hitter: Option<usize>,
    pub scores: [u32; 2],
    pub lives: [u32; 2],
    pub bricks: ArrayVec<Brick, MAX_BRICKS>,
    pub pickup: Option<Pickup>,
    /// Ticks until the paddles return to their normal length.
    pub resize_left: u32,
    pickup_wait: u32,
    brick_wait: u32,
    last_id: u32,
    /// What the ball hit in the last tick.
    contacts: ArrayVec<(Contact, Body), MAX_CONTACTS>,
    rng: Rng,
}

fn walls() -> [Body; 2] {
    [(2, Vec2::NEG_Y), (3, Vec2::Y)].map(|(id, side)| Body::wall(BodyId(id), FIELD, side))
}

impl Simulation for Rally {
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        setup.check()?;
        let mut game = Self {
            setup: setup.clone(),
            paddles: setup.paddles.map(|paddle| Paddle {
                y: [FIELD.center().y; 2],
                length: paddle.length,
                hesitating: false,
            }),
            ball: Ball::new(FIELD.center(), Vec2::ZERO, BALL_RADIUS),
            pace: 0.0,
            serve_in: 0,
            serve: Vec2::ZERO,
            hits: 0,
            last_hitter: None,
            scores: [0; 2],
            lives: [if let Scoring::Lives(lives) = setup.scoring { lives } else { 0 }; 2],
            bricks: ArrayVec::new(),
            pickup: None,
            resize_left: 0,
            pickup_wait: 0,
            brick_wait: 0,
            last_id: BALL.0,
            contacts: ArrayVec::new(),
            rng: Rng::new(seed),
        };
        game.ready_serve(None);
        game.schedule_pickup();
        game.schedule_bricks();
        Ok(game)
    }

    fn step(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        self.move_paddles(inputs);
        self.move_ball(events);
        self.judge(events);
    }

    /// A ball that has gone out stays out, with no point given, while the paddles go on moving.
    fn guess(&mut self, inputs: &[Input], _: &Workers, events: &mut Vec<Event>) -> bool {
        self.move_paddles(inputs);
        if self.is_ball_out() {
            self.ball.previous = self.ball.position;
        } else {
            self.move_ball(events);
        }
        self.is_ball_out()
    }

    fn seats(&self) -> usize {
        2
    }

    fn scores(&self) -> Vec<u32> {
        self.scores[..if self.setup.house.is_some() { 1 } else { 2 }].to_vec()
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = (0..2).find(|&seat| match self.setup.scoring {
            Scoring::Points(target) => Some(self.scores[seat]) == target,
            Scoring::Lives(_) => self.lives[1 - seat] == 0,
        })?;
        Some(if self.setup.house.is_some() { Outcome::Over } else { Outcome::won_by(winner) })
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.point(self.ball.position)
            .point(self.ball.velocity)
            .float(self.pace)
            .int(self.serve_in)
            .point(self.serve)
            .int(self.hits);
        sum.int(self.last_hitter.map_or(0, |seat| seat as u32 + 1))
            .int(self.resize_left)
            .int(self.pickup_wait)
            .int(self.brick_wait);
        for (seat, paddle) in self.paddles.iter().enumerate() {
            sum.float(paddle.y[1]).float(paddle.length).int(self.scores[seat]).int(self.lives[seat]);
        }
        for brick in &self.bricks {
            sum.point(brick.body.center);
        }
        if let Some(pickup) = &self.pickup {
            sum.int(pickup.gift as u32).point(pickup.body.center).int(pickup.age);
        }
        sum.finish()
    }

    fn probe(&self, probe: &mut Probe) {
        probe.bodies.extend(walls().into_iter().chain([
            self.paddle_body(0),
            self.paddle_body(1),
            self.ball.body(BALL),
        ]));
        probe.bodies.extend(self.bricks.iter().map(|brick| brick.body).chain(self.pickup.map(|pickup| pickup.body)));
        // So few bodies need no more of a broad phase than one cell.
        probe.cells.push(FIELD);
        for &(contact, body) in &self.contacts {
            if body.id > BALL {
                probe.bodies.push(body);
            }
            probe.touches.push(Touch { bodies: [BALL, body.id], point: contact.point });
        }
    }
}

impl Rally {
    pub fn paddle_body(&self, seat: usize) -> Body {
        let Paddle { y, length, .. } = self.paddles[seat];
        let [from, to] = y.map(|y| vec2(PADDLE_X[seat], y));
        Body::capsule(BodyId(seat as u32), from, to, vec2(PADDLE_HALF_WIDTH, length / 2.0))
    }

    /// Whether the ball is in play and heading for `seat`.
    pub fn approaches(&self, seat: usize) -> bool {
        self.ball.velocity.dot(FRONTS[seat]) < 0.0
    }

    fn is_ball_out(&self) -> bool {
        !(-BALL_RADIUS..=FIELD.max.x + BALL_RADIUS).contains(&self.ball.position.x)
    }

    fn move_paddles(&mut self, inputs: &[Input]) {
        for seat in 0..2 {
            self.move_paddle(seat, inputs.get(seat).copied().unwrap_or_default());
        }
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
        self.contacts.clear();
        if self.serve_in == 0 {
            self.fly_ball(events);
        } else if counts_down(&mut self.serve_in) {
            self.ball.velocity = self.setup.velocity(self.serve, self.pace);
            events.push(Event::Serve { vx: self.ball.velocity.x, vy: self.ball.velocity.y });
        }
        self.run_extras(events);
    }

    fn move_paddle(&mut self, seat: usize, input: Input) {
        let paddle = &mut self.paddles[seat];
        let setup = self.setup.paddles[seat];
        let from = paddle.y[1];
        let wanted = Steer::from(input).apply(from, setup.speed);
        let reached = if setup.leaps { wanted } else { wanted.clamp(from - setup.speed, from + setup.speed) };
        paddle.y = [from, reached.clamp(paddle.length / 2.0, FIELD.max.y - paddle.length / 2.0)];
        paddle.hesitating = input.holds(HESITATE);
    }

    fn ready_serve(&mut self, loser: Option<usize>) {
        let side = match (self.setup.serve_to, loser) {
            (ServeTo::Left, _) => -1.0,
            (ServeTo::Loser, Some(seat)) => -FRONTS[seat].x,
            (ServeTo::Loser | ServeTo::Either, _) => self.rng.sign(),
        };
        self.serve = self.setup.serve(&mut self.rng) * vec2(side, 1.0);
        self.ball = Ball::new(FIELD.center(), Vec2::ZERO, BALL_RADIUS);
        self.serve_in = 3 * BEAT;
        self.pace = self.setup.serve_pace;
        self.hits = 0;
        self.last_hitter = None;
    }

    fn fly_ball(&mut self, events: &mut Vec<Event>) {
        let mut ball = self.ball;
        flight::fly(&mut ball, &mut Flight { game: self, events });
        for (seat, front) in FRONTS.into_iter().enumerate() {
            paddle::clear(&mut ball, &self.paddle_body(seat), front);
        }
        self.ball = ball;
    }

    fn return_ball(&mut self, seat: usize, place: f32, ball: &mut Ball) {
        self.hits += 1;
        self.last_hitter = Some(seat);
        self.pace = self.setup.quicken(self.pace, self.hits);
        ball.velocity = self.setup.rebound(place, self.pace) * vec2(FRONTS[seat].x, 1.0);
        if self.has_lives(seat) {
            self.scores[seat] = self.scores[seat].saturating_add(POINTS_PER_RETURN);
        }
    }

    /// Whether `seat` plays for lives and scores by its returns.
    pub fn has_lives(&self, seat: usize) -> bool {
        matches!(self.setup.scoring, Scoring::Lives(_)) && (seat == 0 || self.setup.house.is_none())
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if !self.is_ball_out() {
            return;
        }
        let place = self.ball.position;
        let (winner, loser) = if place.x < 0.0 { (1, 0) } else { (0, 1) };
        events.push(Event::Point { seat: winner + 1, place: place.clamp(FIELD.min, FIELD.max) });
        if matches!(self.setup.scoring, Scoring::Points(_)) {
            self.scores[winner] = self.scores[winner].saturating_add(1);
        } else if self.has_lives(loser) {
            self.lives[loser] -= 1;
            events.push(Event::LifeLost { seat: loser + 1 });
        }
        self.restore_paddles();
        self.ready_serve(Some(loser));
    }
}

struct Flight<'a> {
    game: &'a mut Rally,
    events: &'a mut Vec<Event>,
}

impl Course for Flight<'_> {
    fn limits(&self) -> Aabb {
        Aabb::new(vec2(f32::MIN, BALL_RADIUS), vec2(f32::MAX, FIELD.max.y - BALL_RADIUS))
    }

    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        for body in walls()
            .iter()
            .chain(self.game.bricks.iter().map(|brick| &brick.body))
            .filter(|body| body.bounds().overlaps(area))
        {
            visit(body);
        }
    }

    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body)) {
        visit(&self.game.paddle_body(usize::from(ball.velocity.x > 0.0)));
    }

    fn strike(&mut self, ball: &mut Ball, &contact: &Contact, _: bool) -> Response {
        let Self { game, events } = self;
        let (body, response) = if let Some(index) = game.bricks.iter().position(|brick| brick.body.id == contact.body) {
            let Brick { body, .. } = game.bricks.remove(index);
            ball.velocity.x = -ball.velocity.x.abs();
            events.push(Event::BrickDestroyed { place: body.center });
            (body, Response::Sent)
        } else if let Some(wall) = walls().into_iter().find(|wall| wall.id == contact.body) {
            events.push(Event::WallHit { contact });
            (wall, Response::Reflect)
        } else {
            let seat = contact.body.0 as usize;
            let body = game.paddle_body(seat);
            if let Some(place) = paddle::meet(ball, &contact, &body, FRONTS[seat]) {
                game.return_ball(seat, place, ball);
                events.push(Event::PaddleHit { seat: seat + 1, vx: ball.velocity.x, vy: ball.velocity.y, contact });
            }
            (body, Response::Sent)
        };
        game.contacts.push((contact, body));
        response
    }
}

#[cfg(test)]
mod tests;
