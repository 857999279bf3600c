//! What is said of a grid that has no solution.

use crate::diagnose::tell_candidates;
use crate::explain::{Board, Words};
use crate::proof::Step;
use crate::puzzle::{Candidate, Puzzle};
use crate::render::document::{Document, Suggestion};
use crate::render::prose;

/// About a page.
const MOST_WORDS: usize = 400;

/// The steps to a contradiction, or only their size if they would fill more than a page.
pub(super) fn steps(document: &mut Document, board: Board<'_>, steps: &[Step], is_whole: bool) {
    let words: usize = steps
        .iter()
        .map(|step| step.to_string().split_whitespace().count())
        .sum();
    if is_whole || words <= MOST_WORDS {
        return prose::steps(document, board, steps);
    }
    let count = Words::number(steps.len());
    let plural = if steps.len() == 1 { "" } else { "s" };
    document.say(format!(
        "The way to a contradiction is too long to show: {count} step{plural}, in {words} words."
    ));
    document.suggest(Suggestion::WholeLists);
}

/// That some givens may be the player's own.
pub(super) fn likely_entries(document: &mut Document, puzzle: &Puzzle, sets: &[Vec<Candidate>]) {
    let name = |set: &Vec<Candidate>| {
        Words::list(
            tell_candidates(puzzle.geometry(), set).map(|told| format!("the {told}")),
            "and",
        )
    };
    let Some(first) = sets.first() else { return };
    let names = sets.iter().map(name);
    let listed = match first.len() {
        1 => Words::list(names, "or"),
        _ => names.collect::<Vec<_>>().join("; or "),
    };
    document.say(format!(
        "If you typed your own digits in with the givens, the fault may be yours: the rest has exactly one solution without {listed}."
    ));
    document.suggest(Suggestion::Entries);
}
