//! Every brick and every capsule, with values from their rules.

use glam::vec2;

use super::brick::{Brick, Kind};
use super::capsule::first_capsules;
use super::level::{Form, Group, Level};
use super::*;
use crate::sim::flight::Ball;
use crate::sim::paddle::Steer;

/// The middle of a cell of the still grid.
pub(super) fn cell(column: usize, row: usize) -> Vec2 {
    vec2(90.0 + 60.0 * column as f32, 45.0 + 30.0 * row as f32)
}

pub(super) fn level(bricks: &[&str], capsules: &[&str]) -> Level {
    let rows = |rows: &[&str]| rows.iter().map(|&row| row.into()).collect();
    Level {
        groups: vec![Group { form: Form::Still, bricks: rows(bricks), capsules: rows(capsules) }],
        ..Level::default()
    }
}

pub(super) fn of(levels: &[Level]) -> Campaign {
    Campaign::new(&Setup::new("Test".into(), levels.into(), 0), 1).unwrap()
}

/// These rows, under one whose brick in the far corner keeps the level from being won.
fn game(rows: &[&str]) -> Campaign {
    of(&[level(&[&[".............d"], rows].concat(), &[])])
}

pub(super) fn run_with(game: &mut Campaign, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        game.step(&[input], &Workers::default(), &mut events);
    }
    events
}

pub(super) fn run(game: &mut Campaign, ticks: u32) -> Vec<Event> {
    run_with(game, Input::default(), ticks)
}

pub(super) fn throw(game: &mut Campaign, from: Vec2, way: Vec2, ticks: u32) -> Vec<Event> {
    game.balls[0].ball = Ball::new(from, way, BALL_RADIUS);
    game.balls[0].held = None;
    run(game, ticks)
}

/// Hits a cell from below in one tick, and puts the ball back on the paddle. Returns the way that it left.
pub(super) fn hit(game: &mut Campaign, column: usize, row: usize) -> Vec2 {
    throw(game, cell(column, row) + Vec2::Y * 26.0, Vec2::NEG_Y, 1);
    let Some(flyer) = game.balls.first_mut() else { return Vec2::ZERO };
    flyer.held = Some(0.0);
    flyer.ball.velocity.normalize()
}

pub(super) fn hits(game: &Campaign, column: usize, row: usize) -> u8 {
    game.wall.cells[row * 14 + column].brick.map_or(0, |brick| brick.hits)
}

fn with(capsules: &str, rows: &[&str]) -> Campaign {
    let mut game = game(rows);
    for letter in capsules.bytes() {
        game.apply(Capsule::of(letter).unwrap(), &mut Vec::new());
    }
    game
}

fn drop_at(game: &mut Campaign, capsules: &str, position: Vec2) {
    game.falling.extend(capsules.bytes().map(|letter| Falling {
        capsule: Capsule::of(letter).unwrap(),
        position,
        previous: position,
    }));
}

#[test]
fn each_breakable_brick_takes_its_hits_and_gives_its_points() {
    let plain = "defghijkFGHIJK".chars().map(|letter| (letter, 1, 100));
    let others = [
        ('a', 1, 100),
        ('b', 2, 200),
        ('c', 3, 300),
        ('v', 4, 400),
        ('x', 1, 200),
        ('y', 2, 400),
        ('z', 3, 600),
        ('*', 1, 200),
        ('!', 1, 200),
    ];
    for (letter, needed, points) in plain.chain(others) {
        let mut game = game(&[&format!(".{letter}")]);
        for _ in 0..needed {
            assert_eq!((game.score, hit(&mut game, 1, 1)), (0, Vec2::Y), "{letter}");
        }
        assert_eq!((game.score, hits(&game, 1, 1)), (points, 0), "{letter}");
    }
}

#[test]
fn a_hidden_brick_shows_as_armoured_after_a_hit() {
    let mut game = game(&["v"]);
    hit(&mut game, 0, 1);
    assert_eq!(game.wall.cells[14].brick.map(|brick| (brick.kind, brick.hits)), Some((Kind::Armoured, 3)));
}

#[test]
fn only_an_energy_ball_breaks_a_shield_and_nothing_breaks_a_wall() {
    for (capsules, left, score) in [("", [1, 1, 1], 0), ("*", [1, 1, 1], 0), ("m", [1, 0, 0], 2000)] {
        let mut game = with(capsules, &["E.#.@"]);
        let ways = [0, 2, 4].map(|column| hit(&mut game, column, 1));
        assert_eq!(([0, 2, 4].map(|column| hits(&game, column, 1)), game.score, game.bricks_left), (left, score, 1));
        assert_eq!(
            [ways[0] == Vec2::Y, ways[1] == Vec2::NEG_Y, ways[2].x == 0.0],
            [true, capsules == "m", capsules == "m"]
        );
    }
}

#[test]
fn a_regenerating_brick_regains_a_hit_every_4_seconds_up_to_3_and_a_hit_restarts_the_wait() {
    let mut game = game(&["x.z"]);
    let seen = [248, 1, 250, 250].map(|ticks| {
        run(&mut game, ticks);
        hits(&game, 0, 1)
    });
    assert_eq!(seen, [1, 2, 3, 3]);
    hit(&mut game, 2, 1);
    assert_eq!(
        [249, 1].map(|ticks| {
            run(&mut game, ticks);
            hits(&game, 2, 1)
        }),
        [2, 3]
    );
}

#[test]
fn an_explosion_takes_its_breakable_neighbours_150_ms_later_and_chains() {
    let mut game = game(&["c#cc", "E*cc", "*..c"]);
    hit(&mut game, 0, 3);
    assert_eq!(
        [8, 1, 8, 1].map(|ticks| {
            run(&mut game, ticks);
            game.score
        }),
        [200, 400, 400, 1300]
    );
    assert_eq!([(1, 1), (0, 2), (3, 2)].map(|(column, row)| hits(&game, column, row)), [1, 1, 3]);
}

#[test]
fn a_growing_brick_fills_its_empty_neighbours_but_not_its_own_cell_or_the_balls() {
    let mut game = of(&[level(&["E", ".!"], &["..5"])]);
    hit(&mut game, 1, 1);
    assert_eq!((0..9).map(|n| hits(&game, n % 3, n / 3)).collect::<Vec<_>>(), [1, 1, 1, 1, 0, 1, 1, 0, 1]);
    // The capsule under a cell that was empty has been kept.
    game.destroy(2, false, &mut Vec::new());
    assert_eq!((game.bricks_left, game.falling[0].capsule), (6, Capsule::Points10000));
}

#[test]
fn a_caught_capsule_gives_its_points_and_a_missed_one_nothing() {
    let mut game = game(&[]);
    drop_at(&mut game, "012345", vec2(480.0, 640.0));
    drop_at(&mut game, "5", vec2(200.0, 640.0));
    run(&mut game, 60);
    assert_eq!((game.score, game.falling.len()), (18_700, 0));
}

#[test]
fn timed_effects_last_their_time_add_up_replace_their_rivals_and_answer_to_cancel_and_more_time() {
    let left = |capsules: &str, letter: u8| with(capsules, &[]).timers[Capsule::of(letter).unwrap() as usize];
    for (letters, seconds) in [("gs><d~}{", 20), ("wc*W", 10), ("mp", 5), ("f", 1)] {
        assert!(
            letters.bytes().all(|letter| left(&char::from(letter).to_string(), letter) == ticks(seconds)),
            "{letters}"
        );
    }
    assert_eq!(
        [left("ww", b'w'), left("ff", b'f'), left("w&", b'w'), left("&", b'w'), left("wd!", b'd')],
        [1250, 62, 625 + 437, 0, 0]
    );
    assert_eq!([left("m*", b'm'), left("*W", b'*'), left("Wm", b'W'), left("><", b'>'), left("}{", b'}')], [0; 5]);
    let mut game = with("m", &[]);
    assert_eq!(
        [311, 1].map(|ticks| {
            run(&mut game, ticks);
            game.has(Capsule::EnergyBall)
        }),
        [true, false]
    );
}

#[test]
fn capsules_change_the_paddle_the_lives_the_balls_and_their_speed() {
    assert_eq!(
        ["", "+", "-", "+++++", "-----"].map(|capsules| with(capsules, &[]).paddle_body(0).half.x * 2.0),
        [136.0, 172.0, 104.0, 256.0, 76.0]
    );
    assert_eq!(with("l", &[]).lives, 4);
    assert!(matches!(&with("b", &[]).balls[..], [_, extra] if extra.held.is_none() && extra.ball.velocity.y < 0.0));
    for (capsules, speed) in [("", 7.0), (">", 12.5), ("<", 5.0)] {
        let mut game = with(capsules, &[]);
        throw(&mut game, vec2(300.0, 400.0), Vec2::Y, 1);
        assert_eq!(game.balls[0].ball.position.y, 400.0 + speed);
    }
    let mut game = with("f", &[]);
    assert_eq!(
        [62, 1].map(|ticks| {
            run_with(&mut game, Steer::To(200.0).into(), ticks);
            game.paddles[0].x[1]
        }),
        [480.0, 200.0]
    );
}

#[test]
fn a_sticky_paddle_holds_a_ball_a_ghost_misses_it_and_a_floor_saves_it() {
    for (capsules, x, held, lives) in [
        ("", 480.0, false, 3),
        ("s", 480.0, true, 3),
        ("~", 480.0, true, 2),
        ("", 200.0, true, 2),
        ("w", 200.0, false, 3),
    ] {
        let mut game = with(capsules, &[]);
        throw(&mut game, vec2(x, 520.0), Vec2::Y, 40);
        assert_eq!((game.balls[0].held.is_some(), game.lives), (held, lives), "{capsules}");
    }
    let mut game = with("~", &[]);
    assert_eq!(
        [12, 1].map(|ticks| {
            run(&mut game, ticks);
            game.is_ghost(0)
        }),
        [false, true]
    );
}

#[test]
fn the_gun_wears_bricks_down_but_not_shields() {
    let mut game = with("p", &[".....c..c", "........#"]);
    run(&mut game, 200);
    assert_eq!([(5, 1), (8, 1), (8, 2)].map(|(column, row)| hits(&game, column, row)), [0, 3, 1]);
}

#[test]
fn a_joker_doubles_the_good_that_is_falling_and_removes_the_rest() {
    let mut game = game(&[]);
    drop_at(&mut game, "0l-?j", vec2(200.0, 100.0));
    game.apply(Capsule::Joker, &mut Vec::new());
    assert_eq!((game.score, game.lives, game.width, game.falling.len()), (400, 5, 2, 0));
}

#[test]
fn a_mystery_is_any_of_the_others() {
    let (mut game, mut events) = (game(&[]), Vec::new());
    for _ in 0..400 {
        game.apply(Capsule::Mystery, &mut events);
    }
    assert!(
        first_capsules()
            .into_iter()
            .all(|kind| events.contains(&Event::Capsule { kind }) != (kind == Capsule::Mystery))
    );
}

#[test]
fn each_magnet_draws_its_own_kind() {
    for (magnet, drawn) in [("}", [245.0, 200.0]), ("{", [200.0, 245.0])] {
        let mut game = with(magnet, &[]);
        drop_at(&mut game, "+-", vec2(200.0, 100.0));
        run(&mut game, 10);
        assert_eq!([0, 1].map(|n| game.falling[n].position.x), drawn);
    }
}

#[test]
fn a_gold_shower_chaos_and_explosive_and_weak_balls_change_what_a_hit_does() {
    let mut game = with("gc*", &["cc"]);
    assert!(hit(&mut game, 0, 1).x != 0.0);
    run(&mut game, 9);
    assert_eq!(
        (game.score, game.falling.iter().map(|falling| falling.capsule).collect()),
        (600, vec![Capsule::Points1000; 2])
    );
    let mut game = with("WWWW", &["c"]);
    let failed = (0..1000).filter(|_| {
        game.wall.cells[14].brick = Brick::of(b'c');
        game.balls[0].idle = 0;
        hit(&mut game, 0, 1);
        hits(&game, 0, 1) == 3
    });
    assert!((360..440).contains(&failed.count()));
}

#[test]
fn a_level_can_be_skipped_at_80_percent_or_after_45_seconds_and_one_with_nothing_to_break_is_passed_over() {
    let skip = |game: &mut Campaign| {
        run_with(game, Input::default().with(SKIP, true), 1).contains(&Event::LevelSkipped { level: 1 })
    };
    let levels = [level(&["ddddd"], &[]), level(&["E#@"], &[]), level(&["d"], &["5"])];
    let mut game = of(&levels);
    assert_eq!(
        [0, 1, 2, 3].map(|column| {
            hit(&mut game, column, 0);
            skip(&mut game)
        }),
        [false, false, false, true]
    );
    let mut game = of(&levels);
    run(&mut game, ticks(45) - 2);
    assert_eq!([skip(&mut game), skip(&mut game)], [false, true]);
    assert_eq!(run(&mut game, INTERLUDE), [Event::LevelStarted { level: 3 }]);
    hit(&mut game, 0, 0);
    run(&mut game, INTERLUDE);
    assert_eq!((game.outcome(), game.score, game.lives), (Some(Outcome::Over), 10_100, 3));
}

#[test]
fn a_ball_that_is_sealed_in_comes_back_within_15_seconds() {
    let mut game = game(&["EEEE", "E..E", "E..E", "EEEE"]);
    assert!(
        throw(&mut game, cell(1, 2), Vec2::ONE, ticks(15))
            .iter()
            .any(|event| matches!(event, Event::BallReturned { .. }))
            && game.is_waiting()
    );
}

#[test]
fn groups_turn_and_swing_as_their_figures_say() {
    let group = |form| Group { bricks: vec!["ddd".into()], ..Group::new(form) };
    let forms = [
        Form::Rotor { x: 480.0, y: 200.0, turn: 45.0, angle: 0.0 },
        Form::Ring { x: 480.0, y: 200.0, turn: -45.0, angle: 0.0, radius: 150.0 },
        Form::Slider { x: 480.0, y: 450.0, dx: 100.0, dy: 20.0, seconds: 8.0 },
    ];
    let mut game = of(&[Level { groups: forms.map(group).into(), ..Level::default() }]);
    // Two seconds are a quarter of a turn, and a quarter of a swing.
    run(&mut game, 125);
    for (index, place) in [(0, vec2(480.0, 140.0)), (3, vec2(330.0, 200.0)), (6, vec2(520.0, 470.0))] {
        assert!(game.wall.cells[index].body.center.abs_diff_eq(place, 0.01), "{index}");
    }
}

#[test]
fn levels_drop_and_mysteries_draw_only_the_capsules_of_the_setup() {
    let capsules = vec![Capsule::Mystery, Capsule::Life];
    let setup = Setup { capsules, ..Setup::new("Test".into(), [level(&["dd"], &["l+"])].into(), 0) };
    let mut game = Campaign::new(&setup, 1).unwrap();
    let mut events = Vec::new();
    assert!(game.wall.cells.iter().filter_map(|cell| cell.capsule).eq([Capsule::Life]));
    for _ in 0..5 {
        game.apply(Capsule::Mystery, &mut events);
    }
    assert_eq!(events, [Event::Capsule { kind: Capsule::Life }; 5]);
}
