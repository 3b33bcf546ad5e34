//! A real window in a room, on loopback.

use carom::replay::file::Summary;
use carom::storage::Store;
use tempfile::TempDir;

use super::session::Session;
use crate::online::sockets::{HEADLESS, Running};

#[test]
fn a_window_joins_and_its_match_goes_on_while_it_is_minimised() {
    let (mut session, at_host) = (Session::new(), TempDir::new().unwrap());
    let mut host = Running::start(&at_host, &format!("host pong {HEADLESS} --ticks 400"));
    session.launch(&format!("join {} --bind 127.0.0.1:0 --size 640x360", host.invite()), "room");
    session.focus("room-ready").x("key Return").screen("playing").x("windowminimize --sync WINDOW");
    let result = host.result();
    session.x("windowactivate --sync WINDOW").screen("parted").close();
    let replays = Store::disk().files_in(&session.path("replays"), |_| true);
    let summary = Summary::read(&Store::disk(), &replays[0]).unwrap();
    assert_eq!(result["checksum"], format!("{:016x}", summary.checksum.unwrap()));
}
