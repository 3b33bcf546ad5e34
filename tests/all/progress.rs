//! What the player has cleared in each set of levels.

use std::fs;

use crate::driver::{Driver, game, set};
use crate::files::fixture;
use carom::app::Opening;
use carom::input::Key;
use carom::profile::Scope;
use carom::ui::Request;
use tempfile::TempDir;

/// Each of its levels is one brick above the paddle.
fn write_set(driver: &Driver, file: &str, levels: usize) {
    let path = driver.folder.path().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let level = "level: One\nrotor: x=480 y=560 turn=0\n| d\n";
    fs::write(path, format!("carom-campaign: 1\n{}end", level.repeat(levels))).unwrap();
}

/// Launches until one level is cleared, and leaves. Returns each record as its next level, its length and its cleared.
fn clear_one(driver: &mut Driver, file: &str, level: &str) -> Vec<(u32, u32, Vec<u32>)> {
    let pairs = format!("mode=campaign level={level} levels={}", driver.folder.path().join(file).display());
    set(driver.app.profile.options_mut(Scope::Game(game("arkanoid"))), &pairs);
    driver.app.request(Request::Play(game("arkanoid")));
    let before = driver.tap(Key::Enter).events("level_cleared").len();
    assert!((0..200).any(|_| driver.tap(Key::Space).ticks(10).events("level_cleared").len() > before));
    driver.app.request(Request::Home);
    let records = driver.wait().app.profile.scores.progress().iter();
    records.map(|record| (record.level, record.levels, record.cleared.iter().copied().collect())).collect()
}

#[test]
fn a_late_start_clears_only_its_level_and_two_sets_of_one_name_share_nothing() {
    let mut driver = Driver::home();
    write_set(&driver, "long/Set", 9);
    write_set(&driver, "short/Set", 2);
    assert_eq!(clear_one(&mut driver, "long/Set", "7"), [(8, 9, vec![7])]);
    assert_eq!(clear_one(&mut driver, "short/Set", "next"), [(8, 9, vec![7]), (2, 2, vec![1])]);
    // It is still the same set when it has been moved, and when it has been edited.
    write_set(&driver, "moved/Set", 9);
    assert_eq!(clear_one(&mut driver, "moved/Set", "next")[0], (9, 9, vec![7, 8]));
    write_set(&driver, "moved/Set", 12);
    assert_eq!(clear_one(&mut driver, "moved/Set", "next"), [(10, 12, vec![7, 8, 9]), (2, 2, vec![1])]);
}

#[test]
fn progress_of_each_version_is_shown_goes_on_and_survives_saving() {
    for (file, cleared) in [("scores-1.toml", "Carom 7 of 24 81,200"), ("scores-2.toml", "Carom 3 of 24 81,200")] {
        let folder = TempDir::new().unwrap();
        fs::copy(fixture(file), folder.path().join("scores.toml")).unwrap();
        let mut driver = Driver::open(folder, Opening::Menu(game("arkanoid")), "");
        assert!(driver.choose("Level sets").wait().shows(cleared) && driver.shows("Level 5 of 24"), "{file}");
        driver.tap(Key::Enter).tap(Key::Enter).ticks(9);
        let mut driver = driver.restart();
        assert!(driver.choose("Arkanoid").focus("New game").assert_legible().shows("Start at level 5 of Carom."));
        assert!(driver.choose("Level sets").wait().shows(cleared));
        assert_eq!(driver.app.profile.scores.progress().len(), 1);
    }
}

#[test]
fn each_pace_has_its_own_place_in_a_set_and_play_elsewhere_never_sets_a_player_back() {
    let mut driver = Driver::home();
    write_set(&driver, "three", 3);
    set(driver.app.profile.options_mut(Scope::Game(game("arkanoid"))), "pace=gentle");
    clear_one(&mut driver, "three", "next");
    assert_eq!(clear_one(&mut driver, "three", "next"), [(3, 3, vec![1, 2])]);
    set(driver.app.profile.options_mut(Scope::Game(game("arkanoid"))), "pace=normal");
    assert_eq!(clear_one(&mut driver, "three", "next"), [(3, 3, vec![1, 2]), (2, 3, vec![1])]);
    let scores = &mut driver.app.profile.scores;
    scores.advance_elsewhere(&carom::game::Advance { level: 1, best: 9999, ..scores.progress()[0].clone() });
    assert_eq!((scores.progress()[0].level, scores.progress()[0].best), (3, 9999));
}
