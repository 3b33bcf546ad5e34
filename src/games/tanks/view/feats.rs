//! What each gunner has done in a match.

use arrayvec::ArrayVec;

use crate::game::{Feats, Seat, Tally};
use crate::games::tanks::sim::weapons::Stock;
use crate::games::tanks::sim::{Battle, Event, Ware, Weapon};
use crate::sim::MAX_SEATS;

/// A tank that wins with this share of its health or less has had a close shave.
const CLOSE_SHAVE: u32 = 10;

#[derive(Clone, Debug)]
struct Deeds {
    /// That of the best computer among its foes.
    strength: u32,
    fired: Stock,
    /// The weapons with which it has hurt a foe.
    proved: Stock,
    /// Its last shot, until that has hurt a foe.
    unproved: Option<Weapon>,
    shots: u32,
    hits: u32,
    /// Hits in a row, now and at the most, and the same for the foes that one shot has destroyed.
    run: [u32; 2],
    kills: [u32; 2],
    has_sunk: bool,
    has_won: bool,
    has_won_unhurt: bool,
    has_won_barely: bool,
    /// In this battle.
    is_hurt: bool,
}

fn count([now, most]: &mut [u32; 2]) {
    *now += 1;
    *most = (*most).max(*now);
}

fn weapons(stock: &Stock) -> impl Iterator<Item = Weapon> {
    stock.wares().filter_map(|ware| if let Ware::Weapon(weapon) = ware { Some(weapon) } else { None })
}

#[derive(Clone, Debug)]
pub struct Log(ArrayVec<Deeds, MAX_SEATS>);

impl Log {
    pub fn new(battle: &Battle, seats: &[Seat]) -> Self {
        let deeds = |seat: usize| {
            let is_foe = |other: &usize| !battle.setup.side(seat).contains(*other) && !battle.setup.seats[*other].dummy;
            Deeds {
                strength: (0..seats.len()).filter(is_foe).map(|foe| seats[foe].strength()).max().unwrap_or(0),
                fired: Stock::EMPTY,
                proved: Stock::EMPTY,
                unproved: None,
                shots: 0,
                hits: 0,
                run: [0; 2],
                kills: [0; 2],
                has_sunk: false,
                has_won: false,
                has_won_unhurt: false,
                has_won_barely: false,
                is_hurt: false,
            }
        };
        Self((0..seats.len()).map(deeds).collect())
    }

    /// Nothing that is done on the practice range counts.
    pub fn note(&mut self, battle: &Battle, event: Event) {
        let are_foes = |seat: usize, other: usize| !battle.standings[seat - 1].side.contains(other - 1);
        match event {
            _ if battle.setup.practice => {}
            Event::Fired { seat, weapon } => {
                let deeds = &mut self.0[seat - 1];
                if deeds.unproved.replace(weapon).is_some() {
                    deeds.run[0] = 0;
                }
                deeds.kills[0] = 0;
                deeds.shots += 1;
                deeds.fired.add(weapon, 1);
            }
            Event::Damage { seat, by, .. } => {
                self.0[seat - 1].is_hurt = true;
                let Some(deeds) = by.filter(|&by| are_foes(by, seat)).map(|by| &mut self.0[by - 1]) else { return };
                if let Some(weapon) = deeds.unproved.take() {
                    deeds.hits += 1;
                    deeds.proved.add(weapon, 1);
                    count(&mut deeds.run);
                }
            }
            Event::Destroyed { seat, by: Some(by) } if are_foes(by, seat) => {
                count(&mut self.0[by - 1].kills);
                self.0[by - 1].has_sunk |= battle.tanks[seat - 1].is_lost;
            }
            Event::BattleEnded { winner, .. } => self.end_battle(battle, winner),
            _ => {}
        }
    }

    fn end_battle(&mut self, battle: &Battle, winner: Option<usize>) {
        for (seat, deeds) in self.0.iter_mut().enumerate() {
            let (was_hurt, health) = (std::mem::take(&mut deeds.is_hurt), battle.tanks[seat].health);
            let is_winner = winner.is_some_and(|first| battle.standings[first - 1].side.contains(seat));
            if is_winner && health > 0 && battle.setup.mission.is_none() {
                deeds.has_won = true;
                deeds.has_won_unhurt |= !was_hurt;
                deeds.has_won_barely |= health * CLOSE_SHAVE <= battle.setup.full_health(seat);
            }
        }
    }

    pub fn feats(&self, battle: &Battle, seat: usize) -> Feats {
        let (deeds, standing, mut feats) = (&self.0[seat], &battle.standings[seat], Feats::default());
        if battle.setup.practice {
            return feats;
        }
        feats.reach("longest_hit", standing.longest_hit);
        feats.reach("best_shot", standing.best_shot);
        feats.reach("hits_in_a_row", deeds.run[1]);
        feats.reach("kills_in_a_shot", deeds.kills[1]);
        feats.reach("sunk", deeds.has_sunk);
        feats.reach("won_unhurt", deeds.has_won_unhurt);
        feats.reach("won_barely", deeds.has_won_barely);
        feats.reach("tanks_beaten", if deeds.has_won { deeds.strength } else { 0 });
        feats.collect("weapons", weapons(&deeds.proved).map(Weapon::id));
        let mission = battle.setup.mission.as_ref().filter(|_| battle.stars() == 3);
        feats.collect("perfect_missions", mission.map(|mission| mission.number));
        feats
    }

    /// The shell is nobody's choice, and is left out.
    pub fn tally(&self, seat: usize) -> Tally {
        let Deeds { shots, hits, fired, .. } = self.0[seat];
        let chosen = weapons(&fired).filter(|&weapon| weapon != Weapon::SHELL);
        Tally {
            shots,
            hits,
            rally: 0,
            weapons: chosen.map(|weapon| (weapon.id().into(), fired[weapon].into())).collect(),
        }
    }
}
