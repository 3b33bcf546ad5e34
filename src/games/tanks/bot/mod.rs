//! The computer player. This file is the course of its turn: items, a drive, a search, and a shot with a human error.

mod habits;
mod plans;
mod ranging;
mod search;
mod shopping;

use arrayvec::ArrayVec;

use super::sim::design::{Ailment, Flight};
use super::sim::orders::{self, TAKE};
use super::sim::setup::{Character, Turns};
use super::sim::weapons::MAX_WEAPONS;
use super::sim::{Aim, Battle, Event, FIRE, Item, JUMP, JUMP_FUEL, Phase, Ware, Weapon};
use crate::game::{Bot, Skill};
use crate::sim::{Input, Rng, Side, ticks};
use habits::{Mark, craft, is_fond_of, tactic};
use ranging::Ranging;
use search::{Brief, SHORTLIST, Search, nudged};

/// How many ticks of one round's flight it tries in a tick, whatever the level or the ground. Those that think at once
/// share twice as many.
const WORK: usize = 600;
/// The ticks of its turn that it keeps in hand for turning the gun.
const RESERVE: u32 = 70;
/// For how many ticks it shows its aim before it fires.
const STEADY: u32 = 14;
/// The ticks for which it points at a ware before it buys it, and before it drafts it.
const BROWSING: (u32, u32) = (4, 26);
/// With an error of more units than this it does not yet know the range, and spares its weapons.
const UNSURE: f32 = 55.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Wait,
    Take {
        ware: Ware,
        left: u32,
    },
    /// It uses an item when this many ticks are up.
    Prepare {
        left: u32,
    },
    Drive {
        direction: i16,
        left: u32,
    },
    Think {
        spent: u32,
    },
    /// `meant` is the shot that it would make with no error.
    Aim {
        meant: Aim,
        aim: Aim,
        steady: u32,
    },
    /// Its tracer is in the air.
    Watch {
        meant: Aim,
    },
}

#[derive(Clone, Debug)]
pub struct Computer {
    seat: usize,
    skill: Skill,
    character: Character,
    rng: Rng,
    task: Task,
    /// The battle that what it remembers is about, and the round of its last turn.
    battle: u32,
    round: u32,
    target: usize,
    /// Whoever hurt it last. This is kept from one battle to the next.
    grudge: Option<usize>,
    /// Its health and its shield as its last turn began.
    health: u32,
    has_fired: bool,
    /// Whether it has already driven in search of a better place, in this turn.
    has_searched: bool,
    /// The ticks that are left of its turn.
    time: u32,
    ranging: Ranging,
    /// By how many units this turn's shot will be long.
    error: f32,
    search: Search,
    events: Vec<Event>,
}

impl Bot<Battle> for Computer {
    fn new(battle: &Battle, seat: usize, skill: Skill, rng: Rng) -> Self {
        Self {
            seat,
            skill,
            character: battle.setup.seats[seat].character,
            rng,
            task: Task::Wait,
            battle: 0,
            round: 0,
            target: seat,
            grudge: None,
            health: 0,
            has_fired: false,
            has_searched: false,
            time: 0,
            ranging: Ranging::default(),
            error: 0.0,
            search: Search::default(),
            events: Vec::with_capacity(256),
        }
    }

    fn input(&mut self, battle: &Battle) -> Input {
        match battle.phase {
            Phase::Shop { .. } | Phase::Draft { .. } if battle.awaited.contains(self.seat) => self.get_arms(battle),
            Phase::Aiming { .. } if battle.awaited.contains(self.seat) => self.play(battle),
            _ => {
                self.task = Task::Wait;
                Input::default()
            }
        }
    }
}

/// A shot with `weapon` at the tank of `target`, with no error, as a demonstration needs one.
pub fn best_shot(battle: &Battle, seat: usize, target: usize, weapon: Weapon) -> Aim {
    let (mut rng, mut events) = (Rng::new(1), Vec::new());
    let brief = Brief { seat, target, character: Character::Plain, thrift: 0.0, insists: true };
    let mut search = Search::new(brief, battle.tanks[seat].staple, [weapon]);
    search.run(battle, 4 * WORK, true, &mut rng, &mut events);
    search.run(battle, 12 * WORK, false, &mut rng, &mut events);
    Aim { weapon, ..search.best().map_or(battle.tanks[seat].aim(), |found| found.aim) }
}

impl Computer {
    fn get_arms(&mut self, battle: &Battle) -> Input {
        let is_draft = matches!(battle.phase, Phase::Draft { .. });
        if let Task::Take { ware, left } = self.task {
            self.task = if left == 0 { Task::Wait } else { Task::Take { ware, left: left - 1 } };
            return orders::pointing_at(ware).with(TAKE, left == 0);
        }
        let choose = if is_draft { shopping::pick } else { shopping::purchase };
        let Some(ware) = choose(battle, self.seat, self.skill, &mut self.rng) else {
            return Input::default().with(FIRE, true);
        };
        self.task = Task::Take { ware, left: if is_draft { BROWSING.1 } else { BROWSING.0 } };
        Input::default()
    }

    fn play(&mut self, battle: &Battle) -> Input {
        if (self.battle, self.round) != (battle.number, battle.round) || self.task == Task::Wait {
            self.begin_turn(battle);
        }
        self.time = self.time.saturating_sub(1);
        let (tank, patience) = (&battle.tanks[self.seat], self.patience(battle));
        let mut input = Input::default();
        self.task = match self.task {
            Task::Prepare { left: left @ 1.. } => Task::Prepare { left: left - 1 },
            Task::Wait | Task::Take { .. } | Task::Prepare { .. } => match self.choose_defence(battle) {
                Some(item) if self.time > RESERVE + patience + 30 => {
                    input = orders::using(input, item);
                    Task::Prepare { left: 20 }
                }
                _ => {
                    let was_hit = self.take_stock(battle);
                    self.target = self.choose_target(battle);
                    let (direction, left) = self.choose_drive(battle, was_hit);
                    Task::Drive { direction, left }
                }
            },
            Task::Drive { direction, left } if left > 0 && self.may_drive(battle, direction) => {
                input = self.drive(battle, direction, left);
                Task::Drive { direction, left: left - 1 }
            }
            Task::Drive { direction, .. } if tank.flight.is_some() && self.time > RESERVE + patience => {
                Task::Drive { direction, left: 0 }
            }
            Task::Drive { .. } => self.begin_search(battle),
            Task::Think { spent } if spent < patience && self.time > RESERVE / 2 => {
                let budget = (2 * WORK / battle.awaited.seats().count()).min(WORK);
                self.search.run(battle, budget, spent * 5 < patience * 2, &mut self.rng, &mut self.events);
                Task::Think { spent: spent + 1 }
            }
            Task::Think { .. } => self.decide(battle),
            Task::Aim { meant, aim, steady } => return self.turn_gun(battle, meant, aim, steady),
            Task::Watch { .. } if battle.has_round_out(self.seat) && self.time > RESERVE => self.task,
            Task::Watch { meant } => {
                self.note_shot(battle, meant);
                self.error = self.ranging.error(battle, self.seat, self.target, &craft(self.skill), &mut self.rng);
                self.take_aim(battle, meant)
            }
        };
        input
    }

    fn begin_turn(&mut self, battle: &Battle) {
        if std::mem::replace(&mut self.battle, battle.number) != battle.number {
            self.ranging = Ranging::default();
            self.health = 0;
            self.has_fired = false;
        }
        self.round = battle.round;
        self.has_searched = false;
        self.time = ticks(battle.setup.turn_seconds);
        self.task = Task::Prepare { left: 0 };
    }

    /// It thinks for longer when many share the work.
    fn patience(&self, battle: &Battle) -> u32 {
        let thinkers = if battle.setup.turns == Turns::Together { battle.tanks.len() as u32 } else { 2 };
        craft(self.skill).patience * thinkers.min(6) / 2
    }

    fn may_drive(&self, battle: &Battle, direction: i16) -> bool {
        let tank = &battle.tanks[self.seat];
        (tank.fuel > 0 || (self.character == Character::Brawler && battle.can_use(self.seat, Item::Fuel)))
            && self.time > RESERVE + self.patience(battle) + 60
            && !tank.suffers(Ailment::Glued)
            && !self.is_unsafe(battle, direction)
    }

    fn drive(&mut self, battle: &Battle, direction: i16, left: u32) -> Input {
        let tank = &battle.tanks[self.seat];
        let input = Input { axes: [direction, 0, 0, 0], buttons: 0 };
        if tank.fuel <= 1 && left > 40 && battle.can_use(self.seat, Item::Fuel) {
            return orders::using(input, Item::Fuel);
        }
        let blocked = tank.position == tank.previous && left.is_multiple_of(8);
        input.with(JUMP, blocked && tank.fuel >= JUMP_FUEL + 20 && self.rng.chance(0.8))
    }

    fn begin_search(&mut self, battle: &Battle) -> Task {
        let (tank, craft) = (&battle.tanks[self.seat], craft(self.skill));
        self.error = self.ranging.error(battle, self.seat, self.target, &craft, &mut self.rng);
        // Those that it is fond of are the likeliest to come to mind.
        let mut weapons: ArrayVec<(u32, Weapon), MAX_WEAPONS> = ArrayVec::new();
        for weapon in tank.weapons().skip(1).filter(|&weapon| tank.can_fire(weapon)) {
            let range = if is_fond_of(self.character, weapon.into()) { 100 } else { 300 };
            weapons.push((self.rng.below(range), weapon));
        }
        weapons.sort_unstable();
        let insists = !self.has_searched && self.rng.chance(craft.whim);
        let is_unsure = self.error.abs() > UNSURE && battle.round + 1 < battle.setup.rounds;
        // While it is unsure of the range it uses only what has no need of one, unless it cannot wait.
        let is_ready = |weapon: &Weapon| {
            !is_unsure || self.skill == Skill::Easy || !matches!(tactic(*weapon).mark, Mark::Foe | Mark::Short)
        };
        let shortlist = weapons.into_iter().map(|(_, weapon)| weapon).filter(is_ready);
        let thrift = if battle.round == battle.setup.rounds { 0.0 } else { 0.8 };
        let brief = Brief { seat: self.seat, target: self.target, character: self.character, thrift, insists };
        self.search = Search::new(brief, tank.staple, shortlist.take(if insists { 1 } else { SHORTLIST }));
        Task::Think { spent: 0 }
    }

    /// Takes the best shot, unless none does any good and there is time to drive closer and think again.
    fn decide(&mut self, battle: &Battle) -> Task {
        let (own, best) = (&battle.tanks[self.seat], self.search.best());
        let is_hopeless = best.is_none_or(|best| best.score < 2.0) && self.time > RESERVE + 250;
        if is_hopeless && !std::mem::replace(&mut self.has_searched, true) {
            let direction = (battle.tanks[self.target].position.x - own.position.x).signum() as i16;
            let left = if self.character == Character::Turtle { 0 } else { self.rng.whole(70, 160) };
            return Task::Drive { direction, left };
        }
        self.take_aim(battle, best.map_or(own.aim(), |best| best.aim))
    }

    /// Its error is not let do harm to its own side, which a person would see coming.
    fn take_aim(&mut self, battle: &Battle, meant: Aim) -> Task {
        let mut aim = meant;
        for way in [1.0, -1.0, 1.0, -1.0] {
            aim = self.spoil(battle, meant, self.error * way);
            if self.spares_team(battle, aim) {
                break;
            }
        }
        Task::Aim { meant, aim, steady: 0 }
    }

    /// The aim that lands about `error` units beyond `meant`, with the shake of its hand.
    fn spoil(&mut self, battle: &Battle, meant: Aim, error: f32) -> Aim {
        let tank = &battle.tanks[self.seat];
        let (craft, is_losing) = (craft(self.skill), tank.health < battle.tanks[self.target].health);
        let care = if is_losing && self.has_fired { craft.nerve } else { 1.0 };
        let [angle, power] = craft.shake.map(|most| most * care * (self.rng.unit() - self.rng.unit()));
        let error = error * care;
        let distance = self.search.mark(battle, meant.weapon).distance(tank.position).max(120.0);
        let aim = match (tactic(meant.weapon).mark, battle.setup.design(meant.weapon).round.flight) {
            (Mark::Own | Mark::Cover, _) => nudged(meant, angle * 0.3, power * 0.3),
            (_, Flight::Beam { .. }) => nudged(meant, angle + (0.4 * error / distance).to_degrees(), 0.0),
            // The range goes by the square of the power. A flat shot is more forgiving, so its angle is off too.
            _ => {
                let raised = f32::from(90 - (meant.angle - 90).abs().min(90));
                let lift = (0.3 * error / distance).to_degrees() * (1.0 - raised / 35.0).max(0.0);
                let longer = f32::from(meant.power) * ((1.0 + error / distance).max(0.4).sqrt() - 1.0);
                let longer = if f32::from(meant.power) + longer > 101.0 { -longer } else { longer };
                nudged(meant, angle + lift * if (90..270).contains(&meant.angle) { -1.0 } else { 1.0 }, power + longer)
            }
        };
        if tank.suffers(Ailment::Frozen) { Aim { angle: tank.angle, ..aim } } else { aim }
    }

    /// Whether the first round of a shot comes down clear of its team-mates.
    fn spares_team(&mut self, battle: &Battle, aim: Aim) -> bool {
        let mates = battle.living().without(battle.foes(self.seat)).without(Side::of(self.seat));
        if mates.is_empty() {
            return true;
        }
        let mut trial = battle.rehearsal(self.seat, aim, Rng::new(0));
        let mut work = 0;
        while !trial.shells.is_empty() && work < WORK / 2 {
            work += trial.shells.len();
            trial.move_shells(false, &mut self.events);
            self.events.clear();
        }
        mates.seats().all(|mate| trial.tanks[mate].health == battle.tanks[mate].health)
    }

    fn turn_gun(&mut self, battle: &Battle, meant: Aim, aim: Aim, steady: u32) -> Input {
        let (now, most) = (battle.tanks[self.seat].aim(), if self.time < 20 { 180 } else { 3 });
        let angle = now.angle + ((aim.angle - now.angle + 540) % 360 - 180).clamp(-most, most);
        let power = now.power + (aim.power - now.power).clamp(-most, most);
        let input = Input::from(Aim { angle, power, ..aim });
        let is_laid = (now.angle, now.power) == (aim.angle, aim.power);
        self.task = Task::Aim { meant, aim, steady: steady + u32::from(is_laid) };
        let is_at_foe = tactic(aim.weapon).mark == Mark::Foe;
        let is_unsure = self.error.abs() > UNSURE * 0.6;
        if steady == STEADY / 2 && is_at_foe {
            if is_unsure && self.time > RESERVE + 200 && battle.can_use(self.seat, Item::Tracer) {
                self.task = Task::Watch { meant };
                return orders::using(input, Item::Tracer);
            }
            let hurts = battle.setup.design(aim.weapon).figures().damage > 0;
            if !is_unsure && hurts && battle.can_use(self.seat, Item::Booster) {
                return orders::using(input, Item::Booster);
            }
        }
        let fires = steady == STEADY || self.time < 5;
        if fires {
            self.note_shot(battle, meant);
        }
        input.with(FIRE, fires)
    }

    fn note_shot(&mut self, battle: &Battle, meant: Aim) {
        if matches!(tactic(meant.weapon).mark, Mark::Foe | Mark::Short | Mark::Apart) {
            self.ranging.learn(battle, self.seat, self.target, self.error, &craft(self.skill), &mut self.rng);
            self.has_fired = true;
        }
    }
}
