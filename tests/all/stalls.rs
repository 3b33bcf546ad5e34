//! The window never waits for a file. Here every file stalls for as long as the test likes.

use std::any::Any;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::ThreadId;

use crate::driver::Driver;
use crate::editor::at;
use carom::app::Opening;
use carom::games;
use carom::input::Key;
use carom::profile::Profile;
use carom::runner::Scheduler;
use carom::storage::{Disk, Draft, Folders, Medium, Store};
use tempfile::TempDir;

/// The disk, behind a gate.
#[derive(Clone, Debug)]
struct Stalling {
    /// Whether it is shut.
    gate: Arc<(Mutex<bool>, Condvar)>,
    window: ThreadId,
}

impl Stalling {
    fn shut(&self, is_shut: bool) {
        *self.gate.0.lock().unwrap() = is_shut;
        self.gate.1.notify_all();
    }

    fn pass(&self) -> Disk {
        let is_shut = *self.gate.0.lock().unwrap();
        assert!(!is_shut || std::thread::current().id() != self.window, "the window waits for a file");
        drop(self.gate.1.wait_while(self.gate.0.lock().unwrap(), |is_shut| *is_shut).unwrap());
        Disk
    }
}

impl Medium for Stalling {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
        self.pass().open(path)
    }
    fn create(&self, path: &Path) -> io::Result<Box<dyn Draft>> {
        self.pass().create(path)
    }
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.pass().rename(from, to)
    }
    fn remove(&self, path: &Path) -> io::Result<()> {
        self.pass().remove(path)
    }
    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.pass().make_folder(folder)
    }
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.pass().list(folder)
    }
    fn exists(&self, path: &Path) -> bool {
        self.pass().exists(path)
    }
    fn is_file(&self, path: &Path) -> bool {
        self.pass().is_file(path)
    }
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        self.pass().lock(folder)
    }
}

fn stalled() -> (Driver, Stalling) {
    let folder = TempDir::new().unwrap();
    let disk = Stalling { gate: Arc::default(), window: std::thread::current().id() };
    let profile =
        Profile::open(&games::ALL, Store::new(disk.clone(), Folders::all_in(folder.path())), Scheduler::Threads);
    let mut driver = Driver::with_profile(&games::ALL, profile, folder, Opening::Home, "");
    driver.wait();
    disk.shut(true);
    (driver, disk)
}

#[test]
fn settings_a_match_a_score_and_the_replays_are_kept_while_play_goes_on() {
    let (mut driver, disk) = stalled();
    driver.choose("Settings").focus("Volume").write("35").tap(Key::Escape).choose("Survival").choose("New game");
    while driver.app.screen() == "loading" {
        driver.ticks(1);
    }
    driver.tap(Key::Enter).play_out().expect("results").tap(Key::Enter).choose("Main menu");
    driver.choose("Replays").ticks(9).expect("replays");
    disk.shut(false);
    assert!(driver.wait().shows("High score"));
    assert_eq!(driver.kill().app.profile.volume(), 0.35);
}

#[test]
fn levels_and_sets_are_listed_edited_and_saved_and_a_start_can_be_cancelled() {
    let (mut driver, disk) = stalled();
    driver.choose("Arkanoid").choose("Level sets").ticks(9).assert_legible().tap(Key::Escape).tap(Key::Escape);
    assert!(driver.choose("Tanks").choose("Level Select").ticks(9).shows("Valley"));
    driver
        .tap(Key::Escape)
        .choose("Level Creator")
        .click_at(at(600.0, 300.0))
        .ticks(300)
        .save_as("Slow")
        .ticks(9)
        .expect("editor");
    disk.shut(false);
    driver.wait().expect("game_menu").choose("Level Select").wait().tap(Key::End).wait().tap(Key::Enter).wait();
    disk.shut(true);
    assert!(driver.choose("New game").ticks(20).shows("Getting the match ready"));
    driver.tap(Key::Escape).expect("game_menu");
    disk.shut(false);
}
