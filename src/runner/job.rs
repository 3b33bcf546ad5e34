//! Long work that the window does not wait for. It reports its progress, and can be cancelled.

use std::cell::Cell;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::task::{Context, Poll, Waker};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use web_time::Instant;

use crate::text::{Language, msg};

/// How long a job with no thread runs each time that it is polled.
const SLICE: Duration = Duration::from_millis(6);

const MOMENT: Duration = Duration::from_millis(50);

thread_local! {
    /// When the slice that is being run ends.
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
}

#[derive(Debug, Default)]
pub struct Progress {
    /// The bits of an `f32` from 0 to 1.
    share: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Says how far the work is, and lets a frame be drawn if one is waiting. It fails once the work is not wanted.
    pub async fn report(&self, done: u32, total: u32) -> anyhow::Result<()> {
        self.share.store((done as f32 / total.max(1) as f32).to_bits(), Ordering::Relaxed);
        let mut is_due = DEADLINE.get().is_some_and(|deadline| Instant::now() >= deadline);
        std::future::poll_fn(|_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) }).await;
        ensure!(!self.cancelled.load(Ordering::Relaxed), msg("job-cancelled"));
        Ok(())
    }

    pub fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Ordering::Relaxed))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// How jobs are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheduler {
    /// Each on a thread of its own.
    Threads,
    /// With no thread, for a moment each time that one is polled.
    Slices,
}

enum Worker<T> {
    Thread(JoinHandle<anyhow::Result<T>>),
    Slices(Pin<Box<dyn Future<Output = anyhow::Result<T>>>>),
}

/// Dropping one cancels it.
pub struct Job<T> {
    /// Missing once its result has been taken.
    worker: Option<Worker<T>>,
    pub progress: Arc<Progress>,
}

impl Scheduler {
    pub fn start<T: Send + 'static>(
        self,
        work: impl AsyncFnOnce(&Progress) -> anyhow::Result<T> + Send + 'static,
    ) -> Job<T> {
        let progress = Arc::new(Progress::default());
        let (own, language) = (progress.clone(), Language::current());
        let worker = match self {
            Self::Slices => Worker::Slices(Box::pin(async move { work(&own).await })),
            Self::Threads => Worker::Thread(std::thread::spawn(move || {
                language.speak();
                pollster::block_on(work(&own))
            })),
        };
        Job { worker: Some(worker), progress }
    }
}

impl<T> Job<T> {
    /// Its result, once, as soon as there is one.
    pub fn poll(&mut self) -> Option<anyhow::Result<T>> {
        match self.worker.as_mut()? {
            Worker::Thread(thread) if thread.is_finished() => self.wait(),
            Worker::Thread(_) => None,
            Worker::Slices(_) => self.run_until(Some(Instant::now() + SLICE)),
        }
    }

    fn run_until(&mut self, deadline: Option<Instant>) -> Option<anyhow::Result<T>> {
        let Some(Worker::Slices(work)) = &mut self.worker else { return None };
        let outer = DEADLINE.replace(deadline);
        let state = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        DEADLINE.set(outer);
        let Poll::Ready(result) = state else { return None };
        self.worker = None;
        Some(result)
    }

    /// Gives work that is nearly always quick a moment to end, which spares the player a flicker.
    pub fn linger(&self) {
        let start = Instant::now();
        while matches!(&self.worker, Some(Worker::Thread(thread)) if !thread.is_finished()) && start.elapsed() < MOMENT
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Blocks until there is a result, so it is only for when there is no window. Work that waits for a browser cannot
    /// be waited for, and gives none.
    pub fn wait(&mut self) -> Option<anyhow::Result<T>> {
        match self.worker.take_if(|worker| matches!(worker, Worker::Thread(_))) {
            Some(Worker::Thread(thread)) => Some(thread.join().unwrap_or_else(|_| Err(anyhow!(msg("job-panicked"))))),
            _ => self.run_until(None),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<T> std::fmt::Debug for Job<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_tuple("Job").field(&self.progress).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_work_gives_way_until_it_is_cancelled() {
        for scheduler in [Scheduler::Threads, Scheduler::Slices] {
            let caller = std::thread::current().id();
            let mut job = scheduler.start(async move |progress| {
                while progress.report(1, 4).await.is_ok() {}
                Ok(std::thread::current().id() == caller)
            });
            while job.progress.share() != 0.25 {
                assert!(job.poll().is_none());
            }
            job.progress.cancel();
            assert_eq!(job.wait().unwrap().unwrap(), scheduler == Scheduler::Slices);
            assert!(job.poll().is_none());
        }
    }
}
