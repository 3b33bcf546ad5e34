//! What one person is doing with the controls, as a game sees it for one tick.

use glam::Vec2;

use super::{Action, Bindings, Button, Devices, Role, Source};

/// A press is held here until a tick has used it, so a tap between two ticks counts, and counts once.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// The actions that are held, and how far.
    held: Vec<(&'static str, f32)>,
    pressed: Vec<&'static str>,
    /// Where the pointer has moved to since the last tick, in a match that uses it.
    pub pointer: Option<Vec2>,
    /// Where the left button has gone down since the last tick, in a match that uses it.
    pub click: Option<Vec2>,
    /// Whether it is still down.
    pub dragging: bool,
    /// The notches that the wheel has turned since the last tick.
    pub wheel: i32,
}

impl Controls {
    /// How far an action is held, from 0 to 1.
    pub fn value(&self, action: &Action) -> f32 {
        self.held.iter().find(|(key, _)| *key == action.key).map_or(0.0, |&(_, value)| value)
    }

    /// From -1 for the first action to 1 for the second.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        self.value(positive) - self.value(negative)
    }

    pub fn was_pressed(&self, action: &Action) -> bool {
        self.pressed.contains(&action.key)
    }

    pub fn press(&mut self, action: &Action) {
        if !self.was_pressed(action) {
            self.pressed.push(action.key);
        }
    }

    /// Reads what is held for `seat`, just before a tick.
    pub fn sample(&mut self, seat: usize, bindings: &Bindings, devices: &Devices) {
        self.held.clear();
        self.dragging = devices.is_held(Button::Left);
        for (action, slots) in bindings.iter().filter(|(action, _)| action.serves(seat)) {
            let value = |source| match source {
                Source::Key(key) => f32::from(u8::from(devices.is_down(key))),
                // People who take turns may pass one pad between them.
                Source::Pad(control) if action.role == Role::Turn && !devices.has_pad(seat) => {
                    devices.any_pad_value(control)
                }
                Source::Pad(control) => devices.pad_value(seat, control),
            };
            let held = slots.into_iter().flatten().map(value).fold(0.0, f32::max);
            self.held.push((action.key, if held == 0.0 && self.was_pressed(action) { 1.0 } else { held }));
        }
    }

    /// Forgets the presses, just after a tick.
    pub fn consume(&mut self) {
        self.pressed.clear();
        self.pointer = None;
        self.click = None;
        self.wheel = 0;
    }
}
