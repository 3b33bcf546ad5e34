//! `tournaments.toml`: the tournament at this machine, and the one in the room that it hosts.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, Ledger};
use crate::game::tournament::{Tournament, Verdict};
use crate::storage::{Folders, Form};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Here,
    Room,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixtures {
    #[serde(rename = "version", skip_serializing)]
    _version: i64,
    here: Option<Tournament>,
    room: Option<Tournament>,
}

#[derive(Clone, Debug)]
pub enum Ruling {
    /// Starts one in place of any other, or gives it up.
    Set(Ground, Option<Tournament>),
    /// Of the match with this index, in the tournament with this id. One that is not its next changes nothing.
    Verdict(u32, usize, Verdict),
}

pub type Tournaments = Ledger<Fixtures>;

impl Fixtures {
    pub fn on(&self, ground: Ground) -> Option<&Tournament> {
        match ground {
            Ground::Here => self.here.as_ref(),
            Ground::Room => self.room.as_ref(),
        }
    }
}

impl Document for Fixtures {
    type Edit = Ruling;
    const FORM: Form = Form { version: 1, words: &["format", "games", "results"], most_values: 5000 };
    const UNSAVED: Message = msg("tournament.unsaved");

    fn path(folders: &Folders) -> PathBuf {
        folders.tournaments()
    }

    fn flaw(&self) -> Option<Message> {
        (!self.here.iter().chain(&self.room).all(Tournament::is_sound)).then_some(msg("tournament.unsound"))
    }

    fn apply(&mut self, ruling: &Ruling) {
        match *ruling {
            Ruling::Set(Ground::Here, ref tournament) => self.here.clone_from(tournament),
            Ruling::Set(Ground::Room, ref tournament) => self.room.clone_from(tournament),
            Ruling::Verdict(id, index, verdict) => {
                let awaits = |it: &&mut Tournament| it.id == id && it.results.len() == index && it.next().is_some();
                if let Some(tournament) = self.here.iter_mut().chain(&mut self.room).find(awaits) {
                    tournament.results.push(verdict);
                }
            }
        }
    }
}
