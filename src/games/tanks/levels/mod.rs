//! Levels as files: their format, the built-in ones, and the player's folder.

pub mod format;
mod library;

pub use library::{
    ANY, BUILT_IN, BuiltIn, OwnLevel, RANDOM, add, find, furnish, import, own_levels, path_for, recognise, save,
};
