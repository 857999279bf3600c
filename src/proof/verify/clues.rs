//! Checks what a diagnosis says of the clues: a conflict, repairs, and those that can be spared.

use itertools::Itertools;
use serde::Deserialize;

use super::audit::{Audit, Checked, expect};
use crate::base::Stopped;
use crate::puzzle::clues::{Clue, clues, givens, rule_clues, with_clues, with_rules};
use crate::puzzle::{Cand, Candidate, Digits, Puzzle, Rule, Status};

#[derive(Deserialize)]
pub(super) struct Repair {
    pub(super) remove: Vec<Candidate>,
    pub(super) add: Vec<Candidate>,
    puzzle: Option<String>,
}

#[derive(Deserialize)]
struct Amendment {
    rule: Option<usize>,
    replacement: Option<Rule>,
    restore: Option<Candidate>,
}

/// Those of `all` that two fields list, as candidates and as rules; none if the first is missing.
fn listed(
    audit: &Audit<'_>,
    all: &[Clue],
    [field, rules_field]: [&str; 2],
) -> Checked<Option<Vec<Clue>>> {
    let Some(candidates) = audit.read::<Vec<Candidate>>(field)? else {
        return Ok(None);
    };
    let rules: Vec<usize> = audit.read(rules_field)?.unwrap_or_default();
    let is_listed = |clue: &&Clue| match clue.cand() {
        Some(cand) => candidates.contains(&audit.model.candidate(cand)),
        None => clue.rules().iter().all(|rule| rules.contains(rule)),
    };
    let found = all.iter().filter(is_listed).cloned().collect_vec();
    let count: usize = found.iter().map(|clue| clue.rules().len().max(1)).sum();
    expect(
        count == candidates.len() + rules.len(),
        &format!("`{field}` lists a clue that the puzzle does not have"),
    )?;
    Ok(Some(found))
}

fn without(all: &[Clue], dropped: &Clue) -> Vec<Clue> {
    all.iter()
        .filter(|&clue| clue != dropped)
        .cloned()
        .collect()
}

/// A conflict has no solution and, if the report is complete, has one once any clue is dropped.
pub(super) fn check_conflict(audit: &mut Audit<'_>) -> Checked {
    let puzzle = audit.model.puzzle;
    let Some(conflict) = listed(audit, &clues(puzzle), ["conflict", "conflict_rules"])? else {
        return Ok(());
    };
    let is_complete = audit.read("complete")? != Some(false);
    audit.settle(
        "conflict",
        "has a solution, or holds a clue that it does not need",
        |audit| {
            let mut is_true = audit.count(&with_clues(puzzle, &conflict), 1)? == 0;
            for clue in conflict.iter().filter(|_| is_complete) {
                is_true =
                    is_true && audit.count(&with_clues(puzzle, &without(&conflict, clue)), 1)? == 1;
            }
            audit.pass(&["conflict_rules"]);
            Ok(is_true)
        },
    )
}

fn repaired(audit: &Audit<'_>, repair: &Repair) -> Checked<Puzzle> {
    let (model, mut givens) = (audit.model, audit.model.puzzle.given_digits().to_vec());
    for removed in &repair.remove {
        let Cand { cell, digit } = model.cand(removed)?;
        expect(
            std::mem::take(&mut givens[cell]) == digit,
            "a repair removes a given that is not there",
        )?;
    }
    for added in &repair.add {
        let Cand { cell, digit } = model.cand(added)?;
        expect(
            std::mem::replace(&mut givens[cell], digit) == 0,
            "a repair adds a given over another",
        )?;
    }
    let puzzle = model.puzzle.with_givens(givens);
    let is_shown = repair.puzzle.iter().all(|line| *line == puzzle.to_string());
    expect(is_shown, "a repair's `puzzle` is not what its changes give")?;
    Ok(puzzle)
}

fn amended(audit: &Audit<'_>, amendment: Amendment) -> Checked<Puzzle> {
    let mut puzzle = audit.model.puzzle.clone();
    if let Some(restored) = &amendment.restore {
        let excluded = Clue::Excluded(audit.model.cand(restored)?);
        puzzle = with_clues(&puzzle, &without(&clues(&puzzle), &excluded));
    }
    let Some(rule) = amendment.rule else {
        return Ok(puzzle);
    };
    let mut rules = puzzle.rules().to_vec();
    expect(
        rule < rules.len(),
        "an amendment changes a rule that the puzzle does not have",
    )?;
    rules.splice(rule..=rule, amendment.replacement);
    Ok(with_rules(&puzzle, rules).ok_or("an amendment leaves a rule that is not well formed")?)
}

fn are_proper(audit: &mut Audit<'_>, puzzles: &[Puzzle]) -> Result<bool, Stopped> {
    for puzzle in puzzles {
        if audit.count(puzzle, 2)? != 1 {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn check_repairs(audit: &mut Audit<'_>) -> Checked {
    let improper = "has one that does not leave exactly one solution";
    let repairs: Vec<Repair> = audit.read("repairs")?.unwrap_or_default();
    let puzzles: Vec<_> = repairs
        .iter()
        .map(|repair| repaired(audit, repair))
        .try_collect()?;
    audit.settle("repairs", improper, |audit| are_proper(audit, &puzzles))?;
    let sets: Vec<Vec<Candidate>> = audit.read("likely_entries")?.unwrap_or_default();
    let without = |remove| {
        repaired(
            audit,
            &Repair {
                remove,
                add: Vec::new(),
                puzzle: None,
            },
        )
    };
    let puzzles: Vec<_> = sets.into_iter().map(without).try_collect()?;
    audit.settle("likely_entries", improper, |audit| {
        are_proper(audit, &puzzles)
    })?;
    let amendments: Vec<Amendment> = audit.read("amendments")?.unwrap_or_default();
    let puzzles: Vec<_> = amendments
        .into_iter()
        .map(|one| amended(audit, one))
        .try_collect()?;
    audit.settle("amendments", improper, |audit| are_proper(audit, &puzzles))
}

/// A complete list holds every repair that changes one given's digit.
pub(super) fn check_repairs_complete(audit: &mut Audit<'_>) -> Checked {
    let (model, puzzle) = (audit.model, audit.model.puzzle);
    let is_claimed = audit.read("repairs_complete")? == Some(true)
        && audit.read("status")? != Some(Status::Unique);
    let repairs: Vec<Repair> = audit.read("repairs")?.unwrap_or_default();
    audit.settle(
        "repairs_complete",
        "is true, but a change of one digit is missing",
        |audit| {
            for given in givens(puzzle).filter(|_| is_claimed) {
                let mut blanked = puzzle.given_digits().to_vec();
                blanked[given.cell] = 0;
                let mut domains = puzzle.with_givens(blanked).domains();
                let others = domains[given.cell].without(given.digit);
                for digit in others.iter() {
                    let change =
                        [given, Cand::new(given.cell, digit)].map(|cand| model.candidate(cand));
                    let is_listed =
                        |repair: &Repair| repair.remove == change[..1] && repair.add == change[1..];
                    let clashes = model
                        .peers(given.cell)
                        .iter()
                        .any(|peer| puzzle.given_digits()[peer] == digit);
                    domains[given.cell] = Digits::single(digit);
                    if !clashes
                        && !repairs.iter().any(is_listed)
                        && audit.solutions(&domains, 2)?.len() == 1
                    {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        },
    )
}

/// The listed clues can each be spared and, if the report is complete, no others.
pub(super) fn check_redundancy(audit: &mut Audit<'_>) -> Checked {
    let puzzle = audit.model.puzzle;
    let all = givens(puzzle)
        .map(Clue::Given)
        .chain(rule_clues(puzzle.rules()))
        .collect_vec();
    let Some(spare) = listed(audit, &all, ["redundant", "redundant_rules"])? else {
        return Ok(());
    };
    let is_minimal = audit.read("minimal")? == Some(true);
    expect(
        !is_minimal || spare.is_empty(),
        "`minimal` is true, but `redundant` lists a clue",
    )?;
    let is_complete = is_minimal || audit.read("complete")? != Some(false);
    audit.settle(
        "redundant",
        "is not the list of clues that can be spared",
        |audit| {
            for clue in all
                .iter()
                .filter(|clue| is_complete || spare.contains(clue))
            {
                let mut digits = puzzle.given_digits().to_vec();
                clue.cand()
                    .into_iter()
                    .for_each(|cand| digits[cand.cell] = 0);
                let rules = puzzle
                    .rules()
                    .iter()
                    .enumerate()
                    .filter(|(id, _)| !clue.rules().contains(id));
                let looser = with_rules(
                    &puzzle.with_givens(digits),
                    rules.map(|(_, rule)| rule.clone()).collect(),
                );
                let is_spare = looser.map_or(Ok(false), |looser| are_proper(audit, &[looser]))?;
                if is_spare != spare.contains(clue) {
                    return Ok(false);
                }
            }
            audit.pass(&["redundant_rules", "minimal"]);
            Ok(true)
        },
    )
}
