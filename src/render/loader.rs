//! A thread that loads graphics libraries while the window's own gets on.

use std::thread::{Builder, JoinHandle};

/// What its work gives is kept until this is dropped.
pub struct Loader<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Loader<T> {
    pub fn start(name: &str, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Builder::new().name(name.into()).spawn(work).ok())
    }

    /// There is no result if the thread could not start, or panicked.
    pub fn wait(mut self) -> Option<T> {
        self.0.take()?.join().ok()
    }
}

impl<T> Drop for Loader<T> {
    /// A process must not end while a library is being loaded into it.
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}
