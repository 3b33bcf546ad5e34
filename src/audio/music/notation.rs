//! The three kinds of line that a piece is written in: melodies, chords and figures. `docs/sound.md` describes them.

use anyhow::{Context, bail, ensure};

use super::score::STEPS;

/// Takes a note's name off the front of `word`. It counts from 0 for C.
pub fn note_name(word: &str) -> anyhow::Result<(i32, &str)> {
    let letter = word.chars().next().map(|letter| letter.to_ascii_lowercase()).filter(char::is_ascii_alphabetic);
    let natural = letter.and_then(|letter| "c.d.ef.g.a.b".find(letter));
    let natural = natural.with_context(|| format!("'{word}' does not start with a note"))? as i32;
    Ok(match word[1..].split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, &word[1..]),
    })
}

/// From a word such as `f#5`.
pub fn pitch(word: &str) -> anyhow::Result<i32> {
    let (name, octave) = note_name(word)?;
    let octave: u8 = octave.parse().with_context(|| format!("'{word}' has no octave"))?;
    Ok(name + 12 * (i32::from(octave) + 1))
}

/// Something that sounds from a `step` for a `length` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub step: u32,
    pub length: u32,
    pub what: T,
}

/// The pitches of a melody, which must be of so many `bars`.
pub fn melody(text: &str, bars: usize) -> anyhow::Result<Vec<Timed<i32>>> {
    let written = text.split('|').count();
    ensure!(written == bars, "it has {written} bars of notes and {bars} of chords");
    let (mut notes, mut step, mut length) = (Vec::new(), 0, 4);
    for (number, bar) in (1..).zip(text.split('|')) {
        for word in bar.split_whitespace() {
            let (name, steps) = word.split_once(':').unwrap_or((word, ""));
            if !steps.is_empty() {
                length = steps.parse().with_context(|| format!("'{word}' has no length"))?;
            }
            if name != "r" {
                notes.push(Timed { step, length, what: pitch(name)? });
            }
            step += length;
        }
        ensure!(step == number * STEPS, "bar {number} is not {STEPS} steps long");
    }
    Ok(notes)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub root: i32,
    /// Semitones above the root.
    pub tones: &'static [i32],
}

fn chord(word: &str) -> anyhow::Result<Chord> {
    let (root, kind) = note_name(word)?;
    let tones: &[i32] = match kind {
        "" => &[0, 4, 7],
        "m" => &[0, 3, 7],
        "sus" => &[0, 5, 7],
        "m7" => &[0, 3, 7, 10],
        "maj7" => &[0, 4, 7, 11],
        _ => bail!("'{word}' is no chord"),
    };
    Ok(Chord { root, tones })
}

/// The chords of the two halves of each bar.
pub fn chords(text: &str) -> anyhow::Result<Vec<[Chord; 2]>> {
    let halves = |bar: &str| {
        let (first, second) = bar.split_once(',').unwrap_or((bar, bar));
        Ok([chord(first)?, chord(second)?])
    };
    text.split_whitespace().map(halves).collect()
}

/// What a figure plays of the chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// The index of one of its tones, so many octaves up.
    Tone {
        index: usize,
        octaves: i32,
    },
    Whole,
    Soft,
}

/// A figure, repeated to fill so many `bars`.
pub fn figure(text: &str, bars: usize) -> anyhow::Result<Vec<Timed<Stroke>>> {
    let signs = |text: &str| text.chars().filter(|&sign| !sign.is_whitespace() && sign != '|').collect::<Vec<_>>();
    let (usual, ending) =
        text.split_once('>').map_or((signs(text), Vec::new()), |(one, other)| (signs(one), signs(other)));
    let is_whole = |signs: &[char]| signs.len().is_multiple_of(STEPS as usize);
    ensure!(is_whole(&usual) && is_whole(&ending), "'{text}' is not of whole bars");
    let before_ending = (bars * STEPS as usize).saturating_sub(ending.len());
    let mut strokes: Vec<Timed<Stroke>> = Vec::new();
    for (step, &sign) in (0..).zip(usual.iter().cycle().take(before_ending).chain(&ending)) {
        let what = match sign {
            '.' => continue,
            '-' => {
                let held = strokes.last_mut().filter(|last| last.step + last.length == step);
                held.with_context(|| format!("'{text}' holds a rest"))?.length += 1;
                continue;
            }
            'x' => Stroke::Whole,
            'o' => Stroke::Soft,
            _ => {
                let place = "1358ab".find(sign).with_context(|| format!("'{sign}' means nothing in '{text}'"))?;
                Stroke::Tone { index: place % 3, octaves: place as i32 / 3 }
            }
        };
        strokes.push(Timed { step, length: 1, what });
    }
    Ok(strokes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain<T: Copy>(line: &[Timed<T>]) -> Vec<(u32, u32, T)> {
        line.iter().map(|timed| (timed.step, timed.length, timed.what)).collect()
    }

    #[test]
    fn a_note_without_a_length_has_that_of_the_one_before() {
        let notes = melody("c4:6 f#4 r:4 | bb3 b3:12", 2).unwrap();
        assert_eq!(plain(&notes), [(0, 6, 60), (6, 6, 66), (16, 4, 58), (20, 12, 59)]);
    }

    #[test]
    fn a_figure_repeats_until_its_ending() {
        let strokes = figure("a--. .... .... .... > .... .... .... ..x-", 3).unwrap();
        let tenth = Stroke::Tone { index: 1, octaves: 1 };
        assert_eq!(plain(&strokes), [(0, 3, tenth), (16, 3, tenth), (46, 2, Stroke::Whole)]);
    }

    #[test]
    fn a_slip_is_named() {
        let complaints = [
            melody("c4:16 | c4:15", 2).unwrap_err(),
            melody("h4:16", 1).unwrap_err(),
            chords("C Gdim").unwrap_err(),
            figure("x...", 1).unwrap_err(),
        ];
        assert_eq!(
            complaints.map(|error| error.to_string()),
            [
                "bar 2 is not 16 steps long",
                "'h4' does not start with a note",
                "'Gdim' is no chord",
                "'x...' is not of whole bars"
            ]
        );
    }
}
