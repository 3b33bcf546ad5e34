//! Pong, Duel and Survival: three games on one simulation, which differ in their setup and their scenery.

mod bot;
pub mod duel;
mod human;
mod icons;
pub mod pong;
pub mod sim;
mod sounds;
pub mod survival;
mod view;

use std::sync::Arc;

use crate::catalog::Entry;
use crate::game::{Choice, Kind, OptionSpec, Options, PointerUse, Seat, Start, Started};
use crate::input::{Action, Key, PadControl};
use crate::runner::Running;
use crate::scene::STAGE;
use crate::text::msg;
use sim::Rally;

pub static PONG: Entry = Entry::plain(&pong::GAME);
pub static DUEL: Entry = Entry::plain(&duel::GAME);
pub static SURVIVAL: Entry = Entry::plain(&survival::GAME);

const RULES_VERSION: u32 = 1;

const PAD_UP: &[PadControl] = &[PadControl::StickUp, PadControl::DpadUp];
const PAD_DOWN: &[PadControl] = &[PadControl::StickDown, PadControl::DpadDown];
/// Up and down, for the left seat and then the right.
const MOVES: [Action; 4] = [
    Action::of_seat("p1_up", msg("paddle-action-p1-up"), 0).keys(&[Key::KeyW]).pad(PAD_UP).mouse("Pointer"),
    Action::of_seat("p1_down", msg("paddle-action-p1-down"), 0).keys(&[Key::KeyS]).pad(PAD_DOWN).mouse("Pointer"),
    Action::of_seat("p2_up", msg("paddle-action-p2-up"), 1).keys(&[Key::ArrowUp]).pad(PAD_UP),
    Action::of_seat("p2_down", msg("paddle-action-p2-down"), 1).keys(&[Key::ArrowDown]).pad(PAD_DOWN),
];

const LEFT_SEAT: OptionSpec = OptionSpec::new("p1", msg("paddle-p1"), "human", Seat::KIND);

const fn right_seat(default: &'static str) -> OptionSpec {
    OptionSpec::new("p2", msg("paddle-p2"), default, Seat::KIND)
}

/// For Pong and Duel. In Survival the mouse always steers.
const CONTROLS: OptionSpec = OptionSpec::new(
    "controls",
    msg("paddle-controls"),
    "keys",
    Kind::Choice(&[Choice::new("keys", "Keys"), Choice::new("mouse", "Mouse")]),
)
.when("p1", &["human"]);

fn pointer(options: &Options) -> PointerUse {
    let steers = options.word(&LEFT_SEAT) == "human" && options.word(&CONTROLS) == "mouse";
    if steers { PointerUse::Steers(STAGE) } else { PointerUse::Handle }
}

fn seats(options: &Options) -> Vec<Seat> {
    vec![Seat::new(0, options.word(&LEFT_SEAT)), Seat::new(1, options.word(&right_seat("")))]
}

fn start<S: view::Scenery>(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Rally, view::Court<S>, bot::Computer, human::Hands>::start(setup, start)
}
