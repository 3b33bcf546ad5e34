//! Graphics drivers take longer to load than a window does to open, so a thread loads them meanwhile.

use std::any::Any;

use crate::render::{Loader, load_drivers};

/// They stay loaded until this is dropped.
pub struct EarlyDrivers {
    _loader: Loader<Box<dyn Any + Send>>,
}

impl EarlyDrivers {
    pub fn load() -> Self {
        Self { _loader: Loader::start("drivers", load_drivers) }
    }
}
