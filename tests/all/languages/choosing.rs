//! Which language is spoken, and what never changes with it.

use crate::commands::{carom, carom_in};
use crate::driver::Driver;
use carom::input::Key;
use carom::profile::Profile;
use carom::replay::Recording;
use carom::runner::Scheduler;
use carom::storage::Store;
use carom::text::Language;
use tempfile::TempDir;

fn language(tag: &str) -> &'static Language {
    Language::find(tag).unwrap()
}

#[test]
fn settings_change_the_language_at_once_and_a_restart_keeps_it() {
    let mut driver = Driver::home();
    assert!(driver.enter("settings").seek("language").shows("System (English)"));
    for (title, name) in [("Ajustes", "Español"), ("Поставки", "Македонски")] {
        assert!((0..100).any(|_| driver.tap(Key::ArrowRight).shows(title)) && driver.shows(name));
    }
    Language::english().speak();
    assert!(driver.restart().wait().shows("Снимки"));
}

#[test]
fn the_systems_language_is_spoken_until_another_is_chosen() {
    language("es_MX.UTF-8").speak();
    let mut driver = Driver::home();
    assert!(driver.enter("settings").seek("language").shows("Del sistema (Español)"));
    assert!(driver.tap(Key::ArrowRight).shows("Settings"));
    assert!(driver.tap(Key::ArrowLeft).shows("Ajustes"));
}

#[test]
fn a_replay_is_written_alike_in_every_language_and_read_in_the_readers() {
    for tag in Language::tags() {
        language(tag).speak();
        let mut driver = Driver::playing("pong", "p2=hard");
        driver.ticks(200).tap(Key::Escape).enter("main-menu").wait();
        let file = ["saves", "replays"].into_iter().flat_map(|folder| driver.files(folder)).next().unwrap();
        language("es").speak();
        let recording = Recording::read(&Store::disk(), &file, &carom::games::ALL).unwrap();
        let stored: Vec<&str> = recording.summary.seats.iter().map(|seat| &*seat.name).collect();
        assert_eq!(stored, ["Player 1", "Computer · Hard"], "{tag}");
        assert_eq!(recording.plan.seats[0].name, "Jugador 1");
    }
}

#[test]
fn only_a_command_that_draws_takes_a_language_and_the_systems_changes_no_output() {
    let (folder, spanish) = (TempDir::new().unwrap(), [("LANGUAGE", "es"), ("LC_ALL", "es_ES.UTF-8")]);
    for args in ["games", "games --json", "simulate tanks --ticks 300", "simulate pong --set p1=nobody"] {
        let (usual, abroad) = (carom(args), carom_in(&folder, args, &spanish));
        assert_eq!((usual.status, usual.out, usual.err), (abroad.status, abroad.out, abroad.err), "{args}");
    }
    let pictures = ["en", "MK"].map(|tag| {
        let args = format!("screenshot pong --ticks 1 --size 320x180 --out p.png --language {tag}");
        assert_eq!(carom_in(&folder, &args, &[]).status, 0);
        std::fs::read(folder.path().join("p.png")).unwrap()
    });
    assert!(pictures[0] != pictures[1]);
    let refused = carom("screenshot pong --out p.png --language xx");
    assert!(
        refused.status == 2 && ["en, ", "es, ", "mk"].iter().all(|tag| refused.err.contains(tag)),
        "{}",
        refused.err
    );
}

#[test]
fn what_is_wrong_with_the_files_at_the_start_is_told_in_the_language_of_the_settings() {
    let store = Store::memory();
    store.write(&store.folders.settings(), b"version = 1\n[app]\nlanguage = \"mk\"\n").unwrap();
    store.write(&store.folders.scores(), b"version = 99").unwrap();
    let profile = Profile::open_for_player(&carom::games::ALL, store, Scheduler::Slices);
    assert!(profile.problems[0].contains("понов"), "{:?}", profile.problems);
    assert_eq!(Language::current().tag, "en");
}
