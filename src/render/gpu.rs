//! An open device, and what can go wrong in getting one.

use std::fmt;

use super::health::{Fault, Health};
use crate::text::{Message, msg, phrase};

const ADVICE: Message = if cfg!(target_family = "wasm") {
    msg("driver-advice.browser")
} else if cfg!(target_os = "linux") {
    msg("driver-advice.linux")
} else {
    msg("driver-advice.other")
};

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("{}\n{ADVICE}", msg("adapter.none"))]
    NoAdapter,
    /// With a line for each adapter that was tried.
    #[error("{tried}\n{0}{ADVICE}", tried = msg("adapter.none-draws"))]
    NoneDraws(String),
    #[error("{}\n{ADVICE}", phrase!("adapter.no-surface", cause = .0))]
    NoSurface(String),
    #[error("{}", phrase!("adapter.too-large", pixels = *.0))]
    TooLarge(u32),
    #[error("{}", phrase!("adapter.readback", cause = .0))]
    Readback(String),
}

/// What a player may want to know about an adapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adapter {
    pub name: String,
    pub backend: String,
    /// Whether the processor does the drawing.
    pub software: bool,
}

impl Adapter {
    pub(super) fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        let backend = match info.backend {
            wgpu::Backend::Vulkan => "Vulkan",
            wgpu::Backend::Metal => "Metal",
            wgpu::Backend::Dx12 => "Dx12",
            wgpu::Backend::Gl => "OpenGL",
            wgpu::Backend::BrowserWebGpu => "WebGPU",
            wgpu::Backend::Noop => "Noop",
        };
        Self { name: info.name, backend: backend.into(), software: info.device_type == wgpu::DeviceType::Cpu }
    }
}

impl fmt::Display for Adapter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        phrase!("adapter.described", name = &self.name, backend = &self.backend).fmt(out)
    }
}

/// A software driver allocates and frees megabytes in each busy frame, and glibc hands them back to the system every
/// time, at a fifth of the frame's cost. Once it has freed a block, it keeps twice as much.
pub fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(30 << 20)));
}

/// An open device.
#[derive(Debug)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    software: bool,
    pub(super) health: Health,
}

impl Gpu {
    pub(super) async fn open(adapter: wgpu::Adapter) -> Result<Self, wgpu::RequestDeviceError> {
        let (device, queue) = adapter
            .request_device(&wgpu::DeviceDescriptor {
                // The downlevel limits alone would stop at windows of 2048 pixels.
                required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            })
            .await?;
        let software = Adapter::of(&adapter).software;
        if software {
            keep_freed_memory();
        }
        Ok(Self { health: Health::watch(&device), adapter, device, queue, software })
    }

    /// Fails if the device was lost or has refused something, so that everything made with it must be made again.
    pub(super) fn check(&self) -> Result<(), Fault> {
        // A loss may only be reported from within a poll.
        self.poll(wgpu::PollType::Poll)
    }

    /// Waits until the device has done all the work that it was given. A browser cannot wait, and goes on at once.
    pub fn finish(&self) -> Result<(), Fault> {
        self.poll(if cfg!(target_family = "wasm") { wgpu::PollType::Poll } else { wgpu::PollType::wait_indefinitely() })
    }

    fn poll(&self, how: wgpu::PollType) -> Result<(), Fault> {
        self.health.guard(|| {
            if let Err(error) = self.device.poll(how) {
                self.health.report(Fault::Lost(error.to_string()));
            }
        })
    }

    pub fn is_software(&self) -> bool {
        self.software
    }

    pub fn describe(&self) -> Adapter {
        Adapter::of(&self.adapter)
    }

    pub(super) fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// What a target needs for baked pictures to be copied to it. That is many times quicker than drawing them for a
    /// software driver, and no gain on a GPU, where it may stop the target from being compressed.
    pub(super) fn usage_for_copying(&self) -> wgpu::TextureUsages {
        if self.software { wgpu::TextureUsages::COPY_DST } else { wgpu::TextureUsages::empty() }
    }

    /// A texture that passes draw to, and others sample or copy.
    pub fn canvas(&self, size: glam::UVec2, format: wgpu::TextureFormat) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC | self.usage_for_copying();
        self.texture(size, format, usage).create_view(&Default::default())
    }

    pub fn smooth_sampler(&self) -> wgpu::Sampler {
        let smooth = wgpu::FilterMode::Linear;
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: smooth,
            min_filter: smooth,
            ..Default::default()
        })
    }

    /// A texture that can be sampled, and put to `usage`.
    pub(super) fn texture(
        &self,
        size: glam::UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    pub(super) fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }
}
