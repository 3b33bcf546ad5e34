//! Taking ground away and adding it. The work depends on the brush's size, and never on what came before.

use glam::{IVec2, Vec2, ivec2};

use super::{Area, BAND, DEEP, DEPTH, SCORCH, SURFACE, TILE, Terrain, encode, locate};

/// Cells are changed in square blocks of this side, most of which one look at their middle settles.
pub(super) const BLOCK: usize = 8;
/// No cell is further than this from the middle of its block.
const BLOCK_REACH: f32 = 5.0;
/// Depth is only kept this many units into the air.
const AIR_BAND: f32 = SURFACE as f32 / 16.0;
/// Scorch is full this many units into the ground, and gone this many further.
const SCORCH_REACH: (f32, f32) = (6.0, 7.0);

pub(super) type Block = [[u8; BLOCK]; BLOCK];

/// A disc, swept along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// The side of the pieces that it takes or leaves whole, each by whether its middle is within the brush.
    pub quality: u32,
}

impl Brush {
    pub fn disc(center: Vec2, radius: f32, quality: u32) -> Self {
        Self { from: center, to: center, radius, quality }
    }

    /// However small it is, it reaches the middle of the piece that it touches.
    fn reach(&self) -> f32 {
        self.radius.max(self.quality as f32 * 0.71 + 1.0)
    }

    /// How far beyond its edge a piece that it takes may extend.
    fn overhang(&self) -> f32 {
        (self.quality - 1) as f32 * 0.71
    }

    /// The cells whose depth it can change.
    pub fn area(&self) -> Area {
        let margin = self.reach() + self.overhang() + BAND + 1.0;
        let (min, max) = (self.from.min(self.to) - margin, self.from.max(self.to) + margin);
        Area { min: min.floor().as_ivec2(), max: max.ceil().as_ivec2() }.clipped()
    }

    /// Gives the distance from its edge to any point, negative inside. A mirrored brush gives the very same at the
    /// mirrored point, since every step here only changes sign.
    pub(super) fn gauge(&self) -> impl Fn(f32, f32) -> f32 + Copy {
        let (from, way, reach) = (self.from, self.to - self.from, self.reach());
        let scale = 1.0 / way.length_squared().max(1e-6);
        move |x, y| {
            let (x, y) = (x - from.x, y - from.y);
            let along = ((x * way.x + y * way.y) * scale).clamp(0.0, 1.0);
            let (x, y) = (x - way.x * along, y - way.y * along);
            (x * x + y * y).sqrt() - reach
        }
    }
}

/// A brush that takes ground away, or adds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub brush: Brush,
    pub adds: bool,
}

pub(super) struct Doubt {
    pub inside: f32,
    pub outside: f32,
}

impl Cut {
    /// The depth that it tends to.
    pub(super) fn limit(&self) -> u8 {
        if self.adds { DEEP } else { 0 }
    }

    /// How far inside and outside its edge the middle of a block may be, for the edge still to show in it.
    pub(super) fn doubt(&self) -> Doubt {
        let margin = BLOCK_REACH + self.brush.overhang();
        let (ground, air) = (BAND + margin, AIR_BAND + margin);
        if self.adds { Doubt { inside: ground, outside: air } } else { Doubt { inside: air, outside: ground } }
    }

    /// The least depth that it leaves in each cell of a block if it adds, or else the most. Nothing, if it is too far.
    #[inline]
    pub(super) fn stamp(&self, gauge: impl Fn(f32, f32) -> f32, corner: IVec2) -> Option<Block> {
        let middle = gauge(corner.x as f32 + 4.0, corner.y as f32 + 4.0);
        if middle > self.doubt().outside {
            return None;
        }
        let mut block = [[self.limit(); BLOCK]; BLOCK];
        if middle < -self.doubt().inside {
            return Some(block);
        }
        let (side, sign) = (self.brush.quality as i32, if self.adds { -1.0 } else { 1.0 });
        let piece = |at: i32| (at & -side) as f32 + side as f32 * 0.5;
        let xs: [f32; BLOCK] = std::array::from_fn(|x| piece(corner.x + x as i32));
        let mut distances = [[0.0; BLOCK]; BLOCK];
        for (y, row) in (corner.y..).zip(&mut distances) {
            for (distance, x) in row.iter_mut().zip(xs) {
                *distance = gauge(x, piece(y));
            }
        }
        for (cell, &distance) in block.as_flattened_mut().iter_mut().zip(distances.as_flattened()) {
            let whole = if distance < 0.0 { -BAND } else { BAND };
            *cell = encode(sign * if side == 1 { distance } else { whole });
        }
        Some(block)
    }
}

impl Terrain {
    /// Removes the ground under `brush`.
    pub fn carve(&mut self, brush: Brush) {
        self.cut(Cut { brush, adds: false });
    }

    /// Adds ground under `brush`. Call [`Self::mend`] before it is next drawn.
    pub fn fill(&mut self, brush: Brush) {
        self.cut(Cut { brush, adds: true });
    }

    pub fn cut(&mut self, cut: Cut) {
        self.note(&cut);
        let (gauge, done) = (cut.brush.gauge(), [[cut.limit(); BLOCK]; BLOCK]);
        self.each_block(DEPTH, cut.brush.area(), |corner, block| {
            if *block == done {
                return;
            }
            let Some(stamp) = cut.stamp(gauge, corner) else { return };
            for (cell, &depth) in block.as_flattened_mut().iter_mut().zip(stamp.as_flattened()) {
                *cell = if cut.adds { depth.max(*cell) } else { depth.min(*cell) };
            }
        });
    }

    pub(super) fn note(&mut self, cut: &Cut) {
        let Brush { from, to, radius, quality } = cut.brush;
        self.history.int(cut.limit()).point(from).point(to).float(radius).int(quality);
    }

    /// Blackens the ground in and around `brush`.
    pub fn scorch(&mut self, brush: Brush) {
        let (gauge, (full, fade)) = (brush.gauge(), SCORCH_REACH);
        let end = brush.overhang() + full + fade;
        self.each_block(SCORCH, brush.area().grown(3).clipped(), |corner, block| {
            for (y, row) in (corner.y..).zip(block) {
                for (x, cell) in (corner.x..).zip(row) {
                    *cell = (*cell).max(((end - gauge(x as f32 + 0.5, y as f32 + 0.5)) * (255.0 / fade)) as u8);
                }
            }
        });
    }

    /// Makes the ground under `brush` fresh again.
    pub fn unscorch(&mut self, brush: Brush) {
        let gauge = brush.gauge();
        for cell in brush.area().cells().filter(|cell| gauge(cell.x as f32, cell.y as f32) < brush.overhang() + 2.0) {
            self.put(SCORCH, cell, 0);
        }
    }

    /// Removes ground in `area` that is not part of anything three units thick. The slivers between craters would
    /// otherwise stop shells and tanks while being too thin to see.
    pub fn crumble(&mut self, area: Area) {
        const FIRM: u8 = encode(1.4);
        let mut thin = Vec::new();
        self.each_block(DEPTH, area, |corner, block| {
            for (y, row) in (0..).zip(block) {
                thin.extend(
                    (0..)
                        .zip(row)
                        .filter(|(_, depth)| (SURFACE..FIRM).contains(depth))
                        .map(|(x, _)| corner + ivec2(x, y)),
                );
            }
        });
        for cell in thin {
            let mut around = Area { min: cell - 2, max: cell + 3 }.cells();
            if !around.any(|near| self.depth(near) >= FIRM) {
                self.put(DEPTH, cell, 0);
            }
        }
    }

    /// Lets `change` alter each block that overlaps `area`. A tile is only copied if that makes it differ.
    pub(super) fn each_block(&mut self, plane: usize, area: Area, mut change: impl FnMut(IVec2, &mut Block)) {
        let side = BLOCK as i32;
        for corner in
            (Area { min: area.min / side, max: (area.max + side - 1) / side }).cells().map(|block| block * side)
        {
            let (tile, start) = locate(corner);
            let row = |y: usize| start + y * TILE as usize..start + y * TILE as usize + BLOCK;
            let mut block = [[0; BLOCK]; BLOCK];
            for (y, line) in block.iter_mut().enumerate() {
                line.copy_from_slice(&self.tiles[tile][plane][row(y)]);
            }
            let old = block;
            change(corner, &mut block);
            if block != old {
                let cells = &mut self.tile_mut(tile)[plane];
                for (y, line) in block.iter().enumerate() {
                    cells[row(y)].copy_from_slice(line);
                }
            }
        }
    }
}
