//! winit's keyboard and mouse events, in our own terms.

use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::ui::{Button, Event, Key, with_keys};

/// How many pixels of a touchpad's scroll make one notch of a wheel.
const NOTCH: f32 = 48.0;

fn key(code: KeyCode) -> Option<Key> {
    macro_rules! translate {
        ($($key:ident $name:literal,)*) => {
            match code {
                $(KeyCode::$key => Some(Key::$key),)*
                _ => None,
            }
        };
    }
    with_keys!(translate)
}

/// Reports what `event` means, if it is about keys, buttons, the wheel or the focus.
pub fn translate(event: &WindowEvent, mut report: impl FnMut(Event)) {
    match event {
        // A key that was already down when the focus came belongs to some other window.
        WindowEvent::KeyboardInput { is_synthetic: true, .. } => {}
        WindowEvent::KeyboardInput { event: KeyEvent { physical_key, state, text, repeat, .. }, .. } => {
            // The text goes first: after the key it could land on a screen that the key has just opened.
            // A held key types once, so that one still held as a match ends does not fill the name field.
            if state.is_pressed() && !repeat {
                text.iter().flat_map(|text| text.chars()).for_each(|letter| report(Event::Text(letter)));
            }
            if let PhysicalKey::Code(code) = physical_key
                && let Some(key) = key(*code)
            {
                report(Event::Key { key, down: state.is_pressed() });
            }
        }
        WindowEvent::MouseInput { state, button: button @ (MouseButton::Left | MouseButton::Right), .. } => {
            let button = if *button == MouseButton::Left { Button::Left } else { Button::Right };
            report(Event::Button { button, down: *state == ElementState::Pressed });
        }
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => {
            report(Event::Wheel(*notches))
        }
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
            report(Event::Wheel(pixels.y as f32 / NOTCH))
        }
        WindowEvent::Focused(false) => report(Event::FocusLost),
        _ => {}
    }
}
