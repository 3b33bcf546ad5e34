//! Keys, named as on a US keyboard. One that types is known by its place, and [`Keymap`](super::Keymap) says what the
//! player's layout has there. Any other, such as Esc or Ctrl, is known by what it does.

use crate::text::msg;

/// Calls a macro with every key and its name. The identifiers are the standard ones, which winit uses too.
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            KeyA "A", KeyB "B", KeyC "C", KeyD "D", KeyE "E", KeyF "F", KeyG "G", KeyH "H", KeyI "I", KeyJ "J",
            KeyK "K", KeyL "L", KeyM "M", KeyN "N", KeyO "O", KeyP "P", KeyQ "Q", KeyR "R", KeyS "S", KeyT "T",
            KeyU "U", KeyV "V", KeyW "W", KeyX "X", KeyY "Y", KeyZ "Z", Digit0 "0", Digit1 "1", Digit2 "2",
            Digit3 "3", Digit4 "4", Digit5 "5", Digit6 "6", Digit7 "7", Digit8 "8", Digit9 "9", F1 "F1", F2 "F2",
            F3 "F3", F4 "F4", F5 "F5", F6 "F6", F7 "F7", F8 "F8", F9 "F9", F10 "F10", F11 "F11", F12 "F12",
            ArrowUp "Up", ArrowDown "Down", ArrowLeft "Left", ArrowRight "Right", Space "Space", Enter "Enter",
            Tab "Tab", Backspace "Backspace", Insert "Insert", Delete "Delete", Home "Home", End "End", Comma "Comma",
            Period "Period", Slash "Slash", Semicolon "Semicolon", Quote "Quote", Backquote "Backquote",
            Backslash "Backslash", Minus "Minus", Equal "Equal", Pause "Pause", Escape "Esc", PageUp "Page Up",
            PageDown "Page Down", CapsLock "Caps Lock", BracketLeft "Left Bracket", BracketRight "Right Bracket",
            IntlBackslash "Extra Backslash", ShiftLeft "Left Shift", ShiftRight "Right Shift",
            ControlLeft "Left Ctrl", ControlRight "Right Ctrl", AltLeft "Left Alt", AltRight "Right Alt",
            Numpad0 "Num 0", Numpad1 "Num 1", Numpad2 "Num 2", Numpad3 "Num 3", Numpad4 "Num 4", Numpad5 "Num 5",
            Numpad6 "Num 6", Numpad7 "Num 7", Numpad8 "Num 8", Numpad9 "Num 9", NumpadEnter "Num Enter",
            NumpadAdd "Num Plus", NumpadSubtract "Num Minus", NumpadMultiply "Num Times", NumpadDivide "Num Divide",
            NumpadDecimal "Num Point",
        }
    };
}
pub(crate) use with_keys;

macro_rules! define {
    ($($key:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $($key,)*
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            /// What the settings file calls it.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            /// What the screen calls it. A letter, a digit or a function key has no other name.
            pub fn label(self) -> &'static str {
                let text = msg("key").member([$(stringify!($key),)*][self as usize]).text();
                if text.is_empty() { self.name() } else { text }
            }
        }
    };
}
with_keys!(define);

/// The signs of a US keyboard, other than its letters and digits.
const SIGNS: [(Key, char); 12] = [
    (Key::Comma, ','),
    (Key::Period, '.'),
    (Key::Slash, '/'),
    (Key::Semicolon, ';'),
    (Key::Quote, '\''),
    (Key::Backquote, '`'),
    (Key::Backslash, '\\'),
    (Key::Minus, '-'),
    (Key::Equal, '='),
    (Key::BracketLeft, '['),
    (Key::BracketRight, ']'),
    (Key::IntlBackslash, '<'),
];

impl Key {
    /// What it types on a US keyboard, if it is not on the keypad.
    pub fn letter(self) -> Option<char> {
        let sign = SIGNS.iter().find(|&&(key, _)| key == self).map(|&(_, sign)| sign);
        sign.or_else(|| self.name().parse().ok().map(|letter: char| letter.to_ascii_lowercase()))
    }

    /// The reverse of [`Self::letter`].
    pub fn typing(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.letter() == Some(letter))
    }

    /// Whether it is one of those that put something into a text field.
    pub fn types(self) -> bool {
        self.letter().is_some() || self == Self::Space || (self.is_keypad() && self != Self::NumpadEnter)
    }

    pub fn is_keypad(self) -> bool {
        self.name().starts_with("Num ")
    }

    /// The key of the main block that one of the keypad's doubles. Any other is itself.
    #[must_use]
    pub fn plain(self) -> Self {
        let twin = self.name().strip_prefix("Num ").and_then(|name| Self::ALL.iter().find(|key| key.name() == name));
        twin.copied().unwrap_or(self)
    }

    /// What one of the keypad's does without Num Lock.
    pub fn keypad_move(self) -> Option<Self> {
        Some(match self {
            Self::Numpad0 => Self::Insert,
            Self::Numpad1 => Self::End,
            Self::Numpad2 => Self::ArrowDown,
            Self::Numpad3 => Self::PageDown,
            Self::Numpad4 => Self::ArrowLeft,
            Self::Numpad6 => Self::ArrowRight,
            Self::Numpad7 => Self::Home,
            Self::Numpad8 => Self::ArrowUp,
            Self::Numpad9 => Self::PageUp,
            Self::NumpadDecimal => Self::Delete,
            _ => return None,
        })
    }

    /// Whether it is one of F1 to F12, which type nothing.
    pub fn is_function(self) -> bool {
        (Self::F1 as usize..=Self::F12 as usize).contains(&(self as usize))
    }
}
