//! The campaign: a set of levels, one after another. The adventure and the editor use its rules and its pictures.

pub mod adventure;
mod art;
mod bot;
mod chooser;
pub mod editor;
mod human;
mod legend;
pub mod sets;
pub mod sim;
mod view;

use std::path::Path;
use std::sync::Arc;

use super::{LEVEL, LEVELS, PACE, options};
use crate::catalog::Outset;
use crate::game::{Advance, Options, Start, StartError, Started, encode};
use crate::runner::Running;
use crate::text::{msg, phrase};
pub(super) use chooser::Chooser;
pub(super) use legend::Legend;
use sim::{Campaign, Setup};
use view::draw_level;

/// Gives a setup the pace and the paddles that the options ask for.
fn fitted(setup: Setup, options: &Options) -> Setup {
    Setup { paddles: options::seats(options).len(), ..setup.at(options.get(&PACE)) }
}

/// For the set in `text`, which the editor has not saved.
pub(super) fn test_setup(options: &Options, text: &str) -> Result<Arc<str>, StartError> {
    let name = msg("level-under-test").text();
    encode(&fitted(Setup::new(name.into(), sets::Set::parse(Path::new(name), text)?.levels.into(), 0), options))
}

pub(super) fn setup(options: &Options, start: &Start) -> Result<Arc<str>, StartError> {
    let found = sets::find(&options.get(&LEVELS), &start.store)?;
    let records = sets::records_at(&start.progress, options.get(&PACE));
    let reached = found.progress(&records).map(|progress| progress.level.saturating_sub(1) as usize);
    let resumed = reached.filter(|&index| found.set.levels.iter().skip(index).any(|level| level.is_playable()));
    let first = options.get(&LEVEL).map(|level| level as usize - 1).or(resumed).unwrap_or(0);
    let setup = Setup { file: found.identity.file, ..Setup::new(found.name, found.set.levels.into(), first) };
    encode(&fitted(setup, options))
}

/// Where a new game starts, in a word and in a sentence.
pub(super) fn outset(options: &Options, records: &[Advance]) -> Outset {
    let choice = options.get(&LEVELS);
    let records = sets::records_at(records, options.get(&PACE));
    let reached = sets::progress_of(&choice, &records).map(|progress| progress.level);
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
