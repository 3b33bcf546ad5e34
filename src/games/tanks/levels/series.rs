//! The levels of a match, one for each battle where chance has a say.

use super::library::{self, ANY, BUILT_IN, RANDOM};
use super::places::{self, for_match};
use crate::game::StartError;
use crate::games::tanks::sim::generator::{generate, generate_wide};
use crate::games::tanks::sim::level::{Floor, Level};
use crate::sim::{MAX_SEATS, Rng};
use crate::storage::Store;

/// The first battle of two players on a solid floor is on one of this many built-in levels, from the first.
const DUEL_LOT: u32 = 12;

/// The levels that a value of the `level` option means, ready for play: one for each of `battles` if it is
/// [`ANY`] or [`RANDOM`], and otherwise just one.
pub fn series(
    choice: &str,
    seed: u64,
    store: &Store,
    seats: usize,
    floor: Floor,
    battles: u32,
) -> Result<Vec<Level>, StartError> {
    let is_duel = seats == 2 && floor.is_solid();
    if choice.eq_ignore_ascii_case(ANY) {
        return by_lot(seed, seats, floor, battles.max(1) as usize);
    }
    if choice.eq_ignore_ascii_case(RANDOM) {
        let level = |battle: u32| match battle {
            0 if is_duel => generate(seed),
            _ => random(Rng::keyed(&[seed, battle.into()]).next_u64(), seats, floor),
        };
        return Ok((0..battles.max(1)).map(level).collect());
    }
    Ok(vec![for_match(library::find(choice, store)?, seats, floor)?])
}

/// A level made from the seed and ready for play. Its ground has room for eight above water, whatever is asked for.
pub fn random(seed: u64, seats: usize, floor: Floor) -> Level {
    let mut seeds = Rng::new(seed);
    loop {
        let level = generate_wide(seeds.next_u64());
        let terrain = level.terrain();
        let places_for = |seats| places::fair(&terrain, seats, Floor::Water);
        if let Some(starts) = places_for(MAX_SEATS).and_then(|_| places_for(seats)) {
            return Level { starts, floor, ..level };
        }
    }
}

/// Built-in levels that suit the floor and have room. None comes again until all have been played.
fn by_lot(seed: u64, seats: usize, floor: Floor, battles: usize) -> Result<Vec<Level>, StartError> {
    let rng = &mut Rng::keyed(&[seed, 0x107]);
    let all = BUILT_IN.iter().map(|built_in| &built_in.level);
    let mut lot: Vec<&Level> = all.filter(|level| level.floor.is_solid() || level.floor == floor).collect();
    let mut drawn = Vec::new();
    let mut refusal = None;
    while drawn.len() < battles && !lot.is_empty() {
        let is_first_duel = drawn.is_empty() && seats == 2 && floor.is_solid();
        let index = rng.below(if is_first_duel { DUEL_LOT } else { lot.len() as u32 });
        match for_match(lot.remove(index as usize).clone(), seats, floor) {
            Ok(level) => drawn.push(level),
            Err(error) => refusal = Some(error),
        }
    }
    if let Some(error) = refusal.filter(|_| drawn.is_empty()) {
        return Err(error);
    }
    let count = drawn.len();
    while drawn.len() < battles {
        let mut round = drawn[drawn.len() - count..].to_vec();
        // The level that ended the last round does not begin this one.
        drawn.push(round.remove(rng.below((count as u32 - 1).max(1)) as usize));
        while !round.is_empty() {
            drawn.push(round.remove(rng.below(round.len() as u32) as usize));
        }
    }
    drawn.truncate(battles);
    Ok(drawn)
}
