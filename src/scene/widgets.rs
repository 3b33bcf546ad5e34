//! Small things drawn the same on every screen.

use glam::{Vec2, vec2};

use super::text::{SMALLEST, smallest, wrap};
use super::{Color, Frame, Layer, Rect, Sprite, Style, theme};

const CAP: Style = Style::bold(15.0, theme::TEXT).centered();
pub const HINT: Style = Style::regular(16.0, theme::QUIET);

/// The width of the cap that [`key_cap`] draws.
pub fn cap_width(name: &str) -> f32 {
    (CAP.measure(name) + 20.0).max(28.0).round()
}

/// Draws a key's name on a cap, whose left edge has its middle at `left`. Returns the x just beyond it.
pub fn key_cap(frame: &mut Frame, layer: Layer, left: Vec2, name: &str) -> f32 {
    let cap = Rect::new(left.x, left.y - 14.0, cap_width(name), 27.0);
    frame.add(layer, Sprite::new(cap.center() + Vec2::Y * 2.0, cap.size() * 0.5, Color::hex(0x1c2441)).rounded(6.0));
    frame.add(layer, Sprite::rect(cap, theme::LINE).rounded(6.0));
    frame.text(layer, cap.center(), CAP, name);
    cap.max.x
}

/// Draws a key and what it does. Returns the x at which another could follow.
pub fn hint(frame: &mut Frame, layer: Layer, left: Vec2, key: &str, meaning: &str) -> f32 {
    let x = key_cap(frame, layer, left, key) + 10.0;
    frame.text(layer, vec2(x, left.y), HINT, meaning);
    x + HINT.measure(meaning) + 26.0
}

/// Draws a raised panel, which covers the text of lower layers.
pub fn panel(frame: &mut Frame, layer: Layer, area: Rect, border: Color) {
    let shape = Sprite::rect(area, theme::PANEL).rounded(16.0);
    if frame.is_rich() {
        let shadow = Sprite::new(area.center() + Vec2::Y * 10.0, area.size() * 0.5 + 12.0, Color::BLACK.faded(0.5));
        frame.add(layer, shadow.rounded(36.0).blurred(30.0));
    }
    frame.add(layer, shape);
    outline(frame, layer, area, 16.0, border);
}

/// Draws a border of two units just inside `area`.
pub fn outline(frame: &mut Frame, layer: Layer, area: Rect, corner: f32, color: Color) {
    frame.add(layer, Sprite::rect(area, color).rounded(corner).outlined(2.0));
}

/// Draws a line of text, or two smaller ones around the same height if it is too long for `width` at any size.
pub fn line_or_two(frame: &mut Frame, layer: Layer, anchor: Vec2, style: Style, width: f32, text: &str) {
    let small = Style { size: SMALLEST, tracking: 0.0, ..style };
    if small.measure(text) <= width {
        return frame.text(layer, anchor, style.within(width), text);
    }
    let first = wrap(text, small, width).next().unwrap_or_default();
    let rest = text.trim().strip_prefix(first).unwrap_or_default().trim();
    let half = Vec2::Y * (smallest() * 0.6).round();
    frame.text(layer, anchor - half, small.within(width), first);
    frame.text(layer, anchor + half, small.within(width), rest);
}
