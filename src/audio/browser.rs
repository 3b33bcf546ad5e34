//! Keeps a mixer on a browser's sound, which may start only in answer to a touch, a click or a key.

use std::time::Duration;

use kira::backend::cpal::{CpalBackend, CpalBackendSettings};
use web_time::Instant;

use super::mixer::{Bank, Mixer};
use crate::scene::Cue;

/// A mix that has not been pulled for this long has been stopped, as a phone does for a call.
const STALL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Speaker {
    /// With its pulse, and when that was read. Each sound is synthesised when it is first played.
    mixer: Option<(Mixer<CpalBackend>, u64, Instant)>,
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
        let opened = Mixer::new(Bank::default(), CpalBackendSettings::default());
        let mixer = opened.inspect_err(|error| log::info!("no sound: {error}")).ok();
        self.mixer = mixer.map(|mixer| (mixer, 0, Instant::now()));
    }

    pub fn play(&mut self, cue: Cue, volume: f32) {
        if let Some((mixer, ..)) = &mut self.mixer {
            mixer.play(cue, volume);
        }
    }
}
