//! Turns a sound's recipe into samples.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::scene::{Sound, Tone, Wave};

pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;
/// A tone takes this many seconds to reach full level. Much less would be heard as a click.
const ATTACK: f32 = 0.004;

/// Mono samples that start and end at silence.
pub fn synthesise(sound: &Sound) -> Vec<f32> {
    let seconds = sound.tones.iter().map(|tone| tone.delay + tone.seconds).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * RATE) as usize + 2];
    for tone in sound.tones {
        add_tone(tone, &mut samples[(tone.delay * RATE) as usize..]);
    }
    samples
}

fn add_tone(tone: &Tone, samples: &mut [f32]) {
    let count = (tone.seconds * RATE) as usize;
    let glide = libm::powf(tone.hertz[1] / tone.hertz[0], 1.0 / count as f32);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    let (mut hertz, mut phase, mut dulled) = (tone.hertz[0], 0.0, [0.0; 2]);
    for (n, sample) in samples.iter_mut().take(count).enumerate() {
        // The angular waves are summed from their first harmonics, so that they do not alias when a cue is raised.
        let harmonic = |number: f32| libm::sinf(phase * number);
        let wave = match tone.wave {
            Wave::Sine => harmonic(1.0),
            Wave::Triangle => 0.87 * (harmonic(1.0) - harmonic(3.0) / 9.0 + harmonic(5.0) / 25.0),
            Wave::Square => harmonic(1.0) + harmonic(3.0) / 3.0 + harmonic(5.0) / 6.0,
            Wave::Noise => {
                let openness = (TAU * hertz / RATE).min(1.0);
                dulled[0] += (rng.random_range(-1.0..1.0) - dulled[0]) * openness;
                dulled[1] += (dulled[0] - dulled[1]) * openness;
                // Dulling takes away energy, and this puts it back.
                dulled[1] * 1.4 / openness.sqrt()
            }
        };
        let rise = (n as f32 / (ATTACK * RATE)).min(1.0);
        let left = 1.0 - n as f32 / count as f32;
        *sample += wave * tone.gain * rise * rise * (3.0 - 2.0 * rise) * left * left * left;
        phase = (phase + TAU * hertz / RATE) % TAU;
        hertz *= glide;
    }
}
