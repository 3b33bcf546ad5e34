//! Using an item in one's turn. The two that work by themselves are in `motion`.

use super::design::Ailment;
use super::tank::heading;
use super::{Battle, Event, Item, Source, Weapon};

/// How far from a tank's centre its deflector turns a round back.
pub const DEFLECTOR_REACH: f32 = 38.0;

impl Battle {
    /// Whether `seat` has an item, and using it now would do anything.
    pub fn can_use(&self, seat: usize, item: Item) -> bool {
        let tank = &self.tanks[seat];
        let is_of_use = match item {
            Item::Shield => tank.shield < self.shield_strength(),
            Item::Deflector => tank.deflector == 0,
            Item::Repair => tank.health < self.setup.full_health(seat),
            Item::Fuel => !tank.suffers(Ailment::Glued),
            Item::Booster => tank.boost == 0,
            Item::Tracer => !self.has_round_out(seat),
            Item::Parachute | Item::Lifebuoy => false,
        };
        tank.stock[item] > 0 && is_of_use && !tank.suffers(Ailment::Jammed)
    }

    pub fn has_round_out(&self, seat: usize) -> bool {
        self.shells.iter().any(|shell| shell.source.gunner() == seat)
    }

    pub fn shield_strength(&self) -> u32 {
        self.setup.item(Item::Shield).map_or(0, |shield| shield.strength)
    }

    pub(super) fn use_item(&mut self, seat: usize, item: Item, events: &mut Vec<Event>) {
        let Some(strength) = self.setup.item(item).filter(|_| self.can_use(seat, item)).map(|design| design.strength)
        else {
            return events.extend((!self.setup.items.is_empty()).then_some(Event::Refused { seat: seat + 1 }));
        };
        events.push(Event::Used { seat: seat + 1, item });
        let tank = &mut self.tanks[seat];
        tank.stock.take(item);
        match item {
            Item::Shield => tank.shield = strength,
            Item::Deflector => tank.deflector = strength,
            Item::Fuel => tank.fuel += 2 * strength,
            Item::Booster => tank.boost = strength,
            Item::Repair => {
                tank.ailments[Ailment::Corroded as usize] = 0;
                self.heal(seat, (self.setup.full_health(seat) * strength).div_ceil(100), events);
            }
            Item::Tracer => {
                let velocity = heading(tank.angle) * (self.setup.full_speed() * f32::from(tank.power) / 100.0);
                let source = Source { is_tracer: true, ..self.source(seat, Weapon::SHELL) };
                self.launch(source, 0, self.muzzle(seat), velocity, 0);
            }
            Item::Parachute | Item::Lifebuoy => {}
        }
    }
}
