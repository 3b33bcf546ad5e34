//! Pickups and lives. Each has a shape of its own as well as a colour.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use super::sim::extras::{Gift, PICKUP_RADIUS, Pickup};
use crate::scene::{Color, Frame, Layer, Sprite, props, theme};
use crate::text::{Message, msg};

const PINK: Color = Color::hex(0xff8fc7);

/// A gift's colour, its name, and whether the player who takes it will be glad.
pub fn describe(gift: Gift) -> (Color, Message, bool) {
    match gift {
        Gift::Grow => (theme::MINT, msg("paddle-gift.longer-paddle"), true),
        Gift::Shrink => (theme::RED, msg("paddle-gift.shorter-paddle"), false),
        Gift::GrowOpponent => (theme::GOLD, msg("paddle-gift.rival-grows"), false),
        Gift::ShrinkOpponent => (theme::VIOLET, msg("paddle-gift.rival-shrinks"), true),
        Gift::ClearBricks => (theme::GOLD, msg("paddle-gift.bricks-cleared"), true),
        Gift::ExtraLife => (PINK, msg("paddle-gift.extra-life"), true),
        Gift::SlowBall => (theme::BLUE, msg("paddle-gift.slow-ball"), true),
    }
}

/// Draws a heart about `size` across.
pub fn heart(frame: &mut Frame, layer: Layer, center: Vec2, size: f32, color: Color) {
    frame.add(
        layer,
        Sprite::new(center + Vec2::Y * size * 0.06, Vec2::splat(size * 0.29), color).rounded(1.5).turned(FRAC_PI_4),
    );
    for side in [-1.0, 1.0] {
        frame.add(layer, Sprite::circle(center + vec2(0.205 * side, -0.145) * size, size * 0.29, color));
    }
}

/// What acts on the taker is in a ring, and what acts on the rival is in a diamond.
pub fn draw_pickup(frame: &mut Frame, pickup: &Pickup, blend: f32) {
    let age = pickup.age as f32 + blend;
    let center = pickup.body.pose(blend).0;
    let scale = (age / 10.0).min((pickup.life as f32 - age) / 14.0).clamp(0.0, 1.0);
    let color = describe(pickup.gift).0.faded(scale);
    let radius = PICKUP_RADIUS * (0.5 + 0.5 * scale);
    let shape = |color| match pickup.gift {
        Gift::GrowOpponent | Gift::ShrinkOpponent => {
            Sprite::new(center, Vec2::splat(radius * 0.9), color).rounded(6.0).turned(FRAC_PI_4)
        }
        _ => Sprite::circle(center, radius, color),
    };
    frame.add(Layer::Glow, shape(color).halo(26.0, color.faded(0.55 + 0.2 * libm::sinf(age * 0.09))));
    frame.add(Layer::Light, Sprite::glow(center, 150.0, color.faded(0.5)));
    frame.add(Layer::Bodies, shape(theme::PANEL.faded(scale)));
    frame.add(Layer::Bodies, shape(color).outlined(3.0));

    let mut line =
        |from: Vec2, to: Vec2| frame.add(Layer::Bodies, Sprite::line(center + from, center + to, 2.6, color));
    match pickup.gift {
        Gift::Grow | Gift::GrowOpponent => {
            line(vec2(0.0, -14.0), vec2(0.0, 14.0));
            for way in [Vec2::Y, Vec2::NEG_Y] {
                props::chevron(frame, Layer::Bodies, center + way * 15.0, way, 6.5, color);
            }
        }
        Gift::Shrink | Gift::ShrinkOpponent => {
            for way in [Vec2::Y, Vec2::NEG_Y] {
                frame.add(Layer::Bodies, Sprite::line(center + way * 4.0, center + way * 16.0, 2.6, color));
                props::chevron(frame, Layer::Bodies, center + way * 3.5, -way, 6.5, color);
            }
        }
        Gift::ClearBricks => {
            for way in (0..8).map(|ray| Vec2::from_angle(ray as f32 * FRAC_PI_4)) {
                line(way * 6.5, way * 14.0);
            }
        }
        Gift::ExtraLife => heart(frame, Layer::Bodies, center, 26.0, color),
        Gift::SlowBall => {
            let glass = [vec2(-9.0, -12.0), vec2(9.0, -12.0), vec2(-9.0, 12.0), vec2(9.0, 12.0)];
            for corner in 0..4 {
                line(glass[corner], glass[(corner + 1) % 4]);
            }
        }
    }
}
