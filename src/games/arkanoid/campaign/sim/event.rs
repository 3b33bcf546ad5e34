//! What a tick of the campaign reports.

use glam::Vec2;
use serde::Serialize;

use super::brick::Brick;
use super::capsule::Capsule;
use crate::games::arkanoid::common::sim::Hit;

/// The skipped fields are for the view; the rest are printed, and so are promised to scripts. All count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Launch,
    PaddleHit {
        #[serde(skip)]
        hit: Hit,
    },
    /// A ball has bounced off something that it did not harm.
    WallHit {
        #[serde(skip)]
        hit: Hit,
    },
    BrickHit {
        #[serde(skip)]
        hit: Hit,
    },
    BrickDamaged {
        #[serde(skip)]
        cell: usize,
    },
    BrickDestroyed {
        points: u32,
        #[serde(skip)]
        cell: usize,
        #[serde(skip)]
        brick: Brick,
    },
    BrickGrown {
        #[serde(skip)]
        cell: usize,
    },
    Explosion {
        #[serde(skip)]
        cell: usize,
    },
    Capsule {
        kind: Capsule,
    },
    Shot,
    /// A trapped ball has been brought back to the paddle.
    BallReturned {
        #[serde(skip)]
        from: Vec2,
    },
    BallLost {
        in_play: u32,
        #[serde(skip)]
        x: f32,
    },
    LevelCleared {
        level: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        stars: Option<u8>,
    },
    LevelSkipped {
        level: usize,
    },
    LevelStarted {
        level: usize,
    },
    Pulse {
        seat: usize,
    },
    /// So few bricks are left that Pulse has become the lance.
    Finisher,
    Lance {
        seat: usize,
    },
    Dazed {
        seat: usize,
    },
    Bumped {
        #[serde(skip)]
        hit: Hit,
    },
    Switched {
        door: usize,
        #[serde(skip)]
        hit: Hit,
    },
    Warped {
        #[serde(skip)]
        ball: u32,
        #[serde(skip)]
        ends: [Vec2; 2],
    },
    StoneLoosed {
        #[serde(skip)]
        place: Vec2,
    },
    Shattered {
        #[serde(skip)]
        place: Vec2,
    },
    DroneHatched {
        #[serde(skip)]
        place: Vec2,
    },
    DroneKnocked {
        #[serde(skip)]
        place: Vec2,
    },
    DroneBurst {
        #[serde(skip)]
        place: Vec2,
    },
    BossWarning,
    BossAttack,
    BossBlocked {
        #[serde(skip)]
        hit: Hit,
    },
    BossHit {
        health: u32,
    },
    BossPhase {
        phase: u32,
    },
    HammerRaised,
    Hammered {
        cost: u32,
        #[serde(skip)]
        cell: usize,
    },
}

impl crate::sim::Event for Event {
    fn seat(&self) -> Option<usize> {
        match *self {
            Self::Pulse { seat } | Self::Lance { seat } | Self::Dazed { seat } => Some(seat),
            _ => None,
        }
    }
}
