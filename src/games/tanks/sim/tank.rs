//! One tank: how it stands, drives and falls, and where its barrel points.
//!
//! Against the ground a tank is a disc, which rides over the mask's steps and fits through caves. Shells and blasts meet
//! its hull, a rounded box that tilts with it.

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2, ivec2, vec2};

use super::design::Ailment;
use super::level::{Point, place};
use super::orders::Aim;
use super::terrain::{Area, Brush, SIZE, Terrain};
use super::weapons::{Stock, Ware, Weapon};
use crate::sim::{Body, BodyId, MAX_SEATS};

pub type Tanks = ArrayVec<Tank, MAX_SEATS>;

pub const RADIUS: i32 = 12;
pub const HULL: Vec2 = vec2(20.0, 13.0);
/// From the turret's pivot to the muzzle.
pub const BARREL: f32 = 24.0;
/// From the tank's centre up to that pivot.
pub const PIVOT: f32 = 6.0;
/// A tank tilts to the line through the ground this far to each side of its centre.
const STANCE: i32 = 8;
/// How far below its centre that ground may be.
const STANCE_REACH: i32 = 44;
/// The most that it rises for a unit driven, which is a slope of 63°. It slides off anything steeper.
const CLIMB: i32 = 2;
/// Half the width of the disc in each row of cells, from its middle outward.
const ROWS: [i32; RADIUS as usize] = [12, 12, 12, 11, 11, 11, 10, 9, 8, 7, 6, 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tank {
    /// Its centre, which is on whole units while it stands.
    pub position: Vec2,
    pub previous: Vec2,
    /// Its velocity, unless it is standing.
    pub flight: Option<Vec2>,
    /// The unit vector from its left side to its right.
    pub tilt: Vec2,
    pub health: u32,
    /// In half units, each of which drives it one unit.
    pub fuel: u32,
    /// In degrees, anticlockwise from the right.
    pub angle: i16,
    /// From 1 to 100.
    pub power: i16,
    pub weapon: Weapon,
    /// The plain shell is not counted.
    pub stock: Stock,
    /// The weapon that never runs out.
    pub staple: Weapon,
    /// The damage that its shield will still take, and the rounds that its deflector will still turn back.
    pub shield: u32,
    pub deflector: u32,
    /// How much more its next shot does, in a hundred.
    pub boost: u32,
    /// For how many more of its turns it has each ailment.
    pub ailments: [u8; Ailment::ALL.len()],
    /// Whether it has gone under, or over an open edge.
    pub is_lost: bool,
    /// Whether one is open above it.
    pub has_parachute: bool,
    /// The foe that hurt it last.
    pub attacker: Option<u8>,
    pub(super) has_jumped: bool,
    /// The y that a fall is measured from.
    pub(super) peak: f32,
    /// The seat that last pushed or undermined it in this turn, and the one whose acid is on it.
    pub(super) blame: Option<u8>,
    pub(super) poisoner: Option<u8>,
}

/// The unit vector at `degrees`, exact at right angles and exactly mirrored from left to right.
pub fn heading(degrees: i16) -> Vec2 {
    let degrees = degrees.rem_euclid(360);
    let upper = degrees.min(360 - degrees);
    let sine = |degrees: i16| libm::sinf(f32::from(degrees).to_radians());
    vec2(sine(90 - upper), sine(upper.min(180 - upper)) * if degrees < 180 { -1.0 } else { 1.0 })
}

/// Whether a tank at `center` is clear of the ground and the walls.
pub fn fits(terrain: &Terrain, center: IVec2) -> bool {
    let row_is_clear = |y: i32, half: i32| terrain.is_clear(center.x - half..center.x + half, y);
    let mut rows = (0..RADIUS).zip(ROWS).rev();
    (HULL.x as i32..=SIZE.x - HULL.x as i32).contains(&center.x)
        && (terrain.is_open_air(Area { min: center - RADIUS, max: center + RADIUS })
            || rows.all(|(n, half)| row_is_clear(center.y + n, half) && row_is_clear(center.y - 1 - n, half)))
}

/// The nearest place within `reach` of `center` where a tank fits, preferring those above.
pub fn room_near(terrain: &Terrain, center: Vec2, reach: i32) -> Option<IVec2> {
    let center = center.round().as_ivec2();
    let ways = [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 1)].map(IVec2::from);
    (0..=reach).step_by(2).flat_map(|far| ways.map(|way| center + way * far)).find(|&place| fits(terrain, place))
}

impl Tank {
    /// Lands a tank at each start, first making room for it if there is none to stand and shoot in.
    pub fn deploy(terrain: &mut Terrain, starts: &[Point]) -> Tanks {
        let mut places: Vec<Vec2> = Vec::new();
        for &start in starts {
            let mut wanted = place(start).clamp(HULL, SIZE.as_vec2() - HULL);
            let landing = |start: Vec2| Self::land(&mut terrain.clone(), start).position;
            let is_taken = |other: Vec2, wanted: Vec2| {
                (other.x - wanted.x).abs() < 2.0 * HULL.x && landing(other).distance(landing(wanted)) < 2.0 * HULL.x
            };
            if let Some(first) = places.iter().find(|&&other| is_taken(other, wanted)) {
                let step = if first.x < 640.0 { 90.0 } else { -90.0 };
                let beside =
                    (1..=14).map(|n| wanted.with_x((first.x + step * n as f32 - 20.0).rem_euclid(1240.0) + 20.0));
                let mut beside = [wanted.with_x(first.x + step)].into_iter().chain(beside.skip(1));
                wanted = beside.find(|&free| !places.iter().any(|&other| is_taken(other, free))).unwrap_or(wanted);
            }
            places.push(wanted);
        }
        let mut tanks: Tanks = places.into_iter().map(|start| Self::land(terrain, start)).collect();
        // Making room for a later one may have undermined an earlier.
        for index in 0..tanks.len() - 1 {
            tanks[index] = Self::land(terrain, tanks[index].position);
        }
        // Each faces the side that has more of the others.
        let lefts: Vec<f32> = tanks.iter().map(|tank| tank.position.x).collect();
        for (index, tank) in tanks.iter_mut().enumerate() {
            let to_left = (0..lefts.len()).filter(|&other| (lefts[other], other) < (lefts[index], index)).count();
            if 2 * to_left >= lefts.len() {
                tank.angle = 135;
            }
        }
        tanks
    }

    fn land(terrain: &mut Terrain, start: Vec2) -> Self {
        let (mut center, mut chambers) = (start.as_ivec2(), 0);
        let mut tank = Self {
            position: start,
            previous: start,
            flight: None,
            tilt: Vec2::X,
            health: 0,
            fuel: 0,
            angle: 45,
            power: 60,
            weapon: Weapon::SHELL,
            staple: Weapon::SHELL,
            stock: Stock::EMPTY,
            shield: 0,
            deflector: 0,
            boost: 0,
            ailments: [0; _],
            is_lost: false,
            has_parachute: false,
            attacker: None,
            has_jumped: false,
            peak: 0.0,
            blame: None,
            poisoner: None,
        };
        loop {
            // A start a little way into a hill means the top of it.
            if let Some(free) =
                (0..=48).map(|up| center - IVec2::Y * up).find(|&place| place.y >= RADIUS && fits(terrain, place))
            {
                tank.position = free.as_vec2();
                tank.flight = Some(Vec2::ZERO);
                while tank.flight.is_some() {
                    tank.fall(terrain, 2.0);
                }
                center = tank.position.as_ivec2();
                let clear = |angle: &i16| {
                    terrain.trace(tank.pivot(), tank.pivot() + heading(*angle) * (BARREL + 6.0)).is_none()
                };
                if [30, 60, 90, 120, 150].into_iter().filter(clear).count() >= 3 || chambers == 2 {
                    return Self { previous: tank.position, peak: tank.position.y, ..tank };
                }
            }
            let middle = center.as_vec2() + vec2(0.0, RADIUS as f32 - 35.0);
            terrain.carve(Brush {
                from: middle - Vec2::X * 24.0,
                to: middle + Vec2::X * 24.0,
                radius: 36.0,
                quality: 1,
            });
            chambers += 1;
        }
    }

    pub fn has(&self, weapon: Weapon) -> bool {
        weapon == self.staple || self.stock[weapon] > 0
    }

    pub fn can_fire(&self, weapon: Weapon) -> bool {
        weapon == self.staple || (self.has(weapon) && !self.suffers(Ailment::Jammed))
    }

    /// Its staple, and then the others that it has, in the order of their numbers.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> + Clone {
        let stocked = self.stock.wares().filter_map(|ware| match ware {
            Ware::Weapon(weapon) if weapon != self.staple => Some(weapon),
            _ => None,
        });
        [self.staple].into_iter().chain(stocked)
    }

    pub fn aim(&self) -> Aim {
        Aim { angle: self.angle, power: self.power, weapon: self.weapon }
    }

    pub fn suffers(&self, ailment: Ailment) -> bool {
        self.ailments[ailment as usize] > 0
    }

    /// Counts one of its turns against each ailment but acid, which is counted as it bites.
    pub(super) fn recover(&mut self) {
        for ailment in Ailment::ALL.into_iter().filter(|&ailment| ailment != Ailment::Corroded) {
            self.ailments[ailment as usize] = self.ailments[ailment as usize].saturating_sub(1);
        }
    }

    pub fn pivot(&self) -> Vec2 {
        self.position - self.tilt.perp() * PIVOT
    }

    pub fn body(&self, seat: usize) -> Body {
        Body { axis: self.tilt, corner: 8.0, ..Body::block(BodyId(seat as u32), self.position, HULL) }
    }

    /// Adds to its velocity. With nothing to add, this makes it look again for the ground under it.
    pub fn shove(&mut self, velocity: Vec2) {
        if !self.is_lost {
            self.flight = Some(self.flight.unwrap_or_default() + velocity);
        }
    }

    /// Moves it one unit to the left or right, following the ground. Returns whether it could.
    pub fn drive(&mut self, terrain: &Terrain, direction: i32) -> bool {
        let ahead = self.position.round().as_ivec2() + IVec2::X * direction;
        let most = if self.flight.is_some() { 0 } else { CLIMB };
        let Some(up) = (0..=most).find(|&up| fits(terrain, ahead - IVec2::Y * up)) else { return false };
        self.position += ivec2(direction, -up).as_vec2();
        if self.flight.is_none() {
            let down = (1..=CLIMB + 1).take_while(|&down| fits(terrain, ahead + IVec2::Y * (down - up))).count();
            self.position.y += down as f32;
            self.shove(Vec2::ZERO);
        }
        true
    }

    /// Moves it through one tick of flight, if it is not standing. Returns its speed downward if it lands.
    pub fn fall(&mut self, terrain: &Terrain, gravity: f32) -> Option<f32> {
        let mut velocity = self.flight? + Vec2::Y * gravity;
        let free = |place: Vec2| fits(terrain, place.round().as_ivec2());
        let steps = velocity.abs().max_element().ceil().max(1.0);
        for _ in 0..steps as u32 {
            let step = velocity / steps;
            if free(self.position + Vec2::X * step.x) {
                self.position.x += step.x;
            } else {
                velocity.x = 0.0;
            }
            if velocity.y > 0.0 && !free(self.position + Vec2::Y) {
                let mut slips = [-1.0, 1.0].into_iter().map(|side| self.position + vec2(side, CLIMB as f32 + 2.0));
                let Some(lower) = slips.find(|&place| free(place) && free(place - Vec2::Y * 2.0)) else {
                    self.stand(terrain);
                    return Some(velocity.y);
                };
                self.position = lower - Vec2::Y;
                break;
            } else if free(self.position + Vec2::Y * step.y) {
                self.position.y += step.y;
            } else {
                velocity.y = 0.0;
            }
        }
        self.flight = Some(velocity);
        None
    }

    fn stand(&mut self, terrain: &Terrain) {
        self.position = self.position.round();
        self.flight = None;
        // The ground on a line between two columns of cells is the mean of the two.
        let ground = |side: i32| {
            let drops = [-1, 0].map(|column| {
                terrain.drop_from(self.position.as_ivec2() + IVec2::X * (side * STANCE + column), STANCE_REACH)
            });
            drops.map(|drop| drop.unwrap_or(RADIUS)).iter().sum::<i32>() as f32 / 2.0
        };
        self.tilt = vec2(2.0 * STANCE as f32, ground(1) - ground(-1)).normalize();
    }
}
