//! The givens that may be a player's own wrong entries, typed in with the puzzle.

use itertools::Itertools;

use super::conflict::conflict;
use super::oracle::{MILLISECOND, Oracle};
use super::redundancy::blanked;
use crate::base::Stopped;
use crate::puzzle::clues::Clue;
use crate::puzzle::{Cand, Candidate, Puzzle};

/// More wrong digits than this explain any conflict, and so none.
const MOST_WRONG: usize = 3;
const MOST_SETS: usize = 8;

/// For a puzzle with no solution, the smallest sets of givens without which it has exactly one, as
/// far as a short search finds them.
pub(super) fn likely_entries(puzzle: &Puzzle, oracle: &Oracle) -> Vec<Vec<Candidate>> {
    let (oracle, mut found) = (oracle.rationed(200 * MILLISECOND), Vec::new());
    let mut sets = vec![Vec::new()];
    while found.is_empty() && sets.first().is_some_and(|set| set.len() < MOST_WRONG) {
        sets = extend(puzzle, &sets, &oracle, &mut found).unwrap_or_default();
    }
    let named = |set: Vec<Cand>| {
        set.into_iter()
            .map(|cand| puzzle.geometry().candidate(cand))
            .collect()
    };
    found.into_iter().take(MOST_SETS).map(named).collect()
}

/// Adds one given of the conflict that each set leaves. Returns the sets that still leave one.
fn extend(
    puzzle: &Puzzle,
    sets: &[Vec<Cand>],
    oracle: &Oracle,
    found: &mut Vec<Vec<Cand>>,
) -> Result<Vec<Vec<Cand>>, Stopped> {
    let without = |set: &[Cand]| blanked(puzzle, &set.iter().map(|cand| cand.cell).collect_vec());
    let mut larger = Vec::new();
    for set in sets {
        let (clues, ended) = conflict(&without(set), &[], oracle);
        ended?;
        for clue in clues {
            let Clue::Given(given) = clue else { continue };
            let set = set.iter().copied().chain([given]).sorted().collect_vec();
            let rest = without(&set);
            match oracle.solutions(rest.geometry(), &rest.domains(), 2)?.len() {
                0 if !larger.contains(&set) => larger.push(set),
                1 if !found.contains(&set) => found.push(set),
                _ => {}
            }
        }
    }
    Ok(larger)
}
