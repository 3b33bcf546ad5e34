//! The app's own options and actions, declared the way a game declares its own.

use super::{Action, Choice, Command, Kind, OptionSpec, Span};
use crate::ui::{Key, PadControl};

pub const FULLSCREEN: OptionSpec = OptionSpec::new(
    "fullscreen",
    "Full screen",
    "Fill the screen, or play in a window. Alt+Enter switches at any time.",
    "off",
    Kind::Switch,
);
pub const QUALITY: OptionSpec = OptionSpec::new(
    "quality",
    "Quality",
    "Low is flat and fast, High adds shading and glow, Very high adds bloom and light. Auto picks Low when there is no GPU.",
    "auto",
    Kind::Choice(&[
        Choice::new("auto", "Auto"),
        Choice::new("low", "Low"),
        Choice::new("high", "High"),
        Choice::new("very-high", "Very high"),
    ]),
);
pub const RENDER_SCALE: OptionSpec = OptionSpec::new(
    "render_scale",
    "Render scale",
    "The resolution of the game, as a share of the window's. Auto leaves it to the quality. Text is always sharp.",
    "auto",
    Kind::Choice(&[
        Choice::new("auto", "Auto"),
        Choice::new("50", "50%"),
        Choice::new("75", "75%"),
        Choice::new("100", "100%"),
        Choice::new("150", "150%"),
        Choice::new("200", "200%"),
    ]),
);
pub const VSYNC: OptionSpec = OptionSpec::new(
    "vsync",
    "Vsync",
    "Wait for the display before showing a frame, so that the picture never tears.",
    "on",
    Kind::Switch,
);
pub const FRAME_LIMIT: OptionSpec = OptionSpec::new(
    "frame_limit",
    "Frame limit",
    "The most frames drawn in a second. The game runs at the same speed whatever you choose.",
    "display",
    Kind::Choice(&[
        Choice::new("display", "Display rate"),
        Choice::new("30", "30"),
        Choice::new("60", "60"),
        Choice::new("120", "120"),
        Choice::new("144", "144"),
        Choice::new("240", "240"),
    ]),
);
pub const REDUCE_MOTION: OptionSpec =
    OptionSpec::new("reduce_motion", "Reduce motion", "No shaking and no flashes.", "off", Kind::Switch);
pub const DEBUG: OptionSpec = OptionSpec::new(
    "debug",
    "Debug overlay",
    "Show collision shapes, contacts and timings over every game.",
    "off",
    Kind::Switch,
);
pub const VOLUME: OptionSpec = OptionSpec::new(
    "volume",
    "Volume",
    "How loud every sound is.",
    "80",
    Kind::Number(Span::new(0.0, 100.0, 5.0), "%"),
);
pub const DEAD_ZONE: OptionSpec = OptionSpec::new(
    "dead_zone",
    "Pad dead zone",
    "How much of a stick's travel is ignored. Raise it if a paddle creeps by itself.",
    "20",
    Kind::Number(Span::new(0.0, 60.0, 5.0), "%"),
);
/// Set from the results screen, and not in Settings.
pub const NAME: OptionSpec = OptionSpec::new(
    "name",
    "Your name",
    "Type the name to keep with this score, then press Enter.",
    "Player",
    Kind::Text(16),
);

pub const OPTIONS: &[OptionSpec] =
    &[FULLSCREEN, QUALITY, RENDER_SCALE, VSYNC, FRAME_LIMIT, REDUCE_MOTION, DEBUG, VOLUME, DEAD_ZONE, NAME];

pub const PAUSE: Action =
    Action::command("pause", "Pause", Command::Pause).keys(&[Key::Escape]).pad(&[PadControl::Start]);
pub const SWITCH_SCREEN: Action = Action::command("fullscreen", "Full screen", Command::Fullscreen).keys(&[Key::F11]);
pub const OVERLAY: Action = Action::command("overlay", "Debug overlay", Command::Overlay).keys(&[Key::F3]);
pub const FREEZE: Action = Action::command("freeze", "Freeze (with the overlay)", Command::Freeze).keys(&[Key::F4]);
pub const STEP: Action = Action::command("step", "One tick (when frozen)", Command::Step).keys(&[Key::Period]);

const SCREENSHOT: Action = Action::command("screenshot", "Save a picture", Command::Screenshot).keys(&[Key::F12]);
pub const CLIP: Action = Action::command("clip", "Save 10 s as a GIF", Command::Clip).keys(&[Key::F9]);

pub const ACTIONS: &[Action] = &[PAUSE, SWITCH_SCREEN, SCREENSHOT, CLIP, OVERLAY, FREEZE, STEP];
