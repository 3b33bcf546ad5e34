//! The models of tank, and what is drawn around one.

use glam::{Vec2, vec2};

use crate::games::tanks::sim::Tank;
use crate::games::tanks::sim::setup::Model;
use crate::games::tanks::sim::tank::{BARREL, PIVOT, heading};
use crate::scene::{Color, Frame, Layer, Sprite, theme};

/// The radius of the circle that stands for full power.
pub const POWER_LIMIT: f32 = 130.0;
const RUBBER: Color = Color::hex(0x0d1226);
const STEEL: Color = Color::hex(0xaab5d8);

#[derive(Clone, Copy)]
enum Paint {
    Body,
    Shade,
    Rubber,
    Glass,
    Jet,
}

/// A rounded box on a tank that faces right: its centre, half its size, and its corner.
struct Part(Paint, [f32; 5]);

struct Build {
    parts: &'static [Part],
    /// How many wheels, how far apart, and their radius.
    wheels: (u8, f32, f32),
    barrel: f32,
}

fn build(model: Model) -> Build {
    use Paint::{Body, Glass, Jet, Rubber, Shade};
    match model {
        Model::Classic => Build {
            parts: &[
                Part(Body, [-1.0, -6.5, 10.0, 5.5, 5.0]),
                Part(Body, [0.0, 1.0, 20.0, 4.5, 4.0]),
                Part(Rubber, [0.0, 8.0, 21.0, 4.8, 5.0]),
            ],
            wheels: (5, 8.0, 2.8),
            barrel: 4.4,
        },
        Model::Heavy => Build {
            parts: &[
                Part(Shade, [-5.0, -13.0, 4.5, 2.0, 1.5]),
                Part(Body, [-2.0, -7.0, 13.0, 5.0, 2.0]),
                Part(Rubber, [0.0, 7.5, 22.0, 5.3, 3.5]),
                Part(Body, [0.0, 0.8, 22.0, 4.2, 1.5]),
                Part(Shade, [0.0, 4.6, 19.0, 1.2, 0.5]),
            ],
            wheels: (6, 7.0, 2.4),
            barrel: 6.0,
        },
        Model::Scout => Build {
            parts: &[
                Part(Shade, [-15.0, -11.0, 0.7, 9.0, 0.5]),
                Part(Body, [-2.0, -5.5, 7.0, 4.5, 3.0]),
                Part(Body, [0.0, 1.5, 20.0, 4.5, 4.5]),
                Part(Glass, [13.0, -0.5, 3.5, 1.4, 1.2]),
                Part(Rubber, [-13.0, 7.0, 5.8, 5.8, 6.0]),
                Part(Rubber, [0.0, 7.0, 5.8, 5.8, 6.0]),
                Part(Rubber, [13.0, 7.0, 5.8, 5.8, 6.0]),
            ],
            wheels: (3, 13.0, 3.0),
            barrel: 3.2,
        },
        Model::Dome => Build {
            parts: &[
                Part(Body, [0.0, -2.0, 14.0, 12.0, 12.0]),
                Part(Glass, [3.0, -6.0, 4.0, 3.0, 3.0]),
                Part(Rubber, [0.0, 8.0, 19.0, 4.8, 5.0]),
                Part(Shade, [0.0, 3.0, 19.5, 2.0, 2.0]),
            ],
            wheels: (4, 9.0, 2.6),
            barrel: 5.0,
        },
        Model::Hover => Build {
            parts: &[
                Part(Jet, [-11.0, 10.0, 6.0, 2.0, 2.0]),
                Part(Jet, [11.0, 10.0, 6.0, 2.0, 2.0]),
                Part(Shade, [-17.0, -4.5, 2.5, 5.0, 1.5]),
                Part(Glass, [0.0, -5.0, 9.0, 6.0, 6.0]),
                Part(Rubber, [0.0, 5.5, 17.0, 2.5, 2.5]),
                Part(Body, [0.0, 0.5, 22.0, 4.2, 4.2]),
            ],
            wheels: (0, 0.0, 0.0),
            barrel: 3.8,
        },
    }
}

/// How a tank is seen at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub position: Vec2,
    pub tilt: Vec2,
    /// The unit vector along its barrel.
    pub aim: Vec2,
    /// From 0 to 1.
    pub recoil: f32,
}

impl Pose {
    pub fn of(tank: &Tank) -> Self {
        Self { position: tank.position, tilt: tank.tilt, aim: heading(tank.angle), recoil: 0.0 }
    }

    pub fn pivot(&self) -> Vec2 {
        self.position - self.tilt.perp() * PIVOT
    }
}

pub fn draw(frame: &mut Frame, pose: Pose, model: Model, color: Color) {
    let Build { parts, wheels: (count, gap, radius), barrel } = build(model);
    let facing = pose.aim.x.signum();
    let at = |x: f32, y: f32| {
        pose.position + pose.tilt.rotate(vec2(x * facing, y)) - pose.aim.with_y(0.0) * 2.5 * pose.recoil
    };
    let (pivot, steel) = (at(0.0, -PIVOT), theme::TEXT.mix(color, 0.22));
    let muzzle = pivot + pose.aim * (BARREL - 2.0 - 8.0 * pose.recoil);
    frame.add(Layer::Glow, Sprite::glow(pose.position, 52.0, color.faded(0.42)));
    frame.add(Layer::Light, Sprite::glow(pose.position, 130.0, color.faded(0.35)));
    frame.add(Layer::Bodies, Sprite::line(pivot, muzzle, barrel, steel).rounded(1.5).glossy());
    frame.add(
        Layer::Bodies,
        Sprite::new(muzzle, vec2(2.4, barrel * 0.5 + 1.0), steel).rounded(1.0).turned(pose.aim.to_angle()),
    );
    for &Part(paint, [x, y, width, height, corner]) in parts {
        let part =
            |color| Sprite::new(at(x, y), vec2(width, height), color).rounded(corner).turned(pose.tilt.to_angle());
        let sprite = match paint {
            Paint::Body => part(color).glossy(),
            Paint::Shade => part(color.mix(RUBBER, 0.38)),
            Paint::Rubber => part(RUBBER),
            Paint::Glass => part(color.mix(Color::WHITE, 0.62)).glossy(),
            Paint::Jet => part(color.mix(Color::WHITE, 0.5).faded(0.8)).additive(),
        };
        frame.add(Layer::Bodies, sprite);
    }
    for n in 0..count {
        let hub = at((f32::from(n) - f32::from(count - 1) / 2.0) * gap, if count == 3 { 7.0 } else { 8.4 });
        frame.add(Layer::Bodies, Sprite::circle(hub, radius, STEEL.mix(color, 0.2)));
        frame.add(
            Layer::Bodies,
            Sprite::circle(hub + Vec2::from_angle(pose.position.x * 0.3) * radius * 0.45, radius * 0.33, RUBBER),
        );
    }
}

/// Draws the limit of power, and the direction and strength of the aim. `last` marks where the last shot was aimed.
pub fn draw_indicators(frame: &mut Frame, pose: Pose, power: i16, last: Option<Vec2>, color: Color) {
    let (pivot, reach) = (pose.pivot(), POWER_LIMIT * f32::from(power) / 100.0);
    let (tip, bright) = (pivot + pose.aim * reach, color.mix(Color::WHITE, 0.5));
    frame.add(Layer::Glow, Sprite::circle(pivot, POWER_LIMIT, color.faded(0.07)));
    frame.add(Layer::Bodies, Sprite::circle(pivot, POWER_LIMIT, color.faded(0.45)).outlined(1.25));
    for way in (0..24).map(|n| heading(n * 15)) {
        frame.add(
            Layer::Bodies,
            Sprite::line(pivot + way * (POWER_LIMIT - 6.0), pivot + way * (POWER_LIMIT - 2.0), 1.2, color.faded(0.45)),
        );
    }
    frame.add(Layer::Bodies, Sprite::line(tip, pivot + pose.aim * POWER_LIMIT, 1.0, color.faded(0.4)));
    frame.add(Layer::Bodies, Sprite::wedge(pivot, tip, 3.0 + reach * 0.15, color.faded(0.75)).fading(0.6));
    frame.add(Layer::Bodies, Sprite::circle(tip, 3.0, bright));
    if let Some(last) = last {
        frame.add(Layer::Bodies, Sprite::circle(pivot + last * POWER_LIMIT, 5.0, bright.faded(0.7)).outlined(1.25));
    }
}
