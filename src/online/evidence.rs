//! The two recordings of a match that has diverged, kept for a bug report.

use crate::replay::file::{EXTENSION, Replay};
use crate::storage::{StorageError, Store, dated_stem};
use crate::text::phrase;

/// Returns what to tell the player.
pub fn save_divergence(store: &Store, own: &Replay, hosts: &[u8]) -> Result<String, StorageError> {
    let (folder, stem) = (store.folders.crashes(), dated_stem("diverged"));
    store.make_folder(&folder)?;
    own.write(store, &folder.join(format!("{stem}-here.{EXTENSION}")))?;
    store.write(&folder.join(format!("{stem}-host.{EXTENSION}")), hosts)?;
    Ok(phrase!("room-diverged.own", folder = folder.as_path()).into())
}
