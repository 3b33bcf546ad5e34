//! The campaign: a set of levels, one after another.

mod art;
mod bot;
mod chooser;
mod human;
mod legend;
mod panel;
pub mod sets;
pub mod sim;
mod view;

use std::sync::Arc;

use super::{LEVEL, LEVELS};
use crate::game::{Options, Start, StartError, Started, encode};
use crate::runner::Running;
pub(super) use chooser::Chooser;
pub(super) use legend::Legend;
use sim::{Campaign, Setup};

pub(super) fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    let (name, set) = sets::find(&options.get(&LEVELS), &start.store)?;
    let reached = start
        .progress
        .iter()
        .find(|progress| progress.set == name)
        .map(|progress| progress.level.saturating_sub(1) as usize);
    let resumed = reached.filter(|&index| set.levels.iter().skip(index).any(|level| level.is_playable()));
    let first = options.get(&LEVEL).map(|level| level as usize - 1).or(resumed).unwrap_or(0);
    encode(&Setup::new(name, set.levels.into(), first))
}

pub(super) fn start(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Campaign, view::CampaignView, bot::Computer, human::CampaignControls>::start(setup, start)
}
