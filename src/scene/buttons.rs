//! Buttons for fingers, and the signs on them.

use glam::{Vec2, vec2};

use super::form::{Gesture, THUMB};
use super::{Color, Frame, Layer, Rect, STAGE, Sprite, Style, props, theme, widgets};
use crate::text::Message;

/// Every screen has its way back in the first corner, and every match its pause in the second.
pub const BACK: Rect = Rect::new(0.0, 0.0, THUMB, THUMB);
pub const PAUSE: Rect = Rect::new(STAGE.max.x - THUMB, 0.0, THUMB, THUMB);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// It points this way.
    Arrow(Vec2),
    /// Clockwise at 1, and the other way at -1.
    Turn(f32),
    Plus,
    Minus,
    Pause,
    Talk,
}

pub fn draw_sign(frame: &mut Frame, layer: Layer, center: Vec2, sign: Sign, color: Color) {
    let mut bar = |offset: Vec2, half: Vec2| frame.add(layer, Sprite::new(center + offset, half, color).capped());
    match sign {
        Sign::Arrow(way) => props::chevron(frame, layer, center + way * 5.0, way, 12.0, color),
        Sign::Turn(way) => {
            let on_arc = |step: i32| {
                center + vec2(0.0, 12.0) + Vec2::from_angle(way * 0.35 * step as f32).rotate(vec2(0.0, -20.0))
            };
            for step in -3..3 {
                frame.add(layer, Sprite::line(on_arc(step), on_arc(step + 1), 3.0, color));
            }
            props::chevron(frame, layer, on_arc(3), (on_arc(3) - on_arc(2)).normalize(), 7.0, color);
        }
        Sign::Minus => bar(Vec2::ZERO, vec2(14.0, 2.5)),
        Sign::Plus => {
            bar(Vec2::ZERO, vec2(14.0, 2.5));
            bar(Vec2::ZERO, vec2(2.5, 14.0));
        }
        Sign::Pause => {
            bar(Vec2::X * -7.0, vec2(3.5, 13.0));
            bar(Vec2::X * 7.0, vec2(3.5, 13.0));
        }
        Sign::Talk => {
            for x in [-12.0, 0.0, 12.0] {
                bar(Vec2::X * x, Vec2::splat(3.5));
            }
        }
    }
}

/// Draws the face of a button that takes touches in all of `area`.
pub fn face(frame: &mut Frame, layer: Layer, area: Rect, gesture: Gesture, fill: Color) {
    let fill = if frame.is_held(gesture) { fill.mix(theme::BLUE, 0.45) } else { fill };
    frame.add(layer, Sprite::rect(area.grown(-5.0), fill).rounded(14.0));
    frame.target(area, gesture);
}

pub fn with_sign(frame: &mut Frame, layer: Layer, area: Rect, gesture: Gesture, sign: Sign) {
    face(frame, layer, area, gesture, theme::LINE);
    draw_sign(frame, layer, area.center(), sign, theme::TEXT);
}

pub fn with_label(frame: &mut Frame, layer: Layer, area: Rect, gesture: Gesture, label: Message) {
    face(frame, layer, area, gesture, theme::LINE);
    let style = Style::bold(24.0, theme::TEXT).centered();
    widgets::line_or_two(frame, layer, area.center(), style, area.size().x - 20.0, label.text());
}

/// One that lets what is under it show through.
pub fn floating(frame: &mut Frame, layer: Layer, area: Rect, gesture: Gesture, sign: Sign) {
    frame.add(layer, Sprite::circle(area.center(), 29.0, theme::LINE.faded(0.7)));
    draw_sign(frame, layer, area.center(), sign, theme::TEXT);
    frame.target(area, gesture);
}

pub fn back(frame: &mut Frame) {
    floating(frame, Layer::Page, BACK, Gesture::Back, Sign::Arrow(Vec2::NEG_X));
}
