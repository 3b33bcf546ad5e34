//! The computer player. It moves no faster than the keys do, so the ball outruns it in the end.

use super::sim::Classic;
use crate::game::{Bot, Skill};
use crate::games::arkanoid::common::bot::{LAUNCH_DELAY, landing};
use crate::games::arkanoid::common::sim::{FIELD, LAUNCH};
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

impl Bot<Classic> for Computer {
    fn new(_: &Classic, _: usize, skill: Skill, rng: Rng) -> Self {
        let (pace, error) = [(0.35, 42.0), (0.45, 30.0), (0.55, 18.0), (0.7, 6.0)][skill as usize];
        Self { pace, error, rng, waited: 0, plan: None }
    }

    fn input(&mut self, game: &Classic) -> Input {
        let (tuning, x) = (game.setup.tuning, game.paddle[1]);
        let reach = |ticks: f32| ticks * self.pace * tuning.paddle_speed + tuning.paddle_width / 2.0;
        // The next ball to land, passing over any that it cannot get to while there is one that it can.
        let falling = game.balls.iter().filter_map(|flyer| Some((flyer.id, landing(&flyer.ball, FIELD)?)));
        let next = falling.min_by_key(|&(_, (ticks, place))| ((place - x).abs() > reach(ticks), ticks as u32));
        let goal = match next {
            Some((ball, (_, place))) => {
                let offset = match self.plan {
                    Some((planned, offset)) if planned == ball => offset,
                    _ => {
                        let aim = self.rng.between(-0.3, 0.3) * tuning.paddle_width;
                        aim + self.rng.between(-self.error, self.error)
                    }
                };
                self.plan = Some((ball, offset));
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
