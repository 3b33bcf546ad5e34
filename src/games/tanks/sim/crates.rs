//! Crates, which come down on parachutes and go to whoever drives into one or catches it in a blast.

use glam::{IVec2, Vec2, vec2};

use super::level::place;
use super::{Battle, Event, FIELD};

pub(super) const MAX_CRATES: usize = 8;
/// Half the side of one.
pub const HALF: f32 = 11.0;
/// The chance of one as each round begins, while the field has fewer than this many.
const DROPS: (f32, usize) = (0.6, 3);
/// How fast one comes down, and how far it drifts in a tick for each unit of wind.
const DESCENT: (i32, f32) = (1, 0.03);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crate {
    pub id: u32,
    pub position: Vec2,
    pub is_falling: bool,
}

impl Battle {
    /// Those that a mission begins with.
    pub(super) fn set_crates(&mut self) {
        self.crates.clear();
        let setup = self.setup.clone();
        for &point in setup.mission.iter().flat_map(|mission| &mission.crates) {
            self.add_crate(place(point));
        }
    }

    pub(super) fn drop_crate(&mut self) {
        if self.setup.crates && self.crates.len() < DROPS.1 && self.rng.chance(DROPS.0) {
            let x = self.rng.between(80.0, FIELD.max.x - 80.0);
            self.add_crate(vec2(x, -2.0 * HALF));
        }
    }

    fn add_crate(&mut self, position: Vec2) {
        let id = self.new_id();
        self.crates.push(Crate { id, position, is_falling: true });
    }

    pub(super) fn move_crates(&mut self, events: &mut Vec<Event>) {
        if self.crates.is_empty() {
            return;
        }
        let mut crates = std::mem::take(&mut self.crates);
        crates.retain(|found| {
            let foot = found.position.floor().as_ivec2() + IVec2::Y * HALF as i32;
            found.is_falling = !self.terrain.is_solid(foot);
            if found.is_falling {
                let x = (found.position.x + self.wind as f32 * DESCENT.1).clamp(HALF, FIELD.max.x - HALF);
                found.position = vec2(x, found.position.y + DESCENT.0 as f32);
            }
            if let Some(seat) = self.nearest(self.within(found.position, HALF), found.position) {
                self.unpack(found, seat, events);
                return false;
            }
            if self.liquid.covers(found.position) {
                events.push(Event::Splashed { x: found.position.x, y: self.liquid.surface });
                return false;
            }
            true
        });
        self.crates = crates;
    }

    pub(super) fn open_crates(&mut self, place: Vec2, radius: f32, seat: usize, events: &mut Vec<Event>) {
        while let Some(index) = self.crates.iter().position(|found| found.position.distance(place) < radius + HALF) {
            let found = self.crates.remove(index);
            self.unpack(&found, seat, events);
        }
    }

    /// What is in one is drawn as it is opened.
    fn unpack(&mut self, found: &Crate, seat: usize, events: &mut Vec<Event>) {
        let drawn = self.rng.below(self.setup.wares().count() as u32);
        let item = self.setup.wares().nth(drawn as usize).expect("a setup has weapons");
        self.tanks[seat].stock.add(item, 1);
        self.standings[seat].crates += 1;
        events.push(Event::Crate { seat: seat + 1, item, x: found.position.x, y: found.position.y });
    }
}
