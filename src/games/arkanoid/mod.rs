//! Arkanoid: an endless wall of bricks behind a spinning core.

mod bot;
mod human;
mod panel;
pub mod sim;
mod sounds;
mod view;

use crate::play::preferences::QUALITY;
use crate::play::{
    Action, Choice, Command, Extras, Game, Kind, OptionSpec, Options, Plan, PointerUse, Running, ScoreTable, Seat,
    encode,
};
use crate::scene::Rect;
use crate::sim::SetupError;
use crate::ui::{Key, PadControl};
use sim::{Arkanoid, Balls, Setup, tuning};

const AREA: Rect = Rect { min: tuning::FIELD.min, max: tuning::FIELD.max };

const PLAYER: OptionSpec = OptionSpec::new(
    "p1",
    "Player",
    "Play yourself, or watch the computer. Only your own scores are kept.",
    "human",
    Seat::KIND,
);
const MODE: OptionSpec = OptionSpec::new(
    "mode",
    "Mode",
    "Classic is a wall that never runs out.",
    "classic",
    Kind::Choice(&[Choice::new("classic", "Classic")]),
);
const BALLS: OptionSpec = OptionSpec::new(
    "balls",
    "Balls",
    "Launch your three balls one after another, or all together in a single life.",
    "lives",
    Kind::Choice(&[Choice::new("lives", "Three lives"), Choice::new("together", "All together")]),
);
const CONTROLS: OptionSpec = OptionSpec::new(
    "controls",
    "Controls",
    "With Mouse the paddle follows the pointer. With Arrow keys the mouse is left alone.",
    "mouse",
    Kind::Choice(&[Choice::new("mouse", "Mouse"), Choice::new("keys", "Arrow keys")]),
)
.when("p1", &["human"]);

const LEFT: Action = Action::of_seat("left", "Move left", 0)
    .keys(&[Key::ArrowLeft])
    .pad(&[PadControl::StickLeft, PadControl::DpadLeft])
    .mouse("Mouse");
const RIGHT: Action = Action::of_seat("right", "Move right", 0)
    .keys(&[Key::ArrowRight])
    .pad(&[PadControl::StickRight, PadControl::DpadRight])
    .mouse("Mouse");
const LAUNCH: Action =
    Action::of_seat("launch", "Launch", 0).keys(&[Key::Space]).pad(&[PadControl::South]).mouse("Click");
const OVERLAY: Action = Action::command("overlay", "Collision boxes", Command::Overlay).keys(&[Key::KeyD]);
const THREADS: Action = Action::command("threads", "One thread or all", Command::Threads).keys(&[Key::KeyM]);

const CLASSIC: ScoreTable = ScoreTable { key: "arkanoid_classic", label: "Classic" };

pub static GAME: Game = Game {
    id: "arkanoid",
    title: "Arkanoid",
    tagline: "Break the wall and its spinning core",
    summary: "Keep three balls going against a wall that never runs out and a core that never stops turning.",
    rules: &[
        ("Aim", "Where the ball meets the paddle sets its direction: straight up from the middle, wide from the tips."),
        ("Bricks", "A square brick breaks at one hit, for 10 points. A long one cracks first, and gives 20."),
        (
            "The wall and the core",
            "Empty a row and a fresh one comes in at the top. The spinning core also comes back.",
        ),
        (
            "Speed and multiball",
            "The ball gains 10% every 20 seconds, up to three times its speed at launch. Once a minute, two more split off.",
        ),
        ("Balls", "You have three. One is spent only when none is left in play."),
    ],
    options: &[PLAYER, MODE, BALLS, CONTROLS],
    shortcuts: &[QUALITY],
    actions: &[LEFT, RIGHT, LAUNCH, OVERLAY, THREADS],
    sounds: &sounds::ALL,
    tables: &[CLASSIC],
    field: AREA,
    plan,
    setup: |options, _| encode(&Setup { balls: balls(options), ..Setup::default() }),
    start: Running::<Arkanoid, view::Table, bot::Computer, human::Hands>::start,
    rules_version: 1,
    extras: Extras::NONE,
};

fn balls(options: &Options) -> Balls {
    if options.word(&BALLS) == "together" { Balls::Together } else { Balls::Lives }
}

fn plan(options: &Options) -> Result<Plan, SetupError> {
    let seat = Seat::new(0, options.word(&PLAYER));
    let mouse = seat.is_human() && options.word(&CONTROLS) == "mouse";
    let goal = match balls(options) {
        Balls::Lives => "Break all the bricks that you can with three balls.",
        Balls::Together => "One launch, three balls. Keep any of them going.",
    };
    let pointer = if mouse { PointerUse::Steers(AREA) } else { PointerUse::Free };
    Ok(Plan { seats: vec![seat], goal: goal.into(), pointer, table: Some(CLASSIC) })
}
