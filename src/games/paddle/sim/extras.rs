//! What appears on the field: Pong's power-ups, and Ninja's bricks and bonuses.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::setup::{BALL_RADIUS, Extras, FIELD};
use super::{Event, MAX_LIVES, Rally};
use crate::sim::{Body, BodyId, Motion, Path, sweep, ticks};

pub const PICKUP_RADIUS: f32 = 25.0;
/// How long a paddle keeps a changed length.
pub const RESIZE_TICKS: u32 = ticks(10);
pub const MAX_BRICKS: usize = 12;
const BRICK_HALF: Vec2 = vec2(13.0, 36.0);
const GROWN: f32 = 1.5;
const SHRUNK: f32 = 2.0 / 3.0;
/// How long a power-up waits to be touched.
const POWER_UP_LIFE: u32 = ticks(14);
const BONUS_SPEED: f32 = 3.5;
/// What the slow ball bonus multiplies the pace by.
const SLOWED: f32 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    Grow,
    Shrink,
    GrowOpponent,
    ShrinkOpponent,
    ClearBricks,
    ExtraLife,
    SlowBall,
}

const POWER_UPS: [Gift; 4] = [Gift::Grow, Gift::Shrink, Gift::GrowOpponent, Gift::ShrinkOpponent];
const BONUSES: [Gift; 5] = [Gift::Grow, Gift::Shrink, Gift::ClearBricks, Gift::ExtraLife, Gift::SlowBall];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub gift: Gift,
    /// Its shape and its motion in the last tick.
    pub body: Body,
    pub age: u32,
    /// The age at which it goes.
    pub life: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub body: Body,
    pub age: u32,
}

impl Rally {
    fn next_id(&mut self) -> BodyId {
        self.last_id += 1;
        BodyId(self.last_id)
    }

    pub(super) fn schedule_pickup(&mut self) {
        self.pickup_wait = match self.setup.extras {
            Extras::None => 0,
            Extras::PowerUps => self.rng.whole(ticks(3), ticks(7)),
            Extras::Ninja => self.rng.whole(ticks(5), ticks(12)),
        };
    }

    pub(super) fn schedule_bricks(&mut self) {
        self.brick_wait = if self.setup.extras == Extras::Ninja { self.rng.whole(300, 500) } else { 0 };
    }

    pub(super) fn run_extras(&mut self, events: &mut Vec<Event>) {
        if counts_down(&mut self.resize_left) {
            self.restore_paddles();
        }
        for brick in &mut self.bricks {
            brick.age = brick.age.saturating_add(1);
        }
        if counts_down(&mut self.brick_wait) {
            self.spawn_bricks(events);
            self.schedule_bricks();
        }
        self.run_pickup(events);
        if counts_down(&mut self.pickup_wait) {
            self.spawn_pickup();
        }
    }

    pub(super) fn restore_paddles(&mut self) {
        self.resize_left = 0;
        for seat in 0..2 {
            self.paddles[seat].length = self.setup.paddles[seat].length;
        }
    }

    fn spawn_bricks(&mut self, events: &mut Vec<Event>) {
        const TRIES: usize = 40;
        let before = self.bricks.len();
        let wanted = (before + self.rng.whole(2, 4) as usize).min(MAX_BRICKS);
        for _ in 0..TRIES {
            if self.bricks.len() == wanted {
                break;
            }
            let center = vec2(self.rng.between(480.0, 860.0), self.rng.between(50.0, FIELD.max.y - 50.0));
            // Not on another brick, on the ball, or where the next serve starts.
            let room = Body::block(BodyId(0), center, BRICK_HALF).bounds().grown(12.0);
            let clear_of = |point: Vec2| !room.grown(5.0 * BALL_RADIUS).contains(point);
            if clear_of(self.ball.position)
                && clear_of(FIELD.center())
                && !self.bricks.iter().any(|brick| brick.body.bounds().overlaps(room))
            {
                let body = Body::block(self.next_id(), center, BRICK_HALF);
                self.bricks.push(Brick { body, age: 0 });
            }
        }
        if self.bricks.len() > before {
            events.push(Event::BricksSpawned { count: self.bricks.len() - before });
        }
    }

    fn spawn_pickup(&mut self) {
        let (gifts, x, drift, life): (&[Gift], _, _, _) = match self.setup.extras {
            Extras::Ninja => (&BONUSES, 900.0, Vec2::NEG_X * BONUS_SPEED, (950.0 / BONUS_SPEED) as u32),
            _ => (&POWER_UPS, self.rng.between(340.0, 940.0), Vec2::ZERO, POWER_UP_LIFE),
        };
        let place = vec2(x, self.rng.between(90.0, FIELD.max.y - 90.0));
        let gift = gifts[self.rng.below(gifts.len() as u32) as usize];
        let body = Body::capsule(self.next_id(), place, place + drift, Vec2::splat(PICKUP_RADIUS));
        self.pickup = Some(Pickup { gift, body, age: 0, life });
    }

    fn run_pickup(&mut self, events: &mut Vec<Event>) {
        let Some(pickup) = &mut self.pickup else { return };
        pickup.body.center = pickup.body.pose(1.0).0;
        pickup.age += 1;
        let Pickup { gift, body, age, life } = *pickup;
        let taker = if body.motion == Motion::Slide(Vec2::ZERO) {
            let touched = self.serve_in == 0 && meets(&self.ball.body(BodyId(0)), &body);
            self.last_hitter.filter(|_| touched)
        } else {
            meets(&body, &self.paddle_body(0)).then_some(0)
        };
        if let Some(seat) = taker {
            events.push(Event::PowerUp { seat: seat + 1, kind: gift, place: body.center });
            self.give(gift, seat, events);
        }
        if taker.is_some() || age >= life {
            self.pickup = None;
            self.schedule_pickup();
        }
    }

    pub(super) fn give(&mut self, gift: Gift, seat: usize, events: &mut Vec<Event>) {
        let mut resize = |seat: usize, by: f32| {
            self.paddles[seat].length = self.setup.paddles[seat].length * by;
            self.resize_left = RESIZE_TICKS;
        };
        match gift {
            Gift::Grow => resize(seat, GROWN),
            Gift::Shrink => resize(seat, SHRUNK),
            Gift::GrowOpponent => resize(1 - seat, GROWN),
            Gift::ShrinkOpponent => resize(1 - seat, SHRUNK),
            Gift::ClearBricks => {
                events.extend(self.bricks.drain(..).map(|brick| Event::BrickDestroyed { place: brick.body.center }))
            }
            Gift::ExtraLife => self.lives[seat] = (self.lives[seat] + 1).min(MAX_LIVES),
            Gift::SlowBall if self.serve_in > 0 => self.pace = self.setup.serve_pace * SLOWED,
            Gift::SlowBall => {
                self.pace = self.pace.max(self.setup.serve_pace) * SLOWED;
                self.ball.velocity = self.setup.velocity(self.ball.velocity, self.pace);
            }
        }
    }
}

/// Runs a timer that is off at 0, and returns whether it has just run out.
pub(super) fn counts_down(timer: &mut u32) -> bool {
    let expires = *timer == 1;
    *timer = timer.saturating_sub(1);
    expires
}

/// Whether a round body touches another at any moment of the tick.
fn meets(round: &Body, other: &Body) -> bool {
    let path =
        Path { origin: round.center, velocity: round.velocity_at(round.center), radius: round.corner, start: 0.0 };
    other.distance(path.origin, 0.0).0 <= path.radius || sweep(&path, other).is_some()
}
