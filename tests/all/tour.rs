//! Every screen, reached and left with one device alone.

use std::time::Duration;

use crate::driver::Driver;
use carom::app::Opening;
use carom::input::{Button, Key, PadControl};
use glam::vec2;
use tempfile::TempDir;

enum Step {
    Choose(&'static str),
    /// Leave a screen that has no rows, by the button of this name or what stands for it.
    Leave(&'static str),
    Start,
    Pause,
    PlayOut,
}
use Step::{Choose, Leave, Pause, PlayOut, Start};

/// Each step, and the screen that it opens.
const TOUR: &[(Step, &str)] = &[
    (Choose("Window"), "home"),
    (Choose("About"), "about"),
    (Choose("Back"), "home"),
    (Choose("Play with friends"), "friends"),
    (Choose("Across the internet"), "relay"),
    (Choose("Use no relay"), "friends"),
    (Choose("Join"), "join"),
    (Choose("Back"), "friends"),
    (Choose("Host"), "room"),
    (Choose("Room"), "room_settings"),
    (Choose("Back"), "room"),
    (Choose("Open seat"), "room_seat"),
    (Choose("Back to the room"), "room"),
    (Choose("Rules"), "room_rules"),
    (Choose("Back to the room"), "room"),
    (Choose("People"), "room_people"),
    (Choose("Back"), "room"),
    (Choose("Say"), "phrases"),
    (Choose("Hello!"), "room"),
    (Choose("Start"), "playing"),
    (Pause, "room_menu"),
    (Choose("Leave"), "friends"),
    (Choose("Back"), "home"),
    (Choose("Arkanoid"), "game_menu"),
    (Choose("Level sets"), "level_sets"),
    (Choose("Back"), "game_menu"),
    (Choose("How to play"), "how_to_play"),
    (Choose("Bricks and capsules"), "legend"),
    (Choose("Back"), "how_to_play"),
    (Choose("Back"), "game_menu"),
    (Choose("Back"), "home"),
    (Choose("Tanks"), "game_menu"),
    (Choose("Party"), "party"),
    (Choose("More rules"), "party_details"),
    (Choose("Back"), "party"),
    (Choose("Save rules"), "party_naming"),
    (Choose("Back"), "party"),
    (Choose("Back"), "game_menu"),
    (Choose("Level Select"), "level_select"),
    (Choose("Cancel"), "game_menu"),
    (Choose("Level Creator"), "editor"),
    (Leave("Exit"), "game_menu"),
    (Choose("Options"), "options"),
    (Choose("Accept"), "game_menu"),
    (Choose("Read me"), "how_to_play"),
    (Choose("Weapons"), "weapons"),
    (Leave("Back"), "how_to_play"),
    (Choose("Back"), "game_menu"),
    (Choose("Back"), "home"),
    (Choose("Survival"), "game_menu"),
    (Choose("New game"), "ready"),
    (Start, "playing"),
    (Pause, "paused"),
    (Choose("Settings"), "settings"),
    (Choose("Keys and pads"), "bindings"),
    (Choose("Back"), "settings"),
    (Choose("Back"), "paused"),
    (Choose("Resume"), "playing"),
    (PlayOut, "results"),
    (Choose("High scores"), "high_scores"),
    (Choose("Back"), "results"),
    (Choose("Main menu"), "home"),
    (Choose("Replays"), "replays"),
    (Choose("Watch"), "replay"),
    (Leave("Back"), "replays"),
    (Choose("Back"), "home"),
];

fn tour(take: impl Fn(&mut Driver, &Step)) {
    let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Ask, "");
    for (step, screen) in TOUR {
        take(driver.assert_legible(), step);
        driver.wait().app.update(Duration::ZERO);
        driver.wait().expect(screen);
    }
    take(&mut driver, &Choose("Quit"));
    assert!(driver.app.is_finished());
}

/// Presses down, and then right for the buttons beside a list, until a row has the focus.
#[track_caller]
fn seek<Control: Copy>(driver: &mut Driver, row: &str, ways: [Control; 2], tap: impl Fn(&mut Driver, Control)) {
    let found = ways.into_iter().flat_map(|way| [way; 30]).any(|way| {
        driver.app.focus() == Some(row) || {
            tap(driver, way);
            false
        }
    });
    assert!(found, "no row '{row}' on {}", driver.app.screen());
}

#[test]
fn the_keyboard_alone_reaches_every_screen() {
    tour(|driver, step| {
        match step {
            Choose(row) => {
                seek(driver, row, [Key::ArrowDown, Key::ArrowRight], |driver, key| _ = driver.tap(key));
                driver.tap(Key::Enter)
            }
            Leave(_) | Pause => driver.tap(Key::Escape),
            Start => driver.tap(Key::Space),
            PlayOut => driver.play_out(),
        };
    });
}

#[test]
fn the_mouse_alone_reaches_every_screen() {
    tour(|driver, step| {
        match step {
            Choose(row) => {
                // The hints along the bottom have a "Back" of their own.
                let frame = driver.frame();
                let (label, _) =
                    frame.labels().filter(|(label, text)| text == row && label.style.size >= 20.0).last().unwrap();
                driver.click_at(frame.extent(label).center())
            }
            Leave(button) => driver.click(button),
            Start => driver.click_at(vec2(9.0, 9.0)),
            Pause => driver.button(Button::Right, true).button(Button::Right, false),
            PlayOut => driver.play_out(),
        };
    });
}

#[test]
fn a_pad_alone_reaches_every_screen() {
    tour(|driver, step| {
        match step {
            Choose(row) => {
                let ways = [PadControl::DpadDown, PadControl::DpadRight];
                seek(driver, row, ways, |driver, way| _ = driver.pad_tap(0, way));
                driver.pad_tap(0, PadControl::South)
            }
            Leave(_) => driver.pad_tap(0, PadControl::East),
            Start => driver.pad_tap(0, PadControl::South),
            Pause => driver.pad_tap(0, PadControl::Start),
            PlayOut => driver.play_out(),
        };
    });
}
