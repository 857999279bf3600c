//! Killer cages.

use super::check::totals;
use super::{Form, Look, Selection, ValueUse};

pub(super) const CAGE: Form = Form {
    id: "cage",
    name: "cage",
    summary: "The digits in a cage do not repeat, and add up to its sum if it has one.",
    look: Look::CAGE,
    cells: Selection::Set,
    value: ValueUse::Optional,
    define: |rule| {
        rule.differ([rule.cells]);
        if let Some(sum) = rule.rule.value {
            rule.check(rule.cells, move |sets| totals(sets).contains(&sum.into()));
            let terms = rule.cells.iter().map(|&cell| (cell, 1));
            rule.sum_part(format!("add up to {sum}"), terms, sum.into());
        }
        Ok(())
    },
    ..Form::BARE
};
