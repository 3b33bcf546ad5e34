//! What sets each of the later weapons apart, and what the items do. The gunner is at x = 240.

use super::*;
use crate::games::tanks::sim::design::Ailment;
use crate::games::tanks::sim::level::Floor;
use crate::games::tanks::sim::orders::using;

/// Where a plain shell at 45° and a power of 50 comes down.
const SPOT: u16 = 676;

/// Only the first tank has turns, so each shot is a round.
fn range(dummies: &[u16]) -> Battle {
    let mut setup = Setup { rounds: 99, ..crowd(&[&[240], dummies].concat()) };
    for seat in &mut setup.seats[1..] {
        seat.dummy = true;
    }
    begin(&setup)
}

fn after(mut battle: Battle, id: &str, angle: i16, power: i16) -> Battle {
    shoot(&mut battle, named(id), angle, power);
    battle
}

fn lob(dummies: &[u16], id: &str) -> Battle {
    after(range(dummies), id, 45, 50)
}

/// The health that each dummy has lost.
fn losses(battle: &Battle) -> Vec<u32> {
    battle.tanks[1..].iter().map(|tank| 100 - tank.health).collect()
}

fn damage_of(id: &str) -> u32 {
    named(id).design().figures().damage
}

/// A shot that hurts nobody.
fn pass(battle: &mut Battle) -> Vec<Event> {
    shoot(battle, named("sniper"), 180, 100)
}

fn with_ground(mut battle: Battle, from: [f32; 2], to: [f32; 2], radius: f32) -> Battle {
    battle.terrain.fill(Brush { from: from.into(), to: to.into(), radius, quality: 1 });
    battle
}

#[test]
fn a_weapon_keeps_its_number_and_the_forty_new_ones_are_each_made_differently() {
    let ids: Vec<&str> = Weapon::all().map(Weapon::id).collect();
    assert_eq!(
        ids[20..60].join(" "),
        "pinball ghost shockwave stomp flak leapfrog bomber dive_bomb hornets boomerang \
        glider crawler mole acid chain_lightning sunbeam earthquake tornado black_hole flood gale harpoon swap glue frost \
        jammer marker leech pickpocket mines sentry time_bomb medic magnet force_field gas drill bridge bunker uplift"
    );
    // Without its figures, each design is still unlike every other.
    let parts =
        |weapon: Weapon| format!("{:?}", weapon.design()).replace(|it: char| it.is_ascii_digit() || it == '.', "");
    for new in Weapon::all().skip(20) {
        assert!(Weapon::all().all(|other| other == new || parts(other) != parts(new)), "{new:?}");
    }
    assert!(blasts(&shoot(&mut range(&[1200]), Weapon::SHELL, 45, 50))[0].distance(vec2(SPOT.into(), 480.0)) < 2.0);
}

#[test]
fn some_find_a_tank_that_a_shell_would_miss() {
    for (id, x) in
        [("dive_bomb", 500), ("crawler", 800), ("mole", 860), ("glider", 1110), ("hornets", 760), ("flak", 730)]
    {
        assert!(losses(&lob(&[x], id))[0] >= 7 && losses(&lob(&[x], "shell")) == [0], "{id}");
    }
    assert_eq!(losses(&lob(&[500], "dive_bomb")), [damage_of("dive_bomb")]);
}

#[test]
fn some_go_on_after_a_shell_would_have_burst() {
    let spots = |id, angle, power| blasts(&shoot(&mut range(&[20]), named(id), angle, power));
    let hops = spots("leapfrog", 45, 50);
    assert!(hops.len() == 3 && hops.is_sorted_by(|a, b| a.x + 30.0 < b.x), "{hops:?}");
    let bombs = spots("bomber", 45, 50);
    assert!(bombs.len() == 7 && bombs.iter().filter(|at| at.x < f32::from(SPOT) - 20.0).count() >= 3, "{bombs:?}");
    // Four arcs of the same length, less the height of the muzzle.
    let (one, four) = (spots("shell", 70, 40)[0].x - 240.0, spots("pinball", 70, 40)[0].x - 240.0);
    assert!((3.6..4.1).contains(&(four / one)), "{one} {four}");
    assert!(spots("boomerang", 70, 40)[0].x < 240.0);
}

#[test]
fn cover_is_no_help_against_a_ghost_or_a_sunbeam() {
    let roofed = || with_ground(range(&[SPOT - 10]), [560.0, 420.0], [780.0, 420.0], 16.0);
    assert_eq!(losses(&after(roofed(), "shell", 45, 50)), [0]);
    assert_eq!(losses(&after(roofed(), "ghost", 45, 50)), [damage_of("ghost")]);
    assert_eq!(losses(&after(roofed(), "sunbeam", 45, 54)), [damage_of("sunbeam")]);
    assert!(after(roofed(), "ghost", 45, 50).terrain.has_mask_of(&roofed().terrain));
}

#[test]
fn lightning_leaps_a_fifth_weaker_each_time_as_far_as_its_reach() {
    let full = damage_of("chain_lightning") as f32;
    let expected = [full, full * 0.8, full * 0.8 * 0.8, 0.0].map(|damage| damage.ceil() as u32);
    assert_eq!(losses(&lob(&[SPOT, 860, 1000, 1260], "chain_lightning")), expected);
}

#[test]
fn some_move_tanks() {
    let places = |dummies: &[u16], id| lob(dummies, id).tanks.iter().map(|tank| tank.position).collect::<Vec<_>>();
    assert_eq!(places(&[730], "swap"), [vec2(730.0, 468.0), vec2(240.0, 468.0)]);
    assert!(places(&[710], "harpoon")[1].x < 520.0);
    let drawn = places(&[540, 830], "black_hole");
    assert!(drawn[1].x > 600.0 && drawn[2].x < 770.0, "{drawn:?}");
    assert_eq!(places(&[SPOT], "uplift")[1].y.round(), 468.0 - 110.0 - 12.0);
    assert!(places(&[SPOT + 8], "drill")[1].y > 560.0);
    let stomped = lob(&[740], "stomp");
    assert!((stomped.tanks[0].position.x - f32::from(SPOT)).abs() < 4.0 && stomped.tanks[0].health == 100);
    assert!(losses(&stomped)[0] > 10);
    let waved = lob(&[140, 340, 600], "shockwave");
    assert!(waved.tanks[1].position.x < 100.0 && waved.tanks[2].position.x > 380.0 && waved.tanks[0].health == 100);
    let swept = losses(&lob(&[600, 760, 880], "tornado"));
    assert!(swept[0] == 0 && swept[1] > 0 && swept[2] > 0, "{swept:?}");
}

#[test]
fn some_change_the_field() {
    let gale = lob(&[1200], "gale");
    let mut later = gale.clone();
    pass(&mut later);
    assert_eq!([gale.wind, later.wind], [10, 0]);
    let island = || with_ground(range(&[1200]), [760.0, 100.0], [780.0, 100.0], 20.0);
    let shaken = after(island(), "earthquake", 45, 50).terrain;
    assert!(!shaken.is_solid(ivec2(770, 100)) && shaken.is_solid(ivec2(770, 445)));
    let bunker = lob(&[1200], "bunker").terrain;
    assert_eq!([(178, 468), (302, 468), (240, 406)].map(|cell| bunker.is_solid(cell.into())), [true, true, false]);
    let mut gorge = range(&[1200]);
    gorge.excavate(Brush::disc(vec2(420.0, 480.0), 120.0, 1), None);
    let mut bridged = after(gorge, "bridge", 45, 50);
    drive(&mut bridged, 1, 190);
    assert!(bridged.tanks[0].position.distance(vec2(430.0, 468.0)) < 3.0);
    let pit = lob(&[1200], "acid").terrain;
    assert!((640..730).any(|x| pit.drop_from(ivec2(x, 480), 99) > Some(30)));
}

#[test]
fn a_flood_comes_when_every_other_gunner_has_had_a_turn() {
    let low =
        Level { starts: vec![[240, 0], [800, 0], [1100, 0]], ground: vec![200, 200, 20, 20], ..Level::flat("Low", 0) };
    let mut battle = begin(&Setup { level: low.into(), ..crowd(&[0; 3]) });
    let mut lines = Vec::new();
    for id in ["flood", "sniper", "sniper"] {
        shoot(&mut battle, named(id), 100, 100);
        lines.push(battle.liquid.surface);
    }
    assert_eq!((lines, battle.liquid.kind), (vec![640.0, 640.0, 595.0], Floor::Water));
    assert_eq!((battle.tanks[2].health, battle.standings[0].kills > 0), (0, true));
}

/// A duel in which the second tank has just been hit, and is on turn.
fn struck_by(id: &str) -> Battle {
    let mut battle = begin(&crowd(&[240, SPOT + 20]));
    battle.tanks[1].shield = if id == "jammer" { 30 } else { 0 };
    for ware in [named("nuke"), named("roller")] {
        battle.tanks[1].stock.add(ware, 1);
    }
    after(battle, id, 45, 50)
}

#[test]
fn ailments_take_away_what_they_say_for_as_long_as_they_say() {
    let mut glued = struck_by("glue");
    let stuck = glued.tanks[1].position;
    step(&mut glued, Input { buttons: JUMP, axes: [1, 0, 0, 0] });
    drive(&mut glued, 1, 20);
    assert_eq!(glued.tanks[1].position, stuck);

    let nuke = Aim { angle: 10, power: 10, weapon: named("nuke") };
    let (mut frozen, mut jammed) = (struck_by("frost"), struck_by("jammer"));
    step(&mut frozen, nuke.into());
    step(&mut jammed, nuke.into());
    assert_eq!(
        [frozen.tanks[1].aim(), jammed.tanks[1].aim()],
        [Aim { angle: 135, ..nuke }, Aim { weapon: Weapon::SHELL, ..nuke }]
    );
    assert_eq!(jammed.tanks[1].shield, 0);
    let thawed = [(); 4].map(|()| (pass(&mut frozen), !frozen.tanks[1].suffers(Ailment::Frozen)).1);
    assert_eq!(thawed, [false, false, true, true]);

    let mut marked = struck_by("marker");
    let (before, top) = (marked.tanks[1].health, marked.tanks[1].position - Vec2::Y * 16.0);
    drop_on(&mut marked, Weapon::SHELL, top);
    assert_eq!(before - marked.tanks[1].health, 30);

    let mut corroded = struck_by("acid");
    let before = corroded.tanks[1].health;
    for _ in 0..9 {
        shoot(&mut corroded, named("sniper"), 100, 100);
    }
    assert_eq!(before - corroded.tanks[1].health, 3 * 5);
}

#[test]
fn a_leech_and_a_pickpocket_take_for_their_gunner() {
    let robbed = struck_by("pickpocket");
    assert_eq!([0, 1].map(|seat| robbed.tanks[seat].stock[named("nuke")]), [1, 0]);
    let mut battle = range(&[SPOT]);
    battle.tanks[0].health = 50;
    let taken = damage_of("leech");
    assert_eq!(after(battle, "leech", 45, 50).scores(), [50 + taken, 100 - taken]);
}

#[test]
fn devices_act_after_each_round_for_as_many_as_they_last() {
    let history = |mut battle: Battle, seat: usize| {
        let mut healths = vec![battle.tanks[seat].health];
        for _ in 0..4 {
            pass(&mut battle);
            healths.push(battle.tanks[seat].health);
        }
        assert!(battle.devices.is_empty());
        healths
    };
    let choking = damage_of("gas");
    assert_eq!(history(lob(&[SPOT], "gas"), 1), [1, 2, 3, 4, 4].map(|rounds| 100 - rounds * choking));
    let bombed = history(lob(&[SPOT + 40], "time_bomb"), 1);
    assert!(bombed[0] == 100 && bombed[1] < 70 && bombed[4] == bombed[1], "{bombed:?}");
    let mut hurt = range(&[1200]);
    hurt.tanks[0].health = 10;
    assert_eq!(history(after(hurt, "medic", 80, 20), 0), [22, 34, 46, 46, 46]);
    let mut guarded = lob(&[1000], "sentry");
    let shots: usize = (0..5).map(|_| blasts(&pass(&mut guarded)).len()).sum();
    assert!(shots == 3 && losses(&guarded)[0] > 0);
}

#[test]
fn a_mine_waits_for_a_tank_and_a_blast_sets_it_off() {
    let mut mined = after(range(&[1200]), "mines", 60, 32);
    assert_eq!((mined.devices.len(), mined.scores()), (4, vec![100, 100]));
    let (mut blasted, place) = (mined.clone(), mined.devices[0].position);
    drive(&mut mined, 1, 200);
    assert!(mined.tanks[0].health < 100 && mined.devices.len() < 4);
    drop_on(&mut blasted, Weapon::SHELL, place);
    assert!(blasts(&pass(&mut blasted)).iter().any(|at| (at.x - place.x).abs() < 1.0));
}

#[test]
fn a_magnet_bends_a_shot_and_a_force_field_stops_only_those_of_foes() {
    let spot = |battle: &mut Battle| blasts(&shoot(battle, Weapon::SHELL, 45, 56))[0].x;
    assert!(spot(&mut lob(&[20], "magnet")) < spot(&mut range(&[20])) - 15.0);
    let mut battle = after(begin(&crowd(&[240, SPOT])), "force_field", 80, 15);
    let center = battle.devices[0].position;
    assert!((blasts(&shoot(&mut battle, Weapon::SHELL, 135, 50))[0].distance(center) - 84.0).abs() < 0.1);
    assert_eq!(after(battle, "shell", 45, 50).scores(), [100, 80]);
}

fn equipped(seat: usize, item: Item) -> Battle {
    let mut battle = on_turn(&begin(&crowd(&[240, SPOT])), seat);
    battle.tanks[seat].health = 60;
    battle.tanks[seat].stock.add(item, 2);
    step(&mut battle, using(Aim { angle: 45, power: 50, weapon: Weapon::SHELL }.into(), item));
    assert!(battle.awaits(seat) && battle.tanks[seat].stock[item] == 1);
    battle
}

#[test]
fn items_do_what_they_say_and_do_not_end_the_turn() {
    let hit = |battle: &Battle| after(on_turn(battle, 0), "shell", 45, 50);
    let shielded = hit(&equipped(1, Item::Shield));
    assert_eq!((shielded.tanks[1].health, shielded.tanks[1].shield), (60, 10));
    let deflected = hit(&equipped(1, Item::Deflector));
    assert_eq!((deflected.tanks[1].health, deflected.tanks[1].deflector), (60, 0));
    assert_eq!((equipped(0, Item::Repair).tanks[0].health, equipped(0, Item::Fuel).tanks[0].fuel / 2), (85, 250));
    let boosted = hit(&equipped(0, Item::Booster));
    assert_eq!((boosted.tanks[1].health, boosted.tanks[0].boost), (70, 0));
    let mut traced = equipped(0, Item::Tracer);
    let events: Vec<Event> = (0..80).flat_map(|_| step(&mut traced, Input::default())).collect();
    assert!(
        matches!(events[..], [Event::Popped { x: 650.0..676.0, .. }])
            && traced.awaits(0)
            && traced.scores() == [60, 100]
    );
}

#[test]
fn an_item_that_would_do_nothing_is_kept() {
    let mut battle = equipped(0, Item::Shield);
    assert_eq!(step(&mut battle, using(Input::default(), Item::Shield)), [Event::Refused { seat: 1 }]);
    assert_eq!(battle.tanks[0].stock[Item::Shield], 1);
}
