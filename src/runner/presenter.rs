//! The view, particles and sounds, which hear each event once however often its tick is run.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use super::World;
use crate::game::{MAX_REWIND, Start, View};
use crate::scene::{Cue, Effects};
use crate::sim::{Event, Simulation};

/// A correction may move an event by this many ticks, and it is still the one that has been heard.
const LEEWAY: u32 = 8;

/// What an event is known by: its tick, its kind and its seat.
type Identity<E> = (u32, Discriminant<E>, Option<usize>);

fn identity<E: Event>(tick: u32, event: &E) -> Identity<E> {
    (tick, discriminant(event), event.seat())
}

#[derive(Clone)]
pub struct Presenter<S: Simulation, V> {
    pub view: V,
    pub effects: Effects,
    /// The latest tick that it has shown.
    shown: u32,
    /// The events of the ticks that can still be run again. Some may be alike, such as two bricks in one tick.
    known: VecDeque<Identity<S::Event>>,
    /// Those that have been heard, and have not happened again since the match was put back. One that never does
    /// simply fades.
    retracted: Vec<Identity<S::Event>>,
    /// Those that the view has yet to be given.
    news: Vec<S::Event>,
    /// What the view was given in the last step.
    heard: Vec<S::Event>,
    /// Whether the last step was a tick that it had shown before.
    is_repeating: bool,
}

impl<S: Simulation, V: View<S>> Presenter<S, V> {
    pub fn new(sim: &S, start: &Start) -> Self {
        Self {
            view: V::new(sim, start),
            effects: Effects::new(start.seed),
            shown: 0,
            known: VecDeque::with_capacity(128),
            retracted: Vec::new(),
            news: Vec::with_capacity(64),
            heard: Vec::with_capacity(64),
            is_repeating: false,
        }
    }

    /// Told that the match has been put back to `tick`.
    pub fn rewind(&mut self, tick: u32) {
        let kept = self.known.partition_point(|&(other, ..)| other <= tick);
        self.retracted.extend(self.known.drain(kept..));
    }

    /// Takes the events of the tick that `world` has just had. Those that a correction brings wait for a new tick.
    pub fn follow(&mut self, world: &World<S>, events: &[S::Event]) {
        if world.tick + MAX_REWIND >= self.shown {
            for event in events {
                self.note(world.tick, event);
            }
        }
        if world.tick <= self.shown {
            self.is_repeating = true;
            self.heard.clear();
            return;
        }
        self.shown = world.tick;
        while self.known.front().is_some_and(|&(tick, ..)| tick + MAX_REWIND < self.shown) {
            self.known.pop_front();
        }
        self.retracted.retain(|&(tick, ..)| tick + MAX_REWIND >= self.shown);
        self.show(&world.sim);
    }

    fn note(&mut self, tick: u32, event: &S::Event) {
        let own = identity(tick, event);
        let is_alike = |other: &Identity<S::Event>| (other.1, other.2) == (own.1, own.2);
        let alike = self.retracted.iter().enumerate().filter(|(_, other)| is_alike(other));
        match alike.map(|(index, other)| (other.0.abs_diff(tick), index)).min() {
            Some((..=LEEWAY, index)) => _ = self.retracted.swap_remove(index),
            _ => self.news.push(event.clone()),
        }
        self.known.push_back(own);
    }

    /// Moves the view and the effects on by a tick. Once the match is over, this is all that goes on.
    pub fn show(&mut self, sim: &S) {
        self.is_repeating = false;
        self.heard.clear();
        self.heard.append(&mut self.news);
        self.effects.tick();
        self.view.tick(sim, &self.heard, &mut self.effects);
    }

    pub fn heard(&self) -> &[S::Event] {
        &self.heard
    }

    /// The sounds of the last step.
    pub fn cues(&self) -> &[Cue] {
        if self.is_repeating { &[] } else { self.effects.cues() }
    }
}
