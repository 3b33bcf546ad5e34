//! What a seat has done in a match, for records and medals.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// Named achievements. Each is a peak or a collection and never a sum, so that taking a match in twice changes nothing,
/// and playing for long is worth nothing by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feats {
    peaks: BTreeMap<String, u32>,
    collections: BTreeMap<String, BTreeSet<String>>,
}

impl Feats {
    pub fn reach(&mut self, name: &str, amount: impl Into<u32>) {
        let amount = amount.into();
        if amount > self.amount(name) {
            self.peaks.insert(name.into(), amount);
        }
    }

    pub fn collect(&mut self, name: &str, kinds: impl IntoIterator<Item = impl ToString>) {
        for kind in kinds {
            self.collections.entry(name.into()).or_default().insert(kind.to_string());
        }
    }

    /// The peak, or the size of the collection.
    pub fn amount(&self, name: &str) -> u32 {
        let collected = || self.collections.get(name).map_or(0, |kinds| kinds.len() as u32);
        self.peaks.get(name).copied().unwrap_or_else(collected)
    }

    pub fn merge(&mut self, other: &Self) {
        for (name, &amount) in &other.peaks {
            self.reach(name, amount);
        }
        for (name, kinds) in &other.collections {
            self.collect(name, kinds);
        }
    }
}

/// What goes into a player's record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub shots: u32,
    /// The shots that hurt a foe.
    pub hits: u32,
    /// The most hits of a rally.
    pub rally: u32,
    /// How often each was fired, by its id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub weapons: BTreeMap<String, u32>,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.shots = self.shots.saturating_add(other.shots);
        self.hits = self.hits.saturating_add(other.hits);
        self.rally = self.rally.max(other.rally);
        for (weapon, &count) in &other.weapons {
            let sum = self.weapons.entry(weapon.clone()).or_default();
            *sum = sum.saturating_add(count);
        }
    }

    /// In percent, once there has been a shot.
    pub fn accuracy(&self) -> Option<u64> {
        (100 * u64::from(self.hits)).checked_div(self.shots.into())
    }

    pub fn favourite_weapon(&self) -> Option<&str> {
        self.weapons.iter().max_by_key(|&(_, count)| count).map(|(weapon, _)| weapon.as_str())
    }
}
