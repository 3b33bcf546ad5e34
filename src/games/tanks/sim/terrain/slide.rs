//! Ground that falls. Each column of cells drops by itself, straight down, until it meets ground or the floor.

use std::ops::Range;
use std::sync::Arc;

use glam::ivec2;

use super::{Area, Brush, COLUMNS, DEPTH, SCORCH, SIZE, SURFACE, TILE, Terrain, locate};

/// Speeds are in quarters of a cell a tick. It gains this much in each, up to this.
const SPEED: (u8, u8) = (2, 40);
const HEIGHT: usize = SIZE.y as usize;

/// All the ground of a column from `top` down to just above `bottom` is loose.
#[derive(Clone, Copy, Debug, Default)]
struct Loose {
    top: u16,
    bottom: u16,
    speed: u8,
}

impl Loose {
    fn rows(self) -> Range<usize> {
        self.top.into()..self.bottom.into()
    }
}

/// One column of tiles.
#[derive(Clone, Copy, Debug, Default)]
struct Strip {
    is_moving: bool,
    /// The rows that have changed since it was last tidied.
    changed: Option<[u16; 2]>,
}

impl Strip {
    fn note(&mut self, top: u16, bottom: u16) {
        let [first, last] = self.changed.unwrap_or([top, bottom]);
        self.changed = Some([first.min(top), last.max(bottom)]);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Slide {
    /// Shared between copies, and missing until anything has been loose.
    columns: Option<Arc<[Loose; SIZE.x as usize]>>,
    strips: [Strip; COLUMNS as usize],
}

impl Slide {
    pub fn is_moving(&self) -> bool {
        self.strips.iter().any(|strip| strip.is_moving)
    }

    /// Whether anything is falling, or may yet be found to.
    pub fn is_busy(&self) -> bool {
        self.strips.iter().any(|strip| strip.is_moving || strip.changed.is_some())
    }

    /// Whether ground is falling within a tank's width of `x`, or a little more.
    pub fn is_near(&self, x: i32) -> bool {
        [x - 20, x + 20].into_iter().any(|x| self.strips[(x.clamp(0, SIZE.x - 1) / TILE) as usize].is_moving)
    }

    fn loosen(&mut self, x: i32, rows: Range<i32>) {
        let columns = self.columns.get_or_insert_with(|| Arc::new([Loose::default(); _]));
        let loose = &mut Arc::make_mut(columns)[x as usize];
        let (top, bottom) = (rows.start as u16, rows.end as u16);
        *loose = if loose.rows().is_empty() {
            Loose { top, bottom, speed: 0 }
        } else {
            Loose { top: top.min(loose.top), bottom: bottom.max(loose.bottom), ..*loose }
        };
        self.strips[(x / TILE) as usize].is_moving = true;
    }

    /// Loosens the roof of the hole that `brush` has just cut.
    pub fn loosen_above(&mut self, terrain: &Terrain, brush: Brush) {
        let (area, gauge) = (brush.area(), brush.gauge());
        // A blocky hole's roof may be this far from the brush's edge.
        let slack = brush.quality as i32 + 3;
        for x in (area.min.x..area.max.x).filter(|_| area.min.y < area.max.y) {
            self.strips[(x / TILE) as usize].note(area.min.y as u16, area.max.y as u16);
            let is_solid = |y: i32| terrain.is_solid(ivec2(x, y));
            let mut rows = (area.min.y..area.max.y).step_by(2);
            let Some(edge) = rows.find(|&y| gauge(x as f32 + 0.5, y as f32 + 0.5) < 0.0) else { continue };
            let mut near = ((edge - slack).max(0)..(edge + slack).min(SIZE.y - 1)).rev();
            if let Some(roof) = near.find(|&y| is_solid(y) && !is_solid(y + 1)) {
                let top = (0..roof).rfind(|&y| !is_solid(y)).map_or(0, |air| air + 1);
                self.loosen(x, top..roof + 1);
            }
        }
    }

    /// Loosens all the ground of these columns.
    pub fn loosen_columns(&mut self, columns: Range<i32>) {
        for x in columns.start.max(0)..columns.end.min(SIZE.x) {
            self.loosen(x, 0..SIZE.y);
        }
    }

    /// Drops the loose ground by a tick, and tidies one strip that has come to rest.
    pub fn step(&mut self, terrain: &mut Terrain) {
        let lefts = (0..).step_by(TILE as usize);
        for (left, strip) in lefts.clone().zip(&mut self.strips).filter(|(_, strip)| strip.is_moving) {
            let Some(columns) = &mut self.columns else { return };
            strip.is_moving = false;
            for (x, loose) in (left..left + TILE).zip(&mut Arc::make_mut(columns)[left as usize..]) {
                let Some(rows) = drop_column(terrain, x, loose) else { continue };
                strip.note(rows.start as u16, rows.end as u16);
                strip.is_moving = true;
            }
            terrain.history.int(left as u32);
        }
        let mut resting = lefts.zip(&mut self.strips).filter(|(_, strip)| !strip.is_moving);
        let Some((left, [top, bottom])) = resting.find_map(|(left, strip)| Some((left, strip.changed.take()?))) else {
            return;
        };
        let area = Area { min: ivec2(left, top.into()), max: ivec2(left + TILE, bottom.into()) }.grown(12).clipped();
        terrain.tidy(area);
        for cell in terrain.hanging_pieces(area) {
            self.loosen(cell.x, cell.y..cell.y + 1);
        }
    }
}

/// Moves the loose ground of one column down. Returns the rows that have changed, unless all of it is at rest.
fn drop_column(terrain: &mut Terrain, x: i32, loose: &mut Loose) -> Option<Range<usize>> {
    if loose.rows().is_empty() {
        return None;
    }
    loose.speed = (loose.speed + SPEED.0).min(SPEED.1);
    let reach = usize::from(loose.speed.div_ceil(4));
    let mut cells = [0; HEIGHT];
    let seen = loose.rows().start.saturating_sub(1)..(loose.rows().end + reach + 1).min(HEIGHT);
    terrain.read_column(DEPTH, x, seen, &mut cells);
    let is_solid = |y: usize| y >= HEIGHT || cells[y] >= SURFACE;
    let Some(underside) = loose.rows().rfind(|&y| is_solid(y) && !is_solid(y + 1)) else {
        *loose = Loose::default();
        return None;
    };
    let top = loose.rows().find(|&y| is_solid(y)).unwrap_or(underside);
    let drop = (1..=reach).take_while(|&down| !is_solid(underside + down)).count();
    // The cell of air above goes along, since it places the edge.
    let start = if top > 0 && !is_solid(top - 1) { top - 1 } else { top };
    let changed = start..underside + drop + 1;
    for plane in [DEPTH, SCORCH] {
        if plane == SCORCH {
            terrain.read_column(SCORCH, x, changed.clone(), &mut cells);
        }
        cells.copy_within(start..=underside, start + drop);
        cells[start..start + drop].fill(0);
        terrain.write_column(plane, x, changed.clone(), &cells);
    }
    loose.top = (top + drop) as u16;
    loose.bottom = changed.end as u16;
    Some(changed)
}

/// The parts of some rows that lie in each tile.
fn by_tile(rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let side = TILE as usize;
    let parts = (rows.start / side..rows.end.div_ceil(side))
        .map(move |tile| rows.start.max(tile * side)..rows.end.min((tile + 1) * side));
    parts.filter(|part| !part.is_empty())
}

impl Terrain {
    fn read_column(&self, plane: usize, x: i32, rows: Range<usize>, cells: &mut [u8; HEIGHT]) {
        for part in by_tile(rows) {
            let (tile, start) = locate(ivec2(x, part.start as i32));
            let (from, to) = (&self.tiles[tile][plane], &mut cells[part]);
            for row in 0..to.len() {
                to[row] = from[start + row * TILE as usize];
            }
        }
    }

    fn write_column(&mut self, plane: usize, x: i32, rows: Range<usize>, cells: &[u8; HEIGHT]) {
        for part in by_tile(rows) {
            let (tile, start) = locate(ivec2(x, part.start as i32));
            let (from, to) = (&cells[part], &mut self.tile_mut(tile)[plane]);
            for row in 0..from.len() {
                to[start + row * TILE as usize] = from[row];
            }
        }
    }
}
