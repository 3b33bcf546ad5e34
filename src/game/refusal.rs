//! Why a match did not start, in words.

use std::fmt::{self, Display};

use crate::sim::{Flaw, SetupError};
use crate::storage::StorageError;
use crate::text::phrase;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The options make no match, or the setup is not one of this game.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    File(#[from] StorageError),
}

impl StartError {
    pub fn refused(why: impl Into<String>) -> Self {
        Self::Refused(why.into())
    }
}

impl std::error::Error for SetupError {}

impl Display for SetupError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key;
        let flaw = match *self.flaw {
            Flaw::Outside { ref value, ref min, ref max } => {
                phrase!("flaw-outside", key = key, value = value, min = min, max = max)
            }
            Flaw::NotAmong { value, allowed } => {
                let allowed = allowed.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
                phrase!("flaw-not-among", key = key, value = value, allowed = allowed)
            }
            Flaw::Fraction => phrase!("flaw-fraction", key = key),
            Flaw::Count { count, min, max } => phrase!("flaw-count", key = key, count = count, min = min, max = max),
            Flaw::Length { count, min, max } => phrase!("flaw-length", key = key, count = count, min = min, max = max),
            Flaw::OffField { point: [x, y], size: [width, height] } => {
                phrase!("flaw-off-field", key = key, x = x, y = y, width = width, height = height)
            }
            Flaw::Unplayable { from } => phrase!("flaw-unplayable", level = from),
        };
        match self.within {
            Some((list, number)) => phrase!("flaw-within", list = list, number = number, flaw = flaw).fmt(out),
            None => flaw.fmt(out),
        }
    }
}
