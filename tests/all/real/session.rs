//! Starts the game, works it through X11, and follows its log.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::driver::read_log;
use crate::pixels::near;
use carom::render::Picture;
use carom::scene::Color;
use glam::{Vec2, uvec2};
use serde_json::Value;
use tempfile::TempDir;

/// Runs an X11 tool, and returns what it prints.
pub fn tool(line: &str) -> Vec<u8> {
    let mut words = line.split_whitespace();
    let output =
        Command::new(words.next().unwrap()).args(words).output().unwrap_or_else(|error| panic!("{line}: {error}"));
    output.stdout
}

pub fn xdotool(line: &str) -> String {
    String::from_utf8(tool(&format!("xdotool {line}"))).unwrap()
}

/// Waits for something that a busy machine may be slow to show.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// There is one keyboard and one focus, so these tests take turns.
pub fn take_display() -> File {
    let display = std::env::var("DISPLAY").expect("this test needs a display; scripts/test starts one");
    let turn =
        File::create(format!("{}/display{}.lock", env!("CARGO_TARGET_TMPDIR"), display.replace('/', "_"))).unwrap();
    turn.lock().unwrap();
    turn
}

/// Compiles one of the programs in `tests/rigs`.
pub fn build_rig(name: &str, kind: &str, out: &Path) {
    let source = format!("{}/tests/rigs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    // A library stays loaded, or the real one that it has loaded would answer to its name from then on.
    let flags = ["--edition", "2024", "--crate-type", kind, "-Clink-arg=-Wl,-z,nodelete", &source, "-o"];
    assert!(Command::new("rustc").args(flags).arg(out).status().unwrap().success(), "{name} did not build");
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A turn at the display, and a data folder, in which the game can be run more than once.
pub struct Session {
    process: Option<Process>,
    pub window: String,
    pub folder: TempDir,
    /// The words that start the game.
    pub program: Vec<String>,
    pub env: Vec<(&'static str, String)>,
    /// How many lines of the log have been waited past.
    read: usize,
    _turn: File,
}

impl Session {
    pub fn new() -> Self {
        let (turn, folder) = (take_display(), TempDir::new().unwrap());
        // The first press from xdotool's keyboard brings its own layout, so it comes before any change.
        xdotool("mousemove 0 0 key Shift_L");
        let program = vec![env!("CARGO_BIN_EXE_carom").into(), "--mute".into()];
        Self { process: None, window: String::new(), folder, program, env: Vec::new(), read: 0, _turn: turn }
    }

    pub fn start(args: &str, env: &[(&'static str, &str)], first_screen: &str) -> Self {
        let mut session = Self::new();
        session.env.extend(env.iter().map(|&(name, value)| (name, value.into())));
        session.launch(args, first_screen);
        session
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The game, in the data folder.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program[0]);
        command.args(&self.program[1..]).current_dir(&self.folder).env("CAROM_DATA_DIR", ".");
        command.env_remove("WAYLAND_DISPLAY").env_remove("WGPU_BACKEND").envs(self.env.iter().cloned());
        command
    }

    pub fn spawn(&mut self, args: &str) -> &mut Self {
        self.process = None;
        self.read = 0;
        fs::write(self.path("log"), "").unwrap();
        let mut command = self.command();
        command.args(args.split_whitespace()).args(["--seed", "1", "--log", "log"]);
        self.process = Some(Process(command.stderr(File::create(self.path("terminal")).unwrap()).spawn().unwrap()));
        self
    }

    #[track_caller]
    pub fn launch(&mut self, args: &str, first_screen: &str) -> &mut Self {
        self.spawn(args).screen(first_screen);
        self.window = eventually("the window", || {
            xdotool("search --onlyvisible --name ^Carom$").lines().next().map(str::to_owned)
        });
        self.x("windowactivate --sync WINDOW")
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.process.as_mut().unwrap().0
    }

    /// What the game has printed.
    pub fn terminal(&self) -> String {
        fs::read_to_string(self.path("terminal")).unwrap_or_default()
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        eventually("the exit", || self.child().try_wait().unwrap())
    }

    #[track_caller]
    pub fn close(&mut self) -> &mut Self {
        tool(&format!("wmctrl -i -c {}", self.window));
        assert!(self.exit().success());
        self
    }

    pub fn log(&self) -> Vec<Value> {
        read_log(&self.path("log"))
    }

    /// Waits for the next line of the log that `matches`, and returns it.
    #[track_caller]
    pub fn next(&mut self, what: &str, matches: impl Fn(&Value) -> bool) -> Value {
        self.read += 1 + eventually(what, || {
            let has_exited = self.child().try_wait().unwrap().is_some();
            let found = self.log()[self.read..].iter().position(&matches);
            assert!(found.is_some() || !has_exited, "it exited before {what}");
            found
        });
        self.log().swap_remove(self.read - 1)
    }

    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        self.next(name, |line| line["event"] == name)
    }

    #[track_caller]
    pub fn screen(&mut self, name: &str) -> &mut Self {
        self.next(name, |line| line["event"] == "screen" && line["name"] == name);
        self
    }

    /// Checks which row is the next to get the focus.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        assert_eq!(self.event("focus")["label"], label);
        self
    }

    pub fn x(&mut self, line: &str) -> &mut Self {
        xdotool(&line.replace("WINDOW", &self.window));
        self
    }

    /// Two numbers from the output of an xdotool query.
    pub fn pair(&self, query: &str, names: [&str; 2]) -> Vec2 {
        let text = xdotool(&query.replace("WINDOW", &self.window));
        let number =
            |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('=')?.parse().ok());
        Vec2::from(names.map(|name| number(name).unwrap()))
    }

    pub fn size(&self) -> Vec2 {
        self.pair("getwindowgeometry --shell WINDOW", ["WIDTH", "HEIGHT"])
    }

    pub fn place(&self) -> Vec2 {
        self.pair("getwindowgeometry --shell WINDOW", ["X", "Y"])
    }

    #[track_caller]
    pub fn becomes(&mut self, size: Vec2) -> &mut Self {
        eventually(&format!("a size of {size}"), || (self.size() == size).then_some(()));
        self
    }

    pub fn picture(&self) -> Option<Picture> {
        let dump = tool(&format!("xwd -silent -id {}", self.window));
        let field = |n: usize| Some(u32::from_be_bytes(dump.get(4 * n..4 * n + 4)?.try_into().unwrap()));
        let (size, row, bytes) = (uvec2(field(4)?, field(5)?), field(12)? as usize, field(11)? as usize / 8);
        let rows = dump.get((field(0)? + 12 * field(19)?) as usize..)?.chunks_exact(row);
        let pixels = rows.flat_map(|row| row.chunks_exact(bytes).take(size.x as usize)).map(|it| [it[2], it[1], it[0]]);
        Some(Picture { size, pixels: pixels.collect() })
    }

    /// Waits until the pixel at `place` of the window has `color`.
    #[track_caller]
    pub fn shows(&mut self, place: Vec2, color: Color) -> &mut Self {
        let matches = |picture: &Picture| {
            place.cmplt(picture.size.as_vec2()).all() && near(picture.pixel(place.x as u32, place.y as u32), color, 40)
        };
        eventually(&format!("{color:?} at {place}"), || self.picture().filter(matches));
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.process = None;
        if std::thread::panicking() {
            let log = self.log();
            eprintln!(
                "It printed: {}\nIts log ends: {}",
                self.terminal(),
                Value::from(&log[log.len().saturating_sub(8)..])
            );
        }
        xdotool("keyup 25 keyup 116 mouseup 1");
        Command::new("setxkbmap").args(["us", "-option", ""]).status().unwrap();
    }
}
