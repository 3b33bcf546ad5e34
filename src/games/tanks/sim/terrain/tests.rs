//! The ground: its shape, its brushes and its pieces.

use glam::vec2;

use super::*;

fn solid() -> Terrain {
    Terrain::under(&[640])
}

fn air(terrain: &Terrain) -> Vec<IVec2> {
    Area::FIELD.cells().filter(|&cell| !terrain.is_solid(cell)).collect()
}

#[test]
fn ground_passes_through_its_heights_and_walls_enclose_it() {
    let terrain = Terrain::under(&[100, 300, 100]);
    assert_eq!([0, 640, 1279].map(|x| terrain.drop_from(ivec2(x, 0), 640)), [Some(540), Some(340), Some(540)]);
    let cells = [(-1, 0), (1280, 0), (5, 640), (5, CEILING - 1), (5, CEILING)];
    assert_eq!(cells.map(|cell| Terrain::under(&[0]).is_solid(cell.into())), [true, true, true, true, false]);
}

#[test]
fn a_blast_takes_exactly_the_whole_pieces_whose_middles_it_covers() {
    for quality in QUALITIES {
        let (mut terrain, center, side) = (solid(), vec2(300.0, 200.0), quality as i32);
        terrain.carve(Brush::disc(center, 50.0, quality));
        let taken = |cell: &IVec2| ((*cell / side * side).as_vec2() + side as f32 / 2.0).distance(center) < 50.0;
        assert!(air(&terrain) == Area::FIELD.cells().filter(taken).collect::<Vec<_>>(), "quality {quality}");
    }
}

#[test]
fn a_copy_shares_every_tile_but_those_that_change() {
    let (before, mut after) = (solid(), solid());
    after.clone_from(&before);
    after.carve(Brush::disc(vec2(96.0, 96.0), 10.0, 1));
    let changed = before.tiles().iter().zip(after.tiles().iter()).filter(|(a, b)| !Arc::ptr_eq(a, b));
    assert_eq!((changed.count(), air(&before).len()), (1, 0));
}

#[test]
fn a_square_splits_only_where_an_edge_crosses_it() {
    let (before, mut after) = (solid(), solid());
    assert_eq!(after.pieces(&before).len(), 200);
    // One piece of 16 goes from a corner of a tile, which leaves three of 32 and three of 16.
    after.carve(Brush::disc(vec2(72.0, 72.0), 2.0, 16));
    let sides = |side| after.pieces(&before).iter().filter(|piece| piece.1 == side).count();
    assert_eq!([64, 32, 16, 8].map(sides), [199, 3, 3, 0]);
}

#[test]
fn a_trace_stops_at_a_wall_one_cell_thick() {
    let mut terrain = Terrain::under(&[0]);
    for y in 0..640 {
        terrain.put(DEPTH, ivec2(500, y), DEEP);
    }
    let (share, cell) = terrain.trace(vec2(100.0, 10.5), vec2(900.0, 410.5)).unwrap();
    assert!((share - 0.5).abs() < 1e-4 && cell == ivec2(500, 210));
    assert_eq!(terrain.trace(vec2(100.0, 10.5), vec2(499.9, 410.5)), None);
}

#[test]
fn many_cuts_at_once_leave_every_cell_as_they_do_one_by_one() {
    let mut rng = crate::sim::Rng::new(4);
    for count in [1, 2, 7, 40, 300] {
        let mut cuts: Vec<Cut> = Vec::new();
        for _ in 0..count {
            let from = glam::vec2(rng.whole(0, 1280) as f32, rng.whole(0, 640) as f32);
            let to = (from + glam::vec2(rng.between(-200.0, 200.0), rng.between(-200.0, 200.0))).round();
            let brush = Brush { from, to, radius: rng.whole(2, 100) as f32, quality: QUALITIES[rng.below(6) as usize] };
            // Some are made again, and some are undone.
            let old = cuts.get(rng.below(3 * count) as usize);
            cuts.push(Cut { brush: old.map_or(brush, |old| old.brush), adds: rng.below(2) == 0 });
        }
        let mut at_once = Terrain::under(&[100, 500, 300]);
        let mut one_by_one = at_once.clone();
        at_once.cut_all(&cuts);
        for cut in cuts {
            one_by_one.cut(cut);
        }
        assert!(at_once.tiles == one_by_one.tiles && at_once.checksum() == one_by_one.checksum(), "{count} cuts");
    }
}

#[test]
fn a_depth_is_rounded_down_to_sixteenths_and_held_within_the_band() {
    assert_eq!([-900.0, -2.0, -0.01, 0.0, 0.06, 0.0625, 9.99, 900.0].map(encode), [0, 0, 31, 32, 32, 33, 191, 192]);
    for step in -2000..2000 {
        let depth = step as f32 / 128.0;
        for depth in [depth.next_down(), depth, depth.next_up()] {
            assert_eq!(encode(depth), (depth.min(10.0) * 16.0 + 32.0) as u8, "{depth}");
        }
    }
}

#[test]
fn a_cut_leaves_each_cell_at_its_own_distance_from_the_brush() {
    let mut rng = crate::sim::Rng::new(5);
    for quality in QUALITIES {
        for adds in [false, true].repeat(10) {
            let from = vec2(rng.between(0.0, 1280.0), rng.between(0.0, 640.0));
            let to = from + vec2(rng.between(-90.0, 90.0), rng.between(-90.0, 90.0));
            let brush = Brush { from, to, radius: rng.between(2.0, 100.0), quality };
            let before = Terrain::under(&[if adds { 0 } else { 640 }]);
            let mut after = before.clone();
            after.cut(Cut { brush, adds });

            let (gauge, side) = (brush.gauge(), quality as i32);
            for cell in brush.area().cells() {
                let middle = (cell / side * side).as_vec2() + side as f32 / 2.0;
                let exact = gauge(middle.x, middle.y);
                let distance = if quality == 1 { exact } else { BAND.copysign(exact) };
                let old = before.depth(cell);
                let expected = if adds { old.max(encode(-distance)) } else { old.min(encode(distance)) };
                assert_eq!(after.depth(cell), expected, "{cell} under {brush:?}, adding: {adds}");
            }
        }
    }
}
