//! A frame's landscape on the GPU. Only tiles that have changed are uploaded, and each part of the picture gets the
//! cheapest shader that draws it right: sky alone, ground alone, or the edge between them.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use super::gpu::Gpu;
use super::pipelines::{Pass, Pipelines, Program};
use super::sprites::{Instances, View};
use crate::scene::landscape::{AREA, COLUMNS, Landscape, ROWS, TILE, Tile};
use crate::scene::{Color, Frame, Rect, Sprite};

/// The side of the patches that are told apart. It is also the length of the straight pieces of the hills and strata.
const PATCH: usize = 16;
const PATCHES: usize = TILE / PATCH;
/// The rows of patches that the hills and the glow of the horizon reach into.
const HILLS: Range<usize> = 18..31;
/// How far the picture goes on beyond its area, so that a shake shows no gap.
const BLEED: f32 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Patch {
    #[default]
    Air,
    Edge,
    Deep,
}

/// Column by column.
type Patches = [[Patch; ROWS * PATCHES]; COLUMNS * PATCHES];

/// Mirrors `Palette` in `shaders/landscape.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Palette {
    colors: [[f32; 4]; 7],
    window: [f32; 4],
    corner: [f32; 4],
}

pub struct Scenery {
    texture: wgpu::Texture,
    palette: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    /// Holding a tile makes its owner copy it before a change, so one that is the same allocation has the same cells.
    seen: [Option<Arc<Tile>>; COLUMNS * ROWS],
    patches: Patches,
    /// In the order of [`Program::landscape`].
    parts: [Instances; 4],
    scratch: [Vec<Sprite>; 4],
}

impl Scenery {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, view: &View) -> Self {
        let texture = gpu.texture(AREA.size().as_uvec2(), wgpu::TextureFormat::Rg8Unorm, wgpu::TextureUsages::COPY_DST);
        let (palette, sampler) = (gpu.buffer(size_of::<Palette>(), wgpu::BufferUsages::UNIFORM), gpu.smooth_sampler());
        let resources = [
            view.buffer.as_entire_binding(),
            palette.as_entire_binding(),
            wgpu::BindingResource::TextureView(&texture.create_view(&Default::default())),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        let bindings = pipelines.bind(&pipelines.landscape_layout, &resources);
        let (parts, scratch) = Default::default();
        Self { texture, palette, bindings, seen: [const { None }; _], patches: [[Patch::Air; _]; _], parts, scratch }
    }

    /// Returns how many tiles had changed.
    pub fn upload(&mut self, gpu: &Gpu, frame: &Frame, landscape: &Landscape, view: &View) -> u32 {
        let mut changed = 0;
        for (index, tile) in landscape.tiles.iter().enumerate() {
            if !self.seen[index].replace(Arc::clone(tile)).is_some_and(|old| Arc::ptr_eq(&old, tile)) {
                self.upload_tile(gpu, [index % COLUMNS, index / COLUMNS], tile);
                changed += 1;
            }
        }
        let Landscape { sky, ridges, surface, earth, .. } = *landscape;
        let colors = [sky[0], sky[1], sky[2], ridges[0], ridges[1], surface, earth];
        let camera = frame.camera;
        let (center, half) = (camera.to_world(camera.window.center()), camera.window.size() * 0.5 / camera.scale);
        let palette = Palette {
            colors: colors.map(|color| color.0.map(|channel| f32::from(channel) / 255.0)),
            window: [center.x, center.y, half.x, half.y],
            corner: [camera.corner / camera.scale, view.pixels, 0.0, 0.0],
        };
        gpu.queue.write_buffer(&self.palette, 0, bytemuck::bytes_of(&palette));
        self.lay_out(frame);
        for (part, boxes) in self.parts.iter_mut().zip(&self.scratch) {
            part.upload(gpu, boxes);
        }
        changed
    }

    fn upload_tile(&mut self, gpu: &Gpu, [column, row]: [usize; 2], [depth, scorch]: &Tile) {
        let cells: [[u8; 2]; TILE * TILE] = std::array::from_fn(|at| [depth[at], scorch[at]]);
        let (side, origin) = (TILE as u32, wgpu::Origin3d { x: (column * TILE) as u32, y: (row * TILE) as u32, z: 0 });
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
            cells.as_flattened(),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(2 * side), rows_per_image: None },
            wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        );
        for (x, y) in (0..PATCHES * PATCHES).map(|n| (n % PATCHES, n / PATCHES)) {
            let mut patch =
                cells.chunks_exact(TILE).skip(y * PATCH).take(PATCH).flat_map(|line| &line[x * PATCH..][..PATCH]);
            self.patches[column * PATCHES + x][row * PATCHES + y] = if patch.clone().all(|&[depth, _]| depth <= 16) {
                Patch::Air
            } else if patch.all(|&[depth, scorch]| depth >= 180 && scorch == 0) {
                Patch::Deep
            } else {
                Patch::Edge
            };
        }
    }

    /// Joins the patches into boxes. Only the shaders for hills and edges can round the corners of a framed picture.
    fn lay_out(&mut self, frame: &Frame) {
        let framed = frame.camera.corner > 0.0;
        let is_open = |row: usize| !framed && !HILLS.contains(&row);
        let is_deep = |patch: Patch| !framed && patch == Patch::Deep;
        let [open, hills, edge, deep] = &mut self.scratch;
        join(&self.patches, true, open, |row, patch| patch != Patch::Deep && is_open(row));
        join(&self.patches, false, hills, |row, patch| patch != Patch::Deep && !is_open(row));
        join(&self.patches, !framed && !frame.is_rich(), edge, |_, patch| patch != Patch::Air && !is_deep(patch));
        join(&self.patches, !frame.is_rich(), deep, |_, patch| is_deep(patch));
    }

    pub fn draw_sky(&self, pass: &mut Pass<'_>, frame: &Frame, view: &View) {
        self.draw(0..2, pass, frame, view);
    }

    pub fn draw_ground(&self, pass: &mut Pass<'_>, frame: &Frame, view: &View) {
        self.draw(2..4, pass, frame, view);
    }

    fn draw(&self, parts: Range<usize>, pass: &mut Pass<'_>, frame: &Frame, view: &View) {
        for part in parts {
            self.parts[part].draw_with(pass, Program::landscape(frame)[part], view, &self.bindings);
        }
    }
}

/// Covers the patches that a part `takes`, given their row, with `boxes`. Wide ones cost a software driver less, but
/// will not do for a shader that bends a line at each column.
fn join(patches: &Patches, wide: bool, boxes: &mut Vec<Sprite>, takes: impl Fn(usize, Patch) -> bool) {
    boxes.clear();
    let (rows, mut last) = (if wide { PATCHES } else { ROWS * PATCHES }, Rect::default());
    for top in (0..ROWS * PATCHES).step_by(rows) {
        for (x, column) in patches.iter().enumerate() {
            let taken: ArrayVec<bool, { ROWS * PATCHES }> = (top..top + rows).map(|y| takes(y, column[y])).collect();
            let mut y = top;
            for run in taken.chunk_by(bool::eq) {
                let [min, max] = [(x, y), (x + 1, y + run.len())].map(|(x, y)| vec2(x as f32, y as f32) * PATCH as f32);
                let mut min = Vec2::select(min.cmpeq(AREA.min), min - BLEED, min);
                let max = Vec2::select(max.cmpeq(AREA.max), max + BLEED, max);
                y += run.len();
                if run[0] {
                    if wide && (last.max.x, last.min.y, last.max.y) == (min.x, min.y, max.y) {
                        boxes.pop();
                        min = last.min;
                    }
                    last = Rect { min, max };
                    boxes.push(Sprite::rect(last, Color::WHITE));
                }
            }
        }
    }
}
