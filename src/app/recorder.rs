//! Records the match that is being played, and keeps it safe on the disk as it goes.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::game::Match;
use crate::profile::Profile;
use crate::replay::archive::Save;
use crate::replay::file::Replay;
use crate::replay::{Footage, Occasion, Playback, Prepared, Recording, Snapshot};
use crate::sim::ticks;
use crate::text::msg;
use crate::ui::Outbox;

/// How often the match is saved, and so about the most that a crash can lose.
const INTERVAL: u32 = ticks(4);

pub struct Recorder {
    recording: Recording,
    /// Copies of the match, the first of them from before the last clip's worth of ticks.
    keyframes: VecDeque<Box<dyn Match>>,
    /// The ticks that the disk has, or is being given.
    saved: u32,
    has_stored: bool,
    /// The tick of the last snapshot.
    snapshot_at: Option<u32>,
    replaces: Option<Save>,
    /// The level that a set was at when its progress was last stored.
    level: Option<u32>,
    /// Whether the match is the test of a level, of which nothing is kept.
    pub is_test: bool,
}

impl Recorder {
    pub fn new(prepared: Prepared) -> (Self, Box<dyn Match>) {
        let Prepared { recording, running, opening, replaces, test } = prepared;
        let recorder = Self {
            // A clip of a resumed match may reach back to before it was resumed.
            keyframes: opening.into_iter().chain([running.fork()]).collect(),
            saved: recording.ticks(),
            has_stored: false,
            snapshot_at: None,
            level: running.progress().map(|progress| progress.level),
            is_test: test.is_some(),
            replaces,
            recording,
        };
        (recorder, running)
    }

    pub fn occasion(&self) -> Option<&Occasion> {
        self.recording.summary.occasion.as_ref()
    }

    /// Takes the tick that `running` has just had.
    pub fn follow(&mut self, running: &dyn Match, profile: &mut Profile, out: &mut Outbox) {
        let before = self.recording.ticks();
        self.recording.follow(running);
        let now = self.recording.ticks();
        if now == before {
            return;
        }
        self.recording.summary.assisted |= profile.is_assisted() && self.recording.plan.humans().next().is_some();
        if now.is_multiple_of(INTERVAL) {
            self.keyframes.push_back(running.fork());
            while self.keyframes[1].ticks() + Footage::CLIP <= now {
                self.keyframes.pop_front();
            }
        }
        if self.recording.is_full() {
            out.warn(msg("replay-full"));
        }
        if now >= self.saved + INTERVAL && running.outcome().is_none() && !profile.archivist.backlog.is_busy() {
            self.store(running, profile);
        }
        if running.mark().is_some() && running.progress().map(|progress| progress.level) != self.level {
            self.store_progress(running, profile);
        }
    }

    /// Keeps the match, and how far it has taken its player.
    pub fn save(&mut self, running: &dyn Match, profile: &mut Profile) {
        self.store(running, profile);
        self.store_progress(running, profile);
        if self.saved > 0
            && self.snapshot_at.replace(self.saved) != Some(self.saved)
            && !self.is_test
            && let Some(snapshot) = Snapshot::of(running, &self.recording.summary)
        {
            profile.archivist.snapshots.push(snapshot);
        }
    }

    /// The same, for the last time. It is stored even if it has not grown, since another copy of the game may have
    /// moved it to the replays while it was paused.
    pub fn close(&mut self, running: &dyn Match, profile: &mut Profile) {
        if self.has_stored && running.outcome().is_none() {
            self.saved = 0;
        }
        self.save(running, profile);
    }

    fn store_progress(&mut self, running: &dyn Match, profile: &mut Profile) {
        let Some(mut progress) = running.progress() else { return };
        // These have no room for a mark.
        if self.recording.summary.assisted {
            progress.best = 0;
            progress.bests.clear();
        }
        self.level = Some(progress.level);
        let counts = !self.is_test && self.recording.summary.occasion.is_none();
        if self.recording.plan.humans().next().is_some() && running.ticks() > 0 && counts {
            profile.scores.advance(&progress);
        }
    }

    /// Hands the match to the archivist, unless it has it already or the match is the test of a level.
    fn store(&mut self, running: &dyn Match, profile: &mut Profile) {
        let has_grown = self.recording.ticks() > self.saved;
        self.saved = self.recording.ticks();
        if has_grown && !self.is_test {
            self.recording.sum_up(running);
            self.has_stored = true;
            profile.archivist.store(self.recording.to_replay(), self.replaces.clone());
        }
    }

    pub fn recording(&mut self, running: &dyn Match) -> Arc<Recording> {
        self.recording.sum_up(running);
        Arc::new(self.recording.clone())
    }

    pub fn footage(&mut self, running: &dyn Match) -> Option<Footage> {
        let end = Some(self.recording.ticks()).filter(|&end| end > 0)?;
        let playback = Playback::from(self.keyframes[0].fork(), self.recording(running));
        Some(Footage { playback, ticks: end.saturating_sub(Footage::CLIP)..end })
    }

    pub fn evidence(&mut self, running: &dyn Match) -> Replay {
        self.recording.sum_up_crash(running);
        self.recording.to_replay()
    }
}
