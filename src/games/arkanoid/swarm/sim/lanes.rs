//! Balls as separate arrays, so that one instruction moves several, and a tick reads only what it needs.

use std::ops::Range;

use glam::{Vec2, vec2};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};
use wide::{f32x8, i16x8, i32x8};

use super::RADIUS;
use super::hoop::Mouth;
use crate::sim::BodyId;
use crate::sim::flight::Ball;

/// How many balls are worked on at once. Each gets the bits that it would get alone, at any vector width.
pub const WIDTH: usize = 8;

/// What a ball is next due for, and in which tick. Nothing looks at it before then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// It is in play, and until then is sure to meet nothing.
    Look(u16),
    Serve(u16),
}

impl Due {
    /// The sign is what tells the balls that move from those that wait.
    #[inline]
    fn packed(self) -> i16 {
        match self {
            Self::Look(tick) => tick as i16,
            Self::Serve(tick) => !(tick as i16),
        }
    }

    #[inline]
    fn unpacked(packed: i16) -> Self {
        if packed < 0 { Self::Serve(!packed as u16) } else { Self::Look(packed as u16) }
    }
}

/// Eight balls side by side. The places fill one cache line, and the speeds, which a free tick does not write, another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C, align(64))]
pub struct Batch {
    pub x: [f32; WIDTH],
    pub y: [f32; WIDTH],
    pub speed_x: [f32; WIDTH],
    pub speed_y: [f32; WIDTH],
}

/// The body that a ball last hit, and the first tick that starts without that hit. See [`Ball::recent`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Recent {
    body: u16,
    until: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lanes {
    batches: Vec<Batch>,
    due: Vec<i16>,
    recent: Vec<Recent>,
    /// Whether the paddle has returned it since it was served, which makes it hit harder.
    pub charged: Vec<bool>,
}

impl Lanes {
    pub const BYTES_A_BALL: usize = size_of::<Batch>() / WIDTH + size_of::<(i16, Recent)>() + size_of::<bool>();

    /// None of them is ever due, until it is set.
    pub fn new(count: usize) -> Self {
        let batches = count.div_ceil(WIDTH);
        Self {
            batches: vec![Batch::default(); batches],
            due: vec![Due::Serve(i16::MAX as u16).packed(); batches * WIDTH],
            recent: vec![Recent::default(); count],
            charged: vec![false; count],
        }
    }

    /// Asks for some of the batches to be brought into the cache, without waiting for them.
    #[inline]
    pub fn prefetch(&self, batches: Range<usize>) {
        for (n, batch) in self.batches.iter().enumerate().take(batches.end).skip(batches.start) {
            prefetch_index(batch.x.as_slice(), 0);
            prefetch_index(batch.speed_x.as_slice(), 0);
            prefetch_index(&self.due, n * WIDTH);
            prefetch_index(&self.recent, n * WIDTH);
        }
    }

    /// The same for what only a ball that may hit something needs.
    #[inline]
    pub fn prefetch_hit(&self, slot: usize) {
        prefetch_index(&self.recent, slot);
        prefetch_index(&self.charged, slot);
    }

    /// Makes every ball that is in play below `y` due `now`.
    pub fn wake_below(&mut self, y: f32, now: u16) {
        for (batch, due) in self.batches.iter().zip(self.due.as_chunks_mut::<WIDTH>().0) {
            for (due, &own_y) in due.iter_mut().zip(&batch.y) {
                *due = if own_y > y { (*due).min(Due::Look(now).packed()) } else { *due };
            }
        }
    }

    /// Moves the balls that are in play and not yet due, and returns how many of them rise through the hoop. Each byte
    /// of `are_due` gets a bit for each ball of a batch.
    pub fn coast(&mut self, now: u16, mouth: Mouth, are_due: &mut [u8]) -> u32 {
        let now = i16x8::splat(now as i16);
        let mut passed = i32x8::ZERO;
        for ((batch, &due), are_due) in self.batches.iter_mut().zip(self.due.as_chunks::<WIDTH>().0).zip(are_due) {
            let due = i16x8::from(due);
            let is_free: f32x8 = bytemuck::cast(i32x8::from_i16x8(due.simd_gt(now)));
            let from_y = f32x8::from(batch.y);
            let x = f32x8::from(batch.x) + (f32x8::from(batch.speed_x) & is_free);
            let y = from_y + (f32x8::from(batch.speed_y) & is_free);
            batch.x = x.to_array();
            batch.y = y.to_array();
            if mouth.is_open() {
                passed -= bytemuck::cast::<_, i32x8>(mouth.takes_each(x, from_y, y));
            }
            *are_due = (due.simd_eq(now) | due.simd_eq(!now)).to_bitmask() as u8;
        }
        passed.reduce_add() as u32
    }

    /// Copies the balls in `slots`, of which there are at most eight. Returns a bit for each that is in play.
    #[inline]
    pub fn gather(&self, slots: &[u16], into: &mut Batch) -> u32 {
        let mut in_play = 0;
        for (n, slot) in (0..WIDTH).zip(slots.iter().map(|&slot| usize::from(slot))) {
            let (batch, lane) = (&self.batches[slot / WIDTH], slot % WIDTH);
            into.x[n] = batch.x[lane];
            into.y[n] = batch.y[lane];
            into.speed_x[n] = batch.speed_x[lane];
            into.speed_y[n] = batch.speed_y[lane];
            in_play |= u32::from(matches!(self.due(slot), Due::Look(_))) << n;
        }
        in_play
    }

    #[inline]
    pub fn set_position(&mut self, slot: usize, position: Vec2) {
        let (batch, lane) = (&mut self.batches[slot / WIDTH], slot % WIDTH);
        batch.x[lane] = position.x;
        batch.y[lane] = position.y;
    }

    #[inline]
    pub fn due(&self, slot: usize) -> Due {
        Due::unpacked(self.due[slot])
    }

    #[inline]
    pub fn set_due(&mut self, slot: usize, due: Due) {
        self.due[slot] = due.packed();
    }

    /// As it starts the tick `now`.
    #[inline]
    pub fn ball(&self, slot: usize, now: u16) -> Ball {
        let (batch, lane) = (&self.batches[slot / WIDTH], slot % WIDTH);
        let ball =
            Ball::new(vec2(batch.x[lane], batch.y[lane]), vec2(batch.speed_x[lane], batch.speed_y[lane]), RADIUS);
        let Recent { body, until } = self.recent[slot];
        Ball { recent: until.checked_sub(now + 1).map(|left| (BodyId(body.into()), left as u8)), ..ball }
    }

    /// As it starts the tick `next`, in which it is looked at.
    #[inline]
    pub fn set_ball(&mut self, slot: usize, ball: &Ball, next: u16) {
        self.set_position(slot, ball.position);
        let (batch, lane) = (&mut self.batches[slot / WIDTH], slot % WIDTH);
        batch.speed_x[lane] = ball.velocity.x;
        batch.speed_y[lane] = ball.velocity.y;
        self.recent[slot] = match ball.recent {
            Some((body, left)) => Recent { body: body.0 as u16, until: next + 1 + u16::from(left) },
            None => Recent::default(),
        };
        self.set_due(slot, Due::Look(next));
    }
}
