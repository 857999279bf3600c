//! Checks what a report says of a player's entries and marks.

use itertools::Itertools;
use serde::Deserialize;

use super::audit::{Audit, Checked};
use crate::base::Stopped;
use crate::puzzle::{Cand, Candidate, Cell, CellId, Digits, Position};

#[derive(Deserialize)]
struct Mistakes {
    entries: Vec<Candidate>,
    marks: Vec<Candidate>,
    #[serde(default)]
    groups: Vec<Group>,
}

#[derive(Deserialize)]
struct Group {
    entries: Vec<Candidate>,
    marks: Vec<Cell>,
}

pub(super) fn check(audit: &mut Audit<'_>, position: Option<&Position>) -> Checked {
    let (model, puzzle) = (audit.model, audit.model.puzzle);
    let blank = Position::new(puzzle);
    let position = position.unwrap_or(&blank);
    let (noted, entered) = (position.domains(puzzle), position.entries().digits());
    // Whether some solution agrees with the notes in the cells that `keep` accepts.
    let fits = |audit: &mut Audit<'_>, keep: &dyn Fn(CellId) -> bool| {
        let domain = |cell| {
            if keep(cell) {
                noted[cell]
            } else {
                puzzle.allowed(cell)
            }
        };
        audit.is_solvable(&(0..noted.len()).map(domain).collect_vec())
    };
    // If the givens have no solution, no note is to blame.
    let is_sound =
        |audit: &mut Audit<'_>, keep: &dyn Fn(CellId) -> bool| -> Result<bool, Stopped> {
            Ok(noted == puzzle.domains() || fits(audit, keep)? || !fits(audit, &|_| false)?)
        };
    if let Some(is_mistaken) = audit.read::<bool>("mistake")? {
        audit.settle("mistake", "is not true of the position", |audit| {
            Ok(is_sound(audit, &|_| true)? != is_mistaken)
        })?;
    }
    let Some(mistakes) = audit.read::<Mistakes>("mistakes")? else {
        // A hint that holds them back can still be compared with the one solution.
        let is_claimed = ["mistake_count", "mistake_cells"]
            .iter()
            .any(|field| audit.fields.contains_key(*field));
        let found = is_claimed.then(|| audit.solutions(&puzzle.domains(), 2));
        let Some(Ok([solution])) = found.as_ref().map(|found| found.as_deref()) else {
            return Ok(());
        };
        let wrong = noted
            .iter()
            .zip(solution)
            .positions(|(digits, &digit)| !digits.contains(digit));
        return check_summary(audit, &wrong.map(|cell| vec![cell]).collect_vec());
    };
    let cands = |listed: &[Candidate]| {
        listed
            .iter()
            .map(|one| model.cand(one))
            .collect::<Result<Vec<_>, _>>()
    };
    let (entries, marks) = (cands(&mistakes.entries)?, cands(&mistakes.marks)?);
    let wrong = entries.iter().chain(&marks).map(|cand| cand.cell).unique();
    let mut sets = wrong.map(|cell| vec![cell]).collect_vec();
    for group in &mistakes.groups {
        let cells = group
            .entries
            .iter()
            .map(|entry| &entry.cell)
            .chain(&group.marks);
        sets.push(cells.filter_map(|&cell| model.id(cell)).collect());
    }
    let all = sets.concat();
    audit.settle("mistakes", "are not those of the position", |audit| {
        let mut is_true = entries
            .iter()
            .all(|entry| entered[entry.cell] == entry.digit);
        for set in &sets {
            is_true = is_true && !fits(audit, &|cell| set.contains(&cell))?;
        }
        for &Cand { cell, digit } in &marks {
            let mut domains = puzzle.domains();
            domains[cell] &= Digits::single(digit);
            is_true = is_true && audit.is_solvable(&domains)?;
        }
        Ok(is_true && is_sound(audit, &|cell| !all.contains(&cell))?)
    })?;
    check_summary(audit, &sets)
}

/// `sets` are the cells of each mistake.
fn check_summary(audit: &mut Audit<'_>, sets: &[Vec<CellId>]) -> Checked {
    let (model, all) = (audit.model, sets.concat());
    let cells = all
        .iter()
        .map(|&cell| model.cell(cell))
        .sorted()
        .collect_vec();
    let (count, listed) = (
        audit.read::<usize>("mistake_count")?,
        audit.read::<Vec<Cell>>("mistake_cells")?,
    );
    let differs = "does not agree with the mistakes";
    audit.settle("mistake_count", differs, |_| {
        Ok(count.is_none_or(|count| count == sets.len()))
    })?;
    audit.settle("mistake_cells", differs, |_| {
        Ok(listed.is_none_or(|listed| listed == cells))
    })
}
