//! Options with the type of what they mean, so that no game reads a word.

use std::ops::Deref;

use super::{Choice, Condition, Kind, OptionSpec, Span, Stored, Unit};
use crate::text::Message;

/// The words that an option takes, and what each means. [`choices!`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Choices<T: 'static> {
    pub words: &'static [Choice],
    pub meanings: &'static [T],
}

/// Takes a line of `"word", label => meaning;` for each choice.
#[macro_export]
#[doc(hidden)]
macro_rules! choices {
    ($($word:literal, $label:expr => $meaning:expr;)+) => {
        $crate::game::Choices {
            words: const { &[$($crate::game::Choice::new($word, $label)),+] },
            meanings: const { &[$($meaning),+] },
        }
    };
}
pub use choices;

impl<T: Copy + PartialEq> Choices<T> {
    pub fn meaning(&self, word: &str) -> Option<T> {
        self.words.iter().position(|choice| choice.value == word).map(|index| self.meanings[index])
    }

    pub fn choice(&self, meaning: T) -> Choice {
        self.words[self.meanings.iter().position(|&known| known == meaning).expect("it is one of the choices")]
    }
}

/// An option whose value reads as a `T`. Each takes its key, its label, and its default as it would be typed.
#[derive(Debug)]
pub struct Typed<T: 'static> {
    pub spec: OptionSpec,
    meanings: &'static [T],
    /// Gives nothing for a value that the option does not take.
    read: fn(&Self, &Stored) -> Option<T>,
}

impl<T> Deref for Typed<T> {
    type Target = OptionSpec;

    fn deref(&self) -> &OptionSpec {
        &self.spec
    }
}

const fn spec(key: &'static str, label: Message, default: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { key, label, default, kind, applies: None, in_menu: true, presets: &[], is_mode: false, special: None }
}

fn number(value: &Stored) -> Option<f64> {
    if let Stored::Number(number) = value { Some(*number) } else { None }
}

impl<T> Typed<T> {
    /// Leaves it out of the game's menu, since one of the game's own pages sets it.
    #[must_use]
    pub const fn on_a_page(mut self) -> Self {
        self.spec.in_menu = false;
        self
    }

    /// Has it apply only while the option `key` has one of the `values`.
    #[must_use]
    pub const fn when(mut self, key: &'static str, values: &'static [&'static str]) -> Self {
        self.spec.applies = Some(Condition { key, values });
        self
    }

    /// Gives it another default under each of some presets.
    #[must_use]
    pub const fn under(mut self, presets: &'static [(&'static str, &'static str)]) -> Self {
        self.spec.presets = presets;
        self
    }

    /// Has any value but its default make a kind of match that one of the game's own pages starts.
    #[must_use]
    pub const fn as_a_mode(mut self) -> Self {
        self.spec.is_mode = true;
        self.on_a_page()
    }

    /// The same for only one of its words. It stays in the menu.
    #[must_use]
    pub const fn special_as(mut self, word: &'static str) -> Self {
        self.spec.special = Some(word);
        self
    }

    pub fn read(&self, value: &Stored) -> T {
        (self.read)(self, value).expect("an option holds only values that it takes")
    }
}

impl<T: Copy + PartialEq> Typed<T> {
    pub const fn choice(key: &'static str, label: Message, default: &'static str, choices: Choices<T>) -> Self {
        Self {
            spec: spec(key, label, default, Kind::Choice(choices.words)),
            meanings: choices.meanings,
            read: |option, value| if let Stored::Word(word) = value { option.choices().meaning(word) } else { None },
        }
    }

    fn choices(&self) -> Choices<T> {
        Choices { words: if let Kind::Choice(words) = self.kind { words } else { &[] }, meanings: self.meanings }
    }

    /// The value of a choice that has this meaning.
    pub fn value_for(&self, meaning: T) -> Stored {
        Stored::Word(self.choices().choice(meaning).value)
    }
}

impl Typed<bool> {
    pub const fn switch(key: &'static str, label: Message, default: &'static str) -> Self {
        Self {
            spec: spec(key, label, default, Kind::Switch),
            meanings: &[],
            read: |_, value| if let Stored::Switch(on) = value { Some(*on) } else { None },
        }
    }
}

impl Typed<u32> {
    pub const fn whole(key: &'static str, label: Message, default: &'static str, span: Span, unit: Unit) -> Self {
        Self {
            spec: spec(key, label, default, Kind::Number(span, unit)),
            meanings: &[],
            read: |_, value| Some(number(value)? as u32),
        }
    }
}

impl Typed<f32> {
    pub const fn real(key: &'static str, label: Message, default: &'static str, span: Span, unit: Unit) -> Self {
        Self {
            spec: spec(key, label, default, Kind::Number(span, unit)),
            meanings: &[],
            read: |_, value| Some(number(value)? as f32),
        }
    }
}

impl Typed<Option<u32>> {
    /// A whole number, or a `word` that reads as `None`.
    pub const fn whole_or(key: &'static str, label: Message, default: &'static str, span: Span, word: Choice) -> Self {
        Self {
            spec: spec(key, label, default, Kind::NumberOrWord(span, word)),
            meanings: &[],
            read: |_, value| if let Stored::Word(_) = value { Some(None) } else { Some(Some(number(value)? as u32)) },
        }
    }
}

impl Typed<String> {
    /// At most `limit` characters.
    pub const fn text(key: &'static str, label: Message, default: &'static str, limit: usize) -> Self {
        Self {
            spec: spec(key, label, default, Kind::Text(limit)),
            meanings: &[],
            read: |_, value| if let Stored::Text(text) = value { Some(text.clone()) } else { None },
        }
    }

    /// The name or the path of a level.
    pub const fn level(key: &'static str, label: Message, default: &'static str) -> Self {
        Self { spec: spec(key, label, default, Kind::Level), ..Self::text(key, label, default, 0) }
    }
}
