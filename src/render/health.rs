//! Noticing that a device has failed, and living through it.
//!
//! When a driver is reset, wgpu reports the loss and then panics in whatever call met it, and glyphon unwraps what it
//! gets from a lost device. So all work on a device runs under a guard, which takes such a panic for the loss that it is.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once, OnceLock};

use crate::text::phrase;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The device is gone, and a new one may well work.
    #[error("{}", phrase!("adapter.lost", cause = .0))]
    Lost(String),
    /// It refused something, such as a shader, and will probably refuse it again.
    #[error("{0}")]
    Refused(String),
}

/// The first fault of a device, once it has had one.
#[derive(Clone, Debug, Default)]
pub struct Health(Arc<OnceLock<Fault>>);

thread_local! {
    /// Of the device that this thread is working on.
    static GUARDED: RefCell<Option<Health>> = const { RefCell::new(None) };
}

impl Health {
    pub fn watch(device: &wgpu::Device) -> Self {
        let health = Self::default();
        let (on_loss, on_error) = (health.clone(), health.clone());
        device.set_device_lost_callback(move |_, message| on_loss.report(Fault::Lost(message)));
        device.on_uncaptured_error(Arc::new(move |error| on_error.report(Fault::Refused(error.to_string()))));
        health
    }

    pub fn report(&self, fault: Fault) {
        self.0.get_or_init(|| fault);
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.0.get()
    }

    /// Does `work`, which fails if the device has by its end. A panic on a sound device is a bug, and goes on up.
    pub fn guard<T>(&self, work: impl FnOnce() -> T) -> Result<T, Fault> {
        keep_expected_panics_quiet();
        let outer = GUARDED.replace(Some(self.clone()));
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        GUARDED.set(outer);
        match (self.fault(), outcome) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Ok(result)) => Ok(result),
            (None, Err(bug)) => panic::resume_unwind(bug),
        }
    }

    /// Drops what was made with the device, which can panic too.
    pub fn dispose<T>(&self, remains: T) {
        self.guard(|| drop(remains)).ok();
    }
}

fn keep_expected_panics_quiet() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if GUARDED.with_borrow(|health| health.as_ref().is_some_and(|health| health.fault().is_some())) {
                log::info!("{panic}");
            } else {
                usual(panic);
            }
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_fault_only_after_the_device_has_failed() {
        let health = Health::default();
        assert_eq!(health.guard(|| 7), Ok(7));
        assert!(panic::catch_unwind(|| health.guard(|| panic!("a bug of ours"))).is_err());
        let lost = health.guard(|| {
            health.report(Fault::Lost("reset".into()));
            health.report(Fault::Refused("a consequence".into()));
            panic!("in poll")
        });
        assert_eq!(lost, Err(Fault::Lost("reset".into())));
    }
}
