//! How tanks come by their arms: a deal, a draft from an open table, or a shop.

use super::orders::{FIRE, SELL, TAKE, ware_of};
use super::{Battle, Event, Phase, Stock, Ware, Weapon};
use crate::sim::{Input, Side, ticks};

/// A draft has about this many picks in all, and this many weapons more on its table.
const DRAFT: (u32, u32) = (32, 6);
/// A visit to the shop may take as long as this many turns.
const SHOP_TURNS: u32 = 5;
/// How many items come with a deal or a draft.
const FREE_ITEMS: u32 = 2;

impl Battle {
    /// As many weapons as there are rounds.
    pub(super) fn deal(&mut self) {
        let first = self.draw_hand();
        for seat in 0..self.tanks.len() {
            let hand = if seat == 0 || self.setup.same_weapons { first } else { self.draw_hand() };
            self.give(seat, &hand);
        }
    }

    /// Each weapon is drawn afresh, but none comes up twice in a row.
    fn draw_hand(&mut self) -> Stock {
        let mut pool: Vec<Weapon> = self.setup.pool().collect();
        let mut hand = Stock::EMPTY;
        for dealt in 0..self.setup.rounds {
            let drawn = self.rng.whole(dealt.min(1), pool.len() as u32 - 1);
            pool.swap(0, drawn as usize);
            hand.add(pool[0], 1);
        }
        self.draw_items(&mut hand);
        hand
    }

    fn draw_items(&mut self, hand: &mut Stock) {
        let items: Vec<Ware> = self.setup.wares().filter(|ware| matches!(ware, Ware::Item(_))).collect();
        for _ in (0..FREE_ITEMS).filter(|_| !items.is_empty()) {
            hand.add(items[self.rng.below(items.len() as u32) as usize], 1);
        }
    }

    fn give(&mut self, seat: usize, hand: &Stock) {
        for ware in hand.wares() {
            self.tanks[seat].stock.add(ware, hand[ware]);
        }
    }

    /// How many weapons each seat drafts.
    pub fn picks_each(&self) -> u32 {
        (DRAFT.0 / self.tanks.len() as u32).min(self.setup.rounds).min(8)
    }

    /// No weapon is on the table twice until all are on it.
    pub(super) fn open_draft(&mut self) -> Phase {
        let mut pool = Vec::new();
        self.table = Stock::EMPTY;
        for _ in 0..self.picks_each() * self.tanks.len() as u32 + DRAFT.1 {
            if pool.is_empty() {
                pool.extend(self.setup.pool());
            }
            self.table.add(pool.swap_remove(self.rng.below(pool.len() as u32) as usize), 1);
        }
        let mut items = Stock::EMPTY;
        self.draw_items(&mut items);
        for seat in 0..self.tanks.len() {
            self.give(seat, &items);
        }
        self.begin_pick(0)
    }

    /// The picks go up the order of turns and then down it, starting with whoever shoots last.
    fn begin_pick(&mut self, picks: u32) -> Phase {
        let count = self.tanks.len();
        let (lap, step) = (picks as usize / count, picks as usize % count);
        let place = if lap % 2 == 0 { count - 1 - step } else { step };
        self.seat = (self.first_seat() + place) % count;
        self.awaited = Side::of(self.seat);
        let browsing = &mut self.standings[self.seat].browsing;
        *browsing = browsing.filter(|&ware| self.table[ware] > 0).or(self.table.wares().next());
        Phase::Draft { left: ticks(self.setup.turn_seconds), picks }
    }

    /// When its time is up, a seat gets the weapon that it points at.
    pub(super) fn draft(&mut self, inputs: &[Input], left: u32, picks: u32, events: &mut Vec<Event>) -> Phase {
        let (seat, input) = (self.seat, inputs[self.seat]);
        let browsing = &mut self.standings[seat].browsing;
        *browsing = ware_of(input).filter(|&ware| self.table[ware] > 0).or(*browsing);
        if !input.holds(TAKE) && left > 1 {
            return Phase::Draft { left: left - 1, picks };
        }
        if let Some(Ware::Weapon(weapon)) = *browsing {
            self.table.take(weapon);
            self.tanks[seat].stock.add(weapon, 1);
            events.push(Event::Drafted { seat: seat + 1, weapon });
        }
        if picks + 1 < self.picks_each() * self.tanks.len() as u32 {
            return self.begin_pick(picks + 1);
        }
        self.table = Stock::EMPTY;
        self.open_fire(events)
    }

    pub(super) fn open_shop(&mut self) -> Phase {
        self.awaited = (0..self.tanks.len()).filter(|&seat| !self.setup.seats[seat].dummy).collect();
        for standing in &mut self.standings {
            standing.bought = Stock::EMPTY;
            standing.browsing = standing.browsing.or(self.setup.wares().next());
        }
        Phase::Shop { left: self.shop_ticks() }
    }

    fn shop_ticks(&self) -> u32 {
        SHOP_TURNS * ticks(self.setup.turn_seconds)
    }

    /// All shop at once.
    pub(super) fn shop(&mut self, inputs: &[Input], left: u32, events: &mut Vec<Event>) -> Phase {
        let timed = self.timed();
        for seat in self.awaited.seats() {
            self.serve(seat, inputs[seat], events);
            if inputs[seat].holds(FIRE) || (timed.contains(seat) && left <= 1) {
                self.awaited = self.awaited.without(Side::of(seat));
                events.push(Event::Ready { seat: seat + 1 });
            }
        }
        match self.awaited.seats().next() {
            None => self.open_fire(events),
            Some(first) if timed.contains(first) => Phase::Shop { left: left - 1 },
            Some(_) => Phase::Shop { left: self.shop_ticks() },
        }
    }

    fn serve(&mut self, seat: usize, input: Input, events: &mut Vec<Event>) {
        let Some(item) = ware_of(input).filter(|&ware| self.setup.wares().any(|sold| sold == ware)) else { return };
        self.standings[seat].browsing = Some(item);
        if input.holds(TAKE) {
            let price = self.setup.price(item).filter(|_| self.can_buy(seat, item));
            let Some(price) = price else { return events.push(Event::Refused { seat: seat + 1 }) };
            self.standings[seat].money -= price;
            self.standings[seat].bought.add(item, 1);
            self.tanks[seat].stock.add(item, 1);
            events.push(Event::Bought { seat: seat + 1, item });
        } else if input.holds(SELL) {
            let Some(refund) = self.refund(seat, item) else { return events.push(Event::Refused { seat: seat + 1 }) };
            self.standings[seat].money = self.standings[seat].money.saturating_add(refund);
            self.standings[seat].bought.take(item);
            self.tanks[seat].stock.take(item);
            events.push(Event::Sold { seat: seat + 1, item });
        }
    }

    pub fn can_buy(&self, seat: usize, ware: Ware) -> bool {
        self.setup.price(ware).is_some_and(|price| price <= self.standings[seat].money)
            && self.setup.pay.is_some_and(|pay| self.tanks[seat].stock[ware] < pay.limit)
    }

    /// What the shop gives for one, if the seat has one: the whole price in the visit that it was bought, and then half.
    pub fn refund(&self, seat: usize, ware: Ware) -> Option<u32> {
        let price = self.setup.price(ware).filter(|_| self.tanks[seat].stock[ware] > 0)?;
        Some(if self.standings[seat].bought[ware] > 0 { price } else { price / 2 })
    }
}
