//! The camera, which closes in on a long shot and on a kill, and is back at rest for anyone to aim.

use glam::Vec2;

use crate::games::tanks::sim::{Battle, Event, Phase};
use crate::scene::Frame;
use crate::scene::landscape::AREA;

/// A round is followed once it has flown this far, if it has no more company than this.
const LONG_SHOT: f32 = 420.0;
const MOST_ROUNDS: usize = 5;
/// How many times as near it comes to a round and to a kill.
const ZOOMS: (f32, f32) = (1.22, 1.4);
/// The ticks for which it stays with a round that has landed, and with a kill.
const STAYS: (u32, u32) = (35, 55);
/// A kill is slow for its first so many ticks, at this share of the usual speed.
const SLOW_MOTION: (u32, f32) = (22, 0.35);

#[derive(Clone, Copy, Debug)]
struct Shot {
    focus: Vec2,
    zoom: f32,
}

#[derive(Clone, Debug)]
pub struct Director {
    /// At the tick before the last, and at the last.
    shots: [Shot; 2],
    wanted: Shot,
    /// The ticks until it lets go of that.
    stay: u32,
    slow: u32,
    /// The ticks for which it stays wide, after kills that were far apart.
    wide: u32,
}

impl Director {
    pub fn new() -> Self {
        let wide = Shot { focus: AREA.center(), zoom: 1.0 };
        Self { shots: [wide; 2], wanted: wide, stay: 0, slow: 0, wide: 0 }
    }

    pub fn tick(&mut self, battle: &Battle, events: &[Event]) {
        self.stay = self.stay.saturating_sub(1);
        self.slow = self.slow.saturating_sub(1);
        self.wide = self.wide.saturating_sub(1);
        let is_aiming = matches!(battle.phase, Phase::Aiming { .. });
        let mut wrecks = events.iter().filter_map(|event| match event {
            Event::Destroyed { seat, .. } => Some(battle.tanks[seat - 1].position),
            _ => None,
        });
        let is_on_a_kill = self.stay > 0 && self.wanted.zoom == ZOOMS.1;
        if is_aiming {
            self.stay = 0;
        } else if let Some(focus) = wrecks.next() {
            if !is_on_a_kill {
                self.wanted = Shot { focus, zoom: ZOOMS.1 };
            }
            if !wrecks.chain([focus]).all(|wreck| self.keeps_in_view(wreck)) {
                self.wide = STAYS.1;
            }
            self.stay = STAYS.1;
            self.slow = SLOW_MOTION.0;
        } else if let Some(focus) = long_shot(battle).filter(|_| !is_on_a_kill) {
            self.wanted = Shot { focus, zoom: ZOOMS.0 };
            self.stay = STAYS.0;
        }
        if self.wide > 0 || battle.shells.iter().any(|shell| shell.is_out() && !self.keeps_in_view(shell.position)) {
            self.stay = 0;
        }
        let last = self.shots[1];
        let (wanted, ease) = match self.stay {
            0 => (1.0, if is_aiming { 0.25 } else { 0.1 }),
            _ => (self.wanted.zoom, if self.slow > 0 { 0.16 } else { 0.045 }),
        };
        let zoom = last.zoom + (wanted - last.zoom) * ease;
        let focus =
            last.focus.lerp(self.wanted.focus.clamp(AREA.min, AREA.max), if last.zoom == 1.0 { 1.0 } else { 0.12 });
        self.shots = [last, Shot { focus, zoom: if zoom < 1.002 { 1.0 } else { zoom } }];
    }

    /// Whether a place is near enough to what it closes in on. If not, it stays wide, so that nothing is missed.
    fn keeps_in_view(&self, place: Vec2) -> bool {
        (place.x - self.wanted.focus.x).abs() < AREA.size().x / 2.0 / self.wanted.zoom
    }

    pub fn tempo(&self) -> f32 {
        if self.slow > 0 { SLOW_MOTION.1 } else { 1.0 }
    }

    /// At Low it stays wide, since a software driver can copy a picture much faster than it can enlarge one.
    pub fn aim(&self, frame: &mut Frame, blend: f32) {
        let [before, after] = self.shots;
        if frame.is_rich() && !frame.calm {
            frame
                .camera
                .close_in(before.focus.lerp(after.focus, blend), before.zoom + (after.zoom - before.zoom) * blend);
        }
    }
}

/// The middle of the rounds in the air, if they are a few that have come far together.
fn long_shot(battle: &Battle) -> Option<Vec2> {
    let places = battle.shells.iter().filter(|shell| shell.is_out()).map(|shell| shell.position);
    let count = places.clone().count();
    let middle = places.clone().sum::<Vec2>() / count.max(1) as f32;
    let are_together = places.into_iter().all(|place| place.distance(middle) < 200.0);
    let has_come_far = battle.shells.iter().any(|shell| shell.flown > LONG_SHOT);
    ((1..=MOST_ROUNDS).contains(&count) && are_together && has_come_far).then_some(middle)
}
