//! Finds a technique at work, to teach it.

use super::{Board, Deduction, Family, Grade, Ladder, Scan, Technique};
use crate::base::Budget;
use crate::puzzle::Puzzle;

const PUZZLES: &str = include_str!("examples.tsv");

pub(crate) fn puzzle(technique: &Technique) -> Option<Puzzle> {
    let (_, text) = PUZZLES
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .find(|row| row.0 == technique.id)?;
    text.parse().ok()
}

/// The first use of a technique, with the board that it starts from. It is looked for where
/// nothing easier applies, then where the basic techniques run out, then at each step to the end.
pub(crate) fn find<'a>(
    puzzle: &'a Puzzle,
    technique: &'static Technique,
) -> Option<(Board<'a>, Deduction)> {
    let is_easier = |other: &Technique| {
        other.difficulty < technique.difficulty && other.family != Family::Uniqueness
    };
    let all_easier = Ladder::of(|other| is_easier(other) && other.grade() < Grade::Extreme);
    let basics = Ladder::of(|other| is_easier(other) && other.grade() <= Grade::Medium);
    let singles = Ladder::of(|other| is_easier(other) && other.family == Family::Singles);
    let budget = Budget::unlimited();
    let stuck = [all_easier, basics, singles].into_iter().map(|ladder| {
        let mut board = Board::new(puzzle, None);
        ladder.climb(&mut board, &mut budget.meter(), &mut Vec::new());
        board
    });
    let everything = Ladder::of(|_| true);
    let on_the_way = std::iter::successors(Some(Board::new(puzzle, None)), |board| {
        let mut next = board.clone();
        let step = everything.next(board, &mut budget.meter()).ok()??;
        step.apply(&mut next);
        Some(next)
    });
    stuck.chain(on_the_way).find_map(|board| {
        let deduction = Scan::new(&board, &mut budget.meter())
            .find(technique, 1)
            .ok()?
            .pop()?;
        Some((board, deduction))
    })
}
