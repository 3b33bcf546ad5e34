//! The balls, and the shots of the paddle's gun.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::brick::Kind;
use super::capsule::Capsule;
use super::machines::Machine;
use super::paddles::{MAX_PADDLES, Paddle};
use super::wall::Wall;
use super::{COURT, Campaign, Event, boss};
use crate::games::arkanoid::common::sim::{BALL_RADIUS, Hit, LAUNCH, PADDLE_HALF_HEIGHT, UP, nudge, perch};
use crate::sim::flight::{self, Ball, Course, MAX_CONTACTS, Response};
use crate::sim::{Aabb, Body, BodyId, Contact, Input, Path, paddle, sweep, ticks};

pub const FLOOR_Y: f32 = 712.0;
pub const MAX_BALLS: usize = 24;
/// After this long without touching the paddle or damaging a brick, a ball's bounces are shaken up.
const RESTLESS: u32 = ticks(5);
/// After this long it is brought back to the paddle, since a level may have a trap that it would never leave.
const TRAPPED: u32 = ticks(14);
/// How far from the normal a chaotic bounce may go, in radians.
const CHAOS: f32 = 1.2;
const WEAK_CHANCE: f32 = 0.4;
pub const SHOT_SPEED: f32 = 15.0;
const SHOT_EVERY: u32 = 14;
/// In a level with a par, a ball that waits for its first launch swings this far to each side, this fast.
const SWING: f32 = 0.6;
const SWING_RATE: f32 = 0.035;

#[derive(Clone, Debug)]
pub struct Flyer {
    pub id: u32,
    pub ball: Ball,
    /// Where it is on the paddle, from -1 to 1, while it waits there.
    pub held: Option<f32>,
    /// Ticks since it touched the paddle or damaged a brick.
    pub idle: u32,
    pub hits: ArrayVec<Contact, MAX_CONTACTS>,
    /// Whose paddle it waits on, or touched last.
    pub seat: usize,
    /// Whether it has hit a bumper since, and the ticks that are left of that kick.
    pub is_sparked: bool,
    pub(super) kick: u32,
    pub(super) is_in_portal: bool,
}

impl Flyer {
    pub(super) fn warp(&mut self, to: Vec2, events: &mut Vec<Event>) {
        events.push(Event::Warped { ball: self.id, ends: [self.ball.position, to] });
        self.ball = Ball::new(to, self.ball.velocity, BALL_RADIUS);
        self.is_in_portal = true;
    }
}

/// The left, right and top walls, and the floor.
pub fn walls() -> [Body; 4] {
    let court = Aabb { max: COURT.max.with_y(FLOOR_Y), ..COURT };
    [(0, Vec2::NEG_X), (1, Vec2::X), (2, UP), (4, Vec2::Y)].map(|(id, side)| Body::wall(BodyId(id), court, side))
}

struct Flight<'a> {
    walls: &'a [Body],
    game: &'a Campaign,
    paddles: &'a [Body],
    /// Whether only the bricks that nothing breaks are in the ball's way.
    energy: bool,
    tip_angle: f32,
    hits: &'a mut ArrayVec<Contact, MAX_CONTACTS>,
}

impl Course for Flight<'_> {
    fn limits(&self) -> Aabb {
        let inside = COURT.grown(-BALL_RADIUS);
        Aabb { max: inside.max.with_y(f32::MAX), ..inside }
    }

    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        for wall in self.walls.iter().filter(|wall| wall.bounds().overlaps(area)) {
            visit(wall);
        }
        let wall = &self.game.wall;
        wall.tree.query(area, &mut |found| {
            let cell = &wall.cells[wall.solid[found]];
            if cell.brick.is_some_and(|brick| !self.energy || brick.stops_all()) {
                visit(&cell.body);
            }
        });
        for body in self.game.round_bodies().filter(|body| body.bounds().overlaps(area)) {
            visit(&body);
        }
    }

    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body)) {
        for paddle in self.paddles.iter().filter(|_| ball.velocity.y > 0.0) {
            visit(paddle);
        }
    }

    fn strike(&mut self, ball: &mut Ball, contact: &Contact, fresh: bool) -> Response {
        let Some(paddle) = self.paddles.iter().find(|paddle| paddle.id == contact.body) else {
            if fresh {
                self.hits.push(*contact);
            }
            return Response::Reflect;
        };
        let in_time = paddle::send(ball, contact, paddle, UP, self.tip_angle);
        if in_time {
            self.hits.push(*contact);
        }
        Response::Sent
    }
}

impl Campaign {
    /// Those of the machines, and the boss's.
    pub(super) fn round_bodies(&self) -> impl Iterator<Item = Body> {
        let machines = self.machines.iter().enumerate().filter_map(|(index, machine)| machine.body(index));
        machines.chain(self.boss.iter().map(boss::Boss::body))
    }

    /// Where a ball that is held at `place` on the paddle of a `seat` is.
    fn perch(&self, seat: usize, place: f32) -> Vec2 {
        perch(self.paddles[seat].x[1] + place * (self.paddle_body(seat).half.x - PADDLE_HALF_HEIGHT))
    }

    /// Which way a ball leaves `place` on the paddle.
    pub fn aim(&self, place: f32) -> Vec2 {
        Vec2::from_angle(place * self.setup.tuning.tip_angle.to_radians()).rotate(UP)
    }

    /// Puts another ball on a paddle, which `waits` there or leaves at once. Two paddles take turns.
    pub(super) fn serve(&mut self, waits: bool) {
        let place = self.rng.sign() * self.rng.between(0.15, 0.4);
        let seat = self.balls_made as usize % self.paddles.len();
        let flyer = Flyer {
            id: self.balls_made,
            ball: Ball::new(self.perch(seat, place), self.aim(place) * self.speed(), BALL_RADIUS),
            held: waits.then_some(place),
            idle: 0,
            hits: ArrayVec::new(),
            seat,
            is_sparked: false,
            kick: 0,
            is_in_portal: false,
        };
        if !self.balls.is_full() {
            self.balls.push(flyer);
            self.balls_made += 1;
        }
    }

    pub(super) fn move_balls(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        // The order is kept, so that each ball finds the bricks as those before it have left them.
        for index in 0..self.balls.len() {
            let mut flyer = self.balls[index].clone();
            flyer.hits.clear();
            if let Some(place) = flyer.held.as_mut().filter(|_| self.has_pulse() && self.flown == 0) {
                let goal = SWING * libm::sinf(self.wall.age() as f32 * SWING_RATE);
                *place += (goal - *place) * 0.2;
            }
            match flyer.held {
                Some(place) => {
                    flyer.ball.previous = flyer.ball.position;
                    flyer.ball.position = self.perch(flyer.seat, place);
                    flyer.ball.velocity = self.aim(place);
                    if inputs[flyer.seat].holds(LAUNCH) {
                        flyer.held = None;
                        events.push(Event::Launch);
                    }
                }
                None => self.fly(&mut flyer),
            }
            self.balls[index] = flyer.clone();
            for contact in flyer.hits.clone() {
                self.answer(&mut flyer, contact, events);
            }
            if self.has(Capsule::EnergyBall) {
                self.burn_through(&mut flyer, events);
            }
            self.pass_portals(&mut flyer, events);
            if flyer.idle >= TRAPPED {
                events.push(Event::BallReturned { from: flyer.ball.position });
                flyer.ball = Ball::new(self.perch(flyer.seat, 0.3), UP, BALL_RADIUS);
                flyer.held = Some(0.3);
                flyer.idle = 0;
            }
            self.balls[index] = flyer;
        }
    }

    fn fly(&self, flyer: &mut Flyer) {
        let walls = walls();
        let paddles: ArrayVec<Body, MAX_PADDLES> = self.solid_seats().map(|seat| self.paddle_body(seat)).collect();
        let floor = self.has(Capsule::Floor) && flyer.ball.position.y <= FLOOR_Y - BALL_RADIUS + 0.1;
        let energy = self.has(Capsule::EnergyBall);
        let tip_angle = self.setup.tuning.tip_angle.to_radians();
        flyer.idle += 1;
        flyer.ball.velocity = flyer.ball.velocity.normalize_or(Vec2::Y) * (self.speed() * flyer.kick_factor());
        flyer.kick = flyer.kick.saturating_sub(1);
        self.follow_wells(flyer);
        self.follow_pulses(&mut flyer.ball);
        nudge(&mut flyer.ball, 0, [0; 2]);
        let walls = if floor { &walls[..] } else { &walls[..3] };
        flight::fly(
            &mut flyer.ball,
            &mut Flight { walls, game: self, paddles: &paddles, energy, tip_angle, hits: &mut flyer.hits },
        );
        for paddle in &paddles {
            paddle::clear(&mut flyer.ball, paddle, UP);
        }
    }

    fn answer(&mut self, flyer: &mut Flyer, contact: Contact, events: &mut Vec<Event>) {
        let hit = Hit { ball: flyer.id, contact };
        if let Some(seat) = Paddle::seat_of(contact.body) {
            let place = (contact.point.x - self.paddles[seat].x[1]) / self.paddle_body(seat).half.x;
            self.combo = 0;
            self.gain_charge();
            flyer.seat = seat;
            flyer.is_sparked = false;
            flyer.idle = 0;
            flyer.held = self.has(Capsule::Sticky).then_some(place.clamp(-1.0, 1.0));
            return events.push(Event::PaddleHit { hit });
        }
        let struck = Wall::index_of(contact.body).and_then(|index| Some((index, self.wall.cells[index].brick?)));
        let chaotic = struck.is_some_and(|(_, brick)| brick.kind == Kind::Chaos || self.has(Capsule::Chaos));
        if chaotic || flyer.idle > RESTLESS {
            let any = Vec2::from_angle(self.rng.between(-CHAOS, CHAOS)).rotate(contact.normal) * self.speed();
            flyer.ball.velocity = if chaotic { any } else { flyer.ball.velocity + any * 0.3 };
        }
        if contact.body == boss::ID {
            return self.strike_boss(flyer, hit, events);
        }
        if let Some(index) = Machine::index_of(contact.body) {
            return self.strike_machine(index, flyer, hit, events);
        }
        let fails = self.has(Capsule::WeakBall) && self.rng.chance(WEAK_CHANCE);
        let Some((index, _)) = struck.filter(|(_, brick)| brick.is_breakable() && !fails) else {
            return events.push(Event::WallHit { hit });
        };
        flyer.idle = 0;
        events.push(Event::BrickHit { hit });
        if self.has(Capsule::ExplosiveBall) { self.destroy(index, true, events) } else { self.damage(index, events) }
    }

    /// Destroys what an energy ball has passed through in the tick.
    fn burn_through(&mut self, flyer: &mut Flyer, events: &mut Vec<Event>) {
        let (Ball { previous, position, .. }, mut touched) = (flyer.ball, ArrayVec::<usize, 16>::new());
        self.wall.tree.query(Aabb::spanning(previous, position).grown(BALL_RADIUS), &mut |found| {
            let cell = &self.wall.cells[self.wall.solid[found]];
            let touches = [0.5, 1.0]
                .into_iter()
                .any(|time| cell.body.distance(previous.lerp(position, time), time).0 < BALL_RADIUS);
            if touches && cell.brick.is_some_and(|brick| !brick.stops_all()) && !touched.is_full() {
                touched.push(self.wall.solid[found]);
            }
        });
        touched.sort_unstable();
        for index in touched {
            flyer.idle = 0;
            self.destroy(index, false, events);
        }
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        let left = self.timers[Capsule::Gun as usize];
        if left > 0 && left.is_multiple_of(SHOT_EVERY) && self.shots.remaining_capacity() >= 2 * self.paddles.len() {
            for seat in 0..self.paddles.len() {
                self.shots.extend([-1.0, 1.0].map(|place| self.perch(seat, place)));
            }
            events.push(Event::Shot);
        }
        for origin in std::mem::take(&mut self.shots) {
            let path = Path { origin, velocity: UP * SHOT_SPEED, radius: 2.0, start: 0.0 };
            let mut first: Option<Contact> = None;
            self.wall.tree.query(path.bounds(), &mut |found| {
                let cell = &self.wall.cells[self.wall.solid[found]];
                let contact = cell.brick.and_then(|_| sweep(&path, &cell.body));
                first =
                    first.into_iter().chain(contact).min_by(|a, b| a.time.total_cmp(&b.time).then(a.body.cmp(&b.body)));
            });
            match first.and_then(|contact| Wall::index_of(contact.body)) {
                Some(index) if self.wall.cells[index].brick.is_some_and(|brick| brick.is_breakable()) => {
                    self.damage(index, events)
                }
                None if path.at(1.0).y > COURT.min.y => self.shots.push(path.at(1.0)),
                _ => {}
            }
        }
    }
}
