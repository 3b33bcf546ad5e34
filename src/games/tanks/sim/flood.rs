//! Floods, which are announced a round before they come.

use super::level::Floor;
use super::setup::Turns;
use super::{Battle, Event, Flood};

/// No flood rises above this y.
const HIGHEST: f32 = 240.0;

impl Battle {
    /// A second one adds to one that is on its way.
    pub(super) fn call_flood(&mut self, caller: usize, rise: f32, events: &mut Vec<Event>) {
        let others = self.gunners().seats().filter(|&seat| seat != caller).count() as u8;
        let turns = if self.setup.turns == Turns::Together { others.min(1) } else { others };
        let flood = self.liquid.flood.get_or_insert(Flood { line: self.liquid.goal, turns, caller: caller as u8 });
        flood.line = (flood.line - rise).max(HIGHEST);
        events.push(Event::Flooded { y: flood.line });
    }

    /// Counts a turn toward the flood. Returns whether it has come.
    pub(super) fn await_flood(&mut self) -> bool {
        match &mut self.liquid.flood {
            Some(Flood { turns: turns @ 1.., .. }) => *turns -= 1,
            Some(_) => self.let_flood_in(),
            None => {}
        }
        self.liquid.surface > self.liquid.goal
    }

    pub fn let_flood_in(&mut self) {
        let Some(Flood { line, caller, .. }) = self.liquid.flood.take() else { return };
        if self.liquid.kind.is_solid() {
            self.liquid.kind = Floor::Water;
        }
        self.liquid.goal = line;
        for tank in self.tanks.iter_mut().filter(|tank| tank.position.y > line) {
            tank.blame = Some(caller);
        }
    }
}
