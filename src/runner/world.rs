//! The simulation and its tick.

use crate::sim::{Input, Simulation, Workers};

/// All that decides how a match goes on. A clone is a snapshot.
#[derive(Clone)]
pub struct World<S> {
    pub sim: S,
    /// How many ticks it has had.
    pub tick: u32,
}

impl<S: Simulation> World<S> {
    /// Runs a tick, and replaces `events` with its own. Returns false, with none, once the match is over.
    pub fn step(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<S::Event>) -> bool {
        events.clear();
        if self.sim.outcome().is_some() {
            return false;
        }
        self.tick += 1;
        self.sim.step(inputs, workers, events);
        true
    }

    /// The same for inputs that may yet be corrected, with whether anything was held back.
    pub fn guess(&mut self, inputs: &[Input], workers: &Workers, events: &mut Vec<S::Event>) -> Option<bool> {
        events.clear();
        if self.sim.outcome().is_some() {
            return None;
        }
        self.tick += 1;
        Some(self.sim.guess(inputs, workers, events))
    }
}
