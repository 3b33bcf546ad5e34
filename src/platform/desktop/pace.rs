//! How often frames are drawn, and keeping them coming while the system holds the event loop.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use winit::window::Window;

/// For a display that does not say.
const USUAL_RATE: f64 = 60.0;

/// The frames a second of the window's display. On Wayland that is unknown until the window has been shown.
pub fn refresh_rate(window: &Window) -> f64 {
    let own = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    let fastest = || window.available_monitors().filter_map(|monitor| monitor.refresh_rate_millihertz()).max();
    rate_of(own.or_else(fastest), cfg!(windows))
}

/// Windows drops the fraction, and calls 59.94 Hz 59. A pace under the display's would show some frames twice, and one
/// a little over it is held back by vsync.
fn rate_of(millihertz: Option<u32>, is_rounded_down: bool) -> f64 {
    let slack = if is_rounded_down { 1.0 } else { 0.0 };
    millihertz.filter(|&rate| rate >= 20_000).map_or(USUAL_RATE, |rate| f64::from(rate) / 1000.0 + slack)
}

/// The time between frames. Some drivers do not wait for the display even with vsync on, so the pace is kept here.
pub fn period(refresh_rate: f64, limit: Option<u32>, vsync: bool) -> Duration {
    let limit = limit.map_or(refresh_rate, f64::from);
    Duration::from_secs_f64(1.0 / if vsync { limit.min(refresh_rate) } else { limit })
}

/// While a window is dragged or resized, Windows runs a loop of its own, in which winit's timer never fires. Messages
/// from other threads still arrive, so one of those keeps the time.
pub struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    /// How late winit's own timer must be.
    const GRACE: Duration = Duration::from_millis(2);

    pub fn start(ring: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (sender, times) = mpsc::channel::<Option<Instant>>();
        std::thread::Builder::new().name("alarm".into()).spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let wait = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()) + Self::GRACE);
                match times.recv_timeout(wait) {
                    Ok(time) => due = time,
                    Err(RecvTimeoutError::Timeout) => {
                        due = None;
                        ring();
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Replaces any earlier time.
    pub fn set(&self, time: Option<Instant>) {
        self.0.send(time).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_is_never_under_the_displays_own() {
        for (true_rate, reported) in [(59.94, 59_000), (60.05, 60_000), (143.86, 143_000)] {
            assert!((true_rate..true_rate + 1.0).contains(&rate_of(Some(reported), true)));
        }
        assert_eq!([Some(143_856), Some(0), None].map(|rate| rate_of(rate, false)), [143.856, 60.0, 60.0]);
    }

    #[test]
    fn a_limit_over_the_displays_rate_counts_only_without_vsync() {
        let millis = [(None, true), (Some(25), true), (Some(250), true), (Some(250), false)];
        assert_eq!(millis.map(|(limit, vsync)| period(100.0, limit, vsync).as_millis()), [10, 40, 10, 4]);
    }
}
