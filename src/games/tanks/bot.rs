//! The computer player. It tries shots with the real physics, a fixed amount each tick, and then lets its hand shake.

use glam::Vec2;

use super::sim::{Aim, Battle, Event, FIRE, JUMP, JUMP_FUEL, Phase, Weapon};
use crate::game::{Bot, Skill};
use crate::sim::{Input, Rng};

/// How many ticks of one round's flight it tries in a tick, whatever the level or the ground.
const WORK: usize = 600;
/// A trial that is still going after this many ticks is judged as it stands.
const TRIAL_LIMIT: u32 = 700;
/// The ticks of its turn that it keeps in hand for turning the gun.
const RESERVE: u32 = 70;
/// For how many ticks it shows its aim before it fires.
const STEADY: u32 = 14;

struct Habits {
    /// The ticks for which it searches.
    patience: u32,
    /// The most that its hand adds to the angle and to the power.
    shake: [f32; 2],
    /// The chance that it takes whichever weapon comes to hand.
    whim: f32,
}

fn habits(skill: Skill) -> Habits {
    match skill {
        Skill::Easy => Habits { patience: 16, shake: [8.0, 15.0], whim: 1.0 },
        Skill::Medium => Habits { patience: 26, shake: [4.0, 7.0], whim: 0.5 },
        Skill::Hard => Habits { patience: 40, shake: [1.6, 2.6], whim: 0.15 },
        Skill::Expert => Habits { patience: 56, shake: [0.7, 0.9], whim: 0.0 },
    }
}

#[derive(Clone, Debug)]
struct Trial {
    aim: Aim,
    battle: Battle,
    age: u32,
    /// How near to its mark anything has burst.
    miss: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Wait,
    Drive { direction: i16, left: u32 },
    Think { spent: u32 },
    Aim { aim: Aim, steady: u32 },
}

#[derive(Clone, Debug)]
pub struct Computer {
    seat: usize,
    skill: Skill,
    rng: Rng,
    task: Task,
    /// Whether it has already driven in search of a better place, in this turn.
    has_searched: bool,
    /// The only weapon that it will consider in this turn, if it has taken a fancy to one.
    fancy: Option<Weapon>,
    /// Its health as its last turn began.
    health: u32,
    best: [Option<(f32, Aim)>; Weapon::ALL.len()],
    trial: Option<Trial>,
    trials: usize,
    events: Vec<Event>,
}

impl Bot<Battle> for Computer {
    fn new(battle: &Battle, seat: usize, skill: Skill, rng: Rng) -> Self {
        let health = battle.setup.health;
        let best = Default::default();
        let events = Vec::with_capacity(64);
        Self {
            seat,
            skill,
            rng,
            task: Task::Wait,
            has_searched: false,
            fancy: None,
            health,
            best,
            trial: None,
            trials: 0,
            events,
        }
    }

    fn input(&mut self, battle: &Battle) -> Input {
        let (Phase::Aiming { left: time }, true) = (battle.phase, battle.seat == self.seat) else {
            self.task = Task::Wait;
            return Input::default();
        };
        let tank = &battle.tanks[self.seat];
        let patience = habits(self.skill).patience;
        let mut input = Input::default();
        self.task = match self.task {
            Task::Wait => self.begin_turn(battle),
            Task::Drive { direction, left } if left > 0 && tank.fuel > 0 && time > RESERVE + patience + 60 => {
                let blocked = tank.position == tank.previous && left % 8 == 0;
                input = Input { axes: [direction, 0, 0, 0], ..input }
                    .with(JUMP, blocked && tank.fuel >= JUMP_FUEL + 20 && self.rng.chance(0.8));
                Task::Drive { direction, left: left - 1 }
            }
            Task::Drive { .. } if tank.flight.is_some() && time > RESERVE + patience => self.task,
            Task::Drive { .. } => {
                self.best.fill(None);
                self.trial = None;
                self.trials = 0;
                Task::Think { spent: 0 }
            }
            Task::Think { spent } if spent < patience => {
                self.think(battle, spent * 5 < patience * 2);
                Task::Think { spent: spent + 1 }
            }
            Task::Think { .. } => self.decide(battle, time),
            Task::Aim { aim, steady } => {
                let (now, most) = (battle.aim(), if time < 20 { 180 } else { 3 });
                let angle = now.angle + ((aim.angle - now.angle + 540) % 360 - 180).clamp(-most, most);
                let power = now.power + (aim.power - now.power).clamp(-most, most);
                input = Input::from(Aim { angle, power, ..aim }).with(FIRE, steady == STEADY || time < 5);
                Task::Aim { aim, steady: steady + u32::from(now == aim) }
            }
        };
        input
    }
}

impl Computer {
    fn toward_rival(&self, battle: &Battle) -> Vec2 {
        battle.tanks[1 - self.seat].position - battle.tanks[self.seat].position
    }

    /// It moves off when the other gun has found its range, and now and then for no reason.
    fn begin_turn(&mut self, battle: &Battle) -> Task {
        let tank = &battle.tanks[self.seat];
        let was_hit = std::mem::replace(&mut self.health, tank.health) > tank.health;
        let drawn = tank.weapons().nth(self.rng.below(tank.weapons().count() as u32) as usize);
        self.fancy = drawn.filter(|_| self.rng.chance(habits(self.skill).whim));
        self.has_searched = false;
        let restless = self.rng.chance(if was_hit && self.skill > Skill::Easy { 0.8 } else { 0.25 });
        Task::Drive { direction: self.rng.sign() as i16, left: if restless { self.rng.whole(25, 70) } else { 0 } }
    }

    /// Runs trials until the tick's work is done. While `exploring` they are fresh guesses with the plain shell.
    fn think(&mut self, battle: &Battle, exploring: bool) {
        let mut work = 0;
        while work < WORK {
            let mut trial = self.trial.take().unwrap_or_else(|| {
                let aim = self.propose(battle, exploring);
                work += 12;
                Trial { aim, battle: battle.rehearsal(aim, Rng::new(self.rng.next_u64())), age: 0, miss: 1500.0 }
            });
            let mark = self.mark(battle, trial.aim.weapon);
            while work < WORK && trial.age < TRIAL_LIMIT && !trial.battle.shells.is_empty() {
                work += trial.battle.shells.len();
                trial.age += 1;
                trial.battle.move_shells(false, &mut self.events);
                for event in self.events.drain(..) {
                    if let Event::Blast { x, y, .. } | Event::Shock { x, y, .. } | Event::Popped { x, y } = event {
                        trial.miss = trial.miss.min(mark.distance(Vec2::new(x, y)));
                    }
                }
            }
            if trial.age < TRIAL_LIMIT && !trial.battle.shells.is_empty() {
                self.trial = Some(trial);
                return;
            }
            let score = self.judge(battle, &trial);
            let best = &mut self.best[trial.aim.weapon as usize];
            if best.is_none_or(|(best, _)| score > best) {
                *best = Some((score, trial.aim));
            }
        }
    }

    /// Where a weapon should burst.
    fn mark(&self, battle: &Battle, weapon: Weapon) -> Vec2 {
        let short_by = match weapon {
            Weapon::Wall => 70.0,
            Weapon::Teleport => 300.0,
            _ => 0.0,
        };
        battle.tanks[1 - self.seat].position - Vec2::X * short_by * self.toward_rival(battle).x.signum()
    }

    fn judge(&self, before: &Battle, trial: &Trial) -> f32 {
        let [own, rival] = [self.seat, 1 - self.seat].map(|seat| {
            let (had, has) = (before.tanks[seat].health, trial.battle.tanks[seat].health);
            (had - has) as f32 + if has == 0 { 60.0 } else { 0.0 }
        });
        let worth = match trial.aim.weapon {
            // What does no damage is still better than a plain miss, and the plain shell costs nothing.
            Weapon::DirtBall | Weapon::Wall | Weapon::Teleport if trial.miss < 60.0 => 6.0,
            Weapon::Shell => 1.0,
            _ => 0.0,
        };
        rival - 1.5 * own + worth - trial.miss * 0.02
    }

    fn leader(&self) -> Option<(f32, Aim)> {
        self.best.iter().flatten().copied().max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn propose(&mut self, battle: &Battle, exploring: bool) -> Aim {
        let tank = &battle.tanks[self.seat];
        self.trials += 1;
        let in_turn = tank.weapons().cycle().nth(self.trials % tank.weapons().count()).unwrap_or(Weapon::Shell);
        let favourite = self.leader().map(|(_, aim)| aim.weapon).filter(|_| self.rng.chance(0.3));
        let weapon = self.fancy.unwrap_or(if exploring { Weapon::Shell } else { favourite.unwrap_or(in_turn) });
        let speed = battle.setup.design(weapon).speed;
        let to_mark = self.mark(battle, weapon) - tank.pivot();
        let known = self.best[weapon as usize].or(self.best[0].filter(|_| speed == 1.0 && weapon != Weapon::Laser));
        let rng = &mut self.rng;
        let (angle, power) = match known.filter(|_| !exploring || rng.chance(0.3)) {
            Some((_, aim)) => {
                let reach =
                    if self.best[weapon as usize].is_none() { 0.0 } else { [1.5, 3.0, 9.0][rng.below(3) as usize] };
                (f32::from(aim.angle) + rng.between(-reach, reach), f32::from(aim.power) + rng.between(-reach, reach))
            }
            None if weapon == Weapon::Laser => (-to_mark.to_angle().to_degrees(), 100.0),
            None if rng.chance(0.15) => (rng.between(-40.0, 220.0), rng.between(10.0, 100.0)),
            None => {
                // A flight time gives the one velocity that would reach the mark if nothing were in the way.
                let time = rng.between(0.3, 1.5) * (2.0 * to_mark.length().max(60.0) / battle.setup.gravity).sqrt();
                let velocity = to_mark / time - battle.pull() * time * 0.5;
                (-velocity.to_angle().to_degrees(), 97.0 * velocity.length() / (battle.setup.full_speed() * speed))
            }
        };
        rounded(weapon, angle, power)
    }

    /// Takes the best shot, unless none does any good and there is time to drive closer and think again.
    fn decide(&mut self, battle: &Battle, time: u32) -> Task {
        let (score, aim) = self.leader().unwrap_or((0.0, battle.aim()));
        if score < 2.0 && time > RESERVE + 250 && !std::mem::replace(&mut self.has_searched, true) {
            self.fancy = None;
            return Task::Drive {
                direction: self.toward_rival(battle).x.signum() as i16,
                left: self.rng.whole(70, 160),
            };
        }
        let [angle, power] = habits(self.skill).shake.map(|most| most * (self.rng.unit() - self.rng.unit()));
        Task::Aim { aim: rounded(aim.weapon, f32::from(aim.angle) + angle, f32::from(aim.power) + power), steady: 0 }
    }
}

fn rounded(weapon: Weapon, angle: f32, power: f32) -> Aim {
    Aim { angle: (angle.round() as i16).rem_euclid(360), power: (power.round() as i16).clamp(1, 100), weapon }
}
