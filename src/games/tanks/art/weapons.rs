//! How each weapon is named, described and pictured.

use glam::Vec2;

use crate::games::tanks::sim::Weapon;
use crate::scene::icon::{self, Mark};
use crate::scene::{Color, Frame, Layer};
use crate::text::{Message, msg};

/// What a round leaves in the air, with its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trail {
    Streak(f32),
    /// A streak that lingers.
    Beam(f32),
    Smoke(f32),
    Flame(f32),
    Sparks(f32),
    Dots(f32),
    Rings(f32),
    Blocks(f32),
}

/// The shape of a round, with its radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Ball(f32),
    Missile(f32),
    Wheel(f32),
    Drill(f32),
    Block(f32),
    Ring(f32),
}

pub struct Card {
    pub name: Message,
    pub help: Message,
    pub color: Color,
    pub trail: Trail,
    pub shape: Shape,
    icon: &'static [Mark],
}

pub fn card(weapon: Weapon) -> Card {
    use Mark::{Dot, Hoop, Line, Tip};
    let card = |name: Message, color, trail, shape, icon: &'static [Mark]| Card {
        name,
        help: name.help(),
        color: Color::hex(color),
        trail,
        shape,
        icon,
    };
    match weapon {
        Weapon::Shell => {
            card(msg("weapon-shell"), 0xffd166, Trail::Streak(3.0), Shape::Ball(3.5), &[Dot(0.0, 0.0, 6.0)])
        }
        Weapon::HeavyShell => card(
            msg("weapon-heavy-shell"),
            0xff9f45,
            Trail::Smoke(5.0),
            Shape::Ball(5.5),
            &[Dot(0.0, 0.0, 6.5), Hoop(0.0, 0.0, 11.0)],
        ),
        Weapon::Nuke => card(
            msg("weapon-nuke"),
            0xd4ff5a,
            Trail::Rings(7.0),
            Shape::Missile(5.0),
            &[
                Dot(0.0, 0.0, 2.4),
                Tip(0.0, 3.0, 0.0, 11.0, 11.0),
                Tip(2.6, -1.5, 9.5, -5.5, 11.0),
                Tip(-2.6, -1.5, -9.5, -5.5, 11.0),
            ],
        ),
        Weapon::ThreeShot => card(
            msg("weapon-three-shot"),
            0x7fd8ff,
            Trail::Streak(2.0),
            Shape::Ball(3.0),
            &[
                Dot(-8.0, -3.0, 3.4),
                Dot(0.0, -7.0, 3.4),
                Dot(8.0, -3.0, 3.4),
                Line(0.0, 10.0, 0.0, 1.0, 1.6),
                Line(-1.0, 10.0, -5.0, 3.0, 1.6),
                Line(1.0, 10.0, 5.0, 3.0, 1.6),
            ],
        ),
        Weapon::FiveShot => card(
            msg("weapon-five-shot"),
            0x6fa8ff,
            Trail::Dots(1.6),
            Shape::Ball(2.6),
            &[
                Dot(-10.0, 7.0, 2.4),
                Dot(-7.0, -1.0, 2.4),
                Dot(0.0, -6.0, 2.4),
                Dot(7.0, -1.0, 2.4),
                Dot(10.0, 7.0, 2.4),
            ],
        ),
        Weapon::Shotgun => card(
            msg("weapon-shotgun"),
            0xffe9b0,
            Trail::Streak(1.2),
            Shape::Ball(1.8),
            &[
                Tip(-11.0, 0.0, -1.0, 0.0, 9.0),
                Dot(4.0, -7.0, 1.7),
                Dot(5.0, 0.0, 1.7),
                Dot(4.0, 7.0, 1.7),
                Dot(10.0, -4.0, 1.7),
                Dot(10.0, 4.0, 1.7),
            ],
        ),
        Weapon::Sniper => card(
            msg("weapon-sniper"),
            0xffffff,
            Trail::Beam(1.2),
            Shape::Missile(1.8),
            &[
                Hoop(0.0, 0.0, 8.5),
                Line(-11.0, 0.0, -4.0, 0.0, 1.8),
                Line(4.0, 0.0, 11.0, 0.0, 1.8),
                Line(0.0, -11.0, 0.0, -4.0, 1.8),
                Line(0.0, 4.0, 0.0, 11.0, 1.8),
            ],
        ),
        Weapon::ClusterBomb => card(
            msg("weapon-cluster-bomb"),
            0xff8fd0,
            Trail::Sparks(2.0),
            Shape::Ball(4.5),
            &[Dot(0.0, 5.0, 5.5), Dot(-9.0, -3.0, 2.3), Dot(-3.5, -8.0, 2.3), Dot(3.5, -8.0, 2.3), Dot(9.0, -3.0, 2.3)],
        ),
        Weapon::Mirv => card(
            msg("weapon-mirv"),
            0xff7a7a,
            Trail::Smoke(2.6),
            Shape::Missile(3.2),
            &[
                Dot(0.0, -8.0, 3.4),
                Line(0.0, -6.0, 0.0, 4.0, 1.8),
                Line(0.0, -7.0, -8.0, 4.0, 1.8),
                Line(0.0, -7.0, 8.0, 4.0, 1.8),
                Tip(0.0, 12.0, 0.0, 5.0, 6.0),
                Tip(-10.0, 11.0, -8.0, 4.0, 6.0),
                Tip(10.0, 11.0, 8.0, 4.0, 6.0),
            ],
        ),
        Weapon::BouncingGrenade => card(
            msg("weapon-bouncing-grenade"),
            0x93d94e,
            Trail::Dots(2.4),
            Shape::Wheel(5.0),
            &[
                Line(-11.0, -5.0, -5.0, 9.0, 2.0),
                Line(-5.0, 9.0, 1.0, -1.0, 2.0),
                Dot(6.0, -5.0, 5.2),
                Line(-10.0, 11.0, 0.0, 11.0, 1.2),
            ],
        ),
        Weapon::Roller => card(
            msg("weapon-roller"),
            0x4be3ac,
            Trail::Rings(3.5),
            Shape::Wheel(6.0),
            &[Line(-11.0, 3.0, 11.0, 10.0, 2.0), Hoop(1.0, -2.0, 8.0), Dot(1.0, -2.0, 2.4)],
        ),
        Weapon::Digger => card(
            msg("weapon-digger"),
            0xe0a878,
            Trail::Sparks(3.0),
            Shape::Drill(5.0),
            &[Tip(0.0, 12.0, 0.0, -1.0, 14.0), Line(-7.0, -5.0, 7.0, -5.0, 2.6), Line(-5.0, -10.0, 5.0, -10.0, 2.6)],
        ),
        Weapon::Napalm => card(
            msg("weapon-napalm"),
            0xff7b3a,
            Trail::Flame(4.5),
            Shape::Ball(4.5),
            &[Dot(0.0, 4.0, 7.0), Tip(2.0, -12.0, 0.0, 2.0, 13.0), Tip(-7.0, -6.0, -4.0, 4.0, 6.0)],
        ),
        Weapon::AirStrike => card(
            msg("weapon-air-strike"),
            0xff5d8f,
            Trail::Flame(2.2),
            Shape::Missile(3.0),
            &[
                Line(-8.0, -10.0, -8.0, -3.0, 2.0),
                Line(0.0, -8.0, 0.0, 2.0, 2.0),
                Line(8.0, -10.0, 8.0, -3.0, 2.0),
                Tip(-8.0, 4.0, -8.0, -3.0, 7.0),
                Tip(0.0, 9.0, 0.0, 2.0, 7.0),
                Tip(8.0, 4.0, 8.0, -3.0, 7.0),
                Line(-10.0, 11.0, 10.0, 11.0, 1.6),
            ],
        ),
        Weapon::Laser => card(
            msg("weapon-laser"),
            0x62f0ff,
            Trail::Beam(5.0),
            Shape::Ball(3.0),
            &[
                Line(-10.0, 10.0, 5.0, -5.0, 3.0),
                Dot(6.0, -6.0, 3.8),
                Line(6.0, -12.0, 6.0, 0.0, 1.2),
                Line(0.0, -6.0, 12.0, -6.0, 1.2),
            ],
        ),
        Weapon::HomingMissile => card(
            msg("weapon-homing-missile"),
            0xffb3a0,
            Trail::Smoke(3.6),
            Shape::Missile(3.8),
            &[
                Line(-6.0, 6.0, 2.0, -2.0, 6.0),
                Tip(10.0, -10.0, 3.0, -3.0, 8.0),
                Line(-6.0, 6.0, -11.0, 5.0, 2.0),
                Line(-6.0, 6.0, -5.0, 11.0, 2.0),
            ],
        ),
        Weapon::DirtBall => card(
            msg("weapon-dirt-ball"),
            0xc99a6b,
            Trail::Dots(3.4),
            Shape::Ball(6.0),
            &[Dot(-5.0, 4.0, 6.0), Dot(5.0, 4.0, 6.0), Dot(0.0, -3.0, 6.5), Line(-10.0, 9.0, 10.0, 9.0, 3.0)],
        ),
        Weapon::Wall => card(
            msg("weapon-wall"),
            0xb8c4e8,
            Trail::Blocks(2.6),
            Shape::Block(4.5),
            &[
                Line(-9.0, -7.0, -3.0, -7.0, 4.6),
                Line(4.0, -7.0, 9.0, -7.0, 4.6),
                Line(-4.0, 0.0, 4.0, 0.0, 4.6),
                Line(-9.0, 7.0, -3.0, 7.0, 4.6),
                Line(4.0, 7.0, 9.0, 7.0, 4.6),
            ],
        ),
        Weapon::Teleport => card(
            msg("weapon-teleport"),
            0xb18cff,
            Trail::Blocks(1.5),
            Shape::Ring(6.0),
            &[Hoop(-6.0, 5.0, 5.5), Dot(6.0, -5.0, 5.5), Dot(-0.5, 0.5, 1.2)],
        ),
        Weapon::Repulsor => card(
            msg("weapon-repulsor"),
            0x8f9bff,
            Trail::Rings(11.0),
            Shape::Ring(7.5),
            &[
                Dot(0.0, 0.0, 3.4),
                Tip(-12.0, 0.0, -6.0, 0.0, 8.0),
                Tip(12.0, 0.0, 6.0, 0.0, 8.0),
                Tip(0.0, -12.0, 0.0, -6.0, 8.0),
                Tip(0.0, 12.0, 0.0, 6.0, 8.0),
            ],
        ),
    }
}

pub fn draw_icon(frame: &mut Frame, layer: Layer, center: Vec2, scale: f32, weapon: Weapon) {
    let Card { icon, color, .. } = card(weapon);
    icon::draw(frame, layer, center, Vec2::X * scale, icon, color);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_weapons_share_a_name_description_icon_or_trail() {
        let cards = Weapon::ALL.map(card);
        for (n, one) in cards.iter().enumerate() {
            for other in &cards[..n] {
                assert!(
                    one.name != other.name
                        && one.help != other.help
                        && one.icon != other.icon
                        && one.trail != other.trail,
                    "{}",
                    one.name
                );
            }
        }
    }
}
