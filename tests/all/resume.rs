//! No match is lost: leaving, quitting, being killed and crashing.

use std::fs;
use std::time::Duration;

use crate::driver::Driver;
use crate::replays::verify;
use carom::app::Opening;
use carom::games;
use carom::input::{Devices, Key, Signal};
use carom::profile::Profile;
use carom::replay::file::{Replay, Summary};
use carom::scene::{Frame, Layer};
use carom::sim::{Rng, ticks};
use carom::storage::Store;
use carom::ui::{Outbox, Request, Screen};

#[test]
fn a_match_suspended_at_any_tick_ends_as_one_that_ran_through() {
    let mut rng = Rng::new(9);
    // Weak players end a match soon, and the computer has a state of its own to regain.
    let quick = |id| match id {
        "arkanoid" => "p1=easy",
        "survival" => "",
        _ => "p1=easy p2=hard",
    };
    let modes =
        ["p1=easy mode=campaign level=14", "p1=easy mode=swarm swarm_size=200"].map(|pairs| (games::ALL[0], pairs));
    let party = (crate::driver::game("tanks"), "preset=party p1=hard turns=together battles=2 rounds=4");
    for (game, pairs) in games::ALL.iter().map(|&game| (game, quick(game.id))).chain(modes).chain([party]) {
        let mut straight = Driver::playing(game.id, pairs);
        let end = Summary::read(&Store::disk(), &straight.play_out().wait().files("replays")[0]).unwrap();
        let mut driver = Driver::playing(game.id, pairs);
        // Slow motion would leave the picture between two ticks.
        driver.app.profile.toggle(&carom::profile::preferences::REDUCE_MOTION);
        for _ in 0..2 {
            driver.ticks(rng.whole(1, end.ticks / 2 - 1));
            let before = format!("{:?}", driver.frame().sprites(Layer::Bodies));
            driver = driver.restart();
            driver.choose(game.title.text()).choose("Continue").wait().expect("paused");
            assert!(before == format!("{:?}", driver.frame().sprites(Layer::Bodies)), "{}", game.id);
            driver.tap(Key::Enter);
        }
        let files = driver.play_out().expect("results").wait().files("replays");
        assert_eq!(
            (files.len(), Some(verify(&files[0]).unwrap().checksum()), driver.files("saves").len()),
            (1, end.checksum, 0),
            "{}",
            game.id
        );
    }
}

#[test]
fn each_game_has_one_suspended_match_and_the_one_that_it_replaces_joins_the_replays() {
    let mut driver = Driver::playing("pong", "");
    driver.ticks(100).tap(Key::Escape).choose("Main menu").choose("Duel");
    assert!(!driver.shows("Continue"));
    driver.choose("New game").tap(Key::Enter).ticks(9).tap(Key::Escape).choose("Main menu");
    // Looking at the card of a new match gives up nothing.
    assert!(
        driver
            .choose("Pong")
            .choose("New game")
            .tap(Key::Escape)
            .focus("Continue")
            .assert_legible()
            .shows("after 0:01")
    );
    driver.choose("New game").tap(Key::Enter).ticks(200).tap(Key::Escape).choose("Main menu").wait();
    assert_eq!([driver.files("saves").len(), driver.files("replays").len()], [2, 1]);
    assert!(driver.choose("Pong").focus("Continue").shows("after 0:03"));
}

#[test]
fn the_disk_is_never_more_than_four_seconds_behind() {
    let mut driver = Driver::playing("duel", "p1=expert p2=expert");
    for tick in 1..=ticks(20) {
        let saved = driver.ticks(1).wait().files("saves").first().map_or(0, |path| verify(path).unwrap().ticks());
        assert!(tick - saved <= ticks(4), "at tick {tick} the disk has {saved}");
    }
}

#[test]
fn a_save_that_cannot_be_written_gets_one_notice_and_play_goes_on() {
    let mut driver = Driver::playing("duel", "p1=expert p2=expert");
    fs::write(driver.folder.path().join("saves"), "").unwrap();
    for _ in 0..4 {
        driver.ticks(300).wait().expect("playing");
    }
    assert!(
        matches!(&driver.events("notice")[..], [notice] if notice["text"].as_str().unwrap().contains("could not be saved"))
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_is_left_alone() {
    type Spoil = fn(&mut Vec<u8>);
    let cases: [(Spoil, &str, bool); 3] = [
        (Vec::clear, "it is empty", false),
        (|bytes| bytes.truncate(bytes.len() - 3), "it is cut off", false),
        (|bytes| bytes[8] = 99, "from a newer Carom", true),
    ];
    for (spoil, message, stays) in cases {
        let mut driver = Driver::playing("pong", "");
        driver.ticks(100).app.quit();
        let (path, mut bytes) = (driver.files("saves").remove(0), fs::read(&driver.files("saves")[0]).unwrap());
        spoil(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let mut driver = Driver::open(driver.folder, Opening::Home, "");
        if driver.choose("Pong").shows("Continue") {
            driver.choose("Continue").wait();
        }
        assert!(driver.expect("game_menu").shows(message) && !driver.shows("Continue"), "{message}");
        driver.choose("New game").tap(Key::Enter).play_out().wait();
        assert_eq!(fs::read(if stays { path } else { path.with_added_extension("damaged-1") }).unwrap(), bytes);
    }
}

struct Faulty;

impl Screen for Faulty {
    fn name(&self) -> &'static str {
        "faulty"
    }
    fn handle(&mut self, _: Signal, _: &mut Profile, _: &Devices, _: &mut Outbox) {}
    fn update(&mut self, _: Duration, _: &mut Profile, _: &Devices, _: &mut Outbox) {
        panic!("a fault on purpose");
    }
    fn draw(&self, _: &mut Frame, _: &Profile, _: &Devices, _: bool) {}
    fn is_moving(&self) -> bool {
        false
    }
}

#[test]
fn a_panic_writes_a_report_and_the_replay_and_says_where_also_at_the_next_start() {
    let mut driver = Driver::playing("pong", "");
    let message =
        driver.ticks(321).app.guard(|app| app.request(Request::Open(Box::new(Faulty)))).unwrap_err().to_string();
    let named = |extension| {
        driver
            .files("crashes")
            .into_iter()
            .find(|path| message.contains(path.to_str().unwrap()) && path.extension().unwrap() == extension)
            .unwrap()
    };
    assert!(fs::read_to_string(named("txt")).unwrap().contains("a fault on purpose"));
    assert_eq!(verify(&named("carom")).unwrap().ticks(), 321);
    let mut driver = Driver::open(driver.folder, Opening::Home, "");
    assert!(driver.shows("Carom crashed") && driver.choose("Pong").shows("Continue"));
    assert!(!driver.restart().shows("Carom crashed"));
}

#[test]
fn a_swarm_goes_on_from_its_snapshot_and_from_its_inputs_when_that_is_spoilt() {
    for is_spoilt in [false, true] {
        let mut driver = Driver::playing("arkanoid", "p1=expert mode=swarm swarm_size=300");
        driver.ticks(500).app.quit();
        // Playing through would find this, and a snapshot does not look.
        let path = driver.files("saves").remove(0);
        let mut replay = Replay::read(&Store::disk(), &path).unwrap();
        replay.checksums[2] ^= 1;
        replay.write(&Store::disk(), &path).unwrap();
        if is_spoilt {
            let path = driver.files("cache").remove(0);
            let mut bytes = fs::read(&path).unwrap();
            bytes[5000] ^= 1;
            fs::write(path, bytes).unwrap();
        }
        let mut driver = driver.kill();
        driver.choose("Arkanoid").choose("Continue").wait().expect(if is_spoilt { "game_menu" } else { "paused" });
        assert_eq!(driver.shows("first in second 3"), is_spoilt);
    }
}
