//! `carom serve --web`, and the link that a host shows to phones.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use carom::online::Invite;
use carom::online::link::memory::Conditions;
use serde_json::Value;
use tempfile::TempDir;

use crate::online::party::Party;
use crate::touch::{PAGE, browser};

struct Server(Child, String);

impl Server {
    /// The status and the body. The path is sent as it is, which no client library would do.
    fn get(&self, path: &str) -> (String, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.1).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: carom\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].into(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn it_serves_its_folder_and_nothing_outside_it() {
    let outer = TempDir::new().unwrap();
    let site = outer.path().join("web");
    fs::create_dir_all(site.join("v-1")).unwrap();
    let files = [
        ("secret", "no"),
        ("web-secret", "no"),
        ("web/.hidden", "no"),
        ("web/index.html", "page"),
        ("web/v-1/a b.js", "code"),
    ];
    for (name, text) in files {
        fs::write(outer.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    for (target, link) in [("../secret", "link"), ("..", "up")] {
        std::os::unix::fs::symlink(target, site.join(link)).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command.args(["serve", "--bind", "127.0.0.1:0", "--web"]).arg(&site).stdout(Stdio::piped());
    let mut server = Server(command.spawn().unwrap(), String::new());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let serving: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(serving["page"], format!("{}/", serving["relay"].as_str().unwrap()));
    server.1 = serving["relay"].as_str().unwrap().replace("http://", "");

    for (path, body) in [("/", "page"), ("/?play=pong", "page"), ("/v-1/a%20b.js", "code"), ("/relay.txt", "/\n")] {
        assert_eq!(server.get(path), ("200".into(), body.into()), "{path}");
    }
    let absolute = format!("/{}", outer.path().join("secret").display());
    let ways_out = [
        "/../secret",
        "/%2e%2e/secret",
        "/..%2fsecret",
        "/v-1/../../web-secret",
        "/..%5csecret",
        "/link",
        "/up/secret",
    ];
    for path in ways_out.into_iter().chain([&*absolute, "/.hidden", "/v-1", "/%00", "/%ff"]) {
        assert_eq!(server.get(path), ("404".into(), String::new()), "{path}");
    }
}

#[test]
fn a_folder_that_is_not_the_browser_build_is_refused() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    let output = command.args(["serve", "--bind", "127.0.0.1:0", "--web"]).arg(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("is not the browser build: it has no index.html"));
}

#[test]
fn a_desktops_link_for_phones_is_to_its_own_page_and_relay_and_has_the_rooms_secret() {
    let mut party = Party::hosting("pong");
    let own: Invite = party.clipboard.parse().unwrap();
    party.apps[0].enter("phones");
    party.pass(100).apps[0].enter("phones-copy");
    let (page, invite) = party.pass(20).clipboard.split_once('#').unwrap();
    let invite: Invite = invite.parse().unwrap();
    assert_eq!((invite.address.relay.unwrap().as_str(), invite.secret), (page, own.secret));
}

#[test]
fn a_browsers_invite_is_a_link_that_a_desktop_joins_by() {
    let mut party = Party::hosting("pong");
    party.apps[0].app.profile.venue = browser();
    party.apps[0].enter("copy-invite");
    assert!(party.pass(20).clipboard.starts_with(&format!("{PAGE}#carom1-")));
    let guest = party.join("Ben", Conditions::default());
    party.apps[guest].expect("room");
}
