//! The shader variants, each compiled when it is first needed.

use std::collections::HashMap;

use super::gpu::Gpu;
use crate::scene::{Color, Painting, Quality, Rect};

const VIEW_SOURCE: &str = include_str!("../../shaders/view.wgsl");
const NOISE_SOURCE: &str = include_str!("../../shaders/noise.wgsl");
const SPRITE_SOURCE: &[&str] = &[VIEW_SOURCE, include_str!("../../shaders/sprite.wgsl")];
const BACKDROP_SOURCE: &[&str] = &[VIEW_SOURCE, include_str!("../../shaders/backdrop.wgsl")];
const LANDSCAPE_SOURCE: &[&str] = &[VIEW_SOURCE, NOISE_SOURCE, include_str!("../../shaders/landscape.wgsl")];
const PAINT_SOURCE: &[&str] = &[VIEW_SOURCE, NOISE_SOURCE, include_str!("../../shaders/paint.wgsl")];
const PRINT_SOURCE: &[&str] = &[VIEW_SOURCE, include_str!("../../shaders/print.wgsl")];
const POST_SOURCE: &[&str] = &[include_str!("../../shaders/post.wgsl")];

/// The size of an instance of either kind, sprite or backdrop.
pub const INSTANCE_SIZE: usize = 32;
const INSTANCE: [wgpu::VertexAttribute; 5] =
    wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32, 2 => Unorm8x4, 3 => Uint8x4, 4 => Unorm8x4];

const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};
const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
const SAMPLER: wgpu::BindingType = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
const POST_BINDINGS: &[wgpu::BindingType] = &[SAMPLER, TEXTURE, TEXTURE, TEXTURE, UNIFORM];
const LANDSCAPE_BINDINGS: &[wgpu::BindingType] = &[UNIFORM, UNIFORM, TEXTURE, TEXTURE, TEXTURE, SAMPLER];
const PRINT_BINDINGS: &[wgpu::BindingType] = &[UNIFORM, TEXTURE, SAMPLER];
/// glyphon's two atlases.
pub const TEXT_BINDINGS: &[wgpu::BindingType] = &[TEXTURE, TEXTURE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shader {
    Sprite,
    Plain,
    Fill,
    Backdrop,
    Landscape,
    /// The name and the source of a painting.
    Paint(&'static str, &'static str),
    Print,
    Post,
}

/// A fragment shader, and whether it blends with what is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    shader: Shader,
    entry: &'static str,
    blends: bool,
}

impl Program {
    pub const SQUARE_BACKDROP: Self = Self { shader: Shader::Backdrop, entry: "fs_square", blends: false };
    pub const ROUNDED_BACKDROP: Self = Self { shader: Shader::Backdrop, entry: "fs_rounded", blends: true };
    pub const PLAIN: Self = Self { shader: Shader::Plain, entry: "fs_plain", blends: true };
    pub const LANDSCAPE: Self = Self { shader: Shader::Landscape, entry: "fs_landscape", blends: false };
    pub const SQUARE_PRINT: Self = Self { shader: Shader::Print, entry: "fs_square", blends: false };
    pub const ROUNDED_PRINT: Self = Self { shader: Shader::Print, entry: "fs_rounded", blends: true };
    pub const DIMMED_PRINT: Self = Self { shader: Shader::Print, entry: "fs_dimmed", blends: false };
    pub const COPY: Self = Self::post("fs_copy");
    pub const DECODE: Self = Self::post("fs_decode");
    pub const BRIGHT: Self = Self::post("fs_bright");
    pub const BLUR_ACROSS: Self = Self::post("fs_blur_across");
    pub const BLUR_DOWN: Self = Self::post("fs_blur_down");
    pub const COMPOSE: Self = Self::post("fs_compose");
    pub const COMPOSE_SHOCKED: Self = Self::post("fs_compose_shocked");

    const fn post(entry: &'static str) -> Self {
        Self { shader: Shader::Post, entry, blends: false }
    }

    pub const fn painting(Painting { name, source }: Painting) -> Self {
        Self { shader: Shader::Paint(name, source), entry: "fs_paint", blends: false }
    }

    pub const fn fill(blends: bool) -> Self {
        Self { shader: Shader::Fill, entry: "fs_fill", blends }
    }

    pub const fn sprites(quality: Quality) -> Self {
        Self { shader: Shader::Sprite, entry: ["fs_flat", "fs_shaded", "fs_polished"][quality as usize], blends: true }
    }
}

pub struct Pipelines {
    device: wgpu::Device,
    pub view_layout: wgpu::BindGroupLayout,
    pub post_layout: wgpu::BindGroupLayout,
    pub landscape_layout: wgpu::BindGroupLayout,
    pub print_layout: wgpu::BindGroupLayout,
    modules: HashMap<Shader, wgpu::ShaderModule>,
    compiled: HashMap<(Program, wgpu::TextureFormat), wgpu::RenderPipeline>,
    #[cfg(any(windows, target_os = "linux"))]
    slots: super::opengl::Slots,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let layout = |visibility, types: &[wgpu::BindingType]| {
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        Self {
            device: device.clone(),
            view_layout: layout(wgpu::ShaderStages::VERTEX, &[UNIFORM]),
            post_layout: layout(wgpu::ShaderStages::FRAGMENT, POST_BINDINGS),
            landscape_layout: layout(wgpu::ShaderStages::VERTEX_FRAGMENT, LANDSCAPE_BINDINGS),
            print_layout: layout(wgpu::ShaderStages::VERTEX_FRAGMENT, PRINT_BINDINGS),
            modules: HashMap::new(),
            compiled: HashMap::new(),
            #[cfg(any(windows, target_os = "linux"))]
            slots: Default::default(),
        }
    }

    pub fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource<'_>]) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    pub fn get(&mut self, program: Program, format: wgpu::TextureFormat) -> &wgpu::RenderPipeline {
        if !self.compiled.contains_key(&(program, format)) {
            let pipeline = self.compile(program, format);
            self.compiled.insert((program, format), pipeline);
            self.finish_new(match program.shader {
                Shader::Post => POST_BINDINGS,
                Shader::Landscape => LANDSCAPE_BINDINGS,
                Shader::Print => PRINT_BINDINGS,
                Shader::Sprite | Shader::Plain | Shader::Fill | Shader::Backdrop | Shader::Paint(..) => &[UNIFORM],
            });
        }
        &self.compiled[&(program, format)]
    }

    /// Must follow the making of any pipeline, with its bindings.
    pub fn finish_new(&mut self, _bindings: &[wgpu::BindingType]) {
        #[cfg(any(windows, target_os = "linux"))]
        self.slots.assign(&self.device, _bindings);
    }

    fn compile(&mut self, program: Program, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
        let Self { device, view_layout, post_layout, landscape_layout, print_layout, modules, .. } = self;
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: INSTANCE_SIZE as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &INSTANCE,
        })];
        let (source, vertex, bindings, buffers) = match program.shader {
            Shader::Sprite => (SPRITE_SOURCE, "vs_sprite", &*view_layout, &instances[..]),
            Shader::Plain => (SPRITE_SOURCE, "vs_plain", &*view_layout, &instances[..]),
            Shader::Fill => (SPRITE_SOURCE, "vs_fill", &*view_layout, &instances[..]),
            Shader::Backdrop => (BACKDROP_SOURCE, "vs_backdrop", &*view_layout, &instances[..]),
            Shader::Landscape => (LANDSCAPE_SOURCE, "vs_landscape", &*landscape_layout, &instances[..]),
            Shader::Paint(..) => (PAINT_SOURCE, "vs_paint", &*view_layout, &[][..]),
            Shader::Print => (PRINT_SOURCE, "vs_print", &*print_layout, &[][..]),
            Shader::Post => (POST_SOURCE, "vs_cover", &*post_layout, &[][..]),
        };
        let module = &*modules.entry(program.shader).or_insert_with(|| {
            let mut source = source.concat();
            // It only saves a division for each pixel, and OpenGL ES lacks it.
            if device.adapter_info().backend == wgpu::Backend::Gl {
                source = source.replace("@interpolate(linear)", "");
            }
            if let Shader::Paint(name, own) = program.shader {
                source += &format!("{own}fn painted(p: vec2f) -> vec3f {{ return {name}(p); }}");
            }
            device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &[Some(bindings)],
            immediate_size: 0,
        });
        let blend = program.blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(program.entry),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers,
            },
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(program.entry),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// A render pass that picks its pipelines by program, and counts its draw calls.
pub struct Pass<'a> {
    pub raw: wgpu::RenderPass<'a>,
    pub size: glam::UVec2,
    format: wgpu::TextureFormat,
    pipelines: &'a mut Pipelines,
    draw_calls: &'a mut u32,
}

/// The commands of one frame.
pub struct Recording<'a> {
    pub encoder: wgpu::CommandEncoder,
    pub pipelines: &'a mut Pipelines,
    pub draw_calls: u32,
}

impl<'a> Recording<'a> {
    pub fn new(gpu: &Gpu, pipelines: &'a mut Pipelines) -> Self {
        Self { encoder: gpu.device.create_command_encoder(&Default::default()), pipelines, draw_calls: 0 }
    }

    /// Returns its draw calls.
    pub fn submit(self, gpu: &Gpu) -> u32 {
        gpu.queue.submit([self.encoder.finish()]);
        self.draw_calls
    }

    /// Starts a pass on `target`, cleared to `clear`.
    pub fn pass(&mut self, target: &wgpu::TextureView, clear: Color) -> Pass<'_> {
        let [r, g, b, a] = clear.0.map(|channel| f64::from(channel) / 255.0);
        self.begin(target, wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }))
    }

    /// Starts a pass over what `target` already holds.
    pub fn pass_over(&mut self, target: &wgpu::TextureView) -> Pass<'_> {
        self.begin(target, wgpu::LoadOp::Load)
    }

    fn begin(&mut self, target: &wgpu::TextureView, load: wgpu::LoadOp<wgpu::Color>) -> Pass<'_> {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let raw = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        let texture = target.texture();
        let size = glam::uvec2(texture.width(), texture.height());
        Pass { raw, size, format: texture.format(), pipelines: self.pipelines, draw_calls: &mut self.draw_calls }
    }
}

impl Pass<'_> {
    pub fn draw(&mut self, program: Program, bindings: &wgpu::BindGroup, vertices: u32, instances: u32) {
        self.raw.set_pipeline(self.pipelines.get(program, self.format));
        self.raw.set_bind_group(0, bindings, &[]);
        self.raw.draw(0..vertices, 0..instances);
        self.count_draw_call();
    }

    pub fn count_draw_call(&mut self) {
        *self.draw_calls += 1;
    }

    /// Keeps later drawing inside `area`, in pixels.
    pub fn clip(&mut self, area: Rect) {
        let [min, max] = [area.min, area.max].map(|corner| corner.round().as_uvec2().min(self.size));
        let size = max.saturating_sub(min);
        self.raw.set_scissor_rect(min.x, min.y, size.x, size.y);
    }
}
