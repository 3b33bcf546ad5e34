//! Arkanoid: an endless wall behind a spinning core, a campaign of levels, and a swarm.

pub mod campaign;
pub mod classic;
pub mod common;
pub mod swarm;

use std::sync::Arc;

use crate::catalog::{BenchScene, Entry, LevelFiles, OwnPage};
use crate::game::{
    Choice, Game, Options, Plan, Player, PointerUse, ScoreTable, Seat, Span, Start, StartError, Started, Typed, Unit,
    choices, decode,
};
use crate::input::{Action, Command, Key, PadControl};
use crate::profile::preferences::QUALITY;
use crate::scene::Rect;
use crate::text::msg;
use crate::ui::Request;
use campaign::sets;
use classic::sim::Balls;
use common::sim::FIELD;
use common::sounds;

const AREA: Rect = Rect { min: FIELD.min, max: FIELD.max };

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Classic,
    Campaign,
    Swarm,
}

const PLAYER: Typed<Player> = Typed::choice("p1", msg("arkanoid-p1"), "human", Player::CHOICES);
const MODE: Typed<Mode> = Typed::choice(
    "mode",
    msg("arkanoid-mode"),
    "classic",
    choices! {
        "classic", msg("arkanoid-mode.classic") => Mode::Classic;
        "campaign", msg("arkanoid-mode.campaign") => Mode::Campaign;
        "swarm", msg("arkanoid-mode.swarm") => Mode::Swarm;
    },
);
const BALLS: Typed<Balls> = Typed::choice(
    "balls",
    msg("arkanoid-balls"),
    "lives",
    choices! {
        "lives", msg("arkanoid-balls.lives") => Balls::Lives;
        "together", msg("arkanoid-balls.together") => Balls::Together;
    },
)
.when("mode", &["classic"]);
const SWARM_SIZE: Typed<u32> =
    Typed::whole("swarm_size", msg("arkanoid-swarm-size"), "2000", Span::new(100.0, 100_000.0, 100.0), Unit::None)
        .when("mode", &["swarm"]);
const LEVELS: Typed<String> =
    Typed::level("levels", msg("arkanoid-levels"), sets::BUILT_IN).when("mode", &["campaign"]).on_a_page();
const LEVEL: Typed<Option<u32>> = Typed::whole_or(
    "level",
    msg("arkanoid-level"),
    "next",
    Span::new(1.0, 99_999.0, 1.0),
    Choice::new("next", msg("arkanoid-level.next")),
)
.when("mode", &["campaign"])
.on_a_page();
const MOUSE: Typed<bool> = Typed::choice(
    "controls",
    msg("arkanoid-controls"),
    "mouse",
    choices! {
        "mouse", msg("arkanoid-controls.mouse") => true;
        "keys", msg("arkanoid-controls.keys") => false;
    },
)
.when("p1", &["human"]);

const LEFT: Action = Action::of_seat("left", msg("arkanoid-action-left"), 0)
    .keys(&[Key::ArrowLeft])
    .pad(&[PadControl::StickLeft, PadControl::DpadLeft])
    .mouse(msg("mouse.pointer"));
const RIGHT: Action = Action::of_seat("right", msg("arkanoid-action-right"), 0)
    .keys(&[Key::ArrowRight])
    .pad(&[PadControl::StickRight, PadControl::DpadRight])
    .mouse(msg("mouse.pointer"));
const LAUNCH: Action = Action::of_seat("launch", msg("arkanoid-action-launch"), 0)
    .keys(&[Key::Space])
    .pad(&[PadControl::South])
    .mouse(msg("mouse.click"));
const SKIP: Action =
    Action::of_seat("skip", msg("arkanoid-action-skip"), 0).keys(&[Key::KeyN]).pad(&[PadControl::West]).hinted();
const HURRY: Action =
    Action::command("hurry", msg("arkanoid-action-hurry"), Command::Hurry).keys(&[Key::KeyF]).pad(&[PadControl::North]);
const OVERLAY: Action = Action::command("overlay", msg("arkanoid-action-overlay"), Command::Overlay).keys(&[Key::KeyD]);
const THREADS: Action = Action::command("threads", msg("arkanoid-action-threads"), Command::Threads).keys(&[Key::KeyM]);

const CLASSIC: ScoreTable = ScoreTable { key: "arkanoid_classic", label: msg("arkanoid-mode.classic") };
const CAMPAIGN: ScoreTable = ScoreTable { key: "arkanoid_campaign", label: msg("arkanoid-mode.campaign") };
const SWARM: ScoreTable = ScoreTable { key: "arkanoid_swarm", label: msg("arkanoid-mode.swarm") };

pub static GAME: Game = Game {
    id: "arkanoid",
    title: msg("arkanoid"),
    summary: msg("arkanoid.summary"),
    by_touch: msg("by-touch.arkanoid"),
    rules: &[
        msg("arkanoid-rule-aim"),
        msg("arkanoid-rule-classic"),
        msg("arkanoid-rule-campaign"),
        msg("arkanoid-rule-swarm"),
    ],
    options: &[PLAYER.spec, MODE.spec, BALLS.spec, SWARM_SIZE.spec, LEVELS.spec, LEVEL.spec, MOUSE.spec],
    shortcuts: &[QUALITY.spec],
    actions: &[LEFT, RIGHT, LAUNCH, SKIP, HURRY, OVERLAY, THREADS],
    sounds: || sounds::ALL.into(),
    tables: &[CLASSIC, CAMPAIGN, SWARM],
    field: AREA,
    notices_top: 8.0,
    plan,
    setup,
    start,
    rules_version: 1,
};

pub static ENTRY: Entry = Entry {
    game: &GAME,
    modes: &[],
    pages: &[OwnPage { label: msg("level-sets"), open: |_, _| Request::page(campaign::Chooser::default()) }],
    guide: (
        msg("how-to-play"),
        Some(OwnPage { label: msg("bricks-and-capsules"), open: |_, _| Request::page(campaign::Legend::default()) }),
    ),
    outset: |options, records| (options.get(&MODE) == Mode::Campaign).then(|| campaign::outset(options, records)),
    levels: Some(LevelFiles {
        recognise: sets::recognise,
        check: sets::check,
        import: sets::import,
        furnish: |_| Ok(()),
        edit: None,
        recover: |_, _| Vec::new(),
    }),
    scenes: &[
        BenchScene { mode: "campaign", options: &[("mode", "campaign"), ("level", "24")], counts: true },
        BenchScene { mode: "swarm", options: &[("mode", "swarm")], counts: false },
    ],
    room: None,
};

fn plan(options: &Options) -> Result<Plan, StartError> {
    let seat = Seat::new(0, options.get(&PLAYER));
    let mouse = seat.is_human() && options.get(&MOUSE);
    let (goal, table) = match (options.get(&MODE), options.get(&BALLS)) {
        (Mode::Campaign, _) => (msg("arkanoid-goal.campaign"), CAMPAIGN),
        (Mode::Swarm, _) => (msg("arkanoid-goal.swarm"), SWARM),
        (Mode::Classic, Balls::Lives) => (msg("arkanoid-goal.lives"), CLASSIC),
        (Mode::Classic, Balls::Together) => (msg("arkanoid-goal.together"), CLASSIC),
    };
    let pointer = if mouse { PointerUse::Steers(AREA) } else { PointerUse::Free };
    Ok(Plan { seats: vec![seat], goal: goal.into(), pointer, table: Some(table) })
}

fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    match options.get(&MODE) {
        Mode::Classic => classic::setup(options),
        Mode::Campaign => campaign::setup(options, start),
        Mode::Swarm => swarm::setup(options),
    }
}

fn start(setup: &Arc<str>, start: &Start) -> Started {
    /// A classic setup names no mode.
    #[derive(serde::Deserialize)]
    struct Tag {
        mode: Option<Mode>,
    }
    let Tag { mode } = decode(setup)?;
    match mode.unwrap_or(Mode::Classic) {
        Mode::Classic => classic::start(setup, start),
        Mode::Campaign => campaign::start(setup, start),
        Mode::Swarm => swarm::start(setup, start),
    }
}
