//! How a game describes itself to the app.

use super::{Action, Choice, Kind, Match, OptionSpec, Options};
use crate::scene::{Rect, Sound};
use crate::sim::SetupError;

pub type Started = Result<Box<dyn Match>, SetupError>;

/// An entry in the registry. Its menus, options, bindings, scores and commands all come from this.
#[derive(Debug)]
pub struct Game {
    /// Its name on the command line and in files.
    pub id: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// The rules in a sentence or two, for About.
    pub summary: &'static str,
    /// The rules in full, as headings and paragraphs.
    pub rules: &'static [(&'static str, &'static str)],
    pub options: &'static [OptionSpec],
    /// Options of the app's own that its menu offers too.
    pub shortcuts: &'static [OptionSpec],
    pub actions: &'static [Action],
    pub sounds: &'static [&'static Sound],
    pub tables: &'static [ScoreTable],
    /// The part of the stage that is its field, without any panel.
    pub field: Rect,
    /// What kind of match the options make, or why they make none.
    pub plan: fn(&Options) -> Result<Plan, SetupError>,
    pub start: fn(&Options, &Start) -> Started,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Game {
    /// Starts a match in which the expert computer takes each human's seat, under unchanged rules.
    pub fn unattended(&self, options: &Options, seed: u64) -> Result<Box<dyn Match>, SetupError> {
        let mut seats = (self.plan)(options)?.seats;
        seats.iter_mut().filter(|seat| seat.is_human()).for_each(|seat| seat.player = Player::Computer(Level::Expert));
        (self.start)(options, &Start { seed, seats })
    }
}

/// One list of high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    /// Its name in the scores file.
    pub key: &'static str,
    pub label: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// What the screen calls it.
    pub name: String,
}

impl Seat {
    /// The kind of an option that says who plays a seat.
    pub const KIND: Kind = Kind::Choice(&[
        Choice::new("human", "Human"),
        Choice::new("easy", "Easy computer"),
        Choice::new("medium", "Medium computer"),
        Choice::new("hard", "Hard computer"),
        Choice::new("expert", "Expert computer"),
    ]);

    /// The seat at `index`, played as the value of such an option says.
    pub fn new(index: usize, word: &str) -> Self {
        let level = match word {
            "easy" => Level::Easy,
            "medium" => Level::Medium,
            "hard" => Level::Hard,
            "expert" => Level::Expert,
            _ => return Self { player: Player::Human, name: format!("Player {}", index + 1) },
        };
        Self { player: Player::Computer(level), name: format!("Computer · {level:?}") }
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }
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
}

/// What the app needs to know about a match.
#[derive(Clone, Debug)]
pub struct Plan {
    pub seats: Vec<Seat>,
    /// What the card says the players are to do.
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
    pub seed: u64,
    pub seats: Vec<Seat>,
}
