//! The processor time that the real binary uses while paused. It needs a display and xdotool.

use std::fs;
use std::process::Command;
use std::sync::Once;
use std::thread::sleep;
use std::time::Duration;

use criterion::Criterion;

const WATCH: Duration = Duration::from_secs(20);

/// The time that all the threads of a process have run.
fn busy(process: u32) -> Duration {
    let of_thread = |thread: std::io::Result<fs::DirEntry>| {
        fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
    };
    Duration::from_nanos(fs::read_dir(format!("/proc/{process}/task")).unwrap().filter_map(of_thread).sum())
}

fn watch_paused() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    let mut game =
        command.args(["play", "arkanoid", "--data-dir", ".", "--log", "log"]).current_dir(&folder).spawn().unwrap();
    for (screen, key) in [("ready", Some("Return")), ("playing", Some("Escape")), ("paused", None)] {
        while !fs::read_to_string(folder.path().join("log")).is_ok_and(|log| log.contains(screen)) {
            assert!(game.try_wait().unwrap().is_none(), "Carom did not start; run this under scripts/on-display");
            sleep(Duration::from_millis(50));
        }
        sleep(Duration::from_secs(1));
        assert!(key.is_none_or(|key| Command::new("xdotool").args(["key", key]).status().unwrap().success()));
    }
    let before = busy(game.id());
    sleep(WATCH);
    println!("\nidle/paused: {:.3}% of a core", 100.0 * (busy(game.id()) - before).div_duration_f64(WATCH));
    game.kill().unwrap();
    game.wait().unwrap();
}

/// Criterion has no measure for this, so it only decides whether it runs.
pub fn bench(criterion: &mut Criterion) {
    static WATCHED: Once = Once::new();
    criterion.bench_function("idle/paused", |bencher| {
        WATCHED.call_once(watch_paused);
        bencher.iter(|| ());
    });
}
