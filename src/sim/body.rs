//! Collision shapes, and how they move during one tick. Time runs from 0 at its start to 1 at its end.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aabb {
    pub min: Vec2,
    pub max: Vec2,
}

impl Aabb {
    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    pub fn around(center: Vec2, half: Vec2) -> Self {
        Self { min: center - half, max: center + half }
    }

    /// The smallest box that holds both points.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    #[must_use]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self::new(point, point))
    }
}

/// Names a body for as long as it exists. Of two contacts at the same moment, the lower id comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BodyId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// Moves this far in the tick.
    Slide(Vec2),
    /// Turns `rate` radians about `pivot` in the tick; positive is clockwise on screen.
    Spin {
        pivot: Vec2,
        rate: f32,
    },
}

/// A box with rounded corners, which covers circles and capsules too, in its pose at the start of the tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: BodyId,
    pub center: Vec2,
    /// The unit vector along the box's own x axis.
    pub axis: Vec2,
    /// Half the outer size.
    pub half: Vec2,
    pub corner: f32,
    pub motion: Motion,
}

impl Body {
    /// A still, upright box with sharp corners.
    pub const fn block(id: BodyId, center: Vec2, half: Vec2) -> Self {
        Self { id, center, axis: Vec2::X, half, corner: 0.0, motion: Motion::Still }
    }

    /// A capsule or circle that goes from one place to another in the tick.
    pub fn capsule(id: BodyId, from: Vec2, to: Vec2, half: Vec2) -> Self {
        Self { corner: half.min_element(), motion: Motion::Slide(to - from), ..Self::block(id, from, half) }
    }

    /// A thick wall that lines the outside of `field` on the side that `outward`, a unit axis, points to.
    pub fn wall(id: BodyId, field: Aabb, outward: Vec2) -> Self {
        const DEPTH: f32 = 200.0;
        let half = field.size() * 0.5;
        let across = outward.abs();
        let center = field.center() + outward * (half + DEPTH);
        Self::block(id, center, across * DEPTH + (Vec2::ONE - across) * (half + 2.0 * DEPTH))
    }

    /// The centre and the x axis at `time`.
    #[inline(always)]
    pub fn pose(&self, time: f32) -> (Vec2, Vec2) {
        match self.motion {
            Motion::Still => (self.center, self.axis),
            Motion::Slide(velocity) => (self.center + velocity * time, self.axis),
            Motion::Spin { pivot, rate } => {
                let turn = Vec2::from_angle(rate * time);
                (pivot + turn.rotate(self.center - pivot), turn.rotate(self.axis))
            }
        }
    }

    /// The velocity of a point that moves with the body.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        match self.motion {
            Motion::Still => Vec2::ZERO,
            Motion::Slide(velocity) => velocity,
            Motion::Spin { pivot, rate } => (point - pivot).perp() * rate,
        }
    }

    /// The distance from the surface to `point` at `time`, negative inside, and the way out at the nearest place.
    #[inline(always)]
    pub fn distance(&self, point: Vec2, time: f32) -> (f32, Vec2) {
        let (center, axis) = self.pose(time);
        let offset = point - center;
        let local = if axis == Vec2::X { offset } else { Vec2::new(offset.dot(axis), offset.dot(axis.perp())) };
        let side = Vec2::new(if local.x < 0.0 { -1.0 } else { 1.0 }, if local.y < 0.0 { -1.0 } else { 1.0 });
        let beyond = local.abs() - (self.half - self.corner);
        let (distance, normal) = if beyond.min_element() > 1e-6 {
            let length = beyond.length();
            (length, beyond / length)
        } else if beyond.x > beyond.y {
            (beyond.x, Vec2::X)
        } else {
            (beyond.y, Vec2::Y)
        };
        (distance - self.corner, axis.rotate(normal * side))
    }

    /// A box that holds the body throughout the tick.
    pub fn bounds(&self) -> Aabb {
        let at = |(center, axis): (Vec2, Vec2)| {
            Aabb::around(center, axis.abs() * self.half.x + axis.perp().abs() * self.half.y)
        };
        let start = at((self.center, self.axis));
        match self.motion {
            Motion::Still => start,
            Motion::Slide(_) => start.union(at(self.pose(1.0))),
            Motion::Spin { pivot, rate } => {
                // An arc bulges from its chord by at most radius × angle² / 8.
                let radius = self.center.distance(pivot) + self.half.length();
                start.union(at(self.pose(1.0))).grown(radius * rate * rate / 8.0)
            }
        }
    }
}
