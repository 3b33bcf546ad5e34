//! A frame's landscape on the GPU. It is baked into one picture, of which only the tiles that change are baked again.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use super::easel::{Commission, Easel};
use super::gpu::Gpu;
use super::pipelines::{Program, Recording};
use super::print::Print;
use super::sprites::{Instances, View};
use crate::scene::landscape::{AREA, COLUMNS, Cover, Landscape, ROWS, TILE, Tile};
use crate::scene::{Color, Rect, Sprite};

/// How far the picture goes on beyond its area, so that a shake shows no gap.
const BLEED: f32 = 15.0;
/// How far off a change of the cells can be seen. It covers the bleed too.
const REACH: f32 = 20.0;

/// Mirrors `Palette` in `shaders/landscape.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Palette([[f32; 4]; 3]);

impl Palette {
    fn new(Cover { color, thickness, blades, dye }: Cover, pixel: f32) -> Self {
        let [red, green, blue, _] = color.0.map(|channel| f32::from(channel) / 255.0);
        Self([[red, green, blue, thickness], [red, green, blue, dye], [blades, pixel, 0.0, 0.0]])
    }
}

/// The picture, with all that it is baked from besides the cells.
struct Baked {
    /// Its sky, its ground and what covers that.
    of: ([Commission; 2], Cover),
    print: Print,
    view: View,
    bindings: wgpu::BindGroup,
}

pub struct Ground {
    /// For each cell: its depth, its scorch, and its first depth.
    cells: wgpu::Texture,
    /// Each tile, and what it first was. Holding a tile makes its owner copy it before a change, so one that is the same
    /// allocation has the same cells.
    seen: [Option<[Arc<Tile>; 2]>; COLUMNS * ROWS],
    baked: Option<Baked>,
    /// What has to be baked again.
    stale: Vec<Sprite>,
    boxes: Instances,
}

impl Ground {
    pub fn new(gpu: &Gpu) -> Self {
        let cells = gpu.texture(AREA.size().as_uvec2(), wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureUsages::COPY_DST);
        Self { cells, seen: [const { None }; _], baked: None, stale: Vec::new(), boxes: Instances::default() }
    }

    /// Takes in the tiles that have changed, and returns how many did.
    pub fn upload(&mut self, gpu: &Gpu, landscape: &Landscape) -> u32 {
        let mut count = 0;
        for row in 0..ROWS {
            let changed: [bool; COLUMNS] =
                std::array::from_fn(|column| self.upload_tile(gpu, landscape, [column, row]));
            let mut column = 0;
            for run in changed.chunk_by(bool::eq) {
                if run[0] {
                    let corner = |column: usize, row: usize| vec2(column as f32, row as f32) * TILE as f32;
                    let area = Rect { min: corner(column, row), max: corner(column + run.len(), row + 1) };
                    self.stale.push(Sprite::rect(area.grown(REACH), Color::WHITE));
                    count += run.len() as u32;
                }
                column += run.len();
            }
        }
        count
    }

    /// Returns whether it had changed.
    fn upload_tile(&mut self, gpu: &Gpu, landscape: &Landscape, [column, row]: [usize; 2]) -> bool {
        let index = row * COLUMNS + column;
        let (now, first) = (&landscape.tiles[index], &landscape.first[index]);
        if self.seen[index].as_ref().is_some_and(|seen| Arc::ptr_eq(&seen[0], now) && Arc::ptr_eq(&seen[1], first)) {
            return false;
        }
        self.seen[index] = Some([now, first].map(Arc::clone));
        let cells: [[u8; 4]; TILE * TILE] = std::array::from_fn(|at| [now[0][at], now[1][at], first[0][at], 0]);
        let (side, origin) = (TILE as u32, wgpu::Origin3d { x: (column * TILE) as u32, y: (row * TILE) as u32, z: 0 });
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..self.cells.as_image_copy() },
            cells.as_flattened(),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * side), rows_per_image: None },
            wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        );
        true
    }

    /// Brings the picture up to date, with so many `pixels` to a unit. Returns it, and the part of the world that it shows.
    pub fn bake(
        &mut self,
        gpu: &Gpu,
        recording: &mut Recording<'_>,
        easel: &mut Easel,
        landscape: &Landscape,
        pixels: Vec2,
    ) -> (&Print, Rect) {
        // The area and the bleed are each of whole pixels, so that at rest every pixel lands on one of the target's.
        let (inner, margin) = ((AREA.size() * pixels).round().max(Vec2::ONE), (pixels * BLEED).floor());
        let bleed = margin * AREA.size() / inner;
        let (seen, size) = (Rect { min: AREA.min - bleed, max: AREA.max + bleed }, (inner + 2.0 * margin).as_uvec2());
        let paintings = [(landscape.sky, landscape.sky_brightness), (landscape.ground, 1.0)]
            .map(|(painting, brightness)| Commission { painting, seen, size, brightness });
        let of = (paintings, landscape.cover);
        let kept = self.baked.take().filter(|baked| baked.of == of);
        let stale: f32 = self.stale.iter().map(|area| 4.0 * area.half[0] * area.half[1]).sum();
        if kept.is_none() || stale > seen.size().element_product() {
            self.stale.clear();
            self.stale.push(Sprite::rect(seen, Color::WHITE));
        }
        let baked = self.baked.insert(kept.unwrap_or_else(|| Baked::new(gpu, recording, easel, &self.cells, of)));
        if !self.stale.is_empty() {
            self.boxes.upload(gpu, &self.stale);
            self.stale.clear();
            self.boxes.draw_with(
                &mut recording.pass_over(&baked.print.view),
                Program::LANDSCAPE,
                &baked.view,
                &baked.bindings,
            );
        }
        (&baked.print, seen)
    }
}

impl Baked {
    fn new(
        gpu: &Gpu,
        recording: &mut Recording<'_>,
        easel: &mut Easel,
        cells: &wgpu::Texture,
        of: ([Commission; 2], Cover),
    ) -> Self {
        let ([Commission { seen, size, .. }, _], cover) = of;
        let [sky, ground] = of.0.map(|commission| easel.paint(gpu, recording, commission));
        let pipelines = &*recording.pipelines;
        let view = View::over(gpu, pipelines, seen, size, 1.0);
        let palette = gpu.buffer(size_of::<Palette>(), wgpu::BufferUsages::UNIFORM);
        gpu.queue.write_buffer(&palette, 0, bytemuck::bytes_of(&Palette::new(cover, seen.size().y / size.y as f32)));
        let resources = [
            view.buffer.as_entire_binding(),
            palette.as_entire_binding(),
            wgpu::BindingResource::TextureView(&cells.create_view(&Default::default())),
            wgpu::BindingResource::TextureView(&sky.view),
            wgpu::BindingResource::TextureView(&ground.view),
            wgpu::BindingResource::Sampler(&gpu.smooth_sampler()),
        ];
        let bindings = pipelines.bind(&pipelines.landscape_layout, &resources);
        Self { of, print: Print::new(gpu, pipelines, gpu.canvas(size, easel.format)), view, bindings }
    }
}
