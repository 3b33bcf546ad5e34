//! `replay-order.toml`: the order in which replays were made. Their dates cannot tell, since a clock can be set back.

use serde::{Deserialize, Serialize};

use crate::storage::{Form, StorageError, Store, parse_toml};

const FORM: Form = Form { version: 1, words: &[], most_values: 100_000 };

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Order {
    version: i64,
    /// Their ids, the oldest first.
    replays: Vec<String>,
}

impl Order {
    /// A file that is missing or damaged knows no replay, and a damaged one is set aside.
    pub fn read(store: &Store) -> Result<Self, StorageError> {
        let order =
            store.load(&store.folders.replay_order(), |path, text| parse_toml(path, text, FORM), &mut Vec::new());
        Ok(order?.unwrap_or_default())
    }

    /// Higher for a newer replay. One that it does not know is older than any that it does.
    pub fn rank(&self, id: &str) -> Option<usize> {
        self.replays.iter().rposition(|known| known == id)
    }

    pub fn make_newest(&mut self, id: &str) {
        self.replays.retain(|known| known != id);
        self.replays.push(id.into());
    }

    /// Saves it, without the replays that no longer `exist`.
    pub fn write(mut self, store: &Store, exists: impl Fn(&str) -> bool) -> Result<(), StorageError> {
        self.version = FORM.version;
        self.replays.retain(|id| exists(id));
        let text = toml::to_string_pretty(&self).expect("ids are plain data");
        store.write(&store.folders.replay_order(), text.as_bytes())
    }
}
