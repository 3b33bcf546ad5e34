//! Changes on their way to a file. They are written in the background, and tried again until they are.

use std::time::Duration;

use super::{Job, Scheduler};
use crate::storage::{StorageError, Store};
use crate::text::sentence;

/// How long after a failure the next try is.
const REST: Duration = Duration::from_secs(5);

/// A kind of change to the player's files.
pub trait Change: Clone + Send + 'static {
    /// What writing brings back, such as the file as it now stands.
    type Receipt: Send;

    /// Makes the changes, in order. If it fails it is called with them again.
    fn write(changes: &[Self], store: &Store, notices: &mut Vec<String>) -> Result<Self::Receipt, StorageError>;
    /// What to tell the player when it fails.
    fn lament(error: &StorageError) -> String;
    /// Whether it makes an earlier change needless.
    fn replaces(&self, _earlier: &Self) -> bool {
        false
    }
}

type Attempt<C> = (Result<<C as Change>::Receipt, StorageError>, Vec<String>);

#[derive(Debug)]
pub struct Backlog<C: Change> {
    store: Store,
    scheduler: Scheduler,
    /// The oldest first.
    changes: Vec<C>,
    /// With how many of the changes it has.
    writing: Option<(Job<Attempt<C>>, usize)>,
    /// The time until the next try, from a failure until a success. A run of failures is told once.
    rest: Option<Duration>,
}

impl<C: Change> Backlog<C> {
    pub fn new(store: Store, scheduler: Scheduler) -> Self {
        Self { store, scheduler, changes: Vec::new(), writing: None, rest: None }
    }

    /// Those that are not yet known to be written.
    pub fn changes(&self) -> &[C] {
        &self.changes
    }

    /// Writing starts at the next [`Self::update`].
    pub fn push(&mut self, change: C) {
        let taken = self.writing.as_ref().map_or(0, |&(_, count)| count);
        let mut waiting = self.changes.split_off(taken);
        waiting.retain(|earlier| !change.replaces(earlier));
        self.changes.append(&mut waiting);
        self.changes.push(change);
        self.rest = self.rest.map(|_| Duration::ZERO);
    }

    /// Whether it is writing, or is about to.
    pub fn is_busy(&self) -> bool {
        !self.changes.is_empty() && self.next_try().is_none()
    }

    /// How long until it tries again, after a failure.
    pub fn next_try(&self) -> Option<Duration> {
        self.rest.filter(|rest| !rest.is_zero())
    }

    /// Starts and looks in on the writing. Returns the receipt of one that has ended well.
    pub fn update(&mut self, elapsed: Duration, notices: &mut Vec<String>) -> Option<C::Receipt> {
        self.rest = self.rest.map(|rest| rest.saturating_sub(elapsed));
        self.start();
        let attempt = self.writing.as_mut()?.0.poll()?;
        self.conclude(attempt, notices)
    }

    /// Blocks until all is written, or has failed once more. It is for when the app ends.
    pub fn flush(&mut self, notices: &mut Vec<String>) {
        // What was already being written, and then the rest.
        for _ in 0..2 {
            self.rest = self.rest.map(|_| Duration::ZERO);
            self.start();
            if let Some(attempt) = self.writing.as_mut().and_then(|(job, _)| job.wait()) {
                self.conclude(attempt, notices);
            }
        }
    }

    fn start(&mut self) {
        if self.writing.is_some() || !self.is_busy() {
            return;
        }
        let (changes, store) = (self.changes.clone(), self.store.clone());
        let write = move |store: &Store| {
            let mut notices = Vec::new();
            (C::write(&changes, store, &mut notices), notices)
        };
        let job = self.scheduler.start(async move |_| Ok(store.in_turn(write).await));
        self.writing = Some((job, self.changes.len()));
    }

    fn conclude(&mut self, attempt: anyhow::Result<Attempt<C>>, notices: &mut Vec<String>) -> Option<C::Receipt> {
        let (_, count) = self.writing.take()?;
        let lament = match attempt {
            Ok((outcome, told)) => {
                notices.extend(told);
                match outcome {
                    Ok(receipt) => {
                        self.changes.drain(..count);
                        self.rest = None;
                        return Some(receipt);
                    }
                    Err(error) => C::lament(&error),
                }
            }
            Err(panic) => sentence(panic),
        };
        if self.rest.replace(REST).is_none() {
            notices.push(lament);
        }
        None
    }
}
