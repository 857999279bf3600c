//! `ninefold solve --check`: compares each puzzle with the solution that its file states.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;

use super::batch::Batch;
use super::exit::{Ended, Exit, warn};
use crate::api::{Outcome, Report, Solved};
use crate::base::{Budget, Error};
use crate::formats::Record;

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    solved: Solved,
    stated_solution: Option<String>,
    /// Null if no solution is stated.
    stated_correct: Option<bool>,
    fault: Option<String>,
}

pub(super) const COLUMNS: &[&str] = &[
    "status",
    "solution",
    "stated_solution",
    "stated_correct",
    "fault",
];

impl Report for Checked {
    fn outcome(&self) -> Outcome {
        match self.solved.outcome() {
            Outcome::Done if self.fault.is_some() => Outcome::No,
            outcome => outcome,
        }
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.solved,
            if self.fault.is_some() { "\twrong" } else { "" }
        )
    }
}

pub(super) fn run(
    batch: &Batch,
    solve: impl Fn(&Record, Budget) -> Result<Solved, Error> + Sync,
) -> Ended {
    let [right, wrong, missing] = [0; 3].map(AtomicUsize::new);
    let exit = batch.run_remarking(
        |record, budget| {
            let verdict = record.check_solution();
            verdict
                .as_ref()
                .map_or(
                    &missing,
                    |verdict| if verdict.is_ok() { &right } else { &wrong },
                )
                .fetch_add(1, Relaxed);
            Ok(Checked {
                solved: solve(record, budget)?,
                stated_solution: record.solution.clone(),
                stated_correct: verdict.as_ref().map(Result::is_ok),
                fault: verdict
                    .and_then(Result::err)
                    .map(|error| error.message().into()),
            })
        },
        |report| report.solved.status,
        |report| {
            report
                .fault
                .as_ref()
                .map(|fault| format!("the stated solution is wrong: {fault}"))
        },
    )?;
    let [right, wrong, missing] = [right, wrong, missing].map(AtomicUsize::into_inner);
    if right + wrong == 0 {
        warn("nothing was checked: the input states no solution, in a column or after a puzzle");
        return Ok(exit.max(Exit::BadInput));
    }
    warn(format_args!(
        "stated solutions: {right} right, {wrong} wrong, {missing} missing"
    ));
    Ok(exit)
}
