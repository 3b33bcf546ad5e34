//! Which bricks a ball can get to. It is worked out on the still grid, whose every empty cell lets a ball through.
//! Walls that move are taken to leave a gap.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::brick::Kind;
use super::level::{CELL, COLUMNS, COURT, Form, ROWS};
use super::machines::Machine;
use super::part::DOORS;
use super::wall::Wall;

/// The row under the grid stands for all the open court.
const SQUARES: usize = COLUMNS * (ROWS + 1);
/// How many places along its way a moving brick is looked for in, and the ticks between them.
const POSES: u32 = 24;
const POSE_TICKS: u32 = 47;

fn square_at(place: Vec2) -> usize {
    let at = ((place - COURT.min) / CELL).clamp(Vec2::ZERO, vec2(COLUMNS as f32 - 1.0, ROWS as f32));
    at.y as usize * COLUMNS + at.x as usize
}

fn around(square: usize, with_corners: bool) -> impl Iterator<Item = usize> {
    let steps = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    steps.into_iter().take(if with_corners { 8 } else { 4 }).filter_map(move |(across, down)| {
        let column = (square % COLUMNS).checked_add_signed(across).filter(|&column| column < COLUMNS)?;
        let row = (square / COLUMNS).checked_add_signed(down).filter(|&row| row <= ROWS)?;
        Some(row * COLUMNS + column)
    })
}

pub struct Reach<'a> {
    wall: &'a Wall,
    /// The cell whose brick bars each square.
    bars: [Option<usize>; SQUARES],
    /// How many such bricks are in the way to each square, and the first of them.
    ways: [(u32, Option<usize>); SQUARES],
    /// The squares that an explosion can get to.
    blasted: [bool; SQUARES],
}

impl<'a> Reach<'a> {
    /// An energy ball breaks shields.
    pub fn new(wall: &'a Wall, machines: &[Machine], is_energy_ball: bool) -> Self {
        // The switch of one door may be behind another.
        let mut opened = [false; DOORS];
        loop {
            let (reach, before) = (Self::through(wall, machines, is_energy_ball, opened), opened);
            for switch in machines.iter().filter(|machine| reach.ways[square_at(machine.part.place())].0 == 0) {
                if let Some(door) = switch.door() {
                    opened[door] = true;
                }
            }
            if opened == before {
                return reach;
            }
        }
    }

    fn through(wall: &'a Wall, machines: &[Machine], is_energy_ball: bool, opened: [bool; DOORS]) -> Self {
        let bars_the_way = |kind: Kind| match kind {
            Kind::Wall => true,
            Kind::Shield | Kind::Chaos => !is_energy_ball,
            Kind::Door(door) => !opened[usize::from(door)],
            _ => false,
        };
        let (mut bars, mut is_explosive) = ([None; SQUARES], [false; SQUARES]);
        for (index, cell) in wall.cells.iter().enumerate().filter(|&(index, _)| wall.form_of(index) == Form::Still) {
            let (square, kind) = (square_at(cell.body.center), cell.brick.map(|brick| brick.kind));
            is_explosive[square] |= kind == Some(Kind::Explosive);
            if kind.is_some_and(bars_the_way) {
                bars[square] = Some(index);
            }
        }
        let mut reach = Self { wall, bars, ways: [(u32::MAX, None); SQUARES], blasted: [false; SQUARES] };
        reach.spread(machines);
        reach.blast(&is_explosive);
        reach
    }

    fn spread(&mut self, machines: &[Machine]) {
        let portals = machines.iter().filter_map(|machine| Some(machine.part.ends()?.map(square_at)));
        let mut waiting: ArrayVec<usize, SQUARES> = [SQUARES - 1].into_iter().collect();
        self.ways[SQUARES - 1] = (0, None);
        while let Some(square) = waiting.pop_at(0) {
            let (cost, first) = self.ways[square];
            let warps = portals.clone().filter(|ends| ends.contains(&square)).flatten();
            for next in around(square, false).chain(warps) {
                let way = (cost + u32::from(self.bars[next].is_some()), first.or(self.bars[next]));
                if way.0 < self.ways[next].0 {
                    self.ways[next] = way;
                    if !waiting.contains(&next) {
                        waiting.push(next);
                    }
                }
            }
        }
    }

    fn blast(&mut self, is_explosive: &[bool; SQUARES]) {
        let mut lit: ArrayVec<usize, SQUARES> =
            (0..SQUARES).filter(|&square| is_explosive[square] && self.ways[square].0 == 0).collect();
        while let Some(square) = lit.pop() {
            for next in around(square, true) {
                let is_new = !std::mem::replace(&mut self.blasted[next], true) && self.ways[next].0 > 0;
                if is_new && is_explosive[next] {
                    lit.push(next);
                }
            }
        }
    }

    /// The best way to a cell, wherever it moves.
    fn way_to(&self, index: usize) -> (u32, Option<usize>) {
        let poses = if self.wall.form_of(index) == Form::Still { 1 } else { POSES };
        let places = (0..poses).map(|pose| self.wall.place_after(index, pose * POSE_TICKS));
        let squares = places.filter(|&place| COURT.grown(CELL.y / 2.0).contains(place)).map(square_at);
        let ways = squares.map(|square| if self.blasted[square] { (0, None) } else { self.ways[square] });
        ways.min().unwrap_or((u32::MAX, None))
    }

    /// The cells whose bricks must go, and that no ball can get to.
    pub fn sealed(&self) -> impl Iterator<Item = usize> {
        self.wall.breakable().filter(|&index| self.way_to(index).0 > 0)
    }

    /// If no brick at all can be reached, the cell of the first that is in the easiest way to one.
    pub fn obstacle(&self) -> Option<usize> {
        self.wall.breakable().map(|index| self.way_to(index)).min()?.1
    }
}
