//! The colours and the cracks of the classic mode's bricks, and the hub of its rotor.

use glam::{Vec2, vec2};

use super::sim::Classic;
use super::sim::bricks::{Brick, Home, ROTOR_CENTER, ROTOR_RADII, ROTOR_REST, Shape};
use crate::scene::{Color, Frame, Layer, Sprite, theme};
use crate::sim::Rng;

pub const CRACK: Color = Color::hex(0x11162b);

pub fn tint(brick: &Brick) -> Color {
    match (brick.home, brick.shape) {
        (Home::Row(n), _) => [theme::BLUE, theme::MINT, theme::GOLD, theme::RED][n as usize % 4],
        (Home::Rotor, Shape::Long) => theme::VIOLET,
        (Home::Rotor, Shape::Square) => theme::BLUE,
    }
}

/// A jagged split from top to bottom with a branch to each side, which is the brick's own.
pub fn draw_cracks(frame: &mut Frame, brick: &Brick, center: Vec2, axis: Vec2) {
    let mut rng = Rng::new(brick.body.id.0.into());
    let x = rng.between(-14.0, 14.0);
    let side = rng.sign();
    let reach = brick.body.half.y - 1.0;
    let spine = [(-3.0, -1.0), (4.0, -0.3), (-4.0, 0.3), (3.0, 1.0)]
        .map(|(dx, y)| vec2(x + dx * side * rng.between(0.6, 1.5), y * reach));
    let mut branch = |from: Vec2, way: f32| {
        let elbow = from + vec2(way * rng.between(7.0, 11.0), rng.between(-1.0, 4.0));
        [(from, elbow, 1.7), (elbow, elbow + vec2(way * rng.between(5.0, 10.0), rng.between(-6.0, -1.0)), 1.1)]
    };
    let branches = [branch(spine[1], side), branch(spine[2], -side)];
    for (from, to, width) in spine.windows(2).map(|pair| (pair[0], pair[1], 2.2)).chain(branches.into_iter().flatten())
    {
        frame.add(Layer::Bodies, Sprite::line(center + axis.rotate(from), center + axis.rotate(to), width, CRACK));
    }
}

/// What the rotor turns on: a dial, faint spokes and a hub. None of it is solid, so all of it is dim and thin.
pub fn draw_hub(game: &Classic, frame: &mut Frame, blend: f32) {
    let turned = (game.bricks.degrees as f32 - 1.0 + blend).to_radians();
    let back = 1.0 - game.bricks.rotor_wait as f32 / ROTOR_REST as f32;
    if frame.is_rich() || back < 1.0 {
        // While the rotor is away, the dial fills up toward its return.
        for mark in 0..60 {
            let outward = Vec2::from_angle((mark as f32 * 6.0 - 90.0).to_radians());
            let opacity = if back == 1.0 {
                0.16
            } else if (mark as f32) < back * 60.0 {
                0.75
            } else {
                0.1
            };
            let [from, to] = [32.0, if mark % 5 == 0 { 43.0 } else { 37.0 }]
                .map(|out| ROTOR_CENTER + outward * (ROTOR_RADII[0] + out));
            frame.add(Layer::Decor, Sprite::line(from, to, 1.5, theme::VIOLET.faded(opacity)));
        }
    }
    if !frame.is_rich() {
        return;
    }
    for brick in game.bricks.rotor.iter().filter(|brick| brick.age.is_some()) {
        let end = brick.body.pose(blend).0;
        let start = ROTOR_CENTER + (end - ROTOR_CENTER).normalize() * 15.0;
        frame.add(Layer::Decor, Sprite::line(start, end, 1.5, theme::VIOLET.faded(0.2)));
    }
    frame.add(Layer::Glow, Sprite::glow(ROTOR_CENTER, 70.0, theme::VIOLET.faded(0.2)));
    frame.add(Layer::Decor, Sprite::circle(ROTOR_CENTER, 15.0, theme::VIOLET.faded(0.4)).outlined(1.5));
    frame.add(
        Layer::Decor,
        Sprite::new(ROTOR_CENTER, Vec2::splat(5.0), theme::VIOLET.faded(0.5)).rounded(1.5).turned(-turned),
    );
    frame.add(Layer::Light, Sprite::glow(ROTOR_CENTER, 260.0, theme::VIOLET.faded(0.3 * back)));
}
