//! The fuzz targets accept their seeds. An input with which fuzzing breaks one becomes a test here.

use std::fs;
use std::io::Read;

use crate::files::fixture;

#[path = "../fuzz/targets.rs"]
mod targets;

#[test]
fn each_target_accepts_its_seed_and_refuses_noise() {
    let mut replay = Vec::new();
    flate2::read::GzDecoder::new(&fs::read(fixture("faults/bidi-crash.carom")).unwrap()[10..])
        .read_to_end(&mut replay)
        .unwrap();
    let mut tape = carom::replay::Tape::new(2);
    for _ in 0..carom::sim::ticks(3) {
        tape.push(&[carom::sim::Input::default(); 2]);
    }
    let [campaign, lbreakout, level, options, invite] =
        ["campaign-1.bricks", "lbreakout", "level-1.lvl", "settings-1.toml", "invite-1.txt"]
            .map(|name| fs::read(fixture(name)).unwrap());
    let seeds = [
        replay,
        [&[1], tape.bytes()].concat(),
        campaign,
        lbreakout,
        level,
        options,
        invite,
        b"\x00\x03\x00\x00\x01".into(),
    ];
    for ((name, target), seed) in targets::ALL.into_iter().zip(seeds) {
        assert!(target(&seed) && !target(b"\xff\xff\xff = ="), "{name}");
    }
}
