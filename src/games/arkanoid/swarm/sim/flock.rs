//! A share of the balls, and its tick. That changes only the flock, so any number can run at once.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use wide::{f32x8, i32x8};

use super::course::Field;
use super::lanes::{Batch, Due, Lanes, WIDTH};
use super::{CHARGED_HITS, RADIUS, SERVE_AGAIN, bits};
use crate::games::arkanoid::common::sim::FIELD;
use crate::sim::flight::Ball;
use crate::sim::{BodyId, Rng};

/// The most balls in one, which about fill the nearest cache.
pub const SIZE: usize = 1024;
/// How many batches are looked ahead for together: a bit for each ball fills a word.
const AT_A_LOOK: usize = 64 / WIDTH;
/// No ball waits for this many ticks.
const LONGEST_WAIT: usize = 256;
/// A ball below this is lost.
pub const GONE: f32 = FIELD.max.y + RADIUS;

/// Some of a flock's balls, in order.
type Slots = ArrayVec<u16, SIZE>;

/// One ball, as the rest of the game sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mote {
    pub ball: Ball,
    /// The ticks until it is served. It is in play at 0.
    pub wait: u16,
    pub charged: bool,
    /// What it last hit in the last tick, if anything.
    pub touched: Option<BodyId>,
}

/// The balls to which one thing has happened in a tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub count: u32,
    pub last_x: f32,
}

impl Tally {
    pub fn add(&mut self, later: Self) {
        self.count += later.count;
        if later.count > 0 {
            self.last_x = later.last_x;
        }
    }
}

/// What a tick did that reaches beyond the flock, in ball order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// A brick, and how many hits it took.
    pub damage: Vec<(u16, u16)>,
    pub returned: Tally,
    pub lost: Tally,
    pub through_hoop: u32,
}

/// A ball whose last tick was not a straight move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Turn {
    slot: u16,
    from: Vec2,
    touched: Option<BodyId>,
}

/// It has its cache lines to itself, so that threads do not fight over them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(align(128))]
pub struct Flock {
    lanes: Lanes,
    pub count: usize,
    /// How many balls are to be served in each of the coming ticks, as a ring.
    serves: Vec<u16>,
    /// The swarm's generator as it stands before the first serve of this flock in the tick.
    pub dice: Rng,
    turns: Vec<Turn>,
    /// The highest slot that has been lost in the tick, since they are not lost in order.
    last_lost: usize,
    pub report: Report,
}

impl Flock {
    /// Its balls must be given a tick with [`Self::recall`].
    pub fn new(count: usize) -> Self {
        Self {
            lanes: Lanes::new(count),
            count,
            serves: vec![0; LONGEST_WAIT],
            dice: Rng::new(0),
            turns: Vec::with_capacity(count),
            last_lost: 0,
            report: Report { damage: Vec::with_capacity(count), ..Report::default() },
        }
    }

    /// Takes every ball out of play, until the tick that `serve_at` gives for its slot.
    pub fn recall(&mut self, serve_at: impl Fn(usize) -> u16) {
        self.serves.fill(0);
        for slot in 0..self.count {
            self.park(slot, serve_at(slot));
        }
    }

    fn park(&mut self, slot: usize, until: u16) {
        self.lanes.set_due(slot, Due::Serve(until));
        self.serves[usize::from(until) % LONGEST_WAIT] += 1;
    }

    pub fn serves_in(&self, tick: u16) -> u16 {
        self.serves[usize::from(tick) % LONGEST_WAIT]
    }

    /// A large swarm does not fit in any cache, so the flock that is `next` is fetched, bit by bit, meanwhile.
    pub fn fly(&mut self, field: &Field<'_>, next: Option<&Self>) {
        self.turns.clear();
        self.report.damage.clear();
        self.report.returned = Tally::default();
        self.report.lost = Tally::default();
        self.last_lost = 0;

        if field.has_paddle_leapt {
            self.lanes.wake_below(field.paddle_bounds.min.y - 2.0 * RADIUS, field.now);
        }
        let mut are_due = [0; SIZE / WIDTH];
        self.report.through_hoop = self.lanes.coast(field.now, field.mouth, &mut are_due);
        let mut due = Slots::new();
        for (first, &bytes) in (0..).step_by(64).zip(are_due.as_chunks().0) {
            for bit in bits(u64::from_le_bytes(bytes)) {
                due.push(first + bit as u16);
            }
        }
        let mut close = Slots::new();
        for slots in due.chunks(WIDTH * AT_A_LOOK) {
            self.look_ahead(slots, field, &mut close);
        }
        let share = (SIZE / WIDTH).div_ceil(close.len().max(1));
        for (n, slot) in close.iter().map(|&slot| usize::from(slot)).enumerate() {
            if let Some(next) = next {
                next.lanes.prefetch(n * share..(n + 1) * share);
            }
            match self.lanes.due(slot) {
                Due::Serve(_) => self.serve(slot, field),
                Due::Look(_) => self.bounce(slot, field),
            }
        }
        self.serves[usize::from(field.now) % LONGEST_WAIT] = 0;
    }

    /// Moves those of the balls that turn out to be free, and lists the rest as `close`. Each stage is done for all
    /// before the next begins, so that the processor need not wait for one batch's answer.
    #[inline(never)]
    fn look_ahead(&mut self, slots: &[u16], field: &Field<'_>, close: &mut Slots) {
        let mut batches: [Batch; AT_A_LOOK] = Default::default();
        let mut in_play = [0; AT_A_LOOK];
        for (n, slots) in slots.chunks(WIDTH).enumerate() {
            in_play[n] = self.lanes.gather(slots, &mut batches[n]);
        }
        let mut free_ticks = [i32x8::ZERO; AT_A_LOOK];
        for n in 0..slots.len().div_ceil(WIDTH) {
            free_ticks[n] = field.clearing.free_ticks(&batches[n], field.wall, field.paddle_bounds);
        }
        let (mut free, mut lost) = (0, 0);
        for n in 0..slots.len().div_ceil(WIDTH) {
            let (batch, is_free) = (&mut batches[n], free_ticks[n].simd_gt(0).to_bitmask() & in_play[n]);
            let from_y = f32x8::from(batch.y);
            let (x, y) = (f32x8::from(batch.x) + f32x8::from(batch.speed_x), from_y + f32x8::from(batch.speed_y));
            batch.x = x.to_array();
            batch.y = y.to_array();
            self.report.through_hoop += (field.mouth.takes_each(x, from_y, y).to_bitmask() & is_free).count_ones();
            let is_lost = y.simd_gt(GONE).to_bitmask() & is_free;
            free |= u64::from(is_free & !is_lost) << (n * WIDTH);
            lost |= u64::from(is_lost) << (n * WIDTH);
        }
        for n in bits(free) {
            let (slot, batch, lane) = (usize::from(slots[n]), n / WIDTH, n % WIDTH);
            self.lanes.set_position(slot, vec2(batches[batch].x[lane], batches[batch].y[lane]));
            self.lanes.set_due(slot, Due::Look(field.now + free_ticks[batch].as_array()[lane] as u16));
        }
        for n in bits(lost) {
            let batch = &batches[n / WIDTH];
            let position = vec2(batch.x[n % WIDTH], batch.y[n % WIDTH]);
            self.lanes.set_position(slots[n].into(), position);
            self.lose(slots[n].into(), position.x, field);
        }
        for n in bits(!(free | lost) & (u64::MAX >> (64 - slots.len()))) {
            self.lanes.prefetch_hit(slots[n].into());
            close.push(slots[n]);
        }
    }

    fn serve(&mut self, slot: usize, field: &Field<'_>) {
        let ball = field.fountain.serve(&mut self.dice);
        self.lanes.set_ball(slot, &ball, field.now + 1);
        self.lanes.charged[slot] = false;
        self.turns.push(Turn { slot: slot as u16, from: ball.position, touched: None });
    }

    /// The tick of a ball that may meet something, or be lost.
    #[inline(never)]
    fn bounce(&mut self, slot: usize, field: &Field<'_>) {
        let mut ball = self.lanes.ball(slot, field.now);
        let met = field.fly(&mut ball);
        self.lanes.set_ball(slot, &ball, field.now + 1);
        self.turns.push(Turn { slot: slot as u16, from: ball.previous, touched: met.last });
        for &brick in &met.bricks {
            self.report.damage.push((brick, if self.lanes.charged[slot] { CHARGED_HITS } else { 1 }));
        }
        if met.is_returned {
            self.lanes.charged[slot] = true;
            self.report.returned.add(Tally { count: 1, last_x: ball.position.x });
        }
        self.report.through_hoop += u32::from(field.mouth.takes(ball.previous, ball.position));
        if ball.position.y > GONE {
            self.lose(slot, ball.position.x, field);
        }
    }

    fn lose(&mut self, slot: usize, x: f32, field: &Field<'_>) {
        self.park(slot, field.now + SERVE_AGAIN);
        self.report.lost.count += 1;
        if self.last_lost <= slot {
            self.last_lost = slot;
            self.report.lost.last_x = x;
        }
    }

    /// The ball in `slot` before the tick `next`, with where a straight move would have brought it from.
    #[inline]
    pub fn mote(&self, slot: usize, next: u16) -> Mote {
        let ball = self.lanes.ball(slot, next);
        Mote {
            ball: Ball { previous: ball.position - ball.velocity, ..ball },
            wait: match self.lanes.due(slot) {
                Due::Look(_) => 0,
                Due::Serve(tick) => tick + 1 - next,
            },
            charged: self.lanes.charged[slot],
            touched: None,
        }
    }

    /// Every ball before the tick `next`, with where it did come from.
    #[inline]
    pub fn motes(&self, next: u16) -> impl Iterator<Item = Mote> {
        let mut turns = &self.turns[..];
        (0..self.count).map(move |slot| {
            let mut mote = self.mote(slot, next);
            if let [turn, rest @ ..] = turns
                && usize::from(turn.slot) == slot
            {
                mote.ball.previous = turn.from;
                mote.touched = turn.touched;
                turns = rest;
            }
            mote
        })
    }

    /// Puts a waiting ball in play for the tick `next`.
    #[cfg(test)]
    pub fn place(&mut self, slot: usize, ball: &Ball, next: u16) {
        if let Due::Serve(tick) = self.lanes.due(slot) {
            self.serves[usize::from(tick) % LONGEST_WAIT] -= 1;
        }
        self.lanes.set_ball(slot, ball, next);
    }
}
