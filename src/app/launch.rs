//! How the app is started.

use std::rc::Rc;

use super::Captures;
use crate::catalog::Catalog;
use crate::game::Game;
use crate::online::link::Network;
use crate::online::link::memory::{Conditions, Memory};
use crate::profile::Profile;
use crate::runner::Journal;
use crate::sim::Workers;

/// What the app opens on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    Home,
    /// Home, after asking a new player whether to use the full screen.
    Ask,
    /// A game's menu.
    Menu(&'static Game),
    /// The card of a match.
    Game(&'static Game),
}

/// What the app is started with.
pub struct Launch {
    pub catalog: &'static Catalog,
    pub profile: Profile,
    pub opening: Opening,
    /// The first match has this, and later ones follow from it.
    pub seed: u64,
    pub workers: Workers,
    pub journal: Journal,
    pub captures: Captures,
    pub network: Rc<dyn Network>,
}

impl Launch {
    /// At home, on one thread, with no log, nowhere to keep captures, and a network that has nobody else on it.
    pub fn new(catalog: &'static Catalog, profile: Profile) -> Self {
        Self {
            catalog,
            profile,
            opening: Opening::Home,
            seed: 1,
            workers: Workers::default(),
            journal: Journal::default(),
            captures: Captures::default(),
            network: Rc::new(Memory::new(1).machine(Conditions::default())),
        }
    }
}
