//! Looking for a shot, by trying many with the real physics, a fixed amount each tick.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::habits::{Mark, is_fond_of, tactic};
use crate::games::tanks::sim::design::{Ailment, Flight, Launch, Payload};
use crate::games::tanks::sim::setup::{Character, Walls};
use crate::games::tanks::sim::{Aim, Battle, Event, Weapon};
use crate::sim::Rng;

/// The most weapons that are weighed in one turn, besides the plain shell.
pub const SHORTLIST: usize = 6;
/// A trial that is still going after this many ticks is judged as it stands.
const TRIAL_LIMIT: u32 = 700;
/// What starting a trial costs, and moving a tank for a tick, in ticks of one round's flight.
const COSTS: (usize, usize) = (14, 14);
/// What destroying a tank is worth besides its health, and how much worse harm to its own side is than that is good.
const KILL: f32 = 35.0;
const OWN_HARM: f32 = 2.0;

#[derive(Clone, Debug)]
struct Trial {
    aim: Aim,
    battle: Battle,
    age: u32,
    /// How near to its mark anything has burst.
    miss: f32,
    /// What it has done besides damage.
    bonus: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub aim: Aim,
    pub score: f32,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Brief {
    pub seat: usize,
    pub target: usize,
    pub character: Character,
    /// What a shot loses for using up a weapon, and more for a dear one.
    pub thrift: f32,
    /// Whether it must be one of the weapons, and not the plain shell.
    pub insists: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    brief: Brief,
    /// The plain shell first, each with its best shot so far.
    weapons: ArrayVec<(Weapon, Option<Found>), { SHORTLIST + 1 }>,
    trial: Option<Trial>,
    trials: usize,
}

fn rounded(weapon: Weapon, angle: f32, power: f32) -> Aim {
    Aim { angle: (angle.round() as i16).rem_euclid(360), power: (power.round() as i16).clamp(1, 100), weapon }
}

/// `aim`, with so much more angle and power.
pub fn nudged(aim: Aim, angle: f32, power: f32) -> Aim {
    rounded(aim.weapon, f32::from(aim.angle) + angle, f32::from(aim.power) + power)
}

impl Search {
    pub fn new(brief: Brief, staple: Weapon, weapons: impl IntoIterator<Item = Weapon>) -> Self {
        let weapons = [staple].into_iter().chain(weapons).take(SHORTLIST + 1);
        Self { brief, weapons: weapons.map(|weapon| (weapon, None)).collect(), trial: None, trials: 0 }
    }

    pub fn best(&self) -> Option<Found> {
        let skipped = usize::from(self.brief.insists && self.weapons.len() > 1);
        let found = self.weapons.iter().skip(skipped).filter_map(|&(_, found)| found);
        // Not even a whim is worth shooting itself for.
        let best = found.max_by(|a, b| a.score.total_cmp(&b.score)).filter(|best| skipped == 0 || best.score > -12.0);
        best.or(self.weapons.first().and_then(|&(_, found)| found))
    }

    /// Runs trials for `budget` ticks of one round's flight. While `exploring` they are fresh guesses with the shell.
    pub fn run(&mut self, battle: &Battle, budget: usize, exploring: bool, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut work = 0;
        while work < budget {
            let mut trial = self.trial.take().unwrap_or_else(|| {
                let aim = self.propose(battle, exploring, rng);
                work += COSTS.0;
                let battle = battle.rehearsal(self.brief.seat, aim, Rng::new(rng.next_u64()));
                Trial { aim, battle, age: 0, miss: 1500.0, bonus: 0.0 }
            });
            let mark = self.mark(battle, trial.aim.weapon);
            while !trial.is_over() {
                if work >= budget {
                    self.trial = Some(trial);
                    return;
                }
                work += trial.advance(self.brief.seat, mark, events);
            }
            let score = self.judge(battle, &trial);
            for (_, best) in self.weapons.iter_mut().filter(|(weapon, _)| *weapon == trial.aim.weapon) {
                if best.is_none_or(|best| score > best.score) {
                    *best = Some(Found { aim: trial.aim, score });
                }
            }
        }
    }

    /// Where a weapon should burst.
    pub fn mark(&self, battle: &Battle, weapon: Weapon) -> Vec2 {
        let [own, target] = [self.brief.seat, self.brief.target].map(|seat| battle.tanks[seat].position);
        let toward = Vec2::X * (target.x - own.x).signum();
        match tactic(weapon).mark {
            Mark::Foe | Mark::Anywhere => target,
            Mark::Short => target - toward * 70.0,
            Mark::Apart => target - toward * 300.0,
            Mark::Cover => own + toward * 190.0,
            Mark::Own => own + toward * 20.0,
        }
    }

    fn judge(&self, before: &Battle, trial: &Trial) -> f32 {
        let Brief { seat, target, character, thrift, .. } = self.brief;
        let side = before.standings[seat].side;
        let mut score = trial.bonus;
        for (other, (old, new)) in before.tanks.iter().zip(&trial.battle.tanks).enumerate() {
            let taken = (old.health + old.shield) as f32 - (new.health + new.shield) as f32;
            let loss = taken + if old.health > 0 && new.health == 0 { KILL } else { 0.0 };
            score += match side.contains(other) {
                true if loss < 0.0 => -loss,
                true => -OWN_HARM * loss,
                false if other == target => loss,
                false => loss * if character == Character::Grudge { 0.3 } else { 0.7 },
            };
        }
        let (weapon, steepness) = (trial.aim.weapon, f32::from(90 - (trial.aim.angle - 90).abs().min(90)) / 90.0);
        let is_anywhere = tactic(weapon).mark == Mark::Anywhere;
        if is_anywhere || trial.miss < 60.0 {
            score += self.worth(before, weapon) + if is_fond_of(character, weapon.into()) { 6.0 } else { 0.0 };
        }
        score += match character {
            Character::Showoff => 14.0 * steepness * f32::from(trial.aim.power) / 100.0,
            Character::Brawler => 5.0 * (1.0 - steepness),
            _ => 0.0,
        };
        let is_free = weapon == self.weapons[0].0;
        let spent = if is_free { 0.0 } else { 1.0 + before.setup.design(weapon).price as f32 / 150.0 };
        score - thrift * spent - if is_anywhere { 0.0 } else { trial.miss * 0.02 }
    }

    /// What a weapon that lands on its mark is worth in later turns.
    fn worth(&self, battle: &Battle, weapon: Weapon) -> f32 {
        let (seat, tank) = (self.brief.seat, &battle.tanks[self.brief.seat]);
        let has_one =
            battle.devices.iter().any(|device| (device.source.gunner(), device.source.weapon) == (seat, weapon));
        let wear = 1.0 - tank.health as f32 / battle.setup.full_health(seat) as f32;
        let share = match battle.setup.design(weapon).round.payloads.first() {
            _ if battle.round == battle.setup.rounds => 0.3,
            Some(Payload::Plant { round, .. }) if matches!(round.payloads[..], [Payload::Heal { .. }]) => 3.0 * wear,
            Some(Payload::Plant { .. }) if has_one => 0.4,
            Some(Payload::Dome { radius })
                if battle.terrain.is_solid_at(tank.position + Vec2::from_angle(-0.6) * *radius) =>
            {
                0.0
            }
            _ => 1.0,
        };
        tactic(weapon).worth * share.min(1.3)
    }

    fn propose(&mut self, battle: &Battle, exploring: bool, rng: &mut Rng) -> Aim {
        self.trials += 1;
        let favourite = self.best().map(|best| best.aim.weapon).filter(|_| rng.chance(0.3));
        let in_turn = self.weapons[self.trials % self.weapons.len()].0;
        let weapon = if exploring { self.weapons[0].0 } else { favourite.unwrap_or(in_turn) };
        let tank = &battle.tanks[self.brief.seat];
        let aim = self.guess(battle, weapon, exploring, rng);
        if tank.suffers(Ailment::Frozen) { Aim { angle: tank.angle, ..aim } } else { aim }
    }

    fn guess(&self, battle: &Battle, weapon: Weapon, exploring: bool, rng: &mut Rng) -> Aim {
        let (tank, design) = (&battle.tanks[self.brief.seat], battle.setup.design(weapon));
        let to_mark = self.mark(battle, weapon) - tank.pivot();
        let own_best = self.weapons.iter().find(|(known, _)| *known == weapon).and_then(|&(_, found)| found);
        let is_like_shell = design.speed == 1.0
            && matches!(tactic(weapon).mark, Mark::Foe | Mark::Anywhere)
            && !matches!(design.round.flight, Flight::Beam { .. } | Flight::Gliding { .. });
        match (own_best, self.weapons[0].1.filter(|_| is_like_shell)) {
            _ if design.launch == Launch::Here => return Aim { weapon, ..tank.aim() },
            (Some(best), _) if rng.chance(if exploring || best.score < 0.0 { 0.4 } else { 0.9 }) => {
                let reach = [1.5, 3.0, 9.0][rng.below(3) as usize];
                return nudged(best.aim, rng.between(-reach, reach), rng.between(-reach, reach));
            }
            (None, Some(shell)) => return Aim { weapon, ..shell.aim },
            _ => {}
        }
        let pull = match design.round.flight {
            Flight::Beam { .. } => return rounded(weapon, -to_mark.to_angle().to_degrees(), 100.0),
            _ if rng.chance(0.15) => return rounded(weapon, rng.between(-40.0, 220.0), rng.between(10.0, 100.0)),
            Flight::Returning { pull } => battle.pull() - Vec2::X * to_mark.x.signum() * pull * battle.setup.gravity,
            _ => battle.pull(),
        };
        // A flight time gives the one velocity that would reach the mark if nothing were in the way.
        let longest = if self.brief.character == Character::Showoff { 2.2 } else { 1.5 };
        let time = rng.between(0.3, longest) * (2.0 * to_mark.length().max(60.0) / battle.setup.gravity).sqrt();
        let velocity = to_mark / time - pull * time * 0.5;
        let power = 97.0 * velocity.length() / (battle.setup.full_speed() * design.speed);
        rounded(weapon, -velocity.to_angle().to_degrees(), power)
    }
}

impl Trial {
    /// Whether it matters where a thrown tank comes down.
    fn follows_tanks(&self) -> bool {
        let setup = &self.battle.setup;
        setup.fall_damage || !self.battle.liquid.kind.is_solid() || setup.walls == Walls::Open
    }

    fn flying_tanks(&self) -> usize {
        if self.follows_tanks() { self.battle.tanks.iter().filter(|tank| tank.flight.is_some()).count() } else { 0 }
    }

    fn is_over(&self) -> bool {
        self.age >= TRIAL_LIMIT || (self.battle.shells.is_empty() && self.flying_tanks() == 0)
    }

    /// Runs a tick of it, and returns what that cost.
    fn advance(&mut self, gunner: usize, mark: Vec2, events: &mut Vec<Event>) -> usize {
        let cost = self.battle.shells.len().max(1) + COSTS.1 * self.flying_tanks();
        self.age += 1;
        self.battle.move_shells(false, events);
        if self.follows_tanks() {
            self.battle.move_tanks(events);
        }
        for event in events.drain(..) {
            match event {
                Event::Blast { x, y, .. } | Event::Shock { x, y, .. } | Event::Popped { x, y, .. } => {
                    self.miss = self.miss.min(mark.distance(Vec2::new(x, y)));
                }
                // It tells how near a shot came, but is worth less than one that burst there.
                Event::Splashed { x, y } => self.miss = self.miss.min(mark.distance(Vec2::new(x, y)) + 100.0),
                Event::Afflicted { seat, .. } if self.battle.standings[gunner].side.contains(seat - 1) => {
                    self.bonus -= 20.0
                }
                Event::Flooded { y } => {
                    // Those that it would reach may yet climb out.
                    for seat in
                        self.battle.living().seats().filter(|&seat| self.battle.tanks[seat].position.y > y - 10.0)
                    {
                        self.bonus += if self.battle.standings[gunner].side.contains(seat) { -120.0 } else { 35.0 };
                    }
                }
                // A deflector is spent only by being shot at.
                Event::Deflected { x, y } => {
                    self.miss = self.miss.min(mark.distance(Vec2::new(x, y)));
                    self.bonus += 10.0;
                }
                Event::Crate { .. } => self.bonus += 8.0,
                _ => {}
            }
        }
        cost
    }
}
