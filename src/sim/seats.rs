//! Seats, the teams that they form, and how a match ends for them.

use serde::{Deserialize, Serialize};

/// A match has from one to this many seats, whose indices count from 0.
pub const MAX_SEATS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    A,
    B,
    C,
    D,
}

impl Team {
    pub fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::C => "C",
            Self::D => "D",
        }
    }
}

/// Some of a match's seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(u8);

impl Side {
    pub const fn of(seat: usize) -> Self {
        Self(1 << seat)
    }

    /// A seat with its team-mates, given the team of each seat.
    pub fn around(seat: usize, teams: &[Option<Team>]) -> Self {
        (0..teams.len())
            .filter(|&other| other == seat || (teams[seat].is_some() && teams[other] == teams[seat]))
            .collect()
    }

    pub fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The seats that are in both.
    #[must_use]
    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// In the order of their indices.
    pub fn seats(self) -> impl Iterator<Item = usize> + Clone {
        (0..MAX_SEATS).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<usize> for Side {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::of(seat).0))
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solo run is over.
    Over,
    Won(Side),
    Draw,
}

impl Outcome {
    pub const fn won_by(seat: usize) -> Self {
        Self::Won(Side::of(seat))
    }

    /// The seats that won, counted from 1 as files and reports count them.
    pub fn winners(outcome: Option<Self>) -> Vec<usize> {
        let Some(Self::Won(side)) = outcome else { return Vec::new() };
        side.seats().map(|seat| seat + 1).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_is_a_team_or_a_seat_that_has_none() {
        let teams = [Some(Team::A), None, Some(Team::B), None, None, None, Some(Team::B), Some(Team::A)];
        let winners = |seat| Outcome::winners(Some(Outcome::Won(Side::around(seat, &teams))));
        assert_eq!([0, 1, 6].map(winners), [vec![1, 8], vec![2], vec![3, 7]]);
    }
}
