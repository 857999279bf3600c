//! Follows crossings of lines outwards from one cell. Each is sought where those near it predict,
//! so the lattice bends with the page.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::line::Probe;
use crate::photo::point::{Frame, Point};

/// A crossing's column and row, counted from the seed.
pub(super) type Node = (i32, i32);

/// No crossing of the largest grid is further from its seed.
const RADIUS: i32 = 17;

/// How far from its predicted place a crossing may be, in cells.
const REACH: f32 = 0.2;

/// The faintest line, in grey levels.
pub(super) const FAINTEST: f32 = 1.5;

pub(super) struct Lattice {
    seed: Frame,
    pub crossings: BTreeMap<Node, Point>,
}

impl Lattice {
    pub(super) fn grow(probe: Probe, seed: Frame) -> Self {
        let mut lattice = Self {
            seed,
            crossings: BTreeMap::new(),
        };
        let first = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let mut queue = VecDeque::from(first.map(|node| (node, false)));
        let mut seen = BTreeSet::from(first);
        while let Some(((x, y), follows_a_find)) = queue.pop_front() {
            let found = crossing(probe, lattice.predict((x, y)));
            lattice.crossings.extend(found.map(|point| ((x, y), point)));
            // One faint line is stepped over.
            if found.is_some() || follows_a_find {
                for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                    if next.0.abs().max(next.1.abs()) <= RADIUS && seen.insert(next) {
                        queue.push_back((next, found.is_some()));
                    }
                }
            }
        }
        lattice
    }

    /// Where the other crossings put a node: a plane fitted to them, the nearest counting most.
    pub(super) fn predict(&self, node: Node) -> Frame {
        let mut normal = [[0.0f64; 5]; 3];
        let mut add = |(x, y): Node, point: Point, weight: f64| {
            let (x, y) = (f64::from(x - node.0), f64::from(y - node.1));
            let weight = weight / (1.5 + x * x + y * y).powi(3);
            let terms = [1.0, x, y, point.x.into(), point.y.into()];
            for (row, factor) in normal.iter_mut().zip(terms) {
                for (sum, term) in row.iter_mut().zip(terms) {
                    *sum += weight * factor * term;
                }
            }
        };
        // The seed keeps the fit determined while there are few crossings.
        let trust = 1.0 / (1 + self.crossings.len()).pow(2) as f64;
        for (x, y) in [(-1, -1), (2, -1), (-1, 2), (2, 2)] {
            add((x, y), self.seed.at(x as f32, y as f32), 10.0 * trust);
        }
        for (&other, &point) in self.crossings.iter().filter(|other| *other.0 != node) {
            add(other, point, 1.0);
        }
        for pivot in 0..3 {
            let unit = normal[pivot].map(|sum| sum / normal[pivot][pivot]);
            normal = normal.map(|row| std::array::from_fn(|i| row[i] - row[pivot] * unit[i]));
            normal[pivot] = unit;
        }
        let [origin, across, down] = normal.map(|row| Point::new(row[3] as f32, row[4] as f32));
        Frame {
            origin,
            across,
            down,
        }
    }

    /// A node's place, whether it was found or not.
    pub(super) fn place(&self, node: Node) -> Point {
        let found = self.crossings.get(&node).copied();
        found.unwrap_or_else(|| self.predict(node).origin)
    }

    /// Keeps to a grid of `size` cells from `corner`, and seeks its crossings again, now that
    /// nothing outside it can mislead.
    pub(super) fn settle(&mut self, probe: Probe, corner: Node, size: i32) {
        let inside = |at: i32, start: i32| (start..=start + size).contains(&at);
        (self.crossings).retain(|node, _| inside(node.0, corner.0) && inside(node.1, corner.1));
        for (y, x) in itertools::iproduct!(0..=size, 0..=size) {
            let node = (corner.0 + x, corner.1 + y);
            let expected = self.predict(node);
            let is_near =
                |point: &Point| (*point - expected.origin).length() < 0.1 * expected.pitch();
            if !self.crossings.get(&node).is_some_and(is_near) {
                self.crossings.remove(&node);
                (self.crossings).extend(crossing(probe, expected).map(|point| (node, point)));
            }
        }
    }
}

/// The crossing of two lines near a frame's origin.
fn crossing(probe: Probe, frame: Frame) -> Option<Point> {
    let is_sane = (6.0..probe.grey.width as f32).contains(&frame.pitch());
    if !is_sane || probe.grey.overshoot(frame.origin) > 0.0 {
        return None;
    }
    let shift = |way: Point, side: Point| {
        let [ahead, behind] =
            [0.8, -0.8].map(|arm| probe.profile(frame.origin, way * arm, side, REACH));
        let both = ahead.with(&behind);
        (both.strength() >= FAINTEST).then(|| both.shift() * REACH)
    };
    let x = shift(frame.down, frame.across)?;
    Some(frame.at(x, shift(frame.across, frame.down)?))
}
