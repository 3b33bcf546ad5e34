//! One match of a room with no window, in real time.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context as _, bail};

use super::rooms::invite_line;
use crate::game::Match;
use crate::game::report;
use crate::online::{Local, News, Room, Status, save_divergence};
use crate::profile::Profile;
use crate::runner::Journal;

/// The rest between two updates.
const NAP: Duration = Duration::from_millis(2);
const SECOND: Duration = Duration::from_secs(1);
/// How long a host waits for its guests to have the end of the match, and a guest for the host to know that it has.
const DELIVERY: Duration = Duration::from_secs(20);
const RECEIPT: Duration = Duration::from_millis(300);

pub struct Session<'a> {
    pub profile: Profile,
    pub journal: Journal,
    pub record: Option<&'a Path>,
    /// The tick at which a guest has had enough.
    pub leaves_at: Option<u32>,
}

impl Local for Session<'_> {
    fn on_settled(&mut self, settled: &dyn Match) {
        self.journal.events(settled);
    }
}

impl Session<'_> {
    /// Returns whether the match has ended.
    fn take_news(&mut self, room: &mut dyn Room, out: &mut impl Write) -> anyhow::Result<bool> {
        let (mut has_ended, mut failure) = (false, None);
        for news in room.take_news() {
            match news {
                News::Entered => {
                    self.journal.screen("room");
                    if let Some(invite) = room.as_host().and_then(|host| host.invite()) {
                        writeln!(out, "{}", invite_line(invite))?;
                        out.flush()?;
                    }
                }
                News::Presence { is_present, seat, name, .. } => self.journal.presence(is_present, seat, &name),
                News::Began => {
                    self.journal.screen("playing");
                    if let Some(timeline) = room.timeline() {
                        self.profile.online.set_last_seating(timeline.seating());
                    }
                }
                News::Ended => has_ended = true,
                News::Diverged { own, hosts } => log::warn!("{}", save_divergence(&self.profile.store, &own, &hosts)?),
                News::Problem(text) => log::warn!("{text}"),
                News::Failed(cause) => failure = Some(cause),
                News::Recorded(replay) => self.profile.archivist.shelve(*replay),
                News::Said { .. } => {}
            }
        }
        failure.filter(|_| !has_ended).map_or(Ok(has_ended), |failure| Err(failure.into()))
    }

    fn play(&mut self, room: &mut dyn Room, out: &mut impl Write) -> anyhow::Result<()> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = is_interrupted.clone();
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))?;
        let (mut updated, mut since_stats) = (Instant::now(), Duration::ZERO);
        loop {
            let elapsed = nap(&mut updated);
            room.update(elapsed, self);
            self.profile.update(elapsed, false);
            for problem in self.profile.problems.drain(..) {
                log::warn!("{problem}");
            }
            if self.take_news(room, out)? {
                self.linger(room);
                return Ok(());
            }
            if is_interrupted.load(Ordering::Relaxed) {
                bail!("it was interrupted before the match had ended");
            }
            let Some(timeline) = room.timeline() else { continue };
            if self.leaves_at.is_some_and(|tick| timeline.settled.ticks() >= tick) {
                return Ok(());
            }
            if !matches!(room.status(), Status::Starting(_)) || timeline.shown.ticks() > 0 {
                since_stats += elapsed;
            }
            if since_stats >= SECOND {
                since_stats -= SECOND;
                self.journal.stats(timeline.shown.ticks(), 0);
            }
        }
    }

    fn linger(&mut self, room: &mut dyn Room) {
        let (start, mut updated) = (Instant::now(), Instant::now());
        while match room.as_host() {
            Some(host) => !host.is_delivered() && start.elapsed() < DELIVERY,
            None => start.elapsed() < RECEIPT,
        } {
            room.update(nap(&mut updated), &mut ());
        }
    }
}

/// Returns the time since it last returned.
fn nap(updated: &mut Instant) -> Duration {
    std::thread::sleep(NAP);
    let now = Instant::now();
    now - std::mem::replace(updated, now)
}

/// The replay is saved however the match ends, so that it can be hosted on.
pub fn run(mut room: impl Room, mut session: Session<'_>, out: &mut impl Write) -> anyhow::Result<()> {
    let played = session.play(&mut room, out);
    room.leave();
    session.take_news(&mut room, out).ok();
    session.profile.flush();
    if let Some((path, timeline)) = session.record.zip(room.timeline_mut()) {
        timeline.replay().write(&session.profile.store, path)?;
    }
    played?;
    let timeline = room.timeline().context("there was no match")?;
    report::print(timeline.recording.game, timeline.settled.as_ref(), out)
}
