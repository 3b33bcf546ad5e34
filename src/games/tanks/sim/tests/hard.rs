//! Cases that have gone wrong in other artillery games.

use super::*;
use crate::games::tanks::sim::level::{Stroke, Symmetry, Tool};
use crate::games::tanks::sim::tank::fits;

fn stroke(tool: Tool, radius: u16, points: &[[u16; 2]]) -> Vec<Stroke> {
    vec![Stroke { tool, radius, quality: 1, symmetry: Symmetry::Free, points: points.into() }]
}

#[test]
fn every_weapon_settles_within_30_seconds_in_a_pit_and_a_sealed_cave() {
    let pit = Level { ground: vec![600, 600, 20, 600, 600], starts: vec![[600, 0], [700, 0]], ..Level::flat("Pit", 0) };
    let cave = Level {
        strokes: stroke(Tool::Carve, 70, &[[500, 300], [700, 300]]),
        starts: vec![[520, 300], [680, 300]],
        ..Level::flat("Cave", 640)
    };
    for (level, gravity, wind) in [pit, cave]
        .iter()
        .flat_map(|level| [(level, 0.05, 10), (level, 0.05, -10), (level, 2.0, 10), (level, 2.0, -10)])
    {
        let start = Battle {
            wind,
            ..begin(&Setup { gravity, health: 1000, ground_falls: wind > 0, ..Setup::on(level.clone()) }.fully_armed())
        };
        for (weapon, (angle, power)) in
            Weapon::all().flat_map(|weapon| [(90, 100), (20, 5), (150, 60)].map(|aim| (weapon, aim)))
        {
            let mut battle = start.clone();
            shoot(&mut battle, weapon, angle, power);
            assert!(
                battle.awaits(1)
                    && battle.tanks.iter().all(|tank| fits(&battle.terrain, tank.position.round().as_ivec2())),
                "{weapon:?}"
            );
        }
    }
}

#[test]
fn a_tank_that_kills_itself_loses_and_two_that_die_at_once_draw() {
    for (apart, outcome) in [(800, Outcome::won_by(1)), (60, Outcome::Draw)] {
        let mut battle = begin(&Setup {
            health: 5,
            ..Setup::on(Level { starts: vec![[240, 0], [240 + apart, 0]], ..Level::flat("Flat", 160) })
        });
        shoot(&mut battle, named("nuke"), 270, 10);
        assert_eq!(battle.outcome(), Some(outcome));
    }
}

#[test]
fn napalm_fired_in_the_last_tick_burns_out_and_the_turn_changes_once() {
    let mut battle = begin(&Setup { turn_seconds: 5, ..flat() });
    drive(&mut battle, 0, ticks(5) - 1);
    let events = shoot(&mut battle, named("napalm"), 45, 50);
    let changes: Vec<_> =
        events.iter().filter(|event| matches!(event, Event::Turn { .. } | Event::TimeUp { .. })).collect();
    assert_eq!((changes, battle.shells.len()), (vec![&Event::Turn { seat: 2, round: 1, wind: 0 }], 0));
}

#[test]
fn flat_shots_leave_the_barrel_and_the_two_sides_mirror() {
    for (ground, power) in
        [[160, 160, 160], [100, 300, 100], [300, 100, 300]].into_iter().flat_map(|ground| [(ground, 1), (ground, 100)])
    {
        let start = begin(&Setup::on(Level {
            ground: ground.into(),
            starts: vec![[240, 0], [1040, 0]],
            ..Level::flat("Slope", 0)
        }));
        for outward in [false, true] {
            let [left, right] = [0, 1].map(|seat| {
                let mut battle = on_turn(&start, seat);
                let events = fire(&mut battle, Weapon::SHELL, if outward == (seat == 0) { 180 } else { 0 }, power);
                assert!(
                    blasts(&events).is_empty() && battle.shells[0].position.distance(battle.tanks[seat].pivot()) > 23.0
                );
                (0..500).find_map(|_| blasts(&step(&mut battle, Input::default())).pop()).unwrap()
            });
            assert!(left.distance(vec2(1280.0 - right.x, right.y)) < 0.5, "{ground:?} {power}: {left} {right}");
        }
    }
}

#[test]
fn blasts_and_dirt_in_the_corners_and_above_the_view_are_clipped() {
    for (weapon, height) in [(named("nuke"), 640), (named("dirt_ball"), 0), (named("wall"), 0)] {
        let start = begin(&Setup::on(Level::flat("Even", height)));
        for place in
            [(1.0, 1.0), (1279.0, 1.0), (1.0, 639.0), (1279.0, 639.0), (1279.0, -30.0), (1.0, -1199.0)].map(Vec2::from)
        {
            let mut battle = start.clone();
            battle.launch(battle.source(0, weapon), 0, place, Vec2::Y, 0);
            battle.move_shells(true, &mut Vec::new());
            let changed: Vec<_> = Area::FIELD
                .cells()
                .filter(|&cell| battle.terrain.is_solid(cell) != start.terrain.is_solid(cell))
                .collect();
            assert!(changed.iter().all(|cell| cell.as_vec2().distance(place) < 170.0), "{weapon:?} at {place}");
            assert!(place.y < 0.0 || !changed.is_empty(), "{weapon:?} at {place}");
        }
    }
}

#[test]
fn a_tank_at_either_wall_falls_to_the_floor_when_all_its_ground_goes() {
    let mut battle = begin(&Setup::on(Level { starts: vec![[0, 0], [1280, 0]], ..Level::flat("Flat", 160) }));
    for x in [0.0, 1280.0] {
        battle.excavate(Brush::disc(vec2(x, 560.0), 150.0, 1), None);
    }
    drive(&mut battle, 0, 60);
    assert_eq!(
        battle.tanks.iter().map(|tank| (tank.position, tank.flight)).collect::<Vec<_>>(),
        [(vec2(20.0, 628.0), None), (vec2(1260.0, 628.0), None)]
    );
}

#[test]
fn both_tanks_get_room_to_stand_and_shoot_on_any_level() {
    let ledge = Level { strokes: stroke(Tool::Add, 4, &[[200, 320], [280, 320]]), ..Level::flat("Ledge", 0) };
    let levels = [Level::flat("Empty", 0), Level::flat("Solid", 640), Level::flat("Deep", 500), ledge];
    for (level, starts) in levels.iter().flat_map(|level| {
        [level.starts.clone(), vec![[640, 600]; 2], vec![[0, 640], [1280, 0]]].map(|starts| (level, starts))
    }) {
        let start = begin(&Setup::on(Level { starts: starts.clone(), ..level.clone() }));
        assert!(start.tanks[0].position.distance(start.tanks[1].position) >= 40.0, "{} {starts:?}", level.name);
        for (seat, tank) in start.tanks.iter().enumerate() {
            let mut battle = on_turn(&start, seat);
            fire(&mut battle, Weapon::SHELL, 90, 20);
            let room = fits(&start.terrain, tank.position.as_ivec2())
                && battle.shells[0].position.distance(tank.pivot()) > 23.0;
            assert!(room && tank.flight.is_none(), "{} {starts:?}", level.name);
        }
    }
}

#[test]
fn two_hundred_overlapping_craters_leave_no_speck_to_stop_a_tank() {
    let (mut battle, mut rng) = (begin(&Setup { fuel: 1000, ..flat() }), Rng::new(3));
    for n in 0..200 {
        battle.excavate(
            Brush::disc(vec2(230.0 + n as f32 * 3.0, 480.0 + rng.between(-6.0, 6.0)), rng.between(28.0, 34.0), 1),
            None,
        );
    }
    drive(&mut battle, 0, 30);
    drive(&mut battle, 1, 560);
    assert!(battle.tanks[0].position.x >= 800.0);
    // Craters at random leave ground, but none that is too thin to see.
    for _ in 0..200 {
        battle.excavate(Brush::disc(vec2(rng.between(300.0, 900.0), rng.between(500.0, 640.0)), 14.0, 1), None);
    }
    let solid_around =
        |cell| Area { min: cell - 3, max: cell + 4 }.cells().filter(|&near| battle.terrain.is_solid(near)).count();
    let mut ground =
        Area { min: ivec2(280, 480), max: ivec2(920, 640) }.cells().filter(|&cell| battle.terrain.is_solid(cell));
    assert!(ground.all(|cell| solid_around(cell) >= 6));
}
