//! Drawing to memory, with no window or display.

use std::io::Write;

use glam::UVec2;

use super::gpu::{Gpu, RenderError};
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

pub struct Offscreen {
    gpu: Gpu,
    renderer: Renderer,
    target: wgpu::Texture,
}

impl Offscreen {
    pub fn new(size: UVec2) -> Result<Self, RenderError> {
        Self::with_format(size, wgpu::TextureFormat::Rgba8Unorm)
    }

    /// `format` must be one of the two 8-bit RGBA formats.
    pub fn with_format(size: UVec2, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let gpu = Gpu::open(&Gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle()), None)?;
        if size.max_element() > gpu.largest_side() {
            return Err(RenderError::TooLarge(gpu.largest_side()));
        }
        let target = gpu.canvas(size, format).texture().clone();
        Ok(Self { renderer: Renderer::new(&gpu, format), target, gpu })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn target(&self) -> &wgpu::Texture {
        &self.target
    }

    fn size(&self) -> UVec2 {
        UVec2::new(self.target.width(), self.target.height())
    }

    /// Draws `frame` and waits until it is done.
    pub fn draw(&mut self, frame: &Frame, scale: Option<f32>) -> Result<RenderStats, RenderError> {
        if self.gpu.is_broken() {
            *self = Self::with_format(self.size(), self.target.format())?;
        }
        let stats = self.renderer.draw(&self.gpu, frame, scale, &self.target);
        self.gpu.finish()?;
        Ok(stats)
    }

    /// The last frame drawn.
    pub fn read(&self) -> Result<Picture, RenderError> {
        let size = self.size();
        let row_bytes = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.buffer(row_bytes as usize * size.y as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes), rows_per_image: None };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.target.size(),
        );
        self.gpu.queue.submit([encoder.finish()]);
        // If the mapping fails, so does getting its range.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.gpu.finish()?;
        let bytes = buffer.get_mapped_range(..).map_err(|error| RenderError::Readback(error.to_string()))?;
        if self.gpu.is_broken() {
            return Err(RenderError::Readback("the device failed while drawing it".into()));
        }
        let rows = bytes.chunks_exact(row_bytes as usize);
        let pixels =
            rows.flat_map(|row| row.chunks_exact(4).take(size.x as usize)).map(|rgba| [rgba[0], rgba[1], rgba[2]]);
        Ok(Picture { size, pixels: pixels.collect() })
    }
}
