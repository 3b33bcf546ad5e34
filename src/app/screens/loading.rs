//! Plays a recording through in the background, to watch it or to go on with it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use glam::vec2;

use super::playing::Playing;
use super::viewer::Viewer;
use crate::play::{Context, Game, Job, Playback, Recording, Reel, Request, Screen};
use crate::scene::{Frame, Layer, Rect, STAGE, Style, props, theme};
use crate::storage::{StorageError, set_aside};
use crate::ui::{Nav, Signal, widgets};

/// A load that is quicker than this shows nothing.
const BLINK: Duration = Duration::from_millis(150);

enum Loaded {
    Reel(Reel, Option<Range<u32>>),
    Match(Playback),
}

pub struct Loading {
    job: Job<Loaded>,
    /// The file of the suspended match that it is resuming.
    save: Option<PathBuf>,
    waited: Duration,
}

impl Loading {
    fn of(job: Job<Loaded>) -> Self {
        Self { job, save: None, waited: Duration::ZERO }
    }

    /// The viewer opens with `range` chosen, and at its start.
    pub fn watch(recording: Arc<Recording>, range: Option<Range<u32>>, cx: &Context) -> Self {
        let workers = cx.workers.clone();
        Self::of(Job::start(move |progress| {
            let reel = Reel::load(recording, &workers, progress)
                .map_err(|error| anyhow!("The replay cannot be shown: {error}"))?;
            Ok(Loaded::Reel(reel, range))
        }))
    }

    pub fn watch_file(path: &Path, cx: &Context) -> Self {
        let (path, games, workers) = (path.to_owned(), cx.games, cx.workers.clone());
        Self::of(Job::start(move |progress| {
            let reel = Reel::load(Recording::read(&path, games)?.into(), &workers, progress);
            Ok(Loaded::Reel(reel.map_err(|error| StorageError::damaged(&path, error.to_string()))?, None))
        }))
    }

    /// Goes on with the suspended match of `game`, if it has one.
    pub fn resume(game: &Game, cx: &mut Context) -> Option<Self> {
        cx.profile.archivist.wait();
        let (path, games, workers) =
            (cx.profile.archivist.suspended(game.id)?.0.to_owned(), cx.games, cx.workers.clone());
        let save = Some(path.clone());
        let job = Job::start(move |progress| {
            let playback = Playback::resume(Recording::read(&path, games)?.into(), &workers, progress);
            Ok(Loaded::Match(playback.map_err(|error| StorageError::damaged(&path, error.to_string()))?))
        });
        Some(Self { save, ..Self::of(job) })
    }

    fn fail(&self, error: &anyhow::Error, cx: &mut Context) {
        let damaged = self.save.as_ref().filter(|_| matches!(error.downcast_ref(), Some(StorageError::Damaged { .. })));
        cx.warn(damaged.and_then(|path| set_aside(path, error).ok()).unwrap_or_else(|| format!("{error}.")));
        self.save.iter().for_each(|path| cx.profile.archivist.forget(path));
    }
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if signal.nav() == Some(Nav::Back) {
            cx.request(Request::Close);
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) {
        self.waited += elapsed;
        let Some(result) = cx.requests.is_empty().then(|| self.job.poll()).flatten() else { return };
        cx.request(Request::Close);
        match result {
            Ok(Loaded::Reel(reel, range)) => cx.open(Viewer::new(reel, range)),
            Ok(Loaded::Match(Playback { recording, running, .. })) => {
                let playing = Playing::at(Arc::unwrap_or_clone(recording), running, cx);
                let pause = playing.pause_page();
                cx.devices.clear_seats();
                cx.open(playing);
                cx.open(pause);
            }
            Err(error) => self.fail(&error, cx),
        }
    }

    fn draw(&self, frame: &mut Frame, cx: &Context, _: bool) {
        if self.waited > BLINK {
            let (panel, title) = (
                Rect::centered(STAGE.center(), vec2(480.0, 176.0)),
                if self.save.is_some() { "Bringing the match back" } else { "Loading the replay" },
            );
            widgets::panel(frame, Layer::Page, panel, theme::LINE);
            frame.text(Layer::Page, panel.center() - vec2(0.0, 44.0), Style::bold(26.0, theme::TEXT).centered(), title);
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
                if cx.devices.pad_was_last() { "B" } else { "Esc" },
                "Cancel",
            );
        }
    }

    fn is_moving(&self) -> bool {
        true
    }
}
