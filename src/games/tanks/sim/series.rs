//! A match as a series of battles: setting each up, who has won it, what that pays, and who wins in the end.

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::level::{Level, place};
use super::setup::{Arms, Goal};
use super::tank::Tanks;
use super::terrain::{Slide, Terrain};
use super::{Battle, Event, FIRE, Liquid, Phase, Setup, Stock, Tank, Ware};
use crate::sim::{Input, MAX_SEATS, Outcome, Side, ticks};

/// How long a scoreboard stays if nobody moves on, and for how many ticks nobody can.
const SCOREBOARD: (u32, u32) = (ticks(15), 50);
/// How long it stays where nobody can move on.
const SHARED_SCOREBOARD: u32 = ticks(7);
/// How near a flag a tank's centre must come.
const FLAG_REACH: f32 = 34.0;

/// A level with its tanks on it. All are made as the match starts, so that no tick has to paint one.
#[derive(Debug)]
pub(super) struct Arena {
    pub level: Arc<Level>,
    pub terrain: Terrain,
    pub tanks: Tanks,
}

impl Arena {
    pub fn new(level: &Arc<Level>, seats: usize) -> Self {
        let mut terrain = level.terrain();
        let tanks = Tank::deploy(&mut terrain, &level.starts[..seats]);
        terrain.digest();
        Self { level: level.clone(), terrain, tanks }
    }

    pub fn liquid(&self) -> Liquid {
        let floor = self.level.floor;
        Liquid { kind: floor, surface: floor.surface(), goal: floor.surface(), flood: None }
    }
}

/// What a seat did in one battle, and what it was paid for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub damage: u32,
    /// To its own side.
    pub harm: u32,
    pub kills: u32,
    pub pay: u32,
    /// The part of that which was for being last.
    pub help: u32,
}

/// What a seat keeps from battle to battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub side: Side,
    pub won: u32,
    pub kills: u32,
    /// To foes.
    pub damage: u32,
    pub money: u32,
    pub crates: u32,
    /// From the gunner to a foe that it hurt, in units.
    pub longest_hit: u32,
    /// The most damage to foes in one turn, and to its own side.
    pub best_shot: u32,
    pub worst_own_goal: u32,
    /// The same two in this turn.
    pub shot: u32,
    pub own_goal: u32,
    pub battle: Earnings,
    /// What it points at in the shop or the draft.
    pub browsing: Option<Ware>,
    /// What it has bought in this visit to the shop.
    pub(super) bought: Stock,
}

impl Standing {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            side: Side::default(),
            won: 0,
            kills: 0,
            damage: 0,
            money: setup.pay.map_or(0, |pay| pay.start),
            crates: 0,
            longest_hit: 0,
            best_shot: 0,
            worst_own_goal: 0,
            shot: 0,
            own_goal: 0,
            battle: Earnings::default(),
            browsing: None,
            bought: Stock::EMPTY,
        }
    }

    pub(super) fn begin_turn(&mut self) {
        self.shot = 0;
        self.own_goal = 0;
    }
}

impl Battle {
    pub(super) fn next_battle(&mut self, events: &mut Vec<Event>) -> Phase {
        self.number += 1;
        self.round = 1;
        self.gale = 0;
        self.seat = self.first_seat();
        for (seat, standing) in self.standings.iter_mut().enumerate() {
            standing.side = self.setup.side(seat);
            standing.battle = Earnings::default();
        }
        self.set_field();
        match self.setup.arms {
            Arms::Shop => self.open_shop(),
            Arms::Draft => self.open_draft(),
            Arms::Deal => {
                self.deal();
                self.open_fire(events)
            }
            Arms::Kit => self.open_fire(events),
        }
    }

    /// Fresh ground and fresh tanks. Only what was bought is kept.
    fn set_field(&mut self) {
        let arena = self.arena();
        let (terrain, liquid, mut tanks) = (arena.terrain.clone(), arena.liquid(), arena.tanks.clone());
        if self.setup.shuffled {
            tanks = self.shuffle(tanks);
        }
        for (seat, tank) in tanks.iter_mut().enumerate() {
            tank.health = self.setup.full_health(seat);
            tank.fuel = 2 * self.setup.fuel;
            if let Some(staple) = self.setup.staple {
                tank.staple = staple;
                tank.weapon = staple;
            }
            if self.setup.arms == Arms::Shop {
                tank.stock = self.tanks[seat].stock;
            }
        }
        self.terrain = terrain;
        self.liquid = liquid;
        self.tanks = tanks;
        self.slide = Slide::default();
        self.shells.clear();
        self.devices.clear();
        self.set_crates();
        self.give_kits();
    }

    fn give_kits(&mut self) {
        for (tank, entrant) in self.tanks.iter_mut().zip(&self.setup.seats) {
            for &(ware, count) in &entrant.kit {
                tank.stock[ware] = tank.stock[ware].max(count);
            }
        }
    }

    /// Gives out the places by lot, with team-mates side by side.
    fn shuffle(&mut self, mut places: Tanks) -> Tanks {
        places.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        let lots: ArrayVec<u64, MAX_SEATS> = places.iter().map(|_| self.rng.next_u64()).collect();
        let order = |seat: usize| (self.standings[seat].side.seats().next().map(|first| lots[first]), lots[seat], seat);
        let from_left = |seat: usize| (0..lots.len()).filter(|&other| order(other) < order(seat)).count();
        (0..lots.len()).map(|seat| places[from_left(seat)]).collect()
    }

    pub(super) fn open_fire(&mut self, events: &mut Vec<Event>) -> Phase {
        events.push(Event::BattleStarted { battle: self.number });
        self.begin_round(events)
    }

    pub(super) fn tidy_range(&mut self) {
        if self.tanks.iter().any(|tank| tank.health == 0) {
            let aim = self.tanks[0].aim();
            self.set_field();
            self.tanks[0].angle = aim.angle;
            self.tanks[0].power = aim.power;
            self.tanks[0].weapon = aim.weapon;
        }
        self.give_kits();
    }

    /// Where the flag of a mission is.
    pub fn flag(&self) -> Option<Vec2> {
        if let Goal::Reach(point) = self.setup.mission.as_ref()?.goal { Some(place(point)) } else { None }
    }

    pub(super) fn is_mission_done(&self) -> bool {
        let Some(mission) = &self.setup.mission else { return false };
        let tank = &self.tanks[0];
        tank.health > 0
            && match mission.goal {
                Goal::Destroy => self.foes(0).is_empty(),
                Goal::Reach(flag) => tank.flight.is_none() && tank.position.distance(place(flag)) < FLAG_REACH,
                Goal::Collect => self.standings[0].crates as usize >= mission.crates.len(),
            }
    }

    /// From 1 to 3 for a mission that has been won, and otherwise 0.
    pub fn stars(&self) -> u8 {
        if matches!(self.phase, Phase::Over(_)) { self.stars_in_reach() } else { 0 }
    }

    /// What a mission earns if it is won in this round.
    pub fn stars_in_reach(&self) -> u8 {
        let Some(mission) = self.setup.mission.as_ref().filter(|_| self.phase != Phase::Over(Outcome::Over)) else {
            return 0;
        };
        1 + mission.par.iter().filter(|&&last| self.round <= last).count() as u8
    }

    /// Whether a crate that a mission asks for has sunk, or gone to another tank.
    pub fn has_lost_crate(&self) -> bool {
        let attainable = self.standings[0].crates as usize + self.crates.len();
        self.setup.mission.as_ref().is_some_and(|it| it.goal == Goal::Collect && attainable < it.crates.len())
    }

    /// Whether the battle has no need of another turn.
    pub(super) fn is_decided(&self) -> bool {
        match self.living().seats().next() {
            _ if self.setup.mission.is_some() => {
                self.tanks[0].health == 0 || self.is_mission_done() || self.has_lost_crate()
            }
            Some(seat) => self.foes(seat).is_empty(),
            None => true,
        }
    }

    /// The side that has the most of `measure`, unless another has as much.
    fn leader<T: Ord>(&self, measure: impl Fn(Side) -> T) -> Option<Side> {
        let sides = self.standings.iter().map(|standing| standing.side);
        let best = sides.clone().max_by_key(|&side| measure(side))?;
        sides.into_iter().all(|side| side == best || measure(side) < measure(best)).then_some(best)
    }

    /// What ranks a side in the series: battles won, and then damage.
    pub fn rank(&self, side: Side) -> (u32, u32) {
        let members = || side.seats().map(|seat| &self.standings[seat]);
        (members().map(|member| member.won).max().unwrap_or(0), members().map(|member| member.damage).sum())
    }

    pub(super) fn end_battle(&mut self, events: &mut Vec<Event>) -> Phase {
        if self.setup.mission.is_some() {
            return Phase::Over(if self.is_mission_done() {
                Outcome::Won(self.standings[0].side)
            } else {
                Outcome::Over
            });
        }
        if self.setup.practice {
            return Phase::Over(Outcome::Over);
        }
        // Among many, two that nobody has touched are common, so the damage that they have done settles it.
        self.victors = self.leader(|side| {
            let health: u32 = side.seats().map(|seat| self.tanks[seat].health).sum();
            let damage: u32 = side.seats().map(|seat| self.standings[seat].battle.damage).sum();
            (health, if health > 0 && self.setup.is_series() { damage } else { 0 })
        });
        for seat in self.victors.unwrap_or_default().seats() {
            self.standings[seat].won += 1;
        }
        let winner = self.victors.and_then(|side| side.seats().next()).map(|seat| seat + 1);
        events.push(Event::BattleEnded { battle: self.number, winner });
        if self.number < self.setup.battles {
            self.pay_out();
        }
        let left = if self.setup.one_clock { SHARED_SCOREBOARD } else { SCOREBOARD.0 };
        if self.setup.is_series() { Phase::Scores { left } } else { Phase::Over(self.verdict()) }
    }

    /// How the match ends, once its last battle has. Damage settles a tie in battles won.
    pub fn verdict(&self) -> Outcome {
        let winners = if self.setup.battles == 1 { self.victors } else { self.leader(|side| self.rank(side)) };
        winners.map_or(Outcome::Draw, Outcome::Won)
    }

    fn pay_out(&mut self) {
        let Some(pay) = self.setup.pay else { return };
        let ranks: ArrayVec<_, MAX_SEATS> = self.standings.iter().map(|standing| self.rank(standing.side)).collect();
        let (lowest, highest) = (ranks.iter().min(), ranks.iter().max());
        for ((standing, tank), rank) in self.standings.iter_mut().zip(&self.tanks).zip(&ranks) {
            let done = &mut standing.battle;
            let for_damage = u64::from(done.damage.saturating_sub(done.harm)) * u64::from(pay.damage);
            done.help = if Some(rank) == lowest && lowest != highest { pay.help } else { 0 };
            done.pay = pay.wage + done.help + done.kills * pay.kill + u32::from(tank.health > 0) * pay.survival;
            done.pay = done.pay.saturating_add((for_damage / u64::from(self.setup.health)) as u32);
            standing.money = standing.money.saturating_add(done.pay);
        }
    }

    pub(super) fn scoreboard(&mut self, inputs: &[Input], left: u32, events: &mut Vec<Event>) -> Phase {
        let may_dismiss = !self.setup.one_clock && left + SCOREBOARD.1 < SCOREBOARD.0;
        let is_dismissed = may_dismiss && inputs.iter().any(|input| input.holds(FIRE));
        if left > 1 && !is_dismissed {
            Phase::Scores { left: left - 1 }
        } else if self.number < self.setup.battles {
            self.next_battle(events)
        } else {
            Phase::Over(self.verdict())
        }
    }
}
