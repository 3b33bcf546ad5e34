//! The controls of the brick editor: what each is called, where it is, and its shortcuts.

use crate::editor::Way;
use crate::editor::thumbs::slot;
use crate::editor::toolbar::{self, Keys};
use crate::games::arkanoid::AREA;
use crate::input::{Key, PadControl as Pad, Signal};
use crate::scene::form::{THUMB, fit};
use crate::scene::{Camera, Rect};
use crate::text::{Message, msg};

pub type Tool = toolbar::Tool<Control>;

pub fn canvas() -> Rect {
    fit(Rect::new(12.0, 58.0, 746.0, 560.0), Rect::new(92.0, 10.0, 820.0, 615.0))
}

pub fn camera() -> Camera {
    Camera::framing(AREA, canvas(), 0.0)
}

/// What a press on the canvas does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Paint,
    Erase,
    Fill,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Name,
    Undo,
    Redo,
    Test,
    Trial,
    Export,
    Save(Way),
    Exit,
    Use(Use),
    Copy,
    Paste,
    Mirror,
    Delete,
    Motion,
    /// Opens another level. Those with a number go that far.
    Level,
    Turn(i32),
    /// Steps through the palette, and in the compact form opens that, or the list of other tools.
    Brush,
    Palette,
    More,
    Title,
    Par,
    Speed,
    Drops,
    Order,
    AddLevel,
    CopyLevel,
    DeleteLevel,
    /// Of the group or the part that is selected, by its index.
    Figure(usize),
    Columns,
    Rows,
}

/// The two bars, as they are when all their words fit.
const BARS: [&[Tool]; 2] = [
    &[
        Tool::top(Control::Name, msg("bricks-name"), Keys::One(Key::F2), 12.0, 336.0),
        Tool::top(Control::Undo, msg("tool-undo"), Keys::Command(Key::KeyZ), 364.0, 128.0),
        Tool::top(Control::Redo, msg("tool-redo"), Keys::Command(Key::KeyY), 498.0, 128.0),
        Tool::top(Control::Test, msg("tool-test"), Keys::One(Key::KeyT), 642.0, 92.0),
        Tool::top(Control::Trial, msg("bricks-trial"), Keys::One(Key::KeyC), 740.0, 144.0),
        Tool::top(Control::Export, msg("bricks-export"), Keys::One(Key::KeyE), 900.0, 108.0),
        Tool::top(Control::Save(Way::Here), msg("bricks-save"), Keys::Command(Key::KeyS), 1014.0, 132.0),
        Tool::top(Control::Exit, msg("tool-exit"), Keys::One(Key::Escape), 1162.0, 106.0),
    ],
    &[
        Tool::foot(Control::Use(Use::Paint), msg("bricks-paint"), Keys::One(Key::Digit1), 12.0, 96.0),
        Tool::foot(Control::Use(Use::Erase), msg("bricks-erase"), Keys::One(Key::Digit2), 112.0, 96.0),
        Tool::foot(Control::Use(Use::Fill), msg("bricks-fill"), Keys::One(Key::Digit3), 212.0, 96.0),
        Tool::foot(Control::Use(Use::Select), msg("bricks-select"), Keys::One(Key::Digit4), 312.0, 100.0),
        Tool::foot(Control::Copy, msg("bricks-copy"), Keys::Command(Key::KeyC), 428.0, 128.0),
        Tool::foot(Control::Paste, msg("bricks-paste"), Keys::Command(Key::KeyV), 560.0, 128.0),
        Tool::foot(Control::Mirror, msg("bricks-mirror"), Keys::One(Key::KeyM), 692.0, 112.0),
        Tool::foot(Control::Delete, msg("bricks-delete"), Keys::One(Key::Delete), 808.0, 140.0),
        Tool::foot(Control::Motion, msg("bricks-motion"), Keys::One(Key::KeyP), 964.0, 120.0),
        Tool::foot(Control::Level, msg("bricks-level"), Keys::Two(Key::BracketLeft, Key::BracketRight), 1100.0, 168.0)
            .stepping(),
    ],
];

pub fn fitted() -> Vec<Tool> {
    let needs =
        |tool: &Tool| if matches!(tool.control, Control::Name | Control::Level) { tool.area.size().x } else { 0.0 };
    BARS.into_iter().flat_map(|bar| toolbar::fit(bar, needs)).collect()
}

/// A button beside the compact canvas, by its column and row.
const fn side(column: u32, row: u32) -> Rect {
    Rect::new(926.0 + 175.0 * column as f32, 192.0 + (THUMB + 2.0) * row as f32, 175.0, THUMB)
}

/// The compact form's button that shows the brush.
pub const BRUSH_BUTTON: Rect = Rect::new(926.0, 10.0, 350.0, 120.0);

pub const BUTTONS: [(Control, Message, Rect); 15] = [
    (Control::Use(Use::Paint), msg("bricks-paint"), slot(0.0, 140.0)),
    (Control::Use(Use::Erase), msg("bricks-erase"), slot(140.0, 140.0)),
    (Control::Use(Use::Fill), msg("bricks-fill"), slot(280.0, 140.0)),
    (Control::Use(Use::Select), msg("bricks-select"), slot(420.0, 144.0)),
    (Control::Undo, msg("tool-undo"), slot(574.0, 140.0)),
    (Control::Redo, msg("tool-redo"), slot(714.0, 140.0)),
    (Control::Test, msg("tool-test"), slot(864.0, 138.0)),
    (Control::Save(Way::Here), msg("bricks-save"), slot(1002.0, 138.0)),
    (Control::More, msg("editor-finger.more"), slot(1140.0, 140.0)),
    (Control::Turn(-1), msg("bricks-turn.back"), side(0, 0)),
    (Control::Turn(1), msg("bricks-turn.on"), side(1, 0)),
    (Control::Copy, msg("bricks-copy"), side(0, 2)),
    (Control::Paste, msg("bricks-paste"), side(1, 2)),
    (Control::Mirror, msg("bricks-mirror"), side(0, 3)),
    (Control::Delete, msg("bricks-delete"), side(1, 3)),
];

/// The control that a press works, and which way.
pub fn shortcut(signal: Signal) -> Option<(Control, i32)> {
    let (control, way) = match signal {
        Signal::Key { meaning, held, .. } if held.command => match meaning {
            Key::KeyZ if !held.shift => (Control::Undo, 1),
            Key::KeyZ | Key::KeyY => (Control::Redo, 1),
            Key::KeyS => (Control::Save(Way::Here), 1),
            Key::KeyW => (Control::Save(Way::Menu), 1),
            Key::KeyC => (Control::Copy, 1),
            Key::KeyV => (Control::Paste, 1),
            _ => return None,
        },
        Signal::Key { key, meaning, .. } => match if key.is_keypad() { key.plain() } else { meaning } {
            Key::F2 => (Control::Name, 1),
            Key::KeyT => (Control::Test, 1),
            Key::KeyC => (Control::Trial, 1),
            Key::KeyE => (Control::Export, 1),
            Key::Escape => (Control::Exit, 1),
            Key::Digit1 => (Control::Use(Use::Paint), 1),
            Key::Digit2 => (Control::Use(Use::Erase), 1),
            Key::Digit3 => (Control::Use(Use::Fill), 1),
            Key::Digit4 => (Control::Use(Use::Select), 1),
            Key::KeyM => (Control::Mirror, 1),
            Key::Delete | Key::Backspace => (Control::Delete, 1),
            Key::KeyP => (Control::Motion, 1),
            Key::BracketLeft | Key::PageUp => (Control::Level, -1),
            Key::BracketRight | Key::PageDown => (Control::Level, 1),
            Key::Minus => (Control::Brush, -1),
            Key::Equal => (Control::Brush, 1),
            _ => return None,
        },
        Signal::Pad { control, .. } => match control {
            Pad::LeftBumper => (Control::Brush, -1),
            Pad::RightBumper => (Control::Brush, 1),
            Pad::LeftTrigger => (Control::Undo, 1),
            Pad::RightTrigger => (Control::Redo, 1),
            Pad::North => (Control::Mirror, 1),
            Pad::Start => (Control::Test, 1),
            Pad::East => (Control::Exit, 1),
            _ => return None,
        },
        Signal::Wheel(notches) => (Control::Brush, -notches),
        Signal::Back => (Control::Exit, 1),
        _ => return None,
    };
    let repeats = matches!(control, Control::Undo | Control::Redo | Control::Level | Control::Brush);
    (signal.repeats() == 0 || repeats).then_some((control, way))
}
