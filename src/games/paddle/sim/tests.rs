//! The rules of the paddle games, with values worked out from them.

use super::extras::{PICKUP_RADIUS, RESIZE_TICKS};
use super::*;
use crate::games::paddle::survival::{self, Difficulty};
use crate::games::paddle::{duel, pong};

fn start(setup: &Setup, seed: u64) -> Rally {
    Rally::new(setup, seed).unwrap()
}

fn step(game: &mut Rally, steers: [Steer; 2]) -> Vec<Event> {
    let mut events = Vec::new();
    game.step(&steers.map(Input::from), &Workers::default(), &mut events);
    events
}

fn rest(game: &mut Rally) -> Vec<Event> {
    step(game, [Steer::By(0.0); 2])
}

fn serve(game: &mut Rally) -> Vec2 {
    for _ in 0..3 * BEAT {
        rest(game);
    }
    game.ball.velocity
}

fn shoot(game: &mut Rally, place: Vec2, velocity: Vec2) -> Vec<Event> {
    game.serve_in = 0;
    game.ball = Ball::new(place, velocity, BALL_RADIUS);
    rest(game)
}

/// Sends a level ball at `seat`'s paddle, `offset` below its centre, and returns the velocity that it leaves with.
fn hit(game: &mut Rally, seat: usize, offset: f32) -> Vec2 {
    let front = FRONTS[seat];
    let events = shoot(game, vec2(PADDLE_X[seat], game.paddles[seat].y[1] + offset) + front * 18.0, front * -12.0);
    let Some(&Event::PaddleHit { seat: reported, vx, vy, .. }) = events.first() else { panic!("no hit in {events:?}") };
    assert_eq!((reported, vec2(vx, vy)), (seat + 1, game.ball.velocity));
    game.ball.velocity
}

fn concede(game: &mut Rally, seat: usize) -> Vec<Event> {
    shoot(game, vec2([-5.0, 1285.0][seat], 30.0), FRONTS[seat] * -10.0)
}

fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.abs_diff_eq(expected, 1e-3), "{found} is not {expected}");
}

#[test]
fn pong_paddles_are_120_long_move_at_7_and_stop_at_the_walls() {
    let mut game = start(&pong::setup(false), 1);
    step(&mut game, [Steer::By(-1.0), Steer::To(700.0)]);
    assert_eq!(game.paddles.map(|paddle| (paddle.y[1], paddle.length)), [(353.0, 120.0), (367.0, 120.0)]);
    for _ in 0..60 {
        step(&mut game, [Steer::By(-1.0), Steer::By(1.0)]);
    }
    assert_eq!(game.paddles.map(|paddle| paddle.y[1]), [60.0, 660.0]);
}

#[test]
fn pong_serves_5_on_each_axis_at_first_to_either_side_and_then_to_the_loser() {
    let mut leftward = 0;
    for seed in 0..100 {
        let mut game = start(&pong::setup(false), seed);
        let first = serve(&mut game);
        assert_eq!(first.abs(), vec2(5.0, 5.0));
        leftward += usize::from(first.x < 0.0);
        for (loser, vx) in [(0, -5.0), (1, 5.0)] {
            concede(&mut game, loser);
            assert_eq!(serve(&mut game).x, vx);
        }
    }
    assert!((35..=65).contains(&leftward));
}

#[test]
fn top_and_bottom_reflect() {
    let mut game = start(&pong::setup(false), 1);
    for (y, vy) in [(11.0, -5.0), (709.0, 5.0)] {
        assert!(matches!(shoot(&mut game, vec2(600.0, y), vec2(5.0, vy))[..], [Event::WallHit { .. }]));
        assert_near(game.ball.velocity, vec2(5.0, -vy));
        assert_near(game.ball.position, vec2(605.0, y - vy.signum()));
    }
}

#[test]
fn a_pong_return_adds_1_to_the_sum_and_shares_it_out_by_place() {
    let mut game = start(&pong::setup(false), 1);
    assert_near(hit(&mut game, 0, 0.0), vec2(11.0, 0.0));
    // Half way to the tip, 35% of 12 is vertical; at the tip, 70% of 13.
    assert_near(hit(&mut game, 1, -30.0), vec2(-7.8, -4.2));
    assert_near(hit(&mut game, 0, 60.0), vec2(3.9, 9.1));
    game.paddles[0].length = 180.0;
    assert_near(hit(&mut game, 0, 45.0), vec2(9.1, 4.9));
    for _ in 0..16 {
        assert_eq!(hit(&mut game, 1, 0.0).y, 0.0);
    }
    assert_near(hit(&mut game, 1, 0.0), vec2(-31.0, 0.0));
    for _ in 0..2 {
        assert_near(hit(&mut game, 1, -1.0), vec2(-24.0, -8.0));
    }
}

#[test]
fn the_first_to_the_target_wins_and_endless_has_none() {
    for (setup, target) in [(pong::setup(false), 11), (duel::setup(Some(3)), 3)] {
        let mut game = start(&setup, 1);
        for _ in 1..target {
            concede(&mut game, 0);
            concede(&mut game, 1);
        }
        assert_eq!(game.outcome(), None);
        assert!(matches!(concede(&mut game, 0)[..], [Event::Point { seat: 2, .. }]));
        assert_eq!((game.outcome(), game.scores()), (Some(Outcome::won_by(1)), vec![target - 1, target]));
    }
    let mut game = start(&duel::setup(None), 1);
    for _ in 0..1200 {
        concede(&mut game, 1);
    }
    assert_eq!((game.outcome(), game.scores()), (None, vec![1200, 0]));
}

fn place_pickup(game: &mut Rally, gift: Gift, from: Vec2, drift: Vec2) {
    let body = Body::capsule(BodyId(99), from, from + drift, Vec2::splat(PICKUP_RADIUS));
    game.pickup = Some(Pickup { gift, body, age: 0, life: 1000 });
}

#[test]
fn a_power_up_goes_to_the_last_hitter_until_10_seconds_or_a_point() {
    let kinds = [
        (Gift::Grow, [120.0, 180.0]),
        (Gift::Shrink, [120.0, 80.0]),
        (Gift::GrowOpponent, [180.0, 120.0]),
        (Gift::ShrinkOpponent, [80.0, 120.0]),
    ];
    for (gift, lengths) in kinds {
        let mut game = start(&pong::setup(true), 1);
        place_pickup(&mut game, gift, vec2(640.0, 300.0), Vec2::ZERO);
        // A serve belongs to nobody, and a fast ball cannot skip over it.
        assert_eq!(shoot(&mut game, vec2(700.0, 300.0), vec2(-120.0, 0.0)), []);
        hit(&mut game, 1, 0.0);
        let events = shoot(&mut game, vec2(700.0, 300.0), vec2(-120.0, 0.0));
        assert!(matches!(events[..], [Event::PowerUp { seat: 2, kind, .. }] if kind == gift));

        let mut conceded = game.clone();
        concede(&mut conceded, 0);
        assert_eq!(conceded.paddles.map(|paddle| paddle.length), [120.0; 2]);
        for _ in 0..RESIZE_TICKS {
            assert_eq!(game.paddles.map(|paddle| paddle.length), lengths);
            shoot(&mut game, vec2(200.0, 20.0), Vec2::X);
        }
        assert_eq!((RESIZE_TICKS, game.paddles.map(|paddle| paddle.length)), (625, [120.0; 2]));
    }
}

/// The kinds of pickup that appear in a long while.
fn gifts_seen(setup: &Setup) -> Vec<Gift> {
    let mut game = start(setup, 1);
    let mut seen: Vec<Gift> = (0..40_000)
        .filter_map(|_| {
            shoot(&mut game, vec2(200.0, 20.0), Vec2::X);
            Some(game.pickup?.gift)
        })
        .collect();
    seen.sort_by_key(|&gift| gift as u32);
    seen.dedup();
    seen
}

#[test]
fn each_game_has_its_own_pickups_or_none() {
    use Gift::{ClearBricks, ExtraLife, Grow, GrowOpponent, Shrink, ShrinkOpponent, SlowBall};
    assert_eq!(gifts_seen(&pong::setup(false)), []);
    assert_eq!(gifts_seen(&survival::setup(Difficulty::Hard, true)), []);
    assert_eq!(gifts_seen(&pong::setup(true)), [Grow, Shrink, GrowOpponent, ShrinkOpponent]);
    assert_eq!(gifts_seen(&survival::setup(Difficulty::Ninja, true)), [Grow, Shrink, ClearBricks, ExtraLife, SlowBall]);
}

#[test]
fn duel_serves_to_any_quarter_at_up_to_45_degrees_whoever_lost() {
    let mut game = start(&duel::setup(None), 1);
    let (mut quarters, mut angles) = ([0; 4], Vec::new());
    for _ in 0..400 {
        concede(&mut game, 0);
        let velocity = serve(&mut game);
        assert!((velocity.length() - 8.0).abs() < 1e-4);
        quarters[usize::from(velocity.x > 0.0) + 2 * usize::from(velocity.y > 0.0)] += 1;
        angles.push(velocity.abs().to_angle().to_degrees());
    }
    angles.sort_by(f32::total_cmp);
    assert!(quarters.iter().all(|count| (70..=130).contains(count)), "{quarters:?}");
    assert!(angles[0] < 1.0 && (angles[200] - 22.5).abs() < 4.0 && (44.0..=45.0).contains(&angles[399]));
}

#[test]
fn a_duel_return_turns_by_place_and_gains_a_constant_up_to_a_top_speed_that_is_never_flat() {
    let mut game = start(&duel::setup(None), 1);
    assert_near(hit(&mut game, 0, 30.0), Vec2::from_angle(22.5f32.to_radians()) * 8.75);
    assert_near(hit(&mut game, 1, -60.0), Vec2::splat(-9.5 * 0.5f32.sqrt()));
    for _ in 0..13 {
        assert_eq!(hit(&mut game, 0, 0.0).y, 0.0);
    }
    for _ in 0..2 {
        assert_near(hit(&mut game, 0, 0.0), vec2(3.0, 1.0).normalize() * 20.0);
    }
}

#[test]
fn the_survival_paddle_leaps_to_the_mouse_and_stays_on_the_field() {
    let mut game = start(&survival::setup(Difficulty::Easy, true), 1);
    let places = [650.0, -4000.0, 4000.0].map(|y| {
        step(&mut game, [Steer::To(y), Steer::By(0.0)]);
        game.paddles[0].y[1]
    });
    assert_eq!(places, [650.0, 60.0, 660.0]);
}

#[test]
fn survival_scores_10_a_return_and_speeds_up_every_fourth_hit() {
    let mut game = start(&survival::setup(Difficulty::Medium, true), 1);
    let speeds: Vec<f32> = (0..8).map(|n| (hit(&mut game, n % 2, 0.0).length() * 100.0).round()).collect();
    assert_eq!(speeds, [1000.0, 1000.0, 1000.0, 1100.0, 1100.0, 1100.0, 1100.0, 1210.0]);
    assert_eq!(game.scores(), [40]);
    for _ in 0..60 {
        hit(&mut game, 1, 0.0);
    }
    assert_eq!(game.pace, 21.0);
    let starts = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
        .map(|difficulty| survival::setup(difficulty, true).serve_pace);
    assert!(starts[0] < starts[1] && starts[1] < starts[2]);
}

#[test]
fn beating_the_house_costs_no_life_and_five_misses_end_the_run() {
    let mut game = start(&survival::setup(Difficulty::Medium, true), 1);
    for _ in 0..6 {
        for _ in 0..4 {
            hit(&mut game, 1, 0.0);
        }
        assert!(matches!(concede(&mut game, 1)[..], [Event::Point { seat: 1, .. }]));
        assert!((serve(&mut game).length() - 10.0).abs() < 1e-4);
    }
    for lives in (1..=5).rev() {
        assert_eq!((game.lives[0], game.outcome()), (lives, None));
        assert!(matches!(concede(&mut game, 0)[..], [Event::Point { seat: 2, .. }, Event::LifeLost { seat: 1 }]));
    }
    assert_eq!((game.outcome(), game.scores()), (Some(Outcome::Over), vec![0]));
}

#[test]
fn of_two_survivors_the_last_with_a_life_wins_whatever_the_scores() {
    let mut game = start(&survival::setup(Difficulty::Medium, false), 1);
    for seat in [1, 0, 1] {
        hit(&mut game, seat, 0.0);
    }
    for _ in 0..4 {
        concede(&mut game, 0);
        concede(&mut game, 1);
    }
    assert_eq!((game.outcome(), game.lives), (None, [1, 1]));
    concede(&mut game, 1);
    assert_eq!((game.outcome(), game.scores()), (Some(Outcome::won_by(0)), vec![10, 20]));
}

#[test]
fn ninja_bricks_come_every_300_to_500_ticks_in_the_middle_up_to_12() {
    for seed in 0..20 {
        let mut game = start(&survival::setup(Difficulty::Ninja, true), seed);
        let mut last = 0;
        for tick in 1..4000 {
            game.pickup = None;
            if let [Event::BricksSpawned { count }] = shoot(&mut game, vec2(600.0, 300.0), Vec2::X * 0.01)[..] {
                assert!((300..=500).contains(&(tick - last)) && (1..=4).contains(&count));
                last = tick;
            }
        }
        assert_eq!(game.bricks.len(), 12);
        assert!(game.bricks.iter().all(|brick| (426.0..=880.0).contains(&brick.body.center.x)));
    }
}

#[test]
fn a_ninja_brick_breaks_and_sends_the_ball_toward_the_player_from_either_side() {
    for (x, vx) in [(670.0, 10.0), (730.0, -10.0)] {
        let mut game = start(&survival::setup(Difficulty::Ninja, true), 1);
        game.bricks.push(Brick { body: Body::block(BodyId(50), vec2(700.0, 300.0), vec2(13.0, 36.0)), age: 0 });
        assert!(matches!(shoot(&mut game, vec2(x, 300.0), vec2(vx, 2.0))[..], [Event::BrickDestroyed { .. }]));
        assert_eq!((game.ball.velocity, game.bricks.len()), (vec2(-10.0, 2.0), 0));
    }
}

#[test]
fn a_bonus_that_drifts_onto_the_players_paddle_does_what_it_says() {
    let caught = |gift| {
        let mut game = start(&survival::setup(Difficulty::Ninja, true), 1);
        game.bricks.push(Brick { body: Body::block(BodyId(50), vec2(700.0, 100.0), vec2(13.0, 36.0)), age: 0 });
        place_pickup(&mut game, gift, vec2(87.0, 360.0), vec2(-3.5, 0.0));
        assert!(matches!(shoot(&mut game, vec2(400.0, 500.0), vec2(10.0, 0.0))[0], Event::PowerUp { seat: 1, .. }));
        (game.paddles[0].length, game.bricks.len(), game.lives[0], game.ball.velocity.x)
    };
    assert_eq!(caught(Gift::Grow), (180.0, 1, 5, 10.0));
    assert_eq!(caught(Gift::Shrink), (80.0, 1, 5, 10.0));
    assert_eq!(caught(Gift::ClearBricks), (120.0, 0, 5, 10.0));
    assert_eq!(caught(Gift::ExtraLife), (120.0, 1, 6, 10.0));
    assert_eq!(caught(Gift::SlowBall), (120.0, 1, 5, 6.5));
}

fn returns(events: &[Event]) -> u32 {
    events.iter().filter(|event| matches!(event, Event::PaddleHit { .. })).count() as u32
}

#[test]
fn every_hit_on_a_face_or_a_tip_returns_and_no_near_miss_does_at_up_to_20_times_top_speed() {
    for speed in [7.0, 32.0, 640.0] {
        for degrees in (-66..=66).step_by(6) {
            let heading = -Vec2::from_angle((degrees as f32).to_radians());
            let mut cases = vec![(vec2(65.0, 360.0 + degrees as f32 * 0.7), 1)];
            // A path grazes a tip 17 units from its centre. Of the two tips, one is grazed on its front.
            let side = if heading.y > 0.0 { 1.0 } else { -1.0 };
            let tip = vec2(48.0, 360.0 + 52.0 * side);
            let outward = heading.perp() * -side;
            cases.extend([(tip + outward * 16.9, 1), (tip + outward * 17.1, 0)]);
            for (through, hits) in cases {
                let events =
                    shoot(&mut start(&pong::setup(false), 1), through - heading * speed * 0.5, heading * speed);
                assert_eq!(returns(&events), hits, "{speed} at {degrees}° through {through}");
            }
        }
    }
}

#[test]
fn a_wall_and_a_paddle_in_one_tick_both_bounce_in_order() {
    let mut game = start(&pong::setup(false), 1);
    game.paddles[0].y = [60.0; 2];
    assert!(matches!(
        shoot(&mut game, vec2(75.0, 12.0), vec2(-16.0, -16.0))[..],
        [Event::WallHit { .. }, Event::PaddleHit { .. }]
    ));
}

#[test]
fn a_paddle_that_jumps_on_the_ball_or_pinches_it_at_a_wall_makes_one_hit_and_one_speed_step() {
    for x in [46.0, 52.0, 62.0] {
        for y in [10.0, 40.0, 200.0] {
            for stride in [30.0, 700.0] {
                let mut setup = pong::setup(false);
                setup.paddles[0].leaps = true;
                let mut game = start(&setup, 1);
                game.serve_in = 0;
                game.ball = Ball::new(vec2(x, y), vec2(-1.0, 0.0), BALL_RADIUS);
                game.paddles[0].y = [y + 80.0; 2];
                let mut hits = 0;
                for _ in 0..20 {
                    let chase = Steer::To(game.paddles[0].y[1] - stride);
                    hits += returns(&step(&mut game, [chase, Steer::By(0.0)]));
                    assert!(game.paddle_body(0).distance(game.ball.position, 1.0).0 > BALL_RADIUS - 0.02);
                    assert!((BALL_RADIUS..=711.0).contains(&game.ball.position.y));
                }
                assert_eq!((hits, game.pace), (1, 11.0), "at {x}, {y} by {stride}");
            }
        }
    }
}

#[test]
fn a_setup_out_of_range_is_refused_by_name() {
    assert_eq!(Rally::new(&duel::setup(Some(0)), 1).unwrap_err().to_string(), "target is 0, but must be from 1 to 999");
}
