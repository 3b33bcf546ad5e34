//! Matches over poor links: how they end, how they feel, and what they cost.

use carom::online::{Hosting, Status};
use carom::replay::Playback;
use carom::runner::{Progress, TICK};
use carom::sim::{Rng, Side, Workers, ticks};

use super::rig::{STEP, Table, events, hosting, line, ms};

/// A game, its options, and how many seats that makes.
const KINDS: [(&str, &str, usize); 10] = [
    ("arkanoid", "mode=adventure level=47 p2=human", 2),
    ("arkanoid", "mode=campaign p2=human", 2),
    ("pong", "", 2),
    ("duel", "target=3", 2),
    ("survival", "p2=human difficulty=hard", 2),
    ("tanks", "rounds=2", 2),
    ("pong", "power_ups=on", 2),
    ("tanks", "preset=party players=3 rounds=2 battles=2 turns=together", 3),
    ("duel", "target=2", 2),
    ("tanks", "preset=party players=4 rounds=1 battles=1 arms=draft", 4),
];

/// Returns whether the computer stood in for somebody, and whether somebody lost their link.
fn play_seeded(seed: u64) -> [bool; 2] {
    let (mut rng, (id, pairs, seats)) = (Rng::keyed(&[seed]), KINDS[seed as usize % KINDS.len()]);
    let mut table = Table::new(seed, Hosting { last_tick: Some(ticks(120)), ..hosting(id, pairs) });
    let any_line = |rng: &mut Rng| line(rng.whole(0, 300).into(), rng.whole(0, 50).into(), rng.between(0.0, 0.1));
    for _ in 1..seats {
        table.join(if rng.chance(0.25) { line(300, 50, 0.1) } else { any_line(&mut rng) });
    }
    table.until("the start", |table| table.roster().is_playing);
    table.pass(rng.whole(0, 8000).into());
    table.watch(any_line(&mut rng));
    table.until("a watcher", |table| table.peers[seats].room.timeline().is_some() || table.peers[0].has_ended());
    let mut troubles = [false; 2];
    for _ in 0..3 {
        let length = [200, 1000, 4000, 12_000][rng.below(4) as usize];
        table.peers[rng.below(seats as u32 + 1) as usize].machine.cut(ms(length));
        for _ in 0..(length + u64::from(rng.whole(3000, 9000))) / 200 {
            table.pass(200);
            troubles[0] |= !table.roster().covered.is_empty();
            troubles[1] |= table.roster().members.iter().any(|member| !member.is_present);
        }
    }
    table.finish();
    troubles
}

/// `CAROM_MATCHES` sets how many.
#[test]
fn seeded_matches_with_delay_jitter_loss_reordering_and_cuts_end_the_same_everywhere() {
    let count = std::env::var("CAROM_MATCHES").map_or(24, |count| count.parse().unwrap());
    let troubles: Vec<[bool; 2]> = (1..=count).inspect(|seed| eprint!("{seed} ")).map(play_seeded).collect();
    let [covered, lost] = [0, 1].map(|kind| troubles.iter().filter(|had| had[kind]).count());
    eprintln!("\n{count} matches: the computer stood in during {covered}, and a link was lost in {lost}");
    assert!(covered > 0 && lost > 0);
}

#[test]
fn at_150_ms_and_5_percent_loss_pong_keeps_its_rate_and_each_side_sends_under_12_kb_a_second() {
    let mut table = Table::playing("duel", "target=endless", u32::MAX, &[line(150, 10, 0.05)]);
    let read = |table: &Table| {
        [0, 1].map(|peer| (table.peers[peer].timeline().shown.ticks(), table.peers[peer].machine.sent()))
    };
    let before = read(&table);
    table.pass(60_000);
    for ((ticks, bytes), (ticks_before, bytes_before)) in read(&table).into_iter().zip(before) {
        assert!((3713..=3787).contains(&(ticks - ticks_before)), "{} of 3,750 ticks", ticks - ticks_before);
        assert!(bytes - bytes_before < 60 * 12_000);
    }
}

#[test]
fn a_point_is_shown_once_and_only_when_it_is_final_and_no_hit_is_heard_twice() {
    let mut table = Table::playing("pong", "", u32::MAX, &[line(300, 50, 0.1)]);
    while !table.peers.iter().all(|peer| peer.has_ended()) {
        table.step();
        for peer in &table.peers {
            assert_eq!(peer.timeline().shown.scores(), peer.timeline().settled.scores());
        }
    }
    table.pass(100);
    for peer in &table.peers {
        let seats = |lines, name| events(lines, name).iter().map(|event| event["seat"].as_u64()).collect::<Vec<_>>();
        assert!(seats(&peer.seen.settled, "point").len() >= 11);
        assert_eq!(seats(&peer.seen.shown, "point"), seats(&peer.seen.settled, "point"));
        assert_eq!(peer.seen.settled, table.peers[0].seen.settled);
        for pair in events(&peer.seen.shown, "paddle_hit").windows(2).filter(|pair| pair[0]["seat"] == pair[1]["seat"])
        {
            assert!(pair[1]["tick"].as_u64().unwrap() > pair[0]["tick"].as_u64().unwrap() + 60, "{pair:?}");
        }
    }
    table.finish();
}

#[test]
fn whichever_clock_is_slow_both_sides_guess_about_as_far() {
    for (slow, speed) in [(0, 0.99), (1, 0.99), (0, 0.95), (1, 0.95)] {
        let mut table = Table::playing("duel", "target=endless", u32::MAX, &[line(160, 0, 0.0)]);
        table.peers[slow].speed = speed;
        table.pass(10_000);
        let mut guessed = [0.0; 2];
        for _ in 0..2000 {
            table.step();
            for (seat, sum) in guessed.iter_mut().enumerate() {
                *sum += table.peers[seat].timeline().guessed(Side::of(seat)) as f32 / 2000.0;
            }
        }
        // Half the round trip is five ticks, and sending and reading take about one more.
        assert!(guessed.iter().all(|ticks| (4.5..7.5).contains(ticks)), "{guessed:?} with {slow} at {speed}");
    }
}

#[test]
fn in_tanks_the_aiming_seat_runs_ahead_and_the_others_never_guess_at_its_turn() {
    let mut table = Table::playing("tanks", "players=3 rounds=2", u32::MAX, &[line(200, 20, 0.05); 2]);
    let (mut leads, start) = ([0; 3], table.peers[0].ticks());
    let mut steps = 0;
    while !table.peers[0].has_ended() {
        table.step();
        steps += 1;
        for peer in &table.peers {
            let seat = table.roster().seats_of(peer.room.me().unwrap()).seats().next().unwrap();
            let timeline = peer.timeline();
            let lead = timeline.shown.ticks() - timeline.settled.ticks();
            if timeline.settled.turn().is_some_and(|turn| turn.contains(seat)) {
                leads[seat] = leads[seat].max(lead);
            } else if let Some(turn) = timeline.settled.turn().filter(|&turn| timeline.shown.turn() == Some(turn)) {
                assert_eq!(timeline.guessed(timeline.seats().without(turn)), 0);
            }
        }
        assert!(table.roster().covered.is_empty());
    }
    // A guest's own inputs take a round trip of 12 ticks to be final, and it does not wait for them.
    assert!(leads[0] == 0 && leads[1] >= 12 && leads[2] >= 12, "{leads:?}");
    let rate = (TICK * (table.peers[0].ticks() - start)).div_duration_f32(STEP * steps);
    assert!(rate > 0.9, "{rate}");
    table.finish();
}

#[test]
fn eight_machines_and_sixteen_watchers_finish_a_party_whose_replay_verifies() {
    let pairs = "preset=party players=8 rounds=1 battles=1 turns=together";
    let mut table = Table::playing("tanks", pairs, u32::MAX, &[line(120, 20, 0.03); 7]);
    for watcher in 0..16 {
        table.watch(line(60, 10, 0.02));
        // Two by two, in the same tick.
        table.pass(if watcher % 2 == 0 { 0 } else { 376 });
    }
    table.finish();
    assert!(table.peers.iter().all(|peer| peer.room.status() == Status::Open));
    let mut playback = Playback::new(table.peers[23].timeline().recording.clone().into()).unwrap();
    pollster::block_on(playback.verify(&Workers::default(), &Progress::default(), |_| {})).unwrap();
    playback.confirm().unwrap();
    assert!(playback.running.outcome().is_some());
}
