//! `rule-sets.toml`: options that the player has kept under a name.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, Ledger};
use crate::game::{Game, Options};
use crate::storage::{Folders, Form};
use crate::text::{Message, is_same_name, msg, phrase, plain};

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
    pub const LONGEST_NAME: usize = 16;

    /// One from a stranger, which may hold only options that `keeps` takes, with values that the game does.
    pub fn received(
        game: &Game,
        name: &str,
        options: Vec<(String, String)>,
        keeps: impl Fn(&str) -> bool,
    ) -> anyhow::Result<Self> {
        let name: String = plain(name).trim().chars().take(Self::LONGEST_NAME).collect();
        anyhow::ensure!(!name.is_empty(), msg("share-error.garbled").text());
        let kept = options.into_iter().filter(|(key, _)| keeps(key)).map(|(key, value)| (key, value.into()));
        let set = Self { game: game.id.into(), name, options: kept.collect() };
        set.apply(&mut Options::defaults(game.options)).pop().map_or(Ok(set), |problem| Err(anyhow::anyhow!(problem)))
    }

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
        self.game == game && is_same_name(&self.name, name)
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

    /// The same set under a name that no other rules have: its own, or that with a number.
    fn beside_others(&self, set: RuleSet) -> Option<RuleSet> {
        let others = (2..).map(|n| format!("{} {n}", set.name)).take_while(|_| !set.name.is_empty());
        let clashes =
            |name: &String| self.sets.iter().any(|known| known.is(&set.game, name) && known.options != set.options);
        let name = [set.name.clone()].into_iter().chain(others).find(|name| !clashes(name))?;
        Some(RuleSet { name, ..set })
    }

    /// Adds one that has a name, replacing no other, and returns it as it is kept.
    pub fn add(&mut self, game: &Game, set: RuleSet) -> anyhow::Result<RuleSet> {
        let has_room =
            |set: &RuleSet| self.find(game, &set.name).is_some() || self.named(game).count() < MOST_RULE_SETS;
        let set = self.beside_others(set).filter(has_room);
        let set = set.ok_or_else(|| anyhow::anyhow!(phrase!("party-sets-full", limit = MOST_RULE_SETS).to_string()))?;
        self.keep(set.clone());
        Ok(set)
    }

    /// Adds those of another shelf, replacing none.
    pub(super) fn take_in(&mut self, shelf: Shelf) {
        for set in shelf.sets {
            if let Some(set) = self.beside_others(set) {
                self.keep(set);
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
