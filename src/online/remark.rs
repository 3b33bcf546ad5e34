//! What people say in a room.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Allowance;
use crate::text::{Message, msg, plain};

/// Each is sent as its place in this list, and read in the reader's own language.
pub const PHRASES: [Message; 8] = [
    msg("phrase-hello"),
    msg("phrase-luck"),
    msg("phrase-nice"),
    msg("phrase-oops"),
    msg("phrase-wait"),
    msg("phrase-good-game"),
    msg("phrase-again"),
    msg("phrase-bye"),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    Text(String),
    Phrase(u8),
}

impl Remark {
    /// The most characters of a text.
    pub const MAX_TEXT: usize = 160;
    /// How many one may make, and how many the host passes on, which allows for their bunching on the way.
    pub const SAID: Allowance = Allowance::new(5.0, 1.0);
    pub(super) const HEARD: Allowance = Allowance::new(7.0, 1.0);

    pub fn is_sound(&self) -> bool {
        match self {
            Self::Text(text) => (1..=Self::MAX_TEXT).contains(&text.chars().count()),
            Self::Phrase(index) => usize::from(*index) < PHRASES.len(),
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => plain(text),
            Self::Phrase(index) => PHRASES.get(usize::from(*index)).map_or("", |phrase| phrase.text()).into(),
        }
    }
}
