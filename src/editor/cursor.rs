//! The place that an editor works at, which the mouse, the arrow keys and a pad all move.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::input::{Button, Devices, Key, PadControl as Pad, Signal};
use crate::scene::{Color, Frame, Layer, STAGE, Sprite, theme};

/// In units of the stage a second: as a direction is first held, and at most.
const SPEED: (f32, f32) = (70.0, 620.0);
/// The seconds from the one to the other.
const RAMP: f32 = 0.7;

/// Each device has two ways to press, as a mouse has two buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Main,
    Other,
}

/// What is held down to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Button(Button),
    Key(Key),
    Pad(Pad),
}

impl Trigger {
    /// The trigger that a press is, if it is one.
    pub fn of(signal: Signal) -> Option<(Self, Hand)> {
        match signal {
            Signal::Click(button, _) => {
                Some((Self::Button(button), if button == Button::Left { Hand::Main } else { Hand::Other }))
            }
            Signal::Key { key, held, repeats: 0, .. } if !held.command => match signal.shortcut()? {
                Key::Space | Key::Enter => Some((Self::Key(key), Hand::Main)),
                Key::KeyX => Some((Self::Key(key), Hand::Other)),
                _ => None,
            },
            Signal::Pad { control: Pad::South, .. } => Some((Self::Pad(Pad::South), Hand::Main)),
            Signal::Pad { control: Pad::West, .. } => Some((Self::Pad(Pad::West), Hand::Other)),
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
    pub fn at(place: Vec2) -> Self {
        Self { place, steered: None }
    }

    /// The pointer of keys and pads, which also reaches the bars.
    pub fn draw(&self, frame: &mut Frame) {
        frame.add(Layer::Top, Sprite::circle(self.place, 4.0, theme::BACKGROUND));
        frame.add(Layer::Top, Sprite::circle(self.place, 2.5, Color::WHITE));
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
