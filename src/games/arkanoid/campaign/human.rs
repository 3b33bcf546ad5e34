//! A person's controls, which in the campaign also have Pulse and the hammer, and can skip a level and hurry.

use glam::{Vec2, vec2};

use super::sim::level::{CELL, COURT};
use super::sim::{self, Campaign, hammer};
use crate::game::Human;
use crate::games::arkanoid::actions::{DOWN, HAMMER, SEATS, SKIP, UP};
use crate::games::arkanoid::common::human::{HasPaddle, PaddleControls};
use crate::games::arkanoid::common::sim::LAUNCH;
use crate::input::{Controls, Drag};
use crate::sim::Input;

/// How many times faster the player may make the match run.
const HURRY: u32 = 2;
/// A direction that is held moves the hammer by a cell at once, again after the first of these ticks, and then at the second.
const REPEAT: (u32, u32) = (18, 5);

#[derive(Clone, Debug)]
pub struct CampaignControls {
    seat: usize,
    paddle: PaddleControls,
    /// The ticks for which a direction has been held.
    held: u32,
}

impl CampaignControls {
    fn step(&mut self, controls: &Controls) -> Vec2 {
        let actions = &SEATS[self.seat];
        let way = vec2(controls.axis(&actions.left, &actions.right), controls.axis(&UP, &DOWN)).round();
        self.held = if way == Vec2::ZERO { 0 } else { self.held + 1 };
        let is_due = self.held == 1 || (self.held > REPEAT.0 && self.held.is_multiple_of(REPEAT.1));
        if is_due { way * CELL } else { Vec2::ZERO }
    }

    /// A finger moves it as it moves a paddle, since a brick is too small to hit, and a tap strikes.
    fn aim_hammer(&mut self, place: Vec2, controls: &Controls) -> Input {
        let pointed = controls.click.or(controls.pointer).unwrap_or(place);
        let place = pointed + self.step(controls) + controls.dragged().unwrap_or_default().round();
        let is_tapped = controls.drags.iter().any(Drag::is_tap);
        let strikes = is_tapped || controls.click.is_some() || controls.was_pressed(&SEATS[0].launch);
        hammer::aimed(Input::default().with(LAUNCH, strikes), place)
    }
}

impl Human<Campaign> for CampaignControls {
    fn new(seat: usize) -> Self {
        Self { seat, paddle: Human::<Campaign>::new(seat), held: 0 }
    }

    fn input(&mut self, game: &Campaign, controls: &Controls) -> Input {
        let is_toggled = controls.was_pressed(&HAMMER);
        if let Some(place) = game.hammer.filter(|_| self.seat == 0) {
            return self.aim_hammer(place, controls).with(sim::HAMMER, is_toggled);
        }
        let input = self.paddle.input(game, controls);
        if is_toggled {
            let obstacle = game.reach().obstacle().or_else(|| game.wall.breakable().last());
            let place = obstacle.map_or(COURT.center(), |index| game.wall.cells[index].body.pose(1.0).0);
            return hammer::aimed(input.with(sim::HAMMER, true), place);
        }
        // A mouse and a finger have only the one button, which is Pulse whenever there is nothing to launch.
        let holds_ball = game.balls.iter().any(|flyer| flyer.held.is_some() && flyer.seat == self.seat);
        let is_tapped = controls.click.is_some() || controls.drags.iter().any(Drag::is_tap);
        let pulses = controls.was_pressed(&SEATS[self.seat].pulse) || (is_tapped && !holds_ball);
        input.with(sim::PULSE, pulses).with(sim::SKIP, controls.was_pressed(&SKIP))
    }

    fn hurry(&self, _: &Campaign) -> u32 {
        HURRY
    }
}

impl HasPaddle for Campaign {
    fn paddle_x(&self, seat: usize) -> f32 {
        self.paddles[seat].x[1]
    }
}
