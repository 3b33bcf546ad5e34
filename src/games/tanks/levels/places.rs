//! Where the tanks of a match start. A replay holds the places that were chosen, so this can change freely.

use glam::{IVec2, Vec2};

use super::library::BUILT_IN;
use super::survey::{self, Spot};
use crate::game::StartError;
use crate::games::tanks::sim::Tank;
use crate::games::tanks::sim::level::{Floor, Level, Point, place};
use crate::games::tanks::sim::terrain::{SIZE, Terrain};
use crate::text::phrase;

/// The least distance between two places that are worked out.
const APART: i32 = 70;
/// The least height of a tank's centre above a liquid.
const CLEARANCE: f32 = 20.0;
/// The room between a wall and the nearest tank, as a share of that between two tanks.
const END_SHARE: f32 = 0.4;

/// Whether a tank whose centre is at `y` is safely above the `floor`.
pub fn is_dry(y: f32, floor: Floor) -> bool {
    floor.is_solid() || y <= floor.surface() - CLEARANCE
}

/// The level with one start for each of `seats`, and with the floor in force: its own, if `floor` is solid.
pub fn for_match(level: Level, seats: usize, floor: Floor) -> Result<Level, StartError> {
    let floor = if floor.is_solid() { level.floor } else { floor };
    let own = own_starts(&level, seats);
    if let Some(starts) = own.clone().filter(|_| floor.is_solid()) {
        return Ok(Level { starts, floor, ..level });
    }
    let terrain = level.terrain();
    let lands_dry = |starts: &Vec<Point>| {
        Tank::deploy(&mut terrain.clone(), starts).iter().all(|tank| is_dry(tank.position.y, floor))
    };
    if let Some(starts) = own.filter(lands_dry).or_else(|| fair(&terrain, seats, floor).filter(lands_dry)) {
        return Ok(Level { starts, floor, ..level });
    }
    let name = &level.name;
    let would_fit_on_solid =
        level.floor.is_solid() && (level.starts.len() >= seats || fair(&terrain, seats, Floor::Solid).is_some());
    Err(StartError::refused(match (would_fit_on_solid, seats) {
        (true, 2) => phrase!("level-no-room.flooded-for-two", name = name),
        (true, _) => phrase!("level-no-room.flooded", name = name, count = seats),
        (false, 2) => phrase!("level-no-room.for-two", name = name),
        (false, _) => phrase!("level-no-room.cramped", name = name, count = seats),
    }))
}

/// The level's first starts, if it has enough. Those of a built-in level come in mirrored pairs, which an odd number
/// would fill lopsidedly, so that takes the ones that are spread best.
fn own_starts(level: &Level, seats: usize) -> Option<Vec<Point>> {
    let first = level.starts.get(..seats)?.to_vec();
    if seats.is_multiple_of(2) || !BUILT_IN.iter().any(|built_in| built_in.level == *level) {
        return Some(first);
    }
    let mut spots: Vec<Spot> =
        level.starts.iter().map(|&start| Spot { center: place(start).as_ivec2(), drawback: 0.0 }).collect();
    spots.sort_by_key(|spot| spot.center.x);
    Some(in_a_row(&spots, seats).map_or(first, seated))
}

/// Places for `seats` tanks on any ground, if it has room for them.
pub(super) fn fair(terrain: &Terrain, seats: usize, floor: Floor) -> Option<Vec<Point>> {
    let spots = survey::spots(terrain, floor);
    in_a_row(&spots, seats).or_else(|| packed(&spots, seats)).map(seated)
}

/// The `count` spots, from left to right, that best combine even gaps with few drawbacks.
fn in_a_row(spots: &[Spot], count: usize) -> Option<Vec<IVec2>> {
    /// The best row so far that ends at some spot.
    #[derive(Clone)]
    struct Row {
        cost: f32,
        places: Vec<IVec2>,
    }
    let gap = SIZE.x as f32 / (count as f32 - 1.0 + 2.0 * END_SHARE);
    let misfit = |found: i32, wanted: f32| (found as f32 - wanted) * (found as f32 - wanted);
    let first = |spot: &Spot| {
        let cost = misfit(spot.center.x, gap * END_SHARE) + spot.drawback * spot.drawback;
        Row { cost, places: vec![spot.center] }
    };
    let end = |row: &Row| row.places[row.places.len() - 1].x;
    let mut rows: Vec<Row> = spots.iter().map(first).collect();
    for _ in 1..count {
        let lengthened = |spot: &Spot| {
            let before = rows.iter().take_while(|row| end(row) + APART <= spot.center.x);
            let costs = before.map(|row| (row.cost + misfit(spot.center.x - end(row), gap), row));
            let (cost, row) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
            let places = [&row.places[..], &[spot.center]].concat();
            Some(Row { cost: cost + spot.drawback * spot.drawback, places })
        };
        rows = spots.iter().filter_map(lengthened).collect();
    }
    let whole_cost = |row: &Row| row.cost + misfit(SIZE.x - end(row), gap * END_SHARE);
    rows.into_iter().min_by(|a, b| whole_cost(a).total_cmp(&whole_cost(b))).map(|row| row.places)
}

/// For ground that is too narrow for a row: spots that may lie one above another.
fn packed(spots: &[Spot], count: usize) -> Option<Vec<IVec2>> {
    let mut places: Vec<IVec2> = Vec::new();
    for spot in spots {
        if places.iter().all(|place| place.distance_squared(spot.center) >= APART * APART) {
            places.push(spot.center);
        }
    }
    let last = places.len().checked_sub(1).filter(|&last| last + 1 >= count)?;
    Some((0..count).map(|n| places[n * last / (count - 1).max(1)]).collect())
}

/// Deals out a row from its ends inward, so that the odd players are on the left and the even ones on the right.
fn seated(row: Vec<IVec2>) -> Vec<Point> {
    let index = |seat: usize| if seat.is_multiple_of(2) { seat / 2 } else { row.len() - 1 - seat / 2 };
    (0..row.len()).map(|seat| row[index(seat)].as_u16vec2().into()).collect()
}

/// A start well away from the tanks at `taken`: on the ground if that has room, and otherwise halfway up the field.
pub fn another_start(terrain: &Terrain, floor: Floor, taken: &[Vec2]) -> Point {
    let room = |spot: &Spot| taken.iter().map(|tank| tank.distance(spot.center.as_vec2())).fold(f32::MAX, f32::min);
    let worth = |spot: &Spot| room(spot) - spot.drawback;
    let best = |spots: Vec<Spot>| spots.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
    let mut on_ground = survey::spots(terrain, floor);
    on_ground.retain(|spot| room(spot) >= APART as f32);
    let halfway_up = (2..31).map(|n| Spot { center: IVec2::new(n * SIZE.x / 32, 300), drawback: 0.0 });
    let spot = best(on_ground).or_else(|| best(halfway_up.collect())).expect("there are spots halfway up");
    spot.center.as_u16vec2().into()
}
