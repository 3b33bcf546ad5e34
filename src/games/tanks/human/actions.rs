//! What a person can do, and the keys and buttons that do it until they are bound anew.

use crate::input::{Action, Command, Key, PadControl as Pad};
use crate::text::msg;

pub const LEFT: Action = Action::in_turn("left", msg("tanks-action-left"))
    .paired_as(msg("tanks-drive"))
    .keys(&[Key::KeyA])
    .pad(&[Pad::StickLeft]);
pub const RIGHT: Action = Action::in_turn("right", msg("tanks-action-right"))
    .paired_as(msg("tanks-drive"))
    .keys(&[Key::KeyD])
    .pad(&[Pad::StickRight]);
pub const JUMP: Action = Action::in_turn("jump", msg("tanks-action-jump")).keys(&[Key::Space]).pad(&[Pad::West]);
pub const TURN_LEFT: Action = Action::in_turn("aim_left", msg("tanks-action-aim-left"))
    .paired_as(msg("tanks-angle"))
    .keys(&[Key::KeyQ, Key::ArrowLeft])
    .pad(&[Pad::DpadLeft, Pad::RightStickLeft])
    .mouse(msg("mouse.drag"));
pub const TURN_RIGHT: Action = Action::in_turn("aim_right", msg("tanks-action-aim-right"))
    .paired_as(msg("tanks-angle"))
    .keys(&[Key::KeyE, Key::ArrowRight])
    .pad(&[Pad::DpadRight, Pad::RightStickRight]);
pub const MORE: Action = Action::in_turn("power_up", msg("tanks-action-power-up"))
    .paired_as(msg("tanks-power"))
    .keys(&[Key::KeyW, Key::ArrowUp])
    .pad(&[Pad::DpadUp, Pad::RightStickUp])
    .mouse(msg("mouse.drag"));
pub const LESS: Action = Action::in_turn("power_down", msg("tanks-action-power-down"))
    .paired_as(msg("tanks-power"))
    .keys(&[Key::KeyS, Key::ArrowDown])
    .pad(&[Pad::DpadDown, Pad::RightStickDown]);
pub const PREVIOUS: Action = Action::in_turn("previous_weapon", msg("tanks-action-previous-weapon"))
    .paired_as(msg("tanks-weapon"))
    .keys(&[Key::KeyZ])
    .pad(&[Pad::LeftBumper])
    .mouse(msg("mouse.wheel"));
pub const NEXT: Action = Action::in_turn("next_weapon", msg("tanks-action-next-weapon"))
    .paired_as(msg("tanks-weapon"))
    .keys(&[Key::Tab])
    .pad(&[Pad::RightBumper]);
pub const FIRE: Action =
    Action::in_turn("fire", msg("tanks-action-fire")).keys(&[Key::KeyR, Key::Enter]).pad(&[Pad::South]);
pub const HURRY: Action =
    Action::command("hurry", msg("tanks-action-hurry"), Command::Hurry).keys(&[Key::KeyF]).pad(&[Pad::North]);
pub const NEXT_ITEM: Action =
    Action::in_turn("next_item", msg("tanks-action-next-item")).keys(&[Key::KeyC]).pad(&[Pad::LeftTrigger]).hinted();
pub const USE_ITEM: Action =
    Action::in_turn("use_item", msg("tanks-action-use-item")).keys(&[Key::KeyX]).pad(&[Pad::RightTrigger]).hinted();
pub const SKIP: Action =
    Action::command("skip", msg("tanks-action-skip"), Command::Skip).keys(&[Key::KeyN]).pad(&[Pad::East]);
pub const ACTIONS: &[Action] =
    &[LEFT, RIGHT, JUMP, TURN_LEFT, TURN_RIGHT, MORE, LESS, PREVIOUS, NEXT, FIRE, NEXT_ITEM, USE_ITEM, HURRY, SKIP];
