//! The model: cells, houses and rules, seen as an exact cover.
//!
//! Users name a cell by row and column ([`Cell`], [`Candidate`]). Inside the crate it is an index
//! into a [`Geometry`] ([`CellId`], [`Cand`]). Digits count from 1 everywhere; 0 is a blank.

mod assembly;
mod cell;
mod cell_set;
pub(crate) mod clues;
mod definition;
mod digits;
mod geometry;
mod grid;
mod layout;
mod matrix;
mod position;
pub mod rules;
mod shape;
mod status;
pub(crate) mod sums;
mod symmetry;

use std::fmt;
use std::sync::Arc;

pub(crate) use cell::CellId;
pub use cell::{Candidate, Cell};
pub(crate) use cell_set::CellSet;
pub(crate) use digits::{Digits, bits};
pub(crate) use geometry::{Geometry, House, HouseId, HouseKind};
pub(crate) use grid::Alphabet;
pub use grid::Grid;
pub use layout::Layout;
pub(crate) use matrix::{Cand, Constraint};
pub use position::Position;
pub(crate) use position::StoredPosition;
pub(crate) use rules::RuleId;
pub use rules::{Form, Rule, RuleKind, Selection, ValueUse};
pub use shape::{Boxes, ExtraCells, Shape};
pub use status::Status;
pub use symmetry::Symmetry;

use crate::base::Error;

/// A puzzle: a shape, its rules and its givens.
///
/// ```
/// let puzzle: ninefold::Puzzle = "1... ..2. .3.. ...4".replace(' ', "").parse()?;
/// assert_eq!(puzzle.size(), 4);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    geometry: Arc<Geometry>,
    givens: Vec<u8>,
    /// The digits that each cell may take, where the puzzle itself restricts them (a Sukaku).
    allowed: Option<Vec<Digits>>,
}

impl Puzzle {
    /// A puzzle of any shape, with extra rules. `givens` lists the cells in reading order, with 0
    /// for a blank.
    pub fn new(shape: Shape, rules: Vec<Rule>, givens: &[u8]) -> Result<Self, Error> {
        Self::on(
            Geometry::new(shape, rules, Alphabet::FromOne)?,
            givens.to_vec(),
        )
    }

    /// A plain square puzzle with the usual boxes, from its cells in reading order; 0 is a blank.
    pub fn from_digits(givens: &[u8]) -> Result<Self, Error> {
        let size = givens.len().isqrt();
        if size * size != givens.len() {
            return Err(Error::new(format!(
                "{} cells do not make a square grid",
                givens.len()
            )));
        }
        Self::on(Geometry::plain(size)?, givens.to_vec())
    }

    pub(crate) fn on(geometry: Arc<Geometry>, givens: Vec<u8>) -> Result<Self, Error> {
        geometry.check_digits(&givens)?;
        Ok(Self {
            geometry,
            givens,
            allowed: None,
        })
    }

    /// The same shape, rules and restrictions with other givens, which must fit them.
    pub(crate) fn with_givens(&self, givens: Vec<u8>) -> Self {
        debug_assert!(self.geometry.check_digits(&givens).is_ok());
        Self {
            geometry: self.geometry.clone(),
            givens,
            allowed: self.allowed.clone(),
        }
    }

    /// Restricts each cell to some digits. `allowed` has one entry for each cell.
    pub(crate) fn restricted_to(mut self, allowed: Vec<Digits>) -> Self {
        debug_assert_eq!(allowed.len(), self.givens.len());
        let all = self.geometry.all_digits();
        self.allowed = allowed
            .iter()
            .any(|&digits| digits != all)
            .then_some(allowed);
        self
    }

    /// The same, of whose digits sentences speak in these symbols.
    pub(crate) fn speaking(&self, symbols: &str) -> Result<Self, Error> {
        Ok(Self {
            geometry: self.geometry.speaking(symbols)?.into(),
            ..self.clone()
        })
    }

    /// The number of different digits: 9 for an ordinary puzzle.
    pub fn size(&self) -> usize {
        self.geometry.size()
    }

    /// The arrangement of cells and boxes.
    pub fn shape(&self) -> &Shape {
        self.geometry.shape()
    }

    /// The cells in reading order, which is the order of every [`Grid`] of this puzzle.
    pub fn cells(&self) -> Vec<Cell> {
        self.shape().cells()
    }

    /// The rules beyond rows, columns and boxes.
    pub fn rules(&self) -> &[Rule] {
        self.geometry.rules()
    }

    /// The givens as a grid.
    pub fn givens(&self) -> Grid {
        self.geometry.grid(self.givens.clone())
    }

    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    pub(crate) fn given_digits(&self) -> &[u8] {
        &self.givens
    }

    pub(crate) fn restrictions(&self) -> Option<&[Digits]> {
        self.allowed.as_deref()
    }

    /// What the puzzle itself lets `cell` hold, before looking at any other cell.
    pub(crate) fn allowed(&self, cell: CellId) -> Digits {
        let allowed = self
            .allowed
            .as_ref()
            .map_or(self.geometry.all_digits(), |all| all[cell]);
        match self.givens[cell] {
            0 => allowed,
            given => allowed & Digits::single(given),
        }
    }

    /// [`Self::allowed`] for every cell: what an engine starts from.
    pub(crate) fn domains(&self) -> Vec<Digits> {
        self.geometry
            .cells()
            .map(|cell| self.allowed(cell))
            .collect()
    }

    /// The plain check: `digits` fills every cell, keeps the givens and obeys every rule.
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        self.geometry.is_solution(digits)
            && self
                .geometry
                .cells()
                .all(|cell| self.allowed(cell).contains(digits[cell]))
    }
}

/// The givens as one line.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens().fmt(f)
    }
}
