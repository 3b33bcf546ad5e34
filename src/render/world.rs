//! A frame's world on one target: what is baked behind it, and its sprites up to the effects.

use glam::{Vec2, uvec2};

use super::easel::{Commission, Easel};
use super::gpu::Gpu;
use super::landscape::Ground;
use super::pipelines::{Pass, Pipelines, Recording};
use super::plate::{Plate, copy_onto_background};
use super::print::{Laid, Placing, Print};
use super::sprites::{Sprites, View};
use crate::scene::landscape::AREA;
use crate::scene::{Camera, Frame, Layer, Rect, STAGE, theme};

/// Nothing is baked with more pixels to a unit than this, which is that of a 4K screen.
const FINEST: f32 = 3.0;
/// How much is left of a haze's colours.
const HAZE_BRIGHTNESS: f32 = 0.3;

/// A texture to draw on, and the pixels of it that the stage covers.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub stage: Rect,
}

impl Target<'_> {
    pub fn size(self) -> Vec2 {
        uvec2(self.view.texture().width(), self.view.texture().height()).as_vec2()
    }

    /// How many pixels make a unit of the stage.
    pub fn scale(self) -> Vec2 {
        self.stage.size() / STAGE.size()
    }

    pub fn pixels(self, area: Rect) -> Rect {
        Rect { min: self.stage.min + area.min * self.scale(), max: self.stage.min + area.max * self.scale() }
    }
}

pub struct World {
    easel: Easel,
    /// Made when a landscape is first drawn.
    ground: Option<Ground>,
    plate: Plate,
    still: View,
    pub moving: View,
    /// How many tiles of the last landscape had changed.
    pub tiles: u32,
}

impl World {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, format: wgpu::TextureFormat) -> Self {
        let [still, moving] = [(); 2].map(|()| View::new(gpu, pipelines));
        Self { easel: Easel::new(format), ground: None, plate: Plate::default(), still, moving, tiles: 0 }
    }

    /// Draws the world over `haze`, and returns the pass for whatever goes on top. `sprites` must hold the frame's.
    pub fn draw<'a>(
        &mut self,
        gpu: &Gpu,
        recording: &'a mut Recording<'_>,
        (frame, sprites): (&Frame, &Sprites),
        haze: Option<&Print>,
        target: Target<'_>,
    ) -> Pass<'a> {
        self.still.aim(gpu, &Camera::default(), target.stage, target.size());
        self.moving.aim(gpu, &frame.camera, target.stage, target.size());
        let dimmed = Placing { brightness: HAZE_BRIGHTNESS, ..Placing::over(target.stage, 0.0) };
        let haze = haze.map(|haze| haze.lay(gpu, dimmed, target.size()));
        let mut baked =
            [self.lay_vista(gpu, recording, frame, target), self.lay_landscape(gpu, recording, frame, target)];

        let (texture, is_bare) = (target.view.texture(), haze.is_none() && frame.backdrops.is_empty());
        let background = frame.background.unwrap_or(theme::BACKGROUND);
        let has_vista = baked[0].is_some();
        let hindmost = baked.iter_mut().find(|laid| laid.is_some());
        let mut pass = match hindmost.and_then(|laid| laid.take_if(|laid| is_bare && laid.can_copy_to(texture))) {
            Some(laid) if has_vista => {
                self.plate.press(gpu, recording, laid, background, target.view);
                recording.pass_over(target.view)
            }
            Some(laid) => {
                copy_onto_background(recording, &laid, background, target.view);
                recording.pass_over(target.view)
            }
            None => recording.pass(target.view, background),
        };
        if let Some(haze) = haze {
            haze.draw(&mut pass);
        }
        sprites.draw_backdrops(&mut pass, &self.still);
        for laid in baked.iter().flatten() {
            laid.draw(&mut pass);
        }
        for layer in [Layer::Decor, Layer::Tiles, Layer::Glow, Layer::Bodies, Layer::Effects] {
            sprites.draw_layer(&mut pass, frame, layer, &self.moving);
        }
        pass
    }

    fn lay_vista(
        &mut self,
        gpu: &Gpu,
        recording: &mut Recording<'_>,
        frame: &Frame,
        target: Target<'_>,
    ) -> Option<Laid> {
        let vista = frame.vista?;
        let area = target.pixels(vista.area);
        let size = area.size().min(vista.seen.size() * FINEST).round().as_uvec2();
        let size = size.clamp(uvec2(1, 1), uvec2(gpu.largest_side(), gpu.largest_side()));
        let commission = Commission { painting: vista.painting, seen: vista.seen, size, brightness: vista.brightness };
        let placing = Placing::over(area, vista.corner * target.scale().y);
        Some(self.easel.paint(gpu, recording, commission).lay(gpu, placing, target.size()))
    }

    fn lay_landscape(
        &mut self,
        gpu: &Gpu,
        recording: &mut Recording<'_>,
        frame: &Frame,
        target: Target<'_>,
    ) -> Option<Laid> {
        self.tiles = 0;
        let (landscape, camera) = (frame.landscape.as_ref()?, frame.camera);
        let ground = self.ground.get_or_insert_with(|| Ground::new(gpu));
        self.tiles = ground.upload(gpu, landscape);
        // Rounding takes off what a zoom leaves in the last bits of the scale.
        let usual_scale = (camera.scale / camera.zoom * 4096.0).round() / 4096.0;
        let finest = FINEST.min(0.95 * gpu.largest_side() as f32 / AREA.size().x);
        let pixels = (target.scale() * usual_scale).min(Vec2::splat(finest));
        let (print, seen) = ground.bake(gpu, recording, &mut self.easel, landscape, pixels);
        let whole = target.pixels(camera.area_on_stage(seen));
        let placing =
            Placing { whole, ..Placing::over(target.pixels(camera.window), camera.corner * target.scale().y) };
        Some(print.lay(gpu, placing, target.size()))
    }
}
