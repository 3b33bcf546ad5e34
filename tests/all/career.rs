//! Records and medals.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use carom::game::{Feats, Skill, Tally};
use carom::input::Key;
use carom::profile::preferences::{FRIEND, NAME, PAINT};
use carom::profile::{Bout, Chronicle, Document, Fortune, MEDALS, MOST_MATCHES, Milestone, Part, Rivalry, Scope};
use carom::replay::Terms;
use carom::scene::{Color, Layer};
use carom::sim::Workers;
use carom::storage::Store;
use carom::ui::Request;
use jiff::Timestamp;

use crate::driver::{Driver, game, options};
use crate::files::fixture;

fn bout(number: usize, people: &[(&str, Fortune, usize)]) -> Milestone {
    let part = |&(name, result, side): &(&str, Fortune, usize)| Part {
        name: name.into(),
        result,
        score: 0,
        side,
        tally: Tally { shots: 4, hits: 1, rally: number as u32 % 50, weapons: [("nuke".into(), 1)].into() },
    };
    let ended = Timestamp::from_second(number as i64).unwrap();
    Milestone::Bout(Bout {
        id: number.to_string(),
        game: "pong".into(),
        ended,
        people: people.iter().map(part).collect(),
    })
}

fn chronicle(milestones: impl IntoIterator<Item = Milestone>) -> Chronicle {
    let mut chronicle = Chronicle::default();
    for milestone in milestones {
        chronicle.apply(&milestone);
    }
    chronicle
}

fn medals(driver: &Driver) -> Vec<&'static str> {
    driver.app.profile.medals().map(|medal| medal.name.id()).collect()
}

#[test]
fn a_rivalry_counts_foes_and_not_team_mates_whatever_the_letter_case() {
    use Fortune::{Drew, Lost, Won};
    let players = chronicle([
        bout(1, &[("Ana", Won, 0), ("Ben", Lost, 1)]),
        bout(2, &[("ANA", Lost, 0), ("ben", Won, 1)]),
        bout(3, &[("Ana", Won, 0), ("Ben", Won, 0), ("Cy", Lost, 2)]),
        bout(4, &[("Ana", Drew, 0), ("Cy", Drew, 1)]),
    ])
    .players();
    let rival = |name: &str, won, lost| Rivalry { name: name.into(), won, lost };
    assert_eq!((&*players[0].name, players[0].matches, players[0].wins), ("Ana", 4, 2));
    assert_eq!(players[0].rivals, [rival("Ben", 1, 1), rival("Cy", 1, 0)]);
    assert_eq!((players[0].tally.accuracy(), players[0].rally_in.as_deref()), (Some(25), Some("4")));
}

#[test]
fn old_matches_are_folded_with_no_loss_and_an_import_twice_adds_nothing() {
    let wins = |count| (0..count).map(|number| bout(number, &[("Ana", Fortune::Won, 0)]));
    let (mut long, early) = (chronicle(wins(MOST_MATCHES + 60)), chronicle(wins(100)));
    let totals = long.players();
    assert_eq!((long.bouts.len(), totals[0].wins, totals[0].tally.rally), (MOST_MATCHES, 360, 49));
    let copy = Milestone::Import(long.clone().into());
    long.apply(&Milestone::Import(early.into()));
    long.apply(&copy);
    assert_eq!([long.players(), chronicle([copy.clone(), copy]).players()], [totals.clone(), totals]);
}

#[test]
fn two_people_at_one_machine_each_get_a_record_that_lasts_and_opens_its_replay() {
    let mut driver = Driver::home();
    for (option, name) in [(&NAME, "Ana"), (&FRIEND, "Ben")] {
        driver.app.profile.choose(Scope::App, option, option.parse(name).unwrap());
    }
    driver.triumph("duel", "").expect("results");
    driver = driver.restart();
    driver.enter("records").assert_legible();
    assert!(["Ana", "Ben", "1 – 0", "Won"].iter().all(|part| driver.shows(part)), "{:?}", driver.texts());
    driver.click("Duel").wait().expect("replay").tap(Key::Escape).seek("records-player").tap(Key::ArrowRight);
    assert!(driver.shows("0 – 1") && driver.shows("Lost"));
    fs::remove_file(&driver.files("replays")[0]).unwrap();
    assert!(driver.click("Duel").wait().expect("records").shows("has been deleted"));
}

#[test]
fn accuracy_and_the_favourite_weapon_agree_with_the_log() {
    let mut driver = Driver::home();
    driver.triumph("tanks", "p2=easy level=Hills").expect("results");
    let log = crate::driver::read_log(&driver.folder.path().join("log"));
    let turns = log.split(|line| line["event"] == "fired" && line["seat"] == 1).skip(1);
    let hurts = |line: &serde_json::Value| line["event"] == "damage" && line["seat"] == 2 && line["by"] == 1;
    let hits: Vec<bool> = turns.map(|turn| turn.iter().any(hurts)).collect();
    let tally = driver.app.profile.career.players().remove(0).tally;
    assert_eq!((tally.shots as usize, tally.hits as usize), (hits.len(), hits.iter().filter(|&&hit| hit).count()));
    let favourite = tally.favourite_weapon().unwrap();
    assert!(driver.events("fired").iter().any(|line| line["seat"] == 1 && line["weapon"] == favourite));
}

#[test]
fn a_match_that_is_continued_twice_counts_once() {
    let mut driver = Driver::playing("survival", "");
    driver.ticks(400).tap(Key::Escape).wait();
    let save = driver.app.profile.archivist.suspended("survival").unwrap().clone();
    let bytes = fs::read(&save.path).unwrap();
    for _ in 0..2 {
        driver.app.quit();
        fs::write(&save.path, &bytes).unwrap();
        driver = driver.kill();
        driver.enter("survival").enter("continue").enter("resume").play_out().expect("results");
    }
    assert_eq!(driver.app.profile.career.players()[0].matches, 1);
}

#[test]
fn computer_play_a_watched_replay_and_an_editors_test_earn_nothing() {
    let mut player = Driver::home();
    assert!(medals(player.triumph("duel", "p2=medium")).contains(&"medal-contender") && player.shows("Contender"));

    let mut driver = Driver::playing("duel", "p1=expert p2=medium");
    driver.play_out().expect("results").app.import(&player.wait().files("replays")[0]);
    driver.wait().expect("replay").ticks(20_000).app.request(Request::Home);
    let level = include_str!("../../assets/tanks/hills.lvl");
    driver.app.request(Request::Test(game("tanks"), options(game("tanks"), "rounds=1 turn_seconds=5"), level.into()));
    driver.wait().tap(Key::Enter).ticks(60).tap(Key::KeyR).play_out().expect("results");
    assert_eq!(*driver.app.profile.career, Chronicle::default());
}

/// Those that need a person are earned in the tests of challenges and tournaments.
#[test]
fn there_are_forty_medals_and_play_reaches_the_goal_of_each() {
    let icons: BTreeSet<String> = MEDALS.iter().map(|medal| format!("{:?}", medal.icon)).collect();
    assert_eq!((MEDALS.len(), icons.len()), (40, 40));
    assert!(MEDALS.iter().all(|medal| !medal.name.text().is_empty() && !medal.name.help().text().is_empty()));

    let mut matches: Vec<(&str, String, u64)> = [
        ("pong", "p2=easy power_ups=on", 6),
        ("pong", "p2=expert", 8),
        ("duel", "p2=expert", 8),
        ("survival", "difficulty=ninja", 8),
        ("arkanoid", "mode=classic", 1),
        ("arkanoid", "mode=campaign p2=expert pace=fast", 1),
        ("arkanoid", "mode=swarm", 1),
        ("tanks", "p2=expert", 20),
        ("tanks", "p2=easy arsenal=all", 20),
        ("tanks", "preset=party players=6 health=30 p2=expert", 8),
    ]
    .map(|(id, pairs, seeds)| (id, pairs.into(), seeds))
    .into();
    matches.extend((1..=48).map(|level| ("arkanoid", format!("mode=adventure level={level}"), 2)));
    matches.extend((1..=18).map(|mission| ("tanks", format!("mission={mission}"), 1)));
    let mut feats = Feats::default();
    for (id, pairs, seeds) in matches {
        for seed in 1..=seeds {
            let mut running = game(id).unattended(&options(game(id), &pairs), seed, &Store::memory()).unwrap();
            running.run_until(40_000, &Workers::default());
            feats.merge(&running.feats(0));
        }
    }
    let missed = MEDALS.iter().filter(|medal| !medal.is_earned(&feats));
    let missed: Vec<_> = missed.map(|medal| (medal.feat.as_str(), medal.progress(&feats))).collect();
    assert_eq!(missed, [("games", 0), ("twists", 0), ("dare", 0), ("champion", 0)]);
}

#[test]
fn paint_colours_the_paddle_or_the_tank_only_once_its_medal_is_earned() {
    let lime = Color::hex(0xb6f53c);
    for id in ["pong", "arkanoid", "tanks"] {
        let mut driver = Driver::home();
        let is_painted = |driver: &mut Driver| {
            driver.app.request(Request::Play(game(id)));
            let is_painted = driver.wait().frame().sprites(Layer::Bodies).iter().any(|sprite| sprite.color == lime);
            driver.app.request(Request::Home);
            is_painted
        };
        driver.app.profile.choose(Scope::App, &PAINT, PAINT.parse("lime").unwrap());
        assert!(!is_painted(&mut driver));
        let mut feats = Feats::default();
        feats.reach("rally", 40_u32);
        assert_eq!(driver.app.profile.achieve(feats).len(), 2);
        assert!(is_painted(&mut driver), "{id}");
        assert!(!driver.enter("records").enter("medals").enter("paint").shows("Lime"));
        assert!(driver.tap(Key::Enter).shows("Lime"));
    }
}

#[test]
fn what_is_done_in_a_match_that_is_left_is_kept() {
    let mut driver = Driver::home();
    let options = options(game("survival"), "difficulty=ninja");
    driver.ghosted(game("survival"), &options, Terms::default(), Skill::Expert).tap(Key::Enter).ticks(4000);
    driver = driver.restart();
    assert!(medals(&driver).contains(&"medal-warmed-up") && driver.app.profile.career.bouts.is_empty());
}

#[test]
fn version_1_of_the_career_reads_whole() {
    let career = Chronicle::parse(Path::new("career"), &fs::read_to_string(fixture("career-1.toml")).unwrap()).unwrap();
    let players = career.players();
    let totals: Vec<_> = players.iter().map(|totals| (&*totals.name, totals.matches, totals.wins)).collect();
    assert_eq!(totals, [("Ana", 15, 10), ("Ben", 1, 0)]);
    assert_eq!((players[0].rivals[0].won, players[0].rivals[0].lost), (5, 2));
    assert_eq!((career.streak("2026-12-30".parse().unwrap()), career.feats.amount("games")), (1, 3));
}

#[test]
fn the_news_of_a_medal_keeps_clear_of_the_scores_in_the_results() {
    let mut driver = Driver::home();
    driver.triumph("tanks", "p2=easy");
    let news = driver.texts().into_iter().find(|text| text.starts_with("New medal")).unwrap();
    assert!(driver.place(&news).max.y < 48.0);
}
