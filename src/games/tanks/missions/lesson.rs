//! The lessons of the first missions: what the player has done so far, and so what they should be told next.

use serde::Deserialize;

use crate::games::tanks::sim::tank::heading;
use crate::games::tanks::sim::{Aim, Battle, Event, JUMP_FUEL, Weapon};

/// A shot that lands within this many units of its mark is nearly right.
const CLOSE: f32 = 90.0;
/// How many units ahead of a tank a wall is worth a word.
const LOOKAHEAD: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Aiming,
    Wind,
    Driving,
    Weapons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Turn,
    Power,
    Fire,
    Short,
    Long,
    JustShort,
    JustLong,
    Next,
    TurnRound,
    Headwind,
    Tailwind,
    HeldBack,
    Carried,
    Drive,
    DriveOn,
    Jump,
    Refuel,
    Choose,
}

/// What came of a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shot {
    Kill,
    /// By this many units beyond its mark.
    Miss(f32),
}

/// Watches the first seat.
#[derive(Clone, Debug)]
pub struct Coach {
    lesson: Lesson,
    first_aim: Aim,
    has_turned: bool,
    has_set_power: bool,
    has_driven: bool,
    last_shot: Option<Shot>,
}

/// 1 if the player's gun points right, and -1 if left.
fn facing(battle: &Battle) -> f32 {
    heading(battle.tanks[0].angle).x.signum()
}

/// How far out each foe is that the gun points toward.
fn ranges(battle: &Battle) -> impl Iterator<Item = f32> {
    let out = |foe: usize| (battle.tanks[foe].position.x - battle.tanks[0].position.x) * facing(battle);
    battle.foes(0).seats().map(out).filter(|&range| range > 0.0)
}

impl Coach {
    /// Only a mission with a lesson has one.
    pub fn of(battle: &Battle) -> Option<Self> {
        Some(Self {
            lesson: super::numbered(battle.setup.mission.as_ref()?.number)?.listing.lesson?,
            first_aim: battle.tanks[0].aim(),
            has_turned: false,
            has_set_power: false,
            has_driven: false,
            last_shot: None,
        })
    }

    pub fn tick(&mut self, battle: &Battle, events: &[Event]) {
        let tank = &battle.tanks[0];
        self.has_turned |= tank.angle != self.first_aim.angle;
        self.has_set_power |= tank.power != self.first_aim.power;
        self.has_driven |= tank.fuel < 2 * battle.setup.fuel;
        for event in events {
            match *event {
                Event::Blast { x, .. } => {
                    let flown = (x - tank.position.x) * facing(battle);
                    let misses = ranges(battle).map(|range| flown - range);
                    self.last_shot = misses.min_by(|a, b| a.abs().total_cmp(&b.abs())).map(Shot::Miss);
                }
                Event::Destroyed { .. } => self.last_shot = Some(Shot::Kill),
                _ => {}
            }
        }
    }

    pub fn hint(&self, battle: &Battle) -> Option<Hint> {
        let tank = &battle.tanks[0];
        match self.lesson {
            Lesson::Aiming | Lesson::Wind if ranges(battle).next().is_none() => Some(Hint::TurnRound),
            Lesson::Aiming => Some(self.on_aiming()),
            Lesson::Wind => Some(self.on_wind(battle)),
            Lesson::Driving => self.on_driving(battle),
            Lesson::Weapons => (tank.weapon == Weapon::SHELL && tank.weapons().count() > 1).then_some(Hint::Choose),
        }
    }

    fn on_aiming(&self) -> Hint {
        match self.last_shot {
            Some(Shot::Kill) => Hint::Next,
            Some(Shot::Miss(by)) if by < -CLOSE => Hint::Short,
            Some(Shot::Miss(by)) if by < 0.0 => Hint::JustShort,
            Some(Shot::Miss(by)) if by < CLOSE => Hint::JustLong,
            Some(Shot::Miss(_)) => Hint::Long,
            None if !self.has_turned => Hint::Turn,
            None if !self.has_set_power => Hint::Power,
            None => Hint::Fire,
        }
    }

    fn on_wind(&self, battle: &Battle) -> Hint {
        let is_headwind = battle.wind as f32 * facing(battle) < 0.0;
        match (self.on_aiming(), is_headwind) {
            (Hint::Short, true) => Hint::HeldBack,
            (Hint::Long, false) => Hint::Carried,
            (hint @ (Hint::Short | Hint::Long | Hint::JustShort | Hint::JustLong), _) => hint,
            (_, true) => Hint::Headwind,
            (_, false) => Hint::Tailwind,
        }
    }

    fn on_driving(&self, battle: &Battle) -> Option<Hint> {
        let mut scout = battle.tanks[0];
        let way = (battle.flag()?.x - scout.position.x).signum() as i32;
        let is_blocked = !(0..LOOKAHEAD).all(|_| {
            scout.flight = None;
            scout.drive(&battle.terrain, way)
        });
        Some(match (is_blocked, scout.fuel) {
            (_, 0) => Hint::Refuel,
            (true, ..JUMP_FUEL) if battle.tanks[0].flight.is_none() => Hint::Refuel,
            (true, _) => Hint::Jump,
            (false, _) if self.has_driven => Hint::DriveOn,
            (false, _) => Hint::Drive,
        })
    }
}
