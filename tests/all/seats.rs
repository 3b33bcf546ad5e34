//! One to eight seats, teams and old rules, from the menus to the files and back.

use std::fs;
use std::path::Path;

use crate::driver::{Driver, game};
use crate::replays::record;
use crate::toy::{self, CATALOG};
use carom::app::Opening;
use carom::input::{Key, PadControl};
use carom::replay::file::Replay;
use carom::replay::{Playback, Recording};
use carom::sim::{Outcome, Workers};
use carom::storage::Store;
use tempfile::TempDir;

fn race(pairs: &str) -> Driver {
    Driver::with_games(&CATALOG, TempDir::new().unwrap(), Opening::Game(&toy::GAME), pairs)
}

fn reread(replay: &Replay) -> Result<Recording, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    replay.write(&Store::disk(), file.path()).unwrap();
    Recording::read(&Store::disk(), file.path(), &[&toy::GAME, game("duel")]).map_err(|error| error.to_string())
}

fn played(recording: Recording) -> Playback {
    let mut playback = Playback::new(recording.into()).unwrap();
    while !playback.is_over() {
        playback.step(&Workers::default());
    }
    playback
}

#[test]
fn any_number_of_people_have_a_legible_card_results_and_replay() {
    for players in 1..=8 {
        let mut driver = race(&format!("people=on players={players}"));
        driver.assert_legible().tap(Key::Enter).expect("playing").key(Key::Digit1, true).play_out().expect("results");
        assert!(driver.assert_legible().shows("Player 1 wins!"));
        assert!(driver.shows(&format!("Player {players}")));
        driver.choose("Watch replay").wait().expect("replay").assert_legible();
    }
}

#[test]
fn the_eighth_pad_plays_the_eighth_seat_and_wins_for_its_team() {
    let mut driver = race("people=on teams=on");
    for pad in 0..8 {
        driver.pad_tap(pad, PadControl::South).expect("ready");
    }
    driver.pad_tap(0, PadControl::South).expect("playing").pad(7, PadControl::West, 1.0).play_out();
    assert!(driver.expect("results").assert_legible().shows("Team D wins!"));
    let summary = Replay::read(&Store::disk(), &driver.wait().files("replays")[0]).unwrap().summary;
    assert_eq!((summary.winners(), summary.scores), (vec![4, 8], vec![0, 0, 0, 0, 0, 0, 0, 100]));
    assert!(driver.choose("Main menu").choose("Replays").wait().assert_legible().shows("Team D won"));
}

#[test]
fn a_file_has_the_oldest_format_that_holds_it() {
    let version = |pairs| record(&toy::GAME, pairs, 999).0.to_replay().to_bytes()[8];
    assert_eq!(["players=6", "players=7", "players=2 teams=on"].map(version), [1, 2, 2]);
}

#[test]
fn the_fixture_of_format_2_plays_to_its_winners() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/replay-2-teams.carom");
    let recording = Recording::read(&Store::disk(), &path, &CATALOG).unwrap();
    let summary = recording.summary.clone();
    let end = played(recording).running;
    assert_eq!((fs::read(path).unwrap()[8], end.ticks(), Some(end.checksum())), (2, 50, summary.checksum));
    assert_eq!((Outcome::winners(end.outcome()), summary.winners()), (vec![4, 8], vec![4, 8]));
}

#[test]
fn a_recording_is_played_by_its_own_rules() {
    let mut replay = record(&toy::GAME, "", 10).0.to_replay();
    let last_place = |replay: &Replay| played(reread(replay).unwrap()).running.scores()[7];
    assert_eq!((replay.summary.rules, last_place(&replay)), (2, 20));
    replay.summary.rules = 1;
    assert_eq!(last_place(&replay), 10);
}

#[test]
fn options_that_the_menus_no_longer_offer_do_not_keep_a_match_from_opening() {
    let mut replay = record(game("duel"), "target=7", 400).0.to_replay();
    replay.summary.options.insert("target".into(), "5000".into());
    replay.summary.options.insert("retired".into(), "on".into());
    assert_eq!(Some(played(reread(&replay).unwrap()).running.checksum()), replay.summary.checksum);
}

#[test]
fn an_unknown_kind_of_player_and_a_wrong_number_of_seats_are_named() {
    let mut replay = record(game("duel"), "", 0).0.to_replay();
    replay.summary.seats.push(replay.summary.seats[0].clone());
    assert!(reread(&replay).unwrap_err().ends_with("it has 3 seats, and its setup has 2"));
    replay.summary.seats[0].player = "wizard".into();
    assert!(reread(&replay).unwrap_err().contains("'wizard', which is no kind of player"));
}
