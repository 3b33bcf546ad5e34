//! The pieces as they are written, as they are mixed, and as the app calls for them.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use carom::app::App;
use carom::audio::music::{Note, STEPS, Score, piece, pieces};
use carom::games;
use carom::input::Key;
use carom::profile::Scope;
use carom::scene::{Cue, Music, Soundtrack};
use carom::sim::Workers;
use carom::storage::Store;
use ebur128::{EbuR128, Mode};

use crate::driver::{Driver, game, options, set};
use crate::tape::{Tape, channels, peak};

/// Half of a device's usual rate, which halves the work and still has all but the top of the cymbals.
const RATE: u32 = 24_000;

fn full(piece: &'static str, layers: u8) -> Soundtrack {
    Soundtrack { music: Music { piece, layers }, is_hushed: false, volume: 1.0 }
}

fn playing(soundtrack: Soundtrack) -> Tape {
    let mut tape = Tape::new(RATE);
    tape.mixer.follow(soundtrack);
    tape
}

fn bar_seconds(score: &Score) -> f32 {
    score.step_seconds * STEPS as f32
}

/// In LUFS.
fn loudness(samples: &[f32]) -> f64 {
    let mut meter = EbuR128::new(2, RATE, Mode::I).unwrap();
    meter.add_frames_f32(samples).unwrap();
    meter.loudness_global().unwrap()
}

fn mean_level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The power of one channel at a pitch.
fn power_at(samples: &[f32], pitch: i32) -> f32 {
    let turn = glam::Vec2::from_angle(TAU * 440.0 * libm::exp2f((pitch - 69) as f32 / 12.0) / RATE as f32);
    samples.iter().fold(glam::Vec2::ZERO, |sum, &sample| turn.rotate(sum) + glam::Vec2::X * sample).length_squared()
}

/// The sharpest turn from one sample to the next, which a click makes large.
fn sharpest(samples: &[f32]) -> f32 {
    samples.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).fold(0.0, f32::max)
}

#[test]
fn each_piece_is_long_and_in_its_key_with_bass_drums_harmony_layers_and_a_tune_that_moves_on() {
    assert!(pieces().len() >= 8);
    for score in pieces() {
        let (name, part) = (score.name, |index: usize| &score.parts[index]);
        assert!(score.seconds() >= 90.0, "{name}");
        let (drums, pitched): (Vec<Note>, Vec<Note>) =
            score.notes.iter().copied().partition(|note| part(note.part).instrument.is_drum());
        assert_eq!(pitched.iter().find(|note| !score.key.has(note.pitch)), None, "{name} leaves its key");

        let mut phrases = BTreeSet::new();
        for bar in 0..score.steps / STEPS {
            let is_heard = |note: &&Note| note.step / STEPS == bar && part(note.part).layer == 0;
            let count = |of: &str| pitched.iter().filter(is_heard).filter(|note| part(note.part).name == of).count();
            assert!(count("bass") > 0 && count("pad") >= 3 && drums.iter().any(|note| is_heard(&note)), "{name} {bar}");
            let leading =
                pitched.iter().filter(is_heard).filter(|note| !["bass", "pad"].contains(&&*part(note.part).name));
            let loudest = leading.clone().map(|note| note.gain).fold(0.0, f32::max);
            let tune = leading.filter(|note| note.gain == loudest);
            phrases.insert(tune.map(|note| (note.step % STEPS, note.pitch)).collect::<Vec<_>>());
        }
        assert!(phrases.len() >= 24, "{name} has only {} different bars", phrases.len());
        let layers: BTreeSet<u8> = score.notes.iter().map(|note| part(note.part).layer).collect();
        assert_eq!(layers.len(), if name == Music::HOME.piece { 1 } else { 3 }, "{name}");
    }
}

/// With `CAROM_SOUNDS=DIR` it saves each as raw stereo floats.
#[test]
fn the_pieces_are_equally_loud_need_no_limiter_and_loop_with_no_click_or_gap() {
    let mut levels = Vec::new();
    for score in pieces() {
        let name = score.name;
        let samples = playing(full(name, 0)).record(score.seconds() + 1.0);
        let busiest = playing(full(name, Music::MOST_LAYERS)).record(score.seconds());
        if let Some(folder) = std::env::var_os("CAROM_SOUNDS") {
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.f32")), bytemuck::cast_slice(&busiest))
                .unwrap();
        }
        levels.push((name, loudness(&samples), loudness(&busiest), peak(&busiest)));

        let [left, _] = channels(&samples);
        let around = |seconds: f32| &left[((seconds - 0.05) * RATE as f32) as usize..][..RATE as usize / 10];
        let bar_lines = (1..score.steps / STEPS).map(|bar| sharpest(around(bar as f32 * bar_seconds(score))));
        let (seam, usual) = (around(score.seconds()), bar_lines.fold(0.0, f32::max));
        assert!(sharpest(seam) <= 1.25 * usual, "{name} clicks: {} beside {usual}", sharpest(seam));
        assert!(seam.chunks(RATE as usize / 100).all(|moment| peak(moment) > 0.004), "{name} has a gap");
    }
    println!("{levels:.2?}");
    let spread =
        |all: Vec<f64>| all.iter().fold(f64::MIN, |a, b| a.max(*b)) - all.iter().fold(f64::MAX, |a, b| a.min(*b));
    assert!(spread(levels.iter().flat_map(|level| [level.1, level.2]).collect()) < 2.0, "{levels:.2?}");
    assert!(levels.iter().all(|level| level.2 > level.1 - 0.1), "layers only add: {levels:.2?}");
    assert!(levels.iter().all(|level| level.3 < 0.85), "{levels:.2?}");
}

#[test]
fn what_is_heard_of_each_piece_is_in_its_key() {
    for score in pieces() {
        let [left, _] = channels(&playing(full(score.name, Music::MOST_LAYERS)).record(12.0));
        let power = |pitch: i32| left.chunks(RATE as usize / 4).map(|moment| power_at(moment, pitch)).sum::<f32>();
        let [foreign, own] =
            [false, true].map(|has| (55..91).filter(|&pitch| score.key.has(pitch) == has).map(power).sum::<f32>());
        assert!(foreign < 0.05 * own, "{}: {}", score.name, foreign / own);
    }
}

#[test]
fn home_starts_at_once_and_another_piece_at_the_next_bar_and_layers_at_the_next_beat() {
    let bar = bar_seconds(piece("home").unwrap());
    assert!(peak(&playing(full("home", 0)).record(0.02)) > 0.05);
    let parts_ways = |first: Soundtrack, then: Soundtrack| {
        let [mut kept, mut changed] = [(); 2].map(|()| playing(first));
        assert_eq!(kept.record(0.1), changed.record(0.1));
        changed.mixer.follow(then);
        let same = kept.record(4.0).into_iter().zip(changed.record(4.0)).take_while(|(one, other)| one == other);
        0.1 + same.count() as f32 / 2.0 / RATE as f32
    };
    assert!((parts_ways(full("home", 0), full("boss", 0)) - bar).abs() < 0.01);
    let beat = bar_seconds(piece("rally").unwrap()) / 4.0;
    assert!((parts_ways(full("rally", 0), full("rally", 1)) - beat).abs() < 0.01);
}

#[test]
fn music_ducks_under_a_menu_and_a_blast_and_stops_at_no_volume() {
    let usual = full("rally", 0);
    let heard = |change: &dyn Fn(&mut Tape)| {
        let mut tape = playing(usual);
        tape.record(1.0);
        change(&mut tape);
        tape.record(0.25);
        let soon = mean_level(&tape.record(0.2));
        tape.record(2.0);
        [soon, mean_level(&tape.record(0.5))]
    };
    let plain = heard(&|_| {});
    let shares = |change: &dyn Fn(&mut Tape)| {
        let [soon, later] = heard(change);
        [soon / plain[0], later / plain[1]]
    };
    let [soon, later] = shares(&|tape| tape.mixer.follow(Soundtrack { is_hushed: true, ..usual }));
    assert!(soon < 0.5 && (later - 0.35).abs() < 0.02, "{soon} {later}");
    let [soon, later] = shares(&|tape| tape.mixer.play(carom::ui::sounds::MOVE.cue().weighing(1.0), 0.0));
    assert!(soon < 0.55 && (later - 1.0).abs() < 0.03, "{soon} {later}");
    assert_eq!(shares(&|tape| tape.mixer.follow(Soundtrack { volume: 0.0, ..usual })), [0.0; 2]);
}

#[test]
fn brick_hits_climb_the_scale_of_the_piece_that_is_heard() {
    let brick = App::sounds(&games::ALL).into_iter().find(|sound| sound.name == "arkanoid/break").unwrap();
    let pitch_of = |piece: &'static str, cue: Cue| {
        let mut tape = playing(Soundtrack { volume: 0.001, ..full(piece, 0) });
        tape.mixer.play(cue, 1.0);
        let [left, _] = channels(&tape.record(0.2));
        (60..96).max_by(|&a, &b| power_at(&left, a).total_cmp(&power_at(&left, b))).unwrap()
    };
    let climb = |piece| [0, 1, 2, 5, 6].map(|steps| pitch_of(piece, brick.cue().climbing(steps)));
    assert_eq!(climb("bloom"), [67, 69, 71, 76, 78], "G major");
    assert_eq!(climb("boss"), [72, 74, 75, 80, 83], "C harmonic minor");
}

#[test]
fn every_piece_belongs_to_some_game_and_its_layers_come_in_as_a_match_goes_on() {
    let mut called = BTreeSet::from([Music::HOME.piece]);
    for (id, pairs) in [
        ("pong", "p1=easy p2=hard"),
        ("arkanoid", "p1=easy"),
        ("arkanoid", "mode=swarm"),
        ("arkanoid", "mode=adventure level=9"),
        ("arkanoid", "mode=adventure level=24"),
        ("tanks", "level=hills"),
        ("tanks", "level=mesas"),
        ("tanks", "level=foxholes"),
    ] {
        let mut running = game(id).unattended(&options(game(id), pairs), 1, &Store::disk()).unwrap();
        let first = running.music();
        while running.music().layers == first.layers {
            assert!(running.outcome().is_none(), "{id} {pairs} never stirs");
            running.step(&[], &Workers::default());
        }
        assert!(first.layers == 0 && running.music().piece == first.piece, "{id} {pairs}");
        called.insert(first.piece);
    }
    assert_eq!(called, pieces().iter().map(|score| score.name).collect());
}

#[test]
fn the_app_plays_home_and_then_the_match_hushed_while_paused_at_the_players_volumes() {
    let mut driver = Driver::home();
    let heard = |driver: &Driver| {
        let Soundtrack { music, is_hushed, .. } = driver.app.soundtrack(true);
        (music.piece, is_hushed)
    };
    assert_eq!(heard(driver.choose("Pong")), ("home", false));
    assert_eq!(heard(driver.choose("New game").wait_for_loading().tap(Key::Enter).expect("playing")), ("rally", false));
    assert_eq!(heard(driver.tap(Key::Escape).choose("Settings")), ("rally", true));
    set(driver.app.profile.options_mut(Scope::App), "volume=50 music_volume=50 effects_volume=100");
    assert_eq!((driver.app.soundtrack(true).volume, driver.app.effects_volume()), (0.25, 0.5));
    assert_eq!(driver.app.soundtrack(false).volume, 0.0);
}
