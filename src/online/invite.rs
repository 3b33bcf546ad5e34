//! The line of text that gets somebody into a room: a code that starts `carom1-`, and holds the invite in postcard.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::link::Address;
use crate::storage::{Code, CodeFault};
use crate::text::msg;

const CODE: Code = Code { mark: "CAROM", version: '1', most_text: Invite::MAX_TEXT };

pub type Secret = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub address: Address,
    pub secret: Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("{}", msg("invite-error.long"))]
    TooLong,
    #[error("{}", msg("invite-error.missing"))]
    Missing,
    #[error("{}", msg("invite-error.newer"))]
    Newer,
    #[error("{}", msg("invite-error.cut"))]
    Cut,
    #[error("{}", msg("invite-error.garbled"))]
    Garbled,
}

impl Invite {
    /// The most characters that are searched for one.
    pub const MAX_TEXT: usize = 2000;

    /// As a link to the browser build at `page`. A browser sends nothing after the `#` to the page's server.
    pub fn link(&self, page: &str) -> String {
        format!("{page}#{self}")
    }
}

impl Display for Invite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = postcard::to_stdvec(self).ok().and_then(|bytes| CODE.write(&bytes));
        out.write_str(&code.ok_or(fmt::Error)?)
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let bytes = CODE.read(text).map_err(|fault| match fault {
            CodeFault::TooLong => InviteError::TooLong,
            CodeFault::Missing => InviteError::Missing,
            CodeFault::Newer => InviteError::Newer,
            CodeFault::Cut => InviteError::Cut,
            CodeFault::Garbled => InviteError::Garbled,
        })?;
        postcard::from_bytes(&bytes).ok().filter(|invite: &Self| invite.address.is_sound()).ok_or(InviteError::Garbled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/invite-1.txt");

    fn invite() -> Invite {
        let sockets = vec!["192.0.2.7:4000".parse().unwrap(), "[2001:db8::7]:4001".parse().unwrap()];
        let address = Address { key: [7; 32], sockets, relay: Some("https://relay.example/".parse().unwrap()) };
        Invite { address, secret: *b"sixteen bytes..." }
    }

    #[test]
    fn version_1_reads_and_is_written_the_same() {
        assert_eq!(invite().to_string(), FIXTURE.trim());
        assert_eq!(FIXTURE.parse(), Ok(invite()));
    }

    #[test]
    fn it_survives_what_a_chat_program_does_to_it() {
        let text = invite().to_string();
        let (head, tail) = text.split_at(70);
        for sent in [
            format!("\u{feff}“{text}”\r\n"),
            format!("> {head}\r\n> {tail}"),
            format!("Join my Carom game! `{head}\u{200b}\u{ad} {tail}` See you at 8"),
            invite().link("https://example.org/carom2/"),
            format!("carom1 is old, use {}", text.to_uppercase()),
        ] {
            assert_eq!(sent.parse(), Ok(invite()), "{sent}");
        }
    }

    #[test]
    fn every_cut_and_every_wrong_letter_is_named() {
        let text = invite().to_string();
        for at in "carom1-".len()..text.len() {
            assert_eq!(text[..at].parse::<Invite>(), Err(InviteError::Cut));
            let wrong = if &text[at..=at] == "a" { "b" } else { "a" };
            let error = format!("{}{wrong}{}", &text[..at], &text[at + 1..]).parse::<Invite>().unwrap_err();
            assert!(matches!(error, InviteError::Garbled | InviteError::Cut));
        }
        let errors = ["hello", &text.replace("carom1", "carom2"), &"a".repeat(2001)].map(str::parse::<Invite>);
        assert_eq!(errors, [InviteError::Missing, InviteError::Newer, InviteError::TooLong].map(Err));
    }
}
