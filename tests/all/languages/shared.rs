//! The screens that all games share.

use super::in_each_language;
use crate::driver::Driver;
use carom::app::Opening;
use carom::games;
use carom::input::{Key, PadControl};
use carom::profile::Scope;
use carom::profile::preferences::LARGE_TEXT;
use carom::scene::form::is_compact;
use carom::text::Language;
use carom::text::msg;
use tempfile::TempDir;

#[test]
fn the_check_catches_a_screen_that_is_not_translated() {
    assert!(std::panic::catch_unwind(|| _ = Driver::home().assert_translated(&[])).is_err());
}

#[test]
fn home_settings_and_bindings() {
    in_each_language(|| {
        let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Ask, "");
        driver.read_rows(&[]).enter("window").read_rows(&[]).enter("about").read_rows(&[]).enter("back");
        driver.enter("replays").read_rows(&[]).enter("back").enter("settings").read_rows(&[]);
        driver
            .seek("quality")
            .read_values(&[])
            .seek("volume")
            .read_values(&[])
            .enter("display-settings")
            .read_rows(&[]);
        driver.seek("render-scale").read_values(&[]).seek("frame-limit").read_values(&[]).enter("back");
        driver.enter("keys-and-pads");
        for _ in 0..=games::ALL.len() {
            driver.read_rows(&[]).seek("controls-for").tap(Key::ArrowRight);
        }
        driver.tap(Key::ArrowDown).tap(Key::Enter).assert_translated(&[]);
    });
}

#[test]
fn each_translation_fits_the_larger_text_where_room_is_shortest() {
    let enlarge = |mut driver: Driver| {
        driver.app.profile.choose(Scope::App, &LARGE_TEXT, LARGE_TEXT.parse("on").unwrap());
        assert!(driver.tap(Key::ShiftLeft).ticks(1).app.profile.preferences().get(&LARGE_TEXT) && is_compact());
        driver
    };
    for language in Language::all().skip(1) {
        language.speaking(|| {
            let mut driver = enlarge(Driver::playing("tanks", "p2=easy"));
            driver.ticks(60).assert_legible().tap(Key::Escape).enter("main-menu").read_rows(&[]);
            driver.enter("replays").read_rows(&[]).tap(Key::Escape).enter("settings").enter("keys-and-pads");
            for _ in 0..=games::ALL.len() {
                driver.read_rows(&[]).seek("controls-for").tap(Key::ArrowRight);
            }
            enlarge(Driver::playing("arkanoid", "mode=adventure level=48")).ticks(60).assert_legible();
        });
    }
}

#[test]
fn the_menu_and_the_rules_of_every_game() {
    in_each_language(|| {
        for &game in games::ALL.iter() {
            let entry = games::ALL.entry(game);
            let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game), "");
            driver.read_rows(&[]);
            for spec in game.options.iter().filter(|spec| spec.in_menu && spec.applies.is_none()) {
                driver.seek(spec.label.id()).read_values(&[]);
            }
            driver.enter(entry.guide.0.id()).read_rows(&[]).pad_tap(0, PadControl::Select).assert_translated(&[]);
        }
    });
}

#[test]
fn the_card_and_the_pause_menu_of_every_game() {
    in_each_language(|| {
        for game in games::ALL.iter() {
            let mut driver = Driver::ready(game.id, "");
            driver.assert_legible().pad_tap(0, PadControl::Select).assert_legible();
            driver.tap(Key::Enter).ticks(9).tap(Key::Escape).expect("paused");
            for _ in 0..6 {
                driver.tap(Key::Tab).assert_legible();
            }
        }
    });
}

#[test]
fn a_match_from_its_card_to_its_replay() {
    in_each_language(|| {
        let mut driver = Driver::ready("survival", "");
        driver.assert_translated(&[]).tap(Key::Enter).tap(Key::F3).ticks(99).assert_translated(&[]).tap(Key::F3);
        driver.tap(Key::Escape).read_rows(&[]).enter("main-menu").enter("replays").read_rows(&[]).tap(Key::Escape);
        driver.enter("survival").read_rows(&[]).enter("continue").enter("resume").play_out().expect("results");
        driver.read_rows(&[]).enter("high-scores").read_rows(&[]).enter("back").enter("main-menu").enter("replays");
        driver
            .read_rows(&[])
            .click(msg("delete").text())
            .assert_translated(&[])
            .enter("leave-it")
            .enter("watch")
            .expect("replay");
        driver.assert_translated(&[]).tap(Key::Space).assert_translated(&[]);
        driver.pad_tap(0, PadControl::Select).assert_translated(&[]);
    });
}
