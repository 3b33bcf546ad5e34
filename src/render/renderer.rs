//! The passes of one frame.
//!
//! Passes over the whole picture are what a software driver pays for, so a frame has as few as it can: when the world
//! needs neither scaling nor post-processing, everything is drawn in one pass straight to the target.

use glam::{UVec2, Vec2};

use super::gpu::Gpu;
use super::insets::{Insets, Workshop};
use super::pipelines::{Pipelines, Program, Recording, TEXT_BINDINGS};
use super::post::{Canvas, Post, Radiance, SOFT_SIZE};
use super::print::Placing;
use super::sprites::{Instances, Sprites, View};
use super::text::Text;
use super::world::{Target, World};
use crate::scene::{Camera, Color, Frame, Layer, Quality, Rect, STAGE, Sprite, stage_in, theme};

/// The bars beside or above a stage that does not fill the window.
const BARS: Color = Color::hex(0x04060d);

/// What the last frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RenderStats {
    pub sprites: u32,
    pub draw_calls: u32,
    /// Strings that were not already shaped.
    pub shaped: u32,
    /// Tiles of ground that had to be uploaded.
    pub tiles: u32,
    /// The resolution that the world was drawn at.
    pub world: UVec2,
}

/// The resolution of the world on a stage of `stage` pixels. A render `scale` overrides the quality's choice.
pub fn world_size(quality: Quality, scale: Option<f32>, stage: UVec2) -> UVec2 {
    let lines = stage.y as f32;
    let scale = scale.unwrap_or(match quality {
        Quality::Low => (720.0 / lines).min(1.0),
        Quality::High => 1.0,
        Quality::VeryHigh => (2160.0 / lines).min(1.5),
    });
    (stage.as_vec2() * scale).round().as_uvec2().max(UVec2::ONE)
}

pub struct Renderer {
    pipelines: Pipelines,
    post: Post,
    sprites: Sprites,
    bars: Instances,
    text: Text,
    views: Views,
    world: World,
    insets: Insets,
    /// The world, when it is not drawn straight to the target.
    scaled: Option<Canvas>,
    radiance: Option<Radiance>,
    /// The whole picture, when the target encodes sRGB and so would blend differently.
    plain: Option<Canvas>,
}

struct Views {
    light: View,
    front: View,
    stage: View,
    window: View,
}

impl Renderer {
    /// A renderer for targets of `format`.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let format = format.remove_srgb_suffix();
        let mut pipelines = Pipelines::new(&gpu.device);
        let text = Text::new(gpu, format);
        pipelines.finish_new(TEXT_BINDINGS);
        let view = || View::new(gpu, &pipelines);
        Self {
            views: Views { light: view(), front: view(), stage: view(), window: view() },
            post: Post::new(gpu, format),
            sprites: Sprites::default(),
            bars: Instances::default(),
            text,
            world: World::new(gpu, &pipelines, format),
            insets: Insets::default(),
            scaled: None,
            radiance: None,
            plain: None,
            pipelines,
        }
    }

    /// Draws `frame` to `target` and submits the work.
    pub fn draw(&mut self, gpu: &Gpu, frame: &Frame, scale: Option<f32>, target: &wgpu::Texture) -> RenderStats {
        let size = UVec2::new(target.width(), target.height());
        let stage = stage_in(size.as_vec2());
        let world_size =
            world_size(frame.quality, scale, stage.size().as_uvec2()).min(UVec2::splat(gpu.largest_side()));
        let radiant = frame.quality == Quality::VeryHigh;
        let indirect = radiant || world_size != stage.size().as_uvec2();
        self.fit_canvases(gpu, indirect.then_some(world_size), radiant, target.format().is_srgb().then_some(size));
        let target = target.create_view(&Default::default());
        let view = self.plain.as_ref().map_or(&target, |plain| &plain.view).clone();
        let window = Target { view: &view, stage };
        let Self { pipelines, post, sprites, world, insets, .. } = self;
        insets.update(&mut Workshop { gpu, pipelines, post, sprites, world }, frame, window);
        self.upload(gpu, frame, stage, size.as_vec2());
        let shaped = self.text.prepare(gpu, frame, stage, size);

        let Self { pipelines, sprites, bars, text, views, world, insets, scaled, radiance, plain, .. } = self;
        let (mut recording, haze) = (Recording::new(gpu, pipelines), insets.haze(frame));
        let mut pass = match scaled {
            None => world.draw(gpu, &mut recording, (frame, sprites), haze, window),
            Some(scaled) => {
                let canvas = Target { view: &scaled.view, stage: whole(scaled.size.as_vec2()) };
                drop(world.draw(gpu, &mut recording, (frame, sprites), haze, canvas));
                if let Some(radiance) = radiance {
                    let mut light = recording.pass(&radiance.light, Color::BLACK);
                    sprites.draw_layer(&mut light, frame, Layer::Light, &views.light);
                    drop(light);
                    radiance.bloom(&mut recording, scaled);
                }
                let mut pass = recording.pass(&view, theme::BACKGROUND);
                match radiance {
                    Some(radiance) => radiance.compose(&mut pass, !frame.shocks.is_empty(), stage),
                    None => scaled.paint(&mut pass, Program::COPY, stage),
                }
                pass
            }
        };
        for layer in Layer::ALL {
            if layer == Layer::Page {
                for (inset, print) in frame.insets.iter().zip(insets.prints()) {
                    let placing = Placing::over(window.pixels(inset.area), inset.corner * window.scale().y);
                    print
                        .lay(gpu, Placing { whole: window.pixels(inset.whole()), ..placing }, window.size())
                        .draw(&mut pass);
                }
            }
            if layer >= Layer::Front {
                sprites.draw_layer(&mut pass, frame, layer, if layer.is_world() { &views.front } else { &views.stage });
            }
            text.draw(&mut pass, layer);
        }
        bars.draw(&mut pass, Program::fill(false), &views.window);
        drop(pass);
        if let Some(plain) = plain {
            plain.paint(&mut recording.pass(&target, Color::BLACK), Program::DECODE, whole(size.as_vec2()));
        }
        let draw_calls = recording.submit(gpu);
        let sprites = Layer::ALL.iter().map(|&layer| frame.sprites(layer).len() as u32).sum();
        RenderStats { sprites, draw_calls, shaped, tiles: world.tiles, world: world_size }
    }

    /// Keeps exactly the canvases that this frame needs, at the sizes given.
    fn fit_canvases(&mut self, gpu: &Gpu, world: Option<UVec2>, radiant: bool, plain: Option<UVec2>) {
        if self.scaled.as_ref().map(|canvas| canvas.size) != world || self.radiance.is_some() != radiant {
            self.scaled = world.map(|size| self.post.canvas(gpu, &self.pipelines, size));
            self.radiance =
                self.scaled.as_ref().filter(|_| radiant).map(|world| self.post.radiance(gpu, &self.pipelines, world));
        }
        if self.plain.as_ref().map(|canvas| canvas.size) != plain {
            self.plain = plain.map(|size| self.post.canvas(gpu, &self.pipelines, size));
        }
    }

    fn upload(&mut self, gpu: &Gpu, frame: &Frame, stage: Rect, size: Vec2) {
        self.sprites.upload(gpu, frame);
        let still = Camera::default();
        self.views.front.aim(gpu, &frame.camera, stage, size);
        self.views.stage.aim(gpu, &still, stage, size);
        if self.radiance.is_some() {
            self.views.light.aim(gpu, &frame.camera, whole(SOFT_SIZE.as_vec2()), SOFT_SIZE.as_vec2());
            self.post.set_shocks(gpu, &frame.shocks);
        }
        // The bars are given in pixels: this view's stage is one pixel to a unit, and reaches over the whole target.
        self.views.window.aim(gpu, &Camera { window: whole(size), ..still }, STAGE, size);
        let bars = if stage.size().x < size.x {
            [Rect { min: Vec2::ZERO, max: size.with_x(stage.min.x) }, Rect { min: Vec2::X * stage.max.x, max: size }]
        } else {
            [Rect { min: Vec2::ZERO, max: size.with_y(stage.min.y) }, Rect { min: Vec2::Y * stage.max.y, max: size }]
        };
        let bars = bars.map(|bar| Sprite::rect(bar, BARS));
        self.bars.upload(gpu, if stage.size() == size { &[] } else { &bars[..] });
    }
}

fn whole(size: Vec2) -> Rect {
    Rect { min: Vec2::ZERO, max: size }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn each_quality_has_its_resolution_unless_a_scale_is_set() {
        let lines = |scale, stage| Quality::ALL.map(|quality| world_size(quality, scale, stage).y);
        assert_eq!(lines(None, uvec2(800, 450)), [450, 450, 675]);
        assert_eq!(lines(None, uvec2(1920, 1080)), [720, 1080, 1620]);
        assert_eq!(lines(None, uvec2(3840, 2160)), [720, 2160, 2160]);
        assert_eq!(lines(Some(0.5), uvec2(1920, 1080)), [540; 3]);
    }
}
