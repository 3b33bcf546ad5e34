//! What drifts through the air. All of it is small or faint, so that none is taken for a shell.

use glam::{Vec2, vec2};

use super::land::scattered;
use crate::games::tanks::sim::terrain::Terrain;
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Leaves,
    Dust,
    Snow,
    Embers,
    Meteors,
    Rain,
}

/// The air at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Air {
    /// In ticks.
    pub time: f32,
    pub wind: i32,
    /// How far the wind has blown.
    pub drift: f32,
}

impl Weather {
    /// How many there are at High, and how fast they move with no wind, in units a tick.
    fn flow(self) -> (u32, Vec2) {
        match self {
            Self::Leaves => (26, vec2(0.25, 0.4)),
            Self::Dust => (44, vec2(0.7, -0.03)),
            Self::Snow => (130, vec2(0.1, 0.75)),
            Self::Embers => (64, vec2(0.1, -0.6)),
            Self::Meteors => (3, vec2(-7.0, 2.6)),
            Self::Rain => (110, vec2(0.8, 8.0)),
        }
    }

    pub fn draw(self, frame: &mut Frame, terrain: &Terrain, air: Air) {
        if frame.calm {
            return;
        }
        let (count, velocity) = self.flow();
        // The moon has no air to carry them, and they are seen only now and then.
        let (carried, room) = if self == Self::Meteors { (0.0, AREA.max * vec2(2.3, 1.0)) } else { (0.5, AREA.max) };
        for n in (1..=count).step_by(if frame.is_rich() { 1 } else { 4 }) {
            let near = 0.5 + 0.5 * scattered(n * 5 + 1).y;
            let phase = air.time * 0.04 * near + n as f32;
            let moved = (velocity * air.time + Vec2::X * carried * air.drift) * near;
            let place = (scattered(n + 90) * room + moved).rem_euclid(room);
            if terrain.is_solid_at(place) {
                continue;
            }
            let flutter = place + Vec2::X * 9.0 * libm::sinf(phase);
            let sprite = match self {
                Self::Leaves => {
                    let color = Color::hex(if n % 3 == 0 { 0xf0a8c0 } else { 0x78b838 });
                    Sprite::new(flutter, vec2(3.2, 1.4) * near, color).capped().turned(phase)
                }
                Self::Dust => Sprite::new(place, vec2(9.0, 0.8) * near, Color::hex(0xffd8a8).faded(0.3)).capped(),
                Self::Snow => Sprite::circle(flutter, 1.9 * near, Color::hex(0xdcecff).faded(0.6 * near)),
                Self::Embers => Sprite::circle(flutter, 1.7 * near, Color::hex(0xffa040).faded(place.y / 500.0)),
                Self::Meteors => {
                    let color = Color::hex(0xb8c8ff).faded(0.6 - place.y / 480.0);
                    Sprite::line(place - velocity * 9.0, place, 1.3, color).fading(1.0)
                }
                Self::Rain => {
                    let tail = (velocity + Vec2::X * 0.25 * air.wind as f32) * 1.6 * near;
                    Sprite::line(place - tail, place, 1.0, Color::hex(0xd8d8ff).faded(0.3))
                }
            };
            frame.add(Layer::Decor, sprite);
        }
    }
}

/// Draws wisps that are as long as the wind is strong.
pub fn draw_wind(frame: &mut Frame, terrain: &Terrain, Air { wind, drift, .. }: Air) {
    let drift = if frame.calm { 0.0 } else { drift };
    for n in (1..=22).filter(|_| wind != 0) {
        let (place, pace) = (scattered(n + 200), 0.6 + scattered(n * 5).x);
        let head = vec2((place.x * 1480.0 + drift * pace).rem_euclid(1480.0) - 100.0, 70.0 + place.y * 380.0);
        let tail = head - Vec2::X * (wind.signum() * 12 + wind * 5) as f32 * pace;
        if !terrain.is_solid_at(head.midpoint(tail)) {
            frame.add(Layer::Decor, Sprite::line(tail, head, 1.5, Color::WHITE.faded(0.3)).fading(1.0));
        }
    }
}
