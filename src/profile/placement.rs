//! `window.toml`: how the window was left. It is apart from the settings, since it means nothing on another machine.

use serde::{Deserialize, Serialize};

use crate::storage::{Form, StorageError, Store, parse_toml};
use crate::text::sentence;

const VERSION: i64 = 1;
const FORM: Form = Form { version: VERSION, words: &[], most_values: 1000 };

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
    fn load(store: &Store, notices: &mut Vec<String>) -> Result<Option<Self>, StorageError> {
        store.load(&store.folders.window(), |path, text| parse_toml(path, text, FORM), notices)
    }

    /// What goes wrong is told in `notices`.
    pub fn read(store: &Store, notices: &mut Vec<String>) -> Option<Self> {
        Self::load(store, notices).inspect_err(|error| notices.push(sentence(error))).ok().flatten()
    }

    pub fn write(self, store: &Store) -> Result<(), StorageError> {
        let path = store.folders.window();
        let _lock = store.lock(&path)?;
        // One that is from a newer release is left alone.
        Self::load(store, &mut Vec::new())?;
        let fields = toml::to_string(&self).expect("numbers and a switch are valid TOML");
        store.write(&path, format!("version = {VERSION}\n{fields}").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/window-1.toml");
    const PLACED: Placement = Placement { size: [900, 500], position: Some([-1800, 40]), maximized: true };

    #[test]
    fn version_1_reads_and_is_written_the_same() {
        let (store, mut notices) = (Store::memory(), Vec::new());
        let retyped = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n").replace("size", "Size"));
        store.write(&store.folders.window(), retyped.as_bytes()).unwrap();
        assert_eq!((Placement::read(&store, &mut notices), notices.len()), (Some(PLACED), 0));
        PLACED.write(&store).unwrap();
        assert_eq!(store.text(&store.folders.window()).unwrap(), FIXTURE);
    }

    #[test]
    fn a_newer_file_is_named_and_never_written() {
        let (store, mut notices) = (Store::memory(), Vec::new());
        store.write(&store.folders.window(), b"version = 2").unwrap();
        assert!(Placement::read(&store, &mut notices).is_none() && notices[0].contains("from a newer Carom"));
        assert!(PLACED.write(&store).is_err() && store.text(&store.folders.window()).unwrap() == "version = 2");
    }
}
