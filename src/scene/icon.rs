//! Small pictures made of a few marks.

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::{Color, Frame, Layer, Sprite};

/// A part of an icon, which reaches about 12 units from its middle. The last figure is a radius or a width.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Dot(f32, f32, f32),
    Hoop(f32, f32, f32),
    Line(f32, f32, f32, f32, f32),
    /// A triangle, from its point to its base.
    Tip(f32, f32, f32, f32, f32),
}

/// `axis` is where a unit along the icon's own x axis leads, so it both turns and scales.
pub fn draw(frame: &mut Frame, layer: Layer, center: Vec2, axis: Vec2, marks: &[Mark], color: Color) {
    let (at, scale) = (|x, y| center + axis.rotate(vec2(x, y)), axis.length());
    for mark in marks {
        let sprite = match *mark {
            Mark::Dot(x, y, radius) => Sprite::circle(at(x, y), radius * scale, color),
            Mark::Hoop(x, y, radius) => Sprite::circle(at(x, y), radius * scale, color).outlined(2.0 * scale),
            Mark::Line(x, y, to_x, to_y, width) => {
                Sprite::line(at(x, y), at(to_x, to_y), width * scale, color).rounded(1.2 * scale)
            }
            Mark::Tip(x, y, to_x, to_y, width) => Sprite::wedge(at(x, y), at(to_x, to_y), width * scale, color),
        };
        frame.add(layer, sprite);
    }
}
