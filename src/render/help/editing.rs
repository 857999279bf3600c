//! Minimized puzzles and possible digits, as text.

use std::fmt;

use itertools::Itertools;

use crate::diagnose::{Minimized, Possibilities};
use crate::formats::{Format, Record, Writer};
use crate::puzzle::{Digits, Puzzle, Status};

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

impl Possibilities {
    /// A pencil-mark grid, with comments below it. Without a solution it is the status.
    pub(crate) fn pencil_marks(&self, puzzle: &Puzzle, lists_counts: bool) -> String {
        if matches!(self.status, Status::None | Status::Unknown) {
            return self.status.to_string();
        }
        let geometry = puzzle.geometry();
        let set = |digits: &Vec<u8>| {
            digits
                .iter()
                .fold(Digits::NONE, |set, &digit| set | Digits::single(digit))
        };
        let marked = (puzzle.clone()).restricted_to(self.digits.iter().map(set).collect());
        let written = Writer::new(Format::PencilMarks)
            .and_then(|writer| writer.lossy(true).write(&marked.into()));
        let mut text = written.map_or_else(|_| format!("{self}\n"), |written| written.text);
        match self.counts.as_ref().filter(|_| lists_counts) {
            Some(counts) => {
                text += &format!("# solutions: {}\n", counts[0].iter().sum::<u64>());
                for cell in geometry.cells().filter(|&cell| counts[cell].len() > 1) {
                    let each = (self.digits[cell].iter().zip(&counts[cell]))
                        .map(|(&digit, count)| format!("{} in {count}", geometry.symbol(digit)));
                    text += &format!("# {}: {}\n", geometry.cell(cell), each.format(", "));
                }
            }
            None if lists_counts => text += "# too many solutions to count them for each digit\n",
            None => {}
        }
        if !self.complete {
            text += "# unfinished: digits may be missing\n";
        }
        text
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
