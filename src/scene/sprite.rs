//! The one drawing primitive.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{Color, Rect};

/// A rounded box, which the shader draws as a distance field. Circles, lines, rings, wedges and glows are all made by
/// its settings. This is also the GPU's instance format: see `Instance` in `shaders/sprite.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sprite {
    pub center: [f32; 2],
    pub half: [f32; 2],
    pub angle: f32,
    pub color: Color,
    /// In sixteenths of a unit.
    corner: u16,
    /// In quarters of a unit; 0 fills the shape.
    stroke: u8,
    /// In units.
    blur: u8,
    taper: u8,
    fade: u8,
    gloss: u8,
    additive: u8,
}

const _: () = assert!(size_of::<Sprite>() == 32);

fn share(value: f32) -> u8 {
    (value * 255.0 + 0.5) as u8
}

impl Sprite {
    #[inline]
    pub fn new(center: Vec2, half: Vec2, color: Color) -> Self {
        Self { center: center.into(), half: half.into(), color, ..Self::zeroed() }
    }

    pub fn rect(rect: Rect, color: Color) -> Self {
        Self::new(rect.center(), rect.size() * 0.5, color)
    }

    pub fn circle(center: Vec2, radius: f32, color: Color) -> Self {
        Self::new(center, Vec2::splat(radius), color).capped()
    }

    /// A line with round ends, whose own x axis runs from `from` to `to`.
    pub fn line(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        let half = Vec2::new(from.distance(to) + width, width) * 0.5;
        Self::new(from.midpoint(to), half, color).turned((to - from).to_angle()).capped()
    }

    /// A triangle with its point at `tip` and a side of `width` across `base`.
    pub fn wedge(tip: Vec2, base: Vec2, width: f32, color: Color) -> Self {
        let half = Vec2::new(tip.distance(base), width) * 0.5;
        Self::new(tip.midpoint(base), half, color).turned((base - tip).to_angle()).tapered(1.0)
    }

    /// A soft spot of light that dies away at `radius`.
    pub fn glow(center: Vec2, radius: f32, color: Color) -> Self {
        Self::circle(center, radius * 0.5, color).blurred(radius * 0.5).additive()
    }

    /// Whether it is only a filled, rounded box. Gloss counts if it is `lit`.
    pub fn is_plain(&self, lit: bool) -> bool {
        self.stroke | self.blur | self.taper | self.fade == 0 && !(lit && self.gloss > 0)
    }

    /// Turned clockwise, in radians.
    #[must_use]
    #[inline]
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    #[must_use]
    #[inline]
    pub fn rounded(self, radius: f32) -> Self {
        Self { corner: (radius * 16.0) as u16, ..self }
    }

    /// As round as it can be.
    #[must_use]
    pub fn capped(self) -> Self {
        Self { corner: u16::MAX, ..self }
    }

    /// Only a band of `width` just inside the edge.
    #[must_use]
    pub fn outlined(self, width: f32) -> Self {
        Self { stroke: ((width * 4.0) as u8).max(1), ..self }
    }

    /// With an edge that fades over `reach` units to each side.
    #[must_use]
    pub fn blurred(self, reach: f32) -> Self {
        Self { blur: reach as u8, ..self }
    }

    /// Narrower by `amount`, from 0 to 1, at the start of its own x axis.
    #[must_use]
    pub fn tapered(self, amount: f32) -> Self {
        Self { taper: share(amount), ..self }
    }

    /// Fainter by `amount`, from 0 to 1, at the start of its own x axis.
    #[must_use]
    pub fn fading(self, amount: f32) -> Self {
        Self { fade: share(amount), ..self }
    }

    /// Bevelled and lit from above, in the layer of bodies at High quality and up.
    #[must_use]
    pub fn glossy(self) -> Self {
        Self { gloss: u8::MAX, ..self }
    }

    /// Adding its light to what is behind it.
    #[must_use]
    pub fn additive(self) -> Self {
        Self { additive: u8::MAX, ..self }
    }

    /// The same shape in `color` and larger by `width`, to go under it as its edge.
    #[must_use]
    pub fn edge(self, width: f32, color: Color) -> Self {
        let stroke = if self.stroke == 0 { 0 } else { self.stroke.saturating_add((8.0 * width) as u8) };
        Self { half: self.half.map(|half| half + width), color, stroke, gloss: 0, ..self }
            .rounded(f32::from(self.corner) / 16.0 + width)
    }

    /// The light that this shape sheds up to `reach` units around itself.
    #[must_use]
    pub fn halo(self, reach: f32, color: Color) -> Self {
        let half = Vec2::from(self.half) + reach * 0.2;
        Self { half: half.into(), color, stroke: 0, gloss: 0, ..self }
            .rounded(f32::from(self.corner) / 16.0 + reach * 0.5)
            .blurred(reach * 0.8)
            .additive()
    }
}
