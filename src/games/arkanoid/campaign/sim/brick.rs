//! The kinds of brick.

use crate::sim::ticks;

/// How long a regenerating brick takes to regain a hit.
const HEALING_TICKS: u32 = ticks(4);
const MOST_HEALED: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing breaks it.
    Wall,
    /// Only an energy ball breaks it.
    Shield,
    /// The same, and a ball leaves it in any direction.
    Chaos,
    Armoured,
    /// It is not drawn until a hit makes it armoured.
    Hidden,
    Regenerating,
    /// With its colour, from 0 to 7.
    Plain(u8),
    Explosive,
    Growing,
    /// Nothing breaks it, and a switch opens it. With its number, from 0.
    Door(u8),
    /// It falls when it is hit, or when the brick under it goes.
    Stone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub kind: Kind,
    /// How many more it takes.
    pub hits: u8,
    pub points: u32,
    /// Ticks since it appeared, was hit or regained a hit.
    pub age: u32,
}

impl Brick {
    /// The brick that a letter of a level stands for.
    pub fn of(letter: u8) -> Option<Self> {
        let (kind, hits, points_a_hit) = match letter {
            b'E' => (Kind::Wall, 1, 0),
            b'#' => (Kind::Shield, 1, 1000),
            b'@' => (Kind::Chaos, 1, 1000),
            b'a'..=b'c' => (Kind::Armoured, letter - b'a' + 1, 100),
            b'v' => (Kind::Hidden, 4, 100),
            b'x'..=b'z' => (Kind::Regenerating, letter - b'x' + 1, 200),
            b'd'..=b'k' | b'F'..=b'K' => (Kind::Plain(letter.to_ascii_lowercase() - b'd'), 1, 100),
            b'*' => (Kind::Explosive, 1, 200),
            b'!' => (Kind::Growing, 1, 200),
            b'A'..=b'C' => (Kind::Door(letter - b'A'), 1, 0),
            b'o' => (Kind::Stone, 1, 150),
            _ => return None,
        };
        Some(Self { kind, hits, points: points_a_hit * u32::from(hits), age: 0 })
    }

    /// Whether it must go for its level to be won.
    pub fn is_breakable(&self) -> bool {
        !matches!(self.kind, Kind::Wall | Kind::Shield | Kind::Chaos | Kind::Door(_))
    }

    /// Whether even an energy ball bounces off it.
    pub fn stops_all(&self) -> bool {
        matches!(self.kind, Kind::Wall | Kind::Door(_))
    }

    /// Whether LBreakout and version 1 of our own format have it.
    pub fn is_classic(&self) -> bool {
        !matches!(self.kind, Kind::Door(_) | Kind::Stone)
    }

    pub(super) fn grow_older(&mut self) {
        self.age = self.age.saturating_add(1);
        if self.kind == Kind::Regenerating && self.age >= HEALING_TICKS && self.hits < MOST_HEALED {
            self.hits += 1;
            self.age = 0;
        }
    }

    /// Takes a hit that does not break it.
    pub(super) fn dent(&mut self) {
        self.hits -= 1;
        self.age = 0;
        if self.kind == Kind::Hidden {
            self.kind = Kind::Armoured;
        }
    }
}
