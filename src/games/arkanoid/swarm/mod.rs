//! Swarm: thousands of balls against thousands of bricks, for two minutes.

mod bot;
pub mod sim;
mod view;

use std::sync::Arc;

use super::common::human::{HasPaddle, PaddleControls};
use super::{HOOPS, SWARM_SIZE};
use crate::game::{Options, Start, StartError, Started, encode};
use crate::runner::Running;
use sim::hoop::Hoops;
use sim::{Setup, Swarm};

pub(super) fn setup(options: &Options) -> Result<Arc<str>, StartError> {
    encode(&Setup { hoops: options.get(&HOOPS).then_some(Hoops::USUAL), ..Setup::of(options.get(&SWARM_SIZE)) })
}

pub(super) fn start(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Swarm, view::SwarmView, bot::Computer, PaddleControls>::start_portable(setup, start)
}

impl HasPaddle for Swarm {
    fn paddle_x(&self, _: usize) -> f32 {
        self.paddle[1]
    }
}
