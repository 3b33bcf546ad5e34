//! What Arkanoid's players can do, with the default bindings.

use crate::input::{Action, Command, Key, PadControl};
use crate::text::msg;

/// Those that each paddle has.
pub struct SeatActions {
    pub left: Action,
    pub right: Action,
    pub launch: Action,
    pub pulse: Action,
}

const PAD_LEFT: &[PadControl] = &[PadControl::StickLeft, PadControl::DpadLeft];
const PAD_RIGHT: &[PadControl] = &[PadControl::StickRight, PadControl::DpadRight];
const PAD_PULSE: &[PadControl] = &[PadControl::East, PadControl::RightBumper];

pub const SEATS: [SeatActions; 2] = [
    SeatActions {
        left: Action::of_seat("left", msg("arkanoid-action-left"), 0)
            .keys(&[Key::ArrowLeft])
            .pad(PAD_LEFT)
            .mouse(msg("mouse.pointer")),
        right: Action::of_seat("right", msg("arkanoid-action-right"), 0)
            .keys(&[Key::ArrowRight])
            .pad(PAD_RIGHT)
            .mouse(msg("mouse.pointer")),
        launch: Action::of_seat("launch", msg("arkanoid-action-launch"), 0)
            .keys(&[Key::Space])
            .pad(&[PadControl::South])
            .mouse(msg("mouse.click")),
        pulse: Action::of_seat("pulse", msg("arkanoid-action-pulse"), 0)
            .keys(&[Key::KeyX, Key::Enter])
            .pad(PAD_PULSE)
            .mouse(msg("mouse.click"))
            .hinted(),
    },
    SeatActions {
        left: Action::of_seat("p2_left", msg("arkanoid-action-left"), 1)
            .keys(&[Key::KeyA])
            .pad(PAD_LEFT)
            .mouse(msg("mouse.pointer")),
        right: Action::of_seat("p2_right", msg("arkanoid-action-right"), 1)
            .keys(&[Key::KeyS])
            .pad(PAD_RIGHT)
            .mouse(msg("mouse.pointer")),
        launch: Action::of_seat("p2_launch", msg("arkanoid-action-launch"), 1)
            .keys(&[Key::KeyW])
            .pad(&[PadControl::South])
            .mouse(msg("mouse.click")),
        pulse: Action::of_seat("p2_pulse", msg("arkanoid-action-pulse"), 1)
            .keys(&[Key::KeyQ])
            .pad(PAD_PULSE)
            .mouse(msg("mouse.click"))
            .hinted(),
    },
];

pub const SKIP: Action =
    Action::of_seat("skip", msg("arkanoid-action-skip"), 0).keys(&[Key::KeyN]).pad(&[PadControl::West]).hinted();
pub const HAMMER: Action = Action::of_seat("hammer", msg("arkanoid-action-hammer"), 0)
    .keys(&[Key::KeyH])
    .pad(&[PadControl::LeftBumper])
    .hinted();
pub const UP: Action = Action::of_seat("hammer_up", msg("arkanoid-action-up"), 0)
    .keys(&[Key::ArrowUp])
    .pad(&[PadControl::StickUp, PadControl::DpadUp])
    .hinted();
pub const DOWN: Action = Action::of_seat("hammer_down", msg("arkanoid-action-down"), 0)
    .keys(&[Key::ArrowDown])
    .pad(&[PadControl::StickDown, PadControl::DpadDown])
    .hinted();
pub const HURRY: Action =
    Action::command("hurry", msg("arkanoid-action-hurry"), Command::Hurry).keys(&[Key::KeyF]).pad(&[PadControl::North]);
pub const OVERLAY: Action =
    Action::command("overlay", msg("arkanoid-action-overlay"), Command::Overlay).keys(&[Key::KeyD]);
pub const THREADS: Action =
    Action::command("threads", msg("arkanoid-action-threads"), Command::Threads).keys(&[Key::KeyM]);

/// Each seat's own come in the same order, which is how one person alone can use either set.
pub const ALL: &[Action] = &[
    SEATS[0].left,
    SEATS[0].right,
    SEATS[0].launch,
    SEATS[0].pulse,
    SKIP,
    HAMMER,
    UP,
    DOWN,
    SEATS[1].left,
    SEATS[1].right,
    SEATS[1].launch,
    SEATS[1].pulse,
    HURRY,
    OVERLAY,
    THREADS,
];
