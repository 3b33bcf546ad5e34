//! What each version released, pinned by files that its own build made. They are never recorded again.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::driver::Driver;
use crate::files::fixture;
use crate::layers::sources;
use carom::app::Opening;
use carom::games::arkanoid::campaign::sim::{self as campaign, Campaign};
use carom::input::Key;
use carom::replay::file::{Replay, Summary};
use carom::replay::{Playback, Recording, Tape};
use carom::runner::Progress;
use carom::sim::{Simulation, Workers};
use carom::storage::Store;
use serde_json::Value;
use tempfile::TempDir;

/// All that the recordings must reach, as version 1 named it. Each line is a subject and its values.
const EVERYTHING: &str = "
    arkanoid event: launch paddle_hit wall_hit brick_destroyed brick_damaged ball_lost row_added rotor_cleared speed_up
    arkanoid event: multiball brick_hit brick_grown explosion shot ball_returned level_started level_cleared
    arkanoid event: level_skipped wall_cleared
    arkanoid capsule: points200 points500 points1000 points2000 points5000 points10000 gold_shower wider life sticky
    arkanoid capsule: energy_ball extra_ball floor gun slow joker more_time explosive_ball good_magnet narrower frozen
    arkanoid capsule: fast darkness chaos ghost cancel bad_magnet weak_ball
    arkanoid mode: classic campaign swarm
    arkanoid balls: lives together
    arkanoid swarm_size: 100 2000
    arkanoid finished: true
    pong power_up: grow shrink grow_opponent shrink_opponent
    pong power_ups: on off
    pong finished: true
    duel target: endless 2
    duel finished: true
    survival power_up: grow shrink clear_bricks extra_life slow_ball
    survival event: bricks_spawned brick_destroyed life_lost point
    survival difficulty: easy medium hard ninja
    survival p2: computer human
    survival finished: true
    tanks fired: shell heavy_shell nuke three_shot five_shot shotgun sniper cluster_bomb mirv bouncing_grenade roller
    tanks fired: digger napalm air_strike laser homing_missile dirt_ball wall teleport repulsor
    tanks event: blast shock damage destroyed time_up jumped landed touched popped built teleported
    tanks terrain_quality: 1 2 4 8 16 32
    tanks destructible: on off
    tanks same_weapons: on off
    tanks jumping: on off
    tanks wind: on off
    tanks gravity: 0.05 0.4 2
    tanks jump_speed: 2.5 7 20
    tanks turn_seconds: 5 30
    tanks rounds: 2 24
    tanks health: 10 100 1000
    tanks fuel: 0 100 1000
    tanks finished: true
";

/// The same for version 2 of the rules of Tanks.
const SECOND_TANKS: &str = "
    tanks fired: pinball ghost shockwave stomp flak leapfrog bomber dive_bomb hornets boomerang glider crawler mole acid
    tanks fired: chain_lightning sunbeam earthquake tornado black_hole flood gale harpoon swap glue frost jammer marker
    tanks fired: leech pickpocket mines sentry time_bomb medic magnet force_field gas drill bridge bunker uplift
    tanks used: shield deflector parachute lifebuoy repair fuel tracer booster
    tanks afflicted: glued frozen jammed marked corroded
    tanks event: battle_ended bought drafted ready bolt quake absorbed healed stole lost deflected splashed planted
    tanks event: flooded crate
    tanks players: 2 8
    tanks p1_team: none a
    tanks arms: deal draft shop
    tanks turns: alternate together
    tanks ground: fixed falls
    tanks floor: solid water lava
    tanks walls: solid bounce wrap open
    tanks terrain_quality: 1 8
    tanks finished: true
";

fn recordings() -> Vec<PathBuf> {
    let folders = ["replays-1", "rules-1", "folder-1/saves", "folder-1/replays"];
    folders.into_iter().flat_map(|folder| Store::disk().files_in(&fixture(folder), |_| true)).collect()
}

/// Plays a recording through its checksums, and notes what it reaches as lines of `EVERYTHING` with one value.
fn play(path: &Path, rules: u32, reached: &mut BTreeSet<String>) {
    let summary = Summary::read(&Store::disk(), path).unwrap();
    let mut playback =
        Playback::new(Recording::read(&Store::disk(), path, &carom::games::ALL).unwrap().into()).unwrap();
    let mut lines = Vec::new();
    let workers = Workers::default();
    let progress = Progress::default();
    let played = playback.verify(&workers, &progress, |playback| playback.running.write_events(&mut lines).unwrap());
    pollster::block_on(played).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    playback.running.write_events(&mut lines).unwrap();
    assert_eq!((summary.rules, &summary.scores), (rules, &playback.running.scores()));

    let mut note = |subject: &str, value: &str| reached.insert(format!("{} {subject}: {value}", summary.game));
    note("finished", &playback.running.outcome().is_some().to_string());
    for (key, value) in &summary.options {
        note(key, value);
    }
    for line in serde_json::Deserializer::from_slice(&lines).into_iter::<Value>().map(Result::unwrap) {
        let event = line["event"].as_str().unwrap();
        note("event", event);
        let subject = ["kind", "weapon", "item", "ailment"].into_iter().find_map(|field| line[field].as_str());
        note(event, subject.unwrap_or_default());
    }
}

#[track_caller]
fn assert_reach(recordings: Vec<PathBuf>, rules: u32, everything: &str) {
    let mut reached = BTreeSet::new();
    for path in recordings {
        play(&path, rules, &mut reached);
    }
    let subjects = everything.lines().filter_map(|line| line.trim().split_once(": "));
    let wanted =
        subjects.flat_map(|(subject, values)| values.split(' ').map(move |value| format!("{subject}: {value}")));
    assert_eq!(wanted.filter(|line| !reached.contains(line)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_recordings_play_as_they_did_and_reach_every_weapon_capsule_power_up_mode_and_option() {
    assert_reach(recordings(), 1, EVERYTHING);
}

#[test]
fn so_do_those_of_the_second_rules_of_tanks() {
    assert_reach(Store::disk().files_in(&fixture("rules-2"), |_| true), 2, SECOND_TANKS);
}

#[test]
fn so_does_that_of_the_third_in_which_absent_people_share_one_clock() {
    let everything =
        "tanks event: time_up ready battle_ended\ntanks arms: shop\ntanks turns: together\ntanks finished: true";
    assert_reach(Store::disk().files_in(&fixture("rules-3"), |_| true), 3, everything);
}

#[test]
fn so_does_that_of_the_fourth_in_which_another_weapon_takes_the_place_of_the_shell() {
    assert_reach(Store::disk().files_in(&fixture("rules-4"), |_| true), 4, "tanks event: fired\ntanks finished: true");
}

#[test]
fn so_do_those_of_the_second_rules_of_arkanoid() {
    let everything = "
        arkanoid event: pulse finisher lance dazed bumped switched warped stone_loosed shattered drone_hatched
        arkanoid event: drone_knocked drone_burst boss_warning boss_attack boss_blocked boss_hit boss_phase
        arkanoid event: hammer_raised hammered hoop_filled hoop_missed level_cleared
        arkanoid level: 8 16 24 32 40 48
        arkanoid swarm_size: 250000
        arkanoid pace: gentle normal fast
        arkanoid p2: none easy
    ";
    assert_reach(Store::disk().files_in(&fixture("arkanoid-2"), |_| true), 2, everything);
}

/// The setup of a recording of the campaign, and its events with the fields that are not printed.
fn campaign_events(name: &str) -> (campaign::Setup, Vec<campaign::Event>) {
    let Replay { summary, setup, inputs, .. } = Replay::read(&Store::disk(), &fixture("rules-1").join(name)).unwrap();
    let setup = serde_json::from_str(&setup).unwrap();
    let mut game = Campaign::new(&setup, summary.seed).unwrap();
    let tape = Tape::from_bytes(inputs, 1, summary.ticks).unwrap();
    let mut head = tape.head_at(0);
    let mut events = Vec::new();
    while tape.advance(&mut head) {
        game.step(head.inputs(), &Workers::default(), &mut events);
    }
    (setup, events)
}

#[test]
fn the_recordings_break_every_kind_of_brick_and_open_mysteries() {
    let mut broken = BTreeSet::new();
    for name in
        ["campaign-sampler-1.carom", "campaign-sampler-2.carom", "campaign-energy.carom", "campaign-hidden.carom"]
    {
        for event in campaign_events(name).1 {
            if let campaign::Event::BrickDestroyed { brick, .. } = event {
                broken.insert(format!("{:?} {}", brick.kind, brick.points));
            }
        }
    }
    // A hidden brick is armoured by the time that an ordinary ball breaks it, and a wall never breaks.
    let kinds =
        ["Shield 1000", "Chaos 1000", "Explosive 200", "Growing 200", "Hidden 400"].map(String::from).into_iter();
    let armoured = [100, 200, 300, 400].map(|points| format!("Armoured {points}"));
    let regenerating = [200, 400, 600].map(|points| format!("Regenerating {points}"));
    let plain = (0..8).map(|color| format!("Plain({color}) 100"));
    assert_eq!(broken, kinds.chain(armoured).chain(regenerating).chain(plain).collect());

    // A mystery reports only what it turns into, and this level drops nothing else.
    let (setup, events) = campaign_events("campaign-mysteries.carom");
    assert!(setup.levels[0].drops.bytes().all(|letter| letter == b'?'));
    assert!(events.iter().filter(|event| matches!(event, campaign::Event::Capsule { .. })).count() > 20);
}

/// Opens a copy of a data folder, and plays each of its matches on from where it was suspended.
fn go_on_with(name: &str, ticks_before: [u32; 5]) -> Driver {
    let original = fixture(name);
    let folder = TempDir::new().unwrap();
    for file in sources(&original) {
        let copy = folder.path().join(file.strip_prefix(&original).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let mut driver = Driver::open(folder, Opening::Home, "");
    for title in ["Arkanoid", "Pong", "Duel", "Survival", "Tanks"] {
        driver.choose(title).choose("Continue").wait().expect("paused").choose("Resume").ticks(30);
        driver.tap(Key::Escape).choose("Main menu").wait();
    }
    let ticks: Vec<u32> =
        driver.files("saves").iter().map(|save| crate::replays::verify(save).unwrap().ticks()).collect();
    assert_eq!(ticks, ticks_before.map(|ticks| ticks + 30));
    driver
}

#[test]
fn a_whole_data_folder_of_the_second_release_opens_and_each_of_its_matches_goes_on() {
    let mut driver = go_on_with("folder-2", [968, 113, 112, 110, 447]);
    assert!(driver.choose("Arkanoid").shows("Medium computer"));
    assert!(driver.tap(Key::Escape).choose("Replays").shows("Survival"));
    assert_eq!(driver.events("notice").len(), 0);
}

#[test]
fn so_does_one_of_the_first() {
    let mut driver = go_on_with("folder-1", [262, 237, 263, 222, 621]);
    assert!(driver.choose("Tanks").choose("Level Select").tap(Key::End).shows("Tunnel"));
    driver.tap(Key::Escape).tap(Key::Escape).choose("Survival").choose("High scores").tap(Key::ArrowRight);
    assert!(driver.shows("Ana") && driver.tap(Key::Escape).tap(Key::Escape).choose("Replays").shows("High score"));
    assert!(driver.tap(Key::Escape).choose("Arkanoid").choose("New game").texts().contains(&"J".into()));
    assert_eq!(driver.events("notice").len(), 0);
}
