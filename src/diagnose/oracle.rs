//! Asks the engines many small questions, on one allowance of work.
//!
//! The allowance counts work, never time, so a search that it cuts short ends at the same point on
//! every run. Its unit is about a microsecond of an optimised build.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::base::{Budget, POLL_INTERVAL, Stopped};
use crate::puzzle::{Digits, Geometry, Puzzle};
use crate::solve::Engine;

/// A thousand units of allowance.
pub(super) const MILLISECOND: u64 = 1000;

#[derive(Clone)]
pub(crate) struct Oracle {
    budget: Budget,
    /// The work done by this oracle and all that were rationed from the same one.
    spent: Arc<AtomicU64>,
    /// The work of starting one search.
    call_cost: u64,
}

/// Some of a puzzle's solutions.
pub(crate) struct Sample {
    pub(crate) solutions: Vec<Vec<u8>>,
    pub(crate) is_all: bool,
}

impl Oracle {
    /// An oracle for puzzles about as large as this one, limited by `budget` alone.
    pub(crate) fn new(puzzle: &Puzzle, budget: &Budget) -> Self {
        let geometry = puzzle.geometry();
        let (call_cost, poll_cost) = if geometry.is_classic() {
            (2, POLL_INTERVAL / 4)
        } else {
            let per_candidate = if geometry.parts().is_empty() { 1 } else { 4 };
            let cells = geometry.cells().len() as u64;
            (
                geometry.cand_count() as u64 * per_candidate / 8,
                POLL_INTERVAL * cells.div_ceil(128),
            )
        };
        let spent = Arc::new(AtomicU64::new(0));
        let polled = spent.clone();
        // A search polls once in so many units of its work, which is all that we see of it.
        let tally = move || {
            polled.fetch_add(poll_cost, Relaxed);
            false
        };
        Self {
            budget: budget.clone().stop_when(tally),
            spent,
            call_cost,
        }
    }

    /// An oracle that also stops after this much more work.
    pub(super) fn rationed(&self, allowance: u64) -> Self {
        let (spent, end) = (self.spent.clone(), self.spent.load(Relaxed) + allowance);
        Self {
            budget: self
                .budget
                .clone()
                .stop_when(move || spent.load(Relaxed) > end),
            ..self.clone()
        }
    }

    /// Counts work, and looks at the limits whenever another millisecond's worth is done.
    fn charge(&self, units: u64) -> Result<(), Stopped> {
        let before = self.spent.fetch_add(units, Relaxed);
        let is_due = (before + units) / MILLISECOND != before / MILLISECOND;
        if is_due && self.budget.is_spent() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Appends solutions until there are `limit`.
    fn collect(
        &self,
        geometry: &Geometry,
        domains: &[Digits],
        limit: usize,
        solutions: &mut Vec<Vec<u8>>,
    ) -> Result<(), Stopped> {
        self.charge(self.call_cost)?;
        let ended = Engine::Auto.search(geometry, domains, &self.budget, &mut |solution| {
            solutions.push(solution.to_vec());
            if solutions.len() < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.spent.fetch_add(solutions.len() as u64 / 4, Relaxed);
        ended
    }

    /// The first `limit` solutions, or all if there are fewer.
    pub(super) fn solutions(
        &self,
        geometry: &Geometry,
        domains: &[Digits],
        limit: usize,
    ) -> Result<Vec<Vec<u8>>, Stopped> {
        let mut solutions = Vec::new();
        self.collect(geometry, domains, limit, &mut solutions)?;
        Ok(solutions)
    }

    /// The solutions that a short search finds.
    pub(crate) fn sample(&self, puzzle: &Puzzle) -> Sample {
        const LIMIT: usize = 4096;
        let mut solutions = Vec::new();
        let oracle = self.rationed(150 * MILLISECOND);
        let ended = oracle.collect(puzzle.geometry(), &puzzle.domains(), LIMIT, &mut solutions);
        Sample {
            is_all: ended.is_ok() && solutions.len() < LIMIT,
            solutions,
        }
    }

    /// For each cell and digit, how many solutions have it, if a short search meets them all.
    pub(super) fn tally(&self, puzzle: &Puzzle) -> Option<Vec<Vec<u64>>> {
        /// About 25,000 solutions of a 9x9.
        const MOST_CELLS: usize = 1 << 21;
        let geometry = puzzle.geometry();
        let mut counts = vec![vec![0; geometry.size() + 1]; geometry.cells().len()];
        let mut cells = 0;
        let budget = self.rationed(150 * MILLISECOND).budget;
        let ended = Engine::Auto.search(geometry, &puzzle.domains(), &budget, &mut |solution| {
            for (counts, &digit) in counts.iter_mut().zip(solution) {
                counts[usize::from(digit)] += 1;
            }
            cells += solution.len();
            if cells < MOST_CELLS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        (ended.is_ok() && cells < MOST_CELLS).then_some(counts)
    }

    pub(crate) fn solution(
        &self,
        geometry: &Geometry,
        domains: &[Digits],
    ) -> Result<Option<Vec<u8>>, Stopped> {
        Ok(self.solutions(geometry, domains, 1)?.pop())
    }

    pub(super) fn is_solvable(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Ok(self
            .solution(puzzle.geometry(), &puzzle.domains())?
            .is_some())
    }

    pub(super) fn is_unique(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Ok(self
            .solutions(puzzle.geometry(), &puzzle.domains(), 2)?
            .len()
            == 1)
    }
}
