//! The editor loses nothing: a level goes back to its own file, and unsaved work outlives a kill.

use std::fs;

use crate::editor::{at, editor};
use crate::files::fixture;
use crate::tanks::menu;
use carom::games::tanks::levels::format;
use carom::games::tanks::sim::level::Level;
use carom::input::{Button, Key};
use carom::sim::ticks;

const TWINS: [&str; 2] = ["Recovered.lvl", "Recovered (2).lvl"];

#[test]
fn of_two_levels_with_one_name_only_the_one_that_was_opened_is_changed_even_after_a_kill() {
    for is_killed in [false, true] {
        let mut driver = menu();
        for name in TWINS {
            let from = fixture("faults/recovered-twice").join(name);
            fs::copy(from, driver.folder.path().join("levels").join(name)).unwrap();
        }
        let before = TWINS.map(|name| driver.level(name).strokes.len());
        assert!(driver.choose("Level Select").wait().tap(Key::End).wait().texts().contains(&"Recovered (2)".into()));
        driver.click("Edit").expect("editor").click_at(at(600.0, 300.0));
        if is_killed {
            driver.ticks(ticks(5));
            driver = driver.kill();
            assert!(driver.wait().shows("Recovered (2)"));
            driver.choose("Go on editing");
        }
        assert!(!driver.click("Save level").wait().shows("Overwrite") && driver.shows("Recovered (2)"));
        assert_eq!(TWINS.map(|name| driver.level(name).strokes.len()), [before[0], before[1] + 1]);
        assert_eq!(driver.files("drafts").len(), 0);
    }
}

#[test]
fn ctrl_s_saves_and_stays_with_the_history() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0)).control(Key::KeyS).write("Mine").tap(Key::Enter).wait().expect("editor");
    assert_eq!(driver.click_at(at(700.0, 300.0)).control(Key::KeyS).wait().level("Mine.lvl").strokes.len(), 2);
    assert_eq!(driver.control(Key::KeyZ).control(Key::KeyS).wait().level("Mine.lvl").strokes.len(), 1);
    driver.expect("editor").tap(Key::Escape).wait().expect("game_menu");
}

#[test]
fn a_file_that_was_changed_from_outside_is_not_overwritten_without_asking() {
    let mut driver = editor();
    driver.control(Key::KeyS).write("Mine").tap(Key::Enter).wait();
    fs::write(driver.folder.path().join("levels/Mine.lvl"), format::write(&Level::flat("Mine", 77))).unwrap();
    assert!(driver.click_at(at(600.0, 300.0)).control(Key::KeyS).wait().shows("Overwrite it?"));
    assert_eq!(driver.level("Mine.lvl").ground, [77]);
}

#[test]
fn work_is_offered_after_a_kill_until_it_is_saved_or_given_up() {
    let mut driver = editor();
    // The second stroke is still being drawn.
    driver.click_at(at(600.0, 300.0)).button(Button::Left, true).ticks(ticks(5));
    let mut driver = driver.kill();
    driver.wait().expect("recovery").assert_legible().choose("Later").expect("home");
    let mut driver = driver.restart();
    driver.wait().choose("Go on editing").expect("editor").click_at(at(100.0, 300.0)).tap(Key::KeyT).expect("ready");
    let mut driver = driver.kill();
    assert_eq!(driver.files("drafts").len(), 1);
    assert!(driver.wait().choose("Go on editing").shows("Brush points: 3"));
    driver.tap(Key::Escape).choose("Exit without saving").wait().expect("home");
    driver.kill().expect("home");
}

#[test]
fn a_draft_is_discarded_only_after_a_question() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0)).ticks(ticks(5));
    let mut driver = driver.kill();
    assert_eq!(driver.wait().choose("Discard it").tap(Key::Enter).files("drafts").len(), 1);
    assert_eq!(driver.choose("Discard it").choose("Delete for good").wait().expect("home").files("drafts").len(), 0);
}

#[test]
fn a_draft_that_another_copy_discards_is_written_again_whether_it_was_drawn_or_recovered() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0));
    for _ in 0..2 {
        driver.ticks(ticks(5)).wait();
        fs::remove_dir_all(driver.folder.path().join("drafts")).unwrap();
        driver.ticks(ticks(5)).wait();
        driver = driver.kill();
        assert!(driver.wait().choose("Go on editing").shows("Brush points: 1"));
    }
}

#[test]
fn level_select_reads_only_the_levels_that_are_in_view() {
    let mut driver = menu();
    for n in 0..200 {
        let text = format::write(&Level::flat(&format!("Name {n}"), 100));
        fs::write(driver.folder.path().join(format!("levels/{n:03}.lvl")), text).unwrap();
    }
    driver.choose("Level Select").wait();
    // Had it been read, the change would not show.
    fs::write(driver.folder.path().join("levels/198.lvl"), format::write(&Level::flat("Late", 100))).unwrap();
    assert!(driver.tap(Key::End).wait().shows("Name 197 Late Name 199"));
}
