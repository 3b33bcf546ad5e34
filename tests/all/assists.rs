//! The assists, and the mark that they leave on a score.

use carom::game::OptionSpec;
use carom::input::Key;
use carom::profile::preferences::{GAME_SPEED, HIGH_CONTRAST, LONG_GUIDE};
use carom::profile::{Entry, Scope, Scores};
use carom::replay::file::Summary;
use carom::runner::Scheduler;
use carom::scene::{Layer, theme};
use carom::storage::Store;
use glam::Vec2;

use crate::driver::Driver;
use crate::files::fixture;

impl Driver {
    fn assisted(mut self, option: &OptionSpec, value: &str) -> Self {
        self.app.profile.choose(Scope::App, option, option.parse(value).unwrap());
        self
    }

    fn guide(&self) -> Vec<Vec2> {
        let frame = self.frame();
        frame.sprites(Layer::Effects).iter().filter(|dot| dot.half == [2.4; 2]).map(|dot| dot.center.into()).collect()
    }

    fn suspended_ticks(&mut self, game: &str) -> u32 {
        self.tap(Key::Escape).wait().app.profile.archivist.suspended(game).unwrap().summary.ticks
    }
}

#[test]
fn at_half_speed_a_match_has_half_the_ticks() {
    assert_eq!(Driver::playing("pong", "").ticks(200).suspended_ticks("pong"), 200);
    assert_eq!(Driver::playing("pong", "").assisted(&GAME_SPEED, "50").ticks(200).suspended_ticks("pong"), 100);
}

#[test]
fn a_score_is_marked_if_any_of_its_run_was_assisted_even_before_a_restart() {
    let mut driver = Driver::playing("survival", "").assisted(&GAME_SPEED, "90");
    driver.ticks(30).tap(Key::Escape);
    driver = driver.assisted(&GAME_SPEED, "100").restart();
    driver.enter("survival").enter("continue").enter("resume").play_out().expect("results");
    assert!(
        driver.shows("ASSISTED") && Summary::read(&Store::disk(), &driver.wait().files("replays")[0]).unwrap().assisted
    );

    let scores = &mut driver.app.profile.scores;
    let entry = Entry { name: "Ana".into(), score: 90, date: "2026-12-30".into(), assisted: true };
    scores.add("survival_medium", &entry);
    driver = driver.restart();
    assert!(driver.enter("survival").enter("high-scores").shows("* with assists"));
    assert!(std::fs::read_to_string(driver.folder.path().join("scores.toml")).unwrap().starts_with("version = 5"));
    assert!(!Driver::playing("survival", "").play_out().shows("ASSISTED"));
}

#[test]
fn version_5_of_the_scores_reads_with_its_marks() {
    let store = Store::memory();
    store.write(&store.folders.scores(), &std::fs::read(fixture("scores-5.toml")).unwrap()).unwrap();
    let scores = Scores::open(&store, Scheduler::Slices, &mut Vec::new());
    let marks: Vec<_> = scores.table("survival_medium").iter().map(|entry| (entry.score, entry.assisted)).collect();
    assert_eq!(marks, [(340, true), (210, false)]);
}

#[test]
fn a_shell_flies_along_the_long_guide() {
    let mut driver = Driver::playing("tanks", "level=Valley wind=on p2=human").assisted(&LONG_GUIDE, "on");
    let guide = driver.ticks(60).guide();
    assert_eq!(guide.len(), 24);
    driver.tap(Key::KeyR).ticks(200);
    let frame = driver.frame();
    let trace: Vec<Vec2> =
        frame.sprites(Layer::Bodies).iter().filter(|dot| dot.half == [1.9; 2]).map(|dot| dot.center.into()).collect();
    // The dots of a trace are 17 units apart.
    assert!(guide.iter().all(|dot| trace.iter().any(|other| other.distance(*dot) < 10.0)), "{guide:?} {trace:?}");
    assert!(Driver::playing("tanks", "level=Valley p2=human").ticks(60).guide().is_empty());
}

#[test]
fn the_long_guide_leads_a_ball_to_a_persons_end_of_the_court_and_no_other() {
    let mut driver = Driver::playing("survival", "").assisted(&LONG_GUIDE, "on");
    let ends: Vec<f32> = (0..900).filter_map(|_| Some(driver.ticks(1).guide().last()?.x)).collect();
    assert!(ends.len() > 30 && ends.iter().all(|&x| x < 80.0), "{ends:?}");
}

#[test]
fn high_contrast_darkens_the_scenery_and_leaves_no_dim_text() {
    let driver = Driver::playing("pong", "").assisted(&HIGH_CONTRAST, "on");
    let frame = driver.frame();
    assert_eq!(frame.vista.as_ref().unwrap().brightness, 0.25);
    assert!(frame.labels().all(|(label, _)| label.style.color != theme::QUIET));
    let tanks = Driver::playing("tanks", "").assisted(&HIGH_CONTRAST, "on");
    assert_eq!(tanks.frame().landscape.unwrap().sky_brightness, 0.25);
}

#[test]
fn larger_text_comes_at_once_lasts_and_leaves_the_keys_working() {
    let smallest = |driver: &Driver| driver.frame().labels().map(|(label, _)| label.style.size).fold(99.0, f32::min);
    let mut driver = Driver::home();
    assert!(smallest(driver.enter("settings").enter("assists")) <= 16.0);
    assert_eq!(smallest(driver.enter("large-text")), 22.0);
    driver = driver.restart();
    assert_eq!(smallest(&driver), 22.0);
    driver.enter("pong").enter("new-game").tap(Key::Enter).ticks(9).tap(Key::Escape).enter("main-menu").expect("home");
}
