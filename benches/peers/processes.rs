//! Whole programs: how soon they show, and what they take while they run.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::own_process;
use crate::pairs::Pairs;
use crate::programs::Program;

const WATCH: Duration = Duration::from_secs(5);
const ALSA: (&str, &str) = (".asoundrc", "pcm.!default { type pulse }");

/// PulseAudio with a sink that plays to nowhere, at a real device's pace.
struct SoundServer {
    _program: Program,
    folder: TempDir,
}

impl SoundServer {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}/sound", folder.path().display());
        let mut command = Command::new("pulseaudio");
        command.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink", "-L", &socket]);
        let program = Program::start(&mut command, &[]);
        sleep(Duration::from_secs(1));
        Self { _program: program, folder }
    }

    fn address(&self) -> String {
        format!("unix:{}/sound", self.folder.path().display())
    }

    fn assert_playing(&self) {
        let streams =
            Command::new("pactl").args(["--server", &self.address(), "list", "short", "sink-inputs"]).output();
        assert!(!streams.unwrap().stdout.is_empty(), "the program makes no sound");
    }

    fn carom(&self, args: &str) -> Program {
        let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
        command.env("PULSE_SERVER", self.address());
        command.args(args.split_whitespace()).args(["--size", "1280x720", "--data-dir", ".", "--log", "log"]);
        Program::start(&mut command, &[ALSA])
    }
}

pub fn compare_launch() {
    let sound = SoundServer::start();
    let time = |start: &dyn Fn() -> Program| {
        // The window of the one before must be gone.
        sleep(Duration::from_millis(200));
        let began = Instant::now();
        let mut program = start();
        program.await_log("home");
        began.elapsed().as_secs_f64()
    };
    let carom = || time(&|| sound.carom(""));
    let bare = || time(&|| Program::start(&mut own_process("bare"), &[]));
    // These fill the caches.
    carom();
    bare();
    Pairs::run(carom, bare).print("Seconds to the first frame", ["Carom's Home", "a bare window"], |&seconds| seconds);
}

fn play_arkanoid(sound: &SoundServer) -> Program {
    let mut carom = sound.carom("play arkanoid --quality low --set p1=expert");
    carom.await_log("ready").xdotool("sleep 0.5 key Return sleep 2");
    carom
}

pub fn compare_load() {
    let sound = SoundServer::start();
    let carom = || {
        let carom = play_arkanoid(&sound);
        let load = carom.watch(WATCH);
        sound.assert_playing();
        let log = carom.log();
        let stats: Value = serde_json::from_str(log.lines().rfind(|line| line.contains("stats")).unwrap()).unwrap();
        let [frames, ticks] = ["frames", "tick"].map(|field| stats[field].as_f64().unwrap());
        assert!(frames / (ticks * 0.016) > 57.0, "it did not keep 60 frames a second: {stats}");
        load
    };
    let peer = || {
        let mut command = Command::new("/usr/games/lbreakouthd");
        command.env("PULSE_SERVER", sound.address());
        // Its second mode is a window of 1280×720.
        let mut peer = Program::start(&mut command, &[(".lbreakouthd/lbreakouthd.conf", "mode=2\n"), ALSA]);
        peer.xdotool("sleep 3 key Return sleep 1 key Return sleep 3 keydown space sleep 0.5 keyup space");
        let load = peer.watch(WATCH);
        sound.assert_playing();
        load
    };
    let (pairs, names) = (Pairs::run(carom, peer), ["Arkanoid at Low", "lbreakouthd"]);
    pairs.print("Hundredths of a core, in play with sound", names, |load| load.processor);
    pairs.print("Memory, in MiB", names, |load| load.mebibytes);
}

pub fn measure_idle() {
    let sound = SoundServer::start();
    let mut carom = play_arkanoid(&sound);
    // A silent device is closed after 8 s.
    for (what, line, seconds) in [("Paused", "key Escape", 2), ("Minimised", "getactivewindow windowminimize", 12)] {
        carom.xdotool(line);
        sleep(Duration::from_secs(seconds));
        println!("{what}: {:.2}% of a core", carom.watch(WATCH).processor);
    }
}
