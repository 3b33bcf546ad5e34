//! What changes in a swarm, for keeping a suspended one.

use serde::{Deserialize, Serialize};

use super::Swarm;
use super::balls::Balls;
use super::clearing::Clearing;
use super::hoop::Hoop;
use super::wall::Wall;
use crate::sim::{Portable, Rng};

#[derive(Serialize, Deserialize)]
pub struct State {
    score: u32,
    clock: Option<u32>,
    charge: f32,
    walls_cleared: u32,
    health: Vec<u16>,
    balls: Balls,
    hoop: Hoop,
    paddle: [f32; 2],
    rng: Rng,
}

impl Portable for Swarm {
    type State = State;

    fn state(&self) -> State {
        let Self { setup: _, score, clock, charge, walls_cleared, wall, clearing: _, balls, hoop, paddle, rng } =
            self.clone();
        State { score, clock, charge, walls_cleared, health: wall.health, balls, hoop, paddle, rng }
    }

    fn set_state(&mut self, state: State) {
        let State { score, clock, charge, walls_cleared, health, balls, hoop, paddle, rng } = state;
        let mut wall = Wall::new(walls_cleared, self.setup.toughness);
        for (index, left) in health.into_iter().enumerate() {
            wall.damage(index, self.setup.toughness - left);
        }
        if let Some(last) = clock.and_then(|clock| clock.checked_sub(1)) {
            wall.advance(last);
        }
        let clearing = Clearing::new(&wall);
        *self =
            Self { setup: self.setup, score, clock, charge, walls_cleared, wall, clearing, balls, hoop, paddle, rng };
    }
}
