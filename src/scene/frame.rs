//! One picture, as lists of sprites and text in a few fixed layers.

use std::fmt::{Display, Write};
use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;

use super::form::{Gesture, Target};
use super::landscape::Landscape;
use super::text::{self, Style};
use super::{Color, Inset, Painting, Rect, STAGE, Sprite, Vista, theme};
use crate::text::{Message, msg};
use crate::text::{is_unprintable, plain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Low,
    #[default]
    High,
    VeryHigh,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::High, Self::VeryHigh];

    /// What the option and the flag call it.
    pub fn word(self) -> &'static str {
        ["low", "high", "very-high"][self as usize]
    }

    pub fn label(self) -> Message {
        [msg("quality.low"), msg("quality.high"), msg("quality.very-high")][self as usize]
    }
}

/// Layers in drawing order. Each is one draw call, and keeps the order in which its sprites were added.
///
/// Those up to `Front` are the world, which the camera moves. The quality sets the resolution of those up to `Light`;
/// the rest are always at the window's. Text lies on top of its own layer and under all later ones, except that the
/// world's text all goes just under `Front`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Markings, and what moves in a vista or stands in a landscape.
    Decor,
    /// Plain upright rectangles in the world, which cost far less here than as bodies.
    Tiles,
    /// Halos and trails. Left out at Low.
    Glow,
    Bodies,
    Effects,
    /// Light that falls on the world. Only at Very high.
    Light,
    /// What nothing may hide, not even the world's text: balls.
    Front,
    /// Plain rectangles under the panel. Large ones cost far less here, where no distance field is worked out.
    HudFill,
    Hud,
    /// Plain rectangles under a menu.
    PageFill,
    Page,
    /// Notices.
    Top,
}

impl Layer {
    pub const ALL: [Self; 12] = [
        Self::Decor,
        Self::Tiles,
        Self::Glow,
        Self::Bodies,
        Self::Effects,
        Self::Light,
        Self::Front,
        Self::HudFill,
        Self::Hud,
        Self::PageFill,
        Self::Page,
        Self::Top,
    ];

    pub fn is_world(self) -> bool {
        self <= Self::Front
    }

    fn least_quality(self) -> Quality {
        match self {
            Self::Glow => Quality::High,
            Self::Light => Quality::VeryHigh,
            _ => Quality::Low,
        }
    }
}

/// Places the world on the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub offset: Vec2,
    pub scale: f32,
    /// The part of the stage that shows the world.
    pub window: Rect,
    /// The radius of the window's corners.
    pub corner: f32,
    /// How many times its usual scale it has for the moment. Nothing is baked anew for that.
    pub zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, scale: 1.0, window: STAGE, corner: 0.0, zoom: 1.0 }
    }
}

impl Camera {
    /// Shows `area` of the world in `window`, which should have the same shape.
    pub fn framing(area: Rect, window: Rect, corner: f32) -> Self {
        let scale = (window.size() / area.size()).min_element();
        Self { offset: window.center() - area.center() * scale, scale, window, corner, zoom: 1.0 }
    }

    /// Comes `zoom` times as near to `focus`, which keeps its place on the stage.
    pub fn close_in(&mut self, focus: Vec2, zoom: f32) {
        self.offset -= focus * self.scale * (zoom - 1.0);
        self.scale *= zoom;
        self.zoom *= zoom;
    }

    pub fn area_on_stage(&self, area: Rect) -> Rect {
        Rect { min: self.to_stage(area.min), max: self.to_stage(area.max) }
    }

    pub fn to_stage(&self, point: Vec2) -> Vec2 {
        point * self.scale + self.offset
    }

    pub fn to_world(&self, point: Vec2) -> Vec2 {
        (point - self.offset) / self.scale
    }
}

/// A pool of light behind everything. Low leaves it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    pub area: Rect,
    pub corner: f32,
    /// Where it is brightest, from (0, 0) at the upper left of the area to (1, 1).
    pub focus: Vec2,
    pub inner: Color,
    pub outer: Color,
}

/// A ring that bends the picture behind it, at Very high.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shock {
    pub center: Vec2,
    pub radius: f32,
    /// How far it moves the picture, in units.
    pub strength: f32,
}

/// One line of text, placed on the stage.
#[derive(Clone, Debug)]
pub struct Label {
    pub layer: Layer,
    /// The middle of the line's height, at the side that the style aligns.
    pub anchor: Vec2,
    pub style: Style,
    text: Range<usize>,
}

/// Reused from frame to frame, so that drawing allocates nothing once it has warmed up.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub quality: Quality,
    /// Whether the player asked for no shake and no flashes.
    pub calm: bool,
    /// Whether they asked for high contrast: dark scenery, and no dim text.
    pub stark: bool,
    /// Whether a view shows where a person's ball or shell will go.
    pub guides: bool,
    pub camera: Camera,
    /// The colour of the stage where nothing is drawn, if not the usual one.
    pub background: Option<Color>,
    /// In stage units, like the shocks.
    pub backdrops: Vec<Backdrop>,
    pub shocks: Vec<Shock>,
    /// A frame whose world fills the stage behind all else, dim and out of focus.
    pub haze: Option<Arc<Frame>>,
    pub vista: Option<Vista>,
    pub landscape: Option<Landscape>,
    pub insets: Vec<Inset>,
    layers: [Vec<Sprite>; Layer::ALL.len()],
    labels: Vec<Label>,
    letters: String,
    targets: Vec<Target>,
    /// The keys of the actions whose buttons are drawn as held.
    pub held: Vec<&'static str>,
}

impl Frame {
    /// Empties the frame for a new picture.
    pub fn begin(&mut self, quality: Quality, calm: bool) {
        self.quality = quality;
        self.calm = calm;
        self.stark = false;
        self.guides = false;
        self.camera = Camera::default();
        self.background = None;
        self.backdrops.clear();
        self.shocks.clear();
        self.haze = None;
        self.vista = None;
        self.landscape = None;
        self.insets.clear();
        for layer in &mut self.layers {
            layer.clear();
        }
        self.labels.clear();
        self.letters.clear();
        self.targets.clear();
        self.held.clear();
    }

    /// Covers the stage to the right of `edge` with an opaque panel. At Low that is the background with the world kept
    /// out of it, which costs a software driver nothing. Above Low, bloom would spill over that.
    pub fn side_panel(&mut self, edge: f32, color: Color) {
        if self.is_rich() || self.camera.window != STAGE {
            self.add(Layer::HudFill, Sprite::rect(Rect { min: STAGE.min.with_x(edge), ..STAGE }, color));
        } else {
            self.camera.window.max.x = edge;
            self.background = Some(color);
        }
    }

    /// Whether the quality is High or above.
    pub fn is_rich(&self) -> bool {
        self.quality >= Quality::High
    }

    /// The share of their light that skies and paintings keep.
    pub fn scenery_light(&self) -> f32 {
        if self.stark { 0.25 } else { 1.0 }
    }

    #[inline]
    pub fn add(&mut self, layer: Layer, sprite: Sprite) {
        if self.quality >= layer.least_quality() {
            self.layers[layer as usize].push(sprite);
        }
    }

    /// Lights the ground under `area` of the world.
    pub fn backdrop(&mut self, area: Rect, focus: Vec2, inner: Color, outer: Color) {
        if self.is_rich() {
            let area = self.camera.area_on_stage(area).within(self.camera.window);
            self.backdrops.push(Backdrop { area, corner: self.camera.corner, focus, inner, outer });
        }
    }

    /// Puts a painting behind `area` of the world, at every quality.
    pub fn paint(&mut self, painting: Painting, area: Rect, brightness: f32) {
        let (camera, brightness) = (self.camera, brightness * self.scenery_light());
        let area = camera.area_on_stage(area).within(camera.window);
        let seen = Rect { min: camera.to_world(area.min), max: camera.to_world(area.max) };
        self.vista = Some(Vista { painting, seen, area, corner: camera.corner, brightness });
    }

    /// Adds one line of text. If the style has a width, the text is made smaller and then cut short to fit it.
    pub fn text(&mut self, layer: Layer, mut anchor: Vec2, style: Style, text: impl Display) {
        let mut style = style.legible();
        if self.stark && style.color == theme::QUIET {
            style.color = theme::TEXT;
        }
        let start = self.letters.len();
        write!(self.letters, "{text}").expect("writing to a string cannot fail");
        // A name from a file may hold anything, and must stay on its one line.
        if self.letters[start..].contains(is_unprintable) {
            let written = self.letters.split_off(start);
            self.letters.push_str(&plain(&written));
        }
        if let Some(width) = style.width {
            style = text::fit(&mut self.letters, start, style, width);
        }
        if layer.is_world() {
            anchor = self.camera.to_stage(anchor);
            style.size *= self.camera.scale;
            // A small picture of a game leaves out the captions that nobody could read.
            if style.size < text::smallest() {
                self.letters.truncate(start);
            }
        }
        if self.letters.len() > start {
            self.labels.push(Label { layer, anchor, style, text: start..self.letters.len() });
        }
    }

    /// Adds text wrapped to `width`, with `anchor` for its first line. Returns the y of the line after the last.
    pub fn paragraph(&mut self, layer: Layer, mut anchor: Vec2, style: Style, width: f32, text: &str) -> f32 {
        for line in text::wrap(text, style, width) {
            self.text(layer, anchor, style.within(width), line);
            anchor.y += style.line_height();
        }
        anchor.y
    }

    /// Moves the world by so many of its units, with the text that is already in it.
    pub fn jolt(&mut self, by: Vec2) {
        let by = by * self.camera.scale;
        self.camera.offset += by;
        for label in self.labels.iter_mut().filter(|label| label.layer.is_world()) {
            label.anchor += by;
        }
    }

    /// Fits all that has been drawn so far into `window`, which should have the shape of the stage.
    pub fn shrink_to(&mut self, window: Rect) {
        let fit = Camera::framing(STAGE, window, 0.0);
        let Camera { offset, scale, window, .. } = self.camera;
        let window = fit.area_on_stage(window);
        self.camera = Camera { offset: fit.to_stage(offset), scale: scale * fit.scale, window, ..self.camera };
        let areas = self.backdrops.iter_mut().map(|backdrop| &mut backdrop.area);
        for area in areas.chain(self.vista.as_mut().map(|vista| &mut vista.area)) {
            *area = fit.area_on_stage(*area);
        }
        for shock in &mut self.shocks {
            shock.center = fit.to_stage(shock.center);
            shock.radius *= fit.scale;
        }
        for sprite in self.layers[Layer::Front as usize + 1..].iter_mut().flatten() {
            sprite.center = fit.to_stage(sprite.center.into()).into();
            sprite.half = sprite.half.map(|half| half * fit.scale);
        }
        for label in &mut self.labels {
            label.anchor = fit.to_stage(label.anchor);
            label.style.size *= fit.scale;
        }
    }

    /// Says what a finger does in `area`. A later target lies over an earlier one.
    pub fn target(&mut self, area: Rect, gesture: Gesture) {
        self.targets.push(Target { area, gesture });
    }

    /// Puts all the targets so far out of reach, as a dialog does.
    pub fn cover_targets(&mut self) {
        self.targets.clear();
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub fn is_held(&self, gesture: Gesture) -> bool {
        matches!(gesture, Gesture::Hold(key) if self.held.contains(&key))
    }

    pub fn sprites(&self, layer: Layer) -> &[Sprite] {
        &self.layers[layer as usize]
    }

    pub fn labels(&self) -> impl Iterator<Item = (&Label, &str)> {
        self.labels.iter().map(|label| (label, &self.letters[label.text.clone()]))
    }

    /// The room that a label takes on the stage.
    pub fn extent(&self, label: &Label) -> Rect {
        let size = Vec2::new(label.style.measure(&self.letters[label.text.clone()]), label.style.size);
        Rect::centered(label.anchor + Vec2::X * size.x * (0.5 - label.style.align.share()), size)
    }
}
