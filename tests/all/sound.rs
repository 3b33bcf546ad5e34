//! The real mix, rendered to samples.

use carom::app::App;
use carom::audio::{Bank, Mixer, SAMPLE_RATE};
use carom::games;
use carom::scene::Cue;
use kira::backend::{Backend, Renderer};

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Three seconds of the left and the right channel.
fn mix(cues: impl IntoIterator<Item = Cue>, volume: f32) -> [Vec<f32>; 2] {
    let mut mixer = Mixer::<Tape>::new(Bank::default(), ()).unwrap();
    for cue in cues {
        mixer.play(cue, volume);
    }
    let (renderer, mut samples) = (mixer.backend().0.as_mut().unwrap(), vec![0.0; 6 * SAMPLE_RATE as usize]);
    for block in samples.chunks_mut(512) {
        renderer.on_start_processing();
        renderer.process(block, 2);
    }
    [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).copied().collect())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_audible_and_starts_and_ends_without_a_click() {
    for (sound, steps) in App::sounds(&games::ALL).into_iter().flat_map(|sound| [(sound, 0), (sound, 8)]) {
        let [left, _] = mix([sound.cue().raised(steps)], 1.0);
        let first = left.iter().position(|&sample| sample != 0.0).unwrap();
        let last = left.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(peak(&left) > 0.08, "{} peaks at {}", sound.name, peak(&left));
        assert!(peak(&left[first..first + 3]) < 0.01 && peak(&left[last - 8..]) < 0.002, "{} clicks", sound.name);
        assert!(last < left.len() - 1000, "{} is not over in three seconds", sound.name);
    }
}

#[test]
fn a_hundred_at_once_do_not_clip() {
    let sounds = App::sounds(&games::ALL);
    let different: Vec<Cue> = sounds.iter().cycle().take(100).map(|sound| sound.cue()).collect();
    for cues in sounds.iter().map(|sound| vec![sound.cue().across(0.0); 100]).chain([different]) {
        let loudest = mix(cues, 1.0).map(|channel| peak(&channel));
        assert!(loudest[0] > 0.5 && loudest[0].max(loudest[1]) < 0.95, "{loudest:?}");
    }
}

#[test]
fn place_pans_a_rally_raises_and_the_volume_lowers() {
    let cue = carom::ui::sounds::MOVE.cue();
    let [left, right] = mix([cue.across(0.0)], 1.0);
    assert!(peak(&left) > 2.0 * peak(&right));
    // Five pentatonic steps are an octave, which plays in half the time.
    let length = |cue: Cue| mix([cue], 1.0)[0].iter().rposition(|&sample| sample != 0.0).unwrap() as f32;
    assert!((length(cue) / length(cue.raised(5)) - 2.0).abs() < 0.02);
    assert!((peak(&mix([cue], 0.5)[0]) / peak(&mix([cue], 1.0)[0]) - 0.25).abs() < 0.01);
}
