//! Tournaments, at one machine and in a room.

use std::fs;
use std::path::Path;

use carom::game::tournament::{Format, Tournament, Verdict};
use carom::input::Key;
use carom::online::link::memory::Conditions;
use carom::profile::{Bout, Document, Fixtures, Fortune, Ground, Milestone, Part, Ruling};
use carom::scene::Layer;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::files::fixture;
use crate::online::party::Party;

impl Driver {
    fn tournament(&self, ground: Ground) -> Tournament {
        self.app.profile.tournaments.on(ground).unwrap().clone()
    }

    /// On the page that starts one.
    fn only_duel(&mut self) -> &mut Self {
        self.enter("pong").enter("survival").enter("tanks")
    }

    fn has_medal(&self) -> bool {
        self.app.profile.career.feats.amount("champion") == 1
    }
}

#[test]
fn a_bracket_of_three_is_played_to_a_champion_across_restarts() {
    let mut driver = Driver::home();
    driver.enter("friends").enter("tournament").only_duel().seek("tournament-players").tap(Key::ArrowLeft);
    for name in ["Ana", "Ben", "ana"] {
        driver.tap(Key::Tab).chord(Key::ControlLeft, Key::KeyA).write(name);
    }
    assert!(driver.enter("tournament-start").shows("a name of their own"));
    driver
        .click("Name 3")
        .chord(Key::ControlLeft, Key::KeyA)
        .write("Cy")
        .enter("tournament-start")
        .expect("tournament");

    let pair = driver.tournament(Ground::Here).next().unwrap().map(String::from);
    assert!(driver.enter("tournament-play").shows(&pair[0]) && driver.shows(&pair[1].to_uppercase()));
    assert!(driver.tap(Key::Enter).ticks(300).tap(Key::Escape).shows("Resume") && !driver.shows("New game"));
    driver = driver.restart();
    assert!(driver.enter("friends").shows("under way"));
    driver.enter("tournament").enter("continue").enter("resume").play_out();
    let winner = pair.iter().find(|name| driver.shows(&format!("{name} wins"))).unwrap();
    assert!(!driver.shows("Rematch"));
    driver.enter("tournament-standings").expect("tournament");

    driver = driver.restart();
    let last = driver.tournament(Ground::Here).next().unwrap().map(String::from);
    assert!(last[1] == *winner && !driver.has_medal());
    driver.enter("friends").enter("tournament").enter("tournament-walkover").focus(&last[1]).tap(Key::Enter);
    assert!(driver.shows(&format!("{} is the champion!", last[1])) && driver.has_medal());
    let record = driver.app.profile.career.players();
    assert_eq!((&record[0].name, &record[0].rivals[0].name), (&pair[0], &pair[1]));
    assert_eq!(record[0].rivals[0].won, u32::from(*winner == pair[0]));
}

#[test]
fn a_champion_by_walkovers_alone_earns_no_medal_whatever_they_have_won_elsewhere() {
    let mut driver = Driver::home();
    let name = driver.hold_tournament(Format::Bracket, 7).tournament(Ground::Here).champion().unwrap().to_owned();
    let people = vec![Part { name, result: Fortune::Won, score: 5, side: 0, tally: Default::default() }];
    let bout = Bout { id: "alone".into(), game: "duel".into(), ended: jiff::Timestamp::UNIX_EPOCH, people };
    driver.app.profile.career.edit(Milestone::Bout(bout));
    driver.enter("friends").enter("tournament");
    assert!(driver.shows("is the champion!") && !driver.has_medal());
}

#[test]
fn a_league_says_that_a_play_off_decided_it_and_its_confetti_comes_to_an_end() {
    let mut driver = Driver::home();
    // Three draws leave all three level.
    let results = [[Verdict::Draw; 3].as_slice(), &[Verdict::First; 2]].concat();
    let (players, games) = (["Ana", "Ben", "Cy"].map(String::from).into(), vec!["duel".into()]);
    let league = Tournament { id: 1, format: Format::League, players, games, results };
    driver.app.profile.tournaments.edit(Ruling::Set(Ground::Here, Some(league)));
    assert!(driver.enter("friends").enter("tournament").ticks(60).shows("Ana wins the play-off"));
    let scraps = driver.frame().sprites(Layer::Page).len() - driver.ticks(200).frame().sprites(Layer::Page).len();
    assert_eq!(scraps, 64);
}

#[test]
fn abandoning_asks_first() {
    let mut driver = Driver::home();
    driver.enter("friends").enter("tournament").enter("tournament-start").enter("tournament-abandon").tap(Key::Enter);
    assert!(driver.app.profile.tournaments.on(Ground::Here).is_some());
    driver.enter("tournament-abandon").enter("tournament-abandon").expect("tournament_entry");
    assert!(driver.app.profile.tournaments.on(Ground::Here).is_none());
}

impl Party {
    /// Everyone who has to says that they are ready, the match is played, and all come back to the standings.
    fn play_fixture(&mut self, apps: [usize; 3]) {
        let results = self.apps[apps[0]].tournament(Ground::Room).results.len();
        for app in apps {
            self.until("tournament", app);
        }
        for app in apps {
            if self.apps[app].texts().contains(&"Ready".into()) {
                self.apps[app].enter("tournament-ready");
            }
        }
        for app in apps {
            self.until("results", app).apps[app].enter("back-to-the-room");
        }
        assert_eq!(self.pass(500).apps[apps[0]].tournament(Ground::Room).results.len(), results + 1);
    }
}

#[test]
fn a_room_seats_each_pair_in_turn_and_goes_on_after_its_host_has_restarted() {
    let mut party = Party::hosting("pong");
    party.join("Ben", Conditions::default());
    assert!(party.apps[0].enter("room-settings").enter("tournament").enter("tournament-start").shows("three people"));
    party.join("Cy", Conditions::default());
    party.apps[0].only_duel().enter("tournament-start").expect("tournament");
    let pair = party.apps[0].tournament(Ground::Room).next().unwrap().map(String::from);
    party.play_fixture([0, 1, 2]);
    for (app, name) in party.apps.iter().zip(["Ana", "Ben", "Cy"]) {
        let names: Vec<_> =
            app.app.profile.career.bouts.iter().flat_map(|bout| &bout.people).map(|it| &it.name).collect();
        assert_eq!(names, pair.iter().filter(|_| pair.contains(&name.into())).collect::<Vec<_>>(), "{name}");
    }

    party.apps[0].app.quit();
    let folder = std::mem::replace(&mut party.apps[0].folder, TempDir::new().unwrap());
    party.apps.clear();
    party.start("Ana", folder, Conditions::default());
    party.apps[0].enter("friends").enter("host-room");
    party.until("room", 0).apps[0].enter("copy-invite");
    party.pass(16).apps[0].enter("room-settings").enter("tournament").enter("tournament-ready");
    assert!(party.pass(3000).apps[0].expect("room").shows("Waiting for"));
    party.apps[0].enter("room-unready").enter("tournament");
    for name in ["Cy", "Ben"] {
        party.call(name, Conditions::default());
    }
    party.play_fixture([0, 1, 2]);
    let champion = party.apps[0].tournament(Ground::Room).champion().unwrap().to_owned();
    for (app, name) in party.apps.iter_mut().zip(["Ana", "Cy", "Ben"]) {
        assert!(app.expect("tournament").shows(&format!("{champion} is the champion!")));
        assert_eq!(app.has_medal(), name == champion);
    }
}

#[test]
fn version_1_reads_whole_and_one_with_two_players_is_damaged() {
    let text = fs::read_to_string(fixture("tournaments-1.toml")).unwrap();
    let fixtures = Fixtures::parse(Path::new("t"), &text).unwrap();
    assert_eq!(fixtures.on(Ground::Here).unwrap().next(), Some(["Ana", "Cy"]));
    assert_eq!(fixtures.on(Ground::Room).unwrap().champion(), Some("Ana"));
    assert!(Fixtures::parse(Path::new("t"), &text.replace(", \"Cy\"", "")).unwrap_err().to_string().contains("3 to 8"));
}
