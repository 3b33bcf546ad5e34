//! Recording, watching, keeping and exporting matches.

use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;

use crate::driver::{Driver, game, options};
use crate::files::fixture;
use carom::app::Opening;
use carom::game::{Game, Match};
use carom::games;
use carom::input::{Button, Event, Key, PadControl};
use carom::profile::{Entry, Profile, Scores};
use carom::replay::archive::{self, Shelf};
use carom::replay::file::{Replay, Summary};
use carom::replay::{Mismatch, Playback, Recording, Reel};
use carom::runner::{Progress, Scheduler};
use carom::scene::Layer;
use carom::sim::{Rng, Workers, ticks};
use carom::storage::{Disk, Folders, Store};
use carom::ui::Request;
use glam::vec2;
use tempfile::TempDir;

/// A computer-played match of at most `ticks`.
pub fn record(game: &'static Game, pairs: &str, ticks: u32) -> (Recording, Box<dyn Match>) {
    let options = options(game, pairs);
    let mut running = game.unattended(&options, 5, &Store::disk()).unwrap();
    let mut recording = Recording::new(game, &options, (game.plan)(&options).unwrap(), running.as_ref());
    while running.ticks() < ticks && running.outcome().is_none() {
        running.step(&[], &Workers::default());
        recording.follow(running.as_ref());
    }
    recording.sum_up(running.as_ref());
    (recording, running)
}

pub fn verify(path: &Path) -> anyhow::Result<Box<dyn Match>> {
    let mut playback = Playback::new(Recording::read(&Store::disk(), path, &games::ALL)?.into())?;
    pollster::block_on(playback.verify(&Workers::default(), &Progress::default(), |_| {}))?;
    Ok(playback.running)
}

#[test]
fn the_list_names_a_mission_and_the_practice_range() {
    for (pairs, name) in [("mission=1", "Player 1, in Mission 1"), ("practice=on", "Player 1, in Practice")] {
        let mut driver = Driver::playing("tanks", pairs);
        driver.ticks(60);
        let mut driver = driver.restart();
        assert!(driver.enter("replays").wait().shows(name), "{:?}", driver.texts());
    }
}

#[test]
fn each_of_the_first_games_has_a_replay_of_version_1_which_still_plays_as_recorded() {
    let paths = carom::storage::Store::disk().files_in(&fixture("replays-1"), |_| true);
    for path in &paths {
        assert_eq!(
            Some(verify(path).unwrap().checksum()),
            Summary::read(&Store::disk(), path).unwrap().checksum,
            "{}",
            path.display()
        );
    }
    for game in ["arkanoid", "pong", "duel", "survival", "tanks"] {
        assert!(paths.iter().any(|path| Summary::read(&Store::disk(), path).unwrap().game == game), "{game}");
    }
}

#[test]
fn a_replay_plays_after_its_level_is_deleted_and_the_options_are_changed() {
    let folder = TempDir::new().unwrap();
    let level = folder.path().join("cave.lvl");
    fs::copy(fixture("level-1.lvl"), &level).unwrap();
    let mut driver = Driver::open(
        folder,
        Opening::Game(game("tanks")),
        &format!("level={} p1=hard rounds=2 gravity=0.35", level.display()),
    );
    driver.tap(Key::Enter).play_out().expect("results").assert_legible();
    fs::remove_file(level).unwrap();
    let mut driver = driver.restart();
    driver.choose("Replays").assert_legible();
    assert!(driver.shows("Computer · Hard v Computer · Medium"));
    assert!(
        driver.tap(Key::Enter).wait().expect("replay").assert_legible().tap(Key::End).ticks(9).shows("Round 2 of 2")
    );
}

#[test]
fn a_mismatch_names_the_first_bad_second() {
    let (file, mut replay) = (tempfile::NamedTempFile::new().unwrap(), record(game("pong"), "", 1000).0.to_replay());
    replay.summary.checksum = Some(1);
    for (bad, expected) in [
        (None, Mismatch { second: 16, tick: 1000 }),
        (Some(6), Mismatch { second: 7, tick: 438 }),
        (Some(0), Mismatch { second: 1, tick: 63 }),
    ] {
        if let Some(index) = bad {
            replay.checksums[index] ^= 1;
        }
        replay.write(&Store::disk(), file.path()).unwrap();
        assert_eq!(verify(file.path()).err().unwrap().downcast_ref(), Some(&expected));
    }
}

#[test]
fn a_seek_to_any_tick_of_any_game_finds_the_state_that_it_had() {
    let (workers, mut rng) = (Workers::default(), Rng::new(2));
    for game in games::ALL.iter() {
        let recording = Arc::new(record(game, "", 9000).0);
        let reel = pollster::block_on(Reel::load(recording.clone(), &workers, &Progress::default())).unwrap();
        for tick in [0, recording.ticks(), rng.below(recording.ticks()), rng.below(recording.ticks())] {
            let mut playback = reel.before(tick).clone();
            assert!(tick - playback.tick() <= 75);
            for _ in playback.tick()..tick {
                playback.step(&workers);
            }
            assert_eq!(playback.running.checksum(), record(game, "", tick).1.checksum(), "{} at {tick}", game.id);
        }
        assert!(!reel.marks.is_empty(), "{}", game.id);
    }
}

fn viewer(id: &str, length: u32) -> Driver {
    let mut driver = Driver::home();
    driver.app.request(Request::Watch(record(game(id), "", length).0.into(), None));
    driver.wait().expect("replay");
    driver
}

/// The time at the left of the timeline.
fn clock(driver: &mut Driver) -> String {
    let frame = driver.ticks(0).frame();
    frame.labels().find(|(label, _)| label.layer == Layer::Page).unwrap().1.into()
}

#[test]
fn the_viewer_changes_speed_steps_and_seeks_by_keys_mouse_and_pad() {
    let mut driver = viewer("pong", ticks(100));
    assert_eq!(clock(driver.ticks(125)), "0:02");
    assert_eq!(clock((0..5).fold(&mut driver, |driver, _| driver.tap(Key::ArrowUp)).ticks(125)), "0:18");
    assert_eq!(clock((0..9).fold(&mut driver, |driver, _| driver.click("Slower")).ticks(500)), "0:20");
    assert_eq!(
        [clock(driver.tap(Key::Comma).ticks(99)), clock(driver.pad_tap(0, PadControl::RightBumper))],
        ["0:19", "0:20"]
    );
    driver.send(Event::Pointer(vec2(920.0, 656.0))).button(Button::Left, true).ticks(1);
    assert_eq!(
        [clock(&mut driver), clock(driver.send(Event::Pointer(vec2(192.0, 100.0))).button(Button::Left, false))],
        ["1:15", "0:10"]
    );
    let plain = driver.ticks(2).frame().sprites(Layer::Front).len();
    assert!(driver.tap(Key::F3).frame().sprites(Layer::Front).len() > plain + 8);
    assert!(!driver.app.is_finished() && driver.tap(Key::End).ticks(1).shows("Play"));
    driver.tap(Key::Escape).expect("home");
}

/// The size of a GIF, and how many frames it has.
fn gif_frames(path: &Path) -> (u16, u16, usize) {
    let decoder = gif::DecodeOptions::new().read_info(File::open(path).unwrap()).unwrap();
    (decoder.width(), decoder.height(), decoder.into_iter().map(|frame| assert_eq!(frame.unwrap().delay, 4)).count())
}

#[test]
fn f12_saves_a_picture_and_f9_a_gif_of_the_last_ten_seconds_which_can_be_cancelled() {
    let mut driver = Driver::playing("duel", "p1=expert p2=expert");
    assert!(driver.ticks(900).tap(Key::F9).shows("Saving a GIF") && driver.tap(Key::F9).shows("cancelled"));
    assert_eq!(driver.wait().files("captures").len(), 0);
    let files = driver.tap(Key::F12).tap(Key::F9).ticks(5).wait().expect("playing").files("captures");
    assert_eq!((&fs::read(&files[0]).unwrap()[1..4], gif_frames(&files[1])), (&b"PNG"[..], (640, 360, 250)));
}

#[test]
fn the_viewer_exports_the_chosen_range() {
    let mut driver = viewer("tanks", 600);
    let files = driver.ticks(100).tap(Key::KeyI).ticks(25).tap(Key::KeyO).click("Save GIF").wait().files("captures");
    assert_eq!(gif_frames(&files[0]), (640, 360, 10));
}

#[test]
fn the_last_fifty_are_kept_with_any_that_is_marked_renamed_or_holds_a_high_score() {
    let (folder, template) = (TempDir::new().unwrap(), record(game("arkanoid"), "", 10).0.to_replay());
    let store = Store::new(Disk, Folders::all_in(folder.path()));
    let mut profile = Profile::open(&[], store.clone(), Scheduler::Slices);
    profile.scores.add("t", &Entry { name: "A".into(), score: 1, date: "2026-01-01".into(), assisted: false });
    profile.flush();
    for n in 0..60u32 {
        let summary = Summary {
            id: n.to_string(),
            // The clock runs backwards.
            saved: (-n.cast_signed()).into(),
            finished: true,
            scores: vec![n],
            table: Some("t".into()),
            ..template.summary.clone()
        };
        let path = Shelf::Recent.path_of(&summary.id, &store);
        archive::keep(&Replay { summary, ..template.clone() }, false, None, &store, Scores::RECORDS).unwrap();
        match n {
            2 => Shelf::Kept.take(&path, &store).unwrap(),
            3 => fs::rename(&path, path.with_file_name("mine.carom")).unwrap(),
            _ => {}
        }
    }
    let left = archive::list(&[Shelf::Recent, Shelf::Kept], &store)
        .into_iter()
        .map(|listed| listed.summary.unwrap().scores[0]);
    assert_eq!(left.collect::<Vec<_>>(), (10..60).rev().chain([2, 1, 3]).collect::<Vec<_>>());
}

#[test]
fn a_finished_match_can_be_watched_from_its_results_and_kept_or_deleted_from_the_list() {
    let mut driver = Driver::playing("survival", "difficulty=easy");
    driver
        .play_out()
        .tap(Key::Enter)
        .choose("Watch replay")
        .wait()
        .expect("replay")
        .tap(Key::Escape)
        .expect("results")
        .choose("Main menu");
    assert!(driver.choose("Replays").shows("High score") && driver.click("Keep").shows("Kept"));
    assert_eq!(["saves", "replays", "replays/kept"].map(|folder| driver.files(folder).len()), [0, 0, 1]);
    assert!(
        driver.click("Delete").tap(Key::Enter).shows("Kept")
            && driver.click("Delete").click("Delete for good").shows("will be here")
    );
}

#[test]
fn ten_minutes_of_mouse_play_take_under_200_kb() {
    let (mut driver, mut rng) = (Driver::playing("duel", "controls=mouse p2=easy target=endless"), Rng::new(1));
    for _ in 0..ticks(600) {
        driver.send(Event::Pointer(vec2(50.0, rng.between(0.0, 720.0)))).ticks(1);
    }
    let path = &driver.tap(Key::Escape).wait().files("saves")[0];
    let replay = Replay::read(&Store::disk(), path).unwrap();
    // The pointer has reached the tape in nearly every tick.
    assert!(replay.summary.ticks == ticks(600) && replay.inputs.len() > 3 * ticks(600) as usize);
    assert!(fs::metadata(path).unwrap().len() < 200_000);
}
