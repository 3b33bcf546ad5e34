//! Arkanoid's campaign and Swarm, as a player meets them.

use std::fs;

use crate::commands::carom_in;
use crate::driver::{Driver, game, options};
use crate::files::fixture;
use carom::app::Opening;
use carom::games::arkanoid::campaign::sets::{self, BUILT_IN};
use carom::games::arkanoid::campaign::sim::level::{COURT, Form};
use carom::games::arkanoid::campaign::sim::{Campaign, Setup};
use carom::input::Key;
use carom::scene::{Frame, Layer, Quality};
use carom::sim::{Input, Simulation, Workers, ticks};
use carom::storage::Store;
use glam::vec2;
use serde_json::json;
use tempfile::TempDir;

#[test]
fn the_computer_clears_each_of_our_24_levels_without_skipping() {
    for level in 1..=24 {
        let clears = |seed| {
            let mut running = game("arkanoid")
                .unattended(&options(game("arkanoid"), &format!("mode=campaign level={level}")), seed, &Store::disk())
                .unwrap();
            let mut log = Vec::new();
            while running.outcome().is_none()
                && running.ticks() < ticks(900)
                && !log.windows(6).any(|word| word == b"level_")
            {
                log.clear();
                running.step(&[], &Workers::default());
                running.write_events(&mut log).unwrap();
            }
            String::from_utf8(log).unwrap().contains("level_cleared")
        };
        assert!((1..=12).any(clears), "level {level}");
    }
}

#[test]
fn most_of_our_levels_move_and_no_brick_passes_through_another_or_a_wall() {
    let levels = sets::find(BUILT_IN, &Store::memory()).unwrap().set.levels;
    assert!(
        levels.len() == 24
            && levels.iter().filter(|level| level.groups.iter().any(|group| group.form != Form::Still)).count() > 18
    );
    let mut clashes = Vec::new();
    for level in levels {
        let mut game = Campaign::new(&Setup::new(String::new(), [level.clone()].into(), 0), 1).unwrap();
        let clash = (0..200).any(|_| {
            for _ in 0..9 {
                game.step(&[Input::default()], &Workers::default(), &mut Vec::new());
            }
            let bodies: Vec<_> =
                game.wall.cells.iter().filter(|cell| cell.brick.is_some()).map(|cell| cell.body).collect();
            bodies.iter().any(|body| {
                let corners = [(-28.0, -13.0), (28.0, -13.0), (-28.0, 13.0), (28.0, 13.0)]
                    .map(|(x, y)| body.center + body.axis.rotate(vec2(x, y)));
                corners.iter().any(|&corner| {
                    !COURT.contains(corner)
                        || bodies.iter().any(|other| other.id != body.id && other.distance(corner, 0.0).0 < 0.0)
                })
            })
        });
        if clash {
            clashes.push(level.title);
        }
    }
    assert_eq!(clashes, [""; 0]);
}

#[test]
fn progress_and_the_best_score_of_a_set_are_kept_and_the_next_run_starts_there() {
    let mut driver = Driver::playing("arkanoid", "mode=campaign");
    assert!(!driver.tap(Key::KeyN).ticks(100).assert_legible().shows("Skip this level"));
    // Holding F makes 45 seconds pass in half the time.
    assert!(driver.key(Key::KeyF, true).ticks(ticks(22)).key(Key::KeyF, false).shows("Skip this level"));
    assert!(driver.tap(Key::KeyN).ticks(100).tap(Key::Space).ticks(120).shows("Carousel"));
    let mut driver = driver.restart();
    assert!(
        driver.choose("Arkanoid").choose("Level sets").assert_legible().shows("Carom 0 of 24 ")
            && driver.shows("Level 2 of 24")
    );
    assert!(driver.app.profile.scores.progress()[0].best > 0);
    assert!(driver.click("Next level").click("Play").tap(Key::Enter).shows("Shutters"));
    driver.ticks(1);
    assert!(driver.restart().choose("Arkanoid").choose("New game").shows("Shutters"));
}

#[test]
fn the_chooser_searches_as_you_type_and_says_why_a_set_cannot_be_read() {
    let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game("arkanoid")), "");
    driver.app.import(&fixture("lbreakout"));
    fs::write(driver.folder.path().join("levels/Wasd broken"), "Level:\nx").unwrap();
    assert!(driver.ticks(200).choose("Level sets").shows("Steps"));
    assert!(
        driver.write("wasd b").tap(Key::KeyS).shows("Wasd broken is damaged: line 2") && !driver.shows("lbreakout")
    );
    assert!(driver.write("zz").shows("No set has that"));
    assert!(driver.tap(Key::Escape).write("LBREAKOUT").tap(Key::Home).tap(Key::Enter).expect("ready").shows("Steps"));
    driver
        .tap(Key::Escape)
        .tap(Key::Escape)
        .tap(Key::Escape)
        .choose("How to play")
        .assert_legible()
        .choose("Bricks and capsules")
        .assert_legible();
}

#[cfg(target_os = "linux")]
#[test]
fn a_user_with_no_home_finds_the_sets_that_are_installed_for_everyone() {
    let share = TempDir::new().unwrap();
    fs::create_dir_all(share.path().join("lbreakouthd/levels")).unwrap();
    fs::copy(fixture("lbreakout"), share.path().join("lbreakouthd/levels/Steps")).unwrap();
    let run = |args| {
        // That library answers for the system's users, from a list that has none.
        let no_users = [
            ("LD_PRELOAD", "libnss_wrapper.so"),
            ("NSS_WRAPPER_PASSWD", "/dev/null"),
            ("NSS_WRAPPER_GROUP", "/dev/null"),
        ];
        let places = [("HOME", ""), ("CAROM_DATA_DIR", ""), ("XDG_DATA_DIRS", share.path().to_str().unwrap())];
        carom_in(&share, args, &[no_users, places].concat())
    };
    assert!(run("profile export mine.zip").err.contains("no home folder"));
    let run = run("simulate arkanoid --ticks 9 --set mode=campaign --set levels=Steps");
    assert_eq!((run.status, &*run.err), (0, ""));
}

#[test]
fn sets_are_found_where_lbreakout_keeps_them_and_levels_check_reports_each_format() {
    let folder = TempDir::new().unwrap();
    let places = [
        "home/.lbreakouthd/levels",
        "home/.lgames/lbreakout2-levels",
        "share/games/lbreakouthd/levels",
        "share/games/lbreakout2/levels",
        "share/lbreakouthd/levels",
        "share/lbreakout2/levels",
    ];
    let [home, share] = ["home", "share"].map(|name| folder.path().join(name).display().to_string());
    for (n, place) in places.into_iter().enumerate() {
        fs::create_dir_all(folder.path().join(place)).unwrap();
        fs::copy(fixture("lbreakout"), folder.path().join(place).join(format!("Set.{n}"))).unwrap();
        let run = |level| {
            carom_in(
                &folder,
                &format!("simulate arkanoid --ticks 9 --set mode=campaign --set levels=Set.{n} --set level={level}"),
                &[("HOME", &home), ("XDG_DATA_DIRS", &share)],
            )
        };
        assert!(run(3).status == 0 && run(4).status == 2 && run(4).err.contains("from 1 to 3"), "{place}");
    }
    for name in ["lbreakout", "campaign-1.bricks", "level-1.lvl"] {
        fs::copy(fixture(name), folder.path().join(name)).unwrap();
    }
    let run = carom_in(&folder, "levels check lbreakout missing campaign-1.bricks level-1.lvl", &[]);
    let expected = [
        json!({"file": "lbreakout", "format": "lbreakout", "levels": 3, "bricks": 26, "warnings": ["line 43: level 2 has nothing to break, and is passed over"]}),
        json!({"file": "campaign-1.bricks", "format": "campaign", "levels": 2, "bricks": 14, "warnings": []}),
        json!({"file": "level-1.lvl", "format": "tanks", "levels": 1, "warnings": []}),
    ];
    assert!(run.lines() == expected && run.status == 1 && run.err.contains("missing could not be read"), "{}", run.out);
}

#[test]
fn darkness_hides_the_bricks_and_a_running_effect_has_a_timer() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("dark");
    fs::write(&path, "carom-campaign: 1\nlevel: Dark\nslider: x=480 y=560 seconds=9\n| ddddd\ncapsules:\n| ddddd\nbricks:\n| cccccccccccccc\nend").unwrap();
    let mut driver = Driver::open(
        folder,
        Opening::Game(game("arkanoid")),
        &format!("mode=campaign p1=expert levels={}", path.display()),
    );
    let bodies = |driver: &Driver| driver.frame().sprites(Layer::Bodies).len();
    assert!(bodies(driver.tap(Key::Enter)) > 19);
    assert!((0..900).any(|_| driver.ticks(1).shows("Darkness 20")) && bodies(driver.assert_legible()) == 1);
}

#[test]
fn a_swarms_effects_and_sounds_stay_bounded_however_many_hits_there_are() {
    let mut running = game("arkanoid")
        .unattended(&options(game("arkanoid"), "mode=swarm swarm_size=20000"), 1, &Store::disk())
        .unwrap();
    let (mut frame, mut cues) = (Frame::default(), 0);
    for _ in 0..ticks(10) {
        running.step(&[], &Workers::default());
        cues += running.cues().len();
    }
    frame.begin(Quality::VeryHigh, false);
    running.draw(&mut frame, 0.0);
    assert!((20..200).contains(&cues) && frame.sprites(Layer::Effects).len() < 21_000, "{cues}");
}
