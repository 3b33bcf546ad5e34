//! The inputs of one seat, as the host has taken them. A track only grows.

use super::wire::{Fault, Run};
use crate::replay::Tape;
use crate::sim::Input;

#[derive(Clone, Debug)]
pub struct Track {
    /// The ticks at which the input changed, counted from 1, and what to.
    changes: Vec<(u32, Input)>,
    ticks: u32,
}

impl Track {
    /// For a match that has had `ticks`, whose inputs are in its recording.
    pub fn after(ticks: u32) -> Self {
        Self { changes: Vec::new(), ticks }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn push(&mut self, input: Input) {
        self.ticks += 1;
        if input != self.at(self.ticks) {
            self.changes.push((self.ticks, input));
        }
    }

    /// Past its end, that is its last input.
    pub fn at(&self, tick: u32) -> Input {
        let before = &self.changes[..self.changes.partition_point(|&(changed, _)| changed <= tick)];
        before.last().map_or_else(Input::default, |&(_, input)| input)
    }

    /// Up to `most` of the inputs after the tick `from`, if it has any.
    pub fn run(&self, seat: usize, from: u32, most: u8) -> Option<Run> {
        let last = self.ticks.min(from + u32::from(most));
        Run::of(seat, from, (from + 1..=last).map(|tick| self.at(tick)))
    }

    /// Adds what is new in a run, up to the tick `last`. One that would leave a gap adds nothing.
    pub fn take(&mut self, run: &Run, last: u32) -> Result<(), Fault> {
        let tape = Tape::from_bytes(run.changes.clone(), 1, run.ticks.into()).ok_or(Fault::Malformed)?;
        let Some(known) = self.ticks.checked_sub(run.from) else { return Ok(()) };
        let mut head = tape.head_at(known);
        while self.ticks < last && tape.advance(&mut head) {
            self.push(head.inputs()[0]);
        }
        Ok(())
    }
}

impl Run {
    /// Nothing if there are no `inputs`. There may be up to 255.
    pub fn of(seat: usize, from: u32, inputs: impl Iterator<Item = Input>) -> Option<Self> {
        let mut tape = Tape::short(1);
        for input in inputs {
            tape.push(&[input]);
        }
        (tape.ticks() > 0).then(|| Self {
            seat: seat as u8,
            from,
            ticks: tape.ticks() as u8,
            changes: tape.bytes().into(),
        })
    }

    /// The tick of its last input.
    pub fn end(&self) -> u32 {
        self.from.saturating_add(self.ticks.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held(buttons: u16) -> Input {
        Input { buttons, axes: [0; 4] }
    }

    #[test]
    fn runs_that_overlap_come_late_or_leave_a_gap_never_change_what_is_there() {
        let mut track = Track::after(10);
        for (from, buttons) in [(10, &[1, 1, 2][..]), (14, &[9]), (11, &[9, 9, 0, 3]), (10, &[9]), (15, &[4, 5, 6])] {
            track.take(&Run::of(0, from, buttons.iter().copied().map(held)).unwrap(), 17).unwrap();
        }
        assert_eq!((11..=18).map(|tick| track.at(tick).buttons).collect::<Vec<_>>(), [1, 1, 2, 0, 3, 4, 5, 5]);
        assert_eq!(track.run(0, 12, 2), Run::of(0, 12, [2, 0].map(held).into_iter()));
        assert_eq!((track.ticks(), track.run(0, 17, 9)), (17, None));
    }
}
