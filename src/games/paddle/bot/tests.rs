//! The computer players' habits and error rates.

use glam::{Vec2, vec2};

use super::*;
use crate::games::paddle::pong;
use crate::games::paddle::sim::{Event, Setup};
use crate::games::paddle::survival::{self, Difficulty};
use crate::sim::flight::Ball;
use crate::sim::{Simulation, Workers};

/// Where a right paddle that starts at 100 has got to after watching a ball that stays put.
fn settles_at(skill: Skill, place: Vec2, velocity: Vec2, seed: u64) -> f32 {
    let mut game = Rally::new(&pong::setup(false), 1).unwrap();
    game.serve_in = 0;
    game.paddles[1].y = [100.0; 2];
    let mut bot = Computer::new(&game, 1, skill, Rng::new(seed));
    for _ in 0..100 {
        game.ball = Ball::new(place, velocity, BALL_RADIUS);
        game.step(&[Input::default(), bot.input(&game)], &Workers::default(), &mut Vec::new());
        assert!((game.paddles[1].y[1] - game.paddles[1].y[0]).abs() <= 7.0);
    }
    game.paddles[1].y[1]
}

/// The mean and the standard deviation of that, over many seeds.
fn settling(skill: Skill, place: Vec2, velocity: Vec2) -> (f32, f32) {
    let places: Vec<f32> = (0..200).map(|seed| settles_at(skill, place, velocity, seed)).collect();
    let mean = places.iter().sum::<f32>() / 200.0;
    (mean, (places.iter().map(|place| (place - mean) * (place - mean)).sum::<f32>() / 200.0).sqrt())
}

#[test]
fn easy_tracks_only_in_the_last_third_and_medium_all_the_way() {
    // The last third starts at 853.3.
    let toward = vec2(5.0, 0.0);
    assert_eq!(settles_at(Skill::Easy, vec2(850.0, 450.0), toward, 1), 100.0);
    assert!((settling(Skill::Easy, vec2(857.0, 450.0), toward).0 - 450.0).abs() < 15.0);
    assert!((settling(Skill::Medium, vec2(100.0, 450.0), toward).0 - 450.0).abs() < 15.0);
}

#[test]
fn only_hard_and_expert_wait_in_the_middle_resting_within_10_of_it() {
    let waits = [Skill::Easy, Skill::Medium, Skill::Hard, Skill::Expert]
        .map(|skill| settles_at(skill, vec2(900.0, 600.0), vec2(-5.0, 0.0), 1));
    // 36 steps of 7 from 100 reach 352.
    assert_eq!(waits, [100.0, 100.0, 352.0, 352.0]);
}

#[test]
fn expert_goes_to_where_the_ball_will_be_after_a_bounce() {
    // 515 across from y = 600 is 111 down to the wall, and 404 back up: 307.
    let mean = settling(Skill::Expert, vec2(700.0, 600.0), vec2(5.0, 5.0)).0;
    assert!((mean - 307.0).abs() < 15.0, "{mean}");
}

#[test]
fn the_aiming_error_shrinks_with_skill() {
    let skills = [Skill::Easy, Skill::Medium, Skill::Hard];
    let spreads = skills.map(|skill| settling(skill, vec2(1000.0, 400.0), vec2(5.0, 0.0)).1);
    assert!(spreads[0] > spreads[1] && spreads[1] > spreads[2] && spreads[2] > 10.0, "{spreads:?}");
}

/// The house's returns and misses in 2,000 approaches. Every miss must follow a hesitation, and no return may.
fn house_record(setup: &Setup) -> (u32, u32) {
    let (mut returns, mut misses) = (0, 0);
    for seed in 1.. {
        let mut game = Rally::new(setup, seed).unwrap();
        let mut bots = [0, 1].map(|seat| Computer::new(&game, seat, Skill::Expert, Rng::keyed(&[seed, seat as u64])));
        let (mut events, mut hesitated) = (Vec::new(), 0);
        while game.outcome().is_none() {
            game.step(&bots.each_mut().map(|bot| bot.input(&game)), &Workers::default(), &mut events);
            if game.paddles[1].hesitating {
                hesitated += 1;
            }
            for event in events.drain(..) {
                match event {
                    Event::PaddleHit { seat: 2, .. } if hesitated == 0 => returns += 1,
                    Event::Point { seat: 1, .. } if hesitated > 30 => {
                        misses += 1;
                        hesitated = 0;
                    }
                    Event::PaddleHit { seat: 2, .. } | Event::Point { seat: 1, .. } => {
                        panic!("{event:?} after {hesitated} ticks of doubt")
                    }
                    _ => {}
                }
            }
            if returns + misses == 2000 {
                return (returns, misses);
            }
        }
    }
    unreachable!()
}

#[test]
fn the_house_misses_its_share_of_balls_and_only_by_hesitating() {
    for (difficulty, percent) in [(Difficulty::Easy, 30.0), (Difficulty::Medium, 15.0), (Difficulty::Hard, 5.0)] {
        let missed = house_record(&survival::setup(difficulty, true)).1 as f32 / 20.0;
        assert!((missed - percent).abs() <= 4.0, "{difficulty:?} missed {missed}%");
    }
}

#[test]
fn the_ninja_never_misses() {
    assert_eq!(house_record(&survival::setup(Difficulty::Ninja, true)), (2000, 0));
}
