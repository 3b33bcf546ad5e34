//! What can be wrong with a setup, as data. `game` has the words for it.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Figures are written as a file would give them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Outside {
        value: String,
        min: String,
        max: String,
    },
    NotAmong {
        value: u32,
        allowed: &'static [u32],
    },
    /// It must be a whole number.
    Fraction,
    /// A list has too few entries, or too many.
    Count {
        count: usize,
        min: usize,
        max: usize,
    },
    /// The same for the characters of a text.
    Length {
        count: usize,
        min: usize,
        max: usize,
    },
    OffField {
        point: [u16; 2],
        size: [i32; 2],
    },
    /// No level from this one on, counted from 1, can be played.
    Unplayable {
        from: usize,
    },
}

/// Why a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError {
    /// The key of the setup or the level that is wrong, as files spell it.
    pub key: &'static str,
    /// The list that it is in, and the number of its entry there, from 1.
    pub within: Option<(&'static str, usize)>,
    pub flaw: Box<Flaw>,
}

impl SetupError {
    pub fn new(key: &'static str, flaw: Flaw) -> Self {
        Self { key, within: None, flaw: Box::new(flaw) }
    }

    #[must_use]
    pub fn within(self, list: &'static str, number: usize) -> Self {
        Self { within: Some((list, number)), ..self }
    }

    /// Refuses a `value` outside `range`, which takes care of NaN too.
    pub fn check<T: PartialOrd + Display>(key: &'static str, value: T, range: RangeInclusive<T>) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let min = range.start().to_string();
        let max = range.end().to_string();
        Err(Self::new(key, Flaw::Outside { value: value.to_string(), min, max }))
    }

    pub fn check_count(key: &'static str, count: usize, range: RangeInclusive<usize>) -> Result<(), Self> {
        if range.contains(&count) {
            return Ok(());
        }
        Err(Self::new(key, Flaw::Count { count, min: *range.start(), max: *range.end() }))
    }
}
