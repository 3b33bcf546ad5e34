//! Share codes, folders, and the best moment of a match.

use std::fs;

use carom::games::tanks::levels::{BUILT_IN, format};
use carom::input::Key;
use carom::share::{MOST_CHARACTERS, ShareError, Shared};
use carom::sim::Rng;
use carom::ui::ClipboardUse;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::commands::carom_in;
use crate::driver::{Driver, game};
use crate::files::fixture;

const HILLS: &str = include_str!("../../assets/tanks/hills.lvl");

fn level(game: &str, name: &str, text: &str) -> Shared {
    Shared::Levels { game: game.into(), name: name.into(), text: text.into() }
}

fn code_of(shared: &Shared) -> String {
    shared.code(None).unwrap()
}

/// A level as a mouse draws one, in strokes of 40 points.
fn drawn(strokes: usize) -> String {
    let mut rng = Rng::new(1);
    let mut stroke = |_| {
        let (mut place, mut angle) = (glam::vec2(rng.between(350.0, 900.0), 330.0), rng.between(0.0, 6.0));
        let points = (0..40).map(|_| {
            angle += rng.between(-0.3, 0.3);
            place += glam::Vec2::from_angle(angle) * rng.between(3.0, 8.0);
            [place.x as u16, place.y as u16]
        });
        let points: Vec<_> = points.collect();
        format!("{{ tool = \"carve\", radius = 20, quality = 1, symmetry = \"symmetrical\", points = {points:?} }},\n")
    };
    let strokes: String = (0..strokes).map(&mut stroke).collect();
    format!(
        "version = 1\nname = \"Drawn\"\nground = [200, 240]\nstrokes = [\n{strokes}]\nstarts = [[99, 9], [999, 9]]\n"
    )
}

impl Driver {
    fn paste(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.chord(Key::ControlLeft, Key::KeyV).app.take_clipboard_use(), Some(ClipboardUse::Paste));
        self.app.paste(text);
        self.wait()
    }
}

#[test]
fn every_built_in_level_and_one_of_600_drawn_points_fits_and_a_larger_one_must_go_as_a_file() {
    let texts = BUILT_IN.iter().map(|built_in| format::write(&built_in.level)).chain([drawn(15)]);
    for shared in texts.map(|text| level("tanks", "x.lvl", &text)) {
        let link = shared.code(Some("https://carom.example/play/")).unwrap();
        assert!(link.starts_with("https://carom.example/play/#caromshare1-") && link.len() <= MOST_CHARACTERS);
        assert_eq!(link.parse(), Ok(shared));
    }
    let error = level("tanks", "x.lvl", &drawn(60)).code(None).unwrap_err();
    assert!(error.to_string().ends_with("send it as a file"));
}

#[test]
fn a_code_survives_a_chat_and_a_cut_a_changed_a_newer_and_an_oversized_one_are_named() {
    let shared = level("tanks", "Hills.lvl", HILLS);
    let code = code_of(&shared);
    let (head, tail) = code.split_at(80);
    for sent in [format!("“{head}\r\n> {tail}”"), format!("Try `{head} \u{200b}{tail}` tonight"), code.to_uppercase()]
    {
        assert_eq!(sent.parse(), Ok(shared.clone()));
    }
    for at in "caromshare1-".len()..code.len() {
        assert_eq!(code[..at].parse::<Shared>(), Err(ShareError::Cut));
    }
    let changed = format!("{head}{}{}", if tail.starts_with('a') { 'b' } else { 'a' }, &tail[1..]);
    let errors = [&*changed, &code.replace("share1", "share2"), &code.repeat(200), "hello"].map(str::parse::<Shared>);
    assert_eq!(errors, [ShareError::Garbled, ShareError::Newer, ShareError::TooLong, ShareError::Missing].map(Err));
    assert!(Driver::home().paste(head).expect("home").shows("cut short"));
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]
    #[test]
    fn any_text_comes_back_as_it_was(text in "([0-9]{1,7}|[\\x00 ,.-]|\\PC){0,40}") {
        let shared = level("tanks", "x", &text);
        prop_assert_eq!(code_of(&shared).parse(), Ok(shared));
    }
}

#[test]
fn a_pasted_level_is_chosen_and_never_overwrites_one_or_leaves_the_folder() {
    let mut driver = Driver::home();
    let sets = ["Solid", "Other"].map(|title| format!("carom-campaign: 1\nlevel: {title}\nbricks:\n|hhhh\nend\n"));
    let codes = [
        level("tanks", "", HILLS),
        level("tanks", "", HILLS),
        level("tanks", "", &drawn(1).replace("Drawn", "Hills")),
        level("arkanoid", "../up.LVL", &sets[0]),
        level("arkanoid", "../up.LVL", &sets[1]),
    ];
    for shared in codes {
        driver.paste(&code_of(&shared)).expect("game_menu").tap(Key::Escape);
    }
    let names: Vec<_> = driver.files("levels").iter().map(|path| path.file_name().unwrap().to_owned()).collect();
    assert_eq!(names, ["%2E.%2Fup", "%2E.%2Fup (2)", "Blank.lvl", "Hills.lvl", "Hills (2).lvl"]);
    assert!(driver.enter("tanks").enter("level-select").shows("Hills (2)"));
    assert!(Driver::home().paste(&code_of(&level("tanks", "bad.lvl", "version = 9"))).expect("home").shows("newer"));
}

#[test]
fn a_level_of_either_kind_goes_from_one_player_to_another() {
    let (mut ana, mut ben) = (Driver::home(), Driver::home());
    let tanks = ana.enter("create").enter("share").enter("share-copy").copied();
    assert_eq!(tanks.parse::<Shared>().unwrap().game(), "tanks");
    ana.tap(Key::Escape).tap(Key::Escape).enter("arkanoid").enter("level-sets").enter_along("next-level");
    ben.paste(&ana.enter_along("share-copy").copied()).enter("new-game").expect("ready");
    assert!(ben.shows("1 of 1") || ben.shows("1 / 1"), "{:?}", ben.texts());
}

#[test]
fn pasted_rules_open_in_party_beside_those_of_the_same_name() {
    let (mut ana, mut ben) = (Driver::home(), Driver::home());
    for (driver, steps) in [(&mut ana, 1), (&mut ben, 2)] {
        driver.enter("tanks").enter("party").seek("tanks-battles");
        for _ in 0..steps {
            driver.tap(Key::ArrowRight);
        }
        driver.enter("party-save").write("Friday");
    }
    let code = ana.enter("share-copy").copied();
    ben.enter("party-save").tap(Key::Escape).tap(Key::Escape).paste(&code).expect("party");
    assert!(ben.shows("Friday 2") && ben.texts().contains(&"4".into()));
    assert_eq!(ben.app.profile.rule_sets.named(game("tanks")).count(), 2);
}

#[test]
fn a_challenge_is_the_same_match_with_a_score_to_beat() {
    let mut ana = Driver::playing("arkanoid", "balls=together");
    for _ in 0..60 {
        if ana.app.screen() == "playing" {
            ana.tap(Key::Space).ticks(300);
        }
    }
    let code = ana.expect("results").chord(Key::ControlLeft, Key::KeyA).write("Ana").enter("dare").copied();
    let played = &ana.app.profile.career.bouts[0].people[0];
    assert_eq!(played.name, "Ana");

    let mut ben = Driver::home();
    assert!(
        ben.paste(&code).expect("ready").shows("Ana challenges you") && ben.shows(&format!("Beat {}.", played.score))
    );
    let Ok(Shared::Dare(dare)) = code.parse() else { panic!() };
    let (options, terms) = dare.accept(game("arkanoid")).unwrap();
    assert_eq!(terms.seed, Some(1));
    ben.ghosted(game("arkanoid"), &options, terms, carom::game::Skill::Medium).tap(Key::Enter).play_out();
    assert!(ben.shows("Challenge won!") && ben.shows("Gauntlet"));
    assert!(ben.app.profile.scores.table("arkanoid_classic").is_empty());
    assert!(!Driver::home().triumph("duel", "p2=easy").shows("Challenge a friend"));
}

#[test]
fn version_1_codes_of_each_kind_open() {
    let codes = fs::read_to_string(fixture("share-1.txt")).unwrap();
    let screens: Vec<_> = codes.lines().map(|code| Driver::home().paste(code).app.screen()).collect();
    assert_eq!(screens, ["game_menu", "game_menu", "party", "ready"]);
}

#[test]
fn the_commands_share_and_import_a_level() {
    let (folder, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(folder.path().join("a.lvl"), drawn(2)).unwrap();
    fs::write(folder.path().join("big.lvl"), drawn(60)).unwrap();
    let code = carom_in(&folder, "levels share a.lvl", &[]).out;
    let line = carom_in(&other, &format!("levels import {} {}", &code[..50], &code[50..]), &[]).lines().remove(0);
    assert!(line["format"] == "tanks" && line["file"].as_str().unwrap().ends_with("Drawn.lvl"), "{line}");
    for (call, cause) in [("share big.lvl", "as a file"), (&format!("import {}", &code[..50]), "cut short")] {
        let run = carom_in(&folder, &format!("levels {call}"), &[]);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn each_folder_can_be_opened() {
    let mut driver = Driver::home();
    driver.enter("replays").enter_along("folders");
    for (row, folder) in [("folder-captures", "captures"), ("folder-replays", "replays"), ("folder-levels", "levels")] {
        assert_eq!(driver.enter(row).app.take_folder(), Some(driver.folder.path().join(folder)));
    }
}

#[test]
fn the_results_save_the_best_moment_as_a_gif_of_seven_seconds() {
    let mut driver = Driver::home();
    driver.triumph("duel", "p2=easy").enter("best-moment");
    let mut gif = gif::Decoder::new(fs::File::open(&driver.files("captures")[0]).unwrap()).unwrap();
    assert_eq!(std::iter::from_fn(|| gif.next_frame_info().unwrap().map(drop)).count(), 175);
}
