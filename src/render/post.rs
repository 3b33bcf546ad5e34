//! The pictures between the sprites and the window, and the passes over them.

use glam::{UVec2, uvec2};

use super::gpu::Gpu;
use super::pipelines::{Pass, Pipelines, Program, Recording};
use crate::scene::{Color, Rect, Shock};

/// Bloom and light are soft, so they are this small whatever the window, and reach as far on every screen.
pub const SOFT_SIZE: UVec2 = uvec2(320, 180);
/// Mirrors `MAX_SHOCKS` in `shaders/post.wgsl`.
const MAX_SHOCKS: usize = 2;

/// A picture that one pass draws and a later one reads.
pub struct Canvas {
    pub view: wgpu::TextureView,
    pub size: UVec2,
    source: wgpu::BindGroup,
}

impl Canvas {
    /// Fills `area` of the pass's target, in pixels, with this picture as `program` makes it.
    pub fn paint(&self, pass: &mut Pass<'_>, program: Program, area: Rect) {
        cover(pass, program, &self.source, area);
    }

    /// Fills all of `other`.
    fn pass_to(&self, other: &Self, program: Program, recording: &mut Recording<'_>) {
        let whole = Rect { min: glam::Vec2::ZERO, max: other.size.as_vec2() };
        self.paint(&mut recording.pass(&other.view, Color::BLACK), program, whole);
    }

    /// `spare` must be of its size.
    pub fn blur(&self, spare: &Self, recording: &mut Recording<'_>) {
        self.pass_to(spare, Program::BLUR_ACROSS, recording);
        spare.pass_to(self, Program::BLUR_DOWN, recording);
    }
}

fn cover(pass: &mut Pass<'_>, program: Program, source: &wgpu::BindGroup, area: Rect) {
    let (size, whole) = (area.size(), pass.size.as_vec2());
    pass.clip(area);
    pass.raw.set_viewport(area.min.x, area.min.y, size.x, size.y, 0.0, 1.0);
    pass.draw(program, source, 3, 1);
    pass.raw.set_viewport(0.0, 0.0, whole.x, whole.y, 0.0, 1.0);
}

/// What Very high adds to the world.
pub struct Radiance {
    pub light: wgpu::TextureView,
    bloom: [Canvas; 2],
    sources: wgpu::BindGroup,
}

impl Radiance {
    /// Blurs what is bright in `world`.
    pub fn bloom(&self, recording: &mut Recording<'_>, world: &Canvas) {
        let [bloom, spare] = &self.bloom;
        world.pass_to(bloom, Program::BRIGHT, recording);
        bloom.blur(spare, recording);
    }

    /// Fills `area` with the world, lit, bloomed and bent by any shock waves.
    pub fn compose(&self, pass: &mut Pass<'_>, shocked: bool, area: Rect) {
        cover(pass, if shocked { Program::COMPOSE_SHOCKED } else { Program::COMPOSE }, &self.sources, area);
    }
}

/// Makes canvases, all in one format.
pub struct Post {
    format: wgpu::TextureFormat,
    sampler: wgpu::Sampler,
    shocks: wgpu::Buffer,
}

impl Post {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shocks = gpu.buffer(size_of::<[[f32; 4]; MAX_SHOCKS]>(), wgpu::BufferUsages::UNIFORM);
        Self { format, sampler: gpu.smooth_sampler(), shocks }
    }

    fn bind(&self, pipelines: &Pipelines, textures: [&wgpu::TextureView; 3]) -> wgpu::BindGroup {
        let [source, bloom, light] = textures.map(wgpu::BindingResource::TextureView);
        let sampler = wgpu::BindingResource::Sampler(&self.sampler);
        pipelines.bind(&pipelines.post_layout, &[sampler, source, bloom, light, self.shocks.as_entire_binding()])
    }

    pub fn canvas(&self, gpu: &Gpu, pipelines: &Pipelines, size: UVec2) -> Canvas {
        let view = gpu.canvas(size, self.format);
        Canvas { source: self.bind(pipelines, [&view; 3]), view, size }
    }

    pub fn radiance(&self, gpu: &Gpu, pipelines: &Pipelines, world: &Canvas) -> Radiance {
        let light = gpu.canvas(SOFT_SIZE, self.format);
        let bloom = [(); 2].map(|()| self.canvas(gpu, pipelines, SOFT_SIZE));
        Radiance { sources: self.bind(pipelines, [&world.view, &bloom[0].view, &light]), light, bloom }
    }

    /// Hands the strongest shock waves to the shader.
    pub fn set_shocks(&self, gpu: &Gpu, shocks: &[Shock]) {
        let mut waves = [[0.0_f32; 4]; MAX_SHOCKS];
        for shock in shocks {
            let weakest = waves.iter_mut().min_by(|one, other| one[3].total_cmp(&other[3]));
            if let Some(wave) = weakest.filter(|wave| wave[3] < shock.strength) {
                *wave = [shock.center.x, shock.center.y, shock.radius, shock.strength];
            }
        }
        gpu.queue.write_buffer(&self.shocks, 0, bytemuck::bytes_of(&waves));
    }
}
