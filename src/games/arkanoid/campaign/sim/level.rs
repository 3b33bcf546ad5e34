//! A level as its file gives it: groups of bricks, written as rows of letters.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::brick::Brick;
use crate::sim::{Aabb, Motion, SetupError, TICK_MS};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
pub const CELL: Vec2 = vec2(60.0, 30.0);
/// Inside the walls, which are one cell thick.
pub const COURT: Aabb = Aabb::new(CELL, vec2(900.0, 720.0));
pub const MAX_GROUPS: usize = 16;
const MAX_RING: usize = 40;
const MAX_DROPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// The grid that fills the top of the court.
    Still,
    /// A grid that turns about its middle, `turn` degrees a second clockwise, from `angle`.
    Rotor { x: f32, y: f32, turn: f32, angle: f32 },
    /// One row, bent into a circle that turns in the same way.
    Ring { x: f32, y: f32, turn: f32, angle: f32, radius: f32 },
    /// A grid that swings `dx` and `dy` to each side of its place, once in `seconds`.
    Slider { x: f32, y: f32, dx: f32, dy: f32, seconds: f32 },
}

impl Form {
    /// Its middle and its x axis after `ticks`.
    pub fn pose(self, ticks: u32) -> (Vec2, Vec2) {
        let time = f64::from(ticks) * f64::from(TICK_MS) / 1000.0;
        match self {
            Self::Still => (COURT.min + CELL * vec2(COLUMNS as f32, ROWS as f32) / 2.0, Vec2::X),
            Self::Rotor { x, y, turn, angle } | Self::Ring { x, y, turn, angle, .. } => (
                vec2(x, y),
                Vec2::from_angle((((f64::from(angle) + f64::from(turn) * time) % 360.0) as f32).to_radians()),
            ),
            Self::Slider { x, y, dx, dy, seconds } => {
                let swing = libm::sinf((time / f64::from(seconds)).fract() as f32 * std::f32::consts::TAU);
                (vec2(x, y) + vec2(dx, dy) * swing, Vec2::X)
            }
        }
    }

    /// How it moves in the tick after `ticks`.
    pub fn motion(self, ticks: u32) -> Motion {
        match self {
            Self::Still => Motion::Still,
            Self::Rotor { x, y, turn, .. } | Self::Ring { x, y, turn, .. } => {
                Motion::Spin { pivot: vec2(x, y), rate: (turn * TICK_MS as f32 / 1000.0).to_radians() }
            }
            Self::Slider { .. } => Motion::Slide(self.pose(ticks + 1).0 - self.pose(ticks).0),
        }
    }

    pub fn check(self) -> Result<(), SetupError> {
        let place =
            |x: f32, y: f32| SetupError::check("x", x, 60.0..=900.0).and(SetupError::check("y", y, 30.0..=570.0));
        let spin = |turn: f32, angle: f32| {
            SetupError::check("turn", turn, -180.0..=180.0).and(SetupError::check("angle", angle, -360.0..=360.0))
        };
        match self {
            Self::Still => Ok(()),
            Self::Rotor { x, y, turn, angle } => place(x, y).and(spin(turn, angle)),
            Self::Ring { x, y, turn, angle, radius } => {
                place(x, y).and(spin(turn, angle)).and(SetupError::check("radius", radius, 30.0..=300.0))
            }
            Self::Slider { x, y, dx, dy, seconds } => place(x, y)
                .and(SetupError::check("dx", dx, -400.0..=400.0))
                .and(SetupError::check("dy", dy, -250.0..=250.0))
                .and(SetupError::check("seconds", seconds, 2.0..=120.0)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub form: Form,
    pub bricks: Vec<String>,
    /// What the brick in the same place drops. Rows and their ends may be missing.
    pub capsules: Vec<String>,
}

impl Group {
    pub fn new(form: Form) -> Self {
        Self { form, bricks: Vec::new(), capsules: Vec::new() }
    }

    /// The most columns and rows that it may have.
    pub fn room(&self) -> [usize; 2] {
        if matches!(self.form, Form::Ring { .. }) { [MAX_RING, 1] } else { [COLUMNS, ROWS] }
    }

    pub fn size(&self) -> [usize; 2] {
        if self.form == Form::Still {
            self.room()
        } else {
            [self.bricks.iter().map(|row| row.len()).max().unwrap_or(0), self.bricks.len()]
        }
    }

    /// The centre and the x axis of a cell, from the middle of the group.
    pub fn mount(&self, column: usize, row: usize) -> (Vec2, Vec2) {
        let size = Vec2::from(self.size().map(|count| count as f32));
        match self.form {
            Form::Ring { radius, .. } => {
                let axis = Vec2::from_angle(std::f32::consts::TAU * column as f32 / size.x);
                (-axis.perp() * radius, axis)
            }
            _ => ((vec2(column as f32, row as f32) - (size - 1.0) / 2.0) * CELL, Vec2::X),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub title: String,
    pub author: String,
    pub groups: Vec<Group>,
    /// Capsules that are dealt by chance to bricks that have none.
    pub drops: String,
}

impl Level {
    /// Every brick that it starts with.
    pub fn bricks(&self) -> impl Iterator<Item = Brick> {
        self.groups.iter().flat_map(|group| &group.bricks).flat_map(|row| row.bytes()).filter_map(Brick::of)
    }

    /// Whether there is anything to break. If not, it is passed over.
    pub fn is_playable(&self) -> bool {
        self.bricks().any(|brick| brick.is_breakable())
    }

    pub fn check(&self) -> Result<(), SetupError> {
        SetupError::check_count("groups", self.groups.len(), 0..=MAX_GROUPS)?;
        SetupError::check_count("drops", self.drops.len(), 0..=MAX_DROPS)?;
        self.groups.iter().try_for_each(|group| {
            let [columns, rows] = group.room();
            SetupError::check_count("rows", group.bricks.len(), 0..=rows)?;
            group.bricks.iter().try_for_each(|row| SetupError::check_count("bricks", row.len(), 0..=columns))?;
            group.form.check()
        })
    }
}
