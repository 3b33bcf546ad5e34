//! winit's keys, in our own terms.

use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::input::{Event, Key, Modifiers, with_keys};

macro_rules! define_codes {
    ($($key:ident $name:literal,)*) => {
        fn key_at(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$key => Some(Key::$key),)*
                _ => None,
            }
        }

        pub fn code_of(key: Key) -> KeyCode {
            match key {
                $(Key::$key => KeyCode::$key,)*
            }
        }
    };
}
with_keys!(define_codes);

/// A key that types nothing is what the player has made it, such as an Esc in the place of Caps Lock.
fn named(name: NamedKey, location: KeyLocation) -> Option<Key> {
    macro_rules! same_name {
        ($($key:ident)*) => {
            match name {
                $(NamedKey::$key => Some(Key::$key),)*
                _ => None,
            }
        };
    }
    let sided = |left, right| Some(if location == KeyLocation::Right { right } else { left });
    match name {
        NamedKey::Shift => sided(Key::ShiftLeft, Key::ShiftRight),
        NamedKey::Control => sided(Key::ControlLeft, Key::ControlRight),
        NamedKey::Alt => sided(Key::AltLeft, Key::AltRight),
        _ => same_name!(
            Escape Enter Tab Space Backspace Insert Delete Home End PageUp PageDown CapsLock Pause
            ArrowUp ArrowDown ArrowLeft ArrowRight F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        ),
    }
}

fn identify(event: &KeyEvent) -> Option<Key> {
    let place = if let PhysicalKey::Code(code) = event.physical_key { key_at(code) } else { None };
    match event.logical_key {
        // The keypad can be bound by itself, with Num Lock on or off.
        Logical::Named(name) if !place.is_some_and(Key::is_keypad) => named(name, event.location).or(place),
        _ => place,
    }
}

/// What a press shows of the layout, which is all that is known where the system cannot be asked.
fn lesson(event: &KeyEvent, key: Key) -> Option<Event> {
    if key.keypad_move().is_some() {
        return Some(Event::NumLock(matches!(event.logical_key, Logical::Character(_))));
    }
    let letter = match event.key_without_modifiers() {
        Logical::Character(text) => text.parse().ok(),
        Logical::Dead(accent) => accent,
        _ => None,
    };
    Some(Event::Marking { key, letter: letter? })
}

/// Shortcuts go with Cmd on a Mac, and with Ctrl elsewhere.
pub fn modifiers(state: ModifiersState, mac: bool) -> Modifiers {
    let command = if mac { state.super_key() } else { state.control_key() };
    Modifiers { shift: state.shift_key(), alt: state.alt_key(), command }
}

#[derive(Debug, Default)]
pub struct Keyboard {
    /// What each key was when it went down, which a modifier or a change of layout must not alter before it comes up.
    held: Vec<(PhysicalKey, Key)>,
}

impl Keyboard {
    pub fn translate(&mut self, event: &KeyEvent) -> Vec<Event> {
        let was = self.held.iter().position(|&(place, _)| place == event.physical_key);
        let was = was.map(|index| self.held.swap_remove(index).1);
        if !event.state.is_pressed() {
            return was.map(|key| Event::Key { key, down: false }).into_iter().collect();
        }
        // The text goes first: after the key it could land on a screen that the key has just opened.
        let typed = if event.repeat { Event::TextRepeat } else { Event::Text };
        let mut events: Vec<Event> = event.text.iter().flat_map(|text| text.chars()).map(typed).collect();
        if let Some(key) = was.filter(|_| event.repeat).or_else(|| identify(event)) {
            self.held.push((event.physical_key, key));
            events.extend(lesson(event, key));
            events.push(Event::Key { key, down: true });
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cmd_is_the_shortcut_key_on_a_mac_and_ctrl_elsewhere() {
        let commands = |state| [true, false].map(|mac| modifiers(state, mac).command);
        assert_eq!(
            [commands(ModifiersState::SUPER), commands(ModifiersState::CONTROL)],
            [[true, false], [false, true]]
        );
    }
}
