//! Finds the spots of a ground where a tank can start, and how good each is.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::places::is_dry;
use crate::games::tanks::sim::level::Floor;
use crate::games::tanks::sim::tank::fits;
use crate::games::tanks::sim::terrain::{SIZE, Terrain};

/// The ground is sounded in columns this far apart, and no nearer to a wall than this.
const STEP: usize = 8;
const MARGIN: i32 = 32;
/// How far a tank's centre may be above the ground under it: on the level, and on the steepest slope that will do.
const RIDE: std::ops::RangeInclusive<i32> = 12..=17;
/// No tank starts so high that the clock or its own name would hide it.
const TOP: i32 = 60;
/// Half the length of a tank's tracks, and of the ground that it needs to drive a little.
const TRACKS: i32 = 14;
const ELBOW_ROOM: i32 = 32;
/// The ways in which a gun is tried, and how far three of them must be clear.
const AIMS: [Vec2; 5] = [vec2(-0.87, -0.5), vec2(-0.5, -0.87), vec2(0.0, -1.0), vec2(0.5, -0.87), vec2(0.87, -0.5)];
const MUZZLE_ROOM: f32 = 48.0;
/// A shot that is clear for this far is taken to be in the open.
const OPEN: f32 = 150.0;

/// What each drawback is worth, in units out of place.
const ROOF: f32 = 90.0;
const BLOCKED_AIM: f32 = 16.0;
const FULL_SLOPE: f32 = 90.0;
const BRINK: f32 = 30.0;
/// Below this height over a liquid, each unit lower is worth one out of place.
const FREEBOARD: f32 = 70.0;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// The centre of a tank that stands there.
    pub center: IVec2,
    /// How far it is worth going to have a perfect spot instead.
    pub drawback: f32,
}

/// Every spot that is clear of the `floor`, from left to right.
pub fn spots(terrain: &Terrain, floor: Floor) -> Vec<Spot> {
    let mut spots = Vec::new();
    for x in (MARGIN..=SIZE.x - MARGIN).step_by(STEP) {
        let mut was_solid = true;
        for cell in (TOP..=SIZE.y).map(|y| ivec2(x, y)) {
            let is_solid = terrain.is_solid(cell);
            if is_solid && !was_solid {
                spots.extend(spot_on(cell, terrain, floor));
            }
            was_solid = is_solid;
        }
    }
    spots
}

fn spot_on(ground: IVec2, terrain: &Terrain, floor: Floor) -> Option<Spot> {
    let center = RIDE.map(|up| ground - IVec2::Y * up).find(|&center| fits(terrain, center))?;
    // How much lower the ground is to one side, unless that is steeper than 45°.
    let fall = |side: i32| {
        let drop = terrain.drop_from(ground + ivec2(side, -side.abs()), 2 * side.abs())?;
        (drop > 0).then_some(drop - side.abs())
    };
    let slope = fall(-TRACKS)?.abs().max(fall(TRACKS)?.abs()) as f32 / TRACKS as f32;
    let place = center.as_vec2();
    let clear_aims =
        |reach: f32| AIMS.iter().filter(|&&aim| terrain.trace(place, place + aim * reach).is_none()).count();
    if !is_dry(place.y, floor) || clear_aims(MUZZLE_ROOM) < 3 {
        return None;
    }
    let mut drawback = slope * FULL_SLOPE + (AIMS.len() - clear_aims(OPEN)) as f32 * BLOCKED_AIM;
    if terrain.trace(place, place.with_y(0.0)).is_some() {
        drawback += ROOF;
    }
    if fall(-ELBOW_ROOM).is_none() || fall(ELBOW_ROOM).is_none() {
        drawback += BRINK;
    }
    if !floor.is_solid() {
        drawback += (place.y + FREEBOARD - floor.surface()).max(0.0);
    }
    Some(Spot { center, drawback })
}
