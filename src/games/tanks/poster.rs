//! The card of Tanks on Home: a party in the meadow, just after a nuke has gone off.

use super::missions::{COUNT, record::Record};
use super::sim::level::{Floor, Level, Theme};
use super::sim::setup::{Arms, Entrant, Setup};
use super::sim::{Battle, FIRE, Weapon};
use super::{GAME, bot, options};
use crate::catalog::Poster;
use crate::game::{Options, Player, Seat, Skill, Start, Started, encode};
use crate::scene::{Rect, stars};
use crate::sim::{Input, Simulation, Workers};

const SEED: u64 = 1;
/// The shot has landed well within this many ticks.
const PATIENCE: u32 = 600;

pub const POSTER: Poster = Poster {
    is_large: true,
    opening: |_| opening(),
    ticks: 38,
    seen: Rect::new(330.0, 165.0, 620.0, 470.0),
    stars: |profile| [Record::among(profile.scores.progress()).total(), COUNT * u32::from(stars::MOST)],
    ..Poster::PLAIN
};

fn setup(nuke: Weapon) -> Setup {
    let level = Level {
        theme: Some(Theme::Meadow),
        floor: Floor::Water,
        ground: vec![170, 230, 250, 205, 175, 190, 245, 270, 215, 190],
        starts: vec![[380, 300], [690, 300], [900, 300], [120, 300]],
        ..Level::flat("Poster", 0)
    };
    let seats = vec![Entrant { kit: [(nuke.into(), 1)].into(), ..Entrant::default() }; level.starts.len()];
    let mut setup =
        Setup { arms: Arms::Kit, seats, look: options::look(&Options::defaults(GAME.options)), ..Setup::on(level) }
            .fully_armed();
    setup.look.indicators = false;
    setup
}

/// Fires the nuke, and plays until it bursts.
fn opening() -> Started {
    let nuke = Weapon::named("nuke").expect("a weapon never leaves");
    let setup = setup(nuke);
    let battle = Battle::new(&setup, SEED)?;
    let seats = (0..setup.seats.len()).map(|seat| Seat::new(seat, Player::Computer(Skill::Hard)));
    let mut running = (GAME.start)(&encode(&setup)?, &Start::new(&GAME, SEED, seats.collect()))?;
    let aim = bot::best_shot(&battle, battle.seat, if battle.seat == 1 { 0 } else { 1 }, nuke);
    let mut inputs = vec![Input::default(); setup.seats.len()];
    while running.ticks() < PATIENCE && running.cues().iter().all(|cue| cue.weight < 1.0) {
        inputs[battle.seat] = Input::from(aim).with(FIRE, running.ticks() == 2);
        running.step_with(&inputs, &Workers::default());
    }
    Ok(running)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nuke_goes_off() {
        assert!(opening().unwrap().cues().iter().any(|cue| cue.sound.name == "tanks/boom"));
    }
}
