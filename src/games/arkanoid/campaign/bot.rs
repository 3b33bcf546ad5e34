//! The campaign's computer player. It aims at bricks, and goes for good capsules when the balls leave it time.

use glam::vec2;

use super::sim::capsule::Capsule;
use super::sim::level::COURT;
use super::sim::{Campaign, SKIP, SKIP_AFTER_LULL};
use crate::game::{Bot, Skill};
use crate::games::arkanoid::common::bot::{LAUNCH_DELAY, landing};
use crate::games::arkanoid::common::sim::{LAUNCH, PADDLE_Y};
use crate::sim::paddle::Steer;
use crate::sim::{Input, Rng};

#[derive(Clone, Debug)]
pub struct Computer {
    /// Its top speed, as a share of the paddle's.
    pace: f32,
    /// The most that it misjudges a landing place by, in units.
    error: f32,
    rng: Rng,
    waited: u32,
    /// The ball that it is going for, and where it means that ball to meet the paddle, from the paddle's centre.
    plan: Option<(u32, f32)>,
}

impl Computer {
    /// Where on the paddle a ball that lands at `x` should be met, to leave toward one of the bricks.
    fn offset(&mut self, game: &Campaign, x: f32) -> f32 {
        let mut bricks = game.wall.cells.iter().filter(|cell| cell.brick.is_some_and(|brick| brick.is_breakable()));
        let way = bricks
            .nth(self.rng.below(game.bricks_left.max(1)) as usize)
            .map_or(vec2(0.0, -1.0), |cell| cell.body.center - vec2(x, PADDLE_Y));
        // When nothing has broken for a while, something is in the way, and any other angle is worth a try.
        let place = if game.lull > 300 && self.rng.chance(0.6) {
            self.rng.between(-1.0, 1.0)
        } else {
            libm::atan2f(way.x, -way.y).to_degrees() / game.setup.tuning.tip_angle
        };
        place.clamp(-0.8, 0.8) * game.paddle_body().half.x + self.rng.between(-self.error, self.error)
    }
}

impl Bot<Campaign> for Computer {
    fn new(_: &Campaign, _: usize, skill: Skill, rng: Rng) -> Self {
        let (pace, error) = [(0.4, 40.0), (0.5, 26.0), (0.62, 14.0), (0.78, 4.0)][skill as usize];
        Self { pace, error, rng, waited: 0, plan: None }
    }

    fn input(&mut self, game: &Campaign) -> Input {
        let x = game.paddle[1];
        let top = game.setup.tuning.paddle_speed;
        let time_for =
            |from: f32, to: f32| ((to - from).abs() - game.paddle_body().half.x).max(0.0) / (self.pace * top);
        let falling = game
            .balls
            .iter()
            .filter(|flyer| flyer.held.is_none())
            .filter_map(|flyer| Some((flyer.id, landing(&flyer.ball, COURT)?)));
        let next = falling.min_by_key(|&(_, (ticks, place))| (time_for(x, place) > ticks, ticks as u32));
        let mut prizes = game
            .falling
            .iter()
            .filter(|falling| !falling.capsule.is_bad() && (560.0..PADDLE_Y).contains(&falling.position.y));
        let prize = prizes.next().map(|falling| falling.position).filter(|prize| {
            next.is_none_or(|(_, (ticks, place))| (PADDLE_Y - prize.y) / 2.8 + time_for(prize.x, place) + 12.0 < ticks)
        });
        self.plan = self.plan.filter(|&(planned, _)| next.is_some_and(|(ball, _)| ball == planned));
        let goal = match (prize, next) {
            (Some(prize), _) => prize.x,
            (None, Some((ball, (_, place)))) => {
                let offset = self.plan.map_or_else(|| self.offset(game, place), |(_, offset)| offset);
                self.plan = Some((ball, offset));
                place - offset
            }
            (None, None) => game.balls.first().map_or(x, |flyer| flyer.ball.position.x.midpoint(COURT.center().x)),
        };
        self.waited = if game.balls.iter().any(|flyer| flyer.held.is_some()) { self.waited + 1 } else { 0 };
        let fidget = if game.has(Capsule::Ghost) { self.rng.sign() * 0.15 } else { 0.0 };
        let share = ((goal - x) * 0.5 / top).clamp(-self.pace, self.pace) + fidget;
        Input::from(Steer::By(share)).with(LAUNCH, self.waited > LAUNCH_DELAY).with(SKIP, game.lull >= SKIP_AFTER_LULL)
    }
}
