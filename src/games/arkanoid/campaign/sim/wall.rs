//! The bricks of the level being played: where they are, and what breaking one sets off.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::brick::{Brick, Kind};
use super::capsule::{Capsule, Falling};
use super::hazards::Threat;
use super::level::{CELL, Form, Level, MAX_GROUPS};
use super::{BALL_RADIUS, COURT, Campaign, Event, boss};
use crate::sim::{Body, BodyId, Quadtree, Rng, TICK_MS};

/// Lower ids belong to the walls, the paddle and the floor.
const FIRST_ID: u32 = 16;
/// From an explosive brick breaking to its neighbours doing so, which is the nearest that ticks come to 150 ms.
const FUSE: u8 = 9;
/// From the brick under a stone going to the stone coming loose.
const LOOSENING: u8 = 6;

/// A place for a brick.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub brick: Option<Brick>,
    /// The brick that it began with, which a door or a boss may bring back.
    pub first: Option<Brick>,
    pub capsule: Option<Capsule>,
    /// Its pose and motion in the last tick.
    pub body: Body,
    /// The ticks until it explodes, or until its stone comes loose, if that is about to happen.
    fuse: u8,
    group: usize,
    place: [usize; 2],
    mount: (Vec2, Vec2),
}

#[derive(Clone, Debug, Default)]
pub struct Wall {
    pub cells: Vec<Cell>,
    /// The form of each group, and how many columns it has.
    pub groups: Vec<(Form, usize)>,
    /// The broad phase, over the cells whose indices are in `solid`.
    pub(super) tree: Quadtree,
    pub(super) solid: Vec<usize>,
    /// Whether a brick has come or gone since that was built.
    stale: bool,
    ticks: u32,
    /// The indices of the groups that turn about a boss, and go where it does.
    carried: ArrayVec<usize, MAX_GROUPS>,
}

impl Wall {
    pub fn new(level: &Level, capsules: &[Capsule], rng: &mut Rng) -> Self {
        let capsule_of = |letter| Capsule::of(letter).filter(|capsule| capsules.contains(capsule));
        let mut cells = Vec::new();
        for (index, group) in level.groups.iter().enumerate() {
            let [columns, rows] = group.size();
            for (column, row) in (0..columns * rows).map(|n| (n % columns, n / columns)) {
                let letter = |rows: &[String]| rows.get(row)?.as_bytes().get(column).copied();
                let brick = letter(&group.bricks).and_then(Brick::of);
                let capsule = letter(&group.capsules).and_then(capsule_of);
                let body = Body::block(BodyId(FIRST_ID + cells.len() as u32), Vec2::ZERO, CELL / 2.0);
                cells.push(Cell {
                    brick,
                    first: brick,
                    capsule,
                    body,
                    fuse: 0,
                    group: index,
                    place: [column, row],
                    mount: group.mount(column, row),
                });
            }
        }
        let mut bare: Vec<&mut Cell> = cells
            .iter_mut()
            .filter(|cell| cell.capsule.is_none() && cell.brick.is_some_and(|brick| brick.is_breakable()))
            .collect();
        for capsule in level.drops.bytes().filter_map(capsule_of).take(bare.len()) {
            bare.swap_remove(rng.below(bare.len() as u32) as usize).capsule = Some(capsule);
        }
        let groups = level.groups.iter().map(|group| (group.form, group.size()[0])).collect();
        let boss = level.parts.iter().find(|part| part.is_boss()).map(|part| part.place());
        let is_carried = |index: &usize| match level.groups[*index].form {
            Form::Rotor { x, y, .. } | Form::Ring { x, y, .. } => boss == Some(Vec2::new(x, y)),
            Form::Still | Form::Slider { .. } => false,
        };
        let carried = (0..level.groups.len()).filter(is_carried).collect();
        let solid = Vec::with_capacity(cells.len());
        let mut wall = Self { solid, cells, groups, carried, stale: true, ..Self::default() };
        wall.advance();
        wall
    }

    /// The index of the cell that a body is.
    pub fn index_of(body: BodyId) -> Option<usize> {
        body.0.checked_sub(FIRST_ID).filter(|_| body < boss::ID).map(|index| index as usize)
    }

    pub fn age(&self) -> u32 {
        self.ticks
    }

    /// The cells whose bricks must still go.
    pub fn breakable(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(|&index| self.cells[index].brick.is_some_and(|brick| brick.is_breakable()))
    }

    pub fn left(&self) -> u32 {
        self.breakable().count() as u32
    }

    pub fn form_of(&self, index: usize) -> Form {
        self.groups[self.cells[index].group].0
    }

    /// The index of a cell's group, and its column and row there.
    pub fn address_of(&self, index: usize) -> (usize, [usize; 2]) {
        (self.cells[index].group, self.cells[index].place)
    }

    /// Where the middle of a cell will be in so many ticks.
    pub fn place_after(&self, index: usize, ticks: u32) -> Vec2 {
        let (origin, turn) = self.form_of(index).pose(self.ticks + ticks);
        origin + turn.rotate(self.cells[index].mount.0)
    }

    pub(super) fn set(&mut self, index: usize, brick: Option<Brick>) {
        self.cells[index].brick = brick;
        self.stale = true;
    }

    pub(super) fn is_carried(&self, index: usize) -> bool {
        self.carried.contains(&self.cells[index].group)
    }

    pub(super) fn carry_to(&mut self, place: Vec2) {
        for &group in &self.carried {
            if let Form::Rotor { x, y, .. } | Form::Ring { x, y, .. } = &mut self.groups[group].0 {
                [*x, *y] = place.to_array();
            }
        }
    }

    /// Multiplies the rate at which a boss's groups turn, from where they are now.
    pub(super) fn hasten_carried(&mut self, factor: f32) {
        let seconds = f64::from(self.ticks) * f64::from(TICK_MS) / 1000.0;
        for &group in &self.carried {
            if let Form::Rotor { turn, angle, .. } | Form::Ring { turn, angle, .. } = &mut self.groups[group].0 {
                let new_turn = (*turn * factor).clamp(-180.0, 180.0);
                *angle = ((f64::from(*angle) + f64::from(*turn - new_turn) * seconds) % 360.0) as f32;
                *turn = new_turn;
            }
        }
    }

    /// Sets the pose and the motion of every group that moves, for the tick after this wall's.
    fn place_groups(&mut self) {
        for cells in self.cells.chunk_by_mut(|a, b| a.group == b.group) {
            let form = self.groups[cells[0].group].0;
            if form != Form::Still || self.ticks == 0 {
                let (origin, turn) = form.pose(self.ticks);
                let motion = form.motion(self.ticks);
                for Cell { body, mount, .. } in cells {
                    *body = Body { center: origin + turn.rotate(mount.0), axis: turn.rotate(mount.1), motion, ..*body };
                }
                self.stale = true;
            }
        }
    }

    pub(super) fn pose_at(&mut self, ticks: u32) {
        self.ticks = ticks;
        self.place_groups();
        // None is drawn as if it had just appeared.
        for brick in self.cells.iter_mut().filter_map(|cell| cell.brick.as_mut()) {
            brick.age = ticks.max(100);
        }
    }

    pub(super) fn advance(&mut self) {
        for brick in self.cells.iter_mut().filter_map(|cell| cell.brick.as_mut()) {
            brick.grow_older();
        }
        self.place_groups();
        self.ticks += 1;
        if std::mem::take(&mut self.stale) {
            self.solid.clear();
            self.solid.extend((0..self.cells.len()).filter(|&index| self.cells[index].brick.is_some()));
            self.tree.rebuild(COURT, self.solid.iter().map(|&index| self.cells[index].body.bounds()));
        }
    }

    /// Starts the fall of a stone that rests on a cell of its own grid.
    fn loosen_above(&mut self, index: usize) {
        let Cell { group, place: [_, row], .. } = self.cells[index];
        if row == 0 {
            return;
        }
        let above = &mut self.cells[index - self.groups[group].1];
        if above.brick.is_some_and(|brick| brick.kind == Kind::Stone) {
            above.fuse = LOOSENING;
        }
    }

    /// The cells around one, in its own group.
    fn neighbours(&self, index: usize) -> ArrayVec<usize, 8> {
        let Cell { group, place: [column, row], .. } = self.cells[index];
        let (form, columns) = self.groups[group];
        let is_near = |other: &usize| {
            let Cell { group: its_group, place, .. } = self.cells[*other];
            let apart = place[0].abs_diff(column);
            let beside = apart <= 1 || (matches!(form, Form::Ring { .. }) && apart == columns - 1);
            its_group == group && *other != index && beside && place[1].abs_diff(row) <= 1
        };
        (index.saturating_sub(columns + 1)..(index + columns + 2).min(self.cells.len())).filter(is_near).collect()
    }
}

impl Campaign {
    /// Deals one hit to a breakable brick.
    pub(super) fn damage(&mut self, index: usize, events: &mut Vec<Event>) {
        match &mut self.wall.cells[index].brick {
            Some(brick) if brick.hits > 1 => {
                brick.dent();
                events.push(Event::BrickDamaged { cell: index });
            }
            _ => self.destroy(index, false, events),
        }
    }

    /// Removes a brick, whatever hits it had left.
    pub(super) fn destroy(&mut self, index: usize, explodes: bool, events: &mut Vec<Event>) {
        let shower = self.has(Capsule::GoldShower).then_some(Capsule::Points1000);
        let cell = &mut self.wall.cells[index];
        let Some(brick) = cell.brick.take() else { return };
        let position = cell.body.pose(1.0).0;
        if let Some(capsule) = cell.capsule.take().or(shower) {
            self.falling.push(Falling { capsule, position, previous: position });
        }
        if brick.kind == Kind::Stone {
            cell.fuse = 0;
            self.release(Threat::Stone, position, events);
        } else if explodes || brick.kind == Kind::Explosive {
            cell.fuse = FUSE;
        }
        self.wall.loosen_above(index);
        let points = self.reward(brick.points);
        self.lull = 0;
        self.wall.stale = true;
        events.push(Event::BrickDestroyed { points, cell: index, brick });
        if brick.kind == Kind::Growing {
            for near in self.wall.neighbours(index) {
                let cell = &mut self.wall.cells[near];
                if cell.brick.is_none()
                    && self.balls.iter().all(|flyer| cell.body.distance(flyer.ball.position, 1.0).0 >= BALL_RADIUS)
                {
                    cell.brick = Brick::of(b'f' + self.rng.below(6) as u8);
                    events.push(Event::BrickGrown { cell: near });
                }
            }
        }
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        // Counting down first gives a fuse that is lit in this tick its whole length, wherever it is in the list.
        let mut due = ArrayVec::<usize, 64>::new();
        for (index, cell) in self.wall.cells.iter_mut().enumerate().filter(|(_, cell)| cell.fuse > 0) {
            if cell.fuse > 1 {
                cell.fuse -= 1;
            } else if !due.is_full() {
                // Those that find no room wait for the next tick.
                due.push(index);
                cell.fuse = 0;
            }
        }
        for index in due {
            if self.wall.cells[index].brick.is_some_and(|brick| brick.kind == Kind::Stone) {
                self.destroy(index, false, events);
                continue;
            }
            events.push(Event::Explosion { cell: index });
            for near in self.wall.neighbours(index) {
                if self.wall.cells[near].brick.is_some_and(|brick| brick.is_breakable()) {
                    self.destroy(near, false, events);
                }
            }
        }
    }
}
