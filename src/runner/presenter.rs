//! The view, particles and sounds, which hear each event once however often its tick is run.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use super::World;
use crate::game::{MAX_REWIND, Start, View};
use crate::scene::{Cue, Effects};
use crate::sim::{Event, Simulation};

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
    /// Those that a correction has brought, until the next new tick.
    late: Vec<S::Event>,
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
            late: Vec::new(),
            heard: Vec::with_capacity(64),
            is_repeating: false,
        }
    }

    /// Takes the events of the tick that `world` has just had.
    pub fn follow(&mut self, world: &World<S>, events: &[S::Event]) {
        if world.tick <= self.shown {
            return self.correct(world.tick, events);
        }
        self.shown = world.tick;
        while self.known.front().is_some_and(|&(tick, ..)| tick + MAX_REWIND < self.shown) {
            self.known.pop_front();
        }
        self.known.extend(events.iter().map(|event| identity(world.tick, event)));
        self.show(&world.sim, events);
    }

    /// Moves the view and the effects on by a tick. Once the match is over, this is all that goes on.
    pub fn show(&mut self, sim: &S, events: &[S::Event]) {
        self.is_repeating = false;
        self.heard.clear();
        self.heard.append(&mut self.late);
        self.heard.extend_from_slice(events);
        self.effects.tick();
        self.view.tick(sim, &self.heard, &mut self.effects);
    }

    /// Keeps those events of a tick that it did not have before. One that it no longer has simply fades.
    fn correct(&mut self, tick: u32, events: &[S::Event]) {
        self.is_repeating = true;
        self.heard.clear();
        if tick + MAX_REWIND < self.shown {
            return;
        }
        for (index, event) in events.iter().enumerate() {
            let own = identity(tick, event);
            let alike_before = events[..index].iter().filter(|other| identity(tick, *other) == own).count();
            if self.known.iter().filter(|&&known| known == own).count() <= alike_before {
                self.known.insert(self.known.partition_point(|&(other, ..)| other <= tick), own);
                self.late.push(event.clone());
            }
        }
    }

    pub fn heard(&self) -> &[S::Event] {
        &self.heard
    }

    /// The sounds of the last step.
    pub fn cues(&self) -> &[Cue] {
        if self.is_repeating { &[] } else { self.effects.cues() }
    }
}
