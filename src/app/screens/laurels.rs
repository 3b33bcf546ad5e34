//! What crowns the results: a wash of light, and for a win a cup.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sprite, theme};

/// The room that a cup needs above the panel.
const CUP: f32 = 64.0;

pub fn draw(frame: &mut Frame, panel: Rect, is_praise: bool) {
    let (color, half) =
        (if is_praise { Color::hex(0xa050ff) } else { Color::hex(0x3070e0) }, vec2(90.0, 0.5 * panel.size().x - 2.0));
    let wash = Sprite::new(panel.center().with_y(panel.min.y + 2.0 + half.x), half, color.faded(0.36));
    frame.add(Layer::Page, wash.turned(-FRAC_PI_2).rounded(14.0).fading(1.0));
    if is_praise && panel.min.y > STAGE.min.y + CUP {
        draw_cup(frame, panel.center().with_y(panel.min.y + 14.0));
    }
}

fn draw_cup(frame: &mut Frame, foot: Vec2) {
    let shade = theme::GOLD.mix(Color::hex(0xb06010), 0.55);
    let part = |x: f32, y: f32, half: Vec2, color: Color| Sprite::new(foot + vec2(x, -y), half, color);
    let parts = [
        part(-25.0, 55.0, Vec2::splat(13.0), shade).capped().outlined(4.5),
        part(25.0, 55.0, Vec2::splat(13.0), shade).capped().outlined(4.5),
        part(0.0, 18.0, vec2(4.5, 14.0), shade),
        part(0.0, 5.0, vec2(18.0, 5.0), theme::GOLD).rounded(3.0),
        part(0.0, 48.0, vec2(23.0, 23.0), theme::GOLD).capped(),
        part(0.0, 60.0, vec2(23.0, 12.0), theme::GOLD).rounded(3.0),
    ];
    let gleam = part(-12.0, 53.0, vec2(2.5, 12.0), Color::WHITE.faded(0.6)).capped();
    for sprite in parts.map(|part| part.edge(2.5, theme::BACKGROUND)).into_iter().chain(parts).chain([gleam]) {
        frame.add(Layer::Page, sprite);
    }
}
