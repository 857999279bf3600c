//! Minimized puzzles and possible digits, as text.

use std::fmt;

use itertools::Itertools;

use crate::diagnose::{Minimized, Possibilities};
use crate::formats::{Format, Record};

/// The givens that are left, or else the status. A puzzle that a line cannot hold is written whole.
impl fmt::Display for Minimized {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(givens) = &self.minimized else {
            return self.status.fmt(f);
        };
        let record = Record::from(self.definition.clone());
        let (text, unfinished) = match crate::formats::write(&record, Format::Line) {
            Ok(line) if line.warnings.is_empty() => (givens.to_string(), "\tunfinished"),
            _ => {
                let whole =
                    crate::formats::write(&record, Format::Ninefold).map_err(|_| fmt::Error)?;
                (whole.text, "# unfinished\n")
            }
        };
        write!(f, "{text}{}", if self.complete { "" } else { unfinished })
    }
}

/// Each cell's digits as numbers, with commas within a cell and `-` for none.
impl fmt::Display for Possibilities {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |digits: &Vec<u8>| {
            if digits.is_empty() {
                "-".into()
            } else {
                digits.iter().join(",")
            }
        };
        write!(f, "{}", self.digits.iter().map(cell).format(" "))
    }
}
