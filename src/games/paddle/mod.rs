//! Pong, Duel and Survival: three games on one simulation, which differ in their setup and their scenery.

mod bot;
pub mod duel;
mod feats;
mod human;
mod icons;
pub mod pong;
mod scenery;
pub mod sim;
mod sounds;
pub mod survival;
mod view;

use std::sync::Arc;

use crate::catalog::{Entry, Poster, RoomOffer};
use crate::game::{Game, OptionSpec, Options, Player, PointerUse, Seat, Start, Started, Typed, choices};
use crate::input::{Action, Key, PadControl};
use crate::runner::Running;
use crate::scene::{Rect, STAGE};
use crate::text::msg;
use sim::Rally;

pub static PONG: Entry = entry(&pong::GAME, room(&[&[pong::POWER_UPS.spec]]));
pub static DUEL: Entry = entry(&duel::GAME, room(&[&[duel::TARGET.spec]]));
pub static SURVIVAL: Entry = entry(&survival::GAME, RoomOffer::of(&[&[survival::DIFFICULTY.spec]]));

const fn entry(game: &'static Game, room: RoomOffer) -> Entry {
    // The part under the scores.
    let poster = Poster { seen: Rect::new(0.0, 160.0, 1280.0, 480.0), ..Poster::PLAIN };
    Entry { poster, room: Some(room), head_to_head: Some(&[("p2", "human")]), ..Entry::plain(game) }
}

const RULES_VERSION: u32 = 1;

const PAD_UP: &[PadControl] = &[PadControl::StickUp, PadControl::DpadUp];
const PAD_DOWN: &[PadControl] = &[PadControl::StickDown, PadControl::DpadDown];
/// Up and down, for the left seat and then the right.
const MOVES: [Action; 4] = [
    Action::of_seat("p1_up", msg("paddle-action-p1-up"), 0).keys(&[Key::KeyW]).pad(PAD_UP).mouse(msg("mouse.pointer")),
    Action::of_seat("p1_down", msg("paddle-action-p1-down"), 0)
        .keys(&[Key::KeyS])
        .pad(PAD_DOWN)
        .mouse(msg("mouse.pointer")),
    Action::of_seat("p2_up", msg("paddle-action-p2-up"), 1)
        .keys(&[Key::ArrowUp])
        .pad(PAD_UP)
        .mouse(msg("mouse.pointer")),
    Action::of_seat("p2_down", msg("paddle-action-p2-down"), 1)
        .keys(&[Key::ArrowDown])
        .pad(PAD_DOWN)
        .mouse(msg("mouse.pointer")),
];

const LEFT_SEAT: Typed<Player> = Typed::choice("p1", msg("paddle-p1"), "human", Player::CHOICES);

const fn right_seat(default: &'static str) -> Typed<Player> {
    Typed::choice("p2", msg("paddle-p2"), default, Player::CHOICES)
}

/// Whether the mouse steers, in Pong and Duel. In Survival it always does.
const MOUSE: Typed<bool> = Typed::choice(
    "controls",
    msg("paddle-controls"),
    "keys",
    choices! {
        "keys", msg("paddle-controls.keys") => false;
        "mouse", msg("paddle-controls.mouse") => true;
    },
)
.when("p1", &["human"]);

const fn room(options: &'static [&'static [OptionSpec]]) -> RoomOffer {
    RoomOffer { personal: const { &[MOUSE.spec] }, ..RoomOffer::of(options) }
}

fn pointer(options: &Options) -> PointerUse {
    let steers = options.get(&LEFT_SEAT) == Player::Human && options.get(&MOUSE);
    if steers { PointerUse::Steers(STAGE) } else { PointerUse::Handle }
}

fn seats(options: &Options, right: &Typed<Player>) -> Vec<Seat> {
    vec![Seat::new(0, options.get(&LEFT_SEAT)), Seat::new(1, options.get(right))]
}

fn start<S: scenery::Scenery>(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Rally, view::Court<S>, bot::Computer, human::PaddleControls>::start(setup, start)
}
