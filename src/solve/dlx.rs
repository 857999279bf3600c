//! Knuth's dancing links (Algorithm X), in the array form of *The Art of Computer Programming*,
//! 7.2.2.1.
//!
//! Invariant: each uncovered column is a ring of exactly the rows that conflict with no chosen row,
//! and `lengths` counts them. An unlinked node keeps its own links, so undoing the covers in reverse
//! order restores every ring.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::Visitor;
use crate::budget::{Budget, Meter, Stopped};
use crate::puzzle::rules::{Part, Primitive};
use crate::puzzle::{Cand, Digits, Geometry};

/// An index into `nodes`. The first nodes head the columns.
type Link = u32;

/// Added to a covered column's length, so that the search for the shortest passes it by.
const COVERED: u16 = 1 << 14;

#[derive(Clone, Copy)]
struct Node {
    up: Link,
    down: Link,
    /// The next node of the same row, in a ring.
    right: Link,
    column: Link,
}

struct Matrix {
    nodes: Vec<Node>,
    lengths: Vec<u16>,
    /// How many of the columns must be covered. They come first.
    primaries: usize,
    /// The candidate of each node's row.
    cands: Vec<Cand>,
}

/// The first part of a rule that no exact cover can express.
pub(super) fn obstacle(geometry: &Geometry) -> Option<&Part> {
    geometry.parts().iter().find(|part| {
        !matches!(
            part.primitive,
            Primitive::Restrict { .. } | Primitive::Distinct { .. }
        )
    })
}

/// The geometry must have no [`obstacle`], and the domains must respect its restricted cells.
pub(super) fn search(
    geometry: &Geometry,
    domains: &[Digits],
    budget: &Budget,
    visit: Visitor<'_>,
) -> Result<(), Stopped> {
    let open = geometry.open_candidates(domains);
    if open.contains(&Digits::NONE) {
        return Ok(());
    }
    let mut solution: Vec<u8> = domains
        .iter()
        .map(|digits| digits.only().unwrap_or(0))
        .collect();
    Matrix::new(geometry, &open, &solution).search(&mut solution, &mut budget.meter(), visit)
}

impl Matrix {
    /// The rows and columns that the `filled` cells leave.
    fn new(geometry: &Geometry, open: &[Digits], filled: &[u8]) -> Self {
        let is_met = |&constraint: &_| {
            geometry
                .members(constraint)
                .any(|cand| filled[cand.cell] == cand.digit)
        };
        let columns: FxHashMap<_, Link> = geometry
            .constraints()
            .filter(|c| !is_met(c))
            .zip(0..)
            .collect();
        // A secondary column, for a digit in a group that is no house, is covered but never chosen.
        let mut groups_of = vec![Vec::new(); filled.len()];
        let mut count = columns.len();
        for part in geometry.parts() {
            if let Primitive::Distinct { cells } = &part.primitive {
                cells.iter().for_each(|&cell| groups_of[cell].push(count));
                count += geometry.size();
            }
        }
        let header = |column: Link| Node {
            up: column,
            down: column,
            right: column,
            column,
        };
        let mut matrix = Self {
            nodes: (0..count as Link).map(header).collect(),
            lengths: vec![0; count],
            primaries: columns.len(),
            cands: vec![Cand::new(0, 0); count],
        };
        for cell in geometry.cells().filter(|&cell| filled[cell] == 0) {
            for cand in open[cell].iter().map(|digit| Cand::new(cell, digit)) {
                let primary = geometry.constraints_of(cand).map(|c| columns[&c]);
                let secondary = (groups_of[cell].iter())
                    .map(|first| (first + usize::from(cand.digit) - 1) as Link);
                matrix.add_row(cand, primary.chain(secondary));
            }
        }
        matrix
    }

    fn add_row(&mut self, cand: Cand, columns: impl Iterator<Item = Link>) {
        let first = self.nodes.len() as Link;
        for column in columns {
            let (node, up) = (self.nodes.len() as Link, self.node(column).up);
            self.nodes.push(Node {
                up,
                down: column,
                right: node + 1,
                column,
            });
            self.nodes[up as usize].down = node;
            self.nodes[column as usize].up = node;
            self.lengths[column as usize] += 1;
            self.cands.push(cand);
        }
        let last = self.nodes.len() - 1;
        self.nodes[last].right = first;
    }

    #[inline]
    fn node(&self, link: Link) -> Node {
        self.nodes[link as usize]
    }

    /// The first of the shortest uncovered columns. Two passes, because each of them vectorises.
    fn shortest_column(&self) -> Option<Link> {
        let shortest = self.lengths[..self.primaries]
            .iter()
            .copied()
            .min()
            .filter(|&length| length < COVERED)?;
        let holds = |chunk: &[u16]| {
            chunk
                .iter()
                .fold(false, |found, &length| found | (length == shortest))
        };
        let start = 16 * self.lengths.chunks(16).position(holds)?;
        let offset = self.lengths[start..]
            .iter()
            .position(|&length| length == shortest)?;
        Some((start + offset) as Link)
    }

    /// Takes a column out, and its rows out of all other columns.
    fn cover(&mut self, column: Link) {
        self.lengths[column as usize] += COVERED;
        let mut row = self.node(column).down;
        while row != column {
            let mut link = self.node(row).right;
            while link != row {
                let node = self.node(link);
                self.nodes[node.up as usize].down = node.down;
                self.nodes[node.down as usize].up = node.up;
                self.lengths[node.column as usize] -= 1;
                link = node.right;
            }
            row = self.node(row).down;
        }
    }

    /// Undoes [`Self::cover`]. A row's nodes lie in different columns, so their order is free.
    fn uncover(&mut self, column: Link) {
        let mut row = self.node(column).up;
        while row != column {
            let mut link = self.node(row).right;
            while link != row {
                let node = self.node(link);
                self.nodes[node.up as usize].down = link;
                self.nodes[node.down as usize].up = link;
                self.lengths[node.column as usize] += 1;
                link = node.right;
            }
            row = self.node(row).up;
        }
        self.lengths[column as usize] -= COVERED;
    }

    /// Covers the other columns of a row, and notes them on the trail.
    fn choose(&mut self, row: Link, trail: &mut Vec<Link>) {
        let mut link = self.node(row).right;
        while link != row {
            let Node { column, right, .. } = self.node(link);
            self.cover(column);
            trail.push(column);
            link = right;
        }
    }

    /// Algorithm X with a stack of its own, as a large multi-grid is thousands of levels deep.
    fn search(
        &mut self,
        solution: &mut [u8],
        meter: &mut Meter<'_>,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        // Each level holds the row being tried (at first its column's header) and the trail's length.
        let mut levels: Vec<(Link, usize)> = Vec::new();
        let mut trail = Vec::new();
        loop {
            meter.tick()?;
            match self.shortest_column() {
                None if visit(solution) == ControlFlow::Break(()) => return Ok(()),
                Some(column) if self.lengths[column as usize] > 0 => {
                    self.cover(column);
                    levels.push((column, trail.len()));
                }
                _ => {}
            }
            let row = loop {
                let Some((row, trail_length)) = levels.last_mut() else {
                    return Ok(());
                };
                trail
                    .drain(*trail_length..)
                    .rev()
                    .for_each(|column| self.uncover(column));
                let Node { down, column, .. } = self.node(*row);
                if down != column {
                    *row = down;
                    break down;
                }
                self.uncover(column);
                levels.pop();
            };
            self.choose(row, &mut trail);
            let cand = self.cands[row as usize];
            solution[cand.cell] = cand.digit;
        }
    }
}
