//! Little killers: sums along a diagonal.

use super::check::totals;
use super::form::common_step;
use super::{Form, Look, Selection, ValueUse};

pub(super) const LITTLE_KILLER: Form = Form {
    id: "little-killer",
    name: "little killer",
    summary: "The digits on the diagonal that a clue points along add up to it, and may repeat.",
    look: Look::LITTLE_KILLER,
    cells: Selection::Ray,
    value: ValueUse::Required,
    define: |rule| {
        let step = common_step(&rule.rule.cells);
        if rule.cells.len() > 1 && !matches!(step, Some((-1 | 1, -1 | 1))) {
            return Err("does not run along a diagonal".into());
        }
        let sum = rule.rule.value.unwrap_or_default();
        rule.check(rule.cells, move |sets| totals(sets).contains(&sum.into()));
        let terms = rule.cells.iter().map(|&cell| (cell, 1));
        rule.sum_part(format!("add up to {sum}"), terms, sum.into());
        Ok(())
    },
    ..Form::BARE
};
