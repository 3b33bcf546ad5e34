//! What can go wrong with a file.

use std::fmt::{self, Display};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::text::{Message, msg, phrase};

#[derive(Debug)]
pub enum Trouble {
    Read(io::Error),
    Write(io::Error),
    Remove(io::Error),
    /// With why.
    Damaged(String),
    /// It is another kind of file than this, which was asked for.
    IsNot(Message),
    /// It is from a newer release, and needs this.
    Unknown(String),
    Newer {
        found: i64,
        known: i64,
    },
}

#[derive(Debug)]
pub struct StorageError {
    pub path: PathBuf,
    pub trouble: Trouble,
}

impl StorageError {
    pub fn new(path: &Path, trouble: Trouble) -> Self {
        Self { path: path.into(), trouble }
    }

    pub fn damaged(path: &Path, why: impl Into<String>) -> Self {
        Self::new(path, Trouble::Damaged(why.into()))
    }

    pub fn missing(path: &Path) -> Self {
        Self::new(path, Trouble::Read(io::Error::new(io::ErrorKind::NotFound, msg("no-such-file").text())))
    }

    pub fn on_line(path: &Path, line: usize, why: impl Into<String>) -> Self {
        Self::damaged(path, phrase!("on-line", line = line, text = why.into()))
    }

    /// Damage found by a parser at the bytes `span` of `text`.
    pub fn syntax(path: &Path, text: &str, span: Option<Range<usize>>, message: &str) -> Self {
        let message = message.lines().next().unwrap_or_default();
        let Some(span) = span else { return Self::damaged(path, message) };
        Self::on_line(path, text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1, message)
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.trouble, Trouble::Damaged(_))
    }

    /// The same words with the file's name in place of its path, for where there is little room.
    pub fn briefly(&self) -> String {
        self.about(self.path.file_name().map_or(&self.path, Path::new))
    }

    fn about(&self, file: &Path) -> String {
        match &self.trouble {
            Trouble::Read(cause) => phrase!("file-unread", file = file, cause = cause.to_string()),
            Trouble::Write(cause) => phrase!("file-unsaved", file = file, cause = cause.to_string()),
            Trouble::Remove(cause) => phrase!("file-undeleted", file = file, cause = cause.to_string()),
            Trouble::Damaged(why) => phrase!("file-damaged", file = file, why = why),
            Trouble::IsNot(kind) => phrase!("file-is-not", file = file, kind = *kind),
            Trouble::Unknown(what) => phrase!("file-needs", file = file, what = what),
            Trouble::Newer { found, known } => phrase!("file-newer", file = file, found = *found, known = *known),
        }
        .into()
    }
}

impl Display for StorageError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.about(&self.path))
    }
}

impl std::error::Error for StorageError {}

/// Refuses a format version that this release cannot read.
pub fn check_version(path: &Path, found: Option<i64>, known: i64) -> Result<(), StorageError> {
    match found {
        Some(found) if found > known => Err(StorageError::new(path, Trouble::Newer { found, known })),
        Some(1..) => Ok(()),
        _ => Err(StorageError::damaged(path, phrase!("file-version", known = known))),
    }
}
