//! The controls of the editor: what each is called, where it is, and its shortcuts.

use crate::editor::Way;
use crate::editor::toolbar::{self, Keys};
use crate::games::tanks::sim::level::{Floor, Symmetry, Theme};
use crate::input::{Key, PadControl as Pad, Signal};
use crate::scene::Rect;
use crate::scene::form::fit;
use crate::sim::MAX_SEATS;
use crate::text::{Message, msg};

/// Where the field is shown, clear of both bars.
pub fn canvas() -> Rect {
    fit(Rect::new(80.0, 58.0, 1120.0, 560.0), super::thumbs::CANVAS)
}

/// A browser keeps Ctrl+W to itself, and would close the tab.
const SAVE: (Way, Key) = if cfg!(target_family = "wasm") { (Way::Here, Key::KeyS) } else { (Way::Menu, Key::KeyW) };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Name,
    Undo,
    Redo,
    Test,
    Save(Way),
    Reset,
    Exit,
    /// Selects the terrain, or the start of the seat with this index, which is added if the level lacks it.
    Select(Option<usize>),
    /// How many starts there are.
    Starts,
    Symmetry,
    Size,
    Quality,
    Theme,
    Floor,
    Debug,
    Randomize,
}

pub type Tool = toolbar::Tool<Control>;

/// The two bars, as they are when all their words fit.
pub const BARS: [&[Tool]; 2] = [
    &[
        Tool::top(Control::Name, msg("tool-name"), Keys::One(Key::F2), 12.0, 400.0),
        Tool::top(Control::Undo, msg("tool-undo"), Keys::Command(Key::KeyZ), 432.0, 128.0),
        Tool::top(Control::Redo, msg("tool-redo"), Keys::Command(Key::KeyY), 566.0, 128.0),
        Tool::top(Control::Test, msg("tool-test"), Keys::One(Key::KeyT), 714.0, 96.0),
        Tool::top(Control::Save(SAVE.0), msg("tool-save-level"), Keys::Command(SAVE.1), 816.0, 176.0)
            .or_short(msg("tool-save-level.short")),
        Tool::top(Control::Reset, msg("tool-reset"), Keys::One(Key::Delete), 1012.0, 140.0),
        Tool::top(Control::Exit, msg("tool-exit"), Keys::One(Key::Escape), 1158.0, 110.0),
    ],
    &[
        Tool::foot(Control::Select(None), msg("tool-terrain"), Keys::One(Key::Digit1), 12.0, 104.0),
        Tool::foot(Control::Starts, msg("tool-starts"), Keys::Two(Key::Minus, Key::Equal), 120.0, 108.0).stepping(),
        Tool::foot(Control::Symmetry, msg("tool-symmetry"), Keys::One(Key::KeyM), 240.0, 164.0).stepping(),
        Tool::foot(Control::Size, msg("tool-brush-size"), Keys::Two(Key::BracketLeft, Key::BracketRight), 408.0, 134.0)
            .stepping()
            .or_short(msg("tool-brush-size.short")),
        Tool::foot(Control::Quality, msg("tool-terrain-quality"), Keys::One(Key::KeyQ), 546.0, 168.0)
            .stepping()
            .or_short(msg("tool-terrain-quality.short")),
        Tool::foot(Control::Theme, msg("tool-theme"), Keys::One(Key::KeyK), 726.0, 116.0).stepping(),
        Tool::foot(Control::Floor, msg("tool-floor"), Keys::One(Key::KeyF), 846.0, 100.0).stepping(),
        Tool::foot(Control::Debug, msg("tool-debug-terrain"), Keys::One(Key::KeyG), 958.0, 166.0)
            .or_short(msg("tool-debug-terrain.short")),
        Tool::foot(Control::Randomize, msg("tool-randomize"), Keys::One(Key::KeyR), 1128.0, 140.0),
    ],
];

const START_KEYS: [Key; MAX_SEATS] =
    [Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8, Key::Digit9];

/// A tool for each start, in a column to the left of the field.
pub fn start_tools() -> impl Iterator<Item = Tool> {
    START_KEYS.into_iter().enumerate().map(|(seat, key)| {
        let area = Rect::new(8.0, 124.0 + 54.0 * seat as f32, 60.0, 50.0);
        Tool::at(Control::Select(Some(seat)), msg("tool-start"), Keys::One(key), area)
    })
}

pub const FLOORS: [Floor; 3] = [Floor::Solid, Floor::Water, Floor::Lava];

pub fn theme_name(theme: Theme) -> Message {
    match theme {
        Theme::Meadow => msg("editor-theme.meadow"),
        Theme::Canyon => msg("editor-theme.canyon"),
        Theme::Glacier => msg("editor-theme.glacier"),
        Theme::Volcano => msg("editor-theme.volcano"),
        Theme::Moon => msg("editor-theme.moon"),
        Theme::Keep => msg("editor-theme.keep"),
    }
}

pub fn floor_name(floor: Floor) -> Message {
    match floor {
        Floor::Solid => msg("editor-floor.solid"),
        Floor::Water => msg("editor-floor.water"),
        Floor::Lava => msg("editor-floor.lava"),
    }
}

pub fn symmetry_name(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::Free => msg("editor-symmetry.free"),
        Symmetry::Symmetrical => msg("editor-symmetry.symmetrical"),
        Symmetry::Asymmetrical => msg("editor-symmetry.asymmetrical"),
    }
}

/// The control that a press works, and which way.
pub fn shortcut(signal: Signal) -> Option<(Control, i32)> {
    let way = if signal.modifiers().shift { -1 } else { 1 };
    let (control, way) = match signal {
        Signal::Key { meaning, held, .. } if held.command => match meaning {
            Key::KeyZ if !held.shift => (Control::Undo, 1),
            Key::KeyZ | Key::KeyY => (Control::Redo, 1),
            Key::KeyS => (Control::Save(Way::Here), 1),
            Key::KeyW => (Control::Save(Way::Menu), 1),
            _ => return None,
        },
        // The keypad has the digits with or without Num Lock, and its point never resets the level.
        Signal::Key { key, meaning, .. } => match if key.is_keypad() { key.plain() } else { meaning } {
            Key::F2 => (Control::Name, 1),
            Key::KeyT => (Control::Test, 1),
            Key::Delete => (Control::Reset, 1),
            Key::Escape => (Control::Exit, 1),
            Key::Digit1 => (Control::Select(None), 1),
            Key::Minus => (Control::Starts, -1),
            Key::Equal => (Control::Starts, 1),
            Key::KeyM => (Control::Symmetry, way),
            Key::BracketLeft => (Control::Size, -1),
            Key::BracketRight => (Control::Size, 1),
            Key::KeyQ => (Control::Quality, way),
            Key::KeyK => (Control::Theme, way),
            Key::KeyF => (Control::Floor, way),
            Key::KeyG => (Control::Debug, 1),
            Key::KeyR => (Control::Randomize, 1),
            other => (Control::Select(Some(START_KEYS.iter().position(|&key| key == other)?)), 1),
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
