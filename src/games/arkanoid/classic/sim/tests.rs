//! The classic mode's rules, with values worked out from them.

use glam::vec2;

use super::bricks::{Home, ROTOR_CENTER, ROTOR_REST, Shape};
use super::*;
use crate::games::arkanoid::common::sim::{PADDLE_Y, nudge};
use crate::sim::flight::tests::Room;
use crate::sim::ticks;

fn game() -> Classic {
    Classic::new(&Setup::default(), 1).unwrap()
}

/// A game with these balls in flight, as places and velocities of one speed.
fn with_balls(balls: &[(Vec2, Vec2)]) -> Classic {
    let mut game = game();
    for &(place, velocity) in balls {
        game.speed = velocity.length();
        game.add_ball(Ball::new(place, velocity, BALL_RADIUS));
    }
    game
}

fn step(game: &mut Classic, input: impl Into<Input>) -> Vec<Event> {
    let mut events = Vec::new();
    game.step(&[input.into()], &Workers::default(), &mut events);
    events
}

fn rest(game: &mut Classic) -> Vec<Event> {
    step(game, Input::default())
}

fn launch(game: &mut Classic) -> Vec<Event> {
    step(game, Input::default().with(LAUNCH, true))
}

/// Runs a tick with every ball put back in open space, so that only the clocks matter.
fn hover(game: &mut Classic) -> Vec<Event> {
    for flyer in &mut game.balls {
        flyer.ball.position = vec2(150.0, 450.0);
        flyer.idle = 0;
    }
    rest(game)
}

fn lose_balls(game: &mut Classic) -> Vec<Event> {
    for flyer in &mut game.balls {
        flyer.ball.position = vec2(30.0, 800.0);
    }
    rest(game)
}

fn degrees_from_up(velocity: Vec2) -> f32 {
    libm::atan2f(velocity.x, -velocity.y).to_degrees()
}

fn paddle_hits(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::PaddleHit { .. })).count()
}

fn assert_clear_of_everything(game: &Classic) {
    for Flyer { ball, .. } in &game.balls {
        let solid = game.bricks.iter().filter(|brick| brick.age.is_some()).map(|brick| brick.body);
        for body in solid.chain(walls()).chain([game.paddle_body()]) {
            assert!(body.distance(ball.position, 1.0).0 > BALL_RADIUS - 0.02, "{ball:?} is inside {body:?}");
        }
        assert!((ball.velocity.length() - game.speed).abs() < game.speed * 1e-4);
    }
}

#[test]
fn the_paddle_follows_keys_at_its_speed_and_the_mouse_at_once_and_stays_on_the_field() {
    let mut game = game();
    let places =
        [Steer::By(1.0), Steer::By(-0.5), Steer::To(200.0), Steer::To(-3000.0), Steer::To(3000.0)].map(|steer| {
            step(&mut game, steer);
            game.paddle[1]
        });
    assert_eq!(places, [494.0, 487.0, 200.0, 70.0, 890.0]);
}

#[test]
fn where_the_ball_meets_the_paddle_sets_its_direction() {
    for (offset, degrees) in [(0.0, 0.0), (35.0, 31.0), (-35.0, -31.0), (75.0, 62.0)] {
        let mut game = with_balls(&[(vec2(480.0 + offset, 660.0), vec2(0.0, 6.0))]);
        assert_eq!((0..4).map(|_| paddle_hits(&rest(&mut game))).sum::<usize>(), 1);
        assert!((degrees_from_up(game.balls[0].ball.velocity) - degrees).abs() < 0.01, "{offset}");
    }
}

#[test]
fn a_square_brick_takes_one_hit_for_10_and_a_long_one_two_for_20() {
    // The front row is square, with its lower face at 194; the back row is long, with its upper face at 44.
    let mut game = with_balls(&[(vec2(52.5, 206.0), vec2(0.0, -6.0))]);
    assert!(matches!(rest(&mut game)[..], [Event::BrickDestroyed { points: 10, .. }]));
    let mut game = with_balls(&[(vec2(75.0, 32.0), vec2(0.0, 6.0))]);
    assert!(matches!(rest(&mut game)[..], [Event::BrickDamaged { brick: Brick { health: 100, .. }, .. }]));
    assert_eq!(game.score, 0);
    let later: Vec<Event> = (0..10).flat_map(|_| rest(&mut game)).collect();
    assert!(matches!(later[..], [Event::WallHit { .. }, Event::BrickDestroyed { points: 20, .. }]));
    assert_eq!(game.score, 20);
}

#[test]
fn two_balls_on_one_brick_both_bounce_and_score_it_once() {
    let mut game = with_balls(&[(vec2(45.0, 206.0), vec2(0.0, -6.0)), (vec2(60.0, 206.0), vec2(0.0, -6.0))]);
    assert_eq!(rest(&mut game).len(), 1);
    assert_eq!(game.score, 10);
    assert!(game.balls.iter().all(|flyer| flyer.ball.velocity == vec2(0.0, 6.0)));
}

#[test]
fn the_rotor_turns_a_degree_a_tick_and_reflects_by_its_turned_face() {
    let mut game = game();
    for _ in 0..30 {
        rest(&mut game);
    }
    let outward = Vec2::from_angle(30f32.to_radians());
    assert!(game.bricks.rotor[0].body.pose(1.0).0.abs_diff_eq(ROTOR_CENTER + outward * 120.0, 1e-3));
    // A ball that meets the middle of that face head on comes straight back, which no upright box would do.
    game.add_ball(Ball::new(ROTOR_CENTER + outward * 144.001, -outward * 6.0, BALL_RADIUS));
    assert!(matches!(rest(&mut game)[..], [Event::BrickDamaged { .. }]));
    assert!(game.balls[0].ball.velocity.abs_diff_eq(outward * 6.0, 0.01));
}

#[test]
fn a_cleared_rotor_comes_back_but_not_on_top_of_a_ball() {
    let mut game = with_balls(&[(vec2(150.0, 450.0), vec2(0.0, 6.0))]);
    for brick in &mut game.bricks.rotor {
        brick.health = 0;
    }
    assert_eq!(hover(&mut game), [Event::RotorCleared]);
    let solid = |game: &Classic| game.bricks.rotor.iter().filter(|brick| brick.age.is_some()).count();
    for _ in 1..ROTOR_REST {
        hover(&mut game);
    }
    assert_eq!(solid(&game), 0);
    game.balls[0].ball.position = game.bricks.rotor[0].body.center;
    rest(&mut game);
    assert_eq!(solid(&game), 11);
    hover(&mut game);
    assert_eq!(solid(&game), 12);
}

#[test]
fn emptying_any_row_slides_those_behind_it_and_adds_one_at_the_top() {
    for (emptied, expected) in [(3, [4, 3, 2, 1]), (1, [4, 3, 1, 0]), (0, [4, 2, 1, 0])] {
        let mut game = with_balls(&[(vec2(150.0, 450.0), vec2(0.0, 6.0))]);
        for brick in &mut game.bricks.rows[emptied].bricks {
            brick.health = 0;
        }
        assert!(matches!(hover(&mut game)[..], [Event::RowAdded { .. }]));
        for _ in 0..21 {
            hover(&mut game);
        }
        let rows = game.bricks.rows.each_ref();
        assert_eq!(rows.map(|row| row.bricks[0].home), expected.map(Home::Row));
        assert_eq!(rows.map(|row| row.bricks[0].body.center.y), [59.0, 99.0, 139.0, 179.0]);
        assert!(game.bricks.iter().all(|brick| brick.age.is_some()));
        assert_eq!(rows[0].bricks[0].shape, Shape::Square);
    }
}

#[test]
fn a_row_waits_for_a_ball_in_the_gap_and_no_brick_lands_on_one() {
    for emptied in 0..4 {
        let y = 59.0 + 40.0 * emptied as f32;
        let mut game = with_balls(&[(vec2(400.0, y), vec2(5.5, 2.4)), (vec2(600.0, 25.0), vec2(-4.8, 3.6))]);
        game.bricks.rows[emptied].bricks.clear();
        for _ in 0..200 {
            let before: Vec<Vec2> = game.balls.iter().map(|flyer| flyer.ball.position).collect();
            rest(&mut game);
            assert_clear_of_everything(&game);
            let moves = game.balls.iter().zip(before).map(|(flyer, before)| flyer.ball.position.distance(before));
            assert!(game.balls.len() < 2 || moves.fold(0.0, f32::max) < 9.0, "a ball was squeezed out of its path");
        }
    }
}

#[test]
fn speed_gains_a_tenth_every_1250_ticks_up_to_18() {
    let mut game = game();
    launch(&mut game);
    let mut gains = Vec::new();
    for tick in 1..=17_000 {
        if hover(&mut game).iter().any(|event| matches!(event, Event::SpeedUp { .. })) {
            gains.push((tick, game.speed));
        }
    }
    // 1.1 to the 11th is 2.85, so the 12th step is the last, and is cut short.
    assert_eq!((gains.len(), gains[0].0, gains[1].0, gains[11]), (12, 1250, 2500, (15_000, 18.0)));
    assert!((gains[1].1 - 7.26).abs() < 1e-4);
    assert_clear_of_everything(&game);
}

#[test]
fn both_clocks_stop_between_lives_and_carry_over_while_the_speed_starts_again() {
    let mut game = game();
    launch(&mut game);
    for _ in 0..3700 {
        hover(&mut game);
    }
    lose_balls(&mut game);
    for _ in 0..500 {
        assert_eq!(rest(&mut game), []);
    }
    launch(&mut game);
    assert_eq!((game.speed, game.ticks_to_multiball()), (6.0, 50));
    for _ in 0..49 {
        assert_eq!(hover(&mut game), []);
    }
    assert!(matches!(hover(&mut game)[..], [Event::SpeedUp { .. }, Event::Multiball { .. }]));
    let angles: Vec<f32> = game.balls.iter().map(|flyer| degrees_from_up(flyer.ball.velocity)).collect();
    assert!(
        angles.len() == 3 && (angles[0] - angles[1] - 30.0).abs() < 1e-3 && (angles[2] - angles[0] - 30.0).abs() < 1e-3
    );
}

#[test]
fn a_life_is_spent_only_when_no_ball_is_left_and_three_end_the_run() {
    let mut game = with_balls(&[(vec2(30.0, 800.0), vec2(0.0, 6.0)), (vec2(150.0, 450.0), vec2(0.0, 6.0))]);
    assert!(matches!(rest(&mut game)[..], [Event::BallLost { in_play: 1, .. }]));
    for lives in [3, 2, 1] {
        assert_eq!((game.lives, game.outcome()), (lives, None));
        launch(&mut game);
        lose_balls(&mut game);
    }
    let over = game.checksum();
    assert_eq!((launch(&mut game), game.outcome(), game.checksum()), (vec![], Some(Outcome::Over), over));
}

#[test]
fn together_is_one_launch_of_three() {
    let mut game = Classic::new(&Setup { balls: Balls::Together, ..Setup::default() }, 1).unwrap();
    assert_eq!((launch(&mut game), game.balls.len()), (vec![Event::Launch], 3));
    assert_eq!((lose_balls(&mut game).len(), game.outcome()), (3, Some(Outcome::Over)));
}

#[test]
fn a_setup_out_of_range_is_refused_by_name() {
    let setup = Setup { tuning: Tuning { launch_speed: f32::NAN, ..Tuning::default() }, ..Setup::default() };
    assert_eq!(Classic::new(&setup, 1).unwrap_err().to_string(), "launch_speed is NaN, but must be from 1 to 100");
}

#[test]
fn every_hit_on_the_paddles_face_and_tips_bounces_and_no_near_miss_does() {
    for speed in [6.0, 18.0, 360.0] {
        for degrees in (20..=160).step_by(7) {
            let heading = Vec2::from_angle((degrees as f32).to_radians());
            // A path grazes the paddle 18 units to the outside of the centre of a tip.
            for side in [-1.0, 1.0] {
                let tip = vec2(480.0 + 61.0 * side, PADDLE_Y);
                let outward = heading.perp() * -side;
                for (through, hits) in [
                    (tip + outward * 17.9, true),
                    (tip + outward * 18.1, false),
                    (vec2(480.0 + 30.0 * side, 663.0), true),
                ] {
                    let mut game = with_balls(&[(through - heading * f32::min(speed * 0.5, 100.0), heading * speed)]);
                    let bounced = paddle_hits(&rest(&mut game)) == 1;
                    let turned = game
                        .balls
                        .first()
                        .is_some_and(|flyer| !flyer.ball.velocity.abs_diff_eq(heading * speed, speed * 1e-3));
                    // A graze on the underside of a tip turns the ball without saving it, and a fast one is then gone.
                    if outward.y < 0.3 || !hits {
                        assert_eq!(bounced, hits, "{speed} at {degrees}° through {through}");
                    } else if !game.balls.is_empty() {
                        assert!(bounced || turned, "{speed} at {degrees}° through {through}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_wall_and_the_paddle_in_one_tick_both_bounce_in_order() {
    let mut game = with_balls(&[(vec2(12.0, 655.0), vec2(-12.0, 12.0))]);
    game.paddle = [70.0; 2];
    assert!(matches!(rest(&mut game)[..], [Event::WallHit { .. }, Event::PaddleHit { .. }]));
}

#[test]
fn a_paddle_that_jumps_onto_the_ball_or_chases_it_into_a_wall_hits_it_once() {
    for y in [664.0, 670.0, 680.0, 690.0] {
        for x in [12.0, 100.0, 300.0] {
            for stride in [14.0, 60.0, 900.0] {
                let mut game = with_balls(&[(vec2(x, y), vec2(-5.2, 3.0))]);
                game.paddle = [x + 85.0; 2];
                let mut hits = 0;
                for _ in 0..12 {
                    let to = Steer::To(game.paddle[1] - stride);
                    hits += paddle_hits(&step(&mut game, to));
                    assert_clear_of_everything(&game);
                }
                assert!(
                    hits == usize::from(y < 685.0) || (hits == 0 && x == 12.0),
                    "{hits} hits at {x}, {y} by {stride}"
                );
            }
        }
    }
}

#[test]
fn a_flat_ball_never_goes_15_seconds_without_the_paddle_or_a_brick() {
    for y in [15.0, 215.0, 560.0, 640.0] {
        for rise in [0.0, -0.01, 0.3, -1.6] {
            let mut game = with_balls(&[(vec2(100.0, y), vec2(6.0, rise))]);
            game.bricks.rotor_wait = u32::MAX;
            for brick in &mut game.bricks.rotor {
                brick.age = None;
            }
            let ends = |event: &Event| !matches!(event, Event::WallHit { .. });
            assert!((0..ticks(15)).any(|_| rest(&mut game).iter().any(ends)), "from {y}, rising {rise}");
        }
    }
}

#[test]
fn a_ball_repeating_a_path_on_unbreakable_bricks_is_nudged_out() {
    for key in 0..20 {
        let mut room = Room::new(&[Body::block(BodyId(1), vec2(480.0, 100.0), vec2(130.0, 15.0))]);
        let mut ball = Ball::new(vec2(480.0, 40.0), vec2(0.0, 6.0), BALL_RADIUS);
        let reaches_paddle = (0..ticks(15)).any(|idle| {
            nudge(&mut ball, idle, [key, 0]);
            room.tick(&mut ball);
            ball.position.y > 660.0
        });
        assert!(reaches_paddle, "key {key}");
    }
}

#[test]
fn crowds_of_balls_at_any_speed_stay_outside_every_solid() {
    for speed in [6.0, 18.0, 100.0] {
        let tuning =
            Tuning { launch_speed: speed, multiball_every: ticks(5), paddle_width: 600.0, ..Tuning::default() };
        let mut game = Classic::new(&Setup { balls: Balls::Together, tuning }, 9).unwrap();
        let mut rng = Rng::new(2);
        for _ in 0..6000 {
            game.lives = 2;
            step(&mut game, Input::from(Steer::To(rng.between(0.0, 960.0))).with(LAUNCH, true));
            assert_clear_of_everything(&game);
        }
        assert!(game.score > 500);
    }
}
