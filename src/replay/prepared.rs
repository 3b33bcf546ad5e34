//! Getting a match ready to be played, new or suspended. It may take long, so it is done in a job.

use std::sync::Arc;

use super::archive::{Save, Shelf};
use super::file::Replay;
use super::{Occasion, Playback, Recording, Snapshot};
use crate::game::{Game, Match, Options, Start, StartError, decode, encode};
use crate::runner::Progress;
use crate::scene::Color;
use crate::sim::Workers;
use crate::storage::{StorageError, Store};

/// A match at the end of its recording.
pub struct Prepared {
    pub recording: Recording,
    pub running: Box<dyn Match>,
    /// The match before its first tick, if it has had any.
    pub opening: Option<Box<dyn Match>>,
    /// The suspended match whose place it takes, once it has been played.
    pub replaces: Option<Save>,
    /// The text of the level, if it is the test of one.
    pub test: Option<Arc<str>>,
}

/// What a match is started with, besides its options.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    /// That of its first person.
    pub paint: Option<Color>,
    /// Those of its seats, from the first.
    pub names: Vec<String>,
    /// A match that has one earns no high score, and no progress in a set of levels.
    pub occasion: Option<Occasion>,
    /// A match that has a seed of its own is the same for everyone, so it reads none of the player's files.
    pub seed: Option<u64>,
    /// A JSON merge patch of the setup.
    pub patch: Option<serde_json::Value>,
}

/// A suspended match, with whatever of it is still on its way to the disk.
pub struct Suspended {
    pub save: Save,
    pub unsaved: Option<Arc<Replay>>,
    pub snapshot: Option<Snapshot>,
}

impl Prepared {
    /// The seats are those of the `options`, whatever `start` has.
    pub fn new(game: &'static Game, options: &Options, start: Start) -> Result<Self, StartError> {
        Self::on_terms(game, options, start, Terms::default())
    }

    pub fn on_terms(game: &'static Game, options: &Options, start: Start, terms: Terms) -> Result<Self, StartError> {
        let mut plan = (game.plan)(options)?;
        if let Some(seat) = plan.seats.iter_mut().find(|seat| seat.is_human()) {
            seat.color = terms.paint.unwrap_or(seat.color);
        }
        for (seat, name) in plan.seats.iter_mut().zip(terms.names) {
            seat.name = name;
        }
        plan.table = plan.table.filter(|_| terms.occasion.is_none());
        let start = match terms.seed {
            Some(seed) => Start::new(game, seed, plan.seats.clone()),
            None => Start { seats: plan.seats.clone(), ..start },
        };
        let mut setup = (game.setup)(options, &start)?;
        if let Some(patch) = &terms.patch {
            let mut patched = decode(&setup)?;
            json_patch::merge(&mut patched, patch);
            setup = encode(&patched)?;
        }
        let running = (game.start)(&setup, &start)?;
        let mut recording = Recording::new(game, options, plan, running.as_ref());
        recording.summary.occasion = terms.occasion;
        Ok(Self { recording, running, opening: None, replaces: None, test: start.draft })
    }

    /// Another try at the very match that was recorded.
    pub fn again(played: &Recording) -> Result<Self, StartError> {
        let running = played.begin()?;
        let mut recording = Recording::new(played.game, &played.options, played.plan.clone(), running.as_ref());
        recording.summary.rules = played.summary.rules;
        recording.summary.occasion.clone_from(&played.summary.occasion);
        Ok(Self { recording, running, opening: None, replaces: None, test: None })
    }

    /// Brings a match back, with its computer players as they were.
    pub async fn resume(
        Suspended { save, unsaved, snapshot }: Suspended,
        store: &Store,
        games: &[&'static Game],
        workers: &Workers,
        progress: &Progress,
    ) -> Result<Self, StorageError> {
        let damage = |error: anyhow::Error| StorageError::damaged(&save.path, error.to_string());
        let replay = match unsaved {
            Some(replay) => Arc::unwrap_or_clone(replay),
            None => Replay::read(store, &save.path)?,
        };
        let recording = Arc::new(Recording::from_replay(replay, &save.path, games)?);
        let opening = recording.begin().map_err(|error| damage(error.into()))?;
        let mut running = opening.fork();
        if !(running.is_portable() && Snapshot::restore(running.as_mut(), &recording.summary, snapshot.as_ref(), store))
        {
            let mut playback = Playback::from(opening.fork(), recording.clone());
            playback.verify(workers, progress, |playback| playback.running.rehearse()).await.map_err(damage)?;
            running = playback.running;
        }
        let recording = Arc::unwrap_or_clone(recording);
        // It is saved under its id, so a file of another name would be left behind.
        let is_renamed =
            [Shelf::Suspended, Shelf::Recent].iter().all(|shelf| shelf.path_of(&save.summary.id, store) != save.path);
        let replaces = is_renamed.then_some(save);
        Ok(Self { recording, running, opening: Some(opening), replaces, test: None })
    }
}
