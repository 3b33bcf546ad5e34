//! Baked pictures, and laying one on a target.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, uvec2, vec2};

use super::gpu::Gpu;
use super::pipelines::{Pass, Pipelines, Program};
use crate::scene::Rect;

/// Mirrors `Placing` in `shaders/print.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Uniform {
    corners: [[f32; 2]; 2],
    uv: [[f32; 2]; 2],
    half: [f32; 2],
    corner: f32,
    brightness: f32,
}

/// It can be laid in one place for each submission.
#[derive(Clone)]
pub struct Print {
    pub view: wgpu::TextureView,
    uniform: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

/// Where a print goes, in a target's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// Where all of it would be, and the part of the target that shows it.
    pub whole: Rect,
    pub window: Rect,
    pub corner: f32,
    pub brightness: f32,
}

impl Placing {
    pub fn over(area: Rect, corner: f32) -> Self {
        Self { whole: area, window: area, corner, brightness: 1.0 }
    }
}

impl Print {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, view: wgpu::TextureView) -> Self {
        let (uniform, sampler) = (gpu.buffer(size_of::<Uniform>(), wgpu::BufferUsages::UNIFORM), gpu.smooth_sampler());
        let resources = [
            uniform.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        Self { bindings: pipelines.bind(&pipelines.print_layout, &resources), view, uniform }
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.view.texture().width(), self.view.texture().height())
    }

    /// On a target of `size`.
    pub fn lay(&self, gpu: &Gpu, placing: Placing, size: Vec2) -> Laid {
        let Placing { whole, window, corner, brightness } = placing;
        let shown = whole.within(window).within(Rect { min: Vec2::ZERO, max: size });
        let uniform = Uniform {
            corners: [shown.min, shown.max].map(|pixel| (pixel / size * vec2(2.0, -2.0) + vec2(-1.0, 1.0)).into()),
            uv: [shown.min, shown.max].map(|pixel| ((pixel - whole.min) / whole.size()).into()),
            half: (shown.size() * 0.5).into(),
            corner,
            brightness,
        };
        gpu.queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&uniform));
        Laid { print: self.clone(), placing: Placing { window: shown, ..placing } }
    }
}

pub struct Laid {
    print: Print,
    placing: Placing,
}

impl Laid {
    fn program(&self) -> Program {
        match self.placing {
            Placing { corner: 0.0, brightness: 1.0, .. } => Program::SQUARE_PRINT,
            Placing { corner: 0.0, .. } => Program::DIMMED_PRINT,
            _ => Program::ROUNDED_PRINT,
        }
    }

    pub fn draw(&self, pass: &mut Pass<'_>) {
        pass.clip(self.placing.window.grown(1.0));
        pass.draw(self.program(), &self.print.bindings, 4, 1);
    }

    /// Whether copying its pixels to `target` would do for drawing it. A shake is then taken to the nearest pixel.
    pub fn can_copy_to(&self, target: &wgpu::Texture) -> bool {
        target.usage().contains(wgpu::TextureUsages::COPY_DST)
            && self.program() == Program::SQUARE_PRINT
            && self.placing.whole.size().abs_diff_eq(self.print.size().as_vec2(), 1.0)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.print.view == other.print.view && self.placing == other.placing
    }

    /// In pixels: where a copy is from, where it goes to, and its size.
    fn copied(&self) -> [UVec2; 3] {
        let Placing { whole, window, .. } = self.placing;
        let [corner, min, max] = [whole.min, window.min, window.max].map(Vec2::round);
        let from = (min - corner).as_uvec2();
        [from, min.as_uvec2(), (max - min).as_uvec2().min(self.print.size().saturating_sub(from))]
    }

    /// Whether a copy would fill all of `target`.
    pub fn covers(&self, target: &wgpu::Texture) -> bool {
        self.copied()[2] == uvec2(target.width(), target.height())
    }

    pub fn copy_to(&self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::Texture) {
        let [from, to, size] = self.copied();
        let origin = |at: UVec2| wgpu::Origin3d { x: at.x, y: at.y, z: 0 };
        encoder.copy_texture_to_texture(
            wgpu::TexelCopyTextureInfo { origin: origin(from), ..self.print.view.texture().as_image_copy() },
            wgpu::TexelCopyTextureInfo { origin: origin(to), ..target.as_image_copy() },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}
