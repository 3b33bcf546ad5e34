//! `settings.toml`: sections of plain values, whose meaning is the caller's business.
//!
//! A save changes only the values that the player changed, in the file as it is at that moment. So comments, keys from
//! other releases and changes made by another running copy all survive.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use crate::game::Stored;
use crate::runner::Change;
use crate::storage::{self, StorageError, Store};
use crate::text::phrase;

const VERSION: i64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub section: String,
    pub key: &'static str,
    pub value: Stored,
}

impl Change for Setting {
    type Receipt = ();

    fn write(settings: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<(), StorageError> {
        let path = store.folders.settings();
        let _lock = store.lock(&path)?;
        let mut document = store.load(&path, parse, notices)?.unwrap_or_default();
        if find(document.as_table(), "version").is_none() {
            document.insert("version", toml_edit::value(VERSION));
        }
        for setting in settings {
            put(&mut document, setting);
        }
        store.write(&path, document.to_string().as_bytes())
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
pub struct SettingsFile {
    document: DocumentMut,
}

impl SettingsFile {
    /// Gives nothing if the file is missing. What goes wrong is told in `notices`.
    pub fn open(store: &Store, notices: &mut Vec<String>) -> Option<Self> {
        match store.load(&store.folders.settings(), parse, notices) {
            Ok(document) => document.map(|document| Self { document }),
            Err(error) => {
                notices.push(phrase!("settings-unread", error = error.to_string()).into());
                Some(Self::default())
            }
        }
    }

    /// Reads the file without changing anything.
    pub fn inspect(store: &Store) -> Result<Option<Self>, StorageError> {
        let path = store.folders.settings();
        let document = store.read_text(&path)?.map(|text| parse(&path, &text)).transpose()?;
        Ok(document.map(|document| Self { document }))
    }

    /// A value as text, whatever its type in the file. Sections and keys match in any letter case.
    pub fn get(&self, section: &str, key: &str) -> Option<String> {
        find(find(self.document.as_table(), section)?.as_table_like()?, key).map(text_of)
    }

    /// The keys that a section holds.
    pub fn keys(&self, section: &str) -> impl Iterator<Item = &str> {
        let table = find(self.document.as_table(), section).and_then(Item::as_table_like);
        table.into_iter().flat_map(|table| table.iter().map(|(key, _)| key))
    }
}

fn find<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, item)| item)
}

fn text_of(item: &Item) -> String {
    fn of_value(value: &Value) -> String {
        match value {
            Value::String(text) => text.value().clone(),
            Value::Integer(number) => number.value().to_string(),
            Value::Array(values) => values.iter().map(of_value).collect::<Vec<_>>().join(", "),
            other => other.clone().decorated("", "").to_string(),
        }
    }
    item.as_value().map_or_else(|| "a section".to_owned(), of_value)
}

fn put(document: &mut DocumentMut, setting: &Setting) {
    let spelling = |table: &dyn TableLike, key: &str| {
        table.iter().map(|(known, _)| known).find(|known| known.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
    };
    let name = spelling(document.as_table(), &setting.section);
    let section = &mut document[&name];
    if !section.is_table_like() {
        *section = toml_edit::table();
    }
    let key = spelling(section.as_table_like().expect("it was just made a table"), setting.key);
    let mut value = match &setting.value {
        Stored::Switch(on) => Value::from(*on),
        Stored::Number(number) if number.fract() == 0.0 => Value::from(*number as i64),
        Stored::Number(number) => Value::from(*number),
        Stored::Word(word) => Value::from(*word),
        Stored::Text(text) => Value::from(text),
    };
    if let Some(old) = section.get(&key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    section[&key] = Item::Value(value);
}

/// People type `quality = high` or `vsync = On`, which TOML refuses along with the whole file. Quoting such a value
/// lets it be judged by itself.
fn quote_bare_value(line: &str) -> String {
    let (content, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    match content.split_once('=').map(|(key, value)| (key, value.trim())) {
        Some((key, value)) if !value.contains(['"', '\'', '[', '{', '\\']) && value.parse::<Value>().is_err() => {
            format!("{key}= \"{value}\" {comment}").trim_end().to_owned() + "\n"
        }
        _ => format!("{line}\n"),
    }
}

fn parse(path: &Path, text: &str) -> Result<DocumentMut, StorageError> {
    let text: String = text.lines().map(quote_bare_value).collect();
    let document: DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| StorageError::syntax(path, &text, error.span(), error.message()))?;
    // A file typed from scratch may well lack the version.
    let version = find(document.as_table(), "version").map_or(Some(1), |version| text_of(version).parse().ok());
    storage::check_version(path, version, VERSION)?;
    Ok(document)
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
        Setting { section: "app".into(), key: "volume", value: Stored::Number(value) }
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
            assert_eq!(settings.get("app", "quality").unwrap(), "high");
            assert_eq!(settings.get("app", "volume").unwrap(), "35");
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
    fn empty_cut_off_garbled_and_oversized_files_are_each_kept_aside() {
        let (store, huge) = (Store::memory(), vec![b'#'; (8 << 20) + 1]);
        let cases: [(&[u8], &str); 4] = [
            (b"", "empty"),
            (b"version = 1\n[app]\nquality = \"hi", "line 3"),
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
        assert_eq!(settings.get("app", "volume"), None);
        assert!(text_after(&store, volume(9.0)).is_err());
        assert_eq!(store.text(&store.folders.settings()).unwrap(), text);
    }
}
