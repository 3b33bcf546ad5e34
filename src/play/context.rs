//! What every screen shares, and what a screen can ask of the app.

use std::sync::Arc;

use super::preferences::{QUALITY, REDUCE_MOTION, VOLUME};
use super::{Captures, Game, GifStyle, Hud, Journal, OptionSpec, Options, Profile, Scope, ScoreTable, Screen};
use crate::scene::{Cue, Quality};
use crate::sim::{Rng, Workers};
use crate::storage::Stored;
use crate::ui::{Act, Devices, Row, Widget, sounds};

/// Something for the app to do when the screen has finished with a signal.
pub enum Request {
    Open(Box<dyn Screen>),
    /// Close the top screen.
    Close,
    /// Start a match with the game's current options, in place of any other.
    Play(&'static Game),
    /// The same, on the level with this text. Nothing of such a match is kept.
    Test(&'static Game, Arc<str>),
    /// Close the match and all that is above it.
    LeaveMatch,
    Home,
    DragWindow,
    /// Close the app, unless a screen has work to ask about first.
    Quit,
}

/// A message that shows for a while above every screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Confirms what the player just did.
    Brief(String),
    /// Something went wrong. It stays long enough to be read, and also goes to the terminal.
    Problem(String),
}

pub struct Context {
    pub games: &'static [&'static Game],
    pub profile: Profile,
    pub devices: Devices,
    pub journal: Journal,
    pub captures: Captures,
    pub workers: Workers,
    /// Whether the processor does the drawing.
    pub software: bool,
    /// The sprites and draw calls of the last frame.
    pub last_frame: [u32; 2],
    /// The level that is being tested, for as long as its match is open.
    pub draft: Option<Arc<str>>,
    /// The seed of the next match, or of anything else that needs chance.
    pub seed: u64,
    pub requests: Vec<Request>,
    pub notices: Vec<Notice>,
    pub cues: Vec<Cue>,
}

impl Context {
    pub fn new(games: &'static [&'static Game], profile: Profile) -> Self {
        let (devices, journal, workers, requests, notices, cues) = Default::default();
        Self {
            games,
            profile,
            devices,
            journal,
            workers,
            software: false,
            last_frame: [0; 2],
            draft: None,
            captures: Captures::default(),
            seed: 1,
            requests,
            notices,
            cues,
        }
    }

    /// Uses up the seed. The next follows from it.
    pub fn fresh_seed(&mut self) -> u64 {
        let next = Rng::new(self.seed).next_u64();
        std::mem::replace(&mut self.seed, next)
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.request(Request::Open(Box::new(screen)));
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::Brief(text.into()));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::Problem(text.into()));
    }

    /// Runs something that touches the player's files, and shows whatever problems it has.
    pub fn storing<T>(&mut self, work: impl FnOnce(&mut Profile, &mut Vec<String>) -> T) -> T {
        let mut problems = Vec::new();
        let result = work(&mut self.profile, &mut problems);
        self.notices.extend(problems.into_iter().map(Notice::Problem));
        result
    }

    pub fn preferences(&self) -> &Options {
        self.profile.options(Scope::App)
    }

    pub fn quality(&self) -> Quality {
        match self.preferences().word(&QUALITY) {
            "low" => Quality::Low,
            "very-high" => Quality::VeryHigh,
            "auto" if self.software => Quality::Low,
            _ => Quality::High,
        }
    }

    pub fn gif_style(&self) -> GifStyle {
        GifStyle { calm: self.preferences().is_on(&REDUCE_MOTION), ..GifStyle::default() }
    }

    /// From 0 to 1.
    pub fn volume(&self) -> f32 {
        self.preferences().number(&VOLUME).unwrap_or(0.0) as f32 / 100.0
    }

    /// Flips one of the app's switches.
    pub fn toggle(&mut self, spec: &OptionSpec) {
        self.profile.choose(Scope::App, spec, Stored::Switch(!self.preferences().is_on(spec)));
    }

    /// The menu row of an option, as it now stands.
    pub fn option_row<Id>(&self, id: Id, scope: Scope, spec: &OptionSpec) -> Row<Id> {
        let mut row = spec.row(id, self.profile.options(scope).value(spec));
        if scope == Scope::App && spec.key == QUALITY.key && self.preferences().word(spec) == "auto" {
            row.widget = Widget::Stepper(format!("Auto ({})", self.quality().label()));
        }
        row
    }

    /// Carries out what the player did to such a row.
    pub fn adjust(&mut self, scope: Scope, spec: &OptionSpec, act: &Act) {
        if let Some(value) = self.adjusted(spec, &self.profile.options(scope).value(spec).clone(), act) {
            self.profile.choose(scope, spec, value);
        }
    }

    /// The value that `act` makes of `value`, if another, with a sound for a change and a word for a refusal.
    pub fn adjusted(&mut self, spec: &OptionSpec, value: &Stored, act: &Act) -> Option<Stored> {
        let new =
            spec.after(value, act).inspect_err(|_| self.tell(format!("{} takes {}.", spec.label, spec.accepted())));
        new.ok().flatten().inspect(|_| self.cues.push(sounds::CHANGE.cue()))
    }

    pub fn best(&self, table: Option<ScoreTable>) -> Option<u32> {
        self.profile.scores()?.best(table?.key)
    }

    /// What a view needs to know, outside any match.
    pub fn hud(&self, scope: Scope) -> Hud<'_> {
        let bindings = [scope, Scope::App].map(|scope| self.profile.bindings(scope));
        Hud {
            best: None,
            bindings,
            keymap: &self.devices.keymap,
            pad: self.devices.pad_was_last(),
            mouse: false,
            live: false,
        }
    }
}
