//! A person's controls.

use super::{LAUNCH, LEFT, RIGHT, SKIP, sim};
use crate::game::Human;
use crate::input::Controls;
use crate::sim::Input;
use crate::sim::paddle::Steer;

/// A key starts the paddle at this share of its speed, so that a tap can place it finely.
const FIRST_SHARE: f32 = 0.4;
/// How much of its speed it gains with each tick that the key is held.
const RAMP: f32 = 0.1;

/// `HURRY` is how many times faster the player may make the match run.
#[derive(Clone, Debug)]
pub struct Hands<const HURRY: u32> {
    /// The share of full speed that the paddle had in the last tick, with its direction.
    share: f32,
}

impl<S, const HURRY: u32> Human<S> for Hands<HURRY> {
    fn new(_: usize) -> Self {
        Self { share: 0.0 }
    }

    fn input(&mut self, _: &S, controls: &Controls) -> Input {
        let wanted = controls.axis(&LEFT, &RIGHT);
        let most = if wanted * self.share > 0.0 { (self.share.abs() + RAMP).max(FIRST_SHARE) } else { FIRST_SHARE };
        self.share = wanted.clamp(-most, most);
        let steer = controls.pointer.map_or(Steer::By(self.share), |pointer| Steer::To(pointer.x));
        Input::from(steer)
            .with(sim::LAUNCH, controls.click.is_some() || controls.was_pressed(&LAUNCH))
            .with(sim::campaign::SKIP, controls.was_pressed(&SKIP))
    }

    fn hurry(&self, _: &S) -> u32 {
        HURRY
    }
}
