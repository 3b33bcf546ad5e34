//! A person's controls.

use super::sim;
use crate::game::Human;
use crate::games::arkanoid::{LAUNCH, LEFT, RIGHT};
use crate::input::Controls;
use crate::sim::Input;
use crate::sim::paddle::Steer;

/// A key starts the paddle at this share of its speed, so that a tap can place it finely.
const FIRST_SHARE: f32 = 0.4;
/// How much of its speed it gains with each tick that the key is held.
const RAMP: f32 = 0.1;

#[derive(Clone, Debug)]
pub struct PaddleControls {
    /// The share of full speed that the paddle had in the last tick, with its direction.
    share: f32,
}

impl<S> Human<S> for PaddleControls {
    fn new(_: usize) -> Self {
        Self { share: 0.0 }
    }

    fn input(&mut self, _: &S, controls: &Controls) -> Input {
        let wanted = controls.axis(&LEFT, &RIGHT);
        let most = if wanted * self.share > 0.0 { (self.share.abs() + RAMP).max(FIRST_SHARE) } else { FIRST_SHARE };
        self.share = wanted.clamp(-most, most);
        let steer = controls.pointer.map_or(Steer::By(self.share), |pointer| Steer::To(pointer.x));
        Input::from(steer).with(sim::LAUNCH, controls.click.is_some() || controls.was_pressed(&LAUNCH))
    }
}
