//! The level that is being edited, its ground, and the history of its changes.

use crate::editor::{Changeable, History};
use crate::games::tanks::levels::format::most_bytes;
use crate::games::tanks::sim::level::{Floor, Level, MAX_POINTS, Point, Sky, Stroke, Theme, paint_all};
use crate::games::tanks::sim::terrain::{SIZE, Terrain};
use crate::storage::MAX_BYTES;
use crate::text::{Grouped, phrase};

/// A copy of the ground is kept whenever brushes have covered this many cells since the last. Undo paints again from
/// there, so this bounds its time.
const KEYFRAME_CELLS: usize = 12_000_000;

/// The level holds as many points, or as many bytes, as a file may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Full {
    #[error("{}", phrase!("editor-full.points", limit = Grouped(MAX_POINTS as u32)))]
    Points,
    #[error("{}", phrase!("editor-full.bytes", mebibytes = MAX_BYTES >> 20))]
    Bytes,
}

/// The parts of a level that are not its ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub name: String,
    pub sky: Sky,
    pub theme: Option<Theme>,
    pub floor: Floor,
    pub starts: Vec<Point>,
}

#[derive(Debug)]
struct Sheet {
    level: Level,
    terrain: Terrain,
    points: usize,
    /// The ground after each of these numbers of strokes. The first is where the history starts.
    keyframes: Vec<(usize, Terrain)>,
    /// The cells that brushes have covered since the last keyframe.
    covered: usize,
}

#[derive(Debug)]
enum Change {
    /// With the ground after it, if that would be slow to paint.
    AddStroke(Stroke, Option<Terrain>),
    DropStroke,
    Header(Header),
    Sheet(Box<Sheet>),
}

#[derive(Debug)]
pub struct Document(History<Sheet>);

/// About how many cells the brush covers on its way to the point `index`.
fn cells(stroke: &Stroke, index: usize) -> usize {
    let (from, to) = (stroke.points[index.saturating_sub(1)], stroke.points[index]);
    let side =
        |axis: usize| usize::from(from[axis].abs_diff(to[axis]) + 2 * stroke.radius) + 2 * stroke.quality as usize + 24;
    side(0) * side(1) * (1 + usize::from(stroke.symmetry.mirror(to).is_some()))
}

fn all_cells(stroke: &Stroke) -> usize {
    (0..stroke.points.len()).map(|index| cells(stroke, index)).sum()
}

impl Sheet {
    fn new(level: Level, terrain: Terrain) -> Self {
        Self {
            keyframes: vec![(level.strokes.len(), terrain.clone())],
            points: level.points(),
            level,
            terrain,
            covered: 0,
        }
    }

    fn push(&mut self, stroke: Stroke) {
        if self.covered >= KEYFRAME_CELLS {
            self.keyframes.push((self.level.strokes.len(), self.terrain.clone()));
            self.covered = 0;
        }
        self.points += stroke.points.len();
        self.covered += all_cells(&stroke);
        self.level.strokes.push(stroke);
    }

    fn pop(&mut self) -> Change {
        let stroke = self.level.strokes.pop().expect("a stroke is only dropped after it was added");
        let after = (all_cells(&stroke) >= KEYFRAME_CELLS / 4).then(|| self.terrain.clone());
        self.keyframes.pop_if(|(strokes, _)| *strokes > self.level.strokes.len());
        let (painted, terrain) = self.keyframes.last().expect("the first keyframe is never dropped");
        let since = &self.level.strokes[*painted..];
        self.terrain = terrain.clone();
        self.covered = since.iter().map(all_cells).sum();
        paint_all(since, &mut self.terrain);
        self.points -= stroke.points.len();
        Change::AddStroke(stroke, after)
    }

    fn header(&self) -> Header {
        let Level { ref name, sky, theme, floor, ref starts, .. } = self.level;
        Header { name: name.clone(), sky, theme, floor, starts: starts.clone() }
    }
}

impl Changeable for Sheet {
    type Change = Change;

    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::AddStroke(stroke, after) => {
                self.push(stroke);
                match after {
                    Some(terrain) => self.terrain = terrain,
                    None => paint_all(self.level.strokes.last(), &mut self.terrain),
                }
                Change::DropStroke
            }
            Change::DropStroke => self.pop(),
            Change::Header(Header { name, sky, theme, floor, starts }) => {
                let old = self.header();
                self.level.name = name;
                self.level.sky = sky;
                self.level.theme = theme;
                self.level.floor = floor;
                self.level.starts = starts;
                Change::Header(old)
            }
            Change::Sheet(sheet) => Change::Sheet(Box::new(std::mem::replace(self, *sheet))),
        }
    }
}

impl Document {
    pub fn new(level: Level) -> Self {
        let terrain = level.terrain();
        Self::painted(level, terrain)
    }

    /// `terrain` is the level's ground.
    pub fn painted(level: Level, terrain: Terrain) -> Self {
        Self(History::new(Sheet::new(level, terrain)))
    }

    /// A number that is different after every change.
    pub fn revision(&self) -> u64 {
        self.0.revision()
    }

    /// Solid ground, with no name.
    pub fn solid() -> Level {
        Level::flat("", SIZE.y as u16)
    }

    pub fn level(&self) -> &Level {
        &self.0.state().level
    }

    pub fn terrain(&self) -> &Terrain {
        &self.0.state().terrain
    }

    pub fn points(&self) -> usize {
        self.0.state().points
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    fn room_for(&self, strokes: usize, points: usize) -> Result<(), Full> {
        match self.0.state().points + points {
            points if points > MAX_POINTS => Err(Full::Points),
            points if most_bytes(self.0.state().level.strokes.len() + strokes, points) > MAX_BYTES => Err(Full::Bytes),
            _ => Ok(()),
        }
    }

    pub fn begin(&mut self, stroke: Stroke) -> Result<(), Full> {
        self.room_for(1, stroke.points.len())?;
        self.0.make(Change::AddStroke(stroke, None));
        Ok(())
    }

    /// Draws the last stroke on to `point`, if it is still the last change.
    pub fn extend(&mut self, point: Point) -> Result<(), Full> {
        self.room_for(0, 1)?;
        let is_new = self.level().strokes.last().is_some_and(|stroke| stroke.points.last() != Some(&point));
        if !(is_new && matches!(self.0.last(), Some(Change::DropStroke))) {
            return Ok(());
        }
        let sheet = self.0.amend();
        if let Some(stroke) = sheet.level.strokes.last_mut() {
            stroke.points.push(point);
            let index = stroke.points.len() - 1;
            stroke.paint(index, &mut sheet.terrain);
            sheet.points += 1;
            sheet.covered += cells(stroke, index);
        }
        Ok(())
    }

    /// Changes anything but the ground. If it `amends` such a change, the two are undone together.
    /// Returns whether there is now a change to amend.
    pub fn change(&mut self, amends: bool, change: impl FnOnce(&mut Header)) -> bool {
        let (old, mut new) = (self.0.state().header(), self.0.state().header());
        change(&mut new);
        if new == old {
            return amends;
        }
        if amends && matches!(self.0.last(), Some(Change::Header(_))) {
            self.0.amend().apply(Change::Header(new));
        } else {
            self.0.make(Change::Header(new));
        }
        true
    }

    /// Starts again from solid ground.
    pub fn reset(&mut self) {
        let Header { name, sky, theme, floor, starts } = self.0.state().header();
        let level = Level { name, sky, theme, floor, starts, ..Self::solid() };
        if level != self.0.state().level {
            let terrain = level.terrain();
            self.0.make(Change::Sheet(Box::new(Sheet::new(level, terrain))));
        }
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }
}
