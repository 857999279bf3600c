//! Knuth's dancing links (Algorithm X), in the array form of *The Art of Computer Programming*,
//! 7.2.2.1.
//!
//! Invariant: each uncovered column is a ring of exactly the rows that conflict with no chosen row,
//! and `lengths` counts them. An unlinked node keeps its own links, so undoing the covers in reverse
//! order restores every ring.

use std::ops::ControlFlow;

use super::Visitor;
use crate::base::{Budget, Meter, Stopped};
use crate::puzzle::rules::{Part, Primitive};
use crate::puzzle::{Cand, Constraint, Digits, Geometry};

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
    /// The nodes that covers have unlinked, in order. Going back over this list is quicker than
    /// walking the rings again.
    unlinked: Vec<Link>,
    covered: Vec<Link>,
}

/// A point that the matrix can be restored to.
#[derive(Clone, Copy)]
struct Mark {
    unlinked: usize,
    covered: usize,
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
        let slot = |constraint| match constraint {
            Constraint::Cell(cell) => cell,
            Constraint::Digit(house, digit) => {
                filled.len() + house * geometry.size() + usize::from(digit) - 1
            }
            Constraint::Rule(_) => unreachable!("a rule is no column"),
        };
        let mut columns = vec![Some(0); filled.len() + geometry.houses().len() * geometry.size()];
        for cell in geometry.cells().filter(|&cell| filled[cell] != 0) {
            for met in geometry.constraints_of(Cand::new(cell, filled[cell])) {
                columns[slot(met)] = None;
            }
        }
        let mut primaries = 0;
        for column in columns.iter_mut().flatten() {
            *column = primaries as Link;
            primaries += 1;
        }
        // A secondary column, for a digit in a group that is no house, is covered but never chosen.
        let mut groups_of = vec![Vec::new(); filled.len()];
        let mut count = primaries;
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
            primaries,
            cands: vec![Cand::new(0, 0); count],
            unlinked: Vec::new(),
            covered: Vec::new(),
        };
        for cell in geometry.cells().filter(|&cell| filled[cell] == 0) {
            for cand in open[cell].iter().map(|digit| Cand::new(cell, digit)) {
                let primary = geometry.constraints_of(cand).map(|c| {
                    columns[slot(c)].expect("an open candidate meets nothing that is met")
                });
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

    /// A column left with one row or none by the nodes unlinked from `since` on. Most steps are
    /// forced by the one before, and then need no look at every column.
    fn forced_column(&self, since: usize) -> Option<Link> {
        let key = |&link: &Link| {
            let column = self.node(link).column;
            let is_secondary = column as usize >= self.primaries;
            let length = self.lengths[column as usize] | (u16::from(is_secondary) * COVERED);
            u64::from(length) << 32 | u64::from(column)
        };
        let least = self.unlinked[since..].iter().map(key).min()?;
        (least >> 32 <= 1).then_some(least as Link)
    }

    /// Takes a column out, and its rows out of all other columns.
    fn cover(&mut self, column: Link) {
        let (nodes, lengths) = (&mut self.nodes[..], &mut self.lengths[..]);
        lengths[column as usize] += COVERED;
        self.covered.push(column);
        let mut row = nodes[column as usize].down;
        while row != column {
            let mut link = nodes[row as usize].right;
            while link != row {
                let node = nodes[link as usize];
                nodes[node.up as usize].down = node.down;
                nodes[node.down as usize].up = node.up;
                lengths[node.column as usize] -= 1;
                self.unlinked.push(link);
                link = node.right;
            }
            row = nodes[row as usize].down;
        }
    }

    fn mark(&self) -> Mark {
        Mark {
            unlinked: self.unlinked.len(),
            covered: self.covered.len(),
        }
    }

    /// Undoes the covers since `mark`.
    fn uncover_to(&mut self, mark: Mark) {
        let (nodes, lengths) = (&mut self.nodes[..], &mut self.lengths[..]);
        for link in self.unlinked.drain(mark.unlinked..).rev() {
            let node = nodes[link as usize];
            nodes[node.up as usize].down = link;
            nodes[node.down as usize].up = link;
            lengths[node.column as usize] += 1;
        }
        for column in self.covered.drain(mark.covered..) {
            lengths[column as usize] -= COVERED;
        }
    }

    /// Covers the other columns of a row.
    fn choose(&mut self, row: Link) {
        let mut link = self.node(row).right;
        while link != row {
            let Node { column, right, .. } = self.node(link);
            self.cover(column);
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
        // The rows that are still to be tried, each the next in a column that was covered by then.
        let mut untried: Vec<(Link, Mark)> = Vec::new();
        let mut since = 0;
        loop {
            meter.tick()?;
            let column = self.forced_column(since).or_else(|| self.shortest_column());
            since = self.unlinked.len();
            let first = match column {
                None if visit(solution) == ControlFlow::Break(()) => return Ok(()),
                Some(column) if self.lengths[column as usize] > 0 => {
                    self.cover(column);
                    Some(self.node(column).down)
                }
                _ => None,
            };
            let row = match first {
                Some(row) => row,
                None => {
                    let Some((row, mark)) = untried.pop() else {
                        return Ok(());
                    };
                    self.uncover_to(mark);
                    since = mark.unlinked;
                    row
                }
            };
            let Node { down, column, .. } = self.node(row);
            if down != column {
                untried.push((down, self.mark()));
            }
            self.choose(row);
            let cand = self.cands[row as usize];
            solution[cand.cell] = cand.digit;
        }
    }
}
