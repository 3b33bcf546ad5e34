//! Levels as files: their format, the built-in ones, and the player's folder; and making them ready for a match.

pub mod format;
mod library;
mod places;
mod series;
mod survey;

pub use library::{
    ANY, BUILT_IN, BuiltIn, RANDOM, adopt, built_in, choice_of, describe, furnish, import, own_files, recognise,
};
pub use places::{another_start, for_match, is_dry};
pub use series::{random, series};
