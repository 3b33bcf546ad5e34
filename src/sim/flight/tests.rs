//! The hard cases of a ball among bodies.

use glam::vec2;

use super::*;
use crate::sim::{Motion, Rng};

const RADIUS: f32 = 9.0;
const FIELD: Aabb = Aabb::new(Vec2::ZERO, vec2(960.0, 720.0));

/// A closed field with bodies in it, which notes each fresh hit.
pub(crate) struct Room {
    pub bodies: Vec<Body>,
    pub hits: Vec<BodyId>,
}

impl Room {
    pub fn new(bodies: &[Body]) -> Self {
        let sides = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];
        let walls = (100..).zip(sides).map(|(id, side)| Body::wall(BodyId(id), FIELD, side));
        Self { bodies: bodies.iter().copied().chain(walls).collect(), hits: Vec::new() }
    }

    pub fn tick(&mut self, ball: &mut Ball) {
        let speed = ball.velocity.length();
        fly(ball, self);
        assert!((ball.velocity.length() - speed).abs() <= speed * 1e-4, "speed changed: {ball:?}");
        for body in &mut self.bodies {
            assert!(body.distance(ball.position, 1.0).0 > RADIUS - 0.02, "{ball:?} is inside {body:?}");
            (body.center, body.axis) = body.pose(1.0);
        }
    }
}

impl Course for Room {
    fn limits(&self) -> Aabb {
        FIELD.grown(-RADIUS)
    }

    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        for body in self.bodies.iter().filter(|body| body.bounds().overlaps(area)) {
            visit(body);
        }
    }

    fn paddles(&self, _: &Ball, _: &mut impl FnMut(&Body)) {}

    fn strike(&mut self, _: &mut Ball, contact: &Contact, fresh: bool) -> Response {
        self.hits.extend(fresh.then_some(contact.body));
        Response::Reflect
    }
}

fn brick(id: u32, x: f32, y: f32) -> Body {
    Body::block(BodyId(id), vec2(x, y), vec2(42.0, 15.0))
}

fn blade(id: u32, pivot: Vec2, degrees: f32) -> Body {
    let motion = Motion::Spin { pivot, rate: degrees.to_radians() };
    Body { half: vec2(100.0, 15.0), motion, ..brick(id, pivot.x, pivot.y) }
}

#[test]
fn a_shot_at_a_seam_reflects_once_as_from_a_flat_wall() {
    for across in [-2.9, -1.0, 0.0, 0.5, 2.9] {
        for velocity in [vec2(0.0, -6.0), vec2(3.0, -5.0), vec2(-100.0, -120.0)] {
            let mut room = Room::new(&[brick(1, 435.0, 100.0), brick(2, 525.0, 100.0)]);
            let mut ball = Ball::new(vec2(480.0 + across, 124.0) - velocity * 0.5, velocity, RADIUS);
            room.tick(&mut ball);
            room.tick(&mut ball);
            assert_eq!(room.hits.len(), 1);
            assert!(ball.velocity.abs_diff_eq(velocity * vec2(1.0, -1.0), 0.01), "{across}: {ball:?}");
        }
    }
}

#[test]
fn a_tie_goes_to_the_lower_id_whatever_the_search_order() {
    let left = brick(7, 435.0, 100.0);
    let right = brick(3, 525.0, 100.0);
    for bodies in [[left, right], [right, left]] {
        let mut room = Room::new(&bodies);
        room.tick(&mut Ball::new(vec2(480.0, 127.0), vec2(0.0, -6.0), RADIUS));
        assert_eq!(room.hits, [BodyId(3)]);
    }
}

#[test]
fn a_shot_into_an_inner_corner_comes_straight_back() {
    for speed in [6.0, 18.0, 360.0] {
        for degrees in 1..90 {
            let velocity = -Vec2::from_angle((degrees as f32).to_radians()) * speed;
            let start = Vec2::splat(RADIUS) - velocity * 0.5;
            let mut ball = Ball::new(start, velocity, RADIUS);
            Room::new(&[]).tick(&mut ball);
            assert!(ball.velocity.abs_diff_eq(-velocity, speed * 1e-4));
            assert!(ball.position.abs_diff_eq(start, 0.05));
        }
    }
}

#[test]
fn every_hit_on_a_brick_corner_bounces_and_no_near_miss_does() {
    let corner = vec2(522.0, 375.0);
    for speed in [6.0, 18.0, 360.0] {
        for degrees in 1..90 {
            let outward = Vec2::from_angle((degrees as f32).to_radians());
            for (clearance, hits) in [(-0.05, 1), (0.05, 0)] {
                let velocity = outward.perp() * speed;
                let mut room = Room::new(&[brick(1, 480.0, 360.0)]);
                room.tick(&mut Ball::new(corner + outward * (RADIUS + clearance) - velocity * 0.5, velocity, RADIUS));
                assert_eq!(room.hits.len(), hits, "{speed} at {degrees}°, {clearance} clear");
            }
        }
    }
}

#[test]
fn a_spinning_brick_strikes_a_slow_ball_and_does_not_swallow_it() {
    let mut room = Room::new(&[blade(1, vec2(480.0, 360.0), 1.0)]);
    let mut ball = Ball::new(vec2(570.0, 390.0), vec2(0.0, 0.1), RADIUS);
    for _ in 0..20 {
        room.tick(&mut ball);
    }
    assert_eq!(room.hits, [BodyId(1)]);
    // Alone it would have drifted 2 units; the blade turned 20°.
    assert!(ball.position.y > 410.0);
}

#[test]
fn a_pinched_ball_stays_in_the_field_and_outside_every_solid() {
    let two_rotors = [blade(1, vec2(380.0, 360.0), 1.0), blade(2, vec2(585.0, 360.0), -1.0)];
    let rotor_and_wall = [blade(1, vec2(103.0, 360.0), 1.0)];
    let press = [Body { half: vec2(42.0, 200.0), motion: Motion::Slide(vec2(-0.5, 0.0)), ..brick(1, 120.0, 360.0) }];
    let mut rng = Rng::new(5);
    for (bodies, x) in [(&two_rotors[..], 482.0), (&rotor_and_wall, 12.0), (&press, 30.0)] {
        for _ in 0..60 {
            let mut room = Room::new(bodies);
            let velocity = Vec2::from_angle(rng.between(0.0, 6.3)) * [0.2, 6.0, 18.0][rng.below(3) as usize];
            let mut ball = Ball::new(vec2(x, 360.0 + rng.sign() * rng.between(30.0, 70.0)), velocity, RADIUS);
            for _ in 0..200 {
                room.tick(&mut ball);
                assert!(FIELD.contains(ball.position));
            }
        }
    }
}
