//! The app's own options and actions, declared the way a game declares its own.

use crate::game::{OptionSpec, Span, Typed, Unit, choices};
use crate::input::{Action, Command, Key, PadControl};
use crate::scene::{Color, Quality};
use crate::text::msg;

/// The tag of a language. Anything else stands for the system's.
pub const LANGUAGE: Typed<String> = Typed::text("language", msg("language"), "system", 16);
pub const FULLSCREEN: Typed<bool> = Typed::switch("fullscreen", msg("fullscreen"), "off");
/// Nothing for Auto.
pub const QUALITY: Typed<Option<Quality>> = Typed::choice(
    "quality",
    msg("quality"),
    "auto",
    choices! {
        "auto", msg("quality.auto") => None;
        "low", msg("quality.low") => Some(Quality::Low);
        "high", msg("quality.high") => Some(Quality::High);
        "very-high", msg("quality.very-high") => Some(Quality::VeryHigh);
    },
);
pub const RENDER_SCALE: Typed<Option<f32>> = Typed::choice(
    "render_scale",
    msg("render-scale"),
    "auto",
    choices! {
        "auto", msg("render-scale.auto") => None;
        "50", msg("render-scale.n50") => Some(0.5);
        "75", msg("render-scale.n75") => Some(0.75);
        "100", msg("render-scale.n100") => Some(1.0);
        "150", msg("render-scale.n150") => Some(1.5);
        "200", msg("render-scale.n200") => Some(2.0);
    },
);
pub const VSYNC: Typed<bool> = Typed::switch("vsync", msg("vsync"), "on");
pub const FRAME_LIMIT: Typed<Option<u32>> = Typed::choice(
    "frame_limit",
    msg("frame-limit"),
    "display",
    choices! {
        "display", msg("frame-limit.display") => None;
        "30", msg("frame-limit.n30") => Some(30);
        "60", msg("frame-limit.n60") => Some(60);
        "120", msg("frame-limit.n120") => Some(120);
        "144", msg("frame-limit.n144") => Some(144);
        "240", msg("frame-limit.n240") => Some(240);
    },
);
pub const REDUCE_MOTION: Typed<bool> = Typed::switch("reduce_motion", msg("reduce-motion"), "off");
pub const DEBUG: Typed<bool> = Typed::switch("debug", msg("debug"), "off");
pub const VOLUME: Typed<f32> = Typed::real("volume", msg("volume"), "80", Span::new(0.0, 100.0, 5.0), Unit::Percent);
/// Like that of the effects, it is a share of the volume.
pub const MUSIC_VOLUME: Typed<f32> =
    Typed::real("music_volume", msg("music-volume"), "80", Span::new(0.0, 100.0, 5.0), Unit::Percent);
pub const EFFECTS_VOLUME: Typed<f32> =
    Typed::real("effects_volume", msg("effects-volume"), "100", Span::new(0.0, 100.0, 5.0), Unit::Percent);
pub const RUMBLE: Typed<bool> = Typed::switch("rumble", msg("rumble"), "on");
pub const DEAD_ZONE: Typed<f32> =
    Typed::real("dead_zone", msg("dead-zone"), "20", Span::new(0.0, 60.0, 5.0), Unit::Percent);
pub const GAME_SPEED: Typed<u32> =
    Typed::whole("game_speed", msg("game-speed"), "100", Span::new(50.0, 100.0, 10.0), Unit::Percent);
pub const LONG_GUIDE: Typed<bool> = Typed::switch("long_guide", msg("long-guide"), "off");
pub const HIGH_CONTRAST: Typed<bool> = Typed::switch("high_contrast", msg("high-contrast"), "off");
pub const LARGE_TEXT: Typed<bool> = Typed::switch("large_text", msg("large-text"), "off");
/// Set from the results screen and in Play with friends, and not in Settings.
pub const NAME: Typed<String> = Typed::text("name", msg("your-name"), "Player", 16);
/// Whose record the second person at this machine plays for.
pub const FRIEND: Typed<String> = Typed::text("friend", msg("friends-name"), "Player 2", 16);
/// The address of a browser build, which makes a desktop's share codes links to it.
pub const PAGE: Typed<String> = Typed::text("page", msg("share-page"), "none", 200);
/// It has an effect once a medal has unlocked it.
pub const PAINT: Typed<Option<Color>> = Typed::choice(
    "paint",
    msg("paint"),
    "usual",
    choices! {
        "usual", msg("paint.usual") => None;
        "lime", msg("paint.lime") => Some(Color::hex(0xb6f53c));
        "chrome", msg("paint.chrome") => Some(Color::hex(0xaebfd0));
        "magenta", msg("paint.magenta") => Some(Color::hex(0xf04df0));
        "aqua", msg("paint.aqua") => Some(Color::hex(0x2ff3ee));
        "copper", msg("paint.copper") => Some(Color::hex(0xc9834f));
        "crimson", msg("paint.crimson") => Some(Color::hex(0xe0245e));
        "sunrise", msg("paint.sunrise") => Some(Color::hex(0xfff04a));
    },
);

pub const OPTIONS: &[OptionSpec] = &[
    FULLSCREEN.spec,
    QUALITY.spec,
    RENDER_SCALE.spec,
    VSYNC.spec,
    FRAME_LIMIT.spec,
    REDUCE_MOTION.spec,
    DEBUG.spec,
    VOLUME.spec,
    MUSIC_VOLUME.spec,
    EFFECTS_VOLUME.spec,
    RUMBLE.spec,
    DEAD_ZONE.spec,
    GAME_SPEED.spec,
    LONG_GUIDE.spec,
    HIGH_CONTRAST.spec,
    LARGE_TEXT.spec,
    LANGUAGE.spec,
    NAME.spec,
    FRIEND.spec,
    PAINT.spec,
    PAGE.spec,
];

/// Those that suit one screen and its graphics, and not the player.
pub const OF_THE_MACHINE: &[OptionSpec] =
    &[FULLSCREEN.spec, QUALITY.spec, RENDER_SCALE.spec, VSYNC.spec, FRAME_LIMIT.spec];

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

pub const CHAT: Action =
    Action::command("chat", msg("action-chat"), Command::Chat).keys(&[Key::KeyT]).pad(&[PadControl::Select]);

pub const ACTIONS: &[Action] = &[PAUSE, SWITCH_SCREEN, SCREENSHOT, CLIP, OVERLAY, FREEZE, STEP, CHAT];
