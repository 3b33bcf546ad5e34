//! The stars that a level earns, and the padlock of one that is not open yet.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Color, Frame, Layer, Sprite, theme};

/// How many a level has to give.
pub const MOST: u8 = 3;
/// From one star of a row to the next, in radii.
const PITCH: f32 = 2.2;
const UNEARNED: Color = Color::hex(0x3a4670);

/// Its points overlap, so `color` should be opaque.
pub fn draw(frame: &mut Frame, layer: Layer, center: Vec2, radius: f32, color: Color) {
    for point in 0..5 {
        let way = Vec2::from_angle(point as f32 * TAU / 5.0).rotate(Vec2::NEG_Y);
        frame.add(layer, Sprite::wedge(center + way * radius, center, radius * 0.95, color));
    }
    frame.add(layer, Sprite::circle(center, radius * 0.3, color));
}

/// The width of a row.
pub fn width(radius: f32) -> f32 {
    (PITCH * f32::from(MOST - 1) + 2.0) * radius
}

/// Draws all that there are to earn, of which the first `earned` are lit.
pub fn draw_row(frame: &mut Frame, layer: Layer, center: Vec2, radius: f32, earned: u8) {
    for n in 0..MOST {
        let place = center + Vec2::X * (f32::from(n) - f32::from(MOST - 1) / 2.0) * PITCH * radius;
        draw(frame, layer, place, radius, if n < earned { theme::GOLD } else { UNEARNED });
    }
}

pub fn draw_lock(frame: &mut Frame, layer: Layer, center: Vec2) {
    frame.add(layer, Sprite::new(center - Vec2::Y * 2.0, vec2(5.5, 8.0), theme::QUIET).capped().outlined(2.2));
    frame.add(layer, Sprite::new(center + Vec2::Y * 4.0, vec2(8.0, 6.0), theme::QUIET).rounded(2.0));
}
