//! The player's files in IndexedDB, behind the [`Mirror`] that the app works on.
//!
//! The database is `carom`, at version 1. `files` has each file's bytes by its path, and `stamps` a number that changes
//! with them. Transactions on it run one after another across all tabs, which is the lock that a desktop takes on a folder.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use idb::{ObjectStore, TransactionMode};
use js_sys::{Math, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::BroadcastChannel;
use web_time::Instant;

use super::{dom, shell};
use crate::storage::{Folders, Mirror, Revision};
use crate::text::msg;

const NAME: &str = "carom";
const VERSION: u32 = 1;
const FILES: &str = "files";
const STAMPS: &str = "stamps";
/// How long after a failure the next try is.
const REST: Duration = Duration::from_secs(5);
/// How long the database has to open. One that another tab is holding up may never.
const PATIENCE: Duration = Duration::from_secs(8);

pub fn folders() -> Folders {
    Folders::all_in(Path::new(NAME))
}

/// The state of the files in the database, as far as this tab knows.
#[derive(Default)]
struct Connection {
    database: Option<idb::Database>,
    stamps: BTreeMap<String, f64>,
}

/// idb's errors hold values of JavaScript's, which cannot go into another error.
fn plain(error: idb::Error) -> anyhow::Error {
    anyhow!("{error}")
}

impl Connection {
    async fn connect() -> anyhow::Result<idb::Database> {
        let stores = idb::Database::builder(NAME).version(VERSION);
        let stores =
            stores.add_object_store(ObjectStore::builder(FILES)).add_object_store(ObjectStore::builder(STAMPS));
        let mut database = n0_future::time::timeout(PATIENCE, stores.build()).await?.map_err(plain)?;
        // A later release must not have to wait for this tab to close.
        database.on_version_change(|event| {
            if let Some(database) = event.target() {
                dom::request(&database, "close", &[], drop);
            }
        });
        Ok(database)
    }

    /// Brings in what other tabs have stored.
    async fn pull(&mut self, files: &ObjectStore, stamps: &ObjectStore, mirror: &Mirror) -> Result<(), idb::Error> {
        let keys = stamps.get_all_keys(None, None)?.await?;
        let values = stamps.get_all(None, None)?.await?;
        let pair = |(key, value): (&JsValue, &JsValue)| Some((key.as_string()?, value.as_f64()?));
        let stored: BTreeMap<String, f64> = keys.iter().zip(&values).filter_map(pair).collect();
        let mut news: Vec<Revision> = Vec::new();
        for (path, _) in stored.iter().filter(|&(path, stamp)| self.stamps.get(path) != Some(stamp)) {
            let bytes = files.get(JsValue::from(path))?.await?;
            news.push((path.into(), bytes.map(|bytes| Uint8Array::new(&bytes).to_vec().into())));
        }
        news.extend(
            self.stamps.keys().filter(|path| !stored.contains_key(*path)).map(|path| (PathBuf::from(path), None)),
        );
        for revision in news {
            mirror.receive(revision);
        }
        self.stamps = stored;
        Ok(())
    }

    /// The `changes` get whatever is taken from the mirror, stored or not.
    async fn exchange(&mut self, mirror: &Mirror, changes: &mut Vec<Revision>) -> anyhow::Result<()> {
        let database = match self.database.take() {
            Some(database) => database,
            None => Self::connect().await?,
        };
        let outcome = self.transact(&database, mirror, changes).await;
        // A browser may close a connection at any time, so one that has failed is not used again.
        match outcome {
            Ok(()) => self.database = Some(database),
            Err(_) => database.close(),
        }
        outcome
    }

    async fn transact(
        &mut self,
        database: &idb::Database,
        mirror: &Mirror,
        changes: &mut Vec<Revision>,
    ) -> anyhow::Result<()> {
        let transaction = database.transaction(&[FILES, STAMPS], TransactionMode::ReadWrite).map_err(plain)?;
        let (files, stamps) =
            (transaction.object_store(FILES).map_err(plain)?, transaction.object_store(STAMPS).map_err(plain)?);
        self.pull(&files, &stamps, mirror).await.map_err(plain)?;
        mirror.run_turns();
        *changes = mirror.take_changes();
        let mut after = self.stamps.clone();
        if let Err(error) = changes.iter().try_for_each(|change| push(change, &files, &stamps, &mut after)) {
            transaction.abort().ok();
            return Err(plain(error));
        }
        ensure!(transaction.await.map_err(plain)?.is_committed(), "the transaction was aborted");
        self.stamps = after;
        Ok(())
    }
}

fn push(
    (path, bytes): &Revision,
    files: &ObjectStore,
    stamps: &ObjectStore,
    known: &mut BTreeMap<String, f64>,
) -> Result<(), idb::Error> {
    let path = path.display().to_string();
    let (key, stamp) = (JsValue::from(&path), Math::random());
    match bytes {
        Some(bytes) => {
            files.put(&Uint8Array::from(&bytes[..]), Some(&key))?;
            stamps.put(&stamp.into(), Some(&key))?;
            known.insert(path, stamp);
        }
        None => {
            files.delete(key.clone())?;
            stamps.delete(key)?;
            known.remove(&path);
        }
    }
    Ok(())
}

#[derive(Default)]
struct State {
    /// It is away while it is in use.
    idle: Option<Connection>,
    /// Whether another tab has stored something since the last look.
    is_behind: bool,
    /// When it last failed, until it has worked again. A run of failures is told once.
    failed: Option<Instant>,
    complaint: Option<String>,
}

#[derive(Clone)]
pub struct Database {
    mirror: Mirror,
    state: Rc<RefCell<State>>,
    /// On which the tabs tell each other that they have stored something.
    channel: Option<BroadcastChannel>,
}

impl Database {
    /// Reads all the files. If that fails there are none, and the player will be told.
    pub async fn open() -> Self {
        let database =
            Self { mirror: Mirror::new(folders()), state: Rc::default(), channel: BroadcastChannel::new(NAME).ok() };
        if let Some(channel) = &database.channel {
            let state = database.state.clone();
            dom::listen(channel, "message", move |_: web_sys::Event| {
                state.borrow_mut().is_behind = true;
                shell::with(|_| {});
            });
        }
        database.exchange(Connection::default()).await;
        database
    }

    pub fn mirror(&self) -> Mirror {
        self.mirror.clone()
    }

    async fn exchange(&self, mut connection: Connection) {
        let mut changes = Vec::new();
        let outcome = connection.exchange(&self.mirror, &mut changes).await;
        let state = &mut *self.state.borrow_mut();
        state.idle = Some(connection);
        match outcome {
            Ok(()) if changes.is_empty() => state.failed = None,
            Ok(()) => {
                state.failed = None;
                self.channel.as_ref().map(|channel| channel.post_message(&JsValue::NULL));
            }
            Err(error) => {
                self.mirror.put_back(changes);
                if state.failed.replace(Instant::now()).is_none() {
                    log::warn!("IndexedDB: {error}");
                    state.complaint = Some(msg("storage-failed").into());
                }
            }
        }
    }

    /// Whether a transaction is under way. While all is well, any change starts one at once.
    pub fn is_busy(&self) -> bool {
        self.state.borrow().idle.is_none()
    }

    /// How long until it tries again to store what it could not.
    pub fn next_try(&self) -> Option<Duration> {
        let state = self.state.borrow();
        let failed = state.failed.filter(|_| state.idle.is_some() && self.mirror.has_changes())?;
        Some(REST.saturating_sub(failed.elapsed()))
    }

    /// Starts a transaction if there is anything for one to do. Returns what the player must be told.
    pub fn tend(&self) -> Option<String> {
        let state = &mut *self.state.borrow_mut();
        let has_work = state.is_behind || self.mirror.has_turns() || self.mirror.has_changes();
        if state.failed.is_some_and(|time| time.elapsed() < REST) {
            self.mirror.run_turns();
        } else if let Some(connection) = state.idle.take_if(|_| has_work) {
            state.is_behind = false;
            let database = self.clone();
            spawn_local(async move {
                database.exchange(connection).await;
                shell::with(shell::Shell::catch_up);
            });
        }
        state.complaint.take()
    }
}

/// Asks the browser not to delete the files when it is short of room. Some ask the player, so it waits for a reason.
pub fn ask_to_persist() {
    if let Some(storage) = dom::optional(&dom::window().navigator(), "storage") {
        dom::request(&storage, "persist", &[], drop);
    }
}
