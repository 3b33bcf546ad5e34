//! Rooms as players meet them, through the app.

use carom::input::{Event, Key, PadControl};
use carom::online::link::Relay;
use carom::replay::file::Summary;
use carom::storage::Store;
use glam::vec2;
use tempfile::TempDir;

use super::party::Party;
use super::rig::{line, ms};
use crate::driver::Driver;

fn two(game: &str) -> Party {
    let mut party = Party::hosting(game);
    party.join("Ben", line(150, 0, 0.0));
    party
}

fn replays(driver: &mut Driver) -> Vec<Summary> {
    driver.wait().files("replays").iter().map(|path| Summary::read(&Store::disk(), path).unwrap()).collect()
}

#[test]
fn two_friends_go_from_home_to_the_results_and_a_rematch_with_nothing_but_the_invite() {
    let mut party = two("duel");
    party.pass(2500);
    for app in &mut party.apps {
        app.assert_legible();
        assert!(
            ["Ana's room", "Ben", " ms", "Not yet", "Duel"].iter().all(|part| app.shows(part)),
            "{:?}",
            app.texts()
        );
        let joined: Vec<_> = app.events("joined").iter().map(|line| line["seat"].as_u64().unwrap()).collect();
        assert_eq!(joined, [1, 2]);
    }
    party.play(2).apps[1].key(Key::ArrowUp, true);
    party.until("results", 0).until("results", 1);
    assert!(party.apps.iter().all(|app| app.shows("Ben wins")), "{:?}", party.apps[0].texts());
    assert!(party.apps[1].shows("Congratulations") && !party.apps[0].shows("Congratulations"));
    assert_eq!(party.apps[0].events("point"), party.apps[1].events("point"));
    let [hosts, guests] = [0, 1].map(|app| replays(&mut party.apps[app]).remove(0));
    assert!(hosts.finished && hosts.checksum == guests.checksum);

    party.apps[1].choose("Rematch").expect("room");
    assert!(party.pass(400).apps[0].shows("Ben is ready for another"));
    party.apps[0].choose("Rematch");
    party.until("playing", 1);
}

#[test]
fn a_guests_paddle_answers_in_the_next_tick_to_either_set_of_keys_or_to_any_pad() {
    let mut party = two("pong");
    party.play(2);
    let presses: [fn(&mut Driver, bool); 3] = [
        |app, down| _ = app.key(Key::KeyS, down),
        |app, down| _ = app.key(Key::ArrowDown, down),
        |app, down| _ = app.pad(0, PadControl::DpadDown, down.into()),
    ];
    for press in presses {
        let before = party.apps[1].paddles();
        press(&mut party.apps[1], true);
        party.pass(48);
        assert!(party.apps[1].paddles()[1] >= before[1] + 7.0 && party.apps[1].paddles()[0] == before[0]);
        assert_eq!(party.apps[0].paddles()[1].round(), before[1].round());
        press(&mut party.apps[1], false);
        party.pass(800);
        assert_eq!(party.apps[0].paddles().map(f32::round), party.apps[1].paddles().map(f32::round));
    }
}

#[test]
fn a_guest_can_choose_to_steer_with_the_mouse() {
    let mut party = two("pong");
    party.apps[1].choose("Rules").focus("Your controls").tap(Key::ArrowRight).tap(Key::Escape);
    party.play(2).apps[1].send(Event::Pointer(vec2(900.0, 200.0)));
    assert_eq!(party.pass(1500).apps[0].paddles().map(f32::round), [360.0, 200.0]);
}

#[test]
fn neither_a_lost_focus_nor_a_menu_pauses_anybody_and_a_menu_keeps_the_keys() {
    let mut party = two("pong");
    party.play(2).apps[0].send(Event::FocusLost).expect("playing");
    party.apps[1].tap(Key::Escape).expect("room_menu").choose("Settings").key(Key::ArrowDown, true);
    party.pass(10_000);
    assert!(party.apps.iter().all(|app| !app.events("point").is_empty()) && !party.apps[0].shows("stands in"));
    assert_eq!(party.apps[0].paddles(), [360.0; 2]);
}

#[test]
fn two_people_at_one_machine_each_have_their_own_keys() {
    let mut party = Party::hosting("pong");
    party.apps[0].choose("Open seat").choose("Add a player here");
    let watcher = party.join("Ben", line(50, 0, 0.0));
    party.play(1).apps[0].key(Key::KeyW, true).key(Key::ArrowDown, true);
    party.pass(2000);
    assert!(party.apps[watcher].paddles() == [60.0, 660.0] && party.apps[watcher].shows("Watching"));
}

#[test]
fn everyone_sees_a_guest_aim_and_keys_pressed_out_of_turn_do_nothing() {
    let mut party = Party::hosting("tanks");
    party.apps[0].choose("Rules").seek("tanks-preset").tap(Key::ArrowRight).tap(Key::Escape);
    party.apps[0].seek("tanks-players").tap(Key::ArrowLeft).tap(Key::ArrowLeft);
    party.join("Ben", line(150, 0, 0.0));
    party.play(2).apps[1].tap(Key::Enter);
    party.pass(500).apps[0].tap(Key::Enter);
    party.pass(9000);
    assert!(party.apps[0].shows("135°"), "{:?}", party.apps[0].texts());
    for _ in 0..3 {
        party.apps[1].tap(Key::ArrowLeft);
        party.pass(48);
    }
    assert!(party.apps[1].shows("138°"), "{:?}", party.apps[1].texts());
    assert!(party.pass(500).apps[0].shows("138°"));
    assert_eq!(party.apps[0].events("fired").len(), 1);
}

#[test]
fn enter_on_the_card_does_not_fire_in_the_first_tick() {
    let mut party = Party::hosting("tanks");
    party.apps[0].choose("Rules").seek("tanks-preset").tap(Key::ArrowRight).tap(Key::Escape);
    party.apps[0].seek("tanks-players").tap(Key::ArrowLeft).tap(Key::ArrowLeft).choose("Start");
    party.until("playing", 0).pass(1000).apps[0].tap(Key::Enter).click_at(vec2(1200.0, 680.0));
    party.pass(4000);
    assert_eq!([party.apps[0].events("turn").len(), party.apps[0].events("fired").len()], [1, 0]);
}

#[test]
fn chat_is_typed_or_chosen_stays_text_and_can_be_muted() {
    let mut party = two("pong");
    party.apps[1].focus("Say").write("{ quit } <b>hi</b>").tap(Key::Enter);
    party.apps[0].focus("Say").pad_tap(0, PadControl::South).expect("phrases").choose("Good luck!");
    party.pass(400);
    assert!(party.apps.iter().all(|app| app.shows("Ben { quit } <b>hi</b>") && app.shows("Ana Good luck!")));

    party.play(2).apps[1].tap(Key::KeyT).expect("chat").write("so close").tap(Key::Enter).expect("playing");
    assert!(party.pass(400).apps[0].shows("so close"));
    party.apps[0].tap(Key::Escape).choose("People").tap(Key::Enter).tap(Key::Escape).tap(Key::Escape).expect("playing");
    party.apps[1].pad_tap(0, PadControl::Select).choose("Oops.");
    party.pass(400);
    assert!(!party.apps[0].shows("so close") && !party.apps[0].shows("Oops") && party.apps[1].shows("Oops"));
}

#[test]
fn each_way_of_not_getting_in_says_what_to_try() {
    let mut party = Party::hosting("pong");
    let invite = party.clipboard.clone();
    for (pasted, told) in [(&invite[..40], "cut short"), ("hello", "not an invite")] {
        party.clipboard = pasted.into();
        let guest = party.call("Ben", line(50, 0, 0.0));
        assert!(party.apps[guest].expect("join").assert_legible().shows(told));
    }
    party.clipboard = format!("“{invite}”\r\n");
    party.apps[0].choose("Room").choose("Locked");
    let guest = party.call("Ben", line(50, 0, 0.0));
    assert!(party.until("parted", guest).apps[guest].assert_legible().shows("Ask the host to unlock it"));
    party.apps[0].choose("Locked").tap(Key::Escape);
    party.apps[guest].choose("Try again");
    party.until("room", guest).pass(200).apps[0].choose("People").tap(Key::ArrowRight).tap(Key::Enter).tap(Key::Enter);
    assert!(party.until("parted", guest).apps[guest].shows("has removed you"));
    assert!(!party.apps[guest].choose("Back").expect("friends").shows("Rejoin"));
}

#[test]
fn a_guest_is_asked_before_a_relay_that_is_not_their_own_choice() {
    let mut party = Party::hosting("pong");
    party.apps[0].tap(Key::Escape).choose("Across the internet").focus("Address").write("relay.invalid");
    assert!(party.apps[0].choose("Use the relay at that address").expect("relay").shows("not a relay's address"));
    party.apps[0]
        .focus("Address")
        .write("https://relay.invalid")
        .choose("Use the relay at that address")
        .choose("Host");
    party.until("room", 0).apps[0].choose("Copy invite");
    let asked = party.pass(16).call("Ben", line(50, 0, 0.0));
    assert!(party.pass(2000).apps[asked].expect("relay_question").assert_legible().shows("relay.invalid"));
    assert!(!party.apps[0].shows("Ben"));
    party.apps[asked].choose("Use it");
    party.until("room", asked);

    let trusting = party.start("Cy", TempDir::new().unwrap(), line(50, 0, 0.0));
    party.apps[trusting].app.profile.online.set_relay(Relay::at("https://relay.invalid").unwrap());
    party.apps[trusting].choose("Play with friends").choose("Join").choose("Paste");
    party.until("room", trusting);
}

#[test]
fn a_listed_room_is_joined_from_the_list() {
    let mut party = Party::hosting("pong");
    let guest = party.start("Ben", TempDir::new().unwrap(), line(2, 0, 0.0));
    party.apps[guest].choose("Play with friends");
    assert!(party.pass(500).apps[guest].shows("None yet"));
    party.apps[0].choose("Room").choose("List on this network");
    party.pass(500).apps[guest].assert_legible().choose("Ana");
    party.until("room", guest);
}

#[test]
fn a_player_whose_carom_crashed_rejoins_from_the_menu_while_the_computer_stands_in() {
    let mut party = two("pong");
    party.play(2).machines[1].cut(ms(600_000));
    party.apps[1].wait();
    let Driver { folder, .. } = party.apps.remove(1);
    assert!(party.pass(2000).apps[0].shows("Waiting for Ben"));
    assert!(party.pass(3000).apps[0].shows("stands in for Ben"));
    let again = party.start("Benjamin", folder, line(50, 0, 0.0));
    party.apps[again].choose("Play with friends").choose("Rejoin").key(Key::ArrowUp, true);
    party.until("playing", again).pass(3000);
    assert!(!party.apps[0].shows("stands in") && party.apps[0].paddles()[1] == 60.0);
}

#[test]
fn rejoin_is_offered_after_a_lost_link_until_the_room_is_found_to_be_gone() {
    let mut party = two("pong");
    party.machines[0].cut(ms(600_000));
    party.until("parted", 1).apps[1].choose("Back").choose("Rejoin");
    party.until("parted", 1).apps[1].choose("Back");
    assert!(!party.apps[1].expect("friends").shows("Rejoin"));
}

#[test]
fn when_the_host_quits_a_guest_has_the_replay_and_hosts_it_on_from_there_or_from_replays() {
    let mut party = two("pong");
    party.play(2).pass(8000).apps[0].app.quit();
    assert!(party.until("parted", 1).apps[1].shows("closed the room"));
    let kept = replays(&mut party.apps[1]).remove(0);
    assert!(kept.ticks > 480 && party.apps[1].files("saves").is_empty());
    party.apps[1].choose("Host it on");
    party.until("room", 1).apps[1].assert_legible().tap(Key::Escape).tap(Key::Escape).choose("Replays").wait();
    party.apps[1].click("Host it on").wait();
    party.until("room", 1).apps[1].choose("Copy invite");

    let ana = party.pass(16).join("Ana", line(50, 0, 0.0));
    party.apps[ana].choose("Ready");
    party.apps[1].choose("Go on");
    party.until("results", ana).until("results", 1);
    let whole = replays(&mut party.apps[ana]).remove(0);
    assert!(whole.finished && whole.seed == kept.seed && whole.seats == kept.seats);
}

#[test]
fn the_host_ends_a_match_and_changes_the_game_for_everyone() {
    let mut party = two("pong");
    party.play(2).apps[0].tap(Key::Escape).choose("End the match").expect("room_menu").tap(Key::Enter);
    party.until("room", 1).apps[0].expect("room").focus("Game").tap(Key::ArrowLeft).tap(Key::ArrowLeft);
    assert!(party.pass(400).apps[1].assert_legible().shows("Tanks") && party.apps[1].shows("has ended the match"));
    party.play(2).pass(1000);
    assert!(party.apps[1].shows("Ben"));
}

#[test]
fn two_machines_play_the_adventure_and_both_keep_its_stars_and_the_room_goes_on_to_the_next_level() {
    let mut party = two("arkanoid");
    party.play(2);
    let plays = |app: &crate::driver::Driver| app.app.screen() == "playing";
    for _ in 0..3000 {
        for app in party.apps.iter_mut().filter(|app| plays(app)) {
            let frame = app.frame();
            let ball = frame.sprites(carom::scene::Layer::Front).first().map_or(480.0, |ball| ball.center[0]);
            app.click_at(glam::vec2(ball + 11.0, 500.0));
        }
        if !party.pass(100).apps.iter().any(plays) {
            break;
        }
    }
    for app in &mut party.apps {
        assert!(app.expect("results").shows("Level cleared") && app.app.profile.scores.progress()[0].stars_in(1) > 0);
        app.choose("Back to the room");
    }
    assert!(party.pass(400).play(2).apps[1].shows("First Bloom"));
}
