//! How each brick and capsule looks. Each has a mark of its own, so that none is told by colour alone.

use glam::{Vec2, vec2};

use crate::games::arkanoid::sim::campaign::brick::{Brick, Kind};
use crate::games::arkanoid::sim::campaign::capsule::{Capsule, HALF};
use crate::games::arkanoid::sim::campaign::level::{CELL, COURT, Form};
use crate::games::arkanoid::sim::campaign::wall::Wall;
use crate::scene::icon;
use crate::scene::icon::Mark::{self, Dot, Hoop, Line, Tip};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, theme};

const INK: Color = Color::hex(0x11162b);
const STEEL: Color = Color::hex(0x46527d);
const PLAIN: [u32; 8] = [0xff6b6b, 0xff9f45, 0x4be3ac, 0x4cc2ff, 0xffd166, 0xe07cf0, 0xdde4f7, 0x8c97ba];

pub fn tint(kind: Kind) -> Color {
    match kind {
        Kind::Wall => Color::hex(0x566289),
        Kind::Shield | Kind::Chaos => STEEL,
        Kind::Armoured | Kind::Hidden => Color::hex(0x9f8cf0),
        Kind::Regenerating => Color::hex(0x2fbf8f),
        Kind::Plain(color) => Color::hex(PLAIN[usize::from(color)]),
        Kind::Explosive => Color::hex(0xc9304a),
        Kind::Growing => Color::hex(0xa8dc50),
    }
}

/// Draws a brick. `axis` turns and scales it, and `flash` whitens it.
pub fn draw_brick(frame: &mut Frame, layer: Layer, center: Vec2, axis: Vec2, brick: &Brick, flash: f32) {
    let color = tint(brick.kind).mix(Color::WHITE, flash);
    let body = Sprite::new(center, (CELL / 2.0 - 1.2) * axis.length(), color).turned(axis.to_angle());
    frame.add(layer, if brick.is_breakable() { body.rounded(5.0) } else { body.rounded(1.5) }.glossy());
    let (marks, ink): (&[Mark], _) = match brick.kind {
        Kind::Plain(_) => return,
        Kind::Wall => (&[Dot(-21.0, 0.0, 2.6), Dot(21.0, 0.0, 2.6)], INK.faded(0.7)),
        Kind::Shield => (
            &[Line(-19.0, 7.0, -9.0, -7.0, 3.0), Line(-5.0, 7.0, 5.0, -7.0, 3.0), Line(9.0, 7.0, 19.0, -7.0, 3.0)],
            theme::GOLD.faded(0.75),
        ),
        Kind::Chaos => (
            &[
                Line(-20.0, 5.0, -10.0, -6.0, 2.6),
                Line(-10.0, -6.0, 0.0, 6.0, 2.6),
                Line(0.0, 6.0, 10.0, -6.0, 2.6),
                Line(10.0, -6.0, 20.0, 5.0, 2.6),
            ],
            Color::hex(0xff8fd0),
        ),
        Kind::Armoured | Kind::Hidden => (&[Line(0.0, -5.0, 0.0, 5.0, 5.0)], INK.faded(0.75)),
        Kind::Regenerating => (&[Line(-4.0, 0.0, 4.0, 0.0, 3.0), Line(0.0, -4.0, 0.0, 4.0, 3.0)], Color::WHITE),
        Kind::Explosive => (
            &[
                Dot(0.0, 0.0, 5.0),
                Line(-12.0, 0.0, 12.0, 0.0, 2.0),
                Line(-7.0, -7.0, 7.0, 7.0, 2.0),
                Line(-7.0, 7.0, 7.0, -7.0, 2.0),
            ],
            theme::GOLD,
        ),
        Kind::Growing => (
            &[Hoop(0.0, 0.0, 6.0), Tip(-21.0, 0.0, -11.0, 0.0, 11.0), Tip(21.0, 0.0, 11.0, 0.0, 11.0)],
            INK.faded(0.75),
        ),
    };
    // A brick that takes several hits has a mark for each.
    for n in 0..brick.hits {
        icon::draw(
            frame,
            layer,
            center + axis * 15.0 * (f32::from(n) - f32::from(brick.hits - 1) / 2.0),
            axis,
            marks,
            ink,
        );
    }
}

/// Draws the walls around the court, the paths of the groups that move, and the bricks.
pub fn draw_wall(frame: &mut Frame, wall: &Wall, blend: f32) {
    let sides = [
        Rect::new(-20.0, -20.0, 80.0, 760.0),
        Rect::new(COURT.max.x, -20.0, 80.0, 760.0),
        Rect::new(COURT.min.x, -20.0, 840.0, 50.0),
    ];
    sides.into_iter().for_each(|side| frame.add(Layer::Tiles, Sprite::rect(side, Color::hex(0x10162b))));
    let corners = [COURT.min.with_y(COURT.max.y), COURT.min, COURT.max.with_y(COURT.min.y), COURT.max];
    corners.windows(2).for_each(|pair| frame.add(Layer::Bodies, Sprite::line(pair[0], pair[1], 2.5, STEEL)));
    let faint = theme::VIOLET.faded(0.22);
    for &(form, _) in &wall.groups {
        match form {
            Form::Still => {}
            Form::Rotor { x, y, .. } => frame.add(Layer::Decor, Sprite::circle(vec2(x, y), 10.0, faint).outlined(1.5)),
            Form::Ring { x, y, radius, .. } => {
                let count = (radius / 3.0) as u32;
                let dot =
                    |n: u32| vec2(x, y) + Vec2::from_angle(std::f32::consts::TAU * n as f32 / count as f32) * radius;
                (0..count).for_each(|n| frame.add(Layer::Decor, Sprite::circle(dot(n), 1.4, faint)));
            }
            Form::Slider { x, y, dx, dy, .. } => {
                frame.add(Layer::Decor, Sprite::line(vec2(x - dx, y - dy), vec2(x + dx, y + dy), 2.0, faint))
            }
        }
    }
    let few = wall.left() <= 90;
    for (cell, brick) in
        wall.cells.iter().filter_map(|cell| Some((cell, cell.brick.filter(|brick| brick.kind != Kind::Hidden)?)))
    {
        let ((center, axis), age) = (cell.body.pose(blend), brick.age as f32 + blend);
        // A full wall's glow would be hidden by its own bricks, and cost more than they do.
        if brick.is_breakable() && (few || brick.kind == Kind::Explosive) {
            frame.add(
                Layer::Glow,
                Sprite::new(center, CELL / 2.0, INK)
                    .rounded(5.0)
                    .turned(axis.to_angle())
                    .halo(14.0, tint(brick.kind).faded(0.36)),
            );
        }
        let fresh = if frame.calm || wall.age() < 12 { 0.0 } else { (1.0 - age / 10.0).max(0.0) };
        draw_brick(frame, Layer::Bodies, center, axis * (1.0 - 0.12 * fresh), &brick, 0.7 * fresh);
    }
}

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

pub fn color(capsule: Capsule) -> Color {
    match capsule {
        Capsule::Mystery => theme::VIOLET,
        _ if capsule.is_bad() => theme::RED,
        _ if capsule.points().is_some() => theme::GOLD,
        _ => theme::MINT,
    }
}

/// A good one is round and bright. A bad one is dark, with points at its ends.
pub fn draw_capsule(frame: &mut Frame, layer: Layer, center: Vec2, scale: f32, capsule: Capsule) {
    let (Card { text, icon, .. }, color, half) = (card(capsule), color(capsule), HALF * scale);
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
