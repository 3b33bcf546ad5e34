//! The list of missions, and each mission's card, goal, hints and results.

use super::in_each_language;
use crate::driver::Driver;
use crate::missions::{fire, reach_the_flag};
use crate::tanks::menu;
use carom::input::Key;

#[test]
fn the_list_with_each_mission_in_turn() {
    in_each_language(|| {
        menu().enter("missions").expect("missions").read_rows(&[]);
    });
}

#[test]
fn each_card_and_each_goal() {
    in_each_language(|| {
        for number in 1..=18 {
            let mut driver = Driver::ready("tanks", &format!("mission={number}"));
            driver.assert_translated(&[]).tap(Key::Enter).ticks(1).assert_translated(&[]);
        }
    });
}

#[test]
fn the_lessons_and_the_results() {
    in_each_language(|| {
        for pairs in ["mission=1", "mission=2"] {
            let mut driver = Driver::playing("tanks", pairs);
            for key in [Key::KeyS, Key::KeyW, Key::KeyQ] {
                driver.key(key, true).ticks(70).key(key, false).assert_translated(&[]);
                fire(&mut driver).assert_translated(&[]);
            }
        }
        let mut driver = Driver::playing("tanks", "mission=3");
        reach_the_flag(&mut driver, 2).read_rows(&[]).enter("retry").tap(Key::Enter);
        driver.key(Key::KeyD, true).ticks(300).assert_translated(&[]).tap(Key::Space).ticks(330).assert_translated(&[]);
        driver.key(Key::KeyD, false);
        for _ in 0..12 {
            fire(&mut driver);
        }
        driver.expect("results").read_rows(&[]);
    });
}
