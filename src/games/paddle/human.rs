//! A person's controls.

use super::MOVES;
use super::sim::Rally;
use crate::game::Human;
use crate::input::Controls;
use crate::scene::STAGE;
use crate::sim::Input;
use crate::sim::paddle::Steer;

/// How much further than a finger the paddle moves, so that a thumb covers the whole track.
const GEARING: f32 = 1.3;

#[derive(Clone, Debug)]
pub struct PaddleControls {
    seat: usize,
    /// Where the pointer last was, or where a finger has dragged the paddle to. A paddle of limited speed keeps making for it, until a key takes over.
    target: Option<f32>,
}

impl Human<Rally> for PaddleControls {
    fn new(seat: usize) -> Self {
        Self { seat, target: None }
    }

    fn input(&mut self, game: &Rally, controls: &Controls) -> Input {
        let push = controls.axis(&MOVES[2 * self.seat], &MOVES[2 * self.seat + 1]);
        self.target = controls.pointer.map(|pointer| pointer.y).or(self.target.filter(|_| push == 0.0));
        if let Some(moved) = controls.dragged() {
            let paddle = &game.paddles[self.seat];
            let from = self.target.filter(|_| !controls.drags[0].is_new).unwrap_or(paddle.y[1]);
            // Past the end of the track the finger would have to travel back before the paddle answered.
            self.target =
                Some((from + moved.y * GEARING).clamp(paddle.length / 2.0, STAGE.max.y - paddle.length / 2.0));
        }
        self.target.map_or(Steer::By(push), Steer::To).into()
    }
}
