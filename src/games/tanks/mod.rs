//! Tanks: two to eight guns, on ground that their shells destroy.

mod art;
mod bot;
pub mod editor;
mod hud;
mod human;
pub mod levels;
pub mod missions;
mod options;
mod pages;
mod poster;
mod range;
pub mod sim;
mod sounds;
mod view;

use std::path::Path;
use std::sync::Arc;

use crate::catalog::{Entry, LevelChoice, LevelFiles, Outset, OwnPage, RoomOffer, RulesPage};
use crate::editor::recovery;
use crate::game::{Game, Options, PRESET, Plan, PointerUse, Start, StartError, Started, decode, encode};
use crate::runner::Running;
use crate::scene::landscape::AREA;
use crate::text::{msg, phrase};
use crate::ui::Request;
pub use bot::Computer;
use editor::Document;
pub use editor::Editor;
use sim::setup::{Character, Setup};

pub static GAME: Game = Game {
    id: "tanks",
    title: msg("tanks"),
    summary: msg("tanks.summary"),
    by_touch: msg("by-touch.tanks"),
    rules: &[msg("tanks-rule-winning"), msg("tanks-rule-aiming"), msg("tanks-rule-moving"), msg("tanks-rule-weapons")],
    options: &options::ALL,
    shortcuts: &[],
    actions: human::ACTIONS,
    sounds: sounds::all,
    tables: &[],
    field: AREA,
    notices_top: 104.0,
    plan,
    setup,
    start,
    rules_version: sim::RULES,
};

const LEVEL_SELECT: OwnPage =
    OwnPage { label: msg("level-select"), open: |profile, seed| Request::page(pages::LevelSelect::new(profile, seed)) };

const CREATOR: OwnPage = OwnPage {
    label: msg("level-creator"),
    open: |_, seed| Request::Open(Box::new(Editor::new(Document::solid(), seed))),
};

pub static ENTRY: Entry = Entry {
    game: &GAME,
    poster: poster::POSTER,
    leads: &[],
    modes: &[
        OwnPage { label: msg("party"), open: |profile, _| Request::page(pages::Party::new(profile)) },
        OwnPage { label: msg("missions"), open: |profile, _| Request::page(pages::Missions::new(profile)) },
        OwnPage { label: msg("practice-range"), open: |profile, _| range::request(profile) },
    ],
    pages: &[
        LEVEL_SELECT,
        CREATOR,
        OwnPage { label: msg("options"), open: |profile, _| Request::page(pages::OptionsPage::new(profile)) },
    ],
    guide: (
        msg("read-me"),
        Some(OwnPage { label: msg("weapons"), open: |_, _| Request::Open(Box::new(pages::Weapons::new())) }),
    ),
    outset: |options, _| {
        let brief = if options.get(&options::PRESET) { msg("tanks-preset.party") } else { msg("tanks-preset.classic") };
        Some(Outset { brief: brief.into(), help: plan(options).ok()?.goal })
    },
    levels: Some(LevelFiles {
        recognise: levels::recognise,
        check: levels::format::check,
        import: levels::import,
        adopt: levels::adopt,
        furnish: levels::furnish,
        creator: CREATOR,
        edit: |store, file, seed| Ok(Box::new(Editor::of_file(store, file, seed)?)),
        is_usual: true,
        recover: recovery::offers::<editor::Draft>,
    }),
    rules: Some(RulesPage {
        keeps: pages::is_rule,
        open: |profile, set| Request::page(pages::Party::with_rules(profile, set)),
    }),
    scenes: &[],
    room: Some(RoomOffer {
        options: &[&[options::PRESET.spec], &options::PARTY, &options::MORE],
        personal: &[],
        usual: &[(PRESET, "party")],
        level: Some(LevelChoice { option: &options::LEVEL.spec, page: LEVEL_SELECT, describe: levels::describe }),
    }),
    head_to_head: Some(&[("p2", "human"), ("wind", "on")]),
    weapon: |id| Some(art::weapons::card(sim::Weapon::named(id)?).name),
};

fn plan(options: &Options) -> Result<Plan, StartError> {
    if options.get(&options::PRACTICE) {
        return Ok(range::plan(options));
    }
    if let Some(mission) = missions::chosen(options) {
        return Ok(mission.plan(options));
    }
    let seats = options::seats(options);
    if let Some(team) = seats[0].team.filter(|&team| seats.iter().all(|seat| seat.team == Some(team))) {
        return Err(StartError::refused(phrase!("tanks-one-team", team = team.letter())));
    }
    options::only_purchase(options)?;
    let (rounds, battles) = (options.get(&options::ROUNDS), options.get(&options::BATTLES));
    let goal = match (battles, seats.len()) {
        (1, 2) => phrase!("tanks-goal", rounds = rounds),
        (1, _) => phrase!("tanks-goal.many", rounds = rounds),
        _ => phrase!("tanks-goal.series", rounds = rounds, battles = battles),
    };
    Ok(Plan { seats, goal: goal.into(), pointer: PointerUse::Aims, table: None })
}

fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    if options.get(&options::PRACTICE) {
        return encode(&range::setup(options));
    }
    if let Some(mission) = missions::chosen(options) {
        return encode(&mission.setup(options));
    }
    let (seats, floor) = (options::taken(options).len(), options.get(&options::FLOOR));
    let levels = match &start.draft {
        Some(text) => {
            let level = levels::format::parse(Path::new(msg("level-under-test").text()), text)?;
            vec![levels::for_match(level, seats, floor)?]
        }
        None => {
            let (choice, battles) = (options.get(&options::LEVEL), options.get(&options::BATTLES));
            levels::series(&choice, start.seed, &start.store, seats, floor, battles)?
        }
    };
    encode(&Setup { one_clock: start.is_online, ..options::setup(options, levels, start.seed) })
}

/// A computer that has no name of its own goes by its character's, which is not known until there is a seed.
fn start(setup: &Arc<str>, start: &Start) -> Started {
    let mut start = start.clone();
    let mut named = Vec::new();
    for (seat, entrant) in start.seats.iter_mut().zip(decode::<Setup>(setup)?.seats) {
        if seat.is_computer() && seat.has_usual_name(0) && entrant.character != Character::Plain {
            let name = options::character_name(entrant.character);
            seat.name = if named.contains(&name) { phrase!("character-twin", name = name).into() } else { name.into() };
            named.push(name);
        }
    }
    Running::<sim::Battle, view::Field, Computer, human::Gunner>::start(setup, &start)
}
