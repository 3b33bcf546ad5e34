//! The synthesiser's instruments, and one note of one as it sounds. Times are in seconds, and each `decay` is the time
//! in which something falls to 37%.

use std::f32::consts::{PI, TAU};

use kira::{Frame, Panning};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::key::hertz;
use super::score::Note;

/// A voice works out its pitch, level and filter once for this many samples, at most.
pub const BLOCK: usize = 64;
const VIBRATO_HERTZ: f32 = 5.4;
/// How long a note's vibrato takes to come in.
const VIBRATO_ONSET: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    attack: f32,
    decay: f32,
    /// The level that it decays to.
    #[serde(default)]
    sustain: f32,
    release: f32,
}

/// The overtones of a sine, made by bending it with another of `ratio` times its frequency, by `depth` of a cycle.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bright {
    ratio: f32,
    depth: f32,
    decay: f32,
}

/// A drum's skin starts higher, `by` so many times its frequency.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fall {
    by: f32,
    decay: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pass {
    #[default]
    Low,
    Band,
    High,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Filter {
    pass: Pass,
    hertz: f32,
    /// It starts higher by so many times that.
    sweep: f32,
    decay: f32,
    /// From 0 to 1.
    resonance: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    wave: Wave,
    /// A drum has this frequency whatever its note, and is let go as soon as it is struck.
    hertz: Option<f32>,
    /// Cents from its oscillator to a second one.
    detune: Option<f32>,
    /// Cents to each side.
    #[serde(default)]
    vibrato: f32,
    /// The share of it that is noise.
    #[serde(default)]
    breath: f32,
    bright: Option<Bright>,
    fall: Option<Fall>,
    envelope: Envelope,
    filter: Option<Filter>,
    gain: f32,
}

impl Instrument {
    pub fn is_drum(&self) -> bool {
        self.hertz.is_some()
    }
}

fn decayed(age: f32, decay: f32) -> f32 {
    if decay > 0.0 { libm::expf(-age / decay) } else { 0.0 }
}

/// The part of a positive number after its point.
#[inline(always)]
fn wrapped(phase: f32) -> f32 {
    phase - phase as i32 as f32
}

/// Of a phase from 0 to 1, as two parabolas. It is within 0.1% of the true one, and many times as quick.
#[inline(always)]
fn sine(phase: f32) -> f32 {
    let across = 1.0 - 2.0 * phase;
    let rough = 4.0 * across * (1.0 - across.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A ramp whose step is rounded over the `stride` of one sample to each side, so that it does not alias. It falls, to
/// be in phase with a sine: otherwise two parts that play one note would cancel.
#[inline(always)]
fn saw(phase: f32, stride: f32) -> f32 {
    let after = (1.0 - phase / stride).max(0.0);
    let before = (1.0 - (1.0 - phase) / stride).max(0.0);
    1.0 - 2.0 * phase - after * after + before * before
}

/// Adds a `wave` to `samples`, moving `phase` on by `stride` for each.
#[inline(always)]
fn oscillate(samples: &mut [f32], phase: &mut f32, stride: f32, mut wave: impl FnMut(f32) -> f32) {
    for sample in samples {
        *sample += wave(*phase);
        *phase = wrapped(*phase + stride);
    }
}

pub struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    /// Its gain in each channel.
    balance: Frame,
    age: f32,
    /// The age at which it is let go.
    held: f32,
    level: f32,
    phases: [f32; 2],
    bend_phase: f32,
    /// The filter's two stores.
    charges: [f32; 2],
    noise: Xoshiro256PlusPlus,
}

impl Voice {
    pub fn new(instrument: &'static Instrument, note: &Note, held: f32) -> Self {
        Self {
            instrument,
            hertz: instrument.hertz.unwrap_or_else(|| hertz(note.pitch as f32)),
            balance: Frame::from_mono(note.gain * instrument.gain).panned(Panning(note.pan)),
            age: 0.0,
            held: if instrument.is_drum() { 0.0 } else { held },
            level: 0.0,
            phases: [0.0, 0.3],
            bend_phase: 0.0,
            charges: [0.0; 2],
            noise: Xoshiro256PlusPlus::seed_from_u64(note.step.into()),
        }
    }

    pub fn let_go(&mut self) {
        self.held = self.held.min(self.age);
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.held + self.instrument.envelope.release
    }

    /// Adds itself to at most a [`BLOCK`] of frames, which are `dt` seconds apart.
    pub fn add_to(&mut self, frames: &mut [Frame], dt: f32) {
        let samples = &mut [0.0; BLOCK][..frames.len()];
        self.add_tone(samples, dt);
        self.add_breath(samples);
        if let Some(filter) = self.instrument.filter {
            self.pass_through(filter, samples, dt);
        }
        self.age += dt * frames.len() as f32;
        let rise = (self.envelope() - self.level) / frames.len() as f32;
        for (frame, &sample) in frames.iter_mut().zip(&*samples) {
            self.level += rise;
            frame.left += self.balance.left * sample * self.level;
            frame.right += self.balance.right * sample * self.level;
        }
    }

    fn envelope(&self) -> f32 {
        let Envelope { attack, decay, sustain, release } = self.instrument.envelope;
        let left = (1.0 - (self.age - self.held) / release).clamp(0.0, 1.0);
        (self.age / attack).min(1.0) * (sustain + (1.0 - sustain) * decayed(self.age, decay)) * left * left
    }

    fn add_tone(&mut self, samples: &mut [f32], dt: f32) {
        let Instrument { wave, detune, vibrato, bright, fall, .. } = *self.instrument;
        let waver = vibrato * (self.age / VIBRATO_ONSET).min(1.0) * libm::sinf(TAU * VIBRATO_HERTZ * self.age);
        let hertz = self.hertz * (1.0 + fall.map_or(0.0, |fall| fall.by * decayed(self.age, fall.decay)));
        let (ratio, depth) = bright.map_or((0.0, 0.0), |it| (it.ratio, it.depth * decayed(self.age, it.decay)));
        let (count, apart) = detune.map_or((1, 0.0), |cents| (2, cents));
        for (phase, side) in self.phases.iter_mut().zip([-0.5, 0.5]).take(count) {
            let stride = hertz * libm::exp2f((waver + side * apart) / 1200.0) * dt;
            let share = 1.0 / count as f32;
            match wave {
                Wave::Sine => oscillate(samples, phase, stride, |phase| {
                    self.bend_phase = wrapped(self.bend_phase + stride * ratio);
                    share * sine(wrapped(1.0 + phase + depth * sine(self.bend_phase)))
                }),
                Wave::Triangle => oscillate(samples, phase, stride, |phase| share * (4.0 * (phase - 0.5).abs() - 1.0)),
                Wave::Square => oscillate(samples, phase, stride, |phase| {
                    share * (saw(phase, stride) - saw(wrapped(phase + 0.5), stride))
                }),
                Wave::Saw => oscillate(samples, phase, stride, |phase| share * saw(phase, stride)),
                Wave::Noise => {}
            }
        }
    }

    fn add_breath(&mut self, samples: &mut [f32]) {
        let share = if self.instrument.wave == Wave::Noise { 1.0 } else { self.instrument.breath };
        if share > 0.0 {
            for sample in samples {
                *sample += (2.0 * self.noise.random::<f32>() - 1.0 - *sample) * share;
            }
        }
    }

    /// A state-variable filter, in the form that stays stable while its frequency moves.
    fn pass_through(&mut self, filter: Filter, samples: &mut [f32], dt: f32) {
        let hertz = filter.hertz * (1.0 + filter.sweep * decayed(self.age, filter.decay));
        let (gain, damping) = (libm::tanf(PI * (hertz * dt).min(0.45)), 1.5 * (1.0 - filter.resonance));
        let scale = 1.0 / (1.0 + gain * (gain + damping));
        let [first, second] = &mut self.charges;
        for sample in samples {
            let high = (*sample - (gain + damping) * *first - *second) * scale;
            let band = gain * high + *first;
            let low = gain * band + *second;
            *first = band + gain * high;
            *second = low + gain * band;
            *sample = match filter.pass {
                Pass::Low => low,
                Pass::Band => band,
                Pass::High => high,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_within_a_thousandth_or_so() {
        for phase in (0..1000).map(|n| n as f32 / 1000.0) {
            assert!((sine(phase) - libm::sinf(TAU * phase)).abs() < 0.0012, "at {phase}");
        }
    }
}
