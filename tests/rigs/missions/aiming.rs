//! Finding a shot by trying many, and measuring how far off it may be.

use carom::games::tanks::sim::{Aim, Battle, Weapon};
use rayon::prelude::*;

use crate::attempt::{Attempt, Step};

/// The degrees, and the points of power, between the shots that are tried first.
const GRID: i16 = 3;
/// How many of those have their windows measured.
const SHORTLIST: usize = 12;

/// A shot, and over how many whole degrees and points of power it does as well, each with the other held.
pub struct Window {
    pub aim: Aim,
    pub degrees: i16,
    pub points: i16,
}

fn grid(weapon: Weapon, pitch: i16) -> Vec<Aim> {
    let at_angle = move |angle| (10..=100).step_by(pitch as usize).map(move |power| Aim { angle, power, weapon });
    (0..=180).step_by(pitch as usize).flat_map(at_angle).collect()
}

/// The foes and the crates that the player is done with, or less than nothing for a player who is dead.
fn gains(battle: &Battle) -> i32 {
    let destroyed = battle.tanks.len() - battle.foes(0).seats().count();
    if battle.tanks[0].health == 0 { -1 } else { destroyed as i32 + battle.standings[0].crates as i32 }
}

/// What a shot gains, and one more if the drive that follows it arrives.
fn worth(battle: &Battle, aim: Aim, later: &[Step]) -> i32 {
    let mut trial = Attempt::trial(battle);
    trial.fire(aim);
    let Some(&drive @ Step::Drive(_)) = later.first() else { return gains(&trial.battle) };
    trial.await_turn();
    i32::from(trial.take(drive)) + gains(&trial.battle)
}

/// How many steps below and above a shot still work.
fn reach(works: impl Fn(i16) -> bool) -> (i16, i16) {
    let run = |way: i16| (1..=45).take_while(|steps| works(steps * way)).count() as i16;
    (run(-1), run(1))
}

/// The window around a shot that works, after moving to its middle.
fn measure(mut aim: Aim, works: impl Fn(Aim) -> bool) -> Window {
    let powers =
        |aim: Aim| reach(|by| (1..=100).contains(&(aim.power + by)) && works(Aim { power: aim.power + by, ..aim }));
    let (below, above) = powers(aim);
    aim.power += (above - below) / 2;
    let (left, right) = reach(|by| works(Aim { angle: aim.angle + by, ..aim }));
    aim.angle += (right - left) / 2;
    let (below, above) = powers(aim);
    Window { aim, degrees: left + right + 1, points: below + above + 1 }
}

/// Of the shots with `weapon` that gain the most, the one that forgives the most. `later` is the rest of the plan.
pub fn widest(battle: &Battle, weapon: Weapon, later: &[Step]) -> Window {
    let tried: Vec<(Aim, i32)> =
        grid(weapon, GRID).into_par_iter().map(|aim| (aim, worth(battle, aim, later))).collect();
    let most = tried.iter().map(|&(_, worth)| worth).max().expect("the grid has shots");
    let best: Vec<Aim> = tried.into_iter().filter(|&(_, worth)| worth == most).map(|(aim, _)| aim).collect();
    let is_near = |a: &Aim, b: &Aim| (a.angle - b.angle).abs() <= 2 * GRID && (a.power - b.power).abs() <= GRID;
    let mut shortlist = best.clone();
    shortlist.sort_by_cached_key(|aim| best.iter().filter(|other| !is_near(aim, other)).count());
    shortlist.truncate(SHORTLIST);
    let windows = shortlist.into_par_iter().map(|aim| measure(aim, |aim| worth(battle, aim, later) >= most));
    let windows: Vec<Window> = windows.collect();
    windows.into_iter().max_by_key(|it| (it.degrees.min(it.points), it.degrees * it.points)).expect("one is the best")
}

/// The shot that gains the most, and then leaves the foes the least health and the player the most.
pub fn hardest(battle: &Battle, weapons: impl Iterator<Item = Weapon>) -> Aim {
    let judge = |aim: Aim| {
        let mut trial = Attempt::trial(battle);
        trial.fire(aim);
        let tanks = &trial.battle.tanks;
        let foes: u32 = trial.battle.foes(0).seats().map(|foe| tanks[foe].health + tanks[foe].shield).sum();
        (aim, (gains(&trial.battle), i64::from(tanks[0].health) - i64::from(foes)))
    };
    let weapons: Vec<Weapon> = weapons.collect();
    // With several weapons there is time for fewer shots with each.
    let pitch = if weapons.len() > 1 { 2 * GRID - 1 } else { GRID };
    let aims: Vec<Aim> = weapons.into_iter().flat_map(|weapon| grid(weapon, pitch)).collect();
    let tried: Vec<_> = aims.into_par_iter().map(judge).collect();
    tried.into_iter().max_by_key(|&(_, score)| score).expect("the shell never runs out").0
}
