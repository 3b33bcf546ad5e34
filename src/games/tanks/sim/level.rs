//! A level as a document: the base ground, brush strokes in whole units, and where the tanks start.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::terrain::{Area, Brush, Cut, QUALITIES, SIZE, Terrain};
use crate::sim::{Flaw, MAX_SEATS, SetupError};

pub const MAX_POINTS: usize = 200_000;
pub const MAX_HEIGHTS: usize = SIZE.x as usize + 1;
pub const MAX_NAME: usize = 32;
pub const RADII: std::ops::RangeInclusive<u16> = 2..=100;

/// Units from the left wall and from the top of the ground's area.
pub type Point = [u16; 2];

pub fn place([x, y]: Point) -> Vec2 {
    vec2(x.into(), y.into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Carve,
    Add,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Symmetry {
    #[default]
    Free,
    /// A second brush is mirrored left to right.
    Symmetrical,
    /// A second brush is mirrored through the centre of the field.
    Asymmetrical,
}

impl Symmetry {
    pub const ALL: [Self; 3] = [Self::Free, Self::Symmetrical, Self::Asymmetrical];

    /// Where the second brush is, if there is one.
    pub fn mirror(self, [x, y]: Point) -> Option<Point> {
        match self {
            Self::Free => None,
            Self::Symmetrical => Some([SIZE.x as u16 - x, y]),
            Self::Asymmetrical => Some([SIZE.x as u16 - x, SIZE.y as u16 - y]),
        }
    }
}

/// What picks the theme of a level that names none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sky {
    #[default]
    Dusk,
    Night,
    Dawn,
    Ember,
    Cavern,
}

/// The place that a level is in. It changes only the picture and the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Meadow,
    Canyon,
    Glacier,
    Volcano,
    Moon,
    Keep,
}

impl Theme {
    pub const ALL: [Self; 6] = [Self::Meadow, Self::Canyon, Self::Glacier, Self::Volcano, Self::Moon, Self::Keep];
}

/// What lies at the foot of the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Floor {
    #[default]
    Solid,
    Water,
    Lava,
}

impl Floor {
    pub fn is_solid(&self) -> bool {
        *self == Self::Solid
    }

    /// The y of its surface as a battle begins. A tank whose centre is below that is lost.
    pub fn surface(self) -> f32 {
        if self.is_solid() { SIZE.y as f32 } else { 604.0 }
    }
}

fn smooth() -> u32 {
    1
}

/// One drag of the brush, in straight lines from point to point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub tool: Tool,
    pub radius: u16,
    #[serde(default = "smooth")]
    pub quality: u32,
    #[serde(default)]
    pub symmetry: Symmetry,
    pub points: Vec<Point>,
}

impl Stroke {
    /// The part of it that ends at the point `index`, with its mirror image if it has one.
    fn cuts(&self, index: usize) -> impl Iterator<Item = Cut> {
        let ends = [self.points[index.saturating_sub(1)], self.points[index]];
        let mirrored = self.symmetry.mirror(ends[0]).zip(self.symmetry.mirror(ends[1]));
        [Some(ends.into()), mirrored].into_iter().flatten().map(|(from, to)| Cut {
            brush: Brush { from: place(from), to: place(to), radius: self.radius.into(), quality: self.quality },
            adds: self.tool == Tool::Add,
        })
    }

    /// Paints that part, and mends the ground around it.
    pub fn paint(&self, index: usize, terrain: &mut Terrain) {
        for cut in self.cuts(index) {
            terrain.cut(cut);
        }
        for cut in self.cuts(index).filter(|_| self.needs_mending()) {
            terrain.mend(cut.brush.area());
        }
    }

    fn needs_mending(&self) -> bool {
        self.tool == Tool::Add || self.quality > 1
    }
}

/// Paints whole strokes, and mends the ground once at the end.
pub fn paint_all<'a>(strokes: impl IntoIterator<Item = &'a Stroke>, terrain: &mut Terrain) {
    let mut cuts = Vec::new();
    let mut unmended: Option<Area> = None;
    for stroke in strokes {
        for cut in (0..stroke.points.len()).flat_map(|index| stroke.cuts(index)) {
            cuts.push(cut);
            if stroke.needs_mending() {
                let area = cut.brush.area();
                let all = unmended.unwrap_or(area);
                unmended = Some(Area { min: all.min.min(area.min), max: all.max.max(area.max) });
            }
        }
    }
    terrain.cut_all(&cuts);
    if let Some(area) = unmended {
        terrain.mend(area);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    pub sky: Sky,
    /// If there is one, it takes the place of the sky.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// Heights above the floor, spread evenly from wall to wall.
    pub ground: Vec<u16>,
    /// From two to eight. A match of fewer tanks takes the first of them.
    pub starts: Vec<Point>,
    #[serde(default, skip_serializing_if = "Floor::is_solid")]
    pub floor: Floor,
    pub strokes: Vec<Stroke>,
}

impl Level {
    /// Level ground of one height.
    pub fn flat(name: &str, height: u16) -> Self {
        Self {
            name: name.into(),
            sky: Sky::Dusk,
            theme: None,
            ground: vec![height],
            starts: vec![[240, 300], [1040, 300]],
            floor: Floor::Solid,
            strokes: Vec::new(),
        }
    }

    /// Its own theme, or the one that is most like its sky.
    pub fn scenery(&self) -> Theme {
        self.theme.unwrap_or(match self.sky {
            Sky::Dusk => Theme::Meadow,
            Sky::Night => Theme::Glacier,
            Sky::Dawn => Theme::Canyon,
            Sky::Ember => Theme::Volcano,
            Sky::Cavern => Theme::Moon,
        })
    }

    pub fn points(&self) -> usize {
        self.strokes.iter().map(|stroke| stroke.points.len()).sum()
    }

    pub fn check(&self) -> Result<(), SetupError> {
        SetupError::check_count("points", self.points(), 0..=MAX_POINTS)?;
        let count = self.name.chars().count();
        if !(1..=MAX_NAME).contains(&count) {
            return Err(SetupError::new("name", Flaw::Length { count, min: 1, max: MAX_NAME }));
        }
        SetupError::check_count("ground", self.ground.len(), 1..=MAX_HEIGHTS)?;
        for &height in &self.ground {
            SetupError::check("ground", height, 0..=SIZE.y as u16)?;
        }
        SetupError::check_count("starts", self.starts.len(), 2..=MAX_SEATS)?;
        check_points("starts", &self.starts)?;
        for (number, stroke) in (1..).zip(&self.strokes) {
            check_stroke(stroke).map_err(|error| error.within("strokes", number))?;
        }
        Ok(())
    }

    /// Its ground. It must have passed [`Self::check`].
    pub fn terrain(&self) -> Terrain {
        let mut terrain = Terrain::under(&self.ground);
        paint_all(&self.strokes, &mut terrain);
        terrain
    }
}

fn check_points(key: &'static str, points: &[Point]) -> Result<(), SetupError> {
    match points.iter().find(|&&[x, y]| i32::from(x) > SIZE.x || i32::from(y) > SIZE.y) {
        Some(&point) => Err(SetupError::new(key, Flaw::OffField { point, size: SIZE.to_array() })),
        None => Ok(()),
    }
}

fn check_stroke(stroke: &Stroke) -> Result<(), SetupError> {
    SetupError::check("radius", stroke.radius, RADII)?;
    check_quality("quality", stroke.quality)?;
    SetupError::check_count("points", stroke.points.len(), 1..=MAX_POINTS)?;
    check_points("points", &stroke.points)
}

pub fn check_quality(key: &'static str, quality: u32) -> Result<(), SetupError> {
    if QUALITIES.contains(&quality) {
        return Ok(());
    }
    Err(SetupError::new(key, Flaw::NotAmong { value: quality, allowed: &QUALITIES }))
}
