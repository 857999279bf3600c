//! Little killers: sums along a diagonal.

use super::form::common_step;
use super::{Form, Look, Selection, ValueUse};

pub(super) const LITTLE_KILLER: Form = Form {
    id: "little-killer",
    aliases: &["littlekiller"],
    name: "little killer",
    summary: "The digits on the diagonal that a clue points along add up to it, and may repeat.",
    fpuzzles: Some("littlekillersum"),
    sudokumaker: Some(500),
    cues: &["little killer", "outside+diagonal", "outside+arrow"],
    look: Look::LITTLE_KILLER,
    cells: Selection::Ray,
    value: ValueUse::Required,
    define: |rule| {
        let step = common_step(&rule.rule.cells);
        if rule.cells.len() > 1 && !matches!(step, Some((-1 | 1, -1 | 1))) {
            return Err("does not run along a diagonal".into());
        }
        rule.total(rule.cells);
        Ok(())
    },
    ..Form::BARE
};
