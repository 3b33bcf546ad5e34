//! The words that a player reads, as Fluent messages from `assets/text`.

mod language;
mod message;

pub(crate) use message::phrase;
pub use message::{Message, Phrase, Value, msg};
