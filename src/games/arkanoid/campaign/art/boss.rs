//! How a boss and its attacks look.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::{Vec2, vec2};

use super::INK;
use super::parts::{HARM, HONEY, Pen, SPARK, spokes};
use crate::games::arkanoid::campaign::sim::boss::{
    BACK, BEAM_HALF_WIDTH, BEAM_TICKS, Boss, GUARD_TICKS, WARNING_TICKS, Weapon,
};
use crate::games::arkanoid::campaign::sim::level::COURT;
use crate::games::arkanoid::campaign::sim::part::{BOSS_RADIUS, Breed};
use crate::games::arkanoid::campaign::sim::{Campaign, INTERLUDE};
use crate::games::arkanoid::common::sim::PADDLE_Y;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, props, theme};
use crate::text::{Message, msg};

/// With how it is beaten as its help.
pub fn name(breed: Breed) -> Message {
    match breed {
        Breed::Thistle => msg("boss-thistle"),
        Breed::Keeper => msg("boss-keeper"),
        Breed::Warden => msg("boss-warden"),
        Breed::Mirage => msg("boss-mirage"),
        Breed::Golem => msg("boss-golem"),
        Breed::Queen => msg("boss-queen"),
    }
}

/// Those of its shell and of its iris.
pub fn colors(breed: Breed) -> [Color; 2] {
    match breed {
        Breed::Thistle => [Color::hex(0x2f8f5b), SPARK],
        Breed::Keeper => [Color::hex(0xa9772f), Color::hex(0x2f9fe0)],
        Breed::Warden => [Color::hex(0x4a5278), HARM],
        Breed::Mirage => [Color::hex(0x6a4bc4), Color::hex(0x17b8a6)],
        Breed::Golem => [Color::hex(0x7d6a5c), Color::hex(0xff7b3a)],
        Breed::Queen => [HONEY.mix(INK, 0.15), Color::hex(0x9a4cf5)],
    }
}

pub struct Face {
    /// Where it looks, as a unit vector.
    gaze: Vec2,
    /// How far its eye is open, from 0 to 1.
    open: f32,
    /// How far its crown has turned, in radians.
    turn: f32,
    flash: f32,
}

impl Face {
    pub const STARING: Self = Self { gaze: Vec2::Y, open: 1.0, turn: 0.0, flash: 0.0 };
}

/// What stands out from its shell, by which it is known.
fn draw_crown(frame: &mut Frame, pen: Pen, breed: Breed, turn: f32, color: Color) {
    let spike = |way: Vec2, length: f32, width: f32, color: Color| {
        Sprite::wedge(pen.place(way * (BOSS_RADIUS + length)), pen.place(way * 36.0), width * pen.scale, color)
    };
    let block = |way: Vec2, half: Vec2, color: Color| {
        Sprite::new(pen.place(way * BOSS_RADIUS), half * pen.scale, color)
            .turned(way.to_angle())
            .rounded(3.0 * pen.scale)
    };
    match breed {
        Breed::Thistle => {
            for (n, way) in spokes(16, turn).enumerate() {
                frame.add(
                    pen.layer,
                    if n % 2 == 0 { spike(way, 18.0, 22.0, color) } else { spike(way, 11.0, 16.0, SPARK) },
                );
            }
        }
        Breed::Keeper => {
            for way in spokes(10, turn) {
                frame.add(pen.layer, block(way, vec2(9.0, 8.0), color).glossy());
            }
        }
        // Its armour leaves its back bare.
        Breed::Warden => {
            for way in spokes(14, -FRAC_PI_2) {
                let plate = if way.y < BACK {
                    block(way, vec2(4.0, 10.0), theme::GOLD)
                } else {
                    block(way, vec2(9.0, 9.0), color)
                };
                frame.add(pen.layer, plate.glossy());
            }
        }
        Breed::Mirage => {
            for angle in [turn, FRAC_PI_4 - turn] {
                let square = Sprite::new(pen.center, Vec2::splat(42.0 * pen.scale), colors(breed)[1]);
                frame.add(pen.layer, square.turned(angle).rounded(4.0).outlined(3.0 * pen.scale));
            }
        }
        Breed::Golem => {
            for (n, way) in spokes(7, 0.22).enumerate() {
                frame.add(pen.layer, block(way, vec2(10.0 + 2.0 * (n % 3) as f32, 17.0), color.mix(INK, 0.2)).glossy());
            }
        }
        Breed::Queen => {
            for side in [-1.0, 1.0] {
                let wing = Sprite::new(
                    pen.place(vec2(side * 50.0, -12.0)),
                    vec2(28.0, 13.0) * pen.scale,
                    theme::TEXT.faded(0.45),
                );
                frame.add(pen.layer, wing.capped().turned(-side * (0.4 + 0.2 * libm::sinf(turn * 14.0))));
            }
            for lean in [-0.45, 0.0, 0.45] {
                frame.add(pen.layer, spike(Vec2::from_angle(lean - FRAC_PI_2), 22.0, 22.0, theme::GOLD));
            }
        }
    }
}

pub fn draw_face(frame: &mut Frame, pen: Pen, breed: Breed, face: &Face) {
    let [shell, iris] = colors(breed).map(|color| color.mix(Color::WHITE, face.flash));
    draw_crown(frame, pen, breed, face.turn, shell);
    frame.add(pen.layer, pen.disc(Vec2::ZERO, BOSS_RADIUS, INK));
    frame.add(pen.layer, pen.disc(Vec2::ZERO, BOSS_RADIUS - 2.0, shell).glossy());
    let half = vec2(33.0, 4.0 + 27.0 * face.open);
    frame.add(pen.layer, Sprite::new(pen.center, (half + 2.5) * pen.scale, INK).capped());
    frame.add(pen.layer, Sprite::new(pen.center, half * pen.scale, Color::hex(0xfff0f3)).capped());
    let radius = half.y.min(17.0);
    let pupil = face.gaze * (half - radius) * 0.8;
    frame.add(pen.layer, pen.disc(pupil, radius, iris));
    frame.add(pen.layer, pen.disc(pupil + face.gaze * radius * 0.2, radius * 0.48, INK));
    frame.add(pen.layer, pen.disc(pupil - radius * 0.35, radius * 0.2, Color::WHITE));
}

/// `open` is how far its eye is, which follows the rules smoothly.
pub fn draw(frame: &mut Frame, game: &Campaign, boss: &Boss, open: f32, blend: f32) {
    let center = boss.place[0].lerp(boss.place[1], blend);
    let time = if frame.calm { 0.0 } else { game.wall.age() as f32 + blend };
    let pain = if boss.health == 0 { 1.0 } else { boss.guard as f32 / GUARD_TICKS as f32 };
    let life = game.interlude.filter(|_| boss.health == 0).map_or(1.0, |left| left as f32 / INTERLUDE as f32);
    // It watches the nearest ball, and when it dies its eye rolls.
    let balls = game.balls.iter().map(|flyer| flyer.ball.position - center);
    let nearest = balls.min_by(|one, other| one.length().total_cmp(&other.length()));
    let gaze =
        if boss.health == 0 { Vec2::from_angle(time * 0.3) } else { nearest.unwrap_or(Vec2::Y).normalize_or(Vec2::Y) };
    let flash = if frame.calm { 0.0 } else { pain * pain * 0.4 };
    let face = Face {
        gaze,
        open: if boss.health == 0 { 1.0 } else { open * (1.0 - 0.7 * pain * pain) },
        turn: time * 0.01,
        flash,
    };
    let flinch = Vec2::X * 6.0 * pain * libm::sinf(time * 0.9);
    let anger = 0.35 + 0.15 * boss.phase() as f32;
    frame.add(Layer::Glow, Sprite::glow(center, 150.0 * life, colors(boss.breed)[1].faded(anger)));
    if boss.health == 0 {
        draw_rays(frame, center, life, colors(boss.breed)[1]);
    }
    draw_face(frame, Pen { scale: (3.0 * life - 0.6).clamp(0.0, 1.0), ..Pen::at(center + flinch) }, boss.breed, &face);
    draw_attack(frame, boss, center, blend);
}

/// Light breaks out of a dying boss, one ray after another. `life` falls from 1 to 0.
fn draw_rays(frame: &mut Frame, center: Vec2, life: f32, color: Color) {
    const RAYS: u32 = 9;
    for n in 0..RAYS {
        let grown = (6.0 * (1.0 - life) - 0.4 * n as f32).clamp(0.0, 1.0);
        let way = Vec2::from_angle(n as f32 * 2.4 + if frame.calm { 0.0 } else { life });
        let light = color.mix(Color::WHITE, 0.5).faded(0.55 * (5.0 * life).min(1.0));
        let ray = Sprite::wedge(center, center + way * (170.0 + 16.0 * n as f32) * grown, 46.0 * grown, light);
        frame.add(Layer::Decor, ray.additive());
    }
}

/// The warning fills each mark from its edges in, and the attack comes when they meet.
fn draw_attack(frame: &mut Frame, boss: &Boss, center: Vec2, blend: f32) {
    let Some(attack) = &boss.attack else { return };
    let age = attack.age as f32 + blend;
    let ripeness = age / WARNING_TICKS as f32;
    for &x in &attack.marks {
        let foot = vec2(x, PADDLE_Y);
        let column = |half: f32| Rect::new(x - half, COURT.min.y, 2.0 * half, COURT.size().y);
        match attack.weapon {
            Weapon::Beam if ripeness >= 1.0 => {
                let left = 1.0 - (age - WARNING_TICKS as f32) / BEAM_TICKS as f32;
                frame.add(Layer::Effects, Sprite::rect(column(BEAM_HALF_WIDTH * left), HARM.faded(0.8)).additive());
                frame.add(Layer::Effects, Sprite::rect(column(7.0 * left), HARM.mix(Color::WHITE, 0.6)));
            }
            _ if ripeness >= 1.0 => {}
            Weapon::Beam => {
                frame.add(Layer::Decor, Sprite::rect(column(BEAM_HALF_WIDTH), HARM.faded(0.08 + 0.2 * ripeness)))
            }
            Weapon::Volley | Weapon::Rain => {
                let from = if attack.weapon == Weapon::Rain { foot.with_y(COURT.min.y) } else { center };
                frame.add(
                    Layer::Decor,
                    Sprite::line(from, from.lerp(foot, (2.0 * ripeness).min(1.0)), 3.0, HARM.faded(0.5)),
                );
            }
        }
        if ripeness < 1.0 {
            frame.add(Layer::Effects, Sprite::circle(foot, 44.0 - 22.0 * ripeness, HARM).outlined(3.0));
            props::chevron(frame, Layer::Effects, foot - Vec2::Y * 28.0, Vec2::Y, 9.0, HARM);
        }
    }
}
