//! The effects as they are mixed, and as pads feel them.

use carom::app::App;
use carom::audio::SAMPLE_RATE;
use carom::games;
use carom::input::{Key, PadControl, PadId};
use carom::profile::Scope;
use carom::scene::Cue;

use crate::driver::{Driver, set};
use crate::tape::{Tape, channels, peak};

/// Three seconds of the left and the right channel.
fn mix(cues: impl IntoIterator<Item = Cue>, volume: f32) -> [Vec<f32>; 2] {
    let mut tape = Tape::new(SAMPLE_RATE);
    for cue in cues {
        tape.mixer.play(cue, volume);
    }
    channels(&tape.record(3.0))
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

#[test]
fn a_noisy_sound_is_never_quite_the_same_twice() {
    let sound = App::sounds(&games::ALL).into_iter().find(|sound| sound.name == "tanks/blast").unwrap();
    let mut tape = Tape::new(SAMPLE_RATE);
    let mut lengths = [(); 4].map(|()| {
        tape.mixer.play(sound.cue(), 1.0);
        tape.record(2.0).iter().rposition(|&sample| sample != 0.0).unwrap() as f32
    });
    lengths.sort_by(f32::total_cmp);
    // Twice 0.9 of a semitone is 11%.
    assert!(lengths.windows(2).all(|pair| pair[0] < pair[1]) && lengths[3] < 1.11 * lengths[0], "{lengths:?}");
}

#[test]
fn a_pad_feels_its_own_paddle_and_every_blast_unless_rumble_is_off_or_the_match_is_paused() {
    let mut driver = Driver::ready("pong", "p2=human");
    driver.pad_tap(4, PadControl::West).pad_tap(7, PadControl::West).tap(Key::Enter).expect("playing");
    let felt = |driver: &Driver, cue: Cue| driver.app.rumbles(cue).collect::<Vec<_>>();
    let cue = carom::ui::sounds::MOVE.cue();
    assert_eq!(felt(&driver, cue), []);
    assert_eq!(felt(&driver, cue.felt_by(1)), [(PadId(7), 0.3)]);
    assert_eq!(felt(&driver, cue.weighing(0.8)), [(PadId(4), 0.8), (PadId(7), 0.8)]);
    assert_eq!(felt(driver.tap(Key::Escape).expect("paused"), cue.weighing(0.8)), []);
    set(driver.tap(Key::Escape).expect("playing").app.profile.options_mut(Scope::App), "rumble=off");
    assert_eq!(felt(&driver, cue.weighing(0.8)), []);
}
