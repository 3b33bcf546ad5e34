//! Finding sets: ours, the player's, and those that LBreakout2 and LBreakoutHD have installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Format, Set, after};
use crate::catalog::{Imported, LevelReport, Likeness};
use crate::game::{Advance, Identity, StartError, Stored};
use crate::games::arkanoid::campaign::sim::level::Level;
use crate::games::arkanoid::common::sim::Pace;
use crate::games::arkanoid::{LEVELS, MODE, Mode};
use crate::sim::Checksum;
use crate::storage::{StorageError, Store, file_name, file_stem};
use crate::text::{msg, phrase, plain};

/// The name of our own set.
pub const BUILT_IN: &str = "Carom";
/// The most characters of the name of a set that comes as a code, so that any file system takes it.
const LONGEST_NAME: usize = 48;

#[cfg(target_family = "wasm")]
fn foreign_folders() -> Vec<PathBuf> {
    Vec::new()
}

/// Where those two games keep sets, the player's own first.
#[cfg(not(target_family = "wasm"))]
fn foreign_folders() -> Vec<PathBuf> {
    let base = directories::BaseDirs::new();
    let shared = std::env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
    let homes = base.iter().flat_map(|base| {
        [".lbreakouthd/levels", ".lgames/lbreakout2-levels"].map(|folder| base.home_dir().join(folder))
    });
    let shared: Vec<PathBuf> = std::env::split_paths(&shared.unwrap_or("/usr/local/share:/usr/share".into())).collect();
    let data = base.iter().map(|base| base.data_dir()).chain(shared.iter().map(PathBuf::as_path));
    // Debian keeps them under `games`. A build from source, or openSUSE's, does not.
    let within = ["games/lbreakouthd/levels", "games/lbreakout2/levels", "lbreakouthd/levels", "lbreakout2/levels"];
    homes.chain(data.flat_map(|data| within.map(|folder| data.join(folder)))).collect()
}

/// The name and the file of every set but ours, each name once, with those in the levels folder first. None is read.
pub fn installed(store: &Store) -> Vec<(String, PathBuf)> {
    let may_be_set = |path: &Path| {
        !file_name(path).starts_with('.')
            && !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lvl"))
    };
    let folders = if store.folders.with_neighbours { foreign_folders() } else { Vec::new() };
    let mut foreign: Vec<PathBuf> = folders.iter().flat_map(|folder| store.files_in(folder, may_be_set)).collect();
    foreign.sort_by_cached_key(|path| file_name(path).to_lowercase());
    let own = store.files_in(&store.folders.levels(), may_be_set);
    let mut seen = BTreeSet::new();
    own.into_iter()
        .chain(foreign)
        .map(|path| (file_name(&path), path))
        .filter(|(name, _)| seen.insert(name.clone()))
        .collect()
}

/// A set that has been read.
#[derive(Clone, Debug)]
pub struct Found {
    pub name: String,
    pub identity: Identity,
    pub set: Set,
}

impl Found {
    fn new(path: &Path, set: Set) -> Self {
        let identity = Identity { file: Some(file_mark(path)), content: Some(content_mark(&set.levels)) };
        Self { name: file_name(path), identity, set }
    }

    pub fn progress<'a>(&self, records: &'a [Advance]) -> Option<&'a Advance> {
        records.get(Advance::find(records, &self.name, self.identity, Some(self.set.levels.len() as u32))?)
    }
}

fn mark<'a>(texts: impl IntoIterator<Item = &'a str>) -> u32 {
    let mut hash = Checksum::default();
    for text in texts {
        for byte in text.bytes().chain([0]) {
            hash.int(byte);
        }
    }
    hash.finish() as u32
}

fn file_mark(path: &Path) -> u32 {
    let is_ours = path == Path::new(BUILT_IN);
    let whole = std::path::absolute(path).ok().filter(|_| !is_ours);
    mark([&*whole.as_deref().unwrap_or(path).to_string_lossy()])
}

/// Players' files hold it, so it never changes.
pub fn content_mark(levels: &[Level]) -> u32 {
    let rows =
        |level: &'_ Level| level.groups.iter().flat_map(|group| group.bricks.clone()).collect::<Vec<_>>().join("|");
    let texts: Vec<String> = levels.iter().flat_map(|level| [level.title.clone(), rows(level)]).collect();
    mark(texts.iter().map(String::as_str))
}

/// The player's progress in the set that a value of the `levels` option means, as far as it is known without reading.
pub fn progress_of<'a>(choice: &str, records: &'a [Advance]) -> Option<&'a Advance> {
    let path = Path::new(if choice.eq_ignore_ascii_case(BUILT_IN) { BUILT_IN } else { choice });
    let (name, identity) = (file_name(path), Identity { file: Some(file_mark(path)), content: None });
    // A record with a slash in its name is another game's.
    let is_name = choice != BUILT_IN && !choice.contains('/');
    let by_name = || records.iter().position(|record| record.set == choice && is_name);
    records.get(Advance::find(records, &name, identity, None).or_else(by_name)?)
}

/// The set that a value of the `levels` option means.
pub fn find(choice: &str, store: &Store) -> Result<Found, StartError> {
    if choice.eq_ignore_ascii_case(BUILT_IN) {
        let path = Path::new(BUILT_IN);
        return Ok(Found::new(path, Set::parse(path, include_str!("../../../../../assets/arkanoid/campaign.bricks"))?));
    }
    let named = || {
        installed(store)
            .into_iter()
            .find(|(name, path)| name == choice || path.to_string_lossy() == choice)
            .map(|(_, path)| path)
    };
    let path = Path::new(choice);
    let path = store
        .is_file(path)
        .then(|| path.into())
        .or_else(named)
        .or_else(|| (path.components().count() > 1).then(|| path.into()));
    let unknown = || StartError::refused(phrase!("no-such-set", choice = choice, built_in = BUILT_IN));
    let path: PathBuf = path.ok_or_else(unknown)?;
    Ok(Found::new(&path, Set::read(store, &path)?))
}

/// Copies a set into the levels folder, beside any other of the same name, and chooses it.
pub fn import(store: &Store, path: &Path) -> Result<Option<Imported>, StorageError> {
    let Some(text) = store.text(path).ok().filter(|text| Format::of(text).is_some()) else { return Ok(None) };
    Set::parse(path, &text)?;
    keep(store, file_name(path).trim_start_matches('.'), &text).map(Some)
}

/// The same for one that has come as a code.
pub fn adopt(store: &Store, name: &str, text: &str) -> Result<Imported, StorageError> {
    let name: String = plain(name).trim().chars().take(LONGEST_NAME).collect();
    let name = file_stem(if name.is_empty() { msg("share.nameless").text() } else { &name });
    Set::parse(Path::new(&name), text)?;
    keep(store, &name, text)
}

fn keep(store: &Store, name: &str, text: &str) -> Result<Imported, StorageError> {
    let folder = store.folders.levels();
    // With that ending it would be taken for a level of tanks.
    let is_lvl = Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lvl"));
    let name = &name[..name.len() - if is_lvl { ".lvl".len() } else { 0 }];
    let mut homes = (1..).map(|n| folder.join(if n == 1 { name.into() } else { format!("{name} ({n})") }));
    let home = homes.find(|home| !store.exists(home) || store.text(home).is_ok_and(|old| old == text));
    let home = home.expect("the names never run out");
    store.make_folder(&folder)?;
    if !store.exists(&home) {
        store.write(&home, text.as_bytes())?;
    }
    let choices =
        vec![(LEVELS.spec, Stored::Text(home.display().to_string())), (MODE.spec, MODE.value_for(Mode::Campaign))];
    Ok(Imported { notice: phrase!("set-imported", name = file_name(&home)).into(), file: home, choices })
}

/// A file that begins as no set does is still read as one if it has a set's lines, to say at which it fails.
pub fn recognise(_: &Path, text: &str) -> Likeness {
    match Format::of(text) {
        Some(Format::Campaign) => Likeness::Certain,
        // Any prose may begin with `Version:`.
        Some(Format::Lbreakout) if text.lines().any(|line| after(line, "level:").is_some()) => Likeness::Certain,
        _ if text.lines().any(|line| after(line, "bricks:") == Some("")) => Likeness::Possible,
        _ => Likeness::None,
    }
}

pub fn check(store: &Store, path: &Path) -> Result<LevelReport, StorageError> {
    let set = Set::read(store, path)?;
    let format = if set.format == Format::Campaign { "campaign" } else { "lbreakout" };
    Ok(LevelReport { format, levels: set.levels.len(), bricks: Some(set.bricks()), warnings: set.all_warnings() })
}

/// What the record of a set is called at a pace. No file's name has a slash.
pub fn record_name(set: &str, pace: Pace) -> String {
    match pace {
        Pace::Gentle => format!("{set}/gentle"),
        Pace::Normal => set.into(),
        Pace::Fast => format!("{set}/fast"),
    }
}

/// The records of one pace, each under its set's own name.
pub fn records_at(records: &[Advance], pace: Pace) -> Vec<Advance> {
    let ending = record_name("", pace);
    let own = |record: &Advance| Some(Advance { set: record.set.strip_suffix(&ending)?.into(), ..record.clone() });
    records.iter().filter_map(own).collect()
}
