//! The app's own options and actions, declared the way a game declares its own.

use crate::game::{Choice, Kind, OptionSpec, Span};
use crate::input::{Action, Command, Key, PadControl};
use crate::text::msg;

pub const FULLSCREEN: OptionSpec = OptionSpec::new("fullscreen", msg("fullscreen"), "off", Kind::Switch);
pub const QUALITY: OptionSpec = OptionSpec::new(
    "quality",
    msg("quality"),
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
    msg("render-scale"),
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
pub const VSYNC: OptionSpec = OptionSpec::new("vsync", msg("vsync"), "on", Kind::Switch);
pub const FRAME_LIMIT: OptionSpec = OptionSpec::new(
    "frame_limit",
    msg("frame-limit"),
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
pub const REDUCE_MOTION: OptionSpec = OptionSpec::new("reduce_motion", msg("reduce-motion"), "off", Kind::Switch);
pub const DEBUG: OptionSpec = OptionSpec::new("debug", msg("debug"), "off", Kind::Switch);
pub const VOLUME: OptionSpec =
    OptionSpec::new("volume", msg("volume"), "80", Kind::Number(Span::new(0.0, 100.0, 5.0), "%"));
pub const DEAD_ZONE: OptionSpec =
    OptionSpec::new("dead_zone", msg("dead-zone"), "20", Kind::Number(Span::new(0.0, 60.0, 5.0), "%"));
/// Set from the results screen, and not in Settings.
pub const NAME: OptionSpec = OptionSpec::new("name", msg("your-name"), "Player", Kind::Text(16));

pub const OPTIONS: &[OptionSpec] =
    &[FULLSCREEN, QUALITY, RENDER_SCALE, VSYNC, FRAME_LIMIT, REDUCE_MOTION, DEBUG, VOLUME, DEAD_ZONE, NAME];

pub const PAUSE: Action =
    Action::command("pause", msg("action-pause"), Command::Pause).keys(&[Key::Escape]).pad(&[PadControl::Start]);
pub const SWITCH_SCREEN: Action =
    Action::command("fullscreen", msg("action-fullscreen"), Command::Fullscreen).keys(&[Key::F11]);
pub const OVERLAY: Action = Action::command("overlay", msg("action-overlay"), Command::Overlay).keys(&[Key::F3]);
pub const FREEZE: Action = Action::command("freeze", msg("action-freeze"), Command::Freeze).keys(&[Key::F4]);
pub const STEP: Action = Action::command("step", msg("action-step"), Command::Step).keys(&[Key::Period]);

const SCREENSHOT: Action =
    Action::command("screenshot", msg("action-screenshot"), Command::Screenshot).keys(&[Key::F12]);
pub const CLIP: Action = Action::command("clip", msg("action-clip"), Command::Clip).keys(&[Key::F9]);

pub const ACTIONS: &[Action] = &[PAUSE, SWITCH_SCREEN, SCREENSHOT, CLIP, OVERLAY, FREEZE, STEP];
