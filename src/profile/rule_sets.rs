//! `rule-sets.toml`: options that the player has kept under a name.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, Ledger};
use crate::game::{Game, Options};
use crate::storage::{Folders, Form};
use crate::text::{Message, msg, phrase};

/// The most that a game may be given in its menus.
pub const MOST_RULE_SETS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleSet {
    pub game: String,
    /// The set with no name is the one that was last played.
    #[serde(default)]
    pub name: String,
    options: BTreeMap<String, toml::Value>,
}

impl RuleSet {
    /// Those of `options` whose keys `keeps` takes.
    pub fn of(game: &Game, name: &str, options: &Options, keeps: impl Fn(&str) -> bool) -> Self {
        let kept = options.iter().filter(|(spec, _)| keeps(spec.key));
        let options = kept.map(|(spec, value)| (spec.key.into(), value.to_string().into())).collect();
        Self { game: game.id.into(), name: name.into(), options }
    }

    /// Sets its options. Returns what was wrong with any of them, each of which costs only itself.
    pub fn apply(&self, options: &mut Options) -> Vec<String> {
        let set = |(key, value): (&String, &toml::Value)| {
            let error = options.set(key, &value.as_str().map_or_else(|| value.to_string(), String::from)).err()?;
            Some(phrase!("rule-set-bad-option", name = &self.name, error = error.to_string()).into())
        };
        self.options.iter().filter_map(set).collect()
    }

    fn is(&self, game: &str, name: &str) -> bool {
        self.game == game && self.name.to_lowercase() == name.to_lowercase()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    #[serde(rename = "version", skip_serializing)]
    _version: i64,
    #[serde(default, rename = "set")]
    pub sets: Vec<RuleSet>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Keep(RuleSet),
    Remove(RuleSet),
}

impl Document for Shelf {
    type Edit = Edit;
    const FORM: Form = Form { version: 1, words: &["game"], most_values: 50_000 };
    const UNSAVED: Message = msg("rule-sets-unsaved");

    fn path(folders: &Folders) -> PathBuf {
        folders.rule_sets()
    }

    fn apply(&mut self, edit: &Edit) {
        let (Edit::Keep(set) | Edit::Remove(set)) = edit;
        self.sets.retain(|known| !known.is(&set.game, &set.name));
        if let Edit::Keep(set) = edit {
            self.sets.push(set.clone());
        }
    }
}

pub type RuleSets = Ledger<Shelf>;

impl RuleSets {
    /// Those of a game that have a name.
    pub fn named(&self, game: &Game) -> impl Iterator<Item = &RuleSet> {
        self.sets.iter().filter(|set| set.game == game.id && !set.name.is_empty())
    }

    /// Letter case is ignored.
    pub fn find(&self, game: &Game, name: &str) -> Option<&RuleSet> {
        self.sets.iter().find(|set| set.is(game.id, name))
    }

    /// Adds those of another shelf. One whose name is taken by other rules gets a number.
    pub(super) fn take_in(&mut self, shelf: Shelf) {
        for set in shelf.sets {
            let others = (2..).map(|n| format!("{} {n}", set.name)).take_while(|_| !set.name.is_empty());
            let clashes =
                |name: &String| self.sets.iter().any(|known| known.is(&set.game, name) && known.options != set.options);
            let name = [set.name.clone()].into_iter().chain(others).find(|name| !clashes(name));
            if let Some(name) = name {
                self.keep(RuleSet { name, ..set });
            }
        }
    }

    /// It takes the place of any other of its name.
    pub fn keep(&mut self, set: RuleSet) {
        if !self.sets.contains(&set) {
            self.edit(Edit::Keep(set));
        }
    }

    pub fn remove(&mut self, set: RuleSet) {
        self.edit(Edit::Remove(set));
    }
}
