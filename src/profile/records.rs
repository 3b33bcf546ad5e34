//! Each named player's record, worked out from the matches of a career.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::career::{Bout, Chronicle, Fortune, Part};
use crate::game::Tally;
use crate::text::is_same_name;

/// How many matches a player's recent form has.
pub const FORM_LENGTH: usize = 10;

/// The score against a friend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rivalry {
    pub name: String,
    pub won: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    pub name: String,
    pub matches: u32,
    pub wins: u32,
    /// The id of the match that had the best rally.
    pub rally_in: Option<String>,
    pub tally: Tally,
    pub rivals: Vec<Rivalry>,
}

impl Totals {
    /// Letter case is ignored.
    pub fn is(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// Adds a match to the totals of all who played it.
    pub(super) fn count(all: &mut Vec<Self>, bout: &Bout) {
        for part in &bout.people {
            let index = all.iter().position(|totals| totals.is(&part.name)).unwrap_or_else(|| {
                all.push(Self { name: part.name.clone(), ..Self::default() });
                all.len() - 1
            });
            all[index].add(bout, part);
        }
    }

    fn add(&mut self, bout: &Bout, part: &Part) {
        self.matches = self.matches.saturating_add(1);
        self.wins = self.wins.saturating_add((part.result == Fortune::Won).into());
        if part.tally.rally > self.tally.rally {
            self.rally_in = Some(bout.id.clone());
        }
        self.tally.add(&part.tally);
        for foe in bout.people.iter().filter(|other| other.side != part.side && !is_same_name(&other.name, &part.name))
        {
            let index =
                self.rivals.iter().position(|rival| is_same_name(&rival.name, &foe.name)).unwrap_or_else(|| {
                    self.rivals.push(Rivalry { name: foe.name.clone(), ..Rivalry::default() });
                    self.rivals.len() - 1
                });
            let rival = &mut self.rivals[index];
            rival.won = rival.won.saturating_add((part.result == Fortune::Won).into());
            rival.lost = rival.lost.saturating_add((foe.result == Fortune::Won).into());
        }
    }
}

impl Chronicle {
    /// Whoever has played most comes first, and so does their closest rival.
    pub fn players(&self) -> Vec<Totals> {
        let mut all = self.earlier.clone();
        for bout in &self.bouts {
            Totals::count(&mut all, bout);
        }
        all.sort_by_key(|totals| Reverse(totals.matches));
        for totals in &mut all {
            totals.rivals.sort_by_key(|rival| Reverse(rival.won.saturating_add(rival.lost)));
        }
        all
    }

    /// A player's last matches, the newest first.
    pub fn form<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (&'a Bout, &'a Part)> {
        let part_in = |bout: &'a Bout| Some((bout, bout.people.iter().find(|part| is_same_name(&part.name, name))?));
        self.bouts.iter().rev().filter_map(part_in).take(FORM_LENGTH)
    }

    /// The ids of the replays that a record leads to.
    pub(super) fn cited(&self) -> BTreeSet<String> {
        let cited_by = |totals: &Totals| {
            let recent = self.form(&totals.name).map(|(bout, _)| bout.id.clone());
            recent.chain(totals.rally_in.clone()).collect::<Vec<_>>()
        };
        self.players().iter().flat_map(cited_by).collect()
    }
}
