//! Cells and candidates as users name them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::Error;

/// A cell's index in reading order.
pub(crate) type CellId = usize;

/// A cell, by row and column from 1. It is `r4c5` in text and `[4, 5]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// The row, from 1 at the top.
    pub row: u8,
    /// The column, from 1 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell in that row and column, both from 1.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(row.parse().ok()?, column.parse().ok()?))
        };
        parse().ok_or_else(|| Error::new(format!("{text:?} is not a cell such as r4c5")))
    }
}

/// A digit in a cell. It is `[4, 5, 7]` in JSON: row, column, digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// The digit, from 1.
    pub digit: u8,
}

impl From<[u8; 3]> for Candidate {
    fn from([row, column, digit]: [u8; 3]) -> Self {
        Self {
            cell: Cell { row, column },
            digit,
        }
    }
}

impl From<Candidate> for [u8; 3] {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        [cell.row, cell.column, digit]
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}
