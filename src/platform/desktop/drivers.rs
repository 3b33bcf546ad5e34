//! Graphics drivers take longer to load than a window does to open, so a thread loads them meanwhile.

use std::any::Any;
use std::thread::{Builder, JoinHandle};

/// They stay loaded until this is dropped.
pub struct EarlyDrivers(Option<JoinHandle<Box<dyn Any + Send>>>);

impl EarlyDrivers {
    pub fn load() -> Self {
        Self(Builder::new().name("drivers".into()).spawn(crate::render::load_drivers).ok())
    }
}

impl Drop for EarlyDrivers {
    /// A process must not end while a library is being loaded into it.
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}
