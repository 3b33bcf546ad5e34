//! The missions as data, and their recorded solutions. `docs/missions.md` says how to record those again.

use crate::driver::{game, options};
use crate::files::fixture;
use crate::replays::verify;
use carom::game::decode;
use carom::games::tanks::missions::{self, COUNT};
use carom::games::tanks::sim::setup::{Goal, Mission};
use carom::games::tanks::sim::{Battle, FIRE, Setup};
use carom::sim::{Input, Outcome, Simulation, Workers};

fn setup(number: u32, pairs: &str) -> Setup {
    missions::numbered(number).unwrap().setup(&options(game("tanks"), pairs))
}

#[test]
fn each_mission_has_a_recorded_solution_that_earns_three_stars() {
    assert_eq!(missions::all().len(), COUNT as usize);
    for mission in missions::all() {
        let (id, today) = (mission.id(), setup(mission.number, ""));
        let running = verify(&fixture(&format!("missions/{id}.carom"))).unwrap();
        assert_eq!(running.grade().map(|grade| grade.stars), Some(3), "{id}");
        let recorded: Setup = decode(&running.origin().setup).unwrap();
        assert!(recorded.level == today.level, "{id} was recorded on other ground");
        assert_eq!((recorded.seats, recorded.mission), (today.seats, today.mission), "{id}");
    }
}

#[test]
fn each_mission_has_words_a_theme_a_par_within_its_rounds_and_tanks_that_begin_on_dry_ground() {
    for mission in missions::all() {
        let (id, setup) = (mission.id(), setup(mission.number, ""));
        assert!(!mission.title().text().is_empty() && !mission.title().help().text().is_empty(), "{id}");
        let [two, three] = setup.mission.as_ref().unwrap().par;
        assert!(0 < three && three < two && two < setup.rounds && setup.level.theme.is_some(), "{id}");
        let battle = Battle::new(&setup, 1).unwrap();
        assert!(battle.tanks.iter().all(|tank| !battle.liquid.covers(tank.position)), "{id}");
    }
    let source = include_str!("../../assets/text/en/tanks-missions.ftl");
    assert_eq!(source.lines().filter(|line| line.starts_with("mission-")).count(), COUNT as usize);
}

#[test]
fn a_mission_takes_the_first_seat_from_the_options_and_none_of_the_rules() {
    let rules = "preset=party players=6 gravity=2 health=1 fuel=0 rounds=1 walls=open terrain_quality=32 p1_team=b";
    assert!(setup(6, rules) == setup(6, ""));
    let own = options(game("tanks"), "mission=6 p1=hard p1_name=Ada p1_color=red");
    let seats = (game("tanks").plan)(&own).unwrap().seats;
    assert_eq!((&*seats[0].name, seats[0].is_human(), &*seats[1].name), ("Ada", false, "Brawler"));
    assert_ne!(seats[0].color, seats[1].color);
    assert_ne!(setup(6, "p1_model=hover").look.model(0), setup(6, "").look.model(0));
}

#[test]
fn a_crate_that_sinks_ends_the_mission_with_that_turn() {
    // Between the first two banks of this level there is only water.
    let mission = Mission { number: 7, goal: Goal::Collect, par: [5, 3], wind: None, crates: vec![[440, 590]] };
    let mut battle = Battle::new(&Setup { mission: Some(mission), ..setup(7, "") }, 1).unwrap();
    let workers = Workers::default();
    while battle.outcome().is_none() {
        battle.step(&[Input::default().with(FIRE, true)], &workers, &mut Vec::new());
    }
    assert_eq!((battle.outcome(), battle.round, battle.stars()), (Some(Outcome::Over), 1, 0));
}
