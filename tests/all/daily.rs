//! Today's challenge.

use std::collections::BTreeSet;

use carom::catalog::daily::{Daily, FIRST_DAY, TWISTS};
use carom::game::{Player, Skill, Start};
use carom::games;
use carom::input::Key;
use carom::profile::{Attempt, Chronicle, Document, Milestone};
use carom::replay::{Occasion, Prepared, Recording};
use carom::sim::{Workers, ticks};
use carom::storage::Store;
use jiff::civil::Date;

use crate::driver::Driver;
use crate::files::fixture;

/// A day of Matchstick, in Pong, and one of a boss.
const PONG_DAY: Date = Date::constant(2026, 12, 28);
const BOSS_DAY: Date = Date::constant(2026, 12, 29);

fn prepared(date: Date, seed: u64) -> Prepared {
    let (daily, game) = (Daily::of(date), Daily::of(date).game(&games::ALL).unwrap());
    Prepared::on_terms(game, &daily.options(game), Start::new(game, seed, Vec::new()), daily.terms(date)).unwrap()
}

fn is_won_by(skill: Skill, date: Date) -> bool {
    let (mut running, goal) = (prepared(date, 0).running, Daily::of(date).twist.goal);
    running.hand_over(0, Player::Computer(skill));
    while running.outcome().is_none() && !goal.is_met(running.as_ref()) && running.ticks() < ticks(900) {
        running.step(&[], &Workers::default());
    }
    goal.is_met(running.as_ref())
}

fn year() -> impl Iterator<Item = Date> {
    std::iter::successors(Some(Date::constant(2026, 12, 1)), |day| day.tomorrow().ok()).take(365)
}

impl Driver {
    fn on(today: fn() -> Date) -> Self {
        let mut driver = Self::home();
        driver.app.profile.today = today;
        driver
    }

    fn win_day(&mut self, date: Date) -> &mut Self {
        let (daily, game) = (Daily::of(date), Daily::of(date).game(&games::ALL).unwrap());
        let terms = daily.terms((self.app.profile.today)());
        self.ghosted(game, &daily.options(game), terms, Skill::Expert).tap(Key::Enter).play_out().expect("results")
    }
}

#[test]
fn the_computer_wins_a_year_of_them() {
    // Like a player, it may try again. The seed is the day's, so it plays another way only at another skill.
    let is_won = |date| [Skill::Expert, Skill::Hard, Skill::Medium].into_iter().any(|skill| is_won_by(skill, date));
    let lost = year().filter(|&date| !is_won(date));
    assert_eq!(lost.map(|date| format!("{date} {}", Daily::of(date).twist.id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn they_go_through_every_game_and_twist_and_follow_from_the_date_alone() {
    let days: Vec<Daily> = year().map(Daily::of).collect();
    let game_of = |daily: &Daily| daily.game(&games::ALL).unwrap().id;
    assert!(days.windows(2).all(|pair| game_of(&pair[0]) != game_of(&pair[1])));
    let played: BTreeSet<_> = days.iter().map(game_of).collect();
    assert_eq!(played, ["arkanoid", "pong", "duel", "survival", "tanks"].into());
    assert!(TWISTS.len() >= 15 && TWISTS.iter().all(|(_, name)| !name.help().text().is_empty()));
    let start = |date, seed| {
        let recording = prepared(date, seed).recording;
        (recording.setup().to_owned(), recording.summary.seed)
    };
    assert!(year().take(TWISTS.len()).all(|date| start(date, 1) == start(date, 2)));
    assert_eq!(year().map(|date| Daily::of(date).terms(date).seed).collect::<BTreeSet<_>>().len(), 365);
}

#[test]
fn a_suspended_boss_of_the_day_is_not_taken_for_the_adventure() {
    let mut driver = Driver::on(|| BOSS_DAY);
    driver.enter("daily").enter("daily-play").tap(Key::Enter).tap(Key::Space).ticks(60);
    assert!(driver.restart().choose("Arkanoid").choose("Adventure").expect("ready").shows("1-1 Seedling"));
}

#[test]
fn with_rollers_only_nothing_else_is_fired() {
    let mut driver = Driver::on(|| FIRST_DAY);
    driver.enter("daily").enter("daily-play").tap(Key::Enter);
    for _ in 0..4 {
        driver.ticks(200).tap(Key::KeyZ).ticks(5).tap(Key::KeyR).ticks(900);
    }
    let fired = driver.events("fired");
    assert!(fired.len() > 3 && fired.iter().all(|line| line["weapon"] == "roller"), "{fired:?}");
}

#[test]
fn a_win_on_its_day_adds_to_the_streak_and_copies_as_one_line_and_a_late_one_does_not() {
    let mut driver = Driver::on(|| PONG_DAY);
    assert!(driver.win_day(PONG_DAY).shows("Challenge won!") && driver.shows("1 day running"));
    let line = driver.enter("daily-copy").copied();
    assert!(
        line.starts_with("Carom 2026-12-28 · Pong: Matchstick · Won with 5 in ") && line.ends_with("1 day running")
    );
    driver.app.profile.today = || BOSS_DAY;
    assert!(driver.win_day(BOSS_DAY).shows("2 days running"));
    driver.win_day(Date::constant(2026, 12, 27));
    let profile = &driver.restart().app.profile;
    assert_eq!((profile.career.streak(BOSS_DAY), profile.career.feats.amount("twists")), (2, 3));
    assert!(profile.scores.progress().is_empty(), "a boss of the day opens no level");
}

#[test]
fn a_streak_ends_with_a_missed_day_and_a_clock_that_is_set_back_loses_nothing() {
    let (mut career, day) = (Chronicle::default(), |day| Date::constant(2026, 3, day));
    let won = |date| Attempt { date, won: true, on_time: true, score: 5, seconds: 60, assisted: false };
    for date in [1, 3, 4, 5].map(day) {
        career.apply(&Milestone::Day(won(date)));
    }
    career.apply(&Milestone::Day(Attempt { won: false, on_time: false, score: 9, ..won(day(4)) }));
    assert_eq!([2, 5, 6, 7].map(|today| career.streak(day(today))), [3, 3, 3, 0]);
    assert_eq!((career.last_day(day(2)), career.day(day(4))), (day(5), Some(&won(day(4)))));
}

#[test]
fn past_days_can_be_played_and_later_ones_cannot() {
    let mut driver = Driver::on(|| PONG_DAY);
    assert!(driver.enter("daily").click("29").shows("Pong · 2026-12-28") && !driver.shows("Later"));
    assert!(driver.click("Earlier").click("19").shows("Arkanoid · 2026-11-19"));
    assert!(driver.tap(Key::Enter).wait().expect("ready").shows("Boss of the day"));
}

#[test]
fn one_that_is_continued_after_a_restart_still_counts_and_another_try_is_the_same_match() {
    let mut driver = Driver::playing("pong", "");
    driver.ticks(50).tap(Key::Escape).enter("main-menu").app.profile.today = || PONG_DAY;
    driver.enter("daily").enter("daily-play").tap(Key::Enter).ticks(300);
    driver = driver.restart();
    driver.app.profile.today = || PONG_DAY;
    assert_eq!(driver.files("saves").len(), 2, "the player's own match is still suspended");
    driver.enter("daily").tap(Key::Enter).wait().enter("resume").play_out().expect("results");
    assert!(driver.shows("Not this time") && driver.app.profile.career.day(PONG_DAY).is_some());
    assert!(driver.enter("retry").expect("ready").shows("Matchstick"));
    driver.tap(Key::Enter).play_out().wait();
    let read = |path| Recording::read(&Store::disk(), path, &games::ALL).unwrap().summary.checksum;
    let replays = driver.files("replays");
    assert_eq!(read(&replays[0]), read(&replays[1]));
}

#[test]
fn version_3_of_a_replay_has_its_occasion_and_its_mark() {
    let path = fixture("replay-3-daily.carom");
    let summary = Recording::read(&Store::disk(), &path, &games::ALL).unwrap().summary;
    assert_eq!((summary.occasion, summary.assisted), (Some(Occasion::Daily { date: PONG_DAY, on_time: true }), true));
    assert_eq!(crate::replays::verify(&path).unwrap().scores()[0], 5);
}
