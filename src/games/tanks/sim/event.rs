//! What a tick of Tanks reports.

use serde::Serialize;

use super::design::Ailment;
use super::weapons::{Item, Ware, Weapon};

/// Seats and battles count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    BattleStarted {
        battle: u32,
    },
    /// `winner` is the first seat of the winning side.
    BattleEnded {
        battle: u32,
        winner: Option<usize>,
    },
    Bought {
        seat: usize,
        item: Ware,
    },
    Sold {
        seat: usize,
        item: Ware,
    },
    /// It has asked for something that it cannot have or do.
    Refused {
        seat: usize,
    },
    Drafted {
        seat: usize,
        weapon: Weapon,
    },
    /// It has left the shop, or settled its aim for a volley.
    Ready {
        seat: usize,
    },
    Turn {
        seat: usize,
        round: u32,
        wind: i32,
    },
    Fired {
        seat: usize,
        weapon: Weapon,
    },
    Used {
        seat: usize,
        item: Item,
    },
    Blast {
        x: f32,
        y: f32,
        radius: f32,
        weapon: Weapon,
    },
    /// A blast that spares the ground.
    Shock {
        x: f32,
        y: f32,
        radius: f32,
        weapon: Weapon,
    },
    /// Lightning, or a beam from the sky.
    Bolt {
        x: f32,
        y: f32,
        to_x: f32,
        to_y: f32,
        weapon: Weapon,
    },
    Quake {
        x: f32,
        y: f32,
        radius: f32,
    },
    Damage {
        seat: usize,
        amount: u32,
        by: Option<usize>,
    },
    /// What its shield has taken.
    Absorbed {
        seat: usize,
        amount: u32,
    },
    Healed {
        seat: usize,
        amount: u32,
    },
    Afflicted {
        seat: usize,
        ailment: Ailment,
    },
    Stole {
        seat: usize,
        weapon: Weapon,
        from: usize,
    },
    Destroyed {
        seat: usize,
        by: Option<usize>,
    },
    /// A tank has gone under, or over an open edge.
    Lost {
        seat: usize,
    },
    TimeUp {
        seat: usize,
    },
    Jumped {
        seat: usize,
    },
    Landed {
        seat: usize,
        speed: f32,
    },
    /// A round has met the ground or a wall, and goes on.
    Touched {
        x: f32,
        y: f32,
    },
    Deflected {
        x: f32,
        y: f32,
    },
    /// A round has ended with no blast.
    Popped {
        x: f32,
        y: f32,
        weapon: Weapon,
    },
    Splashed {
        x: f32,
        y: f32,
    },
    Built {
        x: f32,
        y: f32,
        radius: f32,
        height: f32,
    },
    Planted {
        x: f32,
        y: f32,
        weapon: Weapon,
    },
    /// `y` is where the water is rising to.
    Flooded {
        y: f32,
    },
    Teleported {
        seat: usize,
        x: f32,
        y: f32,
    },
    /// A seat has taken a crate.
    Crate {
        seat: usize,
        item: Ware,
        x: f32,
        y: f32,
    },
}

impl crate::sim::Event for Event {
    fn seat(&self) -> Option<usize> {
        match *self {
            Self::Bought { seat, .. }
            | Self::Sold { seat, .. }
            | Self::Refused { seat }
            | Self::Drafted { seat, .. }
            | Self::Ready { seat }
            | Self::Turn { seat, .. }
            | Self::Fired { seat, .. }
            | Self::Used { seat, .. }
            | Self::Damage { seat, .. }
            | Self::Absorbed { seat, .. }
            | Self::Healed { seat, .. }
            | Self::Afflicted { seat, .. }
            | Self::Stole { seat, .. }
            | Self::Destroyed { seat, .. }
            | Self::Lost { seat }
            | Self::TimeUp { seat }
            | Self::Jumped { seat }
            | Self::Landed { seat, .. }
            | Self::Teleported { seat, .. }
            | Self::Crate { seat, .. } => Some(seat),
            _ => None,
        }
    }
}
