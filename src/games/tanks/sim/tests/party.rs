//! The rules for more than a duel: teams, series, volleys, the shop and the draft, and the hazards of the field.

use super::*;
use crate::games::tanks::sim::level::Floor;
use crate::games::tanks::sim::orders::{SELL, TAKE, pointing_at};
use crate::games::tanks::sim::setup::{Arms, Pay, Turns, Walls};
use crate::sim::Team;

fn turns(events: &[Event]) -> Vec<usize> {
    events.iter().filter_map(|event| if let Event::Turn { seat, .. } = *event { Some(seat) } else { None }).collect()
}

/// Nobody does anything until the match is over.
fn idle(battle: &mut Battle) -> Vec<Event> {
    let mut events = Vec::new();
    while battle.outcome().is_none() {
        events.extend(step(battle, Input::default()));
    }
    events
}

fn only(battle: &mut Battle, seat: usize, input: Input) -> Vec<Event> {
    let (mut inputs, mut events) = (vec![Input::default(); battle.tanks.len()], Vec::new());
    inputs[seat] = input;
    battle.step(&inputs, &Workers::default(), &mut events);
    events
}

fn shop(battles: u32) -> Setup {
    let pay = Pay { start: 1000, wage: 300, damage: 200, kill: 100, survival: 50, help: 250, limit: 3 };
    Setup { arms: Arms::Shop, pay: Some(pay), battles, rounds: 1, turn_seconds: 5, ..crowd(&[200, 600, 1000]) }
}

#[test]
fn the_first_turn_rotates_and_the_dead_are_passed_over() {
    let mut battle = begin(&Setup { battles: 3, rounds: 2, turn_seconds: 5, ..crowd(&[200, 600, 1000]) });
    battle.tanks[1].health = 0;
    assert_eq!(turns(&idle(&mut battle)), [1, 3, 1, 3, 2, 3, 1, 2, 3, 1, 3, 1, 2, 3, 1, 2]);
}

#[test]
fn a_team_wins_with_its_dead_and_by_the_health_of_all_its_tanks() {
    for (healths, winners) in [([0, 0, 1, 0], vec![1, 3]), ([40, 70, 40, 0], vec![1, 3]), ([40, 80, 40, 0], vec![])] {
        let mut setup = Setup { rounds: 1, turn_seconds: 5, ..crowd(&[200, 500, 800, 1100]) };
        for (seat, team) in setup.seats.iter_mut().zip([Team::A, Team::B, Team::A, Team::B]) {
            seat.team = Some(team);
        }
        let mut battle = begin(&setup);
        for (tank, health) in battle.tanks.iter_mut().zip(healths) {
            tank.health = health;
        }
        idle(&mut battle);
        assert_eq!(Outcome::winners(battle.outcome()), winners);
    }
}

#[test]
fn places_go_by_lot_with_team_mates_side_by_side_and_one_team_is_refused() {
    let mut setup = Setup { shuffled: true, ..crowd(&[200, 500, 800, 1100]) };
    for (seat, team) in setup.seats.iter_mut().zip([Team::A, Team::B, Team::A, Team::B]) {
        seat.team = Some(team);
    }
    let places: Vec<[i32; 4]> = (0..40)
        .map(|seed| Battle::new(&setup, seed).unwrap())
        .map(|battle| std::array::from_fn(|seat| battle.tanks[seat].position.x as i32))
        .collect();
    assert!(places.iter().all(|xs| (xs[0] < 640) == (xs[2] < 640) && (xs[1] < 640) == (xs[3] < 640)));
    assert!([200, 500, 800, 1100].iter().all(|x| places.iter().any(|xs| xs[0] == *x)));
    for seat in &mut setup.seats {
        seat.team = Some(Team::A);
    }
    assert_eq!(Battle::new(&setup, 1).unwrap_err().key, "team");
}

#[test]
fn each_battle_has_fresh_ground_and_most_battles_win_with_damage_settling_a_tie() {
    let mut battle = begin(&Setup { battles: 2, rounds: 1, turn_seconds: 5, ..crowd(&[240, 1040]) });
    drop_on(&mut battle, Weapon::SHELL, vec2(1040.0, 452.0));
    while battle.number == 1 {
        step(&mut battle, Input::default());
    }
    assert!(battle.terrain.has_mask_of(battle.original()) && battle.scores() == [100, 100]);
    battle.tanks[0].health = 99;
    idle(&mut battle);
    assert_eq!((battle.battles_won(), battle.outcome()), (Some(vec![1, 1]), Some(Outcome::won_by(0))));
}

#[test]
fn in_a_volley_nothing_flies_until_the_last_has_aimed_and_each_has_a_whole_turn() {
    let mut battle = begin(&Setup { turns: Turns::Together, turn_seconds: 5, ..crowd(&[200, 600, 1000]) });
    let ready = Input::from(Aim { angle: 90, power: 50, weapon: Weapon::SHELL }).with(FIRE, true);
    assert_eq!(turns(&only(&mut battle, 2, ready)), [1, 2, 3]);
    let events: Vec<Event> = (0..ticks(5) + 100).flat_map(|_| step(&mut battle, Input::default())).collect();
    assert_eq!((events, battle.shells.len()), (vec![Event::TimeUp { seat: 1 }], 0));
    let fired = only(&mut battle, 1, ready).into_iter().filter(|event| matches!(event, Event::Fired { .. })).count();
    assert_eq!((fired, battle.shells.len()), (2, 2));
}

#[test]
fn the_shop_sells_up_to_the_money_and_the_limit_and_buys_back_for_all_or_half() {
    let mut setup = shop(2);
    let (roller, slot) = (Ware::from(named("roller")), setup.slot(named("roller")));
    setup.arsenal[slot].price = 300;
    let mut battle = begin(&setup);
    let deal = |battle: &mut Battle, button| {
        only(battle, 0, pointing_at(roller).with(button, true));
        (battle.standings[0].money, battle.tanks[0].stock[roller])
    };
    assert_eq!(
        [SELL, TAKE, TAKE, TAKE, TAKE, SELL].map(|button| deal(&mut battle, button)),
        [(1000, 0), (700, 1), (400, 2), (100, 3), (100, 3), (400, 2)]
    );
    while battle.number == 1 {
        step(&mut battle, Input::default());
    }
    // The wage and the pay for living through the battle.
    assert_eq!(
        [SELL, TAKE, TAKE, TAKE].map(|button| deal(&mut battle, button)),
        [(900, 1), (600, 2), (300, 3), (300, 3)]
    );
}

#[test]
fn pay_is_for_damage_kills_and_survival_less_own_harm_with_help_for_the_last() {
    let mut battle = begin(&shop(2));
    step(&mut battle, Input::default().with(FIRE, true));
    let mut events = Vec::new();
    battle.take_health(2, 100, Some(0), &mut events);
    battle.take_health(0, 25, Some(1), &mut events);
    battle.take_health(1, 10, Some(1), &mut events);
    while !matches!(battle.phase, Phase::Scores { .. }) {
        step(&mut battle, Input::default());
    }
    let paid: Vec<u32> = battle.standings.iter().map(|standing| standing.money - 1000).collect();
    assert_eq!(paid, [300 + 200 + 100 + 50, 300 + 2 * (25 - 10) + 50, 300 + 250]);
    assert_eq!((battle.standings[0].best_shot, battle.standings[1].worst_own_goal), (100, 10));
}

#[test]
fn a_draft_goes_up_the_order_and_down_it_and_an_idle_seat_gets_what_it_points_at() {
    let mut battle = begin(&Setup { arms: Arms::Draft, rounds: 2, turn_seconds: 5, ..crowd(&[200, 600, 1000]) });
    let wanted = battle.table.wares().last().unwrap();
    assert_eq!(battle.table.wares().count(), 3 * 2 + 6);
    assert!(only(&mut battle, 0, pointing_at(wanted).with(TAKE, true)).is_empty());
    let mut events = only(&mut battle, 2, pointing_at(wanted).with(TAKE, true));
    assert_eq!((battle.tanks[2].stock[wanted], battle.table[wanted]), (1, 0));
    events.extend(idle(&mut battle));
    let picks =
        events.iter().filter_map(|event| if let Event::Drafted { seat, .. } = *event { Some(seat) } else { None });
    assert_eq!(picks.collect::<Vec<_>>(), [3, 2, 1, 1, 2, 3]);
}

#[test]
fn a_shell_stops_at_a_wall_bounces_off_it_comes_in_at_the_other_or_is_lost() {
    let landing =
        |walls| blasts(&shoot(&mut begin(&Setup { walls, ..flat() }), Weapon::SHELL, 135, 50)).pop().map(|at| at.x);
    // With no wall it would come down as far to the left of the tank as this one does to the right.
    let beyond = blasts(&shoot(&mut begin(&flat()), Weapon::SHELL, 45, 50))[0].x - 480.0;
    let [solid, bounced, wrapped] = [Walls::Solid, Walls::Bounce, Walls::Wrap].map(|walls| landing(walls).unwrap());
    assert!(solid < 1.0 && (bounced - beyond).abs() < 2.0 && (1280.0 - wrapped - beyond).abs() < 2.0);
    assert_eq!(landing(Walls::Open), None);
}

#[test]
fn a_tank_thrown_at_a_wall_fares_as_a_shell_does() {
    let after = |walls| {
        let mut battle = begin(&Setup { walls, ..crowd(&[60, 640]) });
        battle.throw(0, vec2(-8.0, -8.0), 1);
        let events: Vec<Event> = (0..60).flat_map(|_| step(&mut battle, Input::default())).collect();
        (battle.tanks[0].position.x as i32 / 100, events.contains(&Event::Destroyed { seat: 1, by: Some(2) }))
    };
    let walls = [Walls::Solid, Walls::Bounce, Walls::Wrap, Walls::Open];
    assert_eq!(walls.map(after), [(0, false), (2, false), (9, false), (0, true)]);
}

#[test]
fn two_tanks_that_come_down_in_one_place_edge_apart() {
    let mut battle = begin(&crowd(&[240, 1040]));
    battle.put_down(1, vec2(240.0, 400.0), &mut Vec::new());
    drive(&mut battle, 0, 60);
    assert_eq!([0, 1].map(|seat| battle.tanks[seat].position), [vec2(224.0, 468.0), vec2(256.0, 468.0)]);
}

/// The second tank falls down a shaft of this depth.
fn drop_second(setup: &Setup, depth: f32, item: Option<Item>) -> (Battle, Vec<Event>) {
    let mut battle = begin(setup);
    battle.tanks[1].stock.add(item.map_or(Ware::from(named("nuke")), Ware::from), 1);
    let (from, to) = (vec2(1040.0, 440.0), vec2(1040.0, 440.0 + depth));
    battle.excavate(Brush { from, to, radius: 40.0, quality: 1 }, Some(0));
    let events = (0..200).flat_map(|_| step(&mut battle, Input::default())).collect();
    (battle, events)
}

#[test]
fn a_fall_hurts_by_an_eighth_of_what_it_is_over_64_units_unless_a_parachute_opens() {
    let hard = Setup { fall_damage: true, ..crowd(&[240, 1040]) };
    let health = |setup: &Setup, depth, item| drop_second(setup, depth, item).0.tanks[1].health;
    assert_eq!([60.0, 144.0].map(|depth| health(&hard, depth, None)), [100, 90]);
    assert_eq!([health(&hard, 144.0, Some(Item::Parachute)), health(&flat(), 144.0, None)], [100, 100]);
    assert_eq!(drop_second(&hard, 60.0, Some(Item::Parachute)).0.tanks[1].stock[Item::Parachute], 1);
    assert!(drop_second(&hard, 144.0, None).1.contains(&Event::Damage { seat: 2, amount: 10, by: Some(1) }));
    let mut battle = begin(&Setup { jump_speed: Some(20.0), ..hard });
    step(&mut battle, Input::default().with(JUMP, true));
    drive(&mut battle, 0, 200);
    assert_eq!(battle.scores(), [100, 100]);
}

#[test]
fn water_and_lava_kill_and_a_lifebuoy_helps_only_in_water() {
    let over = |floor| Setup { level: Level { floor, ..Level::flat("Flat", 160) }.into(), ..crowd(&[240, 1040]) };
    for (floor, item, health) in
        [(Floor::Water, None, 0), (Floor::Water, Some(Item::Lifebuoy), 100), (Floor::Lava, Some(Item::Lifebuoy), 0)]
    {
        let (battle, events) = drop_second(&over(floor), 200.0, item);
        assert_eq!(battle.tanks[1].health, health);
        assert_eq!(events.contains(&Event::Destroyed { seat: 2, by: Some(1) }), health == 0);
        assert!(health == 0 || battle.tanks[1].position.y == 468.0);
    }
    let bursts = [Floor::Water, Floor::Lava].map(|floor| {
        let (mut battle, _) = drop_second(&over(floor), 200.0, None);
        blasts(&drop_on(&mut battle, Weapon::SHELL, vec2(1040.0, 560.0))).pop().map(Vec2::round)
    });
    assert_eq!(bursts, [None, Some(vec2(1040.0, 604.0))]);
}

#[test]
fn undermined_ground_falls_whole_by_the_height_of_the_hole_and_the_rest_stays() {
    for (ground_falls, sunk) in [(false, 0), (true, 60)] {
        let mut battle = begin(&Setup { ground_falls, ..flat() });
        battle.excavate(Brush::disc(vec2(1040.0, 560.0), 30.0, 1), None);
        let ground = |battle: &Battle| Area::FIELD.cells().filter(|&cell| battle.terrain.is_solid(cell)).count();
        let before = ground(&battle);
        drive(&mut battle, 0, 80);
        let surface = |x| battle.terrain.drop_from(ivec2(x, 0), 640).unwrap() - 480;
        // Only slivers crumble away.
        assert!([1040, 1000].map(surface) == [sunk, 0] && before - ground(&battle) < 30);
        assert_eq!(battle.terrain.is_solid(ivec2(1040, 560)), ground_falls);
        assert!(battle.tanks[1].position.y >= 468.0 + sunk as f32 * 0.9 && battle.tanks[1].flight.is_none());
    }
}

#[test]
fn a_small_piece_that_a_blast_leaves_hanging_falls_and_an_island_stays() {
    for (radius, stays) in [(16.0, false), (50.0, true)] {
        let mut battle = begin(&Setup { ground_falls: true, ..flat() });
        battle.terrain.fill(Brush::disc(vec2(600.0, 200.0), radius, 1));
        battle.excavate(Brush::disc(vec2(600.0 + radius + 18.0, 200.0), 20.0, 1), None);
        drive(&mut battle, 0, 120);
        assert_eq!([200, 470].map(|y| battle.terrain.is_solid(ivec2(600, y))), [stays, !stays]);
    }
}

#[test]
fn a_tank_that_ground_falls_on_has_room_left_around_it() {
    let mut battle = begin(&Setup { ground_falls: true, ..flat() });
    battle.terrain.fill(Brush::disc(vec2(1040.0, 300.0), 90.0, 1));
    battle.excavate(Brush::disc(vec2(1040.0, 390.0), 50.0, 1), None);
    drive(&mut battle, 0, 120);
    assert!(
        battle.terrain.is_solid(ivec2(1040, 400)) && tank::fits(&battle.terrain, battle.tanks[1].position.as_ivec2())
    );
}

#[test]
fn the_checksum_covers_the_cells_and_the_generator_from_version_2_on() {
    let changes: [fn(&mut Battle); 2] =
        [|battle| battle.terrain.crumble(Area::FIELD), |battle| _ = battle.rng.next_u64()];
    for (change, rules) in changes.into_iter().flat_map(|change| [(change, 1), (change, 2)]) {
        let mut battle = Battle::under(rules, &flat(), 1).unwrap();
        battle.terrain.fill(Brush::disc(vec2(600.0, 100.0), 0.5, 1));
        battle.terrain.carve(Brush::disc(vec2(600.0, 103.0), 3.0, 1));
        let before = battle.checksum();
        change(&mut battle);
        assert_eq!(battle.checksum() != before, rules == 2);
    }
}

#[test]
fn a_crate_comes_down_and_goes_to_whoever_drives_into_it_or_blasts_it() {
    let mut start = begin(&Setup { crates: true, ..crowd(&[240, 1040]) });
    start.crates.clear();
    start.crates.push(crates::Crate { id: 0, position: vec2(320.0, 400.0), is_falling: true });
    drive(&mut start, 0, 100);
    assert_eq!((start.crates[0].position.y, start.crates[0].is_falling), (469.0, false));
    let (mut driven, mut blasted) = (start.clone(), start);
    drive(&mut driven, 1, 60);
    drop_on(&mut blasted, Weapon::SHELL, vec2(355.0, 480.0));
    assert!(
        [driven, blasted].iter().all(|battle| battle.crates.is_empty() && battle.tanks[0].stock.wares().count() == 1)
    );
}

#[test]
fn with_one_clock_three_absent_people_hold_the_shop_and_a_volley_no_longer_than_one() {
    for (one_clock, clocks) in [(false, 3), (true, 1)] {
        let mut battle = begin(&Setup { one_clock, turns: Turns::Together, ..shop(2) });
        let mut ticks_in = |is_still: fn(Phase) -> bool| {
            (1..).find(|_| {
                step(&mut battle, Input::default());
                !is_still(battle.phase)
            })
        };
        // A turn of 5 s is 312 ticks, and a visit to the shop five turns.
        assert_eq!(ticks_in(|phase| matches!(phase, Phase::Shop { .. })), Some(clocks * 5 * 312));
        assert_eq!(ticks_in(|phase| matches!(phase, Phase::Aiming { .. })), Some(clocks * 312));
    }
}

#[test]
fn with_one_clock_a_scoreboard_stays_for_seven_seconds_whatever_is_pressed() {
    let mut battle = begin(&Setup { one_clock: true, ..shop(2) });
    while !matches!(battle.phase, Phase::Scores { .. }) {
        step(&mut battle, Input::default());
    }
    assert_eq!(battle.turn(), Some(crate::sim::Side::default()));
    let stays = (1..).find(|_| {
        only(&mut battle, 1, Input::default().with(FIRE, true));
        battle.number == 2
    });
    assert_eq!(stays, Some(437));
}
