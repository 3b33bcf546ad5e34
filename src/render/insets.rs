//! The other frames that a frame shows: each is drawn once into a texture, and kept while it is wanted.

use std::sync::Arc;

use glam::{UVec2, uvec2};

use super::gpu::Gpu;
use super::pipelines::{Pipelines, Recording};
use super::post::Post;
use super::print::Print;
use super::sprites::Sprites;
use super::world::{Target, World};
use crate::scene::{Frame, Layer, Rect, STAGE};

/// A haze is this small, so that one blur takes it well out of focus.
const HAZE_SIZE: UVec2 = uvec2(112, 63);

/// The parts of the renderer that draw a world. Each drawing is a submission of its own, since they share their buffers.
pub struct Workshop<'a> {
    pub gpu: &'a Gpu,
    pub pipelines: &'a mut Pipelines,
    pub post: &'a Post,
    pub sprites: &'a mut Sprites,
    pub world: &'a mut World,
}

impl Workshop<'_> {
    /// Fills a texture of `size` with what the frame's camera sees.
    fn draw(&mut self, frame: &Frame, size: UVec2, is_blurred: bool) -> Print {
        let Self { gpu, pipelines, post, sprites, world } = self;
        let canvas = post.canvas(gpu, pipelines, size);
        let (window, scale) = (frame.camera.window, size.as_vec2() / frame.camera.window.size());
        let stage = Rect { min: -window.min * scale, max: (STAGE.max - window.min) * scale };
        sprites.upload(gpu, frame);
        let mut recording = Recording::new(gpu, pipelines);
        let mut pass = world.draw(gpu, &mut recording, (frame, sprites), None, Target { view: &canvas.view, stage });
        sprites.draw_layer(&mut pass, frame, Layer::Front, &world.moving);
        drop(pass);
        if is_blurred {
            canvas.blur(&post.canvas(gpu, recording.pipelines, size), &mut recording);
        }
        recording.submit(gpu);
        Print::new(gpu, pipelines, canvas.view)
    }
}

struct Drawn {
    frame: Arc<Frame>,
    print: Print,
}

#[derive(Default)]
pub struct Insets {
    haze: Option<Drawn>,
    /// In the order of the last frame that had any, so that coming back to its page costs nothing.
    sharp: Vec<Drawn>,
}

impl Insets {
    /// Draws those of `frame` that are new, or have another size on `target`.
    pub fn update(&mut self, workshop: &mut Workshop<'_>, frame: &Frame, target: Target<'_>) {
        if let Some(haze) = &frame.haze
            && self.haze.as_ref().is_none_or(|drawn| !Arc::ptr_eq(&drawn.frame, haze))
        {
            self.haze = Some(Drawn { frame: haze.clone(), print: workshop.draw(haze, HAZE_SIZE, true) });
        }
        if frame.insets.is_empty() {
            return;
        }
        let known = std::mem::take(&mut self.sharp);
        for inset in &frame.insets {
            let size = target.pixels(inset.whole()).size().round().as_uvec2().max(UVec2::ONE);
            let kept = known.iter().find(|drawn| Arc::ptr_eq(&drawn.frame, &inset.frame) && drawn.print.size() == size);
            let print = kept.map_or_else(|| workshop.draw(&inset.frame, size, false), |drawn| drawn.print.clone());
            self.sharp.push(Drawn { frame: inset.frame.clone(), print });
        }
    }

    pub fn haze(&self, frame: &Frame) -> Option<&Print> {
        frame.haze.as_ref().and(self.haze.as_ref()).map(|drawn| &drawn.print)
    }

    pub fn prints(&self) -> impl Iterator<Item = &Print> {
        self.sharp.iter().map(|drawn| &drawn.print)
    }
}
