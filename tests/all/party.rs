//! A party of Tanks as a player meets it: setting it up, the shop, sharing the keys, and the range.

use std::fs;

use crate::driver::{Driver, game, options};
use crate::files::fixture;
use crate::tanks::menu;
use carom::app::Opening;
use carom::games::tanks::levels::format;
use carom::games::tanks::sim::level::Level;
use carom::input::{Key, PadControl};
use carom::profile::Scope;
use carom::storage::Store;
use glam::vec2;
use serde_json::{Value, json};
use tempfile::TempDir;

impl Driver {
    /// Taps a key, and lets a tick use it.
    fn press(&mut self, key: Key) -> &mut Self {
        self.tap(key).ticks(1)
    }

    /// Lets time pass until the screen shows `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> &mut Self {
        assert!((0..4000).any(|_| self.shows(text) || self.ticks(20).shows(text)), "no '{text}' in {:?}", self.texts());
        self
    }

    fn fields(&self, event: &str, field: &str) -> Vec<Value> {
        self.events(event).iter().map(|line| line[field].clone()).collect()
    }
}

fn setup_of(pairs: &str) -> Value {
    let running = game("tanks").unattended(&options(game("tanks"), pairs), 1, &Store::disk()).unwrap();
    serde_json::from_str(&running.origin().setup).unwrap()
}

#[test]
fn the_preset_is_a_party_of_four_with_everything_on_and_set_overrides_it_in_any_order() {
    let setup = setup_of("preset=party");
    let lengths = ["seats", "weapons", "items"].map(|key| setup[key].as_array().unwrap().len());
    let rules = ["arms", "battles", "ground_falls", "fall_damage", "crates", "wind"].map(|key| setup[key].clone());
    let weapons = include_str!("../../assets/tanks/weapons.toml").lines().filter(|&line| line == "[[weapon]]").count();
    assert_eq!((lengths, json!(rules)), ([4, weapons, 8], json!(["shop", 3, true, true, true, true])));
    assert_eq!(setup["level"]["floor"], "water");
    assert_eq!(setup_of("wind=off players=2 preset=party"), setup_of("preset=party wind=off players=2"));
    assert_eq!(setup_of("wind=off preset=party")["wind"], false);
}

#[test]
fn a_party_is_five_presses_from_home_and_a_rematch_is_a_party_too_even_after_a_restart() {
    let mut driver = Driver::home();
    driver.focus("Tanks");
    for key in [Key::Enter, Key::ArrowDown, Key::Enter, Key::Enter, Key::Enter] {
        driver.tap(key).wait_for_loading();
    }
    assert!(driver.expect("playing").ticks(60).assert_legible().shows("Player 1 has $1,000 to spend"));
    let mut driver = driver.restart();
    driver.choose("Tanks").choose("Continue").wait().choose("New game").wait();
    assert!(driver.expect("ready").shows("Win the most of 3 battles"));
    driver.tap(Key::Escape).choose("New game").wait();
    assert!(driver.expect("ready").shows("Destroy the other tank"));
}

#[test]
fn one_screen_sets_up_every_seat_opens_as_it_was_left_and_leaves_classic_alone() {
    let mut driver = menu();
    let classic = driver.app.profile.options(Scope::Game(game("tanks"))).clone();
    driver.choose("Party").focus("Players").write("8").assert_legible();
    driver.focus("2").tap(Key::Enter).tap(Key::Delete).tap(Key::Enter).tap(Key::Enter).tap(Key::Enter);
    driver.focus("3").tap(Key::ArrowRight).tap(Key::Enter).tap(Key::ArrowRight).tap(Key::Enter);
    driver.focus("8").tap(Key::ArrowRight).tap(Key::Enter).write("Zoë").tap(Key::Escape).expect("party");
    driver.focus("Turns").tap(Key::ArrowRight).choose("More rules").focus("Health").write("70").choose("Back");
    let mut driver = driver.restart();
    assert!(driver.choose("Tanks").choose("Party").assert_legible().shows("Custom"));
    assert!(driver.shows("2 Person Alone Player 2 3 Medium Turtle Team A") && driver.shows("Zoë"));
    driver.choose("Start").wait().tap(Key::Enter).ticks(2).press(Key::KeyX).press(Key::KeyX).ticks(200);
    assert!(driver.shows("Player 2 has $1,000"), "a double tap does not end the next one's shopping");
    driver.press(Key::KeyX).until("Player 1 to aim");
    assert!(driver.assert_legible().shows("Turtle 70") && driver.shows("Zoë 70"));
    assert_eq!(*driver.app.profile.options(Scope::Game(game("tanks"))), classic);
}

#[test]
fn a_rule_set_is_saved_chosen_again_and_deleted_only_after_a_second_press() {
    let mut driver = menu();
    driver.choose("Party").focus("Rule set").tap(Key::ArrowRight);
    assert!(driver.shows("Mayhem") && driver.shows("All at once"));
    driver.focus("Battles").write("9").choose("Save rules").choose("Save rules").expect("party_naming");
    driver.focus("Name").write("../Ours").choose("Save rules").expect("party").focus("Rule set").tap(Key::ArrowRight);
    let mut driver = driver.restart();
    assert!(driver.choose("Tanks").choose("Party").shows("Win the most of 3"));
    assert!(driver.focus("Rule set").tap(Key::ArrowLeft).shows("../Ours") && driver.focus("Start").shows("most of 9"));
    assert!(driver.choose("Delete").shows("../Ours") && driver.tap(Key::Enter).shows("../Ours was deleted"));
    assert!(!fs::read_to_string(driver.wait().folder.path().join("rule-sets.toml")).unwrap().contains("Ours"));
}

#[test]
fn rule_sets_of_version_1_open_whole_however_they_were_saved_and_a_bad_value_costs_only_itself() {
    let clean = fs::read_to_string(fixture("rule-sets-1.toml")).unwrap();
    let typed = clean.replace("battles = \"7\"", "Battles = 7").replace("\"tanks\"", "\"Tanks\"").replace('\n', "\r\n");
    for (text, is_bad) in
        [(clean.clone(), false), (format!("\u{feff}{typed}"), false), (clean.replace("0.25", "9"), true)]
    {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("rule-sets.toml"), text).unwrap();
        let mut driver = Driver::open(folder, Opening::Menu(game("tanks")), "");
        assert!(driver.choose("Party").shows("Ана") && driver.shows("Team B"));
        assert!(driver.focus("Rule set").tap(Key::ArrowLeft).shows("Пятница") && driver.shows("Draft"));
        assert_eq!(driver.shows("gravity cannot be '9'"), is_bad);
        assert!(driver.focus("Start").shows("most of 7"));
    }
}

#[test]
fn an_impossible_party_is_told_what_to_change() {
    let mut driver = menu();
    driver.choose("Party").focus("Players").write("2").focus("1").tap(Key::ArrowRight).tap(Key::ArrowRight);
    driver.tap(Key::Enter).tap(Key::ArrowDown).tap(Key::Enter).choose("Start").expect("party");
    assert!(driver.events("notice")[0]["text"].as_str().unwrap().contains("put one in another team, or alone"));

    let file = tempfile::NamedTempFile::with_suffix(".lvl").unwrap();
    fs::write(&file, format::write(&Level::flat("Puddle", 10))).unwrap();
    let crowded = options(game("tanks"), &format!("preset=party players=8 level={}", file.path().display()));
    let refusal = game("tanks").unattended(&crowded, 1, &Store::disk()).err().unwrap().to_string();
    assert!(refusal.contains("Puddle") && refusal.contains("another level"), "{refusal}");
}

#[test]
fn keys_mouse_and_pad_all_buy_sell_and_use_what_they_have_bought() {
    let mut driver = Driver::playing("tanks", "preset=party players=2 level=Hills");
    driver.ticks(2).press(Key::ArrowRight).press(Key::Enter);
    assert!(driver.assert_legible().shows("Nuke") && driver.frame().landscape.is_some(), "it is shown firing");
    driver.press(Key::Space).press(Key::KeyW).press(Key::KeyA).press(Key::Enter);
    for _ in 0..2 {
        driver.click_at(vec2(180.0, 205.0)).ticks(1);
    }
    driver.click_at(vec2(900.0, 600.0)).ticks(1).click_at(vec2(1150.0, 600.0)).ticks(1);
    driver.pad_tap(0, PadControl::DpadDown).ticks(1).pad_tap(0, PadControl::South).ticks(1);
    let own =
        |event| driver.events(event).into_iter().filter(|line| line["seat"] == 1).map(|line| line["item"].clone());
    assert_eq!(own("bought").collect::<Vec<_>>(), ["nuke", "shield", "three_shot", "three_shot", "bouncing_grenade"]);
    assert_eq!(own("sold").collect::<Vec<_>>(), ["nuke", "three_shot"]);
    driver.click("Done").until("Player 1 to shoot").click("Shield").ticks(1);
    assert!(driver.shows("Takes the next 30 points"));
    assert_eq!(driver.click("Shield").ticks(1).fields("used", "item"), ["shield"]);
    assert!(driver.click("Shell").ticks(1).shows("VOLLEYS") && driver.shows("Three-shot"));
    assert_eq!(driver.fields("battle_started", "battle"), [1]);
}

#[test]
fn people_have_the_keys_one_after_another_and_those_with_pads_aim_meanwhile() {
    let pairs = "players=3 p2=human p3=human turns=together level=Blank";
    let mut driver = Driver::ready("tanks", pairs);
    driver.pad_tap(0, PadControl::South).tap(Key::Enter).ticks(1);
    assert!(driver.shows("Player 2 to aim"), "the first has a pad");
    driver.pad_tap(0, PadControl::DpadUp).press(Key::KeyS).press(Key::KeyS);
    assert!(driver.shows("· 61") && driver.shows("POWER 58"));
    assert!(driver.press(Key::Enter).ticks(1).shows("Player 3 to aim") && driver.shows("POWER 60"));
    driver.press(Key::Enter).ticks(5);
    assert!(driver.events("fired").is_empty() && driver.shows("POWER 61"));
    driver.pad_tap(0, PadControl::South).ticks(1);
    assert_eq!(
        (driver.fields("ready", "seat"), driver.fields("fired", "tick").len()),
        (vec![json!(2), json!(3), json!(1)], 3)
    );
}

#[test]
fn once_the_people_are_dead_the_battle_can_be_skipped_to_its_scoreboard_and_the_last_has_awards() {
    let mut driver = Driver::playing("tanks", "players=4 battles=2 health=15 level=Blank p2=easy p3=easy p4=easy");
    driver.until("Player 1 to shoot").tap(Key::KeyN).ticks(2);
    assert!(driver.shows("0:30"), "nothing is skipped while a person lives");
    let place = driver.frame().labels().find(|(label, text)| label.layer.is_world() && *text == "1").unwrap().0.anchor;
    driver.click_at(place + vec2(0.0, 60.0)).ticks(1).tap(Key::Enter).until("Skip when you are out");
    driver.tap(Key::KeyN).ticks(60);
    assert!(driver.assert_legible().shows("battle 1") && driver.shows("Go on"));
    driver.ticks(60).press(Key::Enter).until("wins the match").assert_legible();
    assert!(["LONGEST HIT", "MOST DAMAGE", "WORST OWN GOAL Player 1"].iter().all(|award| driver.shows(award)));
    assert!(driver.play_out().expect("results").assert_legible().shows("WORST OWN GOAL"));
}

#[test]
fn the_range_has_every_weapon_without_end_and_dummies_that_never_shoot() {
    let mut driver = menu();
    driver.choose("Practice range").wait().tap(Key::Enter).ticks(1).click("Shell").ticks(1);
    let listed = driver.texts();
    assert!(["SHELLS", "Uplift", "Black hole", "DMG"].iter().all(|text| listed.contains(&text.to_string())));
    driver.click("Chain lightning").ticks(1);
    for shot in 2..5 {
        driver.tap(Key::Enter).until(&format!("Shot {shot}"));
    }
    assert_eq!(
        json!([driver.fields("fired", "weapon"), driver.fields("fired", "seat")]),
        json!([vec!["chain_lightning"; 3], [1, 1, 1]])
    );
}

#[test]
fn characters_go_by_their_names_and_speak_unless_remarks_are_off() {
    for (remarks, speaks) in [("on", true), ("off", false)] {
        let pairs =
            format!("p1=expert p2=expert p1_character=brawler p2_character=showoff level=Hills remarks={remarks}");
        let mut driver = Driver::playing("tanks", &pairs);
        assert!(driver.ticks(1).shows("Brawler") && driver.shows("Showoff"));
        let has_remark = |driver: &Driver| driver.texts().iter().any(|text| text.ends_with(['.', '!', '?']));
        assert_eq!((0..100).any(|_| driver.ticks(40).app.screen() == "playing" && has_remark(&driver)), speaks);
    }
}
