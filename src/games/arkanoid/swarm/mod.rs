//! Swarm: thousands of balls against thousands of bricks, for two minutes.

mod bot;
pub mod sim;
mod view;

use std::sync::Arc;

use super::SWARM_SIZE;
use super::common::human::{HasPaddle, PaddleControls};
use crate::game::{Options, Start, StartError, Started, encode};
use crate::runner::Running;
use sim::{Setup, Swarm};

pub(super) fn setup(options: &Options) -> Result<Arc<str>, StartError> {
    encode(&Setup::of(options.get(&SWARM_SIZE)))
}

pub(super) fn start(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Swarm, view::SwarmView, bot::Computer, PaddleControls>::start_portable(setup, start)
}

impl HasPaddle for Swarm {
    fn paddle_x(&self) -> f32 {
        self.paddle[1]
    }
}
