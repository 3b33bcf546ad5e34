//! Plays a recording through in the background, to watch it or to go on with it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use glam::vec2;

use super::playing::Playing;
use super::viewer::Viewer;
use crate::app::instruments::Instruments;
use crate::game::Game;
use crate::input::{Devices, Key, Nav, PadControl, Signal};
use crate::profile::Profile;
use crate::replay::file::Replay;
use crate::replay::{Playback, Recording, Reel};
use crate::runner::{Job, Progress};
use crate::scene::{Frame, Layer, Rect, STAGE, Style, props, theme, widgets};
use crate::sim::Workers;
use crate::storage::{StorageError, Store};
use crate::text::{msg, phrase, sentence};
use crate::ui::{Outbox, Screen};

/// A load that is quicker than this shows nothing.
const BLINK: Duration = Duration::from_millis(150);

enum Loaded {
    Reel(Reel, Option<Range<u32>>),
    Match(Playback),
    /// With what to tell the player.
    Nothing(String),
}

type Games = &'static [&'static Game];

pub struct Loading {
    job: Job<Loaded>,
    /// The file of the suspended match that it is resuming.
    save: Option<PathBuf>,
    waited: Duration,
    instruments: Rc<Instruments>,
}

impl Loading {
    fn of(instruments: Rc<Instruments>, job: Job<Loaded>) -> Self {
        Self { job, instruments, save: None, waited: Duration::ZERO }
    }

    /// The viewer opens with `range` chosen, and at its start.
    pub fn watch(
        recording: Arc<Recording>,
        range: Option<Range<u32>>,
        instruments: Rc<Instruments>,
        profile: &Profile,
    ) -> Self {
        let workers = instruments.workers();
        let job = profile.scheduler.start(async move |progress| {
            let reel = Reel::load(recording, &workers, progress).await;
            let refusal =
                |error: anyhow::Error| anyhow!(phrase!("replay-unshown", error = error.to_string()).to_string());
            Ok(Loaded::Reel(reel.map_err(refusal)?, range))
        });
        Self::of(instruments, job)
    }

    pub fn watch_file(path: &Path, games: Games, instruments: Rc<Instruments>, profile: &Profile) -> Self {
        let (path, workers, store) = (path.to_owned(), instruments.workers(), profile.store.clone());
        let job = profile.scheduler.start(async move |progress| {
            let reel = Reel::load(Recording::read(&store, &path, games)?.into(), &workers, progress).await;
            Ok(Loaded::Reel(reel.map_err(|error| StorageError::damaged(&path, error.to_string()))?, None))
        });
        Self::of(instruments, job)
    }

    /// Goes on with the suspended match of `game`, if it has one.
    pub fn resume(game: &Game, games: Games, instruments: Rc<Instruments>, profile: &Profile) -> Option<Self> {
        let (path, summary) = profile.archivist.suspended(game.id)?;
        let (save, unsaved) = (path.to_owned(), profile.archivist.unsaved(&summary.id));
        let (workers, store) = (instruments.workers(), profile.store.clone());
        let job = profile.scheduler.start(async move |progress| {
            let error = match bring_back(&store, &save, unsaved, games, &workers, progress).await {
                Ok(playback) => return Ok(Loaded::Match(playback)),
                Err(error) => error,
            };
            // Being cancelled is no fault of the file's.
            progress.report(1, 1).await?;
            let aside = error.is_damage().then(|| store.set_aside(&save, &error).ok()).flatten();
            Ok(Loaded::Nothing(aside.unwrap_or_else(|| sentence(error))))
        });
        Some(Self { save: Some(path.into()), ..Self::of(instruments, job) })
    }

    fn fail(&self, notice: String, profile: &mut Profile, out: &mut Outbox) {
        out.warn(notice);
        if let Some(path) = &self.save {
            profile.archivist.forget(path);
        }
    }
}

/// The match that is suspended in the file `save`, or that is still `unsaved` on its way there.
async fn bring_back(
    store: &Store,
    save: &Path,
    unsaved: Option<Arc<Replay>>,
    games: Games,
    workers: &Workers,
    progress: &Progress,
) -> Result<Playback, StorageError> {
    let replay = unsaved.map_or_else(|| Replay::read(store, save), |replay| Ok(Arc::unwrap_or_clone(replay)))?;
    let playback = Playback::resume(Recording::from_replay(replay, save, games)?.into(), workers, progress).await;
    playback.map_err(|error| StorageError::damaged(save, error.to_string()))
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn handle(&mut self, signal: Signal, _: &mut Profile, _: &Devices, out: &mut Outbox) {
        if signal.nav() == Some(Nav::Back) {
            out.close();
        }
    }

    fn update(&mut self, elapsed: Duration, profile: &mut Profile, _: &Devices, out: &mut Outbox) {
        self.waited += elapsed;
        let Some(result) = (!out.has_requests()).then(|| self.job.poll()).flatten() else { return };
        out.close();
        match result {
            Ok(Loaded::Reel(reel, range)) => out.open(Viewer::new(reel, range, self.instruments.clone())),
            Ok(Loaded::Match(Playback { recording, running, .. })) => {
                let playing = Playing::at(Arc::unwrap_or_clone(recording), running, self.instruments.clone(), profile);
                let pause = playing.pause_page();
                out.open(playing);
                out.open(pause);
            }
            Ok(Loaded::Nothing(notice)) => self.fail(notice, profile, out),
            Err(error) => self.fail(sentence(error), profile, out),
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices, _: bool) {
        if self.waited > BLINK {
            let (panel, title) = (
                Rect::centered(STAGE.center(), vec2(480.0, 176.0)),
                if self.save.is_some() { msg("loading.match") } else { msg("loading.replay") },
            );
            widgets::panel(frame, Layer::Page, panel, theme::LINE);
            frame.text(
                Layer::Page,
                panel.center() - vec2(0.0, 44.0),
                Style::bold(26.0, theme::TEXT).centered().within(440.0),
                title,
            );
            props::meter(
                frame,
                Layer::Page,
                Rect::centered(panel.center(), vec2(400.0, 10.0)),
                self.job.progress.share(),
                theme::BLUE,
            );
            widgets::hint(
                frame,
                Layer::Page,
                panel.center() + vec2(-52.0, 46.0),
                if devices.pad_was_last() { PadControl::East.label() } else { Key::Escape.label() },
                msg("cancel").text(),
            );
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn is_moving(&self) -> bool {
        true
    }
}
