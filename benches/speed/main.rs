//! Carom's speed targets. Each is a ratio within one run, so it means the same on any machine.
//!
//! `scripts/on-display cargo bench` runs them all; a name after `--` picks some.

mod frames;
#[cfg(target_os = "linux")]
mod idle;
mod tanks;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    frames::bench(&mut criterion);
    tanks::bench(&mut criterion);
    #[cfg(target_os = "linux")]
    idle::bench(&mut criterion);
    criterion.final_summary();
}
