//! The classic mode: an endless wall behind a spinning core.

mod art;
mod bot;
mod panel;
pub mod sim;
mod view;

use std::sync::Arc;

use super::BALLS;
use super::common::human::{HasPaddle, PaddleControls};
use crate::game::{Options, Start, StartError, Started, encode};
use crate::runner::Running;
use sim::{Classic, Setup};

pub(super) fn setup(options: &Options) -> Result<Arc<str>, StartError> {
    encode(&Setup { balls: options.get(&BALLS), ..Setup::default() })
}

pub(super) fn start(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Classic, view::ClassicView, bot::Computer, PaddleControls>::start(setup, start)
}

impl HasPaddle for Classic {
    fn paddle_x(&self) -> f32 {
        self.paddle[1]
    }
}
