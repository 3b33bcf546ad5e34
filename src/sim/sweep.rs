//! The first moment at which a moving circle touches a moving body.

use glam::Vec2;

use super::body::{Aabb, Body, BodyId, Motion};

/// A gap this small, in units, counts as touching. It is well above `f32` rounding at stage coordinates.
pub(super) const TOUCH: f32 = 0.004;
/// A gap must close faster than this, in units a tick, to count as a hit and not as sliding along.
const CLOSING: f32 = 1e-3;
/// Grazing a spinning body at twenty times a ball's top speed takes about 40 steps.
const MAX_STEPS: usize = 128;

/// A circle in straight flight, from the moment `start` to the end of the tick.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub origin: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub start: f32,
}

impl Path {
    pub fn at(&self, time: f32) -> Vec2 {
        self.origin + self.velocity * (time - self.start)
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::spanning(self.origin, self.at(1.0)).grown(self.radius + TOUCH)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub body: BodyId,
    pub time: f32,
    /// On the body's surface.
    pub point: Vec2,
    /// Out of the body.
    pub normal: Vec2,
    /// The velocity of the surface at `point`.
    pub surface: Vec2,
}

/// Finds the first contact within the tick. A circle that touches the body but is leaving it makes none.
///
/// A convex body lies wholly behind the tangent at its nearest point. Each step goes to the earliest moment at which
/// the circle could reach that tangent, allowing for how much a spin can bend its path as the body sees it. So no step
/// passes a contact, a flat face takes one step, and corners converge as Newton's method does.
#[inline(always)]
pub fn sweep(path: &Path, body: &Body) -> Option<Contact> {
    let bend = match body.motion {
        Motion::Spin { pivot, rate } => {
            let speed = path.velocity.length();
            2.0 * rate.abs() * speed + rate * rate * (path.origin.distance(pivot) + speed)
        }
        Motion::Still | Motion::Slide(_) => 0.0,
    };
    let mut time = path.start;
    for _ in 0..MAX_STEPS {
        let center = path.at(time);
        let (distance, normal) = body.distance(center, time);
        let gap = distance - path.radius;
        let closing = (body.velocity_at(center) - path.velocity).dot(normal);
        if gap <= TOUCH && closing > CLOSING {
            let point = center - normal * distance;
            return Some(Contact { body: body.id, time, point, normal, surface: body.velocity_at(point) });
        }
        let room = gap.max(TOUCH);
        // The root of a square is exact, so the short way gives the same bits.
        let approach =
            closing + if bend == 0.0 { closing.abs() } else { (closing * closing + 2.0 * bend * room).sqrt() };
        if 2.0 * room > approach * (1.0 - time) {
            return None;
        }
        time += 2.0 * room / approach;
    }
    None
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const BRICK: Body = Body::block(BodyId(1), vec2(100.0, 100.0), vec2(40.0, 15.0));

    fn path(origin: Vec2, velocity: Vec2) -> Path {
        Path { origin, velocity, radius: 10.0, start: 0.0 }
    }

    #[test]
    fn a_face_is_met_when_the_gap_has_closed() {
        let contact = sweep(&path(vec2(90.0, 145.0), vec2(0.0, -80.0)), &BRICK).unwrap();
        assert_eq!((contact.time, contact.point, contact.normal), (0.25, vec2(90.0, 115.0), Vec2::Y));
    }

    #[test]
    fn a_corner_answers_along_the_line_of_centres() {
        // 6 units beside the corner, a circle of radius 10 touches it from 8 units below.
        let contact = sweep(&path(vec2(146.0, 143.0), vec2(0.0, -40.0)), &BRICK).unwrap();
        assert!((contact.time - 0.5).abs() < 1e-3);
        assert!(contact.normal.abs_diff_eq(vec2(0.6, 0.8), 1e-3));
    }

    #[test]
    fn a_near_miss_and_a_departure_are_no_contacts() {
        assert_eq!(sweep(&path(vec2(150.02, 300.0), vec2(0.0, -360.0)), &BRICK), None);
        assert_eq!(sweep(&path(vec2(100.0, 125.0), vec2(3.0, 1.0)), &BRICK), None);
    }

    #[test]
    fn a_moving_body_reaches_a_resting_circle() {
        let body = Body { motion: Motion::Slide(vec2(200.0, 0.0)), ..BRICK };
        assert_eq!(sweep(&path(vec2(250.0, 100.0), Vec2::ZERO), &body).unwrap().time, 0.5);
    }
}
