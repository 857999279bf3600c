//! Doppelganger: a 0 stands in for one missing digit in each row, column and box.

use itertools::Itertools;

use super::{Definer, Form, Look, Selection};

pub(super) const DOPPELGANGER: Form = Form {
    id: "doppelganger",
    name: "doppelganger rule",
    summary: "Each row, column and box has a 0 in place of one digit, which its extra cell holds. No two rows, columns or boxes lack the same digit, and those that meet at a 0 lack different ones.",
    groups: Selection::Set,
    look: Look::NONE,
    define,
    ..Form::SET
};

/// The rule's lists are the extra cells of the rows, of the columns and of the boxes.
fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let (geometry, side) = (rule.geometry, rule.geometry.size() - 1);
    let kinds = [
        ("row", rule.rows()?),
        ("column", rule.columns()?),
        ("box", rule.boxes()),
    ];
    let kinds = kinds
        .iter()
        .filter(|(_, regions)| !regions.is_empty())
        .collect_vec();
    let is_whole = |regions: &[Vec<usize>]| {
        regions.len() == side && regions.iter().all(|cells| cells.len() == side)
    };
    if rule.extremes().0 != 0 || !kinds.iter().all(|(_, regions)| is_whole(regions)) {
        return Err("needs a square grid with the digits from 0 to its side".into());
    }
    if rule.groups.len() != kinds.len() || rule.groups.iter().any(|cells| cells.len() != side) {
        return Err(format!("needs {} lists of {side} extra cells", kinds.len()));
    }
    let mut missing_at = vec![Vec::new(); side * side];
    for ((word, regions), missing) in kinds.into_iter().zip(rule.groups) {
        rule.restrict(missing, "not be 0", |digit| digit != 0);
        rule.differ([missing]);
        for (number, (cells, &extra)) in (1..).zip(regions.iter().zip(missing)) {
            let all = cells
                .iter()
                .chain([&extra])
                .map(|&cell| geometry.cell(cell));
            rule.house(format!("{word} {number} with its missing digit"), all);
            cells
                .iter()
                .filter(|&&cell| cell < side * side)
                .for_each(|&cell| missing_at[cell].push(extra));
        }
    }
    for (cell, missing) in missing_at.iter().enumerate() {
        for [&a, &b] in missing.iter().array_combinations() {
            let words = "have different missing digits where the first is 0";
            rule.table(words, &[cell, a, b], |[digit, a, b, _]| {
                digit != 0 || a != b
            })?;
        }
    }
    Ok(())
}
