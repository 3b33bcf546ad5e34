//! Plays scores on the sound device's thread, where it never waits or allocates.

use std::convert::Infallible;

use arrayvec::ArrayVec;
use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::instrument::{BLOCK, Voice};
use super::key::Key;
use super::score::{STEPS, Score};

/// A note beyond this many at once is left out.
const MAX_VOICES: usize = 48;
const BEAT: u32 = STEPS / 4;
/// The share of its length for which a note is held, which parts it from the next.
const LEGATO: f32 = 0.9;
/// The seconds in which the gain makes most of a change.
const GLIDE: f32 = 0.04;
/// The share of the music that the heaviest sound pushes aside, and the seconds in which it comes back from that.
const DUCK: (f32, f32) = (0.75, 1.4);

#[derive(Clone, Copy)]
struct Order {
    score: &'static Score,
    layers: u8,
    gain: f32,
}

/// The other threads' end of a band.
pub struct Conductor {
    orders: CommandWriter<Order>,
    blows: CommandWriter<f32>,
    keys: CommandReader<Key>,
    key: Key,
}

impl Conductor {
    /// Another score starts at the next bar, and other layers at the next beat.
    pub fn call_for(&mut self, score: &'static Score, layers: u8, gain: f32) {
        self.orders.write(Order { score, layers, gain });
    }

    /// Makes room for a sound of a `weight` from 0 to 1.
    pub fn duck(&mut self, weight: f32) {
        self.blows.write(weight);
    }

    /// That of the score which is being heard.
    pub fn key(&mut self) -> Key {
        self.key = self.keys.read().unwrap_or(self.key);
        self.key
    }
}

pub struct Band {
    orders: CommandReader<Order>,
    blows: CommandReader<f32>,
    keys: CommandWriter<Key>,
    order: Order,
    score: &'static Score,
    layers: u8,
    /// The next step, the index of its first note, and the seconds until it.
    step: u32,
    note: usize,
    wait: f64,
    voices: ArrayVec<Voice, MAX_VOICES>,
    gain: f32,
    /// The share of the gain that is taken away for a heavy sound.
    ducked: f32,
}

impl Band {
    /// It starts on `score` at once.
    pub fn new(score: &'static Score, layers: u8, gain: f32) -> (Self, Conductor) {
        let (order_writer, orders) = command_writer_and_reader();
        let (blow_writer, blows) = command_writer_and_reader();
        let (keys, key_reader) = command_writer_and_reader();
        let band = Self {
            orders,
            blows,
            keys,
            order: Order { score, layers, gain },
            score,
            layers,
            step: 0,
            note: 0,
            wait: 0.0,
            voices: ArrayVec::new(),
            gain,
            ducked: 0.0,
        };
        (band, Conductor { orders: order_writer, blows: blow_writer, keys: key_reader, key: score.key })
    }

    fn take_step(&mut self) {
        if self.step.is_multiple_of(STEPS) && self.order.score.name != self.score.name {
            self.change_score();
        }
        if self.step.is_multiple_of(BEAT) {
            self.layers = self.order.layers;
        }
        let score = self.score;
        while let Some(note) = score.notes.get(self.note).filter(|note| note.step == self.step) {
            let part = &score.parts[note.part];
            if part.layer <= self.layers && !self.voices.is_full() {
                self.voices.push(Voice::new(&part.instrument, note, note.length as f32 * score.step_seconds * LEGATO));
            }
            self.note += 1;
        }
        let swing = if self.step.is_multiple_of(2) { score.swing } else { -score.swing };
        self.wait += f64::from(score.step_seconds * (1.0 + swing));
        self.step += 1;
        if self.step == score.steps {
            self.rewind();
        }
    }

    /// What is sounding rings on, across the loop and into another score alike.
    fn rewind(&mut self) {
        self.step = 0;
        self.note = 0;
    }

    fn change_score(&mut self) {
        self.score = self.order.score;
        self.keys.write(self.score.key);
        self.rewind();
        for voice in &mut self.voices {
            voice.let_go();
        }
    }

    fn play(&mut self, frames: &mut [Frame], dt: f32) {
        frames.fill(Frame::ZERO);
        for voice in &mut self.voices {
            voice.add_to(frames, dt);
        }
        self.voices.retain(|voice| !voice.is_over());
        let wanted = self.order.gain * (1.0 - self.ducked);
        self.ducked = (self.ducked - DUCK.0 * dt * frames.len() as f32 / DUCK.1).max(0.0);
        for frame in frames {
            self.gain += (wanted - self.gain) * dt / GLIDE;
            *frame *= self.gain;
        }
    }
}

impl Sound for Band {
    fn on_start_processing(&mut self) {
        self.order = self.orders.read().unwrap_or(self.order);
        self.ducked = self.ducked.max(DUCK.0 * self.blows.read().unwrap_or(0.0));
    }

    fn process(&mut self, mut out: &mut [Frame], dt: f64, _: &Info<'_>) {
        while !out.is_empty() {
            if self.wait <= 0.0 {
                self.take_step();
            }
            let count = ((self.wait / dt).ceil() as usize).clamp(1, BLOCK.min(out.len()));
            let (frames, rest) = std::mem::take(&mut out).split_at_mut(count);
            self.play(frames, dt as f32);
            self.wait -= count as f64 * dt;
            out = rest;
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

impl SoundData for Band {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
