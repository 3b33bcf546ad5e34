//! A level as its file gives it: groups of bricks, written as rows of letters.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::brick::Brick;
use super::figures::{Figure, Figured, Figures, X, Y, list};
use super::part::{MAX_PARTS, Part};
use crate::sim::{Aabb, Motion, SetupError, TICK_MS};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
pub const CELL: Vec2 = vec2(60.0, 30.0);
/// Inside the walls, which are one cell thick.
pub const COURT: Aabb = Aabb::new(CELL, vec2(900.0, 720.0));
pub const MAX_GROUPS: usize = 16;
const MAX_RING: usize = 40;
const MAX_DROPS: usize = 100;
/// In seconds, and in percent.
pub const PAR: Figure = Figure::new("par", 10.0, 900.0, 5.0);
pub const SPEED: Figure = Figure::new("speed", 50.0, 150.0, 5.0);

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

    /// One of each kind that moves, as the editor places it.
    pub fn samples() -> [Self; 3] {
        let Vec2 { x, y } = vec2(480.0, 240.0);
        [
            Self::Rotor { x, y, turn: 40.0, angle: 0.0 },
            Self::Ring { x, y, turn: 30.0, angle: 0.0, radius: 110.0 },
            Self::Slider { x, y, dx: 150.0, dy: 0.0, seconds: 8.0 },
        ]
    }
}

impl Figured for Form {
    fn keyword(self) -> &'static str {
        match self {
            Self::Still => "bricks",
            Self::Rotor { .. } => "rotor",
            Self::Ring { .. } => "ring",
            Self::Slider { .. } => "slider",
        }
    }

    fn figures(&mut self) -> Figures<'_> {
        const TURN: Figure = Figure::new("turn", -180.0, 180.0, 5.0);
        const ANGLE: Figure = Figure::new("angle", -360.0, 360.0, 15.0).or(0.0);
        match self {
            Self::Still => Figures::new(),
            Self::Rotor { x, y, turn, angle } => list([(X, x), (Y, y), (TURN, turn), (ANGLE, angle)]),
            Self::Ring { x, y, turn, angle, radius } => {
                list([(X, x), (Y, y), (Figure::new("radius", 30.0, 300.0, 5.0), radius), (TURN, turn), (ANGLE, angle)])
            }
            Self::Slider { x, y, dx, dy, seconds } => list([
                (X, x),
                (Y, y),
                (Figure::new("dx", -400.0, 400.0, 10.0).or(0.0), dx),
                (Figure::new("dy", -250.0, 250.0, 10.0).or(0.0), dy),
                (Figure::new("seconds", 2.0, 120.0, 0.5), seconds),
            ]),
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
    /// The seconds in which it should be cleared. A level that has one is played with Pulse and the combo.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// The ball's, in percent of the usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<u32>,
    /// The comments of its file, which the editor keeps.
    #[serde(skip)]
    pub notes: Vec<String>,
}

impl Level {
    /// Every brick that it starts with.
    pub fn bricks(&self) -> impl Iterator<Item = Brick> {
        self.groups.iter().flat_map(|group| &group.bricks).flat_map(|row| row.bytes()).filter_map(Brick::of)
    }

    /// Whether there is anything to break. If not, it is passed over.
    pub fn is_playable(&self) -> bool {
        self.bricks().any(|brick| brick.is_breakable()) || self.parts.iter().any(|part| part.is_boss())
    }

    pub fn check(&self) -> Result<(), SetupError> {
        SetupError::check_count("groups", self.groups.len(), 0..=MAX_GROUPS)?;
        SetupError::check_count("drops", self.drops.len(), 0..=MAX_DROPS)?;
        SetupError::check_count("parts", self.parts.len(), 0..=MAX_PARTS)?;
        SetupError::check_count("bosses", self.parts.iter().filter(|part| part.is_boss()).count(), 0..=1)?;
        self.parts.iter().try_for_each(|part| part.check())?;
        self.par.iter().try_for_each(|&par| PAR.check(par as f32))?;
        self.speed.iter().try_for_each(|&speed| SPEED.check(speed as f32))?;
        self.groups.iter().try_for_each(|group| {
            let [columns, rows] = group.room();
            SetupError::check_count("rows", group.bricks.len(), 0..=rows)?;
            group.bricks.iter().try_for_each(|row| SetupError::check_count("bricks", row.len(), 0..=columns))?;
            group.form.check()
        })
    }
}
