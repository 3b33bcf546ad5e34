//! Blasts. Each family of weapon has a shape of its own, made mostly of shaded puffs that cool and shrink away.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glam::{Vec2, vec2};

use super::land::scattered;
use super::weapons::Group;
use crate::scene::{Color, Frame, Layer, Sprite};

/// From smoke to the heart of a fire. None is white, which is kept for shells.
const HEATS: [Color; 6] = [
    Color::hex(0x2c2634),
    Color::hex(0x5c4048),
    Color::hex(0xd83420),
    Color::hex(0xff8420),
    Color::hex(0xffc83c),
    Color::hex(0xfff0a8),
];
/// A blast of this radius or more is a mushroom, whatever made it.
const HUGE: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Ball,
    Mushroom,
    Star,
    Ring,
    Flames,
    Swirl,
    Cross,
    Geyser,
}

impl Form {
    pub fn of(group: Group, radius: f32) -> Self {
        match group {
            _ if radius >= HUGE => Self::Mushroom,
            Group::Shells | Group::Items => Self::Ball,
            Group::Volleys => Self::Star,
            Group::Seekers => Self::Ring,
            Group::Elements => Self::Flames,
            Group::Tricks => Self::Swirl,
            Group::Devices => Self::Cross,
            Group::Ground => Self::Geyser,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub form: Form,
    pub center: Vec2,
    pub radius: f32,
    /// That of its weapon, or for a geyser of the earth.
    pub tint: Color,
    /// In ticks.
    pub age: f32,
}

impl Blast {
    pub fn life(&self) -> f32 {
        if self.form == Form::Mushroom { 150.0 } else { 30.0 + self.radius * 0.4 }
    }

    pub fn draw(&self, frame: &mut Frame, blend: f32) {
        let spent = ((self.age + blend) / self.life()).min(1.0);
        let grown = 1.0 - libm::powf(1.0 - spent, if self.form == Form::Mushroom { 9.0 } else { 6.0 });
        let mut brush = Brush { frame, blast: self, spent, grown };
        match self.form {
            Form::Ball => brush.ball(),
            Form::Mushroom => brush.mushroom(),
            Form::Star => brush.star(),
            Form::Ring => brush.ring(),
            Form::Flames => brush.flames(),
            Form::Swirl => brush.swirl(),
            Form::Cross => brush.cross(),
            Form::Geyser => brush.geyser(),
        }
    }
}

fn fire(heat: f32) -> Color {
    let along = heat.clamp(0.0, 0.999) * (HEATS.len() - 1) as f32;
    HEATS[along as usize].mix(HEATS[along as usize + 1], along.fract())
}

/// Draws one blast at one moment. Places and sizes are in its radii, from its centre.
struct Brush<'a> {
    frame: &'a mut Frame,
    blast: &'a Blast,
    /// From 0 to 1: evenly over its life, and at once as it bursts.
    spent: f32,
    grown: f32,
}

impl Brush<'_> {
    fn at(&self, offset: Vec2) -> Vec2 {
        self.blast.center + offset * self.blast.radius
    }

    /// For each of `count` parts, how far along them it is and two numbers of its own. Low has fewer.
    fn parts(&self, count: u32) -> impl Iterator<Item = (f32, Vec2)> + use<> {
        let count = if self.frame.is_rich() { count } else { count.div_ceil(2) };
        let seed = self.blast.center.x.abs() as u32 % 97;
        (0..count).map(move |n| ((n as f32 + 0.5) / count as f32, scattered(seed + n)))
    }

    /// How much of a part is left. Each dwindles at a time of its own.
    fn left(&self, luck: Vec2) -> f32 {
        ((0.7 + 0.3 * luck.x - self.spent) / 0.35).clamp(0.0, 1.0).sqrt()
    }

    /// A disc with its rim, its face and its highlight in three `shades`.
    fn puff(&mut self, offset: Vec2, size: f32, shades: [Color; 3]) {
        let (place, radius) = (self.at(offset), size * self.blast.radius);
        let count = if self.frame.is_rich() { 3 } else { 2 };
        for (n, shade) in shades.into_iter().enumerate().take(count).filter(|_| radius > 0.5) {
            let inset = 0.27 * n as f32 * radius;
            let softness = if self.frame.is_rich() && n > 0 { 0.25 * radius } else { 0.0 };
            let disc = Sprite::circle(place + vec2(0.25, -0.6) * inset, radius - inset + 0.5 * softness, shade);
            self.frame.add(Layer::Effects, disc.blurred(softness));
        }
    }

    fn hot_puff(&mut self, offset: Vec2, size: f32, heat: f32) {
        let heat = if self.frame.calm { heat.min(0.55) } else { heat };
        self.puff(offset, size, [fire(heat - 0.2), fire(heat), fire(heat + 0.16)]);
    }

    fn tinted_puff(&mut self, offset: Vec2, size: f32) {
        let tint = self.blast.tint;
        self.puff(offset, size, [tint.mix(HEATS[0], 0.4), tint, tint.mix(HEATS[5], 0.4)]);
    }

    fn spike(&mut self, tip: Vec2, base: Vec2, width: f32, color: Color) {
        self.frame.add(Layer::Effects, Sprite::wedge(self.at(tip), self.at(base), width * self.blast.radius, color));
    }

    /// The fire at the middle of a blast whose shape is of something else.
    fn core(&mut self, size: f32) {
        self.hot_puff(Vec2::ZERO, size * self.grown * (1.0 - 1.6 * self.spent), 1.0 - self.spent);
    }

    fn ball(&mut self) {
        for (along, luck) in self.parts(18) {
            let out = (1.0 - along).sqrt();
            let offset =
                Vec2::from_angle(along * 43.0) * out * 0.78 * self.grown - Vec2::Y * 0.9 * self.spent * self.spent;
            let heat = 1.1 - 0.35 * out - 1.15 * self.spent * (0.6 + 0.5 * luck.y);
            self.hot_puff(offset, (0.3 + 0.16 * luck.y) * self.grown * self.left(luck), heat);
        }
    }

    fn mushroom(&mut self) {
        let (spent, grown) = (self.spent, self.grown);
        let top = -(1.35 * grown + 0.5 * spent);
        for (along, luck) in self.parts(18) {
            let out = (1.0 - along) * if luck.x < 0.5 { 1.0 } else { -1.0 };
            let offset = vec2(out * (0.85 * grown + 0.3 * spent), 0.22 - 0.14 * luck.y);
            self.hot_puff(offset, (0.12 + 0.09 * luck.y) * grown * self.left(luck), 0.95 - 0.6 * out.abs() - spent);
        }
        for (along, luck) in self.parts(21) {
            let height = (along + 0.6 * spent).fract();
            let waist = 0.55 + 1.8 * (height - 0.5) * (height - 0.5);
            let offset = vec2((luck.x - 0.5) * 0.5 * waist, 0.15 + (top - 0.15) * height);
            let size = (0.19 + 0.08 * luck.y) * (0.4 + waist * 0.7) * (8.0 * height).min(1.0);
            self.hot_puff(offset, size * grown * self.left(luck * 0.5), 1.0 - 0.15 * luck.y - 1.05 * spent);
        }
        // The cap is a dome that rolls outward, drawn from its cool crown to its hot underside.
        for (along, luck) in self.parts(48) {
            let out = (1.0 - along).sqrt();
            let way = Vec2::from_angle(PI + PI * ((along * 29.67).fract() * 1.16 - 0.08));
            let offset =
                vec2(0.0, top + 0.1) + (luck - 0.5) * 0.14 + way * out * vec2(0.8 * grown + 0.25 * spent, 0.46 * grown);
            let heat = 1.05 - 0.62 * out * out - 0.12 * luck.y - spent;
            self.hot_puff(offset, (0.15 + 0.09 * luck.y) * grown * self.left(luck), heat);
        }
    }

    fn star(&mut self) {
        let left = (1.0 - 1.7 * self.spent).max(0.0);
        for (reach, color) in [(1.0, fire(0.55)), (0.68, fire(0.85).mix(self.blast.tint, 0.3))] {
            for (along, luck) in self.parts(12).filter(|_| left > 0.0) {
                let way = Vec2::from_angle(TAU * along + 0.3 * luck.x) * self.grown;
                self.spike(way * (1.1 + 0.8 * luck.y) * reach, way * (1.0 - left) * reach, 0.5 * reach * left, color);
            }
        }
        for (along, luck) in self.parts(6) {
            let offset = Vec2::from_angle(TAU * along) * 0.35 * self.grown - Vec2::Y * self.spent;
            self.hot_puff(offset, 0.3 * self.grown * self.left(luck), 1.0 - 1.5 * self.spent);
        }
    }

    fn ring(&mut self) {
        self.core(0.6);
        for (along, luck) in self.parts(18) {
            let offset = Vec2::from_angle(TAU * along + self.spent) * (0.9 * self.grown + 0.35 * self.spent);
            self.hot_puff(offset, (0.2 + 0.08 * luck.y) * self.left(luck), 0.95 - 1.2 * self.spent);
        }
    }

    fn flames(&mut self) {
        for (reach, color) in [(1.0, fire(0.5).mix(self.blast.tint, 0.6)), (0.6, fire(0.9).mix(self.blast.tint, 0.3))] {
            for (along, luck) in self.parts(9) {
                let (x, left) = (1.7 * (along - 0.5) * self.grown, self.left(luck));
                let height = (2.3 - 1.3 * x.abs()) * (0.6 + 0.4 * luck.y) * self.grown * reach * left;
                let (foot, width) = (vec2(x, 0.25 - 0.8 * self.spent * self.spent), 0.5 * reach * left);
                self.spike(foot + vec2(0.25 * libm::sinf(9.0 * (self.spent + along)), -height), foot, width, color);
                self.frame.add(Layer::Effects, Sprite::circle(self.at(foot), 0.5 * width * self.blast.radius, color));
            }
        }
    }

    fn swirl(&mut self) {
        for arm in 0..3 {
            for (along, luck) in self.parts(9) {
                let way = Vec2::from_angle(TAU * arm as f32 / 3.0 + 2.6 * along - 5.0 * self.spent);
                self.tinted_puff(way * along * 1.15 * self.grown, (0.24 - 0.16 * along) * self.left(luck * 0.3));
            }
        }
    }

    fn cross(&mut self) {
        for arm in 0..4 {
            let way = Vec2::from_angle(FRAC_PI_4 + TAU * arm as f32 / 4.0);
            for (along, luck) in self.parts(6) {
                let half = Vec2::splat((0.3 - 0.2 * along) * self.left(luck * along) * self.blast.radius);
                let place = self.at(way * (1.45 * along * self.grown + 0.3 * self.spent));
                let color = fire(1.0 - 0.45 * along - self.spent).mix(self.blast.tint, 0.3 * along);
                self.frame.add(Layer::Effects, Sprite::new(place, half, color).turned(FRAC_PI_4));
            }
        }
        self.core(0.55);
    }

    fn geyser(&mut self) {
        self.core(0.6);
        for (along, luck) in self.parts(21) {
            let flight = self.spent.sqrt();
            let thrown = vec2(1.5 * (luck.x - 0.5) * flight, -(0.8 + 6.5 * along) * flight * (1.0 - 0.8 * flight));
            self.tinted_puff(thrown, (0.36 - 0.2 * along) * self.grown * self.left(luck));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::tanks::art::weapons::card;
    use crate::games::tanks::sim::Weapon;

    /// The squares of 8 units that its sprites have their middles in.
    fn outline(blast: Blast) -> BTreeSet<[i32; 2]> {
        let mut frame = Frame::default();
        blast.draw(&mut frame, 0.0);
        let seen = frame.sprites(Layer::Effects).iter().filter(|sprite| sprite.half[1] > 0.0);
        seen.map(|sprite| sprite.center.map(|along| (along / 8.0).floor() as i32)).collect()
    }

    #[test]
    fn each_family_has_its_own_shape_of_which_nothing_is_left_at_the_end() {
        let groups: BTreeSet<Group> = Weapon::all().map(|weapon| card(weapon).group).collect();
        let mut shapes: Vec<BTreeSet<[i32; 2]>> = Vec::new();
        for form in groups.into_iter().map(|group| Form::of(group, 50.0)).chain([Form::of(Group::Shells, 120.0)]) {
            let blast = Blast { form, center: Vec2::ZERO, radius: 50.0, tint: Color::WHITE, age: 14.0 };
            let shape = outline(blast);
            let likeness =
                |other: &BTreeSet<_>| shape.intersection(other).count() as f32 / shape.union(other).count() as f32;
            assert!(shapes.iter().all(|other| likeness(other) < 0.5), "{form:?}");
            assert_eq!(outline(Blast { age: blast.life(), ..blast }), BTreeSet::new(), "{form:?}");
            shapes.push(shape);
        }
    }
}
