//! The controls of a gamepad.

use crate::text::msg;

/// Tells one connected pad from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// A button, or one direction of a stick. Each has a value from 0 to 1, so any can be bound to any action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadControl {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftClick,
    RightClick,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

impl PadControl {
    /// Each with what the settings file calls it, in the order of declaration.
    pub const NAMED: [(Self, &str); 24] = [
        (Self::South, "A"),
        (Self::East, "B"),
        (Self::West, "X"),
        (Self::North, "Y"),
        (Self::LeftBumper, "LB"),
        (Self::RightBumper, "RB"),
        (Self::LeftTrigger, "LT"),
        (Self::RightTrigger, "RT"),
        (Self::Select, "Select"),
        (Self::Start, "Start"),
        (Self::LeftClick, "L3"),
        (Self::RightClick, "R3"),
        (Self::DpadUp, "D-pad up"),
        (Self::DpadDown, "D-pad down"),
        (Self::DpadLeft, "D-pad left"),
        (Self::DpadRight, "D-pad right"),
        (Self::StickUp, "Stick up"),
        (Self::StickDown, "Stick down"),
        (Self::StickLeft, "Stick left"),
        (Self::StickRight, "Stick right"),
        (Self::RightStickUp, "R-stick up"),
        (Self::RightStickDown, "R-stick down"),
        (Self::RightStickLeft, "R-stick left"),
        (Self::RightStickRight, "R-stick right"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }

    /// What the screen calls it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Select => msg("pad-select").text(),
            Self::Start => msg("pad-start").text(),
            Self::DpadUp => msg("pad-d-pad-up").text(),
            Self::DpadDown => msg("pad-d-pad-down").text(),
            Self::DpadLeft => msg("pad-d-pad-left").text(),
            Self::DpadRight => msg("pad-d-pad-right").text(),
            Self::StickUp => msg("pad-stick-up").text(),
            Self::StickDown => msg("pad-stick-down").text(),
            Self::StickLeft => msg("pad-stick-left").text(),
            Self::StickRight => msg("pad-stick-right").text(),
            Self::RightStickUp => msg("pad-r-stick-up").text(),
            Self::RightStickDown => msg("pad-r-stick-down").text(),
            Self::RightStickLeft => msg("pad-r-stick-left").text(),
            Self::RightStickRight => msg("pad-r-stick-right").text(),
            // The rest have it printed on them.
            _ => self.name(),
        }
    }

    /// Whether it takes a finger to move it. Sticks drift, and triggers and pedals may rest anywhere.
    pub fn is_button(self) -> bool {
        (self as usize) < Self::StickUp as usize && !matches!(self, Self::LeftTrigger | Self::RightTrigger)
    }
}

/// How a pad is shaken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// The heavy motor and the light one, each from 0 to 1 at full strength.
    pub motors: [f32; 2],
    pub milliseconds: u32,
}

impl Rumble {
    pub const KNOCK: Self = Self { motors: [0.4, 1.0], milliseconds: 100 };
    pub const THUMP: Self = Self { motors: [1.0, 0.6], milliseconds: 300 };

    /// The kind that suits a `strength` from 0 to 1.
    pub fn of(strength: f32) -> Self {
        if strength < 0.5 { Self::KNOCK } else { Self::THUMP }
    }
}
