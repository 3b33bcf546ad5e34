//! How each brick looks, and the court around them.

use glam::{Vec2, vec2};

use super::INK;
use crate::games::arkanoid::campaign::adventure::World;
use crate::games::arkanoid::campaign::sim::brick::{Brick, Kind};
use crate::games::arkanoid::campaign::sim::level::{CELL, COURT, Form};
use crate::games::arkanoid::campaign::sim::part::DOORS;
use crate::games::arkanoid::campaign::sim::wall::Wall;
use crate::scene::icon::Mark::{self, Dot, Hoop, Line, Tip};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, icon, theme};

const STEEL: Color = Color::hex(0x46527d);
const PLAIN: [u32; 8] = [0xff6b6b, 0xff9f45, 0x4be3ac, 0x4cc2ff, 0xffd166, 0xe07cf0, 0xdde4f7, 0x8c97ba];
pub const DOOR_COLORS: [Color; DOORS] = [Color::hex(0x5cd6ff), Color::hex(0xffc94a), Color::hex(0xff7ab8)];

/// What a door and its switch both show.
pub(super) fn door_marks(door: usize) -> &'static [Mark] {
    match door {
        0 => &[Hoop(0.0, 0.0, 8.0), Dot(0.0, 0.0, 3.0)],
        1 => &[Tip(0.0, -9.0, 0.0, 7.0, 17.0)],
        _ => &[Line(-6.0, -6.0, 6.0, 6.0, 3.4), Line(-6.0, 6.0, 6.0, -6.0, 3.4)],
    }
}

pub fn tint(kind: Kind) -> Color {
    match kind {
        Kind::Wall => Color::hex(0x566289),
        Kind::Shield | Kind::Chaos => STEEL,
        Kind::Armoured | Kind::Hidden => Color::hex(0x9f8cf0),
        Kind::Regenerating => Color::hex(0x2fbf8f),
        Kind::Plain(color) => Color::hex(PLAIN[usize::from(color)]),
        Kind::Explosive => Color::hex(0xc9304a),
        Kind::Growing => Color::hex(0xa8dc50),
        Kind::Door(door) => STEEL.mix(DOOR_COLORS[usize::from(door)], 0.22),
        Kind::Stone => Color::hex(0xb59a80),
    }
}

/// The dark marks and the light ones on a plain brick. They are faint, since a bold mark tells a brick's kind.
fn material(world: World) -> [&'static [Mark]; 2] {
    match world {
        // Planks, with a knot.
        World::Garden => [
            &[Line(-23.0, -4.0, 4.0, -5.0, 1.3), Line(-14.0, 5.5, 23.0, 6.5, 1.3), Line(12.0, -2.0, 17.0, -2.0, 4.0)],
            &[Line(-20.0, 0.5, 5.0, 0.5, 1.1)],
        ],
        // Riveted plates.
        World::Clockwork => [
            &[Dot(-22.0, -7.0, 1.9), Dot(22.0, -7.0, 1.9), Dot(-22.0, 7.0, 1.9), Dot(22.0, 7.0, 1.9)],
            &[Line(-14.0, -6.0, 14.0, -6.0, 1.6)],
        ],
        // Solar panels.
        World::Orbit => [
            &[Line(-9.5, -11.0, -9.5, 11.0, 1.3), Line(9.5, -11.0, 9.5, 11.0, 1.3)],
            &[Line(-25.0, 0.0, 25.0, 0.0, 1.1)],
        ],
        // Cut crystal.
        World::Rift => [&[Tip(8.0, -11.0, 8.0, 12.0, 34.0)], &[Tip(-9.0, 11.0, -9.0, -12.0, 32.0)]],
        // Pitted stone.
        World::Quarry => [
            &[Dot(-18.0, 4.0, 2.6), Dot(-6.0, -5.0, 1.6), Dot(8.0, 5.0, 2.0), Dot(19.0, -3.0, 2.8)],
            &[Dot(-13.0, -5.0, 1.4), Dot(1.0, 2.0, 1.2)],
        ],
        // Cells of wax.
        World::Hive => [
            &[Dot(-16.0, 0.5, 6.5), Dot(0.0, 0.5, 6.5), Dot(16.0, 0.5, 6.5)],
            &[Dot(-14.0, -2.0, 1.8), Dot(2.0, -2.0, 1.8), Dot(18.0, -2.0, 1.8)],
        ],
    }
}

/// Draws a brick. `axis` turns and scales it, and `flash` whitens it.
pub fn draw_brick(frame: &mut Frame, layer: Layer, center: Vec2, axis: Vec2, brick: &Brick, flash: f32) {
    let color = tint(brick.kind).mix(Color::WHITE, flash);
    let body = Sprite::new(center, (CELL / 2.0 - 1.2) * axis.length(), color).turned(axis.to_angle());
    frame.add(layer, if brick.is_breakable() { body.rounded(5.0) } else { body.rounded(1.5) }.glossy());
    let (marks, ink): (&[Mark], _) = match brick.kind {
        Kind::Plain(_) => return,
        Kind::Door(door) => (door_marks(door.into()), DOOR_COLORS[usize::from(door)]),
        Kind::Stone => (
            &[Line(-24.0, -3.0, -13.0, 3.0, 1.8), Line(13.0, -5.0, 23.0, 2.0, 1.8), Tip(0.0, 8.0, 0.0, -6.0, 17.0)],
            INK.faded(0.6),
        ),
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

/// Draws the walls around the court, the paths of the groups that move, and the bricks, which are of the `world`'s material.
pub fn draw_wall(frame: &mut Frame, wall: &Wall, world: Option<World>, blend: f32) {
    let sides = [
        Rect::new(-20.0, -20.0, 80.0, 760.0),
        Rect::new(COURT.max.x, -20.0, 80.0, 760.0),
        Rect::new(COURT.min.x, -20.0, 840.0, 50.0),
    ];
    for side in sides {
        frame.add(Layer::Tiles, Sprite::rect(side, Color::hex(0x10162b)));
    }
    let corners = [COURT.min.with_y(COURT.max.y), COURT.min, COURT.max.with_y(COURT.min.y), COURT.max];
    for pair in corners.windows(2) {
        frame.add(Layer::Bodies, Sprite::line(pair[0], pair[1], 2.5, STEEL));
    }
    let faint = theme::VIOLET.faded(0.22);
    for &(form, _) in &wall.groups {
        match form {
            Form::Still => {}
            Form::Rotor { x, y, .. } => frame.add(Layer::Decor, Sprite::circle(vec2(x, y), 10.0, faint).outlined(1.5)),
            Form::Ring { x, y, radius, .. } => {
                let count = (radius / 3.0) as u32;
                let dot =
                    |n: u32| vec2(x, y) + Vec2::from_angle(std::f32::consts::TAU * n as f32 / count as f32) * radius;
                for n in 0..count {
                    frame.add(Layer::Decor, Sprite::circle(dot(n), 1.4, faint));
                }
            }
            Form::Slider { x, y, dx, dy, .. } => {
                frame.add(Layer::Decor, Sprite::line(vec2(x - dx, y - dy), vec2(x + dx, y + dy), 2.0, faint))
            }
        }
    }
    // An open door leaves its frame behind.
    for cell in wall.cells.iter().filter(|cell| cell.brick.is_none()) {
        if let Some(Kind::Door(door)) = cell.first.map(|brick| brick.kind) {
            let (center, axis) = cell.body.pose(blend);
            let sill = Sprite::new(center, CELL / 2.0 - 3.0, DOOR_COLORS[usize::from(door)].faded(0.25));
            frame.add(Layer::Decor, sill.turned(axis.to_angle()).outlined(1.5));
        }
    }
    let few = wall.left() <= 90;
    for (cell, brick) in
        wall.cells.iter().filter_map(|cell| Some((cell, cell.brick.filter(|brick| brick.kind != Kind::Hidden)?)))
    {
        let (center, axis) = cell.body.pose(blend);
        let age = brick.age as f32 + blend;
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
        if let (Some(world), Kind::Plain(_)) = (world, brick.kind) {
            let [dark, light] = material(world);
            icon::draw(frame, Layer::Bodies, center, axis, dark, INK.faded(0.2));
            icon::draw(frame, Layer::Bodies, center, axis, light, Color::WHITE.faded(0.3));
        }
    }
}
