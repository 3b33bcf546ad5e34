//! The challenge of the day, records, medals, sharing and tournaments.

use carom::catalog::daily::TWISTS;
use carom::game::tournament::{Format, Tournament, Verdict};
use carom::input::Key;
use carom::profile::{Chronicle, Document, Ground, MEDALS, Milestone, Ruling};
use jiff::civil::Date;

use super::in_each_language;
use crate::driver::Driver;
use crate::files::fixture;

const NAMES: [&str; 8] = ["Ana", "Ben", "Cy", "Maximiliano Ruiz", "Di", "Ed", "Flo", "Gus"];
const OWN: &[&str] = &[
    "Ana",
    "Ben",
    "Cy",
    "Maximiliano",
    "Ruiz",
    "MAXIMILIANO",
    "RUIZ",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "ANA",
    "BEN",
    "CY",
    "DI",
    "ED",
    "FLO",
    "GUS",
    "Blank",
    "lvl",
];

impl Driver {
    /// Gives it the career of the fixture, on the last day of that.
    pub fn seasoned(mut self) -> Self {
        let path = fixture("career-1.toml");
        let career = Chronicle::parse(&path, &std::fs::read_to_string(&path).unwrap()).unwrap();
        self.app.profile.career.edit(Milestone::Import(career.into()));
        self.app.profile.today = || Date::constant(2026, 12, 29);
        self.ticks(1);
        self
    }

    pub fn hold_tournament(&mut self, format: Format, results: usize) -> &mut Self {
        let (players, games) = (NAMES.map(String::from).into(), vec!["survival".into()]);
        let tournament = Tournament { id: 1, format, players, games, results: vec![Verdict::Second; results] };
        self.app.profile.tournaments.edit(Ruling::Set(Ground::Here, Some(tournament)));
        self.ticks(1)
    }
}

#[test]
fn every_twist_in_the_calendar_and_on_its_card() {
    in_each_language(|| {
        let mut driver = Driver::home().seasoned();
        driver.assert_translated(&[]).enter("daily").assert_translated(&[]);
        for day in 29 - TWISTS.len() as i8..29 {
            driver.click(&day.to_string()).assert_translated(&[]);
            driver.tap(Key::Enter).wait().expect("ready").assert_legible().tap(Key::Escape);
        }
        driver.enter("daily-play").tap(Key::Enter).play_out().expect("results").read_rows(&[]);
    });
}

#[test]
fn records_medals_and_sharing() {
    in_each_language(|| {
        Driver::home().enter("records").read_rows(&[]);
        let mut driver = Driver::home().seasoned();
        driver.enter("records").read_rows(OWN).seek("records-player").read_values(OWN);
        driver.enter("names").read_rows(OWN).tap(Key::Escape).enter("medals");
        for _ in 0..MEDALS.len() + 2 {
            driver.assert_translated(&[]).tap(Key::Tab);
        }
        driver.tap(Key::Escape).tap(Key::Escape).enter("create").read_rows(&[]).enter("share").read_rows(OWN);
        driver.enter_along("folders").read_rows(&[]);
        Driver::home().enter("settings").enter("assists").read_rows(&[]);
    });
}

#[test]
fn tournaments() {
    in_each_language(|| {
        let mut driver = Driver::home();
        driver.enter("friends").enter("tournament").seek("tournament-format").read_values(&[]);
        driver.seek("tournament-players").read_values(&[]).read_rows(&[]).enter("tournament-start").read_rows(&[]);
        for (format, results) in [(Format::Bracket, 0), (Format::Bracket, 7), (Format::League, 28), (Format::League, 9)]
        {
            driver.hold_tournament(format, results).read_rows(OWN);
        }
        driver.enter("tournament-walkover").read_rows(OWN).enter("tournament-cancel");
        driver.enter("tournament-abandon").read_rows(OWN).enter("tournament-cancel").enter("tournament-play");
        driver.assert_legible().tap(Key::Enter).play_out().expect("results").read_rows(OWN);
    });
}
