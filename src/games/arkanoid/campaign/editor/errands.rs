//! What the editor has done in the background: the computer's trial of a level, and an export.

use std::path::PathBuf;
use std::sync::Arc;

use super::Editor;
use super::document::blank_level;
use crate::game::{Bot, Skill};
use crate::games::arkanoid::campaign::bot::Computer;
use crate::games::arkanoid::campaign::sets;
use crate::games::arkanoid::campaign::sim::level::{Level, PAR};
use crate::games::arkanoid::campaign::sim::{Campaign, Setup};
use crate::profile::Profile;
use crate::runner::{Job, Progress};
use crate::sim::{Rng, Simulation, Workers, seconds, ticks};
use crate::storage::{Store, file_stem};
use crate::text::{Minutes, msg, phrase};
use crate::ui::{Outbox, Request};

const TRIES: u32 = 7;
const LONGEST: u32 = ticks(600);
/// A par is this many percent of the Expert's median time.
const PAR_PERCENT: u32 = 130;

#[derive(Debug)]
pub struct Trial {
    level: Arc<Level>,
    /// The seconds of each try that cleared it, shortest first.
    pub job: Job<Vec<u32>>,
}

/// It plays as in the adventure, with Pulse and with no way out.
async fn try_level(level: Level, progress: &Progress) -> anyhow::Result<Vec<u32>> {
    let level = Level { par: level.par.or(blank_level().par), ..level };
    let setup = Setup { stage: Some(1), ..Setup::new(String::new(), [level].into(), 0) };
    let (mut times, mut events) = (Vec::new(), Vec::new());
    for seed in 0..TRIES {
        let mut game = Campaign::new(&setup, seed.into()).map_err(|error| anyhow::anyhow!(error.to_string()))?;
        let mut computer = Computer::new(&game, 0, Skill::Expert, Rng::new(seed.into()));
        while game.outcome().is_none() && game.clock < LONGEST {
            events.clear();
            game.step(&[computer.input(&game)], &Workers::default(), &mut events);
            progress.report(seed, TRIES).await?;
        }
        times.extend(game.is_won().then(|| seconds(game.clock)));
    }
    times.sort_unstable();
    Ok(times)
}

fn par_for(seconds: u32) -> u32 {
    (seconds * PAR_PERCENT / 100).next_multiple_of(PAR.step as u32).clamp(PAR.min as u32, PAR.max as u32)
}

/// Writes it beside any other export of that name.
fn write_export(store: &Store, name: &str, text: &str) -> anyhow::Result<PathBuf> {
    let (folder, stem) = (store.folders.levels(), file_stem(name));
    let mut paths =
        (1..).map(|n| folder.join(if n == 1 { format!("{stem}-LBreakout") } else { format!("{stem}-LBreakout-{n}") }));
    let path = paths.find(|path| !store.exists(path) || store.text(path).is_ok_and(|old| old == text));
    let path = path.expect("the names never run out");
    store.make_folder(&folder)?;
    store.write(&path, text.as_bytes())?;
    Ok(path)
}

impl Editor {
    /// Says so if the level has nothing to break.
    pub(super) fn is_playable(&self, out: &mut Outbox) -> bool {
        let is_playable = self.document.level().is_playable();
        if !is_playable {
            out.tell(msg("bricks-empty"));
        }
        is_playable
    }

    /// Starts a trial, or gives up the one that is running.
    pub(super) fn toggle_trial(&mut self, profile: &Profile, out: &mut Outbox) {
        if self.trial.take().is_none() && self.is_playable(out) {
            let (level, copy) = (self.document.level().clone(), Level::clone(self.document.level()));
            self.trial = Some(Trial {
                level,
                job: profile.scheduler.start(async move |progress| try_level(copy, progress).await),
            });
        }
    }

    pub(super) fn export(&mut self, profile: &Profile, out: &mut Outbox) {
        let (level, store) = (self.document.level(), profile.store.clone());
        let names = [&*level.title, &self.document.set().name, msg("sets-untitled").text()];
        let name = names.into_iter().map(str::trim).find(|name| !name.is_empty()).unwrap_or_default().to_owned();
        match sets::as_lbreakout(level) {
            Ok(text) => {
                self.exporting = Some(profile.scheduler.start(async move |_| write_export(&store, &name, &text)))
            }
            Err(why) => out.warn(why),
        }
    }

    fn conclude(&mut self, level: &Arc<Level>, times: &[u32], out: &mut Outbox) {
        let Some(&median) = times.get(times.len() / 2) else {
            return out.warn(phrase!("bricks-tried.failed", tries = TRIES));
        };
        let par = par_for(median);
        // The suggestion is only for the level as it was tried.
        let is_same = level == self.document.level() && matches!(self.mode, super::Mode::Ready);
        let told = if is_same { msg("bricks-tried.set") } else { msg("bricks-tried.suggested") };
        let told = told.with("wins", times.len()).with("tries", TRIES).with("time", Minutes(median).to_string());
        out.tell(told.with("par", Minutes(par).to_string()));
        if is_same {
            self.edit(out, |level| level.par = Some(par));
        }
    }

    pub(super) fn follow_errands(&mut self, profile: &Profile, out: &mut Outbox) {
        if let Some((times, level)) =
            self.trial.as_mut().and_then(|trial| Some((trial.job.poll()?, trial.level.clone())))
        {
            self.trial = None;
            match times {
                Ok(times) => self.conclude(&level, &times, out),
                Err(error) => out.fail(error),
            }
        }
        if let Some(exported) = self.exporting.as_mut().and_then(Job::poll) {
            self.exporting = None;
            match exported {
                Ok(path) if profile.venue.is_browser() => out.request(Request::Download(path)),
                Ok(path) => out.tell(phrase!("bricks-exported", file = &*path)),
                Err(error) => out.fail(error),
            }
        }
    }
}
