//! Things that look the same in every game: balls and their trails, paddles, bricks and meters.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Color, Frame, Layer, Rect, Sprite, theme};

/// Nothing flashes again within this many ticks, which is a third of a second.
pub const FLASH_TICKS: u32 = 21;

/// A value that jumps to 1 at a contact and dies away over a few ticks. Flashes and squashes follow one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pulse {
    level: f32,
    /// The same, for only those contacts that come long enough after the last flash.
    glare: f32,
    /// The ticks until it may flash again.
    rest: u32,
}

impl Pulse {
    const DECAY: f32 = 0.84;

    pub fn fire(&mut self) {
        self.level = 1.0;
        if self.rest == 0 {
            self.glare = 1.0;
            self.rest = FLASH_TICKS;
        }
    }

    pub fn tick(&mut self) {
        for value in [&mut self.level, &mut self.glare] {
            *value = if *value > 0.02 { *value * Self::DECAY } else { 0.0 };
        }
        self.rest = self.rest.saturating_sub(1);
    }

    pub fn level(self) -> f32 {
        self.level
    }

    /// How much to whiten something, which is not at all for a player who wants no flashes.
    pub fn flash(self, frame: &Frame) -> f32 {
        if frame.calm { 0.0 } else { self.glare * 0.7 }
    }
}

/// The share of a correction that is left to make after each tick, so that nine tenths of it take 100 ms.
const SLIP_KEPT: f32 = 0.7;

/// How far from its true place something is drawn, after a correction has moved it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slip {
    /// At the tick before the last, and at the last.
    offsets: [Vec2; 2],
}

impl Slip {
    pub fn add(&mut self, offset: Vec2) {
        self.offsets = self.offsets.map(|own| own + offset);
    }

    pub fn tick(&mut self) {
        self.offsets = [self.offsets[1], self.offsets[1] * SLIP_KEPT];
    }

    pub fn at(self, blend: f32) -> Vec2 {
        self.offsets[0].lerp(self.offsets[1], blend)
    }
}

const TRAIL_TICKS: usize = 16;

/// What a ball leaves behind it, and how it gives when it bounces.
#[derive(Clone, Debug)]
pub struct Comet {
    /// Its places at the last ticks, newest first.
    places: [Vec2; TRAIL_TICKS],
    squash: Pulse,
    squash_angle: f32,
}

impl Comet {
    pub fn at(place: Vec2) -> Self {
        Self { places: [place; TRAIL_TICKS], squash: Pulse::default(), squash_angle: 0.0 }
    }

    /// Notes where the ball was at the start of the tick.
    pub fn tick(&mut self, previous: Vec2) {
        self.places.rotate_right(1);
        self.places[0] = previous;
        self.squash.tick();
    }

    pub fn bounce(&mut self, normal: Vec2) {
        self.squash.fire();
        self.squash_angle = normal.to_angle();
    }

    /// Draws the ball at `place`, white, with a trail and a glow of `tint`.
    pub fn draw(&self, frame: &mut Frame, place: Vec2, radius: f32, tint: Color, blend: f32) {
        let mut head = place;
        let mut head_share = 1.0;
        for (age, &tail) in self.places.iter().enumerate() {
            let share = (1.0 - (age as f32 + blend) / TRAIL_TICKS as f32).max(0.0);
            let length = head.distance(tail);
            if length > 0.01 && head_share > 0.0 {
                let half = vec2(length * 0.5, radius * 0.95 * head_share);
                let narrowing = 1.0 - share / head_share;
                let piece = Sprite::new(head.midpoint(tail), half, tint.faded(0.7 * head_share));
                let piece = piece.turned((head - tail).to_angle()).tapered(narrowing).fading(narrowing);
                frame.add(Layer::Glow, piece.additive());
            }
            head = tail;
            head_share = share;
        }
        frame.add(Layer::Glow, Sprite::glow(place, radius * 5.0, tint.faded(0.8)));
        frame.add(Layer::Light, Sprite::glow(place, 230.0, tint.mix(Color::WHITE, 0.35).faded(0.7)));
        let squash = self.squash.level();
        let half = vec2(1.0 - 0.28 * squash, 1.0 + 0.2 * squash) * radius;
        frame.add(Layer::Front, Sprite::new(place, half, Color::WHITE).capped().turned(self.squash_angle));
    }
}

/// Keeps a comet for each ball, given as its id and where it was at the start of the tick. New balls come last.
pub fn follow_comets(comets: &mut Vec<(u32, Comet)>, balls: impl Iterator<Item = (u32, Vec2)> + Clone) {
    comets.retain(|(id, _)| balls.clone().any(|(ball, _)| ball == *id));
    for (index, (id, previous)) in balls.enumerate() {
        if index == comets.len() {
            comets.push((id, Comet::at(previous)));
        }
        comets[index].1.tick(previous);
    }
}

/// Draws a paddle that faces along the unit axis `front`, recoiling and flashing with `hit`.
pub fn paddle(frame: &mut Frame, center: Vec2, half: Vec2, front: Vec2, color: Color, hit: Pulse) {
    let give = hit.level();
    let half = half + (front.perp().abs() * 3.0 - front.abs() * 2.0) * give;
    let body = Sprite::new(center - front * 4.0 * give, half, color.mix(Color::WHITE, hit.flash(frame))).capped();
    frame.add(Layer::Glow, body.halo(26.0, color.faded(0.65 + 0.5 * hit.flash(frame))));
    frame.add(Layer::Light, body.halo(120.0, color.faded(0.4)));
    frame.add(Layer::Bodies, body.glossy());
}

/// Draws a brick with its glow.
pub fn brick(frame: &mut Frame, center: Vec2, half: Vec2, angle: f32, color: Color) {
    let body = Sprite::new(center, half, color).rounded(4.5).turned(angle);
    frame.add(Layer::Glow, body.halo(16.0, color.faded(0.42)));
    frame.add(Layer::Bodies, body.glossy());
}

/// Draws a bar filled to `share`.
pub fn meter(frame: &mut Frame, layer: Layer, area: Rect, share: f32, color: Color) {
    frame.add(layer, Sprite::rect(area, theme::LINE).capped());
    if share > 0.0 {
        let size = area.size();
        let filled = Rect::new(area.min.x, area.min.y, (size.x * share.min(1.0)).max(size.y), size.y);
        frame.add(layer, Sprite::rect(filled, color).capped());
    }
}

/// Draws an open arrowhead with its point at `tip`, pointing along the unit vector `direction`.
pub fn chevron(frame: &mut Frame, layer: Layer, tip: Vec2, direction: Vec2, size: f32, color: Color) {
    for side in [-1.0, 1.0] {
        frame.add(layer, Sprite::line(tip, tip + (direction.perp() * side - direction) * size, 2.6, color));
    }
}

/// A dot of a guide, `share` of the way along it. Its dark edge shows it against any scenery.
pub fn guide_dot(frame: &mut Frame, place: Vec2, share: f32) {
    let strength = 0.95 - 0.55 * share;
    frame.add(Layer::Effects, Sprite::circle(place, 4.0, theme::BACKGROUND.faded(0.7 * strength)));
    frame.add(Layer::Effects, Sprite::circle(place, 2.4, theme::TEXT.faded(strength)));
}

/// Dots `length` units of a ball's way, which is turned back by the sides of `walls`.
pub fn guide(frame: &mut Frame, ball: Vec2, way: Vec2, length: f32, walls: Rect) {
    const GAP: f32 = 22.0;
    let (dots, size) = ((length / GAP) as u32, walls.size());
    for dot in 1..=dots.min(80) {
        let straight = ball + way.normalize_or_zero() * GAP * dot as f32 - walls.min;
        let folded = size - (straight.rem_euclid(2.0 * size) - size).abs();
        guide_dot(frame, walls.min + folded, dot as f32 / dots as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_hit_at_every_tick_flashes_three_times_a_second() {
        let mut pulse = Pulse::default();
        let flashes = (0..63).filter(|_| {
            pulse.tick();
            pulse.fire();
            pulse.flash(&Frame::default()) == 0.7
        });
        assert_eq!(flashes.collect::<Vec<_>>(), [0, 21, 42]);
    }
}
