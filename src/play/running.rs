//! A match in progress: a simulation with its players and its view, behind one type for every game.

use std::io::{self, Write};
use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::{Action, Bindings, Controls, Level, Player, Seat, Start, Started};
use crate::scene::{Cue, Effects, Frame, Layer};
use crate::sim::{Input, Outcome, Probe, Rng, SetupError, Simulation, Workers};
use crate::storage::Advance;
use crate::ui::{Keymap, widgets};

/// How many times faster a match runs when it is hurried and no person has anything to do.
pub const TOP_HURRY: u32 = 5;

/// A computer player. It sees what a person could, and answers with the same input.
pub trait Bot<S>: Clone + Send {
    fn new(sim: &S, seat: usize, level: Level, rng: Rng) -> Self;
    fn input(&mut self, sim: &S) -> Input;
}

/// Turns what a person does with the controls into a seat's input.
pub trait Human<S>: Clone + Send {
    fn new(seat: usize) -> Self;
    fn input(&mut self, sim: &S, controls: &Controls) -> Input;
    /// Draws what only its own controls know of, such as an open list.
    fn draw(&self, _: &S, _: &mut Frame, _: &Hud<'_>) {}
    /// How many times faster than life the match may run just now, if this person asks.
    fn hurry(&self, _: &S) -> u32 {
        1
    }
}

/// Shows a simulation. Nothing that it does can change one.
pub trait View<S: Simulation>: Clone + Send {
    fn new(sim: &S, start: &Start) -> Self;
    /// Answers the events of a tick.
    fn tick(&mut self, sim: &S, events: &[S::Event], effects: &mut Effects);
    /// Draws the field, `blend` of the way from the state before the last tick to the state after it.
    fn draw(&self, sim: &S, frame: &mut Frame, blend: f32);
    /// Draws what lies around the field, which a small picture of the game leaves out.
    fn draw_hud(&self, sim: &S, frame: &mut Frame, hud: &Hud<'_>);
    /// Whether an event belongs on the timeline of a replay.
    fn mark(&self, sim: &S, event: &S::Event) -> Option<Mark>;
    /// What the results screen calls the end of a solo run, if not "Game over".
    fn headline(&self, _: &S) -> Option<&'static str> {
        None
    }
    /// How far a run through a set of levels has come.
    fn progress(&self, _: &S) -> Option<Advance> {
        None
    }
    /// Labelled figures for the results screen.
    fn figures(&self, sim: &S) -> Vec<(&'static str, String)>;
}

/// A moment worth finding again, with the index of the seat that gained by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point(usize),
    /// A tank, a life or a level has come to its end.
    Kill(usize),
}

/// What a view needs to know about the player.
#[derive(Clone, Copy, Debug)]
pub struct Hud<'a> {
    /// The best score of this kind of match.
    pub best: Option<u32>,
    /// The game's bindings and the app's.
    pub bindings: [&'a Bindings; 2],
    pub keymap: &'a Keymap,
    /// Whether to name pad controls, and not keys.
    pub pad: bool,
    /// Whether the mouse steers.
    pub mouse: bool,
    /// Whether the match is being played, and is not under a card or a menu.
    pub live: bool,
}

impl Hud<'_> {
    /// The name of what is bound to `action`.
    pub fn binding(&self, action: &Action) -> Option<&str> {
        let owner = self.bindings.iter().find(|bindings| bindings.iter().any(|(known, _)| known == action))?;
        owner.sources(action, self.pad).next().map(|source| action.name_of(source, self.keymap))
    }

    /// Draws an action's binding and label, if it has a binding. Returns the x at which another could follow.
    pub fn hint(&self, frame: &mut Frame, layer: Layer, left: Vec2, action: &Action) -> f32 {
        self.binding(action).map_or(left.x, |name| widgets::hint(frame, layer, left, name, action.label.text()))
    }
}

#[derive(Debug)]
pub struct Origin {
    pub setup: Arc<str>,
    pub seed: u64,
    pub seats: Vec<Seat>,
}

pub trait Match: Send {
    /// What it was started from.
    fn origin(&self) -> &Origin;
    /// Runs one tick. People play by `controls`, one for each seat; computer players need none.
    /// Once the match is over, only its effects go on.
    fn step(&mut self, controls: &[Controls], workers: &Workers);
    /// Runs one tick on the given input for each seat, whoever plays it.
    fn step_with(&mut self, inputs: &[Input], workers: &Workers);
    /// Lets the computer players think as they would before a tick, and drops what they decide. Doing this before each
    /// recorded tick leaves them as they were when the match was recorded.
    fn rehearse(&mut self);
    /// The inputs of the last tick.
    fn inputs(&self) -> &[Input];
    /// A complete copy.
    fn fork(&self) -> Box<dyn Match>;
    fn ticks(&self) -> u32;
    fn scores(&self) -> Vec<u32>;
    fn outcome(&self) -> Option<Outcome>;
    fn checksum(&self) -> u64;
    fn probe(&self, probe: &mut Probe);
    /// How many times faster than life it may run just now.
    fn hurry(&self) -> u32;
    /// About how many bytes a copy takes, if that can be many.
    fn footprint(&self) -> usize;
    fn headline(&self) -> Option<&'static str>;
    fn progress(&self) -> Option<Advance>;
    /// The sounds of the last tick.
    fn cues(&self) -> &[Cue];
    /// The most notable thing of the last tick.
    fn mark(&self) -> Option<Mark>;
    /// Writes the events of the last tick as JSON lines.
    fn write_events(&self, out: &mut dyn Write) -> io::Result<()>;
    fn draw(&self, frame: &mut Frame, blend: f32);
    fn draw_hud(&self, frame: &mut Frame, hud: &Hud<'_>);
    fn figures(&self) -> Vec<(&'static str, String)>;
}

impl dyn Match {
    /// Lets the computer players go on until the match has had `ticks` or is over.
    pub fn run_until(&mut self, ticks: u32, workers: &Workers) {
        while self.ticks() < ticks && self.outcome().is_none() {
            self.step(&[], workers);
        }
    }
}

#[derive(Clone)]
enum Driver<B, H> {
    Bot(B),
    Human(H),
}

pub struct Running<S: Simulation, V, B, H> {
    origin: Arc<Origin>,
    sim: S,
    view: V,
    drivers: Vec<Driver<B, H>>,
    effects: Effects,
    inputs: Vec<Input>,
    events: Vec<S::Event>,
    ticks: u32,
}

impl<S, V, B, H> Running<S, V, B, H>
where
    S: Simulation + 'static,
    V: View<S> + 'static,
    B: Bot<S> + 'static,
    H: Human<S> + 'static,
{
    pub fn start(setup: &Arc<str>, start: &Start) -> Started {
        let unreadable = |error| SetupError(format!("its setup cannot be read ({error})"));
        let sim = S::new(&serde_json::from_str(setup).map_err(unreadable)?, start.seed)?;
        let drivers = start.seats.iter().enumerate().map(|(index, seat)| match seat.player {
            Player::Human => Driver::Human(H::new(index)),
            Player::Computer(level) => Driver::Bot(B::new(&sim, index, level, Rng::keyed(&[start.seed, index as u64]))),
        });
        Ok(Box::new(Self {
            origin: Arc::new(Origin { setup: setup.clone(), seed: start.seed, seats: start.seats.clone() }),
            drivers: drivers.collect(),
            view: V::new(&sim, start),
            effects: Effects::new(start.seed),
            inputs: vec![Input::default(); start.seats.len()],
            events: Vec::with_capacity(64),
            ticks: 0,
            sim,
        }))
    }

    fn humans(&self) -> impl Iterator<Item = &H> {
        self.drivers.iter().filter_map(|driver| if let Driver::Human(human) = driver { Some(human) } else { None })
    }

    fn advance(&mut self, workers: &Workers) {
        self.events.clear();
        if self.sim.outcome().is_none() {
            self.ticks += 1;
            self.sim.step(&self.inputs, workers, &mut self.events);
        }
        self.effects.tick();
        self.view.tick(&self.sim, &self.events, &mut self.effects);
    }
}

impl<S, V, B, H> Match for Running<S, V, B, H>
where
    S: Simulation + 'static,
    V: View<S> + 'static,
    B: Bot<S> + 'static,
    H: Human<S> + 'static,
{
    fn step(&mut self, controls: &[Controls], workers: &Workers) {
        for (seat, (driver, input)) in self.drivers.iter_mut().zip(&mut self.inputs).enumerate() {
            *input = match driver {
                Driver::Bot(bot) => bot.input(&self.sim),
                Driver::Human(human) => human.input(&self.sim, controls.get(seat).unwrap_or(&Controls::default())),
            };
        }
        self.advance(workers);
    }

    fn step_with(&mut self, inputs: &[Input], workers: &Workers) {
        self.inputs.copy_from_slice(inputs);
        self.advance(workers);
    }

    fn rehearse(&mut self) {
        for driver in &mut self.drivers {
            if let Driver::Bot(bot) = driver {
                bot.input(&self.sim);
            }
        }
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn mark(&self) -> Option<Mark> {
        self.events
            .iter()
            .filter_map(|event| self.view.mark(&self.sim, event))
            .max_by_key(|mark| matches!(mark, Mark::Kill(_)))
    }

    fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    fn fork(&self) -> Box<dyn Match> {
        Box::new(Self {
            origin: self.origin.clone(),
            sim: self.sim.clone(),
            view: self.view.clone(),
            drivers: self.drivers.clone(),
            effects: self.effects.clone(),
            inputs: self.inputs.clone(),
            events: Vec::new(),
            ticks: self.ticks,
        })
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn scores(&self) -> Vec<u32> {
        self.sim.scores()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.sim.outcome()
    }

    fn checksum(&self) -> u64 {
        self.sim.checksum()
    }

    fn probe(&self, probe: &mut Probe) {
        self.sim.probe(probe);
    }

    fn hurry(&self) -> u32 {
        self.humans().map(|human| human.hurry(&self.sim)).fold(TOP_HURRY, u32::min)
    }

    fn footprint(&self) -> usize {
        self.sim.footprint()
    }

    fn headline(&self) -> Option<&'static str> {
        self.view.headline(&self.sim)
    }

    fn progress(&self) -> Option<Advance> {
        self.view.progress(&self.sim)
    }

    fn cues(&self) -> &[Cue] {
        self.effects.cues()
    }

    fn write_events(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a, E> {
            tick: u32,
            #[serde(flatten)]
            event: &'a E,
        }
        self.events.iter().try_for_each(|event| {
            serde_json::to_writer(&mut *out, &Line { tick: self.ticks, event })?;
            out.write_all(b"\n")
        })
    }

    fn draw(&self, frame: &mut Frame, blend: f32) {
        // A finished simulation has no next state to move toward.
        self.view.draw(&self.sim, frame, if self.sim.outcome().is_some() { 1.0 } else { blend });
        self.effects.draw(frame, blend);
    }

    fn draw_hud(&self, frame: &mut Frame, hud: &Hud<'_>) {
        self.view.draw_hud(&self.sim, frame, hud);
        self.humans().for_each(|human| human.draw(&self.sim, frame, hud));
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        self.view.figures(&self.sim)
    }
}
