//! Rules that make cells equal.

use super::{Definer, Form, Look, Selection};
use crate::puzzle::CellId;

pub(super) const PALINDROME: Form = Form {
    id: "palindrome",
    iss: "Palindrome",
    name: "palindrome",
    summary: "A palindrome reads the same from both ends.",
    fpuzzles: Some("palindrome"),
    sudokumaker: Some(402),
    cues: &["palindrom", "same+forward", "same+both direction"],
    look: Look::PALINDROME,
    cells: Selection::Line,
    define: |rule| {
        let half = &rule.cells[..rule.cells.len() / 2];
        equate(rule, half.iter().zip(rule.cells.iter().rev()))
    },
    ..Form::BARE
};

pub(super) const CLONE: Form = Form {
    id: "clone",
    name: "clone",
    summary: "A clone's two lists of cells hold the same digits in the same order.",
    fpuzzles: Some("clone"),
    sudokumaker: Some(302),
    look: Look::CLONE,
    cells: Selection::Set,
    others: Selection::Set,
    define: |rule| {
        let (original, copy) = (rule.cells.len(), rule.others.len());
        if original != copy {
            return Err(format!("has {original} cells, but its copy has {copy}"));
        }
        equate(rule, rule.cells.iter().zip(rule.others))
    },
    ..Form::BARE
};

fn equate<'a>(
    rule: &mut Definer<'_>,
    pairs: impl Iterator<Item = (&'a CellId, &'a CellId)>,
) -> Result<(), String> {
    rule.relate(pairs.map(|(&a, &b)| [a, b]), "be equal", |a, b| a == b);
    Ok(())
}
