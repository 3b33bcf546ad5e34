//! A match as it is seen and heard.

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::art::land;
use super::art::shots::{self, Wake};
use super::art::tank::{self, Pose};
use super::art::weapons::card;
use super::sim::tank::heading;
use super::sim::terrain::Piece;
use super::sim::{Battle, Event, Phase, Weapon};
use super::{bar, human, sounds};
use crate::game::{Hud, Mark, Seat, Start, View};
use crate::scene::landscape::AREA;
use crate::scene::props::{self, Pulse};
use crate::scene::{Burst, Color, Cue, Effects, Frame, Layer, Rect, Sound, Sprite, Style, theme, widgets};
use crate::sim::{Simulation, TICK_MS};
use crate::text::{Message, msg, phrase};

/// The units between the dots of a trace.
const TRACE_GAP: f32 = 17.0;
/// Damage within this many ticks of a first hit floats up as one number.
const TALLY_TICKS: u32 = 10;
const BANNER_TICKS: f32 = 95.0;
const WRECK: Color = Color::hex(0x3b3a4d);

/// What is shown of one tank besides its state.
#[derive(Clone, Debug)]
struct Crew {
    seat: Seat,
    /// Its tilt, which follows the true one smoothly.
    tilt: Vec2,
    /// Its health, which drains to the true one.
    health: f32,
    recoil: Pulse,
    hit: Pulse,
    /// Damage that has yet to be shown, and the ticks since it began.
    tally: Option<(u32, u32)>,
    weapon: Weapon,
    trace: ArrayVec<Vec2, 200>,
    /// The direction of its last shot, as long as the share of full power.
    last_aim: Option<Vec2>,
    dealt: u32,
    best_shot: u32,
}

#[derive(Clone, Debug)]
pub struct Field {
    crews: [Crew; 2],
    wake: Wake,
    clock: u32,
    turn_began: u32,
    seconds: u32,
    /// How far the wind has blown.
    drift: f32,
    /// The id of the round that leaves the trace, and where it was last seen.
    traced: Option<(u32, Vec2)>,
    /// What the shot in the air has done to the other tank.
    shot_damage: u32,
    has_fired: bool,
    /// The outlines of Debug terrain, and the checksum of the ground that they are of.
    pieces: Option<(u64, Arc<[Piece]>)>,
}

fn cue_at(sound: &'static Sound, place: Vec2) -> Cue {
    sound.cue().across(place.x / AREA.max.x)
}

impl Field {
    fn answer(&mut self, battle: &Battle, event: Event, effects: &mut Effects) {
        let (tint, ground) = (card(battle.fired).color, Color::hex(battle.setup.look.ground));
        let place_of = |seat: usize| battle.tanks[seat - 1].position;
        let dust = Burst { speed: 3.5, size: 5.0, spread: 1.4, life: 26.0, ..Burst::CHIPS };
        match event {
            Event::Turn { seat, .. } => {
                self.turn_began = self.clock;
                self.shot_damage = 0;
                self.has_fired = false;
                effects.play(cue_at(&sounds::TURN, place_of(seat)));
            }
            Event::Fired { seat, weapon } => {
                let (crew, aim, muzzle) = (&mut self.crews[seat - 1], battle.aim(), battle.muzzle());
                self.has_fired = true;
                crew.recoil.fire();
                crew.trace.clear();
                crew.last_aim = Some(heading(aim.angle) * f32::from(aim.power) / 100.0);
                self.traced = battle.shells.get(battle.shells.len() / 2).map(|shell| (shell.id, muzzle));
                effects.burst(Burst { spread: 0.4, ..Burst::SPARKS }, muzzle, heading(aim.angle), theme::GOLD);
                effects.ripple(muzzle, 20.0, tint);
                effects.shake(2.0);
                for _ in 0..3 {
                    self.wake.smoke(muzzle, 4.0);
                }
                let sound = match weapon {
                    Weapon::Laser => &sounds::BEAM,
                    Weapon::Sniper | Weapon::Shotgun => &sounds::CRACK,
                    _ => &sounds::FIRE,
                };
                effects.play(cue_at(sound, muzzle));
            }
            Event::Blast { x, y, radius } => {
                let (place, size) = (vec2(x, y), radius / 34.0);
                self.wake.explode(place, radius);
                effects.burst(
                    Burst { speed: 5.0 + 3.5 * size, ..Burst::BLAST.of((52.0 * size) as u32) },
                    place,
                    Vec2::NEG_Y,
                    theme::GOLD,
                );
                let chips = Burst { speed: 7.0 + 3.0 * size, spread: 1.1, ..Burst::CHIPS.of((20.0 * size) as u32) };
                effects.burst(chips, place, Vec2::NEG_Y, land::earth(ground).mix(ground, 0.45));
                effects.shock(place, radius * 1.9, theme::GOLD, 3.0 * size);
                effects.shake(3.2 * size);
                effects.play(Cue {
                    semitones: (1.0 - size.min(2.0)) * 6.0,
                    ..cue_at(if radius > 80.0 { &sounds::BOOM } else { &sounds::BLAST }, place)
                });
            }
            Event::Shock { x, y, radius } => {
                for share in [0.5, 0.8, 1.1] {
                    effects.shock(vec2(x, y), radius * share, tint, 7.0);
                }
                effects.burst(Burst { speed: 15.0, ..Burst::BLAST }, vec2(x, y), Vec2::NEG_Y, tint);
                effects.shake(5.0);
                effects.play(cue_at(&sounds::SHOCK, vec2(x, y)));
            }
            Event::Damage { seat, amount } => {
                let crew = &mut self.crews[seat - 1];
                crew.hit.fire();
                crew.tally.get_or_insert_default().0 += amount;
                if seat - 1 != battle.seat {
                    let gunner = &mut self.crews[battle.seat];
                    self.shot_damage += amount;
                    gunner.dealt += amount;
                    gunner.best_shot = gunner.best_shot.max(self.shot_damage);
                }
            }
            Event::Destroyed { seat } => {
                let (place, color) = (place_of(seat), self.crews[seat - 1].seat.color);
                self.wake.explode(place, 60.0);
                effects.burst(
                    Burst { speed: 13.0, size: 11.0, life: 70.0, ..Burst::CHIPS.of(48) },
                    place,
                    Vec2::NEG_Y,
                    color,
                );
                effects.shock(place, 190.0, color, 9.0);
                effects.shake(11.0);
                effects.play(cue_at(&sounds::BOOM, place));
            }
            Event::TimeUp { seat } => {
                effects.say(above(place_of(seat)), 22.0, theme::TEXT, msg("tanks-time-up"));
                effects.play(sounds::TIME_UP.cue());
            }
            Event::Jumped { seat } | Event::Landed { seat, .. } => {
                effects.scatter(dust, place_of(seat) + Vec2::Y * 12.0, Vec2::X * 18.0, Vec2::NEG_Y, ground);
                effects.play(cue_at(
                    if matches!(event, Event::Jumped { .. }) { &sounds::JUMP } else { &sounds::THUD },
                    place_of(seat),
                ));
            }
            Event::Touched { x, y } => {
                effects.burst(dust.of(8), vec2(x, y), Vec2::NEG_Y, ground);
                effects.play(cue_at(&sounds::THUD, vec2(x, y)).raised(3));
            }
            Event::Popped { x, y } => {
                if let Some((_, from)) = self.traced {
                    self.wake.end_beam(battle.fired, from, vec2(x, y));
                }
                effects.burst(Burst { spread: 3.1, ..Burst::SPARKS }, vec2(x, y), Vec2::NEG_Y, tint);
                effects.ripple(vec2(x, y), 30.0, tint);
                effects.play(cue_at(&sounds::POP, vec2(x, y)));
            }
            Event::Built { x, y, radius, height } => {
                let half = Vec2::Y * height * 0.5;
                let clods = Burst { speed: 4.0 + radius * 0.14, ..Burst::CHIPS.of(64) };
                effects.scatter(clods, vec2(x, y) - half, half, Vec2::NEG_Y, ground);
                effects.shake(4.0);
                effects.play(cue_at(&sounds::BUILD, vec2(x, y)));
            }
            Event::Teleported { x, y, .. } => {
                effects.shock(vec2(x, y), 80.0, tint, 6.0);
                effects.scatter(
                    Burst { spread: 0.1, ..Burst::BLAST },
                    vec2(x, y + 10.0),
                    Vec2::X * 22.0,
                    Vec2::NEG_Y,
                    tint,
                );
                effects.play(cue_at(&sounds::WARP, vec2(x, y)));
            }
        }
    }

    /// Dots the path of one round of the shot, and then of one of those that it lets go in the air.
    fn trace(&mut self, battle: &Battle) {
        let Some((id, _)) = self.traced else { return };
        let heir = || battle.shells.get(battle.shells.len() / 2).filter(|_| battle.fired == Weapon::Mirv);
        let shell = battle.shells.iter().find(|shell| shell.id == id).or_else(heir);
        self.traced = shell.map(|shell| (shell.id, shell.position));
        let (Some(shell), trace) = (shell, &mut self.crews[battle.seat].trace) else { return };
        while !trace.is_full() && trace.last().is_none_or(|last| last.distance(shell.position) >= TRACE_GAP) {
            trace.push(trace.last().map_or(shell.previous, |last| last.move_towards(shell.position, TRACE_GAP)));
        }
    }

    fn follow_tank(&mut self, battle: &Battle, seat: usize, effects: &mut Effects) {
        let (crew, tank) = (&mut self.crews[seat], &battle.tanks[seat]);
        crew.tilt = crew.tilt.lerp(tank.tilt, 0.3).normalize();
        crew.health = (crew.health - battle.setup.health as f32 / 160.0).max(tank.health as f32);
        crew.recoil.tick();
        crew.hit.tick();
        crew.tally = crew.tally.map(|(amount, age)| (amount, age + 1));
        if let Some((amount, _)) =
            crew.tally.take_if(|(amount, age)| *age >= TALLY_TICKS * if *amount < 5 { 3 } else { 1 })
        {
            effects.say(
                above(tank.position),
                22.0 + amount.min(40) as f32 * 0.3,
                theme::GOLD,
                format_args!("−{amount}"),
            );
            effects.play(cue_at(&sounds::HIT, tank.position));
        }
        if std::mem::replace(&mut crew.weapon, tank.weapon) != tank.weapon && battle.awaits(seat) {
            effects.play(sounds::CHOOSE.cue());
        }
        if tank.flight.is_none() && tank.position.x != tank.previous.x && self.clock.is_multiple_of(7) {
            self.wake.smoke(tank.position + vec2((tank.previous.x - tank.position.x).signum() * 21.0, 3.0), 2.5);
            effects.play(cue_at(&sounds::ENGINE, tank.position));
        }
        if tank.health * 3 < battle.setup.health && self.clock.is_multiple_of(if tank.health == 0 { 3 } else { 11 }) {
            self.wake.smoke(tank.position - Vec2::Y * 8.0, 5.0);
        }
    }

    fn draw_tank(&self, battle: &Battle, seat: usize, frame: &mut Frame, blend: f32) {
        let (crew, tank, look) = (&self.crews[seat], &battle.tanks[seat], battle.setup.look);
        let (position, color) = (tank.previous.lerp(tank.position, blend), crew.seat.color);
        let pose = Pose { position, tilt: crew.tilt, recoil: crew.recoil.level(), ..Pose::of(tank) };
        for (n, &dot) in crew.trace.iter().enumerate() {
            let strength = if battle.seat == seat { 0.3 + 0.4 * n as f32 / crew.trace.len() as f32 } else { 0.16 };
            frame.add(Layer::Bodies, Sprite::circle(dot, 1.9, color.mix(Color::WHITE, 0.6).faded(strength)));
        }
        if battle.awaits(seat) && look.indicators {
            tank::draw_indicators(frame, pose, tank.power, crew.last_aim, color);
        }
        let paint = if tank.health == 0 { WRECK } else { color.mix(Color::WHITE, crew.hit.flash(frame)) };
        tank::draw(frame, pose, look.models[seat], paint);

        // The plate goes under the tank, unless the floor or the other tank's plate is there.
        let other = battle.tanks[1 - seat].position;
        let crowded = (other - position).abs().cmplt(vec2(150.0, 44.0)).all() && seat == 1;
        let below = match (position.y > AREA.max.y - 60.0, crowded) {
            (false, false) => 34.0,
            (true, true) => -92.0,
            _ => -54.0,
        };
        let style = Style::bold(16.0, theme::TEXT).centered().within(170.0);
        let margin = (style.measure(&crew.seat.name).min(170.0) * 0.5).max(26.0) + 8.0;
        let plate = vec2(position.x.clamp(margin, AREA.max.x - margin), (position.y + below).max(12.0));
        if frame.camera.scale >= 1.0 {
            frame.add(Layer::Effects, Sprite::new(plate, vec2(margin, 10.5), theme::BACKGROUND.faded(0.55)).capped());
            frame.text(Layer::Effects, plate, style, &crew.seat.name);
        }
        let meter = Rect::centered(plate + Vec2::Y * 18.0, vec2(52.0, 7.0));
        let full = battle.setup.health as f32;
        frame.add(Layer::Effects, Sprite::rect(meter.grown(1.5), theme::BACKGROUND.faded(0.75)).capped());
        for (health, color) in
            [(crew.health, theme::TEXT), (tank.health as f32, color)].into_iter().filter(|&(health, _)| health > 0.0)
        {
            frame.add(
                Layer::Effects,
                Sprite::rect(Rect::new(meter.min.x, meter.min.y, (52.0 * health / full).max(3.0), 7.0), color).capped(),
            );
        }
        if battle.awaits(seat) && !look.indicators {
            props::chevron(frame, Layer::Effects, position + Vec2::Y * (below.min(-20.0) - 18.0), Vec2::Y, 8.0, color);
        }
    }
}

/// Where words about a tank start.
fn above(tank: Vec2) -> Vec2 {
    (tank - Vec2::Y * 44.0).clamp(vec2(60.0, 50.0), AREA.max - 60.0)
}

impl View<Battle> for Field {
    fn new(battle: &Battle, start: &Start) -> Self {
        let crew = |seat: usize| Crew {
            seat: start.seats[seat].clone(),
            tilt: battle.tanks[seat].tilt,
            health: battle.setup.health as f32,
            recoil: Pulse::default(),
            hit: Pulse::default(),
            tally: None,
            weapon: Weapon::Shell,
            trace: ArrayVec::new(),
            last_aim: None,
            dealt: 0,
            best_shot: 0,
        };
        let seconds = battle.setup.turn_seconds;
        Self {
            crews: [0, 1].map(crew),
            wake: Wake::new(),
            clock: 0,
            turn_began: 0,
            seconds,
            drift: 0.0,
            traced: None,
            shot_damage: 0,
            has_fired: false,
            pieces: None,
        }
    }

    fn tick(&mut self, battle: &Battle, events: &[Event], effects: &mut Effects) {
        self.clock += 1;
        self.drift += battle.wind as f32 * 0.5;
        self.wake.tick(battle, self.clock);
        for &event in events {
            self.answer(battle, event, effects);
        }
        self.trace(battle);
        for seat in 0..2 {
            self.follow_tank(battle, seat, effects);
        }
        match battle.phase {
            Phase::Aiming { left } => {
                let seconds = (left * TICK_MS).div_ceil(1000);
                if std::mem::replace(&mut self.seconds, seconds) > seconds
                    && seconds <= 5
                    && self.crews[battle.seat].seat.is_human()
                {
                    effects.play(sounds::TICK.cue());
                }
            }
            Phase::Over(_) if std::mem::take(&mut self.seconds) > 0 => effects.play(sounds::OVER.cue()),
            _ => {}
        }
        let ground = battle.terrain.checksum();
        if battle.setup.look.debug_terrain && self.pieces.as_ref().is_none_or(|(of, _)| *of != ground) {
            self.pieces = Some((ground, battle.terrain.pieces(&battle.original).into()));
        }
    }

    fn draw(&self, battle: &Battle, frame: &mut Frame, blend: f32) {
        let time = self.clock as f32 + blend;
        land::draw(frame, &battle.terrain, &battle.setup.level, battle.setup.look.ground, time);
        land::draw_wind(frame, battle.wind, self.drift + battle.wind as f32 * 0.5 * blend);
        if let Some((_, pieces)) = &self.pieces {
            land::draw_pieces(frame, pieces);
        }
        for seat in [1 - battle.seat, battle.seat] {
            self.draw_tank(battle, seat, frame, blend);
        }
        self.wake.draw(frame, blend);
        shots::draw_shells(frame, battle, blend, time);
    }

    fn draw_hud(&self, battle: &Battle, frame: &mut Frame, hud: &Hud<'_>) {
        let seat = &self.crews[battle.seat].seat;
        bar::draw(frame, battle, seat, self.has_fired);
        bar::draw_clock(frame, battle, self.seconds);
        if !hud.live || battle.outcome().is_some() {
            return;
        }
        let left = (BANNER_TICKS - (self.clock - self.turn_began) as f32) / 20.0;
        if left > 0.0 && battle.awaits(battle.seat) {
            let style = Style::bold(28.0, seat.color.mix(Color::WHITE, 0.25).faded(left)).centered();
            frame.text(Layer::Hud, vec2(640.0, 92.0), style, phrase!("tanks-turn", name = &seat.name));
        }
        if !seat.is_human() && self.crews.iter().any(|crew| crew.seat.is_human()) {
            let cap = hud.binding(&human::HURRY).map_or(0.0, widgets::cap_width);
            let width = cap + widgets::HINT.measure(human::HURRY.label.text());
            hud.hint(frame, Layer::Hud, vec2((AREA.max.x - 26.0 - width).min(1050.0), 38.0), &human::HURRY);
        }
    }

    fn mark(&self, _: &Battle, event: &Event) -> Option<Mark> {
        match *event {
            Event::Damage { seat, .. } => Some(Mark::Point(2 - seat)),
            Event::Destroyed { seat } => Some(Mark::Kill(2 - seat)),
            _ => None,
        }
    }

    fn figures(&self, battle: &Battle) -> Vec<(Message, String)> {
        let [first, second] = &self.crews;
        vec![
            (msg("tanks-figure.rounds"), battle.round.to_string()),
            (
                msg("tanks-figure.damage-dealt"),
                phrase!("tanks-figure-pair", first = first.dealt, second = second.dealt).into(),
            ),
            (
                msg("tanks-figure.best-shot"),
                phrase!("tanks-figure-pair", first = first.best_shot, second = second.best_shot).into(),
            ),
        ]
    }
}
