//! Carom's speed targets. Each is a ratio within one run, so it means the same on any machine.
//!
//! `cargo bench --bench speed` runs them all; a name after `--` picks some.

mod frames;
mod music;
mod online;
mod replays;
mod tanks;
mod turns;
mod waits;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let brief = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    let mut criterion = brief.configure_from_args();
    for bench in [frames::bench, music::bench, tanks::bench, replays::bench, waits::bench, online::bench] {
        bench(&mut criterion);
    }
    criterion.final_summary();
}
