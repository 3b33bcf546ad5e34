//! The line of text that gets somebody into a room.
//!
//! It is `carom1-` and then base 32: a byte that counts its groups of five bytes, the invite in postcard, zeros to fill
//! the last group but four, and four bytes of a hash of all before them. Only letters and digits count, and it says
//! where it ends, so it reads the same whatever a chat program has put in it or around it.

use std::fmt::{self, Display};
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::link::Address;
use crate::text::msg;

const MARK: &str = "CAROM";
const VERSION: char = '1';
/// The bytes of a group, and the characters that they become.
const GROUP: (usize, usize) = (5, 8);
const SEAL: usize = 4;

pub type Secret = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub address: Address,
    pub secret: Secret,
}

/// The later ones got further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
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

    /// `code` is all that follows the version.
    fn decode(code: &[u8]) -> Result<Self, InviteError> {
        let groups = |count: usize| {
            let letters = code.get(..count * GROUP.1).ok_or(InviteError::Cut)?;
            BASE32_NOPAD.decode(letters).map_err(|_| InviteError::Garbled)
        };
        let bytes = groups(usize::from(groups(1)?[0]).max(1))?;
        let (body, seal) = bytes.split_at(bytes.len() - SEAL);
        if seal != seal_of(body) {
            return Err(InviteError::Garbled);
        }
        let invite: Self = postcard::from_bytes(&body[1..]).map_err(|_| InviteError::Garbled)?;
        if invite.address.is_sound() { Ok(invite) } else { Err(InviteError::Garbled) }
    }
}

fn seal_of(body: &[u8]) -> [u8; SEAL] {
    *blake3::hash(body).as_bytes().first_chunk().expect("a hash is longer than a seal")
}

impl Display for Invite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_extend(self, vec![0]).map_err(|_| fmt::Error)?;
        let groups = (bytes.len() + SEAL).div_ceil(GROUP.0);
        bytes[0] = groups as u8;
        bytes.resize(groups * GROUP.0 - SEAL, 0);
        bytes.extend(seal_of(&bytes));
        out.write_str(&format!("{MARK}{VERSION}-{}", BASE32_NOPAD.encode(&bytes)).to_lowercase())
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        if text.chars().nth(Self::MAX_TEXT).is_some() {
            return Err(InviteError::TooLong);
        }
        let letters = text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
        let mut furthest = InviteError::Missing;
        for (at, _) in letters.match_indices(MARK) {
            let rest = &letters[at + MARK.len()..];
            let outcome = match rest.chars().next() {
                Some(VERSION) => Self::decode(&rest.as_bytes()[1..]),
                Some('2'..='9') => Err(InviteError::Newer),
                _ => Err(InviteError::Missing),
            };
            match outcome {
                Ok(invite) => return Ok(invite),
                Err(error) => furthest = furthest.max(error),
            }
        }
        Err(furthest)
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
