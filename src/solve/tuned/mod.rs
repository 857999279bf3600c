//! The tuned solver for classic 9x9 puzzles.
//!
//! It stands alone on plain arrays. Solutions come in one order, which depends on nothing but the
//! candidates: not on the back end, nor on a puzzle's place in a batch.

#![allow(unsafe_code)]

mod backend;
mod portable;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::ControlFlow;

pub(crate) use backend::Backend;
use backend::Kernel;
use vector::{ALL, Boxes};

use crate::budget::{Budget, Meter, Stopped};

/// Each cell's candidates in reading order, with bit `d - 1` for digit `d`.
pub(crate) type Candidates = [u16; 81];

/// Each cell's digit in reading order, with 0 for a blank.
pub(crate) type Digits = [u8; 81];

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    None,
    Unique,
    Multiple,
    /// The budget ran out first.
    Unknown,
}

/// The candidates of a grid of givens. Clashes are left for the search to find.
pub(crate) fn candidates(givens: &Digits) -> Candidates {
    givens.map(|digit| match digit {
        0 => ALL,
        1..=9 => 1 << (digit - 1),
        _ => 0,
    })
}

struct Search<'a, 'b> {
    candidates: &'a Candidates,
    limit: u64,
    found: &'a mut u64,
    meter: &'a mut Meter<'b>,
    visit: Option<search::Visitor<'a>>,
}

impl Kernel for Search<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Boxes>(self) -> Self::Output {
        let cells = search::load::<V>(self.candidates);
        search::run(cells, self.limit, self.found, self.meter, self.visit)
    }
}

impl Backend {
    /// Shows each solution to `visit`, until it breaks.
    pub(crate) fn visit(
        self,
        candidates: &Candidates,
        meter: &mut Meter,
        mut visit: impl FnMut(&Digits) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        self.run(Search {
            candidates,
            limit: u64::MAX,
            found: &mut 0,
            meter,
            visit: Some(&mut visit),
        })
    }

    /// Counts solutions up to `limit`. If it is stopped, the count is a lower bound.
    pub(crate) fn count(
        self,
        candidates: &Candidates,
        limit: u64,
        meter: &mut Meter,
    ) -> (u64, Result<(), Stopped>) {
        let mut found = 0;
        let end = self.run(Search {
            candidates,
            limit,
            found: &mut found,
            meter,
            visit: None,
        });
        (found, end)
    }

    /// The first solution, if there is one.
    pub(crate) fn first(
        self,
        candidates: &Candidates,
        meter: &mut Meter,
    ) -> Result<Option<Digits>, Stopped> {
        let mut first = None;
        self.visit(candidates, meter, |solution| {
            first = Some(*solution);
            ControlFlow::Break(())
        })?;
        Ok(first)
    }

    /// Appends each puzzle's verdict to `verdicts` and, if wanted, its first solution (all blank if
    /// it has none or its verdict is unknown) to `solutions`.
    pub(crate) fn batch(
        self,
        puzzles: &[Digits],
        budget: &Budget,
        verdicts: &mut Vec<Verdict>,
        mut solutions: Option<&mut Vec<Digits>>,
    ) {
        for puzzle in puzzles {
            let (candidates, meter) = (candidates(puzzle), &mut budget.meter());
            let verdict = match self.count(&candidates, 2, meter) {
                (_, Err(Stopped)) => Verdict::Unknown,
                (0, _) => Verdict::None,
                (1, _) => Verdict::Unique,
                _ => Verdict::Multiple,
            };
            verdicts.push(verdict);
            if let Some(solutions) = &mut solutions {
                let first = self.first(&candidates, &mut budget.meter());
                solutions.push(first.ok().flatten().unwrap_or([0; 81]));
            }
        }
    }
}
