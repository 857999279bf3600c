//! A grid of digits, and the symbols that it is written in.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// How digits are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Alphabet {
    /// `1` to `9`, then `A` to `P`.
    #[default]
    #[serde(rename = "1-P")]
    FromOne,
    /// `0` to `F`, in which some 16x16 puzzles come.
    #[serde(rename = "0-F")]
    FromZero,
}

impl Alphabet {
    fn symbols(self) -> &'static [u8] {
        match self {
            Self::FromOne => b".123456789ABCDEFGHIJKLMNOP",
            Self::FromZero => b".0123456789ABCDEF",
        }
    }

    /// The symbol of a digit, or `.` for 0.
    pub(crate) fn symbol(self, digit: u8) -> char {
        char::from(self.symbols()[usize::from(digit)])
    }

    /// The inverse of [`Self::symbol`], in either letter case.
    pub(crate) fn digit(self, symbol: char) -> Option<u8> {
        let symbol = symbol.to_ascii_uppercase();
        let index = self
            .symbols()
            .iter()
            .position(|&known| char::from(known) == symbol)?;
        Some(index as u8)
    }
}

/// The digits of a puzzle's cells in reading order: its givens, or a solution.
///
/// It prints, and serializes, as one line with `.` for a blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) digits: Vec<u8>,
    pub(super) alphabet: Alphabet,
}

impl Grid {
    /// One digit for each cell, with 0 for a blank.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line: String = self
            .digits
            .iter()
            .map(|&digit| self.alphabet.symbol(digit))
            .collect();
        f.write_str(&line)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
