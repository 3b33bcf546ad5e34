//! What a level of the adventure earns, and which levels that opens.

use super::{COUNT, PER_WORLD};
use crate::game::{Advance, Grade, Onward, Stored};
use crate::games::arkanoid::campaign::sets::record_name;
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::common::sim::Pace;
use crate::games::arkanoid::{GAME, LEVEL, PACE};
use crate::profile::{Profile, Scope};
use crate::sim::{Simulation, seconds};
use crate::text::{Minutes, msg, phrase};

/// A set of levels is named after its file, so none has a name with a slash.
const SET: &str = "arkanoid/adventure";

/// The player's stars and best scores at one pace. A level that is won at any pace leads on at all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    own: Advance,
    anywhere: Advance,
}

impl Record {
    pub fn among(records: &[Advance], pace: Pace) -> Self {
        let at = |pace| records.iter().find(|record| record.set == record_name(SET, pace));
        let mut anywhere = Advance::default();
        for record in Pace::ALL.into_iter().filter_map(at) {
            anywhere.merge(record);
        }
        Self { own: at(pace).cloned().unwrap_or_default(), anywhere }
    }

    pub fn of(profile: &Profile) -> Self {
        Self::among(profile.scores.progress(), profile.options(Scope::Game(&GAME)).get(&PACE))
    }

    pub fn stars(&self, number: u32) -> u8 {
        self.own.stars_in(number)
    }

    pub fn best(&self, number: u32) -> u32 {
        self.own.best_in(number)
    }

    pub fn total(&self) -> u32 {
        (1..=COUNT).map(|number| u32::from(self.stars(number))).sum()
    }

    fn is_won(&self, number: u32) -> bool {
        number == 0 || self.anywhere.stars_in(number) > 0
    }

    /// The level after the furthest that is won, or once the last is, the first that has a star left.
    pub fn next(&self) -> u32 {
        let furthest = (1..=COUNT).rfind(|&number| self.is_won(number)).unwrap_or(0);
        if furthest < COUNT { furthest + 1 } else { (1..=COUNT).find(|&number| self.stars(number) < 3).unwrap_or(1) }
    }

    /// A player may pass over one level at a time, but not a boss.
    pub fn is_open(&self, number: u32) -> bool {
        let follows_boss = (number - 1).is_multiple_of(PER_WORLD);
        (number - 1..=COUNT).any(|later| self.is_won(later)) || (!follows_boss && self.is_won(number - 2))
    }
}

/// A list with one entry, for the level of this `number`.
fn only_at<T: Clone + Default>(number: u32, value: T) -> Vec<T> {
    let mut list = vec![T::default(); number as usize - 1];
    list.push(value);
    list
}

/// What a level that has been won adds to the record.
pub fn progress(game: &Campaign) -> Option<Advance> {
    let number = game.setup.stage.filter(|_| game.interlude.is_some())?;
    Some(Advance {
        set: record_name(SET, game.setup.pace),
        level: number % COUNT + 1,
        levels: COUNT,
        cleared: [number].into(),
        stars: only_at(number, game.stars()?),
        bests: only_at(number, game.score),
        ..Advance::default()
    })
}

/// How a level with a par that was played by itself has gone, once it is over.
pub fn grade(game: &Campaign) -> Option<Grade> {
    let stars = game.stars().filter(|_| game.outcome().is_some() && game.setup.levels.len() == 1)?;
    let par = Minutes(seconds(game.par()? + 1));
    let is_late = game.clock > game.par()?;
    let remark = match (stars, game.has_missed, is_late) {
        (0, ..) => phrase!("adventure-result.so-far", share = game.cleared()).into(),
        (_, true, true) => phrase!("adventure-result.both", par = par.to_string()).into(),
        (_, true, false) => msg("adventure-result.no-miss").into(),
        (_, false, true) => phrase!("adventure-result.faster", par = par.to_string()).into(),
        (_, false, false) => msg("adventure-result.perfect").into(),
    };
    let to = |number: u32, label| Onward { label, option: LEVEL.spec, value: Stored::Number(number.into()) };
    let stage = game.setup.stage;
    let headline = match stars {
        0 if game.lives > 0 => msg("arkanoid-banner.skipped"),
        0 => msg("adventure-result.failed"),
        _ if stage == Some(COUNT) => msg("adventure-result.all-done"),
        _ => msg("arkanoid-banner.cleared"),
    };
    Some(Grade {
        headline,
        stars,
        remark,
        onward: stage.filter(|&number| stars > 0 && number < COUNT).map(|number| to(number + 1, msg("adventure-next"))),
        at_once: stage.map(|number| to(number, msg("adventure-retry"))),
    })
}
