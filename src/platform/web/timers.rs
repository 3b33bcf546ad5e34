//! Being woken: for the next frame, after a wait, and steadily while a room must be run in a hidden tab.

use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::Worker;

use super::dom;
use super::shell::{self, Shell};

pub struct Timers {
    on_frame: Function,
    on_timeout: Function,
    awaits_frame: bool,
    timeout: Option<i32>,
    /// A hidden tab's own timers fire once a second at best. Those of a worker keep time.
    metronome: Option<Worker>,
    beat: Option<Duration>,
}

fn callback(work: fn(&mut Shell)) -> Function {
    Closure::<dyn Fn()>::new(move || shell::with(work)).into_js_value().unchecked_into()
}

impl Timers {
    pub fn new() -> Self {
        // It is fetched now, since a newer version may have taken its place by the time that it is needed.
        let metronome = dom::element("stage").get_attribute("data-metronome").and_then(|url| Worker::new(&url).ok());
        if let Some(worker) = &metronome {
            worker.set_onmessage(Some(&callback(Shell::catch_up)));
        }
        let on_frame = callback(|shell| {
            shell.timers.awaits_frame = false;
            shell.frame();
        });
        Self {
            on_frame,
            on_timeout: callback(Shell::catch_up),
            awaits_frame: false,
            timeout: None,
            metronome,
            beat: None,
        }
    }

    pub fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.awaits_frame, true) {
            dom::window().request_animation_frame(&self.on_frame).ok();
        }
    }

    /// Replaces any earlier wait.
    pub fn wake_after(&mut self, wait: Option<Duration>) {
        let window = dom::window();
        if let Some(handle) = self.timeout.take() {
            window.clear_timeout_with_handle(handle);
        }
        let millis = wait.map(|wait| wait.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX));
        self.timeout = millis.and_then(|millis| {
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timeout, millis).ok()
        });
    }

    pub fn beat(&mut self, period: Option<Duration>) {
        if let Some(worker) = self.metronome.as_ref().filter(|_| self.beat != period) {
            self.beat = period;
            worker.post_message(&period.map_or(0, |period| period.as_millis() as u32).into()).ok();
        }
    }
}
