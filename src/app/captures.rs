//! Pictures and GIFs, drawn in the background.

use std::path::{Path, PathBuf};

use glam::{UVec2, uvec2};

use crate::game::Hud;
use crate::input::{Bindings, Keymap};
use crate::profile::preferences;
use crate::replay::Footage;
use crate::runner::{Job, Progress};
use crate::scene::{Frame, Quality, Studio};
use crate::sim::{TICK_MS, Workers};
use crate::storage::{dated_stem, make_folder, write_safely_with};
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

pub fn write_gif(
    footage: Footage,
    path: &Path,
    style: GifStyle,
    studio: Studio,
    progress: &Progress,
) -> anyhow::Result<()> {
    let (Footage { mut playback, ticks }, workers) = (footage, Workers::default());
    let bindings = [playback.recording.game.actions, preferences::ACTIONS].map(Bindings::defaults);
    let keymap = &Keymap::default();
    let hud = Hud { best: None, bindings: bindings.each_ref(), keymap, pad: false, mouse: false, live: false };
    let (first, last) = (ticks.start * TICK_MS, ticks.end.min(playback.recording.ticks()) * TICK_MS);
    let mut times = (first..last.max(first + 1)).step_by(usize::from(GIF_DELAY) * 10);
    let mut next = |frame: &mut Frame| {
        let Some(time) = times.next() else { return Ok(false) };
        let tick = time.div_ceil(TICK_MS);
        while playback.tick() < tick && !playback.is_over() {
            playback.step(&workers);
            progress.report((playback.tick() * TICK_MS).saturating_sub(first), last - first)?;
        }
        frame.begin(style.quality, style.calm);
        playback.running.draw(frame, 1.0 - (tick * TICK_MS - time) as f32 / TICK_MS as f32);
        playback.running.draw_hud(frame, &hud);
        Ok(true)
    };
    write_safely_with(path, |out| (studio.gif)(style.size, GIF_DELAY, &mut next, out))
}

/// The default has nowhere to keep anything, and nothing to draw with.
#[derive(Debug, Default)]
pub struct Captures {
    pub workshop: Option<(Studio, PathBuf)>,
    /// The size of the stage in the window, in pixels.
    pub size: Option<UVec2>,
    pictures: Vec<Job<PathBuf>>,
    /// With whether it is short enough to finish when the app closes.
    gif: Option<(Job<PathBuf>, bool)>,
}

fn report(result: anyhow::Result<PathBuf>, out: &mut Outbox) {
    match result {
        Ok(path) => out.tell(format!("Saved {}", path.display())),
        Err(error) => out.warn(format!("The capture failed: {error}.")),
    }
}

impl Captures {
    fn start(
        &self,
        name: String,
        work: impl FnOnce(&Path, Studio, &Progress) -> anyhow::Result<()> + Send + 'static,
    ) -> Option<Job<PathBuf>> {
        let (studio, folder) = self.workshop.clone()?;
        Some(Job::start(move |progress| {
            make_folder(&folder)?;
            work(&folder.join(&name), studio, progress).map(|()| folder.join(name))
        }))
    }

    pub fn save_picture(&mut self, frame: Frame) {
        let size = self.size.unwrap_or(uvec2(1280, 720));
        let job = self.start(format!("{}.png", dated_stem("carom")), move |path, studio, _| {
            write_safely_with(path, |out| (studio.png)(&frame, size, out))
        });
        self.pictures.extend(job);
    }

    /// There is one at a time, so any other is cancelled.
    pub fn save_gif(&mut self, footage: Footage, style: GifStyle) {
        let (name, short) =
            (dated_stem(footage.playback.recording.game.id), footage.ticks.len() <= Footage::CLIP as usize);
        let job = self.start(format!("{name}.gif"), move |path, studio, progress| {
            write_gif(footage, path, style, studio, progress)
        });
        self.gif = job.map(|job| (job, short));
    }

    /// Returns whether there was one to cancel.
    pub fn cancel_gif(&mut self) -> bool {
        self.gif.take().is_some()
    }

    pub fn gif_progress(&self) -> Option<f32> {
        self.gif.as_ref().map(|(job, _)| job.progress.share())
    }

    pub fn is_busy(&self) -> bool {
        self.gif.is_some() || !self.pictures.is_empty()
    }

    /// Tells of those that have finished.
    pub fn poll(&mut self, out: &mut Outbox) {
        let mut finished = |job: &mut Job<PathBuf>| job.poll().map(|result| report(result, out)).is_some();
        self.pictures.retain_mut(|job| !finished(job));
        self.gif.take_if(|(job, _)| finished(job));
    }

    /// Waits for all but a long GIF, which is cancelled.
    pub fn finish(&mut self, out: &mut Outbox) {
        let gif = self.gif.take().and_then(|(job, short)| short.then_some(job));
        for result in self.pictures.drain(..).chain(gif).filter_map(|mut job| job.wait()) {
            report(result, out);
        }
    }
}
