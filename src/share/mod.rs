//! Share codes: a level, a rule set or a challenge as one line of text. `docs/files.md` describes the format.

mod dare;
mod figures;

use std::io::{Read, Write};
use std::str::FromStr;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::storage::{Code, CodeFault};
use crate::text::{Grouped, msg, phrase};
pub use dare::Dare;

/// The most characters of a code or a link, which is what the strictest chat programs allow a message.
pub const MOST_CHARACTERS: usize = 2000;
/// The most bytes that a code unpacks to.
const MOST_BYTES: usize = 256 << 10;
const CODE: Code = Code { mark: "CAROMSHARE", version: '1', most_text: 10 * MOST_CHARACTERS };

/// In postcard, so any change but a new last variant makes another version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shared {
    /// A file of levels, by its name and its text.
    Levels {
        game: String,
        name: String,
        #[serde(with = "figures")]
        text: String,
    },
    Rules {
        game: String,
        name: String,
        options: Vec<(String, String)>,
    },
    Dare(Dare),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error("{}", phrase!("share-error.large", limit = Grouped(MOST_CHARACTERS as u32)))]
    TooLarge,
    #[error("{}", msg("share-error.long"))]
    TooLong,
    #[error("{}", msg("share-error.missing"))]
    Missing,
    #[error("{}", msg("share-error.newer"))]
    Newer,
    #[error("{}", msg("share-error.cut"))]
    Cut,
    #[error("{}", msg("share-error.garbled"))]
    Garbled,
}

impl Shared {
    /// The id of the game that it is for.
    pub fn game(&self) -> &str {
        let (Self::Levels { game, .. } | Self::Rules { game, .. } | Self::Dare(Dare { game, .. })) = self;
        game
    }

    /// The code, as a link to the browser build at `page` if there is one and there is room for it.
    pub fn code(&self, page: Option<&str>) -> Result<String, ShareError> {
        let pack = || {
            let bytes = postcard::to_stdvec(self).ok().filter(|bytes| bytes.len() <= MOST_BYTES)?;
            let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
            packer.write_all(&bytes).ok()?;
            CODE.write(&packer.finish().ok()?)
        };
        let code = pack().ok_or(ShareError::TooLarge)?;
        let link = page.map(|page| format!("{page}#{code}"));
        link.into_iter().chain([code]).find(|line| line.len() <= MOST_CHARACTERS).ok_or(ShareError::TooLarge)
    }
}

impl FromStr for Shared {
    type Err = ShareError;

    fn from_str(text: &str) -> Result<Self, ShareError> {
        let packed = CODE.read(text).map_err(|fault| match fault {
            CodeFault::TooLong => ShareError::TooLong,
            CodeFault::Missing => ShareError::Missing,
            CodeFault::Newer => ShareError::Newer,
            CodeFault::Cut => ShareError::Cut,
            CodeFault::Garbled => ShareError::Garbled,
        })?;
        let (mut unpacker, mut bytes) = (DeflateDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1), Vec::new());
        if unpacker.read_to_end(&mut bytes).map_err(|_| ShareError::Garbled)? > MOST_BYTES {
            return Err(ShareError::TooLong);
        }
        postcard::from_bytes(&bytes).map_err(|_| ShareError::Garbled)
    }
}
