//! What a level can have besides bricks, as its file gives it.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::figures::{Figure, Figured, Figures, X, Y, list};

pub const MAX_PARTS: usize = 16;
pub const DOORS: usize = 3;
pub const PORTAL_RADIUS: f32 = 24.0;
pub const SWITCH_RADIUS: f32 = 22.0;
pub const NEST_RADIUS: f32 = 22.0;
pub const BOSS_RADIUS: f32 = 46.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breed {
    /// Only a ball that a bumper has sparked hurts it.
    Thistle,
    /// It is hurt only while a door is open. Each hit shuts the doors, and wakes the next switch.
    Keeper,
    /// Only its back can be hurt.
    Warden,
    /// Each hit throws the ball out through its portal, whose mouth then moves.
    Mirage,
    /// Only falling stones hurt it.
    Golem,
    /// Only her own drones hurt her, when they are knocked into her.
    Queen,
}

impl Breed {
    pub const ALL: [Self; 6] = [Self::Thistle, Self::Keeper, Self::Warden, Self::Mirage, Self::Golem, Self::Queen];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// It kicks a ball away, and sparks it.
    Bumper { x: f32, y: f32, radius: f32 },
    /// It opens the doors of its number for some `seconds`, or with 0 for good.
    Switch { x: f32, y: f32, door: f32, seconds: f32 },
    /// It turns a ball toward its middle by up to `pull` degrees a tick, or away if that is negative.
    Well { x: f32, y: f32, radius: f32, pull: f32 },
    /// A ball that goes into either end leaves the other on the same heading.
    Portal { x: f32, y: f32, to_x: f32, to_y: f32 },
    /// It lets out a drone once in `seconds`.
    Nest { x: f32, y: f32, seconds: f32 },
    /// Each of its phases takes `hits`. It sways `dx` to each side, with the rotors and rings that share its middle.
    Boss { breed: Breed, x: f32, y: f32, hits: f32, dx: f32 },
}

impl Part {
    /// One of each kind, as the editor places it.
    pub fn samples() -> impl Iterator<Item = Self> {
        let Vec2 { x, y } = vec2(480.0, 240.0);
        let machines = [
            Self::Bumper { x, y, radius: 30.0 },
            Self::Switch { x, y, door: 1.0, seconds: 0.0 },
            Self::Well { x, y, radius: 140.0, pull: 2.0 },
            Self::Portal { x, y, to_x: x, to_y: y - 150.0 },
            Self::Nest { x, y, seconds: 6.0 },
        ];
        machines.into_iter().chain(Breed::ALL.map(|breed| Self::Boss { breed, x, y, hits: 2.0, dx: 0.0 }))
    }

    pub fn place(self) -> Vec2 {
        let (Self::Bumper { x, y, .. }
        | Self::Switch { x, y, .. }
        | Self::Well { x, y, .. }
        | Self::Portal { x, y, .. }
        | Self::Nest { x, y, .. }
        | Self::Boss { x, y, .. }) = self;
        vec2(x, y)
    }

    /// Both ends, if it is a portal.
    pub fn ends(self) -> Option<[Vec2; 2]> {
        if let Self::Portal { x, y, to_x, to_y } = self { Some([vec2(x, y), vec2(to_x, to_y)]) } else { None }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss { .. })
    }
}

impl Figured for Part {
    fn keyword(self) -> &'static str {
        match self {
            Self::Bumper { .. } => "bumper",
            Self::Switch { .. } => "switch",
            Self::Well { .. } => "well",
            Self::Portal { .. } => "portal",
            Self::Nest { .. } => "nest",
            Self::Boss { breed: Breed::Thistle, .. } => "thistle",
            Self::Boss { breed: Breed::Keeper, .. } => "keeper",
            Self::Boss { breed: Breed::Warden, .. } => "warden",
            Self::Boss { breed: Breed::Mirage, .. } => "mirage",
            Self::Boss { breed: Breed::Golem, .. } => "golem",
            Self::Boss { breed: Breed::Queen, .. } => "queen",
        }
    }

    fn figures(&mut self) -> Figures<'_> {
        match self {
            Self::Bumper { x, y, radius } => {
                list([(X, x), (Y, y), (Figure::new("radius", 15.0, 60.0, 5.0).or(30.0), radius)])
            }
            Self::Switch { x, y, door, seconds } => list([
                (X, x),
                (Y, y),
                (Figure::new("door", 1.0, DOORS as f32, 1.0).or(1.0), door),
                (Figure::new("seconds", 0.0, 60.0, 1.0).or(0.0), seconds),
            ]),
            Self::Well { x, y, radius, pull } => list([
                (X, x),
                (Y, y),
                (Figure::new("radius", 60.0, 300.0, 10.0), radius),
                (Figure::new("pull", -5.0, 5.0, 0.5).or(2.0), pull),
            ]),
            Self::Portal { x, y, to_x, to_y } => {
                list([(X, x), (Y, y), (Figure { key: "to_x", ..X }, to_x), (Figure { key: "to_y", ..Y }, to_y)])
            }
            Self::Nest { x, y, seconds } => list([(X, x), (Y, y), (Figure::new("seconds", 2.0, 60.0, 1.0), seconds)]),
            Self::Boss { x, y, hits, dx, .. } => list([
                (X, x),
                (Y, y),
                (Figure::new("hits", 1.0, 9.0, 1.0), hits),
                (Figure::new("dx", 0.0, 300.0, 10.0).or(0.0), dx),
            ]),
        }
    }
}
