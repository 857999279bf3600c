//! The effort of any other puzzle, from the steps that explain it. No timings back these constants.

use crate::base::{Budget, Stopped};
use crate::explain::{Board, Deduction, End, Family, Goal, Grade, Ladder, trim};
use crate::puzzle::Puzzle;

const START: f64 = 60.0;
const SINGLE: f64 = 5.0;
/// Seconds for any other step, for each cell, house or rule that it rests on, and for each grade.
const STEP: f64 = 6.0;
const PREMISE: f64 = 2.0;
const GRADE: f64 = 10.0;
/// For each candidate that only the extreme techniques could remove.
const LEFT_OVER: f64 = 12.0;

pub(super) fn seconds(puzzle: &Puzzle, budget: &Budget) -> Result<f64, Stopped> {
    let start = Board::new(puzzle, None);
    let (mut board, mut path) = (start.clone(), Vec::new());
    let ladder = Ladder::of(|technique| Grade::Expert.includes(technique));
    let path = match ladder.climb(&mut board, &mut budget.meter(), &mut path) {
        End::Stopped => return Err(Stopped),
        End::Solved => trim(&start, path, Goal::Placements),
        End::Stuck | End::Contradiction => path,
    };
    let cost = |step: &Deduction| match step.technique.family {
        Family::Singles => SINGLE,
        _ => {
            STEP + PREMISE * step.because.len() as f64
                + GRADE * f64::from(step.technique.difficulty) / 100.0
        }
    };
    Ok(START + path.iter().map(cost).sum::<f64>() + LEFT_OVER * board.candidate_count() as f64)
}
