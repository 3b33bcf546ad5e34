//! Every screen on a phone of 844 by 390 CSS pixels, whose safe area leaves the stage 369 of them from top to bottom.
//! With `CAROM_PICTURES` set to a folder, each is also drawn there.

use std::collections::BTreeSet;
use std::path::Path;

use carom::game::tournament::Format;
use carom::input::Phase;
use carom::online::link::memory::Conditions;
use carom::render::Offscreen;
use carom::scene::form::Gesture;
use carom::scene::{Frame, Layer, STAGE};
use glam::{uvec2, vec2};

use super::browser;
use crate::driver::Driver;
use crate::online::party::Party;

const PIXELS_PER_UNIT: f32 = 369.0 / 720.0;

/// It gathers all that is wrong on a walk, and fails at its end.
#[derive(Default)]
struct Inspector {
    faults: BTreeSet<String>,
    pictures: Option<Offscreen>,
}

fn faults_of(frame: &Frame, screen: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for target in frame.targets() {
        if target.area.size().min_element() * PIXELS_PER_UNIT < 44.0
            || !STAGE.grown(0.5).contains(target.area.min.max(target.area.max))
        {
            faults.push(format!("a target is small, or off the stage: {:?}", target.area));
        }
    }
    let leads_on = |gesture| matches!(gesture, Gesture::Back | Gesture::Hold("pause"));
    if screen != "home" && screen != "editor" && !frame.targets().iter().any(|target| leads_on(target.gesture)) {
        faults.push("there is no way back".into());
    }
    let labels: Vec<_> = frame.labels().collect();
    for (n, &(label, text)) in labels.iter().enumerate() {
        let extent = frame.extent(label);
        if label.style.size * PIXELS_PER_UNIT < 11.0 {
            faults.push(format!("'{text}' is small"));
        }
        if text.ends_with('…') {
            faults.push(format!("'{text}' is cut"));
        }
        if !matches!(label.layer, Layer::Hud | Layer::Page) {
            continue;
        }
        if !STAGE.contains(extent.min) || !STAGE.contains(extent.max) {
            faults.push(format!("'{text}' is off the stage"));
        }
        let others =
            labels[..n].iter().filter(|(other, _)| other.layer == label.layer && extent.overlaps(frame.extent(other)));
        faults.extend(others.map(|(_, other)| format!("'{text}' overlaps '{other}'")));
    }
    faults
}

impl Inspector {
    fn check(&mut self, driver: &Driver) {
        let screen = driver.app.screen();
        self.faults.extend(faults_of(&driver.frame(), screen).into_iter().map(|fault| format!("{screen}: {fault}")));
    }

    fn see<'a>(&mut self, name: &str, driver: &'a mut Driver) -> &'a mut Driver {
        self.check(driver);
        if let Some(folder) = std::env::var_os("CAROM_PICTURES") {
            let offscreen = self.pictures.get_or_insert_with(|| Offscreen::new(uvec2(656, 369)).unwrap());
            offscreen.draw(&driver.frame(), None).unwrap();
            let file = std::fs::File::create(Path::new(&folder).join(format!("{name}.png"))).unwrap();
            offscreen.read().unwrap().write_png(file).unwrap();
        }
        driver
    }

    /// Also drags through all that scrolls.
    fn read<'a>(&mut self, name: &str, driver: &'a mut Driver) -> &'a mut Driver {
        self.see(name, driver);
        for by in [[-250.0; 8], [250.0; 8]].concat() {
            self.check(driver.swipe(vec2(140.0, 400.0), vec2(140.0, 400.0 + by)));
        }
        driver
    }

    /// Opens what a row leads to, reads it, and comes back.
    #[track_caller]
    fn visit(&mut self, driver: &mut Driver, row: &str, screen: &str) {
        let before = driver.app.screen();
        self.read(&format!("{screen}-{row}"), driver.touch_text(row).expect(screen)).touch_back().expect(before);
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
fn home_and_what_all_games_share() {
    let (mut eye, driver) = (Inspector::default(), &mut Driver::phone_at_home());
    assert!(!eye.see("home", driver).shows("Quit"));
    for (row, screen) in [("About", "about"), ("Files", "files"), ("Replays", "replays")] {
        eye.visit(driver, row, screen);
    }
    assert!(!eye.read("settings", driver.touch_text("Settings")).shows("Full screen"));
    eye.visit(driver, "Keys and pads", "bindings");
    eye.read("friends", driver.touch_back().touch_text("Play with friends"));
    eye.visit(driver, "Across the internet", "relay");
    eye.visit(driver, "Join", "join");
    driver.touch_back();
    for game in ["Arkanoid", "Pong", "Duel", "Survival"] {
        eye.read(game, driver.touch_text(game).expect("game_menu"));
        assert!(!eye.read(&format!("rules-{game}"), driver.touch_text("How to play")).shows("window"));
        driver.touch_back().touch_back();
    }
    eye.see("card", driver.touch_text("Survival").touch_text("New game")).touch_text("Tap to start").ticks(30);
    eye.see("survival", driver).touch_button("pause").expect("paused");
    assert!(!eye.see("paused", driver).shows("Quit"));
    eye.read("results", driver.touch_text("Resume").play_out().expect("results"));
    eye.visit(driver, "High scores", "high_scores");
    eye.read("replays", driver.touch_text("Main menu").touch_text("Replays"));
    eye.see("viewer", driver.touch_text("Watch").expect("replay")).touch_back().expect("replays");
    eye.finish();
}

#[test]
fn the_challenge_records_sharing_and_tournaments() {
    let (mut eye, driver) = (Inspector::default(), &mut Driver::phone_at_home().seasoned());
    eye.see("home-seasoned", driver).touch_text("Today's challenge");
    for day in 9..29 {
        eye.see("daily", driver.touch_text(&day.to_string()));
    }
    eye.see("daily-card", driver.touch_text("Play")).touch_text("Tap to start");
    eye.read("daily-results", driver.play_out().expect("results")).touch_text("Main menu");
    eye.read("records", driver.touch_text("Records"));
    eye.visit(driver, "Names", "names");
    driver.touch_text("Medals");
    for place in driver.frame().targets().iter().take(40).map(|target| target.area.center()) {
        eye.see("medals", driver.touch_at(place));
    }
    eye.visit(driver.touch_back().touch_back().touch_text("Create"), "Share", "share");
    eye.visit(driver.touch_back().touch_text("Settings"), "Assists", "settings");
    eye.read("tournament-entry", driver.touch_back().touch_text("Play with friends").touch_text("Tournament"));
    driver.touch_text("Start");
    eye.see("bracket", driver.hold_tournament(Format::Bracket, 5));
    eye.see("league", driver.hold_tournament(Format::League, 9));
    eye.finish();
}

#[test]
fn arkanoid_and_the_paddle_games() {
    let (mut eye, driver) = (Inspector::default(), &mut Driver::phone_at_home());
    driver.touch_text("Create").touch_text("Brick Editor").wait().touch_text("Copy of the adventure").wait();
    eye.see("brick-editor", driver.touch_text("Previous")).touch_text("Plain");
    eye.see("brick-palette", driver).touch_back().touch_text("More");
    eye.read("brick-tools", driver).touch_back().touch_back().wait().touch_back().touch_back();
    eye.visit(driver.touch_text("Arkanoid"), "Map", "adventure_map");
    eye.visit(driver, "Level sets", "level_sets");
    driver.touch_text("How to play").touch_text("Bricks and capsules");
    for page in 0..4 {
        eye.see(&format!("legend-{page}"), driver).touch_text("More");
    }
    let matches = [
        ("arkanoid", "mode=classic"),
        ("arkanoid", "mode=campaign"),
        ("arkanoid", "mode=adventure level=24"),
        ("arkanoid", "mode=swarm"),
        ("pong", "p2=easy"),
        ("duel", "p2=hard"),
    ];
    for (game, pairs) in matches {
        eye.see(pairs, &mut Driver::phone_playing(game, pairs));
        let driver = &mut Driver::phone_playing(game, &format!("p1=easy {pairs}"));
        for _ in 0..150 {
            eye.check(driver.ticks(40));
        }
    }
    eye.finish();
}

#[test]
fn the_pages_of_tanks() {
    let (mut eye, driver) = (Inspector::default(), &mut Driver::phone_at_home());
    eye.read("tanks", driver.touch_text("Tanks"));
    for (row, screen) in [("Missions", "missions"), ("Level Select", "level_select"), ("Options", "options")] {
        eye.visit(driver, row, screen);
    }
    eye.read("party", driver.touch_text("Party"));
    eye.visit(driver, "More rules", "party_details");
    eye.visit(driver, "Save rules", "party_naming");
    eye.see("weapons", driver.touch_back().touch_text("Read me").touch_text("Weapons"));
    for (x, y) in (0..8).map(|tab| (100.0 + 194.0 * (tab % 4) as f32, 150.0 + 86.0 * (tab / 4) as f32)) {
        for cell in 0..9 {
            let place = vec2(100.0 + 258.0 * (cell % 3) as f32, 350.0 + 110.0 * (cell / 3) as f32);
            eye.check(driver.touch_at(vec2(x, y)).touch_at(place));
        }
    }
    driver.touch_back().touch_back().touch_text("Level Creator").swipe(vec2(300.0, 200.0), vec2(900.0, 400.0));
    eye.see("editor", driver).touch_text("More");
    eye.see("editor-more", driver).touch_text("Name");
    eye.see("editor-name", driver).app.retype("Moon", true);
    eye.see("editor-question", driver.touch_back());
    eye.finish();
}

#[test]
fn battles_with_their_lists_shops_and_scores() {
    let mut eye = Inspector::default();
    let driver = &mut Driver::phone_playing("tanks", "level=Hills wind=on");
    driver.finger(1, Phase::Landed, vec2(600.0, 200.0)).finger(1, Phase::Moved, vec2(480.0, 300.0)).ticks(1);
    eye.see("battle", driver).finger(1, Phase::Lifted, vec2(480.0, 300.0)).touch_text("Shell").ticks(1);
    eye.see("weapon-list", driver);
    let driver = &mut Driver::phone_playing("tanks", "practice=on");
    eye.see("item-list", driver.touch_at(vec2(820.0, 680.0)).ticks(1)).touch_text("Shell").ticks(1);
    for tab in 0..7 {
        eye.see("weapon-tabs", driver.touch_at(vec2(80.0 + 180.0 * tab as f32, 170.0)).ticks(1));
    }
    for number in 1..=18 {
        eye.check(&Driver::phone_at_card("tanks", &format!("mission={number}")));
        eye.see(
            if number == 1 { "lesson" } else { "mission" },
            &mut Driver::phone_playing("tanks", &format!("mission={number}")),
        );
    }
    for (name, more) in [("shop", "players=8 turns=together p1_team=a p2_team=a"), ("draft", "arms=draft")] {
        let driver =
            &mut Driver::phone_playing("tanks", &format!("preset=party battles=2 rounds=2 turn_seconds=5 {more}"));
        eye.see(name, driver.ticks(5));
        while driver.ticks(30).app.screen() == "playing" {
            match (driver.shows("Tap to go on"), driver.shows("Jump")) {
                (true, _) => _ = eye.see(&format!("{name}-standings"), driver),
                (_, true) if driver.shows("0:05") => _ = eye.see(&format!("{name}-battle"), driver),
                _ => eye.check(driver),
            }
        }
        eye.read(&format!("{name}-results"), driver.expect("results"));
    }
    eye.finish();
}

#[test]
fn a_room_and_a_match_in_it() {
    let (mut eye, mut party) = (Inspector::default(), Party::hosting("pong"));
    party.join("Ben", Conditions::default());
    for app in &mut party.apps {
        app.app.profile.venue = browser();
        app.become_phone();
    }
    let host = &mut party.pass(2500).apps[0];
    eye.read("room", host);
    let pages = [
        ("Phones", "phones"),
        ("Room", "room_settings"),
        ("Rules", "room_rules"),
        ("People", "room_people"),
        ("Phrases", "phrases"),
    ];
    for (row, screen) in pages {
        eye.visit(host, row, screen);
    }
    host.touch_text("Start");
    eye.read("room-guest", &mut party.pass(200).apps[1]).touch_text("Ready");
    let guest = &mut party.until("playing", 1).pass(4500).apps[1];
    eye.see("online", guest).touch_button("chat");
    eye.see("chat", guest).touch_back();
    eye.read("room-menu", guest.touch_button("pause")).touch_back();
    eye.read("online-results", &mut party.until("results", 1).apps[1]);
    party.apps[0].app.quit();
    party.pass(500).apps[1].touch_back();
    eye.read("parted", &mut party.until("parted", 1).apps[1]);
    eye.finish();
}
