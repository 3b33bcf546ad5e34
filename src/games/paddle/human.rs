//! A person's controls.

use super::MOVES;
use super::sim::Rally;
use crate::play::{Controls, Human};
use crate::sim::Input;
use crate::sim::paddle::Steer;

#[derive(Clone, Debug)]
pub struct Hands {
    seat: usize,
}

impl Human<Rally> for Hands {
    fn new(seat: usize) -> Self {
        Self { seat }
    }

    fn input(&mut self, _: &Rally, controls: &Controls) -> Input {
        let by_keys = Steer::By(controls.axis(&MOVES[2 * self.seat], &MOVES[2 * self.seat + 1]));
        controls.pointer.map_or(by_keys, |pointer| Steer::To(pointer.y)).into()
    }
}
