//! The inputs of every seat at every tick, stored as their changes.
//!
//! A change is the ticks since the last, a mask with five bits for each seat (its buttons, then its axes), and the
//! difference in each marked field, all as postcard's variable-length integers. Every field starts at 0.

use arrayvec::ArrayVec;

use crate::sim::{Input, MAX_SEATS};

const FIELDS: usize = 5;

type Inputs = ArrayVec<Input, MAX_SEATS>;

fn field(inputs: &[Input], index: usize) -> i16 {
    let Input { buttons, axes } = inputs[index / FIELDS];
    if index.is_multiple_of(FIELDS) { buttons as i16 } else { axes[index % FIELDS - 1] }
}

/// A place on a tape.
#[derive(Clone, Debug)]
pub struct Head {
    offset: usize,
    /// The ticks behind it, and the last of them at which anything changed.
    tick: u32,
    changed: u32,
    inputs: Inputs,
}

impl Head {
    fn new(seats: usize) -> Self {
        Self { offset: 0, tick: 0, changed: 0, inputs: std::iter::repeat_n(Input::default(), seats).collect() }
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The inputs of the tick just behind it.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Moves on to `tick`, unless the bytes make no sense.
    fn wind(&mut self, bytes: &[u8], tick: u32) -> Option<()> {
        while self.offset < bytes.len() {
            let ((gap, mask), mut rest) = postcard::take_from_bytes::<(u32, u64)>(&bytes[self.offset..]).ok()?;
            let due = self.changed.checked_add(gap).filter(|_| gap > 0 && mask >> (FIELDS * self.inputs.len()) == 0)?;
            if due > tick {
                break;
            }
            for index in (0..FIELDS * self.inputs.len()).filter(|index| mask >> index & 1 == 1) {
                let (difference, after) = postcard::take_from_bytes::<i16>(rest).ok()?;
                rest = after;
                let (value, input) =
                    (field(&self.inputs, index).wrapping_add(difference), &mut self.inputs[index / FIELDS]);
                match index % FIELDS {
                    0 => input.buttons = value as u16,
                    axis => input.axes[axis - 1] = value,
                }
            }
            self.offset = bytes.len() - rest.len();
            self.changed = due;
        }
        self.tick = tick;
        Some(())
    }
}

#[derive(Clone, Debug)]
pub struct Tape {
    bytes: Vec<u8>,
    end: Head,
}

impl Tape {
    pub fn new(seats: usize) -> Self {
        Self { bytes: Vec::with_capacity(1 << 16), end: Head::new(seats) }
    }

    /// For a few ticks, with no room set aside.
    pub fn short(seats: usize) -> Self {
        Self { bytes: Vec::new(), end: Head::new(seats) }
    }

    /// Takes bytes from a file, if they are the changes of at most `ticks`.
    pub fn from_bytes(bytes: Vec<u8>, seats: usize, ticks: u32) -> Option<Self> {
        let mut end = (seats <= MAX_SEATS).then(|| Head::new(seats))?;
        end.wind(&bytes, ticks)?;
        (end.offset == bytes.len()).then_some(Self { bytes, end })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn ticks(&self) -> u32 {
        self.end.tick
    }

    /// Adds a tick.
    pub fn push(&mut self, inputs: &[Input]) {
        let end = &mut self.end;
        end.tick += 1;
        if *end.inputs == *inputs {
            return;
        }
        let differences =
            (0..FIELDS * inputs.len()).map(|index| field(inputs, index).wrapping_sub(field(&end.inputs, index)));
        let mask = differences.clone().rev().fold(0u64, |mask, difference| mask << 1 | u64::from(difference != 0));
        let written = postcard::to_io(&(end.tick - end.changed, mask), &mut self.bytes).and_then(|bytes| {
            differences
                .filter(|&difference| difference != 0)
                .try_fold(bytes, |bytes, difference| postcard::to_io(&difference, bytes))
        });
        end.offset = written.expect("writing to memory cannot fail").len();
        end.changed = end.tick;
        end.inputs.copy_from_slice(inputs);
    }

    /// The place after `ticks`.
    pub fn head_at(&self, ticks: u32) -> Head {
        let mut head = Head::new(self.end.inputs.len());
        head.wind(&self.bytes, ticks.min(self.ticks()));
        head
    }

    /// Moves `head` on by a tick. Returns whether there was one.
    pub fn advance(&self, head: &mut Head) -> bool {
        head.tick < self.ticks() && head.wind(&self.bytes, head.tick + 1).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Rng;

    #[test]
    fn only_changes_take_room() {
        let mut tape = Tape::new(2);
        let moved = [Input::default(), Input { buttons: 1, axes: [0, -3, 0, 0] }];
        for tick in 1..=18 {
            tape.push(if tick < 10 { &[Input { buttons: 0, axes: [0; 4] }; 2] } else { &moved });
        }
        // At tick 10, fields 5 and 7 (160 is two bytes), by 1 and -3 in zigzag.
        assert_eq!((tape.bytes(), tape.ticks()), (&[10, 160, 1, 2, 5][..], 18));
        assert!(
            Tape::from_bytes(tape.bytes().into(), 2, 9).is_none()
                && Tape::from_bytes(tape.bytes().into(), 1, 18).is_none()
        );
    }

    #[test]
    fn any_inputs_read_back_from_any_tick_and_a_loaded_tape_goes_on() {
        let (mut rng, mut tape, mut inputs) = (Rng::new(1), Tape::new(MAX_SEATS), [Input::default(); MAX_SEATS]);
        let mut all = Vec::new();
        for tick in 0..2000 {
            if rng.chance(0.4) {
                inputs[tick % MAX_SEATS] = Input {
                    buttons: rng.next_u64() as u16,
                    axes: [(); 4].map(|()| rng.next_u64() as i16 >> rng.below(16)),
                };
            }
            tape = Tape::from_bytes(tape.bytes().into(), MAX_SEATS, tape.ticks()).unwrap();
            tape.push(&inputs);
            all.push(inputs);
        }
        for from in [0, 1, 777, 2000] {
            let mut head = tape.head_at(from);
            let read = std::iter::from_fn(|| tape.advance(&mut head).then(|| head.inputs().to_vec()));
            assert!(read.eq(all[from as usize..].iter().map(|inputs| inputs.to_vec())));
        }
    }
}
