//! A tournament's screens, at one machine or in a room.

mod chart;
mod entry;
mod standings;

use crate::app::visit::Shared;
use crate::catalog::Catalog;
use crate::game::tournament::Tournament;
use crate::profile::{Ground, Profile};
use crate::ui::Request;

/// Where it is held.
#[derive(Clone)]
pub struct Hall {
    pub catalog: &'static Catalog,
    pub room: Option<Shared>,
}

impl Hall {
    fn ground(&self) -> Ground {
        if self.room.is_some() { Ground::Room } else { Ground::Here }
    }

    /// Whether this machine keeps its results.
    fn is_keeper(&self) -> bool {
        self.room.as_ref().is_none_or(|visit| visit.borrow().is_host())
    }

    fn tournament(&self, profile: &Profile) -> Option<Tournament> {
        match self.room.as_ref().filter(|_| !self.is_keeper()) {
            Some(visit) => visit.borrow().room.roster()?.tournament.clone(),
            None => profile.tournaments.on(self.ground()).cloned(),
        }
    }

    /// Opens the standings, or with no tournament the page that starts one.
    pub fn open(self, profile: &Profile) -> Request {
        match self.tournament(profile) {
            Some(tournament) => Request::page(standings::Standings::new(self, tournament)),
            None => Request::page(entry::Entry::new(self, None, profile)),
        }
    }
}
