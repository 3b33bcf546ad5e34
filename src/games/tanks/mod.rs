//! Tanks: two guns take turns on ground that their shells destroy.

mod art;
mod bar;
mod bot;
pub mod editor;
mod human;
pub mod levels;
mod options;
mod pages;
pub mod sim;
mod sounds;
mod view;

use std::path::Path;
use std::sync::Arc;

use crate::catalog::{Entry, LevelFiles, OwnPage};
use crate::game::{Game, Options, Plan, PointerUse, Start, StartError, encode};
use crate::runner::Running;
use crate::scene::landscape::AREA;
use crate::text::{msg, phrase};
use crate::ui::PageScreen;
pub use bot::Computer;
use editor::Document;
pub use editor::Editor;

pub static GAME: Game = Game {
    id: "tanks",
    title: msg("tanks"),
    summary: msg("tanks.summary"),
    rules: &[msg("tanks-rule-winning"), msg("tanks-rule-aiming"), msg("tanks-rule-moving"), msg("tanks-rule-weapons")],
    options: options::ALL,
    shortcuts: &[],
    actions: human::ACTIONS,
    sounds: &sounds::ALL,
    tables: &[],
    field: AREA,
    notices_top: 76.0,
    plan,
    setup,
    start: Running::<sim::Battle, view::Field, Computer, human::Gunner>::start,
    rules_version: 1,
};

pub static ENTRY: Entry = Entry {
    game: &GAME,
    pages: &[
        OwnPage {
            label: msg("level-select"),
            open: |profile, seed| PageScreen::boxed(pages::LevelSelect::new(profile, seed)),
        },
        OwnPage { label: msg("level-creator"), open: |_, seed| Box::new(Editor::new(Document::solid(), seed)) },
        OwnPage { label: msg("options"), open: |profile, _| PageScreen::boxed(pages::OptionsPage::new(profile)) },
    ],
    guide: (msg("read-me"), Some(OwnPage { label: msg("weapons"), open: |_, _| PageScreen::boxed(pages::Weapons) })),
    outset: |_, _| None,
    levels: Some(LevelFiles {
        recognise: levels::recognise,
        check: levels::format::check,
        import: levels::import,
        furnish: levels::furnish,
        recover: editor::offers,
        edit: Some(|store, file, seed| Ok(Box::new(Editor::of_file(store, file, seed)?))),
    }),
    scenes: &[],
};

fn plan(options: &Options) -> Result<Plan, StartError> {
    let goal = phrase!("tanks-goal", rounds = options.get(&options::ROUNDS)).into();
    Ok(Plan { seats: options::seats(options).into(), goal, pointer: PointerUse::Aims, table: None })
}

fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    let level = match &start.draft {
        Some(text) => levels::for_match(
            levels::format::parse(Path::new(msg("level-under-test").text()), text)?,
            2,
            Default::default(),
        )?,
        None => {
            levels::series(&options.get(&options::LEVEL), start.seed, &start.store, 2, Default::default(), 1)?.remove(0)
        }
    };
    encode(&options::setup(options, level))
}
