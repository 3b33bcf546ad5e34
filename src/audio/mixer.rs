//! Plays cues and music through kira, behind a limiter.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::Effect;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Mix, Panning, Semitones, Tween};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::music::{self, Band, Conductor, Key, Score};
use super::synth::{SAMPLE_RATE, synthesise};
use crate::scene::{Cue, Sound, Soundtrack};

/// More sounds than this at once are dropped; nobody could tell them apart.
const MAX_VOICES: usize = 48;
/// No sample leaves the mixer louder than this.
const CEILING: f32 = 0.9;
/// The limiter's time to recover, in seconds.
const RELEASE: f32 = 0.15;
/// The gain of music that is under a menu.
const HUSHED: f32 = 0.35;
/// How long music takes to stop, and to come back.
const FADE: Duration = Duration::from_millis(200);
/// A noisy sound is up to this many semitones off its pitch and decibels under its level, so that no two are alike.
const VARIETY: (f32, f32) = (0.9, 2.0);

/// Squaring a player's volume makes its steps sound about even.
fn gain_of(volume: f32) -> f32 {
    volume * volume
}

/// Turns the whole mix down the moment that it would pass the ceiling, and slowly back up.
struct Limiter {
    peak: f32,
    pulse: Arc<AtomicU64>,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &kira::info::Info<'_>) {
        self.pulse.fetch_add(1, Ordering::Relaxed);
        let release = 1.0 - dt as f32 / RELEASE;
        for frame in frames {
            self.peak = (self.peak * release).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}

/// The band, on a track that costs nothing while it is paused.
struct Stage {
    track: TrackHandle,
    conductor: Conductor,
    is_playing: bool,
}

/// A running mix on any of kira's backends.
pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// Synthesised sounds, by name.
    bank: HashMap<&'static str, StaticSoundData>,
    /// Set up when there is first music to play.
    stage: Option<Stage>,
    rng: Xoshiro256PlusPlus,
    pulse: Arc<AtomicU64>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings) -> Result<Self, B::Error> {
        let pulse = Arc::new(AtomicU64::new(0));
        let limiter = Box::new(Limiter { peak: CEILING, pulse: Arc::clone(&pulse) });
        let manager = AudioManager::new(AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().sound_capacity(MAX_VOICES).with_built_effect(limiter),
            internal_buffer_size: 128,
            backend_settings,
        })?;
        Ok(Self { manager, bank: HashMap::new(), stage: None, rng: Xoshiro256PlusPlus::seed_from_u64(0), pulse })
    }

    /// Synthesises a sound, unless that has been done.
    pub fn prepare(&mut self, sound: &Sound) -> &StaticSoundData {
        self.bank.entry(sound.name).or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: synthesise(sound).into_iter().map(Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        })
    }

    /// Starts a cue. `volume` is the player's setting, from 0 to 1.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        let mut conductor = self.stage.as_mut().filter(|stage| stage.is_playing).map(|stage| &mut stage.conductor);
        if let Some(conductor) = conductor.as_mut().filter(|_| cue.weight > 0.0) {
            conductor.duck(cue.weight);
        }
        let (mut semitones, mut decibels) = (cue.semitones, 20.0 * libm::log10f(gain_of(volume.max(0.01))));
        if let Some(steps) = cue.climb {
            semitones += conductor.map_or(Key::UNACCOMPANIED, Conductor::key).climb(cue.sound.hertz(), steps);
        } else if cue.sound.is_noisy() {
            semitones += VARIETY.0 * self.rng.random_range(-1.0f32..1.0);
            decibels -= VARIETY.1 * self.rng.random::<f32>();
        }
        let data = self.prepare(cue.sound).volume(Decibels(decibels));
        if self.manager.play(data.playback_rate(Semitones(semitones.into())).panning(Panning(cue.pan))).is_err() {
            log::debug!("no voice is free for {}", cue.sound.name);
        }
    }

    /// Plays this from now on. At no volume the music stops, and keeps its place.
    pub fn follow(&mut self, Soundtrack { music, is_hushed, volume }: Soundtrack) {
        let fade = Tween { duration: FADE, ..Tween::default() };
        let Some(score) = (volume > 0.0).then(|| music::piece(music.piece)).flatten() else {
            if let Some(stage) = self.stage.as_mut().filter(|stage| stage.is_playing) {
                stage.track.pause(fade);
                stage.is_playing = false;
            }
            return;
        };
        let gain = gain_of(volume) * if is_hushed { HUSHED } else { 1.0 };
        let Some(stage) = &mut self.stage else {
            self.stage = self.set_stage(score, music.layers, gain);
            return;
        };
        stage.conductor.call_for(score, music.layers, gain);
        if !std::mem::replace(&mut stage.is_playing, true) {
            stage.track.resume(fade);
        }
    }

    fn set_stage(&mut self, score: &'static Score, layers: u8, gain: f32) -> Option<Stage> {
        let hall = ReverbBuilder::new().feedback(0.82).damping(0.45).mix(Mix(0.1));
        let mut track = self.manager.add_sub_track(TrackBuilder::new().with_effect(hall)).ok()?;
        let (band, conductor) = Band::new(score, layers, gain);
        track.play(band).ok()?;
        Some(Stage { track, conductor, is_playing: true })
    }

    /// A count that rises for as long as the device takes samples.
    pub fn pulse(&self) -> u64 {
        self.pulse.load(Ordering::Relaxed)
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}
