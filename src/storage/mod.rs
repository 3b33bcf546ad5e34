//! The player's files: where they live, how they are read, and the one safe way to write them.

mod document;
mod file;
mod held;
mod names;

use std::path::{Path, PathBuf};

pub use document::parse_toml;
pub use file::{
    MAX_BYTES, StorageError, check_version, check_writable, files_in, load, lock, make_folder, move_file, read_text,
    remove_file, set_aside, write_safely, write_safely_with,
};
pub use names::{dated_stem, file_stem};

/// Where the player's files live.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// Everything in one folder.
    pub fn all_in(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    /// The platform's usual folders, if the user has a home.
    pub fn usual() -> Option<Self> {
        let project = directories::ProjectDirs::from("", "", "Carom")?;
        Some(Self { config: project.config_dir().into(), data: project.data_dir().into() })
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn window(&self) -> PathBuf {
        self.config.join("window.toml")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.toml")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn captures(&self) -> PathBuf {
        self.data.join("captures")
    }

    pub fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }
}
