//! The threads that a tick may spread its work over.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::ThreadPool;

/// The caller's own thread, and by default no other. The choice never changes a result.
#[derive(Clone, Debug, Default)]
pub struct Workers(Option<Arc<ThreadPool>>);

impl Workers {
    pub fn new(threads: usize) -> Result<Self, rayon::ThreadPoolBuildError> {
        if threads <= 1 {
            return Ok(Self(None));
        }
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads - 1).thread_name(|n| format!("sim-{n}")).build()?;
        Ok(Self(Some(Arc::new(pool))))
    }

    /// How many threads this machine runs at once.
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
    }

    pub fn threads(&self) -> usize {
        1 + self.0.as_ref().map_or(0, |helpers| helpers.current_num_threads())
    }

    /// Calls `work` on every item, in no particular order.
    pub fn for_each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Send + Sync) {
        self.for_each_share(items, |share| {
            for item in share {
                work(item);
            }
        });
    }

    /// Calls `work` on runs of the items, which together are all of them, in no particular order.
    ///
    /// Waking a thread takes as long as a thousand balls do. So the caller starts at once, helpers take batches from the
    /// other end when they come, and the caller does not go to sleep over their last one.
    pub fn for_each_share<T: Send>(&self, items: &mut [T], work: impl Fn(&mut [T]) + Send + Sync) {
        let Some(helpers) = self.0.as_ref().filter(|_| items.len() > 1) else {
            return work(items);
        };
        let batch = items.len().div_ceil(16 * self.threads());
        let helping = AtomicUsize::new(0);
        let batches = Mutex::new(items.chunks_mut(batch));
        let next = |from_back: bool| {
            let mut batches = batches.lock().unwrap_or_else(PoisonError::into_inner);
            if from_back { batches.next_back() } else { batches.next() }
        };
        let drain = |from_back| {
            while let Some(batch) = next(from_back) {
                work(batch);
            }
        };
        helpers.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| {
                helping.fetch_add(1, Ordering::Relaxed);
                drain(true);
                helping.fetch_sub(1, Ordering::Relaxed);
            });
            drain(false);
            // This is bounded, since a helper may have panicked. The scope is what really waits.
            for _ in 0..200 {
                if helping.load(Ordering::Relaxed) == 0 {
                    break;
                }
                std::thread::yield_now();
            }
        });
    }
}
