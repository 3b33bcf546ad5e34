//! Arkanoid's adventure, its second paddle, its paces and its way out, as a player meets them.

use std::fs;

use crate::commands::carom_in;
use crate::driver::{Driver, game, options, set};
use crate::files::fixture;
use carom::app::Opening;
use carom::games::arkanoid::campaign::adventure::record::Record;
use carom::games::arkanoid::campaign::adventure::{self, COUNT};
use carom::games::arkanoid::campaign::sets;
use carom::games::arkanoid::campaign::sim::Campaign;
use carom::games::arkanoid::campaign::sim::level::{COURT, Form};
use carom::games::arkanoid::common::sim::{LAUNCH, Pace};
use carom::input::{Event, Key};
use carom::profile::{Profile, Scope};
use carom::runner::Scheduler;
use carom::sim::{Input, Workers, seconds, ticks};
use carom::storage::{Disk, Folders, Store};
use glam::vec2;
use tempfile::TempDir;

struct Run {
    is_won: bool,
    ticks: u32,
    /// The share of its time that the last fifth of its bricks took.
    tail: f32,
}

fn play(level: u32, skill: &str, seed: u64) -> Run {
    let options = options(game("arkanoid"), &format!("mode=adventure level={level} p1={skill}"));
    let mut running = game("arkanoid").unattended(&options, seed, &Store::memory()).unwrap();
    let (mut broken, mut log, mut end) = (Vec::new(), Vec::new(), None);
    while running.outcome().is_none() && end.is_none() && running.ticks() < ticks(600) {
        running.step(&[], &Workers::default());
        log.clear();
        running.write_events(&mut log).unwrap();
        let text = str::from_utf8(&log).unwrap();
        broken.extend(text.matches("brick_destroyed").map(|_| running.ticks()));
        end = text.contains("level_cleared").then(|| running.ticks());
    }
    let ticks = running.ticks();
    let tail = broken.get(broken.len() * 4 / 5).map_or(0.0, |&tick| (ticks - tick) as f32 / ticks as f32);
    Run { is_won: end.is_some(), ticks, tail }
}

/// `CAROM_SEEDS` sets how many, and with `--nocapture` it prints the figures of the manual.
#[test]
fn expert_clears_every_level_in_good_time_and_easy_only_the_first_worlds() {
    let seeds = std::env::var("CAROM_SEEDS").map_or(10, |count| count.parse().unwrap());
    let runs = |level, skill| (1..=seeds).map(|seed| play(level, skill, seed)).collect::<Vec<Run>>();
    let (mut medians, mut tails, mut longest) = (Vec::new(), Vec::new(), 0);
    for level in 1..=COUNT {
        let mut runs = runs(level, "expert");
        runs.sort_by_key(|run| run.ticks);
        assert!(runs.iter().all(|run| run.is_won && run.ticks < ticks(300)), "level {level}");
        medians.push(seconds(runs[runs.len() / 2].ticks));
        longest = longest.max(seconds(runs[runs.len() - 1].ticks));
        tails.extend((level % 8 != 0).then(|| runs.iter().map(|run| run.tail).sum::<f32>() / seeds as f32));
    }
    medians.sort_unstable();
    let (tail, worst_tail) =
        (tails.iter().sum::<f32>() / tails.len() as f32, tails.iter().copied().fold(0.0, f32::max));
    let [first, last] = [1..=8, 41..=48].map(|world| {
        world.flat_map(|level| runs(level, "easy")).filter(|run| run.is_won).count() as f32 / (8 * seeds) as f32
    });
    println!(
        "median {} s, longest {longest} s, tail {tail} and at most {worst_tail}, Easy {first} and {last}",
        medians[24]
    );
    assert!((60..=150).contains(&medians[24]) && worst_tail <= 0.25 && first >= 0.8 && last < 0.2);
}

#[test]
fn each_world_ends_in_its_own_boss_and_no_level_has_a_brick_that_is_sealed_in_or_leaves_the_court() {
    let levels = adventure::levels();
    let bosses: Vec<_> =
        (1..).zip(levels).filter(|(_, level)| level.parts.iter().any(|part| part.is_boss())).map(|(n, _)| n).collect();
    assert_eq!(bosses, [8, 16, 24, 32, 40, 48]);
    assert!(levels.iter().filter(|level| level.groups.iter().any(|group| group.form != Form::Still)).count() >= 32);
    for level in levels {
        assert!(level.par.is_some() && sets::Sealed::of(level).cells.is_empty(), "{}", level.title);
        let mut game = Campaign::showing(level.clone());
        for moment in 0..120 {
            game.pose_at(moment * 13);
            for body in game.wall.cells.iter().filter(|cell| cell.brick.is_some()).map(|cell| cell.body) {
                let corners = [(-28.0, -13.0), (28.0, -13.0), (-28.0, 13.0), (28.0, 13.0)];
                let is_inside =
                    corners.iter().all(|&(x, y)| COURT.contains(body.center + body.axis.rotate(vec2(x, y))));
                assert!(is_inside, "{}", level.title);
            }
        }
    }
}

/// The Expert has the second paddle, and the player only launches.
fn win(driver: &mut Driver) -> &mut Driver {
    assert!((0..400).any(|_| driver.tap(Key::Space).ticks(40).app.screen() == "results"));
    driver
}

#[test]
fn adventure_goes_on_with_a_level_that_is_suspended_and_the_replays_name_it() {
    let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game("arkanoid")), "");
    driver.tap(Key::Enter).expect("ready").tap(Key::Enter).tap(Key::Space).ticks(60);
    let mut driver = driver.restart();
    assert!(driver.enter("replays").wait().shows("Player 1, in Adventure"));
    driver.tap(Key::Escape).choose("Arkanoid").choose("Adventure").expect("paused");
}

#[test]
fn a_win_keeps_its_stars_and_its_score_for_that_pace_and_opens_what_follows() {
    let mut driver = Driver::open(TempDir::new().unwrap(), Opening::Menu(game("arkanoid")), "");
    set(driver.app.profile.options_mut(Scope::Game(game("arkanoid"))), "p2=expert pace=gentle");
    assert!(driver.tap(Key::Enter).expect("ready").shows("1-1 Seedling"));
    assert!(win(driver.tap(Key::Enter)).assert_legible().shows("Level cleared"), "{:?}", driver.texts());
    assert!(driver.choose("Next level").expect("ready").shows("1-2 First Bloom"));
    let mut driver = driver.restart();
    let record = |pace| Record::among(driver.app.profile.scores.progress(), pace);
    let (gentle, normal) = (record(Pace::Gentle), record(Pace::Normal));
    assert!(gentle.stars(1) > 0 && gentle.best(1) >= 3000 && (normal.stars(1), normal.best(1)) == (0, 0));
    assert_eq!([1, 2, 3, 4].map(|level| normal.is_open(level)), [true, true, true, false]);

    driver.choose("Arkanoid").click("Map").expect("adventure_map").assert_legible();
    assert!(
        driver.shows("1-2 First Bloom") && driver.tap(Key::ArrowRight).tap(Key::ArrowRight).shows("1-3 Daisy Chain")
    );
    assert!(driver.tap(Key::ArrowLeft).tap(Key::ArrowLeft).tap(Key::Enter).expect("ready").shows("1-1 Seedling"));
}

#[test]
fn version_4_of_the_scores_has_a_best_for_each_level_which_only_rises_and_a_boss_cannot_be_passed_over() {
    let folder = TempDir::new().unwrap();
    fs::copy(fixture("scores-4.toml"), folder.path().join("scores.toml")).unwrap();
    let mut profile =
        Profile::open(&carom::games::ALL, Store::new(Disk, Folders::all_in(folder.path())), Scheduler::Slices);
    let mut later = profile.scores.progress()[0].clone();
    later.stars = vec![1, 3];
    later.bests = vec![100, 99_000];
    profile.scores.advance(&later);
    let record = Record::among(profile.scores.progress(), Pace::Normal);
    assert_eq!([1, 2].map(|level| (record.stars(level), record.best(level))), [(3, 9400), (3, 99_000)]);
    assert!(record.next() == 8 && record.is_open(8) && !record.is_open(9) && profile.problems.is_empty());
}

#[test]
fn a_failed_level_is_being_played_again_within_a_second() {
    let mut driver = Driver::playing("arkanoid", "mode=adventure level=42");
    // A paddle that hides in a corner soon loses.
    driver.send(Event::Pointer(vec2(0.0, 600.0)));
    let lives_lost = |driver: &Driver| driver.events("ball_lost").iter().filter(|event| event["in_play"] == 0).count();
    assert!((0..3000).any(|_| lives_lost(driver.tap(Key::Space).ticks(5)) == 3));
    assert!(driver.ticks(30).expect("results").assert_legible().shows("Out of balls"));
    assert!(driver.tap(Key::Enter).expect("playing").ticks(1).shows("Hard Wax") && driver.shows("Launch"));
    assert!(driver.tap(Key::Escape).choose("New game").expect("ready").shows("6-2 Hard Wax"));
}

#[test]
fn the_first_level_shows_pulse_when_it_is_charged_and_a_click_or_its_key_uses_it() {
    let mut driver = Driver::playing("arkanoid", "mode=adventure level=1 p2=expert pace=gentle");
    assert!((0..400).any(|_| driver.tap(Key::Space).ticks(10).shows("Pulse draws the ball")));
    let own = |driver: &Driver| driver.events("pulse").iter().filter(|event| event["seat"] == 1).count();
    assert_eq!(own(driver.assert_legible().click_at(vec2(200.0, 500.0)).ticks(2)), 1);
    assert!((0..400).any(|_| own(driver.tap(Key::KeyX).ticks(10)) + driver.events("lance").len() > 1));
}

#[test]
fn a_friend_has_the_second_paddle_on_keys_of_their_own() {
    let mut driver = Driver::playing("arkanoid", "mode=campaign p2=human controls=keys");
    let places = |driver: &Driver| ["1", "2"].map(|seat| driver.place(seat).center().x);
    let before = places(driver.ticks(1));
    let after = places(driver.key(Key::KeyA, true).ticks(10).key(Key::KeyA, false));
    assert!(after[0] == before[0] && after[1] < before[1] - 60.0, "{before:?} {after:?}");
}

#[test]
fn a_sealed_level_offers_the_hammer_which_the_computer_uses_too_and_levels_check_warns_of_it() {
    let path = fixture("faults/sealed-row");
    let mut driver = Driver::playing("arkanoid", &format!("mode=campaign levels={}", path.display()));
    assert!(driver.ticks(30).assert_legible().shows("No brick can be reached"));
    assert!(driver.tap(Key::KeyH).ticks(2).assert_legible().shows("Break this brick for 0 points"));
    driver.tap(Key::ArrowLeft).ticks(2).tap(Key::Space).ticks(30);
    assert!(driver.events("hammered").len() == 1 && !driver.shows("No brick can be reached"));

    let folder = TempDir::new().unwrap();
    fs::copy(path, folder.path().join("sealed")).unwrap();
    let run = carom_in(&folder, "simulate arkanoid --set mode=campaign --set levels=./sealed --events", &[]);
    assert!(run.out.contains("hammered") && run.out.contains("level_cleared") && !run.out.contains("level_skipped"));
    let run = carom_in(&folder, "levels check sealed", &[]);
    assert_eq!(run.lines()[0]["warnings"][0], "level 1 has 6 bricks that no ball can reach");
    fs::write(folder.path().join("shield"), "carom-campaign: 1\nlevel: A\nbricks:\n| d#d\n| #\ncapsules:\n| ..m\nend")
        .unwrap();
    assert!(carom_in(&folder, "levels check shield", &[]).out.contains("unless it is an energy ball"));
    fs::write(folder.path().join("boss"), "carom-campaign: 2\nlevel: A\ngolem: x=480 y=200 hits=1\nend").unwrap();
    assert!(carom_in(&folder, "levels check boss", &[]).out.contains("cannot be hurt without stones"));
    // A brick that swings out of the court is out of the hammer's reach too, and the match must still go on.
    let astray = "carom-campaign: 1\nlevel: A\nbricks:\n|\n|\n|\n|\n|\n|\n|\n|\n| EEEEEEEEEEEEEE\nrotor: x=900 y=99 turn=0\n| ..d\nend";
    fs::write(folder.path().join("astray"), astray).unwrap();
    let run = carom_in(&folder, "simulate arkanoid --set mode=campaign --set levels=./astray --ticks 20000", &[]);
    assert_eq!(run.lines()[0]["finished"], true);
}

#[test]
fn in_a_swarm_an_idle_paddle_scores_under_a_third_of_the_experts() {
    for seed in 1..=3 {
        let start =
            || game("arkanoid").unattended(&options(game("arkanoid"), "mode=swarm"), seed, &Store::memory()).unwrap();
        let (mut expert, mut idle) = (start(), start());
        expert.run_until(u32::MAX, &Workers::default());
        while idle.outcome().is_none() {
            idle.step_with(&[Input::default().with(LAUNCH, true)], &Workers::default());
        }
        println!("idle {}, Expert {}", idle.scores()[0], expert.scores()[0]);
        assert!(3 * idle.scores()[0] < expert.scores()[0]);
    }
}

#[test]
fn each_pace_and_each_kind_of_swarm_has_a_table_of_its_own_and_the_released_ones_keep_theirs() {
    let table =
        |pairs| (game("arkanoid").plan)(&options(game("arkanoid"), pairs)).unwrap().table.map(|table| table.key);
    assert_eq!(
        ["", "mode=campaign", "mode=swarm hoops=off"].map(table),
        ["arkanoid_classic", "arkanoid_campaign", "arkanoid_swarm"].map(Some)
    );
    let others = ["pace=gentle", "mode=campaign pace=fast", "mode=swarm", "mode=campaign p2=easy"].map(table);
    assert_eq!(
        others,
        [Some("arkanoid_classic_gentle"), Some("arkanoid_campaign_fast"), Some("arkanoid_swarm_hoops"), None]
    );
    let run = carom_in(&TempDir::new().unwrap(), "simulate arkanoid --set mode=adventure --set level=49", &[]);
    assert!(run.status == 2 && run.err.contains("from 1 to 48"), "{}", run.err);
}
