//! What one person is doing with the controls, as a game sees it for one tick.

use glam::Vec2;

use super::{Action, Bindings, Button, Devices, Drag, PadId, Role, Source};
use crate::sim::Side;

/// Who has what, among people who take turns. The keys and the mouse go to the first awaited seat that has no pad, who
/// may also borrow any pad whose own seat is not awaited.
#[derive(Clone, Copy, Debug)]
pub struct Sharing {
    awaited: Side,
    /// The seat that has the keys and the mouse.
    pub holder: Option<usize>,
    /// Whether one person has the machine to themselves while others play elsewhere, and so has every key and pad.
    pub is_alone: bool,
}

impl Sharing {
    pub fn new(awaited: Side, devices: &Devices) -> Self {
        let holder = awaited.seats().find(|&seat| !devices.has_pad(seat)).or(awaited.seats().next());
        Self { awaited, holder, is_alone: false }
    }

    /// What the keys of the action that they are `bound` to do for `seat`.
    pub fn action_for(&self, seat: usize, bound: &'static Action, bindings: &Bindings) -> Option<&'static Action> {
        if bound.serves(seat) { Some(bound) } else { bindings.counterpart(bound, seat).filter(|_| self.is_alone) }
    }

    fn borrows(&self, seat: usize, devices: &Devices) -> bool {
        self.holder == Some(seat) && !devices.has_pad(seat)
    }

    /// Whether a press of `action`, on a pad or else on a key, is for `seat`.
    pub fn gives(&self, seat: usize, action: &Action, pad: Option<PadId>, devices: &Devices) -> bool {
        let takes_turns = action.role == Role::Turn;
        action.serves(seat)
            && match pad.map(|pad| devices.seat_of(pad)) {
                None => !takes_turns || self.holder == Some(seat),
                Some(Some(owner)) if owner == seat || self.awaited.contains(owner) => owner == seat,
                Some(_) => takes_turns && self.borrows(seat, devices),
            }
    }
}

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
    /// This person's fingers on the field, the first to land first.
    pub drags: Vec<Drag>,
}

impl Controls {
    /// How far an action is held, from 0 to 1.
    pub fn value(&self, action: &Action) -> f32 {
        self.held.iter().filter(|(key, _)| *key == action.key).map(|&(_, value)| value).fold(0.0, f32::max)
    }

    /// From -1 for the first action to 1 for the second.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        self.value(positive) - self.value(negative)
    }

    pub fn was_pressed(&self, action: &Action) -> bool {
        self.pressed.contains(&action.key)
    }

    /// How far the first finger has moved since the last tick, if one is down.
    pub fn dragged(&self) -> Option<Vec2> {
        self.drags.first().map(|drag| drag.moved)
    }

    pub fn press(&mut self, action: &Action) {
        if !self.was_pressed(action) {
            self.pressed.push(action.key);
        }
    }

    /// Reads what is held for `seat`, just before a tick.
    pub fn sample(&mut self, seat: usize, bindings: &Bindings, devices: &Devices, sharing: Sharing) {
        self.held.clear();
        self.dragging = devices.is_held(Button::Left);
        for (bound, slots) in bindings.iter() {
            let Some(action) = sharing.action_for(seat, bound, bindings) else { continue };
            let value = |source| match source {
                Source::Key(key) => f32::from(devices.is_down(key) && sharing.gives(seat, action, None, devices)),
                Source::Pad(control) if sharing.is_alone => devices.any_pad_value(control),
                Source::Pad(control) if action.role == Role::Turn && sharing.borrows(seat, devices) => {
                    devices.spare_pad_value(control, sharing.awaited)
                }
                Source::Pad(control) => devices.pad_value(seat, control),
            };
            let is_touched = devices.touched().contains(&bound.key) && sharing.gives(seat, action, None, devices);
            let held = slots.into_iter().flatten().map(value).fold(f32::from(is_touched), f32::max);
            self.held.push((action.key, if held == 0.0 && self.was_pressed(action) { 1.0 } else { held }));
        }
    }

    /// Lets go of everything, as when a menu has the keys.
    pub fn release(&mut self) {
        self.held.clear();
        self.dragging = false;
        self.drags.clear();
        self.consume();
    }

    /// Forgets the presses, just after a tick.
    pub fn consume(&mut self) {
        self.pressed.clear();
        self.pointer = None;
        self.click = None;
        self.wheel = 0;
        self.drags.retain(|drag| !drag.is_lifted);
        for drag in &mut self.drags {
            drag.moved = Vec2::ZERO;
            drag.is_new = false;
        }
    }
}
