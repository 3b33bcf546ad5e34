//! Bakes paintings into textures, and keeps the latest.

use glam::UVec2;

use super::gpu::Gpu;
use super::pipelines::{Program, Recording};
use super::print::Print;
use super::sprites::View;
use crate::scene::{Color, Painting, Rect};

/// A frame may use this many: a vista, and a landscape's sky and ground.
const IN_USE: usize = 3;
/// Older ones are dropped once all have this many pixels, which spares a page of previews from baking at each step.
const KEPT_PIXELS: u32 = 3_000_000;

/// All that decides the pixels of a baked painting.
#[derive(Clone, Copy, Debug)]
pub struct Commission {
    pub painting: Painting,
    pub seen: Rect,
    pub size: UVec2,
    pub brightness: f32,
}

impl PartialEq for Commission {
    fn eq(&self, other: &Self) -> bool {
        (self.painting.name, self.size, self.brightness) == (other.painting.name, other.size, other.brightness)
            && self.seen.min.abs_diff_eq(other.seen.min, 0.1)
            && self.seen.max.abs_diff_eq(other.seen.max, 0.1)
    }
}

pub struct Easel {
    pub format: wgpu::TextureFormat,
    /// The one that was last used comes first.
    baked: Vec<(Commission, Print)>,
}

impl Easel {
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self { format, baked: Vec::new() }
    }

    pub fn paint(&mut self, gpu: &Gpu, recording: &mut Recording<'_>, commission: Commission) -> Print {
        match self.baked.iter().position(|(known, _)| *known == commission) {
            Some(index) => self.baked[..=index].rotate_right(1),
            None => {
                let print = self.bake(gpu, recording, commission);
                self.baked.insert(0, (commission, print));
                self.make_room();
            }
        }
        self.baked[0].1.clone()
    }

    fn bake(&self, gpu: &Gpu, recording: &mut Recording<'_>, commission: Commission) -> Print {
        let Commission { painting, seen, size, brightness } = commission;
        let print = Print::new(gpu, recording.pipelines, gpu.canvas(size, self.format));
        let view = View::over(gpu, recording.pipelines, seen, size, brightness);
        recording.pass(&print.view, Color::BLACK).draw(Program::painting(painting), &view.bindings, 4, 1);
        print
    }

    fn make_room(&mut self) {
        let pixels = |baked: &[(Commission, Print)]| baked.iter().map(|(it, _)| it.size.element_product()).sum::<u32>();
        while self.baked.len() > IN_USE && pixels(&self.baked) > KEPT_PIXELS {
            self.baked.pop();
        }
    }
}
