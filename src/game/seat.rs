//! Who plays a seat.

use serde::{Deserialize, Serialize};

use super::{Choices, choices};
use crate::scene::{Color, theme};
use crate::sim::Team;
use crate::text::{Language, Message, msg, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Skill {
    pub fn label(self) -> Message {
        match self {
            Self::Easy => msg("skill.easy"),
            Self::Medium => msg("skill.medium"),
            Self::Hard => msg("skill.hard"),
            Self::Expert => msg("skill.expert"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this machine.
    Human,
    Computer(Skill),
    /// A person at another. No option or file has a word for it: there they are a person like any other.
    Remote,
}

impl Player {
    /// For an option that says who plays a seat. Replays hold the same words.
    pub const CHOICES: Choices<Self> = choices! {
        "human", msg("player.human") => Self::Human;
        "easy", msg("player.easy") => Self::Computer(Skill::Easy);
        "medium", msg("player.medium") => Self::Computer(Skill::Medium);
        "hard", msg("player.hard") => Self::Computer(Skill::Hard);
        "expert", msg("player.expert") => Self::Computer(Skill::Expert);
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// What the screen calls it.
    pub name: String,
    pub color: Color,
    pub team: Option<Team>,
}

impl Seat {
    /// The seat at `index`, in no team, with its usual name and colour.
    pub fn new(index: usize, player: Player) -> Self {
        let name = match player {
            Player::Human | Player::Remote => phrase!("seat-person", number = index + 1),
            Player::Computer(skill) => phrase!("seat-computer", skill = skill.label()),
        };
        Self { player, name: name.into(), color: theme::SEATS[index], team: None }
    }

    /// Whether it has the name that the seat at `index` is given in some language, and none of its own.
    pub fn has_usual_name(&self, index: usize) -> bool {
        let mut languages = [Language::current()].into_iter().chain(Language::all());
        languages.any(|language| language.speaking(|| Self::new(index, self.player).name) == self.name)
    }

    /// The same seat, with its usual name in the language that is spoken, unless it has one of its own.
    #[must_use]
    pub fn translated(self, index: usize) -> Self {
        if self.has_usual_name(index) { Self { name: Self::new(index, self.player).name, ..self } } else { self }
    }

    /// Whether a person at this machine plays it.
    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }

    pub fn is_computer(&self) -> bool {
        matches!(self.player, Player::Computer(_))
    }

    /// How well the computer plays it, from 1 for Easy to 4 for Expert. A person has 0.
    pub fn strength(&self) -> u32 {
        if let Player::Computer(skill) = self.player { skill as u32 + 1 } else { 0 }
    }

    /// The same seat, as seen from the machine that its person is at or from another.
    #[must_use]
    pub fn seen(&self, is_here: bool) -> Self {
        let person = if is_here { Player::Human } else { Player::Remote };
        Self { player: if self.is_computer() { self.player } else { person }, ..self.clone() }
    }
}
