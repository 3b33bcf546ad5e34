//! What is shown of one tank besides its state: its flinch, its trace, its plate, and the damage that floats from it.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::{above, cue_at};
use crate::game::Seat;
use crate::games::tanks::art::shots::Wake;
use crate::games::tanks::art::tank::{self, Pose};
use crate::games::tanks::art::things;
use crate::games::tanks::hud;
use crate::games::tanks::sim::design::Flight;
use crate::games::tanks::sim::setup::Turns;
use crate::games::tanks::sim::tank::heading;
use crate::games::tanks::sim::{Battle, State, Tank, Weapon};
use crate::games::tanks::sounds;
use crate::scene::form::{fit, is_compact};
use crate::scene::landscape::AREA;
use crate::scene::props::{self, Pulse};
use crate::scene::{Color, Effects, Frame, Layer, Rect, Sprite, Style, theme};

/// The units between the dots of a trace.
const TRACE_GAP: f32 = 17.0;
/// How much of a flight the aiming guide shows at the usual gravity, and in how many dots.
const GUIDE_TICKS: f32 = 48.0;
const GUIDE_DOTS: u32 = 24;
/// Damage within this many ticks of a first hit floats up as one number.
const TALLY_TICKS: u32 = 10;

#[derive(Clone, Debug)]
pub struct Crew {
    index: usize,
    pub seat: Seat,
    /// Its tilt, which follows the true one smoothly.
    tilt: Vec2,
    /// Its health, which drains to the true one.
    pub health: f32,
    /// Its money, which counts toward the true sum in the shop.
    money: u32,
    recoil: Pulse,
    hit: Pulse,
    /// Damage that has yet to be shown, and the ticks since it began.
    tally: Option<(u32, u32)>,
    weapon: Weapon,
    /// What it has fired in this turn.
    pub fired: Option<Weapon>,
    trace: ArrayVec<Vec2, 200>,
    /// The id of the round that leaves the trace, and where it was last seen.
    pub traced: Option<(u32, Vec2)>,
    /// The direction of its last shot, as long as the share of full power.
    last_aim: Option<Vec2>,
    /// The ticks since it went under.
    sunk: f32,
}

impl Crew {
    pub fn new(battle: &Battle, index: usize, seat: Seat) -> Self {
        Self {
            index,
            seat,
            tilt: battle.tanks[index].tilt,
            health: battle.tanks[index].health as f32,
            money: 0,
            recoil: Pulse::default(),
            hit: Pulse::default(),
            tally: None,
            weapon: Weapon::SHELL,
            fired: None,
            trace: ArrayVec::new(),
            traced: None,
            last_aim: None,
            sunk: 0.0,
        }
    }

    /// Begins a trace, for a shot or a tracer that has just left.
    pub fn fire(&mut self, battle: &Battle) {
        let tank = &battle.tanks[self.index];
        self.recoil.fire();
        self.trace.clear();
        self.last_aim = Some(heading(tank.angle) * f32::from(tank.power) / 100.0);
        self.traced = self.middle_round(battle).map(|id| (id, battle.muzzle(self.index)));
    }

    fn middle_round(&self, battle: &Battle) -> Option<u32> {
        let mut own = battle.shells.iter().filter(|shell| shell.source.gunner() == self.index);
        let count = own.clone().count();
        own.nth(count / 2).map(|shell| shell.id)
    }

    pub fn take_hit(&mut self, amount: u32) {
        self.hit.fire();
        self.tally.get_or_insert_default().0 += amount;
    }

    pub fn tick(&mut self, battle: &Battle, clock: u32, wake: &mut Wake, effects: &mut Effects) {
        let (tank, full) = (&battle.tanks[self.index], battle.setup.full_health(self.index));
        self.extend_trace(battle);
        self.tilt = self.tilt.lerp(tank.tilt, 0.3).normalize();
        self.health = (self.health - full as f32 / 160.0).max(tank.health as f32);
        self.sunk = if tank.is_lost { self.sunk + 1.0 } else { 0.0 };
        self.recoil.tick();
        self.hit.tick();
        self.tally = self.tally.map(|(amount, age)| (amount, age + 1));
        if let Some((amount, _)) =
            self.tally.take_if(|(amount, age)| *age >= TALLY_TICKS * if *amount < 5 { 3 } else { 1 })
        {
            let size = 23.0 + amount.min(40) as f32 * 0.3;
            effects.say(above(battle, self.index), size, theme::GOLD, format_args!("−{amount}"));
            effects.play(cue_at(&sounds::HIT, tank.position).felt_by(self.index));
        }
        if std::mem::replace(&mut self.weapon, tank.weapon) != tank.weapon && battle.awaits(self.index) {
            effects.play(sounds::CHOOSE.cue());
        }
        if tank.flight.is_none() && tank.position.x != tank.previous.x && clock.is_multiple_of(7) && !tank.is_lost {
            wake.smoke(tank.position + vec2((tank.previous.x - tank.position.x).signum() * 21.0, 3.0), 2.5);
            effects.play(cue_at(&sounds::ENGINE, tank.position));
        }
        if tank.health * 3 < full && !tank.is_lost && clock.is_multiple_of(if tank.health == 0 { 5 } else { 11 }) {
            wake.smoke(tank.position - Vec2::Y * 8.0, 5.0);
        }
        if tank.health == 0 && !tank.is_lost && clock.is_multiple_of(4) {
            wake.flame(tank.position + vec2(3.0, -5.0), 4.5);
        }
    }

    pub fn count_money(&mut self, battle: &Battle) {
        let money = battle.standings[self.index].money;
        let stride = money.abs_diff(self.money).div_ceil(5);
        self.money = if money > self.money { self.money + stride } else { self.money - stride };
    }

    pub fn shown_money(&self, battle: &Battle, frame: &Frame) -> u32 {
        if frame.calm { battle.standings[self.index].money } else { self.money }
    }

    /// Dots the path of one round of the shot, and then of one of those that it lets go at the top of its arc.
    fn extend_trace(&mut self, battle: &Battle) {
        let Some((id, _)) = self.traced else { return };
        let with_id = |id: u32| battle.shells.iter().find(|shell| shell.id == id);
        let splits = |weapon| battle.setup.design(weapon).round.flight == Flight::ToApex;
        let heir = || self.middle_round(battle).and_then(with_id).filter(|shell| splits(shell.source.weapon));
        let shell = with_id(id).or_else(heir);
        self.traced = shell.map(|shell| (shell.id, shell.position));
        let Some(shell) = shell.filter(|shell| !matches!(shell.state, State::Due(_))) else { return };
        let trace = &mut self.trace;
        while !trace.is_full() && trace.last().is_none_or(|last| last.distance(shell.position) >= TRACE_GAP) {
            // One that has gone through a wall starts afresh on the other side.
            let last = trace.last().filter(|last| last.distance(shell.previous) < 300.0);
            trace.push(last.map_or(shell.previous, |last| last.move_towards(shell.position, TRACE_GAP)));
        }
    }

    pub fn draw(&self, battle: &Battle, frame: &mut Frame, blend: f32, time: f32) {
        let (tank, look, color) = (&battle.tanks[self.index], &battle.setup.look, self.seat.color);
        let position = tank.previous.lerp(tank.position, blend) + Vec2::Y * self.sunk * 0.6;
        let wear = 1.0 - tank.health as f32 / battle.setup.full_health(self.index) as f32;
        let pose = Pose { position, tilt: self.tilt, recoil: self.recoil.level(), wear, ..Pose::of(tank) };
        let paint = color.mix(Color::WHITE, self.hit.flash(frame));
        if tank.is_lost {
            if battle.liquid.covers(position) && position.y < AREA.max.y - 14.0 {
                tank::draw(frame, pose, look.model(self.index), paint);
            }
            return;
        }
        // With all aiming at once, the computers' marks would hide the people's.
        let is_aiming =
            battle.awaits(self.index) && (battle.setup.turns == Turns::Alternate || !self.seat.is_computer());
        self.draw_trace(battle, frame, is_aiming || self.fired.is_some());
        if is_aiming && look.indicators {
            tank::draw_indicators(frame, pose, tank.power, self.last_aim, color);
        }
        if is_aiming && frame.guides && self.seat.is_human() {
            self.draw_guide(battle, frame);
        }
        tank::draw(frame, pose, look.model(self.index), paint);
        let label = if hud::has_roster(battle) {
            self.draw_number(battle, frame, position)
        } else {
            self.draw_plate(battle, frame, position)
        };
        things::draw_gear(frame, battle, tank, position, position + vec2(24.0, -46.0), time);
        if is_aiming && !look.indicators {
            props::chevron(frame, Layer::Effects, position + Vec2::Y * (label.min(-20.0) - 18.0), Vec2::Y, 8.0, color);
        }
    }

    /// Dots the first part of the shot, as wind and gravity alone would bend it.
    fn draw_guide(&self, battle: &Battle, frame: &mut Frame) {
        let (tank, setup) = (&battle.tanks[self.index], &battle.setup);
        let design = setup.design(tank.weapon);
        let (speed, pull) = match design.round.flight {
            Flight::Beam { .. } => (setup.full_speed(), Vec2::ZERO),
            flight => (
                setup.full_speed() * f32::from(tank.power) / 100.0 * design.speed,
                if flight == Flight::Heavy { battle.pull().with_x(0.0) } else { battle.pull() },
            ),
        };
        for share in (1..=GUIDE_DOTS).map(|dot| dot as f32 / GUIDE_DOTS as f32) {
            let time = share * GUIDE_TICKS / setup.pace();
            let place = battle.muzzle(self.index) + heading(tank.angle) * speed * time + pull * time * time / 2.0;
            if battle.terrain.is_solid_at(place) {
                break;
            }
            props::guide_dot(frame, place, share);
        }
    }

    fn draw_trace(&self, battle: &Battle, frame: &mut Frame, is_current: bool) {
        if !is_current && battle.tanks.len() > 2 {
            return;
        }
        for (n, &dot) in self.trace.iter().enumerate() {
            let strength = if is_current { 0.45 + 0.4 * n as f32 / self.trace.len() as f32 } else { 0.28 };
            frame.add(Layer::Bodies, Sprite::circle(dot, 1.9, self.seat.color.mix(Color::WHITE, 0.6).faded(strength)));
        }
    }

    /// Returns how far below the tank it is.
    fn draw_number(&self, battle: &Battle, frame: &mut Frame, position: Vec2) -> f32 {
        const BELOW: f32 = -46.0;
        // A small picture has no room for the number on it.
        if battle.tanks[self.index].health > 0 && frame.camera.scale >= 1.0 {
            hud::draw_badge(frame, Layer::Effects, position + Vec2::Y * BELOW, self.index, self.seat.color);
        }
        BELOW
    }

    /// Its name and health go under the tank, unless the water, the floor or an earlier tank's plate is there. Returns how far.
    fn draw_plate(&self, battle: &Battle, frame: &mut Frame, position: Vec2) -> f32 {
        let is_near = |other: &Tank| (other.position - position).abs().cmplt(vec2(150.0, 44.0)).all();
        let crowded = battle.tanks[..self.index].iter().any(is_near);
        let below = match (position.y > battle.liquid.surface - 60.0, crowded) {
            (false, false) => 34.0,
            (true, true) => -92.0,
            _ => -54.0,
        };
        let (room, scale) = fit((170.0, 1.0), (240.0, 1.35));
        let style = Style::bold(16.0, theme::TEXT).centered().within(room);
        let margin = (style.measure(&self.seat.name).min(room) * 0.5).max(26.0) + 8.0;
        let plate = vec2(position.x.clamp(margin, AREA.max.x - margin), (position.y + below).max(12.0));
        if frame.camera.scale >= 1.0 {
            frame.add(
                Layer::Effects,
                Sprite::new(plate, vec2(margin, 10.5 * scale), theme::BACKGROUND.faded(0.55)).capped(),
            );
            frame.text(Layer::Effects, plate, style, &self.seat.name);
        }
        let meter = Rect::centered(plate + Vec2::Y * 18.0 * scale, vec2(52.0, 7.0));
        frame.add(Layer::Effects, Sprite::rect(meter.grown(1.5), theme::BACKGROUND.faded(0.75)).capped());
        self.draw_health(battle, frame, Layer::Effects, meter);
        // The bar has the figure, unless items or buttons have taken its room.
        if (is_compact() || !battle.setup.items.is_empty()) && frame.camera.scale >= 1.0 {
            let size = vec2(38.0, 17.0) * scale;
            let is_at_edge = meter.max.x + 3.0 + size.x > AREA.max.x;
            let left = if is_at_edge { meter.min.x - 3.0 - size.x } else { meter.max.x + 3.0 };
            let figure = Rect::new(left, meter.center().y - 8.0 * scale, size.x, size.y);
            frame.add(Layer::Effects, Sprite::rect(figure, theme::BACKGROUND.faded(0.55)).capped());
            let style = Style::bold(15.0, theme::TEXT).centered();
            frame.text(Layer::Effects, figure.center(), style, battle.tanks[self.index].health);
        }
        below
    }

    /// What it has just lost shows in white.
    pub fn draw_health(&self, battle: &Battle, frame: &mut Frame, layer: Layer, meter: Rect) {
        let (full, size) = (battle.setup.full_health(self.index) as f32, meter.size());
        let bars = [(self.health, theme::TEXT), (battle.tanks[self.index].health as f32, self.seat.color)];
        for (health, color) in bars.into_iter().filter(|&(health, _)| health > 0.0) {
            let bar = Rect::new(meter.min.x, meter.min.y, (size.x * health / full).max(3.0), size.y);
            frame.add(layer, Sprite::rect(bar, color).capped());
        }
    }
}
