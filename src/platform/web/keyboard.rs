//! A browser's keys, in our own terms.

use web_sys::KeyboardEvent;

use crate::input::{Event, Key, Modifiers, with_keys};

macro_rules! define_codes {
    ($($key:ident $name:literal,)*) => {
        fn key_at(code: &str) -> Option<Key> {
            match code {
                $(stringify!($key) => Some(Key::$key),)*
                _ => None,
            }
        }
    };
}
with_keys!(define_codes);

/// A key that types nothing is what the player has made it, such as an Esc in the place of Caps Lock.
fn identify(event: &KeyboardEvent) -> Option<Key> {
    let place = key_at(&event.code());
    let side = if event.location() == KeyboardEvent::DOM_KEY_LOCATION_RIGHT { "Right" } else { "Left" };
    let named = key_at(&event.key()).or_else(|| key_at(&(event.key() + side)));
    place.filter(|key| key.is_keypad()).or(named).or(place)
}

/// Shortcuts go with Ctrl or Cmd, whichever the system has.
fn modifiers(event: &KeyboardEvent) -> Modifiers {
    let is_alt_gr = event.get_modifier_state("AltGraph");
    Modifiers {
        shift: event.shift_key(),
        alt: event.alt_key() || is_alt_gr,
        command: event.ctrl_key() || event.meta_key(),
    }
}

/// Whether the browser must be left to do what the key does there, such as reloading or pasting.
pub fn is_the_browsers(event: &KeyboardEvent) -> bool {
    let held = modifiers(event);
    match event.key().to_lowercase().as_str() {
        "f5" => true,
        "insert" => held.shift,
        "a" | "c" | "s" | "x" | "y" | "z" | "backspace" | "delete" | "arrowleft" | "arrowright" => false,
        _ => held.command && !held.alt,
    }
}

#[derive(Debug, Default)]
pub struct Keyboard {
    /// What each key was when it went down, which a modifier or a change of layout must not alter before it comes up.
    held: Vec<(String, Key)>,
}

impl Keyboard {
    pub fn translate(&mut self, event: &KeyboardEvent, is_down: bool) -> Vec<Event> {
        let (held, code) = (modifiers(event), event.code());
        let was = self.held.extract_if(.., |(known, _)| *known == code).last().map(|(_, key)| key);
        let mut events = vec![Event::Modifiers(held)];
        if !is_down {
            events.extend(was.map(|key| Event::Key { key, down: false }));
            // A Mac tells of no key that was let go while Cmd was held.
            if event.key() == "Meta" {
                events.extend(self.held.drain(..).map(|(_, key)| Event::Key { key, down: false }));
            }
            return events;
        }
        let letter = event.key().parse::<char>().ok();
        // The text goes first: after the key it could land on a screen that the key has just opened.
        events.extend(letter.map(if event.repeat() { Event::TextRepeat } else { Event::Text }));
        if let Some(key) = was.filter(|_| event.repeat()).or_else(|| identify(event)) {
            self.held.push((code, key));
            if key.keypad_move().is_some() && !held.shift {
                events.push(Event::NumLock(letter.is_some()));
            } else if let Some(letter) = letter.filter(|_| !held.shift && !held.alt) {
                events.push(Event::Marking { key, letter: letter.to_lowercase().next().unwrap_or(letter) });
            }
            events.push(Event::Key { key, down: true });
        }
        events
    }
}
