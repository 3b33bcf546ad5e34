//! The real binary in a real window, driven through X11. `scripts/test` provides the display.

use std::fs::{self, File};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};

use carom::render::{Picture, Presented, WindowTarget};
use carom::scene::{Color, Frame, theme};
use glam::{Vec2, uvec2, vec2};
use serde_json::Value;
use tempfile::TempDir;
use wgpu::CurrentSurfaceTexture as Acquired;
use winit::platform::x11::EventLoopBuilderExtX11;

use crate::driver::read_log;
use crate::pixels::near;

/// Runs an X11 tool, and returns what it prints.
fn tool(line: &str) -> Vec<u8> {
    let mut words = line.split_whitespace();
    let output =
        Command::new(words.next().unwrap()).args(words).output().unwrap_or_else(|error| panic!("{line}: {error}"));
    output.stdout
}

fn xdotool(line: &str) -> String {
    String::from_utf8(tool(&format!("xdotool {line}"))).unwrap()
}

/// Waits for something that a busy machine may be slow to show.
#[track_caller]
fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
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
fn take_display() -> File {
    let display = std::env::var("DISPLAY").expect("this test needs a display; scripts/test starts one");
    let turn =
        File::create(format!("{}/display{}.lock", env!("CARGO_TARGET_TMPDIR"), display.replace('/', "_"))).unwrap();
    turn.lock().unwrap();
    turn
}

pub struct Session {
    process: Child,
    window: String,
    pub folder: TempDir,
    /// How many lines of the log have been waited past.
    read: usize,
    _turn: File,
}

impl Session {
    pub fn start(args: &str, env: &[(&str, &str)], first_screen: &str) -> Self {
        let (turn, folder) = (take_display(), TempDir::new().unwrap());
        tool(&format!("xkbcomp -w 0 {} {}/layout.xkb", std::env::var("DISPLAY").unwrap(), folder.path().display()));
        xdotool("mousemove 0 0");
        let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
        command.args(args.split_whitespace()).args(["--mute", "--seed", "1", "--log", "log", "--data-dir", "."]);
        let process =
            command.current_dir(&folder).env_remove("WAYLAND_DISPLAY").envs(env.iter().copied()).spawn().unwrap();
        let mut session = Self { process, window: String::new(), folder, read: 0, _turn: turn };
        session.screen(first_screen);
        let search = format!("search --onlyvisible --pid {}", session.process.id());
        session.window = eventually("the window", || xdotool(&search).lines().next().map(str::to_owned));
        xdotool(&format!("windowactivate --sync {}", session.window));
        session
    }

    #[track_caller]
    pub fn logged(&mut self, what: &str, matches: impl Fn(&Value) -> bool) -> &mut Self {
        self.read += 1 + eventually(what, || {
            let found = read_log(&self.folder.path().join("log"))[self.read..].iter().position(&matches);
            assert!(found.is_some() || self.process.try_wait().unwrap().is_none(), "it exited before {what}");
            found
        });
        self
    }

    #[track_caller]
    pub fn screen(&mut self, name: &str) -> &mut Self {
        self.logged(name, |line| line["event"] == "screen" && line["name"] == name)
    }

    pub fn x(&mut self, line: &str) -> &mut Self {
        xdotool(&line.replace("WINDOW", &self.window));
        self
    }

    /// Two numbers from the output of an xdotool query.
    fn pair(&self, query: &str, names: [&str; 2]) -> Vec2 {
        let text = xdotool(&query.replace("WINDOW", &self.window));
        let number =
            |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('=')?.parse().ok());
        Vec2::from(names.map(|name| number(name).unwrap()))
    }

    fn size(&self) -> Vec2 {
        self.pair("getwindowgeometry --shell WINDOW", ["WIDTH", "HEIGHT"])
    }

    /// Waits until the pixel at `place` of the window has `color`.
    #[track_caller]
    pub fn shows(&mut self, place: Vec2, color: Color) -> &mut Self {
        let picture = || {
            let dump = tool(&format!("xwd -silent -id {}", self.window));
            let field = |n: usize| Some(u32::from_be_bytes(dump.get(4 * n..4 * n + 4)?.try_into().unwrap()));
            let (size, row, bytes) = (uvec2(field(4)?, field(5)?), field(12)? as usize, field(11)? as usize / 8);
            let rows = dump.get((field(0)? + 12 * field(19)?) as usize..)?.chunks_exact(row);
            let pixels =
                rows.flat_map(|row| row.chunks_exact(bytes).take(size.x as usize)).map(|it| [it[2], it[1], it[0]]);
            Some(Picture { size, pixels: pixels.collect() }).filter(|_| place.cmplt(size.as_vec2()).all())
        };
        let matches = |picture: &Picture| near(picture.pixel(place.x as u32, place.y as u32), color, 40);
        eventually(&format!("{color:?} at {place}"), || picture().filter(matches));
        self
    }

    fn resident_pages(&self) -> u64 {
        fs::read_to_string(format!("/proc/{}/statm", self.process.id()))
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
        xdotool("keyup 25 keyup 116 mouseup 1");
        tool(&format!(
            "xkbcomp -w 0 {}/layout.xkb {}",
            self.folder.path().display(),
            std::env::var("DISPLAY").unwrap()
        ));
    }
}

#[test]
fn arkanoid_plays_from_the_first_question_through_full_screen_to_quit() {
    let mut session = Session::start("", &[], "display_choice");
    session.x("key Down Return").screen("home").x("key Return").screen("game_menu").x("key Return").screen("ready");
    session.x("mousemove --window WINDOW 500 400 click 1").screen("playing");
    session.x("mousemove --window WINDOW 200 400").shows(vec2(200.0, 680.0), theme::BLUE);
    session.x("click 1").logged("a launch", |line| line["event"] == "launch");
    session.logged("statistics", |line| line["event"] == "stats" && line["frames"].as_u64() > Some(0));

    let pointer =
        |session: &mut Session| session.x("mousemove_relative 3000 0").pair("getmouselocation --shell", ["X", "Y"]).x;
    let held = pointer(&mut session);
    assert!(pointer(session.x("click 3").screen("paused")) > held + 100.0, "the pointer was not held, or not freed");

    session.x("key F11");
    eventually("the full screen", || (session.size().x > 1280.0).then_some(()));
    session.x("key alt+Return");
    eventually("the window", || (session.size() == vec2(1280.0, 720.0)).then_some(()));
    tool(&format!("wmctrl -i -c {}", session.window));
    assert!(eventually("the exit", || session.process.try_wait().unwrap()).success());
    assert!(fs::read_to_string(session.folder.path().join("settings.toml")).unwrap().contains("fullscreen = false"));
}

#[test]
fn both_players_keys_work_together_on_vulkan_and_opengl_and_under_a_cyrillic_layout() {
    for (backend, layout) in [("vulkan", "us"), ("gl", "ru")] {
        let mut session = Session::start("play duel --set target=endless", &[("WGPU_BACKEND", backend)], "ready");
        // The first press from xdotool's keyboard brings its own layout, so it comes before the change.
        session.x("key Return").screen("playing");
        tool(&format!("setxkbmap {layout}"));
        // 25 is the key in W's place, and 116 is Down.
        session.x("keydown 25 keydown 116").shows(vec2(48.0, 20.0), theme::BLUE).shows(vec2(1232.0, 700.0), theme::RED);
    }
}

#[test]
fn dragging_pongs_field_moves_the_window() {
    let mut session = Session::start("play pong", &[], "ready");
    let place = |session: &Session| session.pair("getwindowgeometry --shell WINDOW", ["X", "Y"]);
    let before = place(&session);
    session.x("key Return").screen("playing").x("mousemove --window WINDOW 400 300 mousedown 1");
    eventually("the move", || (place(session.x("mousemove_relative 3 0")).x > before.x + 30.0).then_some(()));
}

#[test]
fn it_keeps_drawing_through_resizes_and_minimising_and_memory_levels_off() {
    let mut session = Session::start("play duel --set target=endless --quality very-high", &[], "ready");
    let mut resident = Vec::new();
    for _ in 0..3 {
        let sizes = (0..200).map(|n| format!("windowsize WINDOW {} {} ", 1 + n * 37 % 900, 1 + n * 53 % 600));
        session.x(&sizes.collect::<String>()).x("windowsize WINDOW 640 360").shows(vec2(320.0, 120.0), theme::PANEL);
        resident.push(session.resident_pages());
    }
    assert!(resident[2] < resident[0] * 3 / 2, "{resident:?}");
    session.x("key Return").screen("playing").x("windowminimize --sync WINDOW").x("windowactivate --sync WINDOW");
    session.screen("paused").x("key Return").screen("playing").shows(vec2(24.0, 180.0), theme::BLUE);
}

#[test]
fn with_no_adapter_the_window_gives_advice_and_exit_1() {
    let (_turn, display) = (take_display(), std::env::var("DISPLAY").unwrap());
    let env = [("DISPLAY", display.as_str()), ("WGPU_BACKEND", "metal")];
    let run = crate::commands::carom_in(&TempDir::new().unwrap(), "play pong --mute", &env);
    assert!(run.status == 1 && run.err.contains("mesa-vulkan-drivers"), "{}", run.err);
}

#[test]
fn a_frame_follows_every_outcome_of_acquiring_one_and_a_destroyed_device() {
    let _turn = take_display();
    let event_loop = winit::event_loop::EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
    #[expect(deprecated, reason = "a window is all that this needs, with no loop around it")]
    let window = Arc::new(event_loop.create_window(Default::default()).unwrap());
    let size = uvec2(window.inner_size().width, window.inner_size().height);
    let (mut target, frame) =
        (WindowTarget::new(event_loop.owned_display_handle(), window, size).unwrap(), Frame::default());
    let shown = |target: &mut WindowTarget| matches!(target.draw(&frame, || ()).unwrap(), Presented::Shown(_));
    assert!(shown(&mut target));
    for (outcome, expected) in [
        (Acquired::Timeout, Presented::Skipped),
        (Acquired::Occluded, Presented::Hidden),
        (Acquired::Outdated, Presented::Skipped),
        (Acquired::Lost, Presented::Interrupted),
        (Acquired::Validation, Presented::Interrupted),
    ] {
        assert_eq!(target.draw_acquiring(&frame, |_| outcome, || ()).unwrap(), expected);
        assert!(shown(&mut target));
    }
    let suboptimal = |surface: &wgpu::Surface<'_>| match surface.get_current_texture() {
        Acquired::Success(texture) => Acquired::Suboptimal(texture),
        other => other,
    };
    assert!(
        matches!(target.draw_acquiring(&frame, suboptimal, || ()).unwrap(), Presented::Shown(_)) && shown(&mut target)
    );
    target.gpu().unwrap().device.destroy();
    assert_eq!(target.draw(&frame, || ()).unwrap(), Presented::Interrupted);
    assert!(shown(&mut target));
    target.size = uvec2(0, 0);
    assert_eq!(target.draw(&frame, || ()).unwrap(), Presented::Hidden);
}

#[test]
fn closing_or_terminating_the_game_suspends_its_match_and_a_wheel_notch_counts_once() {
    for ending in ["wmctrl -c Carom", "kill PROCESS"] {
        let mut session = Session::start("play tanks --set level=Blank", &[], "ready");
        session.x("key Return").screen("playing").x("mousemove --window WINDOW 600 300 click 4 sleep 0.3 click 5 sleep 0.3 click 4 sleep 0.3 key Tab sleep 0.3 key r");
        session.logged("the shot", |line| line["event"] == "fired" && line["weapon"] == "shell");
        assert!(
            Command::new("sh")
                .args(["-c", &ending.replace("PROCESS", &session.process.id().to_string())])
                .status()
                .unwrap()
                .success()
        );
        assert!(eventually("the exit", || session.process.try_wait().unwrap()).success());
        let fired =
            read_log(&session.folder.path().join("log")).into_iter().find(|line| line["event"] == "fired").unwrap();
        let saves = carom::storage::files_in(&session.folder.path().join("saves"), |_| true);
        assert!(Some(crate::replays::verify(&saves[0]).unwrap().ticks().into()) >= fired["tick"].as_u64());
    }
}
