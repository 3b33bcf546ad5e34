//! The broad phase: which of many boxes may touch a given one.

use glam::{BVec2, Vec2};

use super::body::Aabb;

/// A cell with more boxes than this splits in four.
const CELL_CAPACITY: usize = 6;
const MAX_DEPTH: u32 = 6;

#[derive(Clone, Copy, Debug)]
struct Node {
    cell: Aabb,
    content: Content,
}

#[derive(Clone, Copy, Debug)]
enum Content {
    /// A range of `Quadtree::entries`.
    Leaf { start: u32, end: u32 },
    /// The index of the first of four nodes, in reading order.
    Split(u32),
}

/// A region quadtree in flat arrays, which a rebuild reuses. A box is listed in every leaf that it overlaps; the
/// leaves at the rim also stand for everything beyond it.
#[derive(Clone, Debug, Default)]
pub struct Quadtree {
    boxes: Vec<Aabb>,
    nodes: Vec<Node>,
    entries: Vec<u32>,
}

impl Quadtree {
    /// Replaces the contents. Boxes are known afterwards by their place in `boxes`.
    pub fn rebuild(&mut self, area: Aabb, boxes: impl Iterator<Item = Aabb>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        let count = self.boxes.len() as u32;
        self.entries.clear();
        self.entries.extend(0..count);
        self.nodes.clear();
        self.nodes.push(Node { cell: area, content: Content::Leaf { start: 0, end: count } });
        self.split(0, 0);
    }

    fn split(&mut self, index: usize, depth: u32) {
        let Node { cell, content: Content::Leaf { start, end } } = self.nodes[index] else { return };
        if (end - start) as usize <= CELL_CAPACITY || depth == MAX_DEPTH {
            return;
        }
        let first = self.nodes.len();
        self.nodes[index].content = Content::Split(first as u32);
        let middle = cell.center();
        for quarter in 0..4 {
            let from = self.entries.len() as u32;
            for entry in start..end {
                let item = self.entries[entry as usize];
                if reaches(self.boxes[item as usize], middle, quarter) {
                    self.entries.push(item);
                }
            }
            let corner = Vec2::select(BVec2::new(quarter & 1 != 0, quarter & 2 != 0), cell.max, cell.min);
            let content = Content::Leaf { start: from, end: self.entries.len() as u32 };
            self.nodes.push(Node { cell: Aabb::spanning(corner, middle), content });
        }
        for quarter in 0..4 {
            self.split(first + quarter, depth + 1);
        }
    }

    /// Visits each box that overlaps `area`, once.
    pub fn query(&self, area: Aabb, visit: &mut impl FnMut(usize)) {
        if !self.nodes.is_empty() {
            self.descend(0, area, Vec2::NEG_INFINITY, visit);
        }
    }

    /// `floor` is the upper left corner of the node's share of the plane. Of all the leaves that list a box, the one
    /// that reports it is the one holding the upper left corner of its overlap with `area`.
    fn descend(&self, index: usize, area: Aabb, floor: Vec2, visit: &mut impl FnMut(usize)) {
        let node = &self.nodes[index];
        match node.content {
            Content::Leaf { start, end } => {
                for &item in &self.entries[start as usize..end as usize] {
                    let found = self.boxes[item as usize];
                    if found.overlaps(area) && found.min.max(area.min).cmpge(floor).all() {
                        visit(item as usize);
                    }
                }
            }
            Content::Split(first) => {
                let middle = node.cell.center();
                for quarter in (0..4).filter(|&quarter| reaches(area, middle, quarter)) {
                    let floor = Vec2::select(BVec2::new(quarter & 1 != 0, quarter & 2 != 0), middle, floor);
                    self.descend(first as usize + quarter, area, floor, visit);
                }
            }
        }
    }

    /// The leaves.
    pub fn cells(&self) -> impl Iterator<Item = Aabb> {
        self.nodes.iter().filter(|node| matches!(node.content, Content::Leaf { .. })).map(|node| node.cell)
    }
}

/// Whether `area` reaches into one of the four quarters of the plane around `middle`.
fn reaches(area: Aabb, middle: Vec2, quarter: usize) -> bool {
    let across = if quarter & 1 == 0 { area.min.x < middle.x } else { area.max.x >= middle.x };
    let down = if quarter & 2 == 0 { area.min.y < middle.y } else { area.max.y >= middle.y };
    across && down
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::sim::Rng;

    #[test]
    fn a_query_finds_exactly_what_a_full_scan_does() {
        let mut rng = Rng::new(3);
        // Whole multiples of 15 put many edges exactly on the cells' borders.
        let mut random_box = |reach: u32| {
            let mut steps = |count: u32| rng.below(count) as f32 * 15.0;
            Aabb::around(vec2(steps(76) - 90.0, steps(60) - 90.0), vec2(steps(reach), steps(reach)))
        };
        let boxes: Vec<Aabb> = (0..400).map(|_| random_box(3)).collect();
        let mut tree = Quadtree::default();
        tree.rebuild(Aabb::new(Vec2::ZERO, vec2(960.0, 720.0)), boxes.iter().copied());
        assert!(tree.cells().count() > 40);
        assert_eq!(tree.cells().map(|cell| cell.size().element_product()).sum::<f32>(), 960.0 * 720.0);
        for _ in 0..500 {
            let area = random_box(12);
            let mut found = Vec::new();
            tree.query(area, &mut |item| found.push(item));
            found.sort_unstable();
            assert_eq!(found, (0..boxes.len()).filter(|&item| boxes[item].overlaps(area)).collect::<Vec<_>>());
        }
    }
}
