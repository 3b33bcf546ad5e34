//! The rules of a swarm.

use glam::{Vec2, vec2};

use super::*;
use crate::games::arkanoid::common::sim::{PADDLE, UP};
use crate::sim::flight::Ball;
use crate::sim::{Aabb, Path, paddle, sweep};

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
    swarm.balls.flocks[0].recall(|_| 250);
    swarm.balls.flocks[0].place(0, &Ball::new(position, velocity, RADIUS), 0);
    swarm
}

fn first(swarm: &Swarm) -> Mote {
    swarm.balls.iter().next().unwrap()
}

/// The walls, the rotors, and the bricks near a place.
fn solids_near(swarm: &Swarm, place: Vec2, reach: f32) -> Vec<Body> {
    let mut solids: Vec<Body> = walls().into_iter().chain(swarm.wall.rotors).collect();
    swarm.wall.bricks(Aabb::around(place, Vec2::splat(reach)), &mut |body| solids.push(*body));
    solids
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
        let mut swarm = Swarm::new(&Setup { toughness: 14, ..Setup::of(9001) }, 1).unwrap();
        let workers = Workers::new(threads).unwrap();
        for _ in 0..8 {
            run(&mut swarm, &workers, 80);
            for place in swarm.balls.iter().filter(|mote| mote.wait == 0).map(|mote| mote.ball.position) {
                assert!(FIELD.contains(place.min(FIELD.max.with_x(f32::MAX))), "{place}");
                assert!(
                    solids_near(&swarm, place, RADIUS).iter().all(|body| body.distance(place, 1.0).0 > RADIUS - 0.1)
                );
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
            first(&swarm).wait
        }),
        [1, 0]
    );
    assert!(first(&swarm).ball.position.distance(vec2(480.0, 670.0)) < 7.0);
}

#[test]
fn a_return_raises_the_multiplier_and_charges_the_ball_which_then_breaks_a_brick_at_one_hit() {
    let mut swarm = Swarm { charge: 1.99, ..lone(vec2(480.0, 660.0), Vec2::Y * 5.0) };
    run(&mut swarm, &Workers::default(), 60);
    assert_eq!((swarm.multiplier(), first(&swarm).charged, swarm.score), (2, true, 2));
}

#[test]
fn a_cleared_wall_is_replaced_once_every_ball_has_been_taken_back() {
    let mut swarm = lone(vec2(50.0, 500.0), Vec2::NEG_Y);
    for index in 251..swarm.wall.health.len() {
        swarm.wall.damage(index, 2);
    }
    assert!(run(&mut swarm, &Workers::default(), 1).is_empty() && swarm.wall.damage(0, 2));
    assert_eq!(run(&mut swarm, &Workers::default(), 1), [Event::WallCleared { points: 1250 }]);
    assert!(swarm.wall.bricks_left > 4900 && swarm.balls.iter().all(|mote| mote.wait > 0));
}

/// Balls are skipped for many ticks, so this looks at every one in every tick, with a paddle that leaps about.
#[test]
fn a_ball_that_only_moves_on_would_have_met_nothing() {
    for speed in [1.0, 5.5, 20.0] {
        let mut swarm = Swarm::new(&Setup { speed, toughness: 1, ..Setup::of(300) }, 1).unwrap();
        let (mut rng, mut met) = (Rng::new(1), Vec::new());
        run(&mut swarm, &Workers::default(), 1);
        for clock in 0..1500 {
            let mut before = swarm.clone();
            let steer = if rng.chance(0.1) { Steer::To(rng.between(0.0, 960.0)) } else { Steer::By(0.3) };
            swarm.step(&[steer.into()], &Workers::default(), &mut Vec::new());
            before.wall.advance(clock);
            for (was, is) in before.balls.iter().zip(swarm.balls.iter()).filter(|(was, _)| was.wait == 0) {
                met.extend(is.touched);
                let Ball { position, velocity, .. } = was.ball;
                if is.touched.is_some() || is.ball.position != position + velocity {
                    continue;
                }
                let path = Path { origin: position, velocity, radius: RADIUS, start: 0.0 };
                let mut solids = solids_near(&before, position, 30.0);
                solids.extend((velocity.y > 0.0).then(|| swarm.paddle_body()));
                assert!(solids.iter().all(|body| sweep(&path, body).is_none()), "{was:?} in tick {clock}");
                let mut cleared = is.ball;
                paddle::clear(&mut cleared, &swarm.paddle_body(), UP);
                assert_eq!((cleared, is.ball.position.y > flock::GONE && is.wait == 0), (is.ball, false));
            }
        }
        assert!(met.contains(&PADDLE) && met.iter().any(|&body| wall::index_of(body).is_some()));
        assert!(speed < 5.0 || met.contains(&BodyId(4)), "no rotor was met at a speed of {speed}");
    }
}

#[test]
fn the_bricks_in_an_area_are_those_whose_cells_it_overlaps() {
    let (mut wall, mut rng) = (Wall::new(0, 1), Rng::new(1));
    for _ in 0..4000 {
        wall.damage(rng.below(wall.health.len() as u32) as usize, 1);
    }
    for _ in 0..300 {
        let corner = vec2(rng.between(-20.0, 980.0), rng.between(0.0, 450.0));
        let area = Aabb::new(corner, corner + vec2(rng.between(0.0, 90.0), rng.between(0.0, 90.0)));
        let mut found = Vec::new();
        wall.bricks(area, &mut |body| found.push(usize::from(wall::index_of(body.id).unwrap())));
        found.sort_unstable();
        let is_in = |&index: &usize| Aabb::around(wall::center(index), wall::BRICK / 2.0).overlaps(area);
        assert_eq!(
            found,
            (0..wall.health.len()).filter(|&index| wall.health[index] > 0).filter(is_in).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_million_balls_pour_out_evenly_and_one_more_is_refused() {
    let mut swarm = Swarm::new(&Setup::of(1_000_000), 1).unwrap();
    run(&mut swarm, &Workers::default(), 1 + 24);
    // A tenth of the 240 ticks that pouring takes.
    assert_eq!(swarm.balls.iter().filter(|mote| mote.wait == 0).count(), 100_000);
    assert!(Swarm::new(&Setup::of(1_000_001), 1).is_err());
}
