//! winit's keyboard and mouse events, in our own terms.

use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

use super::keyboard::{self, Keyboard};
use crate::input::{Button, Event};

/// How many pixels of a touchpad's scroll make one notch of a wheel.
const NOTCH: f32 = 48.0;

/// What `event` means, if it is about keys, buttons or the wheel.
pub fn translate(event: &WindowEvent, keyboard: &mut Keyboard) -> Vec<Event> {
    let one = match event {
        // A key that was already down when the focus came belongs to some other window.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return keyboard.translate(event),
        WindowEvent::ModifiersChanged(held) => {
            Event::Modifiers(keyboard::modifiers(held.state(), cfg!(target_os = "macos")))
        }
        WindowEvent::MouseInput { state, button: button @ (MouseButton::Left | MouseButton::Right), .. } => {
            let button = if *button == MouseButton::Left { Button::Left } else { Button::Right };
            Event::Button { button, down: *state == ElementState::Pressed }
        }
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => Event::Wheel(*notches),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
            Event::Wheel(pixels.y as f32 / NOTCH)
        }
        _ => return Vec::new(),
    };
    vec![one]
}
