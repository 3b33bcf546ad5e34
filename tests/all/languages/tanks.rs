//! The screens of Tanks and its editor.

use std::collections::BTreeSet;
use std::fs;

use super::in_each_language;
use crate::driver::Driver;
use crate::tanks::menu;
use carom::games::tanks::levels::format;
use carom::games::tanks::sim::level::Level;
use carom::input::{Event, Key, PadControl};
use carom::scene::{Layer, STAGE};
use carom::text::msg;
use carom::ui::Request;
use glam::vec2;

/// The player's own words in these tests.
const OWN: &[&str] = &["Blank", "Hills", "lvl"];

impl Driver {
    /// Checks the text of both the bars and what opens over them, since these screens have the two at once.
    #[track_caller]
    fn read_layers(&mut self) -> &mut Self {
        let frame = self.frame();
        for layer in [Layer::Hud, Layer::Page] {
            let labels: Vec<_> = frame.labels().filter(|(label, _)| label.layer == layer).collect();
            for (n, &(label, text)) in labels.iter().enumerate() {
                let extent = frame.extent(label);
                assert!(!text.ends_with('…'), "'{text}' is cut");
                assert!(STAGE.contains(extent.min) && STAGE.contains(extent.max), "'{text}' is off the stage");
                for &(other, other_text) in &labels[..n] {
                    assert!(!extent.overlaps(frame.extent(other)), "'{text}' overlaps '{other_text}'");
                }
            }
        }
        self.assert_translated(OWN)
    }
}

#[test]
fn a_match_from_its_card_to_its_results() {
    in_each_language(|| {
        Driver::ready("tanks", "rounds=99").assert_translated(&[]);
        let mut driver = Driver::ready("tanks", "level=Hills rounds=1 turn_seconds=5 wind=on health=1000 fuel=1000");
        driver.assert_translated(&[]).tap(Key::Enter);
        let mut said_time_up = false;
        while driver.ticks(10).app.screen() == "playing" {
            said_time_up |= driver.read_layers().shows(msg("tanks-time-up").text());
        }
        assert!(said_time_up);
        driver.expect("results").read_rows(&[]);
    });
}

#[test]
fn the_list_with_every_weapon() {
    in_each_language(|| {
        for rounds in [3, 10, 99] {
            let mut driver = Driver::playing("tanks", &format!("level=Hills p2=human rounds={rounds}"));
            let mut selected = BTreeSet::new();
            for _ in 0..20 {
                let frame = driver.tap(Key::Tab).ticks(1).read_layers().frame();
                let page = || frame.labels().filter(|(label, _)| label.layer == Layer::Page);
                assert!(page().all(|(label, _)| frame.extent(label).max.y <= 648.0), "the caption leaves the panel");
                selected.insert(page().filter(|(label, _)| label.style.bold).map(|(_, name)| name).collect::<String>());
            }
            assert!(rounds < 99 || selected.len() >= 19, "{selected:?}");
        }
    });
}

#[test]
fn options_and_weapons() {
    in_each_language(|| {
        let mut driver = menu();
        driver.enter("options").read_rows(&[]);
        for option in
            ["tanks-model", "tanks-color", "tanks-terrain-quality", "tanks-terrain-color", "tanks-turn-seconds"]
        {
            driver.seek(option).read_values(&[]);
        }
        driver.write("999").assert_translated(&[]).enter("reset-to-defaults").assert_translated(&[]).enter("accept");
        driver.enter("read-me").enter("weapons").expect("weapons");
        for key in [[Key::ArrowRight; 9].as_slice(), &[Key::ArrowDown]].concat().repeat(8) {
            driver.assert_translated(&[]).tap(key);
        }
    });
}

#[test]
fn the_party_screen_and_those_that_lead_on_from_it() {
    in_each_language(|| {
        let mut driver = menu();
        driver.enter("party").seek("tanks-players").write("8").read_rows(&[]);
        for option in ["party-rule-set", "tanks-arms", "tanks-arsenal", "tanks-turns", "tanks-floor", "tanks-walls"] {
            driver.seek(option).read_values(&[]);
        }
        driver.seek("tanks-p2");
        for presses in [5, 8, 5] {
            for _ in 0..presses {
                driver.tap(Key::Enter).assert_translated(&[]);
            }
            driver.tap(Key::ArrowRight);
        }
        driver.tap(Key::Enter).expect("party_details").read_rows(&[]).tap(Key::Escape);
        driver.enter("party-more").read_rows(&[]).tap(Key::Escape);
        driver.enter("party-save").write("Hills").read_rows(OWN).enter("party-save").read_rows(OWN);
        driver.enter("party-delete").assert_translated(OWN);
    });
}

#[test]
fn a_party_from_its_shop_or_its_draft_to_its_awards() {
    in_each_language(|| {
        for more in ["players=8 turns=together p1_team=a p2_team=a", "arms=draft"] {
            let mut driver =
                Driver::playing("tanks", &format!("preset=party battles=2 rounds=2 turn_seconds=5 {more}"));
            for key in [Key::ArrowRight, Key::ArrowDown, Key::Enter].repeat(8) {
                driver.ticks(1).read_layers().tap(key);
            }
            while driver.ticks(30).app.screen() == "playing" {
                driver.read_layers();
            }
            driver.expect("results").read_rows(&[]);
        }
    });
}

#[test]
fn the_range_with_its_lists_of_every_weapon_and_item() {
    in_each_language(|| {
        let mut driver = Driver::playing("tanks", "practice=on");
        for key in [[Key::Tab].repeat(60), [Key::KeyC].repeat(8)].concat() {
            driver.tap(key).ticks(1).read_layers();
        }
    });
}

#[test]
fn level_select_with_every_kind_of_entry() {
    in_each_language(|| {
        let mut driver = menu();
        let levels = driver.folder.path().join("levels");
        fs::write(levels.join("x.lvl"), "").unwrap();
        fs::write(levels.join("y.lvl"), format::write(&Level::flat("Hills", 90))).unwrap();
        driver.enter("level-select");
        for _ in 0..28 {
            driver.assert_translated(OWN).tap(Key::ArrowDown).wait();
        }
        driver.assert_translated(OWN).click(msg("delete").text()).assert_translated(OWN);
        driver.click(msg("delete-for-good").text()).wait().assert_translated(OWN);
        driver.tap(Key::Home).tap(Key::Enter).expect("game_menu").assert_translated(OWN);
    });
}

#[test]
fn the_editor_with_its_tools_hints_and_questions() {
    in_each_language(|| {
        let mut driver = menu();
        driver.enter("level-creator").read_layers();
        assert!(driver.texts().contains(&"X".into()), "the last hint has no room");
        for y in [30.0, 650.0] {
            for x in (20..1280).step_by(40) {
                driver.send(Event::Pointer(vec2(x as f32, y))).read_layers();
            }
        }
        driver.send(Event::Pointer(vec2(38.0, 300.0))).read_layers();
        driver.click_at(vec2(600.0, 300.0));
        for key in [[
            Key::KeyM,
            Key::KeyK,
            Key::KeyK,
            Key::KeyF,
            Key::Equal,
            Key::KeyG,
            Key::KeyR,
            Key::KeyR,
            Key::Digit2,
            Key::Digit1,
        ]; 6]
            .concat()
        {
            driver.tap(key).read_layers().pad_tap(0, PadControl::Select).read_layers();
        }
        driver.tap(Key::Escape).read_rows(OWN).enter("keep-editing");
        driver.app.request(Request::Quit);
        driver.read_rows(OWN).enter("save-level").read_layers().write("Blank").tap(Key::Enter).wait();
        driver.read_rows(OWN).enter("overwrite");
        assert!(driver.app.is_finished());
    });
}

#[test]
fn the_offer_of_a_draft() {
    in_each_language(|| {
        let mut driver = menu();
        driver.enter("level-creator").click_at(vec2(600.0, 300.0)).ticks(200);
        driver.kill().wait().read_rows(&["Recovered"]).enter("recovery-discard").read_rows(&["Recovered"]);
    });
}
