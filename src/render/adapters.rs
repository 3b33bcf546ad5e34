//! Choosing an adapter: the best one that has not failed.

#[cfg(not(target_family = "wasm"))]
use wgpu::{DeviceType, PowerPreference};

use super::gpu::{Adapter, Gpu, RenderError};

/// The adapters that could not draw, each with the reason.
#[derive(Debug, Default)]
pub(super) struct Rejects(Vec<(Adapter, String)>);

/// No validation layers unless asked for, and `WGPU_BACKEND` is honoured.
fn descriptor_for(descriptor: wgpu::InstanceDescriptor) -> wgpu::InstanceDescriptor {
    wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor }.with_env()
}

pub(super) fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(descriptor_for(descriptor))
}

/// With only those of `backends` that `WGPU_BACKEND` allows. OpenGL needs the `display`.
#[cfg(not(target_family = "wasm"))]
pub(super) fn on_display(display: impl wgpu::wgt::WgpuHasDisplayHandle, backends: wgpu::Backends) -> wgpu::Instance {
    let mut descriptor = descriptor_for(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)));
    descriptor.backends &= backends;
    wgpu::Instance::new(descriptor)
}

/// Loads Vulkan's drivers, which stay loaded until the result is dropped.
#[cfg(not(target_family = "wasm"))]
pub fn load_drivers() -> Box<dyn std::any::Any + Send> {
    let mut descriptor = descriptor_for(wgpu::InstanceDescriptor::new_without_display_handle());
    descriptor.backends &= wgpu::Backends::VULKAN;
    Box::new(wgpu::Instance::new(descriptor))
}

/// The adapters that can draw to memory.
pub(super) async fn for_memory() -> Vec<wgpu::Adapter> {
    #[cfg(target_family = "wasm")]
    let (instance, surface) = super::canvas::unseen();
    #[cfg(not(target_family = "wasm"))]
    let (instance, surface) = (instance(wgpu::InstanceDescriptor::new_without_display_handle()), None);
    ranked(&instance, surface.as_ref()).await
}

/// A browser offers one adapter, and for WebGL only to a canvas.
#[cfg(target_family = "wasm")]
pub(super) async fn ranked(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Vec<wgpu::Adapter> {
    let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
    instance.request_adapter(&options).await.into_iter().collect()
}

/// The adapters that can draw to `surface`, if there is one, with the best first.
#[cfg(not(target_family = "wasm"))]
pub(super) async fn ranked(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Vec<wgpu::Adapter> {
    let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    // Among equals, wgpu's own order stands: Vulkan, Metal, Direct3D and then OpenGL.
    adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type));
    adapters
}

/// The lowest is the best.
#[cfg(not(target_family = "wasm"))]
pub(super) fn rank(kind: DeviceType) -> u8 {
    let saves_power = PowerPreference::from_env() == Some(PowerPreference::LowPower);
    match kind {
        DeviceType::IntegratedGpu if saves_power => 0,
        DeviceType::DiscreteGpu => 1,
        DeviceType::IntegratedGpu => 2,
        // OpenGL does not say what kind of device it has.
        DeviceType::Other => 3,
        DeviceType::VirtualGpu => 4,
        DeviceType::Cpu => 5,
    }
}

impl Rejects {
    pub fn add(&mut self, adapter: Adapter, reason: impl ToString) {
        let reason = reason.to_string();
        log::info!("{adapter} cannot be used: {reason}");
        self.0.push((adapter, reason));
    }

    /// Opens the first of `adapters` that is not a reject and does not become one.
    pub async fn open_first(&mut self, adapters: Vec<wgpu::Adapter>) -> Result<Gpu, RenderError> {
        for adapter in adapters {
            let description = Adapter::of(&adapter);
            if self.0.iter().any(|(reject, _)| *reject == description) {
                continue;
            }
            match Gpu::open(adapter).await {
                Ok(gpu) => return Ok(gpu),
                Err(error) => self.add(description, error),
            }
        }
        Err(self.verdict())
    }

    fn verdict(&self) -> RenderError {
        if self.0.is_empty() {
            return RenderError::NoAdapter;
        }
        let lines = self.0.iter().map(|(adapter, reason)| format!("  {adapter}: {}\n", gist(reason)));
        RenderError::NoneDraws(lines.collect())
    }
}

/// A driver's complaint, which may quote a whole shader, as one line of a message.
fn gist(reason: &str) -> String {
    const MOST_WORDS: usize = 32;
    reason.split_whitespace().take(MOST_WORDS).collect::<Vec<_>>().join(" ")
}
