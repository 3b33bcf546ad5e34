//! The player's files, as the app meets them. Every format that was ever released has a fixture here.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::driver::Driver;
use carom::app::Opening;
use carom::game::Advance;
use carom::input::Key;
use carom::profile::{Entry, Profile};
use carom::runner::Scheduler;
use carom::scene::Quality;
use carom::storage::{Disk, Folders, Store};
use tempfile::TempDir;

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn home_with(name: &str, bytes: &[u8]) -> Driver {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Driver::open(folder, Opening::Home, "")
}

#[test]
fn settings_of_version_1_open_whole() {
    let text = fs::read_to_string(fixture("settings-1.toml")).unwrap();
    let driver = home_with("settings.toml", text.as_bytes());
    assert_eq!(driver.events("notice").len(), 0, "{:?}", driver.events("notice"));
    let profile = &driver.app.profile;
    let file = text.parse::<toml::Table>().unwrap();
    let plain = |value: &toml::Value| match value {
        toml::Value::Boolean(on) => if *on { "on" } else { "off" }.to_owned(),
        other => other.as_str().map_or_else(|| other.to_string(), str::to_owned),
    };
    for (section, table) in file.iter().filter_map(|(section, value)| Some((section, value.as_table()?))) {
        let (owner, device) = section.split_once('_').unwrap_or((section, ""));
        let scope = carom::games::ALL.find(owner).map_or(carom::profile::Scope::App, carom::profile::Scope::Game);
        for (key, value) in table {
            let found = if device.is_empty() {
                profile.options(scope).iter().find(|(spec, _)| spec.key == key).unwrap().1.to_string()
            } else {
                let (action, _) = profile.bindings(scope).iter().find(|(action, _)| action.key == key).unwrap();
                profile
                    .bindings(scope)
                    .sources(action, device == "pad")
                    .map(|it| it.name())
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            assert_eq!(found, plain(value), "{section}.{key}");
        }
    }
}

#[test]
fn scores_of_version_1_open_whole() {
    let driver = home_with("scores.toml", &fs::read(fixture("scores-1.toml")).unwrap());
    let scores = &driver.app.profile.scores;
    let entry = |name: &str, score, date: &str| Entry { name: name.into(), score, date: date.into(), assisted: false };
    assert_eq!(
        scores.table("arkanoid_classic"),
        [entry("Первый", 4210, "2026-12-24"), entry("Player", 990, "2026-12-25")]
    );
    let cleared = (1..=7).collect();
    assert_eq!(
        scores.progress(),
        [Advance { set: "Carom".into(), level: 5, levels: 24, cleared, best: 81_200, ..Advance::default() }]
    );
    assert_eq!(scores.table("survival_ninja"), [entry("Player", 310, "2026-12-25")]);
}

#[test]
fn a_damaged_settings_file_is_set_aside_and_the_game_starts_and_says_so() {
    let mut driver = home_with("settings.toml", b"");
    assert!(driver.shows("settings.toml.damaged-1") && driver.folder.path().join("settings.toml.damaged-1").exists());
    driver.choose("Pong").choose("New game").expect("ready");
}

#[test]
fn one_bad_value_costs_only_itself() {
    let driver = home_with("settings.toml", b"version = 1\n[app]\nvolume = 900\nquality = \"high\"\n");
    assert!(driver.shows("volume cannot be '900'; it takes a whole number from 0 to 100"));
    assert_eq!((driver.app.profile.volume(), driver.frame().quality), (0.8, Quality::High));
}

#[test]
fn a_score_that_cannot_be_written_gets_a_notice_and_play_goes_on() {
    let mut driver = Driver::playing("survival", "difficulty=easy");
    fs::create_dir(driver.folder.path().join("scores.toml")).unwrap();
    assert!(driver.play_out().expect("results").shows("scores.toml could not be"));
    driver.tap(Key::Enter).choose("Rematch").expect("ready");
}

#[test]
fn a_process_killed_while_saving_leaves_the_old_scores_or_the_new() {
    const TARGET: &str = "CAROM_TEST_SAVES_TO";
    let open = |folder: &Path| Profile::open(&[], Store::new(Disk, Folders::all_in(folder)), Scheduler::Slices);
    // This test runs itself as the process that is killed.
    if let Some(path) = std::env::var_os(TARGET) {
        let mut profile = open(Path::new(&path));
        for score in profile.scores.best("t").unwrap_or(0) + 1..100_000 {
            profile
                .scores
                .add("t", &Entry { name: "x".repeat(5000), score, date: "2026-01-01".into(), assisted: false });
            profile.flush();
        }
        return;
    }
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.toml");
    let mut best = 0;
    for round in 0..25 {
        let mut saver = Command::new(std::env::current_exe().unwrap());
        let mut saver =
            saver.arg("killed_while_saving").env(TARGET, folder.path()).stdout(Stdio::null()).spawn().unwrap();
        let before = fs::read(&path).ok();
        while fs::read(&path).ok() == before {
            assert!(saver.try_wait().unwrap().is_none(), "it stopped by itself");
        }
        std::thread::sleep(std::time::Duration::from_micros(170 * round));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let profile = open(folder.path());
        let now = profile.scores.best("t").unwrap();
        let notices = profile.problems;
        assert!(notices.is_empty() && now > best, "{notices:?}");
        best = now;
    }
}
