//! Text through glyphon. A string is shaped once, at one size, and kept for as long as it stays on screen.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use glam::{UVec2, Vec2};
use glyphon::{Buffer, ColorMode, FontSystem, TextArea, TextBounds};

use super::gpu::Gpu;
use super::pipelines::Pass;
use crate::scene::shaping::{self, SHAPED_SIZE};
use crate::scene::{Frame, Layer, Rect, STAGE, Style, theme};

/// The height of Noto Sans's capitals, as a share of its size. A label's anchor is at half of it.
const CAP_HEIGHT: f32 = 0.714;
/// How many frames a string is kept after it was last drawn.
const KEEP_FRAMES: u64 = 120;
/// The layers that text is drawn after. Text in any other goes with the next of these.
pub const TEXT_LAYERS: [Layer; 4] = [Layer::Light, Layer::Hud, Layer::Page, Layer::Top];

struct Shaped {
    buffer: Buffer,
    width: f32,
    baseline: f32,
    last_drawn: u64,
}

pub struct Text {
    fonts: FontSystem,
    glyphs: glyphon::SwashCache,
    atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    /// One for each of the `TEXT_LAYERS`, and whether it has anything to draw.
    renderers: [(glyphon::TextRenderer, bool); TEXT_LAYERS.len()],
    hasher: RandomState,
    shaped: HashMap<u64, Shaped>,
    frames: u64,
}

impl Text {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        let mut atlas = glyphon::TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, format, ColorMode::Web);
        let renderers =
            TEXT_LAYERS.map(|_| (glyphon::TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None), false));
        Self {
            fonts: shaping::fonts(),
            glyphs: glyphon::SwashCache::new(),
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            atlas,
            renderers,
            hasher: RandomState::new(),
            shaped: HashMap::new(),
            frames: 0,
        }
    }

    /// Lays out the frame's text on a stage that covers the pixels `stage`. Returns how many strings had to be shaped.
    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, stage: Rect, size: UVec2) -> u32 {
        let Self { fonts, glyphs, atlas, viewport, renderers, hasher, shaped, frames } = self;
        *frames += 1;
        atlas.trim();
        shaped.retain(|_, line| *frames - line.last_drawn < KEEP_FRAMES);
        viewport.update(&gpu.queue, glyphon::Resolution { width: size.x, height: size.y });

        let key =
            |text: &str, style: Style| hasher.hash_one((text, style.bold, style.slanted, style.tracking.to_bits()));
        let known = shaped.len();
        for (label, text) in frame.labels() {
            shaped.entry(key(text, label.style)).or_insert_with(|| shape(fonts, text, label.style)).last_drawn =
                *frames;
        }

        let pixels = stage.size().y / STAGE.size().y;
        for (&layer, (renderer, in_use)) in TEXT_LAYERS.iter().zip(renderers) {
            let window = if layer.is_world() { frame.camera.window } else { STAGE };
            let [min, max] = [window.min, window.max].map(|corner| (stage.min + corner * pixels).round().as_ivec2());
            let bounds = TextBounds { left: min.x, top: min.y, right: max.x, bottom: max.y };
            let belongs = |own: Layer| TEXT_LAYERS.into_iter().find(|&next| own <= next) == Some(layer);
            let mut areas = frame
                .labels()
                .filter(|(label, _)| belongs(label.layer))
                .flat_map(|(label, text)| {
                    let (style, line) = (label.style, &shaped[&key(text, label.style)]);
                    let scale = style.size * pixels / SHAPED_SIZE;
                    let anchor = stage.min + label.anchor * pixels;
                    let [red, green, blue, alpha] = style.color.0;
                    let face = TextArea {
                        buffer: &line.buffer,
                        left: (anchor.x - line.width * scale * style.align.share()).round(),
                        top: (anchor.y + CAP_HEIGHT * SHAPED_SIZE * scale * 0.5).round()
                            - (line.baseline * scale).round(),
                        scale,
                        bounds,
                        default_color: glyphon::Color::rgba(red, green, blue, alpha),
                        custom_glyphs: &[],
                    };
                    outline(face.clone(), style, pixels, frame.is_rich()).chain([face])
                })
                .peekable();
            *in_use = areas.peek().is_some();
            if *in_use
                && let Err(error) = renderer.prepare(&gpu.device, &gpu.queue, fonts, atlas, viewport, areas, glyphs)
            {
                log::warn!("some text was left out of a frame: {error}");
                *in_use = false;
            }
        }
        (shaped.len() - known) as u32
    }

    /// Draws the text that goes after `layer`, if any does.
    pub fn draw(&self, pass: &mut Pass<'_>, layer: Layer) {
        let place = TEXT_LAYERS.iter().position(|&known| known == layer);
        if let Some((renderer, true)) = place.map(|place| &self.renderers[place]) {
            pass.raw.set_scissor_rect(0, 0, pass.size.x, pass.size.y);
            match renderer.render(&self.atlas, &self.viewport, &mut pass.raw) {
                Ok(()) => pass.count_draw_call(),
                Err(error) => log::warn!("some text was left out of a frame: {error}"),
            }
        }
    }
}

/// The dark copies that go under outlined text. A small one makes do with fewer, and Low with one at each side.
fn outline(face: TextArea<'_>, style: Style, pixels: f32, is_rich: bool) -> impl Iterator<Item = TextArea<'_>> {
    let width = (0.06 * style.size * pixels).max(1.0);
    let count = match style.outlined {
        false => 0,
        true if !is_rich => 2,
        true if width < 2.0 => 4,
        true => 8,
    };
    // The copies overlap, so they must fade sooner than the face.
    let opacity = f32::from(style.color.0[3]) / 255.0;
    let [red, green, blue, alpha] = theme::BACKGROUND.faded(opacity * opacity).0;
    (0..count).map(move |n| {
        let turns = if count == 2 { 0.125 + 0.5 * n as f32 } else { (n as f32 + 0.5) / count as f32 };
        let shift = (Vec2::from_angle(std::f32::consts::TAU * turns) * width).round();
        let default_color = glyphon::Color::rgba(red, green, blue, alpha);
        TextArea { left: face.left + shift.x, top: face.top + shift.y, default_color, ..face.clone() }
    })
}

fn shape(fonts: &mut FontSystem, text: &str, style: Style) -> Shaped {
    let buffer = shaping::shape(fonts, text, style, None);
    let (width, baseline) = buffer.layout_runs().next().map_or((0.0, 0.0), |run| (run.line_w, run.line_y));
    Shaped { buffer, width: width - style.tracking * SHAPED_SIZE, baseline, last_drawn: 0 }
}
