//! What the player takes out of the game: pictures, GIFs and their profile, all made in the background.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{UVec2, uvec2};

use crate::game::Hud;
use crate::input::{Bindings, Keymap};
use crate::profile::{Profile, bundle, preferences};
use crate::replay::{Footage, Playback, Recording, Reel};
use crate::runner::{Job, Progress};
use crate::scene::{Film, Frame, Later, Quality, Studio};
use crate::sim::{TICK_MS, Workers};
use crate::storage::{Store, dated_stem, file_name};
use crate::text::phrase;
use crate::ui::Outbox;

/// 25 frames a second, in the hundredths that a GIF counts in.
const GIF_DELAY: u16 = 4;

#[derive(Clone, Copy, Debug)]
pub struct GifStyle {
    pub size: UVec2,
    pub quality: Quality,
    pub calm: bool,
}

impl Default for GifStyle {
    fn default() -> Self {
        Self { size: uvec2(640, 360), quality: Quality::High, calm: false }
    }
}

/// The frames of a GIF, from a replay.
struct Shoot<'a> {
    playback: Playback,
    style: GifStyle,
    bindings: [Bindings; 2],
    /// In milliseconds of the match: the whole, and the moment of the next frame.
    span: Range<u32>,
    time: u32,
    progress: &'a Progress,
}

impl Film for Shoot<'_> {
    fn next<'a>(&'a mut self, frame: &'a mut Frame) -> Later<'a, bool> {
        Box::pin(async move {
            if !self.span.contains(&self.time) {
                return Ok(false);
            }
            let (playback, tick) = (&mut self.playback, self.time.div_ceil(TICK_MS));
            while playback.tick() < tick && !playback.is_over() {
                playback.step(&Workers::default());
                let done = (playback.tick() * TICK_MS).saturating_sub(self.span.start);
                self.progress.report(done, self.span.len() as u32).await?;
            }
            let (bindings, keymap) = (self.bindings.each_ref(), &Keymap::default());
            frame.begin(self.style.quality, self.style.calm);
            playback.running.draw(frame, 1.0 - (tick * TICK_MS - self.time) as f32 / TICK_MS as f32);
            playback.running.draw_hud(
                frame,
                &Hud {
                    best: None,
                    bindings,
                    keymap,
                    pad: false,
                    touch: false,
                    in_browser: false,
                    mouse: false,
                    seat: None,
                    live: false,
                    is_online: false,
                },
            );
            self.time += u32::from(GIF_DELAY) * 10;
            Ok(true)
        })
    }
}

pub async fn write_gif(
    Footage { playback, ticks }: Footage,
    (store, path): (&Store, &Path),
    style: GifStyle,
    studio: Studio,
    progress: &Progress,
) -> anyhow::Result<()> {
    let bindings = [playback.recording.game.actions, preferences::ACTIONS].map(Bindings::defaults);
    let (first, last) = (ticks.start * TICK_MS, ticks.end.min(playback.recording.ticks()) * TICK_MS);
    let mut shoot = Shoot { playback, style, bindings, span: first..last.max(first + 1), time: first, progress };
    let mut draft = store.draft(path)?;
    (studio.gif)(style.size, GIF_DELAY, &mut shoot, &mut draft).await?;
    Ok(store.commit(path, draft)?)
}

/// A file for a browser to hand to the player.
#[derive(Debug)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The default has nothing to draw with.
#[derive(Debug, Default)]
pub struct Captures {
    pub studio: Option<Studio>,
    /// The size of the stage in the window, in pixels.
    pub size: Option<UVec2>,
    /// For the shell to take.
    pub downloads: Vec<Download>,
    /// All but GIFs.
    files: Vec<Job<PathBuf>>,
    /// With whether it is short enough to finish when the app closes.
    gif: Option<(Job<PathBuf>, bool)>,
    /// GIFs that are tidying up.
    cancelled: Vec<Job<PathBuf>>,
}

impl Captures {
    fn report(&mut self, result: anyhow::Result<PathBuf>, profile: &Profile, out: &mut Outbox) {
        match result {
            Ok(path) if profile.venue.is_browser() => {
                self.download(&path, profile, out);
                profile.store.remove_file(&path).unwrap_or_else(|error| out.fail(error));
            }
            Ok(path) => out.tell(phrase!("capture-saved", file = path.as_path())),
            Err(error) => out.warn(phrase!("capture-failed", error = error.to_string())),
        }
    }

    /// Only for a browser, whose files are in memory.
    pub fn download(&mut self, path: &Path, profile: &Profile, out: &mut Outbox) {
        let name = file_name(path);
        match profile.store.bytes(path, bundle::MAX_BYTES) {
            Ok(bytes) => {
                out.tell(phrase!("downloaded", file = &name));
                self.downloads.push(Download { name, bytes });
            }
            Err(error) => out.fail(error),
        }
    }

    pub fn save_profile(&mut self, profile: &Profile) {
        let name = format!("{}.{}", dated_stem("carom-profile"), bundle::EXTENSION);
        let job =
            self.start(name, profile, async |store, path, _, progress| bundle::export(store, path, progress).await);
        self.files.extend(job);
    }

    fn start(
        &self,
        name: String,
        profile: &Profile,
        work: impl AsyncFnOnce(&Store, &Path, Studio, &Progress) -> anyhow::Result<()> + Send + 'static,
    ) -> Option<Job<PathBuf>> {
        let (studio, store) = (self.studio?, profile.store.clone());
        Some(profile.scheduler.start(async move |progress| {
            let path = store.folders.captures().join(name);
            store.make_folder(&store.folders.captures())?;
            work(&store, &path, studio, progress).await?;
            Ok(path)
        }))
    }

    pub fn save_picture(&mut self, frame: Frame, profile: &Profile) {
        let size = self.size.unwrap_or(uvec2(1280, 720));
        let job = self.start(format!("{}.png", dated_stem("carom")), profile, async move |store, path, studio, _| {
            let mut png = Vec::new();
            (studio.png)(&frame, size, &mut png).await?;
            Ok(store.write(path, &png)?)
        });
        self.files.extend(job);
    }

    /// There is one at a time, so any other is cancelled.
    pub fn save_gif(&mut self, footage: Footage, style: GifStyle, profile: &Profile) {
        self.cancel_gif();
        let name = format!("{}.gif", dated_stem(footage.playback.recording.game.id));
        let is_short = footage.ticks.len() <= Footage::CLIP as usize;
        let job = self.start(name, profile, async move |store, path, studio, progress| {
            write_gif(footage, (store, path), style, studio, progress).await
        });
        self.gif = job.map(|job| (job, is_short));
    }

    /// The same for the best moment of a match, which is first played through to find that.
    pub fn save_best_moment(&mut self, recording: Arc<Recording>, style: GifStyle, profile: &Profile) {
        self.cancel_gif();
        let name = format!("{}.gif", dated_stem(recording.game.id));
        let job = self.start(name, profile, async move |store, path, studio, progress| {
            let reel = Reel::load(recording, &Workers::default(), progress).await?;
            write_gif(reel.best_moment(), (store, path), style, studio, progress).await
        });
        self.gif = job.map(|job| (job, false));
    }

    /// Returns whether there was one to cancel.
    pub fn cancel_gif(&mut self) -> bool {
        let Some((job, _)) = self.gif.take() else { return false };
        job.progress.cancel();
        self.cancelled.push(job);
        true
    }

    pub fn gif_progress(&self) -> Option<f32> {
        self.gif.as_ref().map(|(job, _)| job.progress.share())
    }

    pub fn is_busy(&self) -> bool {
        self.gif.is_some() || !self.files.is_empty() || !self.cancelled.is_empty()
    }

    /// Tells of those that have finished.
    pub fn poll(&mut self, profile: &Profile, out: &mut Outbox) {
        let mut results = Vec::new();
        let mut finished = |job: &mut Job<PathBuf>| job.poll().map(|result| results.push(result)).is_some();
        self.files.retain_mut(|job| !finished(job));
        self.cancelled.retain_mut(|job| job.poll().is_none());
        self.gif.take_if(|(job, _)| finished(job));
        for result in results {
            self.report(result, profile, out);
        }
    }

    /// Waits for all but a long GIF, which is cancelled.
    pub fn finish(&mut self, profile: &Profile, out: &mut Outbox) {
        let gif = self.gif.take_if(|(_, is_short)| *is_short).map(|(job, _)| job);
        self.cancel_gif();
        for mut job in self.cancelled.drain(..) {
            job.wait();
        }
        for result in std::mem::take(&mut self.files).into_iter().chain(gif).filter_map(|mut job| job.wait()) {
            self.report(result, profile, out);
        }
    }
}
