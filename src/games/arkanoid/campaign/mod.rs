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

use std::path::Path;
use std::sync::Arc;

use super::{LEVEL, LEVELS};
use crate::catalog::Outset;
use crate::game::{Advance, Options, Start, StartError, Started, encode};
use crate::runner::Running;
use crate::text::phrase;
pub(super) use chooser::Chooser;
pub(super) use legend::Legend;
use sim::{Campaign, Setup};

pub(super) fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    let found = sets::find(&options.get(&LEVELS), &start.store)?;
    let reached = found.progress(&start.progress).map(|progress| progress.level.saturating_sub(1) as usize);
    let resumed = reached.filter(|&index| found.set.levels.iter().skip(index).any(|level| level.is_playable()));
    let first = options.get(&LEVEL).map(|level| level as usize - 1).or(resumed).unwrap_or(0);
    encode(&Setup { file: found.identity.file, ..Setup::new(found.name, found.set.levels.into(), first) })
}

/// Where a new game starts, in a word and in a sentence.
pub(super) fn outset(options: &Options, records: &[Advance]) -> Outset {
    let choice = options.get(&LEVELS);
    let reached = sets::progress_of(&choice, records).map(|progress| progress.level);
    let level = options.get(&LEVEL).or(reached).unwrap_or(1);
    let set = Path::new(&choice).file_name().map_or(Path::new(&choice), Path::new);
    Outset {
        brief: phrase!("campaign-outset", level = level).into(),
        help: phrase!("campaign-outset.help", level = level, set = set).into(),
    }
}

pub(super) fn start(setup: &Arc<str>, start: &Start) -> Started {
    Running::<Campaign, view::CampaignView, bot::Computer, human::CampaignControls>::start(setup, start)
}
