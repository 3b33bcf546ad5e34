//! The brick editor, worked as a player would.

use std::fs;

use crate::driver::Driver;
use crate::files::fixture;
use carom::games::arkanoid::campaign::adventure;
use carom::games::arkanoid::campaign::sets::Set;
use carom::games::arkanoid::campaign::sim::level::{Form, Level};
use carom::games::arkanoid::campaign::sim::part::Part;
use carom::input::{Button, Event, Key, PadControl};
use carom::storage::Store;
use glam::{Vec2, vec2};

/// Where a place in the court is on the editor's screen.
fn at(x: f32, y: f32) -> Vec2 {
    vec2(12.0, 58.25) + vec2(x, y) * (746.0 / 960.0)
}

fn cell(column: u8, row: u8) -> Vec2 {
    at(90.0 + 60.0 * f32::from(column), 45.0 + 30.0 * f32::from(row))
}

/// The swatch of a group or a part, by its place among those.
fn thing(n: u8) -> Vec2 {
    vec2(803.0 + 62.0 * f32::from(n % 8), 290.0 + 43.0 * f32::from(n / 8))
}

fn opening(choice: &str) -> Driver {
    let mut driver = Driver::home();
    driver.click("Create").choose("Brick Editor").wait().choose(choice).wait().expect("brick_editor");
    driver
}

fn drag(driver: &mut Driver, from: Vec2, to: Vec2) -> &mut Driver {
    driver.send(Event::Pointer(from)).button(Button::Left, true).send(Event::Pointer(to)).button(Button::Left, false)
}

fn saved(driver: &mut Driver, name: &str) -> Vec<Level> {
    if driver.control(Key::KeyS).app.wishes().caret.is_some() {
        driver.write(name).tap(Key::Enter);
    }
    Set::read(&Store::disk(), &driver.wait().folder.path().join(format!("levels/{name}.bricks"))).unwrap().levels
}

#[test]
fn a_level_is_painted_mirrored_given_moving_parts_tested_and_saved() {
    let driver = &mut opening("New set");
    assert!(driver.assert_legible().tap(Key::KeyT).expect("brick_editor").shows("nothing to break"));
    drag(driver, cell(0, 2), cell(3, 2)).tap(Key::KeyM);
    driver.click_at(thing(0)).click_at(at(480.0, 300.0));
    assert!(driver.assert_legible().shows("Turning"));
    driver.click_at(thing(3)).click_at(at(200.0, 400.0));
    drag(driver, at(200.0, 400.0), at(250.0, 380.0)).tap(Key::KeyM);
    let first = driver.send(Event::Pointer(at(480.0, 650.0))).frame();
    assert!(
        driver.app.wants_frame()
            && driver.ticks(9).frame().sprites(carom::scene::Layer::Bodies)
                != first.sprites(carom::scene::Layer::Bodies)
    );

    driver
        .tap(Key::KeyT)
        .expect("ready")
        .tap(Key::Enter)
        .tap(Key::Space)
        .ticks(60)
        .tap(Key::Escape)
        .choose("Back to the editor");
    assert!(driver.wait().files("saves").is_empty() && driver.app.profile.scores.progress().is_empty());
    let level = saved(driver.expect("brick_editor"), "Мој").remove(0);
    assert_eq!(level.groups[0].bricks[2], "gggg......gggg");
    assert_eq!(level.groups[1].form, Form::Rotor { x: 480.0, y: 300.0, turn: 40.0, angle: 0.0 });
    assert_eq!(level.parts, [250.0, 710.0].map(|x| Part::Bumper { x, y: 380.0, radius: 30.0 }));

    // The stroke, the mirror, the rotor, the bumper, its move, its twin, and the name.
    for _ in 0..6 {
        driver.control(Key::KeyZ);
    }
    let level = saved(driver, "Again").remove(0);
    assert!(level.parts.is_empty() && level.groups.len() == 1 && level.groups[0].bricks[2] == "gggg");
}

#[test]
fn a_copy_of_the_adventure_is_saved_unchanged_after_every_level_has_been_looked_at() {
    let driver = &mut opening("Copy of the adventure");
    for _ in 0..48 {
        driver.tap(Key::BracketRight).ticks(2).assert_legible();
    }
    saved(driver, "My Adventure");
    assert!(fs::read_to_string(driver.folder.path().join("levels/My Adventure.bricks")).unwrap() == adventure::TEXT);
    driver.tap(Key::Escape).wait().expect("brick_sets");
}

#[test]
fn lbreakouts_set_is_left_alone_and_a_level_goes_back_out_in_its_format() {
    let mut driver = Driver::home();
    driver.app.import(&fixture("lbreakout"));
    driver.wait().click("Create").choose("Brick Editor").wait().click("lbreakout").wait().expect("brick_editor");
    let levels = saved(driver.click_at(cell(0, 17)), "lbreakout");
    assert!(
        levels.len() == 3
            && fs::read(driver.folder.path().join("levels/lbreakout")).unwrap()
                == fs::read(fixture("lbreakout")).unwrap()
    );
    driver.tap(Key::KeyE).wait();
    let exported = Set::read(&Store::disk(), &driver.folder.path().join("levels/Steps-LBreakout")).unwrap();
    assert_eq!(exported.levels[0].bricks().count(), levels[0].bricks().count());
    assert!(driver.click_at(thing(1)).click_at(at(480.0, 300.0)).tap(Key::KeyE).shows("has no rotors"));
}

#[test]
fn it_marks_sealed_bricks_and_the_computer_sets_a_par() {
    let driver = &mut opening("New set");
    driver.click_at(cell(0, 0)).click_at(vec2(803.0 + 62.0 * 3.0, 133.0)).click_at(cell(1, 0)).click_at(cell(0, 1));
    assert!(driver.assert_legible().shows("No ball can reach the brick"));
    driver.control(Key::KeyZ).control(Key::KeyZ).click_at(vec2(803.0, 73.0));
    assert!(drag(driver, cell(0, 9), cell(13, 9)).tap(Key::KeyC).wait().shows("Expert won 7 of 7"));
    assert!(saved(driver, "Tried")[0].par.is_some_and(|par| (20..120).contains(&par)));
}

#[test]
fn a_pad_alone_paints_and_unsaved_work_comes_back_after_a_kill_with_its_name() {
    let mut driver = opening("New set");
    driver.pad_tap(0, PadControl::RightBumper).pad_tap(0, PadControl::South);
    driver.tap(Key::F2).write("Half done").tap(Key::Enter).click("New level").ticks(150).wait();
    assert!(driver.tap(Key::Escape).shows("Unsaved work"));
    let mut driver = driver.kill();
    assert!(driver.wait().expect("recovery").shows("Half done"));
    let levels = saved(driver.choose("Go on editing").expect("brick_editor"), "Half done");
    assert!(
        levels.len() == 2 && levels[0].groups[0].bricks.concat().contains('h') && driver.files("drafts").is_empty()
    );
}

#[test]
fn version_2_of_the_format_has_every_part_and_bad_figures_are_named() {
    let set = Set::read(&Store::disk(), &fixture("campaign-2.bricks")).unwrap();
    assert_eq!(
        set.levels.iter().map(|level| (level.parts.len(), level.par, level.speed)).collect::<Vec<_>>(),
        [(5, Some(90), Some(110)), (1, None, None)]
    );
    for (line, why) in [
        ("par: soon", "par must be a whole number"),
        ("par: 5", "from 10 to 900"),
        ("par: 60\npar: 70", "par is given twice"),
        ("switch: x=99 y=99 door=1.5", "door must be a whole number"),
        ("portal: x=99 y=99", "to_x is missing"),
        ("queen: x=99 y=99 hits=1\ngolem: x=99 y=99 hits=1", "bosses is 2"),
    ] {
        let error = Set::parse("set".as_ref(), &format!("carom-campaign: 2\nlevel: A\n{line}\nend")).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}
