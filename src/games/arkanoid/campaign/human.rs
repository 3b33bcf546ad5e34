//! A person's controls, which in the campaign can also skip a level and hurry.

use super::sim::{self, Campaign};
use crate::game::Human;
use crate::games::arkanoid::SKIP;
use crate::games::arkanoid::common::human::{HasPaddle, PaddleControls};
use crate::input::Controls;
use crate::sim::Input;

/// How many times faster the player may make the match run.
const HURRY: u32 = 2;

#[derive(Clone, Debug)]
pub struct CampaignControls(PaddleControls);

impl Human<Campaign> for CampaignControls {
    fn new(seat: usize) -> Self {
        Self(Human::<Campaign>::new(seat))
    }

    fn input(&mut self, game: &Campaign, controls: &Controls) -> Input {
        self.0.input(game, controls).with(sim::SKIP, controls.was_pressed(&SKIP))
    }

    fn hurry(&self, _: &Campaign) -> u32 {
        HURRY
    }
}

impl HasPaddle for Campaign {
    fn paddle_x(&self) -> f32 {
        self.paddle[1]
    }
}
