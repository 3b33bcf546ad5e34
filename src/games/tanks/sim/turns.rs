//! The order of turns within a battle: aiming, the shot, the rest after it, and who is next.

use glam::Vec2;

use super::design::Ailment;
use super::orders::{AIM, FIRE, JUMP, item_of};
use super::setup::Turns;
use super::{Battle, Event, JUMP_FUEL, MAX_WIND, Phase, Weapon, tank};
use crate::sim::{Input, Side, ticks};

/// After this many ticks of a shot whatever is left of it bursts, and after this many more nothing is waited for.
pub(super) const SHOT_LIMIT: u32 = 1300;
const SETTLE_LIMIT: u32 = 450;
/// The ticks between a shot settling and the next turn, in which to see what it did.
const REST: u32 = 45;
/// What acid takes after each round.
const CORROSION: f32 = 5.0;

impl Battle {
    /// The living seats that take turns.
    pub(super) fn gunners(&self) -> Side {
        self.living().seats().filter(|&seat| !self.setup.seats[seat].dummy).collect()
    }

    /// The seat that begins each round of this battle, if it lives.
    pub(super) fn first_seat(&self) -> usize {
        (self.opener + self.number as usize - 1) % self.tanks.len()
    }

    /// The next gunner of this round, from the one that is `place` seats after the first.
    fn gunner_from(&self, place: usize) -> Option<usize> {
        let (count, gunners) = (self.tanks.len(), self.gunners());
        (place..count).map(|place| (self.first_seat() + place) % count).find(|&seat| gunners.contains(seat))
    }

    /// Who follows the seat on turn, unless the round is over.
    fn next_gunner(&self) -> Option<usize> {
        let place = (self.seat + self.tanks.len() - self.first_seat()) % self.tanks.len();
        self.gunner_from(place + 1).filter(|_| self.setup.turns == Turns::Alternate)
    }

    pub(super) fn begin_round(&mut self, events: &mut Vec<Event>) -> Phase {
        self.change_wind();
        self.drop_crate();
        self.begin_turn(self.gunner_from(0).unwrap_or(0), events)
    }

    fn begin_turn(&mut self, seat: usize, events: &mut Vec<Event>) -> Phase {
        self.seat = seat;
        self.is_settled = false;
        self.awaited = if self.setup.turns == Turns::Together { self.gunners() } else { Side::of(seat) };
        for seat in self.awaited.seats() {
            self.tanks[seat].fuel = 2 * self.setup.fuel;
        }
        for (tank, standing) in self.tanks.iter_mut().zip(&mut self.standings) {
            tank.blame = None;
            standing.begin_turn();
        }
        self.announce_turn(events);
        Phase::Aiming { left: ticks(self.setup.turn_seconds) }
    }

    pub(super) fn announce_turn(&self, events: &mut Vec<Event>) {
        events.extend(self.awaited.seats().map(|seat| Event::Turn {
            seat: seat + 1,
            round: self.round,
            wind: self.wind,
        }));
    }

    /// The seats whose time is running. When several act at once that is the first of them, and the clock starts again
    /// for the next, so people who pass one keyboard round each have a whole turn. With `one_clock` it is all of them.
    pub fn timed(&self) -> Side {
        if self.setup.one_clock { self.awaited } else { self.awaited.seats().take(1).collect() }
    }

    pub(super) fn aiming(&mut self, inputs: &[Input], left: u32, events: &mut Vec<Event>) -> Phase {
        // A tracer, or a mine that somebody has driven onto.
        self.move_shells(false, events);
        let timed = self.timed();
        for seat in self.awaited.seats() {
            let is_done = if self.tanks[seat].health == 0 || self.is_mission_done() {
                true
            } else if self.obey(seat, inputs[seat], events) {
                self.loaded = self.loaded.with(Side::of(seat));
                events.extend((self.setup.turns == Turns::Together).then_some(Event::Ready { seat: seat + 1 }));
                true
            } else if timed.contains(seat) && left <= 1 {
                events.push(Event::TimeUp { seat: seat + 1 });
                true
            } else {
                false
            };
            if is_done {
                self.awaited = self.awaited.without(Side::of(seat));
                self.tanks[seat].recover();
            }
        }
        match self.awaited.seats().next() {
            None => self.volley(events),
            Some(first) if timed.contains(first) => Phase::Aiming { left: left - 1 },
            Some(_) => Phase::Aiming { left: ticks(self.setup.turn_seconds) },
        }
    }

    /// Returns whether it has asked to fire.
    fn obey(&mut self, seat: usize, input: Input, events: &mut Vec<Event>) -> bool {
        let (tank, [drive, angle, power, weapon]) = (&mut self.tanks[seat], input.axes);
        if input.holds(AIM) {
            if !tank.suffers(Ailment::Frozen) {
                tank.angle = angle.rem_euclid(360);
            }
            tank.power = power.clamp(1, 100);
            tank.weapon = Weapon::numbered(weapon).filter(|&weapon| tank.can_fire(weapon)).unwrap_or(tank.weapon);
        }
        if input.holds(FIRE) {
            return true;
        }
        if let Some(item) = item_of(input) {
            self.use_item(seat, item, events);
        }
        if !self.tanks[seat].suffers(Ailment::Glued) {
            if input.holds(JUMP) {
                self.jump(seat, events);
            }
            self.drive(seat, drive.signum().into());
        }
        false
    }

    fn jump(&mut self, seat: usize, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[seat];
        if let Some(speed) = self.setup.jump_speed.filter(|_| tank.flight.is_none() && tank.fuel >= JUMP_FUEL) {
            tank.fuel -= JUMP_FUEL;
            tank.shove(Vec2::NEG_Y * speed);
            tank.has_jumped = true;
            events.push(Event::Jumped { seat: seat + 1 });
        }
    }

    /// A living tank is in the way, but not a wreck.
    fn drive(&mut self, seat: usize, direction: i32) {
        if direction == 0 {
            return;
        }
        let rams = self.living().seats().any(|other| {
            let apart = self.tanks[other].position - self.tanks[seat].position;
            apart.abs().cmplt(2.0 * tank::HULL).all() && apart.x * direction as f32 > 0.0
        });
        let tank = &mut self.tanks[seat];
        if tank.fuel > 0 && !rams && tank.drive(&self.terrain, direction) {
            tank.fuel -= 1;
        }
    }

    fn volley(&mut self, events: &mut Vec<Event>) -> Phase {
        for seat in std::mem::take(&mut self.loaded).seats() {
            if self.tanks[seat].health > 0 {
                events.push(Event::Fired { seat: seat + 1, weapon: self.tanks[seat].weapon });
                self.fire(seat);
            }
        }
        Phase::Shot { age: 0 }
    }

    /// A flood comes, and after a round's last shot the devices act, once the shot has settled and within its time.
    pub(super) fn shot(&mut self, age: u32, events: &mut Vec<Event>) -> Phase {
        self.move_shells(age >= SHOT_LIMIT, events);
        let is_still = self.present().all(|(_, tank)| tank.flight.is_none()) && self.is_ground_still();
        if !self.shells.is_empty() || !(is_still || age >= SHOT_LIMIT + SETTLE_LIMIT) {
            return Phase::Shot { age: age + 1 };
        }
        if !self.is_decided() && !std::mem::replace(&mut self.is_settled, true) {
            let is_flooding = self.await_flood();
            if self.next_gunner().is_none() {
                self.corrode(events);
                self.work_devices();
            }
            if is_flooding || !self.shells.is_empty() {
                return Phase::Shot { age: age + 1 };
            }
        }
        Phase::Rest { left: REST }
    }

    fn corrode(&mut self, events: &mut Vec<Event>) {
        for seat in self.living().seats() {
            if self.tanks[seat].suffers(Ailment::Corroded) {
                self.tanks[seat].ailments[Ailment::Corroded as usize] -= 1;
                self.hurt(seat, CORROSION, self.tanks[seat].poisoner.map(usize::from), events);
            }
        }
    }

    pub(super) fn end_turn(&mut self, events: &mut Vec<Event>) -> Phase {
        let next = self.next_gunner();
        let is_last = next.is_none() && self.round == self.setup.rounds;
        if self.setup.practice && !is_last {
            self.tidy_range();
        } else if is_last || self.is_decided() || self.gunners().is_empty() {
            return self.end_battle(events);
        }
        match next {
            Some(seat) => self.begin_turn(seat, events),
            None => {
                self.round += 1;
                self.begin_round(events)
            }
        }
    }

    fn change_wind(&mut self) {
        if self.gale > 0 {
            self.gale -= 1;
        } else if self.setup.wind {
            let other = self.rng.below(2 * MAX_WIND as u32) as i32 - MAX_WIND;
            self.wind = other + i32::from(other >= self.wind);
        } else {
            self.wind = self.setup.mission.as_ref().and_then(|mission| mission.wind).unwrap_or(0);
        }
    }
}
