//! The classic mode: an endless wall behind a spinning core.

mod art;
mod bot;
mod panel;
pub mod sim;
mod view;

use std::sync::Arc;

use super::common::human::{HasPaddle, PaddleControls};
use super::{BALLS, PACE};
use crate::game::{Options, Start, StartError, Started, encode};
use crate::runner::Running;
use sim::{Classic, Setup};

pub(super) fn setup(options: &Options) -> Result<Arc<str>, StartError> {
    let (mut setup, pace) = (Setup { balls: options.get(&BALLS), ..Setup::default() }, options.get(&PACE));
    setup.tuning.launch_speed *= pace.speed();
    setup.tuning.paddle_width *= pace.width();
    encode(&setup)
}

pub(super) fn start(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Classic, view::ClassicView, bot::Computer, PaddleControls>::start(setup, start)
}

impl HasPaddle for Classic {
    fn paddle_x(&self, _: usize) -> f32 {
        self.paddle[1]
    }
}
