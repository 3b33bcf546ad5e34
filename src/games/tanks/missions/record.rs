//! What a mission earns, and which missions that opens.

use super::COUNT;
use crate::game::{Advance, Grade, Onward, Stored};
use crate::games::tanks::options::MISSION;
use crate::games::tanks::sim::Battle;
use crate::sim::Simulation;
use crate::text::{msg, phrase};

/// A set of levels is named after its file, so none has a name with a slash.
const SET: &str = "tanks/missions";
/// How many missions a player may leave behind unwon, so that no one of them bars the way.
const SKIPS: usize = 2;

/// The player's stars in each mission.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(Advance);

impl Record {
    pub fn among(records: &[Advance]) -> Self {
        Self(records.iter().find(|record| record.set == SET).cloned().unwrap_or_default())
    }

    pub fn stars(&self, number: u32) -> u8 {
        self.0.stars_in(number)
    }

    pub fn total(&self) -> u32 {
        (1..=COUNT).map(|number| u32::from(self.stars(number))).sum()
    }

    fn is_won(&self, number: u32) -> bool {
        self.stars(number) > 0
    }

    pub fn first_unwon(&self) -> Option<u32> {
        (1..=COUNT).find(|&number| !self.is_won(number))
    }

    pub fn is_open(&self, number: u32) -> bool {
        let skipped = (1..number).filter(|&earlier| !self.is_won(earlier)).count();
        skipped <= SKIPS || self.is_won(number - 1) || self.is_won(number)
    }
}

/// What a mission that has been won adds to the record.
pub fn progress(battle: &Battle) -> Option<Advance> {
    let number = battle.setup.mission.as_ref().filter(|_| battle.stars() > 0)?.number;
    let mut stars = vec![0; number as usize - 1];
    stars.push(battle.stars());
    let level = number % COUNT + 1;
    Some(Advance { set: SET.into(), level, levels: COUNT, cleared: [number].into(), stars, ..Advance::default() })
}

/// How a mission that is over has gone.
pub fn grade(battle: &Battle) -> Option<Grade> {
    let mission = battle.setup.mission.as_ref().filter(|_| battle.outcome().is_some())?;
    let stars = battle.stars();
    let remark = match stars {
        0 if battle.tanks[0].health == 0 => msg("missions-result.destroyed").into(),
        0 if battle.has_lost_crate() => msg("missions-result.crate-lost").into(),
        0 => msg("missions-result.too-slow").into(),
        1 | 2 => phrase!("missions-result.faster", round = mission.par[usize::from(stars) - 1]).into(),
        _ if mission.number == COUNT => msg("missions-result.all-done").into(),
        _ => msg("missions-result.perfect").into(),
    };
    let onward = (stars > 0 && mission.number < COUNT).then(|| Onward {
        label: msg("missions-next"),
        option: MISSION.spec,
        value: Stored::Number((mission.number + 1).into()),
    });
    let headline = if stars > 0 { msg("missions-result.won") } else { msg("missions-result.failed") };
    Some(Grade { headline, stars, remark, onward, at_once: None })
}
