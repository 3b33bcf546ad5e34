//! Turning the real time that has passed into whole ticks.

use std::time::Duration;

use crate::sim::TICK_MS;

pub const TICK: Duration = Duration::from_millis(TICK_MS as u64);
/// The most ticks run between two frames, so that a machine that cannot keep up still draws.
const MAX_CATCH_UP: u32 = 15;
/// A longer silence means that the process was suspended, not that it was slow.
const MAX_GAP: Duration = Duration::from_secs(1);

/// What to do about the time that has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Ticks(u32),
    /// The time was dropped, and the match should pause.
    Gap,
}

/// The fixed-step clock.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    owed: Duration,
}

impl Clock {
    pub fn advance(&mut self, elapsed: Duration) -> Due {
        self.advance_at(elapsed, 1.0)
    }

    /// With time passing at `tempo` of its real speed.
    pub fn advance_at(&mut self, elapsed: Duration, tempo: f32) -> Due {
        if elapsed > MAX_GAP {
            return Due::Gap;
        }
        self.owed = (self.owed + elapsed.mul_f64(tempo.into())).min(MAX_GAP);
        let ticks = ((self.owed.as_nanos() / TICK.as_nanos()) as u32).min(MAX_CATCH_UP);
        self.owed -= TICK * ticks;
        Due::Ticks(ticks)
    }

    /// How far the present is from the last tick to the next, from 0 to 1. Frames blend the last two states by this.
    pub fn blend(&self) -> f32 {
        self.owed.div_duration_f32(TICK).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    #[test]
    fn the_remainder_carries_over() {
        let mut clock = Clock::default();
        assert_eq!((clock.advance(ms(12)), clock.blend()), (Due::Ticks(0), 0.75));
        assert_eq!((clock.advance(ms(40)), clock.blend()), (Due::Ticks(3), 0.25));
    }

    #[test]
    fn a_stall_is_caught_up_fifteen_ticks_at_a_time() {
        let mut clock = Clock::default();
        assert_eq!([ms(640), ms(0), ms(0), ms(0)].map(|gap| clock.advance(gap)), [15, 15, 10, 0].map(Due::Ticks));
    }

    #[test]
    fn slow_motion_owes_less_and_still_notices_a_gap() {
        let mut clock = Clock::default();
        assert_eq!([ms(128), ms(1001)].map(|gap| clock.advance_at(gap, 0.25)), [Due::Ticks(2), Due::Gap]);
    }

    #[test]
    fn a_gap_of_over_a_second_is_dropped() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(ms(1001)), Due::Gap);
        assert_eq!(clock.advance(ms(16)), Due::Ticks(1));
    }
}
