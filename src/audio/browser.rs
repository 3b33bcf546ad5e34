//! Keeps a mixer on a browser's sound, which may start only in answer to a touch, a click or a key.

use std::time::Duration;

use kira::backend::cpal::{CpalBackend, CpalBackendSettings};
use web_time::Instant;

use super::mixer::Mixer;
use crate::scene::{Cue, Soundtrack};

/// A mix that has not been pulled for this long has been stopped, as a phone does for a call.
const STALL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Speaker {
    /// With its pulse, and when that was read. Each sound is synthesised when it is first played.
    mixer: Option<(Mixer<CpalBackend>, u64, Instant)>,
    /// What that mixer has been told to play.
    soundtrack: Option<Soundtrack>,
}

impl Speaker {
    /// Starts the sound, unless it is running. It must be called while the browser is handling a gesture.
    pub fn wake(&mut self) {
        if let Some((mixer, pulse, read)) = &mut self.mixer {
            if read.elapsed() < STALL {
                return;
            }
            *read = Instant::now();
            if std::mem::replace(pulse, mixer.pulse()) != *pulse {
                return;
            }
        }
        let opened = Mixer::new(CpalBackendSettings::default());
        let mixer = opened.inspect_err(|error| log::info!("no sound: {error}")).ok();
        self.mixer = mixer.map(|mixer| (mixer, 0, Instant::now()));
        self.soundtrack = None;
    }

    pub fn follow(&mut self, soundtrack: Soundtrack) {
        if let Some((mixer, ..)) = &mut self.mixer
            && self.soundtrack.replace(soundtrack) != Some(soundtrack)
        {
            mixer.follow(soundtrack);
        }
    }

    pub fn play(&mut self, cue: Cue, volume: f32) {
        if let Some((mixer, ..)) = &mut self.mixer {
            mixer.play(cue, volume);
        }
    }
}
