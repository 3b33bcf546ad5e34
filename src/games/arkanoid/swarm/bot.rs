//! Swarm's computer player, which stands under the hoop. With none, it goes where balls are about to land and there are still bricks above it.

use serde::{Deserialize, Serialize};

use super::sim::{Swarm, wall};
use crate::game::{Bot, Skill};
use crate::games::arkanoid::common::bot::{LAUNCH_DELAY, landing};
use crate::games::arkanoid::common::sim::{FIELD, LAUNCH};
use crate::sim::paddle::Steer;
use crate::sim::{Input, Rng};

/// It looks at about this many balls, however many there are.
const SAMPLE: usize = 200;
const LANES: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Computer {
    /// Its top speed, as a share of the paddle's.
    pace: f32,
    /// How many balls it has lately seen making for each lane of the field.
    lanes: [f32; LANES],
    /// The share of the bricks that is above each lane.
    bricks: [f32; LANES],
    ticks: u32,
}

impl Bot<Swarm> for Computer {
    fn new(swarm: &Swarm, _: usize, skill: Skill, _: Rng) -> Self {
        let paces = if swarm.setup.hoops.is_some() { [0.05, 0.09, 0.2, 0.8] } else { [0.01, 0.04, 0.15, 0.6] };
        Self { pace: paces[skill as usize], lanes: [0.0; LANES], bricks: [0.0; LANES], ticks: 0 }
    }

    fn input(&mut self, swarm: &Swarm) -> Input {
        self.ticks += 1;
        let goal = if swarm.setup.hoops.is_some() { swarm.hoop.x } else { self.busiest_place(swarm) };
        let share = ((goal - swarm.paddle[1]) * 0.15 / swarm.setup.paddle_speed).clamp(-self.pace, self.pace);
        Input::from(Steer::By(share)).with(LAUNCH, self.ticks > LAUNCH_DELAY)
    }
}

impl Computer {
    fn busiest_place(&mut self, swarm: &Swarm) -> f32 {
        let stride = (swarm.setup.size as usize).div_ceil(SAMPLE);
        let lane = FIELD.max.x / LANES as f32;
        for count in &mut self.lanes {
            *count *= 0.85;
        }
        let sample = swarm.balls.sample(self.ticks as usize % stride, stride).filter(|mote| mote.wait == 0);
        for (_, place) in sample.filter_map(|mote| landing(&mote.ball, FIELD)).filter(|&(ticks, _)| ticks < 40.0) {
            self.lanes[((place / lane) as usize).min(LANES - 1)] += 1.0;
        }
        if self.ticks.is_multiple_of(30) {
            self.bricks.fill(0.0);
            for (index, _) in swarm.wall.health.iter().enumerate().filter(|&(_, &health)| health > 0) {
                self.bricks[(wall::center(index).x / lane) as usize] += 1.0 / swarm.wall.bricks_left as f32;
            }
        }
        let x = swarm.paddle[1];
        let span = (swarm.setup.paddle_width / lane).ceil() as usize;
        let places = self.lanes.windows(span).enumerate().map(|(first, counts)| {
            (
                (first as f32 + span as f32 / 2.0) * lane,
                (counts.iter().sum::<f32>() + 1.0) * (self.bricks[first..][..span].iter().sum::<f32>() + 0.1),
            )
        });
        let worth = |&(place, count): &(f32, f32)| count * (1.0 - (place - x).abs() / 3000.0);
        places.max_by(|a, b| worth(a).total_cmp(&worth(b))).map_or(x, |(place, _)| place)
    }
}
