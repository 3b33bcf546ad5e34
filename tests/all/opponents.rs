//! How the computer plays Tanks: its skills, its characters, and every rule and weapon under its hand.

use std::collections::{BTreeMap, BTreeSet};

use crate::driver::{game, options};
use carom::game::{Bot, Player, Seat, Skill};
use carom::games::tanks::Computer;
use carom::games::tanks::sim::setup::Setup;
use carom::games::tanks::sim::{Battle, Event, Item, Phase, Weapon};
use carom::sim::{Input, Outcome, Rng, Simulation, Workers, ticks};
use carom::storage::Store;

/// Plays a match with no view, and shows `watch` each event with the state just after its tick.
fn play(pairs: &str, seed: u64, mut watch: impl FnMut(&Battle, Event)) -> Battle {
    let running = game("tanks").unattended(&options(game("tanks"), pairs), seed, &Store::disk()).unwrap();
    let setup: Setup = serde_json::from_str(&running.origin().setup).unwrap();
    let mut battle = Battle::new(&setup, seed).unwrap();
    let bot = |(index, seat): (usize, &Seat)| {
        let skill = if let Player::Computer(skill) = seat.player { skill } else { Skill::Expert };
        Computer::new(&battle, index, skill, Rng::keyed(&[seed, index as u64]))
    };
    let mut bots: Vec<Computer> = running.origin().seats.iter().enumerate().map(bot).collect();
    let (mut events, mut settling, workers) = (Vec::new(), 0, Workers::default());
    while battle.outcome().is_none() {
        let inputs: Vec<Input> = bots.iter_mut().map(|bot| bot.input(&battle)).collect();
        battle.step(&inputs, &workers, &mut events);
        for event in events.drain(..) {
            watch(&battle, event);
        }
        settling = if matches!(battle.phase, Phase::Shot { .. } | Phase::Rest { .. }) { settling + 1 } else { 0 };
        assert!(settling < ticks(30), "{pairs} at seed {seed}");
    }
    battle
}

#[test]
fn between_experts_the_first_shooter_has_little_edge_and_nobody_opens_with_a_square_hit() {
    let (mut wins, mut rounds, mut openers) = (0, Vec::new(), 0);
    for seed in 1..=200 {
        let end = play("p2=expert", seed, |battle, event| {
            openers +=
                u32::from(battle.round == 1 && matches!(event, Event::Damage { seat: 2, amount: 15.., by: Some(1) }));
        });
        wins += u32::from(end.outcome() == Some(Outcome::won_by(0)));
        rounds.push(end.round);
    }
    rounds.sort_unstable();
    assert!((84..=120).contains(&wins) && rounds[100] >= 5 && openers <= 6, "{wins} {} {openers}", rounds[100]);
}

#[test]
fn its_shots_close_in_on_a_tank_that_stands_still() {
    let mut misses = [0.0; 3];
    for seed in 1..=30 {
        play("p1=hard p2=easy fuel=0 destructible=off level=Blank health=1000 rounds=5", seed, |battle, event| {
            if let (Event::Blast { x, weapon: Weapon::SHELL, .. }, 0, 1..=3) = (event, battle.seat, battle.round) {
                misses[battle.round as usize - 1] += (x - battle.tanks[1].position.x).abs() / 30.0;
            }
        });
    }
    assert!(misses[0] > 90.0 && misses[1] < misses[0] * 0.6 && misses[2] < misses[1], "{misses:?}");
}

#[test]
fn matches_over_random_options_all_finish_and_use_every_weapon_and_item() {
    let choices: [(&str, &[&str]); 15] = [
        ("players", &["2", "3", "5", "8"]),
        ("arms", &["deal", "deal", "draft", "shop"]),
        ("battles", &["1", "2"]),
        ("rounds", &["4", "8"]),
        ("turns", &["alternate", "together"]),
        ("ground", &["fixed", "falls"]),
        ("floor", &["solid", "water", "lava"]),
        ("walls", &["solid", "bounce", "wrap", "open"]),
        ("gravity", &["0.05", "0.4", "0.4", "0.4", "2"]),
        ("terrain_quality", &["1", "1", "1", "4", "32"]),
        ("turn_seconds", &["5", "30", "30"]),
        ("level", &["any", "any", "random"]),
        ("p1", &["easy", "medium", "hard", "expert"]),
        ("p2", &["easy", "medium", "hard", "expert"]),
        ("p1_team", &["none", "a"]),
    ];
    let (mut rng, mut fired, mut used) = (Rng::new(1), BTreeSet::new(), BTreeSet::new());
    for seed in 0..70 {
        let drawn = choices.map(|(key, values)| format!("{key}={}", values[rng.below(values.len() as u32) as usize]));
        let pairs = format!("preset=party same_weapons=off p3_team=a {}", drawn.join(" "));
        play(&pairs, seed, |_, event| match event {
            Event::Fired { weapon, .. } => _ = fired.insert(weapon),
            Event::Used { item, .. } => _ = used.insert(item),
            Event::TimeUp { .. } => panic!("{pairs} at seed {seed}"),
            _ => {}
        });
    }
    assert_eq!(Weapon::all().filter(|weapon| !fired.contains(weapon)).collect::<Vec<_>>(), []);
    assert_eq!(used, Item::ALL.into());
}

#[test]
fn it_spares_its_team() {
    let (mut to_foes, mut to_mates) = (0, 0);
    for seed in 1..=12 {
        let pairs = "preset=party battles=1 p1=medium p1_team=a p2_team=b p3_team=a p4_team=b";
        play(pairs, seed, |_, event| match event {
            Event::Damage { seat, amount, by: Some(by) } if (seat + by) % 2 == 1 => to_foes += amount,
            Event::Damage { seat, amount, by: Some(by) } if seat != by => to_mates += amount,
            _ => {}
        });
    }
    assert!(to_mates * 25 < to_foes, "{to_mates} to {to_foes}");
}

#[test]
fn each_character_stands_out_in_its_own_habit_at_every_skill() {
    const CAST: [&str; 6] = ["turtle", "grudge", "showoff", "digger", "vulture", "brawler"];
    for skill in ["easy", "medium", "hard", "expert"] {
        let seats = (1..).zip(CAST).map(|(n, name)| format!("p{n}={skill} p{n}_character={name} "));
        let pairs = format!(
            "preset=party players=6 battles=1 health=300 floor=solid level=Hills {}",
            seats.collect::<String>()
        );
        let mut tallies: BTreeMap<&str, [f32; 6]> = BTreeMap::new();
        for seed in 1..=8 {
            let (mut start, mut landed) = (0.0, true);
            play(&pairs, seed, |battle, event| {
                let (seat, tank) = (battle.seat, &battle.tanks[battle.seat]);
                let mut count = |habit, amount: f32| tallies.entry(habit).or_default()[seat] += amount;
                match event {
                    Event::Turn { .. } => start = tank.position.x,
                    Event::Fired { weapon, .. } => {
                        let rise = f32::from(tank.power) * libm::sinf(f32::from(tank.angle).to_radians());
                        let digs =
                            ["drill", "digger", "mole", "earthquake", "dirt_ball", "uplift"].contains(&weapon.id());
                        count("drives", (tank.position.x - start).abs());
                        count("stays", -(tank.position.x - start).abs());
                        count("lobs", rise);
                        count("digs", f32::from(digs));
                        landed = false;
                    }
                    Event::Blast { x, y, .. } if !std::mem::replace(&mut landed, true) => {
                        let aimed_at = battle.nearest(battle.foes(seat), glam::vec2(x, y));
                        let weakest = battle.foes(seat).seats().min_by_key(|&foe| battle.tanks[foe].health);
                        count("avenges", f32::from(aimed_at == tank.attacker.map(usize::from)));
                        count("preys", f32::from(aimed_at == weakest));
                    }
                    _ => {}
                }
            });
        }
        for (seat, habit) in ["stays", "avenges", "lobs", "digs", "preys", "drives"].into_iter().enumerate() {
            let (own, mean) = (tallies[habit][seat], tallies[habit].iter().sum::<f32>() / 6.0);
            assert!(own > mean + 0.1 * mean.abs(), "{skill} {} {habit}: {:?}", CAST[seat], tallies[habit]);
        }
    }
}
