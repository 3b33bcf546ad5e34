//! Drawing to memory, with no window or display.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

use glam::UVec2;

use super::adapters::{self, Rejects};
use super::gpu::{Gpu, RenderError};
use super::health::Fault;
use super::renderer::{RenderStats, Renderer};
use crate::scene::Frame;

/// Opaque sRGB pixels, row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.size.x + x) as usize]
    }

    pub fn write_png(&self, out: impl Write) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(out, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()
    }
}

/// A device, with what was made on it.
struct Rig {
    renderer: Renderer,
    target: wgpu::Texture,
    gpu: Gpu,
}

impl Rig {
    /// On the best adapter that gets this far.
    async fn open(size: UVec2, format: wgpu::TextureFormat, rejects: &mut Rejects) -> Result<Self, RenderError> {
        loop {
            let gpu = rejects.open_first(adapters::for_memory().await).await?;
            if size.max_element() > gpu.largest_side() {
                return Err(RenderError::TooLarge(gpu.largest_side()));
            }
            match gpu.health.guard(|| (Renderer::new(&gpu, format), gpu.canvas(size, format).texture().clone())) {
                Ok((renderer, target)) => return Ok(Self { renderer, target, gpu }),
                Err(fault) => {
                    rejects.add(gpu.describe(), fault);
                    gpu.health.clone().dispose(gpu);
                }
            }
        }
    }

    fn draw(&mut self, frame: &Frame, scale: Option<f32>) -> Result<RenderStats, Fault> {
        self.gpu.check()?;
        let stats = self.gpu.health.guard(|| self.renderer.draw(&self.gpu, frame, scale, &self.target))?;
        self.gpu.finish()?;
        Ok(stats)
    }
}

pub struct Offscreen {
    rig: Rig,
    rejects: Rejects,
}

impl Offscreen {
    pub async fn open(size: UVec2) -> Result<Self, RenderError> {
        Self::with_format(size, wgpu::TextureFormat::Rgba8Unorm).await
    }

    /// `format` must be one of the two 8-bit RGBA formats.
    pub async fn with_format(size: UVec2, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let mut rejects = Rejects::default();
        Ok(Self { rig: Rig::open(size, format, &mut rejects).await?, rejects })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.rig.gpu
    }

    pub fn target(&self) -> &wgpu::Texture {
        &self.rig.target
    }

    fn size(&self) -> UVec2 {
        UVec2::new(self.target().width(), self.target().height())
    }

    /// Draws `frame` and waits until it is done. A device that fails is opened again once, and then the next is tried.
    pub async fn render(&mut self, frame: &Frame, scale: Option<f32>) -> Result<RenderStats, RenderError> {
        let mut reopened = false;
        loop {
            match self.rig.draw(frame, scale) {
                Ok(stats) => return Ok(stats),
                Err(fault) if reopened => self.rejects.add(self.gpu().describe(), fault),
                Err(_) => reopened = true,
            }
            let next = Rig::open(self.size(), self.target().format(), &mut self.rejects).await?;
            let failed = std::mem::replace(&mut self.rig, next);
            failed.gpu.health.clone().dispose(failed);
        }
    }

    /// The last frame drawn.
    pub async fn fetch(&self) -> Result<Picture, RenderError> {
        let failure = |fault: Fault| RenderError::Readback(fault.to_string());
        let (mapped, health) = (Arc::new(AtomicBool::new(false)), &self.gpu().health);
        let buffer = health.guard(|| self.copy_out(mapped.clone())).flatten().map_err(failure)?;
        // On a desktop it is mapped by now. A browser maps it between two polls.
        let is_ready = || self.gpu().check().is_err() || mapped.load(Ordering::Acquire);
        std::future::poll_fn(|_| if is_ready() { Poll::Ready(()) } else { Poll::Pending }).await;
        health.guard(|| self.unpack(&buffer)).flatten().map_err(failure)
    }

    fn row_bytes(&self) -> u32 {
        (self.size().x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
    }

    fn copy_out(&self, mapped: Arc<AtomicBool>) -> Result<wgpu::Buffer, Fault> {
        let (size, Rig { gpu, target, .. }) = (self.size(), &self.rig);
        let row_bytes = self.row_bytes();
        let buffer = gpu.buffer(row_bytes as usize * size.y as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes), rows_per_image: None };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            target.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        // If the mapping fails, so does getting its range.
        buffer.map_async(wgpu::MapMode::Read, .., move |_| mapped.store(true, Ordering::Release));
        gpu.finish()?;
        Ok(buffer)
    }

    fn unpack(&self, buffer: &wgpu::Buffer) -> Result<Picture, Fault> {
        let (size, row_bytes) = (self.size(), self.row_bytes());
        let bytes = buffer.get_mapped_range(..).map_err(|error| Fault::Refused(error.to_string()))?;
        let rows = bytes.chunks_exact(row_bytes as usize);
        let pixels =
            rows.flat_map(|row| row.chunks_exact(4).take(size.x as usize)).map(|rgba| [rgba[0], rgba[1], rgba[2]]);
        Ok(Picture { size, pixels: pixels.collect() })
    }
}

/// The same for a command, which has no window to keep waiting.
#[cfg(not(target_family = "wasm"))]
impl Offscreen {
    pub fn new(size: UVec2) -> Result<Self, RenderError> {
        pollster::block_on(Self::open(size))
    }

    pub fn draw(&mut self, frame: &Frame, scale: Option<f32>) -> Result<RenderStats, RenderError> {
        pollster::block_on(self.render(frame, scale))
    }

    pub fn read(&self) -> Result<Picture, RenderError> {
        pollster::block_on(self.fetch())
    }
}
