//! Long work on a thread of its own, with progress, which can be cancelled.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread::JoinHandle;

use anyhow::{anyhow, ensure};

#[derive(Debug, Default)]
pub struct Progress {
    /// The bits of an `f32` from 0 to 1.
    share: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Says how far the work is. It fails once the work is no longer wanted.
    pub fn report(&self, done: u32, total: u32) -> anyhow::Result<()> {
        self.share.store((done as f32 / total.max(1) as f32).to_bits(), Ordering::Relaxed);
        ensure!(!self.cancelled.load(Ordering::Relaxed), "it was cancelled");
        Ok(())
    }

    pub fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Ordering::Relaxed))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Dropping one cancels it, and waits while it tidies up.
#[derive(Debug)]
pub struct Job<T> {
    thread: Option<JoinHandle<anyhow::Result<T>>>,
    pub progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> anyhow::Result<T> + Send + 'static) -> Self {
        let progress = Arc::new(Progress::default());
        let own = progress.clone();
        Self { thread: Some(std::thread::spawn(move || work(&own))), progress }
    }

    /// Its result, once, as soon as there is one.
    pub fn poll(&mut self) -> Option<anyhow::Result<T>> {
        self.thread.as_ref().filter(|thread| thread.is_finished())?;
        self.wait()
    }

    pub fn wait(&mut self) -> Option<anyhow::Result<T>> {
        Some(self.thread.take()?.join().unwrap_or_else(|_| Err(anyhow!("it ran into a fault in Carom"))))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
        drop(self.thread.take().map(JoinHandle::join));
    }
}
