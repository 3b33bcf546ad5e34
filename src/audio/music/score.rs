//! A piece as it is written, and as the list of notes that this comes to.

use std::collections::BTreeMap;

use anyhow::Context;
use serde::Deserialize;

use super::instrument::Instrument;
use super::key::{Key, Scale};
use super::notation::{self, Chord, Stroke, Timed};

/// The steps of a bar, which has four beats.
pub const STEPS: u32 = 16;
/// An echo comes this many steps after its note.
const ECHO: u32 = 3;
/// How strong a soft stroke is.
const SOFT: f32 = 0.5;
/// How far apart the tones of a chord are panned.
const SPREAD: f32 = 0.3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    key: String,
    scale: Scale,
    /// Beats a minute.
    tempo: f32,
    #[serde(default)]
    swing: f32,
    /// Decibels, which bring it to the loudness of the others.
    level: f32,
    form: Vec<Section>,
    parts: BTreeMap<String, WrittenPart>,
    /// Each gives some parts another figure.
    grooves: BTreeMap<String, BTreeMap<String, String>>,
    melodies: BTreeMap<String, Melody>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    melody: String,
    /// The part that plays it.
    voice: String,
    groove: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Melody {
    chords: String,
    notes: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenPart {
    instrument: String,
    gain: Option<f32>,
    pan: f32,
    layer: u8,
    /// How strong the echo of each note is.
    echo: f32,
    figure: String,
    /// The lowest note that its figure plays.
    low: Option<String>,
    /// Whether it plays every melody, and how many semitones higher than written it plays any.
    doubles: bool,
    shift: i32,
}

#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub instrument: Instrument,
    /// It plays when the music has at least this many layers.
    pub layer: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub step: u32,
    pub length: u32,
    pub pitch: i32,
    /// An index into the parts.
    pub part: usize,
    pub gain: f32,
    pub pan: f32,
}

#[derive(Debug)]
pub struct Score {
    pub name: &'static str,
    pub key: Key,
    pub parts: Vec<Part>,
    /// In the order that they start.
    pub notes: Vec<Note>,
    pub steps: u32,
    /// The mean length of a step.
    pub step_seconds: f32,
    /// The share by which the first of each two steps is longer, and the second shorter.
    pub swing: f32,
}

fn named<'a, T>(all: &'a BTreeMap<String, T>, name: &str) -> anyhow::Result<&'a T> {
    all.get(name).with_context(|| format!("there is no '{name}'"))
}

/// The pitches of a stroke on `chord`, with none under `low`.
fn voicing(stroke: Stroke, chord: Chord, low: i32) -> Vec<i32> {
    let lowest = |pitch: i32| low + (pitch - low).rem_euclid(12);
    match stroke {
        Stroke::Tone { index, octaves } => vec![lowest(chord.root) + chord.tones[index] + 12 * octaves],
        // Keeping them within an octave moves each voice only a little from one chord to the next.
        Stroke::Whole | Stroke::Soft => chord.tones.iter().map(|tone| lowest(chord.root + tone)).collect(),
    }
}

/// The notes of a `figure` over `chords`, each made from `model`. A part with no `low` note is a drum.
fn accompany(figure: &str, chords: &[[Chord; 2]], low: Option<i32>, model: Note) -> anyhow::Result<Vec<Note>> {
    let (halves, half) = (chords.as_flattened(), STEPS / 2);
    let chord_at = |step: u32| halves[(step / half) as usize];
    let mut notes = Vec::new();
    for Timed { step, length, what } in notation::figure(figure, chords.len())? {
        // A stroke that is held into another chord is struck again there.
        let held: Vec<u32> = (step..step + length).collect();
        for run in held.chunk_by(|&one, &next| chord_at(one) == chord_at(next)) {
            let pitches = low.map_or(vec![0], |low| voicing(what, chord_at(run[0]), low));
            let gain = model.gain * if what == Stroke::Soft { SOFT } else { 1.0 };
            for (n, &pitch) in pitches.iter().enumerate() {
                let pan = model.pan + SPREAD * (n as f32 - (pitches.len() - 1) as f32 / 2.0);
                notes.push(Note { step: run[0], length: run.len() as u32, pitch, gain, pan, ..model });
            }
        }
    }
    Ok(notes)
}

impl Sheet {
    /// The notes of a section, counted from its start, and its steps.
    fn play(&self, section: &Section) -> anyhow::Result<(Vec<Note>, u32)> {
        let melody = named(&self.melodies, &section.melody)?;
        let chords = notation::chords(&melody.chords)?;
        let tune = notation::melody(&melody.notes, chords.len())?;
        let groove = section.groove.as_ref().map(|name| named(&self.grooves, name)).transpose()?;
        for name in groove.into_iter().flat_map(BTreeMap::keys).chain([&section.voice]) {
            named(&self.parts, name)?;
        }
        let mut notes = Vec::new();
        for (index, (name, part)) in self.parts.iter().enumerate() {
            let gain = part.gain.unwrap_or(1.0) * libm::powf(10.0, self.level / 20.0);
            let model = Note { step: 0, length: 0, pitch: 0, part: index, gain, pan: part.pan };
            if part.doubles || *name == section.voice {
                let played = |&Timed { step, length, what }: &Timed<i32>| Note {
                    step,
                    length,
                    pitch: what + part.shift,
                    ..model
                };
                notes.extend(tune.iter().map(played));
            }
            let figure = groove.and_then(|groove| groove.get(name)).unwrap_or(&part.figure);
            notes.extend(accompany(figure, &chords, part.low.as_deref().map(notation::pitch).transpose()?, model)?);
        }
        Ok((notes, chords.len() as u32 * STEPS))
    }
}

impl Score {
    pub(super) fn read(
        name: &'static str,
        text: &str,
        instruments: &BTreeMap<String, Instrument>,
    ) -> anyhow::Result<Self> {
        let sheet: Sheet = toml::from_str(text)?;
        let (mut notes, mut steps) = (Vec::new(), 0);
        for section in &sheet.form {
            let (played, length) = sheet.play(section).with_context(|| format!("in {}", section.melody))?;
            notes.extend(played.into_iter().map(|note| Note { step: steps + note.step, ..note }));
            steps += length;
        }
        let echoes: Vec<f32> = sheet.parts.values().map(|part| part.echo).collect();
        let echo = |note: &Note| Note {
            step: (note.step + ECHO) % steps,
            length: note.length.min(ECHO),
            gain: note.gain * echoes[note.part],
            pan: -0.7 * note.pan.signum(),
            ..*note
        };
        let echoed: Vec<Note> = notes.iter().map(echo).filter(|note| note.gain > 0.0).collect();
        notes.extend(echoed);
        notes.sort_unstable_by_key(|note| (note.step, note.part, note.pitch));
        let part = |(name, part): (&String, &WrittenPart)| {
            Ok(Part { name: name.clone(), instrument: *named(instruments, &part.instrument)?, layer: part.layer })
        };
        Ok(Self {
            name,
            key: Key { keynote: notation::note_name(&sheet.key)?.0, scale: sheet.scale },
            parts: sheet.parts.iter().map(part).collect::<anyhow::Result<_>>()?,
            notes,
            steps,
            step_seconds: 15.0 / sheet.tempo,
            swing: sheet.swing,
        })
    }

    /// How long it plays before it repeats.
    pub fn seconds(&self) -> f32 {
        self.steps as f32 * self.step_seconds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_follows_the_chords_and_is_struck_again_where_they_change() {
        let model = Note { step: 0, length: 0, pitch: 0, part: 0, gain: 1.0, pan: 0.0 };
        let played = |figure| {
            let notes = accompany(figure, &notation::chords("C,Am").unwrap(), Some(55), model).unwrap();
            notes.iter().map(|note| (note.step, note.length, note.pitch)).collect::<Vec<_>>()
        };
        assert_eq!(played("1... 3--- --.. b..."), [(0, 1, 60), (4, 4, 64), (8, 2, 60), (12, 1, 76)]);
        assert_eq!(played("x-.. .... .... ...."), [(0, 2, 60), (0, 2, 64), (0, 2, 55)]);
    }
}
