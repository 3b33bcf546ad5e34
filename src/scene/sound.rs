//! Sounds as recipes, cues to play them, and which music goes under them.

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
        Cue { sound: self, semitones: 0.0, pan: 0.0, climb: None, weight: 0.0, seat: None }
    }

    /// The frequency that it is heard to have, which is that of its first tone.
    pub fn hertz(&self) -> f32 {
        self.tones[0].hertz[0]
    }

    pub fn is_noisy(&self) -> bool {
        self.tones.iter().any(|tone| tone.wave == Wave::Noise)
    }
}

/// A request to play a sound now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: &'static Sound,
    pub semitones: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// How many notes it is up the scale of the music, if it keeps to that.
    pub climb: Option<u32>,
    /// From 0 to 1: how far it pushes the music aside, and how hard it shakes a pad.
    pub weight: f32,
    /// The only seat whose pad it shakes.
    pub seat: Option<usize>,
}

impl Cue {
    /// Heard from `share` of the way across the field. Nothing is panned fully, which is tiring on headphones.
    #[must_use]
    pub fn across(self, share: f32) -> Self {
        Self { pan: (share.clamp(0.0, 1.0) - 0.5) * 1.4, ..self }
    }

    /// The note that is `steps` up the scale of the music, so that a run of hits plays along.
    #[must_use]
    pub fn climbing(self, steps: u32) -> Self {
        Self { climb: Some(steps), ..self }
    }

    #[must_use]
    pub fn weighing(self, weight: f32) -> Self {
        Self { weight: weight.clamp(0.0, 1.0), ..self }
    }

    /// A light knock in the hands of one seat.
    #[must_use]
    pub fn felt_by(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// How hard it shakes the pad of `seat`, from 0 to 1.
    pub fn rumble(&self, seat: Option<usize>) -> f32 {
        const KNOCK: f32 = 0.3;
        match self.seat {
            None => self.weight,
            own if own == seat => self.weight.max(KNOCK),
            Some(_) => 0.0,
        }
    }

    /// Raised by `steps` notes of a pentatonic scale, so that any two notes agree.
    #[must_use]
    pub fn raised(self, steps: u32) -> Self {
        const SCALE: [u8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];
        Self { semitones: f32::from(SCALE[(steps as usize).min(SCALE.len() - 1)]), ..self }
    }
}

/// What a screen wants played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    /// The name of a file in `assets/music`.
    pub piece: &'static str,
    /// How many layers join its first, as the excitement rises.
    pub layers: u8,
}

impl Music {
    pub const HOME: Self = Self { piece: "home", layers: 0 };
    pub const MOST_LAYERS: u8 = 2;

    /// With one more layer when play is lively, and with all when the match hangs in the balance.
    pub fn of(piece: &'static str, is_lively: bool, is_tense: bool) -> Self {
        Self { piece, layers: if is_tense { Self::MOST_LAYERS } else { is_lively.into() } }
    }
}

/// What the speaker is to play under the cues.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soundtrack {
    pub music: Music,
    /// Whether its match is under a menu.
    pub is_hushed: bool,
    /// From 0, at which it stops, to 1.
    pub volume: f32,
}
