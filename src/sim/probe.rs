//! The collision data that a simulation shows to the debug overlay.

use glam::Vec2;

use super::body::{Aabb, Body, BodyId};

/// Two bodies that touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub bodies: [BodyId; 2],
    pub point: Vec2,
}

/// What the last tick collided with: the very values that it used, not a drawing of them.
#[derive(Clone, Debug, Default)]
pub struct Probe {
    pub bodies: Vec<Body>,
    /// The cells of the broad phase.
    pub cells: Vec<Aabb>,
    pub touches: Vec<Touch>,
}
