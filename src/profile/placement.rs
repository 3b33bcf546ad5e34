//! `window.toml`: how the window was left. It is apart from the settings, since it means nothing on another machine.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::storage::{self, StorageError, parse_toml};

const VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// Of its inside when it is not maximised, in pixels at a scale factor of 1.
    #[serde(default = "usual_size")]
    pub size: [u32; 2],
    /// Of its upper left corner then, in the desktop's pixels. Wayland does not tell.
    pub position: Option<[i32; 2]>,
    #[serde(default)]
    pub maximized: bool,
}

fn usual_size() -> [u32; 2] {
    [1280, 720]
}

impl Placement {
    fn load(path: &Path, notices: &mut Vec<String>) -> Result<Option<Self>, StorageError> {
        storage::load(path, |path, text| parse_toml(path, text, VERSION, &[]), notices)
    }

    /// What goes wrong is told in `notices`.
    pub fn read(path: &Path, notices: &mut Vec<String>) -> Option<Self> {
        Self::load(path, notices).inspect_err(|error| notices.push(format!("{error}."))).ok().flatten()
    }

    pub fn write(self, path: &Path) -> Result<(), StorageError> {
        let _lock = storage::lock(path)?;
        // One that is from a newer release is left alone.
        Self::load(path, &mut Vec::new())?;
        let fields = toml::to_string(&self).expect("numbers and a switch are valid TOML");
        storage::write_safely(path, format!("version = {VERSION}\n{fields}").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/window-1.toml");
    const PLACED: Placement = Placement { size: [900, 500], position: Some([-1800, 40]), maximized: true };

    #[test]
    fn version_1_reads_and_is_written_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut notices) = (folder.path().join("window.toml"), Vec::new());
        fs::write(&path, format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n").replace("size", "Size"))).unwrap();
        assert_eq!((Placement::read(&path, &mut notices), notices.len()), (Some(PLACED), 0));
        PLACED.write(&path).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), FIXTURE);
    }

    #[test]
    fn a_newer_file_is_named_and_never_written() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut notices) = (folder.path().join("window.toml"), Vec::new());
        fs::write(&path, "version = 2").unwrap();
        assert!(Placement::read(&path, &mut notices).is_none() && notices[0].contains("from a newer Carom"));
        assert!(PLACED.write(&path).is_err() && fs::read_to_string(path).unwrap() == "version = 2");
    }
}
