//! Whole frames of a busy moment at 1280×720, waiting for the adapter, beside one textured full-screen pass.

use crate::turns;
use carom::cli::bench::busy_moment;
use carom::games;
use carom::input::Devices;
use carom::profile::{Profile, Scope};
use carom::render::Offscreen;
use carom::scene::{Frame, Quality, STAGE};
use carom::sim::Workers;
use criterion::Criterion;

const YARDSTICK: &str = "
    @group(0) @binding(0) var picture: texture_2d<f32>;
    @group(0) @binding(1) var smoothly: sampler;
    struct Point { @builtin(position) position: vec4f, @location(0) uv: vec2f }
    @vertex fn vs(@builtin(vertex_index) index: u32) -> Point {
        let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
        return Point(vec4f(uv * 2.0 - 1.0, 0.0, 1.0), uv);
    }
    @fragment fn fs(in: Point) -> @location(0) vec4f { return textureSample(picture, smoothly, in.uv); }";

/// Returns a function that covers the target with a texture of its own size, and waits for that.
fn textured_pass(offscreen: &Offscreen) -> impl Fn() {
    let (gpu, target) = (offscreen.gpu(), offscreen.target());
    let source = wgpu::ShaderSource::Wgsl(YARDSTICK.into());
    let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers: &[] },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target.format().into())],
        }),
        multiview_mask: None,
        cache: None,
    });
    let picture = gpu.canvas(STAGE.size().as_uvec2(), target.format());
    let sampler = gpu.smooth_sampler();
    let bindings = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&picture) },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
        ],
    });
    let view = target.create_view(&Default::default());
    move || {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let attachment = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &bindings, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        gpu.finish().unwrap();
    }
}

pub fn bench(criterion: &mut Criterion) {
    let (mut offscreen, mut frame) = (Offscreen::new(STAGE.size().as_uvec2()).unwrap(), Frame::default());
    let (profile, devices) = (Profile::transient(&games::ALL), Devices::default());
    let canvas = Offscreen::new(STAGE.size().as_uvec2()).unwrap();
    let yardstick = textured_pass(&canvas);
    let campaign = ("campaign", games::ALL[0], &[("mode", "campaign"), ("level", "24")][..]);
    let boss = ("boss", games::ALL[0], &[("mode", "adventure"), ("level", "24")][..]);
    let party =
        [("preset", "party"), ("players", "8"), ("turns", "together"), ("arms", "deal"), ("level", "archipelago")];
    let party = ("party", games::ALL.find("tanks").unwrap(), &party[..]);
    for (name, game, pairs) in games::ALL.iter().map(|&game| (game.id, game, &[][..])).chain([campaign, boss, party]) {
        let (mut running, hud) = (busy_moment(game, pairs, 1).unwrap(), profile.hud(Scope::Game(game), &devices));
        running.run_until(running.ticks() + 30, &Workers::default());
        for quality in Quality::ALL {
            let draw = || {
                frame.begin(quality, false);
                running.draw(&mut frame, 0.5);
                running.draw_hud(&mut frame, &hud);
                offscreen.draw(&frame, None).unwrap();
            };
            let name = format!("frame/{name} {} against a textured pass", quality.word());
            turns::compare(criterion, &name, draw, &yardstick);
        }
    }
}
