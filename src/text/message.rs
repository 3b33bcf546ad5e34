//! Naming a message, and filling in its values.

use std::borrow::Cow;
use std::fmt::{self, Display};

use arrayvec::ArrayVec;
use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Pattern, PatternElement};

use super::Value;
use super::language::{Language, Path, Piece};

const MOST_VALUES: usize = 6;

/// A message, which reads as its text in the player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    attribute: &'static str,
}

/// The message written as `id` or `id.attribute`. A test finds each call, and checks that there is such a message.
pub const fn msg(path: &'static str) -> Message {
    let mut at = 0;
    while at < path.len() {
        if path.as_bytes()[at] == b'.' {
            return Message { id: path.split_at(at).0, attribute: path.split_at(at + 1).1 };
        }
        at += 1;
    }
    Message { id: path, attribute: "" }
}

/// A message with values, as in `phrase!("best", score = 120)`.
macro_rules! phrase {
    ($path:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::msg($path)$(.with(stringify!($name), $value))+
    };
}
pub(crate) use phrase;

impl Message {
    pub fn id(self) -> &'static str {
        self.id
    }

    /// The message itself, without any attribute.
    #[must_use]
    pub const fn label(self) -> Self {
        Self { attribute: "", ..self }
    }

    /// The line that explains it: the attribute that it names, or else `.help`.
    #[must_use]
    pub const fn help(self) -> Self {
        Self { attribute: if self.attribute.is_empty() { "help" } else { self.attribute }, ..self }
    }

    /// One of a family whose attributes the code works out, such as the names of keys.
    #[must_use]
    pub const fn member(self, attribute: &'static str) -> Self {
        Self { attribute, ..self }
    }

    /// The member of its family that reads as `english`, for content whose file has its name in English.
    pub fn member_reading(self, english: &str) -> Option<Self> {
        let family = Language::english().bundle.get_message(self.id)?;
        let reads_so = |pattern: &Pattern<&str>| pattern.elements == [PatternElement::TextElement { value: english }];
        family.attributes().find(|member| reads_so(member.value())).map(|member| self.member(member.id()))
    }

    /// Empty if there is no such message, or if it needs values.
    pub fn text(self) -> &'static str {
        match Language::current().template(self.path()) {
            Some([Piece::Text(text)]) => text,
            _ => "",
        }
    }

    pub fn with<'a>(self, name: &'static str, value: impl Into<Value<'a>>) -> Phrase<'a> {
        Phrase { message: self, values: ArrayVec::new() }.with(name, value)
    }

    fn path(self) -> Path {
        (self.id, self.attribute)
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(out)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text().into()
    }
}

impl From<Message> for Cow<'static, str> {
    fn from(message: Message) -> Self {
        message.text().into()
    }
}

/// A message with its values.
#[derive(Debug)]
pub struct Phrase<'a> {
    message: Message,
    values: ArrayVec<(&'static str, Value<'a>), MOST_VALUES>,
}

impl<'a> Phrase<'a> {
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.values.push((name, value.into()));
        self
    }
}

impl Display for Phrase<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (language, path) = (Language::current(), self.message.path());
        if let Some(pieces) = language.template(path) {
            return pieces.iter().try_for_each(|piece| match piece {
                Piece::Text(text) => out.write_str(text),
                Piece::Value(name) => {
                    let value = self.values.iter().find(|(known, _)| known == name);
                    debug_assert!(value.is_some(), "{:?} lacks {name}", self.message);
                    value.map_or(Ok(()), |(_, value)| value.fmt(out))
                }
            });
        }
        let Some(pattern) = language.pattern(path) else { return Ok(()) };
        let values: FluentArgs<'_> = self.values.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
        let mut lacking = Vec::new();
        language.bundle.write_pattern(out, pattern, Some(&values), &mut lacking)?;
        debug_assert!(lacking.is_empty(), "{:?} lacks {lacking:?}", self.message);
        Ok(())
    }
}

impl From<Phrase<'_>> for String {
    fn from(phrase: Phrase<'_>) -> Self {
        phrase.to_string()
    }
}

impl From<Phrase<'_>> for Cow<'static, str> {
    fn from(phrase: Phrase<'_>) -> Self {
        phrase.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_explained_by_its_help_or_by_the_attribute_that_it_names() {
        assert_eq!((msg("quit").text(), msg("quit").help().text()), ("Quit", "Close Carom."));
        let back = msg("back.to-games");
        assert_eq!((back.id(), back.label().text()), ("back", "Back"));
        assert_eq!(back.help().text(), "Return to the list of games.");
    }

    #[test]
    fn a_value_stays_text_whatever_it_looks_like() {
        assert_eq!(phrase!("action-of-seat", seat = 2, action = "{ quit }").to_string(), "Player 2: { quit }");
    }
}
