//! The text field, wherever it is used, and its on-screen keyboard.

use crate::driver::Driver;
use carom::input::{Button, Event, Key, PadControl as Pad};
use carom::scene::Layer;
use carom::ui::ClipboardUse;
use glam::Vec2;

/// With the focus in each of the app's fields: a tank's name, a high score's, a level's, and the search for a set.
fn every_field() -> [Driver; 4] {
    let mut results = Driver::playing("survival", "difficulty=easy");
    results.play_out();
    let [mut options, mut editor, mut search] = [(); 3].map(|()| Driver::home());
    options.choose("Tanks").choose("Options").tap(Key::ArrowUp);
    editor.choose("Tanks").choose("Level Creator").tap(Key::F2);
    search.choose("Arkanoid").choose("Level sets");
    [options, results, editor, search]
}

impl Driver {
    #[track_caller]
    fn holds(&mut self, text: &str) -> &mut Self {
        assert!(self.texts().iter().any(|shown| shown == text), "no '{text}' among {:?}", self.texts());
        self
    }

    /// Finds a key of the on-screen keyboard with the D-pad, and presses it.
    #[track_caller]
    fn pad_type(&mut self, key: &str) -> &mut Self {
        for step in 1..=120 {
            if self.app.focus() == Some(key) {
                return self.pad_tap(0, Pad::South);
            }
            self.pad_tap(0, if step % 12 == 0 { Pad::DpadDown } else { Pad::DpadRight });
        }
        panic!("there is no key '{key}'");
    }
}

#[test]
fn every_field_has_a_caret_a_selection_and_the_clipboard() {
    for mut driver in every_field() {
        driver.write("wd").tap(Key::KeyW).tap(Key::Space).tap(Key::ArrowLeft).write("or").holds("word");
        driver
            .tap(Key::Home)
            .tap(Key::Delete)
            .chord(Key::ShiftLeft, Key::ArrowRight)
            .chord(Key::ControlLeft, Key::KeyX);
        assert_eq!(driver.holds("rd").app.take_clipboard_use(), Some(ClipboardUse::Copy("o".into())));
        assert_eq!(driver.chord(Key::ControlLeft, Key::KeyV).app.take_clipboard_use(), Some(ClipboardUse::Paste));
        driver.app.paste("Жо\r\n");
        driver.holds("Жоrd").chord(Key::ControlLeft, Key::KeyZ).chord(Key::ControlLeft, Key::KeyY).holds("Жоrd");
        driver.chord(Key::ControlLeft, Key::KeyA).app.paste(&"i".repeat(1 << 20));
        assert!(driver.shows("as much as fits") && driver.shows(&"i".repeat(16)) && !driver.shows(&"i".repeat(33)));
    }
}

#[test]
fn an_input_method_shows_its_work_at_the_caret_and_only_its_result_is_kept() {
    assert_eq!(Driver::home().app.wishes().caret, None);
    for mut driver in every_field() {
        let before = driver.write("a").app.wishes().caret.unwrap();
        driver.app.compose("ni");
        assert!(driver.holds("ani").app.wishes().caret.unwrap().min.x > before.min.x);
        driver.app.type_text("ñ");
        driver.app.compose("x");
        driver.app.compose("");
        driver.holds("añ");
    }
}

#[test]
fn the_mouse_puts_the_caret_drags_a_selection_and_double_clicks_a_word() {
    let [mut driver, ..] = every_field();
    let text = driver.write("oo oo").place("oo oo");
    let (start, end) = (text.center().with_x(text.min.x), text.center().with_x(text.max.x));
    driver.click_at(start).write("A").holds("Aoo oo").ticks(40);
    driver.click_at(end).click_at(end).write("B").holds("Aoo B").ticks(40);
    driver.send(Event::Pointer(start)).button(Button::Left, true).send(Event::Pointer(end + Vec2::X * 500.0));
    driver.button(Button::Left, false).write("C").holds("C");
    driver.write("oo").key(Key::ShiftLeft, true).click_at(start).tap(Key::Delete);
    assert_eq!(driver.app.take_clipboard_use(), Some(ClipboardUse::Copy("Coo".into())));
}

#[test]
fn a_long_text_scrolls_to_keep_its_caret_in_the_box() {
    let [_, _, mut editor, _] = every_field();
    editor.write(&format!("A{}Z", "W".repeat(30)));
    assert!(editor.shows("WZ") && !editor.shows("AW") && editor.app.wishes().caret.unwrap().max.x < 374.0);
    assert!(editor.tap(Key::Home).shows("AW") && !editor.shows("WZ"));
}

#[test]
fn a_held_key_repeats_unless_it_was_held_before_the_field_had_the_focus() {
    let [_, mut results, ..] = every_field();
    results.send(Event::TextRepeat('s')).holds("Player").write("s").send(Event::TextRepeat('s')).holds("ss");
}

#[test]
fn a_pad_types_in_every_field() {
    for mut driver in every_field() {
        let screen = driver.app.screen();
        driver.pad_tap(0, Pad::North).expect("keyboard").pad_type("a").pad_type("x").pad_tap(0, Pad::West);
        driver.pad_tap(0, Pad::RightTrigger).pad_type("ñ").pad_tap(0, Pad::LeftBumper).pad_type("Space");
        assert!(driver.frame().labels().any(|(label, text)| label.layer == Layer::Top && text == "A ñ"));
        driver.pad_type("Done").expect(screen).holds("A ñ");
    }
}

#[test]
fn a_pad_alone_names_and_saves_a_level() {
    let mut driver = Driver::home();
    driver.choose("Tanks").choose("Level Creator").pad_tap(0, Pad::South).pad_tap(0, Pad::East);
    driver.pad_tap(0, Pad::DpadDown).pad_tap(0, Pad::South).expect("keyboard").pad_type("n").pad_type("o");
    driver
        .pad_tap(0, Pad::East)
        .expect("editor")
        .pad_tap(0, Pad::South)
        .pad_type("h")
        .pad_type("i")
        .pad_tap(0, Pad::Start)
        .expect("game_menu");
    assert!(driver.folder.path().join("levels/Hi.lvl").is_file());
}

#[test]
fn the_on_screen_keyboard_counts_repeats_a_held_delete_and_cancels() {
    let [_, mut results, ..] = every_field();
    assert!(results.write("Longname").pad_tap(0, Pad::South).shows("Your name 8 of 16"));
    // It repeats after 380 ms, and then at the first tick after each 70.
    results.pad(0, Pad::West, 1.0).ticks(35).pad(0, Pad::West, 0.0).holds("Long");
    assert!(results.pad_tap(0, Pad::East).expect("results").holds("Longname").shows("Press A to type"));
}
