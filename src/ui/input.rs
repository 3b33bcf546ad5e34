//! Input events as the platform reports them, and the signals that screens get.

use glam::Vec2;

use super::{Key, PadControl, PadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Something that a device or the window did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Comes again, with `down`, for as long as the keyboard repeats it.
    Key {
        key: Key,
        down: bool,
    },
    /// A character typed, under the player's own layout.
    Text(char),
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
    FocusLost,
}

/// A deliberate act of the player's, or an interruption.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A press, or with `repeats` above 0 its repetition.
    Key {
        key: Key,
        repeats: u32,
    },
    Pad {
        pad: PadId,
        control: PadControl,
        repeats: u32,
    },
    Text(char),
    Pointer(Vec2),
    Click(Button, Vec2),
    Release(Button),
    Wheel(i32),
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
    pub fn repeats(self) -> u32 {
        match self {
            Self::Key { repeats, .. } | Self::Pad { repeats, .. } => repeats,
            _ => 0,
        }
    }

    pub fn nav(self) -> Option<Nav> {
        use PadControl as Pad;
        let nav = match self {
            Self::Key { key, .. } => match key {
                Key::ArrowUp | Key::KeyW => Nav::Up,
                Key::ArrowDown | Key::KeyS | Key::Tab => Nav::Down,
                Key::ArrowLeft | Key::KeyA => Nav::Left,
                Key::ArrowRight | Key::KeyD => Nav::Right,
                Key::Enter | Key::NumpadEnter | Key::Space => Nav::Accept,
                Key::Escape => Nav::Back,
                Key::Backspace | Key::Delete => Nav::Clear,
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
            Self::Click(Button::Right, _) => Nav::Back,
            _ => return None,
        };
        // A held Enter or Esc must not run through one screen after another.
        (self.repeats() == 0 || !matches!(nav, Nav::Accept | Nav::Back)).then_some(nav)
    }
}
