//! A match in progress: its world, its players and its presenter, behind one type for every game.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Players, Presenter, World};
use crate::game::{
    Advance, Bot, Feats, Grade, Hud, Human, Mark, Match, Origin, Player, Snapshot, Start, StartError, Started,
    TOP_HURRY, Tally, View, decode,
};
use crate::input::Controls;
use crate::scene::{Cue, Frame, Music};
use crate::sim::{Input, Outcome, Portable, Probe, Side, Simulation, Workers};
use crate::text::{Message, phrase};

#[derive(Clone)]
pub struct Running<S: Simulation, V, B, H> {
    origin: Arc<Origin>,
    world: World<S>,
    players: Players<B, H>,
    presenter: Presenter<S, V>,
    /// Of the last tick, like the events.
    inputs: Vec<Input>,
    events: Vec<S::Event>,
    packing: Option<Packing<Self>>,
}

#[derive(Clone)]
struct Packing<R> {
    pack: fn(&R) -> Option<Vec<u8>>,
    unpack: fn(&mut R, &[u8]) -> Option<()>,
}

fn world_of<S: 'static>(snapshot: &Snapshot) -> &World<S> {
    snapshot.0.downcast_ref().expect("a snapshot goes back to its own match")
}

impl<S, V, B, H> Running<S, V, B, H>
where
    S: Simulation + 'static,
    V: View<S> + 'static,
    B: Bot<S> + 'static,
    H: Human<S> + 'static,
{
    pub fn start(setup: &Arc<str>, start: &Start) -> Started {
        Ok(Box::new(Self::new(setup, start)?))
    }

    /// Starts a match that can be packed.
    pub fn start_portable(setup: &Arc<str>, start: &Start) -> Started
    where
        S: Portable,
        V: Serialize + DeserializeOwned,
        B: Serialize + DeserializeOwned,
    {
        let packing = Packing::<Self> {
            pack: |running| {
                let bots: Vec<&B> = running.players.bots().collect();
                let World { sim, tick } = &running.world;
                postcard::to_stdvec(&(tick, sim.state(), &running.presenter.view, bots)).ok()
            },
            unpack: |running, bytes| {
                let (tick, state, view, bots): (u32, S::State, V, Vec<B>) = postcard::from_bytes(bytes).ok()?;
                running.world.tick = tick;
                running.world.sim.set_state(state);
                running.presenter.view = view;
                running.players.replace_bots(bots);
                Some(())
            },
        };
        Ok(Box::new(Self { packing: Some(packing), ..Self::new(setup, start)? }))
    }

    fn new(setup: &Arc<str>, start: &Start) -> Result<Self, StartError> {
        let sim = S::under(start.rules, &decode(setup)?, start.seed)?;
        let (found, wanted) = (start.seats.len(), sim.seats());
        if found != wanted {
            return Err(StartError::refused(phrase!("setup-seats", found = found, wanted = wanted)));
        }
        Ok(Self {
            origin: Arc::new(Origin { setup: setup.clone(), seed: start.seed, seats: start.seats.clone() }),
            players: Players::new(&sim, start),
            presenter: Presenter::new(&sim, start),
            world: World { sim, tick: 0 },
            inputs: vec![Input::default(); found],
            events: Vec::with_capacity(64),
            packing: None,
        })
    }

    fn advance(&mut self, workers: &Workers) {
        let has_stepped = self.world.step(&self.inputs, workers, &mut self.events);
        self.present(has_stepped);
    }

    fn present(&mut self, has_stepped: bool) {
        if has_stepped {
            self.presenter.follow(&self.world, &self.events);
        } else {
            self.presenter.show(&self.world.sim);
        }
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
        for seat in 0..self.inputs.len() {
            self.inputs[seat] = self.decide(seat, controls.get(seat).unwrap_or(&Controls::default()));
        }
        self.advance(workers);
    }

    fn step_with(&mut self, inputs: &[Input], workers: &Workers) {
        self.inputs.copy_from_slice(inputs);
        self.advance(workers);
    }

    fn guess(&mut self, inputs: &[Input], workers: &Workers) -> bool {
        self.inputs.copy_from_slice(inputs);
        let held_back = self.world.guess(inputs, workers, &mut self.events);
        self.present(held_back.is_some());
        held_back.unwrap_or(false)
    }

    fn decide(&mut self, seat: usize, controls: &Controls) -> Input {
        self.players.decide(&self.world.sim, seat, controls)
    }

    fn hand_over(&mut self, seat: usize, player: Player) {
        self.players.hand_over(&self.world.sim, self.origin.seed, seat, player);
    }

    fn turn(&self) -> Option<Side> {
        self.world.sim.turn()
    }

    fn rehearse(&mut self) {
        self.players.rehearse(&self.world.sim);
    }

    fn save(&self) -> Snapshot {
        Snapshot(Box::new(self.world.clone()))
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.world.clone_from(world_of(snapshot));
        self.presenter.rewind(self.world.tick);
    }

    fn smooth(&mut self, before: &Snapshot) {
        self.presenter.view.smooth(&world_of(before).sim, &self.world.sim);
    }

    fn is_portable(&self) -> bool {
        self.packing.is_some()
    }

    fn pack(&self) -> Option<Vec<u8>> {
        (self.packing.as_ref()?.pack)(self)
    }

    fn unpack(&mut self, bytes: &[u8]) -> bool {
        self.packing.clone().is_some_and(|packing| (packing.unpack)(self, bytes).is_some())
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn mark(&self) -> Option<Mark> {
        self.events
            .iter()
            .filter_map(|event| self.presenter.view.mark(&self.world.sim, event))
            .max_by_key(|mark| matches!(mark, Mark::Kill(_)))
    }

    fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    fn fork(&self) -> Box<dyn Match> {
        Box::new(self.clone())
    }

    fn ticks(&self) -> u32 {
        self.world.tick
    }

    fn scores(&self) -> Vec<u32> {
        self.world.sim.scores()
    }

    fn battles_won(&self) -> Option<Vec<u32>> {
        self.world.sim.battles_won()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.world.sim.outcome()
    }

    fn checksum(&self) -> u64 {
        self.world.sim.checksum()
    }

    fn probe(&self, probe: &mut Probe) {
        self.world.sim.probe(probe);
    }

    fn hurry(&self) -> u32 {
        self.players.humans().map(|(_, human)| human.hurry(&self.world.sim)).fold(TOP_HURRY, u32::min)
    }

    fn awaited(&self) -> Side {
        self.players.humans().filter(|(_, human)| human.is_awaited(&self.world.sim)).map(|(seat, _)| seat).collect()
    }

    fn can_skip(&self) -> bool {
        self.players.humans().next().is_some() && self.players.humans().all(|(_, human)| human.is_out(&self.world.sim))
    }

    fn footprint(&self) -> usize {
        self.world.sim.footprint()
    }

    fn headline(&self) -> Option<Message> {
        self.presenter.view.headline(&self.world.sim)
    }

    fn progress(&self) -> Option<Advance> {
        self.presenter.view.progress(&self.world.sim)
    }

    fn grade(&self) -> Option<Grade> {
        self.presenter.view.grade(&self.world.sim)
    }

    fn feats(&self, seat: usize) -> Feats {
        self.presenter.view.feats(&self.world.sim, seat)
    }

    fn tally(&self, seat: usize) -> Tally {
        self.presenter.view.tally(seat)
    }

    fn cues(&self) -> &[Cue] {
        self.presenter.cues()
    }

    fn music(&self) -> Music {
        self.presenter.view.music(&self.world.sim)
    }

    fn tempo(&self) -> f32 {
        self.presenter.view.tempo(&self.world.sim)
    }

    fn write_events(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a, E> {
            tick: u32,
            #[serde(flatten)]
            event: &'a E,
        }
        self.presenter.heard().iter().try_for_each(|event| {
            serde_json::to_writer(&mut *out, &Line { tick: self.world.tick, event })?;
            out.write_all(b"\n")
        })
    }

    fn draw(&self, frame: &mut Frame, blend: f32) {
        // A finished simulation has no next state to move toward.
        self.presenter.view.draw(&self.world.sim, frame, if self.world.sim.outcome().is_some() { 1.0 } else { blend });
        self.presenter.effects.draw(frame, blend);
    }

    fn draw_hud(&self, frame: &mut Frame, hud: &Hud<'_>) {
        self.presenter.view.draw_hud(&self.world.sim, frame, hud);
        for (_, human) in self.players.humans() {
            human.draw(&self.world.sim, frame, hud);
        }
    }

    fn figures(&self) -> Vec<(Message, String)> {
        self.presenter.view.figures(&self.world.sim)
    }
}
