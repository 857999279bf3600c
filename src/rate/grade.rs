//! The first tier of techniques that finishes a puzzle.

use serde::Serialize;

use super::se;
use crate::base::{Budget, Stopped};
use crate::explain::{Board, End, Family, Grade, Ladder, Technique};
use crate::puzzle::Puzzle;

/// The expert techniques that cover most others. Where a tier ends does not depend on the order,
/// so once a puzzle is known to be beyond hard, these go first.
const BROADEST: [&str; 3] = ["aic", "grouped-aic", "als-aic"];

/// The grade of a puzzle that has one solution.
pub(crate) fn grade(puzzle: &Puzzle, budget: &Budget) -> Result<Grade, Stopped> {
    // A classic 9x9 has faster code for the lower tiers.
    let is_classic = puzzle.geometry().is_classic();
    let is_covered = |technique: &Technique| is_classic && technique.grade() <= Grade::Medium;
    let (mut board, mut meter) = (Board::new(puzzle, None), budget.meter());
    let mut highest = Grade::Easy;
    for tier in [Grade::Hard, Grade::Expert] {
        let mut ladder = Ladder::of(|technique| tier.includes(technique) && !is_covered(technique));
        if tier == Grade::Expert {
            highest = tier;
            ladder.promote(|technique| {
                technique.grade() <= Grade::Medium || BROADEST.contains(&technique.id)
            });
        }
        let mut is_settled = tier == Grade::Expert;
        loop {
            if is_classic && !std::mem::take(&mut is_settled) {
                highest = highest.max(se::take_basic_steps(&mut board));
            }
            if board.is_full() && puzzle.is_solved_by(board.values()) {
                return Ok(highest);
            }
            match ladder.next(&board, &mut meter)? {
                Some(step) if !step.is_contradiction() => {
                    highest = highest.max(step.technique.grade());
                    step.apply(&mut board);
                }
                _ => break,
            }
        }
    }
    Ok(Grade::Extreme)
}

/// How a puzzle gets easier for a solver who assumes that it has one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shortcut {
    /// The name of the hardest uniqueness technique on the way.
    pub technique: &'static str,
    /// The grade with it.
    pub grade: Grade,
}

/// How uniqueness techniques finish a puzzle of this grade without any expert technique, if they do
/// and the grade is thereby lower.
pub(crate) fn shortcut(
    puzzle: &Puzzle,
    grade: Grade,
    budget: &Budget,
) -> Result<Option<Shortcut>, Stopped> {
    if grade < Grade::Expert || !puzzle.geometry().parts().is_empty() {
        return Ok(None);
    }
    let is_unique = |technique: &Technique| technique.family == Family::Uniqueness;
    let mut ladder =
        Ladder::of(|technique| Grade::Hard.includes(technique) || is_unique(technique));
    ladder.promote(|technique| !is_unique(technique));
    let (mut board, mut path) = (Board::new(puzzle, None), Vec::new());
    if puzzle.geometry().is_classic() {
        se::take_basic_steps(&mut board);
    }
    let end = ladder.climb(&mut board, &mut budget.meter(), &mut path);
    let used = path
        .iter()
        .map(|step| step.technique)
        .filter(|technique| is_unique(technique));
    let shortcut = used
        .max_by_key(|technique| technique.difficulty)
        .map(|technique| Shortcut {
            technique: technique.name,
            grade: technique.grade().max(Grade::Hard),
        });
    match end {
        End::Stopped => Err(Stopped),
        _ => Ok(shortcut.filter(|shortcut| end == End::Solved && shortcut.grade < grade)),
    }
}
