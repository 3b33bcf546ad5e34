//! The way out of a level that cannot be finished: play stops, and any one brick can be broken for a tenth of the score.

use glam::{Vec2, vec2};

use super::{COURT, Campaign, Event, HAMMER};
use crate::games::arkanoid::common::sim::LAUNCH;
use crate::sim::Input;

pub const COST_PERCENT: u32 = 10;
/// How far from a brick the hammer may be and still strike it.
const REACH: f32 = 12.0;

/// Puts the hammer's place in an input.
pub fn aimed(mut input: Input, place: Vec2) -> Input {
    input.axes[1] = place.x as i16;
    input.axes[2] = place.y as i16;
    input
}

impl Campaign {
    /// The adventure's levels have none: each can be cleared, and their stars must be earned.
    pub fn has_hammer(&self) -> bool {
        self.rules >= 2 && self.setup.stage.is_none() && self.interlude.is_none()
    }

    pub fn hammer_cost(&self) -> u32 {
        self.score / (100 / COST_PERCENT)
    }

    /// The cell whose brick the hammer is over.
    pub fn under_hammer(&self) -> Option<usize> {
        let place = self.hammer?;
        let bricks = self.wall.cells.iter().enumerate().filter(|(_, cell)| cell.brick.is_some());
        let distances = bricks.map(|(index, cell)| (index, cell.body.distance(place, 1.0).0));
        distances.filter(|&(_, distance)| distance < REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Takes the first seat's input. Returns whether play stands still in this tick.
    pub(super) fn use_hammer(&mut self, input: Input, events: &mut Vec<Event>) -> bool {
        // In a room a held input is repeated, so only its start counts.
        let is_pressed = !std::mem::replace(&mut self.holds_hammer, input.holds(HAMMER)) && input.holds(HAMMER);
        let place = vec2(input.axes[1].into(), input.axes[2].into()).clamp(COURT.min, COURT.max);
        if self.hammer.is_none() {
            if is_pressed && self.has_hammer() {
                self.hammer = Some(place);
                events.push(Event::HammerRaised);
            }
            return self.hammer.is_some();
        }
        self.hammer = Some(place).filter(|_| !is_pressed);
        if let Some(index) = self.under_hammer().filter(|_| input.holds(LAUNCH)) {
            let (cost, score) = (self.hammer_cost(), self.score);
            self.wall.cells[index].first = None;
            self.destroy(index, false, events);
            self.score = score - cost;
            self.hammer = None;
            events.push(Event::Hammered { cost, cell: index });
        }
        true
    }
}
