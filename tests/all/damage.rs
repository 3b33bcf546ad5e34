//! Valid files of every format, damaged at random. Each must load or be refused, and none may panic or hang.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;

use crate::driver::{Driver, game, options};
use crate::files::fixture;
use crate::replays::{record, verify};
use carom::app::Opening;
use carom::game::{Hud, Start};
use carom::games::tanks::sim::tank::fits;
use carom::games::tanks::sim::weapons::Weapon;
use carom::games::tanks::sim::{Aim, FIRE, Tank};
use carom::games::{self, tanks};
use carom::replay::Recording;
use carom::replay::file::{Replay, Summary};
use carom::scene::{Frame, Quality};
use carom::sim::{Input, Rng, Workers};
use carom::storage::Store;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

/// Cuts, flips, drops, repeats or inserts some bytes.
pub fn spoil(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let (mut bytes, at) = (bytes.to_vec(), rng.below(bytes.len() as u32) as usize);
    let end = (at + rng.whole(1, 30) as usize).min(bytes.len());
    match rng.below(6) {
        0 => bytes.truncate(at),
        1 => bytes[at] ^= 1 << rng.below(8),
        2 => drop(bytes.drain(at..end)),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        4 => drop(bytes.splice(at..at, *b"99999999999999999999")),
        _ => bytes[at..end].fill_with(|| rng.next_u64() as u8),
    }
    bytes
}

fn refusal(bytes: &[u8]) -> String {
    let file = NamedTempFile::with_suffix(".carom").unwrap();
    fs::write(&file, bytes).unwrap();
    verify(file.path()).err().unwrap().to_string()
}

#[test]
fn a_damaged_replay_is_refused_or_is_the_same_replay() {
    let (file, mut rng) = (NamedTempFile::new().unwrap(), Rng::new(1));
    for game in games::ALL.iter() {
        let replay = record(game, "", 400).0.to_replay();
        for _ in 0..200 {
            fs::write(&file, spoil(&replay.to_bytes(), &mut rng)).unwrap();
            assert!(Replay::read(&Store::disk(), file.path()).ok().is_none_or(|read| read == replay));
        }
        // Damage from before it was packed gets past the file's own checksum.
        let refused = (0..40).filter(|_| {
            fs::write(&file, Replay { inputs: spoil(&replay.inputs, &mut rng), ..replay.clone() }.to_bytes()).unwrap();
            verify(file.path()).is_err()
        });
        assert!(refused.count() > 20, "{}", game.id);
    }
}

#[test]
fn a_refused_replay_names_the_cause() {
    let replay = record(game("tanks"), "", 100).0.to_replay();
    let with = |change: fn(&mut Summary)| {
        let mut replay = replay.clone();
        change(&mut replay.summary);
        replay.to_bytes()
    };
    let (bytes, heavy) = (
        replay.to_bytes(),
        Replay { setup: replay.setup.replace(r#""gravity":0.4"#, r#""gravity":9"#).into(), ..replay.clone() },
    );
    let mut bomb = flate2::write::GzEncoder::new(bytes[..10].to_vec(), flate2::Compression::fast());
    writeln!(bomb, "{}", json!(replay.summary)).unwrap();
    for _ in 0..65 {
        bomb.write_all(&[0; 1 << 20]).unwrap();
    }
    let cases = [
        (Vec::new(), "it is empty"),
        (b"GIF89a".into(), "does not begin as a Carom replay does"),
        (bytes[..bytes.len() / 2].into(), "it is cut off"),
        ([&bytes[..8], &[99, 0]].concat(), "from a newer Carom (format 99"),
        (with(|summary| summary.rules = 99), "version 99 of the rules of Tanks"),
        (with(|summary| summary.game = "chess".into()), "the game 'chess'"),
        (with(|summary| summary.ticks = 5_400_001), "over the limit of 24 hours"),
        (with(|summary| summary.seats.push(summary.seats[0].clone())), "it has 3 seats"),
        (heavy.to_bytes(), "gravity is 9, but must be from 0.05 to 2"),
        (bomb.finish().unwrap(), "over the limit of 64 MiB"),
    ];
    for (bytes, cause) in cases {
        assert!(refusal(&bytes).contains(cause), "{}", refusal(&bytes));
    }
}

/// The JSON pointer of every value. Of a level's long lists it takes the first three items.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, value) in fields {
                pointers(value, format!("{path}/{key}"), found);
            }
        }
        Value::Array(items) => {
            let is_ground = path.contains("/level");
            for (n, value) in items.iter().enumerate().take(if is_ground { 3 } else { usize::MAX }) {
                pointers(value, format!("{path}/{n}"), found);
            }
        }
        _ => {}
    }
    found.push(path);
}

/// The index of the weapon that `pointer` is a part of.
fn weapon_at(pointer: &str) -> Option<usize> {
    pointer.strip_prefix("/arsenal/")?.split('/').next()?.parse().ok()
}

#[test]
fn a_setup_with_any_one_value_out_of_range_is_refused_or_plays_safely() {
    let (mut frame, driver, mut fired) = (Frame::default(), Driver::home(), BTreeSet::new());
    for path in carom::storage::Store::disk().files_in(&fixture("replays-1"), |_| true) {
        let (recording, mut found) = (Recording::read(&Store::disk(), &path, &games::ALL).unwrap(), Vec::new());
        let setup: Value = serde_json::from_str(&recording.to_replay().setup).unwrap();
        let hud: Hud<'_> = driver.app.profile.hud(carom::profile::Scope::Game(recording.game), &driver.app.devices);
        pointers(&setup, String::new(), &mut found);
        let mut refused = 0;
        for (pointer, value) in found.iter().flat_map(|it| {
            [json!(0), json!(-1), json!(255), json!(u32::MAX), json!(1e38), json!([]), json!(null)]
                .map(|value| (it, value))
        }) {
            let mut changed = setup.clone();
            *changed.pointer_mut(pointer).unwrap() = value;
            // As the plain shell, the changed weapon is in hand.
            if let Some(weapon) = weapon_at(pointer) {
                changed["arsenal"].as_array_mut().unwrap().swap(0, weapon);
            }
            let Ok(mut running) = (recording.game.start)(
                &changed.to_string().into(),
                &Start::new(recording.game, 1, recording.plan.seats.clone()),
            ) else {
                refused += 1;
                continue;
            };
            if let Some(weapon) = weapon_at(pointer) {
                let shot = Input::from(Aim { angle: 60, power: 50, weapon: Weapon::SHELL }).with(FIRE, true);
                let mut events = Vec::new();
                for _ in 0..200 {
                    running.step_with(&[shot, Input::default()], &Workers::default());
                    running.write_events(&mut events).unwrap();
                }
                fired.extend(str::from_utf8(&events).unwrap().contains("fired").then_some(weapon));
            }
            running.run_until(150, &Workers::default());
            frame.begin(Quality::High, false);
            running.draw(&mut frame, 0.5);
            running.draw_hud(&mut frame, &hud);
        }
        assert!(refused > found.len() * 3, "{}", path.display());
    }
    assert_eq!(fired.len(), 20);
}

#[test]
fn a_party_with_any_one_number_out_of_range_is_refused_or_plays_safely() {
    let pairs = "preset=party players=3 battles=1 turns=together level=Blank p1_team=a";
    let origin = game("tanks").unattended(&options(game("tanks"), pairs), 1, &Store::disk()).unwrap();
    let (setup, mut found) = (serde_json::from_str::<Value>(&origin.origin().setup).unwrap(), Vec::new());
    pointers(&setup, String::new(), &mut found);
    // The first twenty weapons are those of the test above.
    found.retain(|it| setup.pointer(it).unwrap().is_number() && weapon_at(it).is_none_or(|weapon| weapon >= 20));
    let (mut frame, mut played) = (Frame::default(), 0);
    for (pointer, value) in found.iter().flat_map(|it| [json!(0), json!(250), json!(u32::MAX)].map(|value| (it, value)))
    {
        let mut changed = setup.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        changed["arsenal"].as_array_mut().unwrap().swap(0, weapon_at(pointer).unwrap_or(0));
        let start = Start::new(game("tanks"), 1, origin.origin().seats.clone());
        let Ok(mut running) = (game("tanks").start)(&changed.to_string().into(), &start) else { continue };
        let shot = Input::from(Aim { angle: 70, power: 40, weapon: Weapon::SHELL }).with(FIRE, true);
        for _ in 0..200 {
            running.step_with(&[shot; 3], &Workers::default());
        }
        frame.begin(Quality::High, false);
        running.draw(&mut frame, 0.5);
        played += 1;
    }
    assert!((found.len()..2 * found.len()).contains(&played), "{played} of {}", 3 * found.len());
}

#[test]
fn a_damaged_level_is_refused_by_name_or_makes_sound_ground() {
    let (file, mut rng, bytes) =
        (NamedTempFile::new().unwrap(), Rng::new(2), fs::read(fixture("level-1.lvl")).unwrap());
    let mut accepted = 0;
    for _ in 0..1500 {
        fs::write(&file, spoil(&bytes, &mut rng)).unwrap();
        match tanks::levels::format::read(&Store::disk(), file.path()) {
            Ok(level) => {
                let mut ground = level.terrain();
                let tanks = Tank::deploy(&mut ground, &level.starts);
                assert!(tanks.iter().all(|tank| fits(&ground, tank.position.round().as_ivec2())), "{level:?}");
                accepted += 1;
            }
            Err(error) => assert!(error.to_string().starts_with(file.path().to_str().unwrap())),
        }
    }
    assert!(accepted >= 10, "{accepted}");
}

#[test]
fn a_damaged_set_of_either_format_is_refused_by_file_and_line_or_plays() {
    let (file, mut rng) = (NamedTempFile::new().unwrap(), Rng::new(4));
    let options = options(game("arkanoid"), &format!("mode=campaign levels={}", file.path().display()));
    for sample in ["lbreakout", "campaign-1.bricks"].repeat(400) {
        fs::write(&file, spoil(&fs::read(fixture(sample)).unwrap(), &mut rng)).unwrap();
        match game("arkanoid").unattended(&options, 1, &Store::disk()) {
            Ok(mut running) => running.run_until(100, &Workers::default()),
            Err(error) => assert!(
                ["damaged: line ", "it is empty", "a newer Carom"]
                    .iter()
                    .any(|cause| error.to_string().contains(cause)),
                "{error}"
            ),
        }
    }
}

#[test]
fn the_game_starts_on_damaged_settings_or_scores_and_loses_neither_file() {
    let mut rng = Rng::new(3);
    for (name, sample) in [("settings.toml", "settings-1.toml"), ("scores.toml", "scores-1.toml")].repeat(50) {
        let (folder, bytes) = (TempDir::new().unwrap(), spoil(&fs::read(fixture(sample)).unwrap(), &mut rng));
        fs::write(folder.path().join(name), &bytes).unwrap();
        let mut driver = Driver::open(folder, Opening::Home, "");
        assert!(driver.expect("home").files("").iter().any(|path| fs::read(path).unwrap() == bytes));
    }
}
