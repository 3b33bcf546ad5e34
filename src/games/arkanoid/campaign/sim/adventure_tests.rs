//! The adventure's rules, two paddles and the hammer, with values from the rules.

use glam::vec2;

use super::boss::{GUARD_TICKS, WARNING_TICKS};
use super::hazards::{Hazard, TREMBLE_TICKS, Threat};
use super::level::{Form, Group};
use super::paddles::{DAZE_TICKS, DAZED_SPEED};
use super::part::{Breed, Part};
use super::pulse::{LANCE_RELOAD, PULSE_COST};
use super::tests::{cell, hit, hits, level, of, run, run_with, throw};
use super::*;
use crate::games::arkanoid::common::sim::{LAUNCH, Pace};
use crate::sim::paddle::Steer;

/// These rows under a full one, with a par of a minute.
fn with_parts(rows: &[&str], parts: &[Part]) -> Level {
    Level { parts: parts.into(), par: Some(60), ..level(&[&["dddddddddddddd"], rows].concat(), &[]) }
}

fn game(rows: &[&str], parts: &[Part]) -> Campaign {
    of(&[with_parts(rows, parts)])
}

fn pressing(buttons: u16) -> Input {
    Input::default().with(buttons, true)
}

/// Keeps the ball in play and out of the way, so that time passes.
fn idle(game: &mut Campaign, input: Input, ticks: u32) -> Vec<Event> {
    let tick = |_| {
        throw(game, vec2(880.0, 600.0), Vec2::NEG_Y, 0);
        game.balls[0].idle = 0;
        run_with(game, input, 1)
    };
    (0..ticks).flat_map(tick).collect()
}

#[test]
fn each_brick_since_the_paddle_is_worth_one_time_more_up_to_twelve() {
    let mut game = game(&["dddddddddddddd", "", "", "dddddddddddddd"], &[]);
    for column in 0..14 {
        hit(&mut game, column, 1);
    }
    assert_eq!(game.score, 100 * (78 + 12 + 12));
    throw(&mut game, vec2(480.0, 655.0), Vec2::Y, 3);
    assert_eq!((game.multiplier(), game.charge), (1, 15));
}

#[test]
fn a_level_with_no_par_has_no_combo_and_no_pulse() {
    let mut game = of(&[Level { par: None, ..with_parts(&["dddddddd"], &[]) }]);
    for column in 0..8 {
        hit(&mut game, column, 1);
    }
    assert_eq!((game.score, idle(&mut game, pressing(PULSE), 1), game.stars()), (800, vec![], None));
}

#[test]
fn pulse_takes_six_bricks_and_draws_the_ball_toward_the_paddle() {
    let x_after = |charge| {
        let mut game = game(&[], &[]);
        game.charge = charge;
        throw(&mut game, vec2(200.0, 600.0), Vec2::NEG_Y, 0);
        run_with(&mut game, pressing(PULSE), 30);
        (game.balls[0].ball.position.x, game.charge)
    };
    assert_eq!(x_after(PULSE_COST - 1), (200.0, 5));
    assert!(matches!(x_after(PULSE_COST + 1), (300.0.., 1)));
}

#[test]
fn the_lance_comes_for_the_last_fifth_and_goes_through_walls_and_armour() {
    let mut game = of(&[Level { par: Some(60), ..level(&["dd.....c", ".......E", "ddddddd"], &[]) }]);
    for (column, row) in (0..7).map(|column| (column, 2)) {
        hit(&mut game, column, row);
    }
    assert!(!game.has_lance);
    hit(&mut game, 0, 0);
    assert!(game.has_lance && game.bricks_left == 2);
    let events = idle(&mut game, pressing(PULSE), LANCE_RELOAD + 1);
    assert_eq!(events.iter().filter(|event| **event == Event::Lance { seat: 1 }).count(), 2);
    assert_eq!([hits(&game, 1, 0), hits(&game, 7, 0), hits(&game, 7, 1)], [1, 0, 1]);
}

#[test]
fn stars_are_for_winning_for_losing_no_ball_and_for_the_par_which_the_pace_stretches() {
    for (pace, misses, clock, stars) in [
        (Pace::Normal, false, 3749, 3),
        (Pace::Normal, false, 3750, 2),
        (Pace::Normal, true, 0, 2),
        (Pace::Normal, true, 3750, 1),
        (Pace::Gentle, false, 5356, 3),
        (Pace::Fast, false, 3000, 2),
    ] {
        let setup = Setup::new(String::new(), [Level { par: Some(60), ..level(&["d"], &[]) }].into(), 0).at(pace);
        let mut game = Campaign::new(&Setup { stage: Some(9), ..setup }, 1).unwrap();
        if misses {
            throw(&mut game, vec2(100.0, 728.0), Vec2::Y, 1);
        }
        game.clock = clock;
        assert_eq!(game.stars(), Some(0));
        let events = throw(&mut game, cell(0, 0) + Vec2::Y * 26.0, Vec2::NEG_Y, 1);
        assert!(events.contains(&Event::LevelCleared { level: 9, stars: Some(stars) }), "{pace:?} {clock}: {events:?}");
    }
}

#[test]
fn a_bumper_sparks_a_ball_and_kicks_it_a_quarter_faster() {
    let mut game = game(&[], &[Part::Bumper { x: 300.0, y: 300.0, radius: 30.0 }]);
    throw(&mut game, vec2(300.0, 342.0), Vec2::NEG_Y, 2);
    assert!(game.balls[0].is_sparked && game.score == 25);
    assert!((game.balls[0].ball.velocity.y - 1.25 * 7.0).abs() < 0.01);
}

#[test]
fn a_switch_opens_only_its_own_doors_which_close_after_their_time_but_never_on_a_ball() {
    let mut game = game(&["", "AB"], &[Part::Switch { x: 300.0, y: 300.0, door: 1.0, seconds: 2.0 }]);
    throw(&mut game, vec2(300.0, 335.0), Vec2::NEG_Y, 2);
    idle(&mut game, Input::default(), ticks(2) - 2);
    assert_eq!([hits(&game, 0, 2), hits(&game, 1, 2)], [0, 1]);
    throw(&mut game, cell(0, 2), Vec2::Y, 2);
    assert_eq!(hits(&game, 0, 2), 0);
    run(&mut game, 5);
    assert_eq!(hits(&game, 0, 2), 1);
}

#[test]
fn a_well_bends_a_ball_toward_it_or_away_and_only_within_its_reach() {
    let drift = |x: f32, pull: f32| {
        let mut game = game(&[], &[Part::Well { x: 300.0, y: 300.0, radius: 100.0, pull }]);
        throw(&mut game, vec2(x, 300.0), Vec2::NEG_Y, 1);
        let way = game.balls[0].ball.velocity;
        (libm::atan2f(way.x, -way.y).to_degrees() * 100.0).round()
    };
    // A quarter of the way in it has half its strength.
    assert_eq!([drift(225.0, 2.0), drift(225.0, -2.0), drift(199.0, 2.0)], [100.0, -100.0, 0.0]);
}

#[test]
fn a_portal_works_both_ways_keeps_the_heading_and_takes_a_ball_once() {
    for (from, to) in [(vec2(200.0, 400.0), vec2(700.0, 300.0)), (vec2(700.0, 300.0), vec2(200.0, 400.0))] {
        let mut game = game(&[], &[Part::Portal { x: 200.0, y: 400.0, to_x: 700.0, to_y: 300.0 }]);
        throw(&mut game, from + Vec2::Y * 36.0, Vec2::NEG_Y, 11);
        assert!(game.balls[0].ball.position.abs_diff_eq(to - Vec2::Y * 70.0, 0.2));
    }
}

#[test]
fn a_stone_falls_when_its_prop_goes_smashes_what_it_can_and_dazes_a_paddle() {
    let mut game = game(&["o......o", "d......d", "", "", "c......c", "E"], &[]);
    hit(&mut game, 0, 2);
    hit(&mut game, 7, 2);
    idle(&mut game, Input::default(), TREMBLE_TICKS);
    assert_eq!([hits(&game, 0, 1), hits(&game, 0, 5)], [0, 3]);
    let events = idle(&mut game, Input::default(), 160);
    assert_eq!([hits(&game, 0, 5), hits(&game, 0, 6), hits(&game, 7, 5)], [0, 1, 0]);
    assert!(events.contains(&Event::Dazed { seat: 1 }) && game.hazards.is_empty());
    idle(&mut game, Steer::To(0.0).into(), 2);
    assert_eq!(game.paddles[0].x[1], 480.0 - 2.0 * DAZED_SPEED);
    idle(&mut game, Steer::To(0.0).into(), DAZE_TICKS);
    assert_eq!(game.paddles[0].x[1], 128.0);
}

#[test]
fn a_drone_that_is_knocked_bursts_on_the_first_brick_and_breaks_those_near() {
    let mut game = game(&["", "", "", "..ccccc"], &[Part::Nest { x: 330.0, y: 300.0, seconds: 2.0 }]);
    idle(&mut game, Input::default(), ticks(1) + 2);
    let place = game.hazards[0].position;
    throw(&mut game, place + Vec2::Y * 30.0, Vec2::NEG_Y, 1);
    idle(&mut game, Input::default(), 25);
    assert_eq!([2, 3, 4, 5, 6].map(|column| hits(&game, column, 4)), [3, 0, 0, 0, 3]);
}

const CORE: Vec2 = vec2(480.0, 250.0);

fn boss(breed: Breed, others: &[Part]) -> Campaign {
    game(&[], &[&[Part::Boss { breed, x: CORE.x, y: CORE.y, hits: 1.0, dx: 0.0 }], others].concat())
}

/// Hits the boss from one side, and returns the health that it has left.
fn strike(game: &mut Campaign, side: Vec2) -> u32 {
    throw(game, CORE + side * 58.0, -side, 1);
    game.boss.as_ref().unwrap().health
}

fn send(game: &mut Campaign, threat: Threat) -> u32 {
    game.hazards.push(Hazard::new(threat, CORE - Vec2::Y * 55.0, Vec2::Y));
    idle(game, Input::default(), 1);
    game.boss.as_ref().unwrap().health
}

#[test]
fn no_two_bosses_are_hurt_the_same_way() {
    let switch = Part::Switch { x: 200.0, y: 400.0, door: 1.0, seconds: 9.0 };
    // A plain ball from below and from above, a sparked one, one after a switch, a stone and a drone.
    let ways: [fn(&mut Campaign) -> u32; 6] = [
        |game| strike(game, Vec2::Y),
        |game| strike(game, Vec2::NEG_Y),
        |game| {
            game.balls[0].is_sparked = true;
            strike(game, Vec2::Y)
        },
        |game| {
            throw(game, vec2(200.0, 435.0), Vec2::NEG_Y, 1);
            strike(game, Vec2::Y)
        },
        |game| send(game, Threat::Stone),
        |game| send(game, Threat::Knocked),
    ];
    let hurt = Breed::ALL.map(|breed| ways.map(|way| 3 - way(&mut boss(breed, &[switch]))));
    // The Mirage is guarded by its level's wall, and not by its rules.
    let expected = [
        [0, 0, 1, 0, 0, 0],
        [0, 0, 0, 1, 0, 0],
        [0, 1, 0, 0, 0, 0],
        [1, 1, 1, 1, 0, 0],
        [0, 0, 0, 0, 1, 0],
        [0, 0, 0, 0, 0, 1],
    ];
    assert_eq!(hurt, expected);
}

#[test]
fn the_keeper_wakes_its_next_switch_and_the_mirage_throws_the_ball_out_and_moves_its_portal() {
    let switch = |x| Part::Switch { x, y: 400.0, door: 1.0, seconds: 9.0 };
    let mut game = boss(Breed::Keeper, &[switch(200.0), switch(700.0)]);
    let opens = |game: &mut Campaign, x: f32| {
        throw(game, vec2(x, 435.0), Vec2::NEG_Y, 1);
        game.doors[0] > 0
    };
    assert_eq!([opens(&mut game, 700.0), opens(&mut game, 200.0)], [false, true]);
    strike(&mut game, Vec2::Y);
    assert_eq!([opens(&mut game, 200.0), opens(&mut game, 700.0)], [false, true]);

    let mut game = boss(Breed::Mirage, &[Part::Portal { x: 200.0, y: 400.0, to_x: 480.0, to_y: 100.0 }]);
    strike(&mut game, Vec2::Y);
    assert!(game.balls[0].ball.position == vec2(200.0, 400.0) && game.machines[0].part.place().x >= 620.0);
}

#[test]
fn each_phase_brings_a_bosss_armour_back_turning_the_other_way_and_its_death_wins_the_level() {
    let mut level = with_parts(&[], &[Part::Boss { breed: Breed::Warden, x: CORE.x, y: CORE.y, hits: 1.0, dx: 0.0 }]);
    let form = Form::Ring { x: CORE.x, y: CORE.y, turn: 40.0, angle: 0.0, radius: 120.0 };
    level.groups.push(Group { bricks: vec!["dddd".into()], ..Group::new(form) });
    let mut game = of(&[level]);
    let last = game.wall.cells.len() - 1;
    game.destroy(last, false, &mut Vec::new());
    idle(&mut game, Input::default(), 100);
    let before = game.wall.cells[last].body.center;
    assert_eq!([strike(&mut game, Vec2::NEG_Y), game.wall.left()], [2, 18]);
    idle(&mut game, Input::default(), 10);
    assert!(
        matches!(game.wall.form_of(last), Form::Ring { turn: -50.0, .. })
            && game.wall.cells[last].body.center.distance(before) < 20.0
    );
    assert_eq!(strike(&mut game, Vec2::NEG_Y), 2);
    for health in [1, 0] {
        idle(&mut game, Input::default(), GUARD_TICKS);
        assert_eq!(strike(&mut game, Vec2::NEG_Y), health);
    }
    assert!(game.interlude.is_some() && game.bricks_left > 0);
}

#[test]
fn every_attack_is_announced_where_the_paddle_is_and_can_be_stepped_out_of() {
    for (breed, steps_aside) in Breed::ALL.into_iter().flat_map(|breed| [(breed, false), (breed, true)]) {
        let mut game = boss(breed, &[]);
        assert!(idle(&mut game, Input::default(), ticks(6) + 1).last() == Some(&Event::BossWarning), "{breed:?}");
        game.hazards.clear();
        let input = Steer::To(if steps_aside { 355.0 } else { 480.0 }).into();
        assert!(!idle(&mut game, input, WARNING_TICKS - 1).contains(&Event::BossAttack));
        assert_eq!(idle(&mut game, input, 130).contains(&Event::Dazed { seat: 1 }), !steps_aside, "{breed:?}");
    }
}

#[test]
fn two_paddles_share_the_score_take_turns_to_serve_and_each_returns_the_ball() {
    let setup = Setup { paddles: 2, ..Setup::new(String::new(), [with_parts(&[], &[])].into(), 0) };
    let mut game = Campaign::new(&setup, 1).unwrap();
    let step = |game: &mut Campaign, inputs: [Input; 2]| {
        game.step(&inputs, &Workers::default(), &mut Vec::new());
        game.is_waiting()
    };
    let (rest, launch) = (Input::default(), pressing(LAUNCH));
    assert_eq!([step(&mut game, [rest, launch]), step(&mut game, [launch, rest])], [true, false]);
    for (seat, x) in [(1, 690.0), (0, 270.0)] {
        throw(&mut game, vec2(x, 660.0), Vec2::Y, 0);
        step(&mut game, [rest; 2]);
        assert!(game.balls[0].seat == seat && game.balls[0].ball.velocity.y < 0.0);
    }
    throw(&mut game, vec2(480.0, 728.0), Vec2::Y, 0);
    assert_eq!([[rest; 2], [launch, rest], [rest, launch]].map(|inputs| step(&mut game, inputs)), [true, true, false]);
    assert_eq!((game.lives, game.scores()), (2, vec![0, 0]));
}

#[test]
fn a_guess_holds_back_a_lost_life_and_a_cleared_level() {
    for (from, way) in [(vec2(100.0, 728.0), Vec2::Y), (cell(0, 0) + Vec2::Y * 26.0, Vec2::NEG_Y)] {
        let mut game = of(&[level(&["d"], &[])]);
        throw(&mut game, from, way, 0);
        assert!(game.guess(&[Input::default()], &Workers::default(), &mut Vec::new()));
        assert!(game.lives == 3 && game.interlude.is_none());
    }
}

#[test]
fn the_hammer_stops_play_and_breaks_even_a_wall_for_a_tenth_of_the_score() {
    let mut game = of(&[level(&["d", "EEEEEEEEEEEEEE"], &[])]);
    game.score = 1234;
    throw(&mut game, vec2(480.0, 400.0), Vec2::Y, 0);
    assert_eq!(game.reach().obstacle().map(|index| game.wall.address_of(index).1[1]), Some(1));
    run_with(&mut game, pressing(HAMMER), 9);
    run_with(&mut game, hammer::aimed(pressing(LAUNCH), cell(5, 9)), 9);
    assert!(game.hammer.is_some() && game.balls[0].ball.position.y == 400.0);
    run_with(&mut game, hammer::aimed(pressing(LAUNCH), cell(5, 1)), 1);
    assert_eq!((game.hammer, hits(&game, 5, 1), game.score, game.reach().obstacle()), (None, 0, 1111, None));
    for input in [pressing(HAMMER), Input::default(), pressing(HAMMER)] {
        run_with(&mut game, input, 1);
    }
    assert_eq!((game.hammer, game.score), (None, 1111));

    let setup = Setup::clone(&game.setup);
    for mut without in
        [Campaign::under(1, &setup, 1).unwrap(), Campaign::new(&Setup { stage: Some(1), ..setup }, 1).unwrap()]
    {
        assert_eq!(run_with(&mut without, pressing(HAMMER), 1), []);
    }
}

#[test]
fn a_brick_is_sealed_unless_a_gap_a_door_a_portal_or_a_blast_leads_to_it() {
    let sealed = |rows: &[&str], parts: &[Part]| {
        of(&[Level { parts: parts.into(), ..level(rows, &[]) }]).reach().sealed().count()
    };
    let switch = Part::Switch { x: 480.0, y: 400.0, door: 1.0, seconds: 0.0 };
    let portal = Part::Portal { x: 480.0, y: 400.0, to_x: 90.0, to_y: 45.0 };
    // Corners that touch leave no gap.
    assert_eq!([sealed(&["ddE", "#@"], &[]), sealed(&["ddE", "E"], &[]), sealed(&["ddE", "EE*"], &[])], [2, 0, 1]);
    assert_eq!(
        [sealed(&["dA", "E"], &[]), sealed(&["dA", "E"], &[switch]), sealed(&["dB", "E"], &[switch])],
        [1, 0, 1]
    );
    assert_eq!(sealed(&[".dE", "EE"], &[portal]), 0);
    assert_eq!(sealed(&[".dA", "EE"], &[Part::Switch { x: 90.0, y: 45.0, door: 1.0, seconds: 0.0 }]), 1);
    let outside =
        Group { bricks: vec!["d.d".into()], ..Group::new(Form::Rotor { x: 900.0, y: 99.0, turn: 0.0, angle: 0.0 }) };
    assert_eq!(of(&[Level { groups: vec![outside], ..Level::default() }]).reach().sealed().count(), 1);
}
