//! The screens, walked by label.

use std::time::Duration;

use crate::driver::{Driver, game, set};
use carom::app::Opening;
use carom::games;
use carom::input::Key;
use carom::profile::Scope;
use carom::scene::{Layer, Quality};
use glam::vec2;
use tempfile::TempDir;

/// Checks the screen with the focus on each of its rows.
pub fn assert_every_row_legible(driver: &mut Driver) {
    for _ in 0..32 {
        driver.tap(Key::ArrowDown).assert_legible();
    }
}

#[test]
fn no_text_is_clipped_or_overlapped_on_any_games_screens() {
    for game in games::ALL.iter() {
        let mut driver = Driver::home();
        assert_every_row_legible(&mut driver);
        assert_every_row_legible(driver.focus(game.title.text()).click("Settings"));
        assert_every_row_legible(driver.choose("Keys and pads"));
        assert_every_row_legible(driver.tap(Key::Escape).tap(Key::Escape).choose(game.title.text()));
        driver
            .choose(games::ALL.entry(game).guide.0.text())
            .assert_legible()
            .tap(Key::Escape)
            .choose("New game")
            .assert_legible();
        assert_every_row_legible(driver.tap(Key::Enter).tap(Key::Escape).expect("paused"));
        assert_every_row_legible(Driver::playing(game.id, "p1=easy").play_out().expect("results"));
    }
}

#[test]
fn the_first_answer_about_full_screen_is_remembered_and_keys_switch_it() {
    let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Ask, "");
    assert!(driver.app.profile.is_new);
    driver.expect("display_choice").assert_legible().choose("Full screen").expect("home");
    let mut driver = driver.restart();
    assert!(!driver.app.profile.is_new && driver.app.wishes().fullscreen);
    assert!(!driver.tap(Key::F11).app.wishes().fullscreen);
    assert!(driver.key(Key::AltLeft, true).tap(Key::Enter).expect("home").app.wishes().fullscreen);
}

#[test]
fn every_setting_and_a_games_options_take_effect_and_survive_a_restart() {
    let mut driver = Driver::home();
    driver.choose("Settings");
    for row in ["Reduce motion", "Volume", "Music", "Effects"] {
        driver.focus(row).tap(if row == "Effects" { Key::ArrowLeft } else { Key::ArrowRight });
    }
    driver.choose("Assists").focus("Pad dead zone").tap(Key::ArrowRight).tap(Key::Escape).choose("Display");
    for row in ["Render scale", "Vsync", "Frame limit", "Debug overlay"] {
        driver.focus(row).tap(Key::ArrowRight);
    }
    driver.tap(Key::Escape).focus("Quality").tap(Key::ArrowLeft).tap(Key::Escape);
    driver.choose("Duel").focus("Target score").write("21");
    let mut driver = driver.restart();
    let (wishes, frame) = (driver.app.wishes(), driver.frame());
    assert_eq!((wishes.render_scale, wishes.vsync, wishes.frame_limit), (Some(0.5), false, Some(30)));
    assert_eq!((frame.quality, frame.calm), (Quality::VeryHigh, true));
    assert_eq!((driver.app.profile.volume(), driver.app.devices.dead_zone), (0.85, 0.25));
    assert_eq!(
        (driver.app.soundtrack(true).volume, driver.app.effects_volume()),
        (0.85 * 85.0 / 100.0, 0.85 * 95.0 / 100.0)
    );
    assert!(driver.choose("Duel").choose("New game").shows("21") && driver.shows("Draw calls"));
}

#[test]
fn auto_quality_follows_the_adapter_and_the_pause_menu_changes_it_at_once() {
    let mut driver = Driver::playing("arkanoid", "");
    assert_eq!(driver.frame().quality, Quality::Low);
    driver.app.profile.draws_in_software = false;
    assert_eq!(driver.frame().quality, Quality::High);
    assert_eq!(driver.tap(Key::Escape).focus("Quality").tap(Key::ArrowRight).frame().quality, Quality::Low);
}

#[test]
fn a_still_screen_wants_no_frames_and_the_live_picture_stops_after_30_seconds() {
    let rests = |driver: &mut Driver, seconds: u32| {
        for _ in 0..seconds * 10 {
            driver.app.update(Duration::from_millis(100));
        }
        driver.app.shown(0, 0);
        driver.app.update(Duration::from_millis(100));
        !driver.app.wants_frame() && driver.app.next_wake().is_none()
    };
    let mut driver = Driver::home();
    assert!(rests(driver.wait(), 1));
    driver.app.profile.draws_in_software = false;
    assert!(!rests(driver.focus("Duel"), 23) && rests(&mut driver, 2), "a card plays for 24 s");
    assert!(!rests(driver.choose("Pong").wait(), 29) && rests(&mut driver, 2));
    assert!(rests(Driver::playing("pong", "").tap(Key::Space).expect("paused"), 1));
}

#[test]
fn the_card_shows_only_peoples_controls_and_its_press_does_nothing_else() {
    let (alone, together) = (Driver::ready("pong", ""), Driver::ready("pong", "p2=human"));
    assert!(alone.texts().contains(&"W".into()) && !alone.texts().contains(&"Up".into()));
    assert!(together.texts().contains(&"Up".into()));
    Driver::ready("pong", "").key(Key::Space, true).key(Key::Space, true).ticks(5).expect("playing");
    assert!(Driver::ready("arkanoid", "").key(Key::Space, true).ticks(30).events("launch").is_empty());
    assert!(Driver::ready("arkanoid", "").click_at(vec2(400.0, 400.0)).ticks(30).events("launch").is_empty());
    assert!(!Driver::ready("pong", "").click_at(vec2(400.0, 400.0)).app.take_drag());
}

#[test]
fn results_name_the_winner_and_offer_a_rematch() {
    let mut driver = Driver::playing("duel", "target=1");
    driver.key(Key::KeyW, true).key(Key::ArrowUp, true).play_out().expect("results");
    let winner = driver.events("point")[0]["seat"].clone();
    assert!(driver.shows(&format!("Player {winner} wins!")) && driver.shows("Congratulations"));
    driver.choose("Rematch").expect("ready").tap(Key::Enter).play_out().expect("results");
    assert_eq!(driver.events("point").len(), 2);
}

#[test]
fn a_high_score_is_kept_with_its_typed_name_and_only_in_its_own_table() {
    let mut driver = Driver::playing("survival", "difficulty=easy");
    driver.play_out().expect("results").write("Жанна 漢").tap(Key::Enter);
    let score = 10 * driver.events("paddle_hit").iter().filter(|hit| hit["seat"] == 1).count() as u32;
    let mut driver = driver.restart();
    let table = driver.app.profile.scores.table("survival_easy").to_vec();
    assert_eq!((table.len(), table[0].name.as_str(), table[0].score), (1, "Жанна 漢", score));
    assert!(!driver.choose("Survival").choose("High scores").shows("Жанна"));
    assert!(driver.tap(Key::ArrowLeft).assert_legible().shows("Жанна 漢") && driver.shows(&table[0].date));
}

#[test]
fn the_overlay_freezes_and_steps_only_while_it_is_on_and_m_switches_threads() {
    let mut driver = Driver::playing("arkanoid", "");
    let tick = |driver: &Driver| driver.texts().into_iter().skip_while(|text| text != "Tick").nth(1);
    assert_eq!(tick(driver.tap(Key::F4).ticks(10)), None);
    assert_eq!(tick(driver.tap(Key::KeyD).tap(Key::F4).ticks(10)).unwrap(), "10");
    assert_eq!(tick(driver.tap(Key::Period).ticks(10)).unwrap(), "11");
    assert_eq!(tick(driver.tap(Key::F3).ticks(5).tap(Key::F3)).unwrap(), "16");
    assert_eq!(driver.tap(Key::KeyM).app.threads(), carom::sim::Workers::cores());
    assert!(driver.tap(Key::KeyM).shows("one thread"));
}

#[test]
fn the_log_names_each_row_that_gets_the_focus_after_its_screen() {
    let mut driver = Driver::home();
    driver.app.shown(0, 0);
    driver.tap(Key::ArrowRight).tap(Key::ArrowRight).tap(Key::F3).tap(Key::Enter).app.shown(0, 0);
    driver.tap(Key::ArrowDown).tap(Key::ArrowRight).tap(Key::Escape).app.shown(0, 0);
    let log = crate::driver::read_log(&driver.folder.path().join("log"));
    let names: Vec<_> = log.iter().map(|line| line["label"].as_str().or(line["name"].as_str()).unwrap()).collect();
    assert_eq!(names, ["home", "arkanoid", "tanks", "pong", "game_menu", "new-game", "paddle-p1", "home", "pong"]);
    assert_eq!(log[6], serde_json::json!({"event": "focus", "label": "paddle-p1", "text": "Left paddle"}));
}

#[test]
fn erasing_a_typed_number_brings_back_the_old_value() {
    let mut driver = Driver::home();
    assert_eq!(driver.choose("Settings").focus("Volume").write("35").app.profile.volume(), 0.35);
    assert_eq!(driver.tap(Key::Backspace).tap(Key::Backspace).app.profile.volume(), 0.8);
    let target = |driver: &Driver| {
        let options = driver.app.profile.options(carom::profile::Scope::Game(crate::driver::game("duel")));
        options.iter().find(|(spec, _)| spec.key == "target").unwrap().1.to_string()
    };
    let before = target(driver.tap(Key::Escape).choose("Duel"));
    while driver.app.focus_id() != Some("duel-target") {
        driver.tap(Key::ArrowDown);
    }
    assert_eq!(target(driver.write("42")), "42");
    assert_eq!(target(driver.tap(Key::Backspace).tap(Key::Backspace)), before);
}

#[test]
fn on_home_each_arrow_goes_to_the_card_that_lies_that_way() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up};
    let mut driver = Driver::home();
    for (key, card) in [
        (Right, "Tanks"),
        (Right, "Pong"),
        (Down, "Duel"),
        (Left, "Tanks"),
        (Down, "Today's challenge"),
        (Right, "Create"),
        (Up, "Survival"),
        (Down, "Create"),
        (Down, "Quit"),
        (Left, "About"),
        (Left, "Settings"),
        (Up, "Play with friends"),
        (Up, "Arkanoid"),
    ] {
        assert_eq!(driver.tap(key).app.focus(), Some(card));
    }
}

#[test]
fn the_picture_beside_the_menu_of_a_huge_swarm_has_balls() {
    let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game("arkanoid")), "");
    set(driver.app.profile.options_mut(Scope::Game(game("arkanoid"))), "mode=swarm swarm_size=250000");
    let frame = driver.ticks(1).wait().frame();
    // The wall has about 5,000 bricks.
    assert!(Layer::ALL.iter().map(|&layer| frame.sprites(layer).len()).sum::<usize>() > 15_000);
}

#[test]
fn home_gets_a_picture_of_every_game_and_only_the_focused_one_plays() {
    let mut driver = Driver::home();
    driver.app.profile.draws_in_software = false;
    let before = driver.wait().focus("Tanks").frame();
    let after = driver.ticks(3).frame();
    let moved =
        before.insets.iter().zip(&after.insets).map(|(one, other)| !std::sync::Arc::ptr_eq(&one.frame, &other.frame));
    assert!(moved.eq((0..games::ALL.len()).map(|card| card == 1)));
    assert!(driver.shows("0 of 198 stars") && after.haze.is_some());
}

#[test]
fn the_results_count_up_unless_motion_is_reduced() {
    for is_calm in [false, true] {
        let mut driver = Driver::playing("duel", "p1=easy p2=expert target=3");
        crate::driver::set(
            driver.app.profile.options_mut(carom::profile::Scope::App),
            if is_calm { "reduce_motion=on" } else { "" },
        );
        let highest = |driver: &Driver| {
            let frame = driver.frame();
            let large =
                frame.labels().filter(|(label, _)| label.layer == carom::scene::Layer::Page && label.style.size > 50.0);
            large.map(|(_, text)| text.parse::<u32>().unwrap()).max().unwrap()
        };
        // Half way through the 0.7 s, three quarters are counted.
        let seen = [highest(driver.play_out().expect("results")), highest(driver.ticks(22)), highest(driver.ticks(22))];
        assert_eq!(seen, if is_calm { [3; 3] } else { [0, 2, 3] });
    }
}
