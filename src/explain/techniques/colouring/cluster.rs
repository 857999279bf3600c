//! Candidates joined by links: constraints that have exactly two candidates left.
//!
//! Invariant: of a cluster's two colours, all of one are true and all of the other are false.

use itertools::Itertools;

use crate::explain::Board;
use crate::puzzle::{Cand, CellSet, Constraint, Digits};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cand: Cand,
    /// 0 or 1.
    pub(super) colour: usize,
    /// The earlier node, and the link, by which it was reached.
    pub(super) parent: Option<(usize, Constraint)>,
}

/// A tree of nodes, each after its parent.
#[derive(Clone)]
pub(super) struct Cluster(pub(super) Vec<Node>);

/// For each digit from 1, the cells in which a colour rules it out.
pub(super) struct Shadow(Vec<CellSet>);

impl Shadow {
    pub(super) fn holds(&self, cand: Cand) -> bool {
        self.0[usize::from(cand.digit) - 1].contains(cand.cell)
    }

    pub(super) fn cells(&self, digit: u8) -> &CellSet {
        &self.0[usize::from(digit) - 1]
    }
}

/// The clusters of some digits. Cells are links too if there are several digits.
pub(super) fn clusters(board: &Board<'_>, digits: Digits) -> Vec<Cluster> {
    let geometry = board.geometry();
    let is_pair = |mask: u32| (mask & mask.wrapping_sub(1)).is_power_of_two();
    let is_link = |constraint: &Constraint| match *constraint {
        Constraint::Cell(cell) => digits.only().is_none() && is_pair(board.candidates(cell).0),
        Constraint::Digit(house, digit) => is_pair(board.places(house, digit)),
        Constraint::Rule(_) => false,
    };
    let mut coloured = vec![Digits::NONE; geometry.cells().len()];
    let (mut clusters, mut nodes) = (Vec::new(), Vec::new());
    for cell in geometry.cells() {
        while let Some(digit) = ((board.candidates(cell) & digits) - coloured[cell]).first() {
            coloured[cell] |= Digits::single(digit);
            nodes.clear();
            nodes.push(Node {
                cand: Cand::new(cell, digit),
                colour: 0,
                parent: None,
            });
            let mut next = 0;
            while let Some(&Node { cand, colour, .. }) = nodes.get(next) {
                for link in geometry.constraints_of(cand).filter(is_link) {
                    let is_new = |other: &Cand| !coloured[other.cell].contains(other.digit);
                    if let Some(cand) = board.members(link).find(is_new) {
                        coloured[cand.cell] |= Digits::single(cand.digit);
                        nodes.push(Node {
                            cand,
                            colour: 1 - colour,
                            parent: Some((next, link)),
                        });
                    }
                }
                next += 1;
            }
            if nodes.len() > 1 {
                clusters.push(Cluster(nodes.clone()));
            }
        }
    }
    clusters
}

impl Cluster {
    pub(super) fn cands(&self, colour: usize) -> impl Iterator<Item = Cand> + Clone + '_ {
        let nodes = self.0.iter().filter(move |node| node.colour == colour);
        nodes.map(|node| node.cand)
    }

    pub(super) fn links(&self) -> impl Iterator<Item = Constraint> + '_ {
        self.0.iter().filter_map(|node| Some(node.parent?.1))
    }

    pub(super) fn has_several_digits(&self) -> bool {
        self.links().any(|link| matches!(link, Constraint::Cell(_)))
    }

    pub(super) fn shadow(&self, board: &Board<'_>, colour: usize) -> Shadow {
        let geometry = board.geometry();
        let mut cells = vec![CellSet::default(); geometry.size()];
        for cand in self.cands(colour) {
            cells[usize::from(cand.digit) - 1] |= geometry.peers(cand.cell);
            for other in board.candidates(cand.cell).without(cand.digit).iter() {
                cells[usize::from(other) - 1].insert(cand.cell);
            }
        }
        Shadow(cells)
    }

    /// A candidate of the colour that rules `cand` out.
    pub(super) fn opponent(&self, board: &Board<'_>, colour: usize, cand: Cand) -> Option<Cand> {
        self.cands(colour)
            .find(|&own| board.geometry().conflict(own, cand))
    }

    /// The least part of the tree that joins these candidates.
    pub(super) fn joining(&self, ends: &[Cand]) -> Self {
        let mut below = self
            .0
            .iter()
            .map(|node| usize::from(ends.contains(&node.cand)))
            .collect_vec();
        for (index, node) in self.0.iter().enumerate().rev() {
            if let Some((parent, _)) = node.parent {
                below[parent] += below[index];
            }
        }
        let top = below
            .iter()
            .rposition(|&count| count == below[0])
            .unwrap_or(0);
        let kept = (top..self.0.len())
            .filter(|&index| below[index] > 0)
            .collect_vec();
        let renumber = |&index: &usize| Node {
            parent: (self.0[index].parent)
                .and_then(|(parent, link)| Some((kept.binary_search(&parent).ok()?, link))),
            ..self.0[index]
        };
        Self(kept.iter().map(renumber).collect())
    }
}
