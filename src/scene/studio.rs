//! Turning frames into picture files. The renderer supplies the means, so that nothing else need know one.

use std::io::Write;
use std::pin::Pin;

use glam::UVec2;

use super::Frame;

pub type Later<'a, T> = Pin<Box<dyn Future<Output = anyhow::Result<T>> + 'a>>;

pub trait Film {
    /// Fills in the next frame, and returns whether there was one.
    fn next<'a>(&'a mut self, frame: &'a mut Frame) -> Later<'a, bool>;
}

/// Sizes are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Studio {
    pub png: for<'a> fn(&'a Frame, UVec2, &'a mut dyn Write) -> Later<'a, ()>,
    /// Takes the hundredths of a second between frames.
    pub gif: for<'a> fn(UVec2, u16, &'a mut dyn Film, &'a mut dyn Write) -> Later<'a, ()>,
}
