//! Finds a three-star solution to each mission, and records it in `tests/fixtures/missions`:
//!
//!     cargo run --features rigs --example missions [NUMBER...]
//!
//! It prints how far each shot of a puzzle may be off. It fails if a mission has no solution, if a shot needs a finer
//! aim than a person has, or if the plain shell alone earns a puzzle's three stars.

mod aiming;
mod attempt;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use carom::game::{Options, Plan, PointerUse, Start, encode};
use carom::games::tanks::GAME;
use carom::games::tanks::missions::{self, Mission};
use carom::games::tanks::sim::Weapon;
use carom::replay::Recording;
use carom::sim::{Simulation, Workers};

use aiming::Window;
use attempt::{Attempt, Step};

/// The fewest degrees and points of power, each with the other held, over which a puzzle's shot must work.
const LEAST_WINDOW: (i16, i16) = (4, 3);
/// How many seeds a battle is tried with.
const SEEDS: u64 = 12;

fn is_in_time(attempt: &Attempt) -> bool {
    attempt.battle.outcome().is_none() && attempt.battle.stars_in_reach() == 3
}

/// Returns the window of each shot.
fn follow(attempt: &mut Attempt, steps: &[Step]) -> Vec<Window> {
    let mut windows = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        if let Step::Fire(weapon) = step {
            let window = aiming::widest(&attempt.battle, weapon, &steps[index + 1..]);
            attempt.fire(window.aim);
            windows.push(window);
        } else {
            attempt.take(step);
        }
        attempt.await_turn();
    }
    windows
}

/// Fires the most harmful shot of those that `may_use` allows, for as long as three stars are in reach.
fn fight(attempt: &mut Attempt, may_use: impl Fn(Weapon) -> bool) {
    while is_in_time(attempt) {
        let tank = attempt.battle.tanks[0];
        let weapons = tank.weapons().filter(|&weapon| tank.can_fire(weapon) && may_use(weapon));
        attempt.fire(aiming::hardest(&attempt.battle, weapons));
        attempt.await_turn();
    }
}

fn solve_puzzle(mission: &Mission, options: &Options, steps: &[Step]) -> anyhow::Result<Attempt> {
    let mut attempt = Attempt::new(mission, options, 1)?;
    let mut plain = attempt.clone();
    let windows = follow(&mut attempt, steps);
    for Window { aim, degrees, points } in &windows {
        println!("    {:?} at {}° and {}: {degrees}° by {points} points", aim.weapon, aim.angle, aim.power);
    }
    ensure!(attempt.battle.stars() == 3, "its plan does not earn three stars");
    let is_fair = |window: &Window| window.degrees >= LEAST_WINDOW.0 && window.points >= LEAST_WINDOW.1;
    ensure!(windows.iter().all(is_fair), "a shot needs too fine an aim");
    if windows.iter().any(|window| window.aim.weapon != Weapon::SHELL) {
        for &step in steps.iter().take_while(|step| !matches!(step, Step::Fire(_))) {
            plain.take(step);
        }
        fight(&mut plain, |weapon| weapon == Weapon::SHELL);
        ensure!(plain.battle.stars() < 3, "the plain shell earns three stars");
    }
    Ok(attempt)
}

fn solve_battle(mission: &Mission, options: &Options) -> anyhow::Result<Attempt> {
    for seed in 1..=SEEDS {
        let mut attempt = Attempt::new(mission, options, seed)?;
        fight(&mut attempt, |_| true);
        if attempt.battle.stars() == 3 {
            return Ok(attempt);
        }
    }
    anyhow::bail!("none of {SEEDS} seeds earns three stars")
}

fn record(mission: &Mission, options: &Options, attempt: &Attempt, path: &Path) -> anyhow::Result<()> {
    let seats = mission.seats(options);
    let mut running = (GAME.start)(&encode(&attempt.battle.setup)?, &Start::new(&GAME, attempt.seed, seats.clone()))?;
    let plan = Plan { seats, goal: String::new(), pointer: PointerUse::Aims, table: None };
    let (mut recording, workers) = (Recording::new(&GAME, options, plan, running.as_ref()), Workers::default());
    for inputs in &attempt.tape {
        running.step_with(inputs, &workers);
        recording.follow(running.as_ref());
    }
    recording.sum_up(running.as_ref());
    // With no date in it, a solution that has not changed is the same file.
    recording.summary.id = format!("tanks-mission-{}", mission.number);
    recording.summary.saved = 0;
    Ok(fs::write(path, recording.to_replay().to_bytes())?)
}

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (assets, fixtures) = (root.join("assets/tanks/missions"), root.join("tests/fixtures/missions"));
    let wanted: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let wanted = wanted.context("it takes the numbers of missions")?;
    let plans: BTreeMap<String, Vec<Step>> = toml::from_str(&fs::read_to_string(fixtures.join("plans.toml"))?)?;
    let missions = missions::read(|name| fs::read_to_string(assets.join(name)).ok())?;
    let mut failed = Vec::new();
    for mission in missions.iter().filter(|mission| wanted.is_empty() || wanted.contains(&mission.number)) {
        println!("{} {}", mission.number, mission.id());
        let mut options = Options::defaults(GAME.options);
        options.set("mission", &mission.number.to_string())?;
        let solved = match plans.get(mission.id()) {
            Some(steps) => solve_puzzle(mission, &options, steps),
            None => solve_battle(mission, &options),
        };
        match solved {
            Ok(attempt) => {
                record(mission, &options, &attempt, &fixtures.join(format!("{}.carom", mission.id())))?;
                println!("    won in round {}", attempt.battle.round);
            }
            Err(error) => {
                println!("    FAILED: {error}");
                failed.push(mission.number);
            }
        }
    }
    ensure!(failed.is_empty(), "not recorded: {failed:?}");
    Ok(())
}
