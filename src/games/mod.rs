//! The games. The rest of the app knows them only through [`ALL`].

pub mod arkanoid;
pub mod paddle;
pub mod tanks;

use crate::play::Game;

/// The registry, in the order of the home screen.
pub static ALL: &[&Game] =
    &[&arkanoid::GAME, &paddle::pong::GAME, &paddle::duel::GAME, &paddle::survival::GAME, &tanks::GAME];

pub fn find(id: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
}
