//! Swarm as `carom simulate` runs it, from the start of the process to its end.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use crate::pairs::Pairs;

const TICKS: &str = "1500";

struct Run {
    seconds: f64,
    mebibytes: f64,
    checksum: Value,
}

fn simulate(program: &str, size: u32, threads: u32, more: &[&str]) -> Run {
    let mut command = Command::new("/usr/bin/time");
    command.args(["--format", "%M", program, "simulate", "arkanoid", "--ticks", TICKS, "--set", "mode=swarm"]);
    command.args(["--set", &format!("swarm_size={size}"), "--threads", &threads.to_string()]).args(more);
    let start = Instant::now();
    let output = command.output().expect("GNU time is missing");
    let (seconds, complaint) = (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{complaint}");
    let mut result: Value = serde_json::from_slice(&output.stdout).unwrap();
    Run { seconds, mebibytes: complaint.trim().parse::<f64>().unwrap() / 1024.0, checksum: result["checksum"].take() }
}

fn ours(size: u32, threads: u32) -> Run {
    simulate(env!("CARGO_BIN_EXE_carom"), size, threads, &[])
}

fn assert_same_match(pairs: &Pairs<Run>) {
    assert!(pairs.0.iter().all(|[a, b]| a.checksum == b.checksum && !a.checksum.is_null()), "the two sides differ");
}

pub fn compare() {
    let first = std::env::var("CAROM_FIRST").expect("scripts/bench names the first release's program");
    // The first release had no hoops.
    let pairs = Pairs::run(
        || simulate(&first, 100_000, 1, &[]),
        || simulate(env!("CARGO_BIN_EXE_carom"), 100_000, 1, &["--set", "hoops=off"]),
    );
    assert_same_match(&pairs);
    pairs.print("Seconds for 100,000 balls on one thread", ["first release", "this one"], |run| run.seconds);

    for size in [100, 2000, 7000, 8000, 20_000, 100_000, 1_000_000] {
        let pairs = Pairs::run(|| ours(size, 1), || ours(size, 2));
        assert_same_match(&pairs);
        pairs.print(&format!("Seconds for {size} balls"), ["one thread", "two threads"], |run| run.seconds);
    }

    let pairs = Pairs::run(|| ours(1_000_000, 1), || ours(100_000, 1));
    pairs.print("Seconds on one thread", ["1,000,000 balls", "100,000"], |run| run.seconds);
    pairs.print("Their most memory, in MiB", ["1,000,000 balls", "100,000"], |run| run.mebibytes);
}
