//! The words that a player reads, as Fluent messages from `assets/text`.

mod language;
mod message;
mod plain;
mod pseudo;
mod value;

pub use language::Language;
pub(crate) use message::phrase;
pub use message::{Message, Phrase, msg};
pub use plain::{is_unprintable, plain};
pub use value::{Day, Decimal, Grouped, Minutes, Value};

/// An error, which reads as a clause, as a sentence of its own.
pub fn sentence(clause: impl std::fmt::Display) -> String {
    phrase!("sentence", clause = clause.to_string()).into()
}

/// Letter case is ignored.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The start of something that a player typed, short enough for a message.
pub fn excerpt(text: &str) -> String {
    text.char_indices().nth(40).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}
