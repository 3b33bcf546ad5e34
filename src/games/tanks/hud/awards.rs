//! The awards at the end of a series.

use crate::games::tanks::sim::{Battle, Standing};
use crate::text::{Message, msg};

type Measure = fn(&Standing) -> u32;

pub struct Award {
    pub title: Message,
    pub seat: usize,
    /// Takes the figure as `count`.
    pub detail: Message,
    pub figure: u32,
}

/// Those that anybody has earned. Of equals, the earlier seat has it.
pub fn of(battle: &Battle) -> impl Iterator<Item = Award> {
    let kinds: [(Message, Message, Measure); 3] = [
        (msg("award-longest-hit"), msg("award-longest-hit.detail"), |standing| standing.longest_hit),
        (msg("award-most-damage"), msg("award-most-damage.detail"), |standing| standing.damage),
        (msg("award-own-goal"), msg("award-own-goal.detail"), |standing| standing.worst_own_goal),
    ];
    kinds.into_iter().filter_map(|(title, detail, measure)| {
        let (seat, figure) =
            battle.standings.iter().map(measure).enumerate().rev().max_by_key(|&(_, figure)| figure)?;
        (figure > 0).then_some(Award { title, seat, detail, figure })
    })
}
