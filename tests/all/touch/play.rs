//! What fingers do in menus, in each game and in the editor.

use carom::app::KeyboardCall;
use carom::game::PointerUse;
use carom::games::tanks::levels::format;
use carom::games::tanks::sim::level::Tool;
use carom::input::{Event, Phase};
use carom::profile::preferences::{NAME, REDUCE_MOTION, VOLUME};
use carom::scene::form::{self, Gesture};
use carom::scene::{Layer, Rect};
use glam::vec2;

use crate::driver::Driver;

#[test]
fn a_list_follows_a_drag_glides_after_a_flick_and_presses_nothing() {
    let mut driver = Driver::phone_at_home();
    let before = driver.touch_text("Settings").place("Music").center().y;
    driver.swipe(vec2(140.0, 500.0), vec2(140.0, 300.0));
    let dragged = driver.ticks(30).place("Music").center().y;
    assert_eq!(before - dragged, 200.0);
    driver.finger(1, Phase::Landed, vec2(140.0, 200.0));
    for step in 1..=6 {
        driver.finger(1, Phase::Moved, vec2(140.0, 200.0 + 20.0 * step as f32)).ticks(1);
    }
    driver.finger(1, Phase::Lifted, vec2(140.0, 320.0)).ticks(90).expect("settings");
    assert_eq!(driver.place("Music").center().y, before);
    assert!(!driver.app.profile.preferences().get(&REDUCE_MOTION));
    // An app at rest is not updated, so the whole wait of a resting finger comes at once.
    driver.finger(1, Phase::Landed, vec2(140.0, 500.0)).finger(1, Phase::Moved, vec2(140.0, 400.0));
    driver.app.update(std::time::Duration::from_millis(200));
    driver.finger(1, Phase::Lifted, vec2(140.0, 400.0)).ticks(30);
    assert_eq!(driver.place("Music").center().y, before - 100.0);
}

#[test]
fn a_slider_follows_a_sideways_drag_and_lets_an_upward_one_scroll() {
    let mut driver = Driver::phone_at_home();
    let y = driver.touch_text("Settings").scroll_to("Music").center().y;
    let slider = |driver: &Driver| -> Rect {
        driver.frame().targets().iter().find(|target| target.gesture == Gesture::Slide).unwrap().area
    };
    driver.swipe(slider(&driver).center(), slider(&driver).center() - vec2(0.0, 200.0));
    assert_eq!((driver.app.profile.preferences().get(&VOLUME), driver.place("Music").center().y), (80.0, y - 200.0));
    driver.swipe(vec2(140.0, 300.0), vec2(140.0, 500.0));
    driver.swipe(slider(&driver).center(), slider(&driver).center() - vec2(300.0, 0.0));
    assert_eq!(driver.app.profile.preferences().get(&VOLUME), 0.0);
}

#[test]
fn a_name_is_typed_on_the_phones_own_keyboard() {
    let mut driver = Driver::phone_at_home();
    assert_eq!(driver.touch_text("Play with friends").app.take_keyboard_call(), None);
    let call = KeyboardCall { label: "Your name".into(), text: "Player".into() };
    assert_eq!(driver.touch_text("Your name").app.take_keyboard_call(), Some(call));
    driver.expect("friends").app.retype("Mira and a long tail", true);
    assert_eq!(driver.app.profile.preferences().get(&NAME), "Mira and a long");
    assert_eq!(driver.ticks(1).app.wishes().caret, None);
}

#[test]
fn the_form_and_the_hints_follow_the_last_device() {
    let mut driver = Driver::ready("arkanoid", "");
    assert!(driver.shows("Press Enter") && !form::is_compact());
    // The first touch only changes the form, since what was under it has moved.
    driver.touch_at(vec2(600.0, 600.0)).expect("ready");
    assert!(driver.shows("Tap to start") && form::is_compact());
    assert!(driver.touch_at(vec2(600.0, 600.0)).ticks(1).shows("Tap to launch"));
    assert_eq!(driver.app.wishes().pointer, PointerUse::Free);
    driver.send(Event::Pointer(vec2(300.0, 300.0))).ticks(1);
    assert!(driver.shows("Click") && !form::is_compact() && driver.app.wishes().pointer.plays());
}

#[test]
fn the_mouse_works_the_buttons_of_a_small_screen() {
    let mut driver = Driver::phone_playing("pong", "");
    driver.click_at(driver.button_of("pause")).expect("paused");
    driver.click_at(vec2(40.0, 40.0)).expect("playing");
}

#[test]
fn two_thumbs_each_move_their_own_paddle_from_anywhere_on_their_half() {
    let mut driver = Driver::phone_playing("pong", "p2=human");
    driver.finger(1, Phase::Landed, vec2(300.0, 600.0)).finger(2, Phase::Landed, vec2(900.0, 100.0)).ticks(5);
    assert_eq!(driver.paddles(), [360.0, 360.0]);
    // A thumb that wanders over the middle keeps its paddle.
    driver.finger(1, Phase::Moved, vec2(700.0, 500.0)).finger(2, Phase::Moved, vec2(900.0, 150.0)).ticks(30);
    assert_eq!(driver.paddles(), [360.0 - 130.0, 360.0 + 65.0]);
    driver.finger(1, Phase::Moved, vec2(700.0, -400.0)).ticks(40);
    let top = driver.paddles()[0];
    assert_eq!(driver.finger(1, Phase::Moved, vec2(700.0, -390.0)).ticks(5).paddles()[0], top + 13.0);
}

#[test]
fn arkanoids_paddle_follows_a_drag_and_only_a_tap_launches() {
    for mode in ["classic", "campaign", "swarm"] {
        let mut driver = Driver::phone_playing("arkanoid", &format!("mode={mode}"));
        let paddle = |driver: &Driver| {
            let frame = driver.frame();
            frame.sprites(Layer::Bodies).iter().find(|it| it.center[1] > 640.0 && it.half[0] > 30.0).unwrap().center[0]
        };
        let before = paddle(&driver);
        driver.swipe(vec2(1200.0, 400.0), vec2(1100.0, 400.0)).ticks(2);
        assert_eq!(before - paddle(&driver), 160.0, "{mode}");
        assert!(driver.shows("Tap to launch") && !driver.touch_at(vec2(300.0, 300.0)).ticks(2).shows("Tap to launch"));
    }
}

#[test]
fn a_tank_aims_against_the_pull_and_its_buttons_adjust_drive_and_shoot() {
    let mut driver = Driver::phone_playing("tanks", "level=Hills");
    // Three across and four down, for half of the full pull of 260.
    driver.swipe(vec2(800.0, 200.0), vec2(800.0 - 78.0, 200.0 + 104.0)).ticks(1);
    assert!(driver.shows("Angle 53° Power 50"), "{:?}", driver.texts());
    driver.touch_button("aim_left").touch_button("power_down").touch_button("power_down");
    assert!(driver.shows("Angle 54° Power 48"));
    let (before, right) = (driver.place("Player 1").center().x, driver.button_of("right"));
    driver.finger(1, Phase::Landed, right).ticks(20).finger(1, Phase::Lifted, right).ticks(20);
    let after = driver.place("Player 1").center().x;
    assert!(after > before + 5.0 && driver.ticks(20).place("Player 1").center().x == after);
    assert!(driver.events("fired").is_empty());
    assert_eq!(driver.touch_text("Shoot").ticks(2).events("fired").len(), 1);
}

#[test]
fn a_tab_of_the_shop_buys_nothing_and_the_button_buys_what_is_chosen() {
    let mut driver = Driver::phone_playing("tanks", "preset=party");
    for _ in 0..2 {
        driver.ticks(5).touch_at(vec2(700.0, 240.0));
    }
    let own = |driver: &Driver| driver.events("bought").into_iter().filter(|line| line["seat"] == 1).count();
    assert_eq!(own(driver.ticks(5)), 0);
    assert_eq!(own(driver.touch_at(vec2(680.0, 680.0)).ticks(2)), 1);
}

#[test]
fn a_finger_that_held_a_button_as_the_match_paused_holds_nothing_after() {
    let mut driver = Driver::phone_playing("tanks", "level=Hills");
    driver.finger(1, Phase::Landed, driver.button_of("power_up")).ticks(1).send(Event::FocusLost).expect("paused");
    driver.touch_text("Resume").ticks(100);
    assert!(driver.shows("Power 61"), "{:?}", driver.texts());
}

#[test]
fn the_editor_carves_adds_and_moves_a_start_with_a_finger() {
    let mut driver = Driver::phone_at_home();
    driver.touch_text("Tanks").touch_text("Level Creator").swipe(vec2(200.0, 100.0), vec2(1100.0, 100.0));
    driver.touch_text("Add").swipe(vec2(600.0, 90.0), vec2(700.0, 90.0));
    // The field is 1180 wide on the stage, from (92, 24).
    let second = vec2(92.0, 24.0) + vec2(1000.0, 80.0) * 1180.0 / 1280.0;
    driver.touch_text("Starts").swipe(vec2(1150.0, 200.0), second).touch_text("Save");
    assert!(driver.app.take_keyboard_call().is_some());
    driver.app.retype("Moon", true);
    driver.wait();
    let level = format::read(&driver.app.profile.store, &driver.folder.path().join("levels/Moon.lvl")).unwrap();
    let tools: Vec<Tool> = level.strokes.iter().map(|stroke| stroke.tool).collect();
    assert_eq!((&tools[tools.len() - 2..], level.starts[1]), (&[Tool::Carve, Tool::Add][..], [1000, 80]));
    driver.touch_back().expect("game_menu");
}
