//! Links for players, which carry their solution.

use super::Solver;
use crate::base::{Budget, Error};
use crate::formats::{Record, Writer, Written};
use crate::puzzle::Status;

/// Enough for any puzzle that is meant for a person, and a few seconds at most.
const WORK: u64 = 2_000_000;

impl Writer {
    /// As [`Self::write`], but a format that checks a player's grid, such as SudokuPad's, is given
    /// the solution if the record states none and the puzzle has exactly one.
    pub fn write_solved(&self, record: &Record, budget: &Budget) -> Result<Written, Error> {
        if !self.wants_solution() || record.solution.is_some() {
            return self.write(record);
        }
        let solved = (Solver::new().budget(budget.clone().work(WORK))).solve(&record.puzzle);
        let solution = solved.solution.filter(|_| solved.status == Status::Unique);
        self.write(&Record {
            solution: solution.map(|grid| format!("{grid:#}")),
            ..record.clone()
        })
    }
}
