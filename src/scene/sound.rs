//! Sounds as recipes, and cues to play them.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    /// Mellow, with a few odd harmonics.
    Triangle,
    /// Hollow and bright.
    Square,
    /// Hiss, dulled above the tone's frequency.
    Noise,
}

/// One note of a sound. It starts quickly and dies away over its length.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Tone {
    pub wave: Wave,
    /// The frequency at its start and at its end, in hertz.
    pub hertz: [f32; 2],
    #[serde(default)]
    pub delay: f32,
    pub seconds: f32,
    pub gain: f32,
}

impl Tone {
    pub const fn new(wave: Wave, hertz: f32, seconds: f32, gain: f32) -> Self {
        Self { wave, hertz: [hertz; 2], delay: 0.0, seconds, gain }
    }

    #[must_use]
    pub const fn sliding_to(self, hertz: f32) -> Self {
        Self { hertz: [self.hertz[0], hertz], ..self }
    }

    #[must_use]
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

/// Tones played together. Each lives in a `static`, and the mixer knows it by its name.
#[derive(Debug, PartialEq)]
pub struct Sound {
    pub name: &'static str,
    pub tones: &'static [Tone],
}

impl Sound {
    pub const fn cue(&'static self) -> Cue {
        Cue { sound: self, semitones: 0.0, pan: 0.0 }
    }
}

/// A request to play a sound now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: &'static Sound,
    pub semitones: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

impl Cue {
    /// Heard from `share` of the way across the field. Nothing is panned fully, which is tiring on headphones.
    #[must_use]
    pub fn across(self, share: f32) -> Self {
        Self { pan: (share.clamp(0.0, 1.0) - 0.5) * 1.4, ..self }
    }

    /// Raised by `steps` notes of a pentatonic scale, so that a rally climbs and any two notes agree.
    #[must_use]
    pub fn raised(self, steps: u32) -> Self {
        const SCALE: [u8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];
        Self { semitones: f32::from(SCALE[(steps as usize).min(SCALE.len() - 1)]), ..self }
    }
}
