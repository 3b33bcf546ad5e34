//! Finding the best moment of a match.

use std::ops::Range;

use super::{Footage, Reel};
use crate::game::Mark;
use crate::sim::{Side, ticks};

/// How much is shown before the last mark of a moment, and after it.
const BEFORE: u32 = ticks(5);
const AFTER: u32 = ticks(2);
/// How many points a kill is worth.
const KILL: u32 = 3;

/// The ticks in which the `heroes` gained most. Of equal moments it is the one with the longest wait before it, such as
/// the end of the longest rally. With none, it is the end.
fn best_ticks(marks: &[(u32, Mark)], heroes: Side, length: u32) -> Range<u32> {
    let worth = |mark: Mark| match mark {
        Mark::Point(seat) if heroes.contains(seat) => 1,
        Mark::Kill(seat) if heroes.contains(seat) => KILL,
        _ => 0,
    };
    let merit = |index: usize| {
        let tick = marks[index].0;
        let recent = marks[..=index].iter().rev().take_while(|(other, _)| tick - other < BEFORE);
        let wait = tick - index.checked_sub(1).map_or(0, |before| marks[before].0);
        (recent.map(|&(_, mark)| worth(mark)).sum::<u32>(), wait)
    };
    let best = (0..marks.len()).filter(|&index| worth(marks[index].1) > 0).max_by_key(|&index| merit(index));
    let end = best.map_or(length, |index| marks[index].0 + AFTER).min(length);
    end.saturating_sub(BEFORE + AFTER)..end
}

impl Reel {
    /// That of the people who played, or of anybody if none did.
    pub fn best_moment(&self) -> Footage {
        let recording = &self.before(0).recording;
        let people: Side = recording.plan.humans().collect();
        let heroes = if people.is_empty() { (0..recording.plan.seats.len()).collect() } else { people };
        let ticks = best_ticks(&self.marks, heroes, recording.ticks());
        Footage { playback: self.before(ticks.start).clone(), ticks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kill_beats_a_flurry_which_beats_the_longest_rally_and_a_foes_gain_is_nothing() {
        let mut marks =
            vec![(400, Mark::Point(0)), (2000, Mark::Point(0)), (2400, Mark::Point(0)), (9000, Mark::Kill(1))];
        let end = |marks: &[(u32, Mark)]| best_ticks(marks, Side::of(0), 20_000).end;
        assert_eq!(best_ticks(&marks, Side::of(0), 20_000), 1688..2125);
        marks.extend([(9500, Mark::Point(0)), (9600, Mark::Point(0))]);
        assert_eq!(end(&marks), 9725);
        marks.push((19_990, Mark::Kill(0)));
        assert_eq!([end(&marks), end(&[])], [20_000; 2]);
    }
}
