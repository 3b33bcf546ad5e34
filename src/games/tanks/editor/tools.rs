//! The controls of the editor: what each is called, where it is, and its shortcuts.

use glam::Vec2;

use crate::input::{Key, Keymap, Modifiers, PadControl as Pad, Signal};
use crate::scene::Rect;

/// Where the field is shown, clear of both bars.
pub const CANVAS: Rect = Rect::new(80.0, 58.0, 1120.0, 560.0);
/// Inside the Name tool.
pub const NAME_FIELD: Rect = Rect::new(82.0, 14.0, 292.0, 30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Name,
    Undo,
    Redo,
    Test,
    Save,
    Reset,
    Exit,
    /// Selects the terrain, or the start of the seat with this index.
    Select(Option<usize>),
    Symmetry,
    Size,
    Quality,
    Sky,
    Debug,
    Randomize,
}

/// The shortcut of a tool.
#[derive(Clone, Copy)]
pub enum Keys {
    One(Key),
    /// Down and up.
    Two(Key, Key),
    /// With Ctrl, or Cmd on a Mac.
    Command(Key),
}

impl Keys {
    /// As the player's keyboard has it.
    pub fn label(self, keymap: &Keymap) -> String {
        let sign = |key: Key| keymap.sign(key).map_or_else(|| key.name().to_owned(), String::from);
        match self {
            Self::One(key) => sign(key),
            Self::Two(down, up) => format!("{} {}", sign(down), sign(up)),
            Self::Command(key) => format!("{}+{}", Modifiers::COMMAND_NAME, sign(key)),
        }
    }
}

pub struct Tool {
    pub control: Control,
    pub label: &'static str,
    pub keys: Keys,
    pub help: &'static str,
    pub area: Rect,
}

const fn top(control: Control, label: &'static str, keys: Keys, x: f32, width: f32, help: &'static str) -> Tool {
    Tool { control, label, keys, help, area: Rect::new(x, 9.0, width, 40.0) }
}

const fn foot(control: Control, label: &'static str, keys: Keys, x: f32, width: f32, help: &'static str) -> Tool {
    Tool { control, label, keys, help, area: Rect::new(x, 627.0, width, 54.0) }
}

pub const TOOLS: [Tool; 16] = [
    top(Control::Name, "Name", Keys::One(Key::F2), 12.0, 400.0, "What the level is called. Click, and type."),
    top(Control::Undo, "Undo", Keys::Command(Key::KeyZ), 432.0, 128.0, "Take back the last change."),
    top(Control::Redo, "Redo", Keys::Command(Key::KeyY), 566.0, 128.0, "Make again what was taken back."),
    top(
        Control::Test,
        "Test",
        Keys::One(Key::KeyT),
        714.0,
        96.0,
        "Play the level with the current options, and come back here.",
    ),
    top(
        Control::Save,
        "Save level",
        Keys::Command(Key::KeyS),
        816.0,
        176.0,
        "Store the level under its name, and return to the menu.",
    ),
    top(
        Control::Reset,
        "Reset",
        Keys::One(Key::Delete),
        1012.0,
        140.0,
        "Start again from solid ground. Undo brings the level back.",
    ),
    top(Control::Exit, "Exit", Keys::One(Key::Escape), 1158.0, 110.0, "Return to the menu, storing nothing."),
    foot(
        Control::Select(None),
        "Terrain",
        Keys::One(Key::Digit1),
        12.0,
        104.0,
        "Draw with the brush: carve ground, or add it.",
    ),
    foot(
        Control::Select(Some(0)),
        "Player 1",
        Keys::One(Key::Digit2),
        120.0,
        108.0,
        "Click the field to set where Player 1 starts.",
    ),
    foot(
        Control::Select(Some(1)),
        "Player 2",
        Keys::One(Key::Digit3),
        232.0,
        108.0,
        "Click the field to set where Player 2 starts.",
    ),
    foot(
        Control::Symmetry,
        "Symmetry",
        Keys::One(Key::KeyM),
        352.0,
        164.0,
        "Symmetrical mirrors left to right, and Asymmetrical through the centre. Starts are mirrored too.",
    ),
    foot(
        Control::Size,
        "Brush size",
        Keys::Two(Key::BracketLeft, Key::BracketRight),
        520.0,
        134.0,
        "The radius of the brush. The wheel changes it too.",
    ),
    foot(
        Control::Quality,
        "Terrain quality",
        Keys::One(Key::KeyQ),
        658.0,
        168.0,
        "How blocky the brush cuts, from 1, smooth, to 32.",
    ),
    foot(
        Control::Sky,
        "Sky",
        Keys::One(Key::KeyK),
        830.0,
        116.0,
        "What is behind the ground. It changes only the picture.",
    ),
    foot(
        Control::Debug,
        "Debug terrain",
        Keys::One(Key::KeyG),
        958.0,
        166.0,
        "Outline the pieces that the ground has been split into.",
    ),
    foot(
        Control::Randomize,
        "Randomize",
        Keys::One(Key::KeyR),
        1128.0,
        140.0,
        "While this is on, a wandering brush carves the ground and the other tools are locked.",
    ),
];

impl Tool {
    pub fn at(place: Vec2) -> Option<&'static Self> {
        TOOLS.iter().find(|tool| tool.area.contains(place))
    }

    /// Whether it steps through values, back at its left arrow and forward elsewhere.
    pub fn steps(&self) -> bool {
        matches!(self.control, Control::Symmetry | Control::Size | Control::Quality | Control::Sky)
    }
}

/// The control that a press works, and which way.
pub fn shortcut(signal: Signal) -> Option<(Control, i32)> {
    let way = if signal.modifiers().shift { -1 } else { 1 };
    let (control, way) = match signal {
        Signal::Key { meaning, held, .. } if held.command => match meaning {
            Key::KeyZ if !held.shift => (Control::Undo, 1),
            Key::KeyZ | Key::KeyY => (Control::Redo, 1),
            Key::KeyS => (Control::Save, 1),
            _ => return None,
        },
        // The keypad has the digits with or without Num Lock, and its point never resets the level.
        Signal::Key { key, meaning, .. } => match if key.is_keypad() { key.plain() } else { meaning } {
            Key::F2 => (Control::Name, 1),
            Key::KeyT => (Control::Test, 1),
            Key::Delete => (Control::Reset, 1),
            Key::Escape => (Control::Exit, 1),
            Key::Digit1 => (Control::Select(None), 1),
            Key::Digit2 => (Control::Select(Some(0)), 1),
            Key::Digit3 => (Control::Select(Some(1)), 1),
            Key::KeyM => (Control::Symmetry, way),
            Key::BracketLeft => (Control::Size, -1),
            Key::BracketRight => (Control::Size, 1),
            Key::KeyQ => (Control::Quality, way),
            Key::KeyK => (Control::Sky, way),
            Key::KeyG => (Control::Debug, 1),
            Key::KeyR => (Control::Randomize, 1),
            _ => return None,
        },
        Signal::Pad { control, .. } => match control {
            Pad::LeftBumper => (Control::Size, -1),
            Pad::RightBumper => (Control::Size, 1),
            Pad::LeftTrigger => (Control::Undo, 1),
            Pad::RightTrigger => (Control::Redo, 1),
            Pad::North => (Control::Symmetry, 1),
            Pad::Start => (Control::Test, 1),
            Pad::East => (Control::Exit, 1),
            _ => return None,
        },
        Signal::Wheel(notches) => (Control::Size, notches),
        _ => return None,
    };
    (signal.repeats() == 0 || matches!(control, Control::Undo | Control::Redo | Control::Size))
        .then_some((control, way))
}
