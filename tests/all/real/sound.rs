//! A real sound server, reached through ALSA as on a desktop, whose output is recorded.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use super::session::{Process, Session, eventually};

/// A PulseAudio server in the session's folder, and a recorder on its one sink.
struct Server {
    _processes: [Process; 2],
}

impl Server {
    fn start(session: &Session) -> Self {
        let command = |program: &str| {
            let mut command = Command::new(program);
            command.envs(session.env.iter().cloned()).stderr(Stdio::null());
            command
        };
        let socket =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", session.path("pulse.sock").display());
        let flags = [
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
            "-L",
            "module-null-sink",
            "-L",
            &socket,
        ];
        let server = Process(command("pulseaudio").args(flags).spawn().expect("this test needs pulseaudio"));
        eventually("the server", || command("pactl").arg("info").output().unwrap().status.success().then_some(()));
        let mut recorder = command("parec");
        recorder.args(["--device=null.monitor", "--format=s16le", "--latency-msec=50"]);
        let recorder = Process(recorder.stdout(File::create(session.path("heard")).unwrap()).spawn().unwrap());
        Self { _processes: [recorder, server] }
    }
}

/// The loudest of the last `samples`.
fn latest_peak(session: &Session, samples: usize) -> u16 {
    let bytes = fs::read(session.path("heard")).unwrap();
    let levels = bytes.chunks_exact(2).rev().map(|pair| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs());
    levels.take(samples).max().unwrap_or(0)
}

fn peak(session: &Session) -> u16 {
    latest_peak(session, usize::MAX)
}

fn hear_the_menu(session: &mut Session) {
    eventually("a sound", || (peak(session.x("key Down sleep 0.2")) > 1000).then_some(()));
}

fn session_with_sound() -> Session {
    let mut session = Session::new();
    let home = session.folder.path().display().to_string();
    fs::write(session.path(".asoundrc"), "pcm.!default { type pulse }").unwrap();
    session.env =
        vec![("PULSE_SERVER", format!("unix:{home}/pulse.sock")), ("HOME", home.clone()), ("XDG_RUNTIME_DIR", home)];
    session.program.retain(|word| word != "--mute");
    session
}

#[test]
fn music_plays_with_no_press_stops_while_the_window_is_minimised_and_comes_back() {
    const HALF_A_SECOND: usize = 44_100;
    let mut session = session_with_sound();
    let _server = Server::start(&session);
    session.launch("--windowed", "home");
    eventually("music", || (peak(&session) > 1000).then_some(()));
    session.x("windowminimize WINDOW");
    eventually("silence", || (latest_peak(&session, HALF_A_SECOND) == 0).then_some(()));
    session.x("windowactivate WINDOW");
    eventually("music again", || (latest_peak(&session, HALF_A_SECOND) > 1000).then_some(()));
}

#[test]
fn sound_is_heard_and_is_missed_once_and_comes_back_with_nothing_on_the_terminal_but_that() {
    let mut session = session_with_sound();
    fs::write(session.path("settings.toml"), "version = 1\n[app]\nmusic_volume = 0\n").unwrap();
    let server = Server::start(&session);
    assert_eq!(peak(session.launch("--windowed", "home").x("sleep 1")), 0);
    hear_the_menu(&mut session);
    drop(server);
    assert!(session.event("notice")["text"].as_str().unwrap().starts_with("No sound device"));
    let _server = Server::start(&session);
    hear_the_menu(&mut session);

    assert_eq!(session.log().iter().filter(|line| line["event"] == "notice").count(), 1);
    assert_eq!(session.close().terminal(), "carom: No sound device. Sound will start when one is found.\n");
}
