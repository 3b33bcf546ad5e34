//! Water and lava.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use super::land::scattered;
use crate::games::tanks::sim::level::Floor;
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Rect, Sprite};

const LAYER: Layer = Layer::Effects;
/// The waves rise and fall at most this far.
const SWELL: f32 = 3.0;

struct Liquid {
    crest: Color,
    shallow: Color,
    deep: Color,
    /// The streaks that drift in it.
    streak: Color,
    /// How fast it moves, beside water.
    pace: f32,
}

const WATER: Liquid = Liquid {
    crest: Color::hex(0xcdf1ff),
    shallow: Color::hex(0x2b8fc9),
    deep: Color::hex(0x0f3c78),
    streak: Color::hex(0x8fd8f7),
    pace: 1.0,
};
const LAVA: Liquid = Liquid {
    crest: Color::hex(0xfff0a0),
    shallow: Color::hex(0xff9a1f),
    deep: Color::hex(0xc42a0c),
    streak: Color::hex(0xffdc60),
    pace: 0.35,
};

/// Draws the `floor` from the y of its `surface` down, in front of the ground and the tanks. `time` is in ticks.
pub fn draw_liquid(frame: &mut Frame, floor: Floor, surface: f32, time: f32) {
    let liquid = match floor {
        Floor::Water if surface < AREA.max.y => &WATER,
        Floor::Lava if surface < AREA.max.y => &LAVA,
        _ => return,
    };
    let time = if frame.calm { 0.0 } else { time * liquid.pace };
    if floor == Floor::Lava {
        draw_heat(frame, surface, time);
    }
    draw_body(frame, liquid, surface);
    draw_waves(frame, liquid, surface, time);
    draw_streaks(frame, liquid, surface, time);
}

/// A band across the field that fades in from `top` to `bottom`.
fn gradient(top: f32, bottom: f32, color: Color) -> Sprite {
    let half = vec2(bottom - top, AREA.size().x) / 2.0;
    Sprite::new(AREA.center().with_y(top + half.x), half, color).turned(FRAC_PI_2).fading(1.0)
}

fn draw_body(frame: &mut Frame, liquid: &Liquid, surface: f32) {
    let top = (surface + SWELL).min(AREA.max.y);
    let body = Rect { min: vec2(AREA.min.x, top), max: AREA.max };
    // A preview has round corners, of which the liquid has the lower two.
    let corner = frame.camera.corner / frame.camera.scale;
    if corner > 0.0 {
        frame.add(LAYER, Sprite::rect(Rect { max: body.max.with_y(body.center().y), ..body }, liquid.shallow));
    } else if !frame.is_rich() {
        return draw_bands(frame, liquid, body);
    }
    frame.add(LAYER, Sprite::rect(body, liquid.shallow).rounded(corner));
    frame.add(LAYER, gradient(top, AREA.max.y, liquid.deep).rounded(corner));
}

/// Deepens by steps, so that the body is covered only once.
fn draw_bands(frame: &mut Frame, liquid: &Liquid, body: Rect) {
    const BANDS: u8 = 4;
    let height = body.size().y / f32::from(BANDS);
    for n in (0..BANDS).map(f32::from) {
        let top = body.min.y + n * height;
        // Each reaches under the next, or their smooth edges would leave a seam.
        let band = Rect { min: body.min.with_y(top), max: body.max.with_y(top + height + 1.0) };
        frame.add(LAYER, Sprite::rect(band, liquid.shallow.mix(liquid.deep, n / f32::from(BANDS))));
    }
}

/// They are made of straight pieces.
fn draw_waves(frame: &mut Frame, liquid: &Liquid, surface: f32, time: f32) {
    let piece = if frame.is_rich() { 20.0 } else { 40.0 };
    let crest = |n: u32| {
        let x = n as f32 * piece;
        let rise = 0.6 * libm::sinf(x * 0.045 + time * 0.05) + 0.4 * libm::sinf(x * 0.019 - time * 0.031);
        vec2(x, surface + SWELL * rise)
    };
    for (below, width, color) in [(SWELL + 0.5, 2.0 * SWELL + 1.0, liquid.shallow), (0.0, 2.2, liquid.crest)] {
        let point = |n: u32| (crest(n) + Vec2::Y * below).min(AREA.max - Vec2::Y * width / 2.0);
        for n in 0..(AREA.max.x / piece) as u32 {
            frame.add(LAYER, Sprite::line(point(n), point(n + 1), width, color));
        }
    }
}

/// They keep their depth under the surface, so more come into view as a flood rises.
fn draw_streaks(frame: &mut Frame, liquid: &Liquid, surface: f32, time: f32) {
    for n in (1..=90).step_by(if frame.is_rich() { 1 } else { 3 }) {
        let (place, luck) = (scattered(n + 300), scattered(n * 3 + 1));
        let y = surface + 10.0 + place.y * if n <= 30 { 22.0 } else { 420.0 };
        if y < AREA.max.y - 3.0 {
            let x = (place.x * AREA.max.x + time * (luck.x - 0.5) * 0.6).rem_euclid(AREA.max.x);
            let strength = 0.3 + 0.2 * libm::sinf(time * 0.03 + n as f32);
            let streak = Sprite::new(vec2(x, y), vec2(7.0 + 16.0 * luck.y, 1.1), liquid.streak.faded(strength));
            frame.add(LAYER, streak.capped());
        }
    }
}

/// The glow over lava, and the bubbles that swell out of it.
fn draw_heat(frame: &mut Frame, surface: f32, time: f32) {
    if frame.is_rich() {
        let bottom = (surface + SWELL).min(AREA.max.y);
        frame.add(LAYER, gradient(surface - 44.0, bottom, Color::hex(0xff6a1a).faded(0.36)));
    }
    for n in 1..=14 {
        let age = scattered(n + 60).y + time * 0.02;
        let x = scattered(n + 14 * (age as u32 % 64)).x * AREA.max.x;
        let radius = 6.0 * libm::sinf(PI * age.fract());
        frame.add(LAYER, Sprite::circle(vec2(x, surface.min(AREA.max.y - radius)), radius, LAVA.streak));
    }
}
