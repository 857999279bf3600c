//! A statement about one candidate.

use serde::{Deserialize, Serialize};

use crate::base::Error;
use crate::puzzle::{Cand, Cell, Geometry};

/// Whether a claim is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// In every solution.
    Yes,
    /// In none.
    No,
    /// In some but not all; or there is no solution, or time ran out.
    Undecided,
}

/// That a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) cand: Cand,
    pub(crate) holds: bool,
}

impl Claim {
    /// The cell, the sign and the digit's text of `r4c5=7` or `r4c5-3`. Forums write the second as
    /// `r4c5<>3`, and programmers as `r4c5!=3`.
    pub(crate) fn split(text: &str) -> Result<(Cell, bool, &str), Error> {
        let signs = [
            ("!=", false),
            ("<>", false),
            ("≠", false),
            ("=", true),
            ("-", false),
        ];
        let split = |(sign, holds): (&str, bool)| {
            let (cell, digit) = text.split_once(sign)?;
            Some((cell.trim().parse().ok()?, holds, digit.trim()))
                .filter(|parts| !parts.2.is_empty())
        };
        signs.into_iter().find_map(split).ok_or_else(|| {
            Error::new(format!(
                "{text:?} is not a claim such as r4c5=7 (the cell is 7) or r4c5-3 (it is not 3)"
            ))
        })
    }

    /// The digit is one of the puzzle's symbols, or a number of two figures.
    pub(crate) fn read(text: &str, geometry: &Geometry) -> Result<Self, Error> {
        let (cell, holds, symbol) = Self::split(text)?;
        let cell = (geometry.id(cell))
            .ok_or_else(|| Error::new(format!("this puzzle has no cell {cell}")))?;
        let digit = match symbol.parse::<char>() {
            Ok(symbol) => geometry.alphabet().digit(symbol),
            Err(_) => symbol.parse().ok(),
        };
        let last = geometry.size() as u8;
        match digit.filter(|digit| (1..=last).contains(digit)) {
            Some(digit) => Ok(Self {
                cand: Cand::new(cell, digit),
                holds,
            }),
            None => Err(Error::new(format!(
                "this puzzle has no digit {symbol:?}: its digits are {} to {}",
                geometry.symbol(1),
                geometry.symbol(last)
            ))),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }

    pub(crate) fn is_true_of(self, solution: &[u8]) -> bool {
        (solution[self.cand.cell] == self.cand.digit) == self.holds
    }

    /// The cell and the digit, with one of two signs between them.
    pub(crate) fn write(self, geometry: &Geometry, [is, is_not]: [&str; 2]) -> String {
        let sign = if self.holds { is } else { is_not };
        format!(
            "{}{sign}{}",
            geometry.cell(self.cand.cell),
            geometry.symbol(self.cand.digit)
        )
    }
}
