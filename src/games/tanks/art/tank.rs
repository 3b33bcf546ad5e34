//! The models of tank, and what is drawn around one.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::games::tanks::sim::Tank;
use crate::games::tanks::sim::setup::Model;
use crate::games::tanks::sim::tank::{BARREL, PIVOT, heading};
use crate::scene::{Color, Frame, Layer, Sprite, theme};

/// The radius of the circle that stands for full power.
pub const POWER_LIMIT: f32 = 130.0;
const INK: Color = Color::hex(0x0d1226);
const RUBBER: Color = Color::hex(0x262b42);
const CHAR: Color = Color::hex(0x38343e);
/// The width of the line around a tank.
const EDGE: f32 = 1.7;
/// From one link of a track to the next.
const LINK: f32 = 5.0;
const STEEL: Color = Color::hex(0xaab5d8);

#[derive(Clone, Copy, PartialEq)]
enum Paint {
    Body,
    Shade,
    Rubber,
    Track,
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
    use Paint::{Body, Glass, Jet, Rubber, Shade, Track};
    match model {
        Model::Classic => Build {
            parts: &[
                Part(Body, [-1.0, -6.5, 10.0, 5.5, 5.0]),
                Part(Body, [0.0, 1.0, 20.0, 4.5, 4.0]),
                Part(Track, [0.0, 8.0, 21.0, 4.8, 5.0]),
            ],
            wheels: (5, 8.0, 2.8),
            barrel: 4.4,
        },
        Model::Heavy => Build {
            parts: &[
                Part(Shade, [-5.0, -13.0, 4.5, 2.0, 1.5]),
                Part(Body, [-2.0, -7.0, 13.0, 5.0, 2.0]),
                Part(Track, [0.0, 7.5, 22.0, 5.3, 3.5]),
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
                Part(Track, [0.0, 8.0, 19.0, 4.8, 5.0]),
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
    /// The share of its health that it has lost. At 1 it is a wreck.
    pub wear: f32,
}

impl Pose {
    pub fn of(tank: &Tank) -> Self {
        Self { position: tank.position, tilt: tank.tilt, aim: heading(tank.angle), recoil: 0.0, wear: 0.0 }
    }

    pub fn pivot(&self) -> Vec2 {
        self.position - self.tilt.perp() * PIVOT
    }
}

/// Puts a tank together in its own units, as if it faced right.
struct Assembly {
    pose: Pose,
    color: Color,
    /// What has an edge around it, and what is only on its surface.
    solids: ArrayVec<Sprite, 12>,
    marks: ArrayVec<Sprite, 48>,
}

impl Assembly {
    fn is_wreck(&self) -> bool {
        self.pose.wear >= 1.0
    }

    fn at(&self, x: f32, y: f32) -> Vec2 {
        let Pose { position, tilt, aim, recoil, .. } = self.pose;
        position + tilt.rotate(vec2(x * aim.x.signum(), y)) - aim.with_y(0.0) * 3.5 * recoil
    }

    /// That of a wreck hangs broken.
    fn add_barrel(&mut self, width: f32) {
        let (pivot, aim) = (self.at(0.0, -PIVOT), self.pose.aim);
        if self.is_wreck() {
            self.solids.push(Sprite::line(self.at(4.0, -4.0), self.at(25.0, 7.0), width, CHAR).rounded(1.0));
            return;
        }
        let (muzzle, steel) =
            (pivot + aim * (BARREL - 2.0 - 9.0 * self.pose.recoil), theme::TEXT.mix(self.color, 0.22));
        self.solids.push(Sprite::line(pivot, muzzle, width, steel).rounded(1.5).glossy());
        self.solids.push(Sprite::new(muzzle, vec2(2.4, width * 0.5 + 1.0), STEEL).rounded(1.0).turned(aim.to_angle()));
    }

    fn add_part(&mut self, &Part(paint, [x, y, width, height, corner]): &Part) {
        // A wreck's turret has slumped.
        let (slump, lean) = if self.is_wreck() && y < -1.0 { (vec2(-5.0, 3.0), -0.35) } else { (Vec2::ZERO, 0.0) };
        let angle = self.pose.tilt.to_angle() + lean * self.pose.aim.x.signum();
        let center = self.at(x + slump.x, y + slump.y);
        let part = |color| Sprite::new(center, vec2(width, height), color).rounded(corner).turned(angle);
        match paint {
            Paint::Body => self.solids.push(part(self.color).glossy()),
            Paint::Shade => self.solids.push(part(self.color.mix(INK, 0.38))),
            Paint::Rubber | Paint::Track => self.solids.push(part(RUBBER)),
            Paint::Glass => {
                self.solids.push(part(self.color.mix(Color::WHITE, if self.is_wreck() { 0.1 } else { 0.62 })).glossy())
            }
            Paint::Jet if self.is_wreck() => {}
            Paint::Jet => self.marks.push(part(self.color.mix(Color::WHITE, 0.5).faded(0.8))),
        }
    }

    /// The links along the foot of a track stay where they are on the ground as it rolls.
    fn add_links(&mut self, &Part(_, [_, y, width, height, _]): &Part) {
        let rolled = (-self.pose.position.x * self.pose.aim.x.signum()).rem_euclid(LINK);
        for n in 0..((2.0 * width - 5.0) / LINK) as u32 {
            let center = self.at(2.5 - width + rolled + LINK * n as f32, y + height);
            self.marks.push(Sprite::new(center, vec2(1.3, 0.9), STEEL.mix(INK, 0.3)).turned(self.pose.tilt.to_angle()));
        }
    }

    /// A bolt on each shows it turning.
    fn add_wheels(&mut self, (count, gap, radius): (u8, f32, f32), has_bolts: bool) {
        for n in (0..count).filter(|n| self.pose.wear < 1.0 || n % 3 != 1) {
            let hub = self.at((f32::from(n) - f32::from(count - 1) / 2.0) * gap, if count == 3 { 7.0 } else { 8.2 });
            self.marks.push(Sprite::circle(hub, radius, STEEL.mix(self.color, 0.2 + 0.5 * self.pose.wear)));
            let bolt = hub + Vec2::from_angle(self.pose.position.x * 0.3) * radius * 0.45;
            self.marks.extend(has_bolts.then(|| Sprite::circle(bolt, radius * 0.33, INK)));
        }
    }

    /// Each shows once so much of the health is gone: soot, holes and cracks.
    fn add_scars(&mut self) {
        for (wear, from, to, width, strength) in [
            (0.2, [8.0, 0.5], [14.0, 1.5], 5.0, 0.4),
            (0.35, [-13.0, -2.0], [-10.0, 1.0], 1.2, 0.9),
            (0.35, [-10.0, 1.0], [-12.0, 3.5], 1.2, 0.9),
            (0.5, [11.0, 1.0], [11.0, 1.0], 3.2, 1.0),
            (0.65, [-5.0, -6.0], [-1.0, -4.0], 6.0, 0.45),
            (0.8, [-4.0, 1.0], [2.0, 1.0], 4.0, 0.85),
        ] {
            if self.pose.wear >= wear {
                self.marks.push(Sprite::line(
                    self.at(from[0], from[1]),
                    self.at(to[0], to[1]),
                    width,
                    INK.faded(strength),
                ));
            }
        }
    }
}

pub fn draw(frame: &mut Frame, pose: Pose, model: Model, color: Color) {
    let Build { parts, wheels, barrel } = build(model);
    let color = color.mix(CHAR, if pose.wear >= 1.0 { 0.86 } else { 0.2 * pose.wear });
    let mut tank = Assembly { pose, color, solids: ArrayVec::new(), marks: ArrayVec::new() };
    tank.add_barrel(barrel);
    for part in parts {
        tank.add_part(part);
        if part.0 == Paint::Track && frame.is_rich() {
            tank.add_links(part);
        }
    }
    tank.add_wheels(wheels, frame.is_rich());
    tank.add_scars();
    frame.add(Layer::Light, Sprite::glow(pose.position, 110.0, color.faded(0.25)));
    let edges = tank.solids.iter().map(|solid| solid.edge(EDGE, INK));
    for sprite in edges.chain(tank.solids.iter().copied()).chain(tank.marks.iter().copied()) {
        frame.add(Layer::Bodies, sprite);
    }
}

/// Draws the limit of power, and the direction and strength of the aim. `last` marks where the last shot was aimed.
pub fn draw_indicators(frame: &mut Frame, pose: Pose, power: i16, last: Option<Vec2>, color: Color) {
    let (pivot, reach) = (pose.pivot(), POWER_LIMIT * f32::from(power) / 100.0);
    let (tip, bright) = (pivot + pose.aim * reach, color.mix(Color::WHITE, 0.5));
    frame.add(Layer::Glow, Sprite::circle(pivot, POWER_LIMIT, INK.faded(0.14)));
    frame.add(Layer::Bodies, Sprite::circle(pivot, POWER_LIMIT, bright.faded(0.7)).outlined(1.25));
    for way in (0..24).map(|n| heading(n * 15)) {
        frame.add(
            Layer::Bodies,
            Sprite::line(pivot + way * (POWER_LIMIT - 6.0), pivot + way * (POWER_LIMIT - 2.0), 1.2, bright.faded(0.7)),
        );
    }
    frame.add(Layer::Bodies, Sprite::line(tip, pivot + pose.aim * POWER_LIMIT, 1.0, color.faded(0.4)));
    let needle = Sprite::wedge(pivot, tip, 3.0 + reach * 0.15, color.faded(0.9)).fading(0.6);
    frame.add(Layer::Bodies, needle.edge(1.2, INK.faded(0.7)));
    frame.add(Layer::Bodies, needle);
    frame.add(Layer::Bodies, Sprite::circle(tip, 3.0, bright));
    if let Some(last) = last {
        frame.add(Layer::Bodies, Sprite::circle(pivot + last * POWER_LIMIT, 5.0, bright.faded(0.7)).outlined(1.25));
    }
}
