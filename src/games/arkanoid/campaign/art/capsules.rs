//! How each capsule looks, and what it is called.

use glam::Vec2;

use super::INK;
use crate::games::arkanoid::campaign::sim::capsule::{Capsule, HALF};
use crate::scene::icon::Mark::{self, Dot, Hoop, Line, Tip};
use crate::scene::{Color, Frame, Layer, Sprite, Style, icon, theme};
use crate::text::{Message, msg};

enum Face {
    Letters(Message),
    Icon(&'static [Mark]),
}

pub struct Card {
    /// With what it does as its help.
    pub name: Message,
    face: Face,
}

pub fn card(capsule: Capsule) -> Card {
    let lettered = |name, letters| Card { name, face: Face::Letters(letters) };
    let drawn = |name, icon: &'static [Mark]| Card { name, face: Face::Icon(icon) };
    match capsule {
        Capsule::Points200 => lettered(msg("capsule-points-200"), msg("capsule-points-200.face")),
        Capsule::Points500 => lettered(msg("capsule-points-500"), msg("capsule-points-500.face")),
        Capsule::Points1000 => lettered(msg("capsule-points-1000"), msg("capsule-points-1000.face")),
        Capsule::Points2000 => lettered(msg("capsule-points-2000"), msg("capsule-points-2000.face")),
        Capsule::Points5000 => lettered(msg("capsule-points-5000"), msg("capsule-points-5000.face")),
        Capsule::Points10000 => lettered(msg("capsule-points-10000"), msg("capsule-points-10000.face")),
        Capsule::GoldShower => drawn(
            msg("capsule-gold-shower"),
            &[
                Dot(-10.0, -3.0, 3.4),
                Dot(0.0, 4.0, 3.4),
                Dot(10.0, -3.0, 3.4),
                Line(0.0, -8.0, 0.0, -4.0, 1.6),
                Line(-10.0, 4.0, -10.0, 7.0, 1.6),
                Line(10.0, 4.0, 10.0, 7.0, 1.6),
            ],
        ),
        Capsule::Wider => drawn(
            msg("capsule-wider"),
            &[Tip(-16.0, 0.0, -7.0, 0.0, 14.0), Tip(16.0, 0.0, 7.0, 0.0, 14.0), Line(-7.0, 0.0, 7.0, 0.0, 3.0)],
        ),
        Capsule::Life => {
            drawn(msg("capsule-life"), &[Dot(-4.5, -3.0, 5.0), Dot(4.5, -3.0, 5.0), Tip(0.0, 10.0, 0.0, 0.0, 17.0)])
        }
        Capsule::Sticky => drawn(
            msg("capsule-sticky"),
            &[
                Dot(0.0, -3.0, 5.0),
                Line(-12.0, 5.0, 12.0, 5.0, 4.0),
                Line(-7.0, 5.0, -7.0, 9.0, 2.0),
                Line(6.0, 5.0, 6.0, 10.0, 2.0),
            ],
        ),
        Capsule::EnergyBall => {
            drawn(msg("capsule-energy-ball"), &[Tip(5.0, -11.0, -2.0, 2.0, 9.0), Tip(-5.0, 11.0, 2.0, -2.0, 9.0)])
        }
        Capsule::ExtraBall => drawn(
            msg("capsule-extra-ball"),
            &[Dot(-7.0, 0.0, 5.5), Line(3.0, 0.0, 13.0, 0.0, 2.6), Line(8.0, -5.0, 8.0, 5.0, 2.6)],
        ),
        Capsule::Floor => drawn(
            msg("capsule-floor"),
            &[Line(-14.0, 7.0, 14.0, 7.0, 3.4), Line(-8.0, -7.0, 0.0, 3.0, 2.0), Line(0.0, 3.0, 8.0, -7.0, 2.0)],
        ),
        Capsule::Gun => drawn(
            msg("capsule-gun"),
            &[Tip(-7.0, -10.0, -7.0, 0.0, 7.0), Tip(7.0, -10.0, 7.0, 0.0, 7.0), Line(-11.0, 6.0, 11.0, 6.0, 4.0)],
        ),
        Capsule::Slow => {
            drawn(msg("capsule-slow"), &[Tip(-12.0, 0.0, -1.0, 0.0, 16.0), Tip(0.0, 0.0, 11.0, 0.0, 16.0)])
        }
        Capsule::Joker => drawn(
            msg("capsule-joker"),
            &[
                Tip(-12.0, -7.0, -5.0, 6.0, 10.0),
                Tip(0.0, -10.0, 0.0, 6.0, 10.0),
                Tip(12.0, -7.0, 5.0, 6.0, 10.0),
                Line(-8.0, 7.0, 8.0, 7.0, 3.0),
            ],
        ),
        Capsule::MoreTime => drawn(
            msg("capsule-more-time"),
            &[Hoop(0.0, 0.0, 10.0), Line(0.0, 0.0, 0.0, -5.0, 2.0), Line(0.0, 0.0, 4.0, 2.0, 2.0)],
        ),
        Capsule::ExplosiveBall => drawn(
            msg("capsule-explosive-ball"),
            &[Dot(-2.0, 2.0, 7.5), Line(2.0, -3.0, 7.0, -8.0, 2.4), Dot(10.0, -8.0, 2.0)],
        ),
        Capsule::GoodMagnet => drawn(
            msg("capsule-good-magnet"),
            &[Line(-7.0, -8.0, -7.0, 5.0, 4.0), Line(7.0, -8.0, 7.0, 5.0, 4.0), Line(-5.0, 7.0, 5.0, 7.0, 4.0)],
        ),
        Capsule::Mystery => lettered(msg("capsule-mystery"), msg("capsule-mystery.face")),
        Capsule::Narrower => {
            drawn(msg("capsule-narrower"), &[Tip(-3.0, 0.0, -13.0, 0.0, 14.0), Tip(3.0, 0.0, 13.0, 0.0, 14.0)])
        }
        Capsule::Frozen => drawn(
            msg("capsule-frozen"),
            &[Line(0.0, -9.0, 0.0, 9.0, 2.0), Line(-8.0, -4.5, 8.0, 4.5, 2.0), Line(-8.0, 4.5, 8.0, -4.5, 2.0)],
        ),
        Capsule::Fast => drawn(msg("capsule-fast"), &[Tip(0.0, 0.0, -11.0, 0.0, 16.0), Tip(12.0, 0.0, 1.0, 0.0, 16.0)]),
        Capsule::Darkness => drawn(
            msg("capsule-darkness"),
            &[Hoop(0.0, 0.0, 9.0), Dot(0.0, 0.0, 3.4), Line(-11.0, 9.0, 11.0, -9.0, 2.4)],
        ),
        Capsule::Chaos => drawn(
            msg("capsule-chaos"),
            &[
                Line(-14.0, 5.0, -7.0, -6.0, 2.4),
                Line(-7.0, -6.0, 0.0, 6.0, 2.4),
                Line(0.0, 6.0, 7.0, -6.0, 2.4),
                Line(7.0, -6.0, 14.0, 5.0, 2.4),
            ],
        ),
        Capsule::Ghost => drawn(
            msg("capsule-ghost"),
            &[Line(-14.0, 0.0, -10.0, 0.0, 4.0), Line(-2.0, 0.0, 2.0, 0.0, 4.0), Line(10.0, 0.0, 14.0, 0.0, 4.0)],
        ),
        Capsule::Cancel => {
            drawn(msg("capsule-cancel"), &[Line(-7.0, -7.0, 7.0, 7.0, 3.2), Line(-7.0, 7.0, 7.0, -7.0, 3.2)])
        }
        Capsule::BadMagnet => drawn(
            msg("capsule-bad-magnet"),
            &[Line(-7.0, 8.0, -7.0, -5.0, 4.0), Line(7.0, 8.0, 7.0, -5.0, 4.0), Line(-5.0, -7.0, 5.0, -7.0, 4.0)],
        ),
        Capsule::WeakBall => drawn(msg("capsule-weak-ball"), &[Hoop(0.0, 0.0, 8.5), Line(-3.0, 0.0, 3.0, 0.0, 2.0)]),
    }
}

pub fn capsule_color(capsule: Capsule) -> Color {
    match capsule {
        Capsule::Mystery => theme::VIOLET,
        _ if capsule.is_bad() => theme::RED,
        _ if capsule.points().is_some() => theme::GOLD,
        _ => theme::MINT,
    }
}

/// A good one is round and bright. A bad one is dark, with points at its ends.
pub fn draw_capsule(frame: &mut Frame, layer: Layer, center: Vec2, scale: f32, capsule: Capsule) {
    let color = capsule_color(capsule);
    let half = HALF * scale;
    let ink = if capsule.is_bad() {
        let body = Sprite::new(center, half - Vec2::X * 4.0 * scale, Color::hex(0x3a1020));
        for side in [-Vec2::X, Vec2::X] {
            frame.add(
                layer,
                Sprite::wedge(
                    center + side * (half.x + 5.0 * scale),
                    center + side * (half.x - 4.5 * scale),
                    2.0 * half.y,
                    color,
                ),
            );
        }
        frame.add(layer, body);
        frame.add(layer, Sprite::new(center, body.half.into(), color).outlined(2.0));
        Color::hex(0xffd9d9)
    } else {
        frame.add(layer, Sprite::new(center, half, color).capped());
        INK
    };
    match card(capsule).face {
        Face::Icon(marks) => icon::draw(frame, layer, center, Vec2::X * 0.92 * scale, marks, ink),
        Face::Letters(text) => frame.text(layer, center, Style::bold((18.0 * scale).max(15.0), ink).centered(), text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_capsules_look_alike_without_their_colours() {
        let faces = Capsule::ALL.map(card).map(|card| match card.face {
            Face::Letters(text) => (text.text(), &[][..]),
            Face::Icon(marks) => ("", marks),
        });
        assert!((0..faces.len()).all(|n| !faces[..n].contains(&faces[n])));
    }
}
