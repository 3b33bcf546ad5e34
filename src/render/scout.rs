//! OpenGL is slow to start and seldom the best, so a window opens without it, and a thread asks whether it is better.

use wgpu::wgt::WgpuHasDisplayHandle;
use wgpu::{AdapterInfo, Backends};

use super::adapters;
use super::loader::Loader;

pub(super) struct Scout(Loader<bool>);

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
        Some(Self(Loader::start("opengl", look)))
    }

    /// Waits for its answer.
    pub fn has_found_better(self) -> bool {
        self.0.wait() == Some(true)
    }
}
