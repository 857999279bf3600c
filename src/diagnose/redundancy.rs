//! The clues that a proper puzzle can do without.

use itertools::Itertools;

use super::oracle::Oracle;
use crate::base::Stopped;
use crate::puzzle::clues::{Clue, givens, rule_clues, with_rules};
use crate::puzzle::{CellId, Puzzle, Symmetry};

/// The givens and rules that a puzzle with one solution can spare, each by itself.
pub(crate) fn redundant(puzzle: &Puzzle, oracle: &Oracle) -> (Vec<Clue>, Result<(), Stopped>) {
    let mut spare = Vec::new();
    let mut all = givens(puzzle)
        .map(Clue::Given)
        .chain(rule_clues(puzzle.rules()));
    let ended = all.try_for_each(|clue| {
        spare.extend(is_redundant(puzzle, &clue, oracle)?.then_some(clue));
        Ok(())
    });
    (spare, ended)
}

fn is_redundant(puzzle: &Puzzle, clue: &Clue, oracle: &Oracle) -> Result<bool, Stopped> {
    if let Some(cand) = clue.cand() {
        return can_blank(puzzle, &[cand.cell], oracle);
    }
    without_rules(puzzle, clue.rules()).map_or(Ok(false), |looser| oracle.is_unique(&looser))
}

fn without_rules(puzzle: &Puzzle, dropped: &[usize]) -> Option<Puzzle> {
    let rules = puzzle.rules().iter().enumerate();
    let rest = rules.filter(|(id, _)| !dropped.contains(id));
    with_rules(puzzle, rest.map(|(_, rule)| rule.clone()).collect())
}

/// Takes rules from a puzzle with one solution until no more can go, and adds their indices to
/// `removed`. If it is stopped, what is left is still proper.
pub(super) fn minimize_rules(
    puzzle: &mut Puzzle,
    removed: &mut Vec<usize>,
    oracle: &Oracle,
) -> Result<(), Stopped> {
    let whole = puzzle.clone();
    for clue in rule_clues(whole.rules()) {
        let dropped = [removed, clue.rules()].concat();
        if let Some(looser) = without_rules(&whole, &dropped)
            && oracle.is_unique(&looser)?
        {
            (*puzzle, *removed) = (looser, dropped);
            removed.sort_unstable();
        }
    }
    Ok(())
}

/// Whether a puzzle with one solution keeps it alone without the givens in these cells. A second
/// solution would differ in one of them, and it is quicker to ask for that than for any two.
pub(super) fn can_blank(
    puzzle: &Puzzle,
    cells: &[CellId],
    oracle: &Oracle,
) -> Result<bool, Stopped> {
    let mut domains = blanked(puzzle, cells).domains();
    for &cell in cells {
        domains[cell] -= puzzle.allowed(cell);
        if oracle.solution(puzzle.geometry(), &domains)?.is_some() {
            return Ok(false);
        }
        domains[cell] = puzzle.allowed(cell);
    }
    Ok(true)
}

pub(super) fn blanked(puzzle: &Puzzle, cells: &[CellId]) -> Puzzle {
    let mut givens = puzzle.given_digits().to_vec();
    cells.iter().for_each(|&cell| givens[cell] = 0);
    puzzle.with_givens(givens)
}

/// Takes givens from a puzzle with one solution, keeping that and `symmetry`, until no more can go.
/// If it is stopped, what is left is still proper.
pub(crate) fn minimize(
    puzzle: &mut Puzzle,
    symmetry: Symmetry,
    oracle: &Oracle,
) -> Result<(), Stopped> {
    let orbits = symmetry.orbits(puzzle.geometry()).unwrap_or_default();
    let given = orbits
        .into_iter()
        .filter(|orbit| puzzle.given_digits()[orbit[0]] != 0);
    for orbit in given.collect_vec() {
        if can_blank(puzzle, &orbit, oracle)? {
            *puzzle = blanked(puzzle, &orbit);
        }
    }
    Ok(())
}
