//! A round, and its tick. `flight` has what it does in the air, and `surface` what it does on and under the ground.

use glam::Vec2;

use super::design::{Landing, Round, While};
use super::turns::SHOT_LIMIT;
use super::{Battle, Event, Setup, Weapon};
use crate::sim::{Body, BodyId, Path, Touch, sweep};

/// How near a round's centre comes to a tank when they touch. Against the ground it is a point.
const RADIUS: f32 = 3.0;
/// Rounds, devices and crates are bodies from this id up.
pub(super) const FIRST_ID: u32 = 32;
/// Once this many cells have been dug or built on in a tick, other rounds wait for the next to burst.
const MOST_WORK: i32 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It appears after this many ticks.
    Waiting(u16),
    Flying,
    /// It has a target, and makes for it.
    Locked,
    Rolling,
    Walking,
    Boring,
    Burrowing,
    Stuck,
    /// It is about to burst, on the tank with this index or elsewhere.
    Due(Option<u8>),
}

/// The shot that a round or a device comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub seat: u8,
    pub weapon: Weapon,
    /// The weapon's place in the arsenal.
    pub(super) slot: u8,
    /// Where the gunner stood.
    pub(super) origin: Vec2,
    /// 1 if it was fired to the right, and -1 if to the left.
    pub(super) way: f32,
    /// What its damage is multiplied by.
    pub(super) strength: f32,
    /// A tracer does nothing when it lands.
    pub is_tracer: bool,
}

impl Source {
    pub fn gunner(&self) -> usize {
        self.seat.into()
    }

    pub(super) fn round<'a>(&self, setup: &'a Setup, stage: u8) -> &'a Round {
        setup.arsenal[usize::from(self.slot)].stage(stage)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shell {
    pub id: u32,
    pub source: Source,
    /// 0 for what the gun fires, and one more for each round that lets go another.
    pub stage: u8,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub state: State,
    pub age: u16,
    /// The ticks since it first touched the ground.
    pub landed: Option<u16>,
    pub flown: f32,
    /// The units that it has bored or glided.
    pub(super) spent: f32,
    pub(super) bounces: u8,
    /// The ticks for which it has been pulsing.
    pulsed: u16,
}

/// How a round's tick ended.
pub(super) enum Fate {
    GoesOn,
    /// On the tank with this index, or elsewhere.
    Bursts(Option<usize>),
    Fades,
}

impl Shell {
    pub(super) fn new(source: Source, stage: u8, position: Vec2, velocity: Vec2, state: State) -> Self {
        Self {
            id: 0,
            source,
            stage,
            position,
            previous: position,
            velocity,
            state,
            age: 0,
            landed: None,
            flown: 0.0,
            spent: 0.0,
            bounces: 0,
            pulsed: 0,
        }
    }

    pub fn is_out(&self) -> bool {
        !matches!(self.state, State::Waiting(_))
    }

    pub(super) fn body(&self) -> Body {
        Body::capsule(BodyId(FIRST_ID + self.id), self.previous, self.position, Vec2::splat(RADIUS))
    }

    pub fn round<'a>(&self, setup: &'a Setup) -> &'a Round {
        self.source.round(setup, self.stage)
    }

    pub(super) fn move_to(&mut self, place: Vec2) {
        self.flown += self.position.distance(place);
        self.position = place;
    }
}

impl Battle {
    /// Moves every round by a tick. If the shot is `overdue`, each bursts where it is.
    pub fn move_shells(&mut self, overdue: bool, events: &mut Vec<Event>) {
        if self.shells.is_empty() {
            return;
        }
        let (setup, mut index) = (self.setup.clone(), 0);
        // Rounds that others let go join the end of the list, and first move in the next tick.
        for _ in 0..self.shells.len() {
            let mut shell = self.shells[index];
            let round = shell.round(&setup);
            let mut fate = match shell.state {
                State::Due(struck) => Fate::Bursts(struck.map(usize::from)),
                _ if overdue || u32::from(shell.age) >= SHOT_LIMIT => Fate::Bursts(None),
                _ => self.advance(&mut shell, round, events),
            };
            if let Fate::Bursts(struck) = fate
                && self.worked > MOST_WORK
                && self.rules >= 2
                && !overdue
            {
                shell.state = State::Due(struck.map(|seat| seat as u8));
                fate = Fate::GoesOn;
            }
            if let Fate::GoesOn = fate {
                self.shells[index] = shell;
                index += 1;
                continue;
            }
            self.shells.remove(index);
            if let Fate::Bursts(struck) = fate {
                self.burst(&shell, round, struck, events);
            }
        }
    }

    fn advance(&mut self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) -> Fate {
        shell.previous = shell.position;
        shell.age += 1;
        if let Some(landed) = &mut shell.landed {
            *landed += 1;
            match round.landing {
                Landing::Stick { ticks }
                | Landing::Bounce { ticks }
                | Landing::Roll { ticks }
                | Landing::Burrow { ticks, .. }
                | Landing::Crawl { ticks, .. }
                | Landing::Sweep { ticks, .. }
                    if *landed >= ticks =>
                {
                    return Fate::Bursts(None);
                }
                Landing::Burn { ticks, .. } if *landed >= ticks => return Fate::Fades,
                Landing::Burn { every, .. } if (u32::from(*landed) + 7 * shell.id).is_multiple_of(every.into()) => {
                    self.burn(shell, events)
                }
                _ => {}
            }
        }
        self.pulse(shell, round, events);
        let fate = match (shell.state, round.landing) {
            (State::Waiting(left), _) => {
                shell.state = if left > 1 { State::Waiting(left - 1) } else { State::Flying };
                Fate::GoesOn
            }
            (State::Stuck, _) => Fate::GoesOn,
            (State::Rolling, _) => self.roll(shell, round, events),
            (State::Walking, Landing::Crawl { speed, .. } | Landing::Sweep { speed, .. }) => {
                self.walk(shell, round, speed)
            }
            (State::Burrowing, Landing::Burrow { speed, .. }) => self.burrow(shell, round, speed),
            (State::Boring, Landing::Bore { length, speed, radius } | Landing::Drill { length, speed, radius }) => {
                self.bore(shell, round, length, speed, radius)
            }
            _ => self.fly(shell, round, events),
        };
        if let Fate::GoesOn = fate { self.meet_liquid(shell, round, events) } else { fate }
    }

    fn pulse(&mut self, shell: &mut Shell, round: &Round, events: &mut Vec<Event>) {
        let Some(pulse) = &round.pulse else { return };
        let is_time = match pulse.when {
            While::Falling => shell.velocity.y >= 0.0 && shell.flown > 80.0,
            While::Landed => shell.landed.is_some(),
        };
        let every = pulse.every.max(1);
        if is_time && shell.pulsed / every < pulse.count.into() {
            if shell.pulsed.is_multiple_of(every) {
                for payload in &pulse.payloads {
                    self.deliver(shell, payload, None, events);
                }
            }
            shell.pulsed += 1;
        }
    }

    /// Moves a round to the first tank in its way to `to`, if there is one that stops it.
    pub(super) fn meet_tank(&mut self, shell: &mut Shell, round: &Round, to: Vec2) -> Option<Fate> {
        if matches!(round.landing, Landing::Burn { .. } | Landing::Sweep { .. } | Landing::Drill { .. }) {
            return None;
        }
        let path = Path { origin: shell.position, velocity: to - shell.position, radius: RADIUS, start: 0.0 };
        let around = path.bounds().grown(30.0);
        let near = self.present().filter(|(_, tank)| around.contains(tank.position));
        let contacts = near.filter_map(|(seat, tank)| sweep(&path, &tank.body(seat)));
        let contact = contacts.min_by(|a, b| a.time.total_cmp(&b.time))?;
        shell.move_to(path.at(contact.time));
        self.note_touch(shell, contact.body, contact.point);
        Some(Fate::Bursts(Some(contact.body.0 as usize)))
    }

    pub(super) fn note_touch(&mut self, shell: &Shell, other: BodyId, point: Vec2) {
        // The overlay has enough to show with the first few.
        self.touches.try_push(Touch { bodies: [shell.body().id, other], point }).ok();
    }
}
