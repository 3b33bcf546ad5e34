//! One ball's tick in a swarm, among all that it can hit.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::RADIUS;
use super::clearing::Clearing;
use super::fountain::Fountain;
use super::hoop::Mouth;
use super::wall::{self, Wall};
use crate::games::arkanoid::common::sim::{FIELD, PADDLE, PADDLE_HALF_HEIGHT, PADDLE_Y, UP, nudge};
use crate::sim::flight::{self, Ball, Course, Response};
use crate::sim::{Aabb, Body, BodyId, Contact, paddle};

/// All that the balls have in common in one tick.
pub struct Field<'a> {
    /// Which tick, counted from the launch.
    pub now: u16,
    pub walls: [Body; 3],
    pub wall: &'a Wall,
    pub paddle: Body,
    pub paddle_bounds: Aabb,
    /// Whether it has moved further than the clearing counts on.
    pub has_paddle_leapt: bool,
    pub tip_angle: f32,
    pub clearing: &'a Clearing,
    pub fountain: Fountain,
    pub mouth: Mouth,
}

/// What a ball has met in a tick.
#[derive(Default)]
pub struct Met {
    pub bricks: ArrayVec<u16, 4>,
    pub is_returned: bool,
    pub last: Option<BodyId>,
}

impl Field<'_> {
    #[inline]
    pub fn fly(&self, ball: &mut Ball) -> Met {
        let reach = ball.velocity.abs().element_sum() + 3.0 * RADIUS;
        let around = Aabb::around(ball.position, Vec2::splat(reach));
        let mut is_by_a_rotor = false;
        for rotor in &self.wall.rotors {
            is_by_a_rotor |= (ball.position - rotor.center).abs().max_element() < reach + wall::ROTOR_REACH + 0.1;
        }
        let is_by_a_wall = around.min.cmple(FIELD.min).any() | (around.max.x >= FIELD.max.x);
        let has_fittings = is_by_a_wall || is_by_a_rotor && self.wall.rotors_near(around).next().is_some();
        let bricks_only = (!has_fittings).then_some(around);
        let mut flight = Flight { field: self, bricks_only, met: Met::default() };
        flight::fly(ball, &mut flight);
        if ball.position.y + 2.0 * RADIUS > self.paddle_bounds.min.y {
            paddle::clear(ball, &self.paddle, UP);
        }
        // A flat ball is steepened only here, which it reaches at each side wall.
        if flight.met.last.is_some_and(|body| body < PADDLE) {
            for _ in 0..12 {
                let before = ball.velocity;
                nudge(ball, 0, [0; 2]);
                if ball.velocity == before {
                    break;
                }
            }
        }
        flight.met
    }

    /// Visits the walls and the rotors that may reach into `area`.
    #[inline(never)]
    fn fittings(&self, area: Aabb, visit: &mut dyn FnMut(&Body)) {
        let reached = [area.min.x <= FIELD.min.x, area.max.x >= FIELD.max.x, area.min.y <= FIELD.min.y];
        for (wall, is_reached) in self.walls.iter().zip(reached) {
            if is_reached {
                visit(wall);
            }
        }
        for rotor in self.wall.rotors_near(area) {
            visit(rotor);
        }
    }
}

struct Flight<'a> {
    field: &'a Field<'a>,
    /// An area around the ball that has no other solids.
    bricks_only: Option<Aabb>,
    met: Met,
}

impl Course for Flight<'_> {
    #[inline]
    fn limits(&self) -> Aabb {
        let inside = FIELD.grown(-RADIUS);
        Aabb { max: inside.max.with_y(f32::MAX), ..inside }
    }

    /// `visit` is compiled into the loop over bricks, where it is known that they are still, upright and sharp.
    #[inline(always)]
    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        if !self.bricks_only.is_some_and(|known| known.min.cmple(area.min).all() & known.max.cmpge(area.max).all()) {
            self.field.fittings(area, visit);
        }
        self.field.wall.bricks(area, visit);
    }

    #[inline]
    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body)) {
        let is_low = ball.position.y + ball.velocity.y + 2.0 * RADIUS > PADDLE_Y - PADDLE_HALF_HEIGHT;
        if is_low && ball.velocity.y > 0.0 {
            visit(&self.field.paddle);
        }
    }

    #[inline]
    fn strike(&mut self, ball: &mut Ball, contact: &Contact, fresh: bool) -> Response {
        self.met.last = Some(contact.body);
        if contact.body == PADDLE {
            let in_time = paddle::send(ball, contact, &self.field.paddle, UP, self.field.tip_angle);
            self.met.is_returned |= in_time;
            return Response::Sent;
        }
        // A ball that hits more bricks than this in a tick is wedged.
        if let Some(index) = wall::index_of(contact.body)
            && fresh
            && !self.met.bricks.is_full()
        {
            self.met.bricks.push(index);
        }
        Response::Reflect
    }
}
