//! `career.toml`: the matches that people have played here, their feats, and the challenges of each day.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::records::Totals;
use super::{Attempt, Document, Ledger};
use crate::game::{Feats, Tally};
use crate::storage::{Folders, Form};
use crate::text::{Message, msg};

/// Older matches are folded into their players' totals, so that the file stays quick to read.
pub const MOST_MATCHES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fortune {
    Won,
    Drew,
    Lost,
    /// A run for a score, which is neither won nor lost.
    Ran,
}

/// One person's part in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: String,
    pub result: Fortune,
    pub score: u32,
    /// The same for team-mates.
    pub side: usize,
    #[serde(default)]
    pub tally: Tally,
}

/// A match that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    /// That of its replay.
    pub id: String,
    pub game: String,
    pub ended: Timestamp,
    pub people: Vec<Part>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chronicle {
    #[serde(rename = "version", skip_serializing)]
    _version: i64,
    /// When the last of the matches that have been folded ended.
    folded: Option<Timestamp>,
    #[serde(default)]
    pub feats: Feats,
    #[serde(default, rename = "day", skip_serializing_if = "Vec::is_empty")]
    pub(super) days: Vec<Attempt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) earlier: Vec<Totals>,
    /// In the order in which they were played, whatever the clock said.
    #[serde(default, rename = "match", skip_serializing_if = "Vec::is_empty")]
    pub bouts: Vec<Bout>,
}

#[derive(Clone, Debug)]
pub enum Milestone {
    Feats(Feats),
    Day(Attempt),
    /// It takes the place of any match with its id.
    Bout(Bout),
    /// All of another profile's. Taking it in again adds nothing.
    Import(Box<Chronicle>),
}

pub type Career = Ledger<Chronicle>;

impl Chronicle {
    fn add(&mut self, bout: &Bout) {
        match self.bouts.iter_mut().find(|known| known.id == bout.id) {
            Some(known) => known.clone_from(bout),
            None => self.bouts.push(bout.clone()),
        }
        while self.bouts.len() > MOST_MATCHES {
            let oldest = self.bouts.remove(0);
            Totals::count(&mut self.earlier, &oldest);
            self.folded = self.folded.max(Some(oldest.ended));
        }
    }

    /// Totals cannot be told apart match by match, so of two the larger stands.
    fn take_in(&mut self, other: &Self) {
        self.feats.merge(&other.feats);
        for &attempt in &other.days {
            self.add_attempt(attempt);
        }
        for theirs in &other.earlier {
            match self.earlier.iter_mut().find(|own| own.is(&theirs.name)) {
                Some(own) if own.matches < theirs.matches => own.clone_from(theirs),
                Some(_) => {}
                None => self.earlier.push(theirs.clone()),
            }
        }
        let folded = self.folded;
        for bout in other.bouts.iter().filter(|bout| Some(bout.ended) > folded) {
            self.add(bout);
        }
    }
}

impl Document for Chronicle {
    type Edit = Milestone;
    const FORM: Form = Form { version: 1, words: &["game", "result"], most_values: 200_000 };
    const UNSAVED: Message = msg("career-unsaved");

    fn path(folders: &Folders) -> PathBuf {
        folders.career()
    }

    fn flaw(&self) -> Option<Message> {
        self.bouts.iter().any(|bout| bout.people.is_empty()).then_some(msg("career-nobody"))
    }

    fn apply(&mut self, milestone: &Milestone) {
        match milestone {
            Milestone::Feats(feats) => self.feats.merge(feats),
            Milestone::Day(attempt) => self.add_attempt(*attempt),
            Milestone::Bout(bout) => self.add(bout),
            Milestone::Import(other) => self.take_in(other),
        }
    }
}
