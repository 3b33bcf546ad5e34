//! What the computer buys and drafts.

use super::habits::{is_fond_of, tactic};
use crate::game::Skill;
use crate::games::tanks::sim::design::Figures;
use crate::games::tanks::sim::level::Floor;
use crate::games::tanks::sim::{Battle, Item, Ware};
use crate::sim::Rng;

/// How much it wants one more of a ware. All but the weakest player go by what it does.
fn appetite(battle: &Battle, seat: usize, skill: Skill, ware: Ware) -> f32 {
    let (setup, stock) = (&battle.setup, &battle.tanks[seat].stock);
    let merit = match ware {
        Ware::Weapon(_) if skill == Skill::Easy => 1.0,
        Ware::Weapon(weapon) => {
            let Figures { damage, rounds, .. } = setup.design(weapon).figures();
            // Of several rounds, about half do any harm.
            let harm = damage as f32 * (1.0 + rounds as f32) / 2.0 + tactic(weapon).worth * 0.5;
            (harm * harm / 700.0).clamp(0.15, 2.5)
        }
        Ware::Item(Item::Parachute | Item::Fuel | Item::Lifebuoy) if stock[ware] > 0 => 0.0,
        Ware::Item(Item::Fuel) if !is_fond_of(setup.seats[seat].character, ware) => 0.0,
        Ware::Item(Item::Lifebuoy) if battle.liquid.kind == Floor::Water => 3.0,
        Ware::Item(Item::Lifebuoy) => 0.0,
        Ware::Item(Item::Shield | Item::Repair | Item::Deflector) => 2.5,
        Ware::Item(_) => 1.2,
    };
    let fondness = if is_fond_of(setup.seats[seat].character, ware) { 6.0 } else { 1.0 };
    merit * fondness / f32::from(1 + 2 * stock[ware].min(9))
}

/// Draws one of `wares`, each as likely as it is wanted.
fn choose(
    battle: &Battle,
    seat: usize,
    skill: Skill,
    wares: impl Iterator<Item = Ware> + Clone,
    rng: &mut Rng,
) -> Option<Ware> {
    let wanted = wares.map(|ware| (ware, appetite(battle, seat, skill, ware))).filter(|&(_, appetite)| appetite > 0.0);
    let mut lot = rng.unit() * wanted.clone().map(|(_, appetite)| appetite).sum::<f32>();
    let mut last = None;
    for (ware, appetite) in wanted {
        last = Some(ware);
        lot -= appetite;
        if lot < 0.0 {
            break;
        }
    }
    last
}

/// The next thing to buy, until it has all that it can pay for or use.
pub fn purchase(battle: &Battle, seat: usize, skill: Skill, rng: &mut Rng) -> Option<Ware> {
    let affordable = battle.setup.wares().filter(|&ware| battle.can_buy(seat, ware));
    if let Some(only) = battle.setup.seats[seat].buys {
        return affordable.clone().find(|&ware| ware == only.into());
    }
    let stock = &battle.tanks[seat].stock;
    let weapons: u32 = battle.tanks[seat].weapons().map(|weapon| u32::from(stock[weapon])).sum();
    let has_use = |ware: &Ware| matches!(ware, Ware::Item(_)) || weapons < battle.setup.rounds;
    choose(battle, seat, skill, affordable.filter(has_use), rng)
}

/// The better it is, the more likely it takes the dearest weapon on the table.
pub fn pick(battle: &Battle, seat: usize, skill: Skill, rng: &mut Rng) -> Option<Ware> {
    if rng.chance(0.2 * skill as u8 as f32) {
        return battle.table.wares().max_by_key(|&ware| battle.setup.price(ware));
    }
    choose(battle, seat, skill, battle.table.wares(), rng)
}
