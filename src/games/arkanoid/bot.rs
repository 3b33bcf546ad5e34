//! The computer player. It moves no faster than the keys do, so the ball outruns it in the end.

use super::sim::tuning::{BALL_RADIUS, FIELD};
use super::sim::{Arkanoid, LAUNCH};
use crate::game::{Bot, Skill};
use crate::sim::flight::Ball;
use crate::sim::paddle::{Steer, fold};
use crate::sim::{Aabb, Input, Rng};

/// How many ticks it takes over a launch, so that a watcher can follow.
pub(super) const LAUNCH_DELAY: u32 = 40;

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

/// In how many ticks, and where, a falling ball reaches the paddle if it hits no brick.
pub(super) fn landing(ball: &Ball, court: Aabb) -> Option<(f32, f32)> {
    let drop = Arkanoid::perch(0.0).y - ball.position.y;
    (ball.velocity.y > 0.1 && drop > -BALL_RADIUS).then(|| {
        let ticks = (drop / ball.velocity.y).max(0.0);
        (ticks, fold(ball.position.x + ball.velocity.x * ticks, court.min.x + ball.radius, court.max.x - ball.radius))
    })
}

impl Bot<Arkanoid> for Computer {
    fn new(_: &Arkanoid, _: usize, skill: Skill, rng: Rng) -> Self {
        let (pace, error) = [(0.35, 42.0), (0.45, 30.0), (0.55, 18.0), (0.7, 6.0)][skill as usize];
        Self { pace, error, rng, waited: 0, plan: None }
    }

    fn input(&mut self, game: &Arkanoid) -> Input {
        let (tuning, x) = (game.setup.tuning, game.paddle[1]);
        let reach = |ticks: f32| ticks * self.pace * tuning.paddle_speed + tuning.paddle_width / 2.0;
        // The next ball to land, passing over any that it cannot get to while there is one that it can.
        let falling = game.balls.iter().filter_map(|flyer| Some((flyer.id, landing(&flyer.ball, FIELD)?)));
        let next = falling.min_by_key(|&(_, (ticks, place))| ((place - x).abs() > reach(ticks), ticks as u32));
        let goal = match next {
            Some((ball, (_, place))) => {
                self.plan.take_if(|(planned, _)| *planned != ball);
                let (_, offset) = *self.plan.get_or_insert_with(|| {
                    let aim = self.rng.between(-0.3, 0.3) * tuning.paddle_width;
                    (ball, aim + self.rng.between(-self.error, self.error))
                });
                place - offset
            }
            None => {
                self.plan = None;
                game.balls.first().map_or(x, |flyer| flyer.ball.position.x.midpoint(FIELD.center().x))
            }
        };
        self.waited = if game.is_waiting() { self.waited + 1 } else { 0 };
        let share = ((goal - x) * 0.5 / tuning.paddle_speed).clamp(-self.pace, self.pace);
        Input::from(Steer::By(share)).with(LAUNCH, self.waited > LAUNCH_DELAY)
    }
}
