//! Other layouts than the US one, and the keypad.

use crate::driver::Driver;
use carom::input::{Event, Key};

impl Driver {
    /// Puts the `letters` on the keys that have the `usual` ones on a US keyboard.
    fn lay_out(&mut self, usual: &str, letters: &str) -> &mut Self {
        for (usual, letter) in usual.chars().zip(letters.chars()) {
            self.send(Event::Marking { key: Key::typing(usual).unwrap(), letter });
        }
        self
    }

    fn azerty(&mut self) -> &mut Self {
        self.lay_out("qwaz;m,.", "azqwm,;:")
    }

    fn has_cap(&self, name: &str) -> bool {
        self.texts().iter().any(|text| text == name)
    }
}

#[test]
fn movement_keeps_its_place_and_takes_the_name_that_is_there() {
    let mut driver = Driver::ready("pong", "");
    assert!(driver.azerty().has_cap("Z") && !driver.has_cap("W"));
    assert_eq!(driver.tap(Key::Enter).key(Key::KeyW, true).ticks(11).paddles()[0], 290.0);
}

#[test]
fn a_command_keeps_its_letter_and_clashes_with_what_is_in_that_place() {
    let mut driver = Driver::playing("arkanoid", "");
    assert!(driver.azerty().has_cap("M") && !driver.tap(Key::KeyM).shows("Simulating"));
    assert!(driver.tap(Key::Semicolon).shows("Simulating"));
    driver
        .tap(Key::Escape)
        .choose("Settings")
        .choose("Keys and pads")
        .choose("Player 1: Move left")
        .tap(Key::Semicolon);
    assert!(driver.shows("M is also bound to One thread or all"));
    driver.choose("Collision boxes").tap(Key::KeyW);
    let settings = std::fs::read_to_string(driver.folder.path().join("settings.toml")).unwrap();
    assert!(settings.contains("left = \"Semicolon\"") && settings.contains("overlay = \"Z\""), "{settings}");
}

#[test]
fn ctrl_z_undoes_on_qwertz_and_on_a_cyrillic_layout() {
    for (letters, undo, redo) in [("zy", Key::KeyY, Key::KeyZ), ("ня", Key::KeyZ, Key::KeyY)] {
        let mut driver = Driver::home();
        driver.lay_out("yz", letters).choose("Tanks").choose("Level Creator").tap(Key::NumpadEnter);
        assert!(driver.shows("points: 1") && driver.has_cap("Ctrl+Z"));
        assert!(driver.chord(Key::ControlLeft, undo).shows("points: 0"));
        assert!(driver.chord(Key::ControlLeft, redo).shows("points: 1"));
    }
}

#[test]
fn the_keypad_stands_in_for_its_twins_unless_it_is_bound_itself() {
    let fires = |driver: &mut Driver| !driver.ticks(200).tap(Key::NumpadEnter).ticks(2).events("fired").is_empty();
    assert!(fires(&mut Driver::playing("tanks", "level=Blank")));
    let mut driver = Driver::playing("tanks", "level=Blank");
    driver.tap(Key::Escape).choose("Settings").choose("Keys and pads").choose("Jump").tap(Key::NumpadEnter);
    driver.tap(Key::Escape).tap(Key::Escape).tap(Key::Escape).expect("playing");
    assert!(!fires(&mut driver) && driver.events("jumped").len() == 1);

    let mut driver = Driver::home();
    assert!(driver.choose("Tanks").choose("Level Creator").tap(Key::Numpad2).shows("Set the start"));
}

#[test]
fn shift_tab_goes_back_and_the_keypad_is_arrows_without_num_lock() {
    let mut driver = Driver::home();
    assert_eq!(
        driver.tap(Key::Tab).tap(Key::Tab).tap(Key::Tab).chord(Key::ShiftLeft, Key::Tab).app.focus(),
        Some("Pong")
    );
    assert_eq!(driver.tap(Key::Numpad2).app.focus(), Some("Pong"));
    assert_eq!(driver.send(Event::NumLock(false)).tap(Key::Numpad2).app.focus(), Some("Duel"));
}

#[test]
fn shift_tab_chooses_the_weapon_before() {
    let mut driver = Driver::playing("tanks", "level=Blank");
    driver.ticks(200).tap(Key::Tab).ticks(2).chord(Key::ShiftLeft, Key::Tab).ticks(2).tap(Key::Enter).ticks(2);
    assert_eq!(driver.events("fired")[0]["weapon"], "shell");
}
