//! Reading and writing whole files without ever losing one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::held;

/// The largest text file that is read.
pub const MAX_BYTES: u64 = 8 << 20;
/// How many times, 5 ms apart, a lock is asked for. Its holder may be suspended, and must not freeze us too.
const LOCK_TRIES: u32 = 400;

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("{} could not be read: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{} could not be saved: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is from a newer Carom (it needs {what}), and is left untouched", path.display())]
    Unknown { path: PathBuf, what: String },
    #[error("{} could not be deleted: {cause}", path.display())]
    Remove { path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {why}", path.display())]
    Damaged { path: PathBuf, why: String },
    #[error("{} is from a newer Carom (format {found}; this one reads up to {known}), and is left untouched", path.display())]
    Newer { path: PathBuf, found: i64, known: i64 },
}

impl StorageError {
    pub fn damaged(path: &Path, why: impl Into<String>) -> Self {
        Self::Damaged { path: path.into(), why: why.into() }
    }

    pub fn missing(path: &Path) -> Self {
        Self::Read { path: path.into(), cause: io::Error::new(io::ErrorKind::NotFound, "there is no such file") }
    }

    /// Damage found by a parser at the bytes `span` of `text`.
    pub fn syntax(path: &Path, text: &str, span: Option<std::ops::Range<usize>>, message: &str) -> Self {
        let line = span.map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1);
        let message = message.lines().next().unwrap_or_default();
        Self::damaged(path, line.map_or_else(|| message.to_owned(), |line| format!("line {line}: {message}")))
    }
}

/// Refuses a format version that this release cannot read.
pub fn check_version(path: &Path, found: Option<i64>, known: i64) -> Result<(), StorageError> {
    match found {
        Some(found) if found > known => Err(StorageError::Newer { path: path.into(), found, known }),
        Some(1..) => Ok(()),
        _ => Err(StorageError::damaged(path, format!("its version must be a whole number, such as {known}"))),
    }
}

/// The text of a file, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, StorageError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MAX_BYTES => Err(StorageError::damaged(path, "it is over the limit of 8 MiB")),
        Ok(_) => match encoding_rs::UTF_8.decode(&bytes).0 {
            text if text.trim().is_empty() => Err(StorageError::damaged(path, "it is empty")),
            text => Ok(Some(text.into_owned())),
        },
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(StorageError::Read { path: path.into(), cause }),
    }
}

/// Reads and parses a file that the game keeps for itself. A damaged one is moved aside, with a word in `notices`,
/// and counts as missing.
pub fn load<T>(
    path: &Path,
    parse: impl FnOnce(&Path, &str) -> Result<T, StorageError>,
    notices: &mut Vec<String>,
) -> Result<Option<T>, StorageError> {
    match read_text(path).and_then(|text| text.map(|text| parse(path, &text)).transpose()) {
        Err(damage @ StorageError::Damaged { .. }) => {
            notices.push(set_aside(path, &damage)?);
            Ok(None)
        }
        other => other,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Moves a damaged file out of the way, under a name that nothing else has. Returns what to tell the player.
pub fn set_aside(path: &Path, damage: &dyn std::fmt::Display) -> Result<String, StorageError> {
    let mut names = (1..).map(|n| path.with_added_extension(format!("damaged-{n}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).expect("the names never run out");
    move_file(path, &aside)?;
    Ok(format!("{damage}. It was set aside as {}.", aside.file_name().unwrap_or_default().display()))
}

pub fn move_file(from: &Path, to: &Path) -> Result<(), StorageError> {
    held::rename(from, to).map_err(|cause| StorageError::Write { path: to.into(), cause })
}

pub fn remove_file(path: &Path) -> Result<(), StorageError> {
    held::remove(path).map_err(|cause| StorageError::Remove { path: path.into(), cause })
}

pub fn make_folder(folder: &Path) -> Result<(), StorageError> {
    fs::create_dir_all(folder).map_err(|cause| StorageError::Write { path: folder.into(), cause })
}

/// The plain files in a folder that are `wanted`, in the order of their names. A missing folder has none.
pub fn files_in(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| wanted(path) && path.is_file()).collect();
    paths.sort_by_cached_key(|path| path.with_extension("").to_string_lossy().to_lowercase());
    paths
}

/// Replaces a file in one step, so that a crash leaves either the old contents or the new.
pub fn write_safely(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    write_safely_with(path, |out| {
        out.write_all(bytes).map_err(|cause| StorageError::Write { path: path.into(), cause })
    })
}

/// The same with what `fill` writes. If that fails, the old contents stay.
pub fn write_safely_with<E: From<StorageError>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let failure = |cause| E::from(StorageError::Write { path: path.into(), cause });
    // A link keeps pointing at its file.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    // Renaming over a device or a pipe would destroy it.
    if target.metadata().is_ok_and(|found| !found.is_file()) {
        return fill(&mut File::create(&target).map_err(failure)?);
    }
    let mut file = tempfile::Builder::new()
        .prefix(".carom-")
        .make_in(folder_of(&target), |name| File::create_new(name))
        .map_err(failure)?;
    fill(&mut file)?;
    file.as_file().sync_all().map_err(failure)?;
    let mut written = file.into_temp_path();
    held::rename(&written, &target).map_err(failure)?;
    written.disable_cleanup(true);
    Ok(())
}

/// Keeps other copies of the game from changing `path` until the result is dropped. Makes its folder if need be.
pub fn lock(path: &Path) -> Result<File, StorageError> {
    let take = || {
        fs::create_dir_all(folder_of(path))?;
        let file = File::options().create(true).append(true).read(true).open(folder_of(path).join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::Error::other("another copy of Carom has it locked"))
    };
    take().map_err(|cause| StorageError::Write { path: path.into(), cause })
}

/// Finds out whether `path` could be saved, leaving nothing behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let nearest = folder_of(path).ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(nearest).map(drop)
}
