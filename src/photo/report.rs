//! How a picture was read, for users to check.

use std::fmt;

use serde::Serialize;

use crate::puzzle::{Cell, Grid};

/// How a puzzle was read from a photo or a screenshot.
///
/// It displays as a grid, with a player's digits in brackets and `?` after each doubtful cell.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Photo {
    /// The cells in a row.
    pub size: usize,
    /// Every digit that was read, given or entered.
    pub digits: Grid,
    /// The cells in reading order.
    pub cells: Vec<PhotoCell>,
    /// The grid's corners as x and y in the file's pixels, from its top left, clockwise.
    pub corners: [[f32; 2]; 4],
}

/// How one cell of a picture was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PhotoCell {
    /// Where it is.
    pub cell: Cell,
    /// Its digit, or 0 for a blank.
    pub digit: u8,
    /// Whether the digit is the puzzle's, and not a player's.
    pub given: bool,
    /// Its pencil marks, or `None` if it has some that cannot be read.
    pub marks: Option<Vec<u8>>,
    /// How likely the digit is, from 0 to 1, by its look alone.
    pub confidence: f32,
    /// Whether a person should check it.
    pub doubtful: bool,
    /// What it looks more like, if it was read otherwise to fit the puzzle.
    pub changed_from: Option<u8>,
}

impl fmt::Display for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.digits.to_string();
        let mut cells = self.cells.iter().zip(symbols.chars());
        for row in 0..self.size {
            let mut line = String::new();
            for (cell, symbol) in cells.by_ref().take(self.size) {
                let is_entry = cell.digit != 0 && !cell.given;
                line.extend(match (is_entry, cell.doubtful) {
                    (false, false) => [' ', symbol, ' '],
                    (false, true) => [' ', symbol, '?'],
                    (true, false) => ['(', symbol, ')'],
                    (true, true) => ['(', symbol, '?'],
                });
            }
            write!(f, "{}{}", if row == 0 { "" } else { "\n" }, line.trim_end())?;
        }
        Ok(())
    }
}
