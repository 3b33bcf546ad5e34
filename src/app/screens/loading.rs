//! The wait while a match is got ready, or a recording is played through.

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
use crate::game::{Game, StartError};
use crate::input::{Devices, Nav, Signal};
use crate::profile::Profile;
use crate::replay::archive::{Save, Shelf};
use crate::replay::{Prepared, Recording, Reel};
use crate::runner::Job;
use crate::scene::{Frame, Layer, Rect, STAGE, props, theme};
use crate::storage::{StorageError, Store};
use crate::text::{Message, msg, phrase, sentence};
use crate::ui::{Outbox, Request, Screen};

/// A load that is quicker than this shows nothing.
const BLINK: Duration = Duration::from_millis(150);

enum Loaded {
    Reel(Reel, Option<Range<u32>>),
    New(Box<Prepared>),
    Resumed(Box<Prepared>),
    /// With what to tell the player.
    Nothing(String),
}

type Games = &'static [&'static Game];

pub struct Loading {
    job: Job<Loaded>,
    title: Message,
    /// The file of the suspended match that it is resuming.
    save: Option<PathBuf>,
    waited: Duration,
    instruments: Rc<Instruments>,
}

impl Loading {
    fn of(instruments: Rc<Instruments>, job: Job<Loaded>) -> Self {
        Self { job, title: msg("loading.replay"), instruments, save: None, waited: Duration::ZERO }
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
        let path = path.to_owned();
        Self::watch_found(move |_| Some(path), games, instruments, profile)
    }

    pub fn watch_match(id: String, games: Games, instruments: Rc<Instruments>, profile: &Profile) -> Self {
        let find = move |store: &Store| {
            [Shelf::Recent, Shelf::Kept]
                .map(|shelf| shelf.path_of(&id, store))
                .into_iter()
                .find(|path| store.exists(path))
        };
        Self::watch_found(find, games, instruments, profile)
    }

    fn watch_found(
        find: impl FnOnce(&Store) -> Option<PathBuf> + Send + 'static,
        games: Games,
        instruments: Rc<Instruments>,
        profile: &Profile,
    ) -> Self {
        let (workers, store) = (instruments.workers(), profile.store.clone());
        let job = profile.scheduler.start(async move |progress| {
            let Some(path) = find(&store) else { return Ok(Loaded::Nothing(msg("records.replay-gone").into())) };
            let reel = Reel::load(Recording::read(&store, &path, games)?.into(), &workers, progress).await;
            Ok(Loaded::Reel(reel.map_err(|error| StorageError::damaged(&path, error.to_string()))?, None))
        });
        Self::of(instruments, job)
    }

    /// Starts the match that `prepare` gets ready.
    pub fn start(
        game: &'static Game,
        prepare: impl FnOnce() -> Result<Prepared, StartError> + Send + 'static,
        instruments: Rc<Instruments>,
        profile: &Profile,
    ) -> Self {
        let job = profile.scheduler.start(async move |_| {
            Ok(match prepare() {
                Ok(prepared) => Loaded::New(prepared.into()),
                Err(error) => {
                    Loaded::Nothing(phrase!("cannot-start.game", game = game.title, error = error.to_string()).into())
                }
            })
        });
        job.linger();
        Self { title: msg("loading.start"), ..Self::of(instruments, job) }
    }

    pub fn resume(save: Save, games: Games, instruments: Rc<Instruments>, profile: &Profile) -> Self {
        let (path, shown_path) = (save.path.clone(), save.path.clone());
        let suspended = profile.archivist.fetch(save);
        let (workers, store) = (instruments.workers(), profile.store.clone());
        let job = profile.scheduler.start(async move |progress| {
            let error = match Prepared::resume(suspended, &store, games, &workers, progress).await {
                Ok(prepared) => return Ok(Loaded::Resumed(prepared.into())),
                Err(error) => error,
            };
            // Being cancelled is no fault of the file's.
            progress.report(1, 1).await?;
            let aside = error.is_damage().then(|| store.set_aside(&path, &error).ok()).flatten();
            Ok(Loaded::Nothing(aside.unwrap_or_else(|| sentence(error))))
        });
        Self { title: msg("loading.match"), save: Some(shown_path), ..Self::of(instruments, job) }
    }

    fn fail(&self, notice: String, profile: &mut Profile, out: &mut Outbox) {
        out.warn(notice);
        if let Some(path) = &self.save {
            profile.archivist.forget(path);
        }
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
            Ok(Loaded::New(prepared)) => out.request(Request::Begin(prepared)),
            Ok(Loaded::Resumed(prepared)) => {
                let playing = Playing::new(*prepared, self.instruments.clone(), profile);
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
            super::waiting::draw(frame, self.title, devices);
            let meter = Rect::centered(STAGE.center(), vec2(400.0, 10.0));
            props::meter(frame, Layer::Page, meter, self.job.progress.share(), theme::BLUE);
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn is_moving(&self) -> bool {
        true
    }
}
