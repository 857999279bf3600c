//! Quadruples.

use super::{Definer, Form, Look, Selection};

pub(super) const QUADRUPLE: Form = Form {
    id: "quadruple",
    aliases: &["quad"],
    name: "quadruple",
    summary: "The digits in a circle appear in the four cells around it, as often as they are listed.",
    fpuzzles: Some("quadruple"),
    sudokumaker: Some(303),
    cues: &["quad", "circle+surround", "circle+four cells", "circle+2x2"],
    look: Look::QUADRUPLE,
    cells: Selection::Set,
    digits: true,
    define,
    ..Form::BARE
};

fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let (cells, digits) = (rule.cells, &rule.rule.digits);
    if cells.len() > 4 || !(1..=4).contains(&digits.len()) {
        return Err("must have at most 4 cells, and 1 to 4 digits".into());
    }
    rule.contain(cells, digits, false)
}
