//! Several apps on one network in memory, which share a clipboard as friends share a chat.

use std::rc::Rc;
use std::time::Duration;

use carom::app::Launch;
use carom::games;
use carom::online::link::memory::{Conditions, Machine, Memory};
use carom::profile::preferences::NAME;
use carom::profile::{Profile, Scope};
use carom::runner::Scheduler;
use carom::storage::{Disk, Folders, Store};
use carom::ui::ClipboardUse;
use tempfile::TempDir;

use crate::driver::Driver;

const STEP: Duration = Duration::from_millis(16);

pub struct Party {
    pub network: Memory,
    pub apps: Vec<Driver>,
    pub machines: Vec<Machine>,
    pub clipboard: String,
}

impl Party {
    /// Ana, at Play with friends with Host chosen.
    pub fn hosting(game: &str) -> Self {
        let mut party =
            Self { network: Memory::new(1), apps: Vec::new(), machines: Vec::new(), clipboard: String::new() };
        party.start("Ana", TempDir::new().unwrap(), Conditions::default());
        party.apps[0].seek(game).click_row("friends").enter("host-room");
        party.until("room", 0).apps[0].enter("copy-invite");
        party.pass(16);
        party
    }

    /// Starts an app at home, and returns its index.
    pub fn start(&mut self, name: &str, folder: TempDir, line: Conditions) -> usize {
        let machine = self.network.machine(line);
        let mut profile =
            Profile::open(&games::ALL, Store::new(Disk, Folders::all_in(folder.path())), Scheduler::Slices);
        profile.choose(Scope::App, &NAME, NAME.parse(name).unwrap());
        let launch = Launch { network: Rc::new(machine.clone()), ..Launch::new(&games::ALL, profile) };
        self.apps.push(Driver::launch(launch, folder, ""));
        self.machines.push(machine);
        self.apps.len() - 1
    }

    /// Starts an app that pastes what is on the clipboard into Join.
    pub fn call(&mut self, name: &str, line: Conditions) -> usize {
        let guest = self.start(name, TempDir::new().unwrap(), line);
        self.apps[guest].enter("friends").enter("join-room").enter("paste-invite");
        self.pass(16);
        guest
    }

    pub fn join(&mut self, name: &str, line: Conditions) -> usize {
        let guest = self.call(name, line);
        self.until("room", guest).pass(400);
        guest
    }

    /// Has the first `players` say that they are ready, and waits for the countdown to end.
    pub fn play(&mut self, players: usize) -> &mut Self {
        for (index, app) in self.apps[..players].iter_mut().enumerate() {
            app.enter(if index == 0 { "room-start" } else { "room-ready" });
        }
        self.until("playing", players - 1).pass(3500)
    }

    pub fn pass(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / 16 {
            self.network.advance(STEP);
            for Driver { app, .. } in &mut self.apps {
                match app.take_clipboard_use() {
                    Some(ClipboardUse::Copy(text)) => self.clipboard = text,
                    Some(ClipboardUse::Paste) => app.paste(&self.clipboard),
                    None => {}
                }
                app.update(STEP);
                while app.take_cue().is_some() {}
            }
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, screen: &str, app: usize) -> &mut Self {
        let found = (0..40_000)
            .any(|_| self.apps[app].app.screen() == screen || self.pass(16).apps[app].app.screen() == screen);
        assert!(found, "no {screen}, but {}: {:?}", self.apps[app].app.screen(), self.apps[app].texts());
        self
    }
}

impl Driver {
    /// Chooses the row of Home with this id by the mouse, so that the game that had the focus stays the chosen one.
    fn click_row(&mut self, id: &'static str) -> &mut Self {
        self.click(carom::text::msg(id).text())
    }
}
