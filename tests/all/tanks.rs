//! Tanks as a player meets it: its controls, options, levels and computer players.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::balance::matches;
use crate::driver::{Driver, game, options};
use crate::files::fixture;
use crate::looks::{at_tick, scenery_of};
use crate::pixels::{HD, differing, render, still};
use carom::app::Opening;
use carom::game::Kind;
use carom::games::tanks::levels::{BUILT_IN, format};
use carom::games::tanks::sim::level::Level;
use carom::input::{Event, Key, PadControl};
use carom::profile::Scope;
use carom::render::Offscreen;
use carom::scene::{Frame, Quality};
use carom::sim::{Outcome, Workers};
use carom::storage::Store;
use glam::{ivec2, vec2};
use serde_json::Value;
use tempfile::TempDir;

pub fn menu() -> Driver {
    Driver::open(TempDir::new().unwrap(), Opening::Menu(game("tanks")), "")
}

/// The figure that the bar shows after a caption.
fn gauge(driver: &Driver, caption: &str) -> String {
    driver.texts().into_iter().skip_while(|text| text != caption).nth(1).unwrap()
}

fn aim(driver: &mut Driver) -> [String; 2] {
    ["ANGLE", "POWER"].map(|caption| gauge(driver.ticks(1), caption))
}

#[test]
fn keys_mouse_and_pad_all_aim_choose_and_shoot() {
    let mut driver = Driver::playing("tanks", "level=Blank p2=human");
    assert_eq!(aim(driver.tap(Key::KeyQ).tap(Key::KeyS)), ["46°", "59"]);
    assert_eq!(aim(driver.key(Key::KeyW, true).ticks(10).key(Key::KeyW, false)), ["46°", "60"]);
    assert_eq!(aim(driver.key(Key::KeyW, true).ticks(70).key(Key::KeyW, false)), ["46°", "100"]);
    // The gun turns about (240, 462), and full power is 130 away.
    assert_eq!(aim(driver.click_at(vec2(240.0 + 52.0, 462.0 - 39.0))), ["37°", "50"]);
    driver.click("Shell").ticks(1).assert_legible();
    assert!(driver.shows("It never runs out"));
    driver.click("Napalm").ticks(1).click("Shoot").ticks(600);
    driver
        .pad_tap(0, PadControl::DpadRight)
        .ticks(1)
        .pad_tap(0, PadControl::RightBumper)
        .ticks(1)
        .pad_tap(0, PadControl::LeftBumper);
    assert_eq!(aim(&mut driver), ["134°", "60"]);
    driver.send(Event::Wheel(-1.0)).ticks(1).pad_tap(0, PadControl::South).ticks(1);
    let fired = driver.events("fired");
    assert!(fired[0]["weapon"] == "napalm" && fired[1]["seat"] == 2 && fired[1]["weapon"] != "shell", "{fired:?}");
}

#[test]
fn f_hurries_the_computer_but_never_a_person_and_escape_works_while_it_thinks() {
    let mut driver = Driver::playing("tanks", "level=Blank");
    assert!(driver.key(Key::KeyF, true).ticks(63).shows("0:29"));
    driver.tap(Key::KeyR).ticks(26);
    assert_eq!([driver.events("turn").len(), driver.events("fired").len()], [2, 1]);
    driver.tap(Key::Escape).expect("paused").tap(Key::Escape).ticks(70);
    assert_eq!(driver.events("fired").len(), 2);
}

#[test]
fn two_friends_start_a_match_from_the_menu_and_draw_it() {
    let mut driver = menu();
    driver.focus("Player 2").tap(Key::ArrowLeft).tap(Key::ArrowLeft).choose("New game").tap(Key::Enter);
    assert!(driver.play_out().expect("results").assert_legible().shows("A draw") && driver.events("fired").is_empty());
}

#[test]
fn options_are_a_draft_until_accepted_and_reset_spares_the_players() {
    let stored = |driver: &Driver| {
        let options = driver.app.profile.options(Scope::Game(game("tanks")));
        ["p1_name", "turn_seconds"].map(|key| options.iter().find(|(spec, _)| spec.key == key).unwrap().1.to_string())
    };
    let mut driver = menu();
    for (button, expected) in [("Cancel", ["Player 1", "30"]), ("Accept", ["Аня К", "120"])] {
        driver.choose("Options").assert_legible().tap(Key::ArrowUp).write("Аня К").focus("Turn time").write("120");
        assert_eq!(stored(driver.choose(button).expect("game_menu")), expected);
    }
    let mut driver = driver.restart();
    assert_eq!(stored(driver.choose("Tanks").choose("Options").choose("Reset to defaults")), ["Аня К", "120"]);
    assert_eq!(stored(driver.choose("Accept")), ["Аня К", "30"]);
    assert!(driver.choose("Options").focus("Rounds").write("100").shows("a whole number from 1 to 99"));
    driver.tap(Key::Escape).choose("Read me").assert_legible().choose("Weapons").assert_legible();
}

#[test]
fn an_erased_name_stays_as_it_was_and_a_letter_with_ctrl_is_not_typed() {
    let mut driver = menu();
    driver.choose("Options").tap(Key::ArrowUp).write("Bo").tap(Key::Backspace).tap(Key::Backspace);
    driver.key(Key::ControlLeft, true).write("a").key(Key::ControlLeft, false).tap(Key::ArrowDown);
    assert!(driver.ticks(1).shows("Player 1"));
}

#[test]
fn every_option_changes_the_play_or_the_picture() {
    let tanks = game("tanks");
    let trace = |pairs: &str| {
        let mut running = tanks
            .unattended(&options(tanks, &format!("level=Fortress health=300 {pairs}")), 1, &Store::disk())
            .unwrap();
        let (mut frame, mut seen) = (Frame::default(), format!("{:?}", running.origin().seats));
        for ticks in [10, 700, 1500, 3000] {
            running.run_until(ticks, &Workers::default());
            frame.begin(Quality::High, false);
            running.draw(&mut frame, 0.0);
            let surface = frame.landscape.take().map(|landscape| landscape.cover);
            seen += &format!("{} {surface:?} {frame:?}", running.checksum());
        }
        seen
    };
    let mut plain = BTreeMap::new();
    // Remarks come and go too quickly for this, and have a test of their own.
    for spec in tanks.options.iter().filter(|spec| spec.key != "remarks") {
        let value = match (spec.key, spec.kind) {
            ("gravity" | "mission", _) => "1",
            ("players", _) => "3",
            ("p1_buys", _) => "nuke",
            (key, _) if key.ends_with("_character") => "brawler",
            (_, Kind::Switch) if spec.default == "on" => "off",
            (_, Kind::Switch) => "on",
            (_, Kind::Choice(choices)) => choices[if spec.default == choices[1].value { 0 } else { 1 }].value,
            (_, Kind::Number(..)) => "15",
            _ => "Hills",
        };
        let needs = match (spec.key, spec.applies) {
            (_, Some(when)) => format!("{}={}", when.key, when.values[when.values.len() - 1]),
            ("fall_damage" | "walls", _) => "players=8 turns=together".into(),
            _ => String::new(),
        };
        let without = plain.entry(needs.clone()).or_insert_with(|| trace(&needs));
        assert!(trace(&format!("{needs} {}={value}", spec.key)) != *without, "{}", spec.key);
    }
}

#[test]
fn two_hundred_matches_on_every_level_and_quality_end_and_fire_every_weapon() {
    let (tanks, mut fired) = (game("tanks"), BTreeSet::new());
    let levels: Vec<&str> = BUILT_IN.iter().map(|it| &*it.level.name).chain(["random"]).collect();
    for n in 0..200 {
        let (level, quality, skill) =
            (levels[n % levels.len()], 1 << (n % 6), ["easy", "medium", "hard", "expert", "medium"][n % 5]);
        let pairs = format!("level={level} terrain_quality={quality} p1={skill} wind={}", n % 7 == 0);
        let (mut running, mut log) =
            (tanks.unattended(&options(tanks, &pairs), n as u64, &Store::disk()).unwrap(), Vec::new());
        while running.outcome().is_none() {
            running.step(&[], &Workers::default());
            running.write_events(&mut log).unwrap();
            assert!(running.ticks() < 30_000, "{pairs}");
        }
        let events: Vec<Value> = serde_json::Deserializer::from_slice(&log).into_iter().map(Result::unwrap).collect();
        assert!(events.iter().all(|event| event["event"] != "time_up"), "{pairs}");
        fired.extend(events.iter().filter_map(|event| event["weapon"].as_str().map(String::from)));
    }
    assert_eq!(fired.len(), 20, "{fired:?}");
}

#[test]
fn hard_beats_easy_from_either_seat() {
    for (pairs, seat) in [("p1=hard p2=easy", 0), ("p1=easy p2=hard", 1)] {
        let wins = matches("tanks", pairs, 100).iter().filter(|(outcome, _)| *outcome == Outcome::won_by(seat)).count();
        assert!(wins >= 90, "{pairs}: {wins}");
    }
}

#[test]
fn a_buried_computer_still_fires_in_every_turn() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("solid.lvl");
    fs::write(&path, format::write(&Level::flat("Solid", 640))).unwrap();
    let pairs = format!("level={} p1=expert destructible=off turn_seconds=5 rounds=3 health=1000", path.display());
    assert_eq!(Driver::playing("tanks", &pairs).play_out().events("fired").len(), 6);
}

#[test]
fn a_level_of_version_1_opens_whole_however_it_was_saved_and_no_part_of_one_does() {
    let (path, text) = (fixture("level-1.lvl"), fs::read_to_string(fixture("level-1.lvl")).unwrap());
    let level = format::read(&Store::disk(), &path).unwrap();
    let cells = [(200, 400), (1080, 400), (600, 360), (680, 280), (31, 608), (32, 608)];
    assert_eq!(cells.map(|(x, y)| level.terrain().is_solid(ivec2(x, y))), [false, false, true, true, false, true]);
    assert_eq!(format::write(&level), text);
    let retyped = text.to_uppercase().replace("ПЕЩЕРА", "Пещера").replace('\n', " \r\n\r\n");
    let copy = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        format!("\u{feff}{retyped}").into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(&copy, bytes).unwrap();
        assert_eq!(format::read(&Store::disk(), copy.path()).unwrap(), level);
    }
    assert!(text.trim_end().char_indices().all(|(end, _)| format::parse(&path, &text[..end]).is_err()));
}

#[test]
fn an_unreadable_level_is_listed_with_its_reason_is_left_alone_and_stops_nothing() {
    let good = fs::read_to_string(fixture("level-1.lvl")).unwrap();
    let cases = [
        (good.replace("version = 1", "version = 3"), "from a newer Carom"),
        (
            good.replace("radius = 24", "radius = 240"),
            "in entry 2 of strokes, radius is 240, but must be from 2 to 100",
        ),
        (good.replace("sky =", "sky"), "line 3"),
        (good.clone() + &" ".repeat(8 << 20), "over the limit of 8 MiB"),
    ];
    for (text, reason) in cases {
        let mut driver = menu();
        let path = driver.folder.path().join("levels/x.lvl");
        fs::write(&path, &text).unwrap();
        assert!(
            driver.choose("Level Select").tap(Key::ArrowUp).assert_legible().shows(reason)
                && driver.shows("x.lvl (unreadable)")
        );
        assert!(driver.tap(Key::ArrowUp).tap(Key::Enter).shows("The level is now Blank"));
        assert!(!driver.choose("New game").expect("ready").shows("The level is now"));
        assert!(fs::read_to_string(&path).unwrap() == text);
    }
}

#[test]
fn only_the_tiles_that_a_blast_changes_are_uploaded() {
    let (mut offscreen, mut frame) = (Offscreen::new(HD).unwrap(), Frame::default());
    let mut driver = Driver::playing("tanks", "level=Blank p2=human");
    let mut uploads = |driver: &mut Driver| {
        driver.app.draw(&mut frame);
        offscreen.draw(&frame, None).unwrap().tiles
    };
    assert_eq!([uploads(&mut driver), uploads(driver.ticks(9))], [200, 0]);
    // A crater of radius 34 and its scorch span at most three tiles each way.
    assert!((1..=9).contains(&uploads(driver.tap(Key::KeyR).ticks(100))));
}

#[test]
fn the_edge_of_the_ground_is_smooth_at_4k() {
    let mut frame = scenery_of(at_tick("tanks", "level=Hills", 1).as_ref(), Quality::High);
    let cover = &mut frame.landscape.as_mut().unwrap().cover;
    cover.color = carom::scene::Color::hex(0xff0000);
    cover.blades = 0.0;
    let picture = render(&mut Offscreen::new(HD * 3).unwrap(), &frame);
    // Down a slope the edge moves a pixel at a time, not a cell of three.
    let edge = |x| (1200..1700).find(|&y| matches!(picture.pixel(x, y), [200..=255, 0..=40, 0..=40])).unwrap();
    assert!((1560..1900).all(|x| edge(x).abs_diff(edge(x + 1)) <= 1) && edge(1560) > edge(1900) + 80);
    let [smooth, blocky] = [1, 32].map(|quality| {
        render(&mut Offscreen::new(HD).unwrap(), &still("tanks", 1, "", &format!("terrain_quality={quality}")))
    });
    assert_eq!(differing(&smooth, &blocky, 0), 0);
}

#[test]
fn a_renamed_computer_wins_by_its_name() {
    let mut driver = Driver::playing("tanks", "level=Hills p2=expert p2_name=Hal turn_seconds=5 health=1");
    assert!(driver.play_out().expect("results").shows("Hal wins!"));
}

#[test]
fn a_notice_is_below_the_clock_in_a_match_and_under_its_menus() {
    let mut driver = Driver::playing("tanks", "");
    driver.app.warn("Mind the clock");
    for _ in 0..2 {
        assert!(driver.place("Mind the clock").min.y > driver.place("Round 1 of 10").max.y + 20.0);
        driver.tap(Key::Escape);
    }
}
