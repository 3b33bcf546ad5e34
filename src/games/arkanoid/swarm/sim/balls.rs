//! All the balls of a swarm, in flocks.

use serde::{Deserialize, Serialize};

use super::course::Field;
use super::flock::{self, Flock, Mote, Report};
use super::fountain::Fountain;
use super::lanes::Lanes;
use crate::sim::{Rng, Workers};

/// The ticks over which the whole swarm pours out.
const POUR: usize = 240;
/// A swarm of up to so many balls stays in the caches between ticks.
const MOST_CACHED: usize = 200_000;
/// With fewer flocks than this, another thread costs more to call than it saves.
const FEWEST_SHARED: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Balls {
    pub(super) flocks: Vec<Flock>,
    count: usize,
    /// The tick that comes next, counted from the launch.
    next: u16,
}

impl Balls {
    pub(super) fn new(count: usize) -> Self {
        let flocks = (0..count).step_by(flock::SIZE).map(|first| Flock::new(flock::SIZE.min(count - first))).collect();
        let mut balls = Self { flocks, count, next: 0 };
        balls.recall();
        balls
    }

    /// Takes every ball back, to pour out again, so that no brick appears on one.
    pub(super) fn recall(&mut self) {
        for (n, flock) in self.flocks.iter_mut().enumerate() {
            flock.recall(|slot| self.next + ((n * flock::SIZE + slot) * POUR / self.count) as u16);
        }
    }

    /// Runs every ball's tick. Serves draw from `rng` in ball order, so threads make no difference.
    pub(super) fn fly(&mut self, field: &Field<'_>, rng: &mut Rng, workers: &Workers) {
        for flock in &mut self.flocks {
            flock.dice = rng.clone();
            Fountain::pass_over(flock.serves_in(field.now), rng);
        }
        let fly_in_turn = |mut flocks: &mut [Flock]| {
            while let Some(flock) = flocks.split_off_first_mut() {
                flock.fly(field, flocks.first().filter(|_| self.count > MOST_CACHED));
            }
        };
        if self.flocks.len() < FEWEST_SHARED {
            fly_in_turn(&mut self.flocks);
        } else {
            workers.for_each_share(&mut self.flocks, fly_in_turn);
        }
        self.next = field.now + 1;
    }

    /// Of the last tick, in ball order.
    pub(super) fn reports(&self) -> impl Iterator<Item = &Report> {
        self.flocks.iter().map(|flock| &flock.report)
    }

    pub fn iter(&self) -> impl Iterator<Item = Mote> {
        self.flocks.iter().flat_map(|flock| flock.motes(self.next))
    }

    /// Every `stride`th from the `first`, for a look at where they are going.
    pub fn sample(&self, first: usize, stride: usize) -> impl Iterator<Item = Mote> {
        (first..self.count).step_by(stride).map(|n| self.flocks[n / flock::SIZE].mote(n % flock::SIZE, self.next))
    }

    pub(super) fn footprint(&self) -> usize {
        self.count * Lanes::BYTES_A_BALL
    }
}
