//! The screens of Arkanoid.

use super::in_each_language;
use crate::driver::{Driver, game};
use carom::app::Opening;
use carom::games::arkanoid::campaign::adventure;
use carom::games::arkanoid::campaign::sets::{self, BUILT_IN};
use carom::input::Key;
use carom::storage::Store;
use carom::text::Language;
use tempfile::TempDir;

/// The words of our own levels' titles, which the editor shows as their files have them.
fn titles() -> Vec<String> {
    let levels = sets::find(BUILT_IN, &Store::memory()).unwrap().set.levels;
    let captions = levels.into_iter().chain(adventure::levels().to_vec()).flat_map(|level| [level.title, level.author]);
    captions
        .flat_map(|caption| {
            caption.split(|letter: char| !letter.is_alphanumeric()).map(String::from).collect::<Vec<_>>()
        })
        .collect()
}

#[test]
fn each_of_our_levels_has_a_title_in_macedonian() {
    let levels = sets::find(BUILT_IN, &Store::memory()).unwrap().set.levels;
    Language::find("mk").unwrap().speaking(|| {
        let titles = levels.iter().chain(adventure::levels()).map(sets::shown_title);
        assert_eq!(titles.filter(|title| title.is_ascii()).collect::<Vec<_>>(), [""; 0]);
    });
}

#[test]
fn each_mode_from_its_card_to_its_results() {
    in_each_language(|| {
        for pairs in [
            "",
            "balls=together",
            "mode=campaign level=14",
            "mode=adventure level=1",
            "mode=adventure level=48",
            "mode=swarm swarm_size=200",
        ] {
            Driver::ready("arkanoid", pairs).assert_translated(&[]).tap(Key::Enter).ticks(9).assert_translated(&[]);
            let mut driver = Driver::playing("arkanoid", &format!("p1=easy {pairs}"));
            while driver.ticks(45).app.screen() == "playing" {
                driver.assert_translated(&[]);
            }
            driver.expect("results").read_rows(&[]);
        }
    });
}

#[test]
fn the_sets_and_the_legend() {
    in_each_language(|| {
        let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game("arkanoid")), "");
        driver.enter("level-sets").read_rows(&[]).enter("play").tap(Key::Escape).wait().assert_translated(&[]);
        driver.write("§").wait().assert_translated(&[]).tap(Key::Escape).tap(Key::Escape).read_rows(&[]);
        driver.enter("how-to-play").enter("bricks-and-capsules").read_rows(&[]);
    });
}

#[test]
fn the_map_and_the_brick_editor() {
    in_each_language(|| {
        let titles = titles();
        let own: Vec<&str> = titles.iter().map(String::as_str).collect();
        let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game("arkanoid")), "");
        driver.enter("adventure-map").read_rows(&own).tap(Key::Escape).tap(Key::Escape);
        driver
            .enter("create")
            .read_rows(&[])
            .enter("brick-editor")
            .read_rows(&[])
            .enter("bricks-open-adventure")
            .wait();
        for place in [(60.0, 650.0), (800.0, 70.0), (900.0, 430.0), (400.0, 300.0)] {
            driver.send(carom::input::Event::Pointer(place.into())).assert_translated(&own);
        }
        driver.tap(Key::KeyP).tap(Key::Digit4).click_at(glam::vec2(385.0, 268.0)).assert_translated(&own);
    });
}
