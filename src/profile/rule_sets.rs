//! `rule-sets.toml`: options that the player has kept under a name, merged under a lock like the scores.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Options};
use crate::runner::{Backlog, Change, Scheduler};
use crate::storage::{self, Form, StorageError, Store};
use crate::text::{phrase, sentence};

const VERSION: i64 = 1;
const FORM: Form = Form { version: VERSION, words: &["game"], most_values: 50_000 };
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
    version: i64,
    #[serde(default, rename = "set")]
    pub sets: Vec<RuleSet>,
}

impl Shelf {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, StorageError> {
        storage::parse_toml(path, text, FORM)
    }

    fn apply(&mut self, edit: &Edit) {
        let (Edit::Keep(set) | Edit::Remove(set)) = edit;
        self.sets.retain(|known| !known.is(&set.game, &set.name));
        if let Edit::Keep(set) = edit {
            self.sets.push(set.clone());
        }
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    Keep(RuleSet),
    Remove(RuleSet),
}

impl Change for Edit {
    type Receipt = Shelf;

    fn write(edits: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<Shelf, StorageError> {
        let path = store.folders.rule_sets();
        let _lock = store.lock(&path)?;
        let mut shelf = Shelf { version: VERSION, ..store.load(&path, Shelf::parse, notices)?.unwrap_or_default() };
        for edit in edits {
            shelf.apply(edit);
        }
        store.write(&path, toml::to_string(&shelf).expect("rule sets are plain data").as_bytes())?;
        Ok(shelf)
    }

    fn lament(error: &StorageError) -> String {
        phrase!("rule-sets-unsaved", error = error.to_string()).into()
    }
}

#[derive(Debug)]
pub struct RuleSets {
    /// The file as it was last seen, with the backlog.
    current: Shelf,
    pub(super) backlog: Backlog<Edit>,
}

impl RuleSets {
    pub fn open(store: &Store, scheduler: Scheduler, notices: &mut Vec<String>) -> Self {
        let stored = store.load(&store.folders.rule_sets(), Shelf::parse, notices);
        let current = stored.map_err(|error| notices.push(sentence(error))).ok().flatten().unwrap_or_default();
        Self { current, backlog: Backlog::new(store.clone(), scheduler) }
    }

    /// Those of a game that have a name.
    pub fn named(&self, game: &Game) -> impl Iterator<Item = &RuleSet> {
        self.current.sets.iter().filter(|set| set.game == game.id && !set.name.is_empty())
    }

    /// Letter case is ignored.
    pub fn find(&self, game: &Game, name: &str) -> Option<&RuleSet> {
        self.current.sets.iter().find(|set| set.is(game.id, name))
    }

    /// Adds those of another shelf. One whose name is taken by other rules gets a number.
    pub(super) fn take_in(&mut self, shelf: Shelf) {
        for set in shelf.sets {
            let others = (2..).map(|n| format!("{} {n}", set.name)).take_while(|_| !set.name.is_empty());
            let clashes = |name: &String| {
                self.current.sets.iter().any(|known| known.is(&set.game, name) && known.options != set.options)
            };
            let name = [set.name.clone()].into_iter().chain(others).find(|name| !clashes(name));
            if let Some(name) = name {
                self.keep(RuleSet { name, ..set });
            }
        }
    }

    /// It takes the place of any other of its name.
    pub fn keep(&mut self, set: RuleSet) {
        if !self.current.sets.contains(&set) {
            self.change(Edit::Keep(set));
        }
    }

    pub fn remove(&mut self, set: RuleSet) {
        self.change(Edit::Remove(set));
    }

    fn change(&mut self, edit: Edit) {
        self.current.apply(&edit);
        self.backlog.push(edit);
    }

    /// Goes on with saving, which also brings in what another copy has saved.
    pub(super) fn update(&mut self, elapsed: Duration, notices: &mut Vec<String>) {
        let Some(saved) = self.backlog.update(elapsed, notices) else { return };
        self.current = saved;
        for waiting in self.backlog.changes() {
            self.current.apply(waiting);
        }
    }
}
