//! How bumpers, switches, wells, portals, nests and all that falls look.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::bricks::{DOOR_COLORS, door_marks, draw_brick};
use super::{INK, boss};
use crate::games::arkanoid::campaign::sim::Campaign;
use crate::games::arkanoid::campaign::sim::brick::Brick;
use crate::games::arkanoid::campaign::sim::hazards::{Hazard, TREMBLE_TICKS, Threat};
use crate::games::arkanoid::campaign::sim::machines::FOR_GOOD;
use crate::games::arkanoid::campaign::sim::part::{NEST_RADIUS, PORTAL_RADIUS, Part, SWITCH_RADIUS};
use crate::scene::{Color, Frame, Layer, Sprite, icon, theme};
use crate::sim::ticks;
use crate::text::{Message, msg};

pub const SPARK: Color = Color::hex(0xff8fd0);
pub const HONEY: Color = Color::hex(0xffb52e);
pub const HARM: Color = Color::hex(0xff4d6d);
const PORTAL_COLORS: [Color; 3] = [Color::hex(0x5cf2e0), Color::hex(0xff9f45), Color::hex(0xc79bff)];

/// With what it does as its help.
pub fn name(part: Part) -> Message {
    match part {
        Part::Bumper { .. } => msg("part-bumper"),
        Part::Switch { .. } => msg("part-switch"),
        Part::Well { .. } => msg("part-well"),
        Part::Portal { .. } => msg("part-portal"),
        Part::Nest { .. } => msg("part-nest"),
        Part::Boss { breed, .. } => boss::name(breed),
    }
}

/// Where something is drawn, and how large.
#[derive(Clone, Copy)]
pub struct Pen {
    pub layer: Layer,
    pub center: Vec2,
    pub scale: f32,
}

impl Pen {
    pub fn at(center: Vec2) -> Self {
        Self { layer: Layer::Bodies, center, scale: 1.0 }
    }

    pub fn place(self, offset: Vec2) -> Vec2 {
        self.center + offset * self.scale
    }

    pub fn disc(self, offset: Vec2, radius: f32, color: Color) -> Sprite {
        Sprite::circle(self.place(offset), radius * self.scale, color)
    }

    pub fn ring(self, radius: f32, width: f32, color: Color) -> Sprite {
        self.disc(Vec2::ZERO, radius, color).outlined(width * self.scale)
    }
}

/// So many directions, evenly spread from `angle`.
pub fn spokes(count: u32, angle: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |n| Vec2::from_angle(angle + TAU * n as f32 / count as f32))
}

/// `kick` is from 1 just after a hit down to 0.
fn draw_bumper(frame: &mut Frame, pen: Pen, radius: f32, kick: f32) {
    let color = SPARK.mix(Color::WHITE, if frame.calm { 0.0 } else { 0.6 * kick });
    for way in spokes(8, 0.0) {
        frame.add(pen.layer, pen.disc(way * radius * (0.68 + 0.2 * kick), radius * 0.33, color).glossy());
    }
    frame.add(pen.layer, pen.disc(Vec2::ZERO, radius * 0.62, INK));
    frame.add(pen.layer, pen.disc(Vec2::ZERO, radius * (0.5 - 0.15 * kick), theme::GOLD).glossy());
}

/// `open` is the share of its time that its doors have left.
fn draw_switch(frame: &mut Frame, pen: Pen, door: usize, is_awake: bool, open: f32) {
    let color = if is_awake { DOOR_COLORS[door] } else { theme::LINE };
    let (fill, ink) = if open > 0.0 { (color, INK) } else { (INK, color) };
    frame.add(pen.layer, pen.disc(Vec2::ZERO, SWITCH_RADIUS, fill).glossy());
    frame.add(pen.layer, pen.ring(SWITCH_RADIUS, 4.0, color));
    icon::draw(frame, pen.layer, pen.center, Vec2::X * pen.scale * 1.15, door_marks(door), ink);
    for way in spokes(16, -TAU / 4.0).take((open * 16.0).ceil() as usize) {
        frame.add(pen.layer, pen.disc(way * (SWITCH_RADIUS + 8.0), 2.6, color));
    }
}

/// Its motes drift the way that it moves a ball.
fn draw_well(frame: &mut Frame, pen: Pen, radius: f32, pull: f32, time: f32) {
    let color = if pull < 0.0 { theme::GOLD } else { theme::VIOLET };
    frame.add(pen.layer, pen.ring(radius, 1.5 / pen.scale, color.faded(0.3)));
    for (n, way) in spokes(30, 0.0).enumerate() {
        let share = (n as f32 * 0.37 - time * 0.003 * pull).rem_euclid(1.0);
        let along = |share: f32| pen.place(Vec2::from_angle(share * 1.2).rotate(way) * radius * share);
        let mote = Sprite::line(along((share + 0.06).min(1.0)), along(share), 2.0, color.faded(0.75 * (1.0 - share)));
        frame.add(pen.layer, mote);
    }
    let core = if pull < 0.0 { color } else { Color::BLACK };
    frame.add(pen.layer, Sprite::circle(pen.center, 11.0 * pen.scale.sqrt(), core));
    frame.add(pen.layer, Sprite::circle(pen.center, 13.0 * pen.scale.sqrt(), color).outlined(2.0));
}

/// Both ends of a pair have the same colour, and as many points.
fn draw_portal(frame: &mut Frame, pen: Pen, pair: usize, time: f32) {
    let color = PORTAL_COLORS[pair % PORTAL_COLORS.len()];
    frame.add(pen.layer, pen.disc(Vec2::ZERO, PORTAL_RADIUS, Color::hex(0x05060f)));
    for ripple in [0.0, 0.5] {
        let share = (ripple - time * 0.012).rem_euclid(1.0);
        frame.add(pen.layer, pen.ring(PORTAL_RADIUS * share, 2.0, color.faded(share)));
    }
    frame.add(pen.layer, pen.ring(PORTAL_RADIUS + 2.0, 4.0, color));
    for way in spokes(2 + pair as u32, time * 0.02) {
        let (tip, base) = (pen.place(way * (PORTAL_RADIUS + 12.0)), pen.place(way * PORTAL_RADIUS));
        frame.add(pen.layer, Sprite::wedge(tip, base, 14.0 * pen.scale, color));
    }
}

/// `ripeness` is how near its next drone is, from 0 to 1.
fn draw_nest(frame: &mut Frame, pen: Pen, ripeness: f32) {
    for way in spokes(6, 0.0) {
        frame.add(pen.layer, pen.disc(way * NEST_RADIUS * 0.72, NEST_RADIUS * 0.42, HONEY.faded(0.6)).outlined(2.0));
    }
    frame.add(pen.layer, pen.disc(Vec2::ZERO, NEST_RADIUS * (0.15 + 0.3 * ripeness), HONEY));
}

/// Draws a part to fit in `radius`, for a palette or a legend.
pub fn draw_sample(frame: &mut Frame, layer: Layer, center: Vec2, radius: f32, part: Part) {
    let pen = |own: f32| Pen { layer, center, scale: radius / own };
    match part {
        Part::Bumper { .. } => draw_bumper(frame, pen(30.0), 30.0, 0.0),
        Part::Switch { .. } => draw_switch(frame, pen(SWITCH_RADIUS + 2.0), 0, true, 0.0),
        Part::Well { .. } => draw_well(frame, pen(100.0), 100.0, 1.0, 0.0),
        Part::Portal { .. } => draw_portal(frame, pen(PORTAL_RADIUS + 6.0), 0, 0.0),
        Part::Nest { .. } => draw_nest(frame, pen(NEST_RADIUS + 3.0), 1.0),
        Part::Boss { breed, .. } => boss::draw_face(frame, pen(58.0), breed, &boss::Face::STARING),
    }
}

pub fn draw_machines(frame: &mut Frame, game: &Campaign, blend: f32) {
    let time = if frame.calm { 0.0 } else { game.wall.age() as f32 + blend };
    let mut pairs = 0;
    for machine in &game.machines {
        let (part, rest) = (machine.part, machine.rest as f32 + blend);
        let pen = Pen::at(part.place());
        let behind = Pen { layer: Layer::Decor, ..pen };
        match part {
            Part::Bumper { radius, .. } => {
                frame.add(Layer::Glow, Sprite::glow(pen.center, radius * 2.2, SPARK.faded(0.4)));
                draw_bumper(frame, pen, radius, (1.0 - rest / 12.0).max(0.0));
            }
            Part::Switch { door, seconds, .. } => {
                let door = door as usize - 1;
                let left = game.doors[door];
                let open = if left == FOR_GOOD { 1.0 } else { left as f32 / ticks((seconds as u32).max(1)) as f32 };
                draw_switch(frame, pen, door, machine.is_awake, if machine.is_awake { open } else { 0.0 });
            }
            Part::Well { radius, pull, .. } => draw_well(frame, behind, radius, pull, time),
            Part::Portal { .. } => {
                for center in part.ends().into_iter().flatten() {
                    frame.add(Layer::Glow, Sprite::glow(center, 70.0, PORTAL_COLORS[pairs % 3].faded(0.35)));
                    draw_portal(frame, Pen { center, ..pen }, pairs, time);
                }
                pairs += 1;
            }
            Part::Nest { seconds, .. } => draw_nest(frame, behind, (rest / ticks(seconds as u32) as f32).min(1.0)),
            Part::Boss { .. } => {}
        }
    }
}

fn draw_drone(frame: &mut Frame, pen: Pen, hazard: &Hazard, age: f32) {
    let beat = if frame.calm { 0.0 } else { libm::sinf(age * 0.5) * 0.3 };
    for side in [-1.0, 1.0] {
        let wing =
            Sprite::new(pen.place(vec2(side * 14.0, -9.0)), vec2(12.0, 6.0) * pen.scale, theme::TEXT.faded(0.55));
        frame.add(pen.layer, wing.capped().turned(-side * (0.5 + beat)));
    }
    let color = if hazard.threat == Threat::Knocked { HARM } else { HONEY };
    frame.add(pen.layer, Sprite::wedge(pen.place(Vec2::Y * 23.0), pen.place(Vec2::Y * 10.0), 11.0 * pen.scale, color));
    frame.add(pen.layer, pen.disc(Vec2::ZERO, 15.0, color));
    frame.add(pen.layer, Sprite::line(pen.place(vec2(-11.0, 6.0)), pen.place(vec2(11.0, 6.0)), 4.0 * pen.scale, INK));
    for side in [-1.0, 1.0] {
        frame.add(pen.layer, pen.disc(vec2(side * 5.5, -4.0), 2.8, INK));
    }
}

pub fn draw_hazard(frame: &mut Frame, hazard: &Hazard, blend: f32) {
    let (center, age) = (hazard.previous.lerp(hazard.position, blend), hazard.age as f32 + blend);
    let layer = Layer::Effects;
    match hazard.threat {
        Threat::Stone => {
            let fallen = age - TREMBLE_TICKS as f32;
            let angle = if fallen < 0.0 { 0.09 * libm::sinf(age * 0.9) } else { fallen * 0.05 };
            let axis = Vec2::from_angle(angle) * (1.0 - fallen / 60.0).clamp(0.66, 1.0);
            if let Some(stone) = Brick::of(b'o') {
                draw_brick(frame, layer, center, axis, &stone, 0.15);
            }
        }
        Threat::Drone | Threat::Knocked => {
            if hazard.threat == Threat::Knocked {
                frame.add(
                    layer,
                    Sprite::line(center - hazard.velocity * 7.0, center, 18.0, HARM.faded(0.7)).fading(1.0),
                );
            }
            draw_drone(frame, Pen { layer, center, scale: (0.3 + age / 20.0).min(1.0) }, hazard, age);
        }
        Threat::Thorn => {
            let way = hazard.velocity.normalize_or(Vec2::Y) * 15.0;
            frame.add(Layer::Glow, Sprite::glow(center, 36.0, HARM.faded(0.7)));
            for tip in [center + way, center - way] {
                frame.add(layer, Sprite::wedge(tip, center, 17.0, HARM.mix(Color::WHITE, 0.2)));
            }
        }
    }
}
