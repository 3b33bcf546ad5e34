//! `carom replay`: watches a replay, checks it, or exports it.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::anyhow;
use indicatif::{ProgressBar, ProgressStyle};

use super::WrongCall;
use super::play::{self, Subject, WindowFlags};
use crate::app::{GifStyle, write_gif};
use crate::game::report;
use crate::games;
use crate::profile::Profile;
use crate::render::STUDIO;
use crate::replay::{Footage, Playback, Recording};
use crate::runner::{Progress, Scheduler};
use crate::sim::TICK_MS;
use crate::storage::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The .carom file
    file: PathBuf,
    /// Play it with no window, check its checksums, and print its result as `simulate` does
    #[arg(long)]
    verify: bool,
    /// Export it as a GIF, with no window; that is 640x360 at High unless --size or --quality says otherwise
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Where to start watching or exporting
    #[arg(long, value_name = "SECONDS", value_parser = tick, allow_negative_numbers = true)]
    from: Option<u32>,
    /// Where to stop exporting
    #[arg(long, value_name = "SECONDS", value_parser = tick, allow_negative_numbers = true)]
    to: Option<u32>,
    #[command(flatten)]
    window: WindowFlags,
}

impl Args {
    pub fn watches(&self) -> bool {
        !self.verify && self.gif.is_none()
    }
}

fn tick(text: &str) -> Result<u32, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds
        .map(|seconds| (seconds * 1000.0 / f64::from(TICK_MS)).round() as u32)
        .ok_or("it takes seconds from 0 up, such as 12 or 4.5")
}

/// Runs `work` with a progress bar on a terminal. Ctrl+C cancels it, and leaves no half-written file.
fn attend<T: Send + 'static>(
    label: &'static str,
    work: impl AsyncFnOnce(&Progress) -> anyhow::Result<T> + Send + 'static,
) -> anyhow::Result<T> {
    static CURRENT: Mutex<Option<Arc<Progress>>> = Mutex::new(None);
    let mut job = Scheduler::Threads.start(work);
    let first = CURRENT.lock().is_ok_and(|mut current| current.replace(job.progress.clone()).is_none());
    if first {
        ctrlc::set_handler(|| {
            if let Ok(Some(progress)) = CURRENT.lock().as_deref() {
                progress.cancel();
            }
        })?;
    }
    let bar = ProgressBar::new(100)
        .with_style(ProgressStyle::with_template("{msg} {wide_bar} {percent}%")?)
        .with_message(label);
    loop {
        if let Some(result) = job.poll() {
            bar.finish_and_clear();
            return result;
        }
        bar.set_position((job.progress.share() * 100.0) as u64);
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn run(
    args: &Args,
    store: impl FnOnce() -> anyhow::Result<Store>,
    mute: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    if args.to.is_some_and(|to| to <= args.from.unwrap_or(0)) {
        return Err(WrongCall::new("--to must be later than --from").into());
    }
    let recording = Arc::new(Recording::read(&Store::disk(), &args.file, &games::ALL)?);
    let source = args.file.canonicalize().unwrap_or_default();
    if args.gif.iter().chain(&args.window.log.log).any(|out| out.canonicalize().is_ok_and(|out| out == source)) {
        return Err(WrongCall::new("--gif and --log must name another file than the replay").into());
    }
    let (length, from) = (recording.ticks(), args.from.unwrap_or(0));
    if from > 0 && from >= length {
        return Err(WrongCall::new(format!(
            "--from must be under the replay's length, {} seconds",
            f64::from(length * TICK_MS) / 1000.0
        ))
        .into());
    }
    let to = args.to.map_or(length, |to| to.min(length));
    if args.watches() {
        return play::open(
            Subject::Replay(&recording, args.from.or(args.to).map(|_| (from, to))),
            &args.window,
            &store()?,
            mute,
        );
    }
    let (start, workers, mut journal) =
        (Playback::new(recording.clone())?, args.window.run.workers()?, args.window.log.journal()?);
    let mut playback = start.clone();
    let checked = attend("Checking", async move |progress| {
        playback.verify(&workers, progress, |playback| journal.events(playback.running.as_ref())).await?;
        journal.events(playback.running.as_ref());
        Ok(playback)
    });
    let end = checked.map_err(|error| anyhow!("{}: {error}", args.file.display()))?;
    if args.verify {
        end.confirm().map_err(|error| anyhow!("{}: {error}", args.file.display()))?;
        report::print(recording.game, end.running.as_ref(), out)?;
    }
    let Some(path) = args.gif.clone() else { return Ok(()) };
    let (mut profile, usual) = (Profile::transient(&games::ALL), GifStyle::default());
    args.window.picture.apply(&mut profile)?;
    let style = GifStyle { size: args.window.picture.size.unwrap_or(usual.size), quality: profile.quality(), ..usual };
    Store::disk().sweep_beside(&path);
    let footage = Footage { playback: start, ticks: from..to };
    attend("Drawing", async move |progress| write_gif(footage, (&Store::disk(), &path), style, STUDIO, progress).await)
        .map_err(|error| anyhow!("no GIF was made: {error}"))
}
