//! Keys and their scales. A pitch is in semitones, with middle C at 60.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Major,
    Minor,
    Dorian,
    Lydian,
    #[serde(rename = "harmonic minor")]
    HarmonicMinor,
    Pentatonic,
}

impl Scale {
    /// The semitones from the keynote to each of its notes.
    fn steps(self) -> &'static [i32] {
        match self {
            Self::Major => &[0, 2, 4, 5, 7, 9, 11],
            Self::Minor => &[0, 2, 3, 5, 7, 8, 10],
            Self::Dorian => &[0, 2, 3, 5, 7, 9, 10],
            Self::Lydian => &[0, 2, 4, 6, 7, 9, 11],
            Self::HarmonicMinor => &[0, 2, 3, 5, 7, 8, 11],
            Self::Pentatonic => &[0, 2, 4, 7, 9],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// From 0 for C.
    pub keynote: i32,
    pub scale: Scale,
}

pub fn hertz(pitch: f32) -> f32 {
    440.0 * libm::exp2f((pitch - 69.0) / 12.0)
}

impl Key {
    /// What a run of hits climbs when there is no music. Any two of its notes agree.
    pub const UNACCOMPANIED: Self = Self { keynote: 0, scale: Scale::Pentatonic };
    /// A climb goes no further above its keynote than this, in semitones.
    const HIGHEST: i32 = 19;

    pub fn has(self, pitch: i32) -> bool {
        self.scale.steps().contains(&(pitch - self.keynote).rem_euclid(12))
    }

    /// The semitones that take a sound of `hertz` to the note which is `steps` above the keynote nearest to it.
    pub fn climb(self, hertz: f32, steps: u32) -> f32 {
        let pitch = 69.0 + 12.0 * libm::log2f(hertz / 440.0);
        let to_keynote = (self.keynote as f32 - pitch + 6.0).rem_euclid(12.0) - 6.0;
        let notes = (0..=Self::HIGHEST).filter(|above| self.has(self.keynote + above));
        to_keynote + notes.take((steps as usize).saturating_add(1)).last().unwrap_or(0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_climb_starts_at_the_nearest_keynote_and_stops_a_twelfth_above_it() {
        let from_a = |key: Key, steps| key.climb(440.0, steps).round() as i32;
        let g_major = Key { keynote: 7, scale: Scale::Major };
        assert_eq!([0, 1, 2, 3, 7, 11, 500].map(|steps| from_a(g_major, steps)), [-2, 0, 2, 3, 10, 17, 17]);
        assert_eq!([0, 3, 5].map(|steps| from_a(Key::UNACCOMPANIED, steps)), [3, 10, 15]);
    }
}
