//! The window: its size, place and state, and what becomes of its frames.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Arc;

use super::session::{Process, Session, eventually, take_display, tool};
use crate::files::fixture;
use carom::render::{Presented, WindowTarget};
use carom::scene::{Frame, theme};
use glam::{uvec2, vec2};
use wgpu::CurrentSurfaceTexture as Acquired;
use winit::platform::x11::EventLoopBuilderExtX11;
use x11rb::protocol::screensaver::{ConnectionExt, State};

impl Session {
    fn resident_pages(&mut self) -> u64 {
        let figures = fs::read_to_string(format!("/proc/{}/statm", self.child().id())).unwrap();
        figures.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// Has the window manager change the window's state.
    fn manage(&mut self, change: &str) -> &mut Self {
        tool(&format!("wmctrl -i -r {} -b {change}", self.window));
        self
    }

    #[track_caller]
    fn stores(&mut self, line: &str) -> &mut Self {
        eventually(line, || fs::read_to_string(self.path("settings.toml")).unwrap().contains(line).then_some(()));
        self
    }
}

#[test]
fn arkanoid_plays_from_the_first_question_through_full_screen_to_quit() {
    let mut session = Session::start("", &[], "display_choice");
    session.x("key Down Return").screen("home").x("key Return").screen("game_menu").x("key Return").screen("ready");
    session.x("mousemove --window WINDOW 500 400 click 1").screen("playing");
    session.x("mousemove --window WINDOW 200 400").shows(vec2(200.0, 680.0), theme::BLUE);
    session.x("click 1").event("launch");
    session.next("statistics", |line| line["event"] == "stats" && line["frames"].as_u64() > Some(0));

    let pointer =
        |session: &mut Session| session.x("mousemove_relative 3000 0").pair("getmouselocation --shell", ["X", "Y"]).x;
    let held = pointer(&mut session);
    assert!(pointer(session.x("click 3").screen("paused")) > held + 100.0, "the pointer was not held, or not freed");

    session.x("key F11");
    eventually("the full screen", || (session.size().x > 1280.0).then_some(()));
    session.x("key alt+Return");
    eventually("the window", || (session.size() == vec2(1280.0, 720.0)).then_some(()));
    session.close().stores("fullscreen = false");
}

#[test]
fn full_screen_keeps_in_step_with_the_window_manager() {
    let (window, screen) = (vec2(1280.0, 720.0), vec2(1920.0, 1080.0));
    let mut session = Session::start("--windowed", &[], "home");
    let place = session.place();
    session.manage("add,fullscreen").becomes(screen).stores("fullscreen = true").x("key F11").becomes(window);
    assert_eq!(session.place(), place);
    session
        .x("key F11")
        .becomes(screen)
        .x("sleep 1")
        .manage("remove,fullscreen")
        .becomes(window)
        .stores("fullscreen = false");
    session.x("key F11").becomes(screen).close().launch("", "home").becomes(screen).x("key F11").becomes(window);
}

#[test]
fn the_size_the_place_and_being_maximised_are_remembered_but_not_a_size_for_one_run() {
    let small = vec2(800.0, 500.0);
    let mut session = Session::start("--windowed", &[], "home");
    let place =
        session.x("windowmove --sync WINDOW 200 150 windowsize WINDOW 800 500").becomes(small).x("sleep 0.5").place();
    session.close().launch("--size 640x360", "home").close().launch("--windowed", "home");
    assert_eq!((session.size(), session.place()), (small, place));

    session.x("sleep 1").manage("add,maximized_vert,maximized_horz");
    let large = eventually("the whole screen", || Some(session.size()).filter(|size| size.x == 1920.0));
    session.x("sleep 0.5").close().launch("--windowed", "home").becomes(large);
    session.manage("remove,maximized_vert,maximized_horz").becomes(small);
    session.x("windowsize WINDOW 300 200").becomes(vec2(640.0, 360.0));
}

#[test]
fn the_first_window_fits_a_small_screen() {
    // At this scale the screen is 1024 by 576, which leaves 480 lines for the window's inside.
    let size = Session::start("--windowed", &[("WINIT_X11_SCALE_FACTOR", "1.875")], "home").size();
    assert!(size.abs_diff_eq(vec2(1600.0, 900.0), 1.0), "{size}");
}

#[test]
fn the_screen_stays_on_during_a_match_and_may_blank_when_it_is_paused() {
    let (server, screen) = x11rb::connect(None).unwrap();
    let root = x11rb::connection::Connection::setup(&server).roots[screen].root;
    let is_blank = || server.screensaver_query_info(root).unwrap().reply().unwrap().state == u8::from(State::ON);
    let mut session = Session::new();
    // A desktop is asked over its session bus.
    let bus = format!("unix:path={}", session.path("bus").display());
    let spawn = |command: &mut Command| Process(command.stdout(Stdio::piped()).spawn().expect("this test needs dbus"));
    let _daemon = spawn(Command::new("dbus-daemon").args(["--session", "--nofork", "--address", &bus]));
    eventually("the bus", || session.path("bus").exists().then_some(()));
    let mut monitor = spawn(Command::new("timeout").args(["90", "dbus-monitor", "--address", &bus]));
    let mut calls = BufReader::new(monitor.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(calls.any(|line| line.contains("NameLost")));
    session.env.push(("DBUS_SESSION_BUS_ADDRESS", bus));

    session.launch("play duel --set target=endless", "ready").x("key Return").screen("playing");
    assert!(calls.any(|line| line.ends_with("interface=org.freedesktop.ScreenSaver; member=Inhibit")));
    tool("xset s 1");
    session.x("sleep 2.5");
    let blank_in_play = is_blank();
    session.x("key Escape").screen("paused");
    eventually("the blanking", || is_blank().then_some(()));
    tool("xset s off s reset");
    assert!(!blank_in_play);
}

#[test]
fn dragging_pongs_field_moves_the_window() {
    let mut session = Session::start("play pong", &[], "ready");
    let before = session.place();
    session.x("key Return").screen("playing").x("mousemove --window WINDOW 400 300 mousedown 1");
    eventually("the move", || (session.x("mousemove_relative 3 0").place().x > before.x + 30.0).then_some(()));
}

#[test]
fn it_keeps_drawing_through_resizes_and_minimising_and_memory_levels_off() {
    let mut session =
        Session::start("play duel --set target=endless --quality very-high --size 1280x720", &[], "ready");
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
fn a_frame_follows_every_outcome_of_acquiring_one_and_a_destroyed_device() {
    let _turn = take_display();
    let event_loop = winit::event_loop::EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
    #[expect(deprecated, reason = "a window is all that this needs, with no loop around it")]
    let window = Arc::new(event_loop.create_window(Default::default()).unwrap());
    let size = uvec2(window.inner_size().width, window.inner_size().height);
    let (mut target, frame) = (
        pollster::block_on(WindowTarget::open(event_loop.owned_display_handle(), window, size)).unwrap(),
        Frame::default(),
    );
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
        session.next("the shot", |line| line["event"] == "fired" && line["weapon"] == "shell");
        assert!(
            Command::new("sh")
                .args(["-c", &ending.replace("PROCESS", &session.child().id().to_string())])
                .status()
                .unwrap()
                .success()
        );
        assert!(session.exit().success());
        let fired = session.log().into_iter().find(|line| line["event"] == "fired").unwrap();
        let saves = carom::storage::Store::disk().files_in(&session.folder.path().join("saves"), |_| true);
        assert!(Some(crate::replays::verify(&saves[0]).unwrap().ticks().into()) >= fired["tick"].as_u64());
    }
}

#[test]
fn a_replay_that_the_window_opens_with_plays_by_itself() {
    let mut session = Session::new();
    std::fs::copy(crate::files::fixture("rules-1/tanks-heavy.carom"), session.path("a.carom")).unwrap();
    // The knob comes to the end of the timeline.
    session.launch("replay a.carom --size 1280x720", "replay").shows(vec2(1200.0, 656.0), carom::scene::Color::WHITE);
}

#[test]
fn a_file_in_place_of_a_command_is_opened() {
    let mut session = Session::new();
    session.launch(&format!("{} --windowed", fixture("replays-1/pong.carom").display()), "replay").close();
    session.launch(&format!("{} --windowed", fixture("level-1.lvl").display()), "game_menu");
    assert_eq!(fs::read_dir(session.path("levels")).unwrap().count(), 2);
}
