//! Playing a recording again: straight through, or from anywhere.

use std::ops::Range;
use std::sync::Arc;

use serde_json::json;

use super::{Head, Recording};
use crate::game::{Mark, Match, StartError};
use crate::runner::Progress;
use crate::sim::{Input, Outcome, Workers, seconds, ticks};
use crate::text::{excerpt, phrase};

/// The least and the most ticks between a reel's copies of the match, so that a seek takes no longer in an hour than in
/// ten minutes. Within those it has about this many copies.
const KEYFRAME_GAPS: (u32, u32) = (60, ticks(4));
const USUAL_KEYFRAMES: u32 = 120;
/// Past two hours they spread out.
const MOST_KEYFRAMES: usize = 1800;
/// It holds fewer if they would take more than this.
const KEYFRAME_BYTES: usize = 128 << 20;
/// A timeline has room for about this many marks of each kind.
const MARKS: u32 = 300;

/// The match has not gone as it did when it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", phrase!("replay-mismatch", second = *.second, tick = *.tick))]
pub struct Mismatch {
    /// Counted from 1.
    pub second: u32,
    pub tick: u32,
}

/// The ways in which a replay's summary differs from what its inputs lead to.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", phrase!("replay-false", differences = .0.join("; ")))]
pub struct FalseResult(Vec<String>);

pub struct Playback {
    pub recording: Arc<Recording>,
    pub running: Box<dyn Match>,
    head: Head,
}

impl Clone for Playback {
    fn clone(&self) -> Self {
        Self { recording: self.recording.clone(), running: self.running.fork(), head: self.head.clone() }
    }
}

impl Playback {
    pub fn new(recording: Arc<Recording>) -> Result<Self, StartError> {
        Ok(Self::from(recording.begin()?, recording))
    }

    /// Goes on from a copy of the recorded match at any of its ticks.
    pub fn from(running: Box<dyn Match>, recording: Arc<Recording>) -> Self {
        Self { head: recording.tape.head_at(running.ticks()), recording, running }
    }

    pub fn tick(&self) -> u32 {
        self.head.tick()
    }

    pub fn is_over(&self) -> bool {
        self.tick() == self.recording.ticks()
    }

    /// Lets `step` run the next tick on its inputs, if there is one.
    pub fn step_by(&mut self, step: impl FnOnce(&mut dyn Match, &[Input])) {
        if self.recording.tape.advance(&mut self.head) {
            step(self.running.as_mut(), self.head.inputs());
        }
    }

    pub fn step(&mut self, workers: &Workers) {
        self.step_by(|running, inputs| running.step_with(inputs, workers));
    }

    fn check(&self) -> Result<(), Mismatch> {
        let (tick, Recording { summary, checksums, .. }) = (self.tick(), &*self.recording);
        let second = seconds(tick - 1) + 1;
        let of_second = checksums.get(second as usize - 1).filter(|_| seconds(tick) == second);
        let mut expected = of_second.into_iter().chain(summary.checksum.as_ref().filter(|_| self.is_over()));
        let agrees = self.running.ticks() == tick && expected.all(|&checksum| checksum == self.running.checksum());
        if agrees { Ok(()) } else { Err(Mismatch { second, tick }) }
    }

    /// Plays to the end, checking every checksum. `before` sees it before each tick.
    pub async fn verify(
        &mut self,
        workers: &Workers,
        progress: &Progress,
        mut before: impl FnMut(&mut Self),
    ) -> anyhow::Result<()> {
        while !self.is_over() {
            before(self);
            self.step(workers);
            self.check()?;
            progress.report(self.tick(), self.recording.ticks()).await?;
        }
        Ok(())
    }

    /// Checks the result that the summary claims against the match, which has been played to its end.
    pub fn confirm(&self) -> Result<(), FalseResult> {
        let claimed = &self.recording.summary;
        // A match that crashed was never summed up.
        if claimed.checksum.is_none() && !claimed.finished {
            return Ok(());
        }
        let outcome = self.running.outcome();
        let pairs = [
            ("finished", json!(claimed.finished), json!(outcome.is_some())),
            ("winners", json!(claimed.winners()), json!(Outcome::winners(outcome))),
            ("scores", json!(claimed.scores), json!(self.running.scores())),
        ];
        let mut differences = Vec::new();
        for (field, claimed, played) in pairs.into_iter().filter(|(_, claimed, played)| claimed != played) {
            let (claimed, played) = (excerpt(&claimed.to_string()), played.to_string());
            differences.push(phrase!("replay-false.field", field = field, claimed = claimed, played = played).into());
        }
        if differences.is_empty() { Ok(()) } else { Err(FalseResult(differences)) }
    }
}

/// A recording that has been played through once, so that any tick of it is near at hand.
pub struct Reel {
    keyframes: Vec<Playback>,
    /// In the order of their ticks.
    pub marks: Vec<(u32, Mark)>,
}

impl Reel {
    pub async fn load(recording: Arc<Recording>, workers: &Workers, progress: &Progress) -> anyhow::Result<Self> {
        let (length, mut playback) = (recording.ticks(), Playback::new(recording)?);
        let count = (KEYFRAME_BYTES / playback.running.footprint().max(1)).clamp(1, MOST_KEYFRAMES) as u32;
        let usual_gap = length.div_ceil(USUAL_KEYFRAMES).clamp(KEYFRAME_GAPS.0, KEYFRAME_GAPS.1);
        let (gap, room) = (length.div_ceil(count).max(usual_gap), length / MARKS);
        let mut reel = Self { keyframes: vec![playback.clone()], marks: Vec::new() };
        let mut note = |playback: &mut Playback| {
            let tick = playback.tick();
            if tick > 0 && tick.is_multiple_of(gap) {
                reel.keyframes.push(playback.clone());
            }
            let is_new = |mark: &Mark| {
                reel.marks.iter().rev().take_while(|(at, _)| tick - at < room).all(|(_, near)| near != mark)
            };
            if let Some(mark) = playback.running.mark().filter(is_new) {
                reel.marks.push((tick, mark));
            }
        };
        playback.verify(workers, progress, &mut note).await?;
        note(&mut playback);
        Ok(reel)
    }

    /// The last keyframe that is not after `tick`.
    pub fn before(&self, tick: u32) -> &Playback {
        &self.keyframes[self.keyframes.partition_point(|keyframe| keyframe.tick() <= tick) - 1]
    }
}

/// Some ticks of a recording, and the match at or before the first.
pub struct Footage {
    pub playback: Playback,
    pub ticks: Range<u32>,
}

impl Footage {
    /// How long a clip of the last moments is.
    pub const CLIP: u32 = ticks(10);
}
