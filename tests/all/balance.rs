//! The computer's skills rank in order, and their matches end in good time.

use crate::driver::{game, options};
use carom::sim::{Outcome, Workers, ticks};
use carom::storage::Store;

const SKILLS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// The outcome and the length of a match for each of the seeds from 1 to `count`.
pub fn matches(id: &str, pairs: &str, count: u64) -> Vec<(Outcome, u32)> {
    let play = |seed| {
        let mut running = game(id).unattended(&options(game(id), pairs), seed, &Store::disk()).unwrap();
        running.run_until(ticks(3600), &Workers::default());
        (running.outcome().unwrap_or_else(|| panic!("{id} {pairs} never ends at seed {seed}")), running.ticks())
    };
    (1..=count).map(play).collect()
}

fn median(matches: &[(Outcome, u32)]) -> u32 {
    let mut lengths: Vec<u32> = matches.iter().map(|&(_, length)| length).collect();
    lengths.sort_unstable();
    lengths[lengths.len() / 2]
}

fn assert_ladder(id: &str) {
    for pair in SKILLS.windows(2) {
        let played = matches(id, &format!("p1={} p2={}", pair[0], pair[1]), 100);
        let wins = played.iter().filter(|(outcome, _)| *outcome == Outcome::won_by(1)).count();
        assert!(wins >= 70, "in {id}, {} beat {} only {wins} times", pair[1], pair[0]);
    }
    for skill in SKILLS {
        assert!(median(&matches(id, &format!("p1={skill} p2={skill}"), 25)) < ticks(600), "{id} at {skill}");
    }
}

#[test]
fn each_skill_of_pong_beats_the_last_and_equals_finish_within_ten_minutes() {
    assert_ladder("pong");
}

#[test]
fn each_skill_of_duel_beats_the_last_and_equals_finish_within_ten_minutes() {
    assert_ladder("duel");
}

#[test]
fn the_expert_keeps_arkanoid_going_for_minutes_and_loses_in_the_end() {
    assert!(median(&matches("arkanoid", "", 9)) > ticks(180));
}
