//! The real mix, rendered to samples.

use carom::audio::Mixer;
use kira::backend::{Backend, Renderer};

pub struct Reel(Option<Renderer>);

impl Backend for Reel {
    type Settings = u32;
    type Error = ();

    fn setup(rate: u32, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct Tape {
    pub mixer: Mixer<Reel>,
    rate: u32,
}

impl Tape {
    pub fn new(rate: u32) -> Self {
        Self { mixer: Mixer::new(rate).unwrap(), rate }
    }

    /// The next `seconds`, with the left and the right channel by turns.
    pub fn record(&mut self, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * (seconds * self.rate as f32) as usize];
        let renderer = self.mixer.backend().0.as_mut().unwrap();
        for block in samples.chunks_mut(512) {
            renderer.on_start_processing();
            renderer.process(block, 2);
        }
        samples
    }
}

pub fn channels(samples: &[f32]) -> [Vec<f32>; 2] {
    [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).copied().collect())
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
