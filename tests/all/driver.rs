//! Works the app as a player would, with no window: by keys, pointer and pad, reading what it draws and logs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use carom::app::{App, Launch, Opening};
use carom::catalog::Catalog;
use carom::game::{Game, Options, Player, Skill, Start};
use carom::games;
use carom::input::{Button, Event, Key, PadControl, PadId};
use carom::profile::{Profile, Scope};
use carom::replay::{Prepared, Terms};
use carom::runner::{Journal, Scheduler};
use carom::scene::{Frame, Layer, Rect, STAGE, text};
use carom::storage::{Disk, Folders, Store};
use carom::ui::{ClipboardUse, Request};
use glam::Vec2;
use serde_json::Value;
use tempfile::TempDir;

/// Work in the background that takes this long will never end.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn game(id: &str) -> &'static Game {
    games::ALL.find(id).unwrap()
}

/// Applies options written as `key=value key=value`.
pub fn set(options: &mut Options, pairs: &str) {
    for (key, value) in pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        options.set(key, value).unwrap();
    }
}

pub fn options(game: &Game, pairs: &str) -> Options {
    let mut options = Options::defaults(game.options);
    set(&mut options, pairs);
    options
}

/// The whole lines of a log, which may be in the middle of its last.
pub fn read_log(path: &Path) -> Vec<Value> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    text.split_inclusive('\n')
        .filter(|line| line.ends_with('\n'))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub struct Driver {
    pub app: App,
    pub folder: TempDir,
}

impl Driver {
    pub fn open(folder: TempDir, opening: Opening, pairs: &str) -> Self {
        Self::with_games(&games::ALL, folder, opening, pairs)
    }

    pub fn with_games(catalog: &'static Catalog, folder: TempDir, opening: Opening, pairs: &str) -> Self {
        let profile = Profile::open(catalog, Store::new(Disk, Folders::all_in(folder.path())), Scheduler::Slices);
        Self::with_profile(catalog, profile, folder, opening, pairs)
    }

    /// Another copy of the game, on the same files.
    pub fn twin(&self, opening: Opening) -> Self {
        let profile = Profile::open(&games::ALL, self.app.profile.store.clone(), Scheduler::Slices);
        Self::with_profile(&games::ALL, profile, TempDir::new().unwrap(), opening, "")
    }

    /// The `folder` takes the log.
    pub fn with_profile(
        catalog: &'static Catalog,
        profile: Profile,
        folder: TempDir,
        opening: Opening,
        pairs: &str,
    ) -> Self {
        Self::launch(Launch { opening, ..Launch::new(catalog, profile) }, folder, pairs)
    }

    pub fn launch(mut launch: Launch, folder: TempDir, pairs: &str) -> Self {
        launch.journal = Journal::new(std::fs::File::create(folder.path().join("log")).unwrap());
        launch.profile.draws_in_software = true;
        launch.captures.studio = Some(carom::render::STUDIO);
        if let Opening::Game(game) = launch.opening {
            set(launch.profile.options_mut(Scope::Game(game)), pairs);
        }
        Self { app: App::new(launch), folder }
    }

    pub fn home() -> Self {
        Self::open(TempDir::new().unwrap(), Opening::Home, "")
    }

    /// At the card of a match.
    pub fn ready(id: &str, pairs: &str) -> Self {
        Self::open(TempDir::new().unwrap(), Opening::Game(game(id)), pairs)
    }

    pub fn playing(id: &str, pairs: &str) -> Self {
        let mut driver = Self::ready(id, pairs);
        driver.tap(Key::Enter).expect("playing");
        driver
    }

    /// Quits, and starts again at home with the same files.
    pub fn restart(mut self) -> Self {
        self.app.quit();
        Self::open(self.folder, Opening::Home, "")
    }

    /// Ends with no chance to save anything, and starts again.
    pub fn kill(self) -> Self {
        drop(self.app);
        Self::open(self.folder, Opening::Home, "")
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self
    }

    pub fn key(&mut self, key: Key, down: bool) -> &mut Self {
        let mut held = self.app.devices.modifiers();
        match key {
            Key::ShiftLeft => held.shift = down,
            Key::ControlLeft => held.command = down,
            Key::AltLeft => held.alt = down,
            _ => {}
        }
        self.send(Event::Modifiers(held)).send(Event::Key { key, down })
    }

    /// Taps `key` with a modifier held.
    pub fn chord(&mut self, modifier: Key, key: Key) -> &mut Self {
        self.key(modifier, true).tap(key).key(modifier, false)
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.key(key, true).key(key, false)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |driver, letter| driver.send(Event::Text(letter)))
    }

    pub fn pad(&mut self, pad: usize, control: PadControl, value: f32) -> &mut Self {
        self.send(Event::Pad { pad: PadId(pad), control, value })
    }

    pub fn pad_tap(&mut self, pad: usize, control: PadControl) -> &mut Self {
        self.pad(pad, control, 1.0).pad(pad, control, 0.0)
    }

    pub fn button(&mut self, button: Button, down: bool) -> &mut Self {
        self.send(Event::Button { button, down })
    }

    pub fn click_at(&mut self, place: Vec2) -> &mut Self {
        self.send(Event::Pointer(place)).button(Button::Left, true).button(Button::Left, false)
    }

    /// Where the last text that reads `label` is drawn.
    #[track_caller]
    pub fn place(&self, label: &str) -> Rect {
        let frame = self.frame();
        let found = frame.labels().filter(|(_, text)| *text == label).last();
        frame.extent(found.unwrap_or_else(|| panic!("no '{label}' among {:?}", self.texts())).0)
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.place(label).center())
    }

    /// Moves the focus to a row with the Down key, or among Home's cards with Tab.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        let key = if self.app.screen() == "home" { Key::Tab } else { Key::ArrowDown };
        let found = (0..60).any(|_| self.app.focus() == Some(label) || self.tap(key).app.focus() == Some(label));
        assert!(found, "no row '{label}' on {}", self.app.screen());
        self
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.focus(label).tap(Key::Enter)
    }

    pub fn ticks(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.app.update(Duration::from_millis(16));
        }
        self
    }

    /// Waits for whatever is being loaded, saved or drawn in the background, with no time passing in the app.
    pub fn wait(&mut self) -> &mut Self {
        let start = Instant::now();
        while self.app.screen() == "loading" || self.app.is_busy() {
            assert!(start.elapsed() < PATIENCE, "{} is still busy, showing {:?}", self.app.screen(), self.texts());
            std::thread::sleep(Duration::from_millis(2));
            self.app.update(Duration::ZERO);
        }
        self
    }

    pub fn wait_for_loading(&mut self) -> &mut Self {
        if self.app.screen() == "loading" { self.wait() } else { self }
    }

    /// The files in one of the player's folders.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        Store::disk().files_in(&self.folder.path().join(folder), |_| true)
    }

    /// Lets up to an hour pass, until another screen is on top.
    pub fn play_out(&mut self) -> &mut Self {
        let screen = self.app.screen();
        for _ in 0..225_000 {
            if self.ticks(1).app.screen() != screen {
                break;
            }
        }
        self
    }

    /// Opens the card of a match in which the computer, with this `skill`, works the first person's controls.
    pub fn ghosted(&mut self, game: &'static Game, options: &Options, terms: Terms, skill: Skill) -> &mut Self {
        let mut prepared = Prepared::on_terms(game, options, Start::new(game, 1, Vec::new()), terms).unwrap();
        prepared.running.hand_over(0, Player::Computer(skill));
        self.app.request(Request::Begin(prepared.into()));
        self.expect("ready")
    }

    /// Plays such a match to its results.
    pub fn triumph(&mut self, id: &str, pairs: &str) -> &mut Self {
        let game = game(id);
        self.ghosted(game, &options(game, pairs), Terms::default(), Skill::Expert).tap(Key::Enter).play_out()
    }

    /// What the player has just copied.
    #[track_caller]
    pub fn copied(&mut self) -> String {
        let Some(ClipboardUse::Copy(text)) = self.app.take_clipboard_use() else { panic!("{:?}", self.texts()) };
        text
    }

    #[track_caller]
    pub fn expect(&mut self, screen: &str) -> &mut Self {
        assert_eq!(self.app.screen(), screen, "showing {:?}", self.texts());
        self
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.app.draw(&mut frame);
        frame
    }

    pub fn texts(&self) -> Vec<String> {
        self.frame().labels().map(|(_, text)| text.to_owned()).collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().join(" ").contains(part)
    }

    /// The logged events of one name.
    pub fn events(&self, name: &str) -> Vec<Value> {
        read_log(&self.folder.path().join("log")).into_iter().filter(|line| line["event"] == name).collect()
    }

    /// The heights of the left and the right paddle, as drawn.
    pub fn paddles(&self) -> [f32; 2] {
        let frame = self.frame();
        let mut paddles = frame.sprites(Layer::Bodies).iter().filter(|sprite| sprite.half[1] > 50.0);
        [(); 2].map(|()| paddles.next().unwrap().center[1])
    }

    /// Checks that the text on top is large enough, on the stage, whole, and clear of other text.
    #[track_caller]
    pub fn assert_legible(&mut self) -> &mut Self {
        let (frame, screen) = (self.frame(), self.app.screen());
        let layer = if screen == "playing" { Layer::Hud } else { Layer::Page };
        let labels: Vec<_> = frame.labels().filter(|(label, _)| label.layer == layer).collect();
        for (n, &(label, text)) in labels.iter().enumerate() {
            let extent = frame.extent(label);
            assert!(label.style.size >= text::SMALLEST && !text.ends_with('…'), "'{text}' on {screen} is cut or small");
            assert!(STAGE.contains(extent.min) && STAGE.contains(extent.max), "'{text}' is off {screen}");
            for &(other, other_text) in &labels[..n] {
                assert!(!extent.overlaps(frame.extent(other)), "'{text}' overlaps '{other_text}' on {screen}");
            }
        }
        self
    }
}
