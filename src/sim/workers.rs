//! The threads that a tick may spread its work over.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rayon::ThreadPool;
use rayon::iter::{IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator};

/// One thread (the default, which is the caller's own) or a pool. The choice never changes a result.
#[derive(Clone, Debug, Default)]
pub struct Workers(Option<Arc<ThreadPool>>);

impl Workers {
    pub fn new(threads: usize) -> Result<Self, rayon::ThreadPoolBuildError> {
        if threads <= 1 {
            return Ok(Self(None));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).thread_name(|n| format!("sim-{n}")).build()?;
        Ok(Self(Some(Arc::new(pool))))
    }

    /// How many threads this machine runs at once.
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
    }

    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    /// Calls `work` on every item, in no particular order.
    pub fn for_each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Send + Sync) {
        let batch = items.len() / (8 * self.threads());
        match &self.0 {
            Some(pool) if items.len() > 1 => pool.install(|| items.par_iter_mut().with_min_len(batch).for_each(work)),
            _ => items.iter_mut().for_each(work),
        }
    }
}
