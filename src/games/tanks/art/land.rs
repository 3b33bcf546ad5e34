//! The sky and the ground.

use glam::{Vec2, vec2};

use crate::games::tanks::sim::level::Sky;
use crate::games::tanks::sim::terrain::{Piece, Terrain};
use crate::scene::landscape::{AREA, Landscape};
use crate::scene::{Color, Frame, Layer, Sprite};

/// The `n`th of a sequence of points that fills the unit square evenly, with no pattern to the eye.
pub fn scattered(n: u32) -> Vec2 {
    let jitter = |factor: u32| (n.wrapping_mul(n).wrapping_mul(factor) >> 24) as f32 / 256.0 * 0.09;
    (vec2(0.754_877_7, 0.569_840_3) * n as f32 + vec2(jitter(0x9e37_79b9), jitter(0x85eb_ca6b))).fract()
}

/// The colour of the earth under a `surface`.
pub fn earth(surface: Color) -> Color {
    Color::hex(0x1d2642).mix(surface, 0.13)
}

/// Draws the ground under its sky. Stars twinkle with `time`, in ticks.
pub fn draw(frame: &mut Frame, terrain: &Terrain, sky: Sky, ground: u32, time: f32) {
    let (colors, stars, orb) = match sky {
        Sky::Dusk => {
            ([0x111842, 0x583a78, 0xc4736e, 0x5d4579, 0x3c3263], 64, Some((vec2(1050.0, 132.0), 17.0, 0xffe9d6)))
        }
        Sky::Night => {
            ([0x060a1e, 0x14255a, 0x2f6291, 0x21386b, 0x172650], 110, Some((vec2(270.0, 124.0), 26.0, 0xdfe9ff)))
        }
        Sky::Dawn => {
            ([0x1a2c66, 0x4866a6, 0xf0b088, 0x6672a8, 0x434e86], 18, Some((vec2(880.0, 330.0), 30.0, 0xffe9b8)))
        }
        Sky::Ember => {
            ([0x170c26, 0x60203f, 0xd8603a, 0x6b2a44, 0x421c3a], 30, Some((vec2(330.0, 322.0), 44.0, 0xffa862)))
        }
        Sky::Cavern => ([0x0a0818, 0x1d1238, 0x4a2568, 0x26174a, 0x180f33], 36, None),
    };
    let [zenith, middle, horizon, far, near] = colors.map(Color::hex);
    let surface = Color::hex(ground);
    let tiles = terrain.tiles().clone();
    frame.landscape =
        Some(Landscape { tiles, surface, earth: earth(surface), sky: [zenith, middle, horizon], ridges: [far, near] });
    for n in 1..=stars {
        let (place, luck) = (scattered(n) * vec2(AREA.max.x, 290.0), scattered(n * 7 + 3));
        let twinkle = if frame.calm { 0.8 } else { 0.8 + 0.2 * libm::sinf(time * (0.02 + 0.04 * luck.x) + n as f32) };
        frame.add(
            Layer::Decor,
            Sprite::circle(place, 0.7 + luck.y * luck.y, Color::hex(0xe6dcff).faded(twinkle * (1.0 - place.y / 380.0))),
        );
    }
    let Some((orb, radius, light)) = orb else { return };
    let light = Color::hex(light);
    if frame.is_rich() {
        frame.add(Layer::Decor, Sprite::glow(orb, radius * 4.0, light.faded(0.6)));
    }
    frame.add(Layer::Decor, Sprite::circle(orb, radius, middle.mix(light, 0.88)));
    if matches!(sky, Sky::Dusk | Sky::Night) {
        for (offset, size) in [(vec2(-0.35, -0.25), 0.22), (vec2(0.3, 0.1), 0.3), (vec2(-0.2, 0.5), 0.14)] {
            frame.add(Layer::Decor, Sprite::circle(orb + offset * radius, size * radius, middle.faded(0.16)));
        }
    }
}

/// Draws wisps that have blown `drift` units, as long as the `wind` is strong.
pub fn draw_wind(frame: &mut Frame, wind: i32, drift: f32) {
    for n in (1..=22).filter(|_| wind != 0) {
        let (place, pace) = (scattered(n + 200), 0.6 + scattered(n * 5).x);
        let head = vec2((place.x * 1480.0 + drift * pace).rem_euclid(1480.0) - 100.0, 70.0 + place.y * 380.0);
        let tail = head - Vec2::X * (wind.signum() * 12 + wind * 5) as f32 * pace;
        frame.add(Layer::Decor, Sprite::line(tail, head, 1.5, Color::WHITE.faded(0.26)).fading(1.0));
    }
}

/// Outlines the pieces of the ground.
pub fn draw_pieces(frame: &mut Frame, pieces: &[Piece]) {
    for &(corner, side) in pieces {
        let half = Vec2::splat(side as f32 * 0.5);
        frame.add(Layer::Bodies, Sprite::new(corner.as_vec2() + half, half, Color::WHITE.faded(0.42)).outlined(0.75));
    }
}
