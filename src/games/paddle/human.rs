//! A person's controls.

use super::MOVES;
use super::sim::Rally;
use crate::game::Human;
use crate::input::Controls;
use crate::sim::Input;
use crate::sim::paddle::Steer;

#[derive(Clone, Debug)]
pub struct PaddleControls {
    seat: usize,
    /// Where the pointer last was. A paddle of limited speed keeps making for it, until a key takes over.
    target: Option<f32>,
}

impl Human<Rally> for PaddleControls {
    fn new(seat: usize) -> Self {
        Self { seat, target: None }
    }

    fn input(&mut self, _: &Rally, controls: &Controls) -> Input {
        let push = controls.axis(&MOVES[2 * self.seat], &MOVES[2 * self.seat + 1]);
        self.target = controls.pointer.map(|pointer| pointer.y).or(self.target.filter(|_| push == 0.0));
        self.target.map_or(Steer::By(push), Steer::To).into()
    }
}
