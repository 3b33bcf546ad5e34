//! OpenGL is slow to start and seldom the best, so a window opens without it, and a thread asks whether it is better.

use std::thread::{Builder, JoinHandle};

use wgpu::wgt::WgpuHasDisplayHandle;
use wgpu::{AdapterInfo, Backends};

use super::adapters;

pub(super) struct Scout(Option<JoinHandle<bool>>);

impl Scout {
    /// None is sent if nothing that OpenGL reports could rank above the adapter that is `in_use`.
    pub fn send(display: impl WgpuHasDisplayHandle, in_use: &AdapterInfo) -> Option<Self> {
        let to_beat = adapters::rank(in_use.device_type);
        if to_beat <= adapters::rank(wgpu::DeviceType::IntegratedGpu) {
            return None;
        }
        let look = move || {
            let found = pollster::block_on(adapters::ranked(&adapters::on_display(display, Backends::GL), None));
            found.first().is_some_and(|best| adapters::rank(best.get_info().device_type) < to_beat)
        };
        Some(Self(Builder::new().name("opengl".into()).spawn(look).ok()))
    }

    /// Waits for its answer.
    pub fn has_found_better(mut self) -> bool {
        self.0.take().is_some_and(|thread| thread.join().unwrap_or(false))
    }
}

impl Drop for Scout {
    /// A process must not end while a library is being loaded into it.
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}
