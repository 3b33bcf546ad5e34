//! Changing the ground in a battle: digging, building, and letting it fall.

use glam::{Vec2, vec2};

use super::tank::{self, fits, heading};
use super::terrain::{Area, Brush};
use super::{Battle, Event, Source};

/// How fast a flood rises, in units a tick.
const FLOOD_RATE: f32 = 0.5;
/// A dome is open between these two angles, and its wall has this radius.
const DOME: ([i16; 2], f32) = ([56, 124], 8.0);
/// How hard a quake tosses a tank.
const QUAKE_TOSS: f32 = 3.5;

impl Battle {
    /// A tank that falls for it is `by`'s doing.
    pub(super) fn excavate(&mut self, brush: Brush, by: Option<usize>) {
        let area = brush.area();
        self.worked += area.count();
        self.terrain.carve(brush);
        if brush.quality > 1 {
            self.terrain.mend(area);
        }
        self.terrain.crumble(area);
        self.terrain.scorch(brush);
        if self.setup.ground_falls {
            self.slide.loosen_above(&self.terrain, brush);
        }
        for tank in &mut self.tanks {
            tank.shove(Vec2::ZERO);
            if (area.min.x..area.max.x).contains(&(tank.position.x as i32)) {
                tank.blame = by.map(|seat| seat as u8).or(tank.blame);
            }
        }
    }

    /// Adds ground, leaving a pocket around any tank that it buries.
    fn build(&mut self, brushes: &[Brush]) {
        if !self.destructible {
            return;
        }
        for &brush in brushes {
            self.terrain.fill(brush);
            self.terrain.unscorch(brush);
        }
        self.dig_out_tanks();
        if let Some(area) = brushes.iter().map(Brush::area).reduce(Area::union) {
            self.worked += 2 * area.count();
            self.terrain.mend(area);
        }
    }

    fn dig_out_tanks(&mut self) {
        for tank in &mut self.tanks {
            if !tank.is_lost && !fits(&self.terrain, tank.position.round().as_ivec2()) {
                self.terrain.carve(Brush::disc(tank.position - Vec2::Y * 12.0, tank::RADIUS as f32 + 14.0, 1));
            }
            tank.shove(Vec2::ZERO);
        }
    }

    pub(super) fn raise(&mut self, place: Vec2, radius: f32, height: f32, events: &mut Vec<Event>) {
        events.push(Event::Built { x: place.x, y: place.y, radius, height });
        self.build(&[Brush { from: place, to: place - Vec2::Y * height, radius, quality: self.setup.terrain_quality }]);
    }

    /// The pillar rises under the nearest tank, if one is there, so that it stands on the middle of it.
    pub(super) fn uplift(&mut self, place: Vec2, radius: f32, height: f32, events: &mut Vec<Event>) {
        let rider = self.nearest(self.within(place, radius), place).filter(|_| self.destructible);
        let foot = rider.map_or(place, |seat| self.tanks[seat].position + Vec2::Y * radius);
        let height = height.min(foot.y - radius - 90.0).max(0.0);
        if let Some(seat) = rider {
            self.put_down(seat, foot - Vec2::Y * (height + radius + tank::RADIUS as f32 + 2.0), events);
        }
        self.raise(foot, radius, height, events);
    }

    pub(super) fn span(&mut self, gunner: usize, toward: Vec2, radius: f32, length: f32, events: &mut Vec<Event>) {
        let from = self.tanks[gunner].position + Vec2::Y * (tank::RADIUS as f32 + radius + 1.0);
        // A shot into the water gives a span that stays above it.
        let end = vec2(toward.x, (toward.y + radius).min(self.liquid.goal.max(from.y + radius) - radius));
        let to = from.move_towards(end, length);
        for Vec2 { x, y } in [from.midpoint(to), to] {
            events.push(Event::Built { x, y, radius, height: 0.0 });
        }
        self.build(&[Brush { from, to, radius, quality: self.setup.terrain_quality }]);
    }

    pub(super) fn dome(&mut self, center: Vec2, radius: f32, events: &mut Vec<Event>) {
        const STEP: i16 = 18;
        events.push(Event::Built { x: center.x, y: center.y, radius, height: 0.0 });
        let ([right, left], thickness) = DOME;
        let piece = |degrees: i16| Brush {
            from: center + heading(degrees) * radius,
            to: center + heading(degrees + STEP) * radius,
            radius: thickness,
            quality: self.setup.terrain_quality,
        };
        let pieces: [Brush; 10] = std::array::from_fn(|n| match n as i16 {
            n @ 0..5 => piece(right - STEP * (n + 1)),
            n => piece(left + STEP * (n - 5)),
        });
        self.build(&pieces);
    }

    pub(super) fn quake(&mut self, source: Source, place: Vec2, radius: f32, damage: f32, events: &mut Vec<Event>) {
        events.push(Event::Quake { x: place.x, y: place.y, radius });
        if self.destructible {
            self.slide.loosen_columns((place.x - radius) as i32..(place.x + radius) as i32);
        }
        for seat in self.living().seats() {
            let apart = self.tanks[seat].position.x - place.x;
            let share = 1.0 - 0.5 * apart.abs() / radius;
            if apart.abs() < radius {
                self.wound(seat, damage * share, source, events);
                self.throw(seat, vec2(0.3 * apart.signum(), -1.0) * QUAKE_TOSS * share, source.gunner());
            }
        }
    }

    pub(super) fn is_ground_still(&self) -> bool {
        !self.slide.is_busy() && self.liquid.surface <= self.liquid.goal
    }

    /// Lets loose ground fall, and a flood rise.
    pub fn move_ground(&mut self) {
        self.liquid.surface = (self.liquid.surface - FLOOD_RATE).max(self.liquid.goal);
        if !self.slide.is_busy() {
            return;
        }
        self.slide.step(&mut self.terrain);
        if self.slide.is_moving() {
            for tank in self.tanks.iter_mut().filter(|tank| self.slide.is_near(tank.position.x as i32)) {
                tank.shove(Vec2::ZERO);
            }
        } else {
            self.dig_out_tanks();
        }
    }
}
