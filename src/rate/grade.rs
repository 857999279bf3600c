//! The first tier of techniques that finishes a puzzle.

use super::se;
use crate::base::{Budget, Stopped};
use crate::explain::{Board, Grade, Ladder, Technique};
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
