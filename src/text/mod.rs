//! The words that a player reads, as Fluent messages from `assets/text`.

mod language;
mod message;

pub(crate) use message::phrase;
pub use message::{Message, Phrase, Value, msg};

/// The start of something that a player typed, short enough for a message.
pub fn excerpt(text: &str) -> String {
    text.char_indices().nth(40).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}
