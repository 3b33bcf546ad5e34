//! What the busiest music costs, mixed as it is for a device.

#[path = "../../tests/all/tape.rs"]
#[expect(dead_code, reason = "the rest of it is for the tests")]
mod tape;

use carom::audio::SAMPLE_RATE;
use carom::audio::music::pieces;
use carom::scene::{Music, Soundtrack};
use criterion::Criterion;

/// Each times one second, so 10 ms is 1% of a core.
pub fn bench(criterion: &mut Criterion) {
    for score in pieces() {
        let (mut tape, music) = (tape::Tape::new(SAMPLE_RATE), Music { piece: score.name, layers: Music::MOST_LAYERS });
        tape.mixer.follow(Soundtrack { music, is_hushed: false, volume: 1.0 });
        criterion.bench_function(&format!("music/{}", score.name), |bencher| bencher.iter(|| tape.record(1.0)));
    }
}
