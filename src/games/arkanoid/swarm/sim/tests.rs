//! The rules of a swarm.

use super::*;

fn run(swarm: &mut Swarm, workers: &Workers, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        swarm.step(&[Input::default().with(LAUNCH, true)], workers, &mut events);
    }
    events
}

/// A swarm that has been launched, in which only the first ball is in play.
fn lone(position: Vec2, velocity: Vec2) -> Swarm {
    let mut swarm = Swarm { clock: Some(0), ..Swarm::new(&Setup::of(100), 1).unwrap() };
    for mote in &mut swarm.motes {
        mote.wait = 9999;
    }
    swarm.motes[0].ball = Ball::new(position, velocity, RADIUS);
    swarm.motes[0].wait = 0;
    swarm
}

#[test]
fn it_lasts_two_minutes_from_the_launch_among_about_5000_bricks() {
    let mut swarm = Swarm::new(&Setup::of(100), 1).unwrap();
    assert!((4900..5200).contains(&swarm.wall.bricks_at_start));
    assert_eq!(
        [7500, 1].map(|ticks| {
            run(&mut swarm, &Workers::default(), ticks);
            swarm.outcome()
        }),
        [None, Some(Outcome::Over)]
    );
}

#[test]
fn one_two_and_eight_threads_agree_and_no_ball_escapes_or_enters_a_brick() {
    let checksums = [1, 2, 8].map(|threads| {
        let mut swarm = Swarm::new(&Setup::of(2000), 1).unwrap();
        let workers = Workers::new(threads).unwrap();
        for _ in 0..30 {
            run(&mut swarm, &workers, 50);
            for place in swarm.motes.iter().filter(|mote| mote.wait == 0).map(|mote| mote.ball.position) {
                assert!(FIELD.contains(place.min(FIELD.max.with_x(f32::MAX))), "{place}");
                swarm.wall.solids(Aabb::around(place, Vec2::splat(RADIUS)), &mut |body| {
                    assert!(body.distance(place, 1.0).0 > RADIUS - 0.1)
                });
            }
        }
        assert!(swarm.score > 500);
        swarm.checksum()
    });
    assert_eq!(checksums, [checksums[0]; 3]);
}

#[test]
fn a_lost_ball_is_served_again_a_second_later() {
    let mut swarm = lone(vec2(50.0, 720.0), Vec2::Y * 5.0);
    assert_eq!(run(&mut swarm, &Workers::default(), 62), [Event::BallLost { count: 1, x: 50.0 }]);
    assert_eq!(
        [0, 1].map(|ticks| {
            run(&mut swarm, &Workers::default(), ticks);
            swarm.motes[0].wait
        }),
        [1, 0]
    );
    assert!(swarm.motes[0].ball.position.distance(vec2(480.0, 670.0)) < 7.0);
}

#[test]
fn a_return_raises_the_multiplier_and_charges_the_ball_which_then_breaks_a_brick_at_one_hit() {
    let mut swarm = Swarm { charge: 1.99, ..lone(vec2(480.0, 660.0), Vec2::Y * 5.0) };
    run(&mut swarm, &Workers::default(), 60);
    assert_eq!((swarm.multiplier(), swarm.motes[0].charged, swarm.score), (2, true, 2));
}

#[test]
fn a_cleared_wall_is_replaced_once_every_ball_has_been_taken_back() {
    let mut swarm = lone(vec2(50.0, 500.0), Vec2::NEG_Y);
    for index in 251..swarm.wall.health.len() {
        swarm.wall.damage(index, 2);
    }
    assert!(run(&mut swarm, &Workers::default(), 1).is_empty() && swarm.wall.damage(0, 2));
    assert_eq!(run(&mut swarm, &Workers::default(), 1), [Event::WallCleared { points: 1250 }]);
    assert!(swarm.wall.bricks_left > 4900 && swarm.motes.iter().all(|mote| mote.wait > 0));
}

#[test]
fn a_ball_in_the_clearing_is_near_nothing() {
    let mut swarm = Swarm::new(&Setup::of(2000), 1).unwrap();
    let mut rng = Rng::new(1);
    let open = Aabb { max: FIELD.max.with_y(660.0), ..FIELD };
    let mut held = 0;
    for _ in 0..20 {
        run(&mut swarm, &Workers::default(), 70);
        let clearing = Clearing::new(&swarm.wall, open);
        for _ in 0..5000 {
            let velocity = vec2(rng.between(-12.0, 12.0), rng.between(-12.0, 12.0));
            let ball = Ball::new(vec2(rng.between(0.0, 960.0), rng.between(0.0, 730.0)), velocity, RADIUS);
            let area = Aabb::spanning(ball.position, ball.position + velocity).grown(RADIUS + 0.01);
            if clearing.holds(&ball) {
                held += 1;
                assert!(open.contains(area.min) && open.contains(area.max));
                swarm.wall.solids(area, &mut |body| assert!(!body.bounds().overlaps(area), "{ball:?}"));
            }
        }
    }
    assert!(held > 15_000, "{held}");
}
