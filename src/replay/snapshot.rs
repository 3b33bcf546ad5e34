//! A suspended match's state, kept so that it goes on at once. It is only a cache: if it is missing, spoilt or from
//! another build, the match's inputs are played through.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::file::{MAX_BYTES, Summary};
use crate::game::Match;
use crate::runner::Change;
use crate::storage::{StorageError, Store, file_stem};

/// It changes with the source.
const BUILD: &str = env!("CAROM_BUILD");

#[derive(Clone)]
pub struct Snapshot {
    game: String,
    heading: String,
    running: Arc<Mutex<Box<dyn Match>>>,
}

/// Says which moment of which match a file holds, and which build can read it.
fn heading(summary: &Summary) -> String {
    format!("carom-snapshot {BUILD} {} {} {:?}\n", summary.seed, summary.ticks, summary.checksum)
}

fn path_of(game: &str, store: &Store) -> PathBuf {
    store.folders.cache().join(format!("{}.snapshot", file_stem(game)))
}

impl Snapshot {
    /// Of a match as its `summary` has it, if it is one that can be packed.
    pub fn of(running: &dyn Match, summary: &Summary) -> Option<Self> {
        let is_wanted = running.is_portable() && !summary.finished && running.ticks() == summary.ticks;
        is_wanted.then(|| Self {
            game: summary.game.clone(),
            heading: heading(summary),
            running: Arc::new(Mutex::new(running.fork())),
        })
    }

    /// Takes a match from its start to where its `summary` ends, by the `unsaved` snapshot or else by its file.
    pub fn restore(running: &mut dyn Match, summary: &Summary, unsaved: Option<&Self>, store: &Store) -> bool {
        let wanted = heading(summary);
        let unsaved = unsaved.filter(|snapshot| snapshot.heading == wanted);
        let bytes = unsaved.and_then(Self::pack).or_else(|| Self::read(&summary.game, store));
        let state = bytes.as_ref().and_then(|bytes| bytes.strip_prefix(wanted.as_bytes()));
        state.is_some_and(|state| running.unpack(state)) && Some(running.checksum()) == summary.checksum
    }

    fn pack(&self) -> Option<Vec<u8>> {
        Some([self.heading.as_bytes(), &self.running.lock().ok()?.pack()?].concat())
    }

    fn read(game: &str, store: &Store) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = store.open(&path_of(game, store), MAX_BYTES).ok()?;
        GzDecoder::new(file).take(MAX_BYTES).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// The gzip stream is there for its checksum.
    fn save(&self, store: &Store) -> Option<()> {
        let mut file = GzEncoder::new(Vec::new(), Compression::none());
        file.write_all(&self.pack()?).ok()?;
        store.make_folder(&store.folders.cache()).ok()?;
        store.write(&path_of(&self.game, store), &file.finish().ok()?).ok()
    }
}

impl Change for Snapshot {
    type Receipt = ();

    /// One that cannot be saved costs only time, so it is neither told nor tried again.
    fn write(snapshots: &[Self], store: &Store, _: &mut Vec<String>) -> Result<(), StorageError> {
        for snapshot in snapshots {
            snapshot.save(store);
        }
        Ok(())
    }

    fn lament(error: &StorageError) -> String {
        error.to_string()
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.game == earlier.game
    }
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.heading)
    }
}
