//! A card of a menu: its words, its edge, and the shade that lets the words stand on a picture.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::vec2;

use crate::scene::form::fit;
use crate::scene::{Color, Frame, Inset, Layer, Rect, Sprite, Style, theme, widgets};

pub const CORNER: f32 = 16.0;
const PADDING: f32 = 22.0;
/// A card that is higher than this has a larger title.
const TALL: f32 = 220.0;

/// Draws what is behind a card's words: a `picture`, or a plain panel.
pub fn draw_face(frame: &mut Frame, area: Rect, picture: Option<Arc<Frame>>) {
    let Some(picture) = picture else {
        return frame.add(Layer::Page, Sprite::rect(area, theme::PANEL).rounded(CORNER));
    };
    frame.insets.push(Inset { frame: picture, area, corner: CORNER });
    let half = vec2(0.15 * area.size().y + 14.0, 0.5 * area.size().x);
    let shade = Sprite::new(area.center().with_y(area.max.y - half.x), half, theme::BACKGROUND.faded(0.85));
    frame.add(Layer::Page, shade.turned(FRAC_PI_2).rounded(CORNER).fading(1.0));
}

pub(super) fn draw(frame: &mut Frame, area: Rect, title: &str, ink: Color, caption: &str) {
    let (room, mut foot) = (area.size().x - 2.0 * PADDING, vec2(area.min.x + PADDING, area.max.y - 28.0));
    if !caption.is_empty() {
        frame.text(Layer::Page, foot, Style::regular(17.0, theme::TEXT.faded(0.85)).within(room), caption);
        foot.y -= fit(38.0, 42.0);
    }
    let size = if area.size().y > TALL { 44.0 } else { fit(29.0, 34.0) };
    frame.text(Layer::Page, foot, Style::display(size, ink).outlined().within(room), title);
    widgets::outline(frame, Layer::Page, area.grown(1.0), CORNER + 1.0, theme::LINE);
}

pub(super) fn draw_focus(frame: &mut Frame, area: Rect) {
    if frame.is_rich() {
        let glow = Sprite::rect(area.grown(9.0), theme::BLUE.faded(0.5)).rounded(CORNER + 9.0);
        frame.add(Layer::Page, glow.outlined(14.0).blurred(8.0).additive());
    }
    frame.add(Layer::Page, Sprite::rect(area.grown(3.0), theme::BLUE).rounded(CORNER + 3.0).outlined(4.0));
}
