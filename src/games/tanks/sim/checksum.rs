//! The checksum of a match. What each version of the rules put in it stays as it is.

use super::{Battle, Phase, Stock};
use crate::sim::{Checksum, Side};

fn add_stock(sum: &mut Checksum, stock: &Stock) {
    for ware in stock.wares() {
        sum.int(ware.number() as u16).int(stock[ware]);
    }
}

fn add_side(sum: &mut Checksum, side: Side) {
    sum.int(side.seats().map(|seat| 1u32 << seat).sum::<u32>());
}

impl Battle {
    pub(super) fn sum(&self) -> u64 {
        let mut sum = Checksum::default();
        self.add_first_version(&mut sum);
        if self.rules >= 2 {
            self.add_second_version(&mut sum);
        }
        sum.finish()
    }

    fn add_first_version(&self, sum: &mut Checksum) {
        let (phase, count) = match self.phase {
            Phase::Aiming { left } => (0u8, left),
            Phase::Shot { age } => (1, age),
            Phase::Rest { left } => (2, left),
            Phase::Over(_) => (3, 0),
            Phase::Shop { left } => (4, left),
            Phase::Draft { left, .. } => (5, left),
            Phase::Scores { left } => (6, left),
        };
        sum.int(phase).int(count).int(self.seat as u64).int(self.round).int(self.wind as u32);
        sum.int(self.terrain.checksum());
        for tank in &self.tanks {
            sum.point(tank.position).point(tank.flight.unwrap_or_default()).int(tank.health).int(tank.fuel);
            sum.int(tank.angle as u16).int(tank.power as u16).int(tank.weapon.number());
            for weapon in tank.weapons() {
                sum.int(weapon.number()).int(tank.stock[weapon]);
            }
        }
        for shell in &self.shells {
            sum.point(shell.position).point(shell.velocity);
        }
    }

    fn add_second_version(&self, sum: &mut Checksum) {
        sum.int(self.rng.clone().next_u64()).int(self.terrain.cells_checksum());
        sum.int(self.number).int(self.gale).float(self.liquid.surface).float(self.liquid.goal);
        if let Some(flood) = self.liquid.flood {
            sum.float(flood.line).int(flood.turns);
        }
        add_side(sum, self.awaited);
        add_side(sum, self.loaded);
        add_stock(sum, &self.table);
        for (tank, standing) in self.tanks.iter().zip(&self.standings) {
            sum.int(tank.shield).int(tank.deflector).int(tank.boost).int(tank.is_lost);
            for turns in tank.ailments {
                sum.int(turns);
            }
            add_stock(sum, &tank.stock);
            sum.int(standing.money).int(standing.won).int(standing.kills).int(standing.damage);
        }
        for shell in &self.shells {
            sum.int(shell.source.seat).int(shell.source.weapon.number()).int(shell.stage).int(shell.age);
        }
        for device in &self.devices {
            sum.point(device.position).int(device.source.seat).int(device.source.weapon.number()).int(device.rounds);
        }
        for found in &self.crates {
            sum.point(found.position);
        }
    }
}
