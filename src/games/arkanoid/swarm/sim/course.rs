//! One ball's tick in a swarm. It changes only the ball, so any number can run at once.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::RADIUS;
use super::clearing::Clearing;
use super::wall::{self, Wall};
use crate::games::arkanoid::common::sim::{FIELD, PADDLE, UP, nudge};
use crate::sim::flight::{self, Ball, Course, Response};
use crate::sim::{Aabb, Body, BodyId, Contact, paddle};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mote {
    pub ball: Ball,
    /// The ticks until it is served. It is in play at 0.
    pub wait: u16,
    /// Whether the paddle has returned it since it was served, which makes it hit harder.
    pub charged: bool,
    /// Whether it did so in the last tick.
    pub(super) returned: bool,
    /// The bricks that it hit in the last tick.
    #[serde(skip)]
    pub(super) hits: ArrayVec<u16, 4>,
    /// What it last hit in that tick, if anything.
    pub(super) touched: Option<BodyId>,
}

impl Mote {
    pub(super) fn new(ball: Ball) -> Self {
        Self { ball, wait: 0, charged: false, returned: false, hits: ArrayVec::new(), touched: None }
    }
}

/// Everything that a ball can hit.
pub struct Field<'a> {
    pub walls: [Body; 3],
    pub wall: &'a Wall,
    pub paddle: Body,
    /// Where a ball can touch neither the walls nor the paddle.
    pub open: Aabb,
    pub clearing: Clearing,
    pub tip_angle: f32,
}

impl Field<'_> {
    #[inline]
    pub fn fly(&self, mote: &mut Mote) {
        mote.returned = false;
        mote.touched = None;
        mote.hits.clear();
        match mote.wait {
            0 if self.clearing.holds(&mote.ball) => mote.ball.coast(),
            0 => self.fly_close(mote),
            _ => {}
        }
    }

    #[inline(never)]
    fn fly_close(&self, mote: &mut Mote) {
        let Ball { position, velocity, .. } = mote.ball;
        let area = Aabb::spanning(position, position + velocity).grown(RADIUS + 0.01);
        if self.open.contains(area.min) && self.open.contains(area.max) && !self.wall.is_near(area) {
            mote.ball.coast();
        } else {
            self.bounce(mote);
        }
    }

    #[inline(never)]
    fn bounce(&self, mote: &mut Mote) {
        let mut ball = mote.ball;
        flight::fly(&mut ball, &mut Flight { field: self, mote });
        paddle::clear(&mut ball, &self.paddle, UP);
        // A flat ball is steepened only here, which it reaches at each side wall.
        if mote.touched.is_some_and(|body| body < PADDLE) {
            for _ in 0..12 {
                nudge(&mut ball, 0, [0; 2]);
            }
        }
        mote.ball = ball;
    }
}

struct Flight<'a> {
    field: &'a Field<'a>,
    mote: &'a mut Mote,
}

impl Course for Flight<'_> {
    fn limits(&self) -> Aabb {
        let inside = FIELD.grown(-RADIUS);
        Aabb { max: inside.max.with_y(f32::MAX), ..inside }
    }

    #[inline]
    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        let reached = [area.min.x <= FIELD.min.x, area.max.x >= FIELD.max.x, area.min.y <= FIELD.min.y];
        for (wall, _) in self.field.walls.iter().zip(reached).filter(|&(_, reached)| reached) {
            visit(wall);
        }
        self.field.wall.solids(area, visit);
    }

    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body)) {
        if ball.velocity.y > 0.0 && ball.position.y + ball.velocity.y + 2.0 * RADIUS > self.field.open.max.y {
            visit(&self.field.paddle);
        }
    }

    fn strike(&mut self, ball: &mut Ball, contact: &Contact, fresh: bool) -> Response {
        self.mote.touched = Some(contact.body);
        if contact.body == PADDLE {
            let in_time = paddle::send(ball, contact, &self.field.paddle, UP, self.field.tip_angle);
            self.mote.returned |= in_time;
            return Response::Sent;
        }
        // A ball that hits more bricks than this in a tick is wedged.
        if let Some(index) = wall::index_of(contact.body)
            && fresh
            && !self.mote.hits.is_full()
        {
            self.mote.hits.push(index);
        }
        Response::Reflect
    }
}
