//! What a setter asks while editing: which digits a cell can take, and which givens can go.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::{Diagnoser, named};
use crate::api::{Outcome, Report};
use crate::diagnose::{self, Oracle, Sample};
use crate::formats::{Format, Record};
use crate::puzzle::{Cand, Candidate, Grid, Puzzle, Symmetry};
use crate::solve::{Engine, Status};

/// Takes redundant givens from a proper puzzle until every one is needed.
pub fn minimize(puzzle: &Puzzle) -> Minimized {
    Diagnoser::new().minimize(puzzle)
}

/// The digits that each cell takes in some solution.
///
/// ```
/// let draft = "12..34..........".parse()?;
/// assert_eq!(ninefold::possibilities(&draft).digits[2], [3, 4]);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn possibilities(puzzle: &Puzzle) -> Possibilities {
    Diagnoser::new().possibilities(puzzle)
}

/// The answer of [`minimize`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Minimized {
    /// The givens that it started from.
    pub puzzle: Grid,
    /// How many solutions they have. Only a puzzle with one is minimized.
    pub status: Status,
    /// The givens that are left.
    pub minimized: Option<Grid>,
    /// Those that were taken out.
    pub removed: Vec<Candidate>,
    /// The symmetry that was kept.
    pub symmetry: Symmetry,
    /// False if the budget ran out. What is left is proper even so.
    pub complete: bool,
    /// The whole puzzle that is left, with its rules.
    pub definition: Puzzle,
}

/// The answer of [`possibilities`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Possibilities {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions they have.
    pub status: Status,
    /// For each cell in reading order, the digits that some solution has there.
    pub digits: Vec<Vec<u8>>,
    /// False if the budget ran out, so that digits may be missing.
    pub complete: bool,
}

impl Diagnoser {
    /// As [`minimize`]. Rules stay as they are.
    pub fn minimize(&self, puzzle: &Puzzle) -> Minimized {
        let geometry = puzzle.geometry();
        let status = Engine::Auto
            .verdict(geometry, &puzzle.domains(), &self.budget)
            .status;
        let symmetry = match self.keep_symmetry {
            true => Symmetry::of(geometry, puzzle.given_digits()),
            false => Symmetry::None,
        };
        let mut left = puzzle.clone();
        let complete = match status {
            Status::Unique => {
                diagnose::minimize(&mut left, symmetry, &Oracle::new(puzzle, &self.budget)).is_ok()
            }
            _ => status != Status::Unknown,
        };
        let (before, after) = (puzzle.given_digits(), left.given_digits());
        let removed = geometry.cells().filter(|&cell| before[cell] != after[cell]);
        Minimized {
            puzzle: puzzle.givens(),
            status,
            minimized: (status == Status::Unique).then(|| left.givens()),
            removed: named(puzzle, removed.map(|cell| Cand::new(cell, before[cell]))),
            symmetry,
            complete,
            definition: left,
        }
    }

    /// As [`possibilities`].
    pub fn possibilities(&self, puzzle: &Puzzle) -> Possibilities {
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), &self.budget);
        let is_all = matches!(verdict.status, Status::Unique | Status::None);
        let known = Sample {
            solutions: verdict.solutions,
            is_all,
        };
        let oracle = Oracle::new(puzzle, &self.budget);
        let (possible, ended) = diagnose::possible_digits(puzzle, &known, puzzle.size(), &oracle);
        Possibilities {
            puzzle: puzzle.givens(),
            status: verdict.status,
            digits: possible
                .iter()
                .map(|digits| digits.iter().collect())
                .collect(),
            complete: ended.is_ok() && verdict.status != Status::Unknown,
        }
    }
}

impl Report for Minimized {
    fn outcome(&self) -> Outcome {
        match self.status {
            _ if !self.complete => Outcome::OutOfTime,
            Status::Unique => Outcome::Done,
            _ => Outcome::No,
        }
    }
}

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

impl Report for Possibilities {
    fn outcome(&self) -> Outcome {
        match self.status {
            _ if !self.complete => Outcome::OutOfTime,
            Status::None => Outcome::No,
            _ => Outcome::Done,
        }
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
