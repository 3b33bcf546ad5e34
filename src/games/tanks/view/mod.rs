//! A match as it is seen and heard.

mod answers;
mod camera;
mod crew;
mod demo;
mod feats;
mod remarks;

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::art::scenery::Scenery;
use super::art::shots::{self, Wake};
use super::art::weather::Air;
use super::art::{land, things};
use super::hud::{self, awards};
use super::missions::lesson::Coach;
use super::missions::record;
use super::sim::level::Theme;
use super::sim::terrain::Piece;
use super::sim::{Battle, Event, Phase, Ware};
use super::sounds;
use crate::game::{Advance, Feats, Grade, Hud, Mark, Seat, Start, Tally, View};
use crate::scene::landscape::AREA;
use crate::scene::{Camera, Cue, Effects, Frame, Music, Sound};
use crate::sim::{MAX_SEATS, TICK_MS};
use crate::text::{Message, msg, phrase};
use camera::Director;
pub use crew::Crew;
pub use demo::Demo;
use remarks::Remarks;

/// How much of the next battle's sky shows behind the shop.
const SHOP_BRIGHTNESS: f32 = 0.22;

#[derive(Clone)]
pub struct Field {
    pub crews: Vec<Crew>,
    log: feats::Log,
    wake: Wake,
    remarks: Remarks,
    director: Director,
    clock: u32,
    turn_began: u32,
    /// What the clock shows.
    pub seconds: u32,
    /// How far the wind has blown.
    drift: f32,
    /// The outlines of Debug terrain, and the checksum of the ground that they are of.
    pieces: Option<(u64, Arc<[Piece]>)>,
    /// The seat whose choice the shop or the draft describes, and what each was last seen pointing at.
    pub customer: usize,
    pointed: [Option<Ware>; MAX_SEATS],
    demo: Option<Box<Demo>>,
    pub coach: Option<Coach>,
}

fn cue_at(sound: &'static Sound, place: Vec2) -> Cue {
    sound.cue().across(place.x / AREA.max.x)
}

/// Where words about a tank start.
fn above(battle: &Battle, seat: usize) -> Vec2 {
    let (height, top) = if hud::has_roster(battle) { (72.0, 120.0) } else { (44.0, 50.0) };
    (battle.tanks[seat].position - Vec2::Y * height).clamp(vec2(60.0, top), AREA.max - 60.0)
}

impl Field {
    fn of(battle: &Battle, seats: &[Seat], seed: u64) -> Self {
        Self {
            crews: seats.iter().enumerate().map(|(index, seat)| Crew::new(battle, index, seat.clone())).collect(),
            log: feats::Log::new(battle, seats),
            wake: Wake::new(),
            remarks: Remarks::new(seed),
            director: Director::new(),
            clock: 0,
            turn_began: 0,
            seconds: battle.setup.turn_seconds,
            drift: 0.0,
            pieces: None,
            customer: seats.iter().position(Seat::is_human).unwrap_or(0),
            pointed: [None; _],
            demo: None,
            coach: Coach::of(battle),
        }
    }

    /// The ticks since the turn began.
    pub fn turn_age(&self) -> u32 {
        self.clock - self.turn_began
    }

    pub fn has_people(&self) -> bool {
        self.crews.iter().any(|crew| crew.seat.is_human())
    }

    fn begin_battle(&mut self, battle: &Battle) {
        if battle.number > 1 {
            self.wake = Wake::new();
        }
        for (index, crew) in self.crews.iter_mut().enumerate() {
            *crew = Crew::new(battle, index, crew.seat.clone());
        }
    }

    fn follow(&mut self, battle: &Battle, events: &[Event], effects: &mut Effects) {
        self.clock += 1;
        self.drift += battle.wind as f32 * 0.5;
        self.wake.tick(battle, self.clock);
        for &event in events {
            self.answer(battle, event, effects);
            self.log.note(battle, event);
        }
        for crew in self.crews.iter_mut().filter(|_| !hud::is_market(battle)) {
            crew.tick(battle, self.clock, &mut self.wake, effects);
        }
        self.remarks.tick(battle, events, &self.crews);
        let ground = battle.terrain.checksum();
        if battle.setup.look.debug_terrain && self.pieces.as_ref().is_none_or(|(of, _)| *of != ground) {
            self.pieces = Some((ground, battle.terrain.pieces(battle.original()).into()));
        }
    }

    fn follow_clock(&mut self, battle: &Battle, effects: &mut Effects) {
        match battle.phase {
            Phase::Aiming { left } | Phase::Shop { left } | Phase::Draft { left, .. } => {
                let seconds = (left * TICK_MS).div_ceil(1000);
                let is_a_persons = battle.timed().seats().any(|seat| self.crews[seat].seat.is_human());
                if std::mem::replace(&mut self.seconds, seconds) > seconds && seconds <= 5 && is_a_persons {
                    effects.play(sounds::TICK.cue());
                }
            }
            Phase::Over(_) if std::mem::take(&mut self.seconds) > 0 && !battle.setup.is_series() => {
                effects.play(sounds::OVER.cue())
            }
            _ => {}
        }
    }

    /// The shop describes the choice of whichever person last moved, and shows it firing.
    fn follow_market(&mut self, battle: &Battle, effects: &mut Effects) {
        if !hud::is_market(battle) {
            self.demo = None;
            return;
        }
        for crew in &mut self.crews {
            crew.count_money(battle);
        }
        let is_served = |seat: &usize| self.crews[*seat].seat.is_human();
        if !battle.awaited.contains(self.customer) || !is_served(&self.customer) {
            let next = battle.awaited.seats().find(is_served).or(battle.awaited.seats().next());
            self.customer = next.unwrap_or(self.customer);
        }
        for (seat, standing) in battle.standings.iter().enumerate() {
            let before = std::mem::replace(&mut self.pointed[seat], standing.browsing);
            if before.is_some_and(|before| Some(before) != standing.browsing) && self.crews[seat].seat.is_human() {
                self.customer = seat;
                effects.play(sounds::CHOOSE.cue());
            }
        }
        let shown = battle.standings[self.customer].browsing.filter(|_| self.crews[self.customer].seat.is_human());
        match (shown, &mut self.demo) {
            (Some(Ware::Weapon(weapon)), Some(demo)) if demo.weapon == weapon => demo.tick(),
            (Some(Ware::Weapon(weapon)), demo) => *demo = Some(Box::new(Demo::new(weapon))),
            (_, demo) => *demo = None,
        }
    }

    pub fn has_demo(&self) -> bool {
        self.demo.is_some()
    }

    fn draw_field(&self, battle: &Battle, frame: &mut Frame, blend: f32) {
        let time = self.clock as f32 + blend;
        let air = Air { time, wind: battle.wind, drift: self.drift + battle.wind as f32 * 0.5 * blend };
        land::draw(frame, battle.level(), [&battle.terrain, battle.original()], battle.setup.look.ground, air);
        if let Some((_, pieces)) = &self.pieces {
            land::draw_pieces(frame, pieces);
        }
        things::draw_walls(frame, battle.setup.walls);
        if let Some(flag) = battle.flag() {
            things::draw_flag(frame, flag, time);
        }
        for found in &battle.crates {
            things::draw_crate(frame, found);
        }
        // The tank on turn is in front.
        for crew in self.crews.iter().cycle().skip(battle.seat + 1).take(self.crews.len()) {
            crew.draw(battle, frame, blend, time);
        }
        for device in &battle.devices {
            things::draw_device(frame, battle, device, self.crews[device.source.gunner()].seat.color, time);
        }
        land::draw_liquid(frame, battle.liquid.kind, battle.liquid.surface, time);
        if let Some(flood) = battle.liquid.flood {
            things::draw_flood_line(frame, flood.line, time);
        }
        self.wake.draw(frame, blend);
        self.remarks.draw(battle, frame);
        shots::draw_shells(frame, battle, blend, time);
    }
}

impl View<Battle> for Field {
    fn new(battle: &Battle, start: &Start) -> Self {
        Self::of(battle, &start.seats, start.seed)
    }

    fn tick(&mut self, battle: &Battle, events: &[Event], effects: &mut Effects) {
        self.follow(battle, events, effects);
        self.director.tick(battle, events);
        self.follow_clock(battle, effects);
        self.follow_market(battle, effects);
        if let Some(coach) = &mut self.coach {
            coach.tick(battle, events);
        }
    }

    /// A small picture of the game shows the field even while the shop is open.
    fn draw(&self, battle: &Battle, frame: &mut Frame, blend: f32) {
        if frame.camera != Camera::default() {
            self.draw_field(battle, frame, blend);
        } else if !hud::is_market(battle) {
            self.director.aim(frame, blend);
            self.draw_field(battle, frame, blend);
        } else {
            frame.paint(Scenery::of(battle.level().scenery(), battle.setup.look.ground).sky, AREA, SHOP_BRIGHTNESS);
            if let Some(demo) = &self.demo {
                demo.draw(frame, hud::shelves::WINDOW, blend);
            }
        }
    }

    fn tempo(&self, _: &Battle) -> f32 {
        self.director.tempo()
    }

    fn draw_hud(&self, battle: &Battle, frame: &mut Frame, hud: &Hud<'_>) {
        hud::draw(frame, battle, self, hud);
    }

    /// It follows the tank that is worst off.
    fn music(&self, battle: &Battle) -> Music {
        let piece = match battle.level().scenery() {
            Theme::Meadow | Theme::Keep => "muster",
            Theme::Canyon | Theme::Volcano => "dust",
            Theme::Glacier | Theme::Moon => "frost",
        };
        let is_down_to = |thirds: u32| {
            let mut living = battle.tanks.iter().enumerate().filter(|(_, tank)| tank.health > 0);
            !hud::is_market(battle)
                && living.any(|(seat, tank)| tank.health * 3 <= battle.setup.full_health(seat) * thirds)
        };
        Music::of(piece, is_down_to(2), is_down_to(1))
    }

    /// In a duel, harm that a tank does to itself is the other's gain.
    fn mark(&self, battle: &Battle, event: &Event) -> Option<Mark> {
        let gainer = |seat: usize, by: Option<usize>| match battle.tanks.len() {
            2 => Some(2 - seat),
            _ => by.map(|by| by - 1),
        };
        match *event {
            Event::Damage { seat, by, .. } => gainer(seat, by).map(Mark::Point),
            Event::Destroyed { seat, by } => Some(Mark::Kill(gainer(seat, by).unwrap_or(seat - 1))),
            _ => None,
        }
    }

    fn progress(&self, battle: &Battle) -> Option<Advance> {
        record::progress(battle)
    }

    fn grade(&self, battle: &Battle) -> Option<Grade> {
        record::grade(battle)
    }

    fn feats(&self, battle: &Battle, seat: usize) -> Feats {
        self.log.feats(battle, seat)
    }

    fn tally(&self, seat: usize) -> Tally {
        self.log.tally(seat)
    }

    fn figures(&self, battle: &Battle) -> Vec<(Message, String)> {
        let rounds = (msg("tanks-figure.rounds"), battle.round.to_string());
        let (damage, best) = (msg("tanks-figure.damage-dealt"), msg("tanks-figure.best-shot"));
        match &battle.standings[..] {
            _ if battle.setup.is_series() => {
                awards::of(battle).map(|award| (award.title, self.crews[award.seat].seat.name.clone())).collect()
            }
            [first, second] if battle.setup.mission.is_none() => vec![
                rounds,
                (damage, phrase!("tanks-figure-pair", first = first.damage, second = second.damage).into()),
                (best, phrase!("tanks-figure-pair", first = first.best_shot, second = second.best_shot).into()),
            ],
            _ if battle.setup.seats.len() == 1 => vec![rounds],
            all => vec![rounds, (damage, all[0].damage.to_string()), (best, all[0].best_shot.to_string())],
        }
    }
}
