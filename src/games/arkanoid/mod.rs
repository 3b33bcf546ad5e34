//! Arkanoid: an adventure with bosses, an endless wall behind a spinning core, a campaign of levels, and a swarm.

mod actions;
pub mod campaign;
pub mod classic;
pub mod common;
mod options;
pub mod swarm;

use std::sync::Arc;

use crate::catalog::{BenchScene, Entry, LevelFiles, OwnPage, RoomOffer};
use crate::editor::recovery;
use crate::game::{Game, Options, Plan, PointerUse, Seat, Start, StartError, Started, decode};
use crate::profile::preferences::QUALITY;
use crate::scene::Rect;
use crate::text::msg;
use crate::ui::{NOTICES_TOP, Request};
use campaign::editor::{Draft, Opened, Opener};
use campaign::{adventure, sets};
use classic::sim::Balls;
use common::sim::FIELD;
use common::sounds;
use options::{BALLS, HOOPS, LEVEL, LEVELS, MODE, MOUSE, Mode, PACE, PARTNER, PLAYER, ROOM_MODE, SWARM_SIZE};

const AREA: Rect = Rect { min: FIELD.min, max: FIELD.max };

pub static GAME: Game = Game {
    id: "arkanoid",
    title: msg("arkanoid"),
    summary: msg("arkanoid.summary"),
    by_touch: msg("by-touch.arkanoid"),
    rules: &[
        msg("arkanoid-rule-adventure"),
        msg("arkanoid-rule-classic"),
        msg("arkanoid-rule-campaign"),
        msg("arkanoid-rule-swarm"),
    ],
    options: &[
        PLAYER.spec,
        MODE.spec,
        PARTNER.spec,
        PACE.spec,
        BALLS.spec,
        SWARM_SIZE.spec,
        HOOPS.spec,
        LEVELS.spec,
        LEVEL.spec,
        MOUSE.spec,
    ],
    shortcuts: &[QUALITY.spec],
    actions: actions::ALL,
    sounds: || sounds::ALL.to_vec(),
    tables: options::TABLES,
    field: AREA,
    notices_top: NOTICES_TOP,
    plan,
    setup,
    start,
    rules_version: campaign::sim::RULES,
};

pub static ENTRY: Entry = Entry {
    poster: adventure::POSTER,
    leads: &[
        OwnPage { label: msg("adventure"), open: |profile, _| adventure::play_on(profile) },
        OwnPage { label: msg("adventure-map"), open: |profile, _| Request::page(adventure::Map::new(profile)) },
    ],
    pages: &[OwnPage { label: msg("level-sets"), open: |_, _| Request::page(campaign::Chooser::default()) }],
    guide: (
        msg("how-to-play"),
        Some(OwnPage { label: msg("bricks-and-capsules"), open: |_, _| Request::page(campaign::Legend::default()) }),
    ),
    outset: |options, records| match options.get(&MODE) {
        Mode::Campaign => Some(campaign::outset(options, records)),
        Mode::Adventure => adventure::outset(options, records),
        Mode::Classic | Mode::Swarm => None,
    },
    levels: Some(LevelFiles {
        recognise: sets::recognise,
        check: sets::check,
        import: sets::import,
        adopt: sets::adopt,
        furnish: |_| Ok(()),
        creator: OwnPage { label: msg("brick-editor"), open: |_, _| Request::page(Opener::default()) },
        edit: |store, file, _| {
            Ok(Box::new(file.map_or(Ok(Opened::blank()), |file| Opened::of_file(store, file))?.into_editor()))
        },
        is_usual: false,
        recover: recovery::offers::<Draft>,
    }),
    scenes: &[
        BenchScene { mode: "campaign", options: &[("mode", "campaign"), ("level", "24")], counts: true },
        BenchScene { mode: "swarm", options: &[("mode", "swarm")], counts: false },
    ],
    room: Some(RoomOffer {
        usual: &[("mode", "adventure")],
        personal: &[MOUSE.spec],
        ..RoomOffer::of(&[&[ROOM_MODE.spec, LEVEL.spec, PACE.spec]])
    }),
    ..Entry::plain(&GAME)
};

fn plan(options: &Options) -> Result<Plan, StartError> {
    let seats = options::seats(options);
    let goal = match (options.get(&MODE), options.get(&BALLS)) {
        (Mode::Adventure, _) => adventure::goal(options)?,
        (Mode::Campaign, _) => msg("arkanoid-goal.campaign").into(),
        (Mode::Swarm, _) if options.get(&HOOPS) => msg("arkanoid-goal.hoops").into(),
        (Mode::Swarm, _) => msg("arkanoid-goal.swarm").into(),
        (Mode::Classic, Balls::Lives) => msg("arkanoid-goal.lives").into(),
        (Mode::Classic, Balls::Together) => msg("arkanoid-goal.together").into(),
    };
    let mouse = seats.iter().any(Seat::is_human) && options.get(&MOUSE);
    let pointer = if mouse { PointerUse::Steers(AREA) } else { PointerUse::Free };
    Ok(Plan { seats, goal, pointer, table: options::table_of(options) })
}

fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    match (&start.draft, options.get(&MODE)) {
        (Some(text), _) => campaign::test_setup(options, text),
        (None, Mode::Classic) => classic::setup(options),
        (None, Mode::Campaign) => campaign::setup(options, start),
        (None, Mode::Swarm) => swarm::setup(options),
        (None, Mode::Adventure) => adventure::setup(options, start),
    }
}

fn start(setup: &Arc<str>, start: &Start) -> Started {
    /// A classic setup names no mode, and one of the adventure is a campaign's.
    #[derive(serde::Deserialize)]
    struct Tag {
        mode: Option<Mode>,
    }
    let Tag { mode } = decode(setup)?;
    match mode.unwrap_or(Mode::Classic) {
        Mode::Classic => classic::start(setup, start),
        Mode::Campaign | Mode::Adventure => campaign::start(setup, start),
        Mode::Swarm => swarm::start(setup, start),
    }
}
