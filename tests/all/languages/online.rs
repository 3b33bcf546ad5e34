//! The screens of playing with friends.

use carom::input::{Key, PadControl};
use carom::online::link::memory::Conditions;
use tempfile::TempDir;

use super::in_each_language;
use crate::online::party::Party;

/// The names of the players, and the two ends of an invite.
fn own(party: &Party) -> Vec<String> {
    let invite = &party.clipboard;
    ["Ana", "Ben", "ANA", "BEN", "carom1", &invite[7..19], &invite[invite.len() - 8..]].map(String::from).into()
}

#[test]
fn finding_a_room() {
    in_each_language(|| {
        let mut party = Party::hosting("pong");
        let guest = party.start("Ben", TempDir::new().unwrap(), Conditions::default());
        party.apps[guest].enter("friends").read_rows(&["Ben"]).enter("relay").read_rows(&[]).tap(Key::Escape);
        party.apps[guest].enter("join-room").write("7").read_rows(&["Ctrl"]).tap(Key::Escape);
        party.apps[0].enter("room-settings").read_rows(&[]).enter("room-listed");
        party.pass(500).apps[guest].read_rows(&["Ana", "Ben"]).enter("nearby-room");
        party.until("room", guest).apps[0].app.quit();
        party.until("parted", guest).apps[guest].read_rows(&[]);
    });
}

#[test]
fn the_room_of_every_game_and_a_match_in_it() {
    in_each_language(|| {
        let mut party = Party::hosting("pong");
        party.join("Ben", Conditions::default());
        let own = own(&party);
        let own: &[&str] = &own.iter().map(String::as_str).collect::<Vec<_>>();
        for _ in 0..5 {
            party.apps[0].seek("room-game").tap(Key::ArrowRight);
            for app in &mut party.pass(2500).apps {
                app.read_rows(own).enter("room-rules").read_rows(own).tap(Key::Escape);
            }
        }
        for app in &mut party.apps {
            app.enter("room-people").read_rows(own).tap(Key::Escape).enter("room-say").read_rows(own).tap(Key::Escape);
            app.enter("leave-room").read_rows(own).tap(Key::Escape);
        }
        party.apps[0].enter("room-seat").read_rows(own).tap(Key::Escape);
        for app in &mut party.play(2).apps {
            app.assert_translated(own).tap(Key::Escape).read_rows(own).tap(Key::Escape);
            app.tap(Key::KeyT).assert_translated(own).tap(Key::Escape).pad_tap(0, PadControl::Select).tap(Key::Escape);
        }
        party.until("results", 1).apps[1].read_rows(own);
    });
}
