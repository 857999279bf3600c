//! Repairs to the clues that are not givens: a variant's rules and a Sukaku's candidates.

use serde::Serialize;

use super::oracle::{MILLISECOND, Oracle};
use crate::base::Stopped;
use crate::explain::Words;
use crate::puzzle::clues::{Clue, clues, with_clues, with_rules};
use crate::puzzle::{Candidate, Puzzle, Rule, RuleId, RuleKind};

/// A change to one rule, or to one excluded candidate, that leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amendment {
    /// The change in words.
    pub text: String,
    /// The index, from 0, of the rule to take out.
    pub rule: Option<usize>,
    /// The rule to put in its place.
    pub replacement: Option<Rule>,
    /// The candidate to allow again.
    pub restore: Option<Candidate>,
}

/// The amendments to the clues of a conflict, and whether all were tried.
pub(crate) fn amendments(
    puzzle: &Puzzle,
    conflict: &[Clue],
    oracle: &Oracle,
) -> (Vec<Amendment>, bool) {
    let (oracle, mut found) = (oracle.rationed(1000 * MILLISECOND), Vec::new());
    let ended = conflict.iter().try_for_each(|clue| {
        found.extend(restoring(puzzle, clue, &oracle)?);
        (clue.rules().iter()).try_for_each(|&rule| amend_rule(puzzle, rule, &oracle, &mut found))
    });
    // A rule is likelier to be miscopied than made up.
    found.sort_by_key(|amendment| amendment.replacement.is_none());
    (found, ended.is_ok())
}

fn restoring(puzzle: &Puzzle, clue: &Clue, oracle: &Oracle) -> Result<Option<Amendment>, Stopped> {
    let &Clue::Excluded(cand) = clue else {
        return Ok(None);
    };
    let mut rest = clues(puzzle);
    rest.retain(|other| other != clue);
    let words = Words::new(puzzle.geometry());
    Ok(oracle
        .is_unique(&with_clues(puzzle, &rest))?
        .then(|| Amendment {
            text: format!(
                "Allow {} in {}.",
                words.digit(cand.digit),
                words.cell(cand.cell)
            ),
            rule: None,
            replacement: None,
            restore: Some(puzzle.geometry().candidate(cand)),
        }))
}

fn amend_rule(
    puzzle: &Puzzle,
    id: RuleId,
    oracle: &Oracle,
    found: &mut Vec<Amendment>,
) -> Result<(), Stopped> {
    let rule = &puzzle.rules()[id];
    let replaced = |replacement: Option<Rule>| {
        let mut rules = puzzle.rules().to_vec();
        rules.splice(id..=id, replacement);
        with_rules(puzzle, rules)
    };
    // Unless other rules read this one, no form of it has a solution if the rest alone have none.
    let stands_alone = clues(puzzle).contains(&Clue::Rules(vec![id]));
    if stands_alone
        && let Some(rest) = replaced(None)
        && !oracle.is_solvable(&rest)?
    {
        return Ok(());
    }
    for (text, replacement) in variations(rule, puzzle.size()) {
        if let Some(amended) = replaced(replacement.clone())
            && oracle.is_unique(&amended)?
        {
            found.push(Amendment {
                text,
                rule: Some(id),
                replacement,
                restore: None,
            });
        }
    }
    Ok(())
}

/// What a rule may have been before it was miscopied, the nearest first.
fn variations(rule: &Rule, size: usize) -> Vec<(String, Option<Rule>)> {
    let mut variations = vec![(format!("Drop {rule}."), None)];
    if matches!(rule.kind, RuleKind::GreaterThan | RuleKind::Thermometer) {
        let reversed = rule.clone().with_cells(rule.cells.iter().rev().copied());
        variations.push((format!("Turn {rule} round."), Some(reversed)));
    }
    if let Some(value) = rule.value {
        let greatest = u16::try_from(size * rule.cells.len()).unwrap_or(u16::MAX);
        let mut values: Vec<u16> = (0..=greatest).filter(|&other| other != value).collect();
        values.sort_by_key(|other| other.abs_diff(value));
        let changed = |other: u16| {
            (
                format!("Change {rule} to {other}."),
                Some(rule.clone().with_value(other)),
            )
        };
        variations.extend(values.into_iter().map(changed));
    }
    variations
}
