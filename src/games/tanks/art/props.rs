//! What grows or stands on the ground. It is only scenery, and goes when its ground does.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::land::scattered;
use super::scenery::Scenery;
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::terrain::{SIZE, Terrain};
use crate::scene::{Color, Frame, Layer, Sprite, theme};

/// There is a place for one in each stretch of this many units.
const PITCH: i32 = 80;
/// None stands nearer than this to where a tank starts.
const CLEARING: i32 = 48;
/// The air that one needs above it.
const HEADROOM: i32 = 72;
const BARK: Color = Color::hex(0x5c3a24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Oak,
    Bush,
    Flowers,
    Cactus,
    Boulder,
    /// A dead tree.
    Snag,
    Fir,
    Icicles,
    Vent,
    Dish,
    Banner,
    Torch,
}

/// The top of the first ground under open air in column `x`, if that is about level.
fn footing(terrain: &Terrain, x: i32) -> Option<IVec2> {
    let is_solid = |x: i32, y: i32| terrain.is_solid(ivec2(x, y));
    let air = (0..SIZE.y).step_by(8).find(|&y| !is_solid(x, y))?;
    let under = (air..SIZE.y).step_by(4).find(|&y| is_solid(x, y))?;
    let y = (under - 3..=under).find(|&y| is_solid(x, y))?;
    let is_level = [x - 8, x + 8].into_iter().all(|x| is_solid(x, y + 7) && !is_solid(x, y - 8));
    (y - air > HEADROOM && is_level).then_some(ivec2(x, y))
}

/// `first` is the ground as the battle began, and `time` is in ticks.
pub fn draw(frame: &mut Frame, scenery: &Scenery, level: &Level, [terrain, first]: [&Terrain; 2], time: f32) {
    for n in 0..SIZE.x / PITCH {
        let luck = scattered(n as u32 * 3 + 5);
        let x = n * PITCH + 12 + (luck.x * (PITCH - 24) as f32) as i32;
        if level.starts.iter().any(|start| (i32::from(start[0]) - x).abs() < CLEARING) {
            continue;
        }
        let stands = |foot: &IVec2| terrain.is_solid(*foot + IVec2::Y) && !terrain.is_solid(*foot - IVec2::Y * 6);
        if let Some(foot) =
            footing(first, x).filter(stands).filter(|foot| (foot.y as f32) < level.floor.surface() - 8.0)
        {
            let scale = vec2(if luck.x < 0.5 { 1.0 } else { -1.0 }, 1.0) * (0.8 + 0.35 * luck.y);
            let mut pen = Pen { frame, foot: foot.as_vec2(), scale };
            scenery.props[n as usize % scenery.props.len()].draw(&mut pen, scenery, time + 40.0 * n as f32);
        }
    }
}

/// Draws in a prop's own units, with y pointing up from its foot.
struct Pen<'a> {
    frame: &'a mut Frame,
    foot: Vec2,
    scale: Vec2,
}

impl Pen<'_> {
    fn at(&self, [x, y]: [f32; 2]) -> Vec2 {
        self.foot + vec2(x, -y) * self.scale
    }

    fn disc(&mut self, center: [f32; 2], radius: f32, color: Color) {
        self.frame.add(Layer::Decor, Sprite::circle(self.at(center), radius * self.scale.y, color));
    }

    fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, color: Color) {
        self.frame.add(Layer::Decor, Sprite::line(self.at(from), self.at(to), width * self.scale.y, color));
    }

    fn spike(&mut self, tip: [f32; 2], base: [f32; 2], width: f32, color: Color) {
        self.frame.add(Layer::Decor, Sprite::wedge(self.at(tip), self.at(base), width * self.scale.y, color));
    }

    fn flame(&mut self, [x, y]: [f32; 2], flicker: f32) {
        let center = self.at([x, y + 4.0]);
        self.frame.add(Layer::Glow, Sprite::glow(center, 34.0, Color::hex(0xff8a30).faded(0.6)));
        self.frame.add(Layer::Light, Sprite::glow(center, 90.0, Color::hex(0xff8a30).faded(0.4)));
        self.spike([x + flicker, y + 15.0 + 2.0 * flicker], [x, y], 8.0, Color::hex(0xff7b2a));
        self.disc([x, y + 1.5], 3.0, theme::GOLD);
    }
}

impl Prop {
    fn draw(self, pen: &mut Pen<'_>, scenery: &Scenery, time: f32) {
        let (sway, flicker) = (libm::sinf(time * 0.025), libm::sinf(time * 0.19));
        let greens = [0x246c34, 0x3c9c40, 0x6cc850].map(Color::hex);
        match self {
            Self::Oak => {
                pen.line([0.0, 0.0], [0.5 * sway, 34.0], 6.0, BARK);
                for (x, y, radius, shade) in [
                    (-13.0, 36.0, 13.0, 0),
                    (12.0, 35.0, 13.0, 0),
                    (0.0, 48.0, 17.0, 1),
                    (11.0, 39.0, 9.0, 1),
                    (4.0, 53.0, 9.0, 2),
                ] {
                    pen.disc([x + sway * y / 36.0, y], radius, greens[shade]);
                }
            }
            Self::Bush => {
                for (x, y, radius, shade) in
                    [(-8.0, 3.0, 7.0, 0), (8.0, 3.0, 6.5, 0), (0.0, 6.0, 8.5, 1), (2.0, 9.0, 4.0, 2)]
                {
                    pen.disc([x + 0.5 * sway, y], radius, greens[shade]);
                }
            }
            Self::Flowers => {
                for (x, height, petals) in [(-7.0, 11.0, 0xff8fb8), (0.0, 16.0, 0xb890ff), (7.0, 10.0, 0xff7060)] {
                    pen.line([x, -3.0], [x + 1.5 * sway, height], 1.4, greens[0]);
                    pen.disc([x + 1.5 * sway, height], 2.8, Color::hex(petals));
                }
            }
            Self::Cactus => {
                let skin = Color::hex(0x2c7c58);
                for (x, from, to) in [(-11.0, 17.0, 30.0), (10.0, 23.0, 36.0)] {
                    pen.line([0.0, from], [x, from], 6.0, skin);
                    pen.line([x, from], [x, to], 6.0, skin);
                }
                pen.line([0.0, 1.0], [0.0, 42.0], 9.0, skin);
                pen.line([1.6, 3.0], [1.6, 41.0], 2.0, Color::hex(0x5cb478));
            }
            Self::Boulder => {
                let rock = scenery.debris[0].mix(scenery.cover.color, 0.25);
                pen.line([-4.0, 2.0], [3.0, 3.5], 13.0, rock);
                pen.line([0.0, 6.5], [4.0, 6.0], 5.0, rock.mix(scenery.cover.color, 0.5));
                pen.disc([13.0, 0.0], 4.0, rock);
            }
            Self::Snag => {
                for (tip, base, width) in [
                    ([3.0, 46.0], [0.0, -3.0], 7.0),
                    ([-15.0, 36.0], [1.0, 16.0], 4.0),
                    ([17.0, 40.0], [1.5, 23.0], 3.4),
                    ([-6.0, 42.0], [-8.0, 27.0], 2.2),
                ] {
                    pen.spike(tip, base, width, Color::hex(0x2c1a22));
                }
            }
            Self::Fir => {
                pen.line([0.0, 0.0], [0.0, 10.0], 5.0, BARK);
                for (base, width) in [(8.0, 34.0), (21.0, 27.0), (34.0, 19.0)] {
                    let tip = [sway * base / 30.0, base + 23.0];
                    pen.spike(tip, [0.0, base], width, Color::hex(0x1c6460));
                    pen.spike(tip, [0.4 * tip[0], base + 9.0], 0.62 * width, Color::hex(0xc4dcf0));
                }
            }
            Self::Icicles => {
                for (tip, width, color) in
                    [([-13.0, 18.0], 9.0, 0x58a8e0), ([12.0, 15.0], 8.0, 0x58a8e0), ([1.0, 30.0], 11.0, 0x9cdcf8)]
                {
                    pen.spike(tip, [0.3 * tip[0], -3.0], width, Color::hex(color));
                }
            }
            Self::Vent => {
                pen.flame([0.0, 7.0], flicker);
                for side in [-1.0, 1.0] {
                    pen.spike([3.0 * side, 12.0], [5.0 * side, -4.0], 17.0, scenery.debris[0]);
                }
            }
            Self::Dish => {
                let (metal, shade) = (Color::hex(0xb8c0d8), Color::hex(0x707898));
                for side in [-1.0, 1.0] {
                    pen.line([7.0 * side, -1.0], [0.0, 22.0], 2.2, shade);
                }
                pen.line([0.0, 24.0], [11.0, 37.0], 1.5, shade);
                pen.spike([-4.0, 19.0], [2.5, 27.0], 30.0, metal);
                pen.disc([11.0, 37.0], 2.0, theme::RED.mix(shade, 0.5 + 0.5 * sway));
            }
            Self::Banner => {
                pen.spike([25.0, 40.0 + 3.0 * libm::sinf(time * 0.09)], [0.0, 42.0], 15.0, Color::hex(0xa03860));
                pen.line([0.0, -1.0], [0.0, 51.0], 2.4, BARK);
                pen.disc([0.0, 52.0], 2.4, Color::hex(0xc89c48));
            }
            Self::Torch => {
                pen.line([0.0, -1.0], [0.0, 22.0], 3.0, BARK);
                pen.flame([0.0, 25.0], flicker);
                pen.spike([0.0, 16.0], [0.0, 25.0], 11.0, Color::hex(0x30303c));
            }
        }
    }
}
