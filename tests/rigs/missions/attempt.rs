//! A mission that is being played step by step, with the computer in the other seats and every input kept.

use carom::game::{Bot, Options, Player};
use carom::games::tanks::Computer;
use carom::games::tanks::missions::Mission;
use carom::games::tanks::sim::{Aim, Battle, FIRE, Item, JUMP, Phase, Weapon, orders};
use carom::sim::{Input, Rng, Side, Simulation, Workers};
use serde::Deserialize;

/// How near its goal a drive must end.
const ARRIVAL: f32 = 40.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Toward this x, jumping what is in the way.
    Drive(f32),
    Use(Item),
    Fire(Weapon),
    /// Ends the turn with a shot that is meant to hit nothing.
    Pass,
}

#[derive(Clone)]
pub struct Attempt {
    pub battle: Battle,
    pub seed: u64,
    /// The inputs of each tick. A trial keeps none.
    pub tape: Vec<Vec<Input>>,
    /// For the seats after the first. A trial has none.
    computers: Vec<Computer>,
    is_trial: bool,
}

thread_local! {
    static WORKERS: Workers = Workers::default();
}

impl Attempt {
    /// At the player's first turn.
    pub fn new(mission: &Mission, options: &Options, seed: u64) -> anyhow::Result<Self> {
        let battle = Battle::new(&mission.setup(options), seed)?;
        let mut computers = Vec::new();
        for (index, seat) in mission.seats(options).iter().enumerate() {
            if let Player::Computer(skill) = seat.player {
                computers.push(Computer::new(&battle, index, skill, Rng::keyed(&[seed, index as u64])));
            }
        }
        let mut attempt = Self { battle, seed, tape: Vec::new(), computers, is_trial: false };
        attempt.await_turn();
        Ok(attempt)
    }

    /// A copy of a battle to try something in.
    pub fn trial(battle: &Battle) -> Self {
        Self { battle: battle.clone(), seed: 0, tape: Vec::new(), computers: Vec::new(), is_trial: true }
    }

    fn tick(&mut self, own: Input) {
        if self.battle.outcome().is_some() {
            return;
        }
        let mut inputs = vec![own];
        inputs.extend(self.computers.iter_mut().map(|computer| computer.input(&self.battle)));
        inputs.resize(self.battle.tanks.len(), Input::default());
        WORKERS.with(|workers| self.battle.step(&inputs, workers, &mut Vec::new()));
        if !self.is_trial {
            self.tape.push(inputs);
        }
    }

    fn idle_while(&mut self, holds: impl Fn(&Battle) -> bool) {
        while self.battle.outcome().is_none() && holds(&self.battle) {
            self.tick(Input::default());
        }
    }

    /// Waits until the player alone has yet to fire, and stands still.
    pub fn await_turn(&mut self) {
        self.idle_while(|battle| {
            !battle.awaits(0) || battle.awaited != Side::of(0) || battle.tanks[0].flight.is_some()
        });
    }

    /// Fires, and waits for the shot to settle. A recording first shows the aim, for whoever watches it.
    pub fn fire(&mut self, aim: Aim) {
        for _ in 0..if self.is_trial { 0 } else { 40 } {
            self.tick(aim.into());
        }
        self.tick(Input::from(aim).with(FIRE, true));
        self.idle_while(|battle| matches!(battle.phase, Phase::Shot { .. }));
    }

    /// Takes a step that needs no aiming. Returns whether it has gone as planned.
    pub fn take(&mut self, step: Step) -> bool {
        match step {
            Step::Drive(x) => return self.drive(x),
            Step::Use(item) => self.tick(orders::using(Input::default(), item)),
            Step::Pass => self.fire(Aim { angle: 135, power: 50, weapon: Weapon::SHELL }),
            Step::Fire(_) => return false,
        }
        true
    }

    fn drive(&mut self, x: f32) -> bool {
        let left = |battle: &Battle| x - battle.tanks[0].position.x;
        let mut is_stuck = false;
        while self.battle.awaits(0) && self.battle.tanks[0].fuel > 0 && left(&self.battle).abs() >= 1.0 {
            let before = self.battle.tanks[0];
            self.tick(Input { axes: [left(&self.battle).signum() as i16, 0, 0, 0], buttons: 0 }.with(JUMP, is_stuck));
            let has_moved = self.battle.tanks[0].position != before.position;
            if is_stuck && !has_moved {
                break;
            }
            is_stuck = !has_moved;
        }
        self.await_turn();
        self.battle.tanks[0].health > 0 && left(&self.battle).abs() < ARRIVAL
    }
}
