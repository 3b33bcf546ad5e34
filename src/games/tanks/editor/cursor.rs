//! Where the cursor is on the field, and the brush that wanders.

use glam::{Vec2, vec2};

use super::Editor;
use super::tools::canvas;
use crate::games::tanks::sim::level::Point;
use crate::scene::Camera;
use crate::scene::landscape::AREA;
use crate::sim::Rng;

const WANDER_STEP: f32 = 7.0;

pub fn camera() -> Camera {
    Camera::framing(AREA, canvas(), 0.0)
}

fn point(place: Vec2) -> Point {
    place.clamp(AREA.min, AREA.max).round().as_u16vec2().into()
}

impl Editor {
    /// The point of the field that is nearest to the cursor.
    pub(super) fn point(&self) -> Point {
        point(camera().to_world(self.cursor.place))
    }

    /// Whether a brush at the cursor is meant for the field. It may lap over the sides.
    pub(super) fn is_on_field(&self) -> bool {
        (canvas().min.y - 6.0..canvas().max.y + 6.0).contains(&self.cursor.place.y)
    }
}

/// The brush of Randomize, which bends at random and turns back at the walls.
#[derive(Clone, Debug)]
pub struct Wanderer {
    place: Vec2,
    way: Vec2,
    bend: f32,
    rng: Rng,
}

impl Wanderer {
    pub fn new(mut rng: Rng) -> Self {
        let place = vec2(rng.between(0.1, 0.9), rng.between(0.2, 0.8)) * AREA.max;
        Self { place, way: Vec2::from_angle(rng.between(0.0, std::f32::consts::TAU)), bend: 0.0, rng }
    }

    pub fn point(&self) -> Point {
        point(self.place)
    }

    pub fn step(&mut self) -> Point {
        self.bend = self.bend * 0.92 + self.rng.between(-0.05, 0.05);
        self.way = Vec2::from_angle(self.bend).rotate(self.way).normalize();
        let (ahead, room) = (self.place + self.way * WANDER_STEP, AREA.grown(-24.0));
        self.way = Vec2::select(ahead.cmplt(room.min) | ahead.cmpgt(room.max), -self.way, self.way);
        self.place += self.way * WANDER_STEP;
        self.point()
    }
}
