//! Levels as files: their format, the built-in ones, and the player's folder.

pub mod format;
mod library;

pub use library::{
    ANY, BUILT_IN, BuiltIn, RANDOM, add, choice_of, file_name, find, furnish, import, own_files, path_for, recognise,
    save_as, title,
};
