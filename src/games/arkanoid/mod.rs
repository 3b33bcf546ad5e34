//! Arkanoid: an endless wall behind a spinning core, a campaign of levels, and a swarm.

mod bot;
mod campaign;
mod human;
mod panel;
pub mod sets;
pub mod sim;
mod sounds;
mod swarm;
mod view;

use std::sync::Arc;

use crate::catalog::{BenchScene, Entry, LevelFiles, OwnPage};
use crate::game::{
    Choice, Game, Kind, OptionSpec, Options, Plan, PointerUse, ScoreTable, Seat, Span, Start, StartError, Started,
    encode,
};
use crate::input::{Action, Command, Key, PadControl};
use crate::profile::preferences::QUALITY;
use crate::runner::Running;
use crate::scene::Rect;
use crate::sim::SetupError;
use crate::text::msg;
use crate::ui::PageScreen;
use human::Hands;
use sim::campaign::Campaign;
use sim::swarm::Swarm;
use sim::{Arkanoid, Balls, Setup, tuning};

const AREA: Rect = Rect { min: tuning::FIELD.min, max: tuning::FIELD.max };

const PLAYER: OptionSpec = OptionSpec::new("p1", msg("arkanoid-p1"), "human", Seat::KIND);
const MODE: OptionSpec = OptionSpec::new(
    "mode",
    msg("arkanoid-mode"),
    "classic",
    Kind::Choice(&[
        Choice::new("classic", "Classic"),
        Choice::new("campaign", "Campaign"),
        Choice::new("swarm", "Swarm"),
    ]),
);
const BALLS: OptionSpec = OptionSpec::new(
    "balls",
    msg("arkanoid-balls"),
    "lives",
    Kind::Choice(&[Choice::new("lives", "Three lives"), Choice::new("together", "All together")]),
)
.when("mode", &["classic"]);
const SWARM_SIZE: OptionSpec = OptionSpec::new(
    "swarm_size",
    msg("arkanoid-swarm-size"),
    "2000",
    Kind::Number(Span::new(100.0, 100_000.0, 100.0), ""),
)
.when("mode", &["swarm"]);
const LEVELS: OptionSpec = OptionSpec::new("levels", msg("arkanoid-levels"), sets::BUILT_IN, Kind::Level)
    .when("mode", &["campaign"])
    .on_a_page();
const LEVEL: OptionSpec = OptionSpec::new(
    "level",
    msg("arkanoid-level"),
    "next",
    Kind::NumberOrWord(Span::new(1.0, 99_999.0, 1.0), Choice::new("next", "Where you left off")),
)
.when("mode", &["campaign"])
.on_a_page();
const CONTROLS: OptionSpec = OptionSpec::new(
    "controls",
    msg("arkanoid-controls"),
    "mouse",
    Kind::Choice(&[Choice::new("mouse", "Mouse"), Choice::new("keys", "Arrow keys")]),
)
.when("p1", &["human"]);

const LEFT: Action = Action::of_seat("left", msg("arkanoid-action-left"), 0)
    .keys(&[Key::ArrowLeft])
    .pad(&[PadControl::StickLeft, PadControl::DpadLeft])
    .mouse("Pointer");
const RIGHT: Action = Action::of_seat("right", msg("arkanoid-action-right"), 0)
    .keys(&[Key::ArrowRight])
    .pad(&[PadControl::StickRight, PadControl::DpadRight])
    .mouse("Pointer");
const LAUNCH: Action = Action::of_seat("launch", msg("arkanoid-action-launch"), 0)
    .keys(&[Key::Space])
    .pad(&[PadControl::South])
    .mouse("Click");
const SKIP: Action =
    Action::of_seat("skip", msg("arkanoid-action-skip"), 0).keys(&[Key::KeyN]).pad(&[PadControl::West]).hinted();
const HURRY: Action =
    Action::command("hurry", msg("arkanoid-action-hurry"), Command::Hurry).keys(&[Key::KeyF]).pad(&[PadControl::North]);
const OVERLAY: Action = Action::command("overlay", msg("arkanoid-action-overlay"), Command::Overlay).keys(&[Key::KeyD]);
const THREADS: Action = Action::command("threads", msg("arkanoid-action-threads"), Command::Threads).keys(&[Key::KeyM]);

const CLASSIC: ScoreTable = ScoreTable { key: "arkanoid_classic", label: "Classic" };
const CAMPAIGN: ScoreTable = ScoreTable { key: "arkanoid_campaign", label: "Campaign" };
const SWARM: ScoreTable = ScoreTable { key: "arkanoid_swarm", label: "Swarm" };

pub static GAME: Game = Game {
    id: "arkanoid",
    title: msg("arkanoid"),
    summary: "Keep three balls going against a wall that never runs out, clear a campaign of levels, or steer a swarm of thousands.",
    rules: &[
        ("Aim", "Where the ball meets the paddle sets its direction: straight up from the middle, wide from the tips."),
        (
            "Classic",
            "You have three balls. A square brick breaks at one hit, for 10 points; a long one cracks first, and gives 20. Empty a row and a fresh one comes in, and the core comes back too. The ball gains 10% every 20 seconds, and once a minute two more split off.",
        ),
        (
            "Campaign",
            "Clear one level after another, from our 24 or any LBreakout set. Your place in each set is kept. You can skip a level once 80% is cleared, or after 45 seconds in which no brick broke.",
        ),
        (
            "Swarm",
            "Score all that you can in two minutes. A lost ball is served again a second later. One that you return turns gold, hits three times as hard, and raises the multiplier, which losses lower.",
        ),
    ],
    options: &[PLAYER, MODE, BALLS, SWARM_SIZE, LEVELS, LEVEL, CONTROLS],
    shortcuts: &[QUALITY],
    actions: &[LEFT, RIGHT, LAUNCH, SKIP, HURRY, OVERLAY, THREADS],
    sounds: &sounds::ALL,
    tables: &[CLASSIC, CAMPAIGN, SWARM],
    field: AREA,
    plan,
    setup,
    start,
    rules_version: 1,
};

pub static ENTRY: Entry = Entry {
    game: &GAME,
    pages: &[OwnPage { label: msg("level-sets"), open: |_, _| PageScreen::boxed(campaign::Chooser::default()) }],
    guide: (
        msg("how-to-play"),
        Some(OwnPage { label: msg("bricks-and-capsules"), open: |_, _| PageScreen::boxed(campaign::Legend) }),
    ),
    levels: Some(LevelFiles {
        recognise: sets::recognise,
        check: sets::check,
        import: sets::import,
        furnish: |_| Ok(()),
        edit: None,
    }),
    scenes: &[
        BenchScene { mode: "campaign", options: &[("mode", "campaign"), ("level", "24")], counts: true },
        BenchScene { mode: "swarm", options: &[("mode", "swarm")], counts: false },
    ],
};

fn balls(options: &Options) -> Balls {
    if options.word(&BALLS) == "together" { Balls::Together } else { Balls::Lives }
}

fn plan(options: &Options) -> Result<Plan, SetupError> {
    let seat = Seat::new(0, options.word(&PLAYER));
    let mouse = seat.is_human() && options.word(&CONTROLS) == "mouse";
    let (goal, table) = match (options.word(&MODE), balls(options)) {
        ("campaign", _) => ("Clear each level. Catch the round capsules, and dodge the pointed ones.", CAMPAIGN),
        ("swarm", _) => ("Two minutes. Balls that you return hit harder, and raise your multiplier.", SWARM),
        (_, Balls::Lives) => ("Break all the bricks that you can with three balls.", CLASSIC),
        (_, Balls::Together) => ("One launch, three balls. Keep any of them going.", CLASSIC),
    };
    let pointer = if mouse { PointerUse::Steers(AREA) } else { PointerUse::Free };
    Ok(Plan { seats: vec![seat], goal: goal.into(), pointer, table: Some(table) })
}

fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    match options.word(&MODE) {
        "campaign" => {
            let (name, set) = sets::find(options.word(&LEVELS), start.folders.as_ref())?;
            let reached = start
                .progress
                .iter()
                .find(|progress| progress.set == name)
                .map(|progress| progress.level.saturating_sub(1) as usize);
            let resumed = reached.filter(|&index| set.levels.iter().skip(index).any(|level| level.is_playable()));
            let first = options.number(&LEVEL).map(|level| level as usize - 1).or(resumed).unwrap_or(0);
            encode(&sim::campaign::Setup::new(name, set.levels.into(), first))
        }
        "swarm" => encode(&sim::swarm::Setup::of(options.number(&SWARM_SIZE).unwrap_or_default() as u32)),
        _ => encode(&Setup { balls: balls(options), ..Setup::default() }),
    }
}

fn start(setup: &Arc<str>, start: &Start) -> Started {
    /// A classic setup names no mode.
    #[derive(serde::Deserialize)]
    struct Tag {
        mode: String,
    }
    match serde_json::from_str(setup).map(|Tag { mode }| mode).as_deref() {
        Ok("campaign") => Running::<Campaign, campaign::Stage, campaign::Computer, Hands<2>>::start(setup, start),
        Ok("swarm") => Running::<Swarm, swarm::Hive, swarm::Computer, Hands<1>>::start(setup, start),
        _ => Running::<Arkanoid, view::Table, bot::Computer, Hands<1>>::start(setup, start),
    }
}
