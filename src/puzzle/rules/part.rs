//! The primitives that rules break into. A rule holds exactly if all its parts do.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::{Area, Automaton, RuleId};
use crate::puzzle::{CellId, Digits, bits};

/// A piece of a rule that is not a house.
#[derive(Clone)]
pub(crate) struct Part {
    pub(crate) rule: RuleId,
    /// What it demands, to follow its cells and "must": "add up to 23", "differ by 1".
    pub(crate) words: Arc<str>,
    pub(crate) primitive: Primitive,
}

/// Digits are numbered from 1 here, whatever their values.
#[derive(Clone)]
pub(crate) enum Primitive {
    /// The cell holds one of these digits.
    Restrict { cell: CellId, digits: Digits },
    /// No digit repeats. The cells are also peers in the geometry.
    Distinct { cells: SmallVec<[CellId; 2]> },
    /// Two different cells hold related digits.
    Pair {
        cells: [CellId; 2],
        relation: Arc<Relation>,
    },
    /// The digits, each times its weight, add up to the total. No cell occurs twice.
    Sum { terms: Vec<Term>, total: i32 },
    /// The cells hold exactly the digits of one of the sets, each once. They are also peers.
    Combination {
        cells: Vec<CellId>,
        sets: Vec<Digits>,
    },
    /// The automaton accepts the cells' digits in order. A cell may occur twice.
    Automaton {
        cells: Vec<CellId>,
        automaton: Arc<Automaton>,
    },
    /// All the parts of some branch hold. A part in a branch makes no peers.
    Either {
        /// The cells of all branches, each once.
        cells: Vec<CellId>,
        branches: Arc<[Vec<Part>]>,
    },
    /// The cells that hold certain digits make one piece.
    Connected(Arc<Area>),
    /// No two of the pairs hold the same first digit and the same second digit.
    DistinctPairs { pairs: Arc<[[CellId; 2]]> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Term {
    pub(crate) cell: CellId,
    /// Never 0.
    pub(crate) weight: i32,
}

impl Primitive {
    pub(crate) fn cells(&self) -> SmallVec<[CellId; 2]> {
        match self {
            Self::Restrict { cell, .. } => smallvec![*cell],
            Self::Distinct { cells } => cells.clone(),
            Self::Pair { cells, .. } => SmallVec::from_buf(*cells),
            Self::Sum { terms, .. } => terms.iter().map(|term| term.cell).collect(),
            Self::Combination { cells, .. }
            | Self::Automaton { cells, .. }
            | Self::Either { cells, .. } => cells[..].into(),
            Self::Connected(area) => area.cells[..].into(),
            Self::DistinctPairs { pairs } => pairs.as_flattened().into(),
        }
    }

    /// The cells that the part makes peers of one another.
    pub(crate) fn peers(&self) -> &[CellId] {
        match self {
            Self::Distinct { cells } => cells,
            Self::Combination { cells, .. } => cells,
            _ => &[],
        }
    }
}

/// The pairs of digits that two cells may hold.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Relation {
    /// For each side and each digit there, from 1, the digits that the other side may hold.
    partners: [Vec<Digits>; 2],
}

impl Relation {
    pub(crate) fn new(all: Digits, holds: impl Fn(u8, u8) -> bool) -> Self {
        let table = |holds: &dyn Fn(u8, u8) -> bool| {
            let partners = |own| all.iter().filter(|&other| holds(own, other)).collect();
            all.iter().map(partners).collect()
        };
        Self {
            partners: [table(&holds), table(&|b, a| holds(a, b))],
        }
    }

    /// The digits that the other cell may hold if the cell on `side` (0 or 1) holds one of `digits`.
    #[inline]
    pub(crate) fn partners(&self, side: usize, digits: Digits) -> Digits {
        let table = &self.partners[side];
        bits(digits.0).fold(Digits::NONE, |union, index| union | table[index])
    }

    /// Whether it says exactly that the first cell is less than the second. Rules state every
    /// order this way round.
    pub(crate) fn is_less(&self) -> bool {
        (self.partners[1].iter().enumerate()).all(|(index, &lower)| lower == Digits::up_to(index))
    }
}
