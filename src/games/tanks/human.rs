//! A person's controls. Clicks on the bar become an aim here, so the layout never reaches the simulation.

use glam::Vec2;

use super::art::tank::POWER_LIMIT;
use super::bar::{self, List};
use super::sim::{self, Aim, Battle};
use crate::game::{Hud, Human, TOP_HURRY};
use crate::input::{Action, Command, Controls, Key, PadControl as Pad};
use crate::scene::landscape::AREA;
use crate::scene::{Frame, Rect};
use crate::sim::Input;
use crate::text::msg;

const LEFT: Action = Action::in_turn("left", msg("tanks-action-left"))
    .paired_as(msg("tanks-drive"))
    .keys(&[Key::KeyA])
    .pad(&[Pad::StickLeft]);
const RIGHT: Action = Action::in_turn("right", msg("tanks-action-right"))
    .paired_as(msg("tanks-drive"))
    .keys(&[Key::KeyD])
    .pad(&[Pad::StickRight]);
const JUMP: Action = Action::in_turn("jump", msg("tanks-action-jump")).keys(&[Key::Space]).pad(&[Pad::West]);
const TURN_LEFT: Action = Action::in_turn("aim_left", msg("tanks-action-aim-left"))
    .paired_as(msg("tanks-angle"))
    .keys(&[Key::KeyQ, Key::ArrowLeft])
    .pad(&[Pad::DpadLeft, Pad::RightStickLeft])
    .mouse(msg("mouse.drag"));
const TURN_RIGHT: Action = Action::in_turn("aim_right", msg("tanks-action-aim-right"))
    .paired_as(msg("tanks-angle"))
    .keys(&[Key::KeyE, Key::ArrowRight])
    .pad(&[Pad::DpadRight, Pad::RightStickRight]);
const MORE: Action = Action::in_turn("power_up", msg("tanks-action-power-up"))
    .paired_as(msg("tanks-power"))
    .keys(&[Key::KeyW, Key::ArrowUp])
    .pad(&[Pad::DpadUp, Pad::RightStickUp])
    .mouse(msg("mouse.drag"));
const LESS: Action = Action::in_turn("power_down", msg("tanks-action-power-down"))
    .paired_as(msg("tanks-power"))
    .keys(&[Key::KeyS, Key::ArrowDown])
    .pad(&[Pad::DpadDown, Pad::RightStickDown]);
const PREVIOUS: Action = Action::in_turn("previous_weapon", msg("tanks-action-previous-weapon"))
    .paired_as(msg("tanks-weapon"))
    .keys(&[Key::KeyZ])
    .pad(&[Pad::LeftBumper])
    .mouse(msg("mouse.wheel"));
const NEXT: Action = Action::in_turn("next_weapon", msg("tanks-action-next-weapon"))
    .paired_as(msg("tanks-weapon"))
    .keys(&[Key::Tab])
    .pad(&[Pad::RightBumper]);
const FIRE: Action =
    Action::in_turn("fire", msg("tanks-action-fire")).keys(&[Key::KeyR, Key::Enter]).pad(&[Pad::South]);
pub const HURRY: Action =
    Action::command("hurry", msg("tanks-action-hurry"), Command::Hurry).keys(&[Key::KeyF]).pad(&[Pad::North]);
pub const ACTIONS: &[Action] = &[LEFT, RIGHT, JUMP, TURN_LEFT, TURN_RIGHT, MORE, LESS, PREVIOUS, NEXT, FIRE, HURRY];

/// A held control waits this many ticks after its first step, and takes this many more to reach its top rate.
const DIAL_TICKS: (f32, f32) = (14.0, 60.0);
/// Its least and its top rate, in steps a tick.
const DIAL_RATES: (f32, f32) = (0.2, 1.3);
/// For how many ticks the list stays open after a key or the wheel has chosen from it.
const PEEK: u32 = 110;

/// Turns a held control into whole steps: one for a tap, and ever more while it is held.
#[derive(Clone, Copy, Debug, Default)]
struct Dial {
    held: f32,
    /// The part of a step that is owed.
    owed: f32,
}

impl Dial {
    fn turn(&mut self, controls: &Controls, down: &Action, up: &Action) -> i16 {
        let tap = i16::from(controls.was_pressed(up)) - i16::from(controls.was_pressed(down));
        let push = controls.axis(down, up);
        if tap != 0 || push == 0.0 {
            *self = Self::default();
            return tap;
        }
        self.held += 1.0;
        let ramp = (self.held - DIAL_TICKS.0) / DIAL_TICKS.1;
        if ramp >= 0.0 {
            self.owed += push * (DIAL_RATES.0 + (DIAL_RATES.1 - DIAL_RATES.0) * ramp.min(1.0));
        }
        let steps = self.owed.trunc();
        self.owed -= steps;
        steps as i16
    }
}

/// What the left button took hold of.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Gun,
    Angle,
    Power,
}

/// The person at one tank, with what their keys and pointer are in the middle of.
#[derive(Clone, Debug, Default)]
pub struct Gunner {
    seat: usize,
    angle: Dial,
    power: Dial,
    pointer: Vec2,
    grip: Option<Grip>,
    /// Whether the list was opened with a click.
    open: bool,
    peek: u32,
}

impl Gunner {
    fn list(&self, battle: &Battle) -> Option<List> {
        (battle.awaits(self.seat) && (self.open || self.peek > 0)).then(|| List::of(&battle.tanks[self.seat]))
    }

    /// Returns whether it was on the Shoot button.
    fn click(&mut self, battle: &Battle, place: Vec2, aim: &mut Aim) -> bool {
        let (list, was_open) = (self.list(battle), self.open);
        let on_list = list.as_ref().is_some_and(|list| list.panel.contains(place));
        self.open = false;
        self.peek = 0;
        self.grip = None;
        if on_list {
            aim.weapon = list.and_then(|list| list.at(place)).unwrap_or(aim.weapon);
        } else if bar::SELECTOR.contains(place) {
            self.open = !was_open;
        } else if !was_open {
            let grips =
                [(AREA, Grip::Gun), (bar::ANGLE.grown(14.0), Grip::Angle), (bar::POWER.grown(14.0), Grip::Power)];
            self.grip = grips.into_iter().find(|(area, _)| area.contains(place)).map(|(_, grip)| grip);
        }
        bar::SHOOT.contains(place)
    }

    fn drag(&self, battle: &Battle, aim: &mut Aim) {
        let along = |meter: Rect| ((self.pointer.x - meter.min.x) / meter.size().x).clamp(0.0, 1.0);
        let pull = self.pointer - battle.tanks[self.seat].pivot();
        match self.grip {
            Some(Grip::Gun) => {
                aim.angle = (-pull.to_angle().to_degrees()).round() as i16;
                aim.power = (100.0 * pull.length() / POWER_LIMIT).round() as i16;
            }
            Some(Grip::Angle) => aim.angle = (180.0 * along(bar::ANGLE)).round() as i16,
            Some(Grip::Power) => aim.power = (100.0 * along(bar::POWER)).round() as i16,
            None => {}
        }
    }
}

impl Human<Battle> for Gunner {
    fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    fn input(&mut self, battle: &Battle, controls: &Controls) -> Input {
        self.pointer = controls.pointer.or(controls.click).unwrap_or(self.pointer);
        if !battle.awaits(self.seat) {
            *self = Self { pointer: self.pointer, ..Self::new(self.seat) };
            return Input::default();
        }
        let mut aim = battle.aim();
        let shoots = controls.click.is_some_and(|place| self.click(battle, place, &mut aim));
        if controls.click.is_some() || controls.pointer.is_some() {
            self.drag(battle, &mut aim);
        }
        self.grip = self.grip.filter(|_| controls.dragging);
        aim.angle = (aim.angle + self.angle.turn(controls, &TURN_RIGHT, &TURN_LEFT)).rem_euclid(360);
        aim.power = (aim.power + self.power.turn(controls, &LESS, &MORE)).clamp(1, 100);

        let steps =
            i32::from(controls.was_pressed(&NEXT)) - i32::from(controls.was_pressed(&PREVIOUS)) - controls.wheel;
        self.peek = if steps == 0 { self.peek.saturating_sub(1) } else { PEEK };
        let mut weapons = battle.tanks[self.seat].weapons();
        let place = weapons.clone().position(|weapon| weapon == aim.weapon).unwrap_or(0) as i32;
        let count = weapons.clone().count() as i32;
        aim.weapon = weapons.nth((place + steps).rem_euclid(count) as usize).unwrap_or(aim.weapon);

        let mut input = Input::from(aim);
        input.axes[0] = (controls.axis(&LEFT, &RIGHT) * 1.4).round() as i16;
        input.with(sim::FIRE, shoots || controls.was_pressed(&FIRE)).with(sim::JUMP, controls.was_pressed(&JUMP))
    }

    fn draw(&self, battle: &Battle, frame: &mut Frame, hud: &Hud<'_>) {
        if hud.live && battle.awaits(self.seat) {
            bar::draw_hover(frame, self.pointer);
            if let Some(list) = self.list(battle) {
                list.draw(frame, &battle.tanks[self.seat], list.at(self.pointer).filter(|_| self.peek == 0));
            }
        }
    }

    fn hurry(&self, battle: &Battle) -> u32 {
        if battle.awaits(self.seat) { 1 } else { TOP_HURRY }
    }
}
