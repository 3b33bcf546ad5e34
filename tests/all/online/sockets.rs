//! The real binary over real sockets, all of them on loopback.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use carom::online::Invite;
use serde_json::Value;
use tempfile::TempDir;

use crate::commands::{carom, carom_in};
use crate::driver::read_log;

pub const HEADLESS: &str = "--headless --bind 127.0.0.1:0 --log log";

/// A process that ends with the test.
pub struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub fn start(folder: &TempDir, args: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
        command.current_dir(folder).env("CAROM_DATA_DIR", folder.path()).args(args.split_whitespace());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn line(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().expect("it printed no more").unwrap()).unwrap()
    }

    pub fn invite(&mut self) -> String {
        let line = self.line();
        assert_eq!(line["event"], "invite");
        line["invite"].as_str().unwrap().into()
    }

    pub fn result(mut self) -> Value {
        let line = self.line();
        assert!(self.child.wait().unwrap().success());
        line
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn folders<const N: usize>() -> [TempDir; N] {
    [(); N].map(|()| TempDir::new().unwrap())
}

fn seats_that(event: &str, folder: &TempDir) -> Vec<Value> {
    read_log(&folder.path().join("log"))
        .into_iter()
        .filter(|line| line["event"] == event)
        .map(|line| line["seat"].clone())
        .collect()
}

#[track_caller]
fn await_event(event: &str, count: usize, folder: &TempDir) {
    let start = Instant::now();
    while seats_that(event, folder).len() < count {
        assert!(start.elapsed() < Duration::from_secs(90), "no {event}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

#[test]
fn a_host_a_watcher_and_a_guest_that_is_killed_and_comes_back_print_one_result() {
    let [at_host, at_guest, at_watcher] = folders();
    let mut host = Running::start(&at_host, &format!("host pong {HEADLESS} --ticks 700 --as easy --record m.carom"));
    let invite = host.invite();
    let watcher = Running::start(&at_watcher, &format!("join {invite} {HEADLESS} --watch"));
    await_event("joined", 2, &at_host);
    let guest = Running::start(&at_guest, &format!("join {invite} {HEADLESS} --name Ben"));
    await_event("serve", 1, &at_guest);
    drop(guest);
    let guest = Running::start(&at_guest, &format!("join {} {} {HEADLESS}", &invite[..30], &invite[30..]));

    let result = host.result();
    assert_eq!((&result["game"], &result["ticks"]), (&"pong".into(), &700.into()));
    assert!(guest.result() == result && watcher.result() == result);
    assert_eq!(seats_that("joined", &at_host), [1.into(), Value::Null, 2.into(), 2.into()]);
    assert_eq!(seats_that("left", &at_host)[0], 2);
    assert_eq!(carom_in(&at_host, "replay m.carom --verify", &[]).lines(), [result]);
}

#[test]
fn tanks_is_played_through_a_relay_alone_and_then_hosted_on_from_a_guests_replay() {
    let [at_relay, at_host, at_guest] = folders();
    let mut server = Running::start(&at_relay, "serve --bind 127.0.0.1:0");
    let serving = server.line();
    let relay = serving["relay"].as_str().unwrap();
    assert!(serving["event"] == "serving" && relay.starts_with("http://127.0.0.1:"));
    let mut host =
        Running::start(&at_host, &format!("host tanks --set players=3 {HEADLESS} --ticks 150 --relay {relay}"));
    let mut invite: Invite = host.invite().parse().unwrap();
    invite.address.sockets.clear();
    let guest =
        Running::start(&at_guest, &format!("join {invite} {HEADLESS} --relay {relay} --name Ben --record m.carom"));
    assert_eq!(guest.result(), host.result());

    let mut next = Running::start(&at_guest, &format!("host tanks --from m.carom --name Ben {HEADLESS} --ticks 250"));
    let former_host = Running::start(&at_host, &format!("join {} {HEADLESS}", next.invite()));
    let result = former_host.result();
    assert!(result["ticks"] == 250 && next.result() == result);
    assert_eq!(seats_that("joined", &at_guest), [2, 1]);
}

#[test]
fn a_wrong_call_opens_no_room_and_a_refusal_is_a_failure_with_advice() {
    for (args, told) in [
        ("host arkanoid --set mode=classic", "not a match that a room can play"),
        ("host survival --set p2=computer", "not a match that a room can play"),
        ("host survival --set difficulty=ninja", "one player only"),
        ("host tanks --set mission=1", "not a match that a room can play"),
        ("host pong --relay relay.invalid", "not a relay's address"),
        ("host pong --as human", "easy, medium"),
        ("join carom1-abc", "cut short"),
    ] {
        let run = carom(&format!("{args} {HEADLESS} --ticks 1"));
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(told), "{args}: {}", run.err);
    }
    let [at_host] = folders();
    let mut host = Running::start(&at_host, &format!("host pong {HEADLESS}"));
    let mut invite: Invite = host.invite().parse().unwrap();
    invite.secret = [0; 16];
    for (args, told) in [
        (format!("join {invite} {HEADLESS}"), "Ask the host for the new one"),
        (format!("host pong --headless --bind {}", invite.address.sockets[0]), "could not use the network"),
    ] {
        let run = carom(&args);
        assert!(run.status == 1 && run.err.contains(told), "{args}: {}", run.err);
    }
}
