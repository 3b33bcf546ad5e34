//! How a game describes itself to the app.

use std::sync::Arc;

use super::{Advance, Match, OptionSpec, Options, Player, Seat, Skill, StartError};
use crate::storage::Store;
use crate::text::{Message, phrase};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::input::Action;
use crate::scene::{Rect, Sound};

pub type Started = Result<Box<dyn Match>, StartError>;

/// A setup in the form that starts a match.
pub fn encode(setup: &impl Serialize) -> Result<Arc<str>, StartError> {
    Ok(serde_json::to_string(setup).map_err(|error| StartError::refused(error.to_string()))?.into())
}

pub fn decode<T: DeserializeOwned>(setup: &str) -> Result<T, StartError> {
    serde_json::from_str(setup)
        .map_err(|error| StartError::refused(phrase!("setup-unreadable", cause = error.to_string())))
}

/// Its menus, options, bindings, scores and commands all come from this.
#[derive(Debug)]
pub struct Game {
    /// Its name on the command line and in files.
    pub id: &'static str,
    /// With a tagline as its help.
    pub title: Message,
    /// The rules in a sentence or two, for About.
    pub summary: Message,
    /// The rules in full: each is a heading, with a paragraph as its help.
    pub rules: &'static [Message],
    /// How it is played with fingers.
    pub by_touch: Message,
    pub options: &'static [OptionSpec],
    /// Options of the app's own that its menu offers too.
    pub shortcuts: &'static [OptionSpec],
    pub actions: &'static [Action],
    /// Some may be made from data, which is why this is a function.
    pub sounds: fn() -> Vec<&'static Sound>,
    pub tables: &'static [ScoreTable],
    /// The part of the stage that is its field, without any panel.
    pub field: Rect,
    /// How far down the stage notices start during a match, to be clear of what a player must see.
    pub notices_top: f32,
    /// What kind of match the options make, or why they make none.
    pub plan: fn(&Options) -> Result<Plan, StartError>,
    /// Turns options and files into all that a match needs besides its seed, as JSON.
    pub setup: fn(&Options, &Start) -> Result<Arc<str>, StartError>,
    /// Starts a match from that, whether it was just made or comes from a replay.
    pub start: fn(&Arc<str>, &Start) -> Started,
    /// Raised by any change of the rules. A recording keeps its own, which its simulation is given.
    pub rules_version: u32,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Game {
    pub fn begin(&self, options: &Options, start: &Start) -> Started {
        (self.start)(&(self.setup)(options, start)?, start)
    }

    /// Starts a match in which the expert computer takes each human's seat, under unchanged rules.
    pub fn unattended(&self, options: &Options, seed: u64, store: &Store) -> Started {
        let mut seats = (self.plan)(options)?.seats;
        for seat in seats.iter_mut().filter(|seat| seat.is_human()) {
            seat.player = Player::Computer(Skill::Expert);
        }
        self.begin(options, &Start { store: store.clone(), ..Start::new(self, seed, seats) })
    }
}

/// One list of high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    /// Its name in the scores file.
    pub key: &'static str,
    pub label: Message,
}

/// What the pointer does during play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PointerUse {
    #[default]
    Free,
    /// The left button drags the window.
    Handle,
    /// It steers the first seat, hidden and kept within this part of the stage.
    Steers(Rect),
    /// It aims for whoever is on turn, and works the game's own buttons.
    Aims,
}

impl PointerUse {
    /// Whether the mouse is one of the controls.
    pub fn plays(self) -> bool {
        matches!(self, Self::Steers(_) | Self::Aims)
    }
}

/// What the app needs to know about a match.
#[derive(Clone, Debug)]
pub struct Plan {
    pub seats: Vec<Seat>,
    /// What the card says the players are to do. If it has two lines, the first is the card's title.
    pub goal: String,
    pub pointer: PointerUse,
    /// Where the first seat's score belongs, if a person plays it.
    pub table: Option<ScoreTable>,
}

impl Plan {
    /// The indices of the seats that people play.
    pub fn humans(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_human())
    }
}

/// What starts a match, besides its options.
#[derive(Clone, Debug)]
pub struct Start {
    /// The version of the game's rules to play by.
    pub rules: u32,
    pub seed: u64,
    pub seats: Vec<Seat>,
    /// Where the player's own levels are.
    pub store: Store,
    /// The text of an unsaved level, to play in place of the one that the options name.
    pub draft: Option<Arc<str>>,
    /// How far the player is in each set of levels.
    pub progress: Vec<Advance>,
    /// Whether its people are at several machines.
    pub is_online: bool,
}

impl Start {
    /// Under today's rules.
    pub fn new(game: &Game, seed: u64, seats: Vec<Seat>) -> Self {
        Self {
            rules: game.rules_version,
            seed,
            seats,
            store: Store::memory(),
            draft: None,
            progress: Vec::new(),
            is_online: false,
        }
    }
}
