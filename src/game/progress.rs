//! How far the player is in a set of levels, and the stars that its levels earn.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{OptionSpec, Stored};
use crate::scene::stars;
use crate::text::Message;

/// What tells a set from others of its name. Each is a hash, and is missing where it is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    /// Of its file's path, which stays when the set is edited.
    pub file: Option<u32>,
    /// Of its levels, which stay when the file is moved.
    pub content: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub set: String,
    /// The level that the next run starts at, from 1.
    pub level: u32,
    /// How many levels the set has.
    pub levels: u32,
    /// The levels that the player has cleared, from 1.
    pub cleared: BTreeSet<u32>,
    pub best: u32,
    /// The most that each level has earned, from the first. Those past its end have earned none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stars: Vec<u8>,
    /// The same for its best score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bests: Vec<u32>,
    #[serde(default)]
    pub identity: Identity,
}

fn raise<T: Copy + Default + Ord>(kept: &mut Vec<T>, earned: &[T]) {
    kept.resize(kept.len().max(earned.len()), T::default());
    for (kept, &earned) in kept.iter_mut().zip(earned) {
        *kept = earned.max(*kept);
    }
}

impl Advance {
    /// The index of the record of a set among `records`. `levels` is its length, if it has been read.
    pub fn find(records: &[Self], name: &str, identity: Identity, levels: Option<u32>) -> Option<usize> {
        let agree = |a: Option<u32>, b: Option<u32>| a.is_some() && a == b;
        let first = |test: &dyn Fn(&Self) -> bool| records.iter().position(|record| record.set == name && test(record));
        // Version 1 knew a set by its name alone. Such a record goes to the first set of its length.
        let is_unclaimed = |record: &Self| {
            record.identity == Identity::default() && levels.is_none_or(|levels| levels == record.levels)
        };
        first(&|record| agree(record.identity.file, identity.file))
            .or_else(|| first(&|record| agree(record.identity.content, identity.content)))
            .or_else(|| first(&is_unclaimed))
    }

    /// Takes in a later run. What was cleared, the stars and the best score only ever grow.
    pub fn merge(&mut self, later: &Self) {
        self.level = later.level;
        self.levels = later.levels;
        self.cleared.extend(&later.cleared);
        self.best = self.best.max(later.best);
        raise(&mut self.stars, &later.stars);
        raise(&mut self.bests, &later.bests);
        self.identity = Identity { file: later.identity.file.or(self.identity.file), ..later.identity };
    }

    pub fn cleared_count(&self) -> usize {
        self.cleared.range(..=self.levels).count()
    }

    /// `level` counts from 1.
    pub fn stars_in(&self, level: u32) -> u8 {
        let stored = level.checked_sub(1).and_then(|index| self.stars.get(index as usize));
        stored.map_or(0, |&earned| earned.min(stars::MOST))
    }

    pub fn best_in(&self, level: u32) -> u32 {
        level.checked_sub(1).and_then(|index| self.bests.get(index as usize)).copied().unwrap_or(0)
    }
}

/// What the results screen says of a level that is played for stars.
#[derive(Clone, Debug)]
pub struct Grade {
    pub headline: Message,
    /// None for a loss.
    pub stars: u8,
    /// Why it was lost, or what would earn more.
    pub remark: String,
    pub onward: Option<Onward>,
    /// The way to the same level again, if that begins with no wait and no card.
    pub at_once: Option<Onward>,
}

/// The way to a level: the same options, but for one.
#[derive(Clone, Debug)]
pub struct Onward {
    pub label: Message,
    pub option: OptionSpec,
    pub value: Stored,
}
