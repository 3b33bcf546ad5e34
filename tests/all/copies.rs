//! Two copies of the game on the same files, a clock that is set back, and a disk that fails for a while.

use std::fs::{self, File};

use crate::driver::{Driver, game};
use crate::files::fixture;
use crate::replays::{record, verify};
use carom::app::Opening;
use carom::input::Key;
use carom::profile::preferences::{DEBUG, VSYNC};
use carom::replay::archive::{self, Shelf};
use carom::storage::Store;

fn saved_ticks(driver: &Driver) -> Vec<u32> {
    let mut ticks: Vec<u32> = driver.files("saves").iter().map(|path| verify(path).unwrap().ticks()).collect();
    ticks.sort_unstable();
    ticks
}

#[test]
fn each_keeps_its_own_match_and_its_own_settings() {
    let mut first = Driver::playing("pong", "");
    let mut second = first.twin(Opening::Game(game("pong")));
    first.app.profile.toggle(&DEBUG);
    second.app.profile.toggle(&VSYNC);
    first.ticks(300);
    second.tap(Key::Enter).ticks(270);
    first.ticks(10).app.quit();
    second.app.quit();
    assert_eq!(saved_ticks(&first), [270, 310]);
    let mut third = first.restart();
    assert!(third.app.profile.preferences().get(&DEBUG) && !third.app.profile.preferences().get(&VSYNC));
    for row in [Key::Home, Key::End] {
        third.choose("Replays").wait().tap(row).click("Continue").wait().expect("paused").choose("Main menu");
    }
}

#[test]
fn a_paused_match_that_the_other_copy_has_replaced_comes_back_when_its_own_copy_quits() {
    let mut first = Driver::playing("pong", "");
    first.ticks(100).tap(Key::Escape).wait();
    first.twin(Opening::Game(game("pong"))).tap(Key::Enter).ticks(70).app.quit();
    first.app.quit();
    assert_eq!((saved_ticks(&first), first.files("replays").len()), (vec![70, 100], 0));
}

#[test]
fn one_match_that_both_go_on_with_becomes_two() {
    let mut first = Driver::playing("duel", "");
    first.ticks(10).tap(Key::Escape).wait();
    let mut second = first.twin(Opening::Menu(game("duel")));
    second.choose("Continue").wait().tap(Key::Enter).key(Key::KeyW, true).ticks(130).tap(Key::Escape).wait();
    first.tap(Key::Enter).key(Key::KeyS, true).ticks(190).tap(Key::Escape).choose("Main menu").wait();
    assert_eq!(saved_ticks(&first), [140, 200]);
    first.choose("Duel").choose("Continue").wait().tap(Key::Enter).ticks(5).app.quit();
    assert_eq!(saved_ticks(&first), [140, 205]);
}

#[test]
fn the_order_of_version_1_decides_which_replay_is_newest() {
    let store = Store::memory();
    store.write(&store.folders.replay_order(), &fs::read(fixture("replay-order-1.toml")).unwrap()).unwrap();
    let mut replay = record(game("pong"), "", 10).0.to_replay();
    for (saved, id) in (0..).zip(["a", "b", "c", "unknown"]) {
        replay.summary.id = id.into();
        replay.summary.saved = saved;
        replay.write(&store, &Shelf::Recent.path_of(id, &store)).unwrap();
    }
    let listed = archive::list(&[Shelf::Recent], &store).into_iter().map(|listed| listed.summary.unwrap().id);
    assert_eq!(listed.collect::<Vec<_>>(), ["a", "c", "b", "unknown"]);
}

#[test]
fn a_match_that_could_not_be_saved_is_saved_on_quitting_once_it_can_be() {
    let mut driver = Driver::playing("pong", "");
    let obstacle = driver.folder.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    assert!(driver.ticks(100).tap(Key::Escape).choose("Main menu").wait().shows("could not be saved"));
    fs::remove_file(obstacle).unwrap();
    driver.app.quit();
    assert_eq!(saved_ticks(&driver), [100]);
}

#[test]
fn temporary_files_are_cleared_away_unless_they_are_being_written() {
    let driver = Driver::home();
    let levels = driver.folder.path().join("levels");
    let [left, busy, other] = [".carom-Ab3xyZ", ".carom-busy00", ".carom-notes.txt"].map(|name| levels.join(name));
    let files = [&left, &busy, &other].map(|path| File::create(path).unwrap());
    files[1].lock().unwrap();
    let _restarted = driver.kill();
    assert_eq!([left, busy, other].map(|path| path.exists()), [false, true, true]);
}
