//! What a setter asks while editing: which digits a cell can take, and which givens can go.

use serde::Serialize;

use super::diagnosis::named;
use super::oracle::{Oracle, Sample};
use super::possible::possible_digits;
use super::redundancy::{minimize, minimize_rules};
use crate::base::Budget;
use crate::puzzle::{Cand, Candidate, Grid, Puzzle, Status, Symmetry};
use crate::solve::Engine;

/// The answer of [`minimize`](crate::minimize).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// The rules that were taken out, as indices from 0 into those that it started from.
    pub removed_rules: Vec<usize>,
    /// The symmetry that was kept.
    pub symmetry: Symmetry,
    /// False if the budget ran out. What is left is proper even so.
    pub complete: bool,
    /// The whole puzzle that is left, with its rules.
    pub definition: Puzzle,
}

/// The answer of [`possibilities`](crate::possibilities).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Possibilities {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions they have.
    pub status: Status,
    /// For each cell in reading order, the digits that some solution has there.
    pub digits: Vec<Vec<u8>>,
    /// In the same order, how many solutions have each of those digits, if all were quickly counted.
    pub counts: Option<Vec<Vec<u64>>>,
    /// False if the budget ran out, so that digits may be missing.
    pub complete: bool,
}

pub(crate) fn minimized(
    puzzle: &Puzzle,
    keep_symmetry: bool,
    rules_too: bool,
    budget: &Budget,
) -> Minimized {
    let geometry = puzzle.geometry();
    let status = Engine::Auto
        .verdict(geometry, &puzzle.domains(), budget)
        .status;
    let symmetry = match keep_symmetry {
        true => Symmetry::of(geometry, puzzle.given_digits()),
        false => Symmetry::None,
    };
    let mut left = puzzle.clone();
    let (oracle, mut removed_rules) = (Oracle::new(puzzle, budget), Vec::new());
    let complete = match status {
        Status::Unique => {
            minimize(&mut left, symmetry, &oracle).is_ok()
                && (!rules_too || minimize_rules(&mut left, &mut removed_rules, &oracle).is_ok())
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
        removed_rules,
        symmetry,
        complete,
        definition: left,
    }
}

pub(crate) fn possibilities(puzzle: &Puzzle, budget: &Budget) -> Possibilities {
    let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), budget);
    let oracle = Oracle::new(puzzle, budget);
    let tally = match verdict.status {
        Status::Multiple => oracle.tally(puzzle),
        _ => None,
    };
    let is_all = matches!(verdict.status, Status::Unique | Status::None);
    let (digits, ended): (Vec<Vec<u8>>, _) = match &tally {
        Some(tally) => {
            let met = |counts: &Vec<u64>| {
                (0..)
                    .zip(counts)
                    .filter(|(_, count)| **count > 0)
                    .map(|(digit, _)| digit)
                    .collect()
            };
            (tally.iter().map(met).collect(), Ok(()))
        }
        None => {
            let known = Sample {
                is_all,
                solutions: verdict.solutions,
            };
            let (possible, ended) = possible_digits(puzzle, &known, puzzle.size(), &oracle);
            (
                possible
                    .iter()
                    .map(|digits| digits.iter().collect())
                    .collect(),
                ended,
            )
        }
    };
    let without_zeros = |counts: Vec<u64>| counts.into_iter().filter(|&count| count > 0).collect();
    let counts = match tally {
        Some(tally) => Some(tally.into_iter().map(without_zeros).collect()),
        None => is_all.then(|| digits.iter().map(|own| vec![1; own.len()]).collect()),
    };
    Possibilities {
        puzzle: puzzle.givens(),
        status: verdict.status,
        digits,
        counts,
        complete: ended.is_ok() && verdict.status != Status::Unknown,
    }
}
