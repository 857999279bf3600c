//! A grid of digits, and the symbols that it is written in.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// How digits are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) enum Alphabet {
    /// `1` to `9`, then `A` to `P`.
    #[default]
    #[serde(rename = "1-P")]
    FromOne,
    /// `0` to `F`, in which some 16x16 puzzles come.
    #[serde(rename = "0-F")]
    FromZero,
    /// Digits whose least is not 1, as they count: `0` to `9`, then letters.
    #[serde(skip)]
    Counting(u8),
}

const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOP";

impl Alphabet {
    fn symbols(self) -> &'static [u8] {
        match self {
            Self::FromOne => &SYMBOLS[1..],
            Self::FromZero => &SYMBOLS[..16],
            Self::Counting(least) => &SYMBOLS[least.into()..],
        }
    }

    /// The symbol of a digit, or `.` for 0.
    pub(crate) fn symbol(self, digit: u8) -> char {
        match digit {
            0 => '.',
            _ => char::from(self.symbols()[usize::from(digit) - 1]),
        }
    }

    /// The inverse of [`Self::symbol`], in either letter case.
    pub(crate) fn digit(self, symbol: char) -> Option<u8> {
        let symbol = symbol.to_ascii_uppercase();
        if symbol == '.' {
            return Some(0);
        }
        let index = self
            .symbols()
            .iter()
            .position(|&known| char::from(known) == symbol)?;
        Some(index as u8 + 1)
    }
}

/// The digits of a puzzle's cells in reading order: its givens, or a solution.
///
/// It prints, and serializes, as one line with `.` for a blank. Cells outside the grid are left
/// out, but for `{:#}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) digits: Vec<u8>,
    pub(super) alphabet: Alphabet,
    /// How many of the last digits are those of extra cells.
    pub(super) extra: u16,
}

impl Grid {
    /// One digit for each cell, with 0 for a blank and 1 for the least digit.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The digits of the cells outside the grid, as one line, if there are such cells.
    pub fn extra_cells(&self) -> Option<String> {
        (self.extra > 0)
            .then(|| self.line(&self.digits[self.digits.len() - usize::from(self.extra)..]))
    }

    /// Serializes solutions with their extra cells, since they may differ only there.
    pub(crate) fn whole_lines<S: Serializer>(
        grids: &[Self],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(grids.iter().map(|grid| format!("{grid:#}")))
    }

    fn line(&self, digits: &[u8]) -> String {
        digits
            .iter()
            .map(|&digit| self.alphabet.symbol(digit))
            .collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hidden = if f.alternate() { 0 } else { self.extra.into() };
        f.write_str(&self.line(&self.digits[..self.digits.len() - hidden]))
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
