//! How each capsule looks, and what it is called.

use glam::Vec2;

use super::INK;
use crate::games::arkanoid::campaign::sim::capsule::{Capsule, HALF};
use crate::scene::icon::Mark::{self, Dot, Hoop, Line, Tip};
use crate::scene::{Color, Frame, Layer, Sprite, Style, icon, theme};

pub struct Card {
    pub name: &'static str,
    pub help: &'static str,
    /// What it says, if it has no icon.
    text: &'static str,
    icon: &'static [Mark],
}

pub fn card(capsule: Capsule) -> Card {
    let card = |name, help, text, icon: &'static [Mark]| Card { name, help, text, icon };
    match capsule {
        Capsule::Points200 => card("200 points", "", "200", &[]),
        Capsule::Points500 => card("500 points", "", "500", &[]),
        Capsule::Points1000 => card("1,000 points", "", "1k", &[]),
        Capsule::Points2000 => card("2,000 points", "", "2k", &[]),
        Capsule::Points5000 => card("5,000 points", "", "5k", &[]),
        Capsule::Points10000 => card("10,000 points", "", "10k", &[]),
        Capsule::GoldShower => card(
            "Gold shower",
            "Every brick drops 1,000",
            "",
            &[
                Dot(-10.0, -3.0, 3.4),
                Dot(0.0, 4.0, 3.4),
                Dot(10.0, -3.0, 3.4),
                Line(0.0, -8.0, 0.0, -4.0, 1.6),
                Line(-10.0, 4.0, -10.0, 7.0, 1.6),
                Line(10.0, 4.0, 10.0, 7.0, 1.6),
            ],
        ),
        Capsule::Wider => card(
            "Wider",
            "A wider paddle",
            "",
            &[Tip(-16.0, 0.0, -7.0, 0.0, 14.0), Tip(16.0, 0.0, 7.0, 0.0, 14.0), Line(-7.0, 0.0, 7.0, 0.0, 3.0)],
        ),
        Capsule::Life => card(
            "Extra life",
            "One more life",
            "",
            &[Dot(-4.5, -3.0, 5.0), Dot(4.5, -3.0, 5.0), Tip(0.0, 10.0, 0.0, 0.0, 17.0)],
        ),
        Capsule::Sticky => card(
            "Sticky",
            "The paddle holds the ball",
            "",
            &[
                Dot(0.0, -3.0, 5.0),
                Line(-12.0, 5.0, 12.0, 5.0, 4.0),
                Line(-7.0, 5.0, -7.0, 9.0, 2.0),
                Line(6.0, 5.0, 6.0, 10.0, 2.0),
            ],
        ),
        Capsule::EnergyBall => card(
            "Energy ball",
            "It goes through bricks",
            "",
            &[Tip(5.0, -11.0, -2.0, 2.0, 9.0), Tip(-5.0, 11.0, 2.0, -2.0, 9.0)],
        ),
        Capsule::ExtraBall => card(
            "Extra ball",
            "One more ball",
            "",
            &[Dot(-7.0, 0.0, 5.5), Line(3.0, 0.0, 13.0, 0.0, 2.6), Line(8.0, -5.0, 8.0, 5.0, 2.6)],
        ),
        Capsule::Floor => card(
            "Floor",
            "The bottom is closed",
            "",
            &[Line(-14.0, 7.0, 14.0, 7.0, 3.4), Line(-8.0, -7.0, 0.0, 3.0, 2.0), Line(0.0, 3.0, 8.0, -7.0, 2.0)],
        ),
        Capsule::Gun => card(
            "Gun",
            "The paddle fires",
            "",
            &[Tip(-7.0, -10.0, -7.0, 0.0, 7.0), Tip(7.0, -10.0, 7.0, 0.0, 7.0), Line(-11.0, 6.0, 11.0, 6.0, 4.0)],
        ),
        Capsule::Slow => {
            card("Slow", "The lowest speed", "", &[Tip(-12.0, 0.0, -1.0, 0.0, 16.0), Tip(0.0, 0.0, 11.0, 0.0, 16.0)])
        }
        Capsule::Joker => card(
            "Joker",
            "Falling good ones, twice",
            "",
            &[
                Tip(-12.0, -7.0, -5.0, 6.0, 10.0),
                Tip(0.0, -10.0, 0.0, 6.0, 10.0),
                Tip(12.0, -7.0, 5.0, 6.0, 10.0),
                Line(-8.0, 7.0, 8.0, 7.0, 3.0),
            ],
        ),
        Capsule::MoreTime => card(
            "More time",
            "7 s more of every effect",
            "",
            &[Hoop(0.0, 0.0, 10.0), Line(0.0, 0.0, 0.0, -5.0, 2.0), Line(0.0, 0.0, 4.0, 2.0, 2.0)],
        ),
        Capsule::ExplosiveBall => card(
            "Explosive ball",
            "Its bricks explode",
            "",
            &[Dot(-2.0, 2.0, 7.5), Line(2.0, -3.0, 7.0, -8.0, 2.4), Dot(10.0, -8.0, 2.0)],
        ),
        Capsule::GoodMagnet => card(
            "Magnet",
            "Draws good capsules",
            "",
            &[Line(-7.0, -8.0, -7.0, 5.0, 4.0), Line(7.0, -8.0, 7.0, 5.0, 4.0), Line(-5.0, 7.0, 5.0, 7.0, 4.0)],
        ),
        Capsule::Mystery => card("Mystery", "Any other capsule", "?", &[]),
        Capsule::Narrower => card(
            "Narrower",
            "A narrower paddle",
            "",
            &[Tip(-3.0, 0.0, -13.0, 0.0, 14.0), Tip(3.0, 0.0, 13.0, 0.0, 14.0)],
        ),
        Capsule::Frozen => card(
            "Frozen",
            "The paddle cannot move",
            "",
            &[Line(0.0, -9.0, 0.0, 9.0, 2.0), Line(-8.0, -4.5, 8.0, 4.5, 2.0), Line(-8.0, 4.5, 8.0, -4.5, 2.0)],
        ),
        Capsule::Fast => {
            card("Fast", "The top speed", "", &[Tip(0.0, 0.0, -11.0, 0.0, 16.0), Tip(12.0, 0.0, 1.0, 0.0, 16.0)])
        }
        Capsule::Darkness => card(
            "Darkness",
            "The bricks cannot be seen",
            "",
            &[Hoop(0.0, 0.0, 9.0), Dot(0.0, 0.0, 3.4), Line(-11.0, 9.0, 11.0, -9.0, 2.4)],
        ),
        Capsule::Chaos => card(
            "Chaos",
            "Bounces go anywhere",
            "",
            &[
                Line(-14.0, 5.0, -7.0, -6.0, 2.4),
                Line(-7.0, -6.0, 0.0, 6.0, 2.4),
                Line(0.0, 6.0, 7.0, -6.0, 2.4),
                Line(7.0, -6.0, 14.0, 5.0, 2.4),
            ],
        ),
        Capsule::Ghost => card(
            "Ghost paddle",
            "Gone while it stands still",
            "",
            &[Line(-14.0, 0.0, -10.0, 0.0, 4.0), Line(-2.0, 0.0, 2.0, 0.0, 4.0), Line(10.0, 0.0, 14.0, 0.0, 4.0)],
        ),
        Capsule::Cancel => {
            card("Cancel", "Ends every effect", "", &[Line(-7.0, -7.0, 7.0, 7.0, 3.2), Line(-7.0, 7.0, 7.0, -7.0, 3.2)])
        }
        Capsule::BadMagnet => card(
            "Bad magnet",
            "Draws bad capsules",
            "",
            &[Line(-7.0, 8.0, -7.0, -5.0, 4.0), Line(7.0, 8.0, 7.0, -5.0, 4.0), Line(-5.0, -7.0, 5.0, -7.0, 4.0)],
        ),
        Capsule::WeakBall => {
            card("Weak ball", "Two hits in five fail", "", &[Hoop(0.0, 0.0, 8.5), Line(-3.0, 0.0, 3.0, 0.0, 2.0)])
        }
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
    let (Card { text, icon, .. }, color, half) = (card(capsule), capsule_color(capsule), HALF * scale);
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
    icon::draw(frame, layer, center, Vec2::X * 0.92 * scale, icon, ink);
    frame.text(layer, center, Style::bold((18.0 * scale).max(15.0), ink).centered(), text);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_capsules_look_alike_without_their_colours() {
        let faces = Capsule::ALL.map(card).map(|card| (card.text, card.icon));
        assert!((0..faces.len()).all(|n| !faces[..n].contains(&faces[n])));
    }
}
