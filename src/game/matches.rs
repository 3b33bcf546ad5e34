//! A match in progress, behind one type for every game.

use std::any::Any;
use std::io::{self, Write};
use std::sync::Arc;

use super::{Advance, Feats, Grade, Hud, Mark, Player, Seat, Tally};
use crate::input::Controls;
use crate::scene::{Cue, Frame, Music};
use crate::sim::{Input, Outcome, Probe, Side, Workers};
use crate::text::Message;

#[derive(Debug)]
pub struct Origin {
    pub setup: Arc<str>,
    pub seed: u64,
    pub seats: Vec<Seat>,
}

/// The most ticks that a match can be put back by and still show what a correction brings.
pub const MAX_REWIND: u32 = 64;

/// A match's simulation and tick, without its players or anything that is shown.
pub struct Snapshot(pub Box<dyn Any + Send>);

pub trait Match: Send {
    /// What it was started from.
    fn origin(&self) -> &Origin;
    /// Runs one tick. People play by `controls`, one for each seat; computer players need none.
    /// Once the match is over, only its effects go on.
    fn step(&mut self, controls: &[Controls], workers: &Workers);
    /// Runs one tick on the given input for each seat, whoever plays it.
    fn step_with(&mut self, inputs: &[Input], workers: &Workers);
    /// The same for inputs that may yet be corrected. Returns whether something was held back until they are certain.
    fn guess(&mut self, inputs: &[Input], workers: &Workers) -> bool;
    /// What the person or the computer in one seat does in the next tick.
    fn decide(&mut self, seat: usize, controls: &Controls) -> Input;
    /// Has another player decide for a seat from now on. Its name and its look stay.
    fn hand_over(&mut self, seat: usize, player: Player);
    /// In a game of turns, the only seats whose inputs the next tick heeds.
    fn turn(&self) -> Option<Side>;
    /// Lets the computer players think as they would before a tick, and drops what they decide. Doing this before each
    /// recorded tick leaves them as they were when the match was recorded.
    fn rehearse(&mut self);
    fn save(&self) -> Snapshot;
    /// Goes back to one of its own snapshots. Ticks that are then run again sound and show only what is new in them.
    fn restore(&mut self, snapshot: &Snapshot);
    /// Has what a correction moved glide to its place, from where it was `before` the match was put back.
    fn smooth(&mut self, before: &Snapshot);
    /// Whether it can be packed. A game that is quick to play through from its inputs has no need.
    fn is_portable(&self) -> bool;
    /// Its simulation, its view and its computer players, in a form that only this build reads.
    fn pack(&self) -> Option<Vec<u8>>;
    /// Takes that back, in a match that has the same origin and has had no tick. Returns whether it could.
    fn unpack(&mut self, bytes: &[u8]) -> bool;
    /// The inputs of the last tick.
    fn inputs(&self) -> &[Input];
    /// A complete copy.
    fn fork(&self) -> Box<dyn Match>;
    fn ticks(&self) -> u32;
    fn scores(&self) -> Vec<u32>;
    /// How many each seat has won, in a match of several battles.
    fn battles_won(&self) -> Option<Vec<u32>>;
    fn outcome(&self) -> Option<Outcome>;
    fn checksum(&self) -> u64;
    fn probe(&self, probe: &mut Probe);
    /// How many times faster than life it may run just now.
    fn hurry(&self) -> u32;
    /// The seats of the people that it is waiting for.
    fn awaited(&self) -> Side;
    /// Whether it has people, and none of them has any more part in what is going on.
    fn can_skip(&self) -> bool;
    /// About how many bytes a copy takes, if that can be many.
    fn footprint(&self) -> usize;
    fn headline(&self) -> Option<Message>;
    fn progress(&self) -> Option<Advance>;
    fn grade(&self) -> Option<Grade>;
    fn feats(&self, seat: usize) -> Feats;
    fn tally(&self, seat: usize) -> Tally;
    /// The sounds of the last tick.
    fn cues(&self) -> &[Cue];
    fn music(&self) -> Music;
    /// Under 1 in slow motion.
    fn tempo(&self) -> f32;
    /// The most notable thing of the last tick.
    fn mark(&self) -> Option<Mark>;
    /// Writes the events that were first heard in the last step as JSON lines.
    fn write_events(&self, out: &mut dyn Write) -> io::Result<()>;
    fn draw(&self, frame: &mut Frame, blend: f32);
    fn draw_hud(&self, frame: &mut Frame, hud: &Hud<'_>);
    fn figures(&self) -> Vec<(Message, String)>;
}

impl dyn Match {
    /// Lets the computer players go on until the match has had `ticks` or is over.
    pub fn run_until(&mut self, ticks: u32, workers: &Workers) {
        while self.ticks() < ticks && self.outcome().is_none() {
            self.step(&[], workers);
        }
    }
}
