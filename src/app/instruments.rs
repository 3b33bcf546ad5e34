//! What every match is run and measured with.

use std::cell::{Cell, RefCell, RefMut};

use crate::runner::Journal;
use crate::sim::Workers;

/// The app shares one of these with the screens that run a match.
#[derive(Default)]
pub struct Instruments {
    workers: RefCell<Workers>,
    journal: RefCell<Journal>,
    /// The sprites and draw calls of the last frame.
    pub last_frame: Cell<[u32; 2]>,
    /// Whether a GIF is being made.
    pub exporting: Cell<bool>,
}

impl Instruments {
    pub fn new(workers: Workers, journal: Journal) -> Self {
        Self { workers: workers.into(), journal: journal.into(), ..Self::default() }
    }

    pub fn workers(&self) -> Workers {
        self.workers.borrow().clone()
    }

    pub fn set_workers(&self, workers: Workers) {
        self.workers.replace(workers);
    }

    pub fn journal(&self) -> RefMut<'_, Journal> {
        self.journal.borrow_mut()
    }
}
