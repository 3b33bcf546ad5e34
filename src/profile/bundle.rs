//! The whole profile as one zip file, to take to another browser or to a desktop. Bringing one in replaces no file.
//!
//! It holds `profile.toml`, with the version and the player's relay, and the files as they are in the player's folder.
//! What makes this the same player in a room stays behind: two machines that had it would take each other's seat.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::online::OnlineFile;
use super::rule_sets::Shelf;
use super::{Chronicle, Document, Fixtures, Ground, Milestone, Profile, Ruling, Scores, SettingsFile};
use crate::online::link::Relay;
use crate::replay::archive::{self, Save};
use crate::runner::Progress;
use crate::storage::{self, Folders, Form, StorageError, Store, Trouble, file_stem};
use crate::text::{msg, phrase};

pub const EXTENSION: &str = "zip";
/// The most bytes of the file, and of all that is in it.
pub const MAX_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 10_000;
const VERSION: i64 = 1;
const FORM: Form = Form { version: VERSION, words: &[], most_values: 10 };
const MANIFEST: &str = "profile.toml";
/// How much is packed between two looks at the clock.
const PIECE: usize = 64 << 10;

type Place = fn(&Folders) -> PathBuf;

/// The files that are merged with the player's own, and the folders whose files are put beside theirs.
const DOCUMENTS: [(&str, Place); 5] = [
    ("career.toml", Folders::career),
    ("tournaments.toml", Folders::tournaments),
    ("settings.toml", Folders::settings),
    ("scores.toml", Folders::scores),
    ("rule-sets.toml", Folders::rule_sets),
];
const FOLDERS: [(&str, Place); 5] = [
    ("levels", Folders::levels),
    ("saves", Folders::saves),
    ("replays", Folders::replays),
    ("replays/kept", Folders::kept_replays),
    ("drafts", Folders::drafts),
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: i64,
    relay: String,
}

pub fn is_bundle(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

pub async fn export(store: &Store, to: &Path, progress: &Progress) -> anyhow::Result<()> {
    let documents = DOCUMENTS.map(|(name, place)| (name.to_owned(), place(&store.folders)));
    let mut files: Vec<_> = documents.into_iter().filter(|(_, path)| store.is_file(path)).collect();
    for (folder, place) in FOLDERS {
        for path in store.files_in(&place(&store.folders), |_| true) {
            files.push((format!("{folder}/{}", path.file_name().unwrap_or_default().display()), path));
        }
    }
    let online = store.folders.online();
    let relay = store.text(&online).and_then(|text| OnlineFile::parse(&online, &text)).unwrap_or_default().relay;
    let (mut zip, options) = (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    zip.start_file(MANIFEST, options)?;
    zip.write_all(toml::to_string(&Manifest { version: VERSION, relay: relay.to_string() })?.as_bytes())?;
    let mut total = 0;
    for (done, (name, path)) in (0..).zip(&files) {
        let bytes = store.bytes(path, MAX_BYTES)?;
        total += bytes.len();
        check_limits(to, files.len() + 1, total as u128)?;
        zip.start_file(name, options)?;
        for piece in bytes.chunks(PIECE) {
            zip.write_all(piece)?;
            progress.report(done, files.len() as u32).await?;
        }
    }
    Ok(store.write(to, zip.finish()?.get_ref())?)
}

fn check_limits(path: &Path, files: usize, bytes: u128) -> Result<(), StorageError> {
    if files > MOST_FILES {
        return Err(StorageError::damaged(path, phrase!("profile-too-many", limit = MOST_FILES)));
    }
    if bytes > MAX_BYTES.into() { Err(storage::too_large(path, MAX_BYTES)) } else { Ok(()) }
}

/// What a bundle has brought besides its files, which are in the player's folders by now.
pub struct Brought {
    /// How many of those files were new.
    pub files: usize,
    relay: Relay,
    settings: Option<SettingsFile>,
    scores: super::scores::Book,
    rule_sets: Shelf,
    career: Chronicle,
    tournaments: Fixtures,
    saves: Vec<Save>,
}

/// Where an entry of a bundle belongs, unless it is none of ours.
fn place_of(entry: &str, folders: &Folders) -> Option<PathBuf> {
    let Some((folder, name)) = entry.rsplit_once('/') else {
        return DOCUMENTS.iter().find(|(known, _)| *known == entry).map(|(_, place)| place(folders));
    };
    let (_, place) = FOLDERS.iter().find(|(known, _)| *known == folder && !name.is_empty())?;
    // A name that the game has made stays as it is.
    Some(place(folders).join(file_stem(name).replace("%25", "%")))
}

/// Reads and checks all of a bundle into a store of its own, so that a bad one leaves nothing behind.
async fn unpack(store: &Store, path: &Path, progress: &Progress) -> anyhow::Result<Store> {
    let foreign = || StorageError::new(path, Trouble::IsNot(msg("profile-kind")));
    let damaged = |cause: &dyn ToString| StorageError::damaged(path, cause.to_string());
    let mut zip = ZipArchive::new(Cursor::new(store.bytes(path, MAX_BYTES)?)).map_err(|cause| damaged(&cause))?;
    zip.index_for_name(MANIFEST).ok_or_else(foreign)?;
    let (unpacked, count, mut total) = (Store::memory(), zip.len(), 0);
    check_limits(path, count, zip.decompressed_size().unwrap_or(0))?;
    for index in 0..count {
        let mut entry = zip.by_index(index).map_err(|cause| damaged(&cause))?;
        let name = entry.name().map_err(|cause| damaged(&cause))?.replace('\\', "/");
        let Some(place) = place_of(&name, &unpacked.folders).or((name == MANIFEST).then(|| name.into())) else {
            continue;
        };
        let mut draft = unpacked.draft(&place)?;
        // The sizes that a zip states may be false.
        while let copied @ 1.. =
            std::io::copy(&mut (&mut entry).take(PIECE as u64), &mut draft).map_err(|cause| damaged(&cause))?
        {
            total += u128::from(copied);
            check_limits(path, count, total)?;
            progress.report(index as u32, count as u32).await?;
        }
        unpacked.commit(&place, draft)?;
    }
    Ok(unpacked)
}

/// Puts a file in a folder, beside any other of its name. Returns false if the folder has it already.
fn add(store: &Store, folder: &Path, name: &Path, bytes: &[u8]) -> Result<bool, StorageError> {
    let (stem, extension) = (name.file_stem().unwrap_or_default().display(), name.extension().unwrap_or_default());
    let others = (2..).map(|n| folder.join(format!("{stem} ({n})")).with_added_extension(extension));
    let mut places = [folder.join(name.file_name().unwrap_or_default())].into_iter().chain(others);
    let suits = |place: &PathBuf| !store.exists(place) || store.bytes(place, MAX_BYTES).is_ok_and(|old| old == bytes);
    let place = places.find(suits).expect("the names never run out");
    if store.exists(&place) {
        return Ok(false);
    }
    store.make_folder(folder)?;
    store.write(&place, bytes).map(|()| true)
}

pub async fn import(store: &Store, path: &Path, progress: &Progress) -> anyhow::Result<Brought> {
    let unpacked = unpack(store, path, progress).await?;
    let manifest: Manifest = storage::parse_toml(path, &unpacked.text(Path::new(MANIFEST))?, FORM)?;
    let within = |error: StorageError| StorageError::damaged(path, error.briefly());
    let mut brought = Brought {
        files: 0,
        saves: Vec::new(),
        relay: manifest.relay.parse().unwrap_or_default(),
        settings: SettingsFile::inspect(&unpacked).map_err(within)?,
        scores: Scores::read(&unpacked).map_err(within)?.unwrap_or_default(),
        rule_sets: Shelf::read(&unpacked).map_err(within)?,
        tournaments: Fixtures::read(&unpacked).map_err(within)?,
        career: Chronicle::read(&unpacked).map_err(within)?,
    };
    for (_, place) in FOLDERS {
        for file in unpacked.files_in(&place(&unpacked.folders), |_| true) {
            brought.files +=
                usize::from(add(store, &place(&store.folders), &file, &unpacked.bytes(&file, MAX_BYTES)?)?);
            progress.report(1, 1).await?;
        }
    }
    let listed = archive::list(&[archive::Shelf::Suspended], store).into_iter();
    brought.saves =
        listed.filter_map(|listed| Some(Save { path: listed.path, summary: listed.summary.ok()? })).collect();
    Ok(brought)
}

impl Profile {
    /// Adds what was brought to what the player has.
    pub fn take_in(&mut self, brought: Brought) {
        if let Some(file) = brought.settings {
            let mut theirs = Self::transient(&self.games().collect::<Vec<_>>());
            self.problems.extend(theirs.read(&file));
            self.adopt(&theirs);
        }
        self.scores.take_in(&brought.scores);
        self.rule_sets.take_in(brought.rule_sets);
        self.career.edit(Milestone::Import(brought.career.into()));
        for ground in [Ground::Here, Ground::Room] {
            if let (None, Some(theirs)) = (self.tournaments.on(ground), brought.tournaments.on(ground)) {
                self.tournaments.edit(Ruling::Set(ground, Some(theirs.clone())));
            }
        }
        if *self.online.relay() == Relay::None {
            self.online.set_relay(brought.relay);
        }
        self.archivist.suspended_too(brought.saves);
    }
}
