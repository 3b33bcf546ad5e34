//! Keys, pointer and pads during play, and rebinding them.

use crate::driver::Driver;
use carom::game::PointerUse;
use carom::input::{Button, Event, Key, PadControl, PadId};
use glam::vec2;

#[test]
fn both_players_keys_work_at_once() {
    let mut driver = Driver::playing("pong", "p2=human");
    // The picture is a tick behind, so 11 ticks show 10 steps of 7.
    assert_eq!(driver.key(Key::KeyW, true).key(Key::ArrowDown, true).ticks(11).paddles(), [290.0, 430.0]);
}

#[test]
fn losing_the_focus_pauses_and_leaves_no_key_stuck() {
    let mut driver = Driver::playing("pong", "");
    driver.key(Key::KeyW, true).ticks(5).send(Event::FocusLost).expect("paused");
    assert_eq!(driver.tap(Key::Enter).expect("playing").ticks(20).paddles()[0], 325.0);
}

#[test]
fn the_pointer_steers_only_while_playing_and_the_paddle_stays_on_the_field() {
    let mut driver = Driver::playing("survival", "");
    assert_eq!(driver.send(Event::Pointer(vec2(-9000.0, 200.0))).ticks(2).paddles()[0], 200.0);
    assert_eq!(driver.send(Event::Pointer(vec2(9000.0, 9000.0))).ticks(2).paddles()[0], 660.0);
    assert!(matches!(driver.app.wishes().pointer, PointerUse::Steers(_)));
    assert_eq!(driver.tap(Key::Escape).app.wishes().pointer, PointerUse::Free);
    assert_eq!(Driver::playing("arkanoid", "controls=keys").app.wishes().pointer, PointerUse::Free);
}

#[test]
fn the_field_of_pong_and_duel_is_a_handle_but_a_click_is_no_drag() {
    let drags = ["pong", "duel", "survival"].map(|id| {
        let mut driver = Driver::playing(id, "");
        assert!(!driver.click_at(vec2(300.0, 300.0)).send(Event::Pointer(vec2(400.0, 300.0))).app.take_drag());
        assert!(!driver.button(Button::Left, true).send(Event::Pointer(vec2(403.0, 300.0))).app.take_drag());
        driver.send(Event::Pointer(vec2(410.0, 300.0))).app.take_drag()
    });
    assert_eq!(drags, [true, true, false]);
}

#[test]
fn pads_take_seats_by_pressing_and_move_paddles_by_degrees() {
    let mut driver = Driver::ready("pong", "p2=human");
    // Pad 0 only looks like one, and rests with a stick hard over.
    driver
        .pad(0, PadControl::StickDown, 1.0)
        .pad_tap(2, PadControl::South)
        .pad_tap(1, PadControl::South)
        .expect("ready");
    driver.pad_tap(1, PadControl::South).expect("playing");
    assert_eq!(driver.pad(2, PadControl::StickUp, 0.19).ticks(30).paddles(), [360.0; 2]);
    // Halfway from the dead zone's edge to the end is half the speed.
    let [left, right] = driver.pad(2, PadControl::StickUp, 0.6).pad(1, PadControl::StickDown, 1.0).ticks(11).paddles();
    assert!((left - 325.0).abs() < 0.1 && right == 430.0, "{left} {right}");
}

#[test]
fn a_pad_unplugged_while_held_pauses_and_the_next_to_press_has_its_seat() {
    let mut driver = Driver::ready("pong", "");
    driver.pad_tap(1, PadControl::South).pad(1, PadControl::StickUp, 1.0).pad(0, PadControl::StickUp, 0.1).ticks(5);
    driver.send(Event::PadGone(PadId(0))).expect("playing").send(Event::PadGone(PadId(1))).expect("paused");
    assert_eq!(driver.pad_tap(4, PadControl::South).expect("playing").ticks(10).paddles()[0], 325.0);
    assert_eq!(driver.pad(4, PadControl::DpadDown, 1.0).ticks(3).paddles()[0], 339.0);
}

fn at_pongs_bindings() -> Driver {
    let mut driver = Driver::home();
    driver.focus("Pong").click("Settings").choose("Keys and pads");
    driver
}

#[test]
fn a_rebound_key_and_pad_control_play_show_on_the_card_and_survive_a_restart() {
    let mut driver = at_pongs_bindings();
    driver.choose("Player 1: Move up").tap(Key::KeyT);
    driver.tap(Key::ArrowRight).tap(Key::ArrowRight).tap(Key::Enter).pad_tap(0, PadControl::LeftBumper);
    let mut driver = driver.restart();
    let card = driver.choose("Pong").choose("New game").texts();
    assert!(card.contains(&"T".into()) && !card.contains(&"W".into()));
    assert_eq!(driver.tap(Key::Enter).key(Key::KeyW, true).ticks(5).paddles()[0], 360.0);
    assert_eq!(driver.key(Key::KeyT, true).ticks(2).key(Key::KeyT, false).ticks(2).paddles()[0], 346.0);
    assert_eq!(driver.pad(0, PadControl::LeftBumper, 1.0).ticks(3).paddles()[0], 332.0);
}

#[test]
fn a_conflict_is_shown_until_the_defaults_are_put_back() {
    let mut driver = at_pongs_bindings();
    assert!(!driver.choose("Player 1: Move up").tap(Key::Escape).expect("bindings").shows("!"));
    assert!(driver.tap(Key::Enter).tap(Key::ArrowDown).shows("Down is also bound to Player 2: Move down"));
    assert!(driver.tap(Key::Enter).tap(Key::F3).shows("F3 is also bound to Debug overlay"));
    assert!(!driver.choose("Reset to defaults").shows("!") && driver.texts().contains(&"W".into()));
}

#[test]
fn the_mouse_can_play_the_left_paddle_of_pong_and_duel() {
    for id in ["pong", "duel"] {
        let mut driver = Driver::playing(id, "controls=mouse");
        assert_eq!(driver.send(Event::Pointer(vec2(500.0, 300.0))).ticks(12).paddles()[0], 300.0);
        assert!(matches!(driver.app.wishes().pointer, PointerUse::Steers(_)));
    }
}

#[test]
fn a_direction_that_is_held_as_a_menu_comes_up_does_not_run_through_it() {
    let mut driver = Driver::playing("pong", "");
    driver.key(Key::KeyS, true).pad(0, PadControl::DpadDown, 1.0).pad_tap(0, PadControl::Start).expect("paused");
    assert_eq!(driver.ticks(100).key(Key::KeyS, true).app.focus(), Some("Resume"));
    assert_eq!(driver.key(Key::KeyS, false).tap(Key::KeyS).app.focus(), Some("New game"));
}
