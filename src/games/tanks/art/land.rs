//! The sky and the ground.

use glam::{Vec2, vec2};

pub use super::liquid::draw_liquid;
use super::props;
use super::scenery::Scenery;
use super::weather::{self, Air};
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::terrain::{Piece, Terrain};
use crate::scene::landscape::Landscape;
use crate::scene::{Color, Frame, Layer, Sprite};

/// The `n`th of a sequence of points that fills the unit square evenly, with no pattern to the eye.
pub fn scattered(n: u32) -> Vec2 {
    let jitter = |factor: u32| (n.wrapping_mul(n).wrapping_mul(factor) >> 24) as f32 / 256.0 * 0.09;
    (vec2(0.754_877_7, 0.569_840_3) * n as f32 + vec2(jitter(0x9e37_79b9), jitter(0x85eb_ca6b))).fract()
}

/// Draws the sky, the ground as it is and as it first was, and what is on and over it. `ground` is the option for its colour.
pub fn draw(frame: &mut Frame, level: &Level, [terrain, first]: [&Terrain; 2], ground: u32, air: Air) {
    let scenery = Scenery::of(level.scenery(), ground);
    let Scenery { sky, ground, cover, .. } = scenery;
    let (tiles, sky_brightness) = (terrain.tiles().clone(), frame.scenery_light());
    frame.landscape = Some(Landscape { tiles, first: first.tiles().clone(), sky, sky_brightness, ground, cover });
    props::draw(frame, &scenery, level, [terrain, first], if frame.calm { 0.0 } else { air.time });
    scenery.weather.draw(frame, terrain, air);
    weather::draw_wind(frame, terrain, air);
}

/// Outlines the pieces of the ground.
pub fn draw_pieces(frame: &mut Frame, pieces: &[Piece]) {
    for &(corner, side) in pieces {
        let half = Vec2::splat(side as f32 * 0.5);
        frame.add(Layer::Bodies, Sprite::new(corner.as_vec2() + half, half, Color::WHITE.faded(0.42)).outlined(0.75));
    }
}
