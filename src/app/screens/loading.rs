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
use crate::input::{Devices, Nav, Signal};
use crate::profile::Profile;
use crate::replay::{Playback, Recording, Reel};
use crate::runner::Job;
use crate::scene::{Frame, Layer, Rect, STAGE, Style, props, theme, widgets};
use crate::storage::{StorageError, set_aside};
use crate::ui::{Outbox, Screen};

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
    instruments: Rc<Instruments>,
}

impl Loading {
    fn of(instruments: Rc<Instruments>, job: Job<Loaded>) -> Self {
        Self { job, instruments, save: None, waited: Duration::ZERO }
    }

    /// The viewer opens with `range` chosen, and at its start.
    pub fn watch(recording: Arc<Recording>, range: Option<Range<u32>>, instruments: Rc<Instruments>) -> Self {
        let workers = instruments.workers();
        Self::of(
            instruments,
            Job::start(move |progress| {
                let reel = Reel::load(recording, &workers, progress)
                    .map_err(|error| anyhow!("The replay cannot be shown: {error}"))?;
                Ok(Loaded::Reel(reel, range))
            }),
        )
    }

    pub fn watch_file(path: &Path, games: &'static [&'static Game], instruments: Rc<Instruments>) -> Self {
        let (path, workers) = (path.to_owned(), instruments.workers());
        Self::of(
            instruments,
            Job::start(move |progress| {
                let reel = Reel::load(Recording::read(&path, games)?.into(), &workers, progress);
                Ok(Loaded::Reel(reel.map_err(|error| StorageError::damaged(&path, error.to_string()))?, None))
            }),
        )
    }

    /// Goes on with the suspended match of `game`, if it has one.
    pub fn resume(
        game: &Game,
        games: &'static [&'static Game],
        instruments: Rc<Instruments>,
        profile: &mut Profile,
    ) -> Option<Self> {
        profile.archivist.wait();
        let (path, workers) = (profile.archivist.suspended(game.id)?.0.to_owned(), instruments.workers());
        let save = Some(path.clone());
        let job = Job::start(move |progress| {
            let playback = Playback::resume(Recording::read(&path, games)?.into(), &workers, progress);
            Ok(Loaded::Match(playback.map_err(|error| StorageError::damaged(&path, error.to_string()))?))
        });
        Some(Self { save, ..Self::of(instruments, job) })
    }

    fn fail(&self, error: &anyhow::Error, profile: &mut Profile, out: &mut Outbox) {
        let damaged = self.save.as_ref().filter(|_| matches!(error.downcast_ref(), Some(StorageError::Damaged { .. })));
        out.warn(damaged.and_then(|path| set_aside(path, error).ok()).unwrap_or_else(|| format!("{error}.")));
        self.save.iter().for_each(|path| profile.archivist.forget(path));
    }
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
            Err(error) => self.fail(&error, profile, out),
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices, _: bool) {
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
                if devices.pad_was_last() { "B" } else { "Esc" },
                "Cancel",
            );
        }
    }

    fn is_moving(&self) -> bool {
        true
    }
}
