//! All that can be put into a level, as a grid to choose from.

use glam::{Vec2, vec2};

use super::grid::Ink;
use crate::games::arkanoid::campaign::art::{self, parts};
use crate::games::arkanoid::campaign::legend;
use crate::games::arkanoid::campaign::sim::brick::{Brick, Kind};
use crate::games::arkanoid::campaign::sim::capsule::Capsule;
use crate::games::arkanoid::campaign::sim::level::{CELL, Form};
use crate::games::arkanoid::campaign::sim::part::Part;
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Frame, Layer, Rect, Sprite, theme, widgets};
use crate::text::{Message, msg};

const BRICKS: &[u8] = b"defghijkabcvxyz*!#@EoABC";
/// In the full form: where it begins, the size of a swatch, and the height of the taller ones of groups and parts.
const CORNER: Vec2 = vec2(772.0, 58.0);
const SWATCH: Vec2 = vec2(62.0, 30.0);
const TALL: f32 = 43.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Brick(u8),
    Capsule(Capsule),
    Group(Form),
    Part(Part),
}

/// Every brush, with where its swatch is.
pub fn swatches() -> impl Iterator<Item = (Brush, Rect)> {
    let small = BRICKS.iter().copied().map(Brush::Brick).chain(Capsule::ALL.map(Brush::Capsule));
    let tall = Form::samples().map(Brush::Group).into_iter().chain(Part::samples().map(Brush::Part));
    let small_count = BRICKS.len() + Capsule::ALL.len();
    small.chain(tall).enumerate().map(move |(n, brush)| {
        let at = |n: usize, columns: usize| vec2((n % columns) as f32, (n / columns) as f32);
        let (min, size) = match n.checked_sub(small_count) {
            _ if is_compact() => (vec2(38.0, 130.0) + at(n, 14) * THUMB, Vec2::splat(THUMB)),
            None => (CORNER + at(n, 8) * SWATCH, SWATCH),
            Some(n) => {
                let top = small_count.div_ceil(8) as f32 * SWATCH.y;
                (CORNER + Vec2::Y * top + at(n, 8) * SWATCH.with_y(TALL), SWATCH.with_y(TALL))
            }
        };
        (brush, Rect { min, max: min + size })
    })
}

pub fn at(place: Vec2) -> Option<Brush> {
    swatches().find(|(_, area)| area.contains(place)).map(|(brush, _)| brush)
}

pub fn form_name(form: Form) -> Message {
    match form {
        Form::Still | Form::Rotor { .. } => msg("group-rotor"),
        Form::Ring { .. } => msg("group-ring"),
        Form::Slider { .. } => msg("group-slider"),
    }
}

/// A hidden brick, which play does not show.
pub fn draw_hidden(frame: &mut Frame, layer: Layer, center: Vec2, axis: Vec2) {
    let outline = Sprite::new(center, (CELL / 2.0 - 2.0) * axis.length(), art::tint(Kind::Hidden));
    frame.add(layer, outline.turned(axis.to_angle()).rounded(5.0).outlined(2.0));
}

impl Brush {
    /// With what it does as its help.
    pub fn name(self) -> Message {
        match self {
            Self::Brick(letter) => legend::brick_name(letter),
            Self::Capsule(capsule) if capsule.points().is_some() => msg("bricks-points"),
            Self::Capsule(capsule) => art::card(capsule).name,
            Self::Group(form) => form_name(form),
            Self::Part(part) => parts::name(part),
        }
    }

    /// What it paints, unless it places a thing.
    pub fn ink(self) -> Option<Ink> {
        match self {
            Self::Brick(letter) => Some(Ink::Brick(letter)),
            Self::Capsule(capsule) => Some(Ink::Capsule(capsule.letter())),
            Self::Group(_) | Self::Part(_) => None,
        }
    }

    pub fn draw(self, frame: &mut Frame, layer: Layer, center: Vec2, scale: f32) {
        let mut block = |offset: Vec2, angle: f32| {
            frame.add(
                layer,
                Sprite::new(center + offset * scale, vec2(5.5, 3.0) * scale, theme::VIOLET).turned(angle).rounded(1.0),
            );
        };
        match self {
            Self::Brick(letter) => match Brick::of(letter).filter(|brick| brick.kind != Kind::Hidden) {
                Some(brick) => art::draw_brick(frame, layer, center, Vec2::X * 0.86 * scale, &brick, 0.0),
                None => draw_hidden(frame, layer, center, Vec2::X * 0.86 * scale),
            },
            Self::Capsule(capsule) => art::draw_capsule(frame, layer, center, 0.9 * scale, capsule),
            Self::Group(Form::Ring { .. }) => {
                for way in parts::spokes(7, 0.0) {
                    block(way * 14.0, way.perp().to_angle());
                }
            }
            Self::Group(form) => {
                let angle = if matches!(form, Form::Slider { .. }) { 0.0 } else { -0.7 };
                for along in [-12.0, 0.0, 12.0] {
                    block(Vec2::from_angle(angle) * along, angle);
                }
            }
            Self::Part(part) => parts::draw_sample(frame, layer, center, 18.0 * scale, part),
        }
    }
}

pub fn draw(frame: &mut Frame, layer: Layer, chosen: Brush) {
    for (brush, area) in swatches() {
        frame.target(area, Gesture::Tap);
        brush.draw(frame, layer, area.center(), fit(1.0, 1.45));
        if brush == chosen {
            widgets::outline(frame, layer, area, 7.0, theme::TEXT);
        }
    }
}
