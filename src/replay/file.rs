//! The `.carom` format, which `docs/files.md` describes.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::Occasion;
use crate::sim::Team;
use crate::storage::{StorageError, Store, Trouble, check_version, too_large};
use crate::text::{msg, phrase};

pub const EXTENSION: &str = "carom";
const MAGIC: &[u8; 8] = b"CAROMREP";
const VERSION: u16 = 3;
/// Version 1 has no more seats than this, no teams, and at most one winner.
const FIRST_SEATS: usize = 6;
/// The limit for a file, and for what it unpacks to.
pub const MAX_BYTES: u64 = 64 << 20;
/// 24 hours.
pub const MAX_TICKS: u32 = 5_400_000;
const MAX_SUMMARY: u64 = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// `human`, or a skill of the computer.
    pub player: String,
    pub color: [u8; 4],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
}

/// What a list needs to know. It comes first in the file, so that a list reads nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The stem of the file that the app keeps it in.
    pub id: String,
    pub game: String,
    pub rules: u32,
    /// When it was last saved, in milliseconds since 1970.
    pub saved: i64,
    pub seed: u64,
    pub seats: Vec<Entrant>,
    pub options: BTreeMap<String, String>,
    pub ticks: u32,
    pub finished: bool,
    /// The first seat of the winning side, counted from 1.
    pub winner: Option<usize>,
    /// Its other seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allies: Vec<usize>,
    pub scores: Vec<u32>,
    /// The table of high scores that the first score was offered to.
    pub table: Option<String>,
    /// After the last tick, unless the game crashed in it.
    pub checksum: Option<u64>,
    /// Whether any of it was played slowed down, or with the long guide.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub summary: Summary,
    /// JSON on one line, which only its game can read.
    pub setup: Arc<str>,
    /// One for each whole second.
    pub checksums: Vec<u64>,
    pub inputs: Vec<u8>,
}

pub fn is_replay(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

fn broken(path: &Path, cause: &io::Error) -> StorageError {
    match cause.kind() {
        io::ErrorKind::UnexpectedEof => StorageError::damaged(path, msg("replay-cut-off")),
        _ => StorageError::damaged(path, phrase!("replay-garbled", cause = cause.to_string())),
    }
}

/// Reads as far as the end of the summary.
fn open<R: Read>(mut file: R, path: &Path) -> Result<(Summary, impl BufRead + use<R>), StorageError> {
    let mut head = Vec::new();
    file.by_ref().take(10).read_to_end(&mut head).map_err(|cause| StorageError::new(path, Trouble::Read(cause)))?;
    match head.strip_prefix(MAGIC) {
        Some(&[low, high]) => check_version(path, Some(u16::from_le_bytes([low, high]).into()), VERSION.into())?,
        _ if head.is_empty() => return Err(StorageError::damaged(path, msg("file-empty"))),
        _ if head.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) => {
            return Err(StorageError::damaged(path, msg("replay-cut-off")));
        }
        _ if is_replay(path) => return Err(StorageError::damaged(path, msg("replay-foreign"))),
        _ => return Err(StorageError::new(path, Trouble::IsNot(msg("file-kind-replay")))),
    }
    let (mut body, mut line) = (BufReader::new(GzDecoder::new(BufReader::new(file))), Vec::new());
    body.by_ref().take(MAX_SUMMARY).read_until(b'\n', &mut line).map_err(|cause| broken(path, &cause))?;
    let summary: Summary = serde_json::from_slice(&line)
        .map_err(|error| StorageError::damaged(path, phrase!("replay-summary-garbled", cause = error.to_string())))?;
    if summary.ticks > MAX_TICKS {
        return Err(StorageError::damaged(path, msg("replay-too-long")));
    }
    Ok((summary, body))
}

impl Summary {
    /// Counted from 1.
    pub fn winners(&self) -> Vec<usize> {
        self.winner.iter().chain(&self.allies).copied().collect()
    }

    /// The oldest format that can hold the match, so that as many releases as can read it.
    fn version(&self) -> u16 {
        if self.assisted || self.occasion.is_some() {
            return 3;
        }
        let has_teams = self.seats.iter().any(|seat| seat.team.is_some());
        if self.seats.len() > FIRST_SEATS || has_teams || !self.allies.is_empty() { 2 } else { 1 }
    }

    pub fn read(store: &Store, path: &Path) -> Result<Self, StorageError> {
        open(store.open(path, MAX_BYTES)?, path).map(|(summary, _)| summary)
    }
}

impl Replay {
    pub fn read(store: &Store, path: &Path) -> Result<Self, StorageError> {
        Self::parse(store.open(path, MAX_BYTES)?, path)
    }

    /// Reads the bytes of a file, from wherever they come. `path` is only for messages.
    pub fn parse(file: impl Read, path: &Path) -> Result<Self, StorageError> {
        let ((summary, body), mut bytes) = (open(file, path)?, Vec::new());
        if body.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(|cause| broken(path, &cause))? as u64 > MAX_BYTES {
            return Err(too_large(path, MAX_BYTES));
        }
        let parts = || {
            let (setup, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
            let (count, rest) = rest[1..].split_first_chunk()?;
            let (checksums, inputs) = rest.split_at_checked((u32::from_le_bytes(*count) as usize).checked_mul(8)?)?;
            let checksums = checksums.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
            Some(Self { summary, setup: str::from_utf8(setup).ok()?.into(), checksums, inputs: inputs.into() })
        };
        parts().ok_or_else(|| StorageError::damaged(path, msg("replay-part-missing")))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let pack = || -> io::Result<Vec<u8>> {
            let mut out =
                GzEncoder::new([&MAGIC[..], &self.summary.version().to_le_bytes()].concat(), Compression::default());
            writeln!(out, "{}\n{}", serde_json::to_string(&self.summary)?, self.setup)?;
            out.write_all(&(self.checksums.len() as u32).to_le_bytes())?;
            out.write_all(&self.checksums.iter().flat_map(|checksum| checksum.to_le_bytes()).collect::<Vec<_>>())?;
            out.write_all(&self.inputs)?;
            out.finish()
        };
        pack().expect("writing to memory cannot fail")
    }

    pub fn write(&self, store: &Store, path: &Path) -> Result<(), StorageError> {
        store.write(path, &self.to_bytes())
    }
}
