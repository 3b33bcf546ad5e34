//! The sky and the ground.

use glam::{Vec2, vec2};

pub use super::liquid::draw_liquid;
use super::scenery::Scenery;
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::terrain::{Piece, Terrain};
use crate::scene::landscape::Landscape;
use crate::scene::{Color, Frame, Layer, Sprite};

/// The default of the option for the ground's colour, which leaves that to a level's theme.
const DEFAULT_GROUND: u32 = 0x4be3ac;

/// The `n`th of a sequence of points that fills the unit square evenly, with no pattern to the eye.
pub fn scattered(n: u32) -> Vec2 {
    let jitter = |factor: u32| (n.wrapping_mul(n).wrapping_mul(factor) >> 24) as f32 / 256.0 * 0.09;
    (vec2(0.754_877_7, 0.569_840_3) * n as f32 + vec2(jitter(0x9e37_79b9), jitter(0x85eb_ca6b))).fract()
}

/// The colour of the earth under a `surface`.
pub fn earth(surface: Color) -> Color {
    Color::hex(0x1d2642).mix(surface, 0.13)
}

/// The colour of the top of a level's ground. `ground` is the option for it.
pub fn surface(level: &Level, ground: u32) -> Color {
    match Scenery::of(level).ground {
        Some([surface, _]) if ground == DEFAULT_GROUND => Color::hex(surface),
        _ => Color::hex(ground),
    }
}

/// Draws the ground under the level's sky, in which things move with `time`, in ticks.
pub fn draw(frame: &mut Frame, terrain: &Terrain, level: &Level, ground: u32, time: f32) {
    let (scenery, surface) = (Scenery::of(level), surface(level, ground));
    frame.landscape = Some(Landscape {
        tiles: terrain.tiles().clone(),
        surface,
        earth: scenery.ground.map_or_else(|| earth(surface), |[_, earth]| Color::hex(earth)),
        sky: scenery.sky.map(Color::hex),
        ridges: scenery.ridges.map(Color::hex),
    });
    scenery.draw_sky(frame, time);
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
