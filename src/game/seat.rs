//! Who plays a seat.

use super::{Choice, Kind};
use crate::scene::{Color, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Skill),
}

impl Player {
    /// The value of a seat's option that means it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => ["easy", "medium", "hard", "expert"][level as usize],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// What the screen calls it.
    pub name: String,
    pub color: Color,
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
            "easy" => Skill::Easy,
            "medium" => Skill::Medium,
            "hard" => Skill::Hard,
            "expert" => Skill::Expert,
            _ => {
                return Self {
                    player: Player::Human,
                    name: format!("Player {}", index + 1),
                    color: theme::SEATS[index],
                };
            }
        };
        Self { player: Player::Computer(level), name: format!("Computer · {level:?}"), color: theme::SEATS[index] }
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }
}
