//! A frame's sprites and backdrops on the GPU, and the views that place them.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, vec2};

use super::gpu::Gpu;
use super::pipelines::{INSTANCE_SIZE, Pass, Pipelines, Program};
use crate::scene::{Backdrop, Camera, Color, Frame, Layer, Quality, Rect, STAGE, Sprite};

/// The most instances in one buffer: 32 MiB, well inside any device's limit. More take further buffers.
const BATCH: usize = 1 << 20;
/// A run of so many plain sprites is worth a draw call of its own, with the cheap shader. A layer has at most seven calls.
const SHORTEST_RUN: usize = 8;
const SPLITS: u32 = 2;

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
    /// What the buffer holds. A write is a transfer of its own, so one that changes nothing is left out.
    written: [f32; 8],
}

impl View {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let buffer = gpu.buffer(size_of::<[f32; 8]>(), wgpu::BufferUsages::UNIFORM);
        let bindings = pipelines.bind(&pipelines.view_layout, &[buffer.as_entire_binding()]);
        Self { buffer, bindings, window: Rect::default(), written: [0.0; 8] }
    }

    /// One for baking, in which `seen` of the world fills a target of `size`.
    pub fn over(gpu: &Gpu, pipelines: &Pipelines, seen: Rect, size: UVec2, brightness: f32) -> Self {
        let mut view = Self { window: Rect { min: Vec2::ZERO, max: size.as_vec2() }, ..Self::new(gpu, pipelines) };
        let scale = vec2(2.0, -2.0) / seen.size();
        view.write(gpu, [scale, -seen.center() * scale], seen.size().y / size.y as f32, brightness);
        view
    }

    fn write(&mut self, gpu: &Gpu, [scale, offset]: [Vec2; 2], pixel: f32, brightness: f32) {
        let uniform = [scale.x, scale.y, offset.x, offset.y, pixel, brightness, gpu.is_software().into(), 0.0];
        if std::mem::replace(&mut self.written, uniform) != uniform {
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&uniform));
        }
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
        self.draw_part(pass, program, view, bindings, 0..self.count);
    }

    fn draw_part(
        &self,
        pass: &mut Pass<'_>,
        program: Program,
        view: &View,
        bindings: &wgpu::BindGroup,
        part: Range<usize>,
    ) {
        for (first, buffer) in (0..self.count).step_by(BATCH).zip(&self.buffers) {
            let [start, end] = [part.start, part.end].map(|index| index.saturating_sub(first).min(BATCH));
            if start < end {
                pass.clip(view.window);
                pass.raw
                    .set_vertex_buffer(0, buffer.slice((start * INSTANCE_SIZE) as u64..(end * INSTANCE_SIZE) as u64));
                pass.draw(program, bindings, 4, (end - start) as u32);
            }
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
        let instances = &self.layers[layer as usize];
        if matches!(layer, Layer::Tiles | Layer::HudFill | Layer::PageFill) {
            return instances.draw(pass, Program::fill(sprites.iter().any(|fill| fill.color.0[3] < 255)), view);
        }
        let is_plain = |index: usize| sprites[index].is_plain(quality > Quality::Low);
        for_each_run(0..sprites.len(), SPLITS, &is_plain, &mut |part, is_plain| {
            let program = if is_plain { Program::PLAIN } else { Program::sprites(quality) };
            instances.draw_part(pass, program, view, &view.bindings, part);
        });
    }
}

/// Visits `part` in order, in pieces, saying of each whether it is all plain. It is split around its longest plain run, and
/// so are the two sides, `splits` deep.
fn for_each_run(
    part: Range<usize>,
    splits: u32,
    is_plain: &impl Fn(usize) -> bool,
    visit: &mut impl FnMut(Range<usize>, bool),
) {
    let (mut longest, mut start) = (0..0, part.start);
    for end in part.clone().filter(|&index| !is_plain(index)).chain([part.end]) {
        if end - start > longest.len() {
            longest = start..end;
        }
        start = end + 1;
    }
    if longest == part {
        visit(part, true);
    } else if splits == 0 || longest.len() < SHORTEST_RUN {
        visit(part, false);
    } else {
        for_each_run(part.start..longest.start, splits - 1, is_plain, visit);
        visit(longest.clone(), true);
        for_each_run(longest.end..part.end, splits - 1, is_plain, visit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_plain_runs_are_set_apart_and_the_order_is_kept() {
        let mut pieces = Vec::new();
        let is_plain = |index| ![20, 22, 100, 105].contains(&index);
        for_each_run(0..110, 2, &is_plain, &mut |part, is_plain| {
            pieces.extend((!part.is_empty()).then_some((part, is_plain)))
        });
        assert_eq!(pieces, [(0..20, true), (20..23, false), (23..100, true), (100..110, false)]);
    }
}
