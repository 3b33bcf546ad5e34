//! A person's controls in the shop and the draft.

use glam::{IVec2, Vec2, ivec2};

use super::DOUBLE_TAP;
use super::actions::{FIRE, JUMP, LEFT, LESS, MORE, RIGHT, TURN_LEFT, TURN_RIGHT, USE_ITEM};
use crate::games::tanks::hud::{bar, market};
use crate::games::tanks::sim::{Battle, Phase, orders};
use crate::input::{Action, Controls};
use crate::scene::{Frame, Layer, Rect, theme, widgets};
use crate::sim::Input;

/// A held direction repeats after this many ticks, and then once in this many.
const REPEAT: (u32, u32) = (22, 6);

#[derive(Clone, Copy, Debug, Default)]
pub struct Shopper {
    /// The direction that is held, and for how many ticks it has been.
    held: (IVec2, u32),
    /// The seat whose clock is running, and the ticks for which Done is ignored since it last changed.
    first: (Option<usize>, u32),
}

impl Shopper {
    fn step(&mut self, controls: &Controls) -> IVec2 {
        let is_held = |actions: &[&Action]| i32::from(actions.iter().any(|action| controls.value(action) > 0.5));
        let sideways = is_held(&[&RIGHT, &TURN_RIGHT]) - is_held(&[&LEFT, &TURN_LEFT]);
        let way = ivec2(sideways, is_held(&[&LESS]) - is_held(&[&MORE]));
        let is_fresh =
            [RIGHT, TURN_RIGHT, LEFT, TURN_LEFT, LESS, MORE].iter().any(|action| controls.was_pressed(action));
        let ticks = if way == self.held.0 && !is_fresh { self.held.1 + 1 } else { 0 };
        self.held = (way, ticks);
        if is_fresh || (ticks >= REPEAT.0 && ticks.is_multiple_of(REPEAT.1)) { way } else { IVec2::ZERO }
    }

    /// A click on a ware points at it, and a second takes it.
    pub fn input(&mut self, battle: &Battle, seat: usize, controls: &Controls) -> Input {
        let Some(before) = battle.standings[seat].browsing else { return Input::default() };
        let first = battle.awaited.seats().next();
        let has_passed = self.first.0.is_some() && self.first.0 != first;
        self.first = (first, if has_passed { DOUBLE_TAP } else { self.first.1.saturating_sub(1) });
        let is_done = self.first.1 == 0
            && (controls.was_pressed(&USE_ITEM) || controls.click.is_some_and(|at| bar::shoot().contains(at)));
        let step = self.step(controls) - IVec2::X * controls.wheel;
        let is_clicked = |area: Rect| controls.click.is_some_and(|place| area.contains(place));
        let clicked = controls.click.and_then(|place| market::shelves(battle, seat).at(place));
        let tab = controls.click.and_then(|place| market::shelves(battle, seat).behind_tab(place));
        let moved = (step != IVec2::ZERO).then(|| market::shelves(battle, seat).beside(before, step));
        orders::pointing_at(clicked.or(tab).or(moved).unwrap_or(before))
            .with(orders::TAKE, controls.was_pressed(&FIRE) || is_clicked(market::buy()) || clicked == Some(before))
            .with(orders::SELL, controls.was_pressed(&JUMP) || is_clicked(market::sell()))
            .with(orders::FIRE, is_done)
    }
}

/// Marks what the pointer is on.
pub fn draw_hover(frame: &mut Frame, battle: &Battle, seat: usize, pointer: Vec2) {
    let buttons: &[Rect] = if matches!(battle.phase, Phase::Shop { .. }) {
        &[market::buy(), market::sell(), bar::shoot()]
    } else {
        &[market::buy()]
    };
    let shelves = market::shelves(battle, seat);
    let areas = shelves.cells().map(|(_, cell)| cell).chain(buttons.iter().copied());
    for area in areas.filter(|area| area.contains(pointer)) {
        widgets::outline(frame, Layer::Hud, area, 9.0, theme::TEXT);
    }
}
