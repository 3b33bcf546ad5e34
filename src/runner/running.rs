//! A match in progress: a simulation with its players and its view, behind one type for every game.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use crate::game::{Advance, Bot, Hud, Human, Mark, Match, Origin, Player, Start, Started, TOP_HURRY, View};
use crate::input::Controls;
use crate::scene::{Cue, Effects, Frame};
use crate::sim::{Input, Outcome, Probe, Rng, SetupError, Simulation, Workers};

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
