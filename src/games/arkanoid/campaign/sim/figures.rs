//! The numbers that place a group or a part, as data. Files, checks and the editor all work from these.

use arrayvec::ArrayVec;

use crate::sim::{Flaw, SetupError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// As files spell it.
    pub key: &'static str,
    pub min: f32,
    pub max: f32,
    /// By which the editor moves it. With a step of 1 it must be whole.
    pub step: f32,
    /// What it is where a file leaves it out, if a file may.
    pub default: Option<f32>,
}

impl Figure {
    pub const fn new(key: &'static str, min: f32, max: f32, step: f32) -> Self {
        Self { key, min, max, step, default: None }
    }

    #[must_use]
    pub const fn or(self, default: f32) -> Self {
        Self { default: Some(default), ..self }
    }

    pub fn check(self, value: f32) -> Result<(), SetupError> {
        SetupError::check(self.key, value, self.min..=self.max)?;
        if self.step == 1.0 && value.fract() != 0.0 {
            return Err(SetupError::new(self.key, Flaw::Fraction));
        }
        Ok(())
    }
}

pub const X: Figure = Figure::new("x", 60.0, 900.0, 10.0);
pub const Y: Figure = Figure::new("y", 30.0, 570.0, 10.0);

pub type Figures<'a> = ArrayVec<(Figure, &'a mut f32), 5>;

pub fn list<const N: usize>(figures: [(Figure, &mut f32); N]) -> Figures<'_> {
    figures.into_iter().collect()
}

/// Something that a file gives as a keyword and figures.
pub trait Figured: Copy {
    fn keyword(self) -> &'static str;
    /// If it has a place, `x` and `y` come first.
    fn figures(&mut self) -> Figures<'_>;

    fn check(mut self) -> Result<(), SetupError> {
        self.figures().into_iter().try_for_each(|(figure, value)| figure.check(*value))
    }
}
