//! The few clues that leave a puzzle without a solution.

use super::oracle::Oracle;
use super::shrink::shrink;
use crate::base::Stopped;
use crate::explain::Deduction;
use crate::puzzle::clues::{Clue, clues, with_clues};
use crate::puzzle::{Cand, Constraint, Puzzle};

/// Clues that have no solution by themselves, and whether the search ended: then they have one
/// once any clue is dropped.
///
/// They are taken from the clues that `steps` lean on, so that the steps explain this conflict and
/// not another.
pub(crate) fn conflict(
    puzzle: &Puzzle,
    steps: &[Deduction],
    oracle: &Oracle,
) -> (Vec<Clue>, Result<(), Stopped>) {
    let geometry = puzzle.geometry();
    let used = || steps.iter().flat_map(|step| &step.because);
    let mut is_member = vec![false; geometry.cand_count()];
    for cand in used().flat_map(|&constraint| geometry.members(constraint)) {
        is_member[geometry.cand_index(cand)] = true;
    }
    let is_member = |cand: Cand| usize::from(is_member[geometry.cand_index(cand)]);
    // How much of the steps' work a clue does. Those that do least are dropped first.
    let share = |clue: &Clue| match *clue {
        Clue::Given(Cand { cell, digit }) => {
            let in_cell = geometry
                .all_digits()
                .iter()
                .map(|other| Cand::new(cell, other));
            let seen = geometry
                .peers(cell)
                .iter()
                .map(|peer| Cand::new(peer, digit));
            in_cell.chain(seen).map(is_member).sum()
        }
        Clue::Excluded(cand) => is_member(cand),
        Clue::Rules(ref rules) => {
            let is_own =
                |used: &&Constraint| matches!(used, Constraint::Rule(rule) if rules.contains(rule));
            1 + used().filter(is_own).count()
        }
    };

    let all = clues(puzzle);
    let mut conflict = all.clone();
    conflict.sort_by_cached_key(share);
    let ended = shrink(&mut conflict, |rest| {
        Ok(!oracle.is_solvable(&with_clues(puzzle, rest))?)
    });
    (
        all.into_iter()
            .filter(|clue| conflict.contains(clue))
            .collect(),
        ended,
    )
}
