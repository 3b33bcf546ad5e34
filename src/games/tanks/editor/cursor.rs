//! The place that the editor works at, which the mouse, the arrow keys and a pad all move, and the brush that wanders.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::tools::canvas;
use crate::games::tanks::sim::level::{Point, Tool};
use crate::input::{Button, Devices, Key, PadControl as Pad, Signal};
use crate::scene::landscape::AREA;
use crate::scene::{Camera, STAGE};
use crate::sim::Rng;

/// In units of the stage a second: as a direction is first held, and at most.
const SPEED: (f32, f32) = (70.0, 620.0);
/// The seconds from the one to the other.
const RAMP: f32 = 0.7;
const WANDER_STEP: f32 = 7.0;

pub fn camera() -> Camera {
    Camera::framing(AREA, canvas(), 0.0)
}

fn point(place: Vec2) -> Point {
    place.clamp(AREA.min, AREA.max).round().as_u16vec2().into()
}

/// What is held down to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Button(Button),
    Key(Key),
    Pad(Pad),
}

impl Trigger {
    /// The trigger that a press is, with what it does to the ground.
    pub fn of(signal: Signal) -> Option<(Self, Tool)> {
        match signal {
            Signal::Click(button, _) => {
                Some((Self::Button(button), if button == Button::Left { Tool::Carve } else { Tool::Add }))
            }
            Signal::Key { key, held, repeats: 0, .. } if !held.command => match signal.shortcut()? {
                Key::Space | Key::Enter => Some((Self::Key(key), Tool::Carve)),
                Key::KeyX => Some((Self::Key(key), Tool::Add)),
                _ => None,
            },
            Signal::Pad { control: Pad::South, .. } => Some((Self::Pad(Pad::South), Tool::Carve)),
            Signal::Pad { control: Pad::West, .. } => Some((Self::Pad(Pad::West), Tool::Add)),
            _ => None,
        }
    }

    pub fn is_held(self, devices: &Devices) -> bool {
        match self {
            Self::Button(button) => devices.is_held(button),
            Self::Key(key) => devices.is_down(key),
            Self::Pad(control) => devices.any_pad_value(control) > 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    /// On the stage.
    pub place: Vec2,
    /// For how many seconds keys or a pad have been moving it, if they are.
    pub steered: Option<f32>,
}

impl Cursor {
    /// The nearest point of the field.
    pub fn point(&self) -> Point {
        point(camera().to_world(self.place))
    }

    /// Whether a brush here is meant for the field. It may lap over the sides.
    pub fn is_on_field(&self) -> bool {
        (canvas().min.y - 6.0..canvas().max.y + 6.0).contains(&self.place.y)
    }

    /// Moves it as the arrow keys and the pads say. Returns whether they say anything.
    pub fn steer(&mut self, elapsed: Duration, devices: &Devices) -> bool {
        let push = |key, pads: [Pad; 2]| {
            pads.map(|pad| devices.any_pad_value(pad))
                .into_iter()
                .fold(f32::from(u8::from(devices.is_down(key))), f32::max)
        };
        let way = vec2(
            push(Key::ArrowRight, [Pad::StickRight, Pad::DpadRight])
                - push(Key::ArrowLeft, [Pad::StickLeft, Pad::DpadLeft]),
            push(Key::ArrowDown, [Pad::StickDown, Pad::DpadDown]) - push(Key::ArrowUp, [Pad::StickUp, Pad::DpadUp]),
        );
        // The time before the press may have been long, so a press moves one unit and starts the clock.
        let seconds = self.steered.map_or(1.0 / SPEED.0, |_| elapsed.as_secs_f32().min(0.05));
        self.steered = (way != Vec2::ZERO).then(|| self.steered.map_or(0.0, |held| held + seconds));
        if let Some(held) = self.steered {
            let speed = SPEED.0 + (SPEED.1 - SPEED.0) * (held / RAMP).min(1.0);
            self.place = (self.place + way.clamp_length_max(1.0) * speed * seconds).clamp(STAGE.min, STAGE.max);
        }
        self.steered.is_some()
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
