//! The computer players: the four skills, and Survival's house.

use super::sim::setup::{BALL_RADIUS, Bounce, FIELD, FRONTS, House, PADDLE_HALF_WIDTH, PADDLE_X};
use super::sim::{HESITATE, Paddle, Rally};
use crate::game::{Bot, Skill};
use crate::sim::paddle::{Steer, fold};
use crate::sim::{Input, Rng};

/// A player of any skill rests when it is this near to its aim.
const CLOSE_ENOUGH: f32 = 10.0;
/// How far from the paddle's line the ball's centre is when they touch.
const REACH: f32 = PADDLE_HALF_WIDTH + BALL_RADIUS;
/// For how long before a miss the house is seen to dither.
const DITHER_TICKS: f32 = 55.0;
/// By how many units to each side.
const DITHER_REACH: f32 = 9.0;

/// What is rolled once for each approach of the ball.
#[derive(Clone, Copy, Debug, Default)]
struct Approach {
    /// The aiming error, in standard deviations.
    error: f32,
    /// From -1 to 1, for choosing a return.
    whim: f32,
    /// From 0 to 1, against the house's rate of misses.
    luck: f32,
    /// For the house, the side of the ball on which it stops short.
    side: Option<f32>,
}

impl Approach {
    fn roll(rng: &mut Rng) -> Self {
        // The sum of three even draws is near enough to a bell curve, and has no wild tail.
        let error = (0..3).map(|_| rng.between(-1.0, 1.0)).sum();
        Self { error, whim: rng.between(-1.0, 1.0), luck: rng.unit(), side: None }
    }
}

#[derive(Clone, Debug)]
pub struct Computer {
    seat: usize,
    skill: Skill,
    rng: Rng,
    approach: Option<Approach>,
}

impl Bot<Rally> for Computer {
    fn new(_: &Rally, seat: usize, skill: Skill, rng: Rng) -> Self {
        Self { seat, skill, rng, approach: None }
    }

    fn input(&mut self, game: &Rally) -> Input {
        if !game.approaches(self.seat) {
            self.approach = None;
        } else if self.approach.is_none() {
            self.approach = Some(Approach::roll(&mut self.rng));
        }
        match game.setup.house.filter(|_| self.seat == 1) {
            Some(house) => self.play_house(game, house),
            None => self.play_by_skill(game),
        }
    }
}

impl Computer {
    /// How far in front of the paddle's line the ball is.
    fn range(&self, game: &Rally) -> f32 {
        (game.ball.position.x - PADDLE_X[self.seat]) * FRONTS[self.seat].x
    }

    /// The ball's height when it is `ahead` of the paddle's line, after any bounces.
    fn height_at(&self, game: &Rally, ahead: f32) -> f32 {
        let ticks = (self.range(game) - ahead).max(0.0) / game.ball.velocity.x.abs();
        fold(game.ball.position.y + game.ball.velocity.y * ticks, BALL_RADIUS, FIELD.max.y - BALL_RADIUS)
    }

    fn toward(&self, game: &Rally, aim: f32, slack: f32) -> Input {
        let way = aim - game.paddles[self.seat].y[1];
        Steer::By(if way.abs() <= slack { 0.0 } else { way / game.setup.paddles[self.seat].speed }).into()
    }

    /// The standard deviation of its aiming error, in units.
    fn spread(&self, game: &Rally) -> f32 {
        let haste =
            (game.pace - game.setup.serve_pace).max(0.0) / (game.setup.top_pace - game.setup.serve_pace).max(1.0);
        match self.skill {
            Skill::Easy => 46.0,
            Skill::Medium => 41.0,
            Skill::Hard => 25.0,
            // The house ends rallies before they get fast, so against it the error must start larger or never tell.
            Skill::Expert if game.setup.house.is_some() => 24.0 + 10.0 * haste,
            // Pong takes many more returns to reach its top speed, and two careful Experts would play all day.
            Skill::Expert if matches!(game.setup.bounce, Bounce::Share(_)) => 17.0 + 35.0 * haste,
            Skill::Expert => 8.0 + 26.0 * haste,
        }
    }

    fn play_by_skill(&self, game: &Rally) -> Input {
        let here = game.paddles[self.seat].y[1];
        let aim = match (self.skill, self.approach) {
            (Skill::Easy, Some(_)) if self.range(game) + PADDLE_X[0] > FIELD.max.x / 3.0 => here,
            (Skill::Easy | Skill::Medium, None) => here,
            (Skill::Hard | Skill::Expert, None) => FIELD.center().y,
            (Skill::Expert, Some(approach)) => {
                // It sends the ball away from the half of the field that the other paddle is in.
                let away =
                    if game.paddles[1 - self.seat].y[1] + 60.0 * approach.whim < FIELD.center().y { 1.0 } else { -1.0 };
                let place = away * (0.3 + 0.25 * approach.whim.abs()) * game.paddles[self.seat].length / 2.0;
                self.height_at(game, REACH) - place + approach.error * self.spread(game)
            }
            (_, Some(approach)) => game.ball.position.y + approach.error * self.spread(game),
        };
        self.toward(game, aim, CLOSE_ENOUGH)
    }

    /// The house can reach any ball. It misses only when its luck says so, and then is seen to lose its nerve.
    fn play_house(&mut self, game: &Rally, house: House) -> Input {
        let Paddle { y: [_, here], length, .. } = game.paddles[self.seat];
        let Some(mut approach) = self.approach else {
            return self.toward(game, here + (FIELD.center().y - here) * 0.04, 0.5);
        };
        let ticks_left = (self.range(game) - REACH) / game.ball.velocity.x.abs();
        if approach.luck >= house.miss_rate {
            let aim = self.height_at(game, REACH) - approach.whim * 0.42 * length;
            return match game.setup.paddles[self.seat].leaps {
                // It waits until the last moment, and is there in a blur.
                true if ticks_left < 14.0 => Steer::To(here + (aim - here) / (ticks_left * 0.5).max(1.0)).into(),
                true => self.toward(game, here + (game.ball.position.y - here) * 0.02, 0.5),
                false => self.toward(game, aim, 0.5),
            };
        }
        // The places just above and just below all that the ball sweeps as it passes.
        let passing = [REACH, 0.0, -REACH].map(|ahead| self.height_at(game, ahead));
        let clearance = length / 2.0 + BALL_RADIUS + DITHER_REACH + 12.0;
        let spot = |side: f32| side * (passing.iter().map(|y| y * side).fold(f32::MIN, f32::max) + clearance);
        let fits = |side: f32| (length / 2.0..=FIELD.max.y - length / 2.0).contains(&spot(side));
        let nearer = if here < passing[1] { -1.0 } else { 1.0 };
        let side = *approach.side.get_or_insert(if fits(nearer) { nearer } else { -nearer });
        self.approach = Some(approach);
        let dithers = ticks_left < DITHER_TICKS;
        let wobble = if dithers { libm::sinf(ticks_left * 0.55) * DITHER_REACH } else { 0.0 };
        self.toward(game, spot(side) + wobble, 0.0).with(HESITATE, dithers)
    }
}

#[cfg(test)]
mod tests;
