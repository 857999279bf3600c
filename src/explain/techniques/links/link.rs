//! A strong link of a found chain.

use smallvec::SmallVec;

use super::Subset;
use crate::proof::Inference;
use crate::puzzle::{Cand, Constraint, Geometry, HouseId};

/// Candidates of one digit.
pub(crate) type Node = SmallVec<[Cand; 1]>;

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The link's two nodes are all the candidates of this constraint.
    Constraint(Constraint),
    /// These cells of a house have one digit to spare.
    Set(HouseId, Subset),
}

/// A strong link as a chain uses it: node `from` is false, so node `to` is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) origin: Origin,
    pub(crate) nodes: SmallVec<[Node; 2]>,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Link {
    pub(super) fn off(&self) -> &[Cand] {
        &self.nodes[self.from]
    }

    pub(super) fn on(&self) -> &[Cand] {
        &self.nodes[self.to]
    }

    pub(crate) fn reversed(mut self) -> Self {
        (self.from, self.to) = (self.to, self.from);
        self
    }

    /// The same link, ending in a node that rules out `victim`.
    pub(super) fn aimed_at(&self, geometry: &Geometry, victim: Cand) -> Option<Self> {
        let mut nodes = std::iter::once(self.to).chain(0..self.nodes.len());
        let to =
            nodes.find(|&to| to != self.from && rules_out(geometry, &self.nodes[to], victim))?;
        Some(Self { to, ..self.clone() })
    }

    /// The constraints that it rests on.
    pub(super) fn because(&self, geometry: &Geometry) -> SmallVec<[Constraint; 4]> {
        match self.origin {
            Origin::Constraint(constraint) => SmallVec::from_elem(constraint, 1),
            Origin::Set(house, subset) => {
                let cells = geometry.house(house).cells_at(subset.places);
                cells.map(Constraint::Cell).collect()
            }
        }
    }

    /// The contradiction once both its nodes are false.
    pub(super) fn broken(&self, geometry: &Geometry) -> Inference {
        match self.origin {
            Origin::Constraint(constraint) => Inference::Empty(constraint),
            Origin::Set(house, subset) => {
                let left = subset.digits.without(self.off()[0].digit);
                let digits = left.without(self.on()[0].digit).iter();
                Inference::Cover {
                    base: self.because(geometry).to_vec(),
                    cover: digits
                        .map(|digit| Constraint::Digit(house, digit))
                        .collect(),
                    remove: Vec::new(),
                }
            }
        }
    }
}

pub(super) fn rules_out(geometry: &Geometry, node: &[Cand], victim: Cand) -> bool {
    node.iter().all(|&cand| geometry.conflict(cand, victim))
}
