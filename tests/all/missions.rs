//! Missions as a player meets them: the list, the lessons, the results, and the stars that are kept.

use std::fs;

use crate::driver::{Driver, game};
use crate::files::fixture;
use crate::replays::verify;
use crate::tanks::menu;
use carom::app::Opening;
use carom::game::Advance;
use carom::games::tanks::missions::record::Record;
use carom::input::{Key, PadControl};
use carom::ui::Request;
use tempfile::TempDir;

fn record(driver: &Driver) -> Record {
    Record::among(driver.app.profile.scores.progress())
}

fn scores_file(driver: &mut Driver) -> String {
    fs::read_to_string(driver.wait().folder.path().join("scores.toml")).unwrap_or_default()
}

fn with_scores(text: &str, id: &str) -> Driver {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("scores.toml"), text).unwrap();
    Driver::open(folder, Opening::Menu(game(id)), "")
}

/// Ends a turn with the gun as it is. No shot of a mission without foes takes ten seconds.
pub fn fire(driver: &mut Driver) -> &mut Driver {
    driver.tap(Key::KeyR).ticks(600)
}

/// Wins the third mission, after wasting some rounds. Its flag is 1,020 units off, and a turn's fuel drives 600.
pub fn reach_the_flag(driver: &mut Driver, wasted: u32) -> &mut Driver {
    for _ in 0..wasted {
        fire(driver);
    }
    // The first wall is 280 units on, and the second 265 beyond where the fuel runs out.
    for to_wall in [300, 290] {
        driver.key(Key::KeyD, true).ticks(to_wall).tap(Key::Space).ticks(330).key(Key::KeyD, false);
        if driver.app.screen() == "playing" {
            fire(driver);
        }
    }
    driver.expect("results")
}

#[test]
fn a_mission_is_open_after_a_win_or_with_two_left_behind() {
    let open = |stars: &[u8]| {
        let record =
            Record::among(&[Advance { set: "tanks/missions".into(), stars: stars.into(), ..Advance::default() }]);
        (1..=18).filter(|&number| record.is_open(number)).collect::<Vec<_>>()
    };
    assert_eq!(open(&[]), [1, 2, 3]);
    assert_eq!(open(&[1, 0, 3]), [1, 2, 3, 4, 5]);
    assert_eq!(open(&[0, 0, 1, 1]), [1, 2, 3, 4, 5]);
    assert_eq!(open(&[0, 0, 0, 0, 0, 0, 0, 0, 2]), [1, 2, 3, 9, 10]);
}

#[test]
fn the_list_works_by_keys_by_mouse_and_by_pad_and_starts_nothing_that_is_locked() {
    let mut driver = menu();
    assert!(driver.choose("Missions").expect("missions").assert_legible().shows("0 of 54"));
    assert_eq!(driver.app.focus(), Some("1. First shot"));
    assert_eq!(driver.tap(Key::ArrowRight).app.focus(), Some("10. Turtle"));
    assert!(driver.tap(Key::Enter).wait().expect("missions").shows("Turtle has a castle") && driver.shows("Locked."));
    assert!(driver.tap(Key::ArrowLeft).tap(Key::Enter).wait().expect("ready").shows("Mission 1: First shot"));
    assert!(driver.tap(Key::Escape).click("3. The flag").wait().expect("ready").shows("Mission 3: The flag"));
    driver.pad_tap(0, PadControl::East).expect("missions").pad_tap(0, PadControl::DpadUp);
    assert!(driver.pad_tap(0, PadControl::South).wait().expect("ready").shows("Mission 2: Crosswind"));
    // New game is still a battle.
    assert!(!driver.tap(Key::Escape).click("Back").choose("New game").wait().expect("ready").shows("Mission 2"));
}

#[test]
fn stars_go_by_the_round_only_rise_and_are_kept() {
    let mut driver = menu();
    driver.choose("Missions").choose("3. The flag").wait().tap(Key::Enter);
    // Par is round 5 for two stars and round 3 for three, and the drive takes two rounds.
    for (wasted, remark, kept) in [(4, "Win by round 5", 1), (1, "As good as it gets", 3), (2, "Win by round 3", 3)] {
        assert!(reach_the_flag(&mut driver, wasted).assert_legible().shows("Mission accomplished"));
        assert!(driver.shows(remark), "{:?}", driver.texts());
        assert_eq!((driver.app.focus(), record(&driver).stars(3)), (Some("Next mission"), kept));
        assert!(driver.choose("Try again").wait().shows("Mission 3: The flag"));
        driver.tap(Key::Enter);
    }
    assert!(reach_the_flag(&mut driver, 0).tap(Key::Enter).wait().expect("ready").shows("Mission 4: Downhill"));
    assert!(driver.tap(Key::Escape).expect("missions").shows("3 of 54"));
    assert!(scores_file(&mut driver).starts_with("version = 3"));
    assert!(driver.restart().choose("Tanks").choose("Missions").shows("3 of 54"));
}

#[test]
fn a_loss_offers_another_try_and_earns_nothing() {
    let mut driver = Driver::playing("tanks", "mission=3");
    for _ in 0..12 {
        fire(driver.expect("playing"));
    }
    assert!(driver.expect("results").shows("Mission failed") && driver.shows("The rounds ran out."));
    assert!(driver.app.focus() == Some("Try again") && !driver.shows("Next mission"));
    assert!(driver.tap(Key::Enter).wait().shows("Mission 3") && driver.app.profile.scores.progress().is_empty());
}

#[test]
fn the_computer_a_watched_replay_and_the_test_of_a_level_earn_nothing() {
    let mut driver = Driver::playing("tanks", "mission=1 p1=expert");
    assert!(driver.play_out().shows("Mission accomplished"));
    driver.app.request(Request::WatchFile(fixture("missions/first-shot.carom")));
    driver.wait().ticks(2000).tap(Key::Escape);
    assert_eq!(record(&driver).total(), 0);

    let mut driver = Driver::ready("tanks", "mission=3");
    driver.app.request(Request::Test(
        game("tanks"),
        crate::driver::options(game("tanks"), "mission=3"),
        fs::read_to_string(fixture("level-1.lvl")).unwrap().into(),
    ));
    assert_eq!(record(reach_the_flag(driver.wait().tap(Key::Enter), 0)).total(), 0);
}

#[test]
fn a_mission_is_continued_with_its_lesson_and_earns_its_stars() {
    let mut driver = Driver::playing("tanks", "mission=3");
    fire(fire(&mut driver)).key(Key::KeyD, true).ticks(1).key(Key::KeyD, false);
    let mut driver = driver.restart();
    driver.choose("Tanks").choose("Continue").wait().expect("paused").tap(Key::Enter);
    assert!(driver.shows("Round 3 of 12") && driver.shows("Keep going."));
    assert_eq!(record(reach_the_flag(&mut driver, 0)).stars(3), 2);
    assert_eq!(verify(&driver.wait().files("replays")[0]).unwrap().grade().unwrap().stars, 2);
    assert!(driver.choose("Next mission").wait().shows("Mission 4"));
}

#[test]
fn a_battle_that_is_continued_ends_as_one_that_ran_through() {
    let end = |driver: &mut Driver| verify(&driver.play_out().wait().files("replays")[0]).unwrap().checksum();
    let pairs = "mission=14 p1=hard";
    let mut driver = Driver::playing("tanks", pairs);
    driver.ticks(700);
    let mut driver = driver.restart();
    driver.choose("Tanks").choose("Continue").wait().tap(Key::Enter);
    assert_eq!(end(&mut driver), end(&mut Driver::playing("tanks", pairs)));
}

#[test]
fn the_hints_follow_what_has_been_done_and_name_the_controls_in_use() {
    let mut driver = Driver::playing("tanks", "mission=1");
    assert!(driver.ticks(1).assert_legible().shows("Q E Turn the gun") && driver.shows("every dummy: 2 left"));
    assert!(driver.tap(Key::KeyQ).ticks(1).shows("W S Set the power"));
    // At 46° and a power of 20 a shell flies some 60 units, and the nearer dummy is 420 off.
    for _ in 0..40 {
        driver.tap(Key::KeyS).ticks(1);
    }
    assert!(driver.shows("R Fire") && fire(&mut driver).shows("W That fell short"));
    assert!(!driver.pad_tap(0, PadControl::DpadUp).ticks(1).shows("W That") && driver.shows("That fell short"));

    let mut driver = Driver::playing("tanks", "mission=3");
    assert!(driver.ticks(1).shows("A D Drive to the flag") && driver.shows("until round 3"));
    assert!(driver.key(Key::KeyD, true).ticks(300).shows("Space Too steep"));
    assert!(driver.tap(Key::Space).ticks(330).shows("R Out of fuel"));
    assert!(fire(fire(fire(driver.key(Key::KeyD, false)))).shows("until round 5"));
}

#[test]
fn scores_of_version_3_open_whole_and_each_game_sees_only_its_own() {
    let text = fs::read_to_string(fixture("scores-3.toml")).unwrap();
    let mut driver = with_scores(&text, "tanks");
    assert!(driver.choose("Missions").shows("6 of 54"));
    assert_eq!(driver.app.focus(), Some("3. The flag"));
    assert_eq!(driver.app.profile.scores.best("arkanoid_campaign"), Some(81_200));
    let mut driver = with_scores(&text, "arkanoid");
    assert!(driver.choose("Level sets").wait().shows("Carom 3 of 24 81,200") && !driver.shows("of 18"));
}

#[test]
fn scores_stay_at_version_2_until_they_hold_stars_and_lose_nothing_then() {
    let mut driver = with_scores(&fs::read_to_string(fixture("scores-2.toml")).unwrap(), "tanks");
    let before = driver.app.profile.scores.progress()[0].clone();
    driver.app.profile.scores.advance(&before);
    assert!(scores_file(driver.ticks(1)).starts_with("version = 2"));
    reach_the_flag(driver.choose("Missions").choose("3. The flag").wait().tap(Key::Enter), 0);
    let mut driver = driver.restart();
    assert!(scores_file(&mut driver).starts_with("version = 3"));
    assert_eq!((&driver.app.profile.scores.progress()[0], record(&driver).total()), (&before, 3));
}
