//! Input events as the platform reports them, and the signals that screens get.

use glam::Vec2;

use super::{Key, PadControl, PadId, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
}

impl Modifiers {
    /// What is printed on the key of `command`.
    pub const COMMAND_NAME: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
}

/// Something that a device or the window did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Comes again, with `down`, for as long as the keyboard repeats it.
    Key {
        key: Key,
        down: bool,
    },
    Modifiers(Modifiers),
    /// The player's layout has this on the key.
    Marking {
        key: Key,
        letter: char,
    },
    NumLock(bool),
    /// A character typed, under the player's own layout.
    Text(char),
    /// The same again, from a key that is held.
    TextRepeat(char),
    /// The pointer is at this place on the stage.
    Pointer(Vec2),
    Button {
        button: Button,
        down: bool,
    },
    /// In notches; positive is away from the player.
    Wheel(f32),
    /// A pad's control has this value, from 0 to 1, before any dead zone.
    Pad {
        pad: PadId,
        control: PadControl,
        value: f32,
    },
    PadGone(PadId),
    Touch(Touch),
    FocusLost,
}

/// A deliberate act of the player's, or an interruption.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A press, or with `repeats` above 0 its repetition.
    Key {
        /// Its place, which movement goes by.
        key: Key,
        /// What the player's layout makes of it, which shortcuts go by.
        meaning: Key,
        held: Modifiers,
        repeats: u32,
    },
    Pad {
        pad: PadId,
        control: PadControl,
        repeats: u32,
    },
    Text(char),
    TextRepeat(char),
    Pointer(Vec2),
    Click(Button, Vec2),
    Release(Button),
    Wheel(i32),
    /// A finger that landed `at` a place has pulled what is there down `by` this much.
    Scroll {
        at: Vec2,
        by: f32,
    },
    /// A finger on the field of a match.
    Touch(Touch),
    /// The button on the screen of the action that has this key.
    Action(&'static str),
    /// The arrow in the corner.
    Back,
    PadGone(PadId),
    FocusLost,
}

/// What a signal means in a menu. These cannot be rebound, so no binding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Clear,
}

impl Signal {
    /// The press of a key, with nothing held, on a US keyboard.
    pub fn press(key: Key) -> Self {
        Self::Key { key, meaning: key, held: Modifiers::default(), repeats: 0 }
    }

    /// The key as a shortcut: by its meaning, and with the keypad's Enter and digits the same as the others.
    pub fn shortcut(self) -> Option<Key> {
        if let Self::Key { meaning, .. } = self { Some(meaning.plain()) } else { None }
    }

    pub fn modifiers(self) -> Modifiers {
        if let Self::Key { held, .. } = self { held } else { Modifiers::default() }
    }

    pub fn repeats(self) -> u32 {
        match self {
            Self::Key { repeats, .. } | Self::Pad { repeats, .. } => repeats,
            _ => 0,
        }
    }

    pub fn nav(self) -> Option<Nav> {
        use PadControl as Pad;
        let nav = match self {
            Self::Key { key, meaning, held, .. } if !held.command => match (key, meaning.plain()) {
                (_, Key::Tab) if held.shift => Nav::Up,
                (Key::KeyW, _) | (_, Key::ArrowUp) => Nav::Up,
                (Key::KeyS, _) | (_, Key::ArrowDown | Key::Tab) => Nav::Down,
                (Key::KeyA, _) | (_, Key::ArrowLeft) => Nav::Left,
                (Key::KeyD, _) | (_, Key::ArrowRight) => Nav::Right,
                (_, Key::Enter | Key::Space) => Nav::Accept,
                (_, Key::Escape) => Nav::Back,
                (_, Key::Backspace | Key::Delete) => Nav::Clear,
                _ => return None,
            },
            Self::Pad { control, .. } => match control {
                Pad::DpadUp | Pad::StickUp => Nav::Up,
                Pad::DpadDown | Pad::StickDown => Nav::Down,
                Pad::DpadLeft | Pad::StickLeft => Nav::Left,
                Pad::DpadRight | Pad::StickRight => Nav::Right,
                Pad::South | Pad::Start => Nav::Accept,
                Pad::East => Nav::Back,
                Pad::West => Nav::Clear,
                _ => return None,
            },
            Self::Click(Button::Right, _) | Self::Back => Nav::Back,
            _ => return None,
        };
        // A held Enter or Esc must not run through one screen after another.
        (self.repeats() == 0 || !matches!(nav, Nav::Accept | Nav::Back)).then_some(nav)
    }
}
