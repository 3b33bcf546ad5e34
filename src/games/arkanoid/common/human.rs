//! A person's controls.

use super::sim;
use crate::game::Human;
use crate::games::arkanoid::actions::SEATS;
use crate::input::{Controls, Drag};
use crate::sim::Input;
use crate::sim::paddle::Steer;

/// A key starts the paddle at this share of its speed, so that a tap can place it finely.
const FIRST_SHARE: f32 = 0.4;
/// How much of its speed it gains with each tick that the key is held.
const RAMP: f32 = 0.1;

/// How much further than a finger the paddle moves, so that a thumb covers the whole track.
const GEARING: f32 = 1.6;

pub trait HasPaddle {
    /// Where the middle of a seat's paddle is along its track.
    fn paddle_x(&self, seat: usize) -> f32;
}

#[derive(Clone, Debug)]
pub struct PaddleControls {
    seat: usize,
    /// The share of full speed that the paddle had in the last tick, with its direction.
    share: f32,
}

impl<S: HasPaddle> Human<S> for PaddleControls {
    fn new(seat: usize) -> Self {
        Self { seat, share: 0.0 }
    }

    fn input(&mut self, game: &S, controls: &Controls) -> Input {
        let actions = &SEATS[self.seat];
        let wanted = controls.axis(&actions.left, &actions.right);
        let most = if wanted * self.share > 0.0 { (self.share.abs() + RAMP).max(FIRST_SHARE) } else { FIRST_SHARE };
        self.share = wanted.clamp(-most, most);
        let dragged = controls.dragged().map(|moved| game.paddle_x(self.seat) + moved.x * GEARING);
        let steer = dragged.or(controls.pointer.map(|pointer| pointer.x)).map_or(Steer::By(self.share), Steer::To);
        let is_tapped = controls.drags.iter().any(Drag::is_tap);
        Input::from(steer)
            .with(sim::LAUNCH, is_tapped || controls.click.is_some() || controls.was_pressed(&actions.launch))
    }
}
