//! The screens of Pong, Duel and Survival.

use super::in_each_language;
use crate::driver::Driver;
use carom::input::Key;

#[test]
fn each_game_from_its_card_to_its_results() {
    in_each_language(|| {
        for (id, pairs) in [
            ("pong", "p2=easy"),
            ("pong", "p1=medium p2=easy"),
            ("duel", "p2=hard"),
            ("duel", "p1=medium p2=easy"),
            ("survival", "difficulty=ninja"),
        ] {
            let mut driver = Driver::ready(id, pairs);
            driver.assert_translated(&[]).tap(Key::Enter);
            while driver.ticks(30).app.screen() == "playing" {
                driver.assert_translated(&[]);
            }
            driver.expect("results").read_rows(&[]);
        }
    });
}
