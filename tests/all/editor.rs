//! The Level Creator, worked as a player would.

use std::fs;
use std::time::Duration;

use crate::driver::Driver;
use crate::files::fixture;
use crate::tanks::menu;
use carom::games::tanks::Editor;
use carom::games::tanks::levels::format;
use carom::games::tanks::sim::level::{Floor, Level, MAX_POINTS, Sky, Stroke, Symmetry, Theme, Tool};
use carom::input::{Button, Event, Key, PadControl};
use carom::storage::Store;
use carom::ui::Request;
use glam::{Vec2, ivec2, vec2};

/// Where a place in the field is on the editor's screen.
pub fn at(x: f32, y: f32) -> Vec2 {
    vec2(80.0, 58.0) + vec2(x, y) * 0.875
}

pub fn editor() -> Driver {
    let mut driver = menu();
    driver.choose("Level Creator").expect("editor");
    driver
}

impl Driver {
    fn drag(&mut self, button: Button, from: Vec2, to: Vec2) -> &mut Self {
        self.send(Event::Pointer(from)).button(button, true).send(Event::Pointer(to)).button(button, false)
    }

    pub fn control(&mut self, key: Key) -> &mut Self {
        self.key(Key::ControlLeft, true).tap(key).key(Key::ControlLeft, false)
    }

    /// Saves a level that has no name yet.
    pub fn save_as(&mut self, name: &str) -> &mut Self {
        assert!(self.control(Key::KeyW).expect("editor").shows("Type a name"));
        self.write(name).tap(Key::Enter)
    }

    pub fn level(&self, file: &str) -> Level {
        format::read(&Store::disk(), &self.folder.path().join("levels").join(file)).unwrap()
    }
}

#[test]
fn a_fast_drag_leaves_no_gap_and_starts_are_mirrored() {
    let mut driver = editor();
    driver.drag(Button::Left, at(0.0, 100.0), at(1280.0, 100.0)).drag(
        Button::Right,
        at(640.0, 100.0),
        at(640.0, 100.0),
    );
    driver.tap(Key::KeyM).click("Symmetry").tap(Key::Digit3).click_at(at(1000.0, 40.0));
    let level = driver.save_as("Line").expect("game_menu").level("Line.lvl");
    let terrain = level.terrain();
    assert!((0..1280).all(|x| terrain.is_solid(ivec2(x, 100)) == (604..676).contains(&x)));
    assert_eq!(level.starts, [[280, 600], [1000, 40]]);
}

#[test]
fn starts_are_added_mirrored_in_pairs_removed_and_undone() {
    let mut driver = editor();
    driver.tap(Key::Digit4).tap(Key::KeyM).click_at(at(400.0, 200.0)).tap(Key::KeyM).tap(Key::KeyM);
    driver.click("P8").click_at(at(640.0, 80.0)).tap(Key::Equal).assert_legible();
    driver.tap(Key::F2).write("Eight").tap(Key::Enter).control(Key::KeyS).wait();
    let starts = driver.level("Eight.lvl").starts;
    assert_eq!(starts[..4], [[240, 300], [1040, 300], [400, 200], [880, 200]]);
    assert_eq!(starts[7..], [[640, 80]]);
    for _ in 0..9 {
        driver.tap(Key::Minus);
    }
    // Two are always left, and the selection has come down with the last.
    driver.click_at(at(800.0, 80.0)).control(Key::KeyS).wait();
    assert_eq!(driver.level("Eight.lvl").starts, [[240, 300], [800, 80]]);
    for _ in 0..7 {
        driver.control(Key::KeyZ);
    }
    assert_eq!(driver.control(Key::KeyS).wait().level("Eight.lvl").starts, starts);
}

#[test]
fn the_floor_and_the_theme_are_set_by_key_mouse_and_pad_and_survive_reset_and_a_crash() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0)).tap(Key::KeyK).click("Theme").pad_tap(0, PadControl::South);
    assert!(driver.tap(Key::KeyF).click("Floor").shows("Lava") && driver.control(Key::KeyZ).shows("Water"));
    driver.tap(Key::Digit6).tap(Key::Delete).ticks(200).wait();
    let mut driver = driver.kill();
    driver.wait().choose("Go on editing").control(Key::KeyS).wait();
    let level = driver.level("Recovered.lvl");
    assert_eq!((level.theme, level.floor, level.starts.len()), (Some(Theme::Volcano), Floor::Water, 5));
    for _ in 0..4 {
        driver.chord(Key::ShiftLeft, Key::KeyK);
    }
    let level = driver.control(Key::KeyS).wait().level("Recovered.lvl");
    assert_eq!((level.theme, level.sky), (Some(Theme::Keep), Sky::Dusk));
}

#[test]
fn keys_and_a_pad_move_the_brush_and_draw() {
    let mut driver = editor();
    driver.key(Key::Space, true).key(Key::ArrowLeft, true).ticks(30).key(Key::ArrowLeft, false).key(Key::Space, false);
    driver
        .pad(0, PadControl::West, 1.0)
        .pad(0, PadControl::StickUp, 1.0)
        .ticks(30)
        .pad(0, PadControl::StickUp, 0.0)
        .pad(0, PadControl::West, 0.0);
    let strokes = driver.save_as("Keys").level("Keys.lvl").strokes;
    let ends: Vec<_> = strokes.iter().map(|stroke| (stroke.tool, *stroke.points.last().unwrap())).collect();
    assert!(matches!(ends[..], [(Tool::Carve, [400..540, 320]), (Tool::Add, [400..540, 80..220])]), "{ends:?}");
}

#[test]
fn any_name_is_saved_inside_the_levels_folder_and_shown_as_typed() {
    for name in ["../x", "CON", "a/b", "Пещера", "洞窟"] {
        let mut driver = editor();
        driver.save_as(name);
        let mut driver = driver.restart();
        assert_eq!(fs::read_dir(driver.folder.path().join("levels")).unwrap().count(), 2);
        driver.choose("Tanks").choose("Level Select").tap(Key::End);
        if driver.shows("Blank.lvl") {
            driver.tap(Key::ArrowUp);
        }
        assert!(driver.tap(Key::Enter).shows(&format!("The level is now {name}.")));
        driver.choose("New game").expect("ready");
    }
}

#[test]
fn undoing_a_name_stays_in_its_field_and_a_built_in_name_is_told_apart() {
    let mut driver = editor();
    driver.click("Save level").write("Dale").key(Key::ControlLeft, true).tap(Key::KeyZ).key(Key::ControlLeft, false);
    driver.write("Hills").tap(Key::Enter).expect("game_menu");
    assert!(driver.choose("Level Select").tap(Key::End).shows("Hills (yours)"));
}

#[test]
fn leaving_closing_overwriting_and_deleting_ask_first() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0)).tap(Key::Escape).assert_legible().tap(Key::Enter).expect("editor");
    driver.app.request(Request::Quit);
    assert!(!driver.app.is_finished() && driver.shows("Quit without saving"));
    assert!(
        driver.tap(Key::Escape).save_as("Blank").shows("Overwrite it?") && driver.level("Blank.lvl").strokes.is_empty()
    );
    assert_eq!(driver.choose("Overwrite").expect("game_menu").level("Blank.lvl").strokes.len(), 1);
    driver
        .choose("Level Select")
        .tap(Key::ArrowUp)
        .click("Delete")
        .tap(Key::Enter)
        .click("Edit")
        .expect("editor")
        .tap(Key::Escape);
    assert!(driver.shows("Blank.lvl"));
    driver.click("Delete").click("Delete for good");
    assert_eq!(fs::read_dir(driver.folder.path().join("levels")).unwrap().count(), 0);
}

#[test]
fn a_failed_save_keeps_the_work_open() {
    let mut driver = editor();
    fs::create_dir(driver.folder.path().join("levels/Mine.lvl")).unwrap();
    assert!(driver.click_at(at(600.0, 300.0)).save_as("Mine").expect("editor").shows("could not be saved"));
    assert_eq!(
        driver.tap(Key::F2).write("Other").control(Key::KeyW).expect("game_menu").level("Other.lvl").strokes.len(),
        1
    );
}

#[test]
fn a_test_keeps_the_history_and_stores_nothing() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0)).click_at(at(700.0, 300.0)).tap(Key::Delete).control(Key::KeyZ).control(Key::KeyZ);
    driver
        .tap(Key::KeyT)
        .expect("ready")
        .tap(Key::Enter)
        .ticks(700)
        .tap(Key::Escape)
        .choose("Back to the editor")
        .expect("editor");
    assert_eq!(
        [driver.wait().files("saves").len(), driver.files("replays").len(), driver.files("drafts").len()],
        [0, 0, 1]
    );
    assert_eq!(driver.control(Key::KeyY).save_as("Two").level("Two.lvl").strokes.len(), 2);
}

#[test]
fn randomize_locks_the_tools_is_one_change_and_stops_at_the_limit() {
    let mut driver = menu();
    let dabs = Stroke {
        tool: Tool::Carve,
        radius: 2,
        quality: 1,
        symmetry: Symmetry::Free,
        points: vec![[0, 0]; MAX_POINTS - 100],
    };
    driver
        .app
        .request(Request::Open(Box::new(Editor::new(Level { strokes: vec![dabs], ..Level::flat("Full", 640) }, 1))));
    assert!(
        driver.tap(Key::KeyR).ticks(50).tap(Key::KeyM).tap(Key::Delete).click_at(at(9.0, 9.0)).shows("199,951")
            && driver.shows("Free")
    );
    assert!(driver.ticks(60).shows("the limit of 200,000 brush points") && driver.shows("Brush points: 200,000"));
    driver.app.update(Duration::from_secs(20));
    assert!(driver.control(Key::KeyZ).shows("199,900"));
}

#[test]
fn a_dropped_level_is_imported_once_and_never_over_another() {
    let mut driver = editor();
    driver.save_as("Пещера").choose("Level Select");
    for _ in 0..2 {
        driver.app.import(&fixture("level-1.lvl"));
    }
    assert_eq!([driver.level("Пещера.lvl").strokes.len(), driver.level("Пещера (2).lvl").strokes.len()], [0, 3]);
    assert!(driver.shows("Пещера (2).lvl") && fs::read_dir(driver.folder.path().join("levels")).unwrap().count() == 3);
}

#[test]
fn unsaved_work_is_recovered_when_the_app_is_ended_with_no_chance_to_ask() {
    let mut driver = editor();
    driver.click_at(at(600.0, 300.0));
    assert_eq!(driver.restart().level("Recovered.lvl").strokes.len(), 1);
}
