//! The program that `scripts/fuzz` runs. `CAROM_FUZZ` names its target.
#![no_main]

mod targets;

use std::sync::LazyLock;

static TARGET: LazyLock<targets::Target> = LazyLock::new(|| {
    let wanted = std::env::var("CAROM_FUZZ").unwrap_or_default();
    targets::ALL.iter().find(|(name, _)| *name == wanted).expect("CAROM_FUZZ names a target").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TARGET(bytes);
});
