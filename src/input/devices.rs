//! The state of the keyboard, the mouse, the pads and the buttons on the screen, which turns their events into signals.

use std::time::Duration;

use glam::Vec2;

use super::{Button, Event, Key, Keymap, Modifiers, Nav, PadControl, PadId, Signal};
use crate::sim::Side;

/// A pad's control counts as pressed above the first value, until it falls under the second.
const PRESS: [f32; 2] = [0.6, 0.4];
/// How long a direction is held before it repeats, and the time between repeats.
const REPEAT: [Duration; 2] = [Duration::from_millis(380), Duration::from_millis(70)];

#[derive(Clone, Debug)]
struct Pad {
    id: PadId,
    values: [f32; PadControl::NAMED.len()],
    pressed: [bool; PadControl::NAMED.len()],
    /// Whether anybody has pressed one of its buttons. Until then it may be a device that only looks like a pad.
    in_use: bool,
    seat: Option<usize>,
}

/// A direction held on a pad, which repeats like a key.
#[derive(Clone, Copy, Debug)]
struct Held {
    pad: PadId,
    control: PadControl,
    repeats: u32,
    due: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Device {
    #[default]
    KeysOrMouse,
    Pad,
    Touch,
}

#[derive(Clone, Debug, Default)]
pub struct Devices {
    /// The keys that are down, and how often each has repeated.
    keys: Vec<(Key, u32)>,
    /// Those of them that were down before the screen changed.
    stale: Vec<Key>,
    modifiers: Modifiers,
    pub keymap: Keymap,
    pointer: Vec2,
    buttons: [bool; 2],
    wheel: f32,
    pads: Vec<Pad>,
    held: Option<Held>,
    /// The keys of the actions that fingers hold.
    touched: Vec<&'static str>,
    last: Device,
    /// The share of a stick's travel that is ignored.
    pub dead_zone: f32,
}

impl Devices {
    pub fn apply(&mut self, event: Event) -> Option<Signal> {
        match event {
            Event::Key { key, down } => {
                let before = self.keys.iter().position(|&(held, _)| held == key).map(|at| self.keys.swap_remove(at));
                let repeats = before.map_or(0, |(_, repeats)| repeats + 1);
                self.last = Device::KeysOrMouse;
                if repeats == 0 {
                    self.stale.retain(|&stale| stale != key);
                }
                if down {
                    self.keys.push((key, repeats));
                }
                let signal = Signal::Key { key, meaning: self.keymap.meaning(key), held: self.modifiers, repeats };
                (down && !self.stale.contains(&key)).then_some(signal)
            }
            Event::Modifiers(modifiers) => {
                self.modifiers = modifiers;
                None
            }
            Event::Marking { key, letter } => {
                self.keymap.mark(key, letter);
                None
            }
            Event::NumLock(on) => {
                self.keymap.set_num_lock(on);
                None
            }
            Event::Text(letter) => self.types(letter).then_some(Signal::Text(letter)),
            Event::TextRepeat(letter) => self.types(letter).then_some(Signal::TextRepeat(letter)),
            Event::Pointer(place) if place.is_finite() && place != self.pointer => {
                self.pointer = place;
                if self.touch_was_last() {
                    self.last = Device::KeysOrMouse;
                }
                Some(Signal::Pointer(place))
            }
            Event::Pointer(_) => None,
            // What a finger means depends on what is under it, which only the app knows.
            Event::Touch(_) => {
                self.expect_touch();
                None
            }
            Event::Button { button, down } => {
                self.buttons[button as usize] = down;
                self.last = Device::KeysOrMouse;
                Some(if down { Signal::Click(button, self.pointer) } else { Signal::Release(button) })
            }
            Event::Wheel(notches) => {
                // A touchpad sends many small parts of a notch.
                let whole = (self.wheel + notches) as i32;
                self.wheel += notches - whole as f32;
                (whole != 0).then_some(Signal::Wheel(whole))
            }
            Event::Pad { pad, control, value } => self.move_pad(pad, control, value),
            Event::PadGone(id) => {
                self.held.take_if(|held| held.pad == id);
                let pad = self.pads.swap_remove(self.pads.iter().position(|pad| pad.id == id)?);
                pad.in_use.then_some(Signal::PadGone(id))
            }
            Event::FocusLost => {
                self.buttons = [false; 2];
                self.held = None;
                self.keys.clear();
                self.touched.clear();
                for pad in &mut self.pads {
                    pad.values.fill(0.0);
                    pad.pressed.fill(false);
                }
                Some(Signal::FocusLost)
            }
        }
    }

    fn move_pad(&mut self, id: PadId, control: PadControl, value: f32) -> Option<Signal> {
        let known = self.pads.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            self.pads.push(Pad {
                id,
                values: Default::default(),
                pressed: Default::default(),
                in_use: false,
                seat: None,
            });
            self.pads.len() - 1
        });
        let (pad, at) = (&mut self.pads[known], control as usize);
        pad.values[at] = value;
        let was_pressed = pad.pressed[at];
        pad.pressed[at] = value > PRESS[usize::from(was_pressed)].max(self.dead_zone);
        if !pad.pressed[at] {
            self.held.take_if(|held| (held.pad, held.control) == (id, control));
        }
        if was_pressed || !pad.pressed[at] {
            return None;
        }
        pad.in_use |= control.is_button();
        if pad.in_use {
            self.last = Device::Pad;
        }
        let signal = Signal::Pad { pad: id, control, repeats: 0 };
        if pad.in_use && matches!(signal.nav(), Some(Nav::Up | Nav::Down | Nav::Left | Nav::Right)) {
            self.repeat(id, control);
        }
        Some(signal)
    }

    /// Has a control that was just pressed repeat until it is let go.
    pub fn repeat(&mut self, pad: PadId, control: PadControl) {
        self.held = Some(Held { pad, control, repeats: 0, due: REPEAT[0] });
    }

    /// Repeats what is held on a pad.
    pub fn update(&mut self, elapsed: Duration) -> Option<Signal> {
        let held = self.held.as_mut()?;
        held.due = held.due.saturating_sub(elapsed);
        held.due.is_zero().then(|| {
            held.due = REPEAT[1];
            held.repeats += 1;
            Signal::Pad { pad: held.pad, control: held.control, repeats: held.repeats }
        })
    }

    /// Keeps what is now held from repeating, so that a paddle's direction does not run through the menu that comes up.
    pub fn stop_repeats(&mut self) {
        self.held = None;
        self.stale = self.keys.iter().map(|&(key, _)| key).collect();
    }

    /// How long until [`Self::update`] has something to do.
    pub fn next_repeat(&self) -> Option<Duration> {
        self.held.map(|held| held.due)
    }

    /// The letter of a shortcut is not typed. On Windows, Ctrl with Alt is AltGr, which does type.
    fn types(&self, letter: char) -> bool {
        !letter.is_control() && (!self.modifiers.command || self.modifiers.alt)
    }

    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.keys.iter().any(|&(held, _)| held == key)
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.buttons[button as usize]
    }

    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// Whether the last press came from a pad, so that hints should name its buttons.
    pub fn pad_was_last(&self) -> bool {
        self.last == Device::Pad
    }

    pub fn touch_was_last(&self) -> bool {
        self.last == Device::Touch
    }

    /// Takes it that the player will use their fingers, until they use something else.
    pub fn expect_touch(&mut self) {
        self.last = Device::Touch;
    }

    /// Takes an event of the mouse that a finger stands in for.
    pub fn apply_for_finger(&mut self, event: Event) -> Option<Signal> {
        let signal = self.apply(event);
        self.expect_touch();
        signal
    }

    pub fn set_touched(&mut self, keys: impl Iterator<Item = &'static str>) {
        self.touched.clear();
        self.touched.extend(keys);
    }

    pub fn touched(&self) -> &[&'static str] {
        &self.touched
    }

    /// The value of a control on the pad in `seat`, rising from 0 at the edge of the dead zone.
    pub fn pad_value(&self, seat: usize, control: PadControl) -> f32 {
        let value = self.pads.iter().find(|pad| pad.seat == Some(seat)).map_or(0.0, |pad| pad.values[control as usize]);
        self.beyond_dead_zone(value)
    }

    /// The same for whichever pad in use has it furthest, in a seat or not.
    pub fn any_pad_value(&self, control: PadControl) -> f32 {
        self.spare_pad_value(control, Side::default())
    }

    /// The same, leaving out the pads of the `busy` seats.
    pub fn spare_pad_value(&self, control: PadControl, busy: Side) -> f32 {
        let spare = self.pads.iter().filter(|pad| pad.in_use && !pad.seat.is_some_and(|seat| busy.contains(seat)));
        let values = spare.map(|pad| pad.values[control as usize]);
        self.beyond_dead_zone(values.fold(0.0, f32::max))
    }

    fn beyond_dead_zone(&self, value: f32) -> f32 {
        ((value - self.dead_zone) / (1.0 - self.dead_zone)).clamp(0.0, 1.0)
    }

    pub fn seat_of(&self, id: PadId) -> Option<usize> {
        self.pads.iter().find(|pad| pad.id == id)?.seat
    }

    /// The pads that somebody is playing with, and their seats.
    pub fn pads_in_hand(&self) -> impl Iterator<Item = (PadId, Option<usize>)> {
        let is_in_hand = |pad: &&Pad| pad.seat.is_some() || (pad.in_use && self.pad_was_last());
        self.pads.iter().filter(is_in_hand).map(|pad| (pad.id, pad.seat))
    }

    pub fn has_pad(&self, seat: usize) -> bool {
        self.pads.iter().any(|pad| pad.seat == Some(seat))
    }

    /// Gives a pad with no seat the first of `seats` that has no pad, and returns it.
    pub fn take_seat(&mut self, id: PadId, mut seats: impl Iterator<Item = usize>) -> Option<usize> {
        let seat = seats.find(|&seat| !self.has_pad(seat))?;
        self.pads.iter_mut().find(|pad| pad.id == id && pad.seat.is_none())?.seat = Some(seat);
        Some(seat)
    }

    pub fn clear_seats(&mut self) {
        for pad in &mut self.pads {
            pad.seat = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAD: PadId = PadId(3);

    fn moved(devices: &mut Devices, control: PadControl, value: f32) -> Option<Signal> {
        devices.apply(Event::Pad { pad: PAD, control, value })
    }

    #[test]
    fn a_stick_is_silent_in_its_dead_zone_and_rises_evenly_beyond() {
        let mut devices = Devices { dead_zone: 0.2, ..Devices::default() };
        moved(&mut devices, PadControl::South, 1.0);
        assert_eq!(devices.take_seat(PAD, [1].into_iter()), Some(1));
        for (raw, expected) in [(0.19, 0.0), (0.4, 0.25), (1.0, 1.0)] {
            moved(&mut devices, PadControl::StickUp, raw);
            assert!((devices.pad_value(1, PadControl::StickUp) - expected).abs() < 1e-6);
            assert_eq!(devices.pad_value(0, PadControl::StickUp), 0.0);
        }
    }

    #[test]
    fn a_stick_that_wavers_at_the_threshold_presses_once() {
        let mut devices = Devices::default();
        let presses = [0.3, 0.61, 0.58, 0.62, 0.45, 0.7, 0.1, 0.9]
            .map(|v| moved(&mut devices, PadControl::StickDown, v).is_some());
        assert_eq!(presses, [false, true, false, false, false, false, false, true]);
    }

    #[test]
    fn only_a_pad_in_use_repeats_or_is_missed() {
        let mut devices = Devices::default();
        moved(&mut devices, PadControl::StickDown, 1.0);
        assert_eq!(devices.update(Duration::from_secs(1)), None);
        assert_eq!(devices.apply(Event::PadGone(PAD)), None);
        moved(&mut devices, PadControl::DpadDown, 1.0);
        assert_eq!(devices.update(Duration::from_millis(379)), None);
        assert_eq!(devices.update(Duration::from_millis(1)).map(Signal::repeats), Some(1));
        assert_eq!(devices.apply(Event::PadGone(PAD)), Some(Signal::PadGone(PAD)));
        assert_eq!(devices.update(Duration::from_secs(1)), None);
    }
}
