//! Whole programs, watched from outside: how soon they show, and what they take while they run.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::{median, own_process};

const WATCH: Duration = Duration::from_secs(10);

/// A program with a home folder of its own, which is ended when this is dropped.
struct Running(Child, TempDir);

impl Running {
    fn start(command: &mut Command, files: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        for (name, text) in files {
            fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
            fs::write(home.path().join(name), text).unwrap();
        }
        Self(
            command
                .current_dir(&home)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("a program is missing"),
            home,
        )
    }

    fn carom(args: &str) -> Self {
        Self::start(
            Command::new(env!("CARGO_BIN_EXE_carom")).args(args.split_whitespace()).args([
                "--windowed",
                "--data-dir",
                ".",
                "--log",
                "log",
            ]),
            &[],
        )
    }

    fn log(&self) -> String {
        fs::read_to_string(self.1.path().join("log")).unwrap_or_default()
    }

    fn await_log(&mut self, word: &str) -> &mut Self {
        loop {
            let ended = self.0.try_wait().unwrap().is_some();
            if self.log().contains(word) {
                return self;
            }
            assert!(!ended, "it did not start; run this under scripts/on-display");
            sleep(Duration::from_millis(1));
        }
    }

    fn xdotool(&mut self, line: &str) -> &mut Self {
        sleep(Duration::from_secs(1));
        assert!(Command::new("xdotool").args(line.split_whitespace()).status().unwrap().success());
        self
    }

    /// The time that all its threads have run.
    fn busy(&self) -> Duration {
        let of_thread = |thread: std::io::Result<fs::DirEntry>| {
            fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        };
        Duration::from_nanos(fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().filter_map(of_thread).sum())
    }

    fn watch(&mut self, what: &str) -> &mut Self {
        sleep(Duration::from_secs(6));
        let before = self.busy();
        sleep(WATCH);
        let share = 100.0 * (self.busy() - before).div_duration_f64(WATCH);
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let resident: u64 = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok())
            .unwrap();
        println!("{what}: {share:.2}% of a core, {} MiB", resident / 1024);
        self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn compare_launch() {
    let time = |start: &dyn Fn() -> Running| {
        let began = Instant::now();
        let mut running = start();
        running.await_log("home");
        began.elapsed().as_secs_f64()
    };
    let rounds: Vec<_> = (0..9)
        .map(|_| [time(&|| Running::carom("")), time(&|| Running::start(&mut own_process("bare"), &[]))])
        .collect();
    let [ours, bare] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()));
    println!("launch: Carom {ours:.3} s, a bare window {bare:.3} s: {:.2} times as long", ours / bare);
}

pub fn compare_load() {
    let mut carom = Running::carom("play arkanoid --quality low --set p1=expert");
    carom.await_log("ready").xdotool("key Return").watch("Carom, Arkanoid at Low");
    println!("  its last statistics: {}", carom.log().lines().rfind(|line| line.contains("stats")).unwrap());
    carom
        .xdotool("key Escape")
        .watch("Carom, paused")
        .xdotool("key Escape")
        .xdotool("getactivewindow windowminimize")
        .watch("Carom, minimised");
    drop(carom);
    Running::carom("--quality low").await_log("home").watch("Carom, at home");

    let mut command = Command::new("/usr/games/lbreakouthd");
    command.env("HOME", ".").env("SDL_AUDIODRIVER", "dummy");
    // Its second mode is a window of 1280×720.
    let mut peer = Running::start(&mut command, &[(".lbreakouthd/lbreakouthd.conf", "mode=2\n")]);
    peer.watch("lbreakouthd, in its menu");
    peer.xdotool("key Return sleep 1 key Return sleep 3 keydown space sleep 1 keyup space")
        .watch("lbreakouthd, in play");
}
