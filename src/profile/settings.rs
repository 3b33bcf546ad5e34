//! `settings.toml`: sections of plain values, whose meaning is the caller's business.
//!
//! A save changes only the values that the player changed, in the file as it is at that moment. So comments, keys from
//! other releases and changes made by another running copy all survive.

use std::path::Path;

use super::settings_text::SettingsText;
use crate::game::Stored;
use crate::runner::Change;
use crate::storage::{StorageError, Store, check_version};
use crate::text::{excerpt, phrase};

const VERSION: i64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub section: String,
    pub key: &'static str,
    pub value: Stored,
    /// Whether it only shows what can be set, and so gives way to any value that the file has by then.
    pub is_example: bool,
}

impl Change for Setting {
    type Receipt = ();

    fn write(settings: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<(), StorageError> {
        let path = store.folders.settings();
        let _lock = store.lock(&path)?;
        let mut text = store.load(&path, parse, notices)?.unwrap_or_default();
        text.give_version(VERSION);
        for Self { section, key, value, is_example } in settings {
            if !is_example || text.get(section, key).is_none() {
                text.put(section, key, value);
            }
        }
        store.write(&path, text.to_string().as_bytes())
    }

    fn lament(error: &StorageError) -> String {
        phrase!("settings-unsaved", error = error.to_string()).into()
    }

    fn replaces(&self, earlier: &Self) -> bool {
        (&self.section, self.key) == (&earlier.section, earlier.key)
    }
}

/// The file as it was read.
#[derive(Debug, Default)]
pub struct SettingsFile(pub(super) SettingsText);

impl SettingsFile {
    /// Gives nothing if the file is missing. What goes wrong is told in `notices`.
    pub fn open(store: &Store, notices: &mut Vec<String>) -> Option<Self> {
        match store.load(&store.folders.settings(), parse, notices) {
            Ok(text) => text.map(Self),
            Err(error) => {
                notices.push(phrase!("settings-unread", error = error.to_string()).into());
                Some(Self::default())
            }
        }
    }

    /// Reads the file without changing anything.
    pub fn inspect(store: &Store) -> Result<Option<Self>, StorageError> {
        let path = store.folders.settings();
        store.read_text(&path)?.map(|text| parse(&path, &text).map(Self)).transpose()
    }

    /// A notice for each line that is not TOML.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        let complaint =
            |(line, text): (usize, &str)| phrase!("settings-bad-line", line = line, text = excerpt(text.trim())).into();
        self.0.unread_lines().map(complaint)
    }
}

fn parse(path: &Path, text: &str) -> Result<SettingsText, StorageError> {
    let text = SettingsText::parse(path, text)?;
    // A file typed from scratch may well lack the version.
    check_version(path, text.version().map_or(Some(1), |version| version.parse().ok()), VERSION)?;
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(bytes: impl AsRef<[u8]>) -> Store {
        let store = Store::memory();
        store.write(&store.folders.settings(), bytes.as_ref()).unwrap();
        store
    }

    fn open(store: &Store) -> (SettingsFile, Vec<String>) {
        let mut notices = Vec::new();
        (SettingsFile::open(store, &mut notices).unwrap_or_default(), notices)
    }

    fn volume(value: f64) -> Setting {
        Setting { section: "app".into(), key: "volume", value: Stored::Number(value), is_example: false }
    }

    fn text_after(store: &Store, setting: Setting) -> Result<String, StorageError> {
        Setting::write(&[setting], store, &mut Vec::new())?;
        store.text(&store.folders.settings())
    }

    #[test]
    fn a_missing_file_is_made_with_its_version() {
        assert_eq!(text_after(&Store::memory(), volume(80.0)).unwrap(), "version = 1\n\n[app]\nvolume = 80\n");
    }

    #[test]
    fn files_from_windows_editors_and_typists_read_like_clean_ones() {
        let typed = "\r\nVersion = 1\r\n\r\n[App]\r\n  QUALITY = high # mine\r\nvolume=35\r\n";
        let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(typed.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        for bytes in [typed.into(), format!("\u{feff}{typed}").into_bytes(), utf16] {
            let (settings, notices) = open(&holding(bytes));
            assert_eq!(notices, [""; 0]);
            assert_eq!(settings.0.get("app", "quality").unwrap(), "high");
            assert_eq!(settings.0.get("app", "volume").unwrap(), "35");
        }
    }

    #[test]
    fn a_save_keeps_comments_unknown_keys_and_the_changes_of_another_copy() {
        let store = holding("version = 1\n# Mine\n[App]\nVolume = 10 # quiet\nlater = 3\n");
        text_after(&store, Setting { key: "vsync", value: Stored::Switch(false), ..volume(0.0) }).unwrap();
        let expected = "version = 1\n# Mine\n[App]\nVolume = 55 # quiet\nlater = 3\nvsync = false\n";
        assert_eq!(text_after(&store, volume(55.0)).unwrap(), expected);
    }

    #[test]
    fn an_example_gives_way_to_what_another_copy_has_chosen() {
        let text = "version = 1\n[app]\nvolume = 5\n";
        assert_eq!(text_after(&holding(text), Setting { is_example: true, ..volume(80.0) }).unwrap(), text);
    }

    #[test]
    fn a_mistyped_line_costs_only_itself_and_is_kept_as_it_was_typed() {
        let slips = [
            "name = O'Brien",
            "name = \"Ann",
            "name Ann",
            "= 3",
            "keys = [\"W\",",
            "[app",
            "[app]",
            "app]",
            "vsync = false",
        ];
        for slip in slips {
            let text = format!("version = 1\n[app]\nvsync = true\n{slip}\nvolume = 35\n[tanks]\nrounds = 3\n");
            let store = holding(&text);
            let (settings, notices) = open(&store);
            let values = [("app", "vsync"), ("app", "volume"), ("tanks", "rounds")];
            assert_eq!(
                values.map(|(section, key)| settings.0.get(section, key).unwrap()),
                ["true", "35", "3"],
                "{slip}"
            );
            assert_eq!(settings.0.keys("app").collect::<Vec<_>>(), ["vsync", "volume"], "{slip}");
            let complaint = format!("Line 4 of settings.toml cannot be read, and is passed over: {slip}");
            assert_eq!((notices, settings.complaints().collect()), (Vec::new(), vec![complaint]));
            assert_eq!(text_after(&store, volume(50.0)).unwrap(), text.replace("35", "50"));
        }
    }

    #[test]
    fn a_mistyped_value_becomes_a_comment_once_the_player_chooses_another() {
        let store = holding("version = 1\n[app]\nname = O'Brien\n");
        let name = Setting { key: "name", value: Stored::Text("Ann".into()), ..volume(0.0) };
        assert_eq!(text_after(&store, name).unwrap(), "version = 1\n[app]\n# name = O'Brien\nname = \"Ann\"\n");
    }

    #[test]
    fn empty_garbled_and_oversized_files_are_each_kept_aside() {
        let (store, huge) = (Store::memory(), vec![b'#'; (8 << 20) + 1]);
        let cases: [(&[u8], &str); 4] = [
            (b"", "empty"),
            (b"version = 1\r[app]\rvolume = 3\r", "CR alone"),
            (b"\x00\xff\x13", "line 1"),
            (&huge, "8 MiB"),
        ];
        for (n, (bytes, cause)) in (1..).zip(cases) {
            store.write(&store.folders.settings(), bytes).unwrap();
            let notices = open(&store).1;
            let aside = format!("settings.toml.damaged-{n}");
            assert!(notices.len() == 1 && notices[0].contains(cause) && notices[0].contains(&aside), "{notices:?}");
            let mut kept = Vec::new();
            store.open(&store.folders.config.join(aside), u64::MAX).unwrap().read_to_end(&mut kept).unwrap();
            assert!(kept == bytes && !store.exists(&store.folders.settings()));
        }
    }

    #[test]
    fn a_newer_file_is_refused_by_name_and_never_written() {
        let text = "version = 2\n[app]\nvolume = 5\n";
        let store = holding(text);
        let (settings, notices) = open(&store);
        assert!(notices[0].contains("settings.toml is from a newer Carom"));
        assert_eq!(settings.0.get("app", "volume"), None);
        assert!(text_after(&store, volume(9.0)).is_err());
        assert_eq!(store.text(&store.folders.settings()).unwrap(), text);
    }
}
