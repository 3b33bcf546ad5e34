//! The rules, with values worked out from them. The cases that go wrong in such games are in `tests/hard.rs`.

mod arsenal;
mod hard;
mod party;

use glam::ivec2;

use super::level::Level;
use super::tank::heading;
use super::terrain::{Area, Brush};
use super::*;
use crate::sim::ticks;

/// The ground is at y = 480, and the tanks stand on it at x = 240 and 1040.
fn flat() -> Setup {
    Setup::on(Level::flat("Flat", 160))
}

/// The same with every weapon and item, none of them dealt, and a tank at each of these xs.
fn crowd(xs: &[u16]) -> Setup {
    let level = Level { starts: xs.iter().map(|&x| [x, 300]).collect(), ..Level::flat("Flat", 160) };
    Setup { seats: vec![setup::Entrant::default(); xs.len()], arms: setup::Arms::Kit, ..Setup::on(level) }.fully_armed()
}

fn begin(setup: &Setup) -> Battle {
    Battle::new(setup, 1).unwrap()
}

fn named(id: &str) -> Weapon {
    Weapon::named(id).unwrap()
}

fn on_turn(battle: &Battle, seat: usize) -> Battle {
    Battle { seat, awaited: Side::of(seat), ..battle.clone() }
}

fn step(battle: &mut Battle, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    battle.step(&[input; MAX_SEATS][..battle.tanks.len()], &Workers::default(), &mut events);
    events
}

fn fire(battle: &mut Battle, weapon: Weapon, angle: i16, power: i16) -> Vec<Event> {
    battle.tanks[battle.seat].stock[weapon] += 1;
    step(battle, Input::from(Aim { angle, power, weapon }).with(FIRE, true))
}

/// Fires, and waits for the turn to end, which must take under 30 seconds.
fn shoot(battle: &mut Battle, weapon: Weapon, angle: i16, power: i16) -> Vec<Event> {
    let mut events = fire(battle, weapon, angle, power);
    for _ in 0..ticks(30) {
        if matches!(battle.phase, Phase::Aiming { .. } | Phase::Over(_)) {
            return events;
        }
        events.extend(step(battle, Input::default()));
    }
    panic!("{weapon:?} at {angle} and {power} is still going");
}

fn drive(battle: &mut Battle, direction: i16, ticks: u32) {
    for _ in 0..ticks {
        step(battle, Input { axes: [direction, 0, 0, 0], buttons: 0 });
    }
}

fn blasts(events: &[Event]) -> Vec<Vec2> {
    events
        .iter()
        .filter_map(|event| if let Event::Blast { x, y, .. } = *event { Some(vec2(x, y)) } else { None })
        .collect()
}

/// Drops a round from just above `place`, and lets it burst.
fn drop_on(battle: &mut Battle, weapon: Weapon, place: Vec2) -> Vec<Event> {
    let mut events = Vec::new();
    battle.launch(battle.source(0, weapon), 0, place - Vec2::Y, Vec2::Y * 4.0, 0);
    while !battle.shells.is_empty() {
        battle.move_shells(false, &mut events);
    }
    events
}

#[test]
fn a_shell_keeps_within_a_unit_of_the_parabola_at_every_whole_angle() {
    for (gravity, wind, power) in [(0.4, 0, 100), (0.05, 10, 70), (2.0, -10, 100)] {
        let mut start = begin(&Setup { gravity, ..Setup::on(Level::flat("Empty", 0)) });
        start.wind = wind;
        start.tanks[0].position = vec2(640.0, 200.0);
        for angle in 0..360 {
            let mut battle = start.clone();
            fire(&mut battle, Weapon::SHELL, angle, power);
            // The tank gets out of the way of what comes straight down.
            battle.tanks[0].position = vec2(20.0, 628.0);
            let (from, radians) = (battle.shells[0].position.as_dvec2(), f64::from(angle).to_radians());
            let speed = 1.1 * (1280.0 * f64::from(gravity)).sqrt() * f64::from(power) / 100.0;
            let velocity = glam::dvec2(libm::cos(radians), -libm::sin(radians)) * speed;
            let pull = glam::dvec2(f64::from(wind) / 100.0, 1.0) * f64::from(gravity);
            let mut time = 0.0;
            while let Some(shell) = battle.shells.first() {
                assert!(
                    shell.position.as_dvec2().distance(from + velocity * time + pull * time * time / 2.0) < 1.0,
                    "{angle}°"
                );
                battle.move_shells(false, &mut Vec::new());
                time += 1.0;
            }
            assert!(time > 5.0, "{angle}°");
        }
    }
}

#[test]
fn full_power_reaches_the_far_wall_at_any_gravity() {
    for gravity in [0.05, 0.4, 2.0] {
        let mut battle = begin(&Setup {
            gravity,
            ..Setup::on(Level { starts: vec![[20, 0], [600, 0]], ..Level::flat("Flat", 160) })
        });
        assert!(blasts(&shoot(&mut battle, Weapon::SHELL, 45, 100))[0].x > 1279.0);
    }
}

#[test]
fn turns_alternate_until_the_last_round_and_then_more_health_wins() {
    for (health, outcome) in [(100, Outcome::Draw), (99, Outcome::won_by(1))] {
        let mut battle = begin(&Setup { rounds: 2, turn_seconds: 5, ..flat() });
        battle.tanks[0].health = health;
        let events: Vec<Event> = (0..ticks(30)).flat_map(|_| step(&mut battle, Input::default())).collect();
        let turns = events
            .iter()
            .filter_map(|event| if let Event::Turn { seat, round, .. } = *event { Some((seat, round)) } else { None });
        assert_eq!(
            (turns.collect::<Vec<_>>(), battle.outcome()),
            (vec![(1, 1), (2, 1), (1, 2), (2, 2)], Some(outcome))
        );
    }
}

#[test]
fn driving_burns_fuel_which_the_next_turn_refills() {
    let mut battle = begin(&Setup { fuel: 30, ..flat() });
    drive(&mut battle, 1, 100);
    assert_eq!(
        (battle.tanks[0].position, battle.tanks[0].fuel, battle.tanks[1].position.x),
        (vec2(300.0, 468.0), 0, 1040.0)
    );
    for _ in 0..2 {
        shoot(&mut battle, Weapon::SHELL, 80, 40);
    }
    assert_eq!(battle.tanks[0].fuel, 2 * 30);
}

#[test]
fn a_tank_climbs_and_tilts_to_a_slope_but_not_a_cliff() {
    // The ground rises 1 in 2 from wall to wall.
    let mut battle = begin(&Setup::on(Level {
        ground: (0..=640).collect(),
        starts: vec![[240, 0], [1040, 0]],
        ..Level::flat("Ramp", 0)
    }));
    let from = battle.tanks[0].position;
    drive(&mut battle, 1, 100);
    let tank = battle.tanks[0];
    assert!(tank.position - from == vec2(100.0, -50.0) && (tank.tilt.y / tank.tilt.x + 0.5).abs() < 0.04, "{tank:?}");
    let mut battle = begin(&flat());
    battle.terrain.fill(Brush { from: vec2(320.0, 300.0), to: vec2(320.0, 600.0), radius: 20.0, quality: 1 });
    drive(&mut battle, 1, 100);
    assert_eq!(battle.tanks[0].position, vec2(288.0, 468.0));
}

#[test]
fn a_jump_takes_20_fuel_and_rises_as_its_speed_and_gravity_say() {
    for (jump_speed, fuel, rise, left) in
        [(Some(7.0), 100, 58.0, 80), (Some(4.0), 20, 18.0, 0), (Some(7.0), 19, 0.0, 19), (None, 100, 0.0, 100)]
    {
        let mut battle = begin(&Setup { jump_speed, fuel, ..flat() });
        // Each tick takes 0.4 from the speed before it moves: 6.6 + 6.2 + … + 0.2 is 57.8.
        let heights = (0..60)
            .map(|tick| (step(&mut battle, Input::default().with(JUMP, tick < 5)), battle.tanks[0].position.y).1);
        assert_eq!(((468.0 - heights.fold(468.0, f32::min)).round(), battle.tanks[0].fuel / 2), (rise, left));
    }
}

#[test]
fn a_blast_hurts_by_distance_pushes_away_and_removes_a_disc() {
    // A shell does 20 at no distance, and nothing at 34. From x = 1003 the corner of the hull is 18 away.
    for (x, health) in [(1030.0, 80), (1003.0, 90), (980.0, 100)] {
        let mut battle = begin(&flat());
        let y = if x > 1020.0 { 452.0 } else { 480.0 };
        drop_on(&mut battle, Weapon::SHELL, vec2(x, y));
        assert_eq!((battle.tanks[1].health, battle.tanks[1].flight.unwrap().x > 0.0), (health, health < 100));
        assert_eq!([32.0, 36.0].map(|down| battle.terrain.is_solid_at(vec2(x, y + down))), [false, true]);
    }
}

#[test]
fn the_deal_follows_the_rounds_and_the_options() {
    let stocks = |setup: Setup| [0, 1].map(|seat| begin(&Setup { rounds: 99, ..setup.clone() }).tanks[seat].stock);
    let [first, second] = stocks(flat());
    assert_eq!((first.wares().map(|ware| first[ware]).sum::<u8>(), first), (99, second));
    let [first, second] = stocks(Setup { same_weapons: false, destructible: false, ..flat() });
    assert!(
        first != second
            && [named("digger"), named("dirt_ball"), named("wall")].iter().all(|&weapon| first[weapon] == 0)
    );
}

#[test]
fn indestructible_ground_never_changes_and_wind_changes_every_round() {
    let mut battle = begin(&Setup { destructible: false, wind: true, health: 1000, ..flat() });
    for pair in Weapon::first_arsenal().chunks(2) {
        let wind = battle.wind;
        for &weapon in pair {
            shoot(&mut battle, weapon, 300, 50);
        }
        assert!(battle.terrain.has_mask_of(battle.original()) && (battle.wind != wind || battle.outcome().is_some()));
    }
}

#[test]
fn each_weapon_does_what_its_description_says() {
    let with = |weapon, angle, power| {
        let mut battle = begin(&flat());
        let events = shoot(&mut battle, weapon, angle, power);
        (battle, blasts(&events))
    };
    let counts = [
        named("three_shot"),
        named("five_shot"),
        named("cluster_bomb"),
        named("mirv"),
        named("air_strike"),
        named("sniper"),
        named("repulsor"),
    ];
    assert_eq!(counts.map(|weapon| with(weapon, 45, 50).1.len()), [3, 5, 8, 5, 5, 0, 0]);
    assert_eq!(
        [20, 60].map(|angle| with(named("shotgun"), angle, if angle == 20 { 30 } else { 100 }).1.len()),
        [14, 0]
    );
    let plain = with(Weapon::SHELL, 45, 50).1[0];
    assert!(
        [named("roller"), named("bouncing_grenade")].iter().all(|&weapon| with(weapon, 45, 50).1[0].x > plain.x + 60.0)
    );
    assert!(with(named("heavy_shell"), 45, 50).1[0].y > 495.0 && with(named("digger"), 45, 50).1[0].y > 620.0);
    assert_eq!(
        [(named("dirt_ball"), 50.0), (named("wall"), 150.0)]
            .map(|(weapon, up)| with(weapon, 45, 50).0.terrain.is_solid_at(plain - Vec2::Y * up)),
        [true; 2]
    );
    assert!(with(named("teleport"), 45, 50).0.tanks[0].position.distance(plain) < 20.0);
    assert!(!with(named("nuke"), 45, 50).0.terrain.is_solid_at(plain + Vec2::Y * 115.0));
    assert_eq!(with(named("laser"), 0, 1).0.tanks[1].health, 78);
    assert_eq!(
        [Weapon::SHELL, named("homing_missile")].map(|weapon| with(weapon, 45, 76).0.tanks[1].health),
        [100, 82]
    );
    let mut battle = begin(&flat());
    drop_on(&mut battle, named("repulsor"), vec2(1000.0, 480.0));
    drive(&mut battle, 0, 100);
    assert!(battle.tanks[1].position.x > 1180.0 && battle.terrain.has_mask_of(battle.original()));
    let mut battle = begin(&flat());
    assert!(
        blasts(&drop_on(&mut battle, named("napalm"), vec2(1040.0, 452.0))).is_empty() && battle.tanks[1].health < 90
    );
}

#[test]
fn right_angles_are_exact() {
    assert_eq!([0, 90, 180, 270].map(heading), [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y]);
}

#[test]
fn a_deal_draws_only_from_the_pool_of_its_setup() {
    let weapons = [Weapon::SHELL, named("laser"), named("nuke")];
    let setup = flat().armed_with(weapons.into());
    let battle = Battle::new(&serde_json::from_value(serde_json::json!(setup)).unwrap(), 1).unwrap();
    // Of two weapons, neither comes up twice in a row.
    assert_eq!(weapons.map(|weapon| battle.tanks[0].stock[weapon]), [0, 5, 5]);
    assert_eq!(battle.setup.design(named("nuke")), named("nuke").design());
}
