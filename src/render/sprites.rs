//! A frame's sprites and backdrops on the GPU, and the views that place them.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, vec2};

use super::gpu::Gpu;
use super::pipelines::{INSTANCE_SIZE, Pass, Pipelines, Program};
use crate::scene::{Backdrop, Camera, Color, Frame, Layer, Quality, Rect, STAGE, Sprite};

/// The most instances in one buffer: 32 MiB, well inside any device's limit. More take further buffers.
const BATCH: usize = 1 << 20;

/// Mirrors `Instance` in `shaders/backdrop.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct BackdropInstance {
    area: [f32; 4],
    corner: f32,
    inner: Color,
    focus: [u8; 4],
    outer: Color,
}

impl From<&Backdrop> for BackdropInstance {
    fn from(&Backdrop { area, corner, focus, inner, outer }: &Backdrop) -> Self {
        let (center, half, focus) = (area.center(), area.size() * 0.5, focus * 255.0);
        Self {
            area: [center.x, center.y, half.x, half.y],
            corner,
            inner,
            focus: [focus.x as u8, focus.y as u8, 0, 0],
            outer,
        }
    }
}

/// Where a layer's units land on a target. Mirrors `View` in `shaders/view.wgsl`.
pub struct View {
    pub buffer: wgpu::Buffer,
    pub bindings: wgpu::BindGroup,
    /// The part of the target that it draws to, in pixels.
    window: Rect,
}

impl View {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let buffer = gpu.buffer(size_of::<[f32; 8]>(), wgpu::BufferUsages::UNIFORM);
        let bindings = pipelines.bind(&pipelines.view_layout, &[buffer.as_entire_binding()]);
        Self { buffer, bindings, window: Rect::default() }
    }

    /// One for baking, in which `seen` of the world fills a target of `size`.
    pub fn over(gpu: &Gpu, pipelines: &Pipelines, seen: Rect, size: UVec2, brightness: f32) -> Self {
        let view = Self { window: Rect { min: Vec2::ZERO, max: size.as_vec2() }, ..Self::new(gpu, pipelines) };
        let scale = vec2(2.0, -2.0) / seen.size();
        view.write(gpu, [scale, -seen.center() * scale], seen.size().y / size.y as f32, brightness);
        view
    }

    fn write(&self, gpu: &Gpu, [scale, offset]: [Vec2; 2], pixel: f32, brightness: f32) {
        let uniform = [scale.x, scale.y, offset.x, offset.y, pixel, brightness, 0.0, 0.0];
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&uniform));
    }

    /// Looks through `camera` at a stage that covers the pixels `stage` of a target of `size`.
    pub fn aim(&mut self, gpu: &Gpu, camera: &Camera, stage: Rect, size: Vec2) {
        let pixels = stage.size() / STAGE.size();
        let to_clip = vec2(2.0, -2.0) / size;
        let scale = pixels * camera.scale * to_clip;
        let offset = (stage.min + camera.offset * pixels) * to_clip + vec2(-1.0, 1.0);
        self.write(gpu, [scale, offset], 1.0 / (pixels.y * camera.scale), 1.0);
        self.window = Rect { min: stage.min + camera.window.min * pixels, max: stage.min + camera.window.max * pixels };
    }
}

/// A list of instances, in buffers that grow to fit.
#[derive(Default)]
pub struct Instances {
    buffers: Vec<wgpu::Buffer>,
    count: usize,
}

impl Instances {
    pub fn upload<T: Pod>(&mut self, gpu: &Gpu, instances: &[T]) {
        self.count = instances.len();
        for (index, batch) in instances.chunks(BATCH).enumerate() {
            let bytes: &[u8] = bytemuck::cast_slice(batch);
            if self.buffers.get(index).is_none_or(|buffer| buffer.size() < bytes.len() as u64) {
                self.buffers.truncate(index);
                self.buffers.push(gpu.buffer(bytes.len().next_power_of_two().max(4096), wgpu::BufferUsages::VERTEX));
            }
            gpu.queue.write_buffer(&self.buffers[index], 0, bytes);
        }
    }

    pub fn draw(&self, pass: &mut Pass<'_>, program: Program, view: &View) {
        self.draw_with(pass, program, view, &view.bindings);
    }

    /// For a program that needs more `bindings` than the view's own.
    pub fn draw_with(&self, pass: &mut Pass<'_>, program: Program, view: &View, bindings: &wgpu::BindGroup) {
        for (first, buffer) in (0..self.count).step_by(BATCH).zip(&self.buffers) {
            let count = (self.count - first).min(BATCH);
            pass.clip(view.window);
            pass.raw.set_vertex_buffer(0, buffer.slice(..(count * INSTANCE_SIZE) as u64));
            pass.draw(program, bindings, 4, count as u32);
        }
    }
}

#[derive(Default)]
pub struct Sprites {
    layers: [Instances; Layer::ALL.len()],
    square_backdrops: Instances,
    rounded_backdrops: Instances,
    scratch: Vec<BackdropInstance>,
}

impl Sprites {
    pub fn upload(&mut self, gpu: &Gpu, frame: &Frame) {
        for layer in Layer::ALL {
            self.layers[layer as usize].upload::<Sprite>(gpu, frame.sprites(layer));
        }
        for (rounded, instances) in [(false, &mut self.square_backdrops), (true, &mut self.rounded_backdrops)] {
            let alike = frame.backdrops.iter().filter(|backdrop| (backdrop.corner > 0.0) == rounded);
            self.scratch.clear();
            self.scratch.extend(alike.map(BackdropInstance::from));
            instances.upload(gpu, &self.scratch);
        }
    }

    pub fn draw_backdrops(&self, pass: &mut Pass<'_>, stage: &View) {
        self.square_backdrops.draw(pass, Program::SQUARE_BACKDROP, stage);
        self.rounded_backdrops.draw(pass, Program::ROUNDED_BACKDROP, stage);
    }

    pub fn draw_layer(&self, pass: &mut Pass<'_>, frame: &Frame, layer: Layer, view: &View) {
        // Only bodies are glossy, so the flat shader draws the other layers the same for less.
        let (sprites, quality) =
            (frame.sprites(layer), if layer == Layer::Bodies { frame.quality } else { Quality::Low });
        let program = match layer {
            Layer::Tiles | Layer::HudFill | Layer::PageFill => {
                Program::fill(sprites.iter().any(|fill| fill.color.0[3] < 255))
            }
            _ if sprites.iter().all(|sprite| sprite.is_plain(quality > Quality::Low)) => Program::PLAIN,
            _ => Program::sprites(quality),
        };
        self.layers[layer as usize].draw(pass, program, view);
    }
}
