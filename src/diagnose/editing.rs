//! What a setter asks while editing: which digits a cell can take, and which givens can go.

use serde::Serialize;

use super::diagnosis::named;
use super::oracle::{Oracle, Sample};
use super::possible::possible_digits;
use super::redundancy::minimize;
use crate::base::Budget;
use crate::puzzle::{Cand, Candidate, Grid, Puzzle, Status, Symmetry};
use crate::solve::Engine;

/// The answer of [`minimize`](crate::minimize).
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

/// The answer of [`possibilities`](crate::possibilities).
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

pub(crate) fn minimized(puzzle: &Puzzle, keep_symmetry: bool, budget: &Budget) -> Minimized {
    let geometry = puzzle.geometry();
    let status = Engine::Auto
        .verdict(geometry, &puzzle.domains(), budget)
        .status;
    let symmetry = match keep_symmetry {
        true => Symmetry::of(geometry, puzzle.given_digits()),
        false => Symmetry::None,
    };
    let mut left = puzzle.clone();
    let complete = match status {
        Status::Unique => minimize(&mut left, symmetry, &Oracle::new(puzzle, budget)).is_ok(),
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

pub(crate) fn possibilities(puzzle: &Puzzle, budget: &Budget) -> Possibilities {
    let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), budget);
    let is_all = matches!(verdict.status, Status::Unique | Status::None);
    let known = Sample {
        solutions: verdict.solutions,
        is_all,
    };
    let oracle = Oracle::new(puzzle, budget);
    let (possible, ended) = possible_digits(puzzle, &known, puzzle.size(), &oracle);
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
