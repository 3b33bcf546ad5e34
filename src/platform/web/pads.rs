//! Gamepads. A browser tells of no press, so they are read with every frame while there is one.

use std::collections::BTreeMap;

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::input::{Event, PadControl as Pad, PadId, Rumble};

/// In the order of the standard mapping, which a browser gives to every pad that it knows.
const BUTTONS: [Pad; 16] = [
    Pad::South,
    Pad::East,
    Pad::West,
    Pad::North,
    Pad::LeftBumper,
    Pad::RightBumper,
    Pad::LeftTrigger,
    Pad::RightTrigger,
    Pad::Select,
    Pad::Start,
    Pad::LeftClick,
    Pad::RightClick,
    Pad::DpadUp,
    Pad::DpadDown,
    Pad::DpadLeft,
    Pad::DpadRight,
];
/// Each with its negative direction first.
const AXES: [[Pad; 2]; 4] = [
    [Pad::StickLeft, Pad::StickRight],
    [Pad::StickUp, Pad::StickDown],
    [Pad::RightStickLeft, Pad::RightStickRight],
    [Pad::RightStickUp, Pad::RightStickDown],
];

type Values = [f32; Pad::NAMED.len()];

#[derive(Default)]
pub struct Pads(BTreeMap<usize, Values>);

fn values_of(pad: &Gamepad) -> Values {
    let mut values = Values::default();
    for (control, button) in BUTTONS.into_iter().zip(pad.buttons().iter()) {
        values[control as usize] = button.unchecked_into::<GamepadButton>().value() as f32;
    }
    for ([negative, positive], axis) in AXES.into_iter().zip(pad.axes().iter()) {
        let value = axis.as_f64().unwrap_or(0.0) as f32;
        values[negative as usize] = (-value).max(0.0);
        values[positive as usize] = value.max(0.0);
    }
    values
}

/// `strength` is from 0 to 1. Not every browser can.
pub fn shake(pad: PadId, strength: f32) {
    let slots = dom::window().navigator().get_gamepads().unwrap_or_default();
    let Some(motors) = dom::optional(&slots.get(pad.0 as u32), "vibrationActuator") else { return };
    let (Rumble { motors: [strong, weak], milliseconds }, effect) = (Rumble::of(strength), js_sys::Object::new());
    for (name, value) in
        [("duration", milliseconds as f32), ("strongMagnitude", strong * strength), ("weakMagnitude", weak * strength)]
    {
        js_sys::Reflect::set(&effect, &name.into(), &value.into()).ok();
    }
    dom::request(&motors, "playEffect", &["dual-rumble".into(), effect.into()], drop);
}

impl Pads {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What has changed since the last call.
    pub fn read(&mut self) -> Vec<Event> {
        let slots = dom::window().navigator().get_gamepads().unwrap_or_default();
        let pads = slots.iter().filter(JsCast::is_instance_of::<js_sys::Object>).map(JsCast::unchecked_into::<Gamepad>);
        let now = pads.filter(Gamepad::connected).map(|pad| (pad.index() as usize, values_of(&pad))).collect();
        let before = std::mem::replace(&mut self.0, now);
        let gone = before.keys().filter(|index| !self.0.contains_key(index));
        let mut events: Vec<Event> = gone.map(|&index| Event::PadGone(PadId(index))).collect();
        for (&index, values) in &self.0 {
            let old = before.get(&index).copied().unwrap_or_default();
            for (control, _) in Pad::NAMED {
                let value = values[control as usize];
                if value != old[control as usize] {
                    events.push(Event::Pad { pad: PadId(index), control, value });
                }
            }
        }
        events
    }
}
