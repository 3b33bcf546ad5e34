//! Finding a level by its name, and keeping the player's own.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::format::{self, EXTENSION};
use crate::catalog::{Imported, Likeness};
use crate::editor::work::add;
use crate::game::{StartError, Stored};
use crate::games::tanks::options::LEVEL;
use crate::games::tanks::sim::level::Level;
use crate::storage::{StorageError, Store, file_name, file_stem};
use crate::text::{Message, excerpt, is_same_name, msg, phrase};

/// The choice of a built-in level drawn by lot.
pub const ANY: &str = "any";
/// The choice of a level made from the seed.
pub const RANDOM: &str = "random";
/// Starts the choice of a file in the levels folder, which no built-in level of the same name can then hide.
const OWN: &str = "own:";
const BLANK: &str = "Blank";

pub struct BuiltIn {
    pub level: Level,
    /// What the screen calls it. Its help says how it plays.
    pub title: Message,
}

macro_rules! built_in {
    ($($file:literal => $title:expr,)*) => {
        vec![$(BuiltIn {
            level: format::parse(Path::new($file), include_str!(concat!("../../../../assets/tanks/", $file, ".lvl")))
                .expect("a built-in level is valid"),
            title: $title,
        }),*]
    };
}

/// The first twelve keep their order, so that a seed goes on drawing the same one for two players.
pub static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    built_in! {
        "hills" => msg("level-hills"),
        "valley" => msg("level-valley"),
        "mountain" => msg("level-mountain"),
        "caves" => msg("level-caves"),
        "islands" => msg("level-islands"),
        "fortress" => msg("level-fortress"),
        "bridge" => msg("level-bridge"),
        "needles" => msg("level-needles"),
        "crater" => msg("level-crater"),
        "terraces" => msg("level-terraces"),
        "shelters" => msg("level-shelters"),
        "anthill" => msg("level-anthill"),
        "archipelago" => msg("level-archipelago"),
        "orchard" => msg("level-orchard"),
        "mesas" => msg("level-mesas"),
        "ledges" => msg("level-ledges"),
        "icebergs" => msg("level-icebergs"),
        "crevasses" => msg("level-crevasses"),
        "caldera" => msg("level-caldera"),
        "causeway" => msg("level-causeway"),
        "foxholes" => msg("level-foxholes"),
        "asteroids" => msg("level-asteroids"),
        "moat" => msg("level-moat"),
        "aqueduct" => msg("level-aqueduct"),
    }
});

/// The built-in level that a value of the `level` option names.
pub fn built_in(choice: &str) -> Option<&'static BuiltIn> {
    BUILT_IN.iter().find(|built_in| is_same_name(&built_in.level.name, choice))
}

/// What the screen calls a value of the `level` option, without reading any file.
pub fn describe(choice: &str) -> String {
    match built_in(choice) {
        Some(built_in) => built_in.title.into(),
        None if choice.eq_ignore_ascii_case(ANY) => msg("level-any").into(),
        None if choice.eq_ignore_ascii_case(RANDOM) => msg("level-random").into(),
        None => {
            Path::new(choice.strip_prefix(OWN).unwrap_or(choice)).file_stem().unwrap_or_default().display().to_string()
        }
    }
}

/// The value of the `level` option that means a file in the levels folder.
pub fn choice_of(path: &Path) -> String {
    format!("{OWN}{}", file_name(path))
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

pub fn recognise(path: &Path, text: &str) -> Likeness {
    let gives = |wanted: &str| {
        text.lines().filter_map(|line| line.split_once('=')).any(|(key, _)| key.trim().eq_ignore_ascii_case(wanted))
    };
    let is_begun = is_level(path) && (gives("version") || gives("name"));
    if is_begun || gives("ground") || gives("starts") { Likeness::Likely } else { Likeness::None }
}

/// Every level in the player's folder, readable or not, in the order of their names.
pub fn own_files(store: &Store) -> Vec<PathBuf> {
    store.files_in(&store.folders.levels(), is_level)
}

/// The level that a value of the `level` option names.
pub fn find(choice: &str, store: &Store) -> Result<Level, StartError> {
    let is = |name: &str| is_same_name(name, choice);
    let own_file = |name: &str| {
        own_files(store).into_iter().find(|path| path.file_name().unwrap_or_default().to_string_lossy() == name)
    };
    if let Some(found) = built_in(choice) {
        return Ok(found.level.clone());
    }
    let file_name = choice.strip_prefix(OWN).map_or_else(|| format!("{}.{EXTENSION}", file_stem(choice)), String::from);
    let path = Path::new(choice);
    if let Some(path) = own_file(&file_name).or_else(|| store.is_file(path).then(|| path.into())) {
        return Ok(format::read(store, &path)?);
    }
    if choice.starts_with(OWN) {
        return Err(StartError::refused(phrase!("level-is-gone", file = file_name)));
    }
    let own = own_files(store).into_iter().filter_map(|path| format::read(store, &path).ok());
    if let Some(level) = own.chain([blank()]).find(|level| is(&level.name)) {
        return Ok(level);
    }
    if is_level(path) || path.components().count() > 1 {
        return Ok(format::read(store, path)?);
    }
    let names = BUILT_IN.iter().map(|built_in| &*built_in.level.name).collect::<Vec<_>>().join(", ");
    Err(StartError::refused(phrase!("no-such-level", choice = choice, any = ANY, random = RANDOM, names = names)))
}

fn blank() -> Level {
    Level::flat(BLANK, 160)
}

/// Makes the levels folder if it is missing, with a flat level in it.
pub fn furnish(store: &Store) -> Result<(), StorageError> {
    if store.exists(&store.folders.levels()) { Ok(()) } else { add(&blank(), store).map(drop) }
}

/// Copies a level into the player's folder.
pub fn import(store: &Store, path: &Path) -> Result<Option<Imported>, StorageError> {
    if !is_level(path) {
        return Ok(None);
    }
    Ok(Some(Imported { choices: Vec::new(), ..keep(&format::read(store, path)?, store)? }))
}

/// The same for one that has come as a code, which is also chosen.
pub fn adopt(store: &Store, name: &str, text: &str) -> Result<Imported, StorageError> {
    keep(&format::parse(Path::new(&excerpt(name)), text)?, store)
}

fn keep(level: &Level, store: &Store) -> Result<Imported, StorageError> {
    let file = add(level, store)?;
    let choices = vec![(LEVEL.spec, Stored::Text(choice_of(&file)))];
    Ok(Imported { file, notice: phrase!("level-imported", name = &level.name).into(), choices })
}
