//! What happens to a tank that is not standing still: falls, walls, water and lava, and being moved at a stroke.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::level::Floor;
use super::setup::Walls;
use super::tank::{self, HULL, fits, room_near};
use super::{Battle, Event, FIELD, Item};
use crate::sim::Side;

/// A fall of up to this many units does no harm.
const SAFE_FALL: f32 = 64.0;
/// The damage for each unit beyond that, and the most for one fall.
const FALL_DAMAGE: (f32, f32) = (0.125, 30.0);
/// How fast a tank comes down under a parachute, at the default gravity.
const DESCENT: f32 = 2.2;
/// The share of its speed that a tank keeps off a bouncing wall.
const WALL_BOUNCE: f32 = 0.7;
/// A lifebuoy finds ground at least this far above the water.
const DRY: f32 = 24.0;

impl Battle {
    pub fn move_tanks(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.tanks.len() {
            if self.tanks[seat].is_lost {
                continue;
            }
            if self.tanks[seat].flight.is_some() {
                self.meet_edge(seat, events);
                self.fall(seat, events);
            }
            if self.liquid.covers(self.tanks[seat].position) {
                self.sink(seat, events);
            }
        }
    }

    /// Tanks fly through each other, so two that have come down in one place edge apart. In version 1 they did not.
    pub(super) fn part_tanks(&mut self) {
        if self.rules < 2 {
            return;
        }
        let standing: Side = self.living().seats().filter(|&seat| self.tanks[seat].flight.is_none()).collect();
        for seat in standing.seats() {
            let place = self.tanks[seat].position;
            let is_close = |other: &usize| (self.tanks[*other].position - place).abs().cmplt(1.6 * HULL).all();
            if let Some(other) = standing.without(Side::of(seat)).seats().find(is_close) {
                let is_right = (place.x, seat) > (self.tanks[other].position.x, other);
                self.tanks[seat].drive(&self.terrain, if is_right { 1 } else { -1 });
            }
        }
    }

    fn fall(&mut self, seat: usize, events: &mut Vec<Event>) {
        let (tank, pace) = (&mut self.tanks[seat], self.setup.pace());
        // The height that a tank has jumped to by itself does not count.
        if !tank.has_jumped {
            tank.peak = tank.peak.min(tank.position.y);
        }
        let hurts = self.setup.fall_damage && tank.health > 0;
        if hurts && !tank.has_parachute && tank.position.y - tank.peak > SAFE_FALL && tank.stock.take(Item::Parachute) {
            tank.has_parachute = true;
            events.push(Event::Used { seat: seat + 1, item: Item::Parachute });
        }
        if tank.has_parachute {
            tank.flight = tank.flight.map(|velocity| vec2(velocity.x * 0.94, velocity.y.min(DESCENT * pace)));
        }
        let Some(speed) = tank.fall(&self.terrain, self.setup.gravity) else { return };
        if speed > 2.5 * pace.max(1.0) {
            events.push(Event::Landed { seat: seat + 1, speed });
        }
        let excess = tank.position.y - std::mem::replace(&mut tank.peak, tank.position.y) - SAFE_FALL;
        let is_caught = std::mem::take(&mut tank.has_parachute);
        tank.has_jumped = false;
        if hurts && excess > 0.0 && !is_caught && !tank.stock.take(Item::Parachute) {
            let by = tank.blame.map(usize::from);
            self.hurt(seat, (excess * FALL_DAMAGE.0).min(FALL_DAMAGE.1), by, events);
        }
    }

    /// A tank that drives stops at any edge. One that is thrown at it fares as a shell would.
    fn meet_edge(&mut self, seat: usize, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        let Some(velocity) = &mut tank.flight else { return };
        if (HULL.x..=FIELD.max.x - HULL.x).contains(&(tank.position.x + velocity.x)) || velocity.x.abs() < 1.0 {
            return;
        }
        match self.setup.walls {
            Walls::Solid => {}
            Walls::Bounce => velocity.x *= -WALL_BOUNCE,
            Walls::Open => self.lose(seat, events),
            Walls::Wrap => {
                let other_side = tank.position.with_x(if velocity.x < 0.0 { FIELD.max.x - HULL.x } else { HULL.x });
                if fits(&self.terrain, other_side.round().as_ivec2()) {
                    tank.position = other_side;
                    tank.previous = other_side;
                }
            }
        }
    }

    fn sink(&mut self, seat: usize, events: &mut Vec<Event>) {
        let tank = &self.tanks[seat];
        events.push(Event::Splashed { x: tank.position.x, y: self.liquid.surface });
        let floats = self.liquid.kind == Floor::Water && tank.health > 0 && tank.stock[Item::Lifebuoy] > 0;
        match floats.then(|| self.dry_land(seat)).flatten() {
            Some(land) => {
                self.tanks[seat].stock.take(Item::Lifebuoy);
                events.push(Event::Used { seat: seat + 1, item: Item::Lifebuoy });
                self.put_down(seat, land.as_vec2(), events);
            }
            None => self.lose(seat, events),
        }
    }

    /// The nearest place under the open sky where a tank can stand clear of the water and of the others.
    fn dry_land(&self, seat: usize) -> Option<IVec2> {
        let (home, lowest) = (self.tanks[seat].position.x as i32, (self.liquid.goal - DRY) as i32);
        let columns = (1..64).flat_map(|step| [home - step * 20, home + step * 20]);
        columns.filter(|x| (HULL.x as i32..=(FIELD.max.x - HULL.x) as i32).contains(x)).find_map(|x| {
            let [left, middle, right] = [-14, 0, 14].map(|side| self.terrain.drop_from(ivec2(x + side, 0), lowest));
            let top = left?.min(middle?).min(right?);
            let place = ivec2(x, top - tank::RADIUS - 2);
            let is_level = (left? - right?).abs() < 20;
            (is_level && fits(&self.terrain, place) && self.within(place.as_vec2(), 2.0 * HULL.x).is_empty())
                .then_some(place)
        })
    }

    fn lose(&mut self, seat: usize, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        tank.is_lost = true;
        tank.flight = None;
        let by = tank.blame.map(usize::from);
        events.push(Event::Lost { seat: seat + 1 });
        self.take_health(seat, u32::MAX, by, events);
    }

    /// Moves a tank to `place`, unless there is no room near it.
    pub(super) fn teleport(&mut self, seat: usize, mut place: Vec2, events: &mut Vec<Event>) {
        let others: Side = self.present().map(|(other, _)| other).filter(|&other| other != seat).collect();
        if let Some(other) = self.nearest(others, place).map(|other| self.tanks[other].position)
            && place.distance(other) < 2.5 * HULL.x
        {
            place = other + vec2(2.5 * HULL.x * (self.tanks[seat].position.x - other.x).signum(), -10.0);
        }
        if let Some(room) = room_near(&self.terrain, place, 48) {
            self.put_down(seat, room.as_vec2(), events);
        }
    }

    pub(super) fn swap(&mut self, seat: usize, other: usize, events: &mut Vec<Event>) {
        if !self.tanks[seat].is_lost {
            let places = [other, seat].map(|seat| self.tanks[seat].position);
            self.put_down(seat, places[0], events);
            self.put_down(other, places[1], events);
            self.tanks[other].blame = Some(seat as u8);
        }
    }

    pub(super) fn put_down(&mut self, seat: usize, place: Vec2, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        if !tank.is_lost {
            tank.position = place;
            tank.previous = place;
            tank.peak = place.y;
            tank.flight = Some(Vec2::ZERO);
            events.push(Event::Teleported { seat: seat + 1, x: place.x, y: place.y });
        }
    }
}
