//! One tick of a ball's flight among bodies: every bounce in order, ending outside all of them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::body::{Aabb, Body, BodyId};
use super::sweep::{Contact, Path, TOUCH, sweep};

/// A ball that bounces more often than this in one tick is wedged, and waits for the next.
pub const MAX_CONTACTS: usize = 8;
/// How much faster than a surface, in units a tick, a ball leaves it.
const PARTING: f32 = 0.25;
/// A second body this near to a ball at a contact may form a seam with the first.
const SEAM_REACH: f32 = 2.0;
/// Meeting the same body again within this many ticks is the same hit: the body is chasing the ball.
const SAME_HIT_TICKS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub position: Vec2,
    /// Where it was a tick ago, for drawing between ticks.
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// The body last hit, and for how many more ticks that hit lasts.
    pub recent: Option<(BodyId, u8)>,
}

impl Ball {
    pub fn new(position: Vec2, velocity: Vec2, radius: f32) -> Self {
        Self { position, previous: position, velocity, radius, recent: None }
    }

    /// The ball as a body that makes its last tick's move.
    pub fn body(&self, id: BodyId) -> Body {
        Body::capsule(id, self.previous, self.position, Vec2::splat(self.radius))
    }

    /// Turns the ball away from a contact, keeping its speed. A moving surface bends the bounce its way.
    pub fn reflect(&mut self, contact: &Contact) {
        let speed = self.velocity.length();
        let normal = contact.normal;
        let closing = (contact.surface - self.velocity).dot(normal).max(0.0);
        self.velocity = (self.velocity + normal * (2.0 * closing)).normalize_or(normal) * speed;
        let push = contact.surface.dot(normal);
        if push > 0.0 && self.velocity.dot(normal) < push + PARTING {
            let outward = (push + PARTING).min(speed);
            let along = (speed * speed - outward * outward).sqrt().copysign(self.velocity.dot(normal.perp()));
            self.velocity = normal * outward + normal.perp() * along;
        }
    }
}

/// What a game does about a contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Reflect,
    /// The game has set the ball's velocity, and the body is out of its way for the rest of the tick.
    Sent,
}

/// The surroundings of one ball for one tick.
pub trait Course {
    /// Where the ball's centre may be.
    fn limits(&self) -> Aabb;
    /// Visits every solid body that may reach into `area` during the tick.
    fn solids(&self, area: Aabb, visit: &mut impl FnMut(&Body));
    /// Visits the paddles that can stop `ball`. They are not solids: see [`super::paddle::clear`].
    fn paddles(&self, ball: &Ball, visit: &mut impl FnMut(&Body));
    /// Decides a contact. `fresh` is false when it only continues the last hit, and should not count again.
    fn strike(&mut self, ball: &mut Ball, contact: &Contact, fresh: bool) -> Response;
}

/// Flies `ball` to the end of the tick.
#[inline]
pub fn fly(ball: &mut Ball, course: &mut impl Course) {
    ball.previous = ball.position;
    ball.recent = ball.recent.and_then(|(body, left)| Some((body, left.checked_sub(1)?)));
    let mut path = Path { origin: ball.position, velocity: ball.velocity, radius: ball.radius, start: 0.0 };
    let mut passed = None;
    for _ in 0..MAX_CONTACTS {
        let Some(mut contact) = first_contact(ball, &path, course, passed) else {
            ball.position = path.at(1.0);
            break;
        };
        ball.position = path.at(contact.time);
        let fresh = ball.recent.is_none_or(|(body, _)| body != contact.body);
        ball.recent = Some((contact.body, SAME_HIT_TICKS));
        path = Path { origin: ball.position, start: contact.time, ..path };
        match course.strike(ball, &contact, fresh) {
            Response::Sent => {
                passed = Some(contact.body);
                path.velocity = ball.velocity;
            }
            Response::Reflect => {
                if fresh {
                    bridge_seam(ball, &mut contact, course);
                }
                ball.reflect(&contact);
                // A surface faster than the ball shoves it along for the rest of the tick.
                let lag = (contact.surface - ball.velocity).dot(contact.normal);
                path.velocity = ball.velocity + contact.normal * if lag > 0.0 { lag + PARTING } else { 0.0 };
            }
        }
    }
    settle(ball, course);
}

#[inline(always)]
fn first_contact(ball: &Ball, path: &Path, course: &impl Course, passed: Option<BodyId>) -> Option<Contact> {
    let mut first: Option<Contact> = None;
    course.solids(
        path.bounds(),
        &mut inlined(
            #[inline(always)]
            |body| keep_earlier(&mut first, path, body, passed),
        ),
    );
    course.paddles(ball, &mut |body| keep_earlier(&mut first, path, body, passed));
    first
}

#[inline(always)]
fn keep_earlier(first: &mut Option<Contact>, path: &Path, body: &Body, passed: Option<BodyId>) {
    if Some(body.id) != passed
        && let Some(contact) = sweep(path, body)
        && first.is_none_or(|first| (contact.time, contact.body) < (first.time, first.body))
    {
        *first = Some(contact);
    }
}

/// Rust allows an attribute on a closure only where that is an argument.
fn inlined<F: FnMut(&Body)>(visit: F) -> F {
    visit
}

/// Treats a gap between two bodies that is much narrower than the ball as filled, so that a row of bricks reflects
/// like the flat wall that it looks like, and not off the corners in its seams.
fn bridge_seam(ball: &Ball, contact: &mut Contact, course: &impl Course) {
    let mut other: Option<(BodyId, Vec2)> = None;
    course.solids(
        Aabb::around(contact.point, Vec2::splat(ball.radius + TOUCH)),
        &mut inlined(
            #[inline(always)]
            |body| {
                if body.id == contact.body {
                    return;
                }
                let (distance, normal) = body.distance(ball.position, contact.time);
                let point = ball.position - normal * distance;
                let forms_seam = distance < ball.radius + SEAM_REACH && point.distance(contact.point) < ball.radius;
                if forms_seam && other.is_none_or(|(id, _)| body.id < id) {
                    other = Some((body.id, point));
                }
            },
        ),
    );
    let Some(across) = other.and_then(|(_, point)| (point - contact.point).try_normalize()) else { return };
    let bridged = across.perp() * across.perp().dot(contact.normal).signum();
    if bridged.dot(contact.normal) > 0.9 && (contact.surface - ball.velocity).dot(bridged) > 0.0 {
        contact.normal = bridged;
    }
}

/// The shortest move that takes a circle out of the solid that it is deepest in at the end of the tick.
fn way_out(center: Vec2, radius: f32, course: &impl Course) -> Option<Vec2> {
    let mut deepest: Option<(f32, BodyId, Vec2)> = None;
    course.solids(
        Aabb::around(center, Vec2::splat(radius)),
        &mut inlined(
            #[inline(always)]
            |body| {
                let (distance, normal) = body.distance(center, 1.0);
                let gap = distance - radius;
                if gap < -2.0 * TOUCH && deepest.is_none_or(|(least, id, _)| (gap, body.id) < (least, id)) {
                    deepest = Some((gap, body.id, normal));
                }
            },
        ),
    );
    deepest.map(|(gap, _, normal)| normal * -gap)
}

/// Frees a ball that moving bodies have squeezed: by easing it out if there is room, or else to the nearest free place.
fn settle(ball: &mut Ball, course: &impl Course) {
    const EASINGS: usize = 6;
    const DIRECTIONS: u32 = 16;
    const RINGS: u32 = 200;
    let limits = course.limits();
    let mut eased = ball.position;
    for _ in 0..EASINGS {
        eased = eased.clamp(limits.min, limits.max);
        let Some(push) = way_out(eased, ball.radius, course) else {
            ball.position = eased;
            return;
        };
        eased += push;
    }
    let pinched = ball.position.clamp(limits.min, limits.max);
    let mut places = (0..RINGS * DIRECTIONS).map(|n| {
        let angle = (n % DIRECTIONS) as f32 * std::f32::consts::TAU / DIRECTIONS as f32;
        pinched + Vec2::from_angle(angle) * ((n / DIRECTIONS + 1) as f32 * 3.0)
    });
    let free = places.find(|&place| limits.contains(place) && way_out(place, ball.radius, course).is_none());
    ball.position = free.unwrap_or(pinched);
}

#[cfg(test)]
pub(crate) mod tests;
