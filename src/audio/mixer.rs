//! Plays cues through kira, behind a limiter.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kira::backend::Backend;
use kira::effect::Effect;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Panning, Semitones};

use super::synth::{SAMPLE_RATE, synthesise};
use crate::scene::{Cue, Sound};

/// More sounds than this at once are dropped; nobody could tell them apart.
const MAX_VOICES: usize = 48;
/// No sample leaves the mixer louder than this.
const CEILING: f32 = 0.9;
/// The limiter's time to recover, in seconds.
const RELEASE: f32 = 0.15;

/// Synthesised sounds, by name.
#[derive(Clone, Default)]
pub struct Bank(HashMap<&'static str, StaticSoundData>);

impl Bank {
    pub fn new(sounds: impl IntoIterator<Item = &'static Sound>) -> Self {
        let mut bank = Self::default();
        for sound in sounds {
            bank.get(sound);
        }
        bank
    }

    fn get(&mut self, sound: &Sound) -> &StaticSoundData {
        self.0.entry(sound.name).or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: synthesise(sound).into_iter().map(Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        })
    }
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

/// A running mix on any of kira's backends.
pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    bank: Bank,
    pulse: Arc<AtomicU64>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(bank: Bank, backend_settings: B::Settings) -> Result<Self, B::Error> {
        let pulse = Arc::new(AtomicU64::new(0));
        let limiter = Box::new(Limiter { peak: CEILING, pulse: Arc::clone(&pulse) });
        let manager = AudioManager::new(AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().sound_capacity(MAX_VOICES).with_built_effect(limiter),
            internal_buffer_size: 128,
            backend_settings,
        })?;
        Ok(Self { manager, bank, pulse })
    }

    /// Starts a cue. `volume` is the player's setting, from 0 to 1.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        // Squaring the volume makes its steps sound about even.
        let data = self.bank.get(cue.sound).volume(Decibels(40.0 * libm::log10f(volume.max(0.01))));
        if self.manager.play(data.playback_rate(Semitones(cue.semitones.into())).panning(Panning(cue.pan))).is_err() {
            log::debug!("no voice is free for {}", cue.sound.name);
        }
    }

    /// A count that rises for as long as the device takes samples.
    pub fn pulse(&self) -> u64 {
        self.pulse.load(Ordering::Relaxed)
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}
