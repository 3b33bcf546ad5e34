//! One ball's tick. It reads the field as it was at the start of the tick and changes only the ball, so any number can
//! run at once.

use arrayvec::ArrayVec;

use crate::games::arkanoid::common::sim::{BALL_RADIUS, FIELD, PADDLE, UP, nudge};
use crate::sim::flight::{self, Ball, Course, MAX_CONTACTS, Response};
use crate::sim::{Aabb, Body, Contact, Quadtree, paddle};

/// A ball in play.
#[derive(Clone, Debug)]
pub struct Flyer {
    pub id: u32,
    pub ball: Ball,
    /// Ticks since it touched the paddle or damaged a brick.
    pub idle: u32,
    /// What it hit in the last tick, in order.
    pub hits: ArrayVec<Contact, MAX_CONTACTS>,
}

/// Everything that a ball can hit.
pub struct Field<'a> {
    pub walls: [Body; 3],
    pub bricks: &'a [Body],
    pub tree: &'a Quadtree,
    pub paddle: Body,
    /// In radians.
    pub tip_angle: f32,
    pub seed: u64,
}

impl Field<'_> {
    pub fn fly(&self, flyer: &mut Flyer) {
        flyer.hits.clear();
        flyer.idle += 1;
        nudge(&mut flyer.ball, flyer.idle, [self.seed, flyer.id.into()]);
        flight::fly(&mut flyer.ball, &mut Flight { field: self, hits: &mut flyer.hits });
        paddle::clear(&mut flyer.ball, &self.paddle, UP);
    }
}

struct Flight<'a> {
    field: &'a Field<'a>,
    hits: &'a mut ArrayVec<Contact, MAX_CONTACTS>,
}

impl Course for Flight<'_> {
    fn limits(&self) -> Aabb {
        let inside = FIELD.grown(-BALL_RADIUS);
        Aabb { max: inside.max.with_y(f32::MAX), ..inside }
    }

    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body)) {
        for wall in self.field.walls.iter().filter(|wall| wall.bounds().overlaps(area)) {
            visit(wall);
        }
        self.field.tree.query(area, &mut |index| visit(&self.field.bricks[index]));
    }

    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body)) {
        if ball.velocity.y > 0.0 {
            visit(&self.field.paddle);
        }
    }

    fn strike(&mut self, ball: &mut Ball, contact: &Contact, fresh: bool) -> Response {
        if contact.body != PADDLE {
            if fresh {
                self.hits.push(*contact);
            }
            return Response::Reflect;
        }
        let in_time = paddle::send(ball, contact, &self.field.paddle, UP, self.field.tip_angle);
        if in_time {
            self.hits.push(*contact);
        }
        Response::Sent
    }
}
