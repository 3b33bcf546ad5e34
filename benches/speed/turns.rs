//! Two pieces of work measured by turns, since a shared machine's speed drifts within seconds.

use std::time::{Duration, Instant};

use criterion::Criterion;

/// The time of one run, after another that has filled the caches.
fn warm(work: &mut impl FnMut()) -> Duration {
    work();
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Benchmarks `work`, and prints the median of its time over that of the `rival` that ran just before it.
pub fn compare(criterion: &mut Criterion, name: &str, mut work: impl FnMut(), mut rival: impl FnMut()) {
    let mut ratios = Vec::new();
    criterion.bench_function(name, |bencher| {
        bencher.iter_custom(|runs| {
            let turn = |_| {
                let (theirs, ours) = (warm(&mut rival), warm(&mut work));
                ratios.push(ours.div_duration_f64(theirs));
                ours
            };
            (0..runs).map(turn).sum()
        });
    });
    ratios.sort_by(f64::total_cmp);
    if let Some(median) = ratios.get(ratios.len() / 2) {
        println!("{name}: {median:.2} times as long\n");
    }
}
