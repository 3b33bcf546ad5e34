//! Bytes as one line of text for a chat.
//!
//! It is a mark, a digit for the version, a dash, and then base 32: a byte that counts its groups of five bytes, the
//! bytes, zeros to fill the last group but four, and four bytes of a hash of all before them. Only letters and digits
//! count, and it says where it ends, so it reads the same whatever a chat program has put in it or around it.

use data_encoding::BASE32_NOPAD;

/// The bytes of a group, and the characters that they become.
const GROUP: (usize, usize) = (5, 8);
const SEAL: usize = 4;

/// A kind of code.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    /// In capitals.
    pub mark: &'static str,
    pub version: char,
    /// The most characters that are searched for one.
    pub most_text: usize,
}

/// The later ones got further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodeFault {
    TooLong,
    Missing,
    Newer,
    Cut,
    Garbled,
}

fn seal_of(body: &[u8]) -> [u8; SEAL] {
    *blake3::hash(body).as_bytes().first_chunk().expect("a hash is longer than a seal")
}

/// `letters` are all that follow the version.
fn unseal(letters: &[u8]) -> Result<Vec<u8>, CodeFault> {
    let groups = |count: usize| {
        let letters = letters.get(..count * GROUP.1).ok_or(CodeFault::Cut)?;
        BASE32_NOPAD.decode(letters).map_err(|_| CodeFault::Garbled)
    };
    let bytes = groups(usize::from(groups(1)?[0]).max(1))?;
    let (body, seal) = bytes.split_at(bytes.len() - SEAL);
    if seal == seal_of(body) { Ok(body[1..].into()) } else { Err(CodeFault::Garbled) }
}

impl Code {
    /// Gives nothing for more bytes than a code can count.
    pub fn write(self, content: &[u8]) -> Option<String> {
        let groups = (1 + content.len() + SEAL).div_ceil(GROUP.0);
        let mut bytes = [&[u8::try_from(groups).ok()?], content].concat();
        bytes.resize(groups * GROUP.0 - SEAL, 0);
        bytes.extend(seal_of(&bytes));
        Some(format!("{}{}-{}", self.mark, self.version, BASE32_NOPAD.encode(&bytes)).to_lowercase())
    }

    /// The bytes of the first sound one in `text`, perhaps with zeros after them.
    pub fn read(self, text: &str) -> Result<Vec<u8>, CodeFault> {
        if text.chars().nth(self.most_text).is_some() {
            return Err(CodeFault::TooLong);
        }
        let letters = text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
        let mut furthest = CodeFault::Missing;
        for (at, _) in letters.match_indices(self.mark) {
            let rest = &letters[at + self.mark.len()..];
            let outcome = match rest.chars().next() {
                Some(version) if version == self.version => unseal(&rest.as_bytes()[1..]),
                Some(version) if version.is_ascii_digit() && version > self.version => Err(CodeFault::Newer),
                _ => Err(CodeFault::Missing),
            };
            match outcome {
                Ok(bytes) => return Ok(bytes),
                Err(fault) => furthest = furthest.max(fault),
            }
        }
        Err(furthest)
    }
}
